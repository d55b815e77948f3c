chess-piece-letters = K D T L S
chess-piece-name =
    { $piece ->
       *[pawn] Bauer
        [knight] Springer
        [bishop] Läufer
        [rook] Turm
        [queen] Dame
        [king] König
    }
chess-color-name =
    { $color ->
       *[white] { seat-white }
        [black] { seat-black }
    }

chess-board = Schachbrett
chess-square-empty = { $square }, leer
x-e-or-er =
    { $piece ->
        [queen] e
       *[other] er
    }
chess-square-piece =
    { $color ->
       *[white] { $square }, weiß{ x-e-or-er } { $piece }
        [black] { $square }, schwarz{ x-e-or-er } { $piece }
    }
chess-mark-selected = gewählt
chess-mark-target = möglicher Zug
chess-mark-capture = kann geschlagen werden
chess-mark-premove-target = Vorauszug hierher
chess-mark-premove = Vorauszug
chess-mark-check = im Schach
chess-mark-hint = Tipp
chess-mark-blunder = gespielter Zug
chess-mark-last = letzter Zug
chess-captured = Geschlagen: { $pieces }
chess-clock = Uhr von { $color }

chess-promote-title = Umwandeln in
chess-promote-queen = Dame
chess-promote-rook = Turm
chess-promote-bishop = Läufer
chess-promote-knight = Springer

chess-move = { $piece } nach { $to }
chess-move-from = { $piece } von { $from } nach { $to }
chess-move-capture = { $piece } schlägt { $victim } auf { $to }
chess-move-capture-from = { $piece } von { $from } schlägt { $victim } auf { $to }
chess-victim-name =
    { $piece ->
       *[pawn] Bauer
        [knight] Springer
        [bishop] Läufer
        [rook] Turm
        [queen] Dame
    }
chess-move-en-passant = Bauer schlägt en passant auf { $to }
chess-move-en-passant-from = Bauer von { $from } schlägt en passant auf { $to }
chess-move-kingside = kurze Rochade
chess-move-queenside = lange Rochade
chess-move-promotion = Umwandlung in { $piece }
chess-move-check = Schach
chess-move-checkmate = Schachmatt

chess-news-played =
    { $who ->
        [you] Du spielst { $notation }: { $description }.
       *[other] { $who } spielt { $notation }: { $description }.
    }
chess-news-turn =
    { $who ->
        [you] Du bist am Zug.
       *[other] { $who } ist am Zug.
    }
chess-news-thinking = { $name } überlegt.
chess-news-sending = Wird gesendet …
chess-news-first-position = Die Ausgangsstellung.
chess-news-result = Ergebnis: { $result }.
chess-news-no-result = Die Datei nennt kein Ergebnis.
chess-news-premove = Vorauszug: { $from } nach { $to }. Zum Zurücknehmen aufs Brett tippen.
chess-news-seeking-hint = Tipp wird gesucht …
chess-news-hint = Tipp: { $notation }, { $description }.

chess-ending-name =
    { $ending ->
       *[checkmate] durch Matt
        [resignation] durch Aufgabe
        [time] auf Zeit
        [white-left] weil Weiß gegangen ist
        [black-left] weil Schwarz gegangen ist
        [stalemate] durch Patt
        [repetition] dreimal dieselbe Stellung
        [fifty-moves] durch die 50-Züge-Regel
        [material] zu wenig Figuren für ein Matt
        [time-draw] Zeit abgelaufen, aber kein Matt möglich
        [resignation-draw] aufgegeben, aber kein Matt möglich
        [left-draw] Partie verlassen, aber kein Matt möglich
        [dead-position] tote Stellung, niemand kann mattsetzen
        [agreement] durch Einigung
    }
chess-ending-you-win =
    { $ending ->
       *[checkmate] Du gewinnst durch Matt.
        [resignation] Du gewinnst durch Aufgabe.
        [time] Du gewinnst auf Zeit.
        [white-left] Du gewinnst, weil Weiß gegangen ist.
        [black-left] Du gewinnst, weil Schwarz gegangen ist.
    }
chess-ending-win =
    { $ending ->
       *[checkmate] { $name } gewinnt durch Matt.
        [resignation] { $name } gewinnt durch Aufgabe.
        [time] { $name } gewinnt auf Zeit.
        [white-left] { $name } gewinnt, weil Weiß gegangen ist.
        [black-left] { $name } gewinnt, weil Schwarz gegangen ist.
    }
chess-ending-draw =
    { $ending ->
       *[stalemate] Remis durch Patt.
        [repetition] Remis: dreimal dieselbe Stellung.
        [fifty-moves] Remis durch die 50-Züge-Regel.
        [material] Remis: zu wenig Figuren für ein Matt.
        [time-draw] Remis: Zeit abgelaufen, aber kein Matt möglich.
        [resignation-draw] Remis: aufgegeben, aber kein Matt möglich.
        [left-draw] Remis: Eine Seite ist gegangen, die andere kann nicht mattsetzen.
        [dead-position] Remis: tote Stellung, niemand kann mattsetzen.
        [agreement] Remis durch Einigung.
    }
chess-ending-account =
    { $ending ->
       *[checkmate] Durch Matt
        [resignation] Durch Aufgabe
        [time] Auf Zeit
        [white-left] Weiß ist gegangen
        [black-left] Schwarz ist gegangen
        [stalemate] Durch Patt
        [repetition] Dreimal dieselbe Stellung
        [fifty-moves] Durch die 50-Züge-Regel
        [material] Zu wenig Figuren für ein Matt
        [time-draw] Zeit abgelaufen, aber kein Matt möglich
        [resignation-draw] Aufgegeben, aber kein Matt möglich
        [left-draw] Partie verlassen, aber kein Matt möglich
        [dead-position] Tote Stellung, in der niemand mattsetzen kann
        [agreement] Durch Einigung
    }, nach { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }.
chess-story-outgunned = Matt mit weniger Figuren
chess-story-checkmate = Matt im { $number }. Zug

chess-figure-moves = Züge
chess-figure-captures = Geschlagen
chess-figure-side = Farbe
chess-figure-score = Stand
chess-figure-ranked = Gezählte Partien
chess-figure-won = Siege
chess-figure-drawn = Remis
chess-figure-lost = Verloren
chess-figure-white-won = Siege Weiß
chess-figure-black-won = Siege Schwarz

chess-no-wins-html = Noch keine Siege. <a href="{ $link }">Gewinne durch Matt</a>, ohne Zurücknehmen und Tipps, und hol dir Platz 1.
chess-moves-so-far =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
chess-open = Öffnen

chess-field-label = Dein Zug
chess-field-action = Ziehen
chess-new-game = Neue Partie
chess-undo = Zurück
chess-hint = Tipp
chess-flip = Drehen
chess-files = Import und Export
chess-offer-draw = Remis anbieten
chess-draw = Remis
chess-back-to-game = Zu deiner Partie
chess-play-on = Zug zurück und weiter
chess-help-title = Brauchst du Hilfe?
chess-help-detail = Eine Partie mit Zurücknehmen oder Tipps wird gespeichert, zählt aber nicht für die Bestenliste.
chess-help-action = Ja, hilf mir
chess-draw-title = Auf Remis einigen?
chess-draw-detail = { $name } muss auch zustimmen.
chess-draw-action = Abgemacht
chess-sheet = Züge
chess-sheet-start = Start

chess-setup-opponent = Gegner
chess-setup-computer = Computer
chess-setup-friends = Zu zweit
chess-setup-color = Du spielst
chess-setup-any-color = Egal
chess-setup-clock = Uhr: Minuten + Sekunden pro Zug
chess-setup-no-clock = Ohne
chess-setup-fen = Eigene Ausgangsstellung (FEN)
chess-setup-fen-placeholder = Freiwillig, Partie zählt nicht
chess-setup-this-position = Diese Stellung
chess-setup-already-over = In dieser Stellung ist die Partie schon vorbei.

chess-import-label = PGN zum Importieren
chess-import-text = Text einlesen
chess-import-file = Datei einlesen
chess-import-reading = Wird gelesen …
chess-import-found =
    { $games ->
        [one] { $games } Partie gefunden. Wähle sie aus.
       *[other] { $games } Partien gefunden. Wähle eine.
    }
chess-import-unread =
    { $games ->
        [one] { $games } weitere war nicht lesbar.
       *[other] { $games } weitere waren nicht lesbar.
    }
chess-import-more-faults = Und { $faults } weitere.
chess-import-untouched = Deine Partie bleibt, wie sie ist.
chess-import-choice = Partie
chess-import-open = Partie öffnen
chess-export-pgn = PGN dieser Partie
chess-export-fen = FEN dieser Stellung
chess-export-download = PGN speichern

chess-review-headline =
    { $count ->
        [0] Keine großen Fehler
        [1] Ein Wendepunkt
        [2] Zwei Wendepunkte
       *[other] Drei Wendepunkte
    }
chess-review-missed-mate = Matt übersehen
chess-review-allowed-mate = Matt zugelassen
chess-review-lost-lead = Vorteil verspielt
chess-review-big-mistake = Ein großer Fehler
chess-review-mistake = Ein Fehler
chess-review-allowed-draw = Remis zugelassen
chess-review-cost = −{ $percent } %
chess-review-fall = Die Chancen von { $color } fielen von { $before } % auf { $after } %.
chess-review-reply = Das erlaubt { $notation }.
chess-review-best = Am besten war { $notation }: { $description }.
chess-review-prompt = Finde einen besseren Zug für { $color }.
chess-review-field-label = Zug zum Testen
chess-review-field-action = Testen
chess-review-same = { $notation } wurde gespielt. Such etwas Besseres.
chess-review-failed = Der Zug ließ sich nicht bewerten. Prüfe deine Verbindung.
chess-review-found = { $notation }: Besser geht es nicht.
chess-review-close = { $notation } verschenkt mehr als nötig. Such etwas Besseres.
chess-review-worse = Nach { $notation } bleiben { $chance } %, nach dem besten Zug { $best } %.
chess-review-graph = Chancen von { $color }
chess-review-before = Vor { $notation }
chess-review-end = Ende
