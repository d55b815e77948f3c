words-points =
    { $score ->
        [one] { $score } punto
       *[other] { $score } punti
    }
words-play-across = { $word } in { $cell } orizzontale
words-play-down = { $word } in { $cell } verticale
words-mode-board = Tabellone
words-mode-race = Corsa

words-board = Tabellone
words-row = La tua parola
words-rack = Il tuo leggio
words-tile = { $letter }, { words-points }
words-tile-blank = jolly
words-tile-named-blank = { $letter }, jolly
words-square-empty = vuota
words-initial-letter = L
words-initial-word = P
words-square-double-letter = lettera doppia
words-square-triple-letter = lettera tripla
words-square-double-word = parola doppia
words-square-triple-word = parola tripla
words-mark-last = ultima giocata
words-mark-best = giocata migliore
words-mark-draft = da confermare
words-mark-next-across = prossima tessera, in orizzontale
words-mark-next-down = prossima tessera, in verticale
words-mark-selected = selezionata

words-shuffle = Mescola
words-recall = Ritira
words-commit = Gioca
words-swap = Cambia
words-pass = Passa
words-hint = Aiuto
words-new-game = Nuova partita
words-hint-title = Giocare fuori classifica?
words-hint-detail = Una partita con aiuti viene salvata, ma resta fuori classifica.
words-hint-action = Mostra aiuto
words-pass-title = Passare il turno?
words-pass-detail = Non fai punti e tieni le tue tessere. Dopo sei turni di fila senza punti la partita finisce.
words-swap-title = Cambia tessere
words-swap-detail = Scegli le tessere da rimettere nel sacchetto. Ti costa il turno.
x-tiles =
    { $tiles ->
        [one] { $tiles } tessera
       *[other] { $tiles } tessere
    }
words-swap-action = Cambia { x-tiles }
words-blank-title = Il jolly diventa
words-dictionary-failed = Impossibile caricare il dizionario.
words-cover = Gli altri non devono guardare.

words-setup-mode = Modalità
words-setup-about-race = Niente tabellone: forma parole con le tue tessere. Vince chi supera 100 per primo.
words-setup-about-board = Incrocia parole finché ci sono tessere. Vince chi ha più punti.
words-setup-english = Le parole sono in inglese.
words-setup-players = Giocatori
words-setup-computer = Computer
words-setup-two = Due
words-setup-three = Tre
words-setup-four = Quattro

words-news-played = { x-has } giocato { $play }: { words-points }.
words-news-swapped = { x-has } cambiato { x-tiles }.
words-news-passed = { x-has } passato.
words-news-begin-race = Forma una parola con le tue tessere. Vince chi supera 100 per primo.
words-news-begin-board = Trascina, tocca o scrivi una parola che passi dal centro.
words-news-turn =
    { $who ->
        [you] Tocca a te.
       *[other] Ora gioca { $who }.
    }
words-news-thinking = { $name } sta pensando.
words-news-last-chance = Un altro turno senza punti e la partita finisce.
words-news-sending = Invio…
words-news-fetching = Carico il dizionario…
words-news-draft = { $words }: { words-points }.
words-news-hint-swap = Aiuto: cambia { $tiles }.
words-news-hint-pass = Aiuto: passa.
words-news-hint-play = Aiuto: { $play }, per { words-points }.
words-news-missed = Hai fatto { words-points }; la migliore era { $word }, da { $best }.
words-news-found = Hai trovato la giocata migliore: { words-points }.
words-news-compared =
    { $play } avrebbe fatto { $best ->
        [one] { $best } punto
       *[other] { $best } punti
    } invece di { $score }.
words-news-show = Mostra
words-news-back = Indietro

words-scores = Punti
words-clock = { battle-clock-of }
words-bag = Sacchetto
words-turns = Turni
words-turn-swap = Cambia { $tiles }
words-turn-pass = Passa
words-turn-went-out = Tessere finite
words-turn-left = Rimaste: { $letters }
words-turn-best = migliore: { $word } { $score }
words-unseen = Tessere non viste
words-unseen-summary =
    Ancora da vedere: { x-tiles } · { $vowels ->
        [one] { $vowels } vocale
       *[other] { $vowels } vocali
    }

words-ending-win =
    { $who ->
        [you] Hai vinto!
       *[other] Vince { $who }.
    }
words-ending-tie = Pari merito: { $names }.
words-ending-out = { x-has } chiuso con { $word }.
words-ending-finish = { x-has } superato 100 con { $word }.
words-ending-left = { x-has } lasciato la partita.
words-ending-time = { x-has } finito il tempo.
words-ending-resigned = { x-has } abbandonato.
words-ending-scoreless = Sei turni di fila senza punti.
words-ending-totals = È finita { $totals }.
words-story-won = Vittoria per { words-points }
words-story-lost = Sconfitta per { words-points }

words-figure-best-word = Miglior parola
words-figure-best-score = Vale
words-figure-points = Punti
words-figure-ranked = In classifica
words-figure-won = Vinte
words-figure-pace =
    { $total } in { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turni
    }
words-friends = Amici
words-no-wins-html = Ancora nessuna vittoria. <a href="{ $link }">Vinci una partita</a> senza aiuti e il primo posto è tuo.

words-review-headline =
    { $plays ->
        [0] Nessuna occasione persa
        [1] Una giocata è costata { words-points }
        [2] Due giocate sono costate { words-points }
       *[other] Tre giocate sono costate { words-points }
    }
words-review-turn = Turno { $number }
words-review-missed = C’era una giocata da { $best }
words-review-played = { $name }: { $turn }, { words-points }.
words-review-length = La parola migliore aveva { $letters } lettere.
words-review-answer = { $play } vale { words-points }.
words-review-prompt = Metti la parola che vale di più e controllala.
words-review-field-label = Giocata da provare
words-review-field-action = Prova
words-review-check = Controlla
words-review-failed = Impossibile valutare la giocata. Controlla la connessione.
words-review-worse = { $words }: { words-points }. La migliore ne vale { $best }.
words-review-found = { $words }: { words-points }. L’hai trovata!
words-review-graph =
    { $who ->
        [you] Il tuo vantaggio
       *[other] { $who }: vantaggio
    }
