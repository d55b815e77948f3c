### The front page, the choices for the next battle, and the page “Play a friend”.

## The front page

menu-title = Battleship
menu-motto = Hide your ships. Find theirs.
# A button: a battle in which your ships are placed for you.
menu-quick-battle = Quick battle
# A tick box, and a switch under House rules.
menu-weapons = Weapons
menu-storage-risk = This browser may delete your games. To be safe, export them in Settings, or install Wardroom.

## Unfinished battles

# A button beside the battle that was played last. The others have "resume".
menu-continue = Continue
# A button that deletes an unfinished battle.
menu-discard = Discard
# Read by screen readers. $title names the battle by its players and rules.
menu-discard-named = Discard { $title }
menu-discard-title = Discard this game?
menu-discard-detail = It is deleted, and counts as neither a win nor a loss.

## Cards. Each has a name, and a short line under it. Two share the width of a phone.

menu-friend = Play a friend
menu-friend-detail = By link, or here
menu-stranger = Find an opponent
menu-stranger-detail = Online, right now
# In its place, while someone is looking for an opponent: at Battleship, or at another game. Keep both short.
menu-stranger-waiting = Someone is waiting
menu-stranger-waiting-for = { $game }: someone is waiting
# The battle and the puzzle of the day. A streak is the days in a row that you have played.
menu-daily = Daily
menu-daily-detail = A new battle and puzzle every day
menu-daily-streak = Keep your { $days }-day streak
menu-daily-battled = Battle done. Now try the puzzle
menu-daily-puzzled = Puzzle done. Now try the battle
menu-daily-done = Both done · { $days }-day streak
# Read by screen readers: the name of the group of cards below.
menu-small-cards = More
menu-puzzles = Puzzles
menu-puzzles-detail = Level { $level }
menu-chess = Chess
menu-chess-detail = Six levels
menu-words = Words
menu-words-detail = 1–4 players
# $score is the games that each player has won, such as 2–1.
menu-series = The score is { $score }
menu-under-way = Unfinished game
menu-rules = Rules
menu-rules-detail = How to play
menu-leaderboard = Leaderboard
menu-leaderboard-detail = Your best wins
menu-record =
    { $games ->
        [one] { $games } game played
       *[other] { $games } games played
    }
menu-record-best =
    { $shots ->
        [one] { menu-record } · best win { $shots } shot
       *[other] { menu-record } · best win { $shots } shots
    }
# $rules is such as "7×7, salvo".
menu-record-best-under = { menu-record-best } ({ $rules })

## The choices for the next battle. The options of each share one row, so keep them short.

menu-opponent = Opponent
menu-computer = Computer
# Two people hand one phone back and forth.
menu-pass = Pass the device
menu-pass-help = Each sees their own ships. They are hidden between turns.
menu-together = Sit together
menu-together-help = Place your ships in secret, then share the screen.
# The choice of the board’s size and its ships.
menu-board = Board
# Classic 10×10.
menu-preset-and-size = { $preset } { $size }
menu-clock = Clock
menu-clock-none = No limit
menu-clock-minutes = { $minutes } min
# $time is such as 2:30.
menu-clock-each = You have a clock each: { $time } each.

## House rules: a player’s own changes to the rules

# A button, and the title of its dialog.
menu-house-rules = House rules
# The choice of how many shots a turn has. Its four options follow.
menu-firing = Shots
menu-firing-single = One a turn
menu-firing-streak = A hit fires again
menu-firing-three = Three a turn
menu-firing-salvo = Salvo
menu-firing-help = In a salvo you fire one shot for each ship that you have left.
menu-weapons-help = Earn a Missile, a Blitz and a Nuke.
menu-apart = Ships apart
menu-apart-help = They cannot touch, even at corners.
# A button that unfolds the rest.
menu-more-rules = More
menu-named-hits = Named hits
menu-named-hits-help = Every hit says which ship it is on.
menu-handicap = Easier computer
menu-handicap-help = It sometimes fires at random.
menu-rows = Rows
menu-columns = Columns
menu-lengths = Ship lengths
# $word is what was typed.
menu-not-a-length = “{ $word }” is not a ship’s length. List them like 5 4 3.
# A button that takes away every house rule.
menu-reset = Reset
# A button that closes the dialog.
menu-done = Done

## Play a friend: four ways, each with a short line under its name

friends-title = Play a friend
friends-link = By link
friends-link-detail = Anywhere, and with no account
friends-device = On this device
friends-device-detail = Pass it, or sit together
friends-family = Family game
friends-family-detail = Small and quick, with a head start
# A noun.
friends-challenge = Challenge
friends-challenge-detail = Hide ships for each other. Fewest shots wins

## By link

# The choice of Battleship, chess or Words.
friends-game = Game
# The choice of a colour in chess: White, Black or Either.
friends-colour = You play
friends-colour-either = Either
# The choice of one of the two ways to play Words. Name them as words.ftl does.
friends-mode = Mode
# The choice of how many play Words.
friends-players = Players
friends-players-two = Two
friends-players-three = Three
friends-players-four = Four
# The time for each move. Keep it short.
friends-clock-days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
# $timing is such as "5 minutes each". This only adds the full stop.
friends-clock-help = { $timing }.
friends-name = Your name
# Shown in the empty field for a name.
friends-name-optional = Optional
# A button.
friends-invite = Invite by link
friends-code = Do you have a code?
# A button.
friends-find = Find the game

## On this device, and the family game

# The choice of how two people share one device.
friends-sharing = Sharing
# The choice of who gets an advantage: Nobody, or either player.
friends-head-start = Head start
friends-head-start-nobody = Nobody
friends-head-start-help = Each has a Missile. A head start adds a Blitz, a Nuke and the first shot.
