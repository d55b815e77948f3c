words-points =
    { $score } { $score ->
        [one] punkt
        [few] punkty
       *[many] punktów
    }
words-play-across = { $word } od { $cell } poziomo
words-play-down = { $word } od { $cell } pionowo
words-mode-board = Plansza
words-mode-race = Wyścig

words-board = Plansza do słów
words-row = Twoje słowo
words-rack = Twój stojak
words-tile = { $letter }, { words-points }
words-tile-blank = blank
words-tile-named-blank = { $letter }, blank
words-square-empty = puste
words-initial-letter = L
words-initial-word = S
words-square-double-letter = podwójna premia literowa
words-square-triple-letter = potrójna premia literowa
words-square-double-word = podwójna premia słowna
words-square-triple-word = potrójna premia słowna
words-mark-last = ostatnie zagranie
words-mark-best = najlepsze zagranie
words-mark-draft = jeszcze niezagrane
words-mark-next-across = następna płytka, poziomo
words-mark-next-down = następna płytka, pionowo
words-mark-selected = wybrane

words-shuffle = Mieszaj
words-recall = Cofnij
words-commit = Graj
words-swap = Wymień
words-pass = Pas
words-hint = Porada
words-new-game = Nowa gra
words-hint-title = Grać poza rekordami?
words-hint-detail = Gra z poradą zostaje w historii, ale nie liczy się do rekordów.
words-hint-action = Pokaż poradę
words-pass-title = Pasujesz?
words-pass-detail = Nie dostajesz punktów i zachowujesz płytki. Sześć tur z rzędu bez punktów kończy grę.
words-swap-title = Wymień płytki
words-swap-detail = Wybierz płytki do oddania. Wymiana zajmuje turę.
words-swap-action =
    Wymień { $tiles } { $tiles ->
        [one] płytkę
        [few] płytki
       *[many] płytek
    }
words-blank-title = Blank zastępuje literę
words-dictionary-failed = Nie udało się wczytać słownika.
words-cover = Niech inni nie patrzą.

words-setup-mode = Tryb
words-setup-about-race = Bez planszy: układaj słowa ze swoich płytek. Wygrywa, kto pierwszy przekroczy 100.
words-setup-about-board = Budujcie krzyżówkę, aż skończą się płytki. Wygrywa najwyższy wynik.
words-setup-english = Słowa są po angielsku.
words-setup-players = Gracze
words-setup-computer = Komputer
words-setup-two = Dwoje
words-setup-three = Troje
words-setup-four = Czworo

words-news-played =
    { $who ->
        [you] Układasz
       *[other] { $who } układa
    } { $play } za { $score } pkt.
words-news-swapped =
    { $who ->
        [you] Wymieniasz
       *[other] { $who } wymienia
    } { $tiles } { $tiles ->
        [one] płytkę
        [few] płytki
       *[many] płytek
    }.
words-news-passed =
    { $who ->
        [you] Pasujesz.
       *[other] { $who } pasuje.
    }
words-news-begin-race = Ułóż angielskie słowo. Wygrywa, kto pierwszy przekroczy 100.
words-news-begin-board = Ułóż angielskie słowo przechodzące przez środek.
words-news-turn =
    { $who ->
        [you] Twoja kolej.
       *[other] Teraz gra { $who }.
    }
words-news-thinking = { $name } myśli.
words-news-last-chance = Jeszcze jedna tura bez punktów zakończy grę.
words-news-sending = Wysyłanie…
words-news-fetching = Pobieranie słownika…
words-news-draft = { $words }: { words-points }.
words-news-hint-swap = Porada: wymień { $tiles }.
words-news-hint-pass = Porada: spasuj.
words-news-hint-play = Porada: { $play } za { words-points }.
words-news-missed = Masz { $score } pkt; najlepsze było { $word } za { $best }.
words-news-found = To najlepsze zagranie, za { $score } pkt.
words-news-compared = { $play } dałoby { $best } pkt zamiast { $score }.
words-news-show = Pokaż
words-news-back = Wróć

words-scores = Wyniki
words-clock =
    { $who ->
        [you] Twój zegar
       *[other] Zegar: { $who }
    }
words-bag = Worek
words-turns = Tury
words-turn-swap = Wymiana { $tiles }
words-turn-pass = Pas
words-turn-went-out = Pusty stojak
words-turn-left = Reszta: { $letters }
words-turn-best = najlepsze { $word } { $score }
words-unseen = Nieodkryte płytki
words-unseen-summary =
    { $tiles } { $tiles ->
        [one] nieodkryta płytka
        [few] nieodkryte płytki
       *[many] nieodkrytych płytek
    } · { $vowels } { $vowels ->
        [one] samogłoska
        [few] samogłoski
       *[many] samogłosek
    }

words-ending-win =
    { $who ->
        [you] Wygrywasz!
       *[other] Wygrywa { $who }.
    }
words-ending-tie = Remis: { $names }.
words-ending-out =
    { $who ->
        [you] Kończysz
       *[other] { $who } kończy
    } słowem { $word }.
words-ending-finish =
    { $who ->
        [you] Przekraczasz
       *[other] { $who } przekracza
    } 100 słowem { $word }.
words-ending-left =
    { $who ->
        [you] Opuszczasz grę.
       *[other] { $who } opuszcza grę.
    }
words-ending-time =
    { $who ->
        [you] Skończył ci się czas.
       *[other] { $who } przekracza czas.
    }
words-ending-resigned =
    { $who ->
        [you] Poddajesz się.
       *[other] { $who } się poddaje.
    }
words-ending-scoreless = Sześć tur z rzędu bez punktów.
words-ending-totals = Wynik końcowy: { $totals }.
words-story-won = Wygrana o { words-points }
words-story-lost = Porażka o { words-points }

words-figure-best-word = Najlepsze słowo
words-figure-best-score = Za
words-figure-points = Punkty
words-figure-ranked = Zaliczone gry
words-figure-won = Wygrane
words-figure-pace =
    { $total } w { $turns } { $turns ->
        [one] turze
        [few] turach
       *[many] turach
    }
words-friends = Znajomi
words-no-wins-html = Nie ma tu jeszcze wygranych. <a href="{ $link }">Wygraj</a> bez porad, a zajmiesz pierwsze miejsce.

words-review-headline =
    { $plays ->
        [0] Nie przeoczono lepszych zagrań
        [1] Jedno zagranie kosztowało { words-points }
        [2] Dwa zagrania kosztowały { words-points }
       *[other] Trzy zagrania kosztowały { words-points }
    }
words-review-turn = Tura { $number }
words-review-missed = Było zagranie za { $best } pkt
words-review-played = { $name }: { $turn }, za { $score } pkt.
words-review-length =
    Najlepsze słowo miało { $letters } { $letters ->
        [one] literę
        [few] litery
       *[many] liter
    }.
words-review-answer = { $play } daje { $score } pkt.
words-review-prompt = Ułóż słowo za najwięcej punktów i sprawdź je.
words-review-field-label = Zagranie do sprawdzenia
words-review-field-action = Spróbuj
words-review-check = Sprawdź
words-review-failed = Nie udało się ocenić zagrania. Sprawdź połączenie.
words-review-worse = { $words }: { $score } pkt, a najlepsze zagranie daje { $best }.
words-review-found = { $words }: { $score } pkt. O to chodziło!
words-review-graph =
    { $who ->
        [you] Twoja przewaga
       *[other] Przewaga: { $who }
    }
