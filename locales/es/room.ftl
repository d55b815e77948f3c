room-host = Crear un grupo
room-host-detail = Una clase, una oficina o una fiesta
room-code-label = Código o enlace
room-join-title = Únete a una partida o a un grupo
room-back = Volver al grupo
room-back-detail = Tu lugar está guardado
room-start-about = Hasta { $max } personas juegan juntas con un solo código. Nadie necesita cuenta.
room-missing-title = No se encuentra este grupo
room-missing-reason = Puede que el enlace esté incompleto. Además, los grupos se borran tras una semana sin usarse.
room-removed-title = Ya no estás en este grupo
preview-room-title = Únete a nuestro grupo en Wardroom
preview-room = Pulsa una vez y juega con los demás. Es gratis y no necesitas cuenta.

room-all-hands = Todos a una
room-arena = Arena
room-knockout = Eliminatoria
room-all-hands-about = Todos buscan los mismos barcos ocultos. En cada ronda, elige la casilla donde sea más probable que haya un barco. La mejor casilla da 100 puntos. El juego dura unos cinco minutos.
room-arena-about = Juega todas las partidas que puedas antes de que se acabe el tiempo. Una victoria da 2 puntos y un empate, 1.
room-knockout-about = Gana tu partida para pasar a la siguiente ronda. Si hay empate, se juega otra vez.

room-nickname = Tu apodo
room-nickname-placeholder = O recibe uno al azar
room-nickname-generated = Recibirás un apodo al azar.
room-watch-html = Es gratis y no necesitas cuenta. También puedes <a href="{ $link }">mostrar el grupo en esta pantalla</a>.
room-go-to-html = Entra en <b>{ $site }</b> y escribe
room-join-with-html = Únete con <b>{ $code }</b>
room-is-locked = El grupo está cerrado
room-players =
    { $count ->
        [0] Aún no hay nadie
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
room-you-are-in = ¡Ya estás dentro, { $name }!
room-wait-for-host = Espera a que el anfitrión empiece el juego.
room-needs-players = Podrás empezar cuando haya dos jugadores.

room-format = Formato
room-title = Nombre del grupo
room-length = Tiempo de juego
room-round-time = Tiempo por ronda
room-seconds = { $seconds } s
room-pairs = Escribir pares (x, y)
room-pairs-help = Para clases de matemáticas. Los jugadores no pueden pulsar las casillas.
room-hunt-rules-help = En «Todos a una» se usan el tablero y los barcos. Las reglas de tiro y las armas no cuentan.
room-start = Empezar
room-pause = Pausa
room-resume = Seguir
room-end = Terminar ya
room-end-title = ¿Terminar ya?
room-end-detail = La clasificación será definitiva. Las partidas sin terminar no cuentan.
room-again-title = ¿Jugar otra vez con las mismas personas?
room-again-detail = Estos resultados se borrarán. Descárgalos antes si quieres guardarlos.
room-lock = Cerrar la entrada
room-unlock = Abrir la entrada
room-generate = Usar apodos al azar
room-generate-off = Dejar elegir apodo
room-admit-bots = Admitir bots
room-refuse-bots = No admitir más bots
room-play-too = Jugar también
room-play-too-help = Esta ventana mostrará tus elecciones y tus barcos. Para la pantalla grande, abre antes el proyector.
room-projector = Abrir el proyector
room-players-title = Jugadores
room-remove = Quitar
room-remove-named = Quitar a { $name }
room-remove-title = ¿Quitar a esta persona?
room-remove-detail = { $name } perderá sus puntos y no podrá volver.
room-download = Descargar resultados

room-get-ready = ¡Prepárate!
room-round = Ronda { $number }
room-round-miss = Ronda { $number }: agua
room-round-hit = Ronda { $number }: ¡tocado en { $cells }!
room-round-sunk = Ronda { $number }: ¡hundido en { $cells }!
room-pick = Elige la casilla donde sea más probable que haya un barco.
room-pick-typed = Escribe el par (x, y) donde sea más probable que haya un barco.
room-pick-sending = Enviando { $cell }…
room-picked = Elegiste { $cell }. Aún puedes cambiar.
room-pick-field = Casilla que eliges
room-pick-action = Elegir
room-picked-count = Respuestas: { $count } de { $total }
room-no-pick = No elegiste casilla en esta ronda.
room-scored =
    { $points ->
        [one] { $cell } da { $points } punto.
       *[other] { $cell } da { $points } puntos.
    }
room-scored-best = { $cell } era la mejor casilla: ¡{ $points } puntos!
room-scored-bonus = Había un barco: ¡{ $points } puntos más!
room-favourite =
    { $count ->
        [one] { $count } jugador eligió { $cell }.
       *[other] { $count } jugadores eligieron { $cell }.
    }
room-best-cell = La mejor casilla era { $cell }.
room-time-left = Tiempo restante
room-is-paused = El anfitrión puso el juego en pausa.

room-finding = Quédate aquí. Tu próxima partida empieza en un momento.
room-opening = Tu partida está empezando…
room-resting = Estás descansando.
room-missed = No jugaste tu última partida.
room-last-games = Se acabó el tiempo. Están terminando las últimas partidas.
room-still-in = Sigues en el torneo. Tu próxima partida empieza cuando tu rival pueda jugar.
room-out = Quedaste fuera del torneo. Mira una partida o juega una por diversión.
room-take-break = Descansar
room-ready = Quiero jugar
room-for-fun = Jugar por diversión
room-games = Partidas para mirar
room-closest = La partida más igualada
room-ships-to-go =
    { $count ->
        [one] { $count } barco por hundir
       *[other] { $count } barcos por hundir
    }
room-bracket = Cuadro del torneo
room-final = Final
room-semi-finals = Semifinales
room-quarter-finals = Cuartos de final
room-bye = Sin rival
room-went-through = ganó
room-computer = Máquina
room-no-show-title = Esta partida no se jugó
room-no-show-own = No empezaste a tiempo, así que perdiste la partida.
room-no-show-other = Tu rival no jugó, así que ganaste.

room-standings = Clasificación
room-place = Puesto
room-name = Nombre
room-latest = Últimos resultados
room-points = Puntos
room-wins = Victorias
room-draws = Empates
room-losses = Derrotas
room-record = Victorias: { $wins }. Empates: { $draws }. Derrotas: { $losses }.
room-ties-shots = Con los mismos puntos, va primero quien usó menos tiros por victoria.
room-ties-moves = Con los mismos puntos, va primero quien usó menos jugadas por victoria.
room-podium = Podio
room-over = El juego terminó.
room-own-place = Tu puesto: { $rank } de { $total }.

error-no-such-room = Ese grupo no existe en este servidor.
error-room-full = Este grupo está lleno. En un grupo caben { $max } jugadores.
error-room-not-host = Solo el anfitrión del grupo puede hacer eso.
error-room-locked = El anfitrión cerró la entrada a este grupo.
error-room-removed = El anfitrión te quitó de este grupo.
error-room-no-such-name = Esa persona ya no está en el grupo.
error-room-round-closed = Demasiado tarde. La ronda ya terminó.
