match-level = Livello
match-swap-sides = Scambia posti
match-change-order = Cambia l’ordine
match-start = Inizia
match-cannot-start = La partita non può iniziare
match-change-rules = Cambia le regole
match-missing = La partita non è qui
match-missing-reason = Questo indirizzo apre una partita solo nel browser dove è stata giocata.
match-missing-review-reason = Questo indirizzo apre una partita finita solo nel browser dove è stata giocata.

match-unfinished = Partite in corso
match-series-score = siete { $score }
match-more-games =
    { $count ->
        [one] Un’altra partita
       *[other] Altre { $count } partite
    }
match-discard = Elimina
match-discard-confirm = Davvero?

match-wins =
    { $count ->
        [one] { $count } vittoria
       *[other] { $count } vittorie
    }
match-cover-title = Passa il dispositivo a { $name }
match-cover-lift-html = Sono <bdi translate="no">{ $name }</bdi>
match-thinking-failed = Il computer non è riuscito a partire.
match-draw-declined = Patta rifiutata.
match-resign = Abbandona
match-resign-title = Abbandonare la partita?
match-resign-who = Chi abbandona
match-resign-cancels = C’è ancora un posto vuoto: la partita viene annullata, senza risultato.
match-resign-draws = Conterà come patta, perché l’avversario non potrebbe vincere.
match-resign-loses = La vittoria va all’avversario: { $name }.
match-resign-ends-all = La partita finisce per tutti, e tra gli altri vince chi ha più punti.

match-victory = Vittoria
match-defeat = Sconfitta
match-victory-for = Vince { $name }
match-draw = Pareggio
match-games-won = Partite vinte: { $score }.
match-share-text = { $players }: { $verdict }. { $account }
match-share-title = Il risultato
match-next-level = Avanti: { $opponent }
match-easier-level = Più facile: { $character }
match-rematch = Rivincita
match-see-scores = Classifica

match-review-title = Analisi
match-review-grading = Valutazione
match-review-checking = Controllo le mosse…
match-review-back = Torna alla partita
match-review-failed = Impossibile analizzare la partita.

standings-title = Classifica
standings-tabs = Giochi
standings-tab-daily = Del giorno
standings-tab-ratings = Punteggi
standings-two-players = In due
standings-online = Online
standings-best-wins = Vittorie migliori
standings-every-game = Tutte le partite
standings-no-games-html = Qui resta ogni partita che finisci, vinta o persa.
standings-unranked = fuori classifica

standings-column-place = Posto
standings-column-name = Nome
standings-column-date = Data
standings-column-result = Esito
standings-column-game = Partita
standings-column-shots = Colpi
standings-column-day = Giorno
standings-column-accuracy = Mira
standings-column-finished = Finita
standings-column-tries = Tentativi
standings-column-level = Livello
standings-column-puzzle = Enigma

standings-won = Vinta
standings-lost = Persa
standings-draw = Pari
standings-tie = Pari merito
standings-won-by = Vince { $name }
standings-tied-by = Pari merito: { $names }

standings-days = Giorni
standings-streak = Serie
standings-average-shots = Media colpi
standings-fewest-shots = Record colpi
standings-daily-battles = Battaglie del giorno
standings-daily-puzzles = Enigmi del giorno
standings-no-dailies-html = Ancora niente. <a href="{ $link }">Gioca la battaglia di oggi</a> per iniziare una serie.
standings-no-daily-battles-html = <a href="{ $link }">Gioca la battaglia di oggi</a> e la troverai qui.
standings-tries = { $tries } di { $total }
standings-unsolved = Non risolto
standings-puzzle-number = N. { $number }
standings-open-puzzle = Apri
