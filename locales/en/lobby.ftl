### Strangers: finding one to play, watching their games, and their ratings.

## The lobby

lobby-title = Lobby
# Two cards that lead to other pages, each with a line below its name.
lobby-account = Account
lobby-account-guest = Sign up to get a rating
lobby-account-signed-in = Signed in as { $name }
lobby-ratings = Ratings
lobby-ratings-detail = The best players here
# Games that are being played now.
lobby-live = Live games
lobby-live-empty = No strangers are playing just now.
lobby-no-server-title = No online play here
lobby-no-server = This copy of Wardroom has no server, so friends play on one device.

## The queue for an opponent

# Above the choice of Battleship, Chess or Words.
lobby-queue-game = Game
# How many people. These two go under a game’s name; keep them short.
lobby-count-waiting = { $count } waiting
lobby-count-playing = { $count } playing
# $timing is such as "5 minutes each".
lobby-queue-terms = { $timing }.
lobby-queue-terms-battleship = Classic rules. { $timing }.
lobby-queue-terms-ten-ships = Ten ships that may not touch, and a hit earns another shot. { $timing }.
lobby-queue-terms-either = Classic or ten ships, whichever finds an opponent. { $timing }.
# Above the choice of Either, Classic or Ten ships.
lobby-fleet = Rules
lobby-fleet-either = Either
lobby-fleet-ten-ships = Ten ships
lobby-nobody-waiting = Nobody else is waiting.
# A button that asks for a notification when someone is, and one that ends those.
lobby-alert-start = Tell me when someone comes
lobby-alert-stop = Stop telling me
lobby-alert-on = You will be told when someone is looking for { $game }, at most four times a day.
# Use the word of lobby-fleet-either.
lobby-queue-other-rules = Someone is waiting with the other rules. Choose Either to meet them.
lobby-queue-joining = Joining the queue…
lobby-queue-reconnecting = Reconnecting to the queue…
# $time is such as 1:30.
lobby-queue-delayed = You have left games unplayed, so you wait { $time } longer.
lobby-queue-alone = Looking… Nobody else is in this queue yet.
# $count is how many other people.
lobby-queue-looking = Looking for a fair match, with { $count } more in this queue…
# A button.
lobby-meanwhile = Play the computer meanwhile
lobby-meanwhile-help = You keep your place, and that game is saved when someone comes.

## A list of games

# Between two players’ names: Ada v Bo.
lobby-versus = v
# After a player’s name.
lobby-rating-after-name = ({ $rating })
# How a game ended for the player whose page this is. A noun will do: Win, Loss, Draw.
lobby-result-won = Won
lobby-result-lost = Lost
lobby-result-drew = Drew
# Buttons, for a finished game and for a live one.
lobby-game-open = Open
lobby-game-watch = Watch

## The tables of ratings

# How many games a rating rests on.
lobby-rated-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
lobby-leaders-empty = Nobody has a rating yet.
# Use the words of online-find-opponent and online-rating-provisional.
lobby-leaders-help-html = Your rating goes up when you win. A game counts if it began with Find an opponent, and both players have <a href="{ $link }">accounts</a>. A rating is “new” for its first ten games, and is listed after the others.

## A player’s page

lobby-player-missing = No such player
# A button.
lobby-player-missing-action = See the ratings
lobby-player-unrated = No rated game yet.
lobby-player-recent = Recent games
lobby-player-recent-empty = Games against strangers are listed here.
# The title of a graph.
lobby-plot-title = { $game } rating
# That graph, for screen readers. It has $count values, and the rest are ratings.
lobby-plot-summary =
    { $count ->
        [one] { $count } rating: { $first } at first, { $last } now and { $best } at best
       *[other] { $count } ratings: { $first } at first, { $last } now and { $best } at best
    }
# Under it, in little room.
lobby-plot-grouping =
    { $count ->
        [one] each point is the mean of { $count } rating
       *[other] each point is the mean of { $count } ratings
    }
