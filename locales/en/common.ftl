### Numbers, dates and lists, and the names of things that every screen uses.

## Numbers and lists

# As in 2.5.
-decimal-mark = .
# As in 12,500.
-group-mark = ,
percent = { $number }%
percent-under-one = <1%
# $list is the items so far.
list-middle = { $list }, { $next }
list-end = { $list } and { $last }
# Two whole sentences, one after the other.
sentences = { $first } { $second }

## Times and dates. A duration can follow "in" or "after", so abbreviate it if it would need a case.

duration-seconds =
    { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }
duration-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
duration-minutes-seconds = { duration-minutes } { duration-seconds }
duration-hours-minutes =
    { $hours ->
        [one] { $hours } hour { duration-minutes }
       *[other] { $hours } hours { duration-minutes }
    }
date =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }
date-and-time = { $date }, { $time }

## Names. Any message that has a $ship, a $weapon or a $game can choose by these keys too.

game-name =
    { $game ->
       *[battleship] Battleship
        [chess] Chess
        [words] Words
    }
# They are 1, 2, 3, 3, 4, 5 and 6 cells long.
ship-name =
    { $ship ->
        [cutter] Cutter
        [destroyer] Destroyer
        [submarine] Submarine
        [cruiser] Cruiser
        [battleship] Battleship
        [carrier] Carrier
       *[dreadnought] Dreadnought
    }
# Destroyer II.
ship-numbered = { $ship } { $numeral }
# A bomb is the ordinary shot. A missile strikes 5 cells in a cross, a blitz 5 at random, and a nuke 13.
weapon-name =
    { $weapon ->
       *[bomb] Bomb
        [missile] Missile
        [blitz] Blitz
        [nuke] Nuke
    }

## People. A $who is a player’s name, or "You", and a message can choose by [you].

you = You
guest = Guest
# Someone who has deleted their account.
former-player = Former player
player-numbered = Player { $number }
seat-white = White
seat-black = Black
versus = { $first } v { $second }

## The computer’s levels

level-recruit = Recruit
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-cadet = Cadet
level-ensign = Ensign
level-lieutenant = Lieutenant
level-captain = Captain
level-admiral = Admiral
manner-battle-recruit = Fires at random, even after a hit.
manner-battle-easy = Fires at random, but sinks a ship once it is hit.
manner-battle-medium = Tries every second cell, then follows a line of hits.
manner-battle-hard = Counts where your ships could be, and fires at the best cell.
manner-battle-admiral = Plans ahead, hides well, and learns where you put your ships.
manner-chess-recruit = Grabs the biggest piece it can, or else moves at random.
manner-chess-cadet = Knows where the pieces belong, but often leaves them unguarded.
manner-chess-ensign = Sees simple threats, and sometimes makes a big mistake.
manner-chess-lieutenant = Takes any unguarded piece, but misses longer plans.
manner-chess-captain = Plays like a strong club player.
manner-chess-admiral = Thinks as deeply as time allows, and gives nothing away.
manner-words-cadet = Plays short words, for about 200 points on the board.
manner-words-ensign = Plays longer words, for about 250 points on the board.
manner-words-captain = Knows every word, and always takes the top score.
manner-words-admiral = Also plans the tiles that it keeps, and works out the endgame.

## Buttons that many screens have

close = Close
cancel = Cancel
retry = Retry
reload = Reload
play = Play
play-chess = Play chess
play-words = Play Words
play-again = Play again
resume = Resume
review = Review
share = Share
