error-not-allowed = Non si può.
error-game-over = La partita è finita.
error-not-your-turn = Non ancora: aspetta il tuo turno.
error-paused = La partita è in pausa.
error-unavailable = In questa partita non si può.
error-nothing-to-undo = Non ci sono mosse da ritirare.
error-no-draw-offer = Nessuno ha offerto patta.
error-no-hint = Impossibile calcolare l’aiuto in questo browser.
error-unchecked = Impossibile controllare la mossa, quindi non è stata giocata.
error-empty-seat = Così la partita finirebbe con un posto ancora vuoto.

error-cell-row-letter = Scrivi la lettera della riga e il numero della colonna, come { $cell }.
error-cell-column-letter = Scrivi la lettera della colonna e il numero della riga, come { $cell }.
error-cell-pair = Scrivi due numeri, prima verso destra e poi verso l’alto, come { $cell }.
error-cell-off-board = { $cell } è fuori dalla griglia.
error-ship-ends = Scrivi i due estremi della nave, come { $from } { $to }.
error-ship-diagonal = { $from }–{ $to } è una diagonale: una nave sta in orizzontale o in verticale.

error-ship-off-board = Così { x-the-ship } uscirebbe dalla griglia.
error-ship-length = Lunghezza sbagliata: { x-the-ship } è da { $length }, non da { $given }.
error-ship-overlap = { $ship } e { $other } si sovrapporrebbero.
error-ship-contact = { $ship } e { $other } si toccherebbero, e le navi vanno staccate.
error-ship-cannot-turn = Non c’è spazio per ruotare { x-the-ship }.
error-battle-begun = La battaglia è iniziata: le navi non si spostano più.

error-battle-not-begun = La battaglia non è iniziata.
error-battle-over = La battaglia è finita.
error-out-of-time = Tempo scaduto.
error-already-fired = In { $cell } hai già sparato.
error-clear-water = { $cell } è mare libero: nessuna nave può stare accanto a una affondata.
error-shot-count = In questo turno devi sparare { battle-shots }.
error-weapon-not-held = Non hai { x-the-weapon }.
error-two-weapons = In una bordata può esserci una sola arma speciale.
error-all-shots-aimed = Hai puntato tutti i colpi. Spara, o togline uno.
error-aimed-twice = Hai mirato due volte in { $cell }.
error-own-fleet = Quella è la tua flotta. Spara nelle acque nemiche.

error-rules-size = Una griglia ha da 4 a 12 righe e da 4 a 12 colonne.
error-rules-ship-count = Una flotta ha da 1 a 10 navi, non { $count }.
error-rules-ship-length = Una nave è lunga da 1 a 6 caselle, non { $length }.
error-room-ship = Una nave da { $length } non sta in una griglia { $size }.
error-room-fleet = Questa flotta non sta in una griglia { $size }. Togli una nave o allarga la griglia.
error-room-crowded = Questa flotta è troppo fitta per schierarla a caso in una griglia { $size }. Togli una nave o allarga la griglia.

error-chess-unreadable = Non è una mossa. Le mosse si scrivono così: e4, Cf3, O-O o e2e4.
error-chess-no-piece = Il { $color } non ha pezzi in { $square }.
error-chess-occupied =
    In { $square } il { $color } ha già { $piece ->
        [rook] una
        [queen] la
        [king] il
       *[other] un
    } { $piece }.
error-chess-none-can-reach =
    { $piece ->
        [rook] Nessuna
        [queen] Nessuna
       *[other] Nessun
    } { $piece } può andare in { $square }.
error-chess-cannot-reach =
    { $piece ->
        [rook] La { $piece }
        [queen] La { $piece }
        [bishop] L’{ $piece }
       *[other] Il { $piece }
    } in { $from } non può andare in { $to }.
error-chess-ambiguous = Potrebbe essere { $moves }.
error-chess-alternatives = { $moves } o { $next }
error-chess-in-check = Il re sarebbe sotto scacco.
error-chess-needs-promotion = Indica cosa diventa il pedone: aggiungi D, T, A o C, come in { $pawn_move }=D.
error-chess-not-a-promotion = Si promuove solo un pedone che arriva all’ultima traversa.
error-chess-castling-lost = Per arroccare, re e torre non devono essersi mai mossi.
error-chess-castling-blocked = Per arroccare, le caselle tra re e torre devono essere vuote.
error-chess-castling-in-check = Il re non può arroccare se è, passa o finisce sotto scacco.
error-chess-imported = Questa partita è importata. Per continuare da qui, scegli Nuova partita.
error-chess-earlier-position = Questa è una posizione precedente. Per muovere, vai all’ultima.
error-chess-premove = La tua premossa { $from }–{ $to } ora non è legale. Tocca a te.
error-chess-finished-position = In quella posizione la partita è già finita.

error-fen-ranks = Un FEN inizia con otto traverse separate da barre.
error-fen-rank-length = La traversa { $rank } del FEN non ha otto caselle.
error-fen-piece = «{ $symbol }» non è un pezzo: un FEN usa K, Q, R, B, N e P.
error-fen-turn = Il tratto deve essere w o b.
error-fen-castling = I diritti di arrocco devono essere lettere tra KQkq, o un trattino.
error-fen-en-passant = La casella en passant deve essere quella appena saltata da un pedone, o un trattino.
error-fen-counters = Un FEN finisce con due numeri interi: le semimosse e il numero della mossa.
error-fen-kings = Il { $color } deve avere un re, e uno solo.
error-fen-too-many-pieces = Il { $color } ha più di otto pedoni o di sedici pezzi.
error-fen-pawn-on-back-rank = Un pedone non può stare sulla prima o sull’ultima traversa.
error-fen-kings-touch = I re non possono stare uno accanto all’altro.
error-fen-check-out-of-turn = Il { $color } è sotto scacco, ma tocca al { $other }.
error-fen-too-many-checks = Un re non può subire scacco da più di due pezzi.

error-pgn-too-large = Il file supera i 5 MB.
error-pgn-no-game = Non contiene partite.
error-pgn-move = Partita { $number }, mossa { $written }. { $cause }
error-pgn-null-move = Partita { $number }, mossa { $written }. È una mossa nulla, ma le regole vietano di passare.
error-pgn-start = La partita { $number } inizia da una posizione impossibile. { $cause }
error-pgn-variant = La partita { $number } è di { $variant }, e si aprono solo gli scacchi normali.
error-pgn-tag = La partita { $number } ha un tag che non è nella forma [White "Nome"].
error-pgn-comment = La partita { $number } ha un commento mai chiuso.
error-pgn-variation = La partita { $number } ha una variante con le parentesi sbagliate.
error-pgn-too-long = La partita { $number } ha troppe mosse, tag o varianti.

error-words-not-a-letter = «{ $symbol }» non è una lettera dalla A alla Z.
error-words-long-word = Nessuna parola ha più di 15 lettere.
error-words-not-a-square = «{ $text }» non è una casella: vanno da A1 a O15.
error-words-not-a-direction = «{ $text }» non è né across (orizzontale) né down (verticale).
error-words-not-a-play = Scrivi una casella, across (orizzontale) o down (verticale) e una parola, come H8 across WORD.
error-words-no-start = Scegli la casella dove inizia la parola, poi scrivi.
error-words-no-tiles = Usa almeno una tessera del leggio.
error-words-too-many-tiles = Sul leggio stanno solo sette tessere.
error-words-no-blank = Sul leggio manca un jolly.
error-words-no-letter = Sul leggio manca la lettera { $letter }.
error-words-off-board = La parola esce dal tabellone.
error-words-taken = In { $square } c’è già la { $letter }.
error-words-not-in-line = Le tessere vanno su una sola riga o colonna.
error-words-gap = C’è un buco in { $square }.
error-words-off-centre = La prima parola deve coprire il centro, H8.
error-words-detached = La parola deve unirsi alle tessere sul tabellone.
error-words-too-short = Una parola ha almeno due lettere.
error-words-unknown =
    { $words } non { $count ->
        [one] è
       *[other] sono
    } nel dizionario.
error-words-bag-too-low =
    Per questo cambio { $count ->
        [one] serve almeno { $count } tessera
       *[other] servono almeno { $count } tessere
    } nel sacchetto.

error-unreachable = Il server non risponde. Controlla la connessione e riprova.
error-unreadable-answer = La risposta del server è illeggibile. Ricarica e riprova.
error-request = Il server ha rifiutato la richiesta ({ $code }). Ricarica e riprova.
error-outdated = Wardroom è stato aggiornato. Ricarica per continuare.
error-not-saved = Il server non è riuscito a salvare o a leggere. Riprova tra poco.
error-server-failed = Errore del server, non per colpa tua. La causa è nel suo registro.
error-limit-requests = Troppe richieste dalla tua rete. Aspetta un po’ e riprova.
error-limit-players = Troppi nuovi giocatori dalla tua rete. Aspetta un po’ e riprova.
error-limit-games = Troppe nuove partite dalla tua rete. Aspetta un po’ e riprova.
error-limit-codes = Troppi codici d’invito dalla tua rete. Aspetta un po’ e riprova.
error-limit-downloads = Troppi download dalla tua rete. Aspetta un po’ e riprova.
error-limit-tabs = Hai troppe schede aperte. Chiudine qualcuna.
error-limit-connections = Ci sono troppe connessioni. Riprova tra poco.

error-signed-out = Il tuo account è stato scollegato. Accedi e riprova.
error-signed-in = Hai già un account.
error-banned = Ti è stato vietato l’accesso a questo server.
error-members-only = Qui giocano online solo i membri del club. Chiedi il codice a chi lo gestisce.
error-wrong-club-code = Non è il codice di questo club.
error-too-many-reports = Oggi hai già segnalato molti nomi. Riprova domani.
error-not-for-bots = Possono farlo solo le persone, e tu stai usando l’account di un bot.
error-bot-sign-in = Quell’account è di un bot e non può ricevere le tue partite. Per accedere, usa una finestra in incognito.
error-no-such-player = Nessun account su questo server ha quel nome.
error-wrong-password = Nome o password sbagliati.
error-wrong-recovery-code = Nome o codice di recupero sbagliati.
error-name-taken = Quel nome, o uno molto simile, è già preso.
error-name-length = Un nome ha da { $min } a { $max } caratteri.
error-name-characters = Un nome ha solo lettere, cifre, spazi e _ - . '
error-name-mixed-scripts = Un nome usa un solo alfabeto.
error-name-reserved = Quel nome è riservato. Scegline un altro.
error-name-offensive = Quel nome potrebbe offendere. Scegline un altro.
error-password-length = Una password ha da { $min } a { $max } caratteri.
error-password-like-name = La password somiglia troppo al tuo nome, che tutti vedono. Prova con qualche parola a caso.
error-password-common = La password è troppo comune o facile da indovinare. Prova con qualche parola a caso.

error-no-such-game = Su questo server quella partita non c’è.
error-damaged-game = La copia di questa partita sul server è danneggiata. Le altre sono al sicuro.
error-invitation-code = Il codice è sbagliato, già usato o scaduto.
error-too-many-games = Hai { $max } partite aperte. Prima finiscine o annullane qualcuna.
error-game-full = Questa partita è al completo.
error-game-cancelled = Questa partita è stata annullata.
error-no-seat = Non hai un posto in questa partita.
error-game-begun = La partita è iniziata: non si può più annullare.
error-already-playing = Uno di voi ha iniziato un’altra partita.
error-clock-in-doubt = Controllo dell’orologio in corso. Riprova tra un attimo.
error-no-rematch-request = Nessuno aspetta una rivincita.
error-rematch-asked = Hai già chiesto la rivincita a questo giocatore.
error-player-gone = Un giocatore di questa partita non è più sul server.
error-draw-too-soon = Hai appena offerto patta. Prima fai una mossa.
error-phrase-too-soon = Aspetta un attimo prima di dire altro.
error-claim-too-soon = È troppo presto: chi deve giocare manca da poco.

error-no-reader = La lettura non è partita. Controlla la connessione e riprova.
error-import-too-large = Il file supera i 20 MB, più di qualsiasi esportazione.
error-import-empty = Il file è vuoto.
error-import-not-ours = Non è un file esportato da Wardroom.
error-import-cut-short = Il file è incompleto. Esportalo o scaricalo di nuovo.
error-import-damaged = Il file è danneggiato alla riga { $line }.
error-import-newer = Il file viene da una versione più recente di Wardroom. Ricarica per aggiornare e riprova.
error-import-game = La partita { $number } del file è illeggibile. { $cause }
error-import-part = La parte «{ $part }» del file è illeggibile. { $cause }
error-import-no-room = La memoria del browser è piena o bloccata: impossibile salvare le partite.
error-link-not-ours = Non è il link di una partita. Controlla di aver copiato tutto l’indirizzo.
error-link-too-long = Questo link è troppo lungo per essere una partita.
error-link-newer = Il link viene da una versione più recente di Wardroom. Ricarica per aggiornare e riprova.
error-link-damaged = Il link è incompleto o modificato. Fattelo mandare di nuovo.
error-link-illegal = Il link descrive una partita irregolare. { $cause }

error-flaw-altered = Ne manca un pezzo, o è stata modificata.
error-flaw-newer = Viene da una versione più recente di Wardroom.
error-flaw-unfinished = Non è finita.
error-flaw-false-result = Il risultato non corrisponde alle mosse.
error-flaw-illegal-move = La mossa { $number } è irregolare. { $cause }

error-too-many-open-games =
    { $max ->
        [one] Hai già { $max } partita in sala. Aspetta che entri qualcuno, oppure annullala.
       *[other] Hai già { $max } partite in sala. Aspetta che entri qualcuno, oppure annullane una.
    }
error-player-unavailable = Ora questa persona non è raggiungibile.
error-too-many-challenges = Oggi troppe tue sfide non sono state accettate. Riprova domani.
error-transfer-unknown = Il codice è sbagliato, è già stato usato o ha più di un’ora.
error-transfer-own-code = Il codice è stato creato in questo browser. Usalo nell’altro.
error-transfer-opponents = Questi due browser stanno giocando uno contro l’altro. Prima finisci o annulla quella partita.
error-push-service = Questo server non funziona con il servizio di notifiche di questo browser.
error-daily-closed = Quel giorno è finito, oppure la data del dispositivo è sbagliata.
