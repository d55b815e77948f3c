progress-accuracy = Tirs malins
progress-accuracy-meaning = « Tirs malins » note ta façon de viser, pas tes impacts.
progress-luck = Chance

progress-title = Progrès
progress-ladder = Tes adversaires, du plus facile au plus fort
progress-unplayed = Aucune partie
progress-record =
    { $won } { $won ->
        [one] gagnée
       *[other] gagnées
    } · { $lost } { $lost ->
        [one] perdue
       *[other] perdues
    }
progress-play =
    { $character ->
        [admiral] Défier l’Amiral
       *[other] Défier { $character }
    }
progress-shots-plot = Tirs pour gagner : { $opponent }
progress-accuracy-plot = Tirs malins : ta note à chaque partie
progress-shots-summary =
    { $count ->
        [one] { $count } victoire : la première en { $first } tirs, la dernière en { $last } et la meilleure en { $best }
       *[other] { $count } victoires : la première en { $first } tirs, la dernière en { $last } et la meilleure en { $best }
    }
progress-accuracy-summary =
    { $count ->
        [one] { $count } partie : la première à { $first } %, la dernière à { $last } % et la meilleure à { $best } %
       *[other] { $count } parties : la première à { $first } %, la dernière à { $last } % et la meilleure à { $best } %
    }
progress-shots-grouping = un point = moyenne de { $count } victoires
progress-accuracy-grouping = un point = moyenne de { $count } parties
progress-accuracy-plot-empty = Finis une partie sans indice pour commencer ce graphique.

rank-deckhand = Matelot
rank-petty-officer = Quartier-maître
rank-midshipman = Aspirant
rank-lieutenant = Lieutenant
rank-commander = Capitaine
rank-captain = Commandant
rank-commodore = Contre-amiral
rank-admiral-of-the-fleet = Grand amiral

rank-yours = Ton grade
rank-next =
    { $points ->
        [one] Encore { $points } point pour devenir { $rank }
       *[other] Encore { $points } points pour devenir { $rank }
    }
rank-highest = Il n’y a pas de grade plus élevé.
rank-progress = Points vers le grade suivant
rank-points = Tes points : { $accuracy } sur 70 pour les tirs malins de tes dix dernières parties, et { $puzzles } sur 30 pour les énigmes. Les tirs malins rapportent des points au-dessus de 30 %. Les parties avec indices, ou sur une grille de moins de 8×8, ne comptent pas.
rank-play = Jouer une bataille
rank-solve = Résoudre une énigme
rank-up = Promotion !
rank-down = Ton grade a baissé

progress-memory = Ce que l’Amiral a appris
progress-memory-empty = Rien pour l’instant. Il étudie tes bateaux et tes tirs après chaque partie contre l’ordinateur.
progress-memory-thinking = Il réfléchit…
progress-memory-failed = Il a vu tes parties, mais ce navigateur ne peut pas dessiner la grille.
progress-memory-no-habit = Après { x-games } ({ $rules }), il ne t’a encore trouvé aucune habitude.
progress-memory-habit = Après { x-games } ({ $rules }), il pense que { x-habit }.
progress-noticed = J’ai remarqué que { x-habit }.
x-habit =
    { $habit ->
        [apart] tu écartes tes bateaux
        [depth] tu aimes rester à une certaine distance du bord
        [direction] tes bateaux sont souvent dans le même sens
        [region] tu préfères une zone de la grille
       *[berths] tes bateaux reviennent aux mêmes endroits
    }
progress-further-habit =
    { $habit ->
        [apart] Tu écartes tes bateaux.
        [depth] Tu aimes rester à une certaine distance du bord.
        [direction] Tes bateaux sont souvent dans le même sens.
        [region] Tu préfères une zone de la grille.
       *[berths] Tes bateaux reviennent aux mêmes endroits.
    }
progress-admiral-says = L’Amiral : « { $words } »
progress-memory-map-follows = Voici où il s’attend à trouver tes bateaux.
progress-memory-map = Où il s’attend à trouver tes bateaux
progress-forget = Lui faire oublier
progress-forget-title = Faire tout oublier à l’Amiral ?
progress-forget-detail = Il ne saura plus où tu places tes bateaux, ni où tu cherches en premier. Tu gardes tes parties et tes scores.
progress-forget-action = Oublier

progress-rules-field = Grille et règles
progress-no-wins-html = Pas encore de victoire. <a href="{ $link }">Gagne une bataille</a> pour prendre la première place.
progress-unranked = avec indices
progress-column-shots = Tirs
progress-column-hits = Impacts
progress-column-time = Durée
progress-games = Parties
progress-fewest-shots = Record (tirs)
progress-won = Gagnées
progress-streak = Gagnées de suite
progress-best-streak = Meilleure série
progress-won-on-time =
    { $who ->
        [you] Gagné au temps
       *[other] { $who } gagne au temps
    }
progress-lost-on-time = Perdu au temps
progress-won-by-resignation = { $name } gagne par abandon
progress-resigned = Abandon
