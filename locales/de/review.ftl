review-nothing = Noch nichts zu analysieren
review-nothing-finished = Beende eine Partie, dann wird hier jeder Schuss bewertet.
review-unplayed = Dieser Link ist ein Duell, das noch nicht gespielt wurde.
review-play-challenge = Spielen
review-bad-link = Dieser Link lässt sich nicht öffnen
review-missing = Diese Partie ist nicht hier
review-missing-reason = Diese Adresse öffnet eine beendete Partie nur in dem Browser, in dem sie gespielt wurde. Zum Teilen nimm „{ review-copy-link }“.
review-no-shots = Es fiel kein Schuss, also gibt es nichts zu bewerten.

review-hunt-title =
    { $who ->
        [you]
            { $shots ->
                [one] Du hast die Flotte mit { $shots } Schuss versenkt
               *[other] Du hast die Flotte mit { $shots } Schüssen versenkt
            }
       *[other]
            { $shots ->
                [one] { $who } hat die Flotte mit { $shots } Schuss versenkt
               *[other] { $who } hat die Flotte mit { $shots } Schüssen versenkt
            }
    }
review-player = Unbekannt
review-challenger = Herausforderer
review-defender = Verteidiger
review-duel-with = Ein Duell mit { $name }
review-duel-with-defender = Ein Duell mit dem Verteidiger
review-challenge-from = Ein Duell mit { $name }
review-challenge-from-friend = Ein Duell unter Freunden
review-daily-of = Das Tagesgefecht vom { $date }
review-to-daily = Tagesgefecht
review-to-scores = Bestenliste
review-copy-link = Replay-Link kopieren
review-share-link = Replay-Link teilen
review-link-title = Replay-Link
review-sides = Wer schießt

review-own-board = Deine Flotte
review-enemy-board = Gegnerisches Meer
review-show-ships = Schiffe zeigen
review-legend = Was die Zeichen bedeuten
review-legend-shot = Dieser Schuss
review-legend-fault = Schwache Schüsse
review-legend-better = Bessere Schüsse
review-legend-example = Ein Beispiel, kein echtes Schiff
review-legend-chance = Trefferchance

review-shot = Schuss
review-shot-numbered = Schuss { $number }
review-shot-of = Schuss { $number } von { $total }
review-turn = Zug
review-turn-numbered = Zug { $number }
review-turn-of = Zug { $number } von { $total }

review-estimate-sign = Geschätzt
review-par-meaning = Der Admiral hat auf dieselben Schiffe geschossen.
review-tab-lessons = Lektionen
review-tab-shots = Alle Schüsse
review-grading = Bewertung
review-grading-failed = Die Schüsse ließen sich nicht bewerten.
review-part-failed = Ein Teil der Analyse ließ sich nicht erstellen.
review-plot = Die Chance jedes Schusses. Der helle Balken ist die beste Chance
review-plot-sound = Gut oder top
review-winning =
    { $who ->
        [you] Deine Siegchance
       *[other] Siegchance: { $who }
    }
review-ships =
    { $who ->
        [you] Deine Schiffe
       *[other] Schiffe: { $who }
    }
review-hiding-poor = Leicht zu finden.
review-hiding-average = Etwa so gut versteckt wie üblich.
review-hiding-good = Gut versteckt.
review-hiding-shots = Wer gut spielt, braucht für diese Schiffe etwa { $shots } Schüsse, für zufällig verteilte { $random }.

review-grade-best = Top
review-grade-good = Gut
review-grade-weak = Schwach
review-grade-mistake = Fehler
review-found = Gefunden
review-estimate = Geschätzt

review-fired-miss = { $who } schießt auf { $cell }: Wasser.
review-fired-hit = { $who } schießt auf { $cell }: Treffer.
review-fired-sunk = { $who } schießt auf { $cell }: { $ship } versenkt.
review-fired-salvo =
    { $hits ->
        [0] { $who } schießt auf { $cells }: kein Treffer.
        [one] { $who } schießt auf { $cells }: ein Treffer.
       *[other] { $who } schießt auf { $cells }: { $hits } Treffer.
    }
review-fired-weapon =
    { $hits ->
        [0] { $who } schießt { $volley }: kein Treffer.
        [one] { $who } schießt { $volley }: ein Treffer.
       *[other] { $who } schießt { $volley }: { $hits } Treffer.
    }

review-blitz = Eine Breitseite ist ungezielt und wird nicht bewertet. Sie war { $hits } Treffer wert.
review-blitz-estimate = Eine Breitseite ist ungezielt und wird nicht bewertet. Sie war etwa { $hits } Treffer wert.
review-chance-none = Dort konnte kein Schiff sein.
review-chance = Die Chance lag bei { $chance }.
review-chance-estimate = Die Chance lag bei etwa { $chance }.
review-chance-best = Die Chance lag bei { $chance }. Besser ging es nicht.
review-chance-best-estimate = Die Chance lag bei etwa { $chance }. Besser ging es nicht.
review-aim = Diese Wahl bringt im Schnitt { $hits } Treffer.
review-aim-estimate = Diese Wahl bringt im Schnitt etwa { $hits } Treffer.
review-aim-best = Diese Wahl bringt im Schnitt { $hits } Treffer. Besser ging es nicht.
review-aim-best-estimate = Diese Wahl bringt im Schnitt etwa { $hits } Treffer. Besser ging es nicht.
review-better-shot = Der beste Schuss war { $cell }, mit { $chance }.
review-better-shot-estimate = Der beste Schuss war { $cell }, mit etwa { $chance }.
review-better-aim = Die beste Wahl ({ $volley }) bringt { $hits }.
review-better-aim-estimate = Die beste Wahl ({ $volley }) bringt etwa { $hits }.

review-mistakes =
    { $count ->
        [0] Keine Fehler.
        [one] { $count } Fehler
       *[other] { $count } Fehler
    }
review-try-again = Nochmal
review-show-answer = Lösung zeigen
review-next-mistake = Nächster Fehler
review-done = Fertig
review-stop = Stopp
review-try-field = Feld zum Testen
review-try-action = Testen
review-was-mistake = Auf { $cells } zu schießen war hier ein Fehler.
review-weapon-was-mistake = Das war hier ein Fehler: { $volley }.
review-find-better = Finde einen besseren Schuss.
review-choose-cell = Wähle ein Feld.
review-aim-last = Ziele mit der { $weapon }.
review-aim-next = Ziele mit einer { $weapon }, danach noch { $count }-mal.
review-aimed = Ziel: { $cell }.
review-took-back = { $cell } zurückgenommen.
review-try-failed = Dieser Browser konnte den Versuch nicht bewerten.
review-try-chance = { $cell } hat eine Chance von { $chance }.
review-try-chance-estimate = { $cell } hat eine Chance von etwa { $chance }.
review-try-aim = Diese Wahl bringt im Schnitt { $hits } Treffer.
review-try-aim-estimate = Diese Wahl bringt im Schnitt etwa { $hits } Treffer.
review-try-same = Das ist derselbe Schuss. Such einen besseren.
review-try-short = Es geht noch besser.
review-try-on-net = Das lässt die richtige Lücke. Das beste Feld ist markiert.
review-try-best = Besser geht es nicht.
review-try-good = Das ist gut. Das Beste ist markiert.
review-try-weak = Nicht schlecht, aber es geht besser.
review-try-mistake = Das ist auch ein Fehler. Schau nochmal hin.

review-method = So werden Schüsse bewertet
review-method-chances = Es zählt nur, was in dem Moment bekannt war. Wir zählen alle Möglichkeiten, wie die Schiffe liegen könnten, und nehmen jede als gleich wahrscheinlich an. So bekommt jedes Feld seine Trefferchance. Sind es zu viele, nehmen wir eine Stichprobe und markieren das Ergebnis mit ≈.
review-method-grades-html = Die Chance jedes Schusses wird mit der besten auf dem Spielfeld verglichen. Ab 90 % davon ist er <b>top</b>, ab 70 % <b>gut</b>, ab 40 % <b>schwach</b> und darunter ein <b>Fehler</b>. Solange du noch ein Schiff suchst, beginnt „gut“ bei 50 % und „schwach“ bei 25 %.
review-method-salvos = Bei einer Salve oder Waffe werden die Chancen aller ihrer Felder addiert. Eine Breitseite ist ungezielt und zählt nur fürs Glück.
review-method-figures-html = <b>Spürsinn</b> ist der Schnitt dieser Vergleiche. Viel oder wenig <b>Glück</b> heißt: etwa zwei Treffer mehr oder weniger, als solche Schüsse sonst bringen. <b>Admiral braucht</b> zeigt seine Schüsse gegen dieselben Schiffe, im Schnitt aus fünf Partien ohne Waffen.
review-method-keys-html = Mit <kbd>←</kbd> <kbd>→</kbd> <kbd>Pos1</kbd> und <kbd>Ende</kbd> gehst du die Schüsse durch.

coach-checking = Schüsse werden geprüft …
coach-too-few = Zu wenige Schüsse, um daraus zu lernen
coach-faultless = Gut gespielt: kein Schuss verschenkt
coach-headline =
    { $habits ->
        [1] Eine schlechte Gewohnheit kostete
        [2] Zwei schlechte Gewohnheiten kosteten
       *[3] Drei schlechte Gewohnheiten kosteten
    } { $shots ->
        [0] weniger als einen Schuss
        [one] etwa { $shots } Schuss
       *[other] etwa { $shots } Schüsse
    }
coach-times = { $times }-mal
coach-cost =
    { $shots ->
        [0] kostete weniger als einen Schuss
        [one] kostete etwa { $shots } Schuss
       *[other] kostete etwa { $shots } Schüsse
    }
coach-praise = Der beste Schuss der Partie
coach-answer = Die beste Wahl: { $volley }. Die Zahlen zeigen die Chance jedes Feldes.

coach-habit-gap = Dort passte kein Schiff hin
coach-habit-fine-net = Schüsse zu dicht beisammen
coach-habit-coarse-net = Schüsse zu weit auseinander
coach-habit-crowding = Zu nah an alten Schüssen
coach-habit-edge = Zu nah am Rand
coach-habit-left-wounded = Nicht am Schiff geblieben
coach-habit-wrong-way = Die falsche Seite des Treffers
coach-habit-touching = Zwei Schiffe für eins gehalten
coach-habit-wasted-weapon = Eine Waffe verschenkt
coach-habit-kept-weapon = Eine Waffe nie benutzt

coach-no-fit = Keins der übrigen Schiffe konnte auf { $cell } liegen.
coach-short-gap = Die Lücke bei { $cell } ist zu klein: Sie hat die Länge { $room }, das kleinste übrige Schiff aber { $length }.
coach-fine-net =
    Das kleinste übrige Schiff war { $length } Felder lang, also reichte jedes { $length ->
        [2] zweite
        [3] dritte
        [4] vierte
        [5] fünfte
       *[6] sechste
    } Feld.
coach-coarse-net =
    { x-der } { $ship } ist { $length } Felder lang und passt zwischen diese Schüsse. Schieß auf jedes { $length ->
        [2] zweite
        [3] dritte
        [4] vierte
        [5] fünfte
       *[6] sechste
    } Feld.
coach-edge = { $best } war viel besser als { $cell }. Am Rand haben Schiffe weniger Platz.
coach-crowding = { $best } war viel besser als { $cell }. Neben alten Schüssen haben Schiffe weniger Platz.
coach-hit-beside-wreck = { $best } war besser, mit { $best_chance } Chance. Der Treffer auf { $hit } gehörte nicht zum versenkten Schiff, sondern zu einem anderen.
coach-two-ships-across = { $best } war besser, mit { $best_chance } Chance. { $first } bis { $last } sind zwei Schiffe, also such links und rechts.
coach-two-ships-down = { $best } war besser, mit { $best_chance } Chance. { $first } bis { $last } sind zwei Schiffe, also such oben und unten.
coach-left-wounded = { $best } war besser als { $cell }, mit { $best_chance } Chance. Das auf { $hit } getroffene Schiff war noch nicht versenkt.
coach-missed-certainty =
    { $chance ->
        [none] { $best } war ein sicherer Treffer. { $cell } hatte keine Chance.
        [slight] { $best } war ein sicherer Treffer. { $cell } hatte fast keine Chance.
       *[other] { $best } war ein sicherer Treffer. { $cell } hatte { $chance } Chance.
    }
coach-wrong-way =
    { $best } war die bessere Seite, mit { $best_chance } Chance. { $chance ->
        [none] { $cell } hatte gar keine.
        [slight] { $cell } hatte fast keine.
       *[other] { $cell } hatte { $chance }.
    }
coach-kept-weapon =
    { $count ->
        [one] Die { $weapon } war bereit. Auf { $best } hätte sie { $count } Feld abgesucht.
       *[other] Die { $weapon } war bereit. Auf { $best } hätte sie { $count } Felder auf einmal abgesucht.
    }
coach-small-blast = { $best } war ein besseres Ziel für die { $weapon }. Dort sucht sie { $most } Felder ab, auf { $cell } nur { $count }.
coach-unlikely-blast = { $best } war ein viel besseres Ziel für die { $weapon } als { $cell }.
