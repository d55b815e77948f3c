### Playing through a server: invitations, what is around an online game, and news of one’s games.
### A $name is a player’s, of unknown gender, and never the reader’s. $names is a list of $count of them.

## Buttons that lead to online play

online-play-friend = Play a friend
# Joins the queue for a game against a stranger.
online-find-opponent = Find an opponent

## A game’s title, its clock and how it stands. These are labels, with no full stop.

# Chess with Bo and Cy.
online-title = { $game } with { $names }
# Nobody has joined yet.
online-title-unjoined = { $game } with a friend
online-timing-none = No clock
# Each player has this long for the whole game.
online-timing-live =
    { $minutes ->
        [one] { $minutes } minute each
       *[other] { $minutes } minutes each
    }
online-timing-increment =
    { $seconds ->
        [one] { online-timing-live }, plus { $seconds } second per move
       *[other] { online-timing-live }, plus { $seconds } seconds per move
    }
online-timing-days =
    { $days ->
        [one] { $days } day per move
       *[other] { $days } days per move
    }
# The time left for a move. Keep these three short.
online-minutes-left =
    { $minutes ->
        [one] { $minutes } minute left
       *[other] { $minutes } minutes left
    }
online-hours-left =
    { $hours ->
        [one] { $hours } hour left
       *[other] { $hours } hours left
    }
online-days-left =
    { $days ->
        [one] { $days } day left
       *[other] { $days } days left
    }
online-standing-unjoined = Waiting for your friend
# Until all the players are back.
online-standing-suspended = Paused until all are back
online-standing-own-move = Your move
# The opponent’s, or one of several opponents’.
online-standing-other-move = Their move
online-standing-spectator = You are watching
online-standing-rematch = You have asked for a rematch
# A rating that rests on few games: 1620, new. Keep it short.
online-rating-provisional = { $points }, new

## The list of one’s games, on the front page

# Read by screen readers.
online-list-label = Online games
# A button.
online-list-open = Open
# A game’s title and standing, until the server has sent them.
online-list-unknown = An online game
online-list-awaited = Waiting for the server

## Opening a game

online-connecting = Connecting…
online-unreachable = The server cannot be reached. The game will open as soon as it can.
online-missing-title = That game cannot be opened
online-missing-address = Check that all of the address was copied.
# It follows a sentence which says that there is no such game.
online-missing-expired = An invitation is deleted if nobody joins.
online-missing-unreadable = The server sent something that cannot be read. Trying again…

## Inviting a friend

# Read by screen readers, as are the next two.
online-invitation-label = Invitation
online-invitation-qr = QR code of the link
online-invitation-link = Invitation link
online-invitation-title = Invite a friend
# Before a code such as KTM4-RX7P.
online-invitation-code = Code
# A button, as is the next.
online-invitation-send = Send the link
online-invitation-copy = Copy the link
online-invitation-copied = Copied. Paste it to your friend.
online-invitation-selected = Copy the link that is selected.
online-invitation-meanwhile = You can begin while you wait.
online-invitation-joined =
    { $count ->
        [one] { $names } joined.
       *[other] { $names } joined.
    }

## Being invited

online-join-title = Play with { $names }
online-join-title-unnamed = You are invited
online-join-name = Your name
# In the empty field for the name.
online-join-name-placeholder = Optional
# A button.
online-join = Join
online-join-help-html = It is free, and needs no account. Or <a href="{ $link }">just watch</a>.
online-join-full = This game is full, so you are watching.

## The strip above a game. It has very little room.

# Read by screen readers.
online-players-label = Players
# Whether another player has the game open. A small screen hides each span, so keep all words and
# spaces inside them. $rating is such as 1620.
online-here-html = <bdi translate="no">{ $name }</bdi><span class="presence"> is here</span>
online-away-html = <bdi translate="no">{ $name }</bdi><span class="presence"> is away</span>
online-here-rated-html = <bdi translate="no">{ $name }</bdi><span class="rating"> ({ $rating })</span><span class="presence"> is here</span>
online-away-rated-html = <bdi translate="no">{ $name }</bdi><span class="rating"> ({ $rating })</span><span class="presence"> is away</span>
# The reader must make a first move within $time, such as 0:42.
online-countdown-own = Begin in { $time }
# The opponent must.
online-countdown-other = They have { $time }
# A button.
online-call-off = Cancel game
online-call-off-title = Cancel this game?
online-call-off-cost = It has not begun, so it counts as neither a win nor a loss.
online-call-off-cost-queue = It is neither a win nor a loss. If you often cancel games, you wait longer for the next one. That does not count if the other player kept you waiting.
online-call-off-confirm = Yes, cancel it
online-call-off-back = Keep playing

## Chat, which has only these phrases

# A button in the strip, and the title of what it opens.
online-chat = Chat
online-phrase-hello = Hello!
online-phrase-luck = Good luck!
online-phrase-nice = Well played!
online-phrase-ouch = Ouch!
online-phrase-wait = Back in a moment.
online-phrase-thanks = Thanks for the game!
# Bo: Good luck!
online-chat-said = { $who }: { $phrase }
online-chat-hide = Hide chat
online-chat-hide-detail = You will not see what others say.
online-notifications = Notifications
online-notifications-detail = When it is your turn, and this tab is open but hidden.
online-notifications-denied = This browser does not allow notifications from Wardroom.

## Notices during a game

online-reconnecting = Reconnecting… Your game is safe. If the server is down, this time is given back.
online-move-unanswered = Your last move is still on its way.
online-move-unsaved = The server cannot save your move just now. It is being sent again.
# Buttons that answer an offer of a draw or a rematch.
online-accept = Accept
online-decline = Decline
online-draw-offered = { $name } offers a draw.
online-draw-offered-own = You have offered a draw.
online-draw-declined = { $name } declined the draw.
# One of the next four follows it.
online-claim-absent =
    { $count ->
        [one] { $names } has been away for a while.
       *[other] { $names } have been away for a while.
    }
online-claim-no-result = You may wait, or cancel the game, with no result.
online-claim-no-winner = You may wait, or end the game with no single winner.
online-claim-own-win = You may wait, or end the game and win.
online-claim-other-win = You may wait, or end the game. { $name } leads, and would win.
# The buttons for those choices.
online-claim-cancel = Cancel it
online-claim-end = End the game
online-claim-win = Take the win
online-claim-wait = Wait

## How a game ended

online-ended-no-winner = It ended with no single winner.
online-ended-won = You won.
# The opponent’s time ran out.
online-ended-won-time = You won on time.
online-ended-won-resignation = You won by resignation.
online-ended-lost = You lost.
online-ended-lost-time = You lost on time.
online-ended-lost-absence = You lost, as a player was away for too long.
online-called-off-title = This game was cancelled
# Here and below, "it" is the game.
online-called-off-by =
    { $who ->
        [you] You cancelled it.
       *[other] { $who } cancelled it.
    }
online-called-off-expired = Nobody joined in time.
online-called-off-not-begun = A player did not begin, so it was cancelled.
online-called-off-outage = A player did not come back after the server was down, so it was cancelled.
online-called-off-no-result = It has no result.
online-back-to-lobby = Back to the lobby
# A button.
online-new-opponent = New opponent
# $gain is such as +12 or −7.
online-rated-html = <a href="{ $link }">Your rating</a> is now { $points } ({ $gain }).
online-rated-provisional-html = <a href="{ $link }">Your rating</a> is now { $points } ({ $gain }). It settles after ten games.
online-unrated-own-guest-html = <a href="{ $link }">Sign up</a> to earn a rating.
online-unrated-other-guest-html = A game with a guest is not rated.
online-unrated-too-often-html = Not rated: you two have met five times this week.

## Rematches

# A button.
online-rematch = Rematch
online-rematch-asked =
    { $count ->
        [one] { $names } would like a rematch.
       *[other] { $names } would like a rematch.
    }
# One of the next three follows it.
online-rematch-asked-own = You have asked for a rematch.
online-rematch-left = { $name } has left.
online-rematch-awaits-one = Waiting for { $name }.
online-rematch-awaits-several = Waiting for the others.
# A button that takes the request back.
online-rematch-withdraw = Withdraw
online-rematch-declined = { $name } declined the rematch.
online-rematch-withdrawn = { $name } no longer wants a rematch.

## News of a game that is not on screen

# $title is such as "Chess with Bo", and $news is one or more sentences.
online-news = { $title }: { $news }
online-news-said = { $name } says “{ $phrase }”
online-news-turn = It is your move.
online-news-begun = The game has begun.
# A button.
online-news-open = Go to the game
# These two go before the title of a hidden tab.
online-tab-turn = Your turn
online-tab-over = Game over
# Notifications. $title is such as "Chess with Bo".
online-notification-turn = Your turn: { $title }
online-notification-over = Game over: { $title }

## On any page, while one waits for an opponent

# Read by screen readers.
online-queue-label = Queue
online-queue-waiting = In the queue for { $game }
online-queue-reconnecting = Reconnecting to the queue
# A button that leaves the queue.
online-queue-leave = Stop looking

## On any page, when something is amiss

# $name is the reader’s account’s.
online-signed-out = You have been signed out of the account { $name }.
online-misread = The server sent something that this page cannot read. It will ask again. Reloading may help.
