daily-date-in-full =
    { $weekday ->
        [1] maandag
        [2] dinsdag
        [3] woensdag
        [4] donderdag
        [5] vrijdag
        [6] zaterdag
       *[7] zondag
    } { $day } { $month ->
        [1] januari
        [2] februari
        [3] maart
        [4] april
        [5] mei
        [6] juni
        [7] juli
        [8] augustus
        [9] september
        [10] oktober
        [11] november
       *[12] december
    } { $year }
daily-date-in-brief =
    { $weekday ->
        [1] ma
        [2] di
        [3] wo
        [4] do
        [5] vr
        [6] za
       *[7] zo
    } { $day }
daily-future-date = Het is nog geen { $date }.
daily-bad-date = Het adres moet eindigen op een echte datum, zoals #2026-12-25.
daily-bad-clock = De klok van dit apparaat geeft een onmogelijke datum aan.

daily-games = De spellen van vandaag
daily-todays-battle = Daggevecht
daily-todays-puzzle = Dagpuzzel
daily-battle-not-started = Niet begonnen
daily-battle-under-way = { x-count-shots } tot nu toe
daily-battle-won = Gewonnen in { x-count-shots }
daily-puzzle-not-started = Niet begonnen
daily-puzzle-under-way = Poging { $number } van { $total }
daily-puzzle-solved = Opgelost in { $number } keer
daily-puzzle-unsolved = Niet opgelost

daily-battle-title = Daggevecht
daily-no-battle = Op die dag is er geen gevecht
daily-first-try-counts = alleen je eerste poging telt
daily-this-try-counts = deze poging telt
daily-practice-only = alleen oefenen
daily-finish-battle = Verder met gisteren
daily-all-sunk = Alles gezonken
daily-shots = { x-count-shots }
daily-shots-under-par = { x-count-shots }, { $margin } minder dan de Admiraal
daily-shots-at-par = { x-count-shots }, evenveel als de Admiraal
daily-shots-over-par = { x-count-shots }, { $margin } meer dan de Admiraal
daily-practise = Oefenen

daily-calendar = Oefen met eerdere dagen
daily-calendar-day = { $date }: { $state }
daily-calendar-unplayed = niet gespeeld
daily-calendar-unfinished = niet afgemaakt
daily-calendar-other = Een andere dag
daily-calendar-open = Open

daily-puzzle-title = Dagpuzzel { $number }
daily-no-puzzle = Op die dag is er geen puzzel
daily-before-first-puzzle = De eerste puzzel is die van 1 januari 2026.
daily-puzzle-level = niveau { $level } van 10
daily-finish-puzzle = Verder met gisteren
daily-try = Poging
daily-try-of = { $number } van { $total }
daily-try-failed = Net niet
daily-two-tries-left = Nog twee pogingen.
daily-one-try-left = Nog één poging.
daily-try-again = Opnieuw
daily-solved =
    { $tries ->
        [1] Opgelost in één keer
        [2] Opgelost in twee keer
       *[3] Opgelost in drie keer
    }
daily-solution = De oplossing begint met { $cell }.
daily-streak = { x-days } op rij
daily-practice = Oefening
daily-next-puzzle = volgende puzzel over { $duration }
daily-more-puzzles = Meer puzzels
daily-histogram = Jouw dagpuzzels
daily-histogram-tries =
    { $tries ->
        [1] 1e poging
        [2] 2e poging
       *[3] 3e poging
    }

daily-warm-up-title = Eerst een makkelijke
daily-warm-up-detail = Deze is om te oefenen. Daarna komt de dagpuzzel.
daily-warm-up-skip = Meteen naar de dagpuzzel
daily-warm-up-solved = Goed zo
daily-warm-up-next = De dagpuzzel werkt net zo, maar is moeilijker.
daily-warm-up-retry = Probeer het opnieuw, met de goede vakjes in het groen.
daily-warm-up-show = Laat zien

daily-copy-result = Kopieer uitslag
daily-share-result = Deel uitslag
daily-share-title = Jouw uitslag
daily-share-battle = Wardroom-daggevecht { $date }
daily-share-puzzle = Wardroom-puzzel { $number }
daily-share-streak = { x-days } op rij
daily-share-practice = oefening
daily-share-accuracy = Slim gemikt { $percent }%

challenge-title = Daag een vriend uit
challenge-about-html = Wie het minst schiet, wint. <a href="{ $link }">{ $rules }</a>.
challenge-answer-title = Plaats nu je schepen
challenge-answer-about = Je vriend moet onder jouw { x-count-shots } blijven.
challenge-your-name = Je naam
challenge-name-optional = Hoeft niet
challenge-back = Terug
challenge-copy-link = Kopieer link
challenge-send-link = Stuur link
challenge-link = Link naar de uitdaging
challenge-bad-link = Deze link gaat niet open
challenge-battle-over = Dit gevecht is voorbij
challenge-battle-over-reason = Deze link is de herhaling van een afgelopen spel.

challenge-daily-fleet = De vloot van { $date }
challenge-from = Een uitdaging van { $name }
challenge-from-friend = Een uitdaging van een vriend
challenge-answer-from = Een antwoord van { $name }
challenge-answer-from-friend = Een antwoord van een vriend
challenge-aim = Wie het minst schiet, wint
challenge-score-to-beat = Blijf onder de { x-count-shots }
challenge-kept-apart = { $fleet }, los van elkaar
challenge-all-sunk = Alles gezonken
challenge-shots-taken = Het kostte { x-count-shots }.
challenge-dare = Plaats nu je eigen schepen en kijk of je vriend het beter kan.
challenge-answer = Daag terug uit
challenge-copy-replay = Kopieer herhaling
challenge-share-replay = Deel herhaling
challenge-replay-link = Link naar de herhaling

challenge-draw = Het is gelijkspel
challenge-won-by = { $name } wint de uitdaging
challenge-won-by-challenger = De uitdager wint
challenge-won-by-defender = De verdediger wint
challenge-copy-result = Kopieer de uitslag
challenge-send-result = Stuur de uitslag
challenge-result = De uitslag
challenge-share-text = Kijk wie onze uitdaging heeft gewonnen.

challenge-account-named-named = { $challenger } schoot { $count } keer en { $defender } schoot { $other } keer.
challenge-account-named-you = { $challenger } schoot { $count } keer en de verdediger (jij) { $other } keer.
challenge-account-named-unnamed = { $challenger } schoot { $count } keer en de verdediger, die het antwoord stuurde, { $other } keer.
challenge-account-you-named = De uitdager (jij) schoot { $count } keer en { $defender } schoot { $other } keer.
challenge-account-you-unnamed = De uitdager (jij) schoot { $count } keer en de verdediger, die het antwoord stuurde, { $other } keer.
challenge-account-unnamed-named = De uitdager, die de eerste link stuurde, schoot { $count } keer en { $defender } schoot { $other } keer.
challenge-account-unnamed-you = De uitdager, die de eerste link stuurde, schoot { $count } keer en de verdediger (jij) { $other } keer.
challenge-account-unnamed-unnamed = De uitdager, die de eerste link stuurde, schoot { $count } keer en de verdediger, die het antwoord stuurde, { $other } keer.

compare-action = Vergelijk met iedereen
compare-help = Verstuurt voortaan je schoten in het dagspel. Wie al eens tegen je speelde, ziet je score.
compare-stop = Stop met vergelijken
compare-label = De scores van iedereen
compare-table = Jij en de computers
compare-distribution = Het aantal spelers per score
compare-bar =
    { $count ->
        [one] { $count } speler
       *[other] { $count } spelers
    }
compare-better-than = Beter dan { $percent }%
compare-among =
    { $count ->
        [one] van { $count } andere speler
       *[other] van de { $count } andere spelers
    }
compare-few =
    { $count ->
        [0] Nog niemand anders heeft een score gestuurd. Zo deden de computers het.
        [one] Er is nog maar { $count } andere speler. Zo deden de computers het.
       *[other] Er zijn nog maar { $count } andere spelers. Zo deden de computers het.
    }
compare-first-try = De eerste score die je stuurde, telt: { $score }.
compare-best = Niemand deed het beter
compare-others = Andere spelers: { $others }
compare-ties = Met dezelfde score als jij: { $ties }
