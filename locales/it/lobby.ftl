lobby-title = Sala
lobby-account = Account
lobby-account-guest = Iscriviti per avere un punteggio
lobby-account-signed-in = Giochi come { $name }
lobby-ratings = Punteggi
lobby-ratings-detail = I migliori giocatori
lobby-live = In diretta
lobby-live-empty = Ora non ci sono partite tra sconosciuti.
lobby-no-server-title = Qui non si gioca online
lobby-no-server = Questa copia di Wardroom non ha un server: con gli amici si gioca su un solo dispositivo.

lobby-queue-game = Gioco
lobby-count-waiting = { $count } in coda
lobby-count-playing = { $count } in gioco
lobby-queue-terms = { $timing }.
lobby-queue-terms-battleship = Regole all’americana (cinque navi). { $timing }.
lobby-queue-terms-ten-ships = Dieci navi staccate tra loro, e chi colpisce continua. { $timing }.
lobby-queue-terms-either = Americana o dieci navi, secondo l’avversario che trovi. { $timing }.
lobby-fleet = Regole
lobby-fleet-either = Entrambe
lobby-fleet-ten-ships = Dieci navi
lobby-nobody-waiting = In coda non c’è nessun altro.
lobby-alert-start = Avvisami se arriva qualcuno
lobby-alert-stop = Non avvisarmi più
lobby-alert-on = Ti avviso quando qualcuno vuole giocare a { $game }, al massimo quattro volte al giorno.
lobby-queue-other-rules = Qualcuno aspetta con le altre regole. Scegli «Entrambe» per giocare insieme.
lobby-queue-joining = Ti metto in coda…
lobby-queue-reconnecting = Riconnessione alla coda…
lobby-queue-delayed = Hai lasciato delle partite senza giocarle, quindi aspetti { $time } in più.
lobby-queue-alone = Cerco… In coda non c’è ancora nessun altro.
lobby-queue-looking =
    Cerco un avversario alla pari. In coda { $count ->
        [one] c’è un’altra persona
       *[other] ci sono altre { $count } persone
    }…
lobby-meanwhile = Intanto gioca col computer
lobby-meanwhile-help = Non perdi il posto, e quando arriva qualcuno la partita viene salvata.

lobby-versus = vs
lobby-rating-after-name = ({ $rating })
lobby-result-won = Vinta
lobby-result-lost = Persa
lobby-result-drew = Pari
lobby-game-open = Apri
lobby-game-watch = Guarda

lobby-rated-games =
    { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    }
lobby-leaders-empty = Nessuno ha ancora un punteggio.
lobby-leaders-help-html = Il punteggio sale quando vinci. Una partita vale se è iniziata con Trova avversario e tutti e due avete un <a href="{ $link }">account</a>. Per le prime dieci partite il punteggio è «nuovo» e compare dopo gli altri.

lobby-player-missing = Giocatore non trovato
lobby-player-missing-action = Vedi i punteggi
lobby-player-unrated = Ancora nessuna partita valida per il punteggio.
lobby-player-recent = Ultime partite
lobby-player-recent-empty = Qui compaiono le partite contro sconosciuti.
lobby-plot-title = Punteggio: { $game }
lobby-plot-summary =
    { $count ->
        [one] { $count } punteggio
       *[other] { $count } punteggi
    }: { $first } all’inizio, { $last } ora, { $best } il migliore
lobby-plot-grouping =
    ogni punto è la media di { $count ->
        [one] { $count } punteggio
       *[other] { $count } punteggi
    }
