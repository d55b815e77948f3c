room-host = Maak een kamer
room-host-detail = Voor klas, kantoor of feest
room-code-label = Code of link
room-join-title = Doe mee met een spel of in een kamer
room-back = Terug naar de kamer
room-back-detail = Je plek blijft vrij
room-start-about = Maximaal { $max } mensen spelen samen met één code. Niemand heeft een account nodig.
room-missing-title = Deze kamer is er niet
room-missing-reason = Misschien ontbreekt een stuk van de link. Een kamer verdwijnt ook als hij een week niet is gebruikt.
room-removed-title = Je zit niet meer in deze kamer
preview-room-title = Doe mee in onze kamer op Wardroom
preview-room = Eén keer drukken en je speelt mee. Het is gratis en je hebt geen account nodig.

room-all-hands = Alle hens
room-arena = Arena
room-knockout = Knock-out
room-all-hands-about = Iedereen zoekt dezelfde verstopte schepen. Kies elke ronde het vakje met de grootste kans op een schip. Het beste vakje levert 100 punten op. Het duurt ongeveer vijf minuten.
room-arena-about = Speel zoveel mogelijk spellen voor de tijd om is. Winst levert 2 punten op, gelijkspel 1 punt.
room-knockout-about = Win je spel om naar de volgende ronde te gaan. Bij gelijkspel spelen jullie opnieuw.

room-nickname = Je bijnaam
room-nickname-placeholder = Of laat je verrassen
room-nickname-generated = Je krijgt een willekeurige naam.
room-watch-html = Het is gratis en je hebt geen account nodig. Of <a href="{ $link }">toon de kamer op dit scherm</a>.
room-go-to-html = Ga naar <b>{ $site }</b> en typ
room-join-with-html = Doe mee met code <b>{ $code }</b>
room-is-locked = De kamer is op slot
room-players =
    { $count ->
        [0] Er doet nog niemand mee
        [one] { $count } speler
       *[other] { $count } spelers
    }
room-you-are-in = Je doet mee, { $name }!
room-wait-for-host = Wacht tot de spelleider start.
room-needs-players = Je kunt starten zodra er twee spelers zijn.

room-format = Spelvorm
room-title = Naam van de kamer
room-length = Speeltijd
room-round-time = Tijd per ronde
room-seconds = { $seconds } s
room-pairs = (x, y)-paren typen
room-pairs-help = Voor de reken- of wiskundeles. Spelers kunnen niet op een vakje tikken.
room-hunt-rules-help = Bij ‘Alle hens’ tellen alleen het bord en de schepen. Schietregels en wapens gelden niet.
room-start = Start
room-pause = Pauze
room-resume = Hervat
room-end = Stop nu
room-end-title = Nu stoppen?
room-end-detail = Dit wordt dan de eindstand. Spellen die nog bezig zijn, tellen niet mee.
room-again-title = Nog eens spelen met dezelfde groep?
room-again-detail = Deze uitslag wordt gewist. Download hem eerst als je hem wilt bewaren.
room-lock = Kamer op slot doen
room-unlock = Kamer opendoen
room-generate = Willekeurige namen geven
room-generate-off = Eigen namen toestaan
room-admit-bots = Bots toelaten
room-refuse-bots = Geen bots meer toelaten
room-play-too = Zelf meespelen
room-play-too-help = Dit venster toont straks je keuzes en je schepen. Open eerst het beamerscherm.
room-projector = Beamerscherm openen
room-players-title = Spelers
room-remove = Verwijder
room-remove-named = Verwijder { $name }
room-remove-title = Deze speler verwijderen?
room-remove-detail = { $name } verliest alle punten en kan niet terugkomen.
room-download = Uitslag downloaden

room-get-ready = Maak je klaar!
room-round = Ronde { $number }
room-round-miss = Ronde { $number }: mis
room-round-hit = Ronde { $number }: raak op { $cells }!
room-round-sunk = Ronde { $number }: gezonken op { $cells }!
room-pick = Kies het vakje met de grootste kans op een schip.
room-pick-typed = Typ het (x, y)-paar met de grootste kans op een schip.
room-pick-sending = { $cell } wordt verstuurd…
room-picked = Je hebt { $cell } gekozen. Je kunt dat nog veranderen.
room-pick-field = Vakje dat je kiest
room-pick-action = Kies
room-picked-count = Al gekozen: { $count } van de { $total }
room-no-pick = Je hebt deze ronde niets gekozen.
room-scored =
    { $points ->
        [one] { $cell } levert { $points } punt op.
       *[other] { $cell } levert { $points } punten op.
    }
room-scored-best = { $cell } was het beste vakje: { $points } punten!
room-scored-bonus = Raak: { $points } punten extra!
room-favourite =
    { $count ->
        [one] { $count } speler koos { $cell }.
       *[other] { $count } spelers kozen { $cell }.
    }
room-best-cell = Het beste vakje was { $cell }.
room-time-left = Resterende tijd
room-is-paused = De spelleider heeft het spel op pauze gezet.

room-finding = Blijf hier. Je volgende spel begint zo.
room-opening = Je spel begint…
room-resting = Je neemt even pauze.
room-missed = Je hebt je vorige spel gemist.
room-last-games = De tijd is om. De laatste spellen zijn nog bezig.
room-still-in = Je doet nog mee. Je volgende spel begint zodra je tegenstander klaar is.
room-out = Je bent uitgeschakeld. Kijk naar een spel, of speel er een voor de lol.
room-take-break = Neem pauze
room-ready = Ik sta klaar
room-for-fun = Speel voor de lol
room-games = Spellen om naar te kijken
room-closest = Het spannendste spel
room-ships-to-go = Nog { x-count-ships } te gaan
room-bracket = Toernooischema
room-final = Finale
room-semi-finals = Halve finales
room-quarter-finals = Kwartfinales
room-bye = Geen tegenstander
room-went-through = heeft gewonnen
room-computer = Computer
room-no-show-title = Dit spel is niet gespeeld
room-no-show-own = Je begon niet op tijd, dus je hebt verloren.
room-no-show-other = Je tegenstander speelde niet, dus jij wint.

room-standings = Stand
room-place = Plaats
room-name = Naam
room-latest = Laatste resultaat
room-points = Punten
room-wins = Gewonnen
room-draws = Gelijk
room-losses = Verloren
room-record = Gewonnen: { $wins }. Gelijk: { $draws }. Verloren: { $losses }.
room-ties-shots = Bij evenveel punten gaat de speler met de minste schoten per zege voor.
room-ties-moves = Bij evenveel punten gaat de speler met de minste zetten per zege voor.
room-podium = Podium
room-over = Het spel in deze kamer is afgelopen.
room-own-place = Jouw plaats: { $rank } van de { $total }.

error-no-such-room = Die kamer bestaat niet op deze server.
error-room-full = Deze kamer is vol. Er passen { $max } spelers in een kamer.
error-room-not-host = Dat kan alleen de spelleider.
error-room-locked = De spelleider heeft deze kamer op slot gedaan.
error-room-removed = De spelleider heeft je uit deze kamer verwijderd.
error-room-no-such-name = Die speler zit niet meer in de kamer.
error-room-round-closed = Dat was te laat. De ronde is voorbij.
