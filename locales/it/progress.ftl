progress-accuracy = Mira
progress-accuracy-meaning = «Mira» misura come scegli i colpi, non i centri.
progress-luck = Fortuna

progress-title = Progressi
progress-ladder = I tuoi avversari, dal più facile al più difficile
progress-unplayed = Nessuna partita
progress-record = Vinte: { $won } · perse: { $lost }
progress-play =
    Sfida { $character ->
        [plumb] il { $character }
        [finch] la { $character }
        [vane] la { $character }
        [admiral] l’Ammiraglio
       *[other] { $character }
    }
progress-shots-plot = Colpi per vincere: { $opponent }
progress-accuracy-plot = Mira: come hai scelto i colpi in ogni partita
progress-shots-summary = { match-wins }: la prima in { $first } colpi, l’ultima in { $last } e la migliore in { $best }
progress-accuracy-summary = { lobby-rated-games }: { $first }% la prima, { $last }% l’ultima e { $best }% la migliore
progress-shots-grouping = ogni punto è la media di { $count } vittorie
progress-accuracy-grouping = ogni punto è la media di { $count } partite
progress-accuracy-plot-empty = Finisci una partita senza aiuti per far partire il grafico.

rank-deckhand = Mozzo
rank-petty-officer = Nostromo
rank-midshipman = Guardiamarina
rank-lieutenant = Tenente
rank-commander = Comandante
rank-captain = Capitano
rank-commodore = Commodoro
rank-admiral-of-the-fleet = Grande ammiraglio

rank-yours = Il tuo grado
rank-next =
    Ancora { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    } per diventare { $rank }
rank-highest = Non c’è un grado più alto.
rank-progress = Punti verso il prossimo grado
rank-points = I tuoi punti: { $accuracy } su 70 per la mira nelle ultime dieci partite, e { $puzzles } su 30 per gli enigmi. La mira dà punti sopra il 30%. Non contano le partite con aiuti o su griglie più piccole di 8×8.
rank-play = Fai una battaglia
rank-solve = Risolvi un enigma
rank-up = Sali di grado!
rank-down = Scendi di grado

progress-memory = Cosa ha imparato l’Ammiraglio
progress-memory-empty = Per ora niente. Studia le tue navi e i tuoi colpi dopo ogni partita contro il computer.
progress-memory-thinking = Sta pensando…
progress-memory-failed = Ha visto le tue partite, ma questo browser non riesce a disegnare la griglia.
x-in-games =
    In { $games ->
        [one] { $games } partita
       *[other] { $games } partite
    } ({ $rules })
x-habit =
    { $habit ->
        [apart] tieni le navi staccate
        [depth] ti piace una certa distanza dal bordo
        [direction] metti quasi sempre le navi nello stesso verso
        [region] preferisci una zona della griglia
       *[berths] rimetti le navi negli stessi posti
    }
progress-memory-no-habit = { x-in-games } non ha ancora trovato abitudini.
progress-memory-habit = { x-in-games } ha notato che { x-habit }.
progress-noticed = Ho notato che { x-habit }.
progress-further-habit = Inoltre { x-habit }.
progress-admiral-says = L’Ammiraglio: «{ $words }»
progress-memory-map-follows = Ecco dove si aspetta le tue navi.
progress-memory-map = Dove si aspetta le tue navi
progress-forget = Fagli dimenticare tutto
progress-forget-title = Far dimenticare tutto all’Ammiraglio?
progress-forget-detail = Non saprà più dove metti le navi, né dove cerchi per prima cosa. Partite e risultati restano.
progress-forget-action = Dimentica

progress-rules-field = Griglia e regole
progress-no-wins-html = Ancora nessuna vittoria. <a href="{ $link }">Vinci una battaglia</a> e il primo posto è tuo.
progress-unranked = con aiuti
progress-column-shots = Colpi
progress-column-hits = Centri
progress-column-time = Tempo
progress-games = Partite
progress-fewest-shots = Record colpi
progress-won = Vinte
progress-streak = Vinte di fila
progress-best-streak = Serie record
progress-won-on-time =
    { $who ->
        [you] Vinta per tempo
       *[other] { $who } vince per tempo
    }
progress-lost-on-time = Persa per tempo
progress-won-by-resignation = { $name } vince per abbandono
progress-resigned = Abbandonata
