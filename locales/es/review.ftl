review-nothing = Aún no hay nada que analizar
review-nothing-finished = Termina una partida y aquí se evaluará cada tiro.
review-unplayed = Este enlace es un reto que aún no se ha jugado.
review-play-challenge = Jugarlo
review-bad-link = No se puede abrir este enlace
review-missing = Esa partida no está aquí
review-missing-reason = Esta dirección solo sirve en el navegador donde se terminó la partida. Para compartir una, usa «{ review-copy-link }».
review-no-shots = No hubo tiros, así que no hay nada que evaluar.

review-hunt-title =
    { $who ->
        [you] Hundiste la flota en { x-shots }
       *[other] { $who } hundió la flota en { x-shots }
    }
review-player = El jugador
review-challenger = El retador
review-defender = El defensor
review-duel-with = Reto con { $name }
review-duel-with-defender = Reto con el defensor
review-challenge-from = Reto de { $name }
review-challenge-from-friend = Reto de un amigo
review-daily-of = La batalla del { $date }
review-to-daily = Batalla del día
review-to-scores = Ver récords
review-copy-link = Copiar repetición
review-share-link = Compartir repetición
review-link-title = Enlace de la repetición
review-sides = Jugador

review-own-board = Tu flota
review-enemy-board = Aguas enemigas
review-show-ships = Ver barcos
review-legend = Qué significan las marcas
review-legend-shot = Este tiro
review-legend-fault = Tiros flojos
review-legend-better = Tiros mejores
review-legend-example = Un ejemplo, no un barco real
review-legend-chance = Probabilidad

review-shot = Tiro
review-shot-numbered = Tiro { $number }
review-shot-of = Tiro { $number } de { $total }
review-turn = Turno
review-turn-numbered = Turno { $number }
review-turn-of = Turno { $number } de { $total }

review-estimate-sign = Valor estimado
review-par-meaning = Los tiros del Almirante son contra los mismos barcos.
review-tab-lessons = Lecciones
review-tab-shots = Tiro a tiro
review-grading = Evaluando
review-grading-failed = No se pudieron evaluar los tiros.
review-part-failed = Una parte del análisis no se pudo hacer.
review-plot = Probabilidad de cada tiro. La barra clara es la mejor posible
review-plot-sound = Bueno u óptimo
review-winning =
    { $who ->
        [you] Tu probabilidad de ganar
       *[other] { $who }: probabilidad de ganar
    }
review-ships =
    { $who ->
        [you] Tus barcos
       *[other] { $who }: sus barcos
    }
review-hiding-poor = Fáciles de encontrar.
review-hiding-average = Escondidos como los de la mayoría.
review-hiding-good = Bien escondidos.
review-hiding-shots = Un buen jugador necesita unos { $shots } tiros para hundir estos barcos, y { $random } si están colocados al azar.

review-grade-best = Óptimo
review-grade-good = Bueno
review-grade-weak = Flojo
review-grade-mistake = Error
review-found = Encontrado
review-estimate = Estimado

review-fired-miss =
    { $who ->
        [you] Disparaste a { $cell }: agua.
       *[other] { $who } disparó a { $cell }: agua.
    }
review-fired-hit =
    { $who ->
        [you] Disparaste a { $cell }: tocado.
       *[other] { $who } disparó a { $cell }: tocado.
    }
review-fired-sunk =
    { $who ->
        [you] Disparaste a { $cell }: { $ship } hundido.
       *[other] { $who } disparó a { $cell }: { $ship } hundido.
    }
x-scored =
    { $hits ->
        [0] todo agua
        [one] { $hits } acierto
       *[other] { $hits } aciertos
    }
review-fired-salvo =
    { $who ->
        [you] Disparaste a { $cells }: { x-scored }.
       *[other] { $who } disparó a { $cells }: { x-scored }.
    }
review-fired-weapon =
    { $who ->
        [you] Lanzaste { $volley }: { x-scored }.
       *[other] { $who } lanzó { $volley }: { x-scored }.
    }

review-blitz = La Ráfaga no se apunta, así que no se evalúa. Valía { $hits } aciertos.
review-blitz-estimate = La Ráfaga no se apunta, así que no se evalúa. Valía cerca de { $hits } aciertos.
review-chance-none = Ahí no podía haber un barco.
review-chance = Tenía un { $chance } de probabilidad.
review-chance-estimate = Tenía cerca de un { $chance } de probabilidad.
review-chance-best = Tenía un { $chance } de probabilidad, la mejor del tablero.
review-chance-best-estimate = Tenía cerca de un { $chance } de probabilidad, la mejor del tablero.
review-aim = La jugada valía { $hits } aciertos en promedio.
review-aim-estimate = La jugada valía cerca de { $hits } aciertos en promedio.
review-aim-best = La jugada valía { $hits } aciertos en promedio, la mejor del tablero.
review-aim-best-estimate = La jugada valía cerca de { $hits } aciertos en promedio, la mejor del tablero.
review-better-shot = El mejor tiro era { $cell }, con un { $chance }.
review-better-shot-estimate = El mejor tiro era { $cell }, con cerca de un { $chance }.
review-better-aim = La mejor, { $volley }, valía { $hits }.
review-better-aim-estimate = La mejor, { $volley }, valía cerca de { $hits }.

review-mistakes =
    { $count ->
        [0] Sin errores.
        [one] { $count } error
       *[other] { $count } errores
    }
review-try-again = Reintentar
review-show-answer = Ver la respuesta
review-next-mistake = Siguiente error
review-done = Listo
review-stop = Parar
review-try-field = Casilla para probar
review-try-action = Probar
review-was-mistake = Aquí fue un error disparar a { $cells }.
review-weapon-was-mistake = Aquí fue un error lanzar { $volley }.
review-find-better = Busca un tiro mejor.
review-choose-cell = Elige una casilla.
review-aim-last = Apunta { x-the-weapon }.
review-aim-next = Apunta { x-a-weapon } y luego { x-count-shots } más.
review-aimed = Apuntas a { $cell }.
review-took-back = Quitaste { $cell }.
review-try-failed = No se pudo evaluar ese intento en este navegador.
review-try-chance = { $cell } tiene un { $chance } de probabilidad.
review-try-chance-estimate = { $cell } tiene cerca de un { $chance } de probabilidad.
review-try-aim = Esa jugada vale { $hits } aciertos en promedio.
review-try-aim-estimate = Esa jugada vale cerca de { $hits } aciertos en promedio.
review-try-same = Es el mismo tiro. Busca uno mejor.
review-try-short = Hay algo mejor.
review-try-on-net = Eso deja el hueco justo. La mejor casilla está marcada.
review-try-best = Es lo mejor del tablero, o igual de bueno.
review-try-good = Está bien; lo mejor está marcado.
review-try-weak = No está mal, pero hay algo mejor.
review-try-mistake = También es un error. Mira otra vez.

review-method = Cómo se evalúan los tiros
review-method-chances = Solo cuenta lo que se sabía en ese momento. Contamos todas las formas en que podían estar los barcos y las consideramos igual de probables. Así sale la probabilidad de acertar en cada casilla. Si hay demasiadas, usamos una muestra y marcamos el resultado con ≈.
review-method-grades-html = La probabilidad de cada tiro se compara con la mejor del tablero. Desde el 90% de esa, el tiro es <b>óptimo</b>; desde el 70%, <b>bueno</b>; desde el 40%, <b>flojo</b>; y por debajo, un <b>error</b>. Mientras aún buscas un barco, bueno empieza en el 50% y flojo en el 25%.
review-method-salvos = En una salva o un arma se suman las probabilidades de todas sus casillas. La Ráfaga no se apunta, así que solo cuenta para la suerte.
review-method-figures-html = <b>Puntería</b> es el promedio de esas comparaciones. La <b>suerte</b> es buena o mala si tuviste unos dos aciertos más, o menos, de lo normal con esos tiros. <b>Tiros del Almirante</b> es el promedio de cinco partidas suyas contra los mismos barcos, sin armas.
review-method-keys-html = <kbd>←</kbd> <kbd>→</kbd> <kbd>Inicio</kbd> y <kbd>Fin</kbd> recorren los tiros.

coach-checking = Revisando los tiros…
coach-too-few = Muy pocos tiros para aprender algo
coach-faultless = Bien jugado: ni un tiro desperdiciado
x-cost =
    { $shots ->
        [0] menos de un tiro
        [one] cerca de { $shots } tiro
       *[other] unos { $shots } tiros
    }
coach-headline =
    { $habits ->
        [1] Una mala costumbre costó
        [2] Dos malas costumbres costaron
       *[3] Tres malas costumbres costaron
    } { x-cost }
coach-times = { $times } veces
coach-cost = costó { x-cost }
coach-praise = Lo mejor de la partida
coach-answer = Lo mejor era { $volley }. Los números son la probabilidad de cada casilla.

coach-habit-gap = Ahí no cabía un barco
coach-habit-fine-net = Tiros muy juntos
coach-habit-coarse-net = Tiros muy separados
coach-habit-crowding = Muy cerca de otros tiros
coach-habit-edge = Muy cerca del borde
coach-habit-left-wounded = Un barco a medio hundir
coach-habit-wrong-way = Seguir por el lado equivocado
coach-habit-touching = Dos barcos parecían uno
coach-habit-wasted-weapon = Un arma desperdiciada
coach-habit-kept-weapon = Un arma sin usar

coach-no-fit = Ninguno de los barcos que quedaban podía estar en { $cell }.
coach-short-gap = El hueco de { $cell } es muy corto: mide { $room }, y el barco más pequeño que quedaba medía { $length }.
coach-fine-net =
    El barco más pequeño que quedaba medía { $length } casillas, así que bastaba disparar a una de cada { $length ->
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
       *[6] seis
    }.
coach-coarse-net =
    El { $ship } mide { $length } casillas y puede esconderse entre esos tiros. Dispara a una de cada { $length ->
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
       *[6] seis
    }.
coach-edge = { $best } era mucho mejor que { $cell }. Cerca del borde, los barcos tienen menos espacio.
coach-crowding = { $best } era mucho mejor que { $cell }. Cerca de otros tiros, los barcos tienen menos espacio.
coach-hit-beside-wreck = { $best } era mejor, con un { $best_chance } de probabilidad. El acierto en { $hit } era de otro barco, no del hundido.
coach-two-ships-across = { $best } era mejor, con un { $best_chance } de probabilidad. De { $first } a { $last } hay dos barcos: busca a izquierda y derecha.
coach-two-ships-down = { $best } era mejor, con un { $best_chance } de probabilidad. De { $first } a { $last } hay dos barcos: busca arriba y abajo.
coach-left-wounded = { $best } era mejor que { $cell }, con un { $best_chance } de probabilidad. El barco tocado en { $hit } seguía a flote.
coach-missed-certainty =
    { $best } era un acierto seguro. { $chance ->
        [none] En { $cell } era imposible acertar.
        [slight] En { $cell } era casi imposible acertar.
       *[other] { $cell } tenía un { $chance } de probabilidad.
    }
coach-wrong-way =
    Era mejor probar por { $best }, con un { $best_chance } de probabilidad. { $chance ->
        [none] En { $cell } era imposible acertar.
        [slight] En { $cell } era casi imposible acertar.
       *[other] { $cell } tenía un { $chance }.
    }
coach-kept-weapon = Ya se podía lanzar { x-the-weapon }. En { $best } habría explorado { $count } casillas a la vez.
coach-small-blast = { $best } era mejor lugar para { x-the-weapon }. Ahí habría explorado { $most } casillas; en { $cell }, solo { $count }.
coach-unlikely-blast = { $best } era mucho mejor lugar que { $cell } para { x-the-weapon }.
