board-cell-unknown = { $cell }, da scoprire
board-cell-water = { $cell }, mare libero
board-cell-ship = { $cell }, { $ship }
board-cell-miss = { $cell }, acqua
board-cell-hit = { $cell }, colpito
board-cell-hit-ship = { $cell }, { $ship } colpit{ x-o }
board-cell-sunk = { $cell }, { $ship } affondat{ x-o }
board-weak-shot = un colpo debole
board-better-shot = un colpo migliore

board-ship-tag =
    { $ship ->
        [cutter] Mo
        [destroyer] To
        [submarine] So
        [cruiser] In
        [battleship] Co
        [carrier] Po
       *[dreadnought] Su
    }
board-ship-afloat = { $ship } da { $length }, a galla
board-ship-sunk = { $ship } da { $length }, affondat{ x-o }

board-illustration = Illustrazione
board-live-picture = Una battaglia: una nave è affondata e altre sono in fiamme

board-sinking-html = { $ship } a picco
board-sinking-many-html =
    { $count ->
        [one] { $count } nave
       *[other] { $count } navi
    } a picco
board-sinking-last-html = <small>Resta una nave</small>
