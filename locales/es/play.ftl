match-level = Nivel
match-swap-sides = Cambiar de lado
match-change-order = Cambiar el orden
match-start = Empezar
match-cannot-start = La partida no puede empezar
match-change-rules = Cambiar las reglas
match-missing = Esa partida no está aquí
match-missing-reason = Esta dirección solo sirve en el navegador donde se jugó la partida.
match-missing-review-reason = Esta dirección solo sirve en el navegador donde se terminó la partida.

match-unfinished = Partidas a medias
match-series-score = marcador: { $score }
match-more-games =
    { $count ->
        [one] { $count } partida más
       *[other] { $count } partidas más
    }
match-discard = Descartar
match-discard-confirm = ¿De verdad?

match-wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
match-cover-title = Pasa el dispositivo a { $name }
match-cover-lift-html = Soy <bdi translate="no">{ $name }</bdi>
match-thinking-failed = La máquina no pudo arrancar.
match-draw-declined = Tablas rechazadas.
match-resign = Rendirse
match-resign-title = ¿Te rindes?
match-resign-who = Quién se rinde
match-resign-cancels = Aún falta un jugador, así que la partida se cancela, sin resultado.
match-resign-draws = Contará como empate, porque el otro bando no podía ganar.
match-resign-loses = Contará como victoria de { $name }.
match-resign-ends-all = La partida termina para todos y, de los demás, gana quien tenga más puntos.

match-victory = Victoria
match-defeat = Derrota
match-victory-for = Victoria de { $name }
match-draw = Empate
match-games-won = Partidas ganadas: { $score }.
match-share-text = { $players }: { $verdict }. { $account }
match-share-title = El resultado
match-next-level = Ahora: { $opponent }
match-easier-level = Más fácil: { $character }
match-rematch = Revancha
match-see-scores = Ver récords

match-review-title = Análisis
match-review-grading = Evaluando
match-review-checking = Revisando las jugadas…
match-review-back = Volver a la partida
match-review-failed = No se pudo analizar la partida.

standings-title = Récords
standings-tabs = Juegos
standings-tab-daily = Del día
standings-tab-ratings = Ranking
standings-two-players = Dos jugadores
standings-online = En línea
standings-best-wins = Mejores victorias
standings-every-game = Historial
standings-no-games-html = Aquí se guarda cada partida que terminas, ganes o pierdas.
standings-unranked = no puntúa

standings-column-place = Puesto
standings-column-name = Nombre
standings-column-date = Fecha
standings-column-result = Resultado
standings-column-game = Partida
standings-column-shots = Tiros
standings-column-day = Día
standings-column-accuracy = Puntería
standings-column-finished = Terminada
standings-column-tries = Intentos
standings-column-level = Nivel
standings-column-puzzle = Enigma

standings-won = Victoria
standings-lost = Derrota
standings-draw = Empate
standings-tie = Empate
standings-won-by = Victoria de { $name }
standings-tied-by = Empate: { $names }

standings-days = Días
standings-streak = Racha
standings-average-shots = Promedio de tiros
standings-fewest-shots = Mínimo de tiros
standings-daily-battles = Batallas del día
standings-daily-puzzles = Enigmas del día
standings-no-dailies-html = Nada aún. <a href="{ $link }">Juega la batalla de hoy</a> para empezar una racha.
standings-no-daily-battles-html = <a href="{ $link }">Juega la batalla de hoy</a> y aparecerá aquí.
standings-tries = { $tries } de { $total }
standings-unsolved = Sin resolver
standings-puzzle-number = N.º { $number }
standings-open-puzzle = Abrir
