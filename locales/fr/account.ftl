account-title = Compte
account-insecure = Cette page n’est pas chiffrée : d’autres personnes du réseau pourraient lire un mot de passe. Tu peux jouer sans compte. Pour un compte, utilise une adresse en https, ou localhost sur la machine du serveur.

account-name = Nom
account-password = Mot de passe
account-current-password = Mot de passe actuel
account-new-password = Nouveau mot de passe
account-password-placeholder = 8 caractères ou plus
account-recovery-code = Code de secours

account-purpose = Le compte est facultatif. Il réserve ton nom, te donne un classement et te fait retrouver tes parties en ligne sur d’autres appareils.
account-way = Au choix
account-way-create = Inscription
account-way-sign-in = Connexion
account-way-recover = Récupération
account-create = Créer un compte
account-sign-in = Se connecter
account-recover = Récupérer le compte
account-games-question = À qui sont ces parties ?
account-games-own = À moi
account-games-other = Pas à moi
account-games-count =
    { $count ->
        [one] Un invité a { $count } partie en ligne dans ce navigateur.
       *[other] Un invité a { $count } parties en ligne dans ce navigateur.
    }
account-games-own-fate = Les tiennes restent sur ton compte.
account-games-other-fate = Celles des autres sont masquées jusqu’à ta déconnexion.
account-games-unanswered = Dis d’abord si les parties en ligne de ce navigateur sont à toi.

account-code-title = Garde ton code de secours
account-code-help = Wardroom n’a pas ton adresse e-mail. Si tu oublies ton mot de passe, seul ce code te permettra d’entrer. Il ne s’affiche qu’une fois.
account-code-download = Le télécharger
account-code-done = Je l’ai noté
account-code-file =
    Compte Wardroom : { $name }
    Code de secours : { $code }

account-guest = Tu joues en ligne sans compte. D’autres personnes utilisent cet ordinateur ?
account-leave = Quitter cet ordinateur
account-leave-title = Quitter cet ordinateur ?
account-leave-detail = Tes résultats en ligne et ton nom dans les Réglages seront effacés de ce navigateur, et personne ne pourra reprendre tes parties en cours. Pour les garder, crée plutôt un compte.
account-leave-confirm = Quitter
account-leave-done = Tes parties en ligne et ton nom sont effacés de ce navigateur.

account-signed-in-html = Tu joues avec le compte <a href="{ $link }"><bdi translate="no">{ $name }</bdi></a>.
account-to-lobby = Aller au salon
account-sign-out = Déconnexion
account-sign-out-done = Déconnexion réussie.
account-change-password = Changer de mot de passe
account-change-password-help = Cela déconnecte tes autres appareils et te donne un nouveau code de secours.
account-change-password-done = Ton mot de passe est changé, et tes autres appareils sont déconnectés.
account-download = Télécharger mes données
account-delete = Supprimer mon compte
account-delete-title = Supprimer ton compte ?
account-delete-detail = Tu abandonnes tes parties en cours, et tu perds ton nom et tes classements pour toujours. Tes adversaires gardent leurs parties, sans ton nom. Tes parties en solo restent dans ce navigateur.
account-delete-confirm = Oui, supprimer
account-delete-done = Ton compte est supprimé.

transfer-title = Transférer tes parties
transfer-detail = D’un navigateur à l’autre, sans compte
transfer-leave-title = Depuis ce navigateur
transfer-leave-help = Un lien et un code emportent tes parties en ligne vers un autre navigateur, un autre appareil ou l’appli installée. Tes parties en solo restent ici.
transfer-leave-action = Créer un lien et un code
transfer-link = Lien pour transférer tes parties
transfer-copied = Copié. Colle-le dans l’autre navigateur.
transfer-code-help = Dans l’autre navigateur, ouvre le lien ou tape le code sur l’accueil. Il est valable une heure et ne sert qu’une fois. Garde-le secret : la personne qui l’utilise reçoit tes parties.
transfer-left = Tes parties sont maintenant dans l’autre navigateur.
transfer-arrive-title = Vers ce navigateur
transfer-arrive-help = Sans compte, tes parties restent dans le navigateur où tu les as commencées, parfois celui d’une messagerie. Là-bas, ouvre « Réglages », puis « Compte », puis « Transférer tes parties ». Tape le code ici.
transfer-arrive-by-link = Tu vas transférer ici les parties en ligne du navigateur qui a créé ce lien.
transfer-arrive-action = Transférer mes parties ici
transfer-arrived = Tes parties sont maintenant dans ce navigateur.
transfer-to-account = Elles seront ajoutées à ton compte, { $name }.
transfer-sign-in-html = Si tu as joué avec un compte, <a href="{ $link }">connecte-toi</a> plutôt.
transfer-own-game = C’est ta partie ? Elle est dans le navigateur où tu l’as commencée, et tu peux la transférer ici.
transfer-own-game-action = La transférer ici
transfer-own-invitation-html = C’est ta propre partie ? <a href="{ $link }">Transfère-la dans ce navigateur</a>.
transfer-from-game = Changer de navigateur
