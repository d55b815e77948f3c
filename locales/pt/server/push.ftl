push-title = { $game } com { $names }

push-turn = É sua vez.
push-deadline =
    { $hours ->
        [one] Você tem menos de { $hours } hora para jogar.
       *[other] Você tem menos de { $hours } horas para jogar.
    }
push-begun = A partida começou.
push-begun-own-move = A partida começou. É sua vez.
push-challenged = Você recebeu um desafio para jogar.
push-declined = Seu desafio foi recusado.
push-rematch = Quer uma revanche?
push-won = Você venceu.
push-lost = Você perdeu.
push-drawn = A partida acabou sem um vencedor único.
push-cancelled = A partida foi cancelada.
push-seeker = Alguém está buscando adversário agora.
