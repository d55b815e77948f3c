online-play-friend = Gioca con amici
online-find-opponent = Trova avversario

online-title = { $game } con { $names }
online-title-unjoined = { $game } con un amico
online-timing-none = Senza orologio
online-timing-live = { duration-minutes } a testa
online-timing-increment = { online-timing-live }, più { duration-seconds } a mossa
online-timing-days = { x-days } a mossa
online-minutes-left = Ancora { $minutes } min
online-hours-left =
    Ancora { $hours ->
        [one] { $hours } ora
       *[other] { $hours } ore
    }
online-days-left = Ancora { x-days }
online-standing-unjoined = In attesa del tuo amico
online-standing-suspended = In pausa finché non tornano tutti
online-standing-own-move = Tocca a te
online-standing-other-move = Turno avversario
online-standing-spectator = Stai guardando
online-standing-rematch = Hai chiesto la rivincita
online-rating-provisional = { $points }, nuovo

online-list-label = Partite online
online-list-open = Apri
online-list-unknown = Una partita online
online-list-awaited = In attesa del server

online-connecting = Connessione…
online-unreachable = Il server non risponde. La partita si aprirà appena possibile.
online-missing-title = La partita non si apre
online-missing-address = Controlla di aver copiato tutto l’indirizzo.
online-missing-expired = Se non entra nessuno, l’invito viene eliminato.
online-missing-unreadable = Il server ha inviato dati illeggibili. Riprovo…

online-invitation-label = Invito
online-invitation-qr = Codice QR del link
online-invitation-link = Link d’invito
online-invitation-title = Invita un amico
online-invitation-code = Codice
online-invitation-send = Invia il link
online-invitation-copy = Copia il link
online-invitation-copied = Copiato. Mandalo al tuo amico.
online-invitation-selected = Copia il link selezionato.
online-invitation-meanwhile = Intanto puoi cominciare.
online-invitation-joined =
    { $names } { $count ->
        [one] è
       *[other] sono
    } in partita.

online-join-title = Gioca con { $names }
online-join-title-unnamed = Hai un invito
online-join-name = Il tuo nome
online-join-name-placeholder = Facoltativo
online-join = Entra
online-join-help-html = È gratis e non serve un account. Oppure <a href="{ $link }">guarda soltanto</a>.
online-join-full = La partita è al completo, quindi stai guardando.

online-players-label = Giocatori
online-here-html = <bdi translate="no">{ $name }</bdi><span class="presence"> c’è</span>
online-away-html = <bdi translate="no">{ $name }</bdi><span class="presence"> non c’è</span>
online-here-rated-html = <bdi translate="no">{ $name }</bdi><span class="rating"> ({ $rating })</span><span class="presence"> c’è</span>
online-away-rated-html = <bdi translate="no">{ $name }</bdi><span class="rating"> ({ $rating })</span><span class="presence"> non c’è</span>
online-countdown-own = Inizia entro { $time }
online-countdown-other = Ha ancora { $time }
online-call-off = Annulla partita
online-call-off-title = Annullare la partita?
online-call-off-cost = Non è iniziata, quindi non conta né come vittoria né come sconfitta.
online-call-off-cost-queue = Non è né una vittoria né una sconfitta. Se annulli spesso, aspetti di più per la prossima partita, a meno che non sia stato l’altro giocatore a farti aspettare.
online-call-off-confirm = Sì, annullala
online-call-off-back = Continua

online-chat = Chat
online-phrase-hello = Ciao!
online-phrase-luck = Buona fortuna!
online-phrase-nice = Bella mossa!
online-phrase-ouch = Ahi!
online-phrase-wait = Torno subito.
online-phrase-thanks = Grazie della partita!
online-chat-said = { $who }: { $phrase }
online-chat-hide = Nascondi chat
online-chat-hide-detail = Non vedrai cosa dicono gli altri.
online-notifications = Notifiche
online-notifications-detail = Quando tocca a te e questa scheda è aperta ma nascosta.
online-notifications-denied = Questo browser blocca le notifiche di Wardroom.

online-reconnecting = Riconnessione… La partita è al sicuro. Se il server è fermo, questo tempo ti viene restituito.
online-move-unanswered = La tua ultima mossa è ancora in viaggio.
online-move-unsaved = Ora il server non riesce a salvare la tua mossa. Viene inviata di nuovo.
online-accept = Accetta
online-decline = Rifiuta
online-draw-offered = { $name } offre patta.
online-draw-offered-own = Hai offerto patta.
online-draw-declined = { $name } ha rifiutato la patta.
online-claim-absent =
    { $names } { $count ->
        [one] manca
       *[other] mancano
    } da un po’.
online-claim-no-result = Puoi aspettare, o annullare la partita senza risultato.
online-claim-no-winner = Puoi aspettare, o chiudere la partita senza un unico vincitore.
online-claim-own-win = Puoi aspettare, o chiudere la partita e vincere.
online-claim-other-win = Puoi aspettare, o chiudere la partita. { $name } è in testa e vincerebbe.
online-claim-cancel = Annullala
online-claim-end = Chiudi partita
online-claim-win = Chiudi e vinci
online-claim-wait = Aspetta

online-ended-no-winner = È finita senza un unico vincitore.
online-ended-won = Hai vinto.
online-ended-won-time = Hai vinto per tempo.
online-ended-won-resignation = Hai vinto per abbandono.
online-ended-lost = Hai perso.
online-ended-lost-time = Hai perso per tempo.
online-ended-lost-absence = Hai perso: un giocatore è stato assente troppo a lungo.
online-called-off-title = Partita annullata
online-called-off-by =
    { $who ->
        [you] L’hai annullata tu.
       *[other] L’ha annullata { $who }.
    }
online-called-off-expired = Nessuno è entrato in tempo.
online-called-off-not-begun = Un giocatore non ha iniziato, quindi è stata annullata.
online-called-off-outage = Un giocatore non è tornato dopo un guasto del server, quindi è stata annullata.
online-called-off-no-result = Non ha un risultato.
online-back-to-lobby = Torna alla sala
online-new-opponent = Nuovo avversario
online-rated-html = <a href="{ $link }">Il tuo punteggio</a> ora è { $points } ({ $gain }).
online-rated-provisional-html = <a href="{ $link }">Il tuo punteggio</a> ora è { $points } ({ $gain }). Si assesta dopo dieci partite.
online-unrated-own-guest-html = <a href="{ $link }">Iscriviti</a> per avere un punteggio.
online-unrated-other-guest-html = Una partita con un ospite non vale per il punteggio.
online-unrated-too-often-html = Non vale per il punteggio: questa settimana avete già giocato cinque volte.

online-rematch = Rivincita
online-rematch-asked =
    { $names } { $count ->
        [one] chiede
       *[other] chiedono
    } la rivincita.
online-rematch-asked-own = Hai chiesto la rivincita.
online-rematch-left = { $name } non c’è più.
online-rematch-awaits-one = Stai aspettando { $name }.
online-rematch-awaits-several = Stai aspettando gli altri.
online-rematch-withdraw = Rinuncia
online-rematch-declined = { $name } ha rifiutato la rivincita.
online-rematch-withdrawn = { $name } non vuole più la rivincita.

online-news = { $title }. { $news }
online-news-said = { $name } dice «{ $phrase }»
online-news-turn = Tocca a te.
online-news-begun = La partita è iniziata.
online-news-open = Vai alla partita
online-tab-turn = Tocca a te
online-tab-over = Partita finita
online-notification-turn = Tocca a te: { $title }
online-notification-over = Partita finita: { $title }

online-queue-label = Coda
online-queue-waiting = In coda per { $game }
online-queue-reconnecting = Riconnessione alla coda
online-queue-leave = Esci dalla coda

online-signed-out = L’account { $name } è stato scollegato.
online-misread = Il server ha inviato dati che questa pagina non sa leggere. Li chiederà di nuovo. Ricaricare può aiutare.
