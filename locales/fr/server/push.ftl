push-title = { $game } avec { $names }

push-turn = C’est à toi.
push-deadline =
    { $hours ->
        [one] Il te reste moins de { $hours } heure pour jouer.
       *[other] Il te reste moins de { $hours } heures pour jouer.
    }
push-begun = La partie a commencé.
push-begun-own-move = La partie a commencé. C’est à toi.
push-challenged = On te lance un défi.
push-declined = Ton défi a été refusé.
push-rematch = Veux-tu faire une revanche ?
push-won = Tu as gagné.
push-lost = Tu as perdu.
push-drawn = La partie s’est terminée sans gagnant unique.
push-cancelled = La partie a été annulée.
push-seeker = Quelqu’un cherche un adversaire en ce moment.
