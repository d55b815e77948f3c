error-not-allowed = Dat mag niet.
error-game-over = Het spel is voorbij.
error-not-your-turn = Nog niet: wacht op je beurt.
error-paused = Het spel staat op pauze.
error-unavailable = Dat kan niet in dit spel.
error-nothing-to-undo = Er is geen zet om terug te nemen.
error-no-draw-offer = Er is geen remise aangeboden.
error-no-hint = Deze browser kon de hint niet uitrekenen.
error-unchecked = Dat kon niet worden nagekeken, dus het is niet gespeeld.
error-empty-seat = Dan zou het spel eindigen terwijl er nog een plaats vrij is.

error-cell-row-letter = Een vakje is een rijletter en een kolomnummer, zoals { $cell }.
error-cell-column-letter = Een vakje is een kolomletter en een rijnummer, zoals { $cell }.
error-cell-pair = Een vakje is twee getallen, eerst opzij en dan omhoog, zoals { $cell }.
error-cell-off-board = { $cell } ligt buiten het bord.
error-ship-ends = Geef de twee uiteinden van het schip, zoals { $from } { $to }.
error-ship-diagonal = Van { $from } naar { $to } is schuin: een schip ligt horizontaal of verticaal.

error-ship-off-board = { x-the-ship-capital } zou buiten het bord vallen.
error-ship-length = Verkeerde lengte: { x-the-ship } is { $length } lang, niet { $given }.
error-ship-overlap = { x-the-ship-capital } zou op je { $other } liggen.
error-ship-contact = { x-the-ship-capital } zou tegen je { $other } liggen, en schepen moeten los blijven.
error-ship-cannot-turn = Er is geen ruimte om { x-the-ship } te draaien.
error-battle-begun = Het gevecht is begonnen, dus de schepen blijven liggen.

error-battle-not-begun = Het gevecht is nog niet begonnen.
error-battle-over = Het gevecht is voorbij.
error-out-of-time = De tijd is om.
error-already-fired = Op { $cell } is al geschoten.
error-clear-water = { $cell } is water: naast een gezonken schip ligt nooit een ander.
error-shot-count = Deze beurt moet je { $count } keer schieten.
error-weapon-not-held = Je hebt geen { $weapon }.
error-two-weapons = In een salvo mag hoogstens één speciaal wapen.
error-all-shots-aimed = Alle schoten zijn gekozen. Vuur, of neem er een terug.
error-aimed-twice = Je mikt twee keer op { $cell }.
error-own-fleet = Dat is je eigen vloot. Schiet op de vijandelijke zee.

error-rules-size = Een bord heeft 4 tot 12 rijen en 4 tot 12 kolommen.
error-rules-ship-count = Een vloot heeft 1 tot 10 schepen, niet { $count }.
error-rules-ship-length = Een schip is 1 tot 6 vakjes lang, niet { $length }.
error-room-ship = Een schip van { x-length } past niet op een bord van { $size }.
error-room-fleet = Deze vloot past niet op een bord van { $size }. Haal een schip weg of maak het bord groter.
error-room-crowded = Een bord van { $size } is te krap om deze vloot te husselen. Haal een schip weg of maak het bord groter.

error-chess-unreadable = Dat is geen zet. Een zet schrijf je als e4, Pf3, O-O of e2e4.
error-chess-no-piece = { $color } heeft geen stuk op { $square }.
error-chess-occupied = Op { $square } staat al een { $piece } van { $color }.
error-chess-none-can-reach = Er kan geen { $piece } naar { $square }.
error-chess-cannot-reach =
    { $piece ->
        [knight] Het
       *[other] De
    } { $piece } op { $from } kan niet naar { $to }.
error-chess-ambiguous = Dat kan { $moves } zijn.
error-chess-alternatives = { $moves } of { $next }
error-chess-in-check = Dan zou de koning schaak staan.
error-chess-needs-promotion = Zeg wat de pion wordt: zet er D, T, L of P achter, zoals in { $pawn_move }=D.
error-chess-not-a-promotion = Alleen een pion die de laatste rij haalt, promoveert.
error-chess-castling-lost = Rokeren mag alleen als de koning en de toren nog niet zijn verzet.
error-chess-castling-blocked = Rokeren mag alleen als de velden tussen koning en toren leeg zijn.
error-chess-castling-in-check = Bij de rokade mag de koning niet schaak staan, ook niet onderweg of erna.
error-chess-imported = Deze partij is geïmporteerd. Kies ‘Nieuw spel’ om vanaf hier verder te spelen.
error-chess-earlier-position = Dit is een eerdere stelling. Ga naar de laatste om te zetten.
error-chess-premove = Je premove, { $from } naar { $to }, mag nu niet. Jij bent aan zet.
error-chess-finished-position = In die stelling is de partij al afgelopen.

error-fen-ranks = Een FEN begint met acht rijen, met schuine strepen ertussen.
error-fen-rank-length = Rij { $rank } van de FEN heeft niet precies acht velden.
error-fen-piece = ‘{ $symbol }’ is geen stuk: een FEN gebruikt K, Q, R, B, N en P.
error-fen-turn = De kleur aan zet moet w of b zijn.
error-fen-castling = De rokaderechten moeten letters uit KQkq zijn, of een streepje.
error-fen-en-passant = Het en-passantveld moet een veld zijn waar net een pion overheen ging, of een streepje.
error-fen-counters = Een FEN eindigt met twee hele getallen: de teller van halve zetten en het zetnummer.
error-fen-kings = { $color } moet precies één koning hebben.
error-fen-too-many-pieces = { $color } heeft meer dan acht pionnen of zestien stukken.
error-fen-pawn-on-back-rank = Een pion kan niet op de eerste of laatste rij staan.
error-fen-kings-touch = De koningen kunnen niet naast elkaar staan.
error-fen-check-out-of-turn = { $color } staat schaak, maar { $other } is aan zet.
error-fen-too-many-checks = Een koning kan niet schaak staan door meer dan twee stukken.

error-pgn-too-large = Het bestand is groter dan 5 MB.
error-pgn-no-game = Er staat geen partij in.
error-pgn-move = Partij { $number }, zet { $written }: { $cause }
error-pgn-null-move = Partij { $number }, zet { $written }: Dat is geen zet maar een nulzet, en een beurt overslaan mag niet.
error-pgn-start = Partij { $number } begint met een onmogelijke stelling: { $cause }
error-pgn-variant = Partij { $number } is { $variant }, en je kunt alleen gewoon schaak openen.
error-pgn-tag = Partij { $number } heeft een tag die er niet uitziet als [White "Naam"].
error-pgn-comment = Partij { $number } heeft commentaar dat niet wordt afgesloten.
error-pgn-variation = Partij { $number } heeft een variant waarvan de haakjes niet kloppen.
error-pgn-too-long = Partij { $number } heeft te veel zetten, tags of varianten.

error-words-not-a-letter = ‘{ $symbol }’ is geen letter van A tot Z.
error-words-long-word = Geen woord heeft meer dan 15 letters.
error-words-not-a-square = ‘{ $text }’ is geen vakje: die lopen van A1 tot O15.
error-words-not-a-direction = ‘{ $text }’ is niet across (horizontaal) of down (verticaal).
error-words-not-a-play = Een zet is een vakje, across of down, en een woord, zoals H8 across WORD.
error-words-no-start = Kies het vakje waar je woord begint en typ dan.
error-words-no-tiles = Gebruik minstens één steen van je rekje.
error-words-too-many-tiles = Op een rekje passen maar zeven stenen.
error-words-no-blank = Je komt een blanco tekort.
error-words-no-letter = Je komt de letter { $letter } tekort.
error-words-off-board = Het woord loopt van het bord af.
error-words-taken = Op { $square } ligt al een { $letter }.
error-words-not-in-line = De stenen moeten in één rij of één kolom liggen.
error-words-gap = Er zit een gat op { $square }.
error-words-off-centre = Het eerste woord moet over het midden (H8) lopen.
error-words-detached = Het woord moet aansluiten op de stenen op het bord.
error-words-too-short = Een woord heeft minstens twee letters.
error-words-unknown =
    { $count ->
        [one] { $words } staat niet in het Engelse woordenboek.
       *[other] { $words } staan niet in het Engelse woordenboek.
    }
error-words-bag-too-low = Voor die ruil moeten er { $count } of meer in de zak zitten.

error-unreachable = De server is niet bereikbaar. Controleer je verbinding en probeer het opnieuw.
error-unreadable-answer = Het antwoord van de server is niet te lezen. Herlaad en probeer het opnieuw.
error-request = De server weigerde dat ({ $code }). Herlaad en probeer het opnieuw.
error-outdated = Wardroom is bijgewerkt. Herlaad om verder te spelen.
error-not-saved = De server kon dat niet opslaan of lezen. Probeer het zo opnieuw.
error-server-failed = Er ging iets mis op de server, niet door jou. De oorzaak staat in het logboek van de server.
error-limit-requests = Er kwamen te veel verzoeken van jouw netwerk. Wacht even en probeer het opnieuw.
error-limit-players = Er kwamen te veel nieuwe spelers van jouw netwerk. Wacht even en probeer het opnieuw.
error-limit-games = Er kwamen te veel nieuwe spellen van jouw netwerk. Wacht even en probeer het opnieuw.
error-limit-codes = Er kwamen te veel uitnodigingscodes van jouw netwerk. Wacht even en probeer het opnieuw.
error-limit-downloads = Er kwamen te veel downloads van jouw netwerk. Wacht even en probeer het opnieuw.
error-limit-tabs = Je hebt te veel tabbladen open. Sluit er een paar.
error-limit-connections = Er zijn te veel verbindingen. Probeer het zo opnieuw.

error-signed-out = Je bent uitgelogd. Log in en probeer het opnieuw.
error-signed-in = Je hebt al een account.
error-banned = Je bent van deze server verbannen.
error-members-only = Alleen leden van de club kunnen hier online spelen. Vraag de clubleiding om de clubcode.
error-wrong-club-code = Dat is niet de code van deze club.
error-too-many-reports = Je hebt vandaag al veel namen gemeld. Probeer het morgen opnieuw.
error-not-for-bots = Dat is alleen voor mensen, en je bent ingelogd met het account van een bot.
error-bot-sign-in = Dat account is van een bot en kan je spellen niet overnemen. Gebruik een privévenster om ermee in te loggen.
error-no-such-player = Op deze server is geen account met die naam.
error-wrong-password = De naam of het wachtwoord klopt niet.
error-wrong-recovery-code = De naam of de herstelcode klopt niet.
error-name-taken = Die naam, of een die erop lijkt, is al bezet.
error-name-length = Een naam heeft { $min } tot { $max } tekens.
error-name-characters = Een naam heeft alleen letters, cijfers, spaties en _ - . '
error-name-mixed-scripts = Gebruik in een naam maar één alfabet.
error-name-reserved = Die naam is gereserveerd. Kies een andere.
error-name-offensive = Die naam kan kwetsend zijn. Kies een andere.
error-password-length = Een wachtwoord heeft { $min } tot { $max } tekens.
error-password-like-name = Dat wachtwoord lijkt te veel op je naam, en die kan iedereen zien. Probeer een paar woorden die niets met elkaar te maken hebben.
error-password-common = Dat wachtwoord is te bekend of te makkelijk te raden. Probeer een paar woorden die niets met elkaar te maken hebben.

error-no-such-game = Dat spel bestaat niet op deze server.
error-damaged-game = Dit spel is op de server beschadigd. Je andere spellen zijn veilig.
error-invitation-code = Die code is fout, al gebruikt of verlopen.
error-too-many-games = Je hebt { $max } spellen open. Maak er eerst een paar af, of annuleer ze.
error-game-full = Dit spel is vol.
error-game-cancelled = Dit spel is geannuleerd.
error-no-seat = Je doet niet mee aan dit spel.
error-game-begun = Het spel is al begonnen, dus het gaat door.
error-already-playing = Een van jullie is aan een ander spel begonnen.
error-clock-in-doubt = De klok wordt nagekeken. Probeer het zo opnieuw.
error-no-rematch-request = Niemand wacht op revanche.
error-rematch-asked = Je hebt deze speler al om revanche gevraagd.
error-player-gone = Een speler van dit spel zit niet meer op deze server.
error-draw-too-soon = Je hebt net remise aangeboden. Doe eerst een zet.
error-phrase-too-soon = Wacht even voor je weer iets zegt.
error-claim-too-soon = Daarvoor is nog niemand lang genoeg weg.

error-no-reader = Het inlezen kon niet starten. Controleer je verbinding en probeer het opnieuw.
error-import-too-large = Het bestand is groter dan 20 MB, en zo groot is geen enkele export.
error-import-empty = Het bestand is leeg.
error-import-not-ours = Dit is geen export van Wardroom.
error-import-cut-short = Het bestand is niet compleet. Exporteer of download het opnieuw.
error-import-damaged = Het bestand is beschadigd op regel { $line }.
error-import-newer = Het bestand komt uit een nieuwere versie van Wardroom. Herlaad om bij te werken en probeer het opnieuw.
error-import-game = Spel { $number } in het bestand is niet te lezen: { $cause }
error-import-part = Het deel ‘{ $part }’ van het bestand is niet te lezen: { $cause }
error-import-no-room = De opslag van deze browser is vol of geblokkeerd, dus de spellen kunnen niet worden bewaard.
error-link-not-ours = Dit is geen link naar een spel. Kijk of het hele adres is gekopieerd.
error-link-too-long = Deze link is te lang voor een spel.
error-link-newer = Deze link komt uit een nieuwere versie van Wardroom. Herlaad om bij te werken en probeer het opnieuw.
error-link-damaged = Deze link is niet compleet, of is veranderd. Laat hem nog eens sturen.
error-link-illegal = Het spel in deze link is tegen de regels: { $cause }

error-flaw-altered = Een deel ontbreekt of is veranderd.
error-flaw-newer = Het komt uit een nieuwere versie van Wardroom.
error-flaw-unfinished = Het is niet afgemaakt.
error-flaw-false-result = De uitslag past niet bij de zetten.
error-flaw-illegal-move = Zet { $number } mag niet: { $cause }

error-too-many-open-games =
    { $max ->
        [one] Je hebt al { $max } spel in de lobby. Wacht tot iemand meedoet, of annuleer het.
       *[other] Je hebt al { $max } spellen in de lobby. Wacht tot iemand meedoet, of annuleer er een.
    }
error-player-unavailable = Die speler is nu niet bereikbaar.
error-too-many-challenges = Te veel van je uitdagingen zijn vandaag niet aangenomen. Probeer het morgen opnieuw.
error-transfer-unknown = Die code is fout, al gebruikt of meer dan een uur oud.
error-transfer-own-code = Die code is in deze browser gemaakt. Gebruik hem in de andere.
error-transfer-opponents = Deze twee browsers spelen tegen elkaar. Maak dat spel eerst af, of annuleer het.
error-push-service = Deze server werkt niet met de pushdienst van deze browser.
error-daily-closed = Die dag is voorbij, of de datum op dit apparaat klopt niet.
