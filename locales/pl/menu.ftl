menu-title = Statki
menu-motto = Ukryj swoje statki. Znajdź flotę wroga.
menu-quick-battle = Szybka bitwa
menu-weapons = Broń
menu-storage-risk = Ta przeglądarka może usunąć twoje gry. Dla pewności wyeksportuj je w Ustawieniach albo zainstaluj Wardroom.

menu-continue = Graj dalej
menu-discard = Usuń
menu-discard-named = Usuń: { $title }
menu-discard-title = Usunąć tę grę?
menu-discard-detail = Zniknie i nie będzie ani wygraną, ani porażką.

menu-friend = Graj ze znajomym
menu-friend-detail = Przez link lub tutaj
menu-stranger = Znajdź rywala
menu-stranger-detail = Online, od razu
menu-stranger-waiting = Ktoś czeka
menu-stranger-waiting-for = { $game }: ktoś czeka
menu-daily = Gra dnia
menu-daily-detail = Codziennie nowa bitwa i zagadka
menu-daily-streak =
    Utrzymaj serię: { $days } { $days ->
        [one] dzień
        [few] dni
       *[many] dni
    }
menu-daily-battled = Bitwa za tobą. Teraz zagadka
menu-daily-puzzled = Zagadka za tobą. Teraz bitwa
menu-daily-done =
    Obie za tobą · seria: { $days } { $days ->
        [one] dzień
        [few] dni
       *[many] dni
    }
menu-small-cards = Więcej
menu-puzzles = Zagadki
menu-puzzles-detail = Poziom { $level }
menu-chess = Szachy
menu-chess-detail = 6 rywali
menu-words = Słowa
menu-words-detail = 1–4 osoby
menu-series = Wynik: { $score }
menu-under-way = Gra w toku
menu-rules = Zasady
menu-rules-detail = Jak grać
menu-leaderboard = Rekordy
menu-leaderboard-detail = Najlepsze wygrane
menu-record =
    Rozegrano { $games } { $games ->
        [one] grę
        [few] gry
       *[many] gier
    }
menu-record-best =
    { menu-record } · rekord: { $shots } { $shots ->
        [one] strzał
        [few] strzały
       *[many] strzałów
    }
menu-record-best-under = { menu-record-best } ({ $rules })

menu-opponent = Rywal
menu-computer = Komputer
menu-pass = Na zmianę
menu-pass-help = Każdy widzi swoje statki. Między turami są ukryte.
menu-together = Wspólny ekran
menu-together-help = Ustawcie statki w tajemnicy, a potem patrzcie na ekran razem.
menu-board = Plansza
menu-preset-and-size = { $preset } { $size }
menu-clock = Zegar
menu-clock-none = Bez limitu
menu-clock-minutes = { $minutes } min
menu-clock-each = Każdy ma swój zegar: po { $time }.

menu-house-rules = Własne zasady
menu-firing = Strzały
menu-firing-single = Po 1
menu-firing-streak = Do pudła
menu-firing-three = Po 3
menu-firing-salvo = Salwa
menu-firing-help = W salwie masz tyle strzałów, ile zostało ci statków.
menu-weapons-help = Zdobądź Rakietę, Kanonadę i Atomówkę.
menu-apart = Bez stykania
menu-apart-help = Statki nie mogą się stykać, nawet rogami.
menu-more-rules = Więcej
menu-named-hits = Jawne trafienia
menu-named-hits-help = Zawsze wiadomo, który statek trafiono.
menu-handicap = Słabszy komputer
menu-handicap-help = Czasem strzela na oślep.
menu-rows = Wiersze
menu-columns = Kolumny
menu-lengths = Długości statków
menu-not-a-length = „{ $word }” to nie długość statku. Wpisz je tak: 5 4 3.
menu-reset = Resetuj
menu-done = Gotowe

friends-title = Graj ze znajomym
friends-link = Przez link
friends-link-detail = Na odległość, bez konta
friends-device = Na tym urządzeniu
friends-device-detail = Na zmianę lub wspólnie
friends-family = Gra rodzinna
friends-family-detail = Krótka, można dać fory
friends-challenge = Wyzwanie
friends-challenge-detail = Ukryjcie statki. Wygrywa, kto odda mniej strzałów

friends-game = Gra
friends-colour = Twój kolor
friends-colour-either = Losowy
friends-mode = Tryb
friends-players = Gracze
friends-players-two = Dwoje
friends-players-three = Troje
friends-players-four = Czworo
friends-clock-days =
    { $days } { $days ->
        [one] dzień
        [few] dni
       *[many] dni
    }
friends-clock-help = { $timing }.
friends-name = Twój nick
friends-name-optional = Opcjonalnie
friends-invite = Zaproś linkiem
friends-code = Masz kod?
friends-find = Znajdź grę

friends-sharing = Jak gracie
friends-head-start = Kto ma fory
friends-head-start-nobody = Nikt
friends-head-start-help = Każdy ma Rakietę. Fory to jeszcze Kanonada, Atomówka i pierwszy strzał.
