### The notifications that the server sends to a closed browser. They may use the messages of common.ftl, and of no other file.

# The title, such as "Chess with Bo". $names is one or more names, of unknown gender. Word it as online-title.
push-title = { $game } with { $names }

## One of these is under the title. Keep each to a line or two on a phone.

push-turn = It is your move.
# $hours is 6, 12, 18 or 24.
push-deadline = { $hours }
# A friend has joined, or accepted a challenge or a rematch.
push-begun = The game has begun.
push-begun-own-move = The game has begun. It is your move.
push-challenged = You are challenged to a game.
push-declined = Your challenge was declined.
push-rematch = Would you like a rematch?
push-won = You won.
push-lost = You lost.
push-drawn = The game ended with no single winner.
push-cancelled = The game was cancelled.
# The title is only the game’s name.
push-seeker = Someone is looking for an opponent right now.
