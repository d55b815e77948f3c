match-level = Stufe
match-swap-sides = Seitenwechsel
match-change-order = Reihenfolge ändern
match-start = Start
match-cannot-start = Diese Partie kann nicht starten
match-change-rules = Regeln ändern
match-missing = Diese Partie ist nicht hier
match-missing-reason = Diese Adresse öffnet eine Partie nur in dem Browser, in dem sie gespielt wurde.
match-missing-review-reason = Diese Adresse öffnet eine beendete Partie nur in dem Browser, in dem sie gespielt wurde.

match-unfinished = Offene Partien
match-series-score = Stand { $score }
match-more-games =
    { $count ->
        [one] { $count } weitere Partie
       *[other] { $count } weitere Partien
    }
match-discard = Verwerfen
match-discard-confirm = Sicher?

match-wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
match-cover-title = Gib das Gerät an { $name }
match-cover-lift-html = Ich bin <bdi translate="no">{ $name }</bdi>
match-thinking-failed = Der Computer konnte nicht starten.
match-draw-declined = Das Remis ist abgelehnt.
match-resign = Aufgeben
match-resign-title = Diese Partie aufgeben?
match-resign-who = Wer gibt auf?
match-resign-cancels = Ein Platz ist noch frei, also wird die Partie ohne Ergebnis abgesagt.
match-resign-draws = Das zählt als Remis, weil die andere Seite nicht gewinnen könnte.
match-resign-loses = Das zählt als Sieg für { $name }.
match-resign-ends-all = Die Partie endet für alle. Wer von den anderen die meisten Punkte hat, gewinnt.

match-victory = Sieg
match-defeat = Niederlage
match-victory-for = Sieg für { $name }
match-draw = Unentschieden
match-games-won = Siege: { $score }.
match-share-text = { $players }: { $verdict }. { $account }
match-share-title = Das Ergebnis
match-next-level = Weiter: { $opponent }
match-easier-level = Leichter: { $character }
match-rematch = Revanche
match-see-scores = Bestenliste

match-review-title = Analyse
match-review-grading = Bewertung
match-review-checking = Züge werden geprüft …
match-review-back = Zurück zur Partie
match-review-failed = Die Partie ließ sich nicht analysieren.

standings-title = Bestenliste
standings-tabs = Spiele
standings-tab-daily = Täglich
standings-tab-ratings = Wertung
standings-two-players = Zu zweit
standings-online = Online
standings-best-wins = Beste Siege
standings-every-game = Alle Partien
standings-no-games-html = Hier landet jede beendete Partie, ob gewonnen oder verloren.
standings-unranked = zählt nicht

standings-column-place = Platz
standings-column-name = Name
standings-column-date = Datum
standings-column-result = Ergebnis
standings-column-game = Partie
standings-column-shots = Schüsse
standings-column-day = Tag
standings-column-accuracy = Spürsinn
standings-column-finished = Beendet
standings-column-tries = Versuche
standings-column-level = Stufe
standings-column-puzzle = Rätsel

standings-won = Sieg
standings-lost = Verloren
standings-draw = Remis
standings-tie = Gleichstand
standings-won-by = Sieg für { $name }
standings-tied-by = { $names } gleichauf

standings-days = Tage
standings-streak = Tage in Serie
standings-average-shots = Schüsse im Schnitt
standings-fewest-shots = Wenigste Schüsse
standings-daily-battles = Tagesgefechte
standings-daily-puzzles = Tagesrätsel
standings-no-dailies-html = Noch nichts. <a href="{ $link }">Spiel das heutige Gefecht</a> und starte eine Serie.
standings-no-daily-battles-html = <a href="{ $link }">Spiel das heutige Gefecht</a>, dann steht es hier.
standings-tries = { $tries } von { $total }
standings-unsolved = Ungelöst
standings-puzzle-number = Nr. { $number }
standings-open-puzzle = Öffnen
