daily-date-in-full =
    { $weekday ->
        [1] lunedì
        [2] martedì
        [3] mercoledì
        [4] giovedì
        [5] venerdì
        [6] sabato
       *[7] domenica
    } { $day } { $month ->
        [1] gennaio
        [2] febbraio
        [3] marzo
        [4] aprile
        [5] maggio
        [6] giugno
        [7] luglio
        [8] agosto
        [9] settembre
        [10] ottobre
        [11] novembre
       *[12] dicembre
    } { $year }
daily-date-in-brief =
    { $weekday ->
        [1] lun
        [2] mar
        [3] mer
        [4] gio
        [5] ven
        [6] sab
       *[7] dom
    } { $day }
daily-future-date = Non è ancora { $date }.
daily-bad-date = L’indirizzo deve finire con una data vera, come #2026-12-25.
daily-bad-clock = L’orologio del dispositivo segna una data impossibile.

daily-games = I giochi di oggi
daily-todays-battle = Battaglia di oggi
daily-todays-puzzle = Enigma di oggi
daily-battle-not-started = Da iniziare
daily-battle-under-way = { battle-shots } finora
daily-battle-won = Vinta in { battle-shots }
daily-puzzle-not-started = Da iniziare
daily-puzzle-under-way = Tentativo { $number } di { $total }
daily-puzzle-solved = Risolto al { $number }º tentativo
daily-puzzle-unsolved = Non risolto

daily-battle-title = Battaglia del giorno
daily-no-battle = Nessuna battaglia quel giorno
daily-first-try-counts = conta solo il primo tentativo
daily-this-try-counts = questo tentativo conta
daily-practice-only = solo allenamento
daily-finish-battle = Finisci quella di ieri
daily-all-sunk = Tutte affondate
daily-shots = { battle-shots }
daily-shots-under-par = { battle-shots }, { $margin } in meno dell’Ammiraglio
daily-shots-at-par = { battle-shots }, come l’Ammiraglio
daily-shots-over-par = { battle-shots }, { $margin } in più dell’Ammiraglio
daily-practise = Allenati

daily-calendar = Giorni passati, per allenarti
daily-calendar-day = { $date }: { $state }
daily-calendar-unplayed = non giocata
daily-calendar-unfinished = non finita
daily-calendar-other = Un altro giorno
daily-calendar-open = Apri

daily-puzzle-title = Enigma del giorno n. { $number }
daily-no-puzzle = Nessun enigma quel giorno
daily-before-first-puzzle = Il primo enigma è quello del 1º gennaio 2026.
daily-puzzle-level = livello { $level } di 10
daily-finish-puzzle = Finisci quello di ieri
daily-try = Tentativo
daily-try-of = { $number } di { $total }
daily-try-failed = Quasi
daily-two-tries-left = Restano due tentativi.
daily-one-try-left = Resta un tentativo.
daily-try-again = Riprova
daily-solved =
    Risolto al { $tries ->
        [1] primo
        [2] secondo
       *[3] terzo
    } tentativo
daily-solution = Si comincia da { $cell }.
daily-streak = Serie: { $days }
daily-practice = Allenamento
daily-next-puzzle = prossimo enigma tra { $duration }
daily-more-puzzles = Altri enigmi
daily-histogram = I tuoi enigmi del giorno
daily-histogram-tries =
    { $tries ->
        [1] Al primo
        [2] Al secondo
       *[3] Al terzo
    }

daily-warm-up-title = Prima uno facile
daily-warm-up-detail = Questo è solo per allenarti. Poi viene l’enigma di oggi.
daily-warm-up-skip = Vai all’enigma di oggi
daily-warm-up-solved = Ben fatto
daily-warm-up-next = L’enigma di oggi funziona così, ma è più difficile.
daily-warm-up-retry = Riprova, con le caselle giuste segnate in verde.
daily-warm-up-show = Mostrami

daily-copy-result = Copia risultato
daily-share-result = Condividi
daily-share-title = Il tuo risultato
daily-share-battle = Wardroom, battaglia { $date }
daily-share-puzzle = Wardroom, enigma { $number }
daily-share-streak = serie: { $days }
daily-share-practice = allenamento
daily-share-accuracy = Mira { $percent }%

challenge-title = Sfida un amico
challenge-about-html = Vince chi usa meno colpi. <a href="{ $link }">{ $rules }</a>.
challenge-answer-title = Ora schiera le tue navi
challenge-answer-about =
    Dovrà battere { $count ->
        [one] il tuo unico colpo
       *[other] i tuoi { $count } colpi
    }.
challenge-your-name = Il tuo nome
challenge-name-optional = Facoltativo
challenge-back = Indietro
challenge-copy-link = Copia link
challenge-send-link = Invia link
challenge-link = Link della sfida
challenge-bad-link = Questo link non si apre
challenge-battle-over = Questa battaglia è finita
challenge-battle-over-reason = Questo link è il replay di una partita finita.

challenge-daily-fleet = La flotta di { $date }
challenge-from = Una sfida da { $name }
challenge-from-friend = Una sfida da un amico
challenge-answer-from = Una risposta da { $name }
challenge-answer-from-friend = Una risposta da un amico
challenge-aim = Vince chi usa meno colpi
challenge-score-to-beat = Da battere: { battle-shots }
challenge-kept-apart = { $fleet }, staccate
challenge-all-sunk = Tutte affondate
challenge-shots-taken = Hai usato { battle-shots }.
challenge-dare = Ora schiera le tue navi e vedi se il tuo amico sa fare di meglio.
challenge-answer = Ricambia la sfida
challenge-copy-replay = Copia link del replay
challenge-share-replay = Condividi il replay
challenge-replay-link = Link del replay

challenge-draw = È un pareggio
challenge-won-by = { $name } vince la sfida
challenge-won-by-challenger = Vince lo sfidante
challenge-won-by-defender = Vince il difensore
challenge-copy-result = Copia il risultato
challenge-send-result = Invia il risultato
challenge-result = Il risultato
challenge-share-text = Guarda chi ha vinto la nostra sfida.

challenge-account-named-named = { $challenger }: { battle-shots }. { $defender }: { $other }.
challenge-account-named-you = { $challenger }: { battle-shots }. Difensore (tu): { $other }.
challenge-account-named-unnamed = { $challenger }: { battle-shots }. Difensore (chi ha risposto): { $other }.
challenge-account-you-named = Sfidante (tu): { battle-shots }. { $defender }: { $other }.
challenge-account-you-unnamed = Sfidante (tu): { battle-shots }. Difensore (chi ha risposto): { $other }.
challenge-account-unnamed-named = Sfidante (chi ha inviato il primo link): { battle-shots }. { $defender }: { $other }.
challenge-account-unnamed-you = Sfidante (chi ha inviato il primo link): { battle-shots }. Difensore (tu): { $other }.
challenge-account-unnamed-unnamed = Sfidante (chi ha inviato il primo link): { battle-shots }. Difensore (chi ha risposto): { $other }.

compare-action = Confrontati con tutti
compare-help = D’ora in poi invia i tuoi colpi del giorno. Chi ha giocato con te vede il tuo risultato.
compare-stop = Non confrontare più
compare-label = I risultati di tutti
compare-table = Tu e i computer
compare-distribution = Numero di giocatori per ogni risultato
compare-bar =
    { $count ->
        [one] { $count } giocatore
       *[other] { $count } giocatori
    }
compare-better-than = { $percent }% dietro di te
compare-among =
    { $count ->
        [one] su { $count } altro giocatore
       *[other] su altri { $count } giocatori
    }
compare-few =
    { $count ->
        [0] Nessun altro ha ancora inviato un risultato, quindi ecco quelli dei computer.
        [one] Per ora c’è solo un altro giocatore, quindi ecco i risultati dei computer.
       *[other] Per ora ci sono solo altri { $count } giocatori, quindi ecco i risultati dei computer.
    }
compare-first-try = Vale il primo risultato che hai inviato: { $score }.
compare-best = Nessuno ha fatto meglio
compare-others = Altri giocatori: { $others }
compare-ties = Con il tuo stesso punteggio: { $ties }
