daily-date-in-full =
    { $weekday ->
        [1] segunda-feira
        [2] terça-feira
        [3] quarta-feira
        [4] quinta-feira
        [5] sexta-feira
        [6] sábado
       *[7] domingo
    }, { $day ->
        [1] 1º
       *[other] { $day }
    } de { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    } de { $year }
daily-date-in-brief =
    { $weekday ->
        [1] seg
        [2] ter
        [3] qua
        [4] qui
        [5] sex
        [6] sáb
       *[7] dom
    } { $day }
daily-future-date = Este dia ainda não chegou: { $date }.
daily-bad-date = O endereço deve terminar em uma data real, como #2026-12-25.
daily-bad-clock = O relógio deste aparelho mostra uma data impossível.

daily-games = Jogos de hoje
daily-todays-battle = Batalha de hoje
daily-todays-puzzle = Enigma de hoje
daily-battle-not-started = Não iniciada
daily-battle-under-way = { battle-shots } até agora
daily-battle-won = Vencida em { battle-shots }
daily-puzzle-not-started = Não iniciado
daily-puzzle-under-way = Tentativa { $number } de { $total }
daily-puzzle-solved = Resolvido na { $number }ª vez
daily-puzzle-unsolved = Não resolvido

daily-battle-title = Batalha do dia
daily-no-battle = Não há batalha nesse dia
daily-first-try-counts = só vale a primeira tentativa
daily-this-try-counts = esta tentativa vale
daily-practice-only = só treino
daily-finish-battle = Terminar a de ontem
daily-all-sunk = Frota afundada
daily-shots = { battle-shots }
daily-shots-under-par = { battle-shots }, { $margin } a menos que o Almirante
daily-shots-at-par = { battle-shots }, como o Almirante
daily-shots-over-par = { battle-shots }, { $margin } a mais que o Almirante
daily-practise = Treinar

daily-calendar = Dias anteriores, para treinar
daily-calendar-day = { $date }: { $state }
daily-calendar-unplayed = não jogada
daily-calendar-unfinished = não terminada
daily-calendar-other = Outro dia
daily-calendar-open = Abrir

daily-puzzle-title = Enigma do dia nº { $number }
daily-no-puzzle = Não há enigma nesse dia
daily-before-first-puzzle = O primeiro enigma é o de 1º de janeiro de 2026.
daily-puzzle-level = nível { $level } de 10
daily-finish-puzzle = Terminar o de ontem
daily-try = Tentativa
daily-try-of = { $number } de { $total }
daily-try-failed = Quase
daily-two-tries-left = Restam duas tentativas.
daily-one-try-left = Resta uma tentativa.
daily-try-again = Tentar de novo
daily-solved =
    Resolvido { $tries ->
        [1] de primeira
        [2] na 2ª tentativa
       *[3] na 3ª tentativa
    }
daily-solution = A solução começa em { $cell }.
daily-streak = Sequência: { $days }
daily-practice = Treino
daily-next-puzzle = próximo enigma em { $duration }
daily-more-puzzles = Mais enigmas
daily-histogram = Seus enigmas do dia
daily-histogram-tries =
    { $tries ->
        [1] 1ª tentativa
        [2] 2ª tentativa
       *[3] 3ª tentativa
    }

daily-warm-up-title = Primeiro, um fácil
daily-warm-up-detail = Este é só treino. O enigma de hoje vem depois.
daily-warm-up-skip = Ir ao enigma de hoje
daily-warm-up-solved = Muito bem
daily-warm-up-next = O enigma de hoje funciona do mesmo modo, mas é mais difícil.
daily-warm-up-retry = Tente de novo, com as casas certas marcadas em verde.
daily-warm-up-show = Mostrar

daily-copy-result = Copiar resultado
daily-share-result = Enviar resultado
daily-share-title = Seu resultado
daily-share-battle = Wardroom, batalha de { $date }
daily-share-puzzle = Wardroom, enigma { $number }
daily-share-streak = sequência: { $days }
daily-share-practice = treino
daily-share-accuracy = Pontaria { $percent }%

challenge-title = Desafie um amigo
challenge-about-html = Vence quem der menos tiros. <a href="{ $link }">{ $rules }</a>.
challenge-answer-title = Agora posicione a frota
challenge-answer-about = O outro lado terá de bater sua marca: { battle-shots }.
challenge-your-name = Seu nome
challenge-name-optional = Opcional
challenge-back = Voltar
challenge-copy-link = Copiar link
challenge-send-link = Enviar link
challenge-link = Link do desafio
challenge-bad-link = Não é possível abrir este link
challenge-battle-over = Esta batalha acabou
challenge-battle-over-reason = Este link é o replay de uma partida terminada.

challenge-daily-fleet = A frota de { $date }
challenge-from = Desafio de { $name }
challenge-from-friend = Desafio de um amigo
challenge-answer-from = Resposta de { $name }
challenge-answer-from-friend = Resposta de um amigo
challenge-aim = Vence quem der menos tiros
challenge-score-to-beat = Marca a bater: { battle-shots }
challenge-kept-apart = { $fleet }, separados
challenge-all-sunk = Frota afundada
challenge-shots-taken =
    { $count ->
        [one] Foi { $count } tiro
       *[other] Foram { $count } tiros
    }.
challenge-dare = Agora posicione seus navios e veja se o outro lado faz melhor.
challenge-answer = Devolver o desafio
challenge-copy-replay = Copiar link do replay
challenge-share-replay = Enviar link do replay
challenge-replay-link = Link do replay

challenge-draw = Deu empate
challenge-won-by = { $name } vence o desafio
challenge-won-by-challenger = O desafiante vence
challenge-won-by-defender = O desafiado vence
challenge-copy-result = Copiar resultado
challenge-send-result = Enviar resultado
challenge-result = O resultado
challenge-share-text = Veja quem venceu nosso desafio.

challenge-account-named-named = { $challenger } deu { battle-shots }, e { $defender } deu { $other }.
challenge-account-named-you = { $challenger } deu { battle-shots }, e você, que respondeu, deu { $other }.
challenge-account-named-unnamed = { $challenger } deu { battle-shots }, e o desafiado, que respondeu, deu { $other }.
challenge-account-you-named = Você, que desafiou, deu { battle-shots }, e { $defender } deu { $other }.
challenge-account-you-unnamed = Você, que desafiou, deu { battle-shots }, e o desafiado, que respondeu, deu { $other }.
challenge-account-unnamed-named = O desafiante, que enviou o primeiro link, deu { battle-shots }, e { $defender } deu { $other }.
challenge-account-unnamed-you = O desafiante, que enviou o primeiro link, deu { battle-shots }, e você, que respondeu, deu { $other }.
challenge-account-unnamed-unnamed = O desafiante, que enviou o primeiro link, deu { battle-shots }, e o desafiado, que respondeu, deu { $other }.

compare-action = Comparar com todos
compare-help = Envia seus tiros do dia daqui em diante. Quem já jogou com você vê seu resultado.
compare-stop = Parar de comparar
compare-label = Resultados de todos
compare-table = Você e os computadores
compare-distribution = Quantos jogadores têm cada resultado
compare-bar =
    { $count ->
        [0] { $count } jogadores
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
compare-better-than = Melhor que { $percent }%
compare-among =
    { $count ->
        [one] em comparação com { $count } outro jogador
       *[other] dos outros { $count } jogadores
    }
compare-few =
    { $count ->
        [0] Ninguém mais enviou um resultado ainda, então veja como os computadores se saíram.
        [one] Por enquanto só há mais { $count } jogador, então veja como os computadores se saíram.
       *[other] Por enquanto só há mais { $count } jogadores, então veja como os computadores se saíram.
    }
compare-first-try = Vale o primeiro resultado que você enviou: { $score }.
compare-best = Ninguém foi melhor
compare-others = Outros jogadores: { $others }
compare-ties = Com o mesmo resultado: { $ties }
