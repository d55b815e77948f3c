review-nothing = Rien à analyser pour l’instant
review-nothing-finished = Finis une partie, et chacun de ses tirs sera noté ici.
review-unplayed = Ce lien est un défi qui n’a pas encore été joué.
review-play-challenge = Le relever
review-bad-link = Impossible d’ouvrir ce lien
review-missing = Cette partie n’est pas ici
review-missing-reason = Cette adresse n’ouvre une partie finie que dans le navigateur où elle a été jouée. Pour la partager, utilise « { review-copy-link } ».
review-no-shots = Personne n’a tiré : il n’y a rien à noter.

review-hunt-title = { x-who-has } coulé la flotte en { x-shots }
review-player = Le joueur
review-challenger = L’attaquant
review-defender = Le défenseur
review-duel-with = Un défi avec { $name }
review-duel-with-defender = Un défi avec le défenseur
review-challenge-from = Un défi lancé par { $name }
review-challenge-from-friend = Un défi lancé par un ami
review-daily-of = La bataille du { $date }
review-to-daily = Bataille du jour
review-to-scores = Palmarès
review-copy-link = Copier le replay
review-share-link = Partager le replay
review-link-title = Lien du replay
review-sides = Qui tire

review-own-board = Ta flotte
review-enemy-board = Eaux ennemies
review-show-ships = Voir la flotte
review-legend = Légende
review-legend-shot = Ce tir
review-legend-fault = Tirs faibles
review-legend-better = Meilleurs tirs
review-legend-example = Un exemple, pas un vrai bateau
review-legend-chance = Chances de toucher

review-shot = Tir
review-shot-numbered = Tir { $number }
review-shot-of = Tir { $number } sur { $total }
review-turn = Tour
review-turn-numbered = Tour { $number }
review-turn-of = Tour { $number } sur { $total }

review-estimate-sign = Une estimation
review-par-meaning = L’Amiral a tiré sur les mêmes bateaux.
review-tab-lessons = Leçons
review-tab-shots = Tir par tir
review-grading = Notation
review-grading-failed = Impossible de noter les tirs.
review-part-failed = Une partie de l’analyse a échoué.
review-plot = Les chances de chaque tir. La barre pâle est le maximum
review-plot-sound = Bon ou parfait
review-winning =
    { $who ->
        [you] Tes chances de gagner
       *[other] Chances de gagner : { $who }
    }
review-ships =
    { $who ->
        [you] Tes bateaux
       *[other] Bateaux : { $who }
    }
review-hiding-poor = Faciles à trouver.
review-hiding-average = Ni bien ni mal cachés.
review-hiding-good = Bien cachés.
review-hiding-shots = Il faut environ { $shots } tirs à un bon joueur pour couler ces bateaux, et { $random } pour des bateaux placés au hasard.

review-grade-best = Parfait
review-grade-good = Bon
review-grade-weak = Faible
review-grade-mistake = Erreur
review-found = Trouvé
review-estimate = Estimation

review-fired-miss = { x-who-has } tiré en { $cell } : à l’eau.
review-fired-hit = { x-who-has } tiré en { $cell } : touché.
review-fired-sunk = { x-who-has } tiré en { $cell } : { $ship } coulé.
review-fired-salvo =
    { $hits ->
        [0] { x-who-has } tiré en { $cells } : tout à l’eau.
       *[other] { x-who-has } tiré en { $cells } : { x-hits }.
    }
review-fired-weapon =
    { $hits ->
        [0] { x-who-has } lancé { $volley } : tout à l’eau.
       *[other] { x-who-has } lancé { $volley } : { x-hits }.
    }

review-blitz = Une Rafale part au hasard, elle n’est donc pas notée. Elle valait { x-hits }.
review-blitz-estimate = Une Rafale part au hasard, elle n’est donc pas notée. Elle valait environ { x-hits }.
review-chance-none = Aucun bateau ne pouvait être là.
review-chance = Ce tir avait { $chance } de chances de toucher.
review-chance-estimate = Ce tir avait environ { $chance } de chances de toucher.
review-chance-best = Ce tir avait { $chance } de chances, le maximum.
review-chance-best-estimate = Ce tir avait environ { $chance } de chances, le maximum.
review-aim = Ce choix valait { x-hits } en moyenne.
review-aim-estimate = Ce choix valait environ { x-hits } en moyenne.
review-aim-best = Ce choix valait { x-hits } en moyenne, le maximum.
review-aim-best-estimate = Ce choix valait environ { x-hits } en moyenne, le maximum.
review-better-shot = Le meilleur tir était { $cell }, avec { $chance }.
review-better-shot-estimate = Le meilleur tir était { $cell }, avec environ { $chance }.
review-better-aim = Le meilleur choix ({ $volley }) valait { $hits }.
review-better-aim-estimate = Le meilleur choix ({ $volley }) valait environ { $hits }.

review-mistakes =
    { $count ->
        [0] Aucune erreur.
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
review-try-again = Réessayer
review-show-answer = Voir la réponse
review-next-mistake = Erreur suivante
review-done = Fini
review-stop = Stop
review-try-field = Case à essayer
review-try-action = Tester
review-was-mistake = Ici, tirer en { $cells } était une erreur.
review-weapon-was-mistake = Ici, lancer { $volley } était une erreur.
review-find-better = Trouve un meilleur tir.
review-choose-cell = Choisis une case.
review-aim-last = Vise avec { x-the-weapon }.
review-aim-next =
    { $count ->
        [one] Vise avec { x-a-weapon }. Il restera { $count } tir.
       *[other] Vise avec { x-a-weapon }. Il restera { $count } tirs.
    }
review-aimed = Tu vises { $cell }.
review-took-back = Tu ne vises plus { $cell }.
review-try-failed = Ce navigateur n’a pas pu noter cet essai.
review-try-chance = { $cell } a { $chance } de chances de toucher.
review-try-chance-estimate = { $cell } a environ { $chance } de chances de toucher.
review-try-aim = Ce choix vaut { x-hits } en moyenne.
review-try-aim-estimate = Ce choix vaut environ { x-hits } en moyenne.
review-try-same = C’est le même tir. Cherche mieux.
review-try-short = Il y a mieux.
review-try-on-net = C’est le bon écart. La meilleure case est marquée.
review-try-best = Bravo, il n’y a pas mieux.
review-try-good = Bon tir. Le meilleur est marqué.
review-try-weak = Pas mal, mais il y a mieux.
review-try-mistake = C’est aussi une erreur. Cherche encore.

review-method = Comment les tirs sont notés
review-method-chances = Seul compte ce qu’on savait à ce moment-là. On compte toutes les façons de placer les bateaux, en les supposant aussi probables les unes que les autres. Cela donne les chances de toucher dans chaque case. S’il y a trop de possibilités, on prend un échantillon, et le résultat est marqué ≈.
review-method-grades-html = Les chances de chaque tir sont comparées à celles de la meilleure case. À partir de 90 % de celles-ci, le tir est <b>parfait</b> ; de 70 %, <b>bon</b> ; de 40 %, <b>faible</b> ; en dessous, c’est une <b>erreur</b>. Tant que tu cherches un bateau, bon commence à 50 % et faible à 25 %.
review-method-salvos = Pour une salve ou une arme, on additionne les chances de toutes ses cases. Une Rafale part au hasard : elle ne compte que pour la chance.
review-method-figures-html = <b>Tirs malins</b> est la moyenne de ces comparaisons. La <b>Chance</b> est bonne ou mauvaise si tu as environ deux impacts de plus ou de moins que ces tirs n’en donnent d’habitude. <b>Tirs de l’Amiral</b> est la moyenne de cinq parties de l’Amiral contre les mêmes bateaux, sans armes.
review-method-keys-html = <kbd>←</kbd> <kbd>→</kbd> <kbd>Début</kbd> et <kbd>Fin</kbd> font défiler les tirs.

coach-checking = Analyse des tirs…
coach-too-few = Trop peu de tirs pour juger
coach-faultless = Bien joué : aucun tir gaspillé
coach-headline =
    { $habits ->
        [1] Une mauvaise habitude a coûté { x-cost }
        [2] Deux mauvaises habitudes ont coûté { x-cost }
       *[3] Trois mauvaises habitudes ont coûté { x-cost }
    }
x-cost =
    { $shots ->
        [0] moins d’un tir
        [one] environ { $shots } tir
       *[other] environ { $shots } tirs
    }
coach-times = { $times } fois
coach-cost = coût : { x-cost }
coach-praise = Le plus beau tir
coach-answer = Le meilleur choix : { $volley }. Les nombres donnent les chances de chaque case.

coach-habit-gap = Aucun bateau ne tenait là
coach-habit-fine-net = Des tirs trop serrés
coach-habit-coarse-net = Des tirs trop espacés
coach-habit-crowding = Trop près d’anciens tirs
coach-habit-edge = Trop près du bord
coach-habit-left-wounded = Un bateau laissé à flot
coach-habit-wrong-way = Le mauvais côté d’un impact
coach-habit-touching = Deux bateaux pris pour un seul
coach-habit-wasted-weapon = Une arme gaspillée
coach-habit-kept-weapon = Une arme jamais lancée

coach-no-fit = Aucun des bateaux restants ne pouvait être en { $cell }.
coach-short-gap =
    { $room ->
        [one] L’espace en { $cell } est trop petit : il fait { $room } case, et le plus petit bateau restant en faisait { $length }.
       *[other] L’espace en { $cell } est trop petit : il fait { $room } cases, et le plus petit bateau restant en faisait { $length }.
    }
coach-fine-net = Le plus petit bateau restant faisait { $length } cases : une case sur { x-spacing } suffisait.
coach-coarse-net = Le { $ship } fait { $length } cases, et peut se cacher entre ces tirs. Vise une case sur { x-spacing }.
x-spacing =
    { $length ->
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
       *[6] six
    }
coach-edge = { $best } valait bien mieux que { $cell }. Près du bord, les bateaux ont moins de place.
coach-crowding = { $best } valait bien mieux que { $cell }. Près des anciens tirs, les bateaux ont moins de place.
coach-hit-beside-wreck = { $best } valait mieux, avec { $best_chance } de chances. L’impact en { $hit } était sur un autre bateau que celui qui a coulé.
coach-two-ships-across = { $best } valait mieux, avec { $best_chance } de chances. De { $first } à { $last }, il y a deux bateaux : cherche à gauche et à droite.
coach-two-ships-down = { $best } valait mieux, avec { $best_chance } de chances. De { $first } à { $last }, il y a deux bateaux : cherche en haut et en bas.
coach-left-wounded = { $best } valait mieux que { $cell }, avec { $best_chance } de chances. Le bateau touché en { $hit } n’avait pas encore coulé.
x-cell-chance =
    { $chance ->
        [none] { $cell } n’avait aucune chance
        [slight] { $cell } n’avait presque aucune chance
       *[other] { $cell } avait { $chance } de chances
    }
coach-missed-certainty = { $best } touchait à coup sûr. { x-cell-chance }.
coach-wrong-way = Il valait mieux essayer du côté de { $best }, avec { $best_chance } de chances. { x-cell-chance }.
coach-kept-weapon =
    { $count ->
        [one] Il restait { x-a-weapon } : en { $best }, de quoi fouiller { $count } case d’un coup.
       *[other] Il restait { x-a-weapon } : en { $best }, de quoi fouiller { $count } cases d’un coup.
    }
coach-small-blast = Il valait mieux lancer { x-the-weapon } en { $best } : { $most } cases à fouiller, contre seulement { $count } en { $cell }.
coach-unlikely-blast = Il valait bien mieux lancer { x-the-weapon } en { $best } qu’en { $cell }.
