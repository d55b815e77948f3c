terms-classic = Americana
terms-russian = Classica
terms-german = Tedesca
terms-family = In famiglia
terms-family-blue = In famiglia, vantaggio al blu
terms-family-gold = In famiglia, vantaggio all’oro
terms-board-and-fleet = { $size } con navi da { $lengths }
terms-apart = navi staccate
terms-touching = le navi possono toccarsi
terms-streak = chi colpisce continua
terms-salvo = bordata
terms-three = tre colpi a turno
terms-single = un colpo a turno
terms-named-hits = centri con nome
terms-handicap = computer più facile
terms-weapons = armi
terms-minutes = { $minutes } min
terms-time-each = { $time } a testa

terms-volley-weapon = { x-a-weapon }
terms-volley-weapon-at = { x-a-weapon } in { $cell }
terms-volley-weapon-and-bombs =
    { x-a-weapon }, più { $count ->
        [one] una bomba
       *[other] bombe
    } in { $cells }
terms-volley-weapon-at-and-bombs =
    { x-a-weapon } in { $cell }, più { $count ->
        [one] una bomba
       *[other] bombe
    } in { $cells }

terms-luck-good = Tanta
terms-luck-bad = Poca
terms-luck-normal = Normale

battle-title = Battaglia
battle-cover = Ora si vedranno le tue navi. { $name } non deve guardare.
battle-continue-hard = Continua a livello Difficile
battle-still-placing = Navi da schierare
battle-shots =
    { $count ->
        [one] { $count } colpo
       *[other] { $count } colpi
    }
battle-hits =
    { $count ->
        [one] { $count } centro
       *[other] { $count } centri
    }
battle-last-ship = Ultima nave!
battle-scoreboard = Segnapunti
battle-clock = Orologio
battle-clock-of =
    { $who ->
        [you] Il tuo orologio
       *[other] Orologio: { $who }
    }
battle-time-for-move = Tempo per questa mossa

battle-enemy-waters = Acque nemiche
battle-own-fleet = La tua flotta
battle-board-of-html = Flotta: <bdi translate="no">{ $name }</bdi>
battle-fire-here = spara qui
battle-enemy-ships = Navi nemiche
battle-own-ships = Le tue navi
battle-first-tip = Scegli dove sparare.
battle-paused-title = In pausa
battle-paused-detail = L’orologio è fermo. Premi qui per continuare.
battle-state-ship-burning = { $ship } brucia
battle-state-ships-burning =
    { $count ->
        [one] { $count } nave
       *[other] { $count } navi
    } in fiamme
battle-state-ships-left =
    { $count ->
        [one] Resta { $count } nave
       *[other] Restano { $count } navi
    }
battle-state-own-hits = Hai fatto { battle-hits }

battle-end-turn = Fine turno
battle-fire-volley = Spara tutto
battle-field = Casella a cui sparare
battle-fire = Spara
battle-pause = Pausa
battle-resign-title = Abbandonare la battaglia?
battle-hint = Aiuto
battle-hint-title = Vuoi un aiuto?
battle-hint-warning = Mostra la probabilità di colpire in ogni casella. Una partita con aiuti viene salvata, ma resta fuori classifica.
battle-hint-confirm = Mostra aiuto

battle-weapons = Armi
battle-next-weapon = Prossima arma
battle-weapon-by-misses-html =
    <b>{ $weapon }</b> tra { $count ->
        [one] { $count } colpo a vuoto
       *[other] { $count } colpi a vuoto di fila
    }
battle-weapon-by-deficit-html =
    <b>{ $weapon }</b> se vai sotto di { $count ->
        [one] un altro centro
       *[other] altri { $count } centri
    }
battle-no-more-weapons = Non ci sono altre armi.

battle-event-you-sank = { $ship } affondat{ x-o }!
battle-event-yours-sank = Perdi { x-the-ship }!
battle-event-sunk = { $ship } affondat{ x-o }!
battle-event-you-sank-many =
    Hai affondato { $count ->
        [one] { $count } nave
       *[other] { $count } navi
    }!
battle-event-sunk-many =
    { $count ->
        [one] { $count } nave affondata
       *[other] { $count } navi affondate
    }!
battle-event-new-weapon = Hai { x-a-weapon }!
battle-event-you-hit = Colpito!
battle-event-yours-hit = Ahi! { $ship } colpit{ x-o }
battle-event-hit = Colpito!
battle-event-you-hit-many = Hai fatto { battle-hits }!
battle-event-yours-hit-many =
    Ahi! Incassi { $count ->
        [one] { $count } colpo
       *[other] { $count } colpi
    }
battle-event-hit-many = { battle-hits }!
battle-event-too-slow = Troppo tardi: turno perso
battle-event-you-missed = Acqua!
battle-event-miss = Acqua
battle-event-near-miss = Acqua, ma per un pelo!
battle-event-named-missed = { $name }: acqua
battle-event-opponent-missed = Colpo nemico in acqua

x-fires =
    { $who ->
        [you] Spari
       *[other] { $who } spara
    }
battle-fires-at = { x-fires } in { $cell }:
battle-fires-weapon-at = { x-fires } { x-a-weapon } in { $cell }:
battle-fires-weapon = { x-fires } { x-a-weapon }:
battle-fires-shots = { x-fires } { battle-shots }:
battle-fires-shots-with = { x-fires } { battle-shots }, tra cui { x-a-weapon }:

x-whose-ship =
    { $owner ->
        [you] { x-your-ship }
       *[other] { x-the-ship }
    }
x-sunk-ship = affondat{ x-o } { x-whose-ship } da { $length }, { $ends }
x-sunk-ships =
    { $owner ->
        [you] affondate le tue navi { $ships }
       *[other] affondate le navi { $ships }
    }
battle-result-miss = acqua.
battle-result-no-hits = solo acqua.
battle-result-hit = colpito.
battle-result-hit-ship = colpit{ x-o } { x-whose-ship }.
battle-result-hit-cells = colpito in { $cells }.
battle-result-hit-count = { battle-hits }.
battle-result-sunk = { x-sunk-ship }.
battle-result-sunk-hit-cells = { x-sunk-ship }; colpito in { $cells }.
battle-result-sunk-hit-count = { x-sunk-ship }; { $count } centri.
battle-result-sunk-many = { x-sunk-ships }.
battle-result-sunk-many-hit-cells = { x-sunk-ships }; colpito in { $cells }.
battle-result-sunk-many-hit-count = { x-sunk-ships }; { $count } centri.
battle-ship-and-length = { $ship } ({ $length })

battle-earns =
    { $who ->
        [you] Ottieni
       *[other] { $who } ottiene
    } { x-a-weapon }.
battle-waits-too-long =
    { $who ->
        [you] Aspetti troppo e perdi il turno.
       *[other] { $who } aspetta troppo e perde il turno.
    }
battle-is-paused = In pausa.

battle-turn-html = Tocca a te.
battle-turn-timed-html = Tocca a te<small> (hai { $seconds } s).</small>
battle-turn-named-html = Tocca a te, { $name }.
battle-turn-again-html = Spara ancora.
battle-turn-again-timed-html = Spara ancora<small> (hai { $seconds } s).</small>
battle-turn-volley-html = Tocca a te<small>: punta { battle-shots }.</small>
battle-turn-volley-timed-html = Tocca a te<small> (hai { $seconds } s): punta { battle-shots }.</small>
battle-turn-volley-named-html = Tocca a te, { $name }<small>: punta { battle-shots }.</small>
battle-turn-of-html = Ora gioca { $name }.
battle-aim-weapon-html = Punta { x-the-weapon }.
battle-aimed-cell = Nel mirino: { $cell }.
battle-aimed-weapon = Hai puntato { x-a-weapon }.
battle-aim-check = Controlla i colpi, poi spara.
battle-aim-more = Punta ancora { battle-shots }.
battle-confirm-blitz = Raffica pronta. Scegli una casella qualsiasi.
battle-confirm-cell = Tocca ancora { $cell } per sparare.
battle-pass-device = Finisci il turno e passa il dispositivo.

battle-sending = Invio…
battle-outgoing = Fuoco!
battle-incoming = Attenzione!
battle-aiming = { $name } prende la mira…
battle-next-player = Ora gioca { $name }…

battle-hint-cell = Aiuto: la casella migliore è { $cell } (probabilità: { $chance }).
battle-hint-cell-estimated = Aiuto: la casella migliore è { $cell } (probabilità: circa { $chance }).
battle-hint-volley = Aiuto: per fare più centri, prova { $shots }.
battle-reason-in-line = È in fila con i centri.
battle-reason-beside-hit = La nave colpita in { $cell } ha spazio da quel lato.
battle-reason-fits = Lì ci sta ancora una nave.
battle-reason-most-room = Lì le navi hanno più spazio.

battle-log = Diario
battle-log-title = Diario di bordo
battle-log-empty = Nessuno ha ancora sparato.
battle-log-list = Colpi
battle-log-struck = Caselle: { $cells }.
battle-log-hit = { $cell } (colpito)
battle-log-ship = { $cell } ({ $ship })

battle-unnamed-player = Il giocatore
battle-end-draw = Pareggio
battle-end-left = { x-has } lasciato la partita
battle-end-victory = Vittoria in { battle-shots }
battle-end-victory-time = Vittoria per tempo
battle-end-victory-resignation = Vittoria per abbandono
battle-end-defeat = Sconfitta
battle-end-defeat-time = Sconfitta per tempo
battle-end-defeat-resignation = Hai abbandonato
battle-end-wins = { $name } vince in { battle-shots }
battle-end-wins-time = { $name } vince per tempo
battle-end-wins-resignation = { $name } vince per abbandono

battle-story-won-by-shot = Vittoria per un colpo
battle-story-lost-by-shot = Sconfitta per un colpo
battle-story-close =
    Ancora un centro e { $who ->
        [you] avresti
       *[other] { $who } avrebbe
    } perso l’ultima nave.
battle-story-lost-by-ship = Sconfitta per una nave
battle-story-one-left = { $name } aveva ormai una sola nave.
battle-story-lead-lost = Eri avanti di { $count } navi
battle-story-comeback = Vittoria rimontando { $count } navi
battle-story-no-miss = Tutti i colpi a segno
battle-story-no-scratch = Vittoria senza un graffio
battle-story-last-ship = Vittoria con l’ultima nave
battle-story-no-loss = Vittoria senza perdere navi

battle-account-won = { x-has } vinto in { $time } contro { $loser }
battle-account-lost = { $name } ha vinto con { x-shots } in { $time }
battle-account-drawn = { x-hits } a testa, dopo { x-shots } in { $time }
battle-account-stopped = { x-has } vinto dopo { x-shots } in { $time }, con { x-hits } contro { $other_hits }
battle-account-hinted = con aiuti, fuori classifica
battle-account-series = partite vinte { $score }
battle-account-best = nuovo record
battle-account-own-best = il tuo record
battle-account-place = { $place }º posto in classifica

battle-figure-shots = Colpi
battle-advice = Consiglio:
battle-advice-link = Allenati
battle-change-game = Cambia partita
battle-share = { $result }: { $players }, a Battaglia navale.
battle-share-sender = Io
