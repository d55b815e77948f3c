lobby-title = Salão
lobby-account = Conta
lobby-account-guest = Crie uma para ter rating
lobby-account-signed-in = Você entrou como { $name }
lobby-ratings = Ratings
lobby-ratings-detail = Os melhores daqui
lobby-live = Ao vivo
lobby-live-empty = Não há partidas entre desconhecidos agora.
lobby-no-server-title = Aqui não há jogo online
lobby-no-server = Esta cópia do Wardroom não tem servidor, então os amigos jogam no mesmo aparelho.

lobby-queue-game = Jogo
lobby-count-waiting = { $count } na fila
lobby-count-playing = { $count } em jogo
lobby-queue-terms = { $timing }.
lobby-queue-terms-battleship = Modo Americano, com cinco navios. { $timing }.
lobby-queue-terms-ten-ships = Dez navios que não podem se tocar, e quem acerta atira de novo. { $timing }.
lobby-queue-terms-either = Americano ou dez navios, o que tiver adversário primeiro. { $timing }.
lobby-fleet = Regras
lobby-fleet-either = Tanto faz
lobby-fleet-ten-ships = Dez navios
lobby-nobody-waiting = Não há mais ninguém na fila.
lobby-alert-start = Avisar se alguém chegar
lobby-alert-stop = Parar de avisar
lobby-alert-on = Vamos avisar quando alguém quiser jogar { $game }, no máximo quatro vezes por dia.
lobby-queue-other-rules = Há alguém na fila com as outras regras. Escolha “Tanto faz” para jogar com essa pessoa.
lobby-queue-joining = Entrando na fila…
lobby-queue-reconnecting = Voltando à fila…
lobby-queue-delayed = Você deixou partidas sem jogar, então vai esperar mais { $time }.
lobby-queue-alone = Buscando… Ainda não há mais ninguém nesta fila.
lobby-queue-looking = Buscando alguém do seu nível, com mais { $count } nesta fila…
lobby-meanwhile = Esperar jogando com o computador
lobby-meanwhile-help = Você não perde o lugar, e essa partida fica guardada quando alguém chegar.

lobby-versus = vs
lobby-rating-after-name = ({ $rating })
lobby-result-won = Vitória
lobby-result-lost = Derrota
lobby-result-drew = Empate
lobby-game-open = Abrir
lobby-game-watch = Ver

lobby-rated-games =
    { $count ->
        [0] { $count } partidas
        [one] { $count } partida
       *[other] { $count } partidas
    }
lobby-leaders-empty = Ninguém tem rating ainda.
lobby-leaders-help-html = Seu rating sobe quando você vence. A partida vale se começou em Buscar adversário e os dois têm <a href="{ $link }">conta</a>. Nas dez primeiras partidas o rating é “novo” e aparece depois dos outros.

lobby-player-missing = Esse jogador não existe
lobby-player-missing-action = Ver os ratings
lobby-player-unrated = Nenhuma partida valendo rating ainda.
lobby-player-recent = Partidas recentes
lobby-player-recent-empty = As partidas contra desconhecidos aparecem aqui.
lobby-plot-title = Rating em { $game }
lobby-plot-summary =
    { $count ->
        [one] { $count } rating
       *[other] { $count } ratings
    }: { $first } no início, { $last } agora e { $best } no máximo
lobby-plot-grouping =
    cada ponto é a média de { $count ->
        [one] { $count } rating
       *[other] { $count } ratings
    }
