club-entry-title = Alleen voor leden
club-entry-help = Typ de clubcode om hier online te spelen. Je krijgt hem van de clubleiding.
club-entry-code = Clubcode
club-entry-action = Meedoen
club-entry-sign-in = Ik heb al een account

report-title = Naam melden
report-name = De naam ‘{ $name }’ melden
report-done = Gemeld. De beheerder van deze server krijgt het te zien.

bots-title = Bots
bots-help = Programma’s die anderen hebben geschreven. Een spel tegen een bot telt niet voor je rating.
bots-about = Dit is een programma dat iemand heeft geschreven.
bots-mean = { $mean } ± { $error }
bots-shots = { $mean } schoten
bots-mean-title = Gem. schoten
bots-trials =
    { $count ->
        [one] { $count } test
       *[other] { $count } tests
    }
bots-ranking-help = Het gemiddelde aantal schoten om een klassieke vloot te laten zinken, met de foutmarge. Minder is beter. Overlappen de marges van twee bots, dan zijn ze misschien even goed.
