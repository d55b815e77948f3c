### A Battleship board, and the list of its ships.

## A cell, as screen readers read it. $cell is such as B7, Ж2 or (7, 9).

# Not yet fired at.
board-cell-unknown = { $cell }, unknown
# Known to have no ship.
board-cell-water = { $cell }, water
board-cell-ship = { $cell }, { $ship }
board-cell-miss = { $cell }, miss
board-cell-hit = { $cell }, hit
board-cell-hit-ship = { $cell }, hit { $ship }
board-cell-sunk = { $cell }, sunk { $ship }
# What the coach has marked on a cell.
board-weak-shot = a weak shot
board-better-shot = a better shot

## Ships

# In the corner of a cell that was hit: two letters, or one Chinese character. All must differ.
board-ship-tag =
    { $ship ->
        [cutter] Cu
        [destroyer] De
        [submarine] Su
        [cruiser] Cr
        [battleship] Ba
        [carrier] Ca
       *[dreadnought] Dr
    }
# $length is in cells.
board-ship-afloat = { $ship }, { $length } long, afloat
board-ship-sunk = { $ship }, { $length } long, sunk

## Pictures, described for screen readers

board-illustration = Illustration
board-live-picture = A battle: one ship is sunk, and others are on fire

## A label over a ship as it sinks, in capitals on one line. There is room for about 20 letters.

board-sinking-html = { $ship } sunk
board-sinking-many-html =
    { $count ->
        [one] { $count } ship sunk
       *[other] { $count } ships sunk
    }
# On a second line.
board-sinking-last-html = <small>One ship left</small>
