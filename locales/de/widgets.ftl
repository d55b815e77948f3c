ui-avatar-anchor = Anker
ui-avatar-compass = Kompass
ui-avatar-helm = Steuerrad
ui-avatar-lighthouse = Leuchtturm
ui-avatar-whale = Wal
ui-avatar-octopus = Krake
ui-avatar-gull = Möwe
ui-avatar-sloop = Segelboot
ui-avatar-lifebuoy = Rettungsring
ui-avatar-trident = Dreizack

ui-more = Mehr
ui-change = Ändern
ui-front-page = Zur Startseite
ui-music = Musik
ui-sound-effects = Geräusche
ui-name-too-long = Ein Name hat höchstens { $count } Zeichen.
ui-step-first = Anfang
ui-step-previous = Zurück
ui-step-next = Vor
ui-step-last = Ende

ui-loading = Lädt
ui-result = Ergebnis
ui-link-column = Link

ui-show-fewer = Weniger zeigen
ui-show-more = Mehr zeigen (insgesamt { $total })

ui-copied = Kopiert. Füge es ein, wo du willst.
ui-copy-refused = Dieser Browser wollte es nicht kopieren. Markiere und kopiere es selbst.
ui-file-unreadable = Der Browser konnte die Datei nicht öffnen.
ui-check-connection = Prüfe deine Verbindung.

ui-moments = Wichtige Züge
ui-moment-lesson = Lektion: { $title }
ui-moment-answer = Lösung zeigen
ui-moment-try = Nochmal
ui-graph-summary = { $title }: Anfang { $first }, Tiefstwert { $lowest }, Höchstwert { $highest }, Ende { $last }
ui-graph-unknown = { $title }: Anfang, Tiefstwert, Höchstwert und Ende unbekannt

ui-plot-first = zuerst
ui-plot-latest = zuletzt

ui-storage-unsaved = Der Speicher dieses Browsers ist gesperrt oder voll. Du kannst spielen, aber nichts wird gespeichert.
x-unreadable = Einige gespeicherte Daten sind nicht lesbar und wurden unverändert beiseitegelegt:
ui-storage-damaged =
    { $damaged ->
        [one] { x-unreadable } { $damaged } beschädigter Eintrag.
       *[other] { x-unreadable } { $damaged } beschädigte Einträge.
    }
ui-storage-newer =
    { $newer ->
        [one] { x-unreadable } { $newer } Eintrag aus einer neueren Version von Wardroom.
       *[other] { x-unreadable } { $newer } Einträge aus einer neueren Version von Wardroom.
    }
ui-storage-damaged-and-newer =
    { x-unreadable } { $damaged ->
        [one] { $damaged } beschädigter Eintrag
       *[other] { $damaged } beschädigte Einträge
    } und { $newer ->
        [one] { $newer } Eintrag
       *[other] { $newer } Einträge
    } aus einer neueren Version von Wardroom.
ui-storage-dismiss = Schließen
ui-storage-download = Download
ui-storage-delete = Löschen
ui-storage-delete-title = Die unlesbaren Daten löschen?
ui-storage-delete-detail = Sie sind dann für immer weg. Lade sie vorher herunter, falls du sie noch brauchst.
