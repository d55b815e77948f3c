menu-title = Batalla naval
menu-motto = Esconde tus barcos. Encuentra los suyos.
menu-quick-battle = Batalla rápida
menu-weapons = Armas
menu-storage-risk = Este navegador podría borrar tus partidas. Por si acaso, expórtalas en Ajustes o instala Wardroom.

menu-continue = Continuar
menu-discard = Descartar
menu-discard-named = Descartar { $title }
menu-discard-title = ¿Descartar la partida?
menu-discard-detail = Se borra y no cuenta como victoria ni como derrota.

menu-friend = Jugar con amigos
menu-friend-detail = Por enlace o aquí
menu-stranger = Buscar rival
menu-stranger-detail = En línea, ahora
menu-stranger-waiting = Alguien espera
menu-stranger-waiting-for = { $game }: alguien espera
menu-daily = Del día
menu-daily-detail = Una batalla y un enigma cada día
menu-daily-streak = Mantén tu racha de { x-days }
menu-daily-battled = Batalla hecha. Ahora, el enigma
menu-daily-puzzled = Enigma hecho. Ahora, la batalla
menu-daily-done = Todo hecho · racha de { x-days }
menu-small-cards = Más
menu-puzzles = Enigmas
menu-puzzles-detail = Nivel { $level }
menu-chess = Ajedrez
menu-chess-detail = 6 niveles
menu-words = Palabras
menu-words-detail = En inglés
menu-series = Marcador: { $score }
menu-under-way = Partida a medias
menu-rules = Reglas
menu-rules-detail = Cómo se juega
menu-leaderboard = Récords
menu-leaderboard-detail = Tus victorias
menu-record =
    { $games ->
        [one] { $games } partida jugada
       *[other] { $games } partidas jugadas
    }
menu-record-best = { menu-record } · récord: { x-shots }
menu-record-best-under = { menu-record-best } ({ $rules })

menu-opponent = Rival
menu-computer = Máquina
menu-pass = Pasar y jugar
menu-pass-help = Cada jugador ve sus barcos. Se ocultan entre turnos.
menu-together = Lado a lado
menu-together-help = Los barcos se colocan en secreto y luego se comparte la pantalla.
menu-board = Tablero
menu-preset-and-size = { $preset } { $size }
menu-clock = Reloj
menu-clock-none = Sin límite
menu-clock-minutes = { $minutes } min
menu-clock-each = Cada jugador tiene su reloj, con { $time }.

menu-house-rules = Reglas propias
menu-firing = Tiros
menu-firing-single = Uno por turno
menu-firing-streak = Repites si aciertas
menu-firing-three = Tres por turno
menu-firing-salvo = Salva
menu-firing-help = En una salva tienes un tiro por cada barco que te queda.
menu-weapons-help = Gana un Misil, una Ráfaga y una Megabomba.
menu-apart = Barcos separados
menu-apart-help = No pueden tocarse, ni por las esquinas.
menu-more-rules = Más
menu-named-hits = Aciertos con nombre
menu-named-hits-help = Cada acierto dice qué barco tocó.
menu-handicap = Máquina más fácil
menu-handicap-help = A veces dispara al azar.
menu-rows = Filas
menu-columns = Columnas
menu-lengths = Tamaño de los barcos
menu-not-a-length = «{ $word }» no es un tamaño de barco. Escríbelos así: 5 4 3.
menu-reset = Restablecer
menu-done = Listo

friends-title = Jugar con amigos
friends-link = Por enlace
friends-link-detail = Desde donde sea y sin cuenta
friends-device = En este dispositivo
friends-device-detail = Pasar y jugar, o lado a lado
friends-family = En familia
friends-family-detail = Partida corta, con ventaja
friends-challenge = Reto
friends-challenge-detail = Cada uno esconde una flota. Gana quien use menos tiros

friends-game = Juego
friends-colour = Juegas con
friends-colour-either = Al azar
friends-mode = Modo
friends-players = Jugadores
friends-players-two = Dos
friends-players-three = Tres
friends-players-four = Cuatro
friends-clock-days = { x-days }
friends-clock-help = { $timing }.
friends-name = Tu nombre
friends-name-optional = Opcional
friends-invite = Invitar por enlace
friends-code = ¿Tienes código?
friends-find = Buscar partida

friends-sharing = Cómo compartir
friends-head-start = Ventaja
friends-head-start-nobody = Nadie
friends-head-start-help = Cada jugador tiene un Misil. La ventaja suma una Ráfaga, una Megabomba y el primer tiro.
