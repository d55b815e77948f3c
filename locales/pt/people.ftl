people-title = Quem já jogou com você
people-blocked-title = Pessoas bloqueadas
people-here = Está aqui
people-last-game = { $game }, { $date }
people-never-played = Vocês ainda não jogaram
people-score-ahead = Você ganha por { $score }
people-score-level = Tudo igual: { $score }
people-score-behind = Você perde por { $score }
people-draws =
    { $count ->
        [0] { $count } empates
        [one] { $count } empate
       *[other] { $count } empates
    }
people-options = Mais opções para { $name }
people-block = Bloquear
people-unblock = Desbloquear
people-block-help = Uma pessoa bloqueada não pode desafiar você nem cair na sua partida. Ela não recebe aviso.

people-challenge-action = Desafiar
people-challenge-send = Enviar desafio
people-challenge-title = { $name } desafia você
people-challenge-news = { $name } desafia você. { $timing }.
people-challenge-details = Detalhes
people-challenge-block = Recusar e bloquear
people-challenge-standing-own = Você tem um desafio
people-challenge-standing-other = À espera de resposta
people-challenge-declined = { $who } recusou o desafio.

open-games-title = Partidas abertas
open-games-empty = Nenhuma agora. Deixe uma, e alguém pode entrar mais tarde.
open-game-leave = Deixar uma partida aberta
open-game-send = Colocar no salão
open-game-help = Qualquer pessoa pode entrar durante uma semana. Ela vê o nome da sua conta, ou “Visitante”.
open-game-listed = Já está no salão
open-game-title = { $game } com quem vier
open-game-standing = À espera de alguém

days-way = Partida de vários dias
days-way-detail = Jogue quando puder
days-likely-length =
    Dura cerca de { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    } se cada um jogar uma vez por dia.
days-likely-short =
    dura cerca de { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }
days-bar-label = Enquanto você espera
days-next-game = Próxima partida ({ $count })
days-all-games = Suas partidas
days-nudge = Enviar “Sua vez”
days-nudge-text = { $names }, é sua vez na partida de { $game }.

notify-offer-turn = Quer um aviso quando for sua vez?
notify-offer-join = Quer um aviso quando a partida começar?
notify-accept = Quero, sim
notify-decline = Não precisa
notify-switch = Avisar com o Wardroom fechado
notify-switch-detail = Sua vez, um desafio ou um resultado. Os avisos chegam pelo serviço de notificações do seu navegador.
notify-impossible = Este navegador não consegue avisar das suas partidas com o Wardroom fechado. Talvez ele esteja bloqueando as notificações. No iPhone, primeiro adicione o Wardroom à Tela de Início.
notify-no-service = O serviço de notificações deste navegador não respondeu, então não dá para avisar você com o Wardroom fechado.
