daily-date-in-full =
    { $weekday ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }, { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
daily-date-in-brief =
    { $weekday ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    } { $day }.
daily-future-date = { $date } liegt noch in der Zukunft.
daily-bad-date = Die Adresse muss mit einem echten Datum enden, etwa #2026-12-25.
daily-bad-clock = Die Uhr dieses Geräts zeigt ein unmögliches Datum.

daily-games = Heutige Spiele
daily-todays-battle = Heutiges Gefecht
daily-todays-puzzle = Heutiges Rätsel
daily-battle-not-started = Nicht begonnen
daily-battle-under-way =
    { $count ->
        [one] Bisher { $count } Schuss
       *[other] Bisher { $count } Schüsse
    }
daily-battle-won =
    { $count ->
        [one] Sieg mit { $count } Schuss
       *[other] Sieg mit { $count } Schüssen
    }
daily-puzzle-not-started = Nicht begonnen
daily-puzzle-under-way = Versuch { $number } von { $total }
daily-puzzle-solved = Im { $number }. Versuch gelöst
daily-puzzle-unsolved = Ungelöst

daily-battle-title = Tagesgefecht
daily-no-battle = Kein Gefecht an diesem Tag
daily-first-try-counts = nur dein erster Versuch zählt
daily-this-try-counts = dieser Versuch zählt
daily-practice-only = nur zur Übung
daily-finish-battle = Gestriges fortsetzen
daily-all-sunk = Alle versenkt
daily-shots =
    { $count ->
        [one] { $count } Schuss
       *[other] { $count } Schüsse
    }
daily-shots-under-par = { daily-shots }, { $margin } weniger als der Admiral
daily-shots-at-par = { daily-shots }, genau wie der Admiral
daily-shots-over-par = { daily-shots }, { $margin } mehr als der Admiral
daily-practise = Üben

daily-calendar = Vergangene Tage zum Üben
daily-calendar-day = { $date }: { $state }
daily-calendar-unplayed = nicht gespielt
daily-calendar-unfinished = nicht beendet
daily-calendar-other = Anderer Tag
daily-calendar-open = Öffnen

daily-puzzle-title = Tagesrätsel { $number }
daily-no-puzzle = Kein Rätsel an diesem Tag
daily-before-first-puzzle = Das erste Rätsel ist vom 1. Januar 2026.
daily-puzzle-level = Stufe { $level } von 10
daily-finish-puzzle = Gestriges fortsetzen
daily-try = Versuch
daily-try-of = { $number } von { $total }
daily-try-failed = Nicht ganz
daily-two-tries-left = Noch zwei Versuche.
daily-one-try-left = Noch ein Versuch.
daily-try-again = Nochmal
daily-solved =
    { $tries ->
        [1] Im 1. Versuch gelöst
        [2] Im 2. Versuch gelöst
       *[3] Im 3. Versuch gelöst
    }
daily-solution = Die Lösung beginnt mit { $cell }.
daily-streak = Serie: { $days }
daily-practice = Übung
daily-next-puzzle = nächstes Rätsel in { $duration }
daily-more-puzzles = Mehr Rätsel
daily-histogram = Deine Tagesrätsel
daily-histogram-tries =
    { $tries ->
        [1] 1. Versuch
        [2] 2. Versuch
       *[3] 3. Versuch
    }

daily-warm-up-title = Zum Aufwärmen
daily-warm-up-detail = Das ist nur zur Übung. Danach kommt das heutige Rätsel.
daily-warm-up-skip = Gleich zum Tagesrätsel
daily-warm-up-solved = Gut gemacht
daily-warm-up-next = Das heutige Rätsel geht genauso, ist aber schwerer.
daily-warm-up-retry = Versuch es nochmal. Die richtigen Felder sind dann grün.
daily-warm-up-show = Zeig’s mir

daily-copy-result = Ergebnis kopieren
daily-share-result = Ergebnis teilen
daily-share-title = Dein Ergebnis
daily-share-battle = Wardroom-Tagesgefecht { $date }
daily-share-puzzle = Wardroom-Rätsel { $number }
daily-share-streak = Serie: { $days }
daily-share-practice = Übung
daily-share-accuracy = Spürsinn { $percent } %

challenge-title = Duell mit Freunden
challenge-about-html = Wer weniger Schüsse braucht, gewinnt. <a href="{ $link }">{ $rules }</a>.
challenge-answer-title = Setze jetzt deine Schiffe
challenge-answer-about =
    { $count ->
        [one] Dein Gegenüber muss weniger als { $count } Schuss brauchen.
       *[other] Dein Gegenüber muss weniger als { $count } Schüsse brauchen.
    }
challenge-your-name = Dein Name
challenge-name-optional = Freiwillig
challenge-back = Zurück
challenge-copy-link = Link kopieren
challenge-send-link = Link senden
challenge-link = Duell-Link
challenge-bad-link = Dieser Link lässt sich nicht öffnen
challenge-battle-over = Dieses Gefecht ist vorbei
challenge-battle-over-reason = Dieser Link ist das Replay einer beendeten Partie.

challenge-daily-fleet = Die Flotte vom { $date }
challenge-from = { $name } fordert dich zum Duell
challenge-from-friend = Jemand fordert dich zum Duell
challenge-answer-from = Eine Antwort von { $name }
challenge-answer-from-friend = Eine Antwort auf dein Duell
challenge-aim = Wer weniger Schüsse braucht, gewinnt
challenge-score-to-beat =
    { $count ->
        [one] Zu unterbieten: { $count } Schuss
       *[other] Zu unterbieten: { $count } Schüsse
    }
challenge-kept-apart = { $fleet }, mit Abstand
challenge-all-sunk = Alle versenkt
challenge-shots-taken =
    { $count ->
        [one] Du hast { $count } Schuss gebraucht.
       *[other] Du hast { $count } Schüsse gebraucht.
    }
challenge-dare = Setze jetzt deine eigenen Schiffe. Ob dein Gegenüber es besser kann?
challenge-answer = Zum Gegenduell
challenge-copy-replay = Replay-Link kopieren
challenge-share-replay = Replay-Link teilen
challenge-replay-link = Replay-Link

challenge-draw = Unentschieden
challenge-won-by = { $name } gewinnt das Duell
challenge-won-by-challenger = Der Herausforderer gewinnt das Duell
challenge-won-by-defender = Der Verteidiger gewinnt das Duell
challenge-copy-result = Ergebnis kopieren
challenge-send-result = Ergebnis senden
challenge-result = Das Ergebnis
challenge-share-text = Schau, wer unser Duell gewonnen hat.

challenge-account-named-named = { $challenger } brauchte { daily-shots }, { $defender } brauchte { $other }.
challenge-account-named-you = { $challenger } brauchte { daily-shots }, der Verteidiger (du) brauchte { $other }.
challenge-account-named-unnamed = { $challenger } brauchte { daily-shots }. Der Verteidiger, von dem die Antwort kam, brauchte { $other }.
challenge-account-you-named = Der Herausforderer (du) brauchte { daily-shots }, { $defender } brauchte { $other }.
challenge-account-you-unnamed = Der Herausforderer (du) brauchte { daily-shots }. Der Verteidiger, von dem die Antwort kam, brauchte { $other }.
challenge-account-unnamed-named = Der Herausforderer, von dem der erste Link kam, brauchte { daily-shots }. { $defender } brauchte { $other }.
challenge-account-unnamed-you = Der Herausforderer, von dem der erste Link kam, brauchte { daily-shots }. Der Verteidiger (du) brauchte { $other }.
challenge-account-unnamed-unnamed = Der Herausforderer, von dem der erste Link kam, brauchte { daily-shots }. Der Verteidiger, von dem die Antwort kam, brauchte { $other }.

compare-action = Mit allen vergleichen
compare-help = Sendet ab jetzt deine täglichen Schüsse. Wer schon mit dir gespielt hat, sieht dein Ergebnis.
compare-stop = Nicht mehr vergleichen
compare-label = Die Ergebnisse von allen
compare-table = Du und die Computer
compare-distribution = Wie viele Spieler welches Ergebnis haben
compare-bar = { $count } Spieler
compare-better-than = Besser als { $percent } %
compare-among =
    { $count ->
        [one] von { $count } anderen Person
       *[other] von { $count } anderen Spielern
    }
compare-few =
    { $count ->
        [0] Sonst hat noch niemand ein Ergebnis gesendet. So haben die Computer gespielt.
        [one] Außer dir ist erst { $count } Person dabei. So haben die Computer gespielt.
       *[other] Außer dir sind erst { $count } Spieler dabei. So haben die Computer gespielt.
    }
compare-first-try = Es zählt dein zuerst gesendetes Ergebnis: { $score }.
compare-best = Niemand war besser
compare-others = Andere Spieler: { $others }
compare-ties = Gleichauf mit dir: { $ties }
