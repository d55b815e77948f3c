error-not-allowed = Ce n’est pas permis.
error-game-over = La partie est finie.
error-not-your-turn = Pas encore : attends ton tour.
error-paused = La partie est en pause.
error-unavailable = C’est impossible dans cette partie.
error-nothing-to-undo = Il n’y a aucun coup à annuler.
error-no-draw-offer = Personne n’a proposé la nulle.
error-no-hint = Ce navigateur n’a pas pu calculer l’indice.
error-unchecked = Ce coup n’a pas pu être vérifié, il n’est donc pas joué.
error-empty-seat = Cela finirait la partie alors qu’il manque un joueur.

error-cell-row-letter = Une case, c’est une lettre de ligne et un numéro de colonne, comme { $cell }.
error-cell-column-letter = Une case, c’est une lettre de colonne et un numéro de ligne, comme { $cell }.
error-cell-pair = Une case, c’est deux nombres, vers la droite puis vers le haut, comme { $cell }.
error-cell-off-board = { $cell } est hors de la grille.
error-ship-ends = Indique les deux bouts du bateau, comme { $from } { $to }.
error-ship-diagonal = De { $from } à { $to }, c’est en diagonale : un bateau est horizontal ou vertical.

error-ship-off-board = Le { $ship } sortirait de la grille.
error-ship-length = Mauvaise longueur : le { $ship } fait { x-length }, pas { $given }.
error-ship-overlap = Le { $ship } chevaucherait le { $other }.
error-ship-contact = Le { $ship } serait collé au { $other }, or les bateaux doivent être écartés.
error-ship-cannot-turn = Il n’y a pas la place de tourner le { $ship }.
error-battle-begun = La bataille a commencé, les bateaux ne bougent plus.

error-battle-not-begun = La bataille n’a pas commencé.
error-battle-over = La bataille est finie.
error-out-of-time = Le temps est écoulé.
error-already-fired = Il y a déjà eu un tir en { $cell }.
error-clear-water = { $cell } est vide : aucun bateau ne peut être collé à un bateau coulé.
error-shot-count = Il faut { x-count-shots } à ce tour.
error-weapon-not-held = Tu n’as pas de { $weapon }.
error-two-weapons = Pas plus d’une arme spéciale par salve.
error-all-shots-aimed = Tous tes tirs sont prêts. Tire, ou enlèves-en un.
error-aimed-twice = Tu vises { $cell } deux fois.
error-own-fleet = C’est ta propre flotte. Tire dans les eaux ennemies.

error-rules-size = Une grille a de 4 à 12 lignes et de 4 à 12 colonnes.
error-rules-ship-count = Une flotte a de 1 à 10 bateaux, pas { $count }.
error-rules-ship-length = Un bateau fait de 1 à 6 cases, pas { $length }.
error-room-ship = Un bateau de { x-length } ne tient pas sur une grille de { $size }.
error-room-fleet = Cette flotte ne tient pas sur une grille de { $size }. Enlève un bateau ou agrandis la grille.
error-room-crowded = Cette flotte est trop serrée pour être placée au hasard sur une grille de { $size }. Enlève un bateau ou agrandis la grille.

error-chess-unreadable = Ce n’est pas un coup. Écris par exemple e4, Cf3, O-O ou e2e4.
error-chess-no-piece = Les { $color } n’ont pas de pièce en { $square }.
error-chess-occupied = { x-the-piece } des { $color } occupe déjà { $square }.
error-chess-none-can-reach =
    { $piece ->
        [rook] Aucune { $piece } ne peut aller en { $square }.
        [queen] Aucune { $piece } ne peut aller en { $square }.
       *[other] Aucun { $piece } ne peut aller en { $square }.
    }
error-chess-cannot-reach = { x-the-piece } en { $from } ne peut pas aller en { $to }.
error-chess-ambiguous = Cela peut être { $moves }.
error-chess-alternatives = { $moves } ou { $next }
error-chess-in-check = Le roi serait en échec.
error-chess-needs-promotion = Dis ce que devient le pion : ajoute D, T, F ou C, comme dans { $pawn_move }=D.
error-chess-not-a-promotion = Seul un pion qui atteint la dernière rangée est promu.
error-chess-castling-lost = Pour roquer, le roi et la tour ne doivent jamais avoir bougé.
error-chess-castling-blocked = Pour roquer, les cases entre le roi et la tour doivent être vides.
error-chess-castling-in-check = Le roi ne peut pas roquer s’il est en échec, ni passer ou arriver sur une case attaquée.
error-chess-imported = Cette partie est importée. Pour jouer à partir d’ici, choisis « Nouvelle partie ».
error-chess-earlier-position = C’est une ancienne position. Va à la dernière pour jouer.
error-chess-premove = Ton précoup, de { $from } en { $to }, n’est pas permis ici. À toi de jouer.
error-chess-finished-position = Dans cette position, la partie est déjà finie.

error-fen-ranks = Un FEN commence par huit rangées séparées par des barres obliques.
error-fen-rank-length = La rangée { $rank } du FEN ne fait pas huit cases.
error-fen-piece = « { $symbol } » n’est pas une pièce : un FEN utilise K, Q, R, B, N et P.
error-fen-turn = Le camp qui joue doit être w ou b.
error-fen-castling = Les droits de roque sont des lettres parmi KQkq, ou un tiret.
error-fen-en-passant = La case de prise en passant est celle qu’un pion vient de franchir, ou un tiret.
error-fen-counters = Un FEN finit par deux nombres entiers : le compteur de demi-coups et le numéro du coup.
error-fen-kings = Les { $color } doivent avoir un roi, et un seul.
error-fen-too-many-pieces = Les { $color } ont plus de huit pions ou de seize pièces.
error-fen-pawn-on-back-rank = Un pion ne peut pas être sur la première ou la dernière rangée.
error-fen-kings-touch = Les rois ne peuvent pas être côte à côte.
error-fen-check-out-of-turn = Les { $color } sont en échec, mais c’est aux { $other } de jouer.
error-fen-too-many-checks = Un roi ne peut pas être mis en échec par plus de deux pièces.

error-pgn-too-large = Le fichier dépasse 5 Mo.
error-pgn-no-game = Aucune partie trouvée.
error-pgn-move = Partie { $number }, coup { $written }. { $cause }
error-pgn-null-move = Partie { $number }, coup { $written }. Ce n’est pas un coup : les règles interdisent de passer son tour.
error-pgn-start = La partie { $number } part d’une position impossible. { $cause }
error-pgn-variant = La partie { $number } se joue en { $variant }, or seuls les échecs classiques sont acceptés.
error-pgn-tag = La partie { $number } a un en-tête qui n’est pas de la forme [White "Nom"].
error-pgn-comment = La partie { $number } a un commentaire jamais refermé.
error-pgn-variation = La partie { $number } a une variante aux parenthèses mal fermées.
error-pgn-too-long = La partie { $number } a trop de coups, d’en-têtes ou de variantes.

error-words-not-a-letter = « { $symbol } » n’est pas une lettre de A à Z.
error-words-long-word = Aucun mot n’a plus de 15 lettres.
error-words-not-a-square = « { $text } » n’est pas une case : elles vont de A1 à O15.
error-words-not-a-direction = « { $text } » n’est ni across (horizontal) ni down (vertical).
error-words-not-a-play = Écris une case, across (horizontal) ou down (vertical), puis un mot : H8 across WORD.
error-words-no-start = Choisis la case où commence ton mot, puis écris.
error-words-no-tiles = Utilise au moins une lettre du chevalet.
error-words-too-many-tiles = Un chevalet n’a que sept lettres.
error-words-no-blank = Il te manque un joker.
error-words-no-letter = Il te manque la lettre { $letter }.
error-words-off-board = Le mot sort du plateau.
error-words-taken = Il y a déjà un { $letter } en { $square }.
error-words-not-in-line = Les lettres doivent être sur une seule ligne ou colonne.
error-words-gap = Il y a un trou en { $square }.
error-words-off-centre = Le premier mot doit passer par le centre, H8.
error-words-detached = Le mot doit toucher les lettres déjà posées.
error-words-too-short = Un mot a au moins deux lettres.
error-words-unknown =
    { $count ->
        [one] { $words } n’est pas dans le dictionnaire.
       *[other] { $words } ne sont pas dans le dictionnaire.
    }
error-words-bag-too-low =
    { $count ->
        [one] Pour cet échange, il faut au moins { $count } lettre dans le sac.
       *[other] Pour cet échange, il faut au moins { $count } lettres dans le sac.
    }

error-unreachable = Le serveur ne répond pas. Vérifie ta connexion et réessaie.
error-unreadable-answer = La réponse du serveur est illisible. Recharge la page et réessaie.
error-request = Le serveur a refusé ({ $code }). Recharge la page et réessaie.
error-outdated = Wardroom a été mis à jour. Recharge la page pour continuer.
error-not-saved = Le serveur n’a pas pu enregistrer ou lire cela. Réessaie bientôt.
error-server-failed = Le serveur a eu un problème, et tu n’y es pour rien. La cause est dans son journal.
error-limit-requests = Trop de demandes viennent de ton réseau. Attends un peu et réessaie.
error-limit-players = Trop de nouveaux joueurs viennent de ton réseau. Attends un peu et réessaie.
error-limit-games = Trop de nouvelles parties viennent de ton réseau. Attends un peu et réessaie.
error-limit-codes = Trop de codes d’invitation viennent de ton réseau. Attends un peu et réessaie.
error-limit-downloads = Trop de téléchargements viennent de ton réseau. Attends un peu et réessaie.
error-limit-tabs = Tu as trop d’onglets ouverts. Fermes-en quelques-uns.
error-limit-connections = Il y a trop de connexions. Réessaie bientôt.

error-signed-out = Ton compte a été déconnecté. Connecte-toi et réessaie.
error-signed-in = Tu as déjà un compte.
error-banned = L’accès à ce serveur t’a été interdit.
error-members-only = Ici, le jeu en ligne est réservé aux membres du club. Demande le code à la personne qui s’occupe du club.
error-wrong-club-code = Ce n’est pas le code de ce club.
error-too-many-reports = Tu as signalé beaucoup de noms aujourd’hui. Réessaie demain.
error-not-for-bots = C’est réservé aux humains, et tu utilises le compte d’un bot.
error-bot-sign-in = Ce compte est celui d’un bot : il ne peut pas reprendre tes parties. Pour t’y connecter, ouvre une fenêtre de navigation privée.
error-no-such-player = Aucun compte ne porte ce nom sur ce serveur.
error-wrong-password = Nom ou mot de passe incorrect.
error-wrong-recovery-code = Nom ou code de secours incorrect.
error-name-taken = Ce nom, ou un nom très proche, est déjà pris.
error-name-length = Un nom a de { $min } à { $max } caractères.
error-name-characters = Un nom ne contient que des lettres, des chiffres, des espaces et _ - . '
error-name-mixed-scripts = Un nom s’écrit dans un seul alphabet.
error-name-reserved = Ce nom est réservé. Choisis-en un autre.
error-name-offensive = Ce nom pourrait choquer. Choisis-en un autre.
error-password-length = Un mot de passe a de { $min } à { $max } caractères.
error-password-like-name = Ce mot de passe ressemble trop à ton nom, que tout le monde voit. Essaie quelques mots sans rapport entre eux.
error-password-common = Ce mot de passe est trop courant ou trop facile à deviner. Essaie quelques mots sans rapport entre eux.

error-no-such-game = Cette partie n’existe pas sur ce serveur.
error-damaged-game = Cette partie est abîmée sur le serveur. Tes autres parties ne risquent rien.
error-invitation-code = Ce code est faux, déjà utilisé ou expiré.
error-too-many-games = Tu as { $max } parties en cours. Il faut d’abord en finir ou en annuler.
error-game-full = Cette partie est complète.
error-game-cancelled = Cette partie a été annulée.
error-no-seat = Tu ne joues pas dans cette partie.
error-game-begun = Trop tard, la partie a commencé.
error-already-playing = L’un de vous a commencé une autre partie.
error-clock-in-doubt = Vérification du chrono. Réessaie dans un instant.
error-no-rematch-request = Personne n’attend de revanche.
error-rematch-asked = Tu lui as déjà demandé une revanche.
error-player-gone = Un joueur de cette partie n’est plus sur ce serveur.
error-draw-too-soon = Tu viens de proposer la nulle. Joue d’abord un coup.
error-phrase-too-soon = Attends un peu avant de dire autre chose.
error-claim-too-soon = Personne n’est absent depuis assez longtemps.

error-no-reader = La lecture n’a pas pu démarrer. Vérifie ta connexion et réessaie.
error-import-too-large = Le fichier dépasse 20 Mo : c’est trop pour un export.
error-import-empty = Le fichier est vide.
error-import-not-ours = Ce n’est pas un export de Wardroom.
error-import-cut-short = Le fichier est incomplet. Exporte-le ou télécharge-le de nouveau.
error-import-damaged = Le fichier est abîmé à la ligne { $line }.
error-import-newer = Le fichier vient d’une version plus récente de Wardroom. Recharge la page et réessaie.
error-import-game = La partie { $number } du fichier est illisible. { $cause }
error-import-part = La section « { $part } » du fichier est illisible. { $cause }
error-import-no-room = Le stockage de ce navigateur est plein ou bloqué : impossible de garder les parties.
error-link-not-ours = Ce n’est pas un lien vers une partie. Vérifie que l’adresse a été copiée en entier.
error-link-too-long = Ce lien est trop long pour être une partie.
error-link-newer = Ce lien vient d’une version plus récente de Wardroom. Recharge la page et réessaie.
error-link-damaged = Ce lien est coupé ou modifié. Demande qu’on te le renvoie.
error-link-illegal = Ce lien décrit une partie contraire aux règles. { $cause }

error-flaw-altered = Un morceau manque ou a été modifié.
error-flaw-newer = Elle vient d’une version plus récente de Wardroom.
error-flaw-unfinished = Elle n’est pas finie.
error-flaw-false-result = Son résultat ne correspond pas à ses coups.
error-flaw-illegal-move = Le coup { $number } est interdit. { $cause }

error-too-many-open-games =
    { $max ->
        [one] Tu as déjà { $max } partie dans le salon. Attends que quelqu’un la rejoigne, ou annule-la.
       *[other] Tu as déjà { $max } parties dans le salon. Attends que quelqu’un en rejoigne une, ou annules-en une.
    }
error-player-unavailable = Impossible de joindre cette personne pour l’instant.
error-too-many-challenges = Trop de tes défis n’ont pas été acceptés aujourd’hui. Réessaie demain.
error-transfer-unknown = Ce code est faux, a déjà servi ou date de plus d’une heure.
error-transfer-own-code = Ce code a été créé dans ce navigateur. Utilise-le dans l’autre.
error-transfer-opponents = Ces deux navigateurs jouent l’un contre l’autre. Termine ou annule d’abord cette partie.
error-push-service = Ce serveur ne fonctionne pas avec le service de notifications de ce navigateur.
error-daily-closed = Cette journée est finie, ou la date de cet appareil est fausse.
