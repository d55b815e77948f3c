### The rules page. Where it names a button or a choice, use the same words as that has.
### A message whose id ends in -html explains the short heading before it. <kbd> marks a key, or
### something to type: call a key what your keyboards call it.

## The first screen, which must fit a phone. A -picture is read by screen readers.

rules-title = How to play
rules-motto = Sink all their ships before they sink yours.
rules-place = Place your ships
rules-place-text = Put your five ships on your board, across or down. The other side cannot see them.
rules-place-picture = Five ships on a board
rules-fire = Take turns to fire
rules-fire-text = Choose one cell of their board. A ring means a miss. A flame means a hit.
rules-fire-picture = Three misses and a hit
rules-sink = Sink them all
rules-sink-text = Hit every cell of a ship, and it sinks. Sink all five, and you win.
rules-sink-picture = A sunk ship
# Shown only if your language starts with other rules than Classic. You may name your country.
# $rules is such as "10×10 with ships of length 4, 3 and 2, ships apart, a hit fires again".
rules-local = These steps teach Classic, but the usual rules in your language are: { $rules }.
# A button.
rules-play = Play Battleship

## Controls and clocks

rules-controls = Controls and clocks
rules-placing = Placing ships
rules-placing-drag = Drag
# R is the same key in every language.
rules-placing-drag-html = Drag a ship onto the board. To turn it while you drag, press <kbd>R</kbd>, right-click, or tap with a second finger. Ships may touch, but not overlap.
rules-placing-tap = Tap
rules-placing-tap-html = Tap a ship, then a cell to put it there. Tap the ship again to turn it.
rules-placing-keys = Keys
rules-placing-keys-html = Choose a cell with the arrows, and press <kbd>Enter</kbd>. <kbd>R</kbd> turns a ship, and <kbd>Delete</kbd> takes it back.
# A verb: to write with the keyboard.
rules-placing-type = Type
# $first and $last are cells, such as A1 and A5. Leave only a space between them.
rules-placing-type-html = Type a ship’s two ends, like <kbd>{ $first } { $last }</kbd>, then <kbd>Enter</kbd>.
rules-battle = In battle
rules-battle-fire = Fire
# $cell is such as B7.
rules-battle-fire-html = Click or tap a cell. Or use the arrows and <kbd>Enter</kbd>, or type a cell, like <kbd>{ $cell }</kbd>. Choosing a cell twice does not cost a turn.
rules-battle-clock = Clock
rules-battle-clock-html = It stops when you pause, or leave the page. If you set a time limit and it runs out, the side with more hits wins. While you are ahead, each turn has a few seconds, so you cannot win by waiting.
rules-battle-scores = Scores
# A win "on time" is one that comes when the time runs out.
rules-battle-scores-html = The best win is the one with the fewest shots, and then the shortest time. A win on time is not among your best wins.

## The computer

rules-computer = The computer
rules-computer-text = It never sees your ships. It knows only what its own shots have found.

## Other boards and rules

rules-variants = Other boards and rules
rules-boards = Boards
rules-boards-text = On the front page, press Change to choose one. Under House rules you can make your own. Each has its own leaderboard.
rules-house = House rules
rules-apart = Ships apart
rules-apart-html = Ships cannot touch, even at a corner. Dots mark the cells around a sunk ship, so you need not fire there.
rules-streak = A hit fires again
rules-streak-html = After a hit, it is still your turn.
rules-salvo = Salvo
rules-salvo-html = Each turn you have one shot for each ship that you have left. Aim them all, then press Fire salvo. Choose a cell again to take that shot back, or press <kbd>Esc</kbd> to start again.
rules-three = Three shots a turn
rules-three-html = Each turn you have three shots. Aim them all, then fire them together, as in a salvo. If fewer than three cells are left, you fire at those.
rules-named-hits = Named hits
rules-named-hits-html = Every hit says which ship it is on. The computer is told too.
rules-handicap = Easier computer
rules-handicap-html = It sometimes fires at random: three shots in ten on Easy, two on Medium, one on Hard.

## Weapons

rules-weapons = Weapons
# $misses and $behind are numbers, both more than 1.
rules-weapons-earning = Turn on Weapons on the front page. They help whoever is having bad luck. In Classic you get a Missile after { $misses } misses in a row, or when you are { $behind } hits behind. Then you can earn a Blitz, and then a Nuke. Each works once.
# Under three pictures: each weapon’s name, as in weapon-name, and then what it does.
rules-missile = Missile
rules-missile-text = Hits the cell that you choose, and the four next to it.
rules-blitz = Blitz
rules-blitz-text = Hits five cells at random, even ones already fired at.
rules-nuke = Nuke
rules-nuke-text = Hits 13 cells: all those within two steps.
rules-weapons-firing = A weapon counts as one shot. A salvo can have one weapon at most, and its misses count before its hits. Aim at a cell that you have not fired at. If a hit fires again, a weapon that hits gives you one more shot.

## With friends, and online

rules-friends = With friends, and online
rules-near = On one device
rules-pass = Pass the device
rules-pass-html = Each of you sees your own ships. They are hidden while you pass it over.
rules-together = Sit together
rules-together-html = You place your ships in secret. Then you share the screen, with all ships hidden.
rules-family = Family game
rules-family-html = A 6×6 board, three ships and a Missile each. One player can have a head start: a Blitz, a Nuke and the first shot.
rules-near-clock = Clock
rules-near-clock-html = With a time limit, each has half the time. If yours runs out, you lose.
rules-again = Play again
rules-again-html = It keeps the score, and you take turns to start.
rules-far = Far apart
rules-link = By link
rules-link-html = Choose Play a friend, then Invite by link. Your friend opens the link and presses Join. Nobody needs an account.
rules-far-time = Time
rules-far-time-html = Play with no clock, with minutes for each player, or with days for each move. If your time runs out, you lose. If the other player leaves, you can take the win.
rules-strangers = Strangers
rules-strangers-html = Find an opponent matches you with someone else who is waiting. If you have both signed up, the game changes your rating: a number that goes up when you win.
# A noun.
rules-challenge = Challenge
rules-challenge-html = Place your ships, and send a friend the link. They sink them, and send back their own. Fewer shots wins. The ships are inside the link, so play with someone you trust.
# A noun: a finished battle to watch again.
rules-replay = Replay
rules-replay-html = When you share a finished battle, its link holds the whole game, with the ships and names.

## Puzzles, reviews and rank

rules-learning = Puzzles, reviews and rank
rules-improving = Getting better
# A noun: the coach’s look back over a game.
rules-review = Review
rules-review-html = After a game, it shows the mistakes that cost you the most shots. You can try those shots again.
rules-smart-shots = Smart shots
rules-smart-shots-html = 100% means that you always chose the cell with the best chance of a hit. It does not matter whether you hit.
rules-rank = Rank
rules-rank-html = Smart shots and solved puzzles raise your rank. You can see it under Progress.
rules-hint = Hint
rules-hint-html = Against the computer, it shows the best shot. A game with a hint is not ranked.
rules-solving = Puzzles and the daily games
rules-puzzles = Puzzles
rules-puzzles-html = Sink one or two ships with only a few misses. Lucky guesses never hit, so find the shots that always work.
rules-daily = Daily
rules-daily-html = Each day has one battle and one puzzle, the same for everyone. You have one try at the battle, and three at the puzzle. Finish either to keep your streak: the days in a row that you have played.

## Chess

rules-chess = Chess
rules-chess-aim = White moves first. Attack the other king so that it cannot escape, and you have won.
rules-pieces = The pieces
rules-king = King
rules-king-moves = One square in any direction, but never into check.
rules-queen = Queen
rules-queen-moves = Any distance along a row, a column or a diagonal.
rules-rook = Rook
rules-rook-moves = Any distance along a row or a column.
rules-bishop = Bishop
rules-bishop-moves = Any distance along a diagonal.
rules-knight = Knight
rules-knight-moves = Two squares one way and one across. Only the knight can jump.
rules-pawn = Pawn
rules-pawn-moves = One square forward, or two on its first move. It takes one square diagonally forward.
rules-chess-levels = The chess levels
rules-chess-special = Special moves, and draws
rules-castling = Castling
rules-castling-html = The king goes two squares towards a rook, which jumps over it. It must be the first move of both, with nothing between them. The king cannot be in check, or cross an attacked square.
rules-en-passant = En passant
rules-en-passant-html = A pawn that has just gone two squares can be taken by a pawn as if it had gone one.
rules-promotion = Promotion
rules-promotion-html = A pawn that reaches the far side becomes a queen, rook, bishop or knight.
rules-draws = Draws
rules-draws-html = Nobody wins if a player has no move and is not in check, or if nobody can win. It is also a draw after the same position three times, after fifty moves each with no capture or pawn move, or if both people agree.
rules-chess-here = Playing here
# A verb.
rules-chess-move = Move
# Nf3 is a knight’s move: put your language’s letter for the knight in place of N. Leave g1f3 as it is.
rules-chess-move-html = Drag a piece, or click it and then its square. Or use the arrows and <kbd>Enter</kbd>, or type <kbd>Nf3</kbd> or <kbd>g1f3</kbd>.
rules-chess-back = Look back
rules-chess-back-html = Click a move in the list, or press <kbd>←</kbd> and <kbd>→</kbd> away from the board.
rules-chess-clocks = Clocks
rules-chess-clocks-html = They start with the first move, and stop when you leave the page. If you run out of time or resign, you lose, unless the other side could never win.
rules-chess-scores = Scores
rules-chess-scores-html = The best win is the checkmate in the fewest moves. A game with an undo, a hint or your own starting position is not ranked.

## Words, the word game

rules-words = Words
rules-words-aim = You have seven tiles, and make a word each turn. Rare letters score most.
rules-words-modes = Two ways to play
rules-words-board = Board
rules-words-board-html = The first word covers the centre. After that, put tiles in one row or column, with no gaps, joined to the others. Every word that they make must be real, and scores. Using all seven tiles gives 50 more.
rules-words-end = The end
rules-words-end-html = It ends when the bag is empty and someone plays their last tile, or after six turns in a row with no score. You lose the points of any tiles that you have left. A player who has none gets those points.
rules-words-race = Race
rules-words-race-html = There is no board: spell a word with your tiles. Seven letters give 50 more. Played tiles go back when the bag is nearly empty. The first past 100 wins. After six turns in a row with no score, the highest total wins.
rules-words-stuck = Stuck?
rules-words-stuck-html = Pass, or swap some tiles. On the board, a swap needs seven tiles in the bag.
rules-words-here = Playing here
# A verb.
rules-words-place = Place
rules-words-place-html = Drag a tile, or tap it and then a square. Or tap a square first, twice to write downwards, and then tap tiles or type the whole word.
rules-words-keys = Keys
rules-words-keys-html = <kbd>Enter</kbd> plays, <kbd>Backspace</kbd> takes a tile back and <kbd>Esc</kbd> all of them. On the board the arrows move and <kbd>Space</kbd> turns.
rules-words-list = Words
# The words are English in every language, so keep "English". Wordnik and SCOWL are names.
rules-words-list-html = English words, in British or American spelling, from the lists of Wordnik and SCOWL. Names, abbreviations and rude words do not count. Trying a word that is not in the list costs nothing.
rules-words-scores = Scores
rules-words-scores-html = On the board, the best win has the most points. In a race, it has the fewest turns. A game with a hint is not ranked.
rules-tiles = The tiles
rules-tiles-blank = A blank stands for any letter and scores nothing. A race has none.
rules-premiums = Bonus squares
rules-premiums-text = Each counts only on the turn that a tile is put on it.
# Each kind of square: its name, which only screen readers read, and then what it does.
rules-double-letter = double letter
rules-double-letter-text = Doubles the tile.
rules-triple-letter = triple letter
rules-triple-letter-text = Triples the tile.
rules-double-word = double word
rules-double-word-text = Doubles each word through it. So does the centre.
rules-triple-word = triple word
rules-triple-word-text = Triples each word through it.
rules-words-levels = The Words levels
