menu-title = Batalha naval
menu-motto = Esconda seus navios. Ache os do rival.
menu-quick-battle = Batalha rápida
menu-weapons = Armas
menu-storage-risk = Este navegador pode apagar suas partidas. Por segurança, exporte-as em Opções ou instale o Wardroom.

menu-continue = Continuar
menu-discard = Apagar
menu-discard-named = Apagar { $title }
menu-discard-title = Apagar esta partida?
menu-discard-detail = Ela é apagada e não conta como vitória nem derrota.

menu-friend = Jogar com amigo
menu-friend-detail = Por link ou aqui
menu-stranger = Buscar adversário
menu-stranger-detail = Online, agora
menu-stranger-waiting = Há alguém na fila
menu-stranger-waiting-for = { $game }: alguém na fila
menu-daily = Do dia
menu-daily-detail = Batalha e enigma novos a cada dia
menu-daily-streak =
    Mantenha a sequência de { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }
menu-daily-battled = Batalha feita. Falta o enigma
menu-daily-puzzled = Enigma feito. Falta a batalha
menu-daily-done =
    Tudo feito · { $days ->
        [one] { $days } dia
       *[other] { $days } dias seguidos
    }
menu-small-cards = Mais
menu-puzzles = Enigmas
menu-puzzles-detail = Nível { $level }
menu-chess = Xadrez
menu-chess-detail = Seis níveis
menu-words = Palavras
menu-words-detail = 1–4 jogadores
menu-series = Placar: { $score }
menu-under-way = Partida em curso
menu-rules = Regras
menu-rules-detail = Como jogar
menu-leaderboard = Recordes
menu-leaderboard-detail = Melhores vitórias
menu-record =
    { $games ->
        [0] { $games } partidas jogadas
        [one] { $games } partida jogada
       *[other] { $games } partidas jogadas
    }
menu-record-best =
    { menu-record } · recorde: { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }
menu-record-best-under = { menu-record-best } ({ $rules })

menu-opponent = Adversário
menu-computer = Computador
menu-pass = Passar o aparelho
menu-pass-help = Cada um vê os próprios navios. Eles ficam escondidos ao passar a vez.
menu-together = Lado a lado
menu-together-help = Posicionem os navios em segredo e depois joguem juntos.
menu-board = Tabuleiro
menu-preset-and-size = { $preset } { $size }
menu-clock = Relógio
menu-clock-none = Sem limite
menu-clock-minutes = { $minutes } min
menu-clock-each = Cada um tem seu relógio, com { $time }.

menu-house-rules = Regras da casa
menu-firing = Tiros
menu-firing-single = Um por vez
menu-firing-streak = Acertou, repete
menu-firing-three = Três por vez
menu-firing-salvo = Salva
menu-firing-help = Na salva, você dá um tiro para cada navio que lhe resta.
menu-weapons-help = Ganhe um Míssil, uma Rajada e uma Megabomba.
menu-apart = Navios separados
menu-apart-help = Não podem se tocar, nem pelos cantos.
menu-more-rules = Mais
menu-named-hits = Acertos com nome
menu-named-hits-help = Cada acerto diz qual navio foi atingido.
menu-handicap = Computador mais fácil
menu-handicap-help = Às vezes ele atira ao acaso.
menu-rows = Linhas
menu-columns = Colunas
menu-lengths = Tamanho dos navios
menu-not-a-length = “{ $word }” não é um tamanho de navio. Escreva assim: 5 4 3.
menu-reset = Limpar
menu-done = Pronto

friends-title = Jogar com amigo
friends-link = Por link
friends-link-detail = De qualquer lugar, sem conta
friends-device = Neste aparelho
friends-device-detail = De mão em mão, ou lado a lado
friends-family = Em família
friends-family-detail = Pequeno e rápido, com vantagem
friends-challenge = Desafio
friends-challenge-detail = Um esconde, o outro acha. Vence quem atirar menos

friends-game = Jogo
friends-colour = Sua cor
friends-colour-either = Qualquer
friends-mode = Modo
friends-players = Jogadores
friends-players-two = Dois
friends-players-three = Três
friends-players-four = Quatro
friends-clock-days =
    { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }
friends-clock-help = { $timing }.
friends-name = Seu nome
friends-name-optional = Opcional
friends-invite = Convidar por link
friends-code = Tem um código?
friends-find = Buscar partida

friends-sharing = Como jogar
friends-head-start = Vantagem
friends-head-start-nobody = Ninguém
friends-head-start-help = Cada um tem um Míssil. A vantagem dá ainda uma Rajada, uma Megabomba e o primeiro tiro.
