daily-date-in-full =
    { $weekday ->
        [1] lunes
        [2] martes
        [3] miércoles
        [4] jueves
        [5] viernes
        [6] sábado
       *[7] domingo
    } { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }
daily-date-in-brief =
    { $weekday ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    } { $day }
daily-future-date = Aún no ha llegado el { $date }.
daily-bad-date = La dirección debe terminar en una fecha real, como #2026-12-25.
daily-bad-clock = El reloj de este dispositivo marca una fecha imposible.

daily-games = Juegos de hoy
daily-todays-battle = Batalla de hoy
daily-todays-puzzle = Enigma de hoy
daily-battle-not-started = Sin empezar
daily-battle-under-way = Llevas { x-count-shots }
daily-battle-won = Ganada en { x-count-shots }
daily-puzzle-not-started = Sin empezar
daily-puzzle-under-way = Intento { $number } de { $total }
daily-puzzle-solved = Resuelto (intento { $number })
daily-puzzle-unsolved = Sin resolver

daily-battle-title = Batalla del día
daily-no-battle = Ese día no hay batalla
daily-first-try-counts = un solo intento
daily-this-try-counts = este intento cuenta
daily-practice-only = solo práctica
daily-finish-battle = Terminar la de ayer
daily-all-sunk = Flota hundida
daily-shots = { x-count-shots }
daily-shots-under-par = { x-count-shots }, { $margin } menos que el Almirante
daily-shots-at-par = { x-count-shots }, igual que el Almirante
daily-shots-over-par = { x-count-shots }, { $margin } más que el Almirante
daily-practise = Practicar

daily-calendar = Días pasados, para practicar
daily-calendar-day = { $date }: { $state }
daily-calendar-unplayed = sin jugar
daily-calendar-unfinished = sin terminar
daily-calendar-other = Otro día
daily-calendar-open = Abrir

daily-puzzle-title = Enigma del día n.º { $number }
daily-no-puzzle = Ese día no hay enigma
daily-before-first-puzzle = El primer enigma es el del 1 de enero de 2026.
daily-puzzle-level = nivel { $level } de 10
daily-finish-puzzle = Terminar el de ayer
daily-try = Intento
daily-try-of = { $number } de { $total }
daily-try-failed = Casi
daily-two-tries-left = Quedan dos intentos.
daily-one-try-left = Queda un intento.
daily-try-again = Reintentar
daily-solved =
    { $tries ->
        [1] Resuelto a la primera
        [2] Resuelto a la segunda
       *[3] Resuelto a la tercera
    }
daily-solution = Se empieza por { $cell }.
daily-streak = Racha: { $days }
daily-practice = Práctica
daily-next-puzzle = próximo enigma en { $duration }
daily-more-puzzles = Más enigmas
daily-histogram = Tus enigmas del día
daily-histogram-tries =
    { $tries ->
        [1] A la primera
        [2] A la segunda
       *[3] A la tercera
    }

daily-warm-up-title = Primero, uno fácil
daily-warm-up-detail = Este es solo de práctica. Después viene el de hoy.
daily-warm-up-skip = Ir al enigma de hoy
daily-warm-up-solved = ¡Muy bien!
daily-warm-up-next = El enigma de hoy funciona igual, pero es más difícil.
daily-warm-up-retry = Prueba otra vez, con las casillas correctas en verde.
daily-warm-up-show = Ver cómo

daily-copy-result = Copiar resultado
daily-share-result = Enviar resultado
daily-share-title = Tu resultado
daily-share-battle = Wardroom, batalla del día { $date }
daily-share-puzzle = Wardroom, enigma { $number }
daily-share-streak = racha de { $days }
daily-share-practice = práctica
daily-share-accuracy = Puntería: { $percent }%

challenge-title = Reta a un amigo
challenge-about-html = Gana quien use menos tiros. <a href="{ $link }">{ $rules }</a>.
challenge-answer-title = Ahora coloca tus barcos
challenge-answer-about = Tendrá que mejorar tu marca de { x-count-shots }.
challenge-your-name = Tu nombre
challenge-name-optional = Opcional
challenge-back = Atrás
challenge-copy-link = Copiar enlace
challenge-send-link = Enviar enlace
challenge-link = Enlace del reto
challenge-bad-link = No se puede abrir este enlace
challenge-battle-over = Esta batalla ya terminó
challenge-battle-over-reason = Este enlace es la repetición de una partida terminada.

challenge-daily-fleet = La flota del { $date }
challenge-from = Reto de { $name }
challenge-from-friend = Reto de un amigo
challenge-answer-from = Respuesta de { $name }
challenge-answer-from-friend = Respuesta de un amigo
challenge-aim = Gana quien use menos tiros
challenge-score-to-beat = Marca que superar: { x-count-shots }
challenge-kept-apart = { $fleet }, separados
challenge-all-sunk = Flota hundida
challenge-shots-taken = Lo lograste en { x-count-shots }.
challenge-dare = Ahora coloca tus barcos, a ver si te supera.
challenge-answer = Devolver el reto
challenge-copy-replay = Copiar repetición
challenge-share-replay = Compartir repetición
challenge-replay-link = Enlace de la repetición

challenge-draw = Empate
challenge-won-by = { $name } gana el reto
challenge-won-by-challenger = El retador gana el reto
challenge-won-by-defender = El defensor gana el reto
challenge-copy-result = Copiar resultado
challenge-send-result = Enviar resultado
challenge-result = El resultado
challenge-share-text = Mira quién ganó nuestro reto.

challenge-account-named-named = { $challenger } usó { x-count-shots } y { $defender } usó { $other }.
challenge-account-named-you = { $challenger } usó { x-count-shots } y tú, al defender, usaste { $other }.
challenge-account-named-unnamed = { $challenger } usó { x-count-shots } y el defensor, que envió la respuesta, usó { $other }.
challenge-account-you-named = Tú, al retar, usaste { x-count-shots } y { $defender } usó { $other }.
challenge-account-you-unnamed = Tú, al retar, usaste { x-count-shots } y el defensor, que envió la respuesta, usó { $other }.
challenge-account-unnamed-named = El retador, que envió el primer enlace, usó { x-count-shots } y { $defender } usó { $other }.
challenge-account-unnamed-you = El retador, que envió el primer enlace, usó { x-count-shots } y tú, al defender, usaste { $other }.
challenge-account-unnamed-unnamed = El retador, que envió el primer enlace, usó { x-count-shots } y el defensor, que envió la respuesta, usó { $other }.

compare-action = Comparar con todos
compare-help = Desde ahora se envían tus tiros del día. Quienes jugaron contigo ven tu resultado.
compare-stop = Dejar de comparar
compare-label = Resultados de todos
compare-table = Tú y las máquinas
compare-distribution = Cuántos jugadores tienen cada resultado
compare-bar =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
compare-better-than = Mejor que el { $percent }%
compare-among =
    { $count ->
        [one] frente a { $count } jugador más
       *[other] de los otros { $count } jugadores
    }
compare-few =
    { $count ->
        [0] Nadie más ha enviado aún su resultado, así que mira cómo les fue a las máquinas.
        [one] Por ahora solo hay { $count } jugador más, así que mira cómo les fue a las máquinas.
       *[other] Por ahora solo hay { $count } jugadores más, así que mira cómo les fue a las máquinas.
    }
compare-first-try = Cuenta el primer resultado que enviaste: { $score }.
compare-best = Nadie lo hizo mejor
compare-others = Otros jugadores: { $others }
compare-ties = Con tu misma puntuación: { $ties }
