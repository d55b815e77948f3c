lobby-title = Lobby
lobby-account = Konto
lobby-account-guest = Mit Konto gibt es eine Wertung
lobby-account-signed-in = Angemeldet als { $name }
lobby-ratings = Wertungen
lobby-ratings-detail = Die Besten hier
lobby-live = Live-Partien
lobby-live-empty = Gerade läuft keine öffentliche Partie.
lobby-no-server-title = Hier geht es nicht online
lobby-no-server = Dieses Wardroom hat keinen Server. Mit Freunden spielst du an einem Gerät.

lobby-queue-game = Spiel
lobby-count-waiting =
    { $count ->
        [one] { $count } wartet
       *[other] { $count } warten
    }
lobby-count-playing =
    { $count ->
        [one] { $count } spielt
       *[other] { $count } spielen
    }
lobby-queue-terms = { $timing }.
lobby-queue-terms-battleship = Internationale Regeln. { $timing }.
lobby-queue-terms-ten-ships = Zehn Schiffe mit Abstand, und bei einem Treffer schießt du nochmal. { $timing }.
lobby-queue-terms-either = International oder zehn Schiffe, je nachdem, wo sich ein Gegner findet. { $timing }.
lobby-fleet = Regeln
lobby-fleet-either = Egal
lobby-fleet-ten-ships = Zehn Schiffe
lobby-nobody-waiting = Sonst wartet niemand.
lobby-alert-start = Melden, wenn jemand kommt
lobby-alert-stop = Nicht mehr melden
lobby-alert-on = Du bekommst eine Mitteilung, wenn jemand { $game } spielen will, höchstens viermal am Tag.
lobby-queue-other-rules = Jemand wartet mit den anderen Regeln. Wähle „Egal“, dann könnt ihr spielen.
lobby-queue-joining = Suche startet …
lobby-queue-reconnecting = Neue Verbindung zur Warteschlange …
lobby-queue-delayed = Du hast Partien nicht gespielt, darum wartest du { $time } länger.
lobby-queue-alone = Suche läuft … Noch wartet sonst niemand.
lobby-queue-looking =
    { $count ->
        [one] Suche nach passendem Gegner. Außer dir wartet noch { $count } …
       *[other] Suche nach passendem Gegner. Außer dir warten noch { $count } …
    }
lobby-meanwhile = Solange gegen den Computer
lobby-meanwhile-help = Du behältst deinen Platz. Kommt jemand, wird die Partie gespeichert.

lobby-versus = vs.
lobby-rating-after-name = ({ $rating })
lobby-result-won = Sieg
lobby-result-lost = Verloren
lobby-result-drew = Remis
lobby-game-open = Öffnen
lobby-game-watch = Zusehen

lobby-rated-games =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
lobby-leaders-empty = Noch hat niemand eine Wertung.
lobby-leaders-help-html = Deine Wertung steigt, wenn du gewinnst. Eine Partie wird gewertet, wenn sie mit „Gegner finden“ begann und beide ein <a href="{ $link }">Konto</a> haben. In den ersten zehn Partien ist eine Wertung „neu“ und steht hinter den anderen.

lobby-player-missing = Spieler nicht gefunden
lobby-player-missing-action = Zu den Wertungen
lobby-player-unrated = Noch keine gewertete Partie.
lobby-player-recent = Letzte Partien
lobby-player-recent-empty = Hier stehen Partien gegen Fremde.
lobby-plot-title = Wertung: { $game }
lobby-plot-summary =
    { $count ->
        [one] { $count } Wertung: zuerst { $first }, jetzt { $last }, Bestwert { $best }
       *[other] { $count } Wertungen: zuerst { $first }, jetzt { $last }, Bestwert { $best }
    }
lobby-plot-grouping =
    { $count ->
        [one] jeder Punkt: Schnitt aus { $count } Wertung
       *[other] jeder Punkt: Schnitt aus { $count } Wertungen
    }
