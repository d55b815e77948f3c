solo-board = Acque nemiche
solo-roster = Navi nemiche
solo-field = Casella a cui sparare
solo-fire = Spara
solo-miss = { $cell }: acqua.
solo-hit = { $cell }: colpito.
solo-hit-ship = { $cell }: colpit{ x-o } { x-the-ship }.
solo-sunk = { $cell }: affondat{ x-o } { x-the-ship } da { $length }, { $ends }.

solo-begin = Scegli una casella. Nessuno risponde al fuoco: fai con calma.
solo-all-sunk = Tutte affondate in { x-shots }.
solo-under-par = Tutte affondate in { x-shots }, { $margin } in meno dell’Ammiraglio.
solo-at-par = Tutte affondate in { x-shots }, come l’Ammiraglio.
solo-over-par = Tutte affondate in { x-shots }, { $margin } in più dell’Ammiraglio.
solo-shots = Colpi
solo-par = Da battere
solo-streak = Serie

solo-spoiler = Prima giocala
solo-spoiler-today = È un replay della battaglia di oggi, e ti svelerebbe le navi. Riapri il link dopo averla giocata, o domani.
solo-spoiler-day = Questo link ti svelerebbe le navi di { $date }. Prima gioca la battaglia di quel giorno.
solo-spoiler-action = Battaglia del giorno

puzzle-loading = Preparo un enigma…
puzzle-failed = Impossibile creare l’enigma.
puzzle-help = Trova i colpi che funzionano sempre. Qui la fortuna non aiuta mai. Le navi possono toccarsi.
puzzle-task-one = Affonda una nave da { $length } caselle.
puzzle-task-alike = Affonda due navi da { $length } caselle.
puzzle-task-two = Affonda due navi, da { $lengths } caselle.
puzzle-allowance =
    Puoi fare { $misses ->
        [one] un colpo
       *[other] { $misses } colpi
    } a vuoto.
puzzle-guidance = Ora va bene { $cell }.
puzzle-solved = Risolto! I tuoi colpi funzionavano ovunque fossero le navi.
puzzle-escaped = Hai finito gli errori. Non dovevi sparare in { $cell }: la risposta poteva ancora essere { $places }.
puzzle-length = Lunghezza
puzzle-lengths = Lunghezze
puzzle-misses-left = Errori rimasti
puzzle-solved-count = Risolti
puzzle-result-solved = Risolto
puzzle-result-failed = Quasi
puzzle-try-again = Riprova
puzzle-guide = Mostrami

puzzle-title = Enigmi
puzzle-level = Livello { $level } di 10
puzzle-level-up = Sali al livello { $level }
puzzle-next = Altro enigma
puzzle-step-up = Risolto al primo tentativo: sali di un gradino.
puzzle-step-down = Primo tentativo sbagliato: scendi di un gradino.
puzzle-no-step = Conta solo il primo tentativo.
puzzle-at-top = Sei proprio in cima.
puzzle-to-top =
    { $steps ->
        [one] Manca { $steps } gradino
       *[other] Mancano { $steps } gradini
    } alla cima.
puzzle-to-level =
    { $steps ->
        [one] Manca { $steps } gradino
       *[other] Mancano { $steps } gradini
    } al livello { $level }.
puzzle-to-lessons-detail = Sei lezioni da un minuto
puzzle-to-daily = Enigma del giorno
puzzle-to-daily-detail = Uguale per tutti

lesson-page = Impara
lesson-motto = Sei modi per mirare meglio, un minuto l’uno.
lesson-done = , completata.
lesson-to-puzzles = Prova gli enigmi
lesson-all = Tutte le lezioni
lesson-place = Lezione { $number } di 6
lesson-exercise = Enigma
lesson-exercise-place = { $number } di 2
lesson-well-done = Ben fatto
lesson-one-more = Un altro
lesson-learned = Lezione imparata
lesson-next = Avanti: { $title }

lesson-room = Conta lo spazio
lesson-room-idea = Non sparare mai in uno spazio più corto della nave più piccola rimasta.
lesson-room-first = Trova una nave da 4. Conta le caselle di ogni spazio, in orizzontale e in verticale: solo uno è abbastanza lungo.
lesson-room-second = Ora la nave è da 3. Mezza griglia sembra libera, ma ci sta in un posto solo.

lesson-finish = Finisci il lavoro
lesson-finish-idea = Quando colpisci una nave, affondala prima di cercare le altre.
lesson-finish-first = Due centri in fila, e acqua da un lato. Il resto della nave può stare da una parte sola.
lesson-finish-second = Una nave è colpita, l’altra è ancora nascosta. Affonda la prima e guarda che spazio resta.

lesson-probe = Prova dove ci sta
lesson-probe-idea = Dopo un centro, prova il lato dove la nave ha più spazio.
lesson-probe-first = Una nave da 4 è colpita. Prima di provare un lato, controlla che ci stia.
lesson-probe-second = Questa nave ci sta in tutti e due i versi. Parti dalla casella più probabile.

lesson-open-water = Mira in mare aperto
lesson-open-water-idea = Mira dove le navi hanno più spazio: lontano dai bordi e dai vecchi colpi.
lesson-open-water-first = La nave può stare in tre posti. Trova la casella comune a due di questi.
lesson-open-water-second = Un colpo vicino al bordo, o a un colpo a vuoto, controlla pochi posti. Parti da dove c’è più spazio.

lesson-net = Tieni la giusta distanza
lesson-net-idea = Se la nave più piccola rimasta è da 3, spara ogni tre caselle.
lesson-net-first = In questa fila c’è una nave da 3. Spara nella terza casella dal fondo: lì dietro non può nascondersi.
lesson-net-second = Questa nave è solo da 2: spara in una casella sì e una no.

lesson-touching = Due navi affiancate
lesson-touching-idea = Se una fila di centri ha acqua ai due capi e non è affondato niente, le navi sono due.
lesson-touching-first = Due centri con acqua ai due capi, ma non è affondato niente. Sono su navi diverse.
lesson-touching-second = Quattro centri in fila, e la nave più lunga è da 3. Trova dove finisce una e comincia l’altra.
