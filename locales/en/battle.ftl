### A game of Battleship: the names of its rules, the battle, and its result.
### A $cell is such as B7, Ж2 or (7, 9), as the player has chosen, and $cells is a list of them.

## Names of rules. They stand alone, in menus, lists and titles.

# Three sets of rules. Call your own country’s by the name that a local knows, even if that is just
# "Classic" (the ten-ship rules are not "Russian" to a Pole), and give the other two different names.
# Five ships of 5, 4, 3, 3 and 2 cells, which may touch.
terms-classic = Classic
# Ten ships of 1 to 4 cells, which may not touch, and a hit fires again.
terms-russian = Russian
# Ten ships of 2 to 5 cells, which may not touch.
terms-german = German
# Gentle rules, for playing with children. The two sides are blue and gold.
terms-family = Family
terms-family-blue = Family, head start for blue
terms-family-gold = Family, head start for gold
# $size is such as 10×10, and $lengths is such as "5, 4, 3, 3 and 2".
terms-board-and-fleet = { $size } with ships of length { $lengths }
# The next nine follow a name in a list: "Classic, salvo, weapons".
terms-apart = ships apart
terms-touching = ships may touch
terms-streak = a hit fires again
# As many shots in a turn as one has ships afloat.
terms-salvo = salvo
terms-three = three shots a turn
terms-single = one shot a turn
# A hit tells which ship it struck.
terms-named-hits = named hits
terms-handicap = easier computer
terms-weapons = weapons
# The length of a timed game.
terms-minutes = { $minutes } min
# $time is what each side has on its clock, such as 1:30.
terms-time-each = { $time } each

## The shots of one turn, as a name: it stands alone or after a colon, so use the nominative.

terms-volley-weapon = a { $weapon }
terms-volley-weapon-at = a { $weapon } at { $cell }
terms-volley-weapon-and-bombs =
    { $count ->
        [one] a { $weapon }, and a bomb at { $cells }
       *[other] a { $weapon }, and bombs at { $cells }
    }
terms-volley-weapon-at-and-bombs =
    { $count ->
        [one] a { $weapon } at { $cell }, and a bomb at { $cells }
       *[other] a { $weapon } at { $cell }, and bombs at { $cells }
    }

## A player’s luck in a game. Each is a figure under the heading "Luck".

terms-luck-good = Good
terms-luck-bad = Bad
terms-luck-normal = Normal

## The battle’s page

# The page’s title.
battle-title = Battle
# Before the device is passed. $name is the other player.
battle-cover = Your ships will be shown next. { $name } must look away.
# A button, if the Admiral cannot think in this browser. Hard is the level below.
battle-continue-hard = Continue against Hard
# In a list of games, where a number of shots would be.
battle-still-placing = Placing ships
# A count alone, on the scoreboard and in lists.
battle-shots =
    { $count ->
        [one] { $count } shot
       *[other] { $count } shots
    }
battle-hits =
    { $count ->
        [one] { $count } hit
       *[other] { $count } hits
    }
# A side has only one ship left.
battle-last-ship = Last ship!
# The next four are read by screen readers.
battle-scoreboard = Scoreboard
battle-clock = Clock
battle-clock-of =
    { $who ->
        [you] Your clock
       *[other] { $who }’s clock
    }
battle-time-for-move = Time for this move

## Around the two boards

# Headings over a board; keep them short.
battle-enemy-waters = Enemy waters
battle-own-fleet = Your fleet
battle-board-of-html = <bdi translate="no">{ $name }</bdi>’s board
# Follows that heading, after a dot.
battle-fire-here = fire here
# Two lists of ships, named for screen readers.
battle-enemy-ships = Enemy ships
battle-own-ships = Your ships
battle-first-tip = Choose a cell to fire at.
battle-paused-title = Paused
battle-paused-detail = The clock is stopped. Press here to continue.
# The next four are beside a phone’s small board, with room for about 20 letters.
battle-state-ship-burning = { $ship } on fire
battle-state-ships-burning =
    { $count ->
        [one] { $count } ship on fire
       *[other] { $count } ships on fire
    }
battle-state-ships-left =
    { $count ->
        [one] { $count } ship left
       *[other] { $count } ships left
    }
battle-state-own-hits =
    { $count ->
        [one] You hit them { $count } time
       *[other] You hit them { $count } times
    }

## Buttons and fields. A phone has several in a row, so keep them short.

battle-end-turn = End turn
# Fires all the shots that have been aimed.
battle-fire-volley = Fire salvo
# The field in which a cell is typed, named for screen readers; and its button.
battle-field = Cell to fire at
battle-fire = Fire
battle-pause = Pause
battle-resign-title = Resign this battle?
battle-hint = Hint
battle-hint-title = Take a hint?
battle-hint-warning = It shows each cell’s chance of a hit. A game with hints is kept in your history, but is not ranked.
battle-hint-confirm = Show hint

## Weapons

# Two groups, named for screen readers.
battle-weapons = Weapons
battle-next-weapon = Next weapon
# How the next weapon is earned, in one short line.
battle-weapon-by-misses-html =
    { $count ->
        [one] <b>{ $weapon }</b> after { $count } more miss
       *[other] <b>{ $weapon }</b> after { $count } more misses in a row
    }
battle-weapon-by-deficit-html =
    { $count ->
        [one] <b>{ $weapon }</b> if you fall { $count } more hit behind
       *[other] <b>{ $weapon }</b> if you fall { $count } more hits behind
    }
battle-no-more-weapons = No more weapons to earn.

## What has just happened, in large letters on one line. A phone has room for about 26 letters.
## "You" is the reader. Those with no "you" are for onlookers, and for two players at one device.

battle-event-you-sank = You sank the { $ship }!
battle-event-yours-sank = Your { $ship } sank!
battle-event-sunk = { $ship } sunk!
battle-event-you-sank-many =
    { $count ->
        [one] You sank { $count } ship!
       *[other] You sank { $count } ships!
    }
battle-event-sunk-many =
    { $count ->
        [one] { $count } ship sunk!
       *[other] { $count } ships sunk!
    }
battle-event-new-weapon = You have a { $weapon }!
battle-event-you-hit = You hit a ship!
battle-event-yours-hit = Your { $ship } is hit!
battle-event-hit = Hit!
battle-event-you-hit-many =
    { $count ->
        [one] You hit { $count } time!
       *[other] You hit { $count } times!
    }
battle-event-yours-hit-many =
    { $count ->
        [one] You are hit { $count } time!
       *[other] You are hit { $count } times!
    }
battle-event-hit-many =
    { $count ->
        [one] { $count } hit!
       *[other] { $count } hits!
    }
battle-event-too-slow = Too slow: no shot
battle-event-you-missed = You missed
battle-event-miss = Miss
battle-event-near-miss = Missed you. That was close!
# $name is the opponent, of any gender.
battle-event-named-missed = { $name } missed
# The same, when the opponent’s name is too long to show.
battle-event-opponent-missed = They missed

## A turn, told in full: who fired, a colon, and then one of the results below.
## "You fire at B7: miss." $who may be of any gender, so the present tense is safest.

battle-fires-at =
    { $who ->
        [you] You fire at { $cell }:
       *[other] { $who } fires at { $cell }:
    }
battle-fires-weapon-at =
    { $who ->
        [you] You fire a { $weapon } at { $cell }:
       *[other] { $who } fires a { $weapon } at { $cell }:
    }
# A blitz, which is not aimed.
battle-fires-weapon =
    { $who ->
        [you] You fire a { $weapon }:
       *[other] { $who } fires a { $weapon }:
    }
battle-fires-shots =
    { $who ->
        [you]
            { $count ->
                [one] You fire { $count } shot:
               *[other] You fire { $count } shots:
            }
       *[other]
            { $count ->
                [one] { $who } fires { $count } shot:
               *[other] { $who } fires { $count } shots:
            }
    }
# One of the shots is the weapon.
battle-fires-shots-with =
    { $who ->
        [you]
            { $count ->
                [one] You fire { $count } shot with a { $weapon }:
               *[other] You fire { $count } shots with a { $weapon }:
            }
       *[other]
            { $count ->
                [one] { $who } fires { $count } shot with a { $weapon }:
               *[other] { $who } fires { $count } shots with a { $weapon }:
            }
    }

## The result, after that colon. It must stand alone, whoever fired.
## $owner only chooses: it is [you] if the ships are the reader’s.
## $length is in cells, $ends is such as B2–B4, and $ships is a list of battle-ship-and-length.

battle-result-miss = miss.
battle-result-no-hits = no hits.
battle-result-hit = hit.
battle-result-hit-ship =
    { $owner ->
        [you] hit on your { $ship }.
       *[other] hit on the { $ship }.
    }
battle-result-hit-cells = hit { $cells }.
battle-result-hit-count =
    { $count ->
        [one] { $count } hit.
       *[other] { $count } hits.
    }
battle-result-sunk =
    { $owner ->
        [you] sunk your { $ship }, { $length } long, { $ends }.
       *[other] sunk the { $ship }, { $length } long, { $ends }.
    }
battle-result-sunk-hit-cells =
    { $owner ->
        [you] sunk your { $ship }, { $length } long, { $ends }; hit { $cells }.
       *[other] sunk the { $ship }, { $length } long, { $ends }; hit { $cells }.
    }
# In this and the last of these, $count is 5 or more.
battle-result-sunk-hit-count =
    { $owner ->
        [you] sunk your { $ship }, { $length } long, { $ends }; { $count } hits.
       *[other] sunk the { $ship }, { $length } long, { $ends }; { $count } hits.
    }
battle-result-sunk-many =
    { $owner ->
        [you] sunk your { $ships }.
       *[other] sunk the { $ships }.
    }
battle-result-sunk-many-hit-cells =
    { $owner ->
        [you] sunk your { $ships }; hit { $cells }.
       *[other] sunk the { $ships }; hit { $cells }.
    }
battle-result-sunk-many-hit-count =
    { $owner ->
        [you] sunk your { $ships }; { $count } hits.
       *[other] sunk the { $ships }; { $count } hits.
    }
battle-ship-and-length = { $ship } ({ $length })

## Other things that are told of a turn

battle-earns =
    { $who ->
        [you] You earn a { $weapon }.
       *[other] { $who } earns a { $weapon }.
    }
battle-waits-too-long =
    { $who ->
        [you] You wait too long, and the turn passes.
       *[other] { $who } waits too long, and the turn passes.
    }
battle-is-paused = Paused.

## What to do next, in one short line. What is in <small> is in smaller letters.

battle-turn-html = Your turn.
battle-turn-timed-html = Your turn<small> ({ $seconds } seconds left).</small>
# At a shared device, to the player called $name.
battle-turn-named-html = Your turn, { $name }.
battle-turn-again-html = Fire again.
battle-turn-again-timed-html = Fire again<small> ({ $seconds } seconds left).</small>
battle-turn-volley-html =
    { $count ->
        [one] Your turn<small>: aim { $count } shot.</small>
       *[other] Your turn<small>: aim { $count } shots.</small>
    }
battle-turn-volley-timed-html =
    { $count ->
        [one] Your turn<small> ({ $seconds } seconds left): aim { $count } shot.</small>
       *[other] Your turn<small> ({ $seconds } seconds left): aim { $count } shots.</small>
    }
battle-turn-volley-named-html =
    { $count ->
        [one] Your turn, { $name }<small>: aim { $count } shot.</small>
       *[other] Your turn, { $name }<small>: aim { $count } shots.</small>
    }
battle-turn-of-html = { $name }’s turn.
battle-aim-weapon-html = Aim the { $weapon }.
# A shot has been chosen, but not yet fired. One of the two after these follows.
battle-aimed-cell = Aimed { $cell }.
battle-aimed-weapon = Aimed a { $weapon }.
battle-aim-check = Check your shots, then fire.
# $count is a number of shots.
battle-aim-more = Aim { $count } more.
battle-confirm-blitz = Blitz ready. Choose any cell to fire it.
battle-confirm-cell = Tap { $cell } again to fire.
battle-pass-device = End your turn, then pass the device.

## In the same place, for a moment

battle-sending = Sending…
# The reader’s shot is in the air.
battle-outgoing = Fire!
# The opponent’s shot is in the air.
battle-incoming = Look out!
# $name is the computer’s character.
battle-aiming = { $name } is aiming…
# Whose turn comes next.
battle-next-player = Next: { $name }…

## A hint. $chance is such as 21%.

battle-hint-cell = Hint: { $cell } is best, with { $chance } chance of a hit.
battle-hint-cell-estimated = Hint: { $cell } is best, with about { $chance } chance of a hit.
# $shots is a list of cells, or one of terms-volley-…. It is easiest to put it last, after a colon.
battle-hint-volley = Hint: { $shots } should hit the most.
# Why that cell is best. One of these follows the hint.
battle-reason-in-line = It is in line with the hits.
battle-reason-beside-hit = The ship hit at { $cell } has space that way.
battle-reason-fits = A ship still fits there.
battle-reason-most-room = Ships have the most space there.

## The list of every turn

# A button.
battle-log = Log
battle-log-title = Battle log
battle-log-empty = No shots have been fired.
# Names the list, for screen readers.
battle-log-list = Shots
# Where a turn’s shots fell, misses too. Those that hit are in the next two forms.
battle-log-struck = Struck { $cells }.
battle-log-hit = { $cell } (hit)
battle-log-ship = { $cell } ({ $ship })

## The result’s title. $name and $who may be of any gender.

# In place of the name of someone who shared a game, and gave none.
battle-unnamed-player = The player
battle-end-draw = A draw
battle-end-left =
    { $who ->
        [you] You left the game
       *[other] { $who } left the game
    }
battle-end-victory =
    { $count ->
        [one] Victory in { $count } shot
       *[other] Victory in { $count } shots
    }
battle-end-victory-time = Victory on time
battle-end-victory-resignation = Victory by resignation
battle-end-defeat = Defeat
battle-end-defeat-time = Defeat on time
battle-end-defeat-resignation = You resigned
battle-end-wins =
    { $count ->
        [one] { $name } wins in { $count } shot
       *[other] { $name } wins in { $count } shots
    }
battle-end-wins-time = { $name } wins on time
battle-end-wins-resignation = { $name } wins by resignation

## What was remarkable, as a headline. "Won" is said of whoever won, who need not be the reader.

battle-story-won-by-shot = Won by one shot
battle-story-lost-by-shot = Lost by one shot
# A sentence under either of those. $who won.
battle-story-close =
    { $who ->
        [you] One more hit would have sunk your last ship.
       *[other] One more hit would have sunk { $who }’s last ship.
    }
battle-story-lost-by-ship = Lost by one ship
# A sentence under that. $name won.
battle-story-one-left = Only { $name }’s last ship was left.
# To the loser.
battle-story-lead-lost =
    { $count ->
        [2] You were two ships ahead
        [3] You were three ships ahead
        [4] You were four ships ahead
        [5] You were five ships ahead
        [6] You were six ships ahead
        [7] You were seven ships ahead
        [8] You were eight ships ahead
       *[9] You were nine ships ahead
    }
battle-story-comeback =
    { $count ->
        [2] Won from two ships behind
        [3] Won from three ships behind
        [4] Won from four ships behind
        [5] Won from five ships behind
        [6] Won from six ships behind
        [7] Won from seven ships behind
        [8] Won from eight ships behind
       *[9] Won from nine ships behind
    }
battle-story-no-miss = Every shot hit
battle-story-no-scratch = Won without being hit
battle-story-last-ship = Won with the last ship
battle-story-no-loss = Won without losing a ship

## The line under the title. Its parts have " · " between them, and no full stop.
## $time is a duration, such as "6 minutes 12 seconds".

battle-account-won =
    { $who ->
        [you] You won in { $time } against { $loser }
       *[other] { $who } won in { $time } against { $loser }
    }
# $name beat the reader.
battle-account-lost =
    { $shots ->
        [one] { $name } won in { $shots } shot and { $time }
       *[other] { $name } won in { $shots } shots and { $time }
    }
# A draw.
battle-account-drawn =
    { $hits ->
        [one] { $hits } hit
       *[other] { $hits } hits
    } each, after { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    } and { $time }
# By resignation or on time. The winner had $hits, and the loser $other_hits.
battle-account-stopped =
    { $who ->
        [you] You won
       *[other] { $who } won
    } after { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    } and { $time }, with { $hits ->
        [one] { $hits } hit
       *[other] { $hits } hits
    } to { $other_hits }
battle-account-hinted = with hints, so not ranked
# $score is such as 2–1.
battle-account-series = games won { $score }
# Of all the games between friends on this device.
battle-account-best = the best so far
battle-account-own-best = your best so far
battle-account-place = number { $place } on the leaderboard

## The rest of the result

# Over a number.
battle-figure-shots = Shots
# Before a sentence of advice.
battle-advice = Tip:
# A link to a lesson on that advice.
battle-advice-link = Practise it
# A button that goes back to the menu.
battle-change-game = Change game
# Sent with a link to the game. $result is its title or headline, and $players is such as "Me v Medium".
battle-share = { $result }: { $players }, in Battleship.
# The sender, in $players.
battle-share-sender = Me
