review-nothing = Nie ma jeszcze czego analizować
review-nothing-finished = Skończ grę, a tutaj każdy strzał dostanie ocenę.
review-unplayed = Ten link to wyzwanie, którego nikt jeszcze nie rozegrał.
review-play-challenge = Zagraj
review-bad-link = Nie można otworzyć linku
review-missing = Nie ma tu tej gry
review-missing-reason = Ten adres otwiera zakończoną grę tylko w przeglądarce, w której w nią grano. Aby ją komuś pokazać, wybierz „{ review-copy-link }”.
review-no-shots = Nie padł żaden strzał, więc nie ma czego oceniać.

review-hunt-title =
    { $who ->
        [you] Zatapiasz
       *[other] { $who } zatapia
    } flotę w { $shots } { $shots ->
        [one] strzale
        [few] strzałach
       *[many] strzałach
    }
review-player = Gracz
review-challenger = Wyzywający
review-defender = Wyzwany
review-duel-with = Wyzwanie, rywal: { $name }
review-duel-with-defender = Wyzwanie rzucone rywalowi
review-challenge-from = { $name } rzuca wyzwanie
review-challenge-from-friend = Wyzwanie od znajomego
review-daily-of = Bitwa dnia: { $date }
review-to-daily = Bitwa dnia
review-to-scores = Rekordy
review-copy-link = Kopiuj link powtórki
review-share-link = Wyślij link powtórki
review-link-title = Link powtórki
review-sides = Gracz

review-own-board = Twoja flota
review-enemy-board = Wody wroga
review-show-ships = Pokaż statki
review-legend = Co znaczą symbole
review-legend-shot = Ten strzał
review-legend-fault = Słabe strzały
review-legend-better = Lepsze strzały
review-legend-example = Przykład, nie prawdziwy statek
review-legend-chance = Szansa trafienia

review-shot = Strzał
review-shot-numbered = Strzał { $number }
review-shot-of = Strzał { $number } z { $total }
review-turn = Tura
review-turn-numbered = Tura { $number }
review-turn-of = Tura { $number } z { $total }

review-estimate-sign = W przybliżeniu
review-par-meaning = Admirał strzelał do tych samych statków.
review-tab-lessons = Wnioski
review-tab-shots = Po kolei
review-grading = Ocenianie
review-grading-failed = Nie udało się ocenić strzałów.
review-part-failed = Nie udało się zrobić części analizy.
review-plot = Szansa każdego strzału. Blady słupek to najlepsza szansa
review-plot-sound = Dobry lub najlepszy
review-winning =
    { $who ->
        [you] Twoja szansa na wygraną
       *[other] Szansa na wygraną: { $who }
    }
review-ships =
    { $who ->
        [you] Twoje statki
       *[other] Statki: { $who }
    }
review-hiding-poor = Łatwe do znalezienia.
review-hiding-average = Ukryte przeciętnie.
review-hiding-good = Dobrze ukryte.
review-hiding-shots =
    Dobry gracz zatapia te statki w około { $shots } { $shots ->
        [one] strzale
        [few] strzałach
       *[many] strzałach
    }, a ustawione losowo – w { $random }.

review-grade-best = Najlepszy
review-grade-good = Dobry
review-grade-weak = Słaby
review-grade-mistake = Błąd
review-found = Jest!
review-estimate = Szacunkowo

review-fired-miss = { x-who-fires } w { $cell }: pudło.
review-fired-hit = { x-who-fires } w { $cell }: trafiony.
review-fired-sunk = { x-who-fires } w { $cell }: trafiony, zatopiony { $ship }.
review-fired-salvo = { x-who-fires } w { $cells }: { x-hits-scored }.
review-fired-weapon = { x-who-fires } ({ $volley }): { x-hits-scored }.
x-hits-scored =
    { $hits ->
        [0] same pudła
        [one] { $hits } trafienie
        [few] { $hits } trafienia
       *[many] { $hits } trafień
    }

review-blitz = Kanonadą się nie celuje, więc nie ma oceny. Dawała średnio { $hits } trafienia.
review-blitz-estimate = Kanonadą się nie celuje, więc nie ma oceny. Dawała około { $hits } trafienia.
review-chance-none = Tam nie mogło być statku.
review-chance = Szansa wynosiła { $chance }.
review-chance-estimate = Szansa wynosiła około { $chance }.
review-chance-best = Szansa wynosiła { $chance }, najwięcej na planszy.
review-chance-best-estimate = Szansa wynosiła około { $chance }, najwięcej na planszy.
review-aim = Ten wybór dawał średnio { $hits } trafienia.
review-aim-estimate = Ten wybór dawał średnio około { $hits } trafienia.
review-aim-best = Ten wybór dawał średnio { $hits } trafienia, najwięcej na planszy.
review-aim-best-estimate = Ten wybór dawał średnio około { $hits } trafienia, najwięcej na planszy.
review-better-shot = Największą szansę dawało pole { $cell }: { $chance }.
review-better-shot-estimate = Największą szansę dawało pole { $cell }: około { $chance }.
review-better-aim = Najlepszy ({ $volley }) dawał { $hits }.
review-better-aim-estimate = Najlepszy ({ $volley }) dawał około { $hits }.

review-mistakes =
    { $count ->
        [0] Bez błędów.
        [one] { $count } błąd
        [few] { $count } błędy
       *[many] { $count } błędów
    }
review-try-again = Jeszcze raz
review-show-answer = Pokaż odpowiedź
review-next-mistake = Następny błąd
review-done = Gotowe
review-stop = Stop
review-try-field = Pole do sprawdzenia
review-try-action = Sprawdź
review-was-mistake = Strzelanie w { $cells } było tu błędem.
review-weapon-was-mistake = Ten wybór był błędem: { $volley }.
review-find-better = Znajdź lepszy strzał.
review-choose-cell = Wybierz pole.
review-aim-last = Wyceluj { x-weapon-accusative }.
review-aim-next =
    Wyceluj { x-weapon-accusative }, a potem jeszcze { $count } { $count ->
        [one] strzał
        [few] strzały
       *[many] strzałów
    }.
review-aimed = Wycelowano w { $cell }.
review-took-back = Cofnięto { $cell }.
review-try-failed = W tej przeglądarce nie udało się ocenić tej próby.
review-try-chance = Szansa na { $cell } to { $chance }.
review-try-chance-estimate = Szansa na { $cell } to około { $chance }.
review-try-aim = Ten wybór daje średnio { $hits } trafienia.
review-try-aim-estimate = Ten wybór daje średnio około { $hits } trafienia.
review-try-same = To ten sam strzał. Poszukaj lepszego.
review-try-short = Da się lepiej.
review-try-on-net = To dobry odstęp. Najlepsze pole jest zaznaczone.
review-try-best = To najlepszy strzał na planszy albo równie dobry.
review-try-good = To dobry strzał. Najlepszy jest zaznaczony.
review-try-weak = Nieźle, ale da się lepiej.
review-try-mistake = To też błąd. Popatrz jeszcze raz.

review-method = Jak oceniamy strzały
review-method-chances = Liczy się tylko to, co było wtedy wiadomo. Zliczamy wszystkie możliwe ustawienia statków i uznajemy je za równie prawdopodobne. Stąd każde pole ma swoją szansę trafienia. Jeśli ustawień jest za dużo, bierzemy próbkę, a wynik oznaczamy znakiem ≈.
review-method-grades-html = Szansę każdego strzału porównujemy z najlepszą szansą na planszy. Od 90% tej szansy strzał jest <b>najlepszy</b>, od 70% <b>dobry</b>, od 40% <b>słaby</b>, a poniżej to <b>błąd</b>. Gdy dopiero szukasz statku, dobry zaczyna się od 50%, a słaby od 25%.
review-method-salvos = Przy salwie lub broni sumujemy szanse wszystkich pól. Kanonadą się nie celuje, więc liczy się ona tylko do szczęścia.
review-method-figures-html = <b>Mądre strzały</b> to średnia z tych porównań. <b>Szczęście</b> jest duże lub małe, gdy masz o jakieś dwa trafienia więcej lub mniej, niż zwykle dają takie strzały. <b>Strzały Admirała</b> to średnia z jego pięciu gier przeciw tym samym statkom, bez broni.
review-method-keys-html = <kbd>←</kbd> <kbd>→</kbd> <kbd>Home</kbd> i <kbd>End</kbd> przewijają strzały.

coach-checking = Sprawdzanie strzałów…
coach-too-few = Za mało strzałów na wnioski
coach-faultless = Brawo: żaden strzał się nie zmarnował
coach-headline =
    { $habits ->
        [1] Jeden zły nawyk kosztował
        [2] Dwa złe nawyki kosztowały
       *[3] Trzy złe nawyki kosztowały
    } { x-shots-lost }
coach-times = { $times } razy
coach-cost = koszt: { x-shots-lost }
x-shots-lost =
    { $shots ->
        [0] niecały strzał
        [one] około { $shots } strzału
        [few] około { $shots } strzałów
       *[many] około { $shots } strzałów
    }
coach-praise = Na medal!
coach-answer = Najlepszy wybór: { $volley }. Liczby pokazują szansę każdego pola.

coach-habit-gap = Tam nie mieścił się statek
coach-habit-fine-net = Za małe odstępy
coach-habit-coarse-net = Za duże odstępy
coach-habit-crowding = Za blisko starych strzałów
coach-habit-edge = Za blisko brzegu
coach-habit-left-wounded = Niedobity statek
coach-habit-wrong-way = Zły kierunek po trafieniu
coach-habit-touching = Dwa statki wzięte za jeden
coach-habit-wasted-weapon = Zmarnowana broń
coach-habit-kept-weapon = Nieużyta broń

coach-no-fit = Żaden z pozostałych statków nie mógł stać na { $cell }.
coach-short-gap =
    Luka na { $cell } jest za mała: ma { $room } { $room ->
        [one] pole
        [few] pola
       *[many] pól
    }, a najmniejszy pozostały statek miał { $length }.
coach-fine-net =
    Najmniejszy pozostały statek miał { $length } { $length ->
        [one] pole
        [few] pola
       *[many] pól
    }, więc wystarczało { x-every-nth-cell }.
coach-coarse-net =
    { $ship } ma { $length } { $length ->
        [one] pole
        [few] pola
       *[many] pól
    } i może się schować między tymi strzałami. Strzelaj w { x-every-nth-cell }.
x-every-nth-cell =
    co { $length ->
        [2] drugie
        [3] trzecie
        [4] czwarte
        [5] piąte
       *[6] szóste
    } pole
coach-edge = Strzał w { $best } był dużo lepszy niż w { $cell }. Przy brzegu statki mają mniej miejsca.
coach-crowding = Strzał w { $best } był dużo lepszy niż w { $cell }. Przy starych strzałach statki mają mniej miejsca.
coach-hit-beside-wreck = Lepszy był strzał w { $best }, z szansą { $best_chance }. Na { $hit } trafiono inny statek, nie ten zatopiony.
coach-two-ships-across = Lepszy był strzał w { $best }, z szansą { $best_chance }. Od { $first } do { $last } stoją dwa statki, więc szukaj w lewo i w prawo.
coach-two-ships-down = Lepszy był strzał w { $best }, z szansą { $best_chance }. Od { $first } do { $last } stoją dwa statki, więc szukaj w górę i w dół.
coach-left-wounded = Strzał w { $best }, z szansą { $best_chance }, był lepszy niż w { $cell }. Statek trafiony w { $hit } jeszcze nie zatonął.
coach-missed-certainty = Strzał w { $best } był pewny, a w { $cell } { x-had-chance }.
coach-wrong-way = Lepiej było spróbować od strony { $best }. Tam strzał miał { $best_chance } szans, a w { $cell } { x-had-chance }.
x-had-chance =
    { $chance ->
        [none] nie miał szans
        [slight] prawie nie miał szans
       *[other] miał { $chance } szans
    }
coach-kept-weapon =
    { $weapon } była gotowa. Na { $best } sprawdziłaby naraz { $count } { $count ->
        [one] pole
        [few] pola
       *[many] pól
    }.
coach-small-blast =
    Lepszym celem dla { x-weapon-genitive } było { $best }. Tam sprawdziłaby { $most } { $most ->
        [one] pole
        [few] pola
       *[many] pól
    }, a na { $cell } tylko { $count }.
coach-unlikely-blast = Pole { $best } było dużo lepszym celem dla { x-weapon-genitive } niż { $cell }.
