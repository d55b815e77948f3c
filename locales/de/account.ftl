account-title = Konto
account-insecure = Diese Seite ist nicht verschlüsselt. Andere im Netzwerk könnten ein Passwort mitlesen. Du kannst als Gast spielen. Für ein Konto nimm eine Adresse mit https, oder localhost direkt auf dem Server.

account-name = Name
account-password = Passwort
account-current-password = Aktuelles Passwort
account-new-password = Neues Passwort
account-password-placeholder = Mindestens 8 Zeichen
account-recovery-code = Notfallcode

account-purpose = Es geht auch ohne. Ein Konto sichert deinen Namen, gibt dir eine Wertung und bringt deine Online-Partien auf andere Geräte.
account-way = Dein Konto
account-way-create = Erstellen
account-way-sign-in = Anmelden
account-way-recover = Retten
account-create = Konto erstellen
account-sign-in = Anmelden
account-recover = Konto retten
account-games-question = Wem gehören die Partien hier?
account-games-own = Mir
account-games-other = Nicht mir
account-games-count =
    { $count ->
        [one] Ein Gast hat in diesem Browser { $count } Online-Partie.
       *[other] Ein Gast hat in diesem Browser { $count } Online-Partien.
    }
account-games-own-fate = Deine bleiben in deinem Konto.
account-games-other-fate = Fremde werden ausgeblendet, bis du dich abmeldest.
account-games-unanswered = Sag zuerst, ob die Online-Partien in diesem Browser dir gehören.

account-code-title = Sichere deinen Notfallcode
account-code-help = Wardroom hat keine E-Mail-Adresse von dir. Wenn du dein Passwort vergisst, kommst du nur mit diesem Code hinein. Du siehst ihn nur einmal.
account-code-download = Als Datei speichern
account-code-done = Ist gesichert
account-code-file =
    Wardroom-Konto: { $name }
    Notfallcode: { $code }

account-guest = Du spielst online als Gast. Nutzen auch andere diesen Computer?
account-leave = Computer verlassen
account-leave-title = Diesen Computer verlassen?
account-leave-detail = Deine Online-Ergebnisse und dein Name in den Optionen werden aus diesem Browser gelöscht. Niemand kann deine laufenden Partien fortsetzen. Willst du sie behalten, erstelle lieber ein Konto.
account-leave-confirm = Verlassen
account-leave-done = Deine Online-Partien und dein Name sind aus diesem Browser gelöscht.

account-signed-in-html = Du bist angemeldet als <a href="{ $link }"><bdi translate="no">{ $name }</bdi></a>.
account-to-lobby = Zur Lobby
account-sign-out = Abmelden
account-sign-out-done = Du bist abgemeldet.
account-change-password = Passwort ändern
account-change-password-help = Deine anderen Geräte werden abgemeldet, und du bekommst einen neuen Notfallcode.
account-change-password-done = Dein Passwort ist geändert, und deine anderen Geräte sind abgemeldet.
account-download = Daten herunterladen
account-delete = Konto löschen
account-delete-title = Dein Konto löschen?
account-delete-detail = Du gibst alle laufenden Partien auf und verlierst Namen und Wertungen für immer. Deine Gegner behalten ihre Partien, ohne deinen Namen. Was du allein gespielt hast, bleibt in diesem Browser.
account-delete-confirm = Für immer löschen
account-delete-done = Dein Konto ist gelöscht.

transfer-title = Partien mitnehmen
transfer-detail = In einen anderen Browser, ohne Konto
transfer-leave-title = Aus diesem Browser
transfer-leave-help = Mit einem Link oder Code nimmst du deine Online-Partien mit: in einen anderen Browser, auf ein anderes Gerät oder in die installierte App. Was du allein gespielt hast, bleibt hier.
transfer-leave-action = Link und Code holen
transfer-link = Link zum Mitnehmen deiner Partien
transfer-copied = Kopiert. Füge ihn im anderen Browser ein.
transfer-code-help = Öffne den Link im anderen Browser oder gib dort auf der Startseite den Code ein. Er gilt eine Stunde lang und nur einmal. Halte ihn geheim: Wer ihn benutzt, bekommt deine Partien.
transfer-left = Deine Partien sind jetzt im anderen Browser.
transfer-arrive-title = In diesen Browser
transfer-arrive-help = Als Gast hast du deine Partien nur in dem Browser, in dem du sie begonnen hast. Das kann auch der Browser einer Chat-App sein. Öffne dort „Optionen“, dann „Konto“, dann „Partien mitnehmen“. Gib den Code hier ein.
transfer-arrive-by-link = Damit holst du die Online-Partien aus dem Browser hierher, der diesen Link erstellt hat.
transfer-arrive-action = Partien hierher holen
transfer-arrived = Deine Partien sind jetzt in diesem Browser.
transfer-to-account = Sie kommen in dein Konto { $name }.
transfer-sign-in-html = Wenn du mit Konto gespielt hast, <a href="{ $link }">melde dich einfach an</a>.
transfer-own-game = Ist das deine Partie? Sie liegt in dem Browser, in dem du sie begonnen hast. Du kannst sie hierher holen.
transfer-own-game-action = Hierher holen
transfer-own-invitation-html = Ist das deine eigene Partie? <a href="{ $link }">Hol sie in diesen Browser</a>.
transfer-from-game = Browser wechseln
