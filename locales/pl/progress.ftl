progress-accuracy = Mądre strzały
progress-accuracy-meaning = „Mądre strzały” oceniają celowanie, a nie trafienia.
progress-luck = Szczęście

progress-title = Postępy
progress-ladder = Twoi rywale, od najsłabszego do najsilniejszego
progress-unplayed = Bitwa jeszcze przed tobą
progress-record = Wygrane: { $won } · porażki: { $lost }
progress-play =
    Graj z { $character ->
        [pip] Pikusiem
        [cook] Kucharzem
        [plumb] Panem Kratką
        [finch] dr Ziębą
        [vane] Kapitan Bryzą
       *[admiral] Admirałem
    }
progress-shots-plot = Strzały do wygranej: { $opponent }
progress-accuracy-plot = Mądre strzały: twoje celowanie w każdej grze
progress-shots-summary =
    { $count } { $count ->
        [one] wygrana
        [few] wygrane
       *[many] wygranych
    }. Liczba strzałów: w pierwszej { $first }, w ostatniej { $last }, w najlepszej { $best }
progress-accuracy-summary =
    { $count } { $count ->
        [one] gra
        [few] gry
       *[many] gier
    }: w pierwszej { $first }%, w ostatniej { $last }%, w najlepszej { $best }%
progress-shots-grouping = punkt to średnia z { $count } wygranych
progress-accuracy-grouping = punkt to średnia z { $count } gier
progress-accuracy-plot-empty = Skończ grę bez porad, a pojawi się wykres.

rank-deckhand = Majtek
rank-petty-officer = Bosman
rank-midshipman = Podchorąży
rank-lieutenant = Porucznik
rank-commander = Kapitan
rank-captain = Komandor
rank-commodore = Kontradmirał
rank-admiral-of-the-fleet = Admirał floty

rank-yours = Twój stopień
rank-next =
    Jeszcze { $points } { $points ->
        [one] punkt
        [few] punkty
       *[many] punktów
    } i awans: { $rank }
rank-highest = Wyższego stopnia nie ma.
rank-progress = Punkty do następnego stopnia
rank-points = Masz { $accuracy } z 70 punktów za mądre strzały w ostatnich dziesięciu grach i { $puzzles } z 30 za zagadki. Mądre strzały dają punkty, gdy przekraczają 30%. Nie liczą się gry z poradami ani na planszach mniejszych niż 8×8.
rank-play = Rozegraj bitwę
rank-solve = Rozwiąż zagadkę
rank-up = Awans!
rank-down = Twój stopień spadł

progress-memory = Czego nauczył się Admirał
progress-memory-empty = Na razie niczego. Przygląda się twoim statkom i strzałom po każdej grze z komputerem.
progress-memory-thinking = Myśli…
progress-memory-failed = Widział twoje gry, ale w tej przeglądarce nie da się narysować planszy.
progress-memory-no-habit =
    Po { $games } { $games ->
        [one] grze
        [few] grach
       *[many] grach
    } ({ $rules }) nie znalazł jeszcze żadnego nawyku.
progress-memory-habit =
    Po { $games } { $games ->
        [one] grze
        [few] grach
       *[many] grach
    } ({ $rules }) uważa, że { x-habit }
progress-noticed = Zauważyłem, że { x-habit }
x-habit =
    { $habit ->
        [apart] stawiasz statki z dala od siebie.
        [depth] lubisz pewną odległość od brzegu.
        [direction] stawiasz statki zwykle w jednym kierunku.
        [region] wolisz jedną część planszy.
       *[berths] twoje statki wracają w te same miejsca.
    }
progress-further-habit =
    { $habit ->
        [apart] Stawiasz statki z dala od siebie.
        [depth] Lubisz pewną odległość od brzegu.
        [direction] Stawiasz statki zwykle w jednym kierunku.
        [region] Wolisz jedną część planszy.
       *[berths] Twoje statki wracają w te same miejsca.
    }
progress-admiral-says = Admirał: „{ $words }”
progress-memory-map-follows = Tu spodziewa się twoich statków.
progress-memory-map = Gdzie spodziewa się twoich statków
progress-forget = Niech zapomni
progress-forget-title = Czy Admirał ma zapomnieć?
progress-forget-detail = Nie będzie wiedział, gdzie stawiasz statki ani gdzie najpierw szukasz. Twoje gry i wyniki zostaną.
progress-forget-action = Zapomnij

progress-rules-field = Plansza i zasady
progress-no-wins-html = Nie ma tu jeszcze wygranych. <a href="{ $link }">Wygraj bitwę</a>, a zajmiesz pierwsze miejsce.
progress-unranked = z poradami
progress-column-shots = Strzały
progress-column-hits = Celne
progress-column-time = Czas
progress-games = Gry
progress-fewest-shots = Min. strzałów
progress-won = Wygrane
progress-streak = Wygrane z rzędu
progress-best-streak = Rekord serii
progress-won-on-time =
    { $who ->
        [you] Wygrana na czas
       *[other] { $who } wygrywa na czas
    }
progress-lost-on-time = Porażka na czas
progress-won-by-resignation = { $name } wygrywa: rywal się poddaje
progress-resigned = Poddanie
