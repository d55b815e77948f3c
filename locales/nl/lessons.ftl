solo-board = Vijandelijke zee
solo-roster = Vijandelijke schepen
solo-field = Vakje om op te schieten
solo-fire = Vuur
solo-miss = { $cell }: mis.
solo-hit = { $cell }: raak.
solo-hit-ship = { $cell }: { $ship } geraakt.
solo-sunk = { $cell }: { $ship } gezonken, { $length } lang, { $ends }.

solo-begin = Kies een vakje. Niemand schiet terug, dus neem de tijd.
solo-all-sunk = Alles gezonken in { x-shots }.
solo-under-par = Alles gezonken in { x-shots }, { $margin } minder dan de Admiraal.
solo-at-par = Alles gezonken in { x-shots }, evenveel als de Admiraal.
solo-over-par = Alles gezonken in { x-shots }, { $margin } meer dan de Admiraal.
solo-shots = Schoten
solo-par = Schoten Admiraal
solo-streak = Dagen op rij

solo-spoiler = Speel het eerst
solo-spoiler-today = Dit is een herhaling van het gevecht van vandaag, en die verraadt de schepen. Open de link opnieuw als je het hebt gespeeld, of morgen.
solo-spoiler-day = Deze link verraadt de schepen van { $date }. Speel eerst het gevecht van die dag.
solo-spoiler-action = Daggevecht

puzzle-loading = Puzzel maken…
puzzle-failed = De puzzel kon niet worden gemaakt.
puzzle-help = Zoek de schoten die altijd werken. Een gok is nooit raak. Schepen mogen tegen elkaar liggen.
puzzle-task-one = Laat een schip van { x-length } zinken.
puzzle-task-alike = Laat twee schepen van elk { x-length } zinken.
puzzle-task-two = Laat twee schepen van { $lengths } vakjes zinken.
puzzle-allowance =
    { $misses ->
        [one] Je mag één keer missen.
       *[other] Je mag { $misses } keer missen.
    }
puzzle-guidance = { $cell } is nu goed.
puzzle-solved = Opgelost! Je schoten werkten, waar de schepen ook lagen.
puzzle-escaped = Je missers zijn op. { $cell } was het verkeerde schot: het antwoord kon nog { $places } zijn.
puzzle-length = Lengte
puzzle-lengths = Lengtes
puzzle-misses-left = Missers over
puzzle-solved-count = Opgelost
puzzle-result-solved = Opgelost
puzzle-result-failed = Net niet
puzzle-try-again = Opnieuw
puzzle-guide = Laat zien

puzzle-title = Puzzels
puzzle-level = Niveau { $level } van 10
puzzle-level-up = Door naar niveau { $level }
puzzle-next = Volgende puzzel
puzzle-step-up = In één keer opgelost, dus je gaat een stap omhoog.
puzzle-step-down = Je eerste poging mislukte, dus je gaat een stap omlaag.
puzzle-no-step = Alleen de eerste poging telt.
puzzle-at-top = Je staat helemaal bovenaan.
puzzle-to-top =
    { $steps ->
        [one] Nog { $steps } stap naar de top.
       *[other] Nog { $steps } stappen naar de top.
    }
puzzle-to-level =
    { $steps ->
        [one] Nog { $steps } stap naar niveau { $level }.
       *[other] Nog { $steps } stappen naar niveau { $level }.
    }
puzzle-to-lessons-detail = Zes lessen van een minuut
puzzle-to-daily = Dagpuzzel
puzzle-to-daily-detail = Voor iedereen dezelfde

lesson-page = Leren
lesson-motto = Zes manieren om beter te mikken, elk in een minuut.
lesson-done = , klaar.
lesson-to-puzzles = Probeer de puzzels
lesson-all = Alle lessen
lesson-place = Dit is les { $number } van 6
lesson-exercise = Puzzel
lesson-exercise-place = { $number } van 2
lesson-well-done = Goed zo
lesson-one-more = Nog eentje
lesson-learned = Les geleerd
lesson-next = Verder: { $title }

lesson-room = Tel de ruimte
lesson-room-idea = Schiet nooit in een gat dat korter is dan het kleinste schip dat nog vaart.
lesson-room-first = Zoek een schip van 4 vakjes. Tel elk gat na, horizontaal en verticaal: er is er maar één lang genoeg.
lesson-room-second = Nu is het schip 3 vakjes lang. Het halve bord lijkt open, en toch past het schip maar op één plek.

lesson-finish = Maak af wat je begint
lesson-finish-idea = Raak je een schip, laat het dan zinken voor je de andere zoekt.
lesson-finish-first = Twee treffers op een lijn, met aan één kant een misser. De rest van het schip kan maar één kant op.
lesson-finish-second = Eén schip is geraakt en één is nog verstopt. Laat het eerste zinken en kijk welke ruimte er overblijft.

lesson-probe = Probeer waar het past
lesson-probe-idea = Probeer na een treffer de kant waar het schip de meeste ruimte heeft.
lesson-probe-first = Een schip van 4 vakjes is geraakt. Kijk eerst of het past voor je een kant probeert.
lesson-probe-second = Dit schip past in beide richtingen. Begin met het vakje met de grootste kans.

lesson-open-water = Mik op open water
lesson-open-water-idea = Mik waar schepen de meeste ruimte hebben: weg van de rand en van oude schoten.
lesson-open-water-first = Het schip kan op drie plekken liggen. Zoek het vakje dat bij twee ervan hoort.
lesson-open-water-second = Een schot bij de rand of bij een oude misser test weinig plekken. Begin waar de meeste ruimte is.

lesson-net = Sla slim vakjes over
lesson-net-idea = Is het kleinste schip dat nog vaart 3 vakjes lang, schiet dan op elk derde vakje.
lesson-net-first = Op deze lijn ligt een schip van 3 vakjes. Schiet op het derde vakje vanaf het eind: daarachter past het niet.
lesson-net-second = Dit schip is maar 2 vakjes lang, dus schiet op elk tweede vakje.

lesson-touching = Twee schepen naast elkaar
lesson-touching-idea = Een lijn van treffers met aan beide kanten een misser, en niets gezonken? Dan zijn het twee schepen.
lesson-touching-first = Twee treffers met aan beide kanten een misser, maar er is niets gezonken. Het zijn twee verschillende schepen.
lesson-touching-second = Vier treffers op een lijn, en het langste schip is 3 vakjes. Zoek waar het ene ophoudt en het andere begint.
