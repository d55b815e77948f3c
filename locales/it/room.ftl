room-host = Crea una stanza
room-host-detail = In classe, in ufficio o a una festa
room-code-label = Codice o link
room-join-title = Entra in una partita o in una stanza
room-back = Torna alla stanza
room-back-detail = Il tuo posto ti aspetta
room-start-about = Fino a { $max } persone giocano insieme con un solo codice. Non serve un account.
room-missing-title = Questa stanza non c’è
room-missing-reason = Forse il link è incompleto. Inoltre, una stanza viene eliminata se nessuno la usa per una settimana.
room-removed-title = Non sei più in questa stanza
preview-room-title = Entra nella nostra stanza su Wardroom
preview-room = Basta un tocco per giocare insieme. È gratis e non serve un account.

room-all-hands = Tutti a bordo
room-arena = Arena
room-knockout = Eliminazione
room-all-hands-about = Tutti cercano le stesse navi nascoste. A ogni round, scegli la casella dove è più probabile che ci sia una nave. La casella migliore vale 100 punti. Si gioca per circa cinque minuti.
room-arena-about = Gioca più partite che puoi prima che scada il tempo. Una vittoria vale 2 punti, un pareggio 1.
room-knockout-about = Vinci la tua partita per passare al round successivo. In caso di pareggio si rigioca.

room-nickname = Il tuo soprannome
room-nickname-placeholder = O ne avrai uno a caso
room-nickname-generated = Avrai un soprannome a caso.
room-watch-html = È gratis e non serve un account. Oppure <a href="{ $link }">mostra la stanza su questo schermo</a>.
room-go-to-html = Vai su <b>{ $site }</b> e scrivi
room-join-with-html = Entra con <b>{ $code }</b>
room-is-locked = La stanza è chiusa a chiave
room-players =
    { $count ->
        [0] Non c’è ancora nessuno
        [one] { $count } giocatore
       *[other] { $count } giocatori
    }
room-you-are-in = Sei nella stanza, { $name }!
room-wait-for-host = Aspetta che l’organizzatore avvii il gioco.
room-needs-players = Puoi iniziare quando ci sono due giocatori.

room-format = Modalità
room-title = Nome della stanza
room-length = Tempo di gioco
room-round-time = Tempo per round
room-seconds = { $seconds } s
room-pairs = Coppie (x, y) da scrivere
room-pairs-help = Per le lezioni di matematica. I giocatori non possono toccare le caselle.
room-hunt-rules-help = «Tutti a bordo» usa la griglia e le navi. Le regole sui colpi e le armi non contano.
room-start = Inizia
room-pause = Pausa
room-resume = Riprendi
room-end = Termina ora
room-end-title = Terminare ora?
room-end-detail = La classifica diventa definitiva. Le partite in corso non contano.
room-again-title = Giocare ancora con le stesse persone?
room-again-detail = Questi risultati saranno cancellati. Se vuoi tenerli, prima scaricali.
room-lock = Chiudi a chiave
room-unlock = Riapri la stanza
room-generate = Soprannomi a caso
room-generate-off = Soprannomi a scelta
room-admit-bots = Ammetti i bot
room-refuse-bots = Non ammettere altri bot
room-play-too = Gioca anche tu
room-play-too-help = Questa finestra mostrerà le tue scelte e le tue navi. Per il grande schermo, apri prima il proiettore.
room-projector = Apri il proiettore
room-players-title = Giocatori
room-remove = Rimuovi
room-remove-named = Rimuovi { $name }
room-remove-title = Rimuovere questa persona?
room-remove-detail = { $name } perderà i suoi punti e non potrà rientrare.
room-download = Scarica i risultati

room-get-ready = Preparati!
room-round = Round { $number }
room-round-miss = Round { $number }: acqua
room-round-hit = Round { $number }: colpito in { $cells }!
room-round-sunk = Round { $number }: affondato in { $cells }!
room-pick = Scegli la casella dove è più probabile che ci sia una nave.
room-pick-typed = Scrivi la coppia (x, y) dove è più probabile che ci sia una nave.
room-pick-sending = Invio di { $cell }…
room-picked = Hai scelto { $cell }. Puoi ancora cambiare.
room-pick-field = Casella da scegliere
room-pick-action = Scegli
room-picked-count = Scelte finora: { $count } su { $total }
room-no-pick = In questo round non hai scelto una casella.
room-scored =
    { $points ->
        [one] { $cell } vale { $points } punto.
       *[other] { $cell } vale { $points } punti.
    }
room-scored-best = { $cell } era la casella migliore: { $points } punti!
room-scored-bonus = Colpito: altri { $points } punti!
room-favourite =
    { $count ->
        [one] { $count } giocatore ha scelto { $cell }.
       *[other] { $count } giocatori hanno scelto { $cell }.
    }
room-best-cell = La casella migliore era { $cell }.
room-time-left = Tempo rimasto
room-is-paused = L’organizzatore ha messo in pausa il gioco.

room-finding = Resta qui. La tua prossima partita inizia tra poco.
room-opening = La tua partita sta iniziando…
room-resting = Stai facendo una pausa.
room-missed = Hai saltato la tua ultima partita.
room-last-games = Il tempo è scaduto. Le ultime partite stanno finendo.
room-still-in = Sei ancora in gara. La tua prossima partita inizia appena il tuo avversario può giocare.
room-out = Sei fuori dal torneo. Guarda una partita, o giocane una per divertirti.
room-take-break = Fai una pausa
room-ready = Voglio giocare
room-for-fun = Gioca per divertirti
room-games = Partite da guardare
room-closest = La partita più equilibrata
room-ships-to-go =
    { $count ->
        [one] { $count } nave da affondare
       *[other] { $count } navi da affondare
    }
room-bracket = Tabellone del torneo
room-final = Finale
room-semi-finals = Semifinali
room-quarter-finals = Quarti di finale
room-bye = Senza avversario
room-went-through = ha vinto
room-computer = Computer
room-no-show-title = Questa partita non si è giocata
room-no-show-own = Non hai iniziato in tempo, quindi hai perso la partita.
room-no-show-other = Il tuo avversario non ha giocato, quindi hai vinto tu.

room-standings = Classifica
room-place = Posto
room-name = Nome
room-latest = Ultimi risultati
room-points = Punti
room-wins = Vittorie
room-draws = Pareggi
room-losses = Sconfitte
room-record = Vittorie: { $wins }. Pareggi: { $draws }. Sconfitte: { $losses }.
room-ties-shots = A parità di punti, è davanti chi ha usato meno colpi per vittoria.
room-ties-moves = A parità di punti, è davanti chi ha usato meno mosse per vittoria.
room-podium = Podio
room-over = Il gioco è finito.
room-own-place = Il tuo posto: { $rank }º su { $total }.

error-no-such-room = Questa stanza non esiste su questo server.
error-room-full = La stanza è al completo. Può contenere { $max } giocatori.
error-room-not-host = Può farlo solo l’organizzatore della stanza.
error-room-locked = L’organizzatore ha chiuso a chiave questa stanza.
error-room-removed = L’organizzatore ha rimosso il tuo nome da questa stanza.
error-room-no-such-name = Quella persona non è più nella stanza.
error-room-round-closed = Troppo tardi. Il round è già finito.
