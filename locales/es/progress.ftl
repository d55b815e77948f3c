progress-accuracy = Puntería
progress-accuracy-meaning = «Puntería» mide cómo apuntas, no los aciertos.
progress-luck = Suerte

progress-title = Progreso
progress-ladder = Tus rivales, de más fácil a más difícil
progress-unplayed = Aún sin jugar
progress-record = Ganadas: { $won } · perdidas: { $lost }
progress-play =
    { $character ->
        [admiral] Retar al Almirante
        [plumb] Retar al { $character }
        [finch] Retar a la { $character }
        [vane] Retar a la { $character }
       *[other] Retar a { $character }
    }
progress-shots-plot = Tiros para ganar: { $opponent }
progress-accuracy-plot = Puntería: cómo apuntaste en cada partida
progress-shots-summary =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }: la primera en { $first } tiros, la última en { $last } y la mejor en { $best }
progress-accuracy-summary =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }: la primera con { $first }%, la última con { $last }% y la mejor con { $best }%
progress-shots-grouping = cada punto promedia { $count } victorias
progress-accuracy-grouping = cada punto promedia { $count } partidas
progress-accuracy-plot-empty = Termina una partida sin pistas para empezar este gráfico.

rank-deckhand = Grumete
rank-petty-officer = Cabo
rank-midshipman = Guardiamarina
rank-lieutenant = Teniente
rank-commander = Comandante
rank-captain = Capitán
rank-commodore = Comodoro
rank-admiral-of-the-fleet = Gran almirante

rank-yours = Tu rango
rank-next =
    { $points ->
        [one] Falta { $points } punto para llegar a { $rank }
       *[other] Faltan { $points } puntos para llegar a { $rank }
    }
rank-highest = No hay rango más alto.
rank-progress = Puntos para el siguiente rango
rank-points = Tienes { $accuracy } de 70 puntos por la puntería de tus últimas diez partidas, y { $puzzles } de 30 por los enigmas. La puntería solo da puntos si pasa del 30%. No cuentan las partidas con pistas ni en tableros menores de 8×8.
rank-play = Jugar una batalla
rank-solve = Resolver un enigma
rank-up = ¡Ascenso!
rank-down = Bajaste de rango

progress-memory = Lo que sabe el Almirante
progress-memory-empty = Nada por ahora. El Almirante estudia tus barcos y tus tiros tras cada partida contra la máquina.
progress-memory-thinking = Pensando…
progress-memory-failed = Vio tus partidas, pero el tablero no se puede dibujar en este navegador.
progress-memory-no-habit = Tras { x-games } ({ $rules }), aún no ve ninguna costumbre.
x-habit =
    { $habit ->
        [apart] separas tus barcos
        [depth] te gusta cierta distancia del borde
        [direction] tus barcos suelen ir en la misma dirección
        [region] prefieres una zona del tablero
       *[berths] tus barcos vuelven a los mismos lugares
    }
progress-memory-habit = Tras { x-games } ({ $rules }), cree que { x-habit }.
progress-noticed = He notado que { x-habit }.
progress-further-habit = Y { x-habit }.
progress-admiral-says = El Almirante: «{ $words }»
progress-memory-map-follows = Aquí es donde espera encontrar tus barcos.
progress-memory-map = Dónde espera encontrar tus barcos
progress-forget = Borrar su memoria
progress-forget-title = ¿Borrar la memoria del Almirante?
progress-forget-detail = No sabrá dónde colocas tus barcos ni dónde buscas primero. Tus partidas y récords se conservan.
progress-forget-action = Borrar

progress-rules-field = Tablero y reglas
progress-no-wins-html = Aún no hay victorias. <a href="{ $link }">Gana una batalla</a> y el primer puesto será tuyo.
progress-unranked = con pistas
progress-column-shots = Tiros
progress-column-hits = Aciertos
progress-column-time = Tiempo
progress-games = Partidas
progress-fewest-shots = Mínimo de tiros
progress-won = Ganadas
progress-streak = Ganadas seguidas
progress-best-streak = Mejor racha
progress-won-on-time =
    { $who ->
        [you] Victoria por tiempo
       *[other] { $who } ganó por tiempo
    }
progress-lost-on-time = Derrota por tiempo
progress-won-by-resignation = { $name } ganó por rendición
progress-resigned = Te rendiste
