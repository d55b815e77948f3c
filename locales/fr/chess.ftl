chess-piece-letters = R D T F C
chess-piece-name =
    { $piece ->
       *[pawn] pion
        [knight] cavalier
        [bishop] fou
        [rook] tour
        [queen] dame
        [king] roi
    }
chess-color-name =
    { $color ->
       *[white] { seat-white }
        [black] { seat-black }
    }
x-the-piece =
    { $piece ->
        [rook] La { $piece }
        [queen] La { $piece }
       *[other] Le { $piece }
    }

chess-board = Échiquier
chess-square-empty = { $square }, vide
chess-square-piece =
    { $color ->
        [black] { $square }, { $piece } { x-black }
       *[white] { $square }, { $piece } { x-white }
    }
x-white =
    { $piece ->
        [rook] blanche
        [queen] blanche
       *[other] blanc
    }
x-black =
    { $piece ->
        [rook] noire
        [queen] noire
       *[other] noir
    }
chess-mark-selected = sélection
chess-mark-target = coup possible
chess-mark-capture = prise possible
chess-mark-premove-target = précoup possible
chess-mark-premove = précoup
chess-mark-check = en échec
chess-mark-hint = indice
chess-mark-blunder = coup joué
chess-mark-last = dernier coup
chess-captured = Prises : { $pieces }
chess-clock = Pendule des { $color }

chess-promote-title = Promotion en
chess-promote-queen = Dame
chess-promote-rook = Tour
chess-promote-bishop = Fou
chess-promote-knight = Cavalier

chess-move = { $piece } en { $to }
chess-move-from = { $piece } de { $from } en { $to }
chess-move-capture = { $piece } prend { $victim } en { $to }
chess-move-capture-from = { $piece } de { $from } prend { $victim } en { $to }
chess-victim-name =
    { $piece ->
       *[pawn] pion
        [knight] cavalier
        [bishop] fou
        [rook] tour
        [queen] dame
    }
chess-move-en-passant = pion prend pion en passant, en { $to }
chess-move-en-passant-from = pion de { $from } prend pion en passant, en { $to }
chess-move-kingside = petit roque
chess-move-queenside = grand roque
chess-move-promotion = promotion en { $piece }
chess-move-check = échec
chess-move-checkmate = échec et mat

# A player may be called "Blancs" or "Noirs", so no verb agrees with a name here.
chess-news-played =
    { $who ->
        [you] Tu joues { $notation } : { $description }.
       *[other] { $who } : { $notation }, { $description }.
    }
chess-news-turn =
    { $who ->
        [you] À toi de jouer.
       *[other] À jouer : { $who }.
    }
chess-news-thinking = { $name } réfléchit.
chess-news-sending = Envoi…
chess-news-first-position = Position de départ.
chess-news-result = Résultat : { $result }.
chess-news-no-result = Le fichier ne donne pas de résultat.
chess-news-premove = Précoup : de { $from } en { $to }. Appuie sur l’échiquier pour l’annuler.
chess-news-seeking-hint = Recherche d’un indice…
chess-news-hint = Indice : { $notation }, { $description }.

chess-ending-name =
    { $ending ->
       *[checkmate] par échec et mat
        [resignation] par abandon
        [time] au temps
        [white-left] par forfait des Blancs
        [black-left] par forfait des Noirs
        [stalemate] par pat
        [repetition] par triple répétition
        [fifty-moves] par la règle des 50 coups
        [material] faute de pièces pour gagner
        [time-draw] au temps, faute de pièces pour mater
        [resignation-draw] par abandon, faute de pièces pour mater
        [left-draw] par forfait, l’autre camp ne pouvant pas mater
        [dead-position] par position morte, sans mat possible
        [agreement] d’un commun accord
    }
x-won-by =
    { $ending ->
       *[checkmate] par échec et mat
        [resignation] par abandon
        [time] au temps
        [white-left] par forfait des Blancs
        [black-left] par forfait des Noirs
    }
chess-ending-you-win = Tu gagnes { x-won-by }.
chess-ending-win = { $name } : victoire { x-won-by }.
chess-ending-draw =
    Nulle { $ending ->
       *[stalemate] par pat
        [repetition] par triple répétition
        [fifty-moves] par la règle des 50 coups
        [material] faute de pièces pour gagner
        [time-draw] au temps, faute de pièces pour mater
        [resignation-draw] par abandon, faute de pièces pour mater
        [left-draw] par forfait, l’autre camp ne pouvant pas mater
        [dead-position] par position morte, sans mat possible
        [agreement] d’un commun accord
    }.
chess-ending-account =
    { $ending ->
       *[checkmate] Par échec et mat
        [resignation] Par abandon
        [time] Au temps
        [white-left] Par forfait des Blancs
        [black-left] Par forfait des Noirs
        [stalemate] Par pat
        [repetition] Par triple répétition
        [fifty-moves] Par la règle des 50 coups
        [material] Faute de pièces pour gagner
        [time-draw] Au temps, faute de pièces pour mater
        [resignation-draw] Par abandon, faute de pièces pour mater
        [left-draw] Par forfait, l’autre camp ne pouvant pas mater
        [dead-position] Par position morte, sans mat possible
        [agreement] D’un commun accord
    }, après { chess-moves-so-far }.
chess-story-outgunned = Mat avec moins de pièces
chess-story-checkmate = Échec et mat au coup { $number }

chess-figure-moves = Coups
chess-figure-captures = Prises
chess-figure-side = Camp
chess-figure-score = Score
chess-figure-ranked = Au palmarès
chess-figure-won = Gagnées
chess-figure-drawn = Nulles
chess-figure-lost = Perdues
chess-figure-white-won = Gains des Blancs
chess-figure-black-won = Gains des Noirs

chess-no-wins-html = Pas encore de victoire. <a href="{ $link }">Gagne par échec et mat</a>, sans coup annulé ni indice, pour prendre la première place.
chess-moves-so-far =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
chess-open = Ouvrir

chess-field-label = Ton coup
chess-field-action = Jouer
chess-new-game = Nouvelle partie
chess-undo = Annuler
chess-hint = Indice
chess-flip = Tourner
chess-files = Import et export
chess-offer-draw = Proposer la nulle
chess-draw = Nulle
chess-back-to-game = Retour à ta partie
chess-play-on = Annuler et continuer
chess-help-title = Besoin d’aide ?
chess-help-detail = Une partie avec un coup annulé ou un indice reste dans ton historique, mais hors palmarès.
chess-help-action = Oui, aide-moi
chess-draw-title = Faire partie nulle ?
chess-draw-detail = L’adversaire ({ $name }) doit aussi être d’accord.
chess-draw-action = D’accord
chess-sheet = Coups
chess-sheet-start = Début

chess-setup-opponent = Adversaire
chess-setup-computer = Ordinateur
chess-setup-friends = Deux joueurs
chess-setup-color = Ton camp
chess-setup-any-color = Au hasard
chess-setup-clock = Pendule : minutes + secondes par coup
chess-setup-no-clock = Sans
chess-setup-fen = Partir d’une position (FEN)
chess-setup-fen-placeholder = Facultatif, hors palmarès
chess-setup-this-position = Cette position
chess-setup-already-over = Dans cette position, la partie est déjà finie.

chess-import-label = PGN à importer
chess-import-text = Importer le texte
chess-import-file = Importer un fichier
chess-import-reading = Lecture…
chess-import-found =
    { $games ->
        [one] { $games } partie trouvée. Choisis-la.
       *[other] { $games } parties trouvées. Choisis-en une.
    }
chess-import-unread =
    { $games ->
        [one] { $games } autre est illisible.
       *[other] { $games } autres sont illisibles.
    }
chess-import-more-faults = Et { $faults } de plus.
chess-import-untouched = Ta partie n’a pas changé.
chess-import-choice = Partie
chess-import-open = Ouvrir
chess-export-pgn = PGN de cette partie
chess-export-fen = FEN de cette position
chess-export-download = Télécharger le PGN

chess-review-headline =
    { $count ->
        [0] Aucune grosse erreur
        [1] Un moment clé
        [2] Deux moments clés
       *[other] Trois moments clés
    }
chess-review-missed-mate = Un mat manqué
chess-review-allowed-mate = Ce coup permet un mat
chess-review-lost-lead = L’avantage s’envole
chess-review-big-mistake = Une grosse erreur
chess-review-mistake = Une erreur
chess-review-allowed-draw = Ce coup permet la nulle
chess-review-cost = −{ $percent } %
chess-review-fall = Les chances des { $color } sont tombées de { $before } % à { $after } %.
chess-review-reply = Ce coup permet { $notation }.
chess-review-best = Le mieux était { $notation } : { $description }.
chess-review-prompt = Trouve un meilleur coup pour les { $color }.
chess-review-field-label = Coup à essayer
chess-review-field-action = Tester
chess-review-same = { $notation } est le coup joué. Cherche mieux.
chess-review-failed = Impossible de juger ce coup. Vérifie ta connexion.
chess-review-found = { $notation } : bravo, il n’y a pas mieux.
chess-review-close = { $notation } n’est pas le coup le plus précis. Cherche mieux.
chess-review-worse = { $notation } laisse { $chance } % de chances, et le meilleur coup { $best } %.
chess-review-graph = Chances des { $color }
chess-review-before = Avant { $notation }
chess-review-end = Fin
