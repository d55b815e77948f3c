-decimal-mark = ,
-group-mark = { "\u00A0" }
percent = { $number } %
percent-under-one = <1 %
list-middle = { $list }, { $next }
list-end = { $list } et { $last }
sentences = { $first } { $second }

duration-seconds =
    { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }
duration-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
duration-minutes-seconds = { duration-minutes } { duration-seconds }
duration-hours-minutes =
    { $hours ->
        [one] { $hours } heure { duration-minutes }
       *[other] { $hours } heures { duration-minutes }
    }
date =
    { x-day } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }
date-and-time = { $date } à { $time }

game-name =
    { $game ->
       *[battleship] Bataille navale
        [chess] Échecs
        [words] Mots
    }
ship-name =
    { $ship ->
        [cutter] Patrouilleur
        [destroyer] Torpilleur
        [submarine] Sous-marin
        [cruiser] Croiseur
        [battleship] Cuirassé
        [carrier] Porte-avions
       *[dreadnought] Supercuirassé
    }
ship-numbered = { $ship } { $numeral }
weapon-name =
    { $weapon ->
       *[bomb] Bombe
        [missile] Missile
        [blitz] Rafale
        [nuke] Mégabombe
    }

you = Toi
guest = Invité
former-player = Ancien joueur
player-numbered = Joueur { $number }
seat-white = Blancs
seat-black = Noirs
versus = { $first } contre { $second }

level-recruit = Recrue
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-cadet = Cadet
level-ensign = Enseigne
level-lieutenant = Lieutenant
level-captain = Capitaine
level-admiral = Amiral
manner-battle-recruit = Tire au hasard, même après avoir touché.
manner-battle-easy = Tire au hasard, mais coule tout bateau touché.
manner-battle-medium = Essaie une case sur deux, puis suit la ligne des impacts.
manner-battle-hard = Calcule où tes bateaux peuvent être, et vise la meilleure case.
manner-battle-admiral = Anticipe, se cache bien et retient où tu places tes bateaux.
manner-chess-recruit = Prend la plus grosse pièce possible, sinon joue au hasard.
manner-chess-cadet = Sait placer ses pièces, mais les laisse souvent sans défense.
manner-chess-ensign = Voit les menaces simples, et fait parfois une grosse erreur.
manner-chess-lieutenant = Prend toute pièce sans défense, mais ne voit pas très loin.
manner-chess-captain = Joue comme un bon joueur de club.
manner-chess-admiral = Calcule aussi loin que possible, et ne fait aucun cadeau.
manner-words-cadet = Joue des mots courts : environ 200 points sur le plateau.
manner-words-ensign = Joue des mots plus longs : environ 250 points sur le plateau.
manner-words-captain = Connaît tous les mots, et marque toujours le maximum.
manner-words-admiral = Choisit aussi les lettres à garder, et calcule la fin de partie.

close = Fermer
cancel = Annuler
retry = Réessayer
reload = Recharger
play = Jouer
play-chess = Jouer aux échecs
play-words = Jouer aux Mots
play-again = Rejouer
resume = Reprendre
review = Analyse
share = Partager

## Helpers that other messages include

x-day =
    { $day ->
        [1] 1er
       *[other] { $day }
    }
x-a-weapon =
    { $weapon ->
        [missile] un { $weapon }
       *[other] une { $weapon }
    }
x-the-weapon =
    { $weapon ->
        [missile] le { $weapon }
       *[other] la { $weapon }
    }
x-length =
    { $length ->
        [one] { $length } case
       *[other] { $length } cases
    }
x-count-shots =
    { $count ->
        [one] { $count } tir
       *[other] { $count } tirs
    }
x-shots =
    { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }
x-count-hits =
    { $count ->
        [one] { $count } impact
       *[other] { $count } impacts
    }
x-hits =
    { $hits ->
        [one] { $hits } impact
       *[other] { $hits } impacts
    }
x-games =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
x-who-has =
    { $who ->
        [you] Tu as
       *[other] { $who } a
    }
