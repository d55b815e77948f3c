settings-title = Optionen
settings-help = Änderungen werden sofort gespeichert, nur in diesem Browser.
settings-name = Name
settings-picture = Bild
settings-theme = Design
settings-theme-system = Automatisch
settings-theme-light = Hell
settings-theme-dark = Dunkel
settings-pace = Tempo
settings-pace-relaxed = Langsam
settings-pace-normal = Normal
settings-pace-instant = Sofort
settings-pace-help = Wie lange der Computer wartet, bis er zurückschießt. „Sofort“ schaltet auch die Explosionen aus.
settings-talk = Der Computer redet
settings-talk-help = Kurze Sprüche beim Spielen.
settings-music = Musik
settings-music-help = Eine leise Melodie beim Spielen.
settings-effects = Geräusche
settings-effects-help = Schüsse, Platscher und sinkende Schiffe.
settings-buzz = Vibration
settings-buzz-help = Das Handy vibriert, wenn dein Schiff getroffen wird.
settings-account = Konto
settings-account-detail = Für Wertungen und andere Geräte
settings-licences = Lizenzen

settings-lettering = Beschriftung
settings-lettering-rows = Buchstaben links
settings-lettering-columns = Buchstaben oben
settings-lettering-italian = Italienisches ABC
settings-lettering-russian = Russisches ABC
settings-lettering-ukrainian = Ukrainisches ABC
settings-lettering-pairs = Paare (x, y)
settings-lettering-help = Bei „Schiffe versenken“ heißt das siebte Feld der zweiten Zeile { $cell }.
settings-lettering-pairs-help = Bei „Schiffe versenken“ heißt das siebte Feld der zweiten Zeile { $cell }: x zählt von links, y von unten.

settings-data = Deine Daten
settings-data-help = Deine Partien und Optionen liegen in diesem Browser. „Export“ speichert sie als Datei. „Import“ liest die Datei ein, hier oder auf einem anderen Gerät.
settings-export = Export
settings-import = Import
settings-clear = Löschen
settings-importing = Wird gelesen …
settings-imported =
    { $added ->
        [one] { $added } Partie importiert.
       *[other] { $added } Partien importiert.
    }
settings-imported-and-skipped =
    { $added ->
        [one] { $added } Partie importiert, { $known } schon vorhandene übersprungen.
       *[other] { $added } Partien importiert, { $known } schon vorhandene übersprungen.
    }
settings-not-imported = Es wurde nichts importiert.
settings-clear-title = Alle beendeten Partien löschen?
settings-clear-detail = Alle Siege, Niederlagen und Ränge werden aus diesem Browser gelöscht, für jedes Spiel und jede Stufe. Tagesgefechte bleiben. Exportiere vorher, wenn du eine Kopie willst.
settings-cleared = Alle beendeten Partien sind gelöscht. Tagesgefechte bleiben.
settings-storage-risk = Dieser Browser könnte deine Partien löschen, wenn du lange wegbleibst oder der Platz knapp wird. Exportiere sie zur Sicherheit ab und zu, oder installiere Wardroom über das Browsermenü.

missing-title = Seite nicht gefunden
missing-picture = Ein Fehlschuss auf einem leeren Spielfeld
missing-detail-html = Wasser! Bei <code>{ $path }</code> ist nichts. Deine Partien und Ergebnisse sind sicher.
missing-home = Zur Startseite
missing-rules = Regeln lesen
