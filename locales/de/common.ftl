-decimal-mark = ,
-group-mark = .
percent = { $number } %
percent-under-one = <1 %
list-middle = { $list }, { $next }
list-end = { $list } und { $last }
sentences = { $first } { $second }

duration-seconds =
    { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    }
duration-minutes =
    { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
duration-minutes-seconds = { duration-minutes } { duration-seconds }
duration-hours-minutes =
    { $hours ->
        [one] { $hours } Stunde { duration-minutes }
       *[other] { $hours } Stunden { duration-minutes }
    }
date =
    { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sep.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    } { $year }
date-and-time = { $date }, { $time }

game-name =
    { $game ->
       *[battleship] Schiffe versenken
        [chess] Schach
        [words] Wörter
    }
ship-name =
    { $ship ->
        [cutter] Kutter
        [destroyer] Zerstörer
        [submarine] U-Boot
        [cruiser] Kreuzer
        [battleship] Schlachtschiff
        [carrier] Träger
       *[dreadnought] Panzerschiff
    }
x-der =
    { $ship ->
        [submarine] Das
        [battleship] Das
        [dreadnought] Das
       *[other] Der
    }
x-den =
    { $ship ->
        [submarine] das
        [battleship] das
        [dreadnought] das
       *[other] den
    }
ship-numbered = { $ship } { $numeral }
weapon-name =
    { $weapon ->
       *[bomb] Bombe
        [missile] Rakete
        [blitz] Breitseite
        [nuke] Atombombe
    }

you = Du
guest = Gast
former-player = Ex-Mitglied
player-numbered = Spieler { $number }
seat-white = Weiß
seat-black = Schwarz
versus = { $first } vs. { $second }

level-recruit = Rekrut
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-cadet = Kadett
level-ensign = Fähnrich
level-lieutenant = Leutnant
level-captain = Kapitän
level-admiral = Admiral
manner-battle-recruit = Schießt wahllos, sogar nach einem Treffer.
manner-battle-easy = Schießt wahllos, versenkt aber jedes getroffene Schiff.
manner-battle-medium = Probiert jedes zweite Feld und folgt dann den Treffern.
manner-battle-hard = Zählt, wo deine Schiffe sein könnten, und nimmt das beste Feld.
manner-battle-admiral = Plant voraus, findet gute Verstecke und merkt sich deine.
manner-chess-recruit = Schnappt sich die größte Figur oder zieht wahllos.
manner-chess-cadet = Weiß, wohin die Figuren gehören, lässt sie aber oft ungedeckt.
manner-chess-ensign = Sieht einfache Drohungen und patzt manchmal.
manner-chess-lieutenant = Schlägt jede ungedeckte Figur, übersieht aber längere Pläne.
manner-chess-captain = Spielt wie ein starker Vereinsspieler.
manner-chess-admiral = Rechnet so weit, wie die Zeit reicht, und verschenkt nichts.
manner-words-cadet = Legt kurze Wörter und holt auf dem Brett etwa 200 Punkte.
manner-words-ensign = Legt längere Wörter und holt auf dem Brett etwa 250 Punkte.
manner-words-captain = Kennt jedes Wort und holt immer die meisten Punkte.
manner-words-admiral = Plant auch, welche Steine übrig bleiben, und berechnet das Endspiel.

close = Schließen
cancel = Abbrechen
retry = Nochmal
reload = Neu laden
play = Spielen
play-chess = Schach spielen
play-words = Wörter legen
play-again = Neue Runde
resume = Fortsetzen
review = Analyse
share = Teilen
