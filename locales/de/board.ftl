board-cell-unknown = { $cell }, unbekannt
board-cell-water = { $cell }, kein Schiff
board-cell-ship = { $cell }, { $ship }
board-cell-miss = { $cell }, Wasser
board-cell-hit = { $cell }, Treffer
board-cell-hit-ship = { $cell }, { $ship } getroffen
board-cell-sunk = { $cell }, { $ship } versenkt
board-weak-shot = ein schwacher Schuss
board-better-shot = ein besserer Schuss

board-ship-tag =
    { $ship ->
        [cutter] Ku
        [destroyer] Ze
        [submarine] UB
        [cruiser] Kr
        [battleship] Sc
        [carrier] Tr
       *[dreadnought] Pa
    }
board-ship-afloat = { $ship }, Länge { $length }, schwimmt
board-ship-sunk = { $ship }, Länge { $length }, versenkt

board-illustration = Abbildung
board-live-picture = Ein Gefecht: Ein Schiff ist versenkt, andere brennen

board-sinking-html =
    { $ship ->
        [battleship] Schiff versenkt
       *[other] { $ship } versenkt
    }
board-sinking-many-html =
    { $count ->
        [one] { $count } Schiff versenkt
       *[other] { $count } Schiffe versenkt
    }
board-sinking-last-html = <small>Noch ein Schiff</small>
