### The club that runs a server, reports of names, and bots.

## A members-only club. This dialog opens when someone new tries to play online.

club-entry-title = Members only
club-entry-help = To play online here, type the club’s code. Whoever runs the club has it.
club-entry-code = Club code
# A button: to go into the club.
club-entry-action = Enter
# A link.
club-entry-sign-in = I have an account

## Telling whoever runs the server of a name that offends

# A button, and the title of the list that it opens.
report-title = Report a name
# A button. $name is another player’s.
report-name = Report the name “{ $name }”
report-done = Reported. Whoever runs this server will see it.

## Bots: programs that people have written, and connected from their own computers. They are not the app’s own computer opponents.

bots-title = Bots
bots-help = Programs that people have written. A game against one is not rated.
# On one bot’s page.
bots-about = This is a program that someone has written.
# An average and its margin of error: 44.8 ± 0.9.
bots-mean = { $mean } ± { $error }
# Under a bot’s name. $mean is the text above, and always has decimals.
bots-shots = { $mean } shots
# The label of that figure.
bots-mean-title = Average shots
# A trial is one test game, in which a bot fires alone until it has sunk a fleet.
bots-trials =
    { $count ->
        [one] { $count } trial
       *[other] { $count } trials
    }
bots-ranking-help = The average shots to sink a Classic fleet, and its margin of error. Fewer is better. Two bots whose ranges overlap may be equally good.
