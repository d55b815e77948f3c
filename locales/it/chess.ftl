chess-piece-letters = R D T A C
chess-piece-name =
    { $piece ->
       *[pawn] pedone
        [knight] cavallo
        [bishop] alfiere
        [rook] torre
        [queen] donna
        [king] re
    }
chess-color-name =
    { $color ->
       *[white] { seat-white }
        [black] { seat-black }
    }

chess-board = Scacchiera
chess-square-empty = { $square }, vuota
x-piece-o =
    { $piece ->
        [rook] a
        [queen] a
       *[other] o
    }
chess-square-piece =
    { $square }, { $piece } { $color ->
       *[white] bianc{ x-piece-o }
        [black] ner{ x-piece-o }
    }
chess-mark-selected = selezionata
chess-mark-target = mossa legale
chess-mark-capture = si può catturare
chess-mark-premove-target = premossa possibile
chess-mark-premove = premossa
chess-mark-check = sotto scacco
chess-mark-hint = aiuto
chess-mark-blunder = la mossa giocata
chess-mark-last = ultima mossa
chess-captured = Catture: { $pieces }
chess-clock = Orologio del { $color }

chess-promote-title = Promuovi a
chess-promote-queen = Donna
chess-promote-rook = Torre
chess-promote-bishop = Alfiere
chess-promote-knight = Cavallo

chess-move = { $piece } in { $to }
chess-move-from = { $piece } da { $from } in { $to }
chess-move-capture = { $piece } cattura { $victim } in { $to }
chess-move-capture-from = { $piece } da { $from } cattura { $victim } in { $to }
chess-victim-name =
    { $piece ->
       *[pawn] pedone
        [knight] cavallo
        [bishop] alfiere
        [rook] torre
        [queen] donna
    }
chess-move-en-passant = pedone cattura pedone en passant in { $to }
chess-move-en-passant-from = pedone da { $from } cattura pedone en passant in { $to }
chess-move-kingside = arrocco corto
chess-move-queenside = arrocco lungo
chess-move-promotion = promozione: { $piece }
chess-move-check = scacco
chess-move-checkmate = scacco matto

chess-news-played =
    { $who ->
        [you] Giochi
       *[other] { $who } gioca
    } { $notation }: { $description }.
chess-news-turn =
    { $who ->
        [you] Tocca a te.
       *[other] Ora muove: { $who }.
    }
chess-news-thinking = { $name } sta pensando.
chess-news-sending = Invio…
chess-news-first-position = Posizione iniziale.
chess-news-result = Risultato: { $result }.
chess-news-no-result = Il file non dà un risultato.
chess-news-premove = Premossa: { $from }–{ $to }. Tocca la scacchiera per ritirarla.
chess-news-seeking-hint = Cerco un aiuto…
chess-news-hint = Aiuto: { $notation }, { $description }.

chess-ending-name =
    { $ending ->
       *[checkmate] per scacco matto
        [resignation] per abbandono
        [time] per tempo
        [white-left] il Bianco ha lasciato la partita
        [black-left] il Nero ha lasciato la partita
        [stalemate] per stallo
        [repetition] per triplice ripetizione
        [fifty-moves] per la regola delle 50 mosse
        [material] per materiale insufficiente
        [time-draw] per tempo, senza pezzi per dare matto
        [resignation-draw] per abbandono, senza pezzi per dare matto
        [left-draw] uno ha lasciato e l’altro non poteva dare matto
        [dead-position] per posizione morta, senza matto possibile
        [agreement] per accordo
    }
x-win-by =
    { $ending ->
       *[checkmate] per scacco matto
        [resignation] per abbandono
        [time] per tempo
        [white-left] perché il Bianco ha lasciato la partita
        [black-left] perché il Nero ha lasciato la partita
    }
chess-ending-you-win = Vinci { x-win-by }.
chess-ending-win = { $name } vince { x-win-by }.
chess-ending-draw =
    { $ending ->
       *[stalemate] Patta per stallo.
        [repetition] Patta per triplice ripetizione.
        [fifty-moves] Patta per la regola delle 50 mosse.
        [material] Patta per materiale insufficiente.
        [time-draw] Patta: tempo scaduto, ma mancano i pezzi per dare matto.
        [resignation-draw] Patta: abbandono, ma mancano i pezzi per dare matto.
        [left-draw] Patta: uno ha lasciato e l’altro non poteva dare matto.
        [dead-position] Patta per posizione morta: nessuno può dare matto.
        [agreement] Patta per accordo.
    }
chess-ending-account =
    { $ending ->
       *[checkmate] Per scacco matto
        [resignation] Per abbandono
        [time] Per tempo
        [white-left] Il Bianco ha lasciato la partita
        [black-left] Il Nero ha lasciato la partita
        [stalemate] Per stallo
        [repetition] Per triplice ripetizione
        [fifty-moves] Per la regola delle 50 mosse
        [material] Per materiale insufficiente
        [time-draw] Per tempo, senza pezzi per dare matto
        [resignation-draw] Per abbandono, senza pezzi per dare matto
        [left-draw] Uno ha lasciato e l’altro non poteva dare matto
        [dead-position] Per posizione morta, senza matto possibile
        [agreement] Per accordo
    }, dopo { chess-moves-so-far }.
chess-story-outgunned = Scacco matto con meno pezzi
chess-story-checkmate = Scacco matto alla mossa { $number }

chess-figure-moves = Mosse
chess-figure-captures = Catture
chess-figure-side = Colore
chess-figure-score = Punti
chess-figure-ranked = In classifica
chess-figure-won = Vinte
chess-figure-drawn = Patte
chess-figure-lost = Perse
chess-figure-white-won = Al Bianco
chess-figure-black-won = Al Nero

chess-no-wins-html = Ancora nessuna vittoria. <a href="{ $link }">Dai scacco matto</a>, senza aiuti né mosse ritirate, e il primo posto è tuo.
chess-moves-so-far =
    { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }
chess-open = Apri

chess-field-label = La tua mossa
chess-field-action = Muovi
chess-new-game = Nuova partita
chess-undo = Ritira
chess-hint = Aiuto
chess-flip = Gira
chess-files = Importa ed esporta
chess-offer-draw = Offri patta
chess-draw = Patta
chess-back-to-game = Torna alla partita
chess-play-on = Ritira e continua
chess-help-title = Vuoi una mano?
chess-help-detail = Una partita con aiuti o mosse ritirate viene salvata, ma resta fuori classifica.
chess-help-action = Sì, aiutami
chess-draw-title = Fare patta?
chess-draw-detail = Anche { $name } deve essere d’accordo.
chess-draw-action = D’accordo
chess-sheet = Mosse
chess-sheet-start = Inizio

chess-setup-opponent = Avversario
chess-setup-computer = Computer
chess-setup-friends = In due
chess-setup-color = Colore
chess-setup-any-color = A caso
chess-setup-clock = Tempo: minuti + secondi a mossa
chess-setup-no-clock = Senza
chess-setup-fen = Parti da una posizione (FEN)
chess-setup-fen-placeholder = Facoltativo, fuori classifica
chess-setup-this-position = Questa posizione
chess-setup-already-over = In quella posizione la partita è già finita.

chess-import-label = PGN da importare
chess-import-text = Importa testo
chess-import-file = Importa file
chess-import-reading = Lettura…
chess-import-found =
    { $games ->
        [one] { $games } partita trovata. Sceglila.
       *[other] { $games } partite trovate. Scegline una.
    }
chess-import-unread =
    { $games ->
        [one] Un’altra è illeggibile.
       *[other] Altre { $games } sono illeggibili.
    }
chess-import-more-faults =
    { $faults ->
        [one] E un altro errore.
       *[other] E altri { $faults } errori.
    }
chess-import-untouched = La tua partita non è cambiata.
chess-import-choice = Partita
chess-import-open = Apri partita
chess-export-pgn = PGN della partita
chess-export-fen = FEN della posizione
chess-export-download = Scarica PGN

chess-review-headline =
    { $count ->
        [0] Nessun errore grave
        [1] Un momento decisivo
        [2] Due momenti decisivi
       *[other] Tre momenti decisivi
    }
chess-review-missed-mate = Un matto mancato
chess-review-allowed-mate = Un matto concesso
chess-review-lost-lead = Vantaggio perso
chess-review-big-mistake = Un errore grave
chess-review-mistake = Un errore
chess-review-allowed-draw = Una patta concessa
chess-review-cost = −{ $percent }%
chess-review-fall = Le probabilità del { $color } sono scese da { $before }% a { $after }%.
chess-review-reply = Permette { $notation }.
chess-review-best = La migliore era { $notation }: { $description }.
chess-review-prompt = Trova una mossa migliore per il { $color }.
chess-review-field-label = Mossa da provare
chess-review-field-action = Prova
chess-review-same = { $notation } è la mossa giocata. Cerca di meglio.
chess-review-failed = Impossibile valutare la mossa. Controlla la connessione.
chess-review-found = { $notation }: è la migliore, o vale altrettanto.
chess-review-close = { $notation } concede più del necessario. Cerca di meglio.
chess-review-worse = Probabilità con { $notation }: { $chance }%. Con la mossa migliore: { $best }%.
chess-review-graph = Probabilità del { $color }
chess-review-before = Prima di { $notation }
chess-review-end = Fine
