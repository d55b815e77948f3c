placement-title = Coloca tus barcos
placement-title-named = { $name }, coloca tus barcos
placement-cover = Te toca colocar tus barcos. { $name } no debe mirar.
placement-board = Tu flota
placement-tip = Arrastra un barco al tablero.
placement-tip-mouse-html = Gíralo con <kbd>R</kbd> o con otro clic.
placement-tip-touch = Tócalo dos veces para girarlo.

placement-dock = Puerto
placement-dock-length =
    { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }
placement-dock-across = horiz. →
placement-dock-down = vert. ↓

placement-rotate = Girar
placement-rotate-tooltip = O pulsa R, o haz clic derecho
placement-shuffle = Al azar
placement-undo = Deshacer
placement-clear = Vaciar
placement-last-fleet = Última flota
placement-field = Los dos extremos de un barco
placement-place = Colocar
placement-start = ¡A la batalla!
placement-finish = Flota lista

placement-selected = { $ship } seleccionado. Elige una casilla o selecciónalo otra vez para girarlo.
placement-deselected = El { $ship } ya no está seleccionado.
placement-fits = { $ship } en { $ends }: cabe.
placement-placed = { $ship } en { $ends }.
placement-next = Siguiente: { $ship }.
placement-complete = Tu flota está lista.
placement-turned = { $ship } girado a { $ends }.
placement-will-lie-across = El { $ship } irá en horizontal.
placement-will-lie-down = El { $ship } irá en vertical.
placement-docked = El { $ship } volvió al puerto.
placement-nothing-to-move = Elige un barco para moverlo o empieza la batalla.
placement-nothing-to-turn = Elige un barco para girarlo.
placement-undone = Cambio deshecho.
placement-shuffled = Barcos colocados al azar. Tu flota está lista.
placement-cleared = Todos los barcos volvieron al puerto.
placement-restored = Tu última flota está lista otra vez.

placement-ready-title = Tu flota está lista
placement-watching-title = Los jugadores están colocando sus barcos
placement-awaiting-friend = La batalla empieza cuando tu rival se una y coloque sus barcos.
placement-awaiting =
    { $count ->
        [one] Esperando a que { $names } coloque sus barcos.
       *[other] Esperando a que { $names } coloquen sus barcos.
    }
