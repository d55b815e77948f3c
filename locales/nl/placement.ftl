placement-title = Plaats je schepen
placement-title-named = { $name }, plaats je schepen
placement-cover = Nu mag jij je schepen plaatsen. { $name } moet wegkijken.
placement-board = Jouw vloot
placement-tip = Sleep een schip naar het bord.
placement-tip-mouse-html = Draai het met <kbd>R</kbd> of met nog een klik.
placement-tip-touch = Tik twee keer om het te draaien.

placement-dock = Haven
placement-dock-length =
    { $count ->
        [one] { $count } vakje
       *[other] { $count } vakjes
    }
placement-dock-across = liggend →
placement-dock-down = staand ↓

placement-rotate = Draai
placement-rotate-tooltip = Of druk op R, of op de rechtermuisknop
placement-shuffle = Hussel
placement-undo = Terug
placement-clear = Wis
placement-last-fleet = Vorige vloot
placement-field = De uiteinden van een schip
placement-place = Plaats
placement-start = Start gevecht
placement-finish = Vloot klaar

placement-selected = { $ship } gekozen. Kies een vakje, of kies het schip nog eens om het te draaien.
placement-deselected = { $ship } niet meer gekozen.
placement-fits = { $ship } op { $ends }: dat past.
placement-placed = { $ship } op { $ends }.
placement-next = Volgende: { $ship }.
placement-complete = Je vloot is klaar.
placement-turned = { $ship } gedraaid naar { $ends }.
placement-will-lie-across = { x-the-ship-capital } komt horizontaal te liggen.
placement-will-lie-down = { x-the-ship-capital } komt verticaal te liggen.
placement-docked = { x-the-ship-capital } ligt weer in de haven.
placement-nothing-to-move = Kies een schip om te verplaatsen, of start het gevecht.
placement-nothing-to-turn = Kies een schip om te draaien.
placement-undone = Teruggenomen.
placement-shuffled = Gehusseld. Je vloot is klaar.
placement-cleared = Alle schepen liggen weer in de haven.
placement-restored = Je vorige vloot ligt weer klaar.

placement-ready-title = Je vloot is klaar
placement-watching-title = De spelers plaatsen hun schepen
placement-awaiting-friend = Het gevecht begint zodra je vriend meedoet en de schepen heeft geplaatst.
placement-awaiting =
    { $count ->
        [one] { $names } is nog schepen aan het plaatsen.
       *[other] { $names } zijn nog schepen aan het plaatsen.
    }
