board-cell-unknown = { $cell }, nieznane
board-cell-water = { $cell }, woda
board-cell-ship = { $cell }, { $ship }
board-cell-miss = { $cell }, pudło
board-cell-hit = { $cell }, trafiony
board-cell-hit-ship = { $cell }, trafiony { $ship }
board-cell-sunk = { $cell }, zatopiony { $ship }
board-weak-shot = słaby strzał
board-better-shot = lepszy strzał

board-ship-tag =
    { $ship ->
        [cutter] Ku
        [destroyer] Ni
        [submarine] Op
        [cruiser] Kr
        [battleship] Pa
        [carrier] Lo
       *[dreadnought] Dr
    }
board-ship-afloat = { $ship }, długość { $length }, pływa
board-ship-sunk = { $ship }, długość { $length }, zatopiony

board-illustration = Ilustracja
board-live-picture = Bitwa: jeden statek zatopiony, inne płoną

board-sinking-html = { $ship } tonie
board-sinking-many-html =
    { $count } { $count ->
        [one] statek tonie
        [few] statki toną
       *[many] statków tonie
    }
board-sinking-last-html = <small>Został jeden statek</small>
