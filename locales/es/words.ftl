words-points =
    { $score ->
        [one] { $score } punto
       *[other] { $score } puntos
    }
words-play-across = { $word } en { $cell } horizontal
words-play-down = { $word } en { $cell } vertical
words-mode-board = Tablero
words-mode-race = Carrera

words-board = Tablero de palabras
words-row = Tu palabra
words-rack = Tu atril
words-tile = { $letter }, { words-points }
words-tile-blank = comodín
words-tile-named-blank = { $letter }, comodín
words-square-empty = vacía
words-initial-letter = L
words-initial-word = P
words-square-double-letter = doble letra
words-square-triple-letter = triple letra
words-square-double-word = doble palabra
words-square-triple-word = triple palabra
words-mark-last = última jugada
words-mark-best = mejor jugada
words-mark-draft = aún sin jugar
words-mark-next-across = próxima ficha, en horizontal
words-mark-next-down = próxima ficha, en vertical
words-mark-selected = seleccionada

words-shuffle = Mezclar
words-recall = Retirar
words-commit = Jugar
words-swap = Cambiar
words-pass = Pasar
words-hint = Pista
words-new-game = Nueva partida
words-hint-title = ¿Usar una pista?
words-hint-detail = Una partida con pistas queda en tu historial, pero no cuenta para los récords.
words-hint-action = Ver pista
words-pass-title = ¿Pasar el turno?
words-pass-detail = No sumas puntos y conservas tus fichas. Tras seis turnos seguidos sin puntos, la partida termina.
words-swap-title = Cambiar fichas
words-swap-detail = Elige las fichas que devuelves. Gastas tu turno.
x-tiles =
    { $tiles ->
        [one] { $tiles } ficha
       *[other] { $tiles } fichas
    }
words-swap-action = Cambiar { x-tiles }
words-blank-title = Letra del comodín
words-dictionary-failed = No se pudo cargar el diccionario.
words-cover = Los demás no deben mirar.

words-setup-mode = Modo
words-setup-about-race = Sin tablero: forma palabras con tu atril. Gana quien primero pase de 100.
words-setup-about-board = Cruza palabras hasta que se acaben las fichas. Gana quien sume más.
words-setup-english = Las palabras son en inglés.
words-setup-players = Jugadores
words-setup-computer = Máquina
words-setup-two = Dos
words-setup-three = Tres
words-setup-four = Cuatro

words-news-played =
    { $who ->
        [you] Jugaste { $play }: { words-points }.
       *[other] { $who } jugó { $play }: { words-points }.
    }
words-news-swapped =
    { $who ->
        [you] Cambiaste { x-tiles }.
       *[other] { $who } cambió { x-tiles }.
    }
words-news-passed =
    { $who ->
        [you] Pasaste.
       *[other] { $who } pasó.
    }
words-news-begin-race = Forma una palabra en inglés. Gana quien primero pase de 100.
words-news-begin-board = Arrastra, toca o escribe una palabra en inglés que pase por el centro.
words-news-turn =
    { $who ->
        [you] Tu turno.
       *[other] Juega { $who }.
    }
words-news-thinking = { $name } está pensando.
words-news-last-chance = Otro turno sin puntos y termina la partida.
words-news-sending = Enviando…
words-news-fetching = Cargando el diccionario…
words-news-draft = { $words }: { words-points }.
words-news-hint-swap = Pista: cambia { $tiles }.
words-news-hint-pass = Pista: pasa.
words-news-hint-play = Pista: { $play }, por { words-points }.
words-news-missed = Sumaste { $score }; lo mejor era { $word }, con { $best }.
words-news-found = Encontraste la mejor jugada: { words-points }.
words-news-compared = { $play } habría sumado { $best }, en vez de { $score }.
words-news-show = Ver
words-news-back = Volver

words-scores = Puntos
words-clock =
    { $who ->
        [you] Tu reloj
       *[other] Reloj de { $who }
    }
words-bag = Bolsa
words-turns = Turnos
words-turn-swap = Cambia { $tiles }
words-turn-pass = Pasa
words-turn-went-out = Atril vacío
words-turn-left = Sin usar: { $letters }
words-turn-best = mejor: { $word } { $score }
words-unseen = Fichas por salir
words-unseen-summary =
    { x-tiles } por salir · { $vowels ->
        [one] { $vowels } vocal
       *[other] { $vowels } vocales
    }

words-ending-win =
    { $who ->
        [you] ¡Ganaste!
       *[other] Gana { $who }.
    }
words-ending-tie = Empate: { $names }.
words-ending-out =
    { $who ->
        [you] Acabaste tus fichas con { $word }.
       *[other] { $who } acabó sus fichas con { $word }.
    }
words-ending-finish =
    { $who ->
        [you] Pasaste de 100 con { $word }.
       *[other] { $who } pasó de 100 con { $word }.
    }
words-ending-left =
    { $who ->
        [you] Saliste de la partida.
       *[other] { $who } salió de la partida.
    }
words-ending-time =
    { $who ->
        [you] Te quedaste sin tiempo.
       *[other] { $who } se quedó sin tiempo.
    }
words-ending-resigned =
    { $who ->
        [you] Te rendiste.
       *[other] { $who } se rindió.
    }
words-ending-scoreless = Hubo seis turnos seguidos sin puntos.
words-ending-totals = Terminó { $totals }.
words-story-won = Victoria por { words-points }
words-story-lost = Derrota por { words-points }

words-figure-best-word = Mejor palabra
words-figure-best-score = Valor
words-figure-points = Puntos
words-figure-ranked = Puntuables
words-figure-won = Ganadas
words-figure-pace =
    { $turns ->
        [one] { $total } en { $turns } turno
       *[other] { $total } en { $turns } turnos
    }
words-friends = Amigos
words-no-wins-html = Aún no hay victorias. <a href="{ $link }">Gana una partida</a> sin pistas y el primer puesto será tuyo.

words-review-headline =
    { $plays ->
        [0] No se escapó ninguna jugada mejor
        [1] Una jugada costó { words-points }
        [2] Dos jugadas costaron { words-points }
       *[other] Tres jugadas costaron { words-points }
    }
words-review-turn = Turno { $number }
words-review-missed = Había una jugada de { $best } puntos
words-review-played = { $name }: { $turn }, { words-points }.
words-review-length = La mejor palabra tenía { $letters } letras.
words-review-answer = { $play } vale { $score }.
words-review-prompt = Coloca la palabra que más vale y revísala.
words-review-field-label = Jugada para probar
words-review-field-action = Probar
words-review-check = Revisar
words-review-failed = No se pudo evaluar esa jugada. Revisa tu conexión.
words-review-worse = Con { $words } sumas { $score }; con la mejor, { $best }.
words-review-found = Con { $words } sumas { $score }. ¡La encontraste!
words-review-graph =
    { $who ->
        [you] Tu ventaja
       *[other] Ventaja de { $who }
    }
