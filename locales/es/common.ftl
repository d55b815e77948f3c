-decimal-mark = ,
-group-mark = { "\u00A0" }
percent = { $number }%
percent-under-one = <1%
list-middle = { $list }, { $next }
list-end = { $list } y { $last }
sentences = { $first } { $second }

duration-seconds =
    { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
duration-minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
duration-minutes-seconds = { duration-minutes } y { duration-seconds }
duration-hours-minutes =
    { $hours ->
        [one] { $hours } hora y { duration-minutes }
       *[other] { $hours } horas y { duration-minutes }
    }
date =
    { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    } { $year }
date-and-time = { $date }, { $time }

game-name =
    { $game ->
       *[battleship] Batalla naval
        [chess] Ajedrez
        [words] Palabras
    }
ship-name =
    { $ship ->
        [cutter] Patrullero
        [destroyer] Destructor
        [submarine] Submarino
        [cruiser] Crucero
        [battleship] Acorazado
        [carrier] Portaaviones
       *[dreadnought] Coloso
    }
ship-numbered = { $ship } { $numeral }
weapon-name =
    { $weapon ->
       *[bomb] Bomba
        [missile] Misil
        [blitz] Ráfaga
        [nuke] Megabomba
    }

you = Tú
guest = Invitado
former-player = Exjugador
player-numbered = Jugador { $number }
seat-white = Blancas
seat-black = Negras
versus = { $first } vs. { $second }

level-recruit = Recluta
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-cadet = Cadete
level-ensign = Alférez
level-lieutenant = Teniente
level-captain = Capitán
level-admiral = Almirante
manner-battle-recruit = Dispara al azar, incluso tras un acierto.
manner-battle-easy = Dispara al azar, pero si toca un barco, lo hunde.
manner-battle-medium = Prueba una casilla sí y otra no, y sigue la línea de aciertos.
manner-battle-hard = Calcula dónde caben tus barcos y elige la mejor casilla.
manner-battle-admiral = Hace planes, se esconde bien y aprende dónde pones tus barcos.
manner-chess-recruit = Come la pieza más valiosa que puede o mueve al azar.
manner-chess-cadet = Sabe dónde van las piezas, pero suele dejarlas sin defensa.
manner-chess-ensign = Ve las amenazas simples y a veces comete un error grave.
manner-chess-lieutenant = Come toda pieza sin defensa, pero no ve los planes largos.
manner-chess-captain = Juega como un buen jugador de club.
manner-chess-admiral = Piensa tanto como le permite el tiempo y no regala nada.
manner-words-cadet = Juega palabras cortas: unos 200 puntos en el tablero.
manner-words-ensign = Juega palabras más largas: unos 250 puntos en el tablero.
manner-words-captain = Sabe todas las palabras y siempre juega la que más vale.
manner-words-admiral = Además, piensa qué fichas guardar y calcula el final.

close = Cerrar
cancel = Cancelar
retry = Reintentar
reload = Recargar
play = Jugar
play-chess = Jugar al ajedrez
play-words = Jugar a Palabras
play-again = Otra vez
resume = Seguir
review = Analizar
share = Compartir

## Helpers, used in the other files

x-a-weapon =
    { $weapon ->
        [missile] un { $weapon }
       *[other] una { $weapon }
    }
x-the-weapon =
    { $weapon ->
        [missile] el { $weapon }
       *[other] la { $weapon }
    }
x-the-piece =
    { $piece ->
        [rook] la { $piece }
        [queen] la { $piece }
       *[other] el { $piece }
    }
# Follows "las" or "Las".
x-color =
    { $color ->
       *[white] blancas
        [black] negras
    }
x-count-shots =
    { $count ->
        [one] { $count } tiro
       *[other] { $count } tiros
    }
x-shots =
    { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }
x-hits =
    { $hits ->
        [one] { $hits } acierto
       *[other] { $hits } aciertos
    }
x-length =
    { $length ->
        [one] { $length } casilla
       *[other] { $length } casillas
    }
x-games =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
x-days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
