terms-classic = Klassiek
terms-russian = Russisch
terms-german = Duits
terms-family = Familie
terms-family-blue = Familie, voorsprong voor blauw
terms-family-gold = Familie, voorsprong voor goud
terms-board-and-fleet = { $size } met schepen van lengte { $lengths }
terms-apart = schepen los
terms-touching = schepen mogen tegen elkaar
terms-streak = raak is nog een keer
terms-salvo = salvo
terms-three = drie schoten per beurt
terms-single = één schot per beurt
terms-named-hits = treffers met naam
terms-handicap = zwakkere computer
terms-weapons = wapens
terms-minutes = { $minutes } min
terms-time-each = ieder { $time }

terms-volley-weapon = een { $weapon }
terms-volley-weapon-at = een { $weapon } op { $cell }
terms-volley-weapon-and-bombs =
    { $count ->
        [one] een { $weapon } plus een bom op { $cells }
       *[other] een { $weapon } plus bommen op { $cells }
    }
terms-volley-weapon-at-and-bombs =
    { $count ->
        [one] een { $weapon } op { $cell } plus een bom op { $cells }
       *[other] een { $weapon } op { $cell } plus bommen op { $cells }
    }

terms-luck-good = Veel
terms-luck-bad = Weinig
terms-luck-normal = Normaal

battle-title = Gevecht
battle-cover = Zo meteen zie je je schepen. { $name } moet wegkijken.
battle-continue-hard = Verder tegen Moeilijk
battle-still-placing = Schepen plaatsen
battle-shots = { x-count-shots }
battle-hits = { x-count-hits }
battle-last-ship = Laatste schip!
battle-scoreboard = Scorebord
battle-clock = Klok
battle-clock-of =
    { $who ->
        [you] Jouw klok
       *[other] Klok van { $who }
    }
battle-time-for-move = Tijd voor deze beurt

battle-enemy-waters = Vijandelijke zee
battle-own-fleet = Jouw vloot
battle-board-of-html = Bord van <bdi translate="no">{ $name }</bdi>
battle-fire-here = schiet hier
battle-enemy-ships = Vijandelijke schepen
battle-own-ships = Jouw schepen
battle-first-tip = Kies een vakje en schiet.
battle-paused-title = Pauze
battle-paused-detail = De klok staat stil. Druk hier om verder te gaan.
battle-state-ship-burning = { $ship } brandt
battle-state-ships-burning = { x-count-ships } in brand
battle-state-ships-left = Nog { x-count-ships }
battle-state-own-hits = Jij raakte { $count } keer

battle-end-turn = Einde beurt
battle-fire-volley = Afvuren
battle-field = Vakje om op te schieten
battle-fire = Vuur
battle-pause = Pauze
battle-resign-title = Dit gevecht opgeven?
battle-hint = Hint
battle-hint-title = Wil je een hint?
battle-hint-warning = Je ziet dan per vakje de kans op een treffer. Een spel met hints wordt bewaard, maar telt niet mee voor de ranglijst.
battle-hint-confirm = Toon hint

battle-weapons = Wapens
battle-next-weapon = Volgend wapen
battle-weapon-by-misses-html =
    { $count ->
        [one] <b>{ $weapon }</b> na nog { $count } misser
       *[other] <b>{ $weapon }</b> na nog { $count } missers op rij
    }
battle-weapon-by-deficit-html = <b>{ $weapon }</b> bij { x-count-hits } meer achterstand
battle-no-more-weapons = Alle wapens zijn verdiend.

battle-event-you-sank = { $ship } gezonken!
battle-event-yours-sank = Jouw { $ship } zinkt!
battle-event-sunk = { $ship } gezonken!
battle-event-you-sank-many = { x-count-ships } gezonken!
battle-event-sunk-many = { x-count-ships } gezonken!
battle-event-new-weapon = Je hebt een { $weapon }!
battle-event-you-hit = Je schiet raak!
battle-event-yours-hit = Jouw { $ship } geraakt!
battle-event-hit = Raak!
battle-event-you-hit-many = Je schiet { $count } keer raak!
battle-event-yours-hit-many = Je bent { $count } keer geraakt!
battle-event-hit-many = { $count } keer raak!
battle-event-too-slow = Te laat: geen schot
battle-event-you-missed = Je schiet mis
battle-event-miss = Mis
battle-event-near-miss = Mis! Dat scheelde weinig.
battle-event-named-missed = { $name } mist
battle-event-opponent-missed = De ander mist

battle-fires-at = { $who } schiet op { $cell }:
battle-fires-weapon-at = { $who } lanceert een { $weapon } op { $cell }:
battle-fires-weapon = { $who } lanceert een { $weapon }:
battle-fires-shots = { $who } schiet { $count } keer:
battle-fires-shots-with = { $who } schiet { $count } keer, met een { $weapon } erbij:

battle-result-miss = mis.
battle-result-no-hits = alles mis.
battle-result-hit = raak.
battle-result-hit-ship = { x-whose-ship } geraakt.
battle-result-hit-cells = raak op { $cells }.
battle-result-hit-count = { x-count-hits }.
battle-result-sunk = { x-whose-ship } gezonken, { $length } lang, { $ends }.
battle-result-sunk-hit-cells = { x-whose-ship } gezonken, { $length } lang, { $ends }; raak op { $cells }.
battle-result-sunk-hit-count = { x-whose-ship } gezonken, { $length } lang, { $ends }; { $count } treffers.
battle-result-sunk-many = { x-whose-ships } gezonken.
battle-result-sunk-many-hit-cells = { x-whose-ships } gezonken; raak op { $cells }.
battle-result-sunk-many-hit-count = { x-whose-ships } gezonken; { $count } treffers.
battle-ship-and-length = { $ship } ({ $length })

battle-earns = { $who } verdient een { $weapon }.
battle-waits-too-long = { $who } wacht te lang en de beurt is voorbij.
battle-is-paused = Pauze.

battle-turn-html = Jouw beurt.
battle-turn-timed-html = Jouw beurt<small> (nog { duration-seconds }).</small>
battle-turn-named-html = Jouw beurt, { $name }.
battle-turn-again-html = Schiet nog eens.
battle-turn-again-timed-html = Schiet nog eens<small> (binnen { duration-seconds }).</small>
battle-turn-volley-html = Jouw beurt<small>: kies { x-count-shots }.</small>
battle-turn-volley-timed-html = Jouw beurt<small> (nog { duration-seconds }): kies { x-count-shots }.</small>
battle-turn-volley-named-html = Jouw beurt, { $name }<small>: kies { x-count-shots }.</small>
battle-turn-of-html = { $name } is aan de beurt.
battle-aim-weapon-html = Mik met { x-the-weapon }.
battle-aimed-cell = Gemikt op { $cell }.
battle-aimed-weapon = { $weapon } staat klaar.
battle-aim-check = Kijk je schoten na en vuur.
battle-aim-more = Kies er nog { $count }.
battle-confirm-blitz = Spervuur klaar. Kies een vakje en het gaat af.
battle-confirm-cell = Tik nog eens op { $cell } om te schieten.
battle-pass-device = Kies ‘Einde beurt’ en geef door.

battle-sending = Versturen…
battle-outgoing = Vuur!
battle-incoming = Pas op!
battle-aiming = { $name } mikt…
battle-next-player = Hierna: { $name }…

battle-hint-cell = Hint: { $cell } is het best, met { $chance } kans op een treffer.
battle-hint-cell-estimated = Hint: { $cell } is het best, met zo’n { $chance } kans op een treffer.
battle-hint-volley = Hint: je raakt waarschijnlijk het meest met { $shots }.
battle-reason-in-line = Het ligt op één lijn met de treffers.
battle-reason-beside-hit = Het geraakte schip op { $cell } heeft aan die kant ruimte.
battle-reason-fits = Daar past nog een schip.
battle-reason-most-room = Daar hebben schepen de meeste ruimte.

battle-log = Log
battle-log-title = Logboek
battle-log-empty = Er is nog niet geschoten.
battle-log-list = Schoten
battle-log-struck = Ingeslagen op { $cells }.
battle-log-hit = { $cell } (raak)
battle-log-ship = { $cell } ({ $ship })

battle-unnamed-player = De speler
battle-end-draw = Gelijkspel
battle-end-left = { $who } verliet het spel
battle-end-victory = Gewonnen in { x-count-shots }
battle-end-victory-time = Gewonnen op tijd
battle-end-victory-resignation = Gewonnen door opgave
battle-end-defeat = Verloren
battle-end-defeat-time = Verloren op tijd
battle-end-defeat-resignation = Je gaf op
battle-end-wins = { $name } wint in { x-count-shots }
battle-end-wins-time = { $name } wint op tijd
battle-end-wins-resignation = { $name } wint door opgave

battle-story-won-by-shot = Winst met één schot verschil
battle-story-lost-by-shot = Eén schot tekort
battle-story-close =
    { $who ->
        [you] Nog één treffer en je laatste schip was gezonken.
       *[other] Nog één treffer en het laatste schip van { $who } was gezonken.
    }
battle-story-lost-by-ship = Het scheelde één schip
battle-story-one-left = { $name } had nog maar één schip over.
battle-story-lead-lost = Je stond { x-ships-in-words } schepen voor
battle-story-comeback = Winst na { x-ships-in-words } schepen achterstand
battle-story-no-miss = Elk schot was raak
battle-story-no-scratch = Gewonnen zonder schrammetje
battle-story-last-ship = Gewonnen met het laatste schip
battle-story-no-loss = Gewonnen met de hele vloot

battle-account-won = { $who } won in { $time } van { $loser }
battle-account-lost = { $name } won in { x-shots } en { $time }
battle-account-drawn = Ieder { x-hits }, na { x-shots } en { $time }
battle-account-stopped = { $who } won na { x-shots } en { $time }, met { x-hits } tegen { $other_hits }
battle-account-hinted = met hints, dus telt niet mee
battle-account-series = stand { $score }
battle-account-best = een nieuw record
battle-account-own-best = je nieuwe record
battle-account-place = nummer { $place } op de ranglijst

battle-figure-shots = Schoten
battle-advice = Tip:
battle-advice-link = Oefen dit
battle-change-game = Ander spel
battle-share = { $result }: { $players }, bij Zeeslag.
battle-share-sender = Ik

x-whose-ship =
    { $owner ->
        [you] jouw { $ship }
       *[other] { $ship }
    }
x-whose-ships =
    { $owner ->
        [you] jouw { $ships }
       *[other] { $ships }
    }
x-ships-in-words =
    { $count ->
        [2] twee
        [3] drie
        [4] vier
        [5] vijf
        [6] zes
        [7] zeven
        [8] acht
       *[9] negen
    }
