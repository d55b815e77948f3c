match-level = Niveau
match-swap-sides = Inverser
match-change-order = Changer l’ordre
match-start = Jouer
match-cannot-start = Impossible de lancer la partie
match-change-rules = Changer les règles
match-missing = Cette partie n’est pas ici
match-missing-reason = Cette adresse n’ouvre la partie que dans le navigateur où elle a été jouée.
match-missing-review-reason = Cette adresse n’ouvre une partie finie que dans le navigateur où elle a été jouée.

match-unfinished = Parties en cours
match-series-score = score { $score }
match-more-games =
    { $count ->
        [one] { $count } autre partie
       *[other] { $count } autres parties
    }
match-discard = Supprimer
match-discard-confirm = Vraiment ?

match-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
match-cover-title = Passe l’appareil à { $name }
match-cover-lift-html = Je suis <bdi translate="no">{ $name }</bdi>
match-thinking-failed = L’ordinateur n’a pas pu démarrer.
match-draw-declined = La nulle est refusée.
match-resign = Abandonner
match-resign-title = Abandonner la partie ?
match-resign-who = Qui abandonne
match-resign-cancels = Il manque encore un joueur : la partie sera annulée, sans résultat.
match-resign-draws = Ce sera un match nul, car l’autre camp ne pouvait pas gagner.
match-resign-loses = La victoire ira à l’adversaire ({ $name }).
match-resign-ends-all = La partie s’arrête pour tous, et le meilleur des autres scores gagne.

match-victory = Victoire
match-defeat = Défaite
match-victory-for = Victoire : { $name }
match-draw = Match nul
match-games-won = Parties gagnées : { $score }.
match-share-text = { $players }. { $verdict }. { $account }
match-share-title = Le résultat
match-next-level = Ensuite : { $opponent }
match-easier-level = Plus facile : { $character }
match-rematch = Revanche
match-see-scores = Palmarès

match-review-title = Analyse
match-review-grading = Notation
match-review-checking = Analyse des coups…
match-review-back = Retour à la partie
match-review-failed = Impossible d’analyser la partie.

standings-title = Palmarès
standings-tabs = Jeux
standings-tab-daily = Du jour
standings-tab-ratings = Classement
standings-two-players = Deux joueurs
standings-online = En ligne
standings-best-wins = Tes records
standings-every-game = Tes parties
standings-no-games-html = Chaque partie finie est gardée ici, gagnée ou perdue.
standings-unranked = hors palmarès

standings-column-place = Place
standings-column-name = Nom
standings-column-date = Date
standings-column-result = Résultat
standings-column-game = Partie
standings-column-shots = Tirs
standings-column-day = Jour
standings-column-accuracy = Tirs malins
standings-column-finished = Fin
standings-column-tries = Essais
standings-column-level = Niveau
standings-column-puzzle = Énigme

standings-won = Gagné
standings-lost = Perdu
standings-draw = Nul
standings-tie = Ex æquo
standings-won-by = Victoire : { $name }
standings-tied-by = { $names } ex æquo

standings-days = Jours
standings-streak = Série
standings-average-shots = Tirs en moyenne
standings-fewest-shots = Record (tirs)
standings-daily-battles = Batailles du jour
standings-daily-puzzles = Énigmes du jour
standings-no-dailies-html = Rien pour l’instant. <a href="{ $link }">Joue la bataille du jour</a> pour lancer une série.
standings-no-daily-battles-html = <a href="{ $link }">Joue la bataille du jour</a>, et elle s’affichera ici.
standings-tries = { $tries } sur { $total }
standings-unsolved = Non résolue
standings-puzzle-number = N° { $number }
standings-open-puzzle = Ouvrir
