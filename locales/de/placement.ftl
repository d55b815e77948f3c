placement-title = Setze deine Schiffe
placement-title-named = { $name }, setze deine Schiffe
placement-cover = Jetzt setzt du deine Schiffe. { $name } muss wegschauen.
placement-board = Deine Flotte
placement-tip = Zieh ein Schiff aufs Spielfeld.
placement-tip-mouse-html = Zum Drehen <kbd>R</kbd> drücken oder nochmal klicken.
placement-tip-touch = Zum Drehen zweimal antippen.

placement-dock = Hafen
placement-dock-length =
    { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    }
placement-dock-across = quer →
placement-dock-down = längs ↓

placement-rotate = Drehen
placement-rotate-tooltip = Oder Taste R, oder Rechtsklick
placement-shuffle = Zufall
placement-undo = Zurück
placement-clear = Leeren
placement-last-fleet = Wie zuvor
placement-field = Die beiden Enden eines Schiffs
placement-place = Setzen
placement-start = Ins Gefecht
placement-finish = Flotte bereit

placement-selected = { $ship } gewählt. Wähle ein Feld, oder zum Drehen nochmal das Schiff.
placement-deselected = { $ship } nicht mehr gewählt.
placement-fits = { $ship } auf { $ends }: passt.
placement-placed = { $ship } auf { $ends }.
placement-next = Als Nächstes: { $ship }.
placement-complete = Deine Flotte ist bereit.
placement-turned = { $ship } auf { $ends } gedreht.
placement-will-lie-across = { $ship } wird waagerecht gesetzt.
placement-will-lie-down = { $ship } wird senkrecht gesetzt.
placement-docked = { x-der } { $ship } ist wieder im Hafen.
placement-nothing-to-move = Wähle ein Schiff zum Verschieben oder starte das Gefecht.
placement-nothing-to-turn = Wähle ein Schiff zum Drehen.
placement-undone = Rückgängig gemacht.
placement-shuffled = Zufällig verteilt. Deine Flotte ist bereit.
placement-cleared = Alle Schiffe sind wieder im Hafen.
placement-restored = Deine letzte Flotte ist wieder bereit.

placement-ready-title = Deine Flotte ist bereit
placement-watching-title = Die Schiffe werden gesetzt
placement-awaiting-friend = Das Gefecht beginnt, sobald dein Gegenüber da ist und die Schiffe gesetzt hat.
placement-awaiting =
    { $count ->
        [one] { $names } setzt noch Schiffe.
       *[other] { $names } setzen noch Schiffe.
    }
