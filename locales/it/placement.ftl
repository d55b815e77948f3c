placement-title = Schiera le tue navi
placement-title-named = { $name }, schiera le navi
placement-cover = Tocca a te schierare le navi. { $name } non deve guardare.
placement-board = La tua flotta
placement-tip = Trascina una nave sulla griglia.
placement-tip-mouse-html = Per ruotarla, premi <kbd>R</kbd> o cliccala di nuovo.
placement-tip-touch = Toccala due volte per ruotarla.

placement-dock = Porto
placement-dock-length =
    { $count ->
        [one] { $count } casella
       *[other] { $count } caselle
    }
placement-dock-across = orizz. →
placement-dock-down = vert. ↓

placement-rotate = Ruota
placement-rotate-tooltip = Oppure R, o clic destro
placement-shuffle = A caso
placement-undo = Annulla
placement-clear = Svuota
placement-last-fleet = Come prima
placement-field = I due estremi di una nave
placement-place = Metti
placement-start = In battaglia!
placement-finish = Flotta pronta

placement-selected = { $ship } selezionat{ x-o }. Scegli una casella, o selezional{ x-o } di nuovo per ruotarl{ x-o }.
placement-deselected = { $ship } non più selezionat{ x-o }.
placement-fits = { $ship } in { $ends }: ci sta.
placement-placed = { $ship } in { $ends }.
placement-next = Ora: { $ship }.
placement-complete = La tua flotta è pronta.
placement-turned = { $ship } ruotat{ x-o } in { $ends }.
placement-will-lie-across = { $ship }: andrà in orizzontale.
placement-will-lie-down = { $ship }: andrà in verticale.
placement-docked = { $ship } di nuovo in porto.
placement-nothing-to-move = Scegli una nave da spostare, o inizia la battaglia.
placement-nothing-to-turn = Scegli una nave da ruotare.
placement-undone = Annullato.
placement-shuffled = Navi schierate a caso. La flotta è pronta.
placement-cleared = Tutte le navi sono tornate in porto.
placement-restored = La tua ultima flotta è di nuovo pronta.

placement-ready-title = La tua flotta è pronta
placement-watching-title = I giocatori schierano le navi
placement-awaiting-friend = La battaglia inizia quando il tuo amico entra e schiera le navi.
placement-awaiting =
    { $names } { $count ->
        [one] deve
       *[other] devono
    } ancora schierare le navi.
