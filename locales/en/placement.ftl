### Placing a fleet, before a game of Battleship.
### $ends is where a ship lies, such as B2–B4, or the one cell of the smallest ship.

## The page

placement-title = Place your ships
# At a shared device, to the player called $name.
placement-title-named = { $name }, place your ships
# Before the device is passed. $name is the other player.
placement-cover = It is your turn to place your ships. { $name } must look away.
# Names the board, for screen readers.
placement-board = Your fleet
placement-tip = Drag a ship onto the board.
# R is a key, and stays R in every language.
placement-tip-mouse-html = Press <kbd>R</kbd> or click it again to turn it.
placement-tip-touch = Tap it twice to turn it.

## The dock, where the ships wait to be placed

placement-dock = Dock
# The next three are beside a ship’s name; keep them short.
placement-dock-length =
    { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
placement-dock-across = across →
placement-dock-down = down ↓

## Buttons. A phone has five in a row, so keep them short.

placement-rotate = Rotate
# That button’s tooltip.
placement-rotate-tooltip = Or press R, or right-click
# Places every ship at random.
placement-shuffle = Shuffle
placement-undo = Undo
placement-clear = Clear
# Places the ships as in the previous game.
placement-last-fleet = Last fleet
# The field in which a ship’s place is typed, named for screen readers; and its button.
placement-field = A ship’s two ends
placement-place = Place
placement-start = Start battle
# In place of that, when the other player has still to place their ships.
placement-finish = Fleet ready

## What was done, or what to do next

placement-selected = { $ship } selected. Choose a cell for it, or select it again to turn it.
placement-deselected = { $ship } no longer selected.
# While it is dragged.
placement-fits = { $ship } at { $ends }: it fits.
# One of the next two follows this.
placement-placed = { $ship } at { $ends }.
placement-next = Next: { $ship }.
placement-complete = Your fleet is ready.
placement-turned = { $ship } turned to { $ends }.
# Horizontally.
placement-will-lie-across = The { $ship } will lie across.
# Vertically.
placement-will-lie-down = The { $ship } will lie down.
placement-docked = The { $ship } is back in the dock.
placement-nothing-to-move = Select a ship to move it, or start the battle.
placement-nothing-to-turn = Select a ship to turn it.
placement-undone = Undone.
placement-shuffled = Shuffled. Your fleet is ready.
placement-cleared = Every ship is back in the dock.
placement-restored = Your last fleet is ready again.

## Waiting, in an online game

placement-ready-title = Your fleet is ready
# To an onlooker.
placement-watching-title = The players are placing their ships
placement-awaiting-friend = The battle starts once your friend has joined, and placed their ships.
# $names is one player’s name or two, and $count is how many.
placement-awaiting =
    { $count ->
        [one] Waiting for { $names } to place their ships.
       *[other] Waiting for { $names } to place their ships.
    }
