push-title = { $game } met { $names }

push-turn = Jij bent aan de beurt.
push-deadline =
    { $hours ->
        [one] Je hebt minder dan { $hours } uur over voor je zet.
       *[other] Je hebt minder dan { $hours } uur over voor je zet.
    }
push-begun = Het spel is begonnen.
push-begun-own-move = Het spel is begonnen. Jij bent aan de beurt.
push-challenged = Je bent uitgedaagd voor een spel.
push-declined = Je uitdaging is geweigerd.
push-rematch = Zin in een revanche?
push-won = Je hebt gewonnen.
push-lost = Je hebt verloren.
push-drawn = Het spel eindigde zonder duidelijke winnaar.
push-cancelled = Het spel is geannuleerd.
push-seeker = Iemand zoekt nu een tegenstander.
