### What a player’s games of Battleship add up to: figures, rank, standings and what the Admiral has learned.

## The figures of a game

# The name of a percentage that says how well a player aimed. It heads a small card or a column; keep it short.
progress-accuracy = Smart shots
progress-accuracy-meaning = “Smart shots” measures the aim, not the hits.
progress-luck = Luck

## The Progress page

progress-title = Progress
progress-ladder = Your opponents, from easiest to hardest
# These two are the player’s record against one opponent.
progress-unplayed = Not played yet
progress-record = Won { $won } · lost { $lost }
# A button: play against this opponent.
progress-play = Play { $character }
# $opponent names the opponent and the rules.
progress-shots-plot = Shots to win: { $opponent }
progress-accuracy-plot = Smart shots: how well you aimed in each game
# These two are read by screen readers, in place of the graphs.
progress-shots-summary =
    { $count ->
        [one] { $count } win: the first took { $first } shots, the latest { $last } and the best { $best }
       *[other] { $count } wins: the first took { $first } shots, the latest { $last } and the best { $best }
    }
progress-accuracy-summary =
    { $count ->
        [one] { $count } game: the first had { $first }%, the latest { $last }% and the best { $best }%
       *[other] { $count } games: the first had { $first }%, the latest { $last }% and the best { $best }%
    }
# These two go under a graph; keep them short. $count is at least 2.
progress-shots-grouping = each point is the mean of { $count } wins
progress-accuracy-grouping = each point is the mean of { $count } games
progress-accuracy-plot-empty = Finish a game without hints, and this graph begins.

## Ranks, from the lowest to the highest

rank-deckhand = Deckhand
rank-petty-officer = Petty Officer
rank-midshipman = Midshipman
rank-lieutenant = Lieutenant
rank-commander = Commander
rank-captain = Captain
rank-commodore = Commodore
rank-admiral-of-the-fleet = Admiral of the Fleet

## The player’s rank

rank-yours = Your rank
# $rank is one of the names above.
rank-next =
    { $points ->
        [one] { $points } point more to reach { $rank }
       *[other] { $points } points more to reach { $rank }
    }
rank-highest = There is no higher rank.
# Read by screen readers, as the name of a progress bar.
rank-progress = Points towards the next rank
rank-points = You have { $accuracy } of 70 points for smart shots in your last ten games, and { $puzzles } of 30 for puzzles. Smart shots earn points above 30%. Games with hints, or on boards smaller than 8×8, do not count.
rank-play = Play a battle
rank-solve = Solve a puzzle
# These two are captions above the new rank’s name.
rank-up = Promoted!
rank-down = Your rank went down

## What the Admiral, the strongest computer, has learned. "It" is the Admiral.

progress-memory = What the Admiral has learned
progress-memory-empty = Nothing so far. It studies your ships and your shots after each game against the computer.
progress-memory-thinking = Thinking…
progress-memory-failed = It has seen your games, but the board cannot be drawn in this browser.
# $rules is such as "10×10 with ships of length 5, 4, 3, 3 and 2".
progress-memory-no-habit =
    { $games ->
        [one] From { $games } game ({ $rules }), it has found no habit yet.
       *[other] From { $games } games ({ $rules }), it has found no habit yet.
    }
progress-memory-habit =
    From { $games ->
        [one] { $games } game
       *[other] { $games } games
    } ({ $rules }), it thinks that { $habit ->
        [apart] you keep your ships apart.
        [depth] you like a certain distance from the edge.
        [direction] your ships mostly point one way.
        [region] you prefer one part of the board.
       *[berths] your ships go back to the same places.
    }
# The Admiral says this after a game.
progress-noticed =
    { $habit ->
        [apart] I have noticed that you keep your ships apart.
        [depth] I have noticed that you like a certain distance from the edge.
        [direction] I have noticed that your ships mostly point one way.
        [region] I have noticed that you prefer one part of the board.
       *[berths] I have noticed that your ships go back to the same places.
    }
# It follows either of those, for each further habit.
progress-further-habit =
    { $habit ->
        [apart] You keep your ships apart.
        [depth] You like a certain distance from the edge.
        [direction] Your ships mostly point one way.
        [region] You prefer one part of the board.
       *[berths] Your ships go back to the same places.
    }
# $words is one or more whole sentences.
progress-admiral-says = The Admiral: “{ $words }”
progress-memory-map-follows = This is where it expects your ships.
# Read by screen readers, as the name of a board.
progress-memory-map = Where it expects your ships
progress-forget = Make it forget
progress-forget-title = Make the Admiral forget?
progress-forget-detail = It will know nothing of where you place your ships, or where you look first. Your games and scores are kept.
progress-forget-action = Forget

## Battleship on the leaderboard

progress-rules-field = Board and rules
progress-no-wins-html = No wins here yet. <a href="{ $link }">Win a battle</a> to take first place.
# Why a game is not ranked. It follows " · ".
progress-unranked = with hints
# Three columns’ headings; keep them short. The time is how long a game took.
progress-column-shots = Shots
progress-column-hits = Hits
progress-column-time = Time
# Five captions of figures. "Won" is a percentage, and "Most in a row" is of wins.
progress-games = Games
progress-fewest-shots = Fewest shots
progress-won = Won
progress-streak = Wins in a row
progress-best-streak = Most in a row
# The rest are results in a table. "On time" means that the loser’s clock ran out.
progress-won-on-time =
    { $who ->
        [you] Won on time
       *[other] { $who } won on time
    }
progress-lost-on-time = Lost on time
progress-won-by-resignation = { $name } won by resignation
# The reader resigned.
progress-resigned = Resigned
