-decimal-mark = ,
-group-mark = .
percent = { $number }%
percent-under-one = <1%
list-middle = { $list }, { $next }
list-end = { $list } e { $last }
sentences = { $first } { $second }

duration-seconds =
    { $seconds ->
        [0] { $seconds } segundos
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
duration-minutes =
    { $minutes ->
        [0] { $minutes } minutos
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
duration-minutes-seconds = { duration-minutes } e { duration-seconds }
duration-hours-minutes =
    { $hours ->
        [0] { $hours } horas
        [one] { $hours } hora
       *[other] { $hours } horas
    } e { duration-minutes }
date =
    { $day } { $month ->
        [1] jan.
        [2] fev.
        [3] mar.
        [4] abr.
        [5] maio
        [6] jun.
        [7] jul.
        [8] ago.
        [9] set.
        [10] out.
        [11] nov.
       *[12] dez.
    } { $year }
date-and-time = { $date }, { $time }

game-name =
    { $game ->
       *[battleship] Batalha naval
        [chess] Xadrez
        [words] Palavras
    }
ship-name =
    { $ship ->
        [cutter] Bote
        [destroyer] Destróier
        [submarine] Submarino
        [cruiser] Cruzador
        [battleship] Couraçado
        [carrier] Porta-aviões
       *[dreadnought] Supernavio
    }
ship-numbered = { $ship } { $numeral }
weapon-name =
    { $weapon ->
       *[bomb] Bomba
        [missile] Míssil
        [blitz] Rajada
        [nuke] Megabomba
    }
x-a-weapon =
    { $weapon ->
        [missile] um
       *[other] uma
    } { $weapon }
x-the-weapon =
    { $weapon ->
        [missile] o
       *[other] a
    } { $weapon }

you = Você
guest = Visitante
former-player = Ex-jogador
player-numbered = Jogador { $number }
seat-white = Brancas
seat-black = Pretas
versus = { $first } vs { $second }

level-recruit = Recruta
level-easy = Fácil
level-medium = Médio
level-hard = Difícil
level-cadet = Cadete
level-ensign = Aspirante
level-lieutenant = Tenente
level-captain = Capitão
level-admiral = Almirante
manner-battle-recruit = Atira ao acaso, mesmo depois de acertar.
manner-battle-easy = Atira ao acaso, mas afunda o navio que acerta.
manner-battle-medium = Tenta casa sim, casa não, e depois segue os acertos.
manner-battle-hard = Calcula onde seus navios podem estar e atira na melhor casa.
manner-battle-admiral = Pensa à frente, esconde bem e aprende onde você põe os navios.
manner-chess-recruit = Come a maior peça que puder, ou joga ao acaso.
manner-chess-cadet = Sabe onde pôr as peças, mas costuma deixá-las sem defesa.
manner-chess-ensign = Vê ameaças simples e às vezes erra feio.
manner-chess-lieutenant = Come toda peça sem defesa, mas não vê planos longos.
manner-chess-captain = Joga como um bom jogador de clube.
manner-chess-admiral = Pensa o máximo que o tempo deixa e não dá nada de graça.
manner-words-cadet = Joga palavras curtas e faz uns 200 pontos no tabuleiro.
manner-words-ensign = Joga palavras maiores e faz uns 250 pontos no tabuleiro.
manner-words-captain = Sabe todas as palavras e sempre joga a que vale mais.
manner-words-admiral = Também escolhe as peças que guarda e calcula o final.

close = Fechar
cancel = Cancelar
retry = Tentar de novo
reload = Recarregar
play = Jogar
play-chess = Jogar xadrez
play-words = Jogar Palavras
play-again = Jogar de novo
resume = Retomar
review = Análise
share = Enviar
