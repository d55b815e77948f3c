### People whom one has played, challenges, and games that are left in the lobby for anyone.
### A $name is a player’s, of unknown gender, and never the reader’s.

## The list in the lobby

people-title = People you have played
people-blocked-title = Blocked
# Under a name, several of these are joined by dots: Here now · You lead 3–2 · 1 draw. Keep them short.
people-here = Here now
# The last game that the two played: Chess, 25 Dec 2026.
people-last-game = { $game }, { $date }
people-never-played = No games together yet
# $score is such as 3–2, with the reader’s wins first.
people-score-ahead = You lead { $score }
people-score-level = Level at { $score }
people-score-behind = You trail { $score }
people-draws =
    { $count ->
        [one] { $count } draw
       *[other] { $count } draws
    }
# Read by screen readers, for a button that unfolds more choices.
people-options = More for { $name }
# Two buttons.
people-block = Block
people-unblock = Unblock
people-block-help = A blocked player cannot challenge you or be paired with you, and is not told.

## Challenges

# A button that offers a game to one person. It is a verb.
people-challenge-action = Challenge
# The same, under a form for choosing the game.
people-challenge-send = Offer this game
people-challenge-title = { $name } challenges you
# $timing is such as "3 days per move" or "No clock".
people-challenge-news = { $name } challenges you. { $timing }.
# A button that opens the challenge, to see its rules.
people-challenge-details = Details
people-challenge-block = Decline and block
# Labels, with no full stop. Keep them short.
people-challenge-standing-own = You are challenged
people-challenge-standing-other = Waiting for an answer
people-challenge-declined =
    { $who ->
        [you] You declined the challenge.
       *[other] { $who } declined the challenge.
    }

## Open games: games of days that anyone may join

open-games-title = Open games
open-games-empty = None just now. Leave one, and someone can take it up later.
# A button that unfolds a form, and the button that sends it.
open-game-leave = Leave a game for someone
open-game-send = Put it in the lobby
open-game-help = Anyone may join it within a week. The lobby shows your account’s name, or “Guest”.
# The title of its invitation.
open-game-listed = It is in the lobby
# Its title and how it stands, in the reader’s list of games. Keep them short.
open-game-title = { $game } with anyone
open-game-standing = Waiting for someone

## Games of days, in which each move may take days

# A card under Play a friend, and the line below its name.
days-way = A game of days
days-way-detail = Move when it suits you
days-likely-length =
    { $days ->
        [one] It takes about { $days } day if you each move once a day.
       *[other] It takes about { $days } days if you each move once a day.
    }
# The same, at the end of a line in a list.
days-likely-short =
    { $days ->
        [one] lasts about { $days } day
       *[other] lasts about { $days } days
    }
# Read by screen readers. It names the bar that has the next three buttons, after one’s own move.
days-bar-label = While you wait
# It leads to another game in which it is the reader’s move. There are $count such games.
days-next-game = Next game ({ $count })
days-all-games = Your games
# It sends the next message, and a link, to the opponent in a chat app.
days-nudge = Send “Your turn”
days-nudge-text = { $names }, it is your turn in { $game }.

## Notifications while Wardroom is closed

notify-offer-turn = Shall we tell you when it is your turn?
notify-offer-join = Shall we tell you when the game begins?
# Two buttons that answer either question.
notify-accept = Notify me
notify-decline = No thanks
# A switch, and the line below it.
notify-switch = Notify me while Wardroom is closed
notify-switch-detail = Your turn, a challenge or a result. They come through your browser’s push service.
notify-impossible = This browser cannot tell you of your games while Wardroom is closed. It may be blocking notifications. On an iPhone, add Wardroom to the Home Screen first.
notify-no-service = This browser’s push service did not answer, so it cannot tell you while Wardroom is closed.
