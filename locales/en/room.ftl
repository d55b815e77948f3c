### Rooms, in which a class, an office or a party plays together from one code.
### The host's screen is often on a projector. Each player has a phone.

## The front page, and the box for a code

# A button.
room-host = Host a room
room-host-detail = A class, an office or a party
room-code-label = Code or link
room-join-title = Join a game or a room
room-back = Back to the room
room-back-detail = Your place is kept
room-start-about = Up to { $max } people play together from one code. Nobody needs an account.
room-missing-title = This room is not here
room-missing-reason = Its link may be cut short. A room is also deleted a week after it was last used.
room-removed-title = You are out of this room
# Shown with a link in a chat app.
preview-room-title = Join our room on Wardroom
preview-room = Play together with one press. It is free, and needs no account.

## The three formats

# Everyone hunts one hidden fleet together, as in the call "All hands on deck!"
room-all-hands = All hands
# A tournament of a set time, with as many games as fit.
room-arena = Arena
room-knockout = Knockout
room-all-hands-about = Everyone hunts the same hidden ships. In each round, pick the cell where a ship is most likely. The best cell scores 100. It takes about five minutes.
room-arena-about = Play as many games as you can before the time ends. A win scores 2, and a draw 1.
room-knockout-about = Win your game to go to the next round. A drawn game is played again.

## Gathering

room-nickname = Your nickname
room-nickname-placeholder = Or get a random one
room-nickname-generated = You will get a random name.
room-watch-html = It is free, and needs no account. Or <a href="{ $link }">show the room on this screen</a>.
# The room's code follows, on the next line. $site is an address such as play.example.org.
room-go-to-html = Go to <b>{ $site }</b> and type
room-join-with-html = Join with <b>{ $code }</b>
room-is-locked = The room is locked
room-players =
    { $count ->
        [0] Nobody has joined yet
        [one] { $count } player
       *[other] { $count } players
    }
room-you-are-in = You are in, { $name }!
room-wait-for-host = Wait for the host to start.
room-needs-players = You can start when two have joined.

## The host's choices and buttons

room-format = Format
room-title = Room name
room-length = Time to play
room-round-time = Time for a round
room-seconds = { $seconds } s
room-pairs = Type (x, y) pairs
room-pairs-help = For mathematics lessons. Players cannot tap a cell.
room-hunt-rules-help = All hands uses the board and the ships. Firing rules and weapons do not count.
room-start = Start
room-pause = Pause
room-resume = Resume
room-end = End now
room-end-title = End now?
room-end-detail = The standings become final. Games that are not finished do not count.
room-again-title = Play again with the same people?
room-again-detail = These results will be cleared. Download them first if you want to keep them.
room-lock = Lock the room
room-unlock = Unlock the room
room-generate = Use random names
room-generate-off = Let newcomers choose a name
# Bots are programs that people have written.
room-admit-bots = Let bots join
room-refuse-bots = Let no more bots join
room-play-too = Play too
room-play-too-help = This window will show your picks and your ships. For the big screen, open the projector first.
room-projector = Open the projector
room-players-title = Players
room-remove = Remove
room-remove-named = Remove { $name }
room-remove-title = Remove this player?
room-remove-detail = { $name } will lose their points, and cannot come back.
room-download = Download results

## All hands

room-get-ready = Get ready!
room-round = Round { $number }
room-round-miss = Round { $number }: no hit
room-round-hit = Round { $number }: a hit at { $cells }!
room-round-sunk = Round { $number }: sunk at { $cells }!
room-pick = Pick the cell where a ship is most likely.
room-pick-typed = Type the (x, y) pair where a ship is most likely.
room-pick-sending = Sending { $cell }…
room-picked = You picked { $cell }. You can still change it.
room-pick-field = Cell to pick
# A button.
room-pick-action = Pick
room-picked-count = Picks so far: { $count } of { $total }
room-no-pick = You did not pick in this round.
room-scored =
    { $points ->
        [one] { $cell } scores { $points } point.
       *[other] { $cell } scores { $points } points.
    }
room-scored-best = { $cell } was the best cell: { $points } points!
room-scored-bonus = It hit: { $points } more!
room-favourite =
    { $count ->
        [one] { $count } player picked { $cell }.
       *[other] { $count } players picked { $cell }.
    }
room-best-cell = The best cell was { $cell }.
room-time-left = Time left
room-is-paused = The host has paused the room.

## Arena and knockout

room-finding = Stay here. Your next game begins in a moment.
room-opening = Your game is beginning…
room-resting = You are taking a break.
room-missed = You missed your last game.
room-last-games = Time is up. The last games are finishing.
room-still-in = You are still in. Your next game begins when your opponent is ready.
room-out = You are out. Watch a game, or play one for fun.
room-take-break = Take a break
room-ready = I am ready
room-for-fun = Play for fun
room-games = Games to watch
room-closest = The closest game
room-ships-to-go =
    { $count ->
        [one] { $count } ship to sink
       *[other] { $count } ships to sink
    }
room-bracket = Bracket
room-final = Final
room-semi-finals = Semi-finals
room-quarter-finals = Quarter-finals
# In a bracket, in place of an opponent, for a player who goes through without a game.
room-bye = No opponent
# Read out after a name in the bracket.
room-went-through = won
room-computer = Computer
room-no-show-title = This game was not played
room-no-show-own = You did not begin in time, so the game is lost.
room-no-show-other = Your opponent did not play, so the win is yours.

## Standings

room-standings = Standings
room-place = Place
room-name = Name
room-latest = Latest
room-points = Points
# These three head columns of the downloaded results, as do Place, Name and Points.
room-wins = Wins
room-draws = Draws
room-losses = Losses
# Read out in place of a row of dots.
room-record = Wins: { $wins }. Draws: { $draws }. Losses: { $losses }.
room-ties-shots = With equal points, fewer shots for each win comes first.
room-ties-moves = With equal points, fewer moves for each win comes first.
room-podium = Podium
room-over = The room has ended.
room-own-place = Your place: { $rank } of { $total }.

## Refusals

error-no-such-room = There is no such room on this server.
error-room-full = This room is full. A room holds { $max } players.
error-room-not-host = Only the room’s host can do that.
error-room-locked = The host has locked this room.
error-room-removed = The host has removed you from this room.
error-room-no-such-name = That player is no longer in the room.
error-room-round-closed = That was too late. The round has closed.
