### Chess: the board, the moves, the results, files of games, and the review.
### A $notation is a move, such as Nf3. A $square, a $from and a $to are such as e4.

## Names. Any message that has a $piece or a $color can choose by these keys too.

# The letters that chess books in your language use for the king, queen, rook, bishop and knight, in
# that order, with spaces between: K D T L S, or Кр Ф Л С К. Moves are shown and typed with them.
chess-piece-letters = K Q R B N
# As it is written inside a sentence.
chess-piece-name =
    { $piece ->
       *[pawn] pawn
        [knight] knight
        [bishop] bishop
        [rook] rook
        [queen] queen
        [king] king
    }
# The side, as in "White is in check". Leave this as it is.
chess-color-name =
    { $color ->
       *[white] { seat-white }
        [black] { seat-black }
    }

## The board, as screen readers read it

chess-board = Chessboard
chess-square-empty = { $square }, empty
# "e4, white pawn". Choose by $piece too, if the colour must agree with it.
chess-square-piece =
    { $color ->
       *[white] { $square }, white { $piece }
        [black] { $square }, black { $piece }
    }
# Notes on a square. Several may be listed after its name.
chess-mark-selected = selected
chess-mark-target = legal move
chess-mark-capture = can be taken
# A premove is chosen during the other side’s turn, and made as soon as they have moved.
chess-mark-premove-target = premove here
chess-mark-premove = premove
chess-mark-check = in check
chess-mark-hint = hint
# In a review, the mistake.
chess-mark-blunder = the move played
chess-mark-last = last move
# $pieces is a list, such as "pawn, pawn and rook".
chess-captured = Captured: { $pieces }
chess-clock = { $color }’s clock

## Choosing what a pawn becomes: a title and four buttons

chess-promote-title = Promote to
chess-promote-queen = Queen
chess-promote-rook = Rook
chess-promote-bishop = Bishop
chess-promote-knight = Knight

## A move in words. It stands alone, as a $description: "You play Nf3: knight to f3."

chess-move = { $piece } to { $to }
chess-move-from = { $piece } from { $from } to { $to }
chess-move-capture = { $piece } takes { $victim } on { $to }
chess-move-capture-from = { $piece } from { $from } takes { $victim } on { $to }
# Their $victim: the piece that is taken, in the form that they need.
chess-victim-name =
    { $piece ->
       *[pawn] pawn
        [knight] knight
        [bishop] bishop
        [rook] rook
        [queen] queen
    }
chess-move-en-passant = pawn takes pawn en passant on { $to }
chess-move-en-passant-from = pawn from { $from } takes pawn en passant on { $to }
chess-move-kingside = castles kingside
chess-move-queenside = castles queenside
# These three are listed after it: "pawn to e8, promotes to queen, check".
chess-move-promotion = promotes to { $piece }
chess-move-check = check
chess-move-checkmate = checkmate

## The line of news under the board

chess-news-played =
    { $who ->
        [you] You play { $notation }: { $description }.
       *[other] { $who } plays { $notation }: { $description }.
    }
chess-news-turn =
    { $who ->
        [you] Your move.
       *[other] { $who } to move.
    }
chess-news-thinking = { $name } is thinking.
chess-news-sending = Sending…
chess-news-first-position = The first position.
# Of an imported game. $result is such as 1-0.
chess-news-result = Result: { $result }.
chess-news-no-result = The file gives no result.
chess-news-premove = Premove: { $from } to { $to }. Touch the board to take it back.
chess-news-seeking-hint = Looking for a hint…
chess-news-hint = Hint: { $notation }, { $description }.

## How a game ended. To mate is to give checkmate.

# A note in the list of games: "You v Pip · by checkmate".
chess-ending-name =
    { $ending ->
       *[checkmate] by checkmate
        [resignation] by resignation
        [time] on time
        [white-left] as White left the game
        [black-left] as Black left the game
        [stalemate] by stalemate
        [repetition] by the same position three times
        [fifty-moves] by the fifty-move rule
        [material] with too few pieces left to win
        [time-draw] on time, with too little left to mate
        [resignation-draw] by resignation, with too little left to mate
        [left-draw] as one left the game, and the other could not mate
        [dead-position] in a dead position, where neither side can mate
        [agreement] by agreement
    }
chess-ending-you-win =
    { $ending ->
       *[checkmate] You win by checkmate.
        [resignation] You win by resignation.
        [time] You win on time.
        [white-left] You win as White left the game.
        [black-left] You win as Black left the game.
    }
chess-ending-win =
    { $ending ->
       *[checkmate] { $name } wins by checkmate.
        [resignation] { $name } wins by resignation.
        [time] { $name } wins on time.
        [white-left] { $name } wins as White left the game.
        [black-left] { $name } wins as Black left the game.
    }
chess-ending-draw =
    { $ending ->
       *[stalemate] A draw by stalemate.
        [repetition] A draw by the same position three times.
        [fifty-moves] A draw by the fifty-move rule.
        [material] A draw with too few pieces left to win.
        [time-draw] A draw on time, with too little left to mate.
        [resignation-draw] A draw by resignation, with too little left to mate.
        [left-draw] A draw as one left the game, and the other could not mate.
        [dead-position] A draw in a dead position, where neither side can mate.
        [agreement] A draw by agreement.
    }
# Under the heading "Victory", "Defeat" or "A draw".
chess-ending-account =
    { $ending ->
       *[checkmate] By checkmate
        [resignation] By resignation
        [time] On time
        [white-left] As White left the game
        [black-left] As Black left the game
        [stalemate] By stalemate
        [repetition] By the same position three times
        [fifty-moves] By the fifty-move rule
        [material] With too few pieces left to win
        [time-draw] On time, with too little left to mate
        [resignation-draw] By resignation, with too little left to mate
        [left-draw] As one left the game, and the other could not mate
        [dead-position] In a dead position, where neither side can mate
        [agreement] By agreement
    }, after { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
# Headlines on the result.
chess-story-outgunned = Checkmate with fewer pieces
chess-story-checkmate = Checkmate on move { $number }

## Labels of figures, and headings of columns; keep them short.

# How many moves.
chess-figure-moves = Moves
chess-figure-captures = Captures
# White or Black.
chess-figure-side = Side
# Such as 1–0.
chess-figure-score = Score
# These count games.
chess-figure-ranked = Ranked games
chess-figure-won = Won
chess-figure-drawn = Drawn
chess-figure-lost = Lost
chess-figure-white-won = White won
chess-figure-black-won = Black won

## Lists of games

chess-no-wins-html = No wins here yet. <a href="{ $link }">Win by checkmate</a>, with no undo or hint, to take first place.
# How far an unfinished game has come.
chess-moves-so-far =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
# A button, for an imported game.
chess-open = Open

## The controls. The buttons share a line on a phone, so keep them short.

# The name of the field that a move is typed in, and its button.
chess-field-label = Your move
chess-field-action = Move
chess-new-game = New game
chess-undo = Undo
chess-hint = Hint
# Turns the board round.
chess-flip = Flip
chess-files = Import and export
chess-offer-draw = Offer a draw
# For two people at one device.
chess-draw = Draw
chess-back-to-game = Back to your game
chess-play-on = Undo and continue
chess-help-title = Take help?
chess-help-detail = A game with an undo or a hint is kept in your history, but is not ranked.
chess-help-action = Yes, help me
chess-draw-title = Agree to a draw?
chess-draw-detail = { $name } must agree too.
chess-draw-action = We agree
# The name of the list of moves.
chess-sheet = Moves
# The place before the first move.
chess-sheet-start = Start

## Setting up a game

chess-setup-opponent = Opponent
chess-setup-computer = Computer
chess-setup-friends = Two players
# Above "White", "Black" and "Either".
chess-setup-color = You play
chess-setup-any-color = Either
chess-setup-clock = Clock: minutes + seconds per move
chess-setup-no-clock = None
chess-setup-fen = Start from a position (FEN)
# In the empty field.
chess-setup-fen-placeholder = Optional, and not ranked
# A button that fills the field from the board.
chess-setup-this-position = This position
chess-setup-already-over = The game is already over in that position.

## Import and export. PGN is a format for games, and FEN for positions.

chess-import-label = PGN to import
chess-import-text = Import text
chess-import-file = Import file
chess-import-reading = Reading…
chess-import-found =
    { $games ->
        [one] { $games } game found. Choose one.
       *[other] { $games } games found. Choose one.
    }
chess-import-unread =
    { $games ->
        [one] { $games } other could not be read.
       *[other] { $games } others could not be read.
    }
# After the first five faults.
chess-import-more-faults = And { $faults } more.
# After what went wrong.
chess-import-untouched = Your game is untouched.
# The name of the list of games found.
chess-import-choice = Game
chess-import-open = Open game
chess-export-pgn = This game’s PGN
chess-export-fen = This position’s FEN
chess-export-download = Download PGN

## The review of a finished game

# There are at most three.
chess-review-headline =
    { $count ->
        [0] No big mistakes
        [1] One turning point
        [2] Two turning points
       *[other] Three turning points
    }
# The titles of mistakes.
chess-review-missed-mate = A missed checkmate
chess-review-allowed-mate = This allowed checkmate
chess-review-lost-lead = The lead was lost
chess-review-big-mistake = A big mistake
chess-review-mistake = A mistake
chess-review-allowed-draw = Letting it end in a draw
chess-review-cost = −{ $percent }%
chess-review-fall = { $color }’s chances fell from { $before }% to { $after }%.
# "It" is the mistake, and $notation the other side’s reply.
chess-review-reply = It allows { $notation }.
chess-review-best = { $notation } was best: { $description }.
chess-review-prompt = Find a better move for { $color }.
# The name of the field that a move is typed in, and its button.
chess-review-field-label = Move to try
chess-review-field-action = Try
chess-review-same = { $notation } is what was played. Look for better.
chess-review-failed = That move could not be judged. Check your connection.
chess-review-found = { $notation }: that is the best, or as good.
chess-review-close = { $notation } gives away more than it must. Look for better.
# The numbers are chances of winning.
chess-review-worse = { $notation } leaves { $chance }%, and the best move { $best }%.
# The title of a graph.
chess-review-graph = { $color }’s chances
# Where in the game the board is. $notation is such as "12. Nf3".
chess-review-before = Before { $notation }
chess-review-end = The end
