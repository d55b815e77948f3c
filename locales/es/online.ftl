online-play-friend = Jugar con amigos
online-find-opponent = Buscar rival

online-title = { $game } con { $names }
online-title-unjoined = { $game } con un amigo
online-timing-none = Sin reloj
online-timing-live = { duration-minutes } por jugador
online-timing-increment = { online-timing-live }, más { duration-seconds } por jugada
online-timing-days = { x-days } por jugada
online-minutes-left =
    { $minutes ->
        [one] Queda { $minutes } minuto
       *[other] Quedan { $minutes } minutos
    }
online-hours-left =
    { $hours ->
        [one] Queda { $hours } hora
       *[other] Quedan { $hours } horas
    }
online-days-left =
    { $days ->
        [one] Queda { $days } día
       *[other] Quedan { $days } días
    }
online-standing-unjoined = Esperando a tu rival
online-standing-suspended = En pausa hasta que vuelvan todos
online-standing-own-move = Tu turno
online-standing-other-move = Turno del rival
online-standing-spectator = Estás mirando
online-standing-rematch = Pediste la revancha
online-rating-provisional = { $points }, nuevo

online-list-label = Partidas en línea
online-list-open = Abrir
online-list-unknown = Partida en línea
online-list-awaited = Esperando al servidor

online-connecting = Conectando…
online-unreachable = No se puede conectar con el servidor. La partida se abrirá en cuanto sea posible.
online-missing-title = No se puede abrir esa partida
online-missing-address = Revisa que la dirección esté completa.
online-missing-expired = Si nadie se une, la invitación se borra.
online-missing-unreadable = El servidor envió algo que no se puede leer. Reintentando…

online-invitation-label = Invitación
online-invitation-qr = Código QR del enlace
online-invitation-link = Enlace de invitación
online-invitation-title = Invita a un amigo
online-invitation-code = Código
online-invitation-send = Enviar enlace
online-invitation-copy = Copiar enlace
online-invitation-copied = Copiado. Pégalo en un mensaje.
online-invitation-selected = Copia el enlace seleccionado.
online-invitation-meanwhile = Puedes empezar mientras esperas.
online-invitation-joined =
    { $count ->
        [one] { $names } se unió.
       *[other] { $names } se unieron.
    }

online-join-title = Juega con { $names }
online-join-title-unnamed = Te invitan a jugar
online-join-name = Tu nombre
online-join-name-placeholder = Opcional
online-join = Unirme
online-join-help-html = Es gratis y no necesitas cuenta. También puedes <a href="{ $link }">solo mirar</a>.
online-join-full = La partida está completa, así que estás mirando.

online-players-label = Jugadores
online-here-html = <bdi translate="no">{ $name }</bdi><span class="presence"> está aquí</span>
online-away-html = <bdi translate="no">{ $name }</bdi><span class="presence"> no está</span>
online-here-rated-html = <bdi translate="no">{ $name }</bdi><span class="rating"> ({ $rating })</span><span class="presence"> está aquí</span>
online-away-rated-html = <bdi translate="no">{ $name }</bdi><span class="rating"> ({ $rating })</span><span class="presence"> no está</span>
online-countdown-own = Empieza ya: { $time }
online-countdown-other = Le quedan { $time }
online-call-off = Cancelar
online-call-off-title = ¿Cancelar la partida?
online-call-off-cost = No ha empezado, así que no cuenta como victoria ni como derrota.
online-call-off-cost-queue = No es victoria ni derrota. Si cancelas a menudo, esperarás más para la siguiente. Eso no cuenta si tu rival te hizo esperar.
online-call-off-confirm = Sí, cancelarla
online-call-off-back = Seguir jugando

online-chat = Chat
online-phrase-hello = ¡Hola!
online-phrase-luck = ¡Suerte!
online-phrase-nice = ¡Bien jugado!
online-phrase-ouch = ¡Ay!
online-phrase-wait = Ya vuelvo.
online-phrase-thanks = ¡Gracias por la partida!
online-chat-said = { $who }: { $phrase }
online-chat-hide = Ocultar chat
online-chat-hide-detail = No verás lo que digan los demás.
online-notifications = Notificaciones
online-notifications-detail = Cuando sea tu turno y esta pestaña esté abierta pero oculta.
online-notifications-denied = Este navegador no permite notificaciones de Wardroom.

online-reconnecting = Reconectando… Tu partida está a salvo. Si el servidor está caído, se te devuelve este tiempo.
online-move-unanswered = Tu última jugada sigue en camino.
online-move-unsaved = El servidor no puede guardar tu jugada ahora. Se está enviando otra vez.
online-accept = Aceptar
online-decline = Rechazar
online-draw-offered = { $name } ofrece tablas.
online-draw-offered-own = Ofreciste tablas.
online-draw-declined = { $name } rechazó las tablas.
online-claim-absent =
    { $count ->
        [one] { $names } lleva un rato ausente.
       *[other] { $names } llevan un rato ausentes.
    }
online-claim-no-result = Puedes esperar o cancelar la partida, sin resultado.
online-claim-no-winner = Puedes esperar o terminar la partida sin un único ganador.
online-claim-own-win = Puedes esperar, o terminar la partida y ganar.
online-claim-other-win = Puedes esperar o terminar la partida. { $name } va por delante y ganaría.
online-claim-cancel = Cancelarla
online-claim-end = Terminar partida
online-claim-win = Ganar ya
online-claim-wait = Esperar

online-ended-no-winner = Terminó sin un único ganador.
online-ended-won = Ganaste.
online-ended-won-time = Ganaste por tiempo.
online-ended-won-resignation = Ganaste por rendición.
online-ended-lost = Perdiste.
online-ended-lost-time = Perdiste por tiempo.
online-ended-lost-absence = Perdiste porque alguien estuvo ausente demasiado tiempo.
online-called-off-title = Partida cancelada
online-called-off-by =
    { $who ->
        [you] La cancelaste tú.
       *[other] La canceló { $who }.
    }
online-called-off-expired = Nadie se unió a tiempo.
online-called-off-not-begun = Un jugador no empezó, así que se canceló.
online-called-off-outage = Un jugador no volvió tras la caída del servidor, así que se canceló.
online-called-off-no-result = No tiene resultado.
online-back-to-lobby = Volver a la sala
online-new-opponent = Otro rival
online-rated-html = <a href="{ $link }">Tu Elo</a> ahora es { $points } ({ $gain }).
online-rated-provisional-html = <a href="{ $link }">Tu Elo</a> ahora es { $points } ({ $gain }). Se estabiliza tras diez partidas.
online-unrated-own-guest-html = <a href="{ $link }">Regístrate</a> para tener Elo.
online-unrated-other-guest-html = Jugar con un invitado no cambia el Elo.
online-unrated-too-often-html = El Elo no cambia: ya jugaste cinco veces con este rival esta semana.

online-rematch = Revancha
online-rematch-asked =
    { $count ->
        [one] { $names } quiere la revancha.
       *[other] { $names } quieren la revancha.
    }
online-rematch-asked-own = Pediste la revancha.
online-rematch-left = { $name } se fue.
online-rematch-awaits-one = Esperando a { $name }.
online-rematch-awaits-several = Esperando a los demás.
online-rematch-withdraw = Retirar
online-rematch-declined = { $name } rechazó la revancha.
online-rematch-withdrawn = { $name } ya no quiere la revancha.

online-news = { $title }: { $news }
online-news-said = { $name } dice: «{ $phrase }»
online-news-turn = Es tu turno.
online-news-begun = Empezó la partida.
online-news-open = Ir a la partida
online-tab-turn = Tu turno
online-tab-over = Fin de partida
online-notification-turn = Tu turno: { $title }
online-notification-over = Fin de partida: { $title }

online-queue-label = Cola
online-queue-waiting = En cola para { $game }
online-queue-reconnecting = Reconectando con la cola
online-queue-leave = Dejar de buscar

online-signed-out = Se cerró tu sesión en la cuenta { $name }.
online-misread = El servidor envió algo que esta página no puede leer. Lo pedirá otra vez. Recargar puede ayudar.
