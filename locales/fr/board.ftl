board-cell-unknown = { $cell }, inconnue
board-cell-water = { $cell }, eau
board-cell-ship = { $cell }, { $ship }
board-cell-miss = { $cell }, raté
board-cell-hit = { $cell }, touché
board-cell-hit-ship = { $cell }, { $ship } touché
board-cell-sunk = { $cell }, { $ship } coulé
board-weak-shot = un tir faible
board-better-shot = un meilleur tir

board-ship-tag =
    { $ship ->
        [cutter] Pt
        [destroyer] To
        [submarine] SM
        [cruiser] Cr
        [battleship] Cu
        [carrier] PA
       *[dreadnought] SC
    }
board-ship-afloat = { $ship }, { x-length }, à flot
board-ship-sunk = { $ship }, { x-length }, coulé

board-illustration = Illustration
board-live-picture = Une bataille : un bateau est coulé, d’autres sont en feu

board-sinking-html = { $ship } coulé
board-sinking-many-html =
    { $count ->
        [one] { $count } bateau coulé
       *[other] { $count } bateaux coulés
    }
board-sinking-last-html = <small>Plus qu’un bateau</small>
