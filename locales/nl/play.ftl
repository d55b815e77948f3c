match-level = Niveau
match-swap-sides = Wissel om
match-change-order = Andere volgorde
match-start = Start
match-cannot-start = Dit spel kan niet starten
match-change-rules = Wijzig de regels
match-missing = Dat spel is hier niet
match-missing-reason = Dit adres werkt alleen in de browser waarin het spel is gespeeld.
match-missing-review-reason = Dit adres werkt alleen in de browser waarin het spel is uitgespeeld.

match-unfinished = Lopende spellen
match-series-score = stand { $score }
match-more-games = Nog { x-count-games }
match-discard = Weggooien
match-discard-confirm = Zeker weten?

match-wins =
    { $count ->
        [one] { $count } zege
       *[other] { $count } zeges
    }
match-cover-title = Geef het apparaat aan { $name }
match-cover-lift-html = Ik ben <bdi translate="no">{ $name }</bdi>
match-thinking-failed = De computer kon niet starten.
match-draw-declined = De remise is geweigerd.
match-resign = Opgeven
match-resign-title = Dit spel opgeven?
match-resign-who = Wie geeft op
match-resign-cancels = Er is nog een plaats vrij, dus het spel wordt geannuleerd, zonder uitslag.
match-resign-draws = Het telt als remise, want de ander kon niet winnen.
match-resign-loses = Het telt als winst voor { $name }.
match-resign-ends-all = Het spel stopt dan voor iedereen. Van de anderen wint wie de meeste punten heeft.

match-victory = Gewonnen
match-defeat = Verloren
match-victory-for = { $name } wint
match-draw = Gelijkspel
match-games-won = Stand: { $score }.
match-share-text = { $players }: { $verdict }. { $account }
match-share-title = De uitslag
match-next-level = Verder: { $opponent }
match-easier-level = Makkelijker: { $character }
match-rematch = Revanche
match-see-scores = Ranglijst

match-review-title = Analyse
match-review-grading = Beoordelen
match-review-checking = Zetten nakijken…
match-review-back = Terug naar het spel
match-review-failed = De analyse van het spel is mislukt.

standings-title = Ranglijst
standings-tabs = Spellen
standings-tab-daily = Dagspel
standings-tab-ratings = Ratings
standings-two-players = Twee spelers
standings-online = Online
standings-best-wins = Beste zeges
standings-every-game = Alle spellen
standings-no-games-html = Elk spel dat je uitspeelt, komt hier te staan, gewonnen of verloren.
standings-unranked = telt niet mee

standings-column-place = Plaats
standings-column-name = Naam
standings-column-date = Datum
standings-column-result = Uitslag
standings-column-game = Spel
standings-column-shots = Schoten
standings-column-day = Dag
standings-column-accuracy = Slim gemikt
standings-column-finished = Gespeeld
standings-column-tries = Poging
standings-column-level = Niveau
standings-column-puzzle = Puzzel

standings-won = Winst
standings-lost = Verlies
standings-draw = Gelijk
standings-tie = Gedeeld
standings-won-by = { $name } won
standings-tied-by = { $names } wonnen samen

standings-days = Dagen
standings-streak = Dagen op rij
standings-average-shots = Gem. schoten
standings-fewest-shots = Minste schoten
standings-daily-battles = Daggevechten
standings-daily-puzzles = Dagpuzzels
standings-no-dailies-html = Nog niets. <a href="{ $link }">Speel het daggevecht</a> en begin een reeks.
standings-no-daily-battles-html = <a href="{ $link }">Speel het daggevecht</a>, dan komt het hier te staan.
standings-tries = { $tries } van { $total }
standings-unsolved = Niet opgelost
standings-puzzle-number = Nr. { $number }
standings-open-puzzle = Open
