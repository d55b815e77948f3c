online-play-friend = Jogar com amigo
online-find-opponent = Buscar adversário

online-title = { $game } com { $names }
online-title-unjoined = { $game } com um amigo
online-timing-none = Sem relógio
online-timing-live = { duration-minutes } para cada
online-timing-increment = { online-timing-live }, mais { duration-seconds } por jogada
online-timing-days =
    { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    } por jogada
online-minutes-left =
    { $minutes ->
        [0] Restam { $minutes } minutos
        [one] Resta { $minutes } minuto
       *[other] Restam { $minutes } minutos
    }
online-hours-left =
    { $hours ->
        [0] Restam { $hours } horas
        [one] Resta { $hours } hora
       *[other] Restam { $hours } horas
    }
online-days-left =
    { $days ->
        [0] Restam { $days } dias
        [one] Resta { $days } dia
       *[other] Restam { $days } dias
    }
online-standing-unjoined = À espera do seu amigo
online-standing-suspended = Em pausa até todos voltarem
online-standing-own-move = Sua vez
online-standing-other-move = Vez do rival
online-standing-spectator = Você está assistindo
online-standing-rematch = Você pediu revanche
online-rating-provisional = { $points }, novo

online-list-label = Partidas online
online-list-open = Abrir
online-list-unknown = Uma partida online
online-list-awaited = À espera do servidor

online-connecting = Conectando…
online-unreachable = O servidor não responde. A partida abre assim que for possível.
online-missing-title = Não é possível abrir essa partida
online-missing-address = Veja se o endereço foi copiado inteiro.
online-missing-expired = O convite é apagado se ninguém entra.
online-missing-unreadable = O servidor enviou algo ilegível. Tentando de novo…

online-invitation-label = Convite
online-invitation-qr = Código QR do link
online-invitation-link = Link do convite
online-invitation-title = Convide um amigo
online-invitation-code = Código
online-invitation-send = Enviar link
online-invitation-copy = Copiar link
online-invitation-copied = Copiado. Cole e envie ao seu amigo.
online-invitation-selected = Copie o link selecionado.
online-invitation-meanwhile = Você pode começar enquanto espera.
online-invitation-joined =
    { $names } { $count ->
        [one] entrou
       *[other] entraram
    }.

online-join-title = Jogue com { $names }
online-join-title-unnamed = Você tem um convite
online-join-name = Seu nome
online-join-name-placeholder = Opcional
online-join = Participar
online-join-help-html = É grátis e não precisa de conta. Ou <a href="{ $link }">apenas assista</a>.
online-join-full = Esta partida está cheia, então você está assistindo.

online-players-label = Jogadores
online-here-html = <bdi translate="no">{ $name }</bdi><span class="presence"> está aqui</span>
online-away-html = <bdi translate="no">{ $name }</bdi><span class="presence"> ausente</span>
online-here-rated-html = <bdi translate="no">{ $name }</bdi><span class="rating"> ({ $rating })</span><span class="presence"> está aqui</span>
online-away-rated-html = <bdi translate="no">{ $name }</bdi><span class="rating"> ({ $rating })</span><span class="presence"> ausente</span>
online-countdown-own = Comece em { $time }
online-countdown-other = O rival tem { $time }
online-call-off = Cancelar
online-call-off-title = Cancelar esta partida?
online-call-off-cost = Ela não começou, então não conta como vitória nem derrota.
online-call-off-cost-queue = Não é vitória nem derrota. Quem cancela muito espera mais pela próxima partida. Isso não conta se o outro jogador deixou você esperando.
online-call-off-confirm = Sim, cancelar
online-call-off-back = Continuar

online-chat = Chat
online-phrase-hello = Olá!
online-phrase-luck = Boa sorte!
online-phrase-nice = Boa jogada!
online-phrase-ouch = Ai!
online-phrase-wait = Já volto.
online-phrase-thanks = Valeu pela partida!
online-chat-said = { $who }: { $phrase }
online-chat-hide = Ocultar chat
online-chat-hide-detail = Você não verá o que os outros dizem.
online-notifications = Notificações
online-notifications-detail = Quando for sua vez e esta aba estiver aberta, mas oculta.
online-notifications-denied = Este navegador não permite notificações do Wardroom.

online-reconnecting = Reconectando… Sua partida está a salvo. Se o servidor caiu, este tempo é devolvido.
online-move-unanswered = Sua última jogada ainda está a caminho.
online-move-unsaved = O servidor não consegue guardar sua jogada agora. Enviando de novo.
online-accept = Aceitar
online-decline = Recusar
online-draw-offered = { $name } propõe empate.
online-draw-offered-own = Você propôs empate.
online-draw-declined = { $name } recusou o empate.
online-claim-absent =
    { $names } { $count ->
        [one] está ausente
       *[other] estão ausentes
    } há algum tempo.
online-claim-no-result = Você pode esperar, ou cancelar a partida, sem resultado.
online-claim-no-winner = Você pode esperar, ou encerrar a partida sem um vencedor único.
online-claim-own-win = Você pode esperar, ou encerrar a partida e vencer.
online-claim-other-win = Você pode esperar, ou encerrar a partida. { $name } está na frente e venceria.
online-claim-cancel = Cancelar
online-claim-end = Encerrar
online-claim-win = Vencer agora
online-claim-wait = Esperar

online-ended-no-winner = Acabou sem um vencedor único.
online-ended-won = Você venceu.
online-ended-won-time = Você venceu por tempo.
online-ended-won-resignation = Você venceu por desistência.
online-ended-lost = Você perdeu.
online-ended-lost-time = Você perdeu por tempo.
online-ended-lost-absence = Você perdeu, pois um jogador ficou ausente por tempo demais.
online-called-off-title = Esta partida foi cancelada
online-called-off-by = { $who } cancelou.
online-called-off-expired = Ninguém entrou a tempo.
online-called-off-not-begun = Um jogador não começou, então ela foi cancelada.
online-called-off-outage = Um jogador não voltou depois que o servidor caiu, então ela foi cancelada.
online-called-off-no-result = Ela fica sem resultado.
online-back-to-lobby = Voltar ao salão
online-new-opponent = Novo adversário
online-rated-html = <a href="{ $link }">Seu rating</a> agora é { $points } ({ $gain }).
online-rated-provisional-html = <a href="{ $link }">Seu rating</a> agora é { $points } ({ $gain }). Ele se estabiliza após dez partidas.
online-unrated-own-guest-html = <a href="{ $link }">Crie uma conta</a> para ter rating.
online-unrated-other-guest-html = Partida com visitante não vale rating.
online-unrated-too-often-html = Não vale rating: vocês já jogaram cinco vezes nesta semana.

online-rematch = Revanche
online-rematch-asked =
    { $names } { $count ->
        [one] quer
       *[other] querem
    } revanche.
online-rematch-asked-own = Você pediu revanche.
online-rematch-left = { $name } saiu.
online-rematch-awaits-one = À espera de { $name }.
online-rematch-awaits-several = À espera dos outros.
online-rematch-withdraw = Cancelar
online-rematch-declined = { $name } recusou a revanche.
online-rematch-withdrawn = { $name } não quer mais revanche.

online-news = { $title }: { $news }
online-news-said = { $name } diz: “{ $phrase }”
online-news-turn = É sua vez.
online-news-begun = A partida começou.
online-news-open = Ir à partida
online-tab-turn = Sua vez
online-tab-over = Fim de jogo
online-notification-turn = Sua vez: { $title }
online-notification-over = Fim de jogo: { $title }

online-queue-label = Fila
online-queue-waiting = Na fila de { $game }
online-queue-reconnecting = Voltando à fila
online-queue-leave = Sair da fila

online-signed-out = Sua sessão na conta { $name } terminou.
online-misread = O servidor enviou algo que esta página não consegue ler. Ela vai pedir de novo. Recarregar pode ajudar.
