club-entry-title = Nur für Mitglieder
club-entry-help = Gib den Clubcode ein, um hier online zu spielen. Du bekommst ihn von der Clubleitung.
club-entry-code = Clubcode
club-entry-action = Beitreten
club-entry-sign-in = Ich habe ein Konto

report-title = Namen melden
report-name = Namen „{ $name }“ melden
report-done = Gemeldet. Wer diesen Server betreibt, sieht deine Meldung.

bots-title = Bots
bots-help = Programme, die andere geschrieben haben. Eine Partie gegen einen Bot wird nicht gewertet.
bots-about = Das ist ein Programm, das jemand geschrieben hat.
bots-mean = { $mean } ± { $error }
bots-shots = { $mean } Schüsse
bots-mean-title = Schüsse im Schnitt
bots-trials =
    { $count ->
        [one] { $count } Testlauf
       *[other] { $count } Testläufe
    }
bots-ranking-help = So viele Schüsse braucht ein Bot im Schnitt, um eine Flotte nach internationalen Regeln zu versenken. Hinter ± steht die mögliche Abweichung. Weniger ist besser. Überschneiden sich die Bereiche zweier Bots, sind sie vielleicht gleich gut.
