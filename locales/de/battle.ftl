terms-classic = International
terms-russian = Russisch
terms-german = Klassisch
terms-family = Familie
terms-family-blue = Familie, Vorsprung für Blau
terms-family-gold = Familie, Vorsprung für Gold
terms-board-and-fleet = { $size } mit Schiffen der Länge { $lengths }
terms-apart = mit Abstand
terms-touching = Berühren erlaubt
terms-streak = bei Treffer nochmal
terms-salvo = Salve
terms-three = drei Schüsse pro Zug
terms-single = ein Schuss pro Zug
terms-named-hits = Treffer ansagen
terms-handicap = leichterer Computer
terms-weapons = Waffen
terms-minutes = { $minutes } Min.
terms-time-each = je { $time }

terms-volley-weapon = eine { $weapon }
terms-volley-weapon-at = eine { $weapon } auf { $cell }
terms-volley-weapon-and-bombs =
    { $count ->
        [one] eine { $weapon } und dazu eine Bombe auf { $cells }
       *[other] eine { $weapon } und dazu Bomben auf { $cells }
    }
terms-volley-weapon-at-and-bombs =
    { $count ->
        [one] eine { $weapon } auf { $cell } und eine Bombe auf { $cells }
       *[other] eine { $weapon } auf { $cell } und Bomben auf { $cells }
    }

terms-luck-good = Viel
terms-luck-bad = Wenig
terms-luck-normal = Normal

battle-title = Gefecht
battle-cover = Gleich sind deine Schiffe zu sehen. { $name } muss wegschauen.
battle-continue-hard = Weiter auf Stufe Schwer
battle-still-placing = Schiffe setzen
battle-shots =
    { $count ->
        [one] { $count } Schuss
       *[other] { $count } Schüsse
    }
battle-hits = { $count } Treffer
battle-last-ship = Letztes Schiff!
battle-scoreboard = Spielstand
battle-clock = Uhr
battle-clock-of =
    { $who ->
        [you] Deine Uhr
       *[other] Uhr von { $who }
    }
battle-time-for-move = Zeit für diesen Zug

battle-enemy-waters = Gegnerisches Meer
battle-own-fleet = Deine Flotte
battle-board-of-html = Meer von <bdi translate="no">{ $name }</bdi>
battle-fire-here = hier schießen
battle-enemy-ships = Gegnerische Schiffe
battle-own-ships = Deine Schiffe
battle-first-tip = Wähle ein Feld als Ziel.
battle-paused-title = Pause
battle-paused-detail = Die Uhr steht. Drücke hier, um weiterzuspielen.
battle-state-ship-burning =
    { $ship ->
        [battleship] Ein Schiff brennt
       *[other] { $ship } brennt
    }
battle-state-ships-burning =
    { $count ->
        [one] { $count } Schiff brennt
       *[other] { $count } Schiffe brennen
    }
battle-state-ships-left =
    { $count ->
        [one] Noch { $count } Schiff
       *[other] Noch { $count } Schiffe
    }
battle-state-own-hits = { $count } Treffer gelandet

battle-end-turn = Zug beenden
battle-fire-volley = Salve feuern
battle-field = Zielfeld
battle-fire = Feuer
battle-pause = Pause
battle-resign-title = Dieses Gefecht aufgeben?
battle-hint = Tipp
battle-hint-title = Brauchst du einen Tipp?
battle-hint-warning = Er zeigt die Trefferchance jedes Feldes. Eine Partie mit Tipps wird gespeichert, zählt aber nicht für die Bestenliste.
battle-hint-confirm = Tipp zeigen

battle-weapons = Waffen
battle-next-weapon = Nächste Waffe
battle-weapon-by-misses-html =
    { $count ->
        [one] <b>{ $weapon }</b>: noch { $count } Fehlschuss
       *[other] <b>{ $weapon }</b>: noch { $count } Fehlschüsse in Folge
    }
battle-weapon-by-deficit-html =
    { $count ->
        [one] <b>{ $weapon }</b> bei { $count } Treffer mehr Rückstand
       *[other] <b>{ $weapon }</b> bei { $count } Treffern mehr Rückstand
    }
battle-no-more-weapons = Es gibt keine weiteren Waffen.

battle-event-you-sank = { $ship } versenkt!
battle-event-yours-sank = Dein { $ship } sinkt!
battle-event-sunk = { $ship } versenkt!
battle-event-you-sank-many =
    { $count ->
        [one] Du versenkst { $count } Schiff!
       *[other] Du versenkst { $count } Schiffe!
    }
battle-event-sunk-many =
    { $count ->
        [one] { $count } Schiff versenkt!
       *[other] { $count } Schiffe versenkt!
    }
battle-event-new-weapon = Du hast eine { $weapon }!
battle-event-you-hit = Du hast getroffen!
battle-event-yours-hit = Dein { $ship } brennt!
battle-event-hit = Treffer!
battle-event-you-hit-many = Du triffst { $count }-mal!
battle-event-yours-hit-many = { $count } Treffer bei dir!
battle-event-hit-many = { $count } Treffer!
battle-event-too-slow = Zu langsam: kein Schuss
battle-event-you-missed = Leider Wasser
battle-event-miss = Wasser
battle-event-near-miss = Knapp an dir vorbei!
battle-event-named-missed = { $name } trifft nicht
battle-event-opponent-missed = Gegner trifft nicht

battle-fires-at =
    { $who ->
        [you] Du schießt auf { $cell }:
       *[other] { $who } schießt auf { $cell }:
    }
battle-fires-weapon-at =
    { $who ->
        [you] Du schießt eine { $weapon } auf { $cell }:
       *[other] { $who } schießt eine { $weapon } auf { $cell }:
    }
battle-fires-weapon =
    { $who ->
        [you] Du schießt eine { $weapon } ab:
       *[other] { $who } schießt eine { $weapon } ab:
    }
battle-fires-shots =
    { $who ->
        [you] Du schießt { $count }-mal:
       *[other] { $who } schießt { $count }-mal:
    }
battle-fires-shots-with =
    { $who ->
        [you] Du schießt { $count }-mal, mit einer { $weapon }:
       *[other] { $who } schießt { $count }-mal, mit einer { $weapon }:
    }

battle-result-miss = Wasser.
battle-result-no-hits = kein Treffer.
battle-result-hit = Treffer.
battle-result-hit-ship =
    { $owner ->
        [you] Treffer auf deinem { $ship }.
       *[other] Treffer auf dem { $ship }.
    }
battle-result-hit-cells = Treffer auf { $cells }.
battle-result-hit-count = { $count } Treffer.
battle-result-sunk =
    { $owner ->
        [you] Dein { $ship } sinkt, Länge { $length }, { $ends }.
       *[other] { $ship } versenkt, Länge { $length }, { $ends }.
    }
battle-result-sunk-hit-cells =
    { $owner ->
        [you] Dein { $ship } sinkt, Länge { $length }, { $ends }; Treffer auf { $cells }.
       *[other] { $ship } versenkt, Länge { $length }, { $ends }; Treffer auf { $cells }.
    }
battle-result-sunk-hit-count =
    { $owner ->
        [you] Dein { $ship } sinkt, Länge { $length }, { $ends }; { $count } Treffer.
       *[other] { $ship } versenkt, Länge { $length }, { $ends }; { $count } Treffer.
    }
battle-result-sunk-many =
    { $owner ->
        [you] Du verlierst { $ships }.
       *[other] { $ships } versenkt.
    }
battle-result-sunk-many-hit-cells =
    { $owner ->
        [you] Du verlierst { $ships }; Treffer auf { $cells }.
       *[other] { $ships } versenkt; Treffer auf { $cells }.
    }
battle-result-sunk-many-hit-count =
    { $owner ->
        [you] Du verlierst { $ships }; { $count } Treffer.
       *[other] { $ships } versenkt; { $count } Treffer.
    }
battle-ship-and-length = { $ship } ({ $length })

battle-earns =
    { $who ->
        [you] Du bekommst eine { $weapon }.
       *[other] { $who } bekommt eine { $weapon }.
    }
battle-waits-too-long =
    { $who ->
        [you] Du wartest zu lange, und der Zug verfällt.
       *[other] { $who } wartet zu lange, und der Zug verfällt.
    }
battle-is-paused = Pause.

battle-turn-html = Du bist dran.
battle-turn-timed-html = Du bist dran<small> (noch { $seconds } Sek.).</small>
battle-turn-named-html = Du bist dran, { $name }.
battle-turn-again-html = Schieß nochmal.
battle-turn-again-timed-html = Schieß nochmal<small> (noch { $seconds } Sek.).</small>
battle-turn-volley-html =
    { $count ->
        [one] Du bist dran<small>: Wähle { $count } Ziel.</small>
       *[other] Du bist dran<small>: Wähle { $count } Ziele.</small>
    }
battle-turn-volley-timed-html =
    { $count ->
        [one] Du bist dran<small> (noch { $seconds } Sek.): Wähle { $count } Ziel.</small>
       *[other] Du bist dran<small> (noch { $seconds } Sek.): Wähle { $count } Ziele.</small>
    }
battle-turn-volley-named-html =
    { $count ->
        [one] Du bist dran, { $name }<small>: Wähle { $count } Ziel.</small>
       *[other] Du bist dran, { $name }<small>: Wähle { $count } Ziele.</small>
    }
battle-turn-of-html = { $name } ist dran.
battle-aim-weapon-html = Ziele mit der { $weapon }.
battle-aimed-cell = Ziel: { $cell }.
battle-aimed-weapon = { $weapon } gewählt.
battle-aim-check = Prüfe deine Ziele, dann schieß.
battle-aim-more = Wähle noch { $count }.
battle-confirm-blitz = Breitseite bereit. Wähle irgendein Feld.
battle-confirm-cell = Zum Schießen nochmal auf { $cell } tippen.
battle-pass-device = Beende den Zug und gib das Gerät weiter.

battle-sending = Wird gesendet …
battle-outgoing = Feuer!
battle-incoming = Achtung!
battle-aiming = { $name } zielt …
battle-next-player = Gleich dran: { $name } …

battle-hint-cell = Tipp: { $cell } ist am besten, mit { $chance } Trefferchance.
battle-hint-cell-estimated = Tipp: { $cell } ist am besten, mit etwa { $chance } Trefferchance.
battle-hint-volley = Tipp für die meisten Treffer: { $shots }.
battle-reason-in-line = Es liegt in einer Linie mit den Treffern.
battle-reason-beside-hit = Dort hat das auf { $cell } getroffene Schiff Platz.
battle-reason-fits = Dort passt noch ein Schiff hin.
battle-reason-most-room = Dort haben Schiffe am meisten Platz.

battle-log = Logbuch
battle-log-title = Logbuch
battle-log-empty = Noch ist kein Schuss gefallen.
battle-log-list = Schüsse
battle-log-struck = Einschläge: { $cells }.
battle-log-hit = { $cell } (Treffer)
battle-log-ship = { $cell } ({ $ship })

battle-unnamed-player = Unbekannt
battle-end-draw = Unentschieden
battle-end-left =
    { $who ->
        [you] Du hast die Partie verlassen
       *[other] { $who } hat die Partie verlassen
    }
battle-end-victory =
    { $count ->
        [one] Sieg mit { $count } Schuss
       *[other] Sieg mit { $count } Schüssen
    }
battle-end-victory-time = Auf Zeit gewonnen
battle-end-victory-resignation = Sieg durch Aufgabe
battle-end-defeat = Niederlage
battle-end-defeat-time = Auf Zeit verloren
battle-end-defeat-resignation = Du hast aufgegeben
battle-end-wins =
    { $count ->
        [one] { $name } gewinnt mit { $count } Schuss
       *[other] { $name } gewinnt mit { $count } Schüssen
    }
battle-end-wins-time = { $name } gewinnt auf Zeit
battle-end-wins-resignation = { $name } gewinnt durch Aufgabe

battle-story-won-by-shot = Einen Schuss schneller
battle-story-lost-by-shot = Nur ein Schuss fehlte
battle-story-close =
    { $who ->
        [you] Ein Treffer mehr hätte dein letztes Schiff versenkt.
       *[other] Ein Treffer mehr hätte das letzte Schiff von { $who } versenkt.
    }
battle-story-lost-by-ship = Nur ein Schiff fehlte
battle-story-one-left = { $name } hatte nur noch ein Schiff.
battle-story-lead-lost =
    Du lagst { $count ->
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
       *[9] neun
    } Schiffe vorn
battle-story-comeback =
    Sieg nach { $count ->
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
       *[9] neun
    } Schiffen Rückstand
battle-story-no-miss = Jeder Schuss ein Treffer
battle-story-no-scratch = Sieg ohne einen Kratzer
battle-story-last-ship = Sieg mit dem letzten Schiff
battle-story-no-loss = Sieg ohne verlorenes Schiff

battle-account-won =
    { $who ->
        [you] Du hast { $loser } in { $time } besiegt
       *[other] { $who } hat { $loser } in { $time } besiegt
    }
battle-account-lost =
    { $shots ->
        [one] { $name } hat mit { $shots } Schuss in { $time } gewonnen
       *[other] { $name } hat mit { $shots } Schüssen in { $time } gewonnen
    }
battle-account-drawn =
    { $shots ->
        [one] Je { $hits } Treffer, nach { $shots } Schuss und { $time }
       *[other] Je { $hits } Treffer, nach { $shots } Schüssen und { $time }
    }
battle-account-stopped =
    { $who ->
        [you]
            { $shots ->
                [one] Du hast nach { $shots } Schuss und { $time } gewonnen, mit { $hits }:{ $other_hits } Treffern
               *[other] Du hast nach { $shots } Schüssen und { $time } gewonnen, mit { $hits }:{ $other_hits } Treffern
            }
       *[other]
            { $shots ->
                [one] { $who } hat nach { $shots } Schuss und { $time } gewonnen, mit { $hits }:{ $other_hits } Treffern
               *[other] { $who } hat nach { $shots } Schüssen und { $time } gewonnen, mit { $hits }:{ $other_hits } Treffern
            }
    }
battle-account-hinted = mit Tipps, zählt also nicht
battle-account-series = Siege { $score }
battle-account-best = neuer Rekord
battle-account-own-best = dein neuer Rekord
battle-account-place = Platz { $place } der Bestenliste

battle-figure-shots = Schüsse
battle-advice = Merke:
battle-advice-link = Jetzt üben
battle-change-game = Anderes Spiel
battle-share = { $result }: { $players }, bei „Schiffe versenken“.
battle-share-sender = Ich
