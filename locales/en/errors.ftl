### Why something was refused. Each is one or two whole sentences, shown in a status line or under a form.

## In any game

# For causes that a player should never meet.
error-not-allowed = That is not allowed.
error-game-over = The game is over.
error-not-your-turn = Not yet: wait for your turn.
error-paused = The game is paused.
error-unavailable = That cannot be done in this game.
error-nothing-to-undo = There is no move to take back.
error-no-draw-offer = No draw has been offered.
error-no-hint = The hint could not be worked out in this browser.
# The dictionary could not be loaded to check a move.
error-unchecked = That could not be checked, so it has not been played.
# Online, while a player has yet to join.
error-empty-seat = That would end the game while a seat is empty.

## Battleship: typing cells. $cell, $from and $to are such as B7 or (7, 9), as the player has chosen.

error-cell-row-letter = A cell is a row letter and a column number, like { $cell }.
error-cell-column-letter = A cell is a column letter and a row number, like { $cell }.
error-cell-pair = A cell is two numbers, across and then up, like { $cell }.
error-cell-off-board = { $cell } is off the board.
error-ship-ends = A ship is its two ends, like { $from } { $to }.
error-ship-diagonal = { $from } to { $to } is diagonal: a ship lies across or down.

## Battleship: placing ships. $other is a ship too, with the same keys as $ship.

error-ship-off-board = The { $ship } would be off the board.
# Both numbers count cells.
error-ship-length = Wrong length: the { $ship } is { $length } long, not { $given }.
error-ship-overlap = The { $ship } would overlap the { $other }.
error-ship-contact = The { $ship } would touch the { $other }, and ships must keep apart.
# To turn is to rotate.
error-ship-cannot-turn = There is no room to turn the { $ship }.
error-battle-begun = The battle has begun, and no ship can move.

## Battleship: firing. A salvo is several shots in one turn.

error-battle-not-begun = The battle has not begun.
error-battle-over = The battle is over.
error-out-of-time = Time is up.
error-already-fired = { $cell } has already been fired at.
error-clear-water = { $cell } is clear water: no ship can be next to a sunk one.
error-shot-count =
    { $count ->
        [one] This turn takes { $count } shot.
       *[other] This turn takes { $count } shots.
    }
error-weapon-not-held = You have no { $weapon }.
error-two-weapons = A salvo takes one special weapon at most.
error-all-shots-aimed = Every shot is aimed. Fire, or take one back.
error-aimed-twice = { $cell } is aimed at twice.
error-own-fleet = That is your own fleet. Fire at the enemy waters.

## Battleship: making one's own rules. $size is such as 8×8.

error-rules-size = A board has 4 to 12 rows and 4 to 12 columns.
error-rules-ship-count = A fleet has 1 to 10 ships, not { $count }.
error-rules-ship-length = A ship is 1 to 6 cells long, not { $length }.
error-room-ship = A ship { $length } cells long cannot fit on a { $size } board.
error-room-fleet = This fleet cannot fit on a { $size } board. Remove a ship or enlarge the board.
# To shuffle is to place the ships at random.
error-room-crowded = This fleet is too crowded to shuffle on a { $size } board. Remove a ship or enlarge the board.

## Chess: moves. $piece and $color have the keys of chess-piece-name and chess-color-name. $square, $from and $to are such as e4.

# Write the example moves with the letters of chess-piece-letters.
error-chess-unreadable = That is not a move. Moves look like e4, Nf3, O-O or e2e4.
error-chess-no-piece = { $color } has no piece on { $square }.
error-chess-occupied = { $color }'s own { $piece } is on { $square }.
error-chess-none-can-reach = No { $piece } can reach { $square }.
error-chess-cannot-reach = The { $piece } on { $from } cannot reach { $to }.
# $moves is such as "Nbd2 or Nfd2".
error-chess-ambiguous = That could be { $moves }.
# $moves is the moves so far.
error-chess-alternatives = { $moves } or { $next }
error-chess-in-check = That would leave the king in check.
# $pawn_move is such as e8. Use the letters of chess-piece-letters for Q, R, B and N.
error-chess-needs-promotion = Say what the pawn becomes: add Q, R, B or N, as in { $pawn_move }=Q.
error-chess-not-a-promotion = Only a pawn that reaches the last rank is promoted.
error-chess-castling-lost = Castling needs a king and a rook that have never moved.
error-chess-castling-blocked = Castling needs the squares between the king and the rook to be empty.
error-chess-castling-in-check = The king cannot castle out of, through or into check.
# "New game" is a button.
error-chess-imported = This game was imported. To play on from here, choose New game.
error-chess-earlier-position = This is an earlier position. Go to the last one to move.
# A premove is chosen before the opponent has moved.
error-chess-premove = Your premove, { $from } to { $to }, is not legal now. Your move.
error-chess-finished-position = The game is already over in that position.

## Chess: a position in FEN, whose letters (K, Q, R, B, N, P, w, b, KQkq) are the same in every language.

error-fen-ranks = A FEN begins with eight ranks separated by slashes.
error-fen-rank-length = Rank { $rank } of the FEN does not add up to eight squares.
error-fen-piece = `{ $symbol }` is not a piece: a FEN uses K, Q, R, B, N and P.
error-fen-turn = The side to move must be w or b.
error-fen-castling = The castling rights must be some of KQkq, or a dash.
error-fen-en-passant = The en passant square must be one that a pawn has just crossed, or a dash.
error-fen-counters = A FEN ends with two whole numbers: the halfmove clock and the move number.
error-fen-kings = { $color } must have exactly one king.
error-fen-too-many-pieces = { $color } has more than eight pawns or sixteen pieces.
error-fen-pawn-on-back-rank = A pawn cannot stand on the first or last rank.
error-fen-kings-touch = The kings cannot stand next to each other.
# $other is the other colour.
error-fen-check-out-of-turn = { $color } is in check, but it is { $other }'s move.
error-fen-too-many-checks = A king cannot be in check from more than two pieces.

## Chess: a PGN file. $number counts its games, $written is such as "12... Nf6", and $cause is a whole sentence.

error-pgn-too-large = The file is over 5 MB.
# "It" is the file, or the pasted text.
error-pgn-no-game = There is no game in it.
error-pgn-move = Game { $number }, move { $written }: { $cause }
error-pgn-null-move = Game { $number }, move { $written }: That is not a move. It is a null move, or pass, which the rules forbid.
error-pgn-start = Game { $number } starts from an impossible position: { $cause }
# $variant is such as Chess960.
error-pgn-variant = Game { $number } is { $variant }, and only standard chess can be opened.
# Keep the word White, which is part of PGN.
error-pgn-tag = Game { $number } has a tag that is not like [White "Name"].
error-pgn-comment = Game { $number } has a comment that is never closed.
error-pgn-variation = Game { $number } has a variation whose brackets do not match.
error-pgn-too-long = Game { $number } has too many moves, tags or variations.

## Words. Its squares are always A1 to O15, and its tiles A to Z. $square is such as H9.

error-words-not-a-letter = “{ $symbol }” is not a letter from A to Z.
error-words-long-word = No word has more than 15 letters.
error-words-not-a-square = “{ $text }” is not a square: they run from A1 to O15.
# The player types "across" or "down" in English, so keep those two words.
error-words-not-a-direction = “{ $text }” is neither across nor down.
# The same: keep "across" and "down".
error-words-not-a-play = A play is a square, across or down, and a word, as in H8 across WORD.
error-words-no-start = Choose the square where your word starts, then type.
error-words-no-tiles = Use at least one tile from the rack.
error-words-too-many-tiles = A rack holds only seven tiles.
# A blank is the tile that stands for any letter.
error-words-no-blank = The rack is short of a blank.
error-words-no-letter = The rack is short of the letter { $letter }.
error-words-off-board = The word runs off the board.
error-words-taken = { $square } already holds { $letter }.
error-words-not-in-line = The tiles must lie in one row or one column.
error-words-gap = There is a gap at { $square }.
error-words-off-centre = The first word must cover the centre, H8.
error-words-detached = The word must join the tiles on the board.
error-words-too-short = A word needs two letters or more.
# $words is a list of $count words.
error-words-unknown =
    { $count ->
        [one] { $words } is not in the dictionary.
       *[other] { $words } are not in the dictionary.
    }
# $count is a number of tiles.
error-words-bag-too-low = That swap needs { $count } or more in the bag.

## The server

error-unreachable = The server cannot be reached. Check your connection, and try again.
error-unreadable-answer = The server’s answer cannot be read. Reload, and try again.
# For causes that a player should never meet. $code is such as wrong_method.
error-request = The server did not take that ({ $code }). Reload, and try again.
error-outdated = Wardroom has been updated. Reload to play on.
error-not-saved = The server could not save or read that. Try again soon.
error-server-failed = The server failed, through no fault of yours. Its log has the cause.
error-limit-requests = Too many requests have come from your network. Wait a little, then try again.
error-limit-players = Too many new players have come from your network. Wait a little, then try again.
error-limit-games = Too many new games have come from your network. Wait a little, then try again.
error-limit-codes = Too many invitation codes have come from your network. Wait a little, then try again.
error-limit-downloads = Too many downloads have come from your network. Wait a little, then try again.
error-limit-tabs = You have too many tabs open. Close some.
error-limit-connections = There are too many connections. Try again soon.

## Accounts

error-signed-out = You have been signed out. Sign in, and try again.
error-signed-in = You have an account already.
error-banned = You have been banned from this server.
error-members-only = Playing online here is for the club’s members. Ask whoever runs it for the club code.
error-wrong-club-code = That is not this club’s code.
error-too-many-reports = You have reported many names today. Try again tomorrow.
error-not-for-bots = That is for people, and you are signed in to a bot’s account.
error-bot-sign-in = That is a bot’s account, which cannot take over your games. Sign in to it from a private window.
error-no-such-player = No account on this server has that name.
error-wrong-password = That name or password is wrong.
error-wrong-recovery-code = That name or recovery code is wrong.
error-name-taken = That name, or one that looks like it, is taken.
error-name-length = A name has { $min } to { $max } characters.
error-name-characters = A name has only letters, digits, spaces and _ - . '
error-name-mixed-scripts = A name keeps to one alphabet.
error-name-reserved = That name is reserved. Choose another.
error-name-offensive = That name could offend. Choose another.
error-password-length = A password has { $min } to { $max } characters.
error-password-like-name = That password is too like your name, which everyone can see. Try a few unrelated words.
error-password-common = That password is too common, or too easy to guess. Try a few unrelated words.

## Online games

error-no-such-game = There is no such game on this server.
error-damaged-game = The server’s copy of this game is damaged. Your other games are safe.
error-invitation-code = That code is wrong, has been used, or has expired.
error-too-many-games = You have { $max } games open. Finish or cancel some first.
error-game-full = This game is full.
error-game-cancelled = This game has been cancelled.
error-no-seat = You have no seat in this game.
# It is too late to cancel it.
error-game-begun = The game has begun, so it stands.
error-already-playing = One of you has begun another game.
error-clock-in-doubt = The clock is being checked. Try again in a moment.
error-no-rematch-request = Nobody is waiting for a rematch.
error-rematch-asked = You have asked this player for a rematch already.
error-player-gone = A player of this game is no longer on this server.
error-draw-too-soon = You have just offered a draw. Play a move first.
error-phrase-too-soon = Wait a moment before you say something else.
# The player has claimed a win because the opponent is away.
error-claim-too-soon = Nobody who is awaited has been away for long enough.

## Importing a backup, and opening a link. $cause is a whole sentence, such as those of the next group.

# The reader is the part of the app that reads files.
error-no-reader = The reader could not start. Check your connection, and try again.
error-import-too-large = The file is over 20 MB, which is more than any export.
error-import-empty = The file is empty.
error-import-not-ours = This is not a Wardroom export.
error-import-cut-short = The file is cut short. Export or download it again.
error-import-damaged = The file is damaged on line { $line }.
error-import-newer = The file comes from a newer version of Wardroom. Reload to update, then try again.
error-import-game = Game { $number } in the file cannot be read: { $cause }
error-import-part = The part of the file called “{ $part }” cannot be read: { $cause }
error-import-no-room = This browser's storage is full or blocked, so the games cannot be kept.
error-link-not-ours = This is not a link to a game. Check that all of the address was copied.
error-link-too-long = This link is too long to be a game.
error-link-newer = This link comes from a newer version of Wardroom. Reload to update, then try again.
error-link-damaged = This link has been cut short or altered. Ask for it to be sent again.
error-link-illegal = This link describes an illegal game: { $cause }

## What is wrong with a game in a file or a link.

# "It" may also be another part of the file, here and in the next.
error-flaw-altered = A part of it is missing or has been altered.
error-flaw-newer = It comes from a newer version of Wardroom.
error-flaw-unfinished = It is not finished.
error-flaw-false-result = Its result does not follow from its moves.
error-flaw-illegal-move = Move { $number } is illegal: { $cause }

## Open games, challenges, moving games, notifications and the daily comparison

error-too-many-open-games =
    { $max ->
        [one] You have { $max } game in the lobby already. Wait until it is taken, or cancel it.
       *[other] You have { $max } games in the lobby already. Wait until one is taken, or cancel one.
    }
error-player-unavailable = That player cannot be reached just now.
error-too-many-challenges = Too many of your challenges have not been accepted today. Try again tomorrow.
error-transfer-unknown = That code is wrong, has been used, or is over an hour old.
error-transfer-own-code = That code was made in this browser. Use it in the other one.
error-transfer-opponents = These two browsers are playing each other. Finish or cancel that game first.
error-push-service = This server does not work with this browser’s push service.
error-daily-closed = That day is over, or this device’s date is wrong.
