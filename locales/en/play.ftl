### What a match has in every game (Battleship, chess and Words), and the leaderboard.

## Starting a game

# How strong the computer is.
match-level = Level
# A button: two players exchange their places.
match-swap-sides = Swap sides
# A button: the order in which three or four players take their turns.
match-change-order = Change the order
match-start = Start
match-cannot-start = This game cannot start
match-change-rules = Change the rules
# A page’s title, followed by one of the next two.
match-missing = That game is not here
match-missing-reason = This address names a game in the browser where it was played.
match-missing-review-reason = This address names a finished game in the browser where it was played.

## Unfinished games

match-unfinished = Unfinished games
# In a line of details. $score is the games that each player has won, such as 2–1.
match-series-score = score { $score }
# A button that shows the rest of the list.
match-more-games =
    { $count ->
        [one] { $count } more game
       *[other] { $count } more games
    }
# A button that deletes an unfinished game.
match-discard = Discard
# The same button after one press; keep it short.
match-discard-confirm = Are you sure?

## During a game

# Beside a player’s name.
match-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
# $name is the player whose turn is next.
match-cover-title = Pass the device to { $name }
# The button that this player then presses.
match-cover-lift-html = I am <bdi translate="no">{ $name }</bdi>
match-thinking-failed = The computer could not start.
match-draw-declined = The draw is declined.
# A button: give the game up.
match-resign = Resign
match-resign-title = Resign this game?
# Above a choice of the players’ names.
match-resign-who = Who resigns
match-resign-cancels = A seat is still empty, so the game is cancelled, with no result.
match-resign-draws = It will count as a draw, because the other side could not win.
# $name is the opponent.
match-resign-loses = It will count as a win for { $name }.
match-resign-ends-all = It ends the game for everyone, and the highest of the other totals wins.

## The result

match-victory = Victory
match-defeat = Defeat
match-victory-for = Victory for { $name }
match-draw = A draw
# $score is such as 2–1.
match-games-won = Games won: { $score }.
# Text to share. $players is such as "Ada v Bo", $verdict is one of the four headings above, and $account is a whole sentence.
match-share-text = { $players }: { $verdict }. { $account }
# The title of a box that holds that text.
match-share-title = The result
# A button. $opponent is the next stronger one, such as "Mr Plumb (Medium)".
match-next-level = Next: { $opponent }
# A button that offers a weaker opponent.
match-easier-level = Easier: { $character }
match-rematch = Rematch
# A button that opens the leaderboard.
match-see-scores = See scores

## The review of a game of chess or Words

# The page’s title: a noun.
match-review-title = Review
# Read by screen readers: a progress bar.
match-review-grading = Grading
match-review-checking = Checking the moves…
match-review-back = Back to the game
match-review-failed = The game could not be reviewed.

## The leaderboard: the player’s own past games

standings-title = Leaderboard
# Read by screen readers: the tabs, one for each kind of game.
standings-tabs = Games
# Tabs; keep them short.
standings-tab-daily = Daily
standings-tab-ratings = Ratings
# These two are offered beside the computer’s levels.
standings-two-players = Two players
standings-online = Online
# The titles of two tables.
standings-best-wins = Best wins
standings-every-game = Every game
standings-no-games-html = Each game that you finish is kept here, won or lost.
# In a line of details: this game does not count for the leaderboard.
standings-unranked = not ranked

## The leaderboard’s columns. Keep each short.

# First, second and so on.
standings-column-place = Place
standings-column-name = Name
standings-column-date = Date
standings-column-result = Result
standings-column-game = Game
standings-column-shots = Shots
standings-column-day = Day
# The coach’s mark for how well the player aimed, as in progress-accuracy.
standings-column-accuracy = Smart shots
# When the game ended.
standings-column-finished = Finished
standings-column-tries = Tries
# How hard a puzzle is, from 1 to 10.
standings-column-level = Level
standings-column-puzzle = Puzzle

## A game’s result, in a table’s cell

# The reader won, or lost.
standings-won = Won
standings-lost = Lost
# Nobody won.
standings-draw = Draw
# The top scores were equal.
standings-tie = Tie
standings-won-by = { $name } won
# $names is a list of two or three, who share first place.
standings-tied-by = { $names } tied

## The leaderboard’s Daily tab

# These four are captions above a number: the days played, the days played in a row, and shots per battle.
standings-days = Days
standings-streak = Day streak
standings-average-shots = Average shots
standings-fewest-shots = Fewest shots
standings-daily-battles = Daily battles
standings-daily-puzzles = Daily puzzles
standings-no-dailies-html = None yet. <a href="{ $link }">Play today’s battle</a> to begin a streak.
standings-no-daily-battles-html = <a href="{ $link }">Play today’s battle</a>, and it is listed here.
# In the Tries column: 2 of 3.
standings-tries = { $tries } of { $total }
standings-unsolved = Not solved
standings-puzzle-number = No. { $number }
# A link to a puzzle: a verb.
standings-open-puzzle = Open
