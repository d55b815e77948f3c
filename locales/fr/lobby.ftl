lobby-title = Salon
lobby-account = Compte
lobby-account-guest = Inscris-toi pour avoir un classement
lobby-account-signed-in = Ton compte : { $name }
lobby-ratings = Classement
lobby-ratings-detail = Les meilleurs joueurs
lobby-live = En direct
lobby-live-empty = Aucune partie entre inconnus en ce moment.
lobby-no-server-title = Pas de jeu en ligne ici
lobby-no-server = Cette copie de Wardroom n’a pas de serveur : entre amis, on joue sur le même appareil.

lobby-queue-game = Jeu
lobby-count-waiting = { $count } en attente
lobby-count-playing = { $count } en jeu
lobby-queue-terms = { $timing }.
lobby-queue-terms-battleship = Règles classiques. { $timing }.
lobby-queue-terms-ten-ships = Dix bateaux écartés les uns des autres, et qui touche rejoue. { $timing }.
lobby-queue-terms-either = Classique ou dix bateaux, selon l’adversaire disponible. { $timing }.
lobby-fleet = Règles
lobby-fleet-either = Peu importe
lobby-fleet-ten-ships = Dix bateaux
lobby-nobody-waiting = Personne d’autre n’attend.
lobby-alert-start = M’avertir si quelqu’un vient
lobby-alert-stop = Ne plus m’avertir
lobby-alert-on = On t’avertira quand quelqu’un cherchera un adversaire ({ $game }), quatre fois par jour au plus.
lobby-queue-other-rules = Quelqu’un attend avec les autres règles. Choisis « Peu importe » pour jouer ensemble.
lobby-queue-joining = Entrée dans la file…
lobby-queue-reconnecting = Reconnexion à la file…
lobby-queue-delayed = Tu as quitté des parties sans jouer : tu attends { $time } de plus.
lobby-queue-alone = Recherche… Personne d’autre dans la file pour l’instant.
lobby-queue-looking =
    { $count ->
        [one] Recherche d’un adversaire de ton niveau ({ $count } autre dans la file)…
       *[other] Recherche d’un adversaire de ton niveau ({ $count } autres dans la file)…
    }
lobby-meanwhile = Jouer contre l’ordi en attendant
lobby-meanwhile-help = Tu gardes ta place, et cette partie est enregistrée dès que quelqu’un arrive.

lobby-versus = contre
lobby-rating-after-name = ({ $rating })
lobby-result-won = Victoire
lobby-result-lost = Défaite
lobby-result-drew = Nul
lobby-game-open = Ouvrir
lobby-game-watch = Voir

lobby-rated-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
lobby-leaders-empty = Personne n’a encore de classement.
lobby-leaders-help-html = Ton classement monte quand tu gagnes. Une partie compte si elle vient de « Trouver un adversaire » et si les deux joueurs ont un <a href="{ $link }">compte</a>. Pendant les dix premières parties, un classement est « nouveau » et figure après les autres.

lobby-player-missing = Joueur introuvable
lobby-player-missing-action = Voir le classement
lobby-player-unrated = Pas encore de partie classée.
lobby-player-recent = Parties récentes
lobby-player-recent-empty = Les parties contre des inconnus s’affichent ici.
lobby-plot-title = Classement : { $game }
lobby-plot-summary =
    { $count ->
        [one] { $count } classement : { $first } au début, { $last } maintenant et { $best } au mieux
       *[other] { $count } classements : { $first } au début, { $last } maintenant et { $best } au mieux
    }
lobby-plot-grouping =
    { $count ->
        [one] un point = moyenne de { $count } classement
       *[other] un point = moyenne de { $count } classements
    }
