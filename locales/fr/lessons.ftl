solo-board = Eaux ennemies
solo-roster = Bateaux ennemis
solo-field = Case où tirer
solo-fire = Tirer
solo-miss = { $cell } : à l’eau.
solo-hit = { $cell } : touché.
solo-hit-ship = { $cell } : { $ship } touché.
solo-sunk = { $cell } : { $ship } coulé ({ x-length }, { $ends }).

solo-begin = Choisis une case. Personne ne riposte, prends ton temps.
solo-all-sunk = Flotte coulée en { x-shots }.
solo-under-par = Flotte coulée en { x-shots }, { $margin } de moins que l’Amiral.
solo-at-par = Flotte coulée en { x-shots }, autant que l’Amiral.
solo-over-par = Flotte coulée en { x-shots }, { $margin } de plus que l’Amiral.
solo-shots = Tirs
solo-par = Tirs de l’Amiral
solo-streak = Série

solo-spoiler = Joue-la d’abord
solo-spoiler-today = Ce replay de la bataille du jour t’en montrerait les bateaux. Rouvre le lien quand tu l’auras jouée, ou demain.
solo-spoiler-day = Ce lien te montrerait les bateaux du { $date }. Joue d’abord la bataille de ce jour-là.
solo-spoiler-action = Bataille du jour

puzzle-loading = Création d’une énigme…
puzzle-failed = Impossible de créer l’énigme.
puzzle-help = Trouve les tirs qui marchent à coup sûr. Un tir au hasard ne touche jamais. Les bateaux peuvent être collés.
puzzle-task-one = Coule un bateau de { x-length }.
puzzle-task-alike = Coule deux bateaux de { x-length } chacun.
puzzle-task-two = Coule deux bateaux, de { $lengths } cases.
puzzle-allowance =
    { $misses ->
        [one] Tu as droit à { $misses } raté.
       *[other] Tu as droit à { $misses } ratés.
    }
puzzle-guidance = Tu peux tirer en { $cell }.
puzzle-solved = Résolue ! Tes tirs marchaient, où que soient les bateaux.
puzzle-escaped = Plus droit à l’erreur. { $cell } n’était pas le bon tir : la réponse pouvait encore être { $places }.
puzzle-length = Longueur
puzzle-lengths = Longueurs
puzzle-misses-left = Ratés permis
puzzle-solved-count = Résolues
puzzle-result-solved = Résolue
puzzle-result-failed = Presque
puzzle-try-again = Réessayer
puzzle-guide = Montre-moi

puzzle-title = Énigmes
puzzle-level = Niveau { $level } sur 10
puzzle-level-up = Niveau { $level } atteint
puzzle-next = Énigme suivante
puzzle-step-up = Résolue du premier coup : tu montes d’une marche.
puzzle-step-down = Premier essai raté : tu descends d’une marche.
puzzle-no-step = Seul le premier essai compte.
puzzle-at-top = Tu es tout en haut.
puzzle-to-top =
    { $steps ->
        [one] Encore { $steps } marche jusqu’au sommet.
       *[other] Encore { $steps } marches jusqu’au sommet.
    }
puzzle-to-level =
    { $steps ->
        [one] Encore { $steps } marche jusqu’au niveau { $level }.
       *[other] Encore { $steps } marches jusqu’au niveau { $level }.
    }
puzzle-to-lessons-detail = Six leçons d’une minute
puzzle-to-daily = Énigme du jour
puzzle-to-daily-detail = La même pour tous

lesson-page = Leçons
lesson-motto = Six façons de mieux viser, en une minute chacune.
lesson-done = , terminée.
lesson-to-puzzles = Essayer les énigmes
lesson-all = Les leçons
lesson-place = Leçon { $number } sur 6
lesson-exercise = Énigme
lesson-exercise-place = { $number } sur 2
lesson-well-done = Bravo
lesson-one-more = Encore une
lesson-learned = Leçon apprise
lesson-next = Suite : { $title }

lesson-room = Compte les cases
lesson-room-idea = Ne tire jamais dans un espace plus court que le plus petit bateau restant.
lesson-room-first = Trouve un bateau de 4 cases. Mesure chaque espace, en ligne et en colonne : un seul est assez long.
lesson-room-second = Cette fois, le bateau fait 3 cases. La moitié de la grille semble libre, mais il ne tient qu’à un endroit.

lesson-finish = Finis le travail
lesson-finish-idea = Quand tu touches un bateau, coule-le avant de chercher les autres.
lesson-finish-first = Deux impacts alignés, et un raté à un bout. Le reste du bateau est forcément de l’autre côté.
lesson-finish-second = Un bateau est touché, l’autre est encore caché. Coule le premier, puis regarde la place qui reste.

lesson-probe = Essaie là où il tient
lesson-probe-idea = Après un impact, essaie le côté où le bateau a le plus de place.
lesson-probe-first = Un bateau de 4 cases est touché. Avant d’essayer un côté, vérifie qu’il tient dans ce sens.
lesson-probe-second = Ce bateau tient dans les deux sens. Commence par la case qu’il a le plus de chances d’occuper.

lesson-open-water = Vise le large
lesson-open-water-idea = Vise là où les bateaux ont le plus de place : loin des bords et des anciens tirs.
lesson-open-water-first = Le bateau a trois positions possibles. Trouve la case commune à deux d’entre elles.
lesson-open-water-second = Un tir près du bord ou d’un ancien raté teste peu de positions. Commence là où il y a le plus d’espace.

lesson-net = Espace bien tes tirs
lesson-net-idea = Si le plus petit bateau restant fait 3 cases, vise une case sur trois.
lesson-net-first = Un bateau de 3 cases est sur cette ligne. Vise la troisième case en partant du bout : il ne peut pas se cacher derrière.
lesson-net-second = Ce bateau ne fait que 2 cases, alors vise une case sur deux.

lesson-touching = Deux bateaux collés
lesson-touching-idea = Si une ligne d’impacts a un raté à chaque bout et que rien n’a coulé, ce sont deux bateaux.
lesson-touching-first = Deux impacts, un raté à chaque bout, et rien n’a coulé. Ce sont deux bateaux différents.
lesson-touching-second = Quatre impacts alignés, mais le plus long bateau fait 3 cases. Trouve où l’un finit et où l’autre commence.
