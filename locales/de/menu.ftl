menu-title = Schiffe versenken
menu-motto = Versteck deine Schiffe. Finde die anderen.
menu-quick-battle = Schnellstart
menu-weapons = Waffen
menu-storage-risk = Dieser Browser könnte deine Partien löschen. Exportiere sie zur Sicherheit in den Optionen oder installiere Wardroom.

menu-continue = Weiter
menu-discard = Verwerfen
menu-discard-named = { $title } verwerfen
menu-discard-title = Diese Partie verwerfen?
menu-discard-detail = Sie wird gelöscht und zählt weder als Sieg noch als Niederlage.

menu-friend = Mit Freunden
menu-friend-detail = Per Link oder hier
menu-stranger = Gegner finden
menu-stranger-detail = Online, sofort
menu-stranger-waiting = Jemand wartet
menu-stranger-waiting-for = { $game }: Jemand wartet
menu-daily = Täglich
menu-daily-detail = Ein Gefecht und ein Rätsel
menu-daily-streak = Halte deine { $days }-Tage-Serie
menu-daily-battled = Gefecht fertig. Jetzt das Rätsel
menu-daily-puzzled = Rätsel fertig. Jetzt das Gefecht
menu-daily-done = Beides fertig · { $days }-Tage-Serie
menu-small-cards = Mehr
menu-puzzles = Rätsel
menu-puzzles-detail = Stufe { $level }
menu-chess = Schach
menu-chess-detail = 6 Stufen
menu-words = Wörter
menu-words-detail = Für 1–4
menu-series = Es steht { $score }
menu-under-way = Offene Partie
menu-rules = Regeln
menu-rules-detail = So geht’s
menu-leaderboard = Bestenliste
menu-leaderboard-detail = Deine besten Siege
menu-record =
    { $games ->
        [one] { $games } Partie gespielt
       *[other] { $games } Partien gespielt
    }
menu-record-best =
    { $shots ->
        [one] { menu-record } · bester Sieg: { $shots } Schuss
       *[other] { menu-record } · bester Sieg: { $shots } Schüsse
    }
menu-record-best-under = { menu-record-best } ({ $rules })

menu-opponent = Gegner
menu-computer = Computer
menu-pass = Weitergeben
menu-pass-help = Jede Seite sieht nur ihre Schiffe. Zwischen den Zügen sind sie verdeckt.
menu-together = Nebeneinander
menu-together-help = Setzt eure Schiffe heimlich und schaut dann gemeinsam auf den Bildschirm.
menu-board = Spielfeld
menu-preset-and-size = { $preset } { $size }
menu-clock = Uhr
menu-clock-none = Ohne
menu-clock-minutes = { $minutes } Min.
menu-clock-each = Ihr habt eigene Uhren: je { $time }.

menu-house-rules = Hausregeln
menu-firing = Schüsse
menu-firing-single = Einer pro Zug
menu-firing-streak = Bei Treffer nochmal
menu-firing-three = Drei pro Zug
menu-firing-salvo = Salve
menu-firing-help = Bei einer Salve hast du so viele Schüsse, wie du noch Schiffe hast.
menu-weapons-help = Verdiene dir Rakete, Breitseite und Atombombe.
menu-apart = Mit Abstand
menu-apart-help = Schiffe dürfen sich nicht berühren, auch nicht über Eck.
menu-more-rules = Mehr
menu-named-hits = Treffer ansagen
menu-named-hits-help = Jeder Treffer verrät, welches Schiff es ist.
menu-handicap = Leichterer Computer
menu-handicap-help = Er schießt manchmal wahllos.
menu-rows = Zeilen
menu-columns = Spalten
menu-lengths = Schiffslängen
menu-not-a-length = „{ $word }“ ist keine Schiffslänge. Schreib sie so: 5 4 3.
menu-reset = Standard
menu-done = Fertig

friends-title = Mit Freunden
friends-link = Per Link
friends-link-detail = Überall und ohne Konto
friends-device = An diesem Gerät
friends-device-detail = Weitergeben oder nebeneinander
friends-family = Familienspiel
friends-family-detail = Klein und schnell, mit Vorsprung
friends-challenge = Duell
friends-challenge-detail = Versteckt Schiffe. Wer braucht weniger Schüsse?

friends-game = Spiel
friends-colour = Du spielst
friends-colour-either = Egal
friends-mode = Modus
friends-players = Spieler
friends-players-two = Zwei
friends-players-three = Drei
friends-players-four = Vier
friends-clock-days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
friends-clock-help = { $timing }.
friends-name = Dein Name
friends-name-optional = Freiwillig
friends-invite = Per Link einladen
friends-code = Code erhalten?
friends-find = Partie finden

friends-sharing = Spielweise
friends-head-start = Vorsprung
friends-head-start-nobody = Niemand
friends-head-start-help = Beide haben eine Rakete. Als Vorsprung gibt es dazu eine Breitseite, eine Atombombe und den ersten Schuss.
