error-not-allowed = Das ist nicht erlaubt.
error-game-over = Die Partie ist vorbei.
error-not-your-turn = Noch nicht: Warte, bis du dran bist.
error-paused = Die Partie ist pausiert.
error-unavailable = Das geht in dieser Partie nicht.
error-nothing-to-undo = Es gibt keinen Zug zum Zurücknehmen.
error-no-draw-offer = Niemand hat Remis angeboten.
error-no-hint = Dieser Browser konnte den Tipp nicht berechnen.
error-unchecked = Der Zug ließ sich nicht prüfen und wurde darum nicht gespielt.
error-empty-seat = Das würde die Partie beenden, obwohl noch ein Platz frei ist.

error-cell-row-letter = Ein Feld hat einen Buchstaben für die Zeile und eine Zahl für die Spalte, etwa { $cell }.
error-cell-column-letter = Ein Feld hat einen Buchstaben für die Spalte und eine Zahl für die Zeile, etwa { $cell }.
error-cell-pair = Ein Feld hat zwei Zahlen, erst nach rechts, dann nach oben, etwa { $cell }.
error-cell-off-board = { $cell } liegt nicht auf dem Spielfeld.
error-ship-ends = Nenne beide Enden des Schiffs, etwa { $from } { $to }.
error-ship-diagonal = { $from } bis { $to } ist schräg: Schiffe liegen waagerecht oder senkrecht.

error-ship-off-board = { x-der } { $ship } würde über den Rand ragen.
error-ship-length = { x-der } { $ship } hat die Länge { $length }, nicht { $given }.
error-ship-overlap = { x-der } { $ship } würde auf dem { $other } liegen.
error-ship-contact = { x-der } { $ship } läge direkt am { $other }, aber Schiffe müssen Abstand halten.
error-ship-cannot-turn = Es ist kein Platz, um { x-den } { $ship } zu drehen.
error-battle-begun = Das Gefecht hat begonnen. Die Schiffe bleiben, wo sie sind.

error-battle-not-begun = Das Gefecht hat noch nicht begonnen.
error-battle-over = Das Gefecht ist vorbei.
error-out-of-time = Die Zeit ist um.
error-already-fired = Auf { $cell } wurde schon geschossen.
error-clear-water = { $cell } ist leer: Neben einem versenkten Schiff kann kein anderes liegen.
error-shot-count =
    { $count ->
        [one] In diesem Zug hast du { $count } Schuss.
       *[other] In diesem Zug hast du { $count } Schüsse.
    }
error-weapon-not-held = Du hast keine { $weapon }.
error-two-weapons = Eine Salve hat höchstens eine Spezialwaffe.
error-all-shots-aimed = Alle Ziele sind gewählt. Schieß, oder nimm eins zurück.
error-aimed-twice = { $cell } ist doppelt gewählt.
error-own-fleet = Das ist deine eigene Flotte. Schieß ins gegnerische Meer.

error-rules-size = Ein Spielfeld hat 4 bis 12 Zeilen und 4 bis 12 Spalten.
error-rules-ship-count = Eine Flotte hat 1 bis 10 Schiffe, nicht { $count }.
error-rules-ship-length = Ein Schiff ist 1 bis 6 Felder lang, nicht { $length }.
error-room-ship = Ein Schiff der Länge { $length } passt nicht auf ein { $size }-Spielfeld.
error-room-fleet = Diese Flotte passt nicht auf { $size } Felder. Entferne ein Schiff oder vergrößere das Spielfeld.
error-room-crowded = Auf { $size } Feldern ist es zu eng, um diese Flotte zufällig zu verteilen. Entferne ein Schiff oder vergrößere das Spielfeld.

error-chess-unreadable = Das ist kein Zug. Züge sehen so aus: e4, Sf3, O-O oder e2e4.
error-chess-no-piece = { $color } hat keine Figur auf { $square }.
error-chess-occupied =
    { $piece ->
        [queen] Auf { $square } steht schon eine Dame von { $color }.
       *[other] Auf { $square } steht schon ein { $piece } von { $color }.
    }
error-chess-none-can-reach =
    { $piece ->
        [queen] Keine Dame kann nach { $square } ziehen.
       *[other] Kein { $piece } kann nach { $square } ziehen.
    }
error-chess-cannot-reach =
    { $piece ->
        [queen] Die Dame auf { $from } kann nicht nach { $to } ziehen.
       *[other] Der { $piece } auf { $from } kann nicht nach { $to } ziehen.
    }
error-chess-ambiguous = Das könnte { $moves } sein.
error-chess-alternatives = { $moves } oder { $next }
error-chess-in-check = Dann stünde der König im Schach.
error-chess-needs-promotion = Sag, was aus dem Bauern wird: Ergänze D, T, L oder S, etwa { $pawn_move }=D.
error-chess-not-a-promotion = Ein Bauer wird erst auf der letzten Reihe umgewandelt.
error-chess-castling-lost = Für die Rochade dürfen König und Turm noch nicht gezogen haben.
error-chess-castling-blocked = Für die Rochade müssen die Felder zwischen König und Turm leer sein.
error-chess-castling-in-check = Der König darf nicht aus dem Schach, durchs Schach oder ins Schach rochieren.
error-chess-imported = Diese Partie ist importiert. Wähle „Neue Partie“, um von hier weiterzuspielen.
error-chess-earlier-position = Das ist eine frühere Stellung. Geh zur letzten, um zu ziehen.
error-chess-premove = Dein Vorauszug von { $from } nach { $to } geht jetzt nicht. Du bist am Zug.
error-chess-finished-position = In dieser Stellung ist die Partie schon vorbei.

error-fen-ranks = Eine FEN beginnt mit acht Reihen, getrennt durch Schrägstriche.
error-fen-rank-length = Reihe { $rank } der FEN ergibt nicht acht Felder.
error-fen-piece = „{ $symbol }“ ist keine Figur: Eine FEN nutzt K, Q, R, B, N und P.
error-fen-turn = Die Seite am Zug muss w oder b sein.
error-fen-castling = Die Rochaderechte müssen Buchstaben aus KQkq sein oder ein Strich.
error-fen-en-passant = Das En-passant-Feld muss eines sein, das ein Bauer gerade übersprungen hat, oder ein Strich.
error-fen-counters = Eine FEN endet mit zwei ganzen Zahlen: Halbzugzähler und Zugnummer.
error-fen-kings = { $color } muss genau einen König haben.
error-fen-too-many-pieces = { $color } hat mehr als acht Bauern oder sechzehn Figuren.
error-fen-pawn-on-back-rank = Ein Bauer kann nicht auf der ersten oder letzten Reihe stehen.
error-fen-kings-touch = Die Könige können nicht nebeneinanderstehen.
error-fen-check-out-of-turn = { $color } steht im Schach, aber { $other } ist am Zug.
error-fen-too-many-checks = Höchstens zwei Figuren können zugleich Schach bieten.

error-pgn-too-large = Die Datei ist größer als 5 MB.
error-pgn-no-game = Darin ist keine Partie.
error-pgn-move = Partie { $number }, Zug { $written }: { $cause }
error-pgn-null-move = Partie { $number }, Zug { $written }: Das ist ein Nullzug. Aussetzen ist nicht erlaubt.
error-pgn-start = Partie { $number } beginnt mit einer unmöglichen Stellung: { $cause }
error-pgn-variant = Partie { $number } ist { $variant }. Nur normales Schach lässt sich öffnen.
error-pgn-tag = Partie { $number } hat eine Kopfzeile, die nicht wie [White "Name"] aussieht.
error-pgn-comment = Partie { $number } hat einen Kommentar, der nie geschlossen wird.
error-pgn-variation = Partie { $number } hat eine Variante, deren Klammern nicht zusammenpassen.
error-pgn-too-long = Partie { $number } hat zu viele Züge, Kopfzeilen oder Varianten.

error-words-not-a-letter = „{ $symbol }“ ist kein Buchstabe von A bis Z.
error-words-long-word = Kein Wort hat mehr als 15 Buchstaben.
error-words-not-a-square = „{ $text }“ ist kein Feld: Sie gehen von A1 bis O15.
error-words-not-a-direction = „{ $text }“ ist weder across (waagerecht) noch down (senkrecht).
error-words-not-a-play = Schreib ein Feld, dann across (waagerecht) oder down (senkrecht) und ein Wort, etwa H8 across WORD.
error-words-no-start = Wähle das Feld, auf dem dein Wort beginnt, und schreib dann los.
error-words-no-tiles = Lege mindestens einen Stein von deiner Bank.
error-words-too-many-tiles = Auf eine Bank passen nur sieben Steine.
error-words-no-blank = Auf der Bank fehlt ein Joker.
error-words-no-letter = Auf der Bank fehlt ein { $letter }.
error-words-off-board = Das Wort ragt über den Rand.
error-words-taken = Auf { $square } liegt schon ein { $letter }.
error-words-not-in-line = Die Steine müssen in einer Zeile oder Spalte liegen.
error-words-gap = Auf { $square } ist eine Lücke.
error-words-off-centre = Das erste Wort muss über die Mitte gehen, H8.
error-words-detached = Das Wort muss an die Steine auf dem Brett anschließen.
error-words-too-short = Ein Wort braucht mindestens zwei Buchstaben.
error-words-unknown =
    { $count ->
        [one] { $words } steht nicht im englischen Wörterbuch.
       *[other] { $words } stehen nicht im englischen Wörterbuch.
    }
error-words-bag-too-low =
    { $count ->
        [one] Für diesen Tausch muss mindestens { $count } Stein im Beutel sein.
       *[other] Für diesen Tausch müssen mindestens { $count } Steine im Beutel sein.
    }

error-unreachable = Der Server ist nicht erreichbar. Prüfe deine Verbindung und versuch es nochmal.
error-unreadable-answer = Die Antwort des Servers ist nicht lesbar. Lade neu und versuch es nochmal.
error-request = Der Server hat das nicht angenommen ({ $code }). Lade neu und versuch es nochmal.
error-outdated = Wardroom wurde aktualisiert. Lade neu, um weiterzuspielen.
error-not-saved = Der Server konnte das nicht speichern oder lesen. Versuch es gleich nochmal.
error-server-failed = Der Server hatte einen Fehler. Du kannst nichts dafür. Der Grund steht in seinem Protokoll.
error-limit-requests = Aus deinem Netzwerk kamen zu viele Anfragen. Warte kurz und versuch es nochmal.
error-limit-players = Aus deinem Netzwerk kamen zu viele neue Spieler. Warte kurz und versuch es nochmal.
error-limit-games = Aus deinem Netzwerk kamen zu viele neue Partien. Warte kurz und versuch es nochmal.
error-limit-codes = Aus deinem Netzwerk kamen zu viele Einladungscodes. Warte kurz und versuch es nochmal.
error-limit-downloads = Aus deinem Netzwerk gab es zu viele Downloads. Warte kurz und versuch es nochmal.
error-limit-tabs = Du hast zu viele Tabs offen. Schließ ein paar.
error-limit-connections = Es gibt zu viele Verbindungen. Versuch es gleich nochmal.

error-signed-out = Du wurdest abgemeldet. Melde dich an und versuch es nochmal.
error-signed-in = Du hast schon ein Konto.
error-banned = Du bist auf diesem Server gesperrt.
error-members-only = Online spielen können hier nur Clubmitglieder. Frag die Clubleitung nach dem Clubcode.
error-wrong-club-code = Das ist nicht der Code dieses Clubs.
error-too-many-reports = Du hast heute schon viele Namen gemeldet. Versuch es morgen wieder.
error-not-for-bots = Das ist nur für Menschen, und du bist mit dem Konto eines Bots angemeldet.
error-bot-sign-in = Dieses Konto gehört einem Bot und kann deine Partien nicht übernehmen. Melde dich damit in einem privaten Fenster an.
error-no-such-player = Kein Konto auf diesem Server hat diesen Namen.
error-wrong-password = Der Name oder das Passwort ist falsch.
error-wrong-recovery-code = Der Name oder der Notfallcode ist falsch.
error-name-taken = Dieser Name oder ein sehr ähnlicher ist schon vergeben.
error-name-length = Ein Name hat { $min } bis { $max } Zeichen.
error-name-characters = Ein Name hat nur Buchstaben, Ziffern, Leerzeichen und _ - . '
error-name-mixed-scripts = Ein Name darf keine Alphabete mischen.
error-name-reserved = Dieser Name ist reserviert. Wähle einen anderen.
error-name-offensive = Dieser Name könnte jemanden kränken. Wähle einen anderen.
error-password-length = Ein Passwort hat { $min } bis { $max } Zeichen.
error-password-like-name = Das Passwort ähnelt zu sehr deinem Namen, den alle sehen können. Nimm ein paar Wörter, die nicht zusammengehören.
error-password-common = Das Passwort ist zu häufig oder zu leicht zu erraten. Nimm ein paar Wörter, die nicht zusammengehören.

error-no-such-game = Diese Partie gibt es auf diesem Server nicht.
error-damaged-game = Diese Partie ist auf dem Server beschädigt. Deine anderen Partien sind sicher.
error-invitation-code = Der Code ist falsch, schon benutzt oder abgelaufen.
error-too-many-games = Du hast { $max } offene Partien. Beende erst ein paar oder sag sie ab.
error-game-full = Diese Partie ist voll.
error-game-cancelled = Diese Partie wurde abgesagt.
error-no-seat = Du spielst in dieser Partie nicht mit.
error-game-begun = Die Partie hat begonnen, also gilt sie.
error-already-playing = Jemand von euch hat eine andere Partie begonnen.
error-clock-in-doubt = Die Uhr wird geprüft. Versuch es gleich nochmal.
error-no-rematch-request = Niemand wartet auf eine Revanche.
error-rematch-asked = Du hast hier schon um eine Revanche gebeten.
error-player-gone = Jemand aus dieser Partie ist nicht mehr auf diesem Server.
error-draw-too-soon = Du hast gerade Remis angeboten. Mach erst einen Zug.
error-phrase-too-soon = Warte kurz, bevor du wieder etwas sagst.
error-claim-too-soon = Noch ist niemand, auf den du wartest, lange genug weg.

error-no-reader = Das Einlesen konnte nicht starten. Prüfe deine Verbindung und versuch es nochmal.
error-import-too-large = Die Datei hat über 20 MB. So groß ist kein Export.
error-import-empty = Die Datei ist leer.
error-import-not-ours = Das ist kein Export von Wardroom.
error-import-cut-short = Die Datei ist unvollständig. Exportiere sie neu oder lade sie nochmal herunter.
error-import-damaged = Die Datei ist in Zeile { $line } beschädigt.
error-import-newer = Die Datei stammt aus einer neueren Version von Wardroom. Lade die Seite neu und versuch es nochmal.
error-import-game = Partie { $number } in der Datei ist nicht lesbar: { $cause }
error-import-part = Der Teil „{ $part }“ der Datei ist nicht lesbar: { $cause }
error-import-no-room = Der Speicher dieses Browsers ist voll oder gesperrt. Die Partien lassen sich nicht speichern.
error-link-not-ours = Das ist kein Link zu einer Partie. Prüfe, ob die ganze Adresse kopiert wurde.
error-link-too-long = Dieser Link ist zu lang für eine Partie.
error-link-newer = Dieser Link stammt aus einer neueren Version von Wardroom. Lade die Seite neu und versuch es nochmal.
error-link-damaged = Dieser Link wurde gekürzt oder verändert. Lass ihn dir nochmal schicken.
error-link-illegal = Die Partie in diesem Link verstößt gegen die Regeln: { $cause }

error-flaw-altered = Etwas fehlt oder wurde verändert.
error-flaw-newer = Die Daten stammen aus einer neueren Version von Wardroom.
error-flaw-unfinished = Sie ist nicht beendet.
error-flaw-false-result = Das Ergebnis passt nicht zu den Zügen.
error-flaw-illegal-move = Zug { $number } ist nicht erlaubt: { $cause }

error-too-many-open-games =
    { $max ->
        [one] Du hast schon { $max } Partie in der Lobby. Warte, bis jemand mitspielt, oder sag sie ab.
       *[other] Du hast schon { $max } Partien in der Lobby. Warte, bis jemand mitspielt, oder sag eine ab.
    }
error-player-unavailable = Diese Person ist gerade nicht erreichbar.
error-too-many-challenges = Heute wurden zu viele deiner Herausforderungen nicht angenommen. Versuch es morgen wieder.
error-transfer-unknown = Dieser Code ist falsch, schon benutzt oder älter als eine Stunde.
error-transfer-own-code = Dieser Code stammt aus diesem Browser. Benutze ihn im anderen.
error-transfer-opponents = Diese beiden Browser spielen gegeneinander. Beende erst die Partie oder sag sie ab.
error-push-service = Dieser Server funktioniert nicht mit dem Push-Dienst dieses Browsers.
error-daily-closed = Dieser Tag ist vorbei, oder das Datum auf diesem Gerät ist falsch.
