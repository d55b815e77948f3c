room-host = Raum eröffnen
room-host-detail = Für Klasse, Büro oder Party
room-code-label = Code oder Link
room-join-title = Einer Partie oder einem Raum beitreten
room-back = Zurück zum Raum
room-back-detail = Dein Platz ist reserviert
room-start-about = Bis zu { $max } Leute spielen mit einem Code zusammen. Niemand braucht ein Konto.
room-missing-title = Diesen Raum gibt es hier nicht
room-missing-reason = Vielleicht fehlt ein Teil des Links. Ein Raum wird außerdem gelöscht, wenn ihn eine Woche lang niemand nutzt.
room-removed-title = Du bist nicht mehr in diesem Raum
preview-room-title = Komm in unseren Raum auf Wardroom
preview-room = Einmal drücken und mitspielen. Kostenlos und ohne Konto.

room-all-hands = Alle an Deck
room-arena = Arena
room-knockout = K.-o.-Turnier
room-all-hands-about = Alle suchen dieselben versteckten Schiffe. Wähle in jeder Runde das Feld, auf dem am ehesten ein Schiff liegt. Das beste Feld bringt 100 Punkte. Das Spiel dauert etwa fünf Minuten.
room-arena-about = Spiele so viele Partien wie möglich, bis die Zeit um ist. Ein Sieg bringt 2 Punkte, ein Unentschieden 1 Punkt.
room-knockout-about = Gewinne deine Partie, dann kommst du in die nächste Runde. Bei einem Unentschieden spielt ihr nochmal.

room-nickname = Dein Spitzname
room-nickname-placeholder = Sonst wählt der Zufall
room-nickname-generated = Du bekommst einen Zufallsnamen.
room-watch-html = Kostenlos und ohne Konto. Du kannst auch <a href="{ $link }">den Raum auf diesem Bildschirm zeigen</a>.
room-go-to-html = Öffne <b>{ $site }</b> und gib ein:
room-join-with-html = Mitspielen mit Code <b>{ $code }</b>
room-is-locked = Der Raum ist gesperrt
room-players =
    { $count ->
        [0] Noch ist niemand da
       *[other] { $count } Spieler
    }
room-you-are-in = Du bist dabei, { $name }!
room-wait-for-host = Warte, bis die Spielleitung startet.
room-needs-players = Du kannst starten, sobald zwei dabei sind.

room-format = Spielform
room-title = Name des Raums
room-length = Spielzeit
room-round-time = Zeit pro Runde
room-seconds = { $seconds } s
room-pairs = Paare (x, y) eingeben
room-pairs-help = Für den Matheunterricht. Die Felder lassen sich nicht antippen.
room-hunt-rules-help = Bei „Alle an Deck“ zählen nur Spielfeld und Schiffe. Schussregeln und Waffen gelten nicht.
room-start = Starten
room-pause = Pause
room-resume = Fortsetzen
room-end = Jetzt beenden
room-end-title = Jetzt beenden?
room-end-detail = Die Tabelle ist dann endgültig. Partien, die noch laufen, zählen nicht.
room-again-title = Nochmal mit denselben Leuten spielen?
room-again-detail = Diese Ergebnisse werden gelöscht. Speichere sie vorher, wenn du sie behalten willst.
room-lock = Raum sperren
room-unlock = Raum entsperren
room-generate = Zufallsnamen vergeben
room-generate-off = Eigene Namen erlauben
room-admit-bots = Bots zulassen
room-refuse-bots = Keine Bots mehr zulassen
room-play-too = Selbst mitspielen
room-play-too-help = Dieses Fenster zeigt dann deine Wahl und deine Schiffe. Öffne für die Leinwand zuerst die Beamer-Ansicht.
room-projector = Beamer-Ansicht öffnen
room-players-title = Spieler
room-remove = Entfernen
room-remove-named = { $name } entfernen
room-remove-title = Diese Person entfernen?
room-remove-detail = { $name } verliert alle Punkte und kann nicht zurückkommen.
room-download = Ergebnisse speichern

room-get-ready = Gleich geht’s los!
room-round = Runde { $number }
room-round-miss = Runde { $number }: kein Treffer
room-round-hit = Runde { $number }: Treffer auf { $cells }!
room-round-sunk = Runde { $number }: versenkt auf { $cells }!
room-pick = Wähle das Feld, auf dem am ehesten ein Schiff liegt.
room-pick-typed = Wo liegt am ehesten ein Schiff? Gib das Paar (x, y) ein.
room-pick-sending = { $cell } wird gesendet …
room-picked = Du hast { $cell } gewählt. Du kannst das noch ändern.
room-pick-field = Feld deiner Wahl
room-pick-action = Wählen
room-picked-count = Schon gewählt: { $count } von { $total }
room-no-pick = Du hast in dieser Runde nichts gewählt.
room-scored =
    { $points ->
        [one] { $cell } bringt { $points } Punkt.
       *[other] { $cell } bringt { $points } Punkte.
    }
room-scored-best = { $cell } war das beste Feld: { $points } Punkte!
room-scored-bonus = Treffer: { $points } Punkte extra!
room-favourite =
    { $count ->
        [one] { $count } Spieler hat { $cell } gewählt.
       *[other] { $count } Spieler haben { $cell } gewählt.
    }
room-best-cell = Das beste Feld war { $cell }.
room-time-left = Restzeit
room-is-paused = Die Spielleitung hat das Spiel angehalten.

room-finding = Bleib hier. Deine nächste Partie beginnt gleich.
room-opening = Deine Partie beginnt …
room-resting = Du machst gerade Pause.
room-missed = Du hast deine letzte Partie verpasst.
room-last-games = Die Zeit ist um. Die letzten Partien laufen noch.
room-still-in = Du bist noch dabei. Deine nächste Partie beginnt, sobald dein Gegner bereit ist.
room-out = Du bist ausgeschieden. Sieh bei einer Partie zu oder spiele eine zum Spaß.
room-take-break = Pause machen
room-ready = Ich bin bereit
room-for-fun = Zum Spaß spielen
room-games = Partien zum Zusehen
room-closest = Die knappste Partie
room-ships-to-go =
    { $count ->
        [one] Noch { $count } Schiff zu versenken
       *[other] Noch { $count } Schiffe zu versenken
    }
room-bracket = Turnierbaum
room-final = Finale
room-semi-finals = Halbfinale
room-quarter-finals = Viertelfinale
room-bye = Kein Gegner
room-went-through = hat gewonnen
room-computer = Computer
room-no-show-title = Dieses Spiel fand nicht statt
room-no-show-own = Du hast nicht rechtzeitig angefangen und darum verloren.
room-no-show-other = Dein Gegner hat nicht gespielt, darum gewinnst du.

room-standings = Tabelle
room-place = Platz
room-name = Name
room-latest = Zuletzt
room-points = Punkte
room-wins = Siege
room-draws = Unentschieden
room-losses = Niederlagen
room-record = Siege: { $wins }. Unentschieden: { $draws }. Niederlagen: { $losses }.
room-ties-shots = Bei gleich vielen Punkten liegt vorn, wer weniger Schüsse pro Sieg braucht.
room-ties-moves = Bei gleich vielen Punkten liegt vorn, wer weniger Züge pro Sieg braucht.
room-podium = Siegertreppchen
room-over = Das Spiel in diesem Raum ist vorbei.
room-own-place = Dein Platz: { $rank } von { $total }.

error-no-such-room = Diesen Raum gibt es auf diesem Server nicht.
error-room-full = Dieser Raum ist voll. In einen Raum passen { $max } Spieler.
error-room-not-host = Das kann nur die Spielleitung.
error-room-locked = Die Spielleitung hat diesen Raum gesperrt.
error-room-removed = Die Spielleitung hat dich aus diesem Raum entfernt.
error-room-no-such-name = Diese Person ist nicht mehr im Raum.
error-room-round-closed = Das war zu spät. Die Runde ist vorbei.
