push-title = { $game } con { $names }

push-turn = Es tu turno.
push-deadline =
    { $hours ->
        [one] Te queda menos de { $hours } hora para jugar.
       *[other] Te quedan menos de { $hours } horas para jugar.
    }
push-begun = Empezó la partida.
push-begun-own-move = Empezó la partida. Es tu turno.
push-challenged = Te desafían a una partida.
push-declined = Tu desafío fue rechazado.
push-rematch = ¿Quieres la revancha?
push-won = Ganaste.
push-lost = Perdiste.
push-drawn = La partida terminó sin un único ganador.
push-cancelled = La partida se canceló.
push-seeker = Alguien está buscando rival ahora mismo.
