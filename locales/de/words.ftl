words-points =
    { $score ->
        [one] { $score } Punkt
       *[other] { $score } Punkte
    }
words-play-across = { $word } auf { $cell } waagerecht
words-play-down = { $word } auf { $cell } senkrecht
words-mode-board = Brett
words-mode-race = Wettlauf

words-board = Wörterbrett
words-row = Dein Wort
words-rack = Deine Bank
words-tile = { $letter }, { words-points }
words-tile-blank = Joker
words-tile-named-blank = { $letter }, Joker
words-square-empty = leer
words-initial-letter = B
words-initial-word = W
words-square-double-letter = doppelter Buchstabenwert
words-square-triple-letter = dreifacher Buchstabenwert
words-square-double-word = doppelter Wortwert
words-square-triple-word = dreifacher Wortwert
words-mark-last = letzter Zug
words-mark-best = bester Zug
words-mark-draft = noch nicht bestätigt
words-mark-next-across = nächster Stein, waagerecht
words-mark-next-down = nächster Stein, senkrecht
words-mark-selected = gewählt

words-shuffle = Mischen
words-recall = Zurück
words-commit = Legen
words-swap = Tauschen
words-pass = Passen
words-hint = Tipp
words-new-game = Neue Partie
words-hint-title = Brauchst du einen Tipp?
words-hint-detail = Eine Partie mit Tipp wird gespeichert, zählt aber nicht für die Bestenliste.
words-hint-action = Tipp zeigen
words-pass-title = In diesem Zug passen?
words-pass-detail = Du bekommst keine Punkte und behältst deine Steine. Sechs Züge in Folge ohne Punkte beenden die Partie.
words-swap-title = Steine tauschen
words-swap-detail = Wähle die Steine, die zurück sollen. Das kostet deinen Zug.
words-swap-action =
    { $tiles ->
        [one] { $tiles } Stein tauschen
       *[other] { $tiles } Steine tauschen
    }
words-blank-title = Der Joker steht für
words-dictionary-failed = Das Wörterbuch ließ sich nicht laden.
words-cover = Die anderen müssen wegschauen.

words-setup-mode = Modus
words-setup-about-race = Ohne Brett: Bilde Wörter aus deinen Steinen. Wer zuerst über 100 kommt, gewinnt.
words-setup-about-board = Lege Wörter über Kreuz, bis die Steine ausgehen. Wer die meisten Punkte hat, gewinnt.
words-setup-english = Die Wörter sind englisch.
words-setup-players = Spieler
words-setup-computer = Computer
words-setup-two = Zwei
words-setup-three = Drei
words-setup-four = Vier

words-news-played =
    { $who ->
        [you] Du legst { $play } für { words-points }.
       *[other] { $who } legt { $play } für { words-points }.
    }
words-news-swapped =
    { $who ->
        [you]
            { $tiles ->
                [one] Du tauschst { $tiles } Stein.
               *[other] Du tauschst { $tiles } Steine.
            }
       *[other]
            { $tiles ->
                [one] { $who } tauscht { $tiles } Stein.
               *[other] { $who } tauscht { $tiles } Steine.
            }
    }
words-news-passed =
    { $who ->
        [you] Du passt.
       *[other] { $who } passt.
    }
words-news-begin-race = Bilde ein englisches Wort. Wer zuerst über 100 kommt, gewinnt.
words-news-begin-board = Lege ein englisches Wort über die Mitte: ziehen, antippen oder eingeben.
words-news-turn =
    { $who ->
        [you] Du bist dran.
       *[other] { $who } ist dran.
    }
words-news-thinking = { $name } überlegt.
words-news-last-chance = Noch ein Zug ohne Punkte beendet die Partie.
words-news-sending = Wird gesendet …
words-news-fetching = Wörterbuch wird geladen …
words-news-draft = { $words }: { words-points }.
words-news-hint-swap = Tipp: Tausche { $tiles }.
words-news-hint-pass = Tipp: Passe.
words-news-hint-play = Tipp: { $play }, für { words-points }.
words-news-missed = Du holst { words-points }. Am besten war { $word } mit { $best }.
words-news-found = Du hast den besten Zug gefunden: { words-points }.
words-news-compared = { $play } hätte { $best } statt { $score } gebracht.
words-news-show = Zeigen
words-news-back = Zurück

words-scores = Punkte
words-clock =
    { $who ->
        [you] Deine Uhr
       *[other] Uhr von { $who }
    }
words-bag = Beutel
words-turns = Züge
words-turn-swap = { $tiles } getauscht
words-turn-pass = Gepasst
words-turn-went-out = Alle Steine gelegt
words-turn-left = Rest: { $letters }
words-turn-best = top: { $word } { $score }
words-unseen = Verdeckte Steine
words-unseen-summary =
    { $tiles ->
        [one] { $tiles } Stein
       *[other] { $tiles } Steine
    } noch verdeckt · { $vowels ->
        [one] { $vowels } Vokal
       *[other] { $vowels } Vokale
    }

words-ending-win =
    { $who ->
        [you] Du gewinnst!
       *[other] { $who } gewinnt.
    }
words-ending-tie = Gleichstand: { $names }.
words-ending-out =
    { $who ->
        [you] Du hast mit { $word } den letzten Stein gelegt.
       *[other] { $who } hat mit { $word } den letzten Stein gelegt.
    }
words-ending-finish =
    { $who ->
        [you] Du hast mit { $word } die 100 geknackt.
       *[other] { $who } hat mit { $word } die 100 geknackt.
    }
words-ending-left =
    { $who ->
        [you] Du hast die Partie verlassen.
       *[other] { $who } hat die Partie verlassen.
    }
words-ending-time =
    { $who ->
        [you] Deine Zeit ist abgelaufen.
       *[other] Die Zeit von { $who } ist abgelaufen.
    }
words-ending-resigned =
    { $who ->
        [you] Du hast aufgegeben.
       *[other] { $who } hat aufgegeben.
    }
words-ending-scoreless = Sechs Züge in Folge brachten keine Punkte.
words-ending-totals = Endstand: { $totals }.
words-story-won =
    { $score ->
        [one] Sieg mit { $score } Punkt Vorsprung
       *[other] Sieg mit { $score } Punkten Vorsprung
    }
words-story-lost =
    { $score ->
        [one] Am Ende { $score } Punkt Rückstand
       *[other] Am Ende { $score } Punkte Rückstand
    }

words-figure-best-word = Bestes Wort
words-figure-best-score = Wert
words-figure-points = Punkte
words-figure-ranked = Gezählte Partien
words-figure-won = Siege
words-figure-pace =
    { $turns ->
        [one] { $total } in { $turns } Zug
       *[other] { $total } in { $turns } Zügen
    }
words-friends = Freunde
words-no-wins-html = Noch keine Siege. <a href="{ $link }">Gewinne eine Partie</a> ohne Tipp und hol dir Platz 1.

words-review-headline =
    { $plays ->
        [0] Kein besserer Zug übersehen
        [1] Ein Zug kostete { words-points }
        [2] Zwei Züge kosteten { words-points }
       *[other] Drei Züge kosteten { words-points }
    }
words-review-turn = Zug { $number }
words-review-missed = { $best } Punkte waren drin
words-review-played = { $name }: { $turn }, { words-points }.
words-review-length = Das beste Wort hatte { $letters } Buchstaben.
words-review-answer = { $play } bringt { words-points }.
words-review-prompt = Lege das Wort mit den meisten Punkten und prüfe es.
words-review-field-label = Zug zum Testen
words-review-field-action = Testen
words-review-check = Prüfen
words-review-failed = Der Zug ließ sich nicht bewerten. Prüfe deine Verbindung.
words-review-worse = { $words }: { words-points }. Der beste Zug bringt { $best }.
words-review-found = { $words }: { words-points }. Du hast es gefunden.
words-review-graph =
    { $who ->
        [you] Dein Vorsprung
       *[other] Vorsprung von { $who }
    }
