### The account page. An account is a name and a password, with no e-mail address.

account-title = Account
account-insecure = This page came without encryption, so others on the network could read a password. You can play as a guest. For an account, use an address that starts with https, or localhost on the server’s own machine.

## Fields

account-name = Name
account-password = Password
account-current-password = Current password
account-new-password = New password
# In the empty field for a new password.
account-password-placeholder = 8 characters or more
account-recovery-code = Recovery code

## Signing up and in

# "One" is an account.
account-purpose = You never need one. It keeps your name, earns a rating, and takes your online games to other devices.
# A caption above the next three, which share a line. It need not make a sentence with them.
account-way = I want to
account-way-create = Sign up
account-way-sign-in = Sign in
# To get back into an account whose password is forgotten.
account-way-recover = Recover
# Buttons.
account-create = Create account
account-sign-in = Sign in
account-recover = Recover account
account-games-question = Whose are the games here?
account-games-own = They are mine
account-games-other = They are not mine
# One of the next two may follow it.
account-games-count =
    { $count ->
        [one] A guest has { $count } online game in this browser.
       *[other] A guest has { $count } online games in this browser.
    }
# "Yours" and "Someone else’s" are games.
account-games-own-fate = Yours stay with your account.
account-games-other-fate = Someone else’s are hidden until you sign out.
account-games-unanswered = First say whether the online games in this browser are yours.

## The recovery code

account-code-title = Save your recovery code
account-code-help = Wardroom has no e-mail address for you. If you forget your password, only this code can let you in. It is shown once.
# Buttons. "It" is the code.
account-code-download = Save it as a file
account-code-done = I have saved it
# The text of that file.
account-code-file =
    Wardroom account: { $name }
    Recovery code: { $code }

## A guest at a computer that others use

account-guest = You are playing online as a guest. Do others use this computer?
# A button that deletes the guest’s traces from this browser.
account-leave = Leave this computer
account-leave-title = Leave this computer?
account-leave-detail = Your online results, and your name in Settings, are deleted from this browser, and nobody can go back to your games under way. To keep them, make an account instead.
account-leave-confirm = Leave
account-leave-done = Your online games and name are gone from this browser.

## Once signed in

account-signed-in-html = You are signed in as <a href="{ $link }"><bdi translate="no">{ $name }</bdi></a>.
account-to-lobby = Go to the lobby
account-sign-out = Sign out
account-sign-out-done = You are signed out.
account-change-password = Change password
account-change-password-help = This signs out your other devices, and gives you a new recovery code.
account-change-password-done = Your password is changed, and your other devices are signed out.
account-download = Download my data
account-delete = Delete my account
account-delete-title = Delete your account?
account-delete-detail = You resign any games under way, and lose your name and ratings for good. Your rivals keep their games, without your name. Your solo games stay in this browser.
account-delete-confirm = Delete for good
account-delete-done = Your account is deleted.

## Moving a guest’s online games from one browser to another, with no account

# A page’s title, and a card that leads to it, with a line below its name.
transfer-title = Move your games
transfer-detail = Between browsers, with no account
transfer-leave-title = From this browser
transfer-leave-help = Get a link and a code that take your online games to another browser or device, or to the installed app. Solo games stay here.
# A button.
transfer-leave-action = Get a link and code
# Read by screen readers.
transfer-link = Link that moves your games
transfer-copied = Copied. Paste it in the other browser.
transfer-code-help = Open the link in the other browser, or type the code on its front page. It works once, for an hour. Keep it to yourself: whoever uses it gets your games.
transfer-left = Your games have moved to the other browser.
transfer-arrive-title = To this browser
# Use the words of the header’s Settings, of settings-account and of transfer-title.
transfer-arrive-help = A guest’s games stay in the browser where they were joined, which may be inside a chat app. There, open Settings, then Account, then Move your games. Type the code that it gives you here.
transfer-arrive-by-link = This moves the online games of the browser that made this link to this one.
# A button.
transfer-arrive-action = Bring my games here
transfer-arrived = Your games are now in this browser.
# $name is the reader’s account’s.
transfer-to-account = They will join your account, { $name }.
transfer-sign-in-html = If you played with an account, <a href="{ $link }">sign in</a> instead.
# A notice to someone who is watching a game, and its button.
transfer-own-game = Is this your game? Your seat is in the browser where you joined, and you can bring it here.
transfer-own-game-action = Bring it here
# Under the button that takes up an invitation.
transfer-own-invitation-html = Is this your own game? <a href="{ $link }">Bring it to this browser</a>.
# A button in a game.
transfer-from-game = Move to another browser
