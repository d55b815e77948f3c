placement-title = Posicione a frota
placement-title-named = { $name }, posicione a frota
placement-cover = É sua vez de posicionar os navios. { $name } não pode olhar.
placement-board = Sua frota
placement-tip = Arraste um navio até o tabuleiro.
placement-tip-mouse-html = Para girar, pressione <kbd>R</kbd> ou clique de novo.
placement-tip-touch = Toque duas vezes para girar.

placement-dock = Porto
placement-dock-length =
    { $count ->
        [one] { $count } casa
       *[other] { $count } casas
    }
placement-dock-across = deitado →
placement-dock-down = em pé ↓

placement-rotate = Girar
placement-rotate-tooltip = Ou use R, ou o botão direito
placement-shuffle = Sortear
placement-undo = Desfazer
placement-clear = Limpar
placement-last-fleet = Última frota
placement-field = As duas pontas do navio
placement-place = Pôr
placement-start = Começar batalha
placement-finish = Frota pronta

placement-selected = { $ship } selecionado. Escolha uma casa, ou selecione-o de novo para girar.
placement-deselected = { $ship } não está mais selecionado.
placement-fits = { $ship } em { $ends }: cabe.
placement-placed = { $ship } em { $ends }.
placement-next = Próximo: { $ship }.
placement-complete = Sua frota está pronta.
placement-turned = { $ship } girado para { $ends }.
placement-will-lie-across = O { $ship } vai ficar na horizontal.
placement-will-lie-down = O { $ship } vai ficar na vertical.
placement-docked = O { $ship } voltou ao porto.
placement-nothing-to-move = Selecione um navio para mover, ou comece a batalha.
placement-nothing-to-turn = Selecione um navio para girar.
placement-undone = Desfeito.
placement-shuffled = Posições sorteadas. Sua frota está pronta.
placement-cleared = Todos os navios voltaram ao porto.
placement-restored = Sua última frota está pronta de novo.

placement-ready-title = Sua frota está pronta
placement-watching-title = Os jogadores estão posicionando os navios
placement-awaiting-friend = A batalha começa quando seu amigo entrar e posicionar os navios.
placement-awaiting =
    Esperando { $names } { $count ->
        [one] posicionar
       *[other] posicionarem
    } os navios.
