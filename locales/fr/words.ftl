words-points =
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
words-play-across = { $word } en { $cell } à l’horizontale
words-play-down = { $word } en { $cell } à la verticale
words-mode-board = Plateau
words-mode-race = Course

words-board = Plateau de jeu
words-row = Ton mot
words-rack = Ton chevalet
words-tile = { $letter }, { words-points }
words-tile-blank = joker
words-tile-named-blank = { $letter }, joker
words-square-empty = vide
words-initial-letter = L
words-initial-word = M
words-square-double-letter = lettre compte double
words-square-triple-letter = lettre compte triple
words-square-double-word = mot compte double
words-square-triple-word = mot compte triple
words-mark-last = dernier coup
words-mark-best = meilleur coup
words-mark-draft = pas encore jouée
words-mark-next-across = lettre suivante, à l’horizontale
words-mark-next-down = lettre suivante, à la verticale
words-mark-selected = sélectionnée

words-shuffle = Mélanger
words-recall = Enlever
words-commit = Jouer
words-swap = Échanger
words-pass = Passer
words-hint = Indice
words-new-game = Nouvelle partie
words-hint-title = Jouer hors palmarès ?
words-hint-detail = Une partie avec indice reste dans ton historique, mais hors palmarès.
words-hint-action = Voir l’indice
words-pass-title = Passer ton tour ?
words-pass-detail = Tu ne marques rien et gardes tes lettres. Après six tours de suite sans point, la partie s’arrête.
words-swap-title = Échanger des lettres
words-swap-detail = Choisis les lettres à remettre dans le sac. Cela compte pour un tour.
words-swap-action = Échanger { x-tiles }
x-tiles =
    { $tiles ->
        [one] { $tiles } lettre
       *[other] { $tiles } lettres
    }
words-blank-title = Le joker remplace
words-dictionary-failed = Impossible de charger le dictionnaire.
words-cover = Les autres ne doivent pas regarder.

words-setup-mode = Mode
words-setup-about-race = Pas de plateau : forme des mots avec tes lettres. Le premier à dépasser 100 gagne.
words-setup-about-board = Croise des mots jusqu’à la dernière lettre. Le meilleur score gagne.
words-setup-english = Les mots sont en anglais.
words-setup-players = Joueurs
words-setup-computer = Ordinateur
words-setup-two = Deux
words-setup-three = Trois
words-setup-four = Quatre

words-news-played = { x-who-has } joué { $play }, pour { words-points }.
words-news-swapped = { x-who-has } échangé { x-tiles }.
words-news-passed = { x-who-has } passé.
words-news-begin-race = Forme un mot avec tes lettres. Le premier à dépasser 100 gagne.
words-news-begin-board = Pose ou écris un mot qui passe par le centre.
words-news-turn =
    { $who ->
        [you] À toi de jouer.
       *[other] À { $who } de jouer.
    }
words-news-thinking = { $name } réfléchit.
words-news-last-chance = Encore un tour sans point, et la partie s’arrête.
words-news-sending = Envoi…
words-news-fetching = Chargement du dictionnaire…
words-news-draft = { $words } : { words-points }.
words-news-hint-swap = Indice : échange { $tiles }.
words-news-hint-pass = Indice : passe.
words-news-hint-play = Indice : { $play }, pour { words-points }.
words-news-missed = Tu as marqué { $score } ; le mieux était { $word }, pour { $best }.
words-news-found = Tu as trouvé le meilleur coup, pour { words-points }.
words-news-compared = { $play } aurait rapporté { $best }, au lieu de { $score }.
words-news-show = Voir
words-news-back = Retour

words-scores = Scores
words-clock =
    { $who ->
        [you] Ton chrono
       *[other] Chrono : { $who }
    }
words-bag = Sac
words-turns = Tours
words-turn-swap = Échange { $tiles }
words-turn-pass = Passe
words-turn-went-out = A tout posé
words-turn-left = Reste { $letters }
words-turn-best = mieux : { $word } { $score }
words-unseen = Lettres restantes
words-unseen-summary =
    { $tiles ->
        [one] { $tiles } lettre pas encore vue
       *[other] { $tiles } lettres pas encore vues
    } · { $vowels ->
        [one] { $vowels } voyelle
       *[other] { $vowels } voyelles
    }

words-ending-win =
    { $who ->
        [you] Tu gagnes !
       *[other] { $who } gagne.
    }
words-ending-tie = Ex æquo : { $names }.
words-ending-out = { x-who-has } tout posé avec { $word }.
words-ending-finish = { x-who-has } dépassé 100 avec { $word }.
words-ending-left = { x-who-has } quitté la partie.
words-ending-time = { x-who-has } manqué de temps.
words-ending-resigned = { x-who-has } abandonné.
words-ending-scoreless = Six tours de suite sans point.
words-ending-totals = Score final : { $totals }.
words-story-won = Gagné de { words-points }
words-story-lost = Perdu de { words-points }

words-figure-best-word = Meilleur mot
words-figure-best-score = Valeur
words-figure-points = Points
words-figure-ranked = Au palmarès
words-figure-won = Gagnées
words-figure-pace =
    { $turns ->
        [one] { $total } en { $turns } tour
       *[other] { $total } en { $turns } tours
    }
words-friends = Amis
words-no-wins-html = Pas encore de victoire. <a href="{ $link }">Gagne une partie</a>, sans indice, pour prendre la première place.

words-review-headline =
    { $plays ->
        [0] Il n’y avait pas mieux à jouer
        [1] Un coup a coûté { words-points }
        [2] Deux coups ont coûté { words-points }
       *[other] Trois coups ont coûté { words-points }
    }
words-review-turn = Tour { $number }
words-review-missed = Il y avait un coup à { $best }
words-review-played = { $name } : { $turn }, pour { words-points }.
words-review-length = Le meilleur mot avait { $letters } lettres.
words-review-answer = { $play } rapporte { words-points }.
words-review-prompt = Pose le mot qui rapporte le plus, puis vérifie.
words-review-field-label = Coup à essayer
words-review-field-action = Tester
words-review-check = Vérifier
words-review-failed = Impossible de juger ce coup. Vérifie ta connexion.
words-review-worse = { $words } : { words-points }, contre { $best } pour le meilleur coup.
words-review-found = { $words } : { words-points }. Tu as trouvé.
words-review-graph =
    { $who ->
        [you] Ton avance
       *[other] Avance : { $who }
    }
