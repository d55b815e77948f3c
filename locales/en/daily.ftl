### The daily battle and the daily puzzle, which are the same for everyone, and challenges that friends send by link. All are Battleship.

## Days. $weekday is 1 for Monday.

# Friday 25 December 2026. It stands alone, and is the $date of other messages.
daily-date-in-full =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    } { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
# Fri 25, in a calendar’s narrow cell.
daily-date-in-brief =
    { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    } { $day }
daily-future-date = { $date } has not come yet.
# Leave the example as it is.
daily-bad-date = The address must end in a real date, such as #2026-12-25.
daily-bad-clock = This device’s clock shows an impossible date.

## The day’s two games, each with its state under its name

# Read by screen readers.
daily-games = Today’s games
daily-todays-battle = Today’s battle
daily-todays-puzzle = Today’s puzzle
daily-battle-not-started = Not started
daily-battle-under-way =
    { $count ->
        [one] { $count } shot so far
       *[other] { $count } shots so far
    }
daily-battle-won =
    { $count ->
        [one] Won in { $count } shot
       *[other] Won in { $count } shots
    }
daily-puzzle-not-started = Not started
# "Try" is a noun.
daily-puzzle-under-way = Try { $number } of { $total }
daily-puzzle-solved = Solved on try { $number }
daily-puzzle-unsolved = Not solved

## The daily battle: sink a fleet in as few shots as possible

daily-battle-title = Daily battle
daily-no-battle = No battle on that day
# These three follow the date, in a line of details.
daily-first-try-counts = only your first try counts
daily-this-try-counts = this try counts
daily-practice-only = practice only
# A button that opens yesterday’s battle.
daily-finish-battle = Finish yesterday’s
# A heading: every ship is sunk.
daily-all-sunk = All sunk
daily-shots =
    { $count ->
        [one] { $count } shot
       *[other] { $count } shots
    }
# The Admiral is the strongest computer player, which has fired at the same fleet.
daily-shots-under-par =
    { $count ->
        [one] { $count } shot, { $margin } fewer than the Admiral
       *[other] { $count } shots, { $margin } fewer than the Admiral
    }
daily-shots-at-par =
    { $count ->
        [one] { $count } shot, the same as the Admiral
       *[other] { $count } shots, the same as the Admiral
    }
daily-shots-over-par =
    { $count ->
        [one] { $count } shot, { $margin } more than the Admiral
       *[other] { $count } shots, { $margin } more than the Admiral
    }
# A button: play it again, with no score.
daily-practise = Practise

## The calendar

daily-calendar = Past days, to practise on
# A day’s tooltip. $state is a number of shots, or one of the next two.
daily-calendar-day = { $date }: { $state }
daily-calendar-unplayed = not played
daily-calendar-unfinished = not finished
# Read by screen readers: a field for a date.
daily-calendar-other = Another day
# A button.
daily-calendar-open = Open

## The daily puzzle: finish a battle in a few shots, with three tries

daily-puzzle-title = Daily puzzle { $number }
daily-no-puzzle = No puzzle on that day
daily-before-first-puzzle = The first puzzle is that of 1 January 2026.
# Follows the date, in a line of details.
daily-puzzle-level = level { $level } of 10
# A button that opens yesterday’s puzzle.
daily-finish-puzzle = Finish yesterday’s
# A noun: the caption above "2 of 3".
daily-try = Try
daily-try-of = { $number } of { $total }
# A heading, after a try that failed.
daily-try-failed = Not quite
daily-two-tries-left = Two tries left.
daily-one-try-left = One try left.
daily-try-again = Try again
# A heading.
daily-solved =
    { $tries ->
        [1] Solved, first try
        [2] Solved, second try
       *[3] Solved, third try
    }
# The solution’s first shot. $cell is such as B7.
daily-solution = It begins with { $cell }.
# One of these two begins a line of details. A streak is the days played in a row.
daily-streak = Streak { $days }
daily-practice = Practice
# It ends that line. $duration is such as "3 hours 12 minutes".
daily-next-puzzle = next puzzle in { $duration }
daily-more-puzzles = More puzzles
# Read by screen readers: a chart of how many puzzles took each number of tries.
daily-histogram = Your daily puzzles
# Beside a bar of that chart; keep it short.
daily-histogram-tries =
    { $tries ->
        [1] First try
        [2] Second try
       *[3] Third try
    }

## An easy puzzle, before a newcomer’s first

daily-warm-up-title = An easy one first
daily-warm-up-detail = This one is only practice. Today’s puzzle comes next.
daily-warm-up-skip = Skip to today’s puzzle
daily-warm-up-solved = Well done
daily-warm-up-next = Today’s puzzle works the same way, but it is harder.
daily-warm-up-retry = Try again, with the right cells marked in green.
# A button that marks those cells.
daily-warm-up-show = Show me

## Sharing a daily result

daily-copy-result = Copy result
daily-share-result = Share result
# The title of a box that holds the text.
daily-share-title = Your result
# The text’s first line. $date is such as 2026-12-25.
daily-share-battle = Wardroom daily { $date }
daily-share-puzzle = Wardroom puzzle { $number }
# One of these two follows the score.
daily-share-streak = streak { $days }
daily-share-practice = practice
# The coach’s mark for how well the player aimed, as in progress-accuracy.
daily-share-accuracy = Smart shots { $percent }%

## A challenge: one player places ships and sends a link. The other sinks them, and answers with ships of their own.

challenge-title = Challenge a friend
# $rules is the name of a set of rules, such as Classic.
challenge-about-html = Fewest shots wins. <a href="{ $link }">{ $rules }</a>.
challenge-answer-title = Now place your ships
# "They" is the one friend who sent the challenge.
challenge-answer-about =
    { $count ->
        [one] They must beat your { $count } shot.
       *[other] They must beat your { $count } shots.
    }
challenge-your-name = Your name
# In that field, while it is empty.
challenge-name-optional = Optional
challenge-back = Back
challenge-copy-link = Copy link
challenge-send-link = Send link
# The title of a box that holds the link.
challenge-link = Challenge link
challenge-bad-link = This link cannot be opened
challenge-battle-over = This battle is over
challenge-battle-over-reason = This link is the replay of a finished game.

## Firing at a challenge’s fleet

# Titles. $date is such as Friday 25 December 2026.
challenge-daily-fleet = The fleet of { $date }
challenge-from = A challenge from { $name }
challenge-from-friend = A challenge from a friend
challenge-answer-from = An answer from { $name }
challenge-answer-from-friend = An answer from a friend
# One of these two begins a line of details.
challenge-aim = Fewest shots wins
challenge-score-to-beat =
    { $count ->
        [one] The score to beat is { $count } shot
       *[other] The score to beat is { $count } shots
    }
# $fleet is the board’s size and the number of ships, which may not touch each other.
challenge-kept-apart = { $fleet }, kept apart
# A heading: every ship is sunk.
challenge-all-sunk = All sunk
challenge-shots-taken =
    { $count ->
        [one] It took { $count } shot.
       *[other] It took { $count } shots.
    }
# "They" is the one friend who sent the challenge.
challenge-dare = Now place your own ships, and see if they can do better.
# A button: answer with a challenge of your own.
challenge-answer = Challenge back
challenge-copy-replay = Copy replay link
challenge-share-replay = Share replay link
# The title of a box that holds the link.
challenge-replay-link = Replay link

## A challenge’s result. Without names, whoever sent the first link is "the challenger", and the other "the defender".

challenge-draw = It is a draw
challenge-won-by = { $name } wins the challenge
challenge-won-by-challenger = The challenger wins the challenge
challenge-won-by-defender = The defender wins the challenge
challenge-copy-result = Copy the result
challenge-send-result = Send the result
# The title of a box that holds the next message and a link.
challenge-result = The result
challenge-share-text = See who won our challenge.

## One sentence, for each way to call the two. The challenger fired $count shots and the defender $other. $challenger and $defender are names.

challenge-account-named-named =
    { $count ->
        [one] { $challenger } took { $count } shot, and { $defender } took { $other }.
       *[other] { $challenger } took { $count } shots, and { $defender } took { $other }.
    }
challenge-account-named-you =
    { $count ->
        [one] { $challenger } took { $count } shot, and the defender (you) took { $other }.
       *[other] { $challenger } took { $count } shots, and the defender (you) took { $other }.
    }
challenge-account-named-unnamed =
    { $count ->
        [one] { $challenger } took { $count } shot, and the defender, who sent the answer, took { $other }.
       *[other] { $challenger } took { $count } shots, and the defender, who sent the answer, took { $other }.
    }
challenge-account-you-named =
    { $count ->
        [one] The challenger (you) took { $count } shot, and { $defender } took { $other }.
       *[other] The challenger (you) took { $count } shots, and { $defender } took { $other }.
    }
challenge-account-you-unnamed =
    { $count ->
        [one] The challenger (you) took { $count } shot, and the defender, who sent the answer, took { $other }.
       *[other] The challenger (you) took { $count } shots, and the defender, who sent the answer, took { $other }.
    }
challenge-account-unnamed-named =
    { $count ->
        [one] The challenger, who sent the first link, took { $count } shot, and { $defender } took { $other }.
       *[other] The challenger, who sent the first link, took { $count } shots, and { $defender } took { $other }.
    }
challenge-account-unnamed-you =
    { $count ->
        [one] The challenger, who sent the first link, took { $count } shot, and the defender (you) took { $other }.
       *[other] The challenger, who sent the first link, took { $count } shots, and the defender (you) took { $other }.
    }
challenge-account-unnamed-unnamed =
    { $count ->
        [one] The challenger, who sent the first link, took { $count } shot, and the defender, who sent the answer, took { $other }.
       *[other] The challenger, who sent the first link, took { $count } shots, and the defender, who sent the answer, took { $other }.
    }

## Comparing a daily battle or puzzle with everyone’s

# A button, and the line below it.
compare-action = Compare with everyone
compare-help = Sends your daily shots to the server from now on. People you have played see your score.
# A button.
compare-stop = Stop comparing
# Read by screen readers, as are the next three.
compare-label = Everyone’s results
compare-table = You and the computers
compare-distribution = How many players have each score
compare-bar =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
# A headline, and the line that follows it. Together they read: Better than 72% of 90 other players.
compare-better-than = Better than { $percent }%
compare-among =
    { $count ->
        [one] of { $count } other player
       *[other] of { $count } other players
    }
# In their place, if few have played. A table of the computer’s levels follows.
compare-few =
    { $count ->
        [0] Nobody else has sent a result yet, so here is how the computers did.
        [one] Only { $count } other player so far, so here is how the computers did.
       *[other] Only { $count } other players so far, so here is how the computers did.
    }
# $score is such as "44 shots" or "2 tries".
compare-first-try = The first result that you sent counts: { $score }.
# The headline and its line for the best score, which others may share.
compare-best = Nobody did better
compare-others = Other players: { $others }
# $ties is a number of other players.
compare-ties = With the same score as you: { $ties }
