online-play-friend = Mit Freunden
online-find-opponent = Gegner finden

online-title = { $game } mit { $names }
online-title-unjoined = { $game } mit Freunden
online-timing-none = Ohne Uhr
online-timing-live =
    { $minutes ->
        [one] Je { $minutes } Minute
       *[other] Je { $minutes } Minuten
    }
online-timing-increment =
    { $seconds ->
        [one] { online-timing-live }, plus { $seconds } Sekunde pro Zug
       *[other] { online-timing-live }, plus { $seconds } Sekunden pro Zug
    }
online-timing-days =
    { $days ->
        [one] { $days } Tag pro Zug
       *[other] { $days } Tage pro Zug
    }
online-minutes-left =
    { $minutes ->
        [one] noch { $minutes } Minute
       *[other] noch { $minutes } Minuten
    }
online-hours-left =
    { $hours ->
        [one] noch { $hours } Stunde
       *[other] noch { $hours } Stunden
    }
online-days-left =
    { $days ->
        [one] noch { $days } Tag
       *[other] noch { $days } Tage
    }
online-standing-unjoined = Warten auf Mitspieler
online-standing-suspended = Pause, bis alle zurück sind
online-standing-own-move = Du bist dran
online-standing-other-move = Gegner ist dran
online-standing-spectator = Du siehst zu
online-standing-rematch = Du hast um Revanche gebeten
online-rating-provisional = { $points }, neu

online-list-label = Online-Partien
online-list-open = Öffnen
online-list-unknown = Eine Online-Partie
online-list-awaited = Warten auf den Server

online-connecting = Verbinden …
online-unreachable = Der Server ist nicht erreichbar. Die Partie öffnet sich, sobald es geht.
online-missing-title = Diese Partie lässt sich nicht öffnen
online-missing-address = Prüfe, ob die ganze Adresse kopiert wurde.
online-missing-expired = Eine Einladung wird gelöscht, wenn niemand kommt.
online-missing-unreadable = Der Server hat etwas Unlesbares geschickt. Neuer Versuch …

online-invitation-label = Einladung
online-invitation-qr = QR-Code des Links
online-invitation-link = Einladungslink
online-invitation-title = Freunde einladen
online-invitation-code = Code
online-invitation-send = Link senden
online-invitation-copy = Link kopieren
online-invitation-copied = Kopiert. Füge ihn in eine Nachricht ein.
online-invitation-selected = Kopiere den markierten Link.
online-invitation-meanwhile = Du kannst schon anfangen.
online-invitation-joined =
    { $count ->
        [one] { $names } ist dabei.
       *[other] { $names } sind dabei.
    }

online-join-title = Spiel mit { $names }
online-join-title-unnamed = Du bist eingeladen
online-join-name = Dein Name
online-join-name-placeholder = Freiwillig
online-join = Mitspielen
online-join-help-html = Kostenlos und ohne Konto. Du kannst auch <a href="{ $link }">nur zusehen</a>.
online-join-full = Diese Partie ist voll, also siehst du zu.

online-players-label = Spieler
online-here-html = <bdi translate="no">{ $name }</bdi><span class="presence"> ist da</span>
online-away-html = <bdi translate="no">{ $name }</bdi><span class="presence"> ist weg</span>
online-here-rated-html = <bdi translate="no">{ $name }</bdi><span class="rating"> ({ $rating })</span><span class="presence"> ist da</span>
online-away-rated-html = <bdi translate="no">{ $name }</bdi><span class="rating"> ({ $rating })</span><span class="presence"> ist weg</span>
online-countdown-own = Fang an: { $time }
online-countdown-other = Gegner: { $time }
online-call-off = Absagen
online-call-off-title = Diese Partie absagen?
online-call-off-cost = Sie hat nicht begonnen und zählt weder als Sieg noch als Niederlage.
online-call-off-cost-queue = Das ist weder Sieg noch Niederlage. Wenn du oft absagst, wartest du länger auf die nächste Partie. Das gilt nicht, wenn dein Gegner dich warten ließ.
online-call-off-confirm = Ja, absagen
online-call-off-back = Weiterspielen

online-chat = Chat
online-phrase-hello = Hallo!
online-phrase-luck = Viel Glück!
online-phrase-nice = Gut gespielt!
online-phrase-ouch = Autsch!
online-phrase-wait = Bin gleich zurück.
online-phrase-thanks = Danke fürs Spiel!
online-chat-said = { $who }: { $phrase }
online-chat-hide = Chat ausblenden
online-chat-hide-detail = Du siehst nicht, was andere sagen.
online-notifications = Mitteilungen
online-notifications-detail = Wenn du dran bist und dieser Tab im Hintergrund offen ist.
online-notifications-denied = Dieser Browser erlaubt keine Mitteilungen von Wardroom.

online-reconnecting = Neu verbinden … Deine Partie ist sicher. Liegt es am Server, bekommst du die Zeit zurück.
online-move-unanswered = Dein letzter Zug ist noch unterwegs.
online-move-unsaved = Der Server kann deinen Zug gerade nicht speichern. Er wird nochmal gesendet.
online-accept = Annehmen
online-decline = Ablehnen
online-draw-offered = { $name } bietet Remis an.
online-draw-offered-own = Du hast Remis angeboten.
online-draw-declined = { $name } lehnt das Remis ab.
online-claim-absent =
    { $count ->
        [one] { $names } ist schon eine Weile weg.
       *[other] { $names } sind schon eine Weile weg.
    }
online-claim-no-result = Du kannst warten oder die Partie ohne Ergebnis absagen.
online-claim-no-winner = Du kannst warten oder die Partie ohne alleinigen Sieger beenden.
online-claim-own-win = Du kannst warten oder die Partie beenden und gewinnen.
online-claim-other-win = Du kannst warten oder die Partie beenden. { $name } führt und würde gewinnen.
online-claim-cancel = Absagen
online-claim-end = Partie beenden
online-claim-win = Sieg beanspruchen
online-claim-wait = Warten

online-ended-no-winner = Es gibt keinen alleinigen Sieger.
online-ended-won = Du hast gewonnen.
online-ended-won-time = Du hast auf Zeit gewonnen.
online-ended-won-resignation = Du hast durch Aufgabe gewonnen.
online-ended-lost = Du hast verloren.
online-ended-lost-time = Du hast auf Zeit verloren.
online-ended-lost-absence = Du hast verloren, weil jemand zu lange weg war.
online-called-off-title = Diese Partie wurde abgesagt
online-called-off-by =
    { $who ->
        [you] Du hast sie abgesagt.
       *[other] { $who } hat sie abgesagt.
    }
online-called-off-expired = Niemand ist rechtzeitig gekommen.
online-called-off-not-begun = Jemand hat nicht angefangen, darum wurde sie abgesagt.
online-called-off-outage = Jemand kam nach einem Serverausfall nicht zurück, darum wurde sie abgesagt.
online-called-off-no-result = Sie hat kein Ergebnis.
online-back-to-lobby = Zurück zur Lobby
online-new-opponent = Neuer Gegner
online-rated-html = <a href="{ $link }">Deine Wertung</a> ist jetzt { $points } ({ $gain }).
online-rated-provisional-html = <a href="{ $link }">Deine Wertung</a> ist jetzt { $points } ({ $gain }). Nach zehn Partien pendelt sie sich ein.
online-unrated-own-guest-html = <a href="{ $link }">Erstelle ein Konto</a>, um eine Wertung zu bekommen.
online-unrated-other-guest-html = Eine Partie mit einem Gast wird nicht gewertet.
online-unrated-too-often-html = Nicht gewertet: Ihr zwei habt diese Woche schon fünfmal gegeneinander gespielt.

online-rematch = Revanche
online-rematch-asked =
    { $count ->
        [one] { $names } möchte eine Revanche.
       *[other] { $names } möchten eine Revanche.
    }
online-rematch-asked-own = Du hast um Revanche gebeten.
online-rematch-left = { $name } ist gegangen.
online-rematch-awaits-one = Warten auf { $name }.
online-rematch-awaits-several = Warten auf die anderen.
online-rematch-withdraw = Doch nicht
online-rematch-declined = { $name } lehnt die Revanche ab.
online-rematch-withdrawn = { $name } möchte keine Revanche mehr.

online-news = { $title }: { $news }
online-news-said = { $name } sagt: „{ $phrase }“
online-news-turn = Du bist dran.
online-news-begun = Die Partie hat begonnen.
online-news-open = Zur Partie
online-tab-turn = Du bist dran
online-tab-over = Partie vorbei
online-notification-turn = Du bist dran: { $title }
online-notification-over = Partie vorbei: { $title }

online-queue-label = Warteschlange
online-queue-waiting = Gegnersuche für { $game }
online-queue-reconnecting = Neue Verbindung zur Warteschlange
online-queue-leave = Suche beenden

online-signed-out = Du wurdest vom Konto { $name } abgemeldet.
online-misread = Der Server hat etwas geschickt, das diese Seite nicht lesen kann. Sie fragt nochmal nach. Neu laden kann helfen.
