### The review of a finished game of Battleship, and what the coach says in it.
### A $cell is such as B7, $cells is a list of them, and a $chance is such as 23%.
### A $volley is such as "A1 and B2", or "a Missile at C3, and bombs at A1 and B2".

## When there is nothing to show

review-nothing = Nothing to review yet
review-nothing-finished = Finish a game, and every shot of it is graded here.
review-unplayed = This link is a challenge that has not been played yet.
# A button. "It" is the challenge.
review-play-challenge = Play it
review-bad-link = This link cannot be opened
review-missing = That game is not here
review-missing-reason = This address names a finished game in the browser where it was played. To share one, use { review-copy-link }.
review-no-shots = No shots were fired, so there is nothing to grade.

## The heading, and the buttons that lead on

review-hunt-title =
    { $shots ->
        [one] { $who } sank the fleet in { $shots } shot
       *[other] { $who } sank the fleet in { $shots } shots
    }
# These three stand for a $who that gave no name. The challenger began a duel, and the defender answered.
review-player = The player
review-challenger = The challenger
review-defender = The defender
review-duel-with = A challenge with { $name }
review-duel-with-defender = A challenge with the defender
review-challenge-from = A challenge from { $name }
review-challenge-from-friend = A challenge from a friend
# $date is such as Friday 25 December 2026.
review-daily-of = The daily battle of { $date }
review-to-daily = Daily battle
review-to-scores = See scores
review-copy-link = Copy replay link
review-share-link = Share replay link
review-link-title = Replay link
# Above a choice between the two players’ names.
review-sides = Shots by

## The board

review-own-board = Your fleet
review-enemy-board = Enemy waters
review-show-ships = Show ships
# Read by screen readers, as the name of the five labels that follow.
review-legend = What the marks mean
review-legend-shot = This shot
review-legend-fault = Weak shots
review-legend-better = Better shots
review-legend-example = An example, not a real ship
review-legend-chance = Chance of a hit

## The steps of a game. They are turns where a turn can have several shots.

review-shot = Shot
review-shot-numbered = Shot { $number }
review-shot-of = Shot { $number } of { $total }
review-turn = Turn
review-turn-numbered = Turn { $number }
review-turn-of = Turn { $number } of { $total }

## The panel

# Explains the sign ≈.
review-estimate-sign = An estimate
review-par-meaning = The Admiral’s shots are for the same ships.
review-tab-lessons = Lessons
review-tab-shots = Shot by shot
# Read by screen readers, as the name of a progress bar.
review-grading = Grading
review-grading-failed = The shots could not be graded.
review-part-failed = A part of the review could not be made.
review-plot = Each shot’s chance. The pale bar is the best chance
# The colour of the bars of good shots and of best shots.
review-plot-sound = Good or best
review-winning =
    { $who ->
        [you] Your chance of winning
       *[other] { $who }’s chance of winning
    }
review-ships =
    { $who ->
        [you] Your ships
       *[other] { $who }’s ships
    }
# These three are said of a player’s ships.
review-hiding-poor = Easy to find.
review-hiding-average = Hidden about as well as most.
review-hiding-good = Well hidden.
# $random is a number of shots too.
review-hiding-shots = A good player needs about { $shots } shots to sink these ships, and { $random } for ships placed at random.

## A shot’s grade, and other labels beside its number

review-grade-best = Best
review-grade-good = Good
review-grade-weak = Weak
review-grade-mistake = Mistake
# The player has found a better shot.
review-found = Found
review-estimate = Estimate

## What was fired

review-fired-miss = { $who } fired at { $cell } and missed.
review-fired-hit = { $who } fired at { $cell } and hit.
review-fired-sunk = { $who } fired at { $cell } and sank the { $ship }.
review-fired-salvo =
    { $hits ->
        [0] { $who } fired at { $cells } and scored no hits.
        [one] { $who } fired at { $cells } and scored { $hits } hit.
       *[other] { $who } fired at { $cells } and scored { $hits } hits.
    }
review-fired-weapon =
    { $hits ->
        [0] { $who } fired { $volley } and scored no hits.
        [one] { $who } fired { $volley } and scored { $hits } hit.
       *[other] { $who } fired { $volley } and scored { $hits } hits.
    }

## How good it was. Each of these follows one of those. Here $hits has a decimal, as in 1.2.

review-blitz = A Blitz cannot be aimed, so it is not graded. It was worth { $hits } hits.
review-blitz-estimate = A Blitz cannot be aimed, so it is not graded. It was worth about { $hits } hits.
review-chance-none = No ship could be there.
review-chance = Its chance was { $chance }.
review-chance-estimate = Its chance was about { $chance }.
review-chance-best = Its chance was { $chance }, the best on the board.
review-chance-best-estimate = Its chance was about { $chance }, the best on the board.
review-aim = The aim was worth { $hits } hits on average.
review-aim-estimate = The aim was worth about { $hits } hits on average.
review-aim-best = The aim was worth { $hits } hits on average, the best on the board.
review-aim-best-estimate = The aim was worth about { $hits } hits on average, the best on the board.
review-better-shot = The best shot was { $cell }, with { $chance }.
review-better-shot-estimate = The best shot was { $cell }, with about { $chance }.
review-better-aim = The best, { $volley }, was worth { $hits }.
review-better-aim-estimate = The best, { $volley }, was worth about { $hits }.

## Trying a mistake again

review-mistakes =
    { $count ->
        [0] No mistakes.
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
# Five buttons.
review-try-again = Try again
review-show-answer = Show the answer
review-next-mistake = Next mistake
review-done = Done
review-stop = Stop
# The name of a text field, and its button.
review-try-field = Cell to try
review-try-action = Try
# $cells may be one cell or several, fired at in one turn.
review-was-mistake = { $cells } was a mistake here.
review-weapon-was-mistake = Firing { $volley } was a mistake here.
review-find-better = Find a better shot.
review-choose-cell = Choose a cell.
review-aim-last = Aim the { $weapon }.
# $count is how many shots are left to aim after this one.
review-aim-next = Aim a { $weapon }, then { $count } more.
review-aimed = Aimed { $cell }.
review-took-back = Took back { $cell }.
review-try-failed = That try could not be graded in this browser.
review-try-chance = { $cell } has a chance of { $chance }.
review-try-chance-estimate = { $cell } has a chance of about { $chance }.
# $hits has a decimal, as in 1.2.
review-try-aim = That aim is worth { $hits } hits on average.
review-try-aim-estimate = That aim is worth about { $hits } hits on average.
review-try-same = That is the same shot. Look for a better one.
review-try-short = There is a better one.
review-try-on-net = That leaves the right gap. The best cell is marked.
review-try-best = That is the best on the board, or as good.
review-try-good = That is good; the best is marked.
review-try-weak = Not bad, but there is a better one.
review-try-mistake = That is a mistake too. Look again.

## How shots are graded. The words in bold are the labels that the page uses.

review-method = How shots are graded
review-method-chances = Only what was known at the time counts. We count all the ways that the ships could be placed, and treat them as equally likely. That gives each cell its chance of a hit. If there are too many ways to count, we use a sample, and mark the result with ≈.
review-method-grades-html = Each shot’s chance is compared with the best chance on the board. From 90% of it the shot is <b>best</b>, from 70% <b>good</b>, from 40% <b>weak</b>, and below that a <b>mistake</b>. While you are still searching for a ship, good starts at 50% and weak at 25%.
review-method-salvos = For a salvo or a weapon, the chances of all its cells are added up. A Blitz is not aimed, so it counts only for luck.
review-method-figures-html = <b>Smart shots</b> is the average of those comparisons. <b>Luck</b> is good or bad if you had about two hits more, or fewer, than such shots usually give. <b>Admiral’s shots</b> is the average of five games by the Admiral against the same ships, with no weapons.
review-method-keys-html = <kbd>←</kbd> <kbd>→</kbd> <kbd>Home</kbd> and <kbd>End</kbd> step through the shots.

## The coach’s headline and cards

coach-checking = Checking the shots…
coach-too-few = Too few shots to learn from
coach-faultless = Well played: no shots were wasted
coach-headline =
    { $habits ->
        [1] One bad habit
        [2] Two bad habits
       *[3] Three bad habits
    } cost { $shots ->
        [0] under a shot
        [one] about { $shots } shot
       *[other] about { $shots } shots
    }
# Under a habit’s name: "3 times · cost about 2 shots". $times is at least 2.
coach-times = { $times } times
coach-cost =
    { $shots ->
        [0] cost under a shot
        [one] cost about { $shots } shot
       *[other] cost about { $shots } shots
    }
# The heading of the game’s best shot.
coach-praise = The best of the game
coach-answer = The best was { $volley }. The numbers show each cell’s chance.

## Bad habits, as headings

coach-habit-gap = No ship could fit there
coach-habit-fine-net = Shots too close together
coach-habit-coarse-net = Shots too far apart
coach-habit-crowding = Too near old shots
coach-habit-edge = Too near the edge
coach-habit-left-wounded = Not finishing a ship
coach-habit-wrong-way = The wrong side of a hit
coach-habit-touching = Two ships looked like one
coach-habit-wasted-weapon = A wasted weapon
coach-habit-kept-weapon = A weapon never fired

## Why a shot was a mistake. $cell is where the player fired, and $best, $hit, $first and $last are cells too.

coach-no-fit = None of the ships that were left could be at { $cell }.
# $room and $length are numbers of cells.
coach-short-gap = The gap at { $cell } is too small: it is { $room } long, and the smallest ship left was { $length }.
coach-fine-net =
    The smallest ship left was { $length } cells long, so every { $length ->
        [2] second
        [3] third
        [4] fourth
        [5] fifth
       *[6] sixth
    } cell was enough.
coach-coarse-net =
    The { $ship } is { $length } cells long, and can hide between those shots. Fire at every { $length ->
        [2] second
        [3] third
        [4] fourth
        [5] fifth
       *[6] sixth
    } cell.
coach-edge = { $best } was a much better shot than { $cell }. Near the edge, ships have less space.
coach-crowding = { $best } was a much better shot than { $cell }. Near old shots, ships have less space.
coach-hit-beside-wreck = { $best } was better, with a { $best_chance } chance. The hit at { $hit } was on another ship, not the sunk one.
coach-two-ships-across = { $best } was better, with a { $best_chance } chance. { $first } to { $last } is two ships, so look left and right.
coach-two-ships-down = { $best } was better, with a { $best_chance } chance. { $first } to { $last } is two ships, so look up and down.
coach-left-wounded = { $best } was better than { $cell }, with a { $best_chance } chance. The ship hit at { $hit } had not sunk yet.
coach-missed-certainty =
    { $chance ->
        [none] { $best } was sure to hit. { $cell } had no chance.
        [slight] { $best } was sure to hit. { $cell } had almost no chance.
       *[other] { $best } was sure to hit. { $cell } had a { $chance } chance.
    }
# "Side" is the side of a hit.
coach-wrong-way =
    { $best } was the better side to try. { $chance ->
        [none] It had a { $best_chance } chance, and { $cell } had no chance.
        [slight] It had a { $best_chance } chance, and { $cell } had almost no chance.
       *[other] It had a { $best_chance } chance, and { $cell } had a { $chance } chance.
    }
coach-kept-weapon = The { $weapon } was ready. At { $best } it would have searched { $count } cells at once.
# $most and $count are numbers of cells.
coach-small-blast = { $best } was a better place for the { $weapon }. It would search { $most } cells there, and only { $count } at { $cell }.
coach-unlikely-blast = { $best } was a much better place for the { $weapon } than { $cell }.
