board-cell-unknown = { $cell }, bilinmiyor
board-cell-water = { $cell }, su
board-cell-ship = { $cell }, { $ship }
board-cell-miss = { $cell }, ıska
board-cell-hit = { $cell }, isabet
board-cell-hit-ship = { $cell }, { $ship } vuruldu
board-cell-sunk = { $cell }, { $ship } battı
board-weak-shot = zayıf atış
board-better-shot = daha iyi atış

board-ship-tag =
    { $ship ->
        [cutter] Hü
        [destroyer] Mu
        [submarine] De
        [cruiser] Kr
        [battleship] Am
        [carrier] Uç
       *[dreadnought] Dr
    }
board-ship-afloat = { $ship }, { $length } kare, yüzüyor
board-ship-sunk = { $ship }, { $length } kare, battı

board-illustration = Çizim
board-live-picture = Bir savaş: bir gemi batmış, diğerleri yanıyor

board-sinking-html = { $ship } battı
board-sinking-many-html = { $count } gemi battı
board-sinking-last-html = <small>Tek gemi kaldı</small>
