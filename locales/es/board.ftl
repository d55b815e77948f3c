board-cell-unknown = { $cell }, sin explorar
board-cell-water = { $cell }, sin barco
board-cell-ship = { $cell }, { $ship }
board-cell-miss = { $cell }, agua
board-cell-hit = { $cell }, tocado
board-cell-hit-ship = { $cell }, { $ship } tocado
board-cell-sunk = { $cell }, { $ship } hundido
board-weak-shot = un tiro flojo
board-better-shot = un tiro mejor

board-ship-tag =
    { $ship ->
        [cutter] Pa
        [destroyer] De
        [submarine] Su
        [cruiser] Cr
        [battleship] Ac
        [carrier] Po
       *[dreadnought] Co
    }
board-ship-afloat = { $ship }, { x-length }, a flote
board-ship-sunk = { $ship }, { x-length }, hundido

board-illustration = Ilustración
board-live-picture = Una batalla: un barco hundido y otros en llamas

board-sinking-html = { $ship } hundido
board-sinking-many-html =
    { $count ->
        [one] { $count } barco hundido
       *[other] { $count } barcos hundidos
    }
board-sinking-last-html = <small>Queda un barco</small>
