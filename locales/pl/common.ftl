-decimal-mark = ,
-group-mark = { "\u00A0" }
percent = { $number }%
percent-under-one = <1%
list-middle = { $list }, { $next }
list-end = { $list } i { $last }
sentences = { $first } { $second }

duration-seconds = { $seconds }{ "\u00A0" }s
duration-minutes = { $minutes }{ "\u00A0" }min
duration-minutes-seconds = { duration-minutes } { duration-seconds }
duration-hours-minutes = { $hours }{ "\u00A0" }godz. { duration-minutes }
date =
    { $day } { $month ->
        [1] sty
        [2] lut
        [3] mar
        [4] kwi
        [5] maj
        [6] cze
        [7] lip
        [8] sie
        [9] wrz
        [10] paź
        [11] lis
       *[12] gru
    } { $year }
date-and-time = { $date }, { $time }

game-name =
    { $game ->
       *[battleship] Statki
        [chess] Szachy
        [words] Słowa
    }
ship-name =
    { $ship ->
        [cutter] Kuter
        [destroyer] Niszczyciel
        [submarine] Okręt podwodny
        [cruiser] Krążownik
        [battleship] Pancernik
        [carrier] Lotniskowiec
       *[dreadnought] Drednot
    }
ship-numbered = { $ship } { $numeral }
weapon-name =
    { $weapon ->
       *[bomb] Bomba
        [missile] Rakieta
        [blitz] Kanonada
        [nuke] Atomówka
    }
x-weapon-genitive =
    { $weapon ->
       *[bomb] Bomby
        [missile] Rakiety
        [blitz] Kanonady
        [nuke] Atomówki
    }
x-weapon-accusative =
    { $weapon ->
       *[bomb] Bombę
        [missile] Rakietę
        [blitz] Kanonadę
        [nuke] Atomówkę
    }
x-weapon-instrumental =
    { $weapon ->
       *[bomb] Bombą
        [missile] Rakietą
        [blitz] Kanonadą
        [nuke] Atomówką
    }

you = Ty
guest = Gość
former-player = Były gracz
player-numbered = Gracz { $number }
seat-white = Białe
seat-black = Czarne
versus = { $first } kontra { $second }
x-who-fires =
    { $who ->
        [you] Strzelasz
       *[other] { $who } strzela
    }

level-recruit = Rekrut
level-easy = Łatwy
level-medium = Średni
level-hard = Trudny
level-cadet = Kadet
level-ensign = Chorąży
level-lieutenant = Porucznik
level-captain = Kapitan
level-admiral = Admirał
manner-battle-recruit = Strzela na oślep, nawet po trafieniu.
manner-battle-easy = Strzela na oślep, ale trafiony statek zatapia.
manner-battle-medium = Sprawdza co drugie pole, potem idzie za trafieniami.
manner-battle-hard = Liczy, gdzie mogą być twoje statki, i strzela w najlepsze pole.
manner-battle-admiral = Planuje, dobrze się ukrywa i uczy się, gdzie stawiasz statki.
manner-chess-recruit = Bije największą figurę, jaką może, a poza tym gra na oślep.
manner-chess-cadet = Wie, gdzie stawiać figury, ale często ich nie broni.
manner-chess-ensign = Widzi proste groźby, a czasem robi duży błąd.
manner-chess-lieutenant = Bije każdą niebronioną figurę, ale nie widzi dłuższych planów.
manner-chess-captain = Gra jak silny zawodnik klubowy.
manner-chess-admiral = Liczy tak daleko, jak pozwala czas, i niczego nie oddaje.
manner-words-cadet = Układa krótkie słowa. Na planszy zdobywa około 200 punktów.
manner-words-ensign = Układa dłuższe słowa. Na planszy zdobywa około 250 punktów.
manner-words-captain = Zna każde słowo i zawsze bierze najwięcej punktów.
manner-words-admiral = Planuje też, które płytki zostawić, i wylicza końcówkę.

close = Zamknij
cancel = Anuluj
retry = Ponów
reload = Odśwież
play = Graj
play-chess = Graj w szachy
play-words = Graj w Słowa
play-again = Jeszcze raz
resume = Wznów
review = Analiza
share = Wyślij
