chess-piece-letters = R D T A C
chess-piece-name =
    { $piece ->
       *[pawn] peón
        [knight] caballo
        [bishop] alfil
        [rook] torre
        [queen] dama
        [king] rey
    }
chess-color-name =
    { $color ->
       *[white] { seat-white }
        [black] { seat-black }
    }

chess-board = Tablero de ajedrez
chess-square-empty = { $square }, vacía
x-color-feminine =
    { $color ->
       *[white] blanca
        [black] negra
    }
x-color-masculine =
    { $color ->
       *[white] blanco
        [black] negro
    }
chess-square-piece =
    { $square }, { $piece } { $piece ->
        [rook] { x-color-feminine }
        [queen] { x-color-feminine }
       *[other] { x-color-masculine }
    }
chess-mark-selected = seleccionada
chess-mark-target = jugada legal
chess-mark-capture = se puede capturar
chess-mark-premove-target = anticipar jugada aquí
chess-mark-premove = jugada anticipada
chess-mark-check = en jaque
chess-mark-hint = pista
chess-mark-blunder = la jugada hecha
chess-mark-last = última jugada
chess-captured = Capturas: { $pieces }
chess-clock = Reloj de las { x-color }

chess-promote-title = Coronar como
chess-promote-queen = Dama
chess-promote-rook = Torre
chess-promote-bishop = Alfil
chess-promote-knight = Caballo

chess-move = { $piece } a { $to }
chess-move-from = { $piece } de { $from } a { $to }
chess-move-capture = { $piece } captura { $victim } en { $to }
chess-move-capture-from = { $piece } de { $from } captura { $victim } en { $to }
chess-victim-name =
    { $piece ->
       *[pawn] peón
        [knight] caballo
        [bishop] alfil
        [rook] torre
        [queen] dama
    }
chess-move-en-passant = peón captura al paso en { $to }
chess-move-en-passant-from = peón de { $from } captura al paso en { $to }
chess-move-kingside = enroque corto
chess-move-queenside = enroque largo
chess-move-promotion = corona { $piece }
chess-move-check = jaque
chess-move-checkmate = jaque mate

chess-news-played =
    { $who ->
        [you] Juegas { $notation }: { $description }.
       *[other] { $who }: { $notation }, { $description }.
    }
chess-news-turn =
    { $who ->
        [you] Tu turno.
       *[other] Turno de { $who }.
    }
chess-news-thinking = { $name } está pensando.
chess-news-sending = Enviando…
chess-news-first-position = Posición inicial.
chess-news-result = Resultado: { $result }.
chess-news-no-result = El archivo no da el resultado.
chess-news-premove = Jugada anticipada: de { $from } a { $to }. Toca el tablero para anularla.
chess-news-seeking-hint = Buscando una pista…
chess-news-hint = Pista: { $notation }, { $description }.

chess-ending-name =
    { $ending ->
       *[checkmate] por jaque mate
        [resignation] por rendición
        [time] por tiempo
        [white-left] porque las blancas se fueron
        [black-left] porque las negras se fueron
        [stalemate] por rey ahogado
        [repetition] por triple repetición
        [fifty-moves] por la regla de las 50 jugadas
        [material] por falta de piezas para ganar
        [time-draw] por tiempo, sin piezas para dar mate
        [resignation-draw] por rendición, sin piezas para dar mate
        [left-draw] porque un bando se fue y el otro no podía dar mate
        [dead-position] por posición muerta, sin mate posible
        [agreement] por acuerdo
    }
chess-ending-you-win = Ganaste { chess-ending-name }.
chess-ending-win = Victoria de { $name } { chess-ending-name }.
chess-ending-draw = Tablas { chess-ending-name }.
chess-ending-account =
    { $moves ->
        [one] En { $moves } jugada
       *[other] En { $moves } jugadas
    }, { chess-ending-name }.
chess-story-outgunned = Jaque mate con menos piezas
chess-story-checkmate = Jaque mate en la jugada { $number }

chess-figure-moves = Jugadas
chess-figure-captures = Capturas
chess-figure-side = Color
chess-figure-score = Marcador
chess-figure-ranked = Puntuables
chess-figure-won = Ganadas
chess-figure-drawn = Tablas
chess-figure-lost = Perdidas
chess-figure-white-won = Ganan blancas
chess-figure-black-won = Ganan negras

chess-no-wins-html = Aún no hay victorias. <a href="{ $link }">Gana por jaque mate</a>, sin deshacer ni usar pistas, y el primer puesto será tuyo.
chess-moves-so-far =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
chess-open = Abrir

chess-field-label = Tu jugada
chess-field-action = Mover
chess-new-game = Nueva partida
chess-undo = Deshacer
chess-hint = Pista
chess-flip = Girar
chess-files = Importar y exportar
chess-offer-draw = Ofrecer tablas
chess-draw = Tablas
chess-back-to-game = Volver a tu partida
chess-play-on = Deshacer y seguir
chess-help-title = ¿Usar ayuda?
chess-help-detail = Si deshaces o usas una pista, la partida queda en tu historial, pero no cuenta para los récords.
chess-help-action = Sí, ayúdame
chess-draw-title = ¿Acordar tablas?
chess-draw-detail = También hace falta el sí de { $name }.
chess-draw-action = De acuerdo
chess-sheet = Jugadas
chess-sheet-start = Inicio

chess-setup-opponent = Rival
chess-setup-computer = Máquina
chess-setup-friends = Dos jugadores
chess-setup-color = Juegas con
chess-setup-any-color = Al azar
chess-setup-clock = Reloj: minutos + segundos por jugada
chess-setup-no-clock = No
chess-setup-fen = Empezar desde una posición (FEN)
chess-setup-fen-placeholder = Opcional; no puntúa
chess-setup-this-position = Esta posición
chess-setup-already-over = En esa posición la partida ya terminó.

chess-import-label = PGN para importar
chess-import-text = Importar texto
chess-import-file = Importar archivo
chess-import-reading = Leyendo…
chess-import-found = Hay { x-games }. Elige una.
chess-import-unread =
    { $games ->
        [one] No se pudo leer { $games } más.
       *[other] No se pudieron leer otras { $games }.
    }
chess-import-more-faults = Y { $faults } más.
chess-import-untouched = Tu partida sigue igual.
chess-import-choice = Partida
chess-import-open = Abrir partida
chess-export-pgn = PGN de esta partida
chess-export-fen = FEN de esta posición
chess-export-download = Descargar PGN

chess-review-headline =
    { $count ->
        [0] Sin errores graves
        [1] Un momento clave
        [2] Dos momentos clave
       *[other] Tres momentos clave
    }
chess-review-missed-mate = Se escapó un mate
chess-review-allowed-mate = Esto permitió el mate
chess-review-lost-lead = Se perdió la ventaja
chess-review-big-mistake = Un error grave
chess-review-mistake = Un error
chess-review-allowed-draw = Esto permitió las tablas
chess-review-cost = −{ $percent }%
chess-review-fall = La probabilidad de que ganen las { x-color } bajó del { $before }% al { $after }%.
chess-review-reply = Permite { $notation }.
chess-review-best = Lo mejor era { $notation }: { $description }.
chess-review-prompt = Busca una jugada mejor para las { x-color }.
chess-review-field-label = Jugada para probar
chess-review-field-action = Probar
chess-review-same = { $notation } es lo que se jugó. Busca algo mejor.
chess-review-failed = No se pudo evaluar esa jugada. Revisa tu conexión.
chess-review-found = { $notation }: es la mejor, o igual de buena.
chess-review-close = { $notation } cede más de lo necesario. Busca algo mejor.
chess-review-worse = { $notation } deja un { $chance }%, y la mejor jugada, un { $best }%.
chess-review-graph = { $color }: probabilidad de ganar
chess-review-before = Antes de { $notation }
chess-review-end = Final
