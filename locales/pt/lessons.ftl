solo-board = Mar inimigo
solo-roster = Navios inimigos
solo-field = Casa onde atirar
solo-fire = Atirar
solo-miss = { $cell }: água.
solo-hit = { $cell }: acertou.
solo-hit-ship = { $cell }: acertou o { $ship }.
solo-sunk = { $cell }: afundou o { $ship }, de { x-length }, { $ends }.

solo-begin = Escolha uma casa. Ninguém atira de volta, então vá com calma.
solo-all-sunk = Frota afundada em { x-shots }.
solo-under-par = Frota afundada em { x-shots }, { $margin } a menos que o Almirante.
solo-at-par = Frota afundada em { x-shots }, como o Almirante.
solo-over-par = Frota afundada em { x-shots }, { $margin } a mais que o Almirante.
solo-shots = Tiros
solo-par = Tiros do Almirante
solo-streak = Dias seguidos

solo-spoiler = Jogue primeiro
solo-spoiler-today = Este replay é da batalha de hoje e mostraria os navios. Abra o link de novo depois de jogar, ou amanhã.
solo-spoiler-day = Este link mostraria os navios de { $date }. Jogue primeiro a batalha desse dia.
solo-spoiler-action = Batalha do dia

puzzle-loading = Criando um enigma…
puzzle-failed = Não foi possível criar o enigma.
puzzle-help = Ache os tiros que sempre funcionam. No chute você nunca acerta. Aqui os navios podem se tocar.
puzzle-task-one = Afunde um navio de { $length } casas.
puzzle-task-alike = Afunde dois navios de { $length } casas cada.
puzzle-task-two = Afunde dois navios, de { $lengths } casas.
puzzle-allowance =
    { $misses ->
        [0] Você não pode errar nenhum tiro.
        [one] Você pode errar um tiro.
       *[other] Você pode errar { $misses } tiros.
    }
puzzle-guidance = { $cell } funciona agora.
puzzle-solved = Resolvido! Seus tiros funcionariam onde quer que os navios estivessem.
puzzle-escaped = Não podia errar mais. { $cell } foi o tiro errado: a resposta ainda podia ser { $places }.
puzzle-length = Tamanho
puzzle-lengths = Tamanhos
puzzle-misses-left = Pode errar
puzzle-solved-count = Resolvidos
puzzle-result-solved = Resolvido
puzzle-result-failed = Quase
puzzle-try-again = Tentar de novo
puzzle-guide = Mostrar

puzzle-title = Enigmas
puzzle-level = Nível { $level } de 10
puzzle-level-up = Subiu ao nível { $level }
puzzle-next = Próximo enigma
puzzle-step-up = Você resolveu de primeira e sobe um degrau.
puzzle-step-down = Você errou a primeira tentativa e desce um degrau.
puzzle-no-step = Só vale a primeira tentativa.
puzzle-at-top = Você está no topo.
x-steps-left =
    { $steps ->
        [one] Falta { $steps } degrau
       *[other] Faltam { $steps } degraus
    }
puzzle-to-top = { x-steps-left } para o topo.
puzzle-to-level = { x-steps-left } para o nível { $level }.
puzzle-to-lessons-detail = Seis lições de um minuto
puzzle-to-daily = Enigma do dia
puzzle-to-daily-detail = O mesmo para todos

lesson-page = Aprender
lesson-motto = Seis formas de mirar melhor. Cada uma leva um minuto.
lesson-done = , concluída.
lesson-to-puzzles = Tentar os enigmas
lesson-all = Todas as lições
lesson-place = Lição { $number } de 6
lesson-exercise = Enigma
lesson-exercise-place = { $number } de 2
lesson-well-done = Muito bem
lesson-one-more = Mais um
lesson-learned = Lição aprendida
lesson-next = A seguir: { $title }

lesson-room = Meça o espaço
lesson-room-idea = Nunca atire em um espaço onde não cabe nem o menor navio que resta.
lesson-room-first = Ache um navio de 4 casas. Conte as casas de cada espaço, na horizontal e na vertical: ele só cabe em um.
lesson-room-second = Agora o navio tem 3 casas. Meio tabuleiro parece livre, mas ele só cabe em um lugar.

lesson-finish = Termine o que começou
lesson-finish-idea = Quando acertar um navio, afunde-o antes de procurar os outros.
lesson-finish-first = Dois acertos em linha, e água em uma ponta. O resto do navio só pode estar de um lado.
lesson-finish-second = Um navio foi atingido, e o outro ainda está escondido. Afunde o primeiro e veja que espaço sobra.

lesson-probe = Tente onde cabe
lesson-probe-idea = Depois de um acerto, tente o lado em que o navio tem mais espaço.
lesson-probe-first = Um navio de 4 casas foi atingido. Antes de tentar um lado, veja se ele cabe ali.
lesson-probe-second = Este navio cabe nas duas direções. Comece pela casa em que ele tem mais chance de estar.

lesson-open-water = Mire em mar aberto
lesson-open-water-idea = Mire onde os navios têm mais espaço: longe das bordas e dos tiros já dados.
lesson-open-water-first = O navio pode estar em três lugares. Ache a casa que faz parte de dois deles.
lesson-open-water-second = Atirar perto da borda ou de um tiro na água testa poucos lugares. Comece onde há mais espaço.

lesson-net = Deixe o espaço certo
lesson-net-idea = Se o menor navio que resta tem 3 casas, atire de três em três.
lesson-net-first = Há um navio de 3 casas nesta linha. Atire na terceira casa a contar da ponta: atrás dela ele não cabe.
lesson-net-second = Este navio só tem 2 casas, então atire casa sim, casa não.

lesson-touching = Dois navios lado a lado
lesson-touching-idea = Se uma linha de acertos tem água nas duas pontas e nada afundou, são dois navios.
lesson-touching-first = Dois acertos com água nas duas pontas, mas nada afundou. São de navios diferentes.
lesson-touching-second = Quatro acertos em linha, e o maior navio tem 3 casas. Descubra onde acaba um e começa o outro.
