terms-classic = Americano
terms-russian = Clássico
terms-german = Alemão
terms-family = Em família
terms-family-blue = Em família, vantagem do azul
terms-family-gold = Em família, vantagem do dourado
terms-board-and-fleet = { $size } com navios de tamanho { $lengths }
terms-apart = navios separados
terms-touching = navios podem se tocar
terms-streak = quem acerta repete
terms-salvo = salva
terms-three = três tiros por vez
terms-single = um tiro por vez
terms-named-hits = acertos com nome
terms-handicap = computador mais fácil
terms-weapons = armas
terms-minutes = { $minutes } min
terms-time-each = { $time } para cada

terms-volley-weapon = { x-a-weapon }
terms-volley-weapon-at = { x-a-weapon } em { $cell }
terms-volley-weapon-and-bombs =
    { x-a-weapon } e { $count ->
        [one] uma bomba
       *[other] bombas
    } em { $cells }
terms-volley-weapon-at-and-bombs =
    { x-a-weapon } em { $cell } e { $count ->
        [one] uma bomba
       *[other] bombas
    } em { $cells }

terms-luck-good = Boa
terms-luck-bad = Má
terms-luck-normal = Normal

battle-title = Batalha
battle-cover = Seus navios vão aparecer agora. { $name } não pode olhar.
battle-continue-hard = Continuar no Difícil
battle-still-placing = Posicionando
battle-shots =
    { $count ->
        [0] { $count } tiros
        [one] { $count } tiro
       *[other] { $count } tiros
    }
battle-hits =
    { $count ->
        [0] { $count } acertos
        [one] { $count } acerto
       *[other] { $count } acertos
    }
battle-last-ship = Último navio!
battle-scoreboard = Placar
battle-clock = Relógio
battle-clock-of =
    { $who ->
        [you] Seu relógio
       *[other] Relógio de { $who }
    }
battle-time-for-move = Tempo para esta jogada

battle-enemy-waters = Mar inimigo
battle-own-fleet = Sua frota
battle-board-of-html = Frota de <bdi translate="no">{ $name }</bdi>
battle-fire-here = atire aqui
battle-enemy-ships = Navios inimigos
battle-own-ships = Seus navios
battle-first-tip = Escolha uma casa para atirar.
battle-paused-title = Em pausa
battle-paused-detail = O relógio está parado. Toque aqui para continuar.
battle-state-ship-burning = { $ship } atingido
battle-state-ships-burning =
    { $count ->
        [one] { $count } navio atingido
       *[other] { $count } navios atingidos
    }
battle-state-ships-left =
    { $count ->
        [0] Restam { $count } navios
        [one] Resta { $count } navio
       *[other] Restam { $count } navios
    }
battle-state-own-hits = Seus acertos: { $count }

battle-end-turn = Passar a vez
battle-fire-volley = Disparar
battle-field = Casa onde atirar
battle-fire = Atirar
battle-pause = Pausar
battle-resign-title = Desistir desta batalha?
battle-hint = Dica
battle-hint-title = Quer uma dica?
battle-hint-warning = Ela mostra a chance de acerto de cada casa. Partida com dicas fica no histórico, mas fora dos recordes.
battle-hint-confirm = Ver dica

battle-weapons = Armas
battle-next-weapon = Próxima arma
battle-weapon-by-misses-html =
    <b>{ $weapon }</b> se errar mais { $count ->
        [one] { $count } tiro
       *[other] { $count } tiros seguidos
    }
battle-weapon-by-deficit-html =
    <b>{ $weapon }</b> se ficar mais { $count ->
        [one] { $count } acerto
       *[other] { $count } acertos
    } atrás
battle-no-more-weapons = Não há mais armas a ganhar.

battle-event-you-sank = Afundou o { $ship }!
battle-event-yours-sank = Seu { $ship } afundou!
battle-event-sunk = { $ship } afundado!
battle-event-you-sank-many =
    Você afundou { $count ->
        [one] { $count } navio
       *[other] { $count } navios
    }!
battle-event-sunk-many =
    { $count ->
        [one] { $count } navio afundado
       *[other] { $count } navios afundados
    }!
battle-event-new-weapon = Você ganhou { x-a-weapon }!
battle-event-you-hit = Você acertou!
battle-event-yours-hit = Tiro no seu { $ship }!
battle-event-hit = Acertou!
battle-event-you-hit-many =
    Você acertou { $count ->
        [one] { $count } vez
       *[other] { $count } vezes
    }!
battle-event-yours-hit-many =
    Você levou { $count ->
        [one] { $count } tiro
       *[other] { $count } tiros
    }!
battle-event-hit-many = { battle-hits }!
battle-event-too-slow = Demorou: perdeu a vez
battle-event-you-missed = Água! Você errou
battle-event-miss = Água
battle-event-near-miss = Água. Essa foi por pouco!
battle-event-named-missed = { $name } errou
battle-event-opponent-missed = O inimigo errou

battle-fires-at = { $who } atira em { $cell }:
battle-fires-weapon-at = { $who } dispara { x-a-weapon } em { $cell }:
battle-fires-weapon = { $who } dispara { x-a-weapon }:
battle-fires-shots =
    { $who } dá { $count ->
        [one] { $count } tiro
       *[other] { $count } tiros
    }:
battle-fires-shots-with =
    { $who } dá { $count ->
        [one] { $count } tiro
       *[other] { $count } tiros
    }, incluindo { x-a-weapon }:

x-whose =
    { $owner ->
        [you] seu
       *[other] o
    }
x-whose-ships =
    { $owner ->
        [you] seus
       *[other] os
    } navios
battle-result-miss = água.
battle-result-no-hits = tudo na água.
battle-result-hit = acertou.
battle-result-hit-ship = acertou { x-whose } { $ship }.
battle-result-hit-cells = acertou { $cells }.
battle-result-hit-count = { battle-hits }.
battle-result-sunk = afundou { x-whose } { $ship }, de { x-length }, { $ends }.
battle-result-sunk-hit-cells = afundou { x-whose } { $ship }, de { x-length }, { $ends }; acertou { $cells }.
battle-result-sunk-hit-count = afundou { x-whose } { $ship }, de { x-length }, { $ends }; { $count } acertos.
battle-result-sunk-many = afundou { x-whose-ships } { $ships }.
battle-result-sunk-many-hit-cells = afundou { x-whose-ships } { $ships }; acertou { $cells }.
battle-result-sunk-many-hit-count = afundou { x-whose-ships } { $ships }; { $count } acertos.
battle-ship-and-length = { $ship } ({ $length })

battle-earns = { $who } ganha { x-a-weapon }.
battle-waits-too-long = { $who } demora demais e perde a vez.
battle-is-paused = Em pausa.

x-seconds-left =
    { $seconds ->
        [0] restam { $seconds } segundos
        [one] resta { $seconds } segundo
       *[other] restam { $seconds } segundos
    }
battle-turn-html = Sua vez.
battle-turn-timed-html = Sua vez<small> ({ x-seconds-left }).</small>
battle-turn-named-html = Sua vez, { $name }.
battle-turn-again-html = Atire de novo.
battle-turn-again-timed-html = Atire de novo<small> ({ x-seconds-left }).</small>
battle-turn-volley-html = Sua vez<small>: mire { battle-shots }.</small>
battle-turn-volley-timed-html = Sua vez<small> ({ x-seconds-left }): mire { battle-shots }.</small>
battle-turn-volley-named-html = Sua vez, { $name }<small>: mire { battle-shots }.</small>
battle-turn-of-html = Vez de { $name }.
battle-aim-weapon-html = Mire { x-the-weapon }.
battle-aimed-cell = Na mira: { $cell }.
battle-aimed-weapon = { $weapon } a postos.
battle-aim-check = Confira os tiros e dispare.
battle-aim-more = Mire mais { $count }.
battle-confirm-blitz = Rajada pronta. Escolha qualquer casa para disparar.
battle-confirm-cell = Toque de novo em { $cell } para atirar.
battle-pass-device = Passe a vez e entregue o aparelho.

battle-sending = Enviando…
battle-outgoing = Fogo!
battle-incoming = Cuidado!
battle-aiming = { $name } está mirando…
battle-next-player = A seguir: { $name }…

battle-hint-cell = Dica: { $cell } é a melhor casa, com { $chance } de chance de acerto.
battle-hint-cell-estimated = Dica: { $cell } é a melhor casa, com cerca de { $chance } de chance de acerto.
battle-hint-volley = Dica para acertar mais: { $shots }.
battle-reason-in-line = Fica na linha dos acertos.
battle-reason-beside-hit = O navio atingido em { $cell } tem espaço para esse lado.
battle-reason-fits = Ainda cabe um navio ali.
battle-reason-most-room = É onde os navios têm mais espaço.

battle-log = Diário
battle-log-title = Diário de bordo
battle-log-empty = Ninguém atirou ainda.
battle-log-list = Tiros
battle-log-struck = Fogo sobre { $cells }.
battle-log-hit = { $cell } (acerto)
battle-log-ship = { $cell } ({ $ship })

battle-unnamed-player = Jogador
battle-end-draw = Empate
battle-end-left = { $who } saiu da partida
battle-end-victory = Vitória em { battle-shots }
battle-end-victory-time = Vitória por tempo
battle-end-victory-resignation = Vitória por desistência
battle-end-defeat = Derrota
battle-end-defeat-time = Derrota por tempo
battle-end-defeat-resignation = Você desistiu
battle-end-wins = { $name } vence em { battle-shots }
battle-end-wins-time = { $name } vence por tempo
battle-end-wins-resignation = { $name } vence por desistência

battle-story-won-by-shot = Vitória por um tiro
battle-story-lost-by-shot = Derrota por um tiro
battle-story-close =
    Mais um acerto teria afundado { $who ->
        [you] seu último navio
       *[other] o último navio de { $who }
    }.
battle-story-lost-by-ship = Derrota por um navio
battle-story-one-left = Só faltava o último navio de { $name }.
x-ships-in-words =
    { $count ->
        [2] dois
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
       *[9] nove
    } navios
battle-story-lead-lost = Você esteve { x-ships-in-words } à frente
battle-story-comeback = Vitória após estar { x-ships-in-words } atrás
battle-story-no-miss = Nenhum tiro na água
battle-story-no-scratch = Vitória sem um arranhão
battle-story-last-ship = Vitória com o último navio
battle-story-no-loss = Vitória sem perder navios

x-shots =
    { $shots ->
        [0] { $shots } tiros
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }
x-hits =
    { $hits ->
        [0] { $hits } acertos
        [one] { $hits } acerto
       *[other] { $hits } acertos
    }
battle-account-won = { $who } venceu { $loser } em { $time }
battle-account-lost = { $name } venceu com { x-shots }, em { $time }
battle-account-drawn = { x-hits } para cada, após { x-shots }, em { $time }
battle-account-stopped = { $who } venceu após { x-shots }, em { $time }, com { x-hits } contra { $other_hits }
battle-account-hinted = com dicas, fora dos recordes
battle-account-series = placar { $score }
battle-account-best = a melhor até agora
battle-account-own-best = sua melhor até agora
battle-account-place = { $place }º lugar nos recordes

battle-figure-shots = Tiros
battle-advice = Conselho:
battle-advice-link = Treinar isso
battle-change-game = Mudar de jogo
battle-share = { $result }: { $players }, na Batalha naval.
battle-share-sender = Eu
