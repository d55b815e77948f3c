room-host = Créer une salle
room-host-detail = En classe, au bureau ou à une fête
room-code-label = Code ou lien
room-join-title = Rejoindre une partie ou une salle
room-back = Retour à la salle
room-back-detail = Ta place est gardée
room-start-about = Jusqu’à { $max } personnes jouent ensemble avec un seul code. Pas besoin de compte.
room-missing-title = Cette salle est introuvable
room-missing-reason = Le lien est peut-être incomplet. De plus, une salle est supprimée si personne ne l’utilise pendant une semaine.
room-removed-title = Tu n’es plus dans cette salle
preview-room-title = Rejoins notre salle sur Wardroom
preview-room = Un clic suffit pour jouer ensemble. C’est gratuit et sans compte.

room-all-hands = Tous à bord
room-arena = Arène
room-knockout = Élimination
room-all-hands-about = Tout le monde cherche les mêmes bateaux cachés. À chaque manche, choisis la case qui a le plus de chances de cacher un bateau. La meilleure case rapporte 100 points. Le jeu dure environ cinq minutes.
room-arena-about = Joue le plus de parties possible avant la fin du chrono. Une victoire rapporte 2 points, et un match nul 1 point.
room-knockout-about = Gagne ta partie pour passer à la manche suivante. En cas de match nul, on rejoue.

room-nickname = Ton pseudo
room-nickname-placeholder = Ou un pseudo au hasard
room-nickname-generated = Tu vas recevoir un pseudo au hasard.
room-watch-html = C’est gratuit et sans compte. Tu peux aussi <a href="{ $link }">afficher la salle sur cet écran</a>.
room-go-to-html = Va sur <b>{ $site }</b> et tape
room-join-with-html = Code pour entrer : <b>{ $code }</b>
room-is-locked = La salle est verrouillée
room-players =
    { $count ->
        [0] Il n’y a encore personne
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
room-you-are-in = Te voilà dans la salle, { $name } !
room-wait-for-host = Attends que l’hôte lance le jeu.
room-needs-players = Tu pourras commencer dès qu’il y aura deux joueurs.

room-format = Mode de jeu
room-title = Nom de la salle
room-length = Temps de jeu
room-round-time = Temps par manche
room-seconds = { $seconds } s
room-pairs = Écrire des couples (x, y)
room-pairs-help = Pour les cours de maths. Les joueurs ne peuvent pas appuyer sur les cases.
room-hunt-rules-help = « Tous à bord » utilise la grille et les bateaux. Les règles de tir et les armes ne comptent pas.
room-start = Commencer
room-pause = Pause
room-resume = Reprendre
room-end = Arrêter
room-end-title = Arrêter maintenant ?
room-end-detail = Les scores ne changeront plus. Les parties en cours ne comptent pas.
room-again-title = Rejouer avec les mêmes personnes ?
room-again-detail = Ces résultats seront effacés. Télécharge-les d’abord si tu veux les garder.
room-lock = Verrouiller la salle
room-unlock = Déverrouiller la salle
room-generate = Pseudos au hasard
room-generate-off = Pseudos au choix
room-admit-bots = Accepter les bots
room-refuse-bots = Ne plus accepter de bots
room-play-too = Jouer aussi
room-play-too-help = Cette fenêtre montrera tes choix et tes navires. Pour le grand écran, ouvre d’abord le projecteur.
room-projector = Ouvrir le projecteur
room-players-title = Joueurs
room-remove = Retirer
room-remove-named = Retirer { $name }
room-remove-title = Retirer cette personne ?
room-remove-detail = { $name } perdra ses points et ne pourra pas revenir.
room-download = Télécharger les résultats

room-get-ready = Prépare-toi !
room-round = Manche { $number }
room-round-miss = Manche { $number } : à l’eau
room-round-hit = Manche { $number } : touché en { $cells } !
room-round-sunk = Manche { $number } : coulé en { $cells } !
room-pick = Choisis la case qui a le plus de chances de cacher un bateau.
room-pick-typed = Écris le couple (x, y) qui a le plus de chances de cacher un bateau.
room-pick-sending = Envoi de la case { $cell }…
room-picked = Tu as choisi { $cell }. Tu peux encore changer.
room-pick-field = Case à choisir
room-pick-action = Choisir
room-picked-count = Choix reçus : { $count } sur { $total }
room-no-pick = Tu n’as pas choisi de case dans cette manche.
room-scored =
    { $points ->
        [one] { $cell } rapporte { $points } point.
       *[other] { $cell } rapporte { $points } points.
    }
room-scored-best = { $cell } était la meilleure case : { $points } points !
room-scored-bonus = Touché : { $points } points de plus !
room-favourite =
    { $count ->
        [one] { $count } joueur a choisi { $cell }.
       *[other] { $count } joueurs ont choisi { $cell }.
    }
room-best-cell = La meilleure case était { $cell }.
room-time-left = Temps restant
room-is-paused = L’hôte a mis le jeu en pause.

room-finding = Reste ici. Ta prochaine partie commence dans un instant.
room-opening = Ta partie commence…
room-resting = Tu fais une pause.
room-missed = Tu n’as pas joué ta dernière partie.
room-last-games = Le temps est écoulé. Les dernières parties se terminent.
room-still-in = Tu restes dans le tournoi. Ta prochaine partie commence dès que ton adversaire peut jouer.
room-out = Le tournoi est fini pour toi. Regarde une partie, ou joue pour le plaisir.
room-take-break = Faire une pause
room-ready = Je veux jouer
room-for-fun = Jouer pour le plaisir
room-games = Parties à regarder
room-closest = La partie la plus serrée
room-ships-to-go =
    { $count ->
        [one] { $count } bateau à couler
       *[other] { $count } bateaux à couler
    }
room-bracket = Tableau du tournoi
room-final = Finale
room-semi-finals = Demi-finales
room-quarter-finals = Quarts de finale
room-bye = Sans adversaire
room-went-through = a gagné
room-computer = Ordinateur
room-no-show-title = Cette partie n’a pas été jouée
room-no-show-own = Tu n’as pas commencé à temps, alors tu as perdu la partie.
room-no-show-other = Ton adversaire n’a pas joué, alors tu as gagné.

room-standings = Scores
room-place = Place
room-name = Nom
room-latest = Derniers résultats
room-points = Points
room-wins = Victoires
room-draws = Matchs nuls
room-losses = Défaites
room-record = Victoires : { $wins }. Matchs nuls : { $draws }. Défaites : { $losses }.
room-ties-shots = À égalité de points, la personne qui a utilisé le moins de tirs par victoire passe devant.
room-ties-moves = À égalité de points, la personne qui a joué le moins de coups par victoire passe devant.
room-podium = Podium
room-over = Le jeu est terminé.
room-own-place = Ta place : { $rank } sur { $total }.

error-no-such-room = Cette salle n’existe pas sur ce serveur.
error-room-full = Cette salle est pleine. Une salle peut accueillir { $max } joueurs.
error-room-not-host = Il faut être l’hôte de la salle pour faire cela.
error-room-locked = L’hôte a verrouillé cette salle.
error-room-removed = L’hôte a retiré ton pseudo de cette salle.
error-room-no-such-name = Cette personne n’est plus dans la salle.
error-room-round-closed = Trop tard. La manche est terminée.
