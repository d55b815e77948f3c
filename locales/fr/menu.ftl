menu-title = Bataille navale
menu-motto = Cache ta flotte. Débusque l’ennemi.
menu-quick-battle = Partie rapide
menu-weapons = Armes
menu-storage-risk = Ce navigateur peut effacer tes parties. Par sécurité, exporte-les dans les Réglages, ou installe Wardroom.

menu-continue = Continuer
menu-discard = Supprimer
menu-discard-named = Supprimer { $title }
menu-discard-title = Supprimer la partie ?
menu-discard-detail = Elle sera effacée, sans compter comme victoire ni comme défaite.

menu-friend = Jouer entre amis
menu-friend-detail = Par lien, ou ici
menu-stranger = Trouver un adversaire
menu-stranger-detail = En ligne
menu-stranger-waiting = Quelqu’un attend
menu-stranger-waiting-for = { $game } : quelqu’un attend
menu-daily = Jeux du jour
menu-daily-detail = Une bataille et une énigme par jour
menu-daily-streak =
    { $days ->
        [one] Garde ta série de { $days } jour
       *[other] Garde ta série de { $days } jours
    }
menu-daily-battled = Bataille finie. Place à l’énigme
menu-daily-puzzled = Énigme finie. Place à la bataille
menu-daily-done =
    { $days ->
        [one] Tout est fait · série de { $days } jour
       *[other] Tout est fait · série de { $days } jours
    }
menu-small-cards = Plus
menu-puzzles = Énigmes
menu-puzzles-detail = Niveau { $level }
menu-chess = Échecs
menu-chess-detail = 6 niveaux
menu-words = Mots
menu-words-detail = 1 à 4 joueurs
menu-series = Score : { $score }
menu-under-way = Partie en cours
menu-rules = Règles
menu-rules-detail = Comment jouer
menu-leaderboard = Palmarès
menu-leaderboard-detail = Tes records
menu-record =
    { $games ->
        [one] { $games } partie jouée
       *[other] { $games } parties jouées
    }
menu-record-best = { menu-record } · record : { x-shots }
menu-record-best-under = { menu-record-best } ({ $rules })

menu-opponent = Adversaire
menu-computer = Ordi
menu-pass = Tour à tour
menu-pass-help = Passez-vous l’appareil. Chacun voit ses bateaux, cachés entre les tours.
menu-together = Côte à côte
menu-together-help = Placez vos bateaux en secret, puis partagez l’écran.
menu-board = Grille
menu-preset-and-size = { $preset } { $size }
menu-clock = Chrono
menu-clock-none = Illimité
menu-clock-minutes = { $minutes } min
menu-clock-each = Chacun son chrono : { $time } par joueur.

menu-house-rules = Règles maison
menu-firing = Tirs
menu-firing-single = Un par tour
menu-firing-streak = Qui touche rejoue
menu-firing-three = Trois par tour
menu-firing-salvo = Salve
menu-firing-help = Dans une salve, tu as un tir par bateau qu’il te reste.
menu-weapons-help = Gagne un Missile, une Rafale et une Mégabombe.
menu-apart = Bateaux écartés
menu-apart-help = Jamais collés, même par un coin.
menu-more-rules = Plus
menu-named-hits = Bateau annoncé
menu-named-hits-help = Chaque impact dit quel bateau est touché.
menu-handicap = Ordi plus facile
menu-handicap-help = Il tire parfois au hasard.
menu-rows = Lignes
menu-columns = Colonnes
menu-lengths = Longueur des bateaux
menu-not-a-length = « { $word } » n’est pas une longueur de bateau. Écris par exemple 5 4 3.
menu-reset = Par défaut
menu-done = OK

friends-title = Jouer entre amis
friends-link = Par lien
friends-link-detail = Partout, et sans compte
friends-device = Sur cet appareil
friends-device-detail = Tour à tour, ou côte à côte
friends-family = En famille
friends-family-detail = Une partie courte, avec un avantage
friends-challenge = Défi
friends-challenge-detail = Chacun cache sa flotte. Qui tire le moins gagne

friends-game = Jeu
friends-colour = Ton camp
friends-colour-either = Au hasard
friends-mode = Mode
friends-players = Joueurs
friends-players-two = Deux
friends-players-three = Trois
friends-players-four = Quatre
friends-clock-days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
friends-clock-help = { $timing }.
friends-name = Ton nom
friends-name-optional = Facultatif
friends-invite = Inviter par lien
friends-code = Tu as un code ?
friends-find = Trouver la partie

friends-sharing = Partage
friends-head-start = Avantage
friends-head-start-nobody = Personne
friends-head-start-help = Chacun a un Missile. L’avantage ajoute une Rafale, une Mégabombe et le premier tir.
