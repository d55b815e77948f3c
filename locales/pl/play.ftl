match-level = Poziom
match-swap-sides = Zamień strony
match-change-order = Zmień kolejność
match-start = Start
match-cannot-start = Nie można zacząć tej gry
match-change-rules = Zmień zasady
match-missing = Nie ma tu tej gry
match-missing-reason = Ten adres otwiera grę tylko w przeglądarce, w której w nią grano.
match-missing-review-reason = Ten adres otwiera zakończoną grę tylko w przeglądarce, w której w nią grano.

match-unfinished = Gry w toku
match-series-score = wynik { $score }
match-more-games =
    Jeszcze { $count } { $count ->
        [one] gra
        [few] gry
       *[many] gier
    }
match-discard = Usuń
match-discard-confirm = Na pewno?

match-wins =
    { $count } { $count ->
        [one] wygrana
        [few] wygrane
       *[many] wygranych
    }
match-cover-title = Podaj urządzenie. Teraz { $name }
match-cover-lift-html = To ja, <bdi translate="no">{ $name }</bdi>
match-thinking-failed = Komputer nie mógł zacząć gry.
match-draw-declined = Remis odrzucony.
match-resign = Poddaj się
match-resign-title = Poddać tę grę?
match-resign-who = Kto się poddaje
match-resign-cancels = Jedno miejsce jest jeszcze wolne, więc gra zostanie anulowana bez wyniku.
match-resign-draws = To będzie remis, bo druga strona nie mogłaby wygrać.
match-resign-loses = Wygra druga strona: { $name }.
match-resign-ends-all = To kończy grę dla wszystkich. Spośród pozostałych wygra ten, kto ma najwięcej punktów.

match-victory = Wygrana
match-defeat = Porażka
match-victory-for = Wygrana: { $name }
match-draw = Remis
match-games-won = Wynik w grach: { $score }.
match-share-text = { $players }. { $verdict }. { $account }
match-share-title = Wynik
match-next-level = Dalej: { $opponent }
match-easier-level = Łatwiej: { $character }
match-rematch = Rewanż
match-see-scores = Rekordy

match-review-title = Analiza
match-review-grading = Ocenianie
match-review-checking = Sprawdzanie ruchów…
match-review-back = Wróć do gry
match-review-failed = Nie udało się przeanalizować gry.

standings-title = Rekordy
standings-tabs = Gry
standings-tab-daily = Gra dnia
standings-tab-ratings = Ranking
standings-two-players = Dwoje graczy
standings-online = Online
standings-best-wins = Najlepsze wygrane
standings-every-game = Wszystkie gry
standings-no-games-html = Trafia tu każda skończona gra, wygrana czy przegrana.
standings-unranked = poza rekordami

standings-column-place = Nr
standings-column-name = Nick
standings-column-date = Data
standings-column-result = Wynik
standings-column-game = Gra
standings-column-shots = Strzały
standings-column-day = Dzień
standings-column-accuracy = Mądre strzały
standings-column-finished = Koniec
standings-column-tries = Próby
standings-column-level = Poziom
standings-column-puzzle = Zagadka

standings-won = Wygrana
standings-lost = Porażka
standings-draw = Remis
standings-tie = Remis
standings-won-by = Wygrana: { $name }
standings-tied-by = Remis: { $names }

standings-days = Dni
standings-streak = Seria dni
standings-average-shots = Średnio strzałów
standings-fewest-shots = Min. strzałów
standings-daily-battles = Bitwy dnia
standings-daily-puzzles = Zagadki dnia
standings-no-dailies-html = Na razie nic. <a href="{ $link }">Rozegraj dzisiejszą bitwę</a>, aby zacząć serię.
standings-no-daily-battles-html = <a href="{ $link }">Rozegraj dzisiejszą bitwę</a>, a pojawi się tutaj.
standings-tries = { $tries } z { $total }
standings-unsolved = Nierozwiązana
standings-puzzle-number = Nr { $number }
standings-open-puzzle = Otwórz
