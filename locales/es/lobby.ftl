lobby-title = Sala
lobby-account = Cuenta
lobby-account-guest = Regístrate para tener Elo
lobby-account-signed-in = Entraste como { $name }
lobby-ratings = Ranking
lobby-ratings-detail = Los mejores de aquí
lobby-live = Partidas en vivo
lobby-live-empty = Ahora no hay partidas entre desconocidos.
lobby-no-server-title = Aquí no se juega en línea
lobby-no-server = Esta copia de Wardroom no tiene servidor, así que con amigos se juega en un mismo dispositivo.

lobby-queue-game = Juego
lobby-count-waiting = { $count } en cola
lobby-count-playing = { $count } jugando
lobby-queue-terms = { $timing }.
lobby-queue-terms-battleship = Versión «De mesa», de cinco barcos. { $timing }.
lobby-queue-terms-ten-ships = Diez barcos que no pueden tocarse, y repites si aciertas. { $timing }.
lobby-queue-terms-either = «De mesa» o diez barcos, donde antes haya rival. { $timing }.
lobby-fleet = Reglas
lobby-fleet-either = Cualquiera
lobby-fleet-ten-ships = Diez barcos
lobby-nobody-waiting = No hay nadie más esperando.
lobby-alert-start = Avisarme si llega alguien
lobby-alert-stop = Dejar de avisarme
lobby-alert-on = Te avisaremos cuando alguien busque rival para { $game }, como mucho cuatro veces al día.
lobby-queue-other-rules = Alguien espera con las otras reglas. Elige «Cualquiera» para jugar con esa persona.
lobby-queue-joining = Entrando en la cola…
lobby-queue-reconnecting = Reconectando con la cola…
lobby-queue-delayed = Dejaste partidas sin jugar, así que esperas { $time } más.
lobby-queue-alone = Buscando… Aún no hay nadie más en la cola.
lobby-queue-looking = Buscando rival de tu nivel. Hay { $count } más en la cola…
lobby-meanwhile = Esperar jugando con la máquina
lobby-meanwhile-help = No pierdes tu lugar, y esa partida se guarda cuando llega alguien.

lobby-versus = vs.
lobby-rating-after-name = ({ $rating })
lobby-result-won = Victoria
lobby-result-lost = Derrota
lobby-result-drew = Empate
lobby-game-open = Abrir
lobby-game-watch = Mirar

lobby-rated-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
lobby-leaders-empty = Nadie tiene Elo todavía.
lobby-leaders-help-html = Tu Elo es un número que sube cuando ganas. Una partida vale si empezó con «Buscar rival» y ambos jugadores tienen <a href="{ $link }">cuenta</a>. En las diez primeras partidas, el Elo es «nuevo» y aparece después de los demás.

lobby-player-missing = Ese jugador no existe
lobby-player-missing-action = Ver el ranking
lobby-player-unrated = Aún no hay partidas con Elo.
lobby-player-recent = Últimas partidas
lobby-player-recent-empty = Aquí aparecen las partidas contra desconocidos.
lobby-plot-title = Elo de { $game }
lobby-plot-summary =
    { $count ->
        [one] { $count } valor
       *[other] { $count } valores
    } de Elo: { $first } al principio, { $last } ahora y { $best } como máximo
lobby-plot-grouping =
    { $count ->
        [one] cada punto promedia { $count } valor
       *[other] cada punto promedia { $count } valores
    }
