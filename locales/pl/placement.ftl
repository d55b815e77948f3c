placement-title = Ustaw statki
placement-title-named = { $name }, ustaw statki
placement-cover = Teraz ty ustawiasz statki. Niech { $name } nie patrzy.
placement-board = Twoja flota
placement-tip = Przeciągnij statek na planszę.
placement-tip-mouse-html = Aby go obrócić, naciśnij <kbd>R</kbd> lub kliknij go znowu.
placement-tip-touch = Dotknij dwa razy, by obrócić.

placement-dock = Port
placement-dock-length =
    { $count } { $count ->
        [one] pole
        [few] pola
       *[many] pól
    }
placement-dock-across = poziomo →
placement-dock-down = pionowo ↓

placement-rotate = Obróć
placement-rotate-tooltip = Albo R lub prawy przycisk myszy
placement-shuffle = Losuj
placement-undo = Cofnij
placement-clear = Wyczyść
placement-last-fleet = Ostatnia
placement-field = Oba końce statku
placement-place = Ustaw
placement-start = Do boju!
placement-finish = Flota gotowa

placement-selected = Wybrano { $ship }. Wskaż mu pole albo wybierz go jeszcze raz, aby go obrócić.
placement-deselected = { $ship } nie jest już wybrany.
placement-fits = { $ship } na { $ends }: mieści się.
placement-placed = { $ship } na { $ends }.
placement-next = Następny: { $ship }.
placement-complete = Twoja flota jest gotowa.
placement-turned = { $ship } obrócony na { $ends }.
placement-will-lie-across = { $ship } stanie poziomo.
placement-will-lie-down = { $ship } stanie pionowo.
placement-docked = { $ship } wrócił do portu.
placement-nothing-to-move = Wybierz statek, aby go przesunąć, albo zacznij bitwę.
placement-nothing-to-turn = Wybierz statek, aby go obrócić.
placement-undone = Cofnięto.
placement-shuffled = Wylosowano. Twoja flota jest gotowa.
placement-cleared = Wszystkie statki wróciły do portu.
placement-restored = Twoja ostatnia flota znów jest gotowa.

placement-ready-title = Twoja flota jest gotowa
placement-watching-title = Gracze ustawiają statki
placement-awaiting-friend = Bitwa zacznie się, gdy znajomy dołączy i ustawi statki.
placement-awaiting =
    Czekamy, aż { $names } { $count ->
        [one] ustawi
        [few] ustawią
       *[many] ustawią
    } statki.
