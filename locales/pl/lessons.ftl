solo-board = Wody wroga
solo-roster = Statki wroga
solo-field = Pole, w które strzelasz
solo-fire = Ognia
solo-miss = { $cell }: pudło.
solo-hit = { $cell }: trafiony.
solo-hit-ship = { $cell }: trafiony { $ship }.
solo-sunk = { $cell }: trafiony, zatopiony { $ship }, długość { $length }, { $ends }.

solo-begin = Wybierz pole. Nikt do ciebie nie strzela, więc się nie spiesz.
solo-all-sunk = { x-all-sunk }.
solo-under-par = { x-all-sunk }. To o { $margin } mniej niż Admirał.
solo-at-par = { x-all-sunk }. To tyle co Admirał.
solo-over-par = { x-all-sunk }. To o { $margin } więcej niż Admirał.
x-all-sunk =
    Flota zatopiona w { $shots } { $shots ->
        [one] strzale
        [few] strzałach
       *[many] strzałach
    }
solo-shots = Strzały
solo-par = Strzały Admirała
solo-streak = Seria dni

solo-spoiler = Najpierw zagraj
solo-spoiler-today = To powtórka dzisiejszej bitwy dnia i zdradziłaby, gdzie są statki. Otwórz link, gdy już zagrasz, albo jutro.
solo-spoiler-day = Ten link zdradziłby, gdzie są statki w bitwie dnia ({ $date }). Najpierw ją rozegraj.
solo-spoiler-action = Bitwa dnia

puzzle-loading = Układanie zagadki…
puzzle-failed = Nie udało się ułożyć zagadki.
puzzle-help = Znajdź sposób, który nigdy nie zawodzi. Zgadując, nie trafisz. Statki mogą się tu stykać.
puzzle-task-one = Zatop { $length }-masztowiec.
puzzle-task-alike = Zatop dwa { $length }-masztowce.
puzzle-task-two = Zatop dwa statki o długości { $lengths }.
puzzle-allowance =
    Możesz spudłować { $misses ->
        [one] raz
        [few] { $misses } razy
       *[many] { $misses } razy
    }.
puzzle-guidance = Strzel teraz w { $cell }.
puzzle-solved = Rozwiązane! Twój sposób działa przy każdym ustawieniu statków.
puzzle-escaped = Limit pudeł wyczerpany. Strzał w { $cell } był zły: rozwiązaniem wciąż mogło być { $places }.
puzzle-length = Długość statku
puzzle-lengths = Długości statków
puzzle-misses-left = Zostało pudeł
puzzle-solved-count = Rozwiązane
puzzle-result-solved = Rozwiązane
puzzle-result-failed = Nie tym razem
puzzle-try-again = Jeszcze raz
puzzle-guide = Pokaż

puzzle-title = Zagadki
puzzle-level = Poziom { $level } z 10
puzzle-level-up = Awans na poziom { $level }
puzzle-next = Następna
puzzle-step-up = Udało się za pierwszym razem, więc idziesz o szczebel wyżej.
puzzle-step-down = Pierwsza próba się nie udała, więc spadasz o szczebel.
puzzle-no-step = Liczy się tylko pierwsza próba.
puzzle-at-top = Jesteś na samym szczycie.
puzzle-to-top =
    { $steps } { $steps ->
        [one] szczebel
        [few] szczeble
       *[many] szczebli
    } do szczytu.
puzzle-to-level =
    { $steps } { $steps ->
        [one] szczebel
        [few] szczeble
       *[many] szczebli
    } do poziomu { $level }.
puzzle-to-lessons-detail = Sześć lekcji po minucie
puzzle-to-daily = Zagadka dnia
puzzle-to-daily-detail = Ta sama dla wszystkich

lesson-page = Nauka
lesson-motto = Sześć sposobów, by lepiej celować. Każdy w minutę.
lesson-done = , ukończona.
lesson-to-puzzles = Spróbuj zagadek
lesson-all = Lista lekcji
lesson-place = Lekcja { $number } z 6
lesson-exercise = Zagadka
lesson-exercise-place = { $number } z 2
lesson-well-done = Brawo
lesson-one-more = Następna
lesson-learned = Lekcja opanowana
lesson-next = Dalej: { $title }

lesson-room = Policz wolne pola
lesson-room-idea = Nie strzelaj w lukę krótszą niż najmniejszy statek, który został.
lesson-room-first = Znajdź czteromasztowiec. Policz pola w każdej luce, poziomo i pionowo: tylko jedna jest dość długa.
lesson-room-second = Teraz trójmasztowiec. Pół planszy wygląda na wolne, ale on mieści się tylko w jednym miejscu.

lesson-finish = Kończ, co zaczynasz
lesson-finish-idea = Gdy trafisz statek, zatop go, zanim poszukasz innych.
lesson-finish-first = Dwa trafienia w linii i pudło na jednym końcu. Reszta statku może być tylko z jednej strony.
lesson-finish-second = Jeden statek jest trafiony, a drugi wciąż ukryty. Zatop pierwszy i zobacz, gdzie zostało miejsce.

lesson-probe = Gdzie się zmieści?
lesson-probe-idea = Po trafieniu strzelaj z tej strony, z której statek ma najwięcej miejsca.
lesson-probe-first = Czteromasztowiec jest trafiony. Zanim wybierzesz stronę, sprawdź, czy się tam zmieści.
lesson-probe-second = Ten statek mieści się w obu kierunkach. Zacznij od pola, na którym najpewniej stoi.

lesson-open-water = Celuj w otwarte morze
lesson-open-water-idea = Celuj tam, gdzie statki mają najwięcej miejsca: z dala od brzegów i starych strzałów.
lesson-open-water-first = Statek może być w trzech miejscach. Znajdź pole wspólne dla dwóch z nich.
lesson-open-water-second = Strzał przy brzegu albo przy starym pudle mało sprawdza. Zacznij tam, gdzie jest najwięcej miejsca.

lesson-net = Zostaw dobre odstępy
lesson-net-idea = Jeśli najmniejszy statek, który został, ma 3 pola, strzelaj w co trzecie pole.
lesson-net-first = W tej linii jest trójmasztowiec. Strzel w trzecie pole od końca: za nim się nie schowa.
lesson-net-second = To tylko dwumasztowiec, więc strzelaj w co drugie pole.

lesson-touching = Dwa statki burta w burtę
lesson-touching-idea = Jeśli linia trafień ma pudła na obu końcach, a nic nie zatonęło, to są dwa statki.
lesson-touching-first = Dwa trafienia i pudła na obu końcach, ale nic nie zatonęło. To dwa różne statki.
lesson-touching-second = Cztery trafienia w linii, a najdłuższy statek ma 3 pola. Znajdź, gdzie kończy się jeden, a zaczyna drugi.
