daily-date-in-full =
    { $weekday ->
        [1] lundi
        [2] mardi
        [3] mercredi
        [4] jeudi
        [5] vendredi
        [6] samedi
       *[7] dimanche
    } { x-day } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }
daily-date-in-brief =
    { $weekday ->
        [1] lun { $day }
        [2] mar { $day }
        [3] mer { $day }
        [4] jeu { $day }
        [5] ven { $day }
        [6] sam { $day }
       *[7] dim { $day }
    }
daily-future-date = Le { $date } n’est pas encore arrivé.
daily-bad-date = L’adresse doit finir par une vraie date, comme #2026-12-25.
daily-bad-clock = L’horloge de cet appareil indique une date impossible.

daily-games = Jeux du jour
daily-todays-battle = Bataille du jour
daily-todays-puzzle = Énigme du jour
daily-battle-not-started = À jouer
daily-battle-under-way = Déjà { x-count-shots }
daily-battle-won = Gagnée en { x-count-shots }
daily-puzzle-not-started = À jouer
daily-puzzle-under-way = Essai { $number } sur { $total }
daily-puzzle-solved =
    { $number ->
        [1] Résolue au 1er essai
       *[other] Résolue au { $number }e essai
    }
daily-puzzle-unsolved = Non résolue

daily-battle-title = Bataille du jour
daily-no-battle = Pas de bataille ce jour-là
daily-first-try-counts = seul ton premier essai compte
daily-this-try-counts = cet essai compte
daily-practice-only = entraînement
daily-finish-battle = Finir celle d’hier
daily-all-sunk = Flotte coulée
daily-shots = { x-count-shots }
daily-shots-under-par = { x-count-shots }, { $margin } de moins que l’Amiral
daily-shots-at-par = { x-count-shots }, autant que l’Amiral
daily-shots-over-par = { x-count-shots }, { $margin } de plus que l’Amiral
daily-practise = S’entraîner

daily-calendar = Jours passés, pour s’entraîner
daily-calendar-day = { $date } : { $state }
daily-calendar-unplayed = non jouée
daily-calendar-unfinished = non finie
daily-calendar-other = Un autre jour
daily-calendar-open = Ouvrir

daily-puzzle-title = Énigme du jour n° { $number }
daily-no-puzzle = Pas d’énigme ce jour-là
daily-before-first-puzzle = La première énigme est celle du 1er janvier 2026.
daily-puzzle-level = niveau { $level } sur 10
daily-finish-puzzle = Finir celle d’hier
daily-try = Essai
daily-try-of = { $number } sur { $total }
daily-try-failed = Presque
daily-two-tries-left = Encore deux essais.
daily-one-try-left = Plus qu’un essai.
daily-try-again = Réessayer
daily-solved =
    { $tries ->
        [1] Résolue au 1er essai
        [2] Résolue au 2e essai
       *[3] Résolue au 3e essai
    }
daily-solution = Il faut commencer par { $cell }.
daily-streak = Série de { $days }
daily-practice = Entraînement
daily-next-puzzle = prochaine énigme dans { $duration }
daily-more-puzzles = Autres énigmes
daily-histogram = Tes énigmes du jour
daily-histogram-tries =
    { $tries ->
        [1] 1er essai
        [2] 2e essai
       *[3] 3e essai
    }

daily-warm-up-title = D’abord, une facile
daily-warm-up-detail = Celle-ci sert d’entraînement. L’énigme du jour vient après.
daily-warm-up-skip = Passer à l’énigme du jour
daily-warm-up-solved = Bravo
daily-warm-up-next = L’énigme du jour se joue de la même façon, en plus difficile.
daily-warm-up-retry = Réessaie, avec les bonnes cases marquées en vert.
daily-warm-up-show = Montre-moi

daily-copy-result = Copier le score
daily-share-result = Partager le score
daily-share-title = Ton résultat
daily-share-battle = Wardroom, bataille du { $date }
daily-share-puzzle = Wardroom, énigme { $number }
daily-share-streak = série de { $days }
daily-share-practice = entraînement
daily-share-accuracy = Tirs malins : { $percent } %

challenge-title = Défier un ami
challenge-about-html = Qui tire le moins gagne. <a href="{ $link }">{ $rules }</a>.
challenge-answer-title = À toi de placer tes bateaux
challenge-answer-about = Ton adversaire devra faire mieux que { x-count-shots }.
challenge-your-name = Ton nom
challenge-name-optional = Facultatif
challenge-back = Retour
challenge-copy-link = Copier le lien
challenge-send-link = Envoyer le lien
challenge-link = Lien du défi
challenge-bad-link = Impossible d’ouvrir ce lien
challenge-battle-over = Cette bataille est finie
challenge-battle-over-reason = Ce lien est le replay d’une partie finie.

challenge-daily-fleet = La flotte du { $date }
challenge-from = { $name } te lance un défi
challenge-from-friend = On te lance un défi
challenge-answer-from = { $name } te répond
challenge-answer-from-friend = On répond à ton défi
challenge-aim = Qui tire le moins gagne
challenge-score-to-beat = Score à battre : { x-count-shots }
challenge-kept-apart = { $fleet }, écartés
challenge-all-sunk = Flotte coulée
challenge-shots-taken = Il a fallu { x-count-shots }.
challenge-dare = Place maintenant tes bateaux : ton adversaire fera-t-il mieux ?
challenge-answer = Défier à mon tour
challenge-copy-replay = Copier le replay
challenge-share-replay = Partager le replay
challenge-replay-link = Lien du replay

challenge-draw = Match nul
challenge-won-by = { $name } gagne le défi
challenge-won-by-challenger = L’attaquant gagne le défi
challenge-won-by-defender = Le défenseur gagne le défi
challenge-copy-result = Copier le résultat
challenge-send-result = Envoyer le résultat
challenge-result = Le résultat
challenge-share-text = Regarde qui a gagné notre défi.

challenge-account-named-named = { $challenger } a fini en { x-count-shots }, et { $defender } en { $other }.
challenge-account-named-you = { $challenger } a fini en { x-count-shots }, et le défenseur (toi) en { $other }.
challenge-account-named-unnamed = { $challenger } a fini en { x-count-shots }, et le défenseur, qui a répondu, en { $other }.
challenge-account-you-named = L’attaquant (toi) a fini en { x-count-shots }, et { $defender } en { $other }.
challenge-account-you-unnamed = L’attaquant (toi) a fini en { x-count-shots }, et le défenseur, qui a répondu, en { $other }.
challenge-account-unnamed-named = L’attaquant, qui a lancé le défi, a fini en { x-count-shots }, et { $defender } en { $other }.
challenge-account-unnamed-you = L’attaquant, qui a lancé le défi, a fini en { x-count-shots }, et le défenseur (toi) en { $other }.
challenge-account-unnamed-unnamed = L’attaquant, qui a lancé le défi, a fini en { x-count-shots }, et le défenseur, qui a répondu, en { $other }.

compare-action = Me comparer aux autres
compare-help = Tes tirs du jour seront désormais envoyés. Les personnes qui ont joué avec toi verront ton score.
compare-stop = Ne plus comparer
compare-label = Les résultats de tout le monde
compare-table = Toi et les ordinateurs
compare-distribution = Nombre de joueurs pour chaque score
compare-bar =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
compare-better-than = Mieux que { $percent } %
compare-among =
    { $count ->
        [one] sur { $count } autre joueur
       *[other] des { $count } autres joueurs
    }
compare-few =
    { $count ->
        [0] Personne d’autre n’a encore envoyé de résultat, alors voici ceux des ordinateurs.
        [one] Seulement { $count } autre joueur pour l’instant, alors voici les résultats des ordinateurs.
       *[other] Seulement { $count } autres joueurs pour l’instant, alors voici les résultats des ordinateurs.
    }
compare-first-try = C’est ton premier résultat envoyé qui compte : { $score }.
compare-best = Personne n’a fait mieux
compare-others = Autres joueurs : { $others }
compare-ties = Avec le même score : { $ties }
