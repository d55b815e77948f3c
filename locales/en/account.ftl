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
