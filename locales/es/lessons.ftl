solo-board = Aguas enemigas
solo-roster = Barcos enemigos
solo-field = Casilla a la que disparar
solo-fire = Fuego
solo-miss = { $cell }: agua.
solo-hit = { $cell }: tocado.
solo-hit-ship = { $cell }: { $ship } tocado.
solo-sunk = { $cell }: { $ship } hundido, de { x-length }, { $ends }.

solo-begin = Elige una casilla. Nadie te dispara, así que no hay prisa.
solo-all-sunk = Flota hundida en { x-shots }.
solo-under-par = Flota hundida en { x-shots }, { $margin } menos que el Almirante.
solo-at-par = Flota hundida en { x-shots }, igual que el Almirante.
solo-over-par = Flota hundida en { x-shots }, { $margin } más que el Almirante.
solo-shots = Tiros
solo-par = Tiros del Almirante
solo-streak = Racha

solo-spoiler = Primero juégala
solo-spoiler-today = Es una repetición de la batalla de hoy y te mostraría sus barcos. Abre el enlace cuando la hayas jugado, o mañana.
solo-spoiler-day = Este enlace te mostraría los barcos del { $date }. Juega primero la batalla de ese día.
solo-spoiler-action = Batalla del día

puzzle-loading = Creando un enigma…
puzzle-failed = No se pudo crear el enigma.
puzzle-help = Busca los tiros que siempre funcionan. Aquí nunca se acierta por casualidad. Los barcos pueden tocarse.
puzzle-task-one = Hunde un barco de { x-length }.
puzzle-task-alike = Hunde dos barcos de { x-length } cada uno.
puzzle-task-two = Hunde dos barcos, de { $lengths } casillas.
puzzle-allowance =
    { $misses ->
        [one] Puedes fallar una vez.
       *[other] Puedes fallar { $misses } veces.
    }
puzzle-guidance = Ahora { $cell } es un buen tiro.
puzzle-solved = ¡Resuelto! Con esos tiros, los barcos no tenían escapatoria.
puzzle-escaped = Ya no puedes fallar más. El error fue { $cell }: la respuesta aún podía ser { $places }.
puzzle-length = Tamaño
puzzle-lengths = Tamaños
puzzle-misses-left = Puedes fallar
puzzle-solved-count = Resueltos
puzzle-result-solved = Resuelto
puzzle-result-failed = Casi
puzzle-try-again = Reintentar
puzzle-guide = Ver cómo

puzzle-title = Enigmas
puzzle-level = Nivel { $level } de 10
puzzle-level-up = Subes al nivel { $level }
puzzle-next = Otro enigma
puzzle-step-up = Lo resolviste a la primera: subes un escalón.
puzzle-step-down = Fallaste el primer intento: bajas un escalón.
puzzle-no-step = Solo cuenta el primer intento.
puzzle-at-top = Estás en la cima.
puzzle-to-top =
    { $steps ->
        [one] A { $steps } escalón de la cima.
       *[other] A { $steps } escalones de la cima.
    }
puzzle-to-level =
    { $steps ->
        [one] A { $steps } escalón del nivel { $level }.
       *[other] A { $steps } escalones del nivel { $level }.
    }
puzzle-to-lessons-detail = Seis lecciones de un minuto
puzzle-to-daily = Enigma del día
puzzle-to-daily-detail = El mismo para todos

lesson-page = Aprende
lesson-motto = Seis formas de apuntar mejor, de un minuto cada una.
lesson-done = , hecha.
lesson-to-puzzles = Probar los enigmas
lesson-all = Ver lecciones
lesson-place = Lección { $number } de 6
lesson-exercise = Enigma
lesson-exercise-place = { $number } de 2
lesson-well-done = ¡Muy bien!
lesson-one-more = Uno más
lesson-learned = Lección aprendida
lesson-next = Sigue: { $title }

lesson-room = Mide el hueco
lesson-room-idea = No dispares a un hueco donde no quepa ni el barco más pequeño que queda.
lesson-room-first = Busca un barco de 4 casillas. Mide cada hueco, en horizontal y en vertical: solo cabe en uno.
lesson-room-second = Ahora el barco mide 3 casillas. Medio tablero parece libre, pero el barco solo cabe en un lugar.

lesson-finish = Termina lo que empiezas
lesson-finish-idea = Si tocas un barco, húndelo antes de buscar los demás.
lesson-finish-first = Dos aciertos en línea y agua en un extremo. El barco solo puede seguir hacia un lado.
lesson-finish-second = Hay un barco tocado y otro escondido. Hunde el primero y mira qué espacio queda.

lesson-probe = Prueba donde cabe
lesson-probe-idea = Tras un acierto, prueba por el lado donde el barco tenga más espacio.
lesson-probe-first = Hay un barco de 4 casillas tocado. Antes de probar un lado, mira si cabe por ahí.
lesson-probe-second = Este barco cabe en las dos direcciones. Empieza por la casilla más probable.

lesson-open-water = Apunta a mar abierto
lesson-open-water-idea = Apunta donde haya más espacio: lejos de los bordes y de los tiros anteriores.
lesson-open-water-first = El barco puede estar en tres lugares. Busca la casilla que comparten dos de ellos.
lesson-open-water-second = Un tiro junto al borde o junto a un fallo descarta pocos lugares. Empieza donde haya más espacio.

lesson-net = Deja el hueco justo
lesson-net-idea = Si el barco más pequeño que queda mide 3 casillas, dispara a una de cada tres.
lesson-net-first = En esta línea hay un barco de 3 casillas. Dispara a la tercera desde el extremo: detrás ya no cabe.
lesson-net-second = Este barco solo mide 2 casillas, así que dispara a una sí y otra no.

lesson-touching = Dos barcos pegados
lesson-touching-idea = Si una línea de aciertos tiene agua en los dos extremos y nada se hundió, son dos barcos.
lesson-touching-first = Dos aciertos con agua en los extremos, pero nada se hundió. Son de barcos distintos.
lesson-touching-second = Cuatro aciertos en línea, y el barco más largo mide 3. Busca dónde termina uno y empieza el otro.
