-decimal-mark = ,
-group-mark = .
percent = { $number }%
percent-under-one = <1%
list-middle = { $list }, { $next }
list-end = { $list } en { $last }
sentences = { $first } { $second }

duration-seconds =
    { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } seconden
    }
duration-minutes =
    { $minutes ->
        [one] { $minutes } minuut
       *[other] { $minutes } minuten
    }
duration-minutes-seconds = { duration-minutes } { duration-seconds }
duration-hours-minutes = { $hours } uur { duration-minutes }
date =
    { $day } { $month ->
        [1] jan
        [2] feb
        [3] mrt
        [4] apr
        [5] mei
        [6] jun
        [7] jul
        [8] aug
        [9] sep
        [10] okt
        [11] nov
       *[12] dec
    } { $year }
date-and-time = { $date }, { $time }

game-name =
    { $game ->
       *[battleship] Zeeslag
        [chess] Schaken
        [words] Woorden
    }
ship-name =
    { $ship ->
        [cutter] Kotter
        [destroyer] Torpedojager
        [submarine] Onderzeeër
        [cruiser] Kruiser
        [battleship] Slagschip
        [carrier] Vliegdekschip
       *[dreadnought] Pantserschip
    }
ship-numbered = { $ship } { $numeral }
weapon-name =
    { $weapon ->
       *[bomb] Bom
        [missile] Raket
        [blitz] Spervuur
        [nuke] Kernbom
    }

you = Jij
guest = Gast
former-player = Oud-speler
player-numbered = Speler { $number }
seat-white = Wit
seat-black = Zwart
versus = { $first } tegen { $second }

level-recruit = Rekruut
level-easy = Makkelijk
level-medium = Normaal
level-hard = Moeilijk
level-cadet = Cadet
level-ensign = Vaandrig
level-lieutenant = Luitenant
level-captain = Kapitein
level-admiral = Admiraal
manner-battle-recruit = Schiet zomaar wat, zelfs na een treffer.
manner-battle-easy = Schiet zomaar wat, maar laat een geraakt schip wel zinken.
manner-battle-medium = Slaat steeds een vakje over en volgt dan de lijn van treffers.
manner-battle-hard = Telt waar je schepen kunnen liggen en kiest het beste vakje.
manner-battle-admiral = Denkt vooruit, verstopt goed en leert waar jij je schepen legt.
manner-chess-recruit = Slaat het grootste stuk dat er te slaan is, of zet zomaar wat.
manner-chess-cadet = Weet waar de stukken horen, maar laat ze vaak ongedekt.
manner-chess-ensign = Ziet simpele dreigingen en maakt soms een grote fout.
manner-chess-lieutenant = Slaat elk ongedekt stuk, maar mist langere plannen.
manner-chess-captain = Speelt als een sterke clubschaker.
manner-chess-admiral = Denkt zo diep als de tijd toelaat en geeft niets weg.
manner-words-cadet = Legt korte woorden, voor zo’n 200 punten op het bord.
manner-words-ensign = Legt langere woorden, voor zo’n 250 punten op het bord.
manner-words-captain = Kent elk woord en pakt altijd de meeste punten.
manner-words-admiral = Let ook op de stenen die overblijven en rekent het eindspel uit.

close = Sluiten
cancel = Annuleer
retry = Opnieuw
reload = Herladen
play = Speel
play-chess = Speel schaak
play-words = Speel Woorden
play-again = Nog eens
resume = Hervat
review = Analyse
share = Delen

x-the-ship =
    { $ship ->
        [battleship] het
        [carrier] het
        [dreadnought] het
       *[other] de
    } { $ship }
x-the-ship-capital =
    { $ship ->
        [battleship] Het
        [carrier] Het
        [dreadnought] Het
       *[other] De
    } { $ship }
x-the-weapon =
    { $weapon ->
        [blitz] het
       *[other] de
    } { $weapon }
x-shots =
    { $shots ->
        [one] { $shots } schot
       *[other] { $shots } schoten
    }
x-count-shots =
    { $count ->
        [one] { $count } schot
       *[other] { $count } schoten
    }
x-hits =
    { $hits ->
        [one] { $hits } treffer
       *[other] { $hits } treffers
    }
x-count-hits =
    { $count ->
        [one] { $count } treffer
       *[other] { $count } treffers
    }
x-count-ships =
    { $count ->
        [one] { $count } schip
       *[other] { $count } schepen
    }
x-games =
    { $games ->
        [one] { $games } spel
       *[other] { $games } spellen
    }
x-count-games =
    { $count ->
        [one] { $count } spel
       *[other] { $count } spellen
    }
x-days =
    { $days ->
        [one] { $days } dag
       *[other] { $days } dagen
    }
x-length =
    { $length ->
        [one] { $length } vakje
       *[other] { $length } vakjes
    }
x-tiles =
    { $tiles ->
        [one] { $tiles } steen
       *[other] { $tiles } stenen
    }
