review-nothing = Ancora niente da analizzare
review-nothing-finished = Finisci una partita, e qui ogni colpo avrà il suo voto.
review-unplayed = Questo link è una sfida non ancora giocata.
review-play-challenge = Giocala
review-bad-link = Questo link non si apre
review-missing = La partita non è qui
review-missing-reason = Questo indirizzo apre una partita finita solo nel browser dove è stata giocata. Per condividerla, usa { review-copy-link }.
review-no-shots = Nessuno ha sparato: non c’è niente da valutare.

review-hunt-title = { x-has } affondato la flotta in { x-shots }
review-player = Il giocatore
review-challenger = Lo sfidante
review-defender = Il difensore
review-duel-with = Una sfida con { $name }
review-duel-with-defender = Una sfida con il difensore
review-challenge-from = Una sfida da { $name }
review-challenge-from-friend = Una sfida da un amico
review-daily-of = La battaglia di { $date }
review-to-daily = Battaglia del giorno
review-to-scores = Classifica
review-copy-link = Copia link del replay
review-share-link = Condividi il replay
review-link-title = Link del replay
review-sides = Chi spara

review-own-board = La tua flotta
review-enemy-board = Acque nemiche
review-show-ships = Mostra navi
review-legend = Legenda
review-legend-shot = Questo colpo
review-legend-fault = Colpi deboli
review-legend-better = Colpi migliori
review-legend-example = Un esempio, non una nave vera
review-legend-chance = Probabilità di colpire

review-shot = Colpo
review-shot-numbered = Colpo { $number }
review-shot-of = Colpo { $number } di { $total }
review-turn = Turno
review-turn-numbered = Turno { $number }
review-turn-of = Turno { $number } di { $total }

review-estimate-sign = Una stima
review-par-meaning = «Da battere» indica i colpi dell’Ammiraglio contro le stesse navi.
review-tab-lessons = Lezioni
review-tab-shots = Colpo per colpo
review-grading = Valutazione
review-grading-failed = Impossibile valutare i colpi.
review-part-failed = Una parte dell’analisi non è riuscita.
review-plot = La probabilità di ogni colpo. La barra chiara è la massima possibile
review-plot-sound = Buono o ottimo
review-winning =
    { $who ->
        [you] La tua probabilità di vincere
       *[other] { $who }: probabilità di vincere
    }
review-ships =
    { $who ->
        [you] Le tue navi
       *[other] { $who }: le navi
    }
review-hiding-poor = Facili da trovare.
review-hiding-average = Nascoste né bene né male.
review-hiding-good = Ben nascoste.
review-hiding-shots = A un buon giocatore servono circa { $shots } colpi per affondare queste navi, e { $random } per navi messe a caso.

review-grade-best = Ottimo
review-grade-good = Buono
review-grade-weak = Debole
review-grade-mistake = Errore
review-found = Trovato
review-estimate = Stima

x-scored =
    { $hits ->
        [0] solo acqua
        [one] { $hits } centro
       *[other] { $hits } centri
    }
review-fired-miss = { x-has } sparato in { $cell }: acqua.
review-fired-hit = { x-has } sparato in { $cell }: colpito.
review-fired-sunk = { x-has } sparato in { $cell }: affondat{ x-o } { x-the-ship }.
review-fired-salvo = { x-has } sparato in { $cells }: { x-scored }.
review-fired-weapon = { x-has } sparato { $volley }: { x-scored }.

review-blitz = La Raffica non si può puntare, quindi non ha voto. Valeva { $hits } centri.
review-blitz-estimate = La Raffica non si può puntare, quindi non ha voto. Valeva circa { $hits } centri.
review-chance-none = Lì non poteva esserci nessuna nave.
review-chance = Probabilità: { $chance }.
review-chance-estimate = Probabilità: circa { $chance }.
review-chance-best = Probabilità: { $chance }, la più alta della griglia.
review-chance-best-estimate = Probabilità: circa { $chance }, la più alta della griglia.
review-aim = La scelta valeva in media { $hits } centri.
review-aim-estimate = La scelta valeva in media circa { $hits } centri.
review-aim-best = La scelta valeva in media { $hits } centri, il massimo possibile.
review-aim-best-estimate = La scelta valeva in media circa { $hits } centri, il massimo possibile.
review-better-shot = Il colpo migliore era { $cell } ({ $chance }).
review-better-shot-estimate = Il colpo migliore era { $cell } (circa { $chance }).
review-better-aim = La migliore ({ $volley }) ne valeva { $hits }.
review-better-aim-estimate = La migliore ({ $volley }) ne valeva circa { $hits }.

review-mistakes =
    { $count ->
        [0] Nessun errore.
        [one] { $count } errore
       *[other] { $count } errori
    }
review-try-again = Riprova
review-show-answer = Mostra la risposta
review-next-mistake = Prossimo errore
review-done = Fatto
review-stop = Basta
review-try-field = Casella da provare
review-try-action = Prova
review-was-mistake = Qui sparare in { $cells } è stato un errore.
review-weapon-was-mistake = Qui sparare { $volley } è stato un errore.
review-find-better = Trova un colpo migliore.
review-choose-cell = Scegli una casella.
review-aim-last = Punta { x-the-weapon }.
review-aim-next = Punta { x-a-weapon }, poi ancora { battle-shots }.
review-aimed = Nel mirino: { $cell }.
review-took-back = Hai tolto { $cell }.
review-try-failed = Impossibile valutare il tentativo in questo browser.
review-try-chance = Probabilità in { $cell }: { $chance }.
review-try-chance-estimate = Probabilità in { $cell }: circa { $chance }.
review-try-aim = Questa scelta vale in media { $hits } centri.
review-try-aim-estimate = Questa scelta vale in media circa { $hits } centri.
review-try-same = È lo stesso colpo. Cercane uno migliore.
review-try-short = C’è di meglio.
review-try-on-net = La distanza è giusta. La casella migliore è segnata.
review-try-best = È il colpo migliore, o vale altrettanto.
review-try-good = Buono; il migliore è segnato.
review-try-weak = Non male, ma c’è di meglio.
review-try-mistake = Anche questo è un errore. Guarda meglio.

review-method = Come si valutano i colpi
review-method-chances = Conta solo ciò che si sapeva in quel momento. Contiamo tutti i modi in cui le navi potevano essere schierate, e li consideriamo ugualmente probabili. Così ogni casella ha la sua probabilità di centro. Se i modi sono troppi, usiamo un campione e segniamo il risultato con ≈.
review-method-grades-html = La probabilità di ogni colpo si confronta con la più alta della griglia. Dal 90% di quella il colpo è <b>ottimo</b>, dal 70% <b>buono</b>, dal 40% <b>debole</b>, e sotto è un <b>errore</b>. Finché stai cercando una nave, buono parte dal 50% e debole dal 25%.
review-method-salvos = Per una bordata o un’arma si sommano le probabilità di tutte le caselle. La Raffica non si punta, quindi conta solo per la fortuna.
review-method-figures-html = <b>Mira</b> è la media di questi confronti. <b>Fortuna</b> è tanta o poca se hai fatto circa due centri in più, o in meno, del normale con quei colpi. <b>Da battere</b> è la media dei colpi di cinque partite dell’Ammiraglio contro le stesse navi, senza armi.
review-method-keys-html = Scorri i colpi con <kbd>←</kbd> <kbd>→</kbd> <kbd>Home</kbd> e <kbd>Fine</kbd>.

coach-checking = Controllo i colpi…
coach-too-few = Troppo pochi colpi per imparare qualcosa
coach-faultless = Ben fatto: nessun colpo sprecato
x-cost =
    { $shots ->
        [0] meno di un colpo
        [one] circa { $shots } colpo
       *[other] circa { $shots } colpi
    }
coach-headline =
    { $habits ->
        [1] Una cattiva abitudine è costata
        [2] Due cattive abitudini sono costate
       *[3] Tre cattive abitudini sono costate
    } { x-cost }
coach-times = { $times } volte
coach-cost = costo: { x-cost }
coach-praise = Il meglio della partita
coach-answer = La scelta migliore era { $volley }. I numeri sono le probabilità delle caselle.

coach-habit-gap = Lì non ci stava una nave
coach-habit-fine-net = Colpi troppo vicini
coach-habit-coarse-net = Colpi troppo lontani
coach-habit-crowding = A ridosso di vecchi colpi
coach-habit-edge = Troppo vicino al bordo
coach-habit-left-wounded = Una nave lasciata a metà
coach-habit-wrong-way = Il lato sbagliato di un centro
coach-habit-touching = Due navi sembravano una
coach-habit-wasted-weapon = Un’arma sprecata
coach-habit-kept-weapon = Un’arma mai usata

coach-no-fit = Nessuna delle navi rimaste poteva stare in { $cell }.
coach-short-gap = Lo spazio in { $cell } è troppo corto: è lungo { $room }, e la nave più piccola rimasta era da { $length }.
coach-fine-net = La nave più piccola rimasta era da { $length }, quindi bastava un colpo ogni { $length } caselle.
coach-coarse-net = Tra quei colpi può nascondersi { x-the-ship }, che è da { $length }. Spara ogni { $length } caselle.
coach-edge = { $best } era molto meglio di { $cell }. Vicino al bordo le navi hanno meno spazio.
coach-crowding = { $best } era molto meglio di { $cell }. Vicino ai vecchi colpi le navi hanno meno spazio.
coach-hit-beside-wreck = Era meglio { $best } (probabilità: { $best_chance }). Il centro in { $hit } era su un’altra nave, non su quella affondata.
coach-two-ships-across = Era meglio { $best } (probabilità: { $best_chance }). In { $first }–{ $last } le navi sono due: cerca a destra e a sinistra.
coach-two-ships-down = Era meglio { $best } (probabilità: { $best_chance }). In { $first }–{ $last } le navi sono due: cerca sopra e sotto.
coach-left-wounded = { $best } (probabilità: { $best_chance }) era meglio di { $cell }. La nave colpita in { $hit } era ancora a galla.
coach-missed-certainty =
    { $best } era un centro sicuro. { $chance ->
        [none] { $cell } non aveva speranze.
        [slight] { $cell } non aveva quasi speranze.
       *[other] Probabilità in { $cell }: { $chance }.
    }
coach-wrong-way =
    Il lato migliore era { $best } (probabilità: { $best_chance }). { $chance ->
        [none] { $cell } non aveva speranze.
        [slight] { $cell } non aveva quasi speranze.
       *[other] Probabilità in { $cell }: { $chance }.
    }
coach-kept-weapon = Si poteva usare { x-the-weapon }. In { $best } avrebbe esplorato { $count } caselle in una volta.
coach-small-blast = Per { x-the-weapon } era meglio { $best }. Lì avrebbe esplorato { $most } caselle, in { $cell } solo { $count }.
coach-unlikely-blast = Per { x-the-weapon }, { $best } era molto meglio di { $cell }.
