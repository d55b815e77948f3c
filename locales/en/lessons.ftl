### Battleship with nobody firing back: lessons, puzzles and hunts. A $cell is such as B7.

## The board

solo-board = Enemy waters
solo-roster = Enemy ships
# The name of a text field, and its button.
solo-field = Cell to fire at
solo-fire = Fire
solo-miss = { $cell }: miss.
solo-hit = { $cell }: hit.
solo-hit-ship = { $cell }: hit on the { $ship }.
# $length is a number of cells, and $ends is such as B7–B9.
solo-sunk = { $cell }: sunk the { $ship }, { $length } long, { $ends }.

## A hunt: sinking a fleet in as few shots as possible. The Admiral is the strongest computer.

solo-begin = Choose a cell. Nobody fires back, so take your time.
solo-all-sunk =
    { $shots ->
        [one] All sunk in { $shots } shot.
       *[other] All sunk in { $shots } shots.
    }
solo-under-par =
    { $shots ->
        [one] All sunk in { $shots } shot, { $margin } fewer than the Admiral.
       *[other] All sunk in { $shots } shots, { $margin } fewer than the Admiral.
    }
solo-at-par =
    { $shots ->
        [one] All sunk in { $shots } shot, the same as the Admiral.
       *[other] All sunk in { $shots } shots, the same as the Admiral.
    }
solo-over-par =
    { $shots ->
        [one] All sunk in { $shots } shot, { $margin } more than the Admiral.
       *[other] All sunk in { $shots } shots, { $margin } more than the Admiral.
    }
# Three captions of figures; keep them short. The streak is of days played in a row.
solo-shots = Shots
solo-par = Admiral’s shots
solo-streak = Day streak

## In place of a link that would give away a daily battle

solo-spoiler = Play it first
solo-spoiler-today = This is a replay of today’s daily battle, and would show you its ships. Open the link again when you have played it, or tomorrow.
# $date is such as Friday 25 December 2026.
solo-spoiler-day = This link would show you the ships of { $date }. Play that day’s battle first.
solo-spoiler-action = Daily battle

## A puzzle

puzzle-loading = Making a puzzle…
puzzle-failed = The puzzle could not be made.
puzzle-help = Find the shots that always work. A lucky guess never hits. Ships may touch.
puzzle-task-one = Sink a ship that is { $length } cells long.
puzzle-task-alike = Sink two ships, each { $length } cells long.
# $lengths is such as "4 and 3".
puzzle-task-two = Sink two ships, { $lengths } cells long.
puzzle-allowance =
    { $misses ->
        [one] You are allowed one miss.
       *[other] You are allowed { $misses } misses.
    }
# A hint: this is a right cell to fire at.
puzzle-guidance = { $cell } works now.
puzzle-solved = Solved! Your shots worked wherever the ships were.
# $places is such as "A1-A4 and C2-E2".
puzzle-escaped = No misses left. { $cell } was the wrong shot: the answer could still be { $places }.
# Four captions of figures; keep them short. The last is of how many puzzles have been solved.
puzzle-length = Ship length
puzzle-lengths = Ship lengths
puzzle-misses-left = Misses left
puzzle-solved-count = Solved
# Two headings of the result.
puzzle-result-solved = Solved
puzzle-result-failed = Not quite
# Two buttons. The second points out the right shots.
puzzle-try-again = Try again
puzzle-guide = Show me

## The Puzzles page. Each of its ten levels is three steps of a ladder.

puzzle-title = Puzzles
puzzle-level = Level { $level } of 10
puzzle-level-up = Up to level { $level }
puzzle-next = Next puzzle
puzzle-step-up = You solved it first time, so you go up a step.
puzzle-step-down = You missed on your first try, so you go down a step.
puzzle-no-step = Only a first try counts.
puzzle-at-top = You are at the very top.
puzzle-to-top =
    { $steps ->
        [one] { $steps } step to the top.
       *[other] { $steps } steps to the top.
    }
puzzle-to-level =
    { $steps ->
        [one] { $steps } step to level { $level }.
       *[other] { $steps } steps to level { $level }.
    }
puzzle-to-lessons-detail = Six lessons of a minute each
puzzle-to-daily = Daily puzzle
puzzle-to-daily-detail = The same for everyone

## The Learn page

lesson-page = Learn
lesson-motto = Six ways to aim better. Each takes a minute.
# Read by screen readers, straight after the title of a lesson that is finished.
lesson-done = , done.
lesson-to-puzzles = Try the puzzles
lesson-all = All lessons
lesson-place = This is number { $number } of 6
# A figure’s caption, and its value.
lesson-exercise = Puzzle
lesson-exercise-place = { $number } of 2
lesson-well-done = Well done
# A button that leads to the lesson’s second puzzle.
lesson-one-more = One more
lesson-learned = Lesson learned
# $title is the next lesson’s.
lesson-next = Next: { $title }

## The lessons. Each has a title, its idea, and what to notice in its first and its second puzzle.

lesson-room = Count the space
lesson-room-idea = Never fire into a gap that is shorter than the smallest ship left.
lesson-room-first = Find a ship 4 cells long. Count along each gap, across and down: only one is long enough.
lesson-room-second = Now the ship is 3 cells long. Half the board looks open, but it fits in one place only.

lesson-finish = Finish what you start
lesson-finish-idea = When you hit a ship, sink it before you look for the others.
lesson-finish-first = Two hits in a line, and a miss at one end. The rest of the ship can only be one way.
lesson-finish-second = One ship is hit, and one is still hidden. Sink the first, and see what space is left.

lesson-probe = Try where it fits
lesson-probe-idea = After a hit, try the side where the ship has the most space.
lesson-probe-first = A ship 4 cells long is hit. Before you try a side, check that it fits that way.
lesson-probe-second = This ship fits both ways. Begin with the cell that it is most likely to cover.

lesson-open-water = Aim at open space
lesson-open-water-idea = Aim where ships have the most space: away from the edges and from old shots.
lesson-open-water-first = The ship could be in three places. Find the cell that is in two of them.
lesson-open-water-second = A shot by the edge, or by an old miss, tests few places. Begin where there is most space.

lesson-net = Leave the right gaps
lesson-net-idea = If the smallest ship left is 3 cells long, fire at every third cell.
lesson-net-first = A ship 3 cells long is in this line. Fire at the third cell from the end: it cannot hide behind that.
lesson-net-second = This ship is only 2 cells long, so fire at every second cell.

lesson-touching = Two ships, side by side
lesson-touching-idea = If a line of hits has a miss at each end and nothing sank, it is two ships.
lesson-touching-first = Two hits with a miss at each end, but nothing has sunk. They are on different ships.
lesson-touching-second = Four hits in a line, and the longest ship is 3 cells. Find where one ends and the other begins.
