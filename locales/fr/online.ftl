online-play-friend = Jouer entre amis
online-find-opponent = Trouver un adversaire

online-title = { $game } avec { $names }
online-title-unjoined = { $game } entre amis
online-timing-none = Sans chrono
online-timing-live =
    { $minutes ->
        [one] { $minutes } minute chacun
       *[other] { $minutes } minutes chacun
    }
online-timing-increment =
    { $seconds ->
        [one] { online-timing-live }, plus { $seconds } seconde par coup
       *[other] { online-timing-live }, plus { $seconds } secondes par coup
    }
online-timing-days =
    { $days ->
        [one] { $days } jour par coup
       *[other] { $days } jours par coup
    }
online-minutes-left = Encore { $minutes } min
online-hours-left = Encore { $hours } h
online-days-left =
    { $days ->
        [one] Encore { $days } jour
       *[other] Encore { $days } jours
    }
online-standing-unjoined = On attend ton adversaire
online-standing-suspended = En pause jusqu’au retour de tous
online-standing-own-move = À toi
online-standing-other-move = À l’adversaire
online-standing-spectator = Tu regardes
online-standing-rematch = Tu as demandé une revanche
online-rating-provisional = { $points }, nouveau

online-list-label = Parties en ligne
online-list-open = Ouvrir
online-list-unknown = Une partie en ligne
online-list-awaited = En attente du serveur

online-connecting = Connexion…
online-unreachable = Le serveur ne répond pas. La partie s’ouvrira dès que possible.
online-missing-title = Impossible d’ouvrir cette partie
online-missing-address = Vérifie que l’adresse a été copiée en entier.
online-missing-expired = Une invitation est supprimée si personne ne vient.
online-missing-unreadable = La réponse du serveur est illisible. Nouvel essai…

online-invitation-label = Invitation
online-invitation-qr = QR code du lien
online-invitation-link = Lien d’invitation
online-invitation-title = Inviter un ami
online-invitation-code = Code
online-invitation-send = Envoyer le lien
online-invitation-copy = Copier le lien
online-invitation-copied = Copié. Colle-le dans un message.
online-invitation-selected = Copie le lien sélectionné.
online-invitation-meanwhile = Tu peux commencer en attendant.
online-invitation-joined =
    { $count ->
        [one] { $names } a rejoint la partie.
       *[other] { $names } ont rejoint la partie.
    }

online-join-title = Joue avec { $names }
online-join-title-unnamed = On t’invite à jouer
online-join-name = Ton nom
online-join-name-placeholder = Facultatif
online-join = Rejoindre
online-join-help-html = C’est gratuit et sans compte. Tu peux aussi <a href="{ $link }">juste regarder</a>.
online-join-full = La partie est complète, alors tu regardes.

online-players-label = Joueurs
online-here-html = <bdi translate="no">{ $name }</bdi><span class="presence"> est là</span>
online-away-html = <bdi translate="no">{ $name }</bdi><span class="presence"> n’est pas là</span>
online-here-rated-html = <bdi translate="no">{ $name }</bdi><span class="rating"> ({ $rating })</span><span class="presence"> est là</span>
online-away-rated-html = <bdi translate="no">{ $name }</bdi><span class="rating"> ({ $rating })</span><span class="presence"> n’est pas là</span>
online-countdown-own = { $time } pour jouer
online-countdown-other = Il lui reste { $time }
online-call-off = Annuler
online-call-off-title = Annuler la partie ?
online-call-off-cost = Elle n’a pas commencé : ce n’est ni une victoire ni une défaite.
online-call-off-cost-queue = Ce n’est ni une victoire ni une défaite. Si tu annules souvent, tu attendras plus longtemps la suivante. Cela ne compte pas si l’adversaire t’a fait attendre.
online-call-off-confirm = Oui, annuler
online-call-off-back = Continuer

online-chat = Tchat
online-phrase-hello = Salut !
online-phrase-luck = Bonne chance !
online-phrase-nice = Bien joué !
online-phrase-ouch = Aïe !
online-phrase-wait = Je reviens.
online-phrase-thanks = Merci pour la partie !
online-chat-said = { $who } : { $phrase }
online-chat-hide = Masquer le tchat
online-chat-hide-detail = Tu ne verras pas ce que disent les autres.
online-notifications = Notifications
online-notifications-detail = Quand c’est à toi, et que cet onglet est ouvert mais caché.
online-notifications-denied = Ce navigateur bloque les notifications de Wardroom.

online-reconnecting = Reconnexion… Ta partie ne risque rien. Si le serveur est en panne, ce temps te sera rendu.
online-move-unanswered = Ton dernier coup est encore en route.
online-move-unsaved = Le serveur n’arrive pas à enregistrer ton coup. Nouvel envoi en cours.
online-accept = Accepter
online-decline = Refuser
online-draw-offered = { $name } propose la nulle.
online-draw-offered-own = Tu as proposé la nulle.
online-draw-declined = { $name } a refusé la nulle.
online-claim-absent =
    { $count ->
        [one] { $names } n’est plus là depuis un moment.
       *[other] { $names } ne sont plus là depuis un moment.
    }
online-claim-no-result = Tu peux attendre, ou annuler la partie, sans résultat.
online-claim-no-winner = Tu peux attendre, ou arrêter la partie sans gagnant unique.
online-claim-own-win = Tu peux attendre, ou arrêter la partie et gagner.
online-claim-other-win = Tu peux attendre, ou arrêter la partie. { $name } mène, et gagnerait.
online-claim-cancel = L’annuler
online-claim-end = Arrêter la partie
online-claim-win = Gagner par forfait
online-claim-wait = Attendre

online-ended-no-winner = La partie finit sans gagnant unique.
online-ended-won = Tu as gagné.
online-ended-won-time = Tu as gagné au temps.
online-ended-won-resignation = Tu as gagné par abandon.
online-ended-lost = Tu as perdu.
online-ended-lost-time = Tu as perdu au temps.
online-ended-lost-absence = Tu as perdu, car quelqu’un s’est absenté trop longtemps.
online-called-off-title = Partie annulée
online-called-off-by =
    { $who ->
        [you] Tu l’as annulée.
       *[other] { $who } l’a annulée.
    }
online-called-off-expired = Personne n’est venu à temps.
online-called-off-not-begun = Quelqu’un n’a pas commencé, alors elle est annulée.
online-called-off-outage = Quelqu’un n’est pas revenu après la panne du serveur, alors elle est annulée.
online-called-off-no-result = Elle n’a pas de résultat.
online-back-to-lobby = Retour au salon
online-new-opponent = Autre adversaire
online-rated-html = <a href="{ $link }">Ton classement</a> passe à { $points } ({ $gain }).
online-rated-provisional-html = <a href="{ $link }">Ton classement</a> passe à { $points } ({ $gain }). Il se stabilise après dix parties.
online-unrated-own-guest-html = <a href="{ $link }">Inscris-toi</a> pour avoir un classement.
online-unrated-other-guest-html = Une partie avec un invité n’est pas classée.
online-unrated-too-often-html = Non classée : vous avez déjà joué cinq fois ensemble cette semaine.

online-rematch = Revanche
online-rematch-asked =
    { $count ->
        [one] { $names } propose une revanche.
       *[other] { $names } proposent une revanche.
    }
online-rematch-asked-own = Tu as demandé une revanche.
online-rematch-left = { $name } n’est plus là.
online-rematch-awaits-one = On attend { $name }.
online-rematch-awaits-several = On attend les autres.
online-rematch-withdraw = Retirer
online-rematch-declined = { $name } a refusé la revanche.
online-rematch-withdrawn = { $name } ne veut plus de revanche.

online-news = { $title } : { $news }
online-news-said = { $name } dit « { $phrase } »
online-news-turn = C’est à toi.
online-news-begun = La partie a commencé.
online-news-open = Voir la partie
online-tab-turn = À toi
online-tab-over = Partie finie
online-notification-turn = À toi : { $title }
online-notification-over = Partie finie : { $title }

online-queue-label = File d’attente
online-queue-waiting = Dans la file : { $game }
online-queue-reconnecting = Reconnexion à la file
online-queue-leave = Quitter la file

online-signed-out = Le compte { $name } a été déconnecté.
online-misread = Cette page n’arrive pas à lire la réponse du serveur. Elle va réessayer. Tu peux aussi la recharger.
