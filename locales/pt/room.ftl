room-host = Criar uma sala
room-host-detail = Turma, escritório ou festa
room-code-label = Código ou link
room-join-title = Entre em uma partida ou sala
room-back = Voltar à sala
room-back-detail = Seu lugar está guardado
room-start-about = Até { $max } pessoas jogam juntas com um só código. Ninguém precisa de conta.
room-missing-title = Sala não encontrada
room-missing-reason = O link pode estar incompleto. Além disso, as salas são apagadas após uma semana sem uso.
room-removed-title = Você não está mais nesta sala
preview-room-title = Entre na nossa sala no Wardroom
preview-room = Basta um toque para jogar com todos. É grátis e não precisa de conta.

room-all-hands = Todos a bordo
room-arena = Arena
room-knockout = Mata-mata
room-all-hands-about = Todos procuram os mesmos navios escondidos. Em cada rodada, escolha a casa com mais chance de ter um navio. A melhor casa vale 100 pontos. O jogo dura uns cinco minutos.
room-arena-about = Jogue o máximo de partidas que puder antes que o tempo acabe. A vitória vale 2 pontos, e o empate vale 1.
room-knockout-about = Vença sua partida para passar à próxima rodada. Se der empate, a partida é jogada de novo.

room-nickname = Seu apelido
room-nickname-placeholder = Ou ganhe um por sorteio
room-nickname-generated = Seu apelido será sorteado.
room-watch-html = É grátis e não precisa de conta. Ou <a href="{ $link }">mostre a sala nesta tela</a>.
room-go-to-html = Acesse <b>{ $site }</b> e digite
room-join-with-html = Entre com <b>{ $code }</b>
room-is-locked = A sala está trancada
room-players =
    { $count ->
        [0] Ninguém entrou ainda
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
room-you-are-in = Você entrou, { $name }!
room-wait-for-host = Espere o anfitrião começar o jogo.
room-needs-players = Você pode começar quando houver dois jogadores.

room-format = Formato
room-title = Nome da sala
room-length = Tempo de jogo
room-round-time = Tempo por rodada
room-seconds = { $seconds } s
room-pairs = Digitar pares (x, y)
room-pairs-help = Para aulas de matemática. Os jogadores não podem tocar nas casas.
room-hunt-rules-help = “Todos a bordo” usa o tabuleiro e os navios. As regras de tiro e as armas não contam.
room-start = Começar
room-pause = Pausar
room-resume = Retomar
room-end = Encerrar agora
room-end-title = Encerrar agora?
room-end-detail = A classificação não vai mais mudar. As partidas que não terminaram não contam.
room-again-title = Jogar de novo com as mesmas pessoas?
room-again-detail = Estes resultados serão apagados. Se quiser guardá-los, baixe-os antes.
room-lock = Trancar a sala
room-unlock = Destrancar a sala
room-generate = Sortear apelidos
room-generate-off = Deixar escolher apelido
room-admit-bots = Aceitar bots
room-refuse-bots = Não aceitar mais bots
room-play-too = Jogar também
room-play-too-help = Esta janela vai mostrar suas escolhas e seus navios. Para o telão, abra antes o projetor.
room-projector = Abrir o projetor
room-players-title = Jogadores
room-remove = Remover
room-remove-named = Remover { $name }
room-remove-title = Remover esta pessoa?
room-remove-detail = { $name } vai perder os pontos e não poderá voltar.
room-download = Baixar resultados

room-get-ready = Prepare-se!
room-round = Rodada { $number }
room-round-miss = Rodada { $number }: água
room-round-hit = Rodada { $number }: acertou em { $cells }!
room-round-sunk = Rodada { $number }: afundou em { $cells }!
room-pick = Escolha a casa com mais chance de ter um navio.
room-pick-typed = Digite o par (x, y) com mais chance de ter um navio.
room-pick-sending = Enviando { $cell }…
room-picked = Você escolheu { $cell }. Ainda pode mudar.
room-pick-field = Casa a escolher
room-pick-action = Escolher
room-picked-count = Escolhas até agora: { $count } de { $total }
room-no-pick = Você não escolheu uma casa nesta rodada.
room-scored =
    { $points ->
        [0] { $cell } vale { $points } pontos.
        [one] { $cell } vale { $points } ponto.
       *[other] { $cell } vale { $points } pontos.
    }
room-scored-best = { $cell } era a melhor casa: { $points } pontos!
room-scored-bonus = Acertou um navio: mais { $points } pontos!
room-favourite =
    { $count ->
        [one] { $count } jogador escolheu { $cell }.
       *[other] { $count } jogadores escolheram { $cell }.
    }
room-best-cell = A melhor casa era { $cell }.
room-time-left = Tempo restante
room-is-paused = O anfitrião pausou o jogo.

room-finding = Fique aqui. Sua próxima partida começa daqui a pouco.
room-opening = Sua partida está começando…
room-resting = Você está descansando.
room-missed = Você não jogou sua última partida.
room-last-games = O tempo acabou. As últimas partidas estão terminando.
room-still-in = Você continua no torneio. Sua próxima partida começa quando seu adversário puder jogar.
room-out = Você está fora do torneio. Assista a uma partida ou jogue uma por diversão.
room-take-break = Descansar
room-ready = Quero jogar
room-for-fun = Jogar por diversão
room-games = Partidas para assistir
room-closest = A partida mais equilibrada
room-ships-to-go =
    { $count ->
        [0] { $count } navios para afundar
        [one] { $count } navio para afundar
       *[other] { $count } navios para afundar
    }
room-bracket = Chave do torneio
room-final = Final
room-semi-finals = Semifinais
room-quarter-finals = Quartas de final
room-bye = Sem adversário
room-went-through = venceu
room-computer = Computador
room-no-show-title = Esta partida não aconteceu
room-no-show-own = Você não começou a tempo, então perdeu a partida.
room-no-show-other = Seu adversário não jogou, então a vitória é sua.

room-standings = Classificação
room-place = Lugar
room-name = Nome
room-latest = Últimos resultados
room-points = Pontos
room-wins = Vitórias
room-draws = Empates
room-losses = Derrotas
room-record = Vitórias: { $wins }. Empates: { $draws }. Derrotas: { $losses }.
room-ties-shots = No empate em pontos, fica na frente quem usou menos tiros por vitória.
room-ties-moves = No empate em pontos, fica na frente quem usou menos jogadas por vitória.
room-podium = Pódio
room-over = O jogo terminou.
room-own-place = Seu lugar: { $rank }º de { $total }.

error-no-such-room = Essa sala não existe neste servidor.
error-room-full = Esta sala está cheia. Em uma sala cabem { $max } jogadores.
error-room-not-host = Só o anfitrião da sala pode fazer isso.
error-room-locked = O anfitrião trancou esta sala.
error-room-removed = O anfitrião removeu você desta sala.
error-room-no-such-name = Essa pessoa não está mais na sala.
error-room-round-closed = Tarde demais. A rodada já terminou.
