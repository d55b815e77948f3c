people-title = Tes anciens adversaires
people-blocked-title = Personnes bloquées
people-here = En ligne
people-last-game = { $game }, { $date }
people-never-played = Pas encore de partie ensemble
people-score-ahead = Tu mènes { $score }
people-score-level = Égalité { $score }
people-score-behind = Tu perds { $score }
people-draws =
    { $count ->
        [one] { $count } nul
       *[other] { $count } nuls
    }
people-options = Plus d’options pour { $name }
people-block = Bloquer
people-unblock = Débloquer
people-block-help = Une personne bloquée ne peut ni te défier ni tomber contre toi. Elle n’en est pas avertie.

people-challenge-action = Défier
people-challenge-send = Proposer cette partie
people-challenge-title = { $name } te lance un défi
people-challenge-news = { $name } te lance un défi. { $timing }.
people-challenge-details = Détails
people-challenge-block = Refuser et bloquer
people-challenge-standing-own = On te lance un défi
people-challenge-standing-other = En attente de réponse
people-challenge-declined = { x-who-has } refusé le défi.

open-games-title = Parties ouvertes
open-games-empty = Aucune pour l’instant. Proposes-en une, et quelqu’un pourra la rejoindre plus tard.
open-game-leave = Proposer une partie ouverte
open-game-send = La mettre dans le salon
open-game-help = N’importe qui peut la rejoindre pendant une semaine. On verra le nom de ton compte, ou « Invité ».
open-game-listed = La partie est dans le salon
open-game-title = { $game } avec qui veut
open-game-standing = On attend quelqu’un

days-way = Sur plusieurs jours
days-way-detail = Joue quand ça t’arrange
days-likely-length =
    { $days ->
        [one] À un coup par jour chacun, la partie dure environ { $days } jour.
       *[other] À un coup par jour chacun, la partie dure environ { $days } jours.
    }
days-likely-short =
    { $days ->
        [one] dure environ { $days } jour
       *[other] dure environ { $days } jours
    }
days-bar-label = En attendant
days-next-game = Partie suivante ({ $count })
days-all-games = Tes parties
days-nudge = Envoyer « À toi »
days-nudge-text = { $names }, c’est à toi de jouer ({ $game }).

notify-offer-turn = Veux-tu une notification quand c’est à toi ?
notify-offer-join = Veux-tu une notification quand la partie commence ?
notify-accept = M’avertir
notify-decline = Non merci
notify-switch = M’avertir même si Wardroom est fermé
notify-switch-detail = Ton tour, un défi ou un résultat. Cela passe par le service de notifications de ton navigateur.
notify-impossible = Ce navigateur ne peut pas t’avertir quand Wardroom est fermé. Il bloque peut-être les notifications. Sur iPhone, ajoute d’abord Wardroom à l’écran d’accueil.
notify-no-service = Le service de notifications de ce navigateur n’a pas répondu : impossible de t’avertir quand Wardroom est fermé.
