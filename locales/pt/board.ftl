board-cell-unknown = { $cell }, desconhecida
board-cell-water = { $cell }, sem navio
board-cell-ship = { $cell }, { $ship }
board-cell-miss = { $cell }, água
board-cell-hit = { $cell }, acerto
board-cell-hit-ship = { $cell }, { $ship } atingido
board-cell-sunk = { $cell }, { $ship } afundado
board-weak-shot = um tiro fraco
board-better-shot = um tiro melhor

board-ship-tag =
    { $ship ->
        [cutter] Bo
        [destroyer] De
        [submarine] Su
        [cruiser] Cr
        [battleship] Co
        [carrier] Po
       *[dreadnought] Sn
    }
x-length =
    { $length ->
        [one] { $length } casa
       *[other] { $length } casas
    }
board-ship-afloat = { $ship }, { x-length }, flutuando
board-ship-sunk = { $ship }, { x-length }, afundado

board-illustration = Ilustração
board-live-picture = Uma batalha: um navio afundou, e outros estão em chamas

board-sinking-html = { $ship } afundado
board-sinking-many-html =
    { $count ->
        [one] { $count } navio afundado
       *[other] { $count } navios afundados
    }
board-sinking-last-html = <small>Resta um navio</small>
