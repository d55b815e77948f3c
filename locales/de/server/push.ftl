push-title = { $game } mit { $names }

push-turn = Du bist dran.
push-deadline =
    { $hours ->
        [one] Dir bleibt weniger als { $hours } Stunde für deinen Zug.
       *[other] Dir bleiben weniger als { $hours } Stunden für deinen Zug.
    }
push-begun = Die Partie hat begonnen.
push-begun-own-move = Die Partie hat begonnen. Du bist dran.
push-challenged = Du wirst zu einer Partie herausgefordert.
push-declined = Deine Herausforderung wurde abgelehnt.
push-rematch = Lust auf eine Revanche?
push-won = Du hast gewonnen.
push-lost = Du hast verloren.
push-drawn = Die Partie ist vorbei. Es gibt keinen alleinigen Sieger.
push-cancelled = Die Partie wurde abgesagt.
push-seeker = Jemand sucht gerade einen Gegner.
