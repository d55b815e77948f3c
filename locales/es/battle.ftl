terms-classic = De mesa
terms-russian = Clásica
terms-german = Alemana
terms-family = Familiar
terms-family-blue = Familiar, ventaja para el azul
terms-family-gold = Familiar, ventaja para el dorado
terms-board-and-fleet = { $size } con barcos de tamaño { $lengths }
terms-apart = barcos separados
terms-touching = los barcos pueden tocarse
terms-streak = repites si aciertas
terms-salvo = salva
terms-three = tres tiros por turno
terms-single = un tiro por turno
terms-named-hits = aciertos con nombre
terms-handicap = máquina más fácil
terms-weapons = armas
terms-minutes = { $minutes } min
terms-time-each = { $time } por jugador

terms-volley-weapon = { x-a-weapon }
terms-volley-weapon-at = { x-a-weapon } en { $cell }
terms-volley-weapon-and-bombs =
    { $count ->
        [one] { x-a-weapon } y una bomba en { $cells }
       *[other] { x-a-weapon } y bombas en { $cells }
    }
terms-volley-weapon-at-and-bombs =
    { $count ->
        [one] { x-a-weapon } en { $cell } y una bomba en { $cells }
       *[other] { x-a-weapon } en { $cell } y bombas en { $cells }
    }

terms-luck-good = Buena
terms-luck-bad = Mala
terms-luck-normal = Normal

battle-title = Batalla
battle-cover = Ahora se verán tus barcos. { $name } no debe mirar.
battle-continue-hard = Seguir en Difícil
battle-still-placing = Colocando barcos
battle-shots = { x-count-shots }
battle-hits =
    { $count ->
        [one] { $count } acierto
       *[other] { $count } aciertos
    }
battle-last-ship = ¡Último barco!
battle-scoreboard = Marcador
battle-clock = Reloj
battle-clock-of =
    { $who ->
        [you] Tu reloj
       *[other] Reloj de { $who }
    }
battle-time-for-move = Tiempo para esta jugada

battle-enemy-waters = Aguas enemigas
battle-own-fleet = Tu flota
battle-board-of-html = Flota de <bdi translate="no">{ $name }</bdi>
battle-fire-here = dispara aquí
battle-enemy-ships = Barcos enemigos
battle-own-ships = Tus barcos
battle-first-tip = Elige una casilla y dispara.
battle-paused-title = En pausa
battle-paused-detail = El reloj está parado. Pulsa aquí para seguir.
battle-state-ship-burning = { $ship } tocado
battle-state-ships-burning =
    { $count ->
        [one] { $count } barco tocado
       *[other] { $count } barcos tocados
    }
battle-state-ships-left =
    { $count ->
        [one] Queda { $count } barco
       *[other] Quedan { $count } barcos
    }
battle-state-own-hits = Llevas { battle-hits }

battle-end-turn = Fin de turno
battle-fire-volley = Lanzar salva
battle-field = Casilla a la que disparar
battle-fire = Fuego
battle-pause = Pausa
battle-resign-title = ¿Te rindes?
battle-hint = Pista
battle-hint-title = ¿Usar una pista?
battle-hint-warning = Muestra la probabilidad de acertar en cada casilla. Una partida con pistas queda en tu historial, pero no cuenta para los récords.
battle-hint-confirm = Ver pista

battle-weapons = Armas
battle-next-weapon = Próxima arma
battle-weapon-by-misses-html =
    { $count ->
        [one] <b>{ $weapon }</b> si fallas { $count } vez más
       *[other] <b>{ $weapon }</b> si fallas otras { $count } veces seguidas
    }
battle-weapon-by-deficit-html = <b>{ $weapon }</b> si te sacan { battle-hits } más
battle-no-more-weapons = No quedan armas por ganar.

battle-event-you-sank = ¡Hundiste su { $ship }!
battle-event-yours-sank = ¡Perdiste tu { $ship }!
battle-event-sunk = ¡{ $ship } hundido!
battle-event-you-sank-many =
    { $count ->
        [one] ¡Hundiste { $count } barco!
       *[other] ¡Hundiste { $count } barcos!
    }
battle-event-sunk-many =
    { $count ->
        [one] ¡{ $count } barco hundido!
       *[other] ¡{ $count } barcos hundidos!
    }
battle-event-new-weapon = ¡Tienes { x-a-weapon }!
battle-event-you-hit = ¡Tocado! ¡Le diste!
battle-event-yours-hit = ¡Tocaron tu { $ship }!
battle-event-hit = ¡Tocado!
battle-event-you-hit-many =
    { $count ->
        [one] ¡Acertaste { $count } vez!
       *[other] ¡Acertaste { $count } veces!
    }
battle-event-yours-hit-many =
    { $count ->
        [one] ¡Te dieron { $count } vez!
       *[other] ¡Te dieron { $count } veces!
    }
battle-event-hit-many = ¡{ battle-hits }!
battle-event-too-slow = Tiempo agotado: sin tiro
battle-event-you-missed = Agua: fallaste
battle-event-miss = Agua
battle-event-near-miss = Agua. ¡Casi te da!
battle-event-named-missed = { $name } falló
battle-event-opponent-missed = Tu rival falló

x-fires =
    { $who ->
        [you] Disparas
       *[other] { $who } dispara
    }
x-launches =
    { $who ->
        [you] Lanzas
       *[other] { $who } lanza
    }
battle-fires-at = { x-fires } a { $cell }:
battle-fires-weapon-at = { x-launches } { x-a-weapon } a { $cell }:
battle-fires-weapon = { x-launches } { x-a-weapon }:
battle-fires-shots = { x-fires } { x-count-shots }:
battle-fires-shots-with = { x-fires } { x-count-shots }, con { x-a-weapon }:

x-owned-ship =
    { $owner ->
        [you] tu { $ship }
       *[other] { $ship }
    }
x-sunk-ship = { x-owned-ship } hundido, de { x-length }, { $ends }
x-sunk-ships =
    { $owner ->
        [you] hundidos tus barcos { $ships }
       *[other] hundidos { $ships }
    }
battle-result-miss = agua.
battle-result-no-hits = todo agua.
battle-result-hit = tocado.
battle-result-hit-ship = { x-owned-ship } tocado.
battle-result-hit-cells = tocado en { $cells }.
battle-result-hit-count = { battle-hits }.
battle-result-sunk = { x-sunk-ship }.
battle-result-sunk-hit-cells = { x-sunk-ship }; tocado en { $cells }.
battle-result-sunk-hit-count = { x-sunk-ship }; { $count } aciertos.
battle-result-sunk-many = { x-sunk-ships }.
battle-result-sunk-many-hit-cells = { x-sunk-ships }; tocado en { $cells }.
battle-result-sunk-many-hit-count = { x-sunk-ships }; { $count } aciertos.
battle-ship-and-length = { $ship } ({ $length })

battle-earns =
    { $who ->
        [you] Ganas { x-a-weapon }.
       *[other] { $who } gana { x-a-weapon }.
    }
battle-waits-too-long =
    { $who ->
        [you] Tardas demasiado y pierdes el turno.
       *[other] { $who } tarda demasiado y pierde el turno.
    }
battle-is-paused = En pausa.

battle-turn-html = Tu turno.
battle-turn-timed-html = Tu turno<small> (tienes { duration-seconds }).</small>
battle-turn-named-html = Tu turno, { $name }.
battle-turn-again-html = Tira otra vez.
battle-turn-again-timed-html = Tira otra vez<small> (tienes { duration-seconds }).</small>
battle-turn-volley-html = Tu turno<small>: apunta { x-count-shots }.</small>
battle-turn-volley-timed-html = Tu turno<small> (tienes { duration-seconds }): apunta { x-count-shots }.</small>
battle-turn-volley-named-html = Tu turno, { $name }<small>: apunta { x-count-shots }.</small>
battle-turn-of-html = Turno de { $name }.
battle-aim-weapon-html = Apunta { x-the-weapon }.
battle-aimed-cell = Apuntas a { $cell }.
battle-aimed-weapon = Apuntas { x-a-weapon }.
battle-aim-check = Revisa tus tiros y dispara.
battle-aim-more = Apunta { $count } más.
battle-confirm-blitz = Ráfaga lista. Toca una casilla para lanzarla.
battle-confirm-cell = Toca { $cell } otra vez para disparar.
battle-pass-device = Termina tu turno y pasa el dispositivo.

battle-sending = Enviando…
battle-outgoing = ¡Fuego!
battle-incoming = ¡Cuidado!
battle-aiming = { $name } apunta…
battle-next-player = Ahora: { $name }…

battle-hint-cell = Pista: lo mejor es { $cell }, con un { $chance } de probabilidad.
battle-hint-cell-estimated = Pista: lo mejor es { $cell }, con cerca de un { $chance } de probabilidad.
battle-hint-volley = Pista, para acertar más: { $shots }.
battle-reason-in-line = Está en línea con los aciertos.
battle-reason-beside-hit = El barco tocado en { $cell } cabe por ese lado.
battle-reason-fits = Ahí todavía cabe un barco.
battle-reason-most-room = Ahí es donde hay más espacio.

battle-log = Bitácora
battle-log-title = Bitácora de la batalla
battle-log-empty = Nadie ha disparado aún.
battle-log-list = Tiros
battle-log-struck = Cayó en { $cells }.
battle-log-hit = { $cell } (tocado)
battle-log-ship = { $cell } ({ $ship })

battle-unnamed-player = El jugador
battle-end-draw = Empate
battle-end-left =
    { $who ->
        [you] Saliste de la partida
       *[other] { $who } salió de la partida
    }
battle-end-victory = Victoria en { x-count-shots }
battle-end-victory-time = Victoria por tiempo
battle-end-victory-resignation = Victoria por rendición
battle-end-defeat = Derrota
battle-end-defeat-time = Derrota por tiempo
battle-end-defeat-resignation = Te rendiste
battle-end-wins = { $name } gana en { x-count-shots }
battle-end-wins-time = { $name } gana por tiempo
battle-end-wins-resignation = { $name } gana por rendición

battle-story-won-by-shot = Victoria por un tiro
battle-story-lost-by-shot = Derrota por un tiro
battle-story-close =
    { $who ->
        [you] Un acierto más habría hundido tu último barco.
       *[other] Un acierto más y { $who } habría perdido su último barco.
    }
battle-story-lost-by-ship = Derrota por un barco
battle-story-one-left = { $name } solo tenía un barco a flote.
battle-story-lead-lost =
    Ibas ganando por { $count ->
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
       *[9] nueve
    } barcos
battle-story-comeback =
    Remontada de { $count ->
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
       *[9] nueve
    } barcos
battle-story-no-miss = Ni un tiro al agua
battle-story-no-scratch = Victoria sin un rasguño
battle-story-last-ship = Victoria con el último barco
battle-story-no-loss = Victoria sin perder un barco

x-won =
    { $who ->
        [you] Ganaste
       *[other] { $who } ganó
    }
battle-account-won = { x-won } en { $time } contra { $loser }
battle-account-lost = { $name } ganó con { x-shots }, en { $time }
battle-account-drawn = { x-hits } por jugador tras { x-shots }, en { $time }
battle-account-stopped = { x-won } por { x-hits } a { $other_hits } tras { x-shots }, en { $time }
battle-account-hinted = con pistas: no puntúa
battle-account-series = partidas ganadas: { $score }
battle-account-best = nuevo récord
battle-account-own-best = tu nuevo récord
battle-account-place = puesto { $place } en los récords

battle-figure-shots = Tiros
battle-advice = Consejo:
battle-advice-link = Practícalo
battle-change-game = Cambiar de juego
battle-share = { $result }: { $players }, en Batalla naval.
battle-share-sender = Yo
