daily-date-in-full =
    { $weekday ->
        [1] Poniedziałek
        [2] Wtorek
        [3] Środa
        [4] Czwartek
        [5] Piątek
        [6] Sobota
       *[7] Niedziela
    }, { $day } { $month ->
        [1] stycznia
        [2] lutego
        [3] marca
        [4] kwietnia
        [5] maja
        [6] czerwca
        [7] lipca
        [8] sierpnia
        [9] września
        [10] października
        [11] listopada
       *[12] grudnia
    } { $year }
daily-date-in-brief =
    { $weekday ->
        [1] Pn
        [2] Wt
        [3] Śr
        [4] Cz
        [5] Pt
        [6] Sb
       *[7] Nd
    } { $day }
daily-future-date = { $date } – ten dzień jeszcze nie nadszedł.
daily-bad-date = Adres musi się kończyć prawdziwą datą, np. #2026-12-25.
daily-bad-clock = Zegar tego urządzenia pokazuje niemożliwą datę.

daily-games = Dzisiejsze gry
daily-todays-battle = Bitwa na dziś
daily-todays-puzzle = Zagadka na dziś
daily-battle-not-started = Do rozegrania
daily-battle-under-way =
    Na razie { $count } { $count ->
        [one] strzał
        [few] strzały
       *[many] strzałów
    }
daily-battle-won =
    Wygrana w { $count } { $count ->
        [one] strzale
        [few] strzałach
       *[many] strzałach
    }
daily-puzzle-not-started = Do rozwiązania
daily-puzzle-under-way = Próba { $number } z { $total }
daily-puzzle-solved = Rozwiązana w { $number }. próbie
daily-puzzle-unsolved = Nierozwiązana

daily-battle-title = Bitwa dnia
daily-no-battle = Tego dnia nie ma bitwy
daily-first-try-counts = liczy się tylko 1. próba
daily-this-try-counts = ta próba się liczy
daily-practice-only = tylko trening
daily-finish-battle = Dokończ wczorajszą
daily-all-sunk = Flota zatopiona
daily-shots =
    { $count } { $count ->
        [one] strzał
        [few] strzały
       *[many] strzałów
    }
daily-shots-under-par = { daily-shots }, o { $margin } mniej niż Admirał
daily-shots-at-par = { daily-shots }, tyle co Admirał
daily-shots-over-par = { daily-shots }, o { $margin } więcej niż Admirał
daily-practise = Trenuj

daily-calendar = Poprzednie dni (trening)
daily-calendar-day = { $date }: { $state }
daily-calendar-unplayed = nierozegrana
daily-calendar-unfinished = niedokończona
daily-calendar-other = Inny dzień
daily-calendar-open = Otwórz

daily-puzzle-title = Zagadka dnia nr { $number }
daily-no-puzzle = Tego dnia nie ma zagadki
daily-before-first-puzzle = Pierwsza zagadka jest z 1 stycznia 2026.
daily-puzzle-level = poziom { $level } z 10
daily-finish-puzzle = Dokończ wczorajszą
daily-try = Próba
daily-try-of = { $number } z { $total }
daily-try-failed = Nie tym razem
daily-two-tries-left = Zostały dwie próby.
daily-one-try-left = Została jedna próba.
daily-try-again = Jeszcze raz
daily-solved =
    Rozwiązana w { $tries ->
        [1] pierwszej
        [2] drugiej
       *[3] trzeciej
    } próbie
daily-solution = Trzeba zacząć od { $cell }.
daily-streak = Seria: { $days }
daily-practice = Trening
daily-next-puzzle = następna zagadka za { $duration }
daily-more-puzzles = Więcej zagadek
daily-histogram = Twoje zagadki dnia
daily-histogram-tries =
    { $tries ->
        [1] 1. próba
        [2] 2. próba
       *[3] 3. próba
    }

daily-warm-up-title = Najpierw coś łatwego
daily-warm-up-detail = To tylko trening. Potem będzie zagadka na dziś.
daily-warm-up-skip = Przejdź do zagadki na dziś
daily-warm-up-solved = Brawo
daily-warm-up-next = Zagadka na dziś działa tak samo, ale jest trudniejsza.
daily-warm-up-retry = Spróbuj jeszcze raz. Dobre pola będą zielone.
daily-warm-up-show = Pokaż

daily-copy-result = Kopiuj wynik
daily-share-result = Wyślij wynik
daily-share-title = Twój wynik
daily-share-battle = Wardroom, bitwa dnia { $date }
daily-share-puzzle = Wardroom, zagadka { $number }
daily-share-streak = seria: { $days }
daily-share-practice = trening
daily-share-accuracy = Mądre strzały: { $percent }%

challenge-title = Rzuć wyzwanie
challenge-about-html = Wygrywa, kto odda mniej strzałów. <a href="{ $link }">{ $rules }</a>.
challenge-answer-title = Teraz ustaw swoje statki
challenge-answer-about =
    Rywal musi pobić twój wynik: { $count } { $count ->
        [one] strzał
        [few] strzały
       *[many] strzałów
    }.
challenge-your-name = Twój nick
challenge-name-optional = Np. Ola
challenge-back = Wróć
challenge-copy-link = Kopiuj link
challenge-send-link = Wyślij link
challenge-link = Link do wyzwania
challenge-bad-link = Nie można otworzyć linku
challenge-battle-over = Ta bitwa się skończyła
challenge-battle-over-reason = Ten link to powtórka zakończonej gry.

challenge-daily-fleet = Flota dnia: { $date }
challenge-from = { $name } rzuca wyzwanie
challenge-from-friend = Wyzwanie od znajomego
challenge-answer-from = { $name } odpowiada
challenge-answer-from-friend = Odpowiedź od znajomego
challenge-aim = Wygrywa, kto odda mniej strzałów
challenge-score-to-beat =
    Wynik do pobicia: { $count } { $count ->
        [one] strzał
        [few] strzały
       *[many] strzałów
    }
challenge-kept-apart = { $fleet }, bez stykania
challenge-all-sunk = Flota zatopiona
challenge-shots-taken =
    Twój wynik: { $count } { $count ->
        [one] strzał
        [few] strzały
       *[many] strzałów
    }.
challenge-dare = Teraz ustaw swoje statki i zobacz, czy rywalowi pójdzie lepiej.
challenge-answer = Odpowiedz
challenge-copy-replay = Kopiuj link powtórki
challenge-share-replay = Wyślij link powtórki
challenge-replay-link = Link powtórki

challenge-draw = Remis
challenge-won-by = { $name } wygrywa wyzwanie
challenge-won-by-challenger = Wygrywa wyzywający
challenge-won-by-defender = Wygrywa wyzwany
challenge-copy-result = Kopiuj wynik
challenge-send-result = Wyślij wynik
challenge-result = Wynik
challenge-share-text = Zobacz, kto wygrał nasze wyzwanie.

challenge-account-named-named = { $challenger }: { daily-shots }, { $defender }: { $other }.
challenge-account-named-you = { $challenger }: { daily-shots }, wyzwany (ty): { $other }.
challenge-account-named-unnamed = { $challenger }: { daily-shots }, wyzwany (autor odpowiedzi): { $other }.
challenge-account-you-named = Wyzywający (ty): { daily-shots }, { $defender }: { $other }.
challenge-account-you-unnamed = Wyzywający (ty): { daily-shots }, wyzwany (autor odpowiedzi): { $other }.
challenge-account-unnamed-named = Wyzywający (autor pierwszego linku): { daily-shots }, { $defender }: { $other }.
challenge-account-unnamed-you = Wyzywający (autor pierwszego linku): { daily-shots }, wyzwany (ty): { $other }.
challenge-account-unnamed-unnamed = Wyzywający (autor pierwszego linku): { daily-shots }, wyzwany (autor odpowiedzi): { $other }.

compare-action = Porównaj z innymi
compare-help = Od teraz będziemy wysyłać twoje strzały z gry dnia. Twoi rywale zobaczą twój wynik.
compare-stop = Nie porównuj
compare-label = Wyniki wszystkich
compare-table = Ty i komputer
compare-distribution = Ilu graczy ma dany wynik
compare-bar =
    { $count } { $count ->
        [one] osoba
        [few] osoby
       *[many] osób
    }
compare-better-than = Lepiej niż { $percent }%
compare-among =
    z { $count } { $count ->
        [one] innego gracza
        [few] innych graczy
       *[many] innych graczy
    }
compare-few =
    { $count ->
        [0] Nikt inny nie wysłał jeszcze wyniku, więc zobacz, jak poszło komputerowi.
        [one] Poza tobą jest na razie tylko { $count } osoba, więc zobacz, jak poszło komputerowi.
        [few] Poza tobą są na razie tylko { $count } osoby, więc zobacz, jak poszło komputerowi.
       *[many] Poza tobą jest na razie tylko { $count } osób, więc zobacz, jak poszło komputerowi.
    }
compare-first-try = Liczy się twój pierwszy wysłany wynik: { $score }.
compare-best = Nikt nie był lepszy
compare-others = Inni gracze: { $others }
compare-ties = Z takim samym wynikiem: { $ties }
