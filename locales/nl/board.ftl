board-cell-unknown = { $cell }, onbekend
board-cell-water = { $cell }, water
board-cell-ship = { $cell }, { $ship }
board-cell-miss = { $cell }, mis
board-cell-hit = { $cell }, raak
board-cell-hit-ship = { $cell }, { $ship } geraakt
board-cell-sunk = { $cell }, { $ship } gezonken
board-weak-shot = een zwak schot
board-better-shot = een beter schot

board-ship-tag =
    { $ship ->
        [cutter] Ko
        [destroyer] To
        [submarine] On
        [cruiser] Kr
        [battleship] Sl
        [carrier] Vl
       *[dreadnought] Pa
    }
board-ship-afloat = { $ship }, { $length } lang, vaart nog
board-ship-sunk = { $ship }, { $length } lang, gezonken

board-illustration = Illustratie
board-live-picture = Een gevecht: één schip is gezonken en andere staan in brand

board-sinking-html = { $ship } zinkt
board-sinking-many-html =
    { $count ->
        [one] { $count } schip zinkt
       *[other] { $count } schepen zinken
    }
board-sinking-last-html = <small>Nog één schip</small>
