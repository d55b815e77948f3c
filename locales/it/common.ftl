-decimal-mark = ,
-group-mark = .
percent = { $number }%
percent-under-one = <1%
list-middle = { $list }, { $next }
list-end = { $list } e { $last }
sentences = { $first } { $second }

duration-seconds =
    { $seconds ->
        [one] { $seconds } secondo
       *[other] { $seconds } secondi
    }
duration-minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minuti
    }
duration-minutes-seconds = { duration-minutes } e { duration-seconds }
duration-hours-minutes =
    { $hours ->
        [one] { $hours } ora
       *[other] { $hours } ore
    } e { duration-minutes }
date =
    { $day } { $month ->
        [1] gen
        [2] feb
        [3] mar
        [4] apr
        [5] mag
        [6] giu
        [7] lug
        [8] ago
        [9] set
        [10] ott
        [11] nov
       *[12] dic
    } { $year }
date-and-time = { $date }, { $time }

game-name =
    { $game ->
       *[battleship] Battaglia navale
        [chess] Scacchi
        [words] Parole
    }
ship-name =
    { $ship ->
        [cutter] Motovedetta
        [destroyer] Torpediniera
        [submarine] Sottomarino
        [cruiser] Incrociatore
        [battleship] Corazzata
        [carrier] Portaerei
       *[dreadnought] Supercorazzata
    }
ship-numbered = { $ship } { $numeral }
weapon-name =
    { $weapon ->
       *[bomb] Bomba
        [missile] Missile
        [blitz] Raffica
        [nuke] Atomica
    }

x-o =
    { $ship ->
        [submarine] o
        [cruiser] o
       *[other] a
    }
x-the-ship =
    { $ship ->
        [submarine] il { $ship }
        [cruiser] l’{ $ship }
       *[other] la { $ship }
    }
x-your-ship =
    { $ship ->
        [submarine] il tuo
        [cruiser] il tuo
       *[other] la tua
    } { $ship }
x-the-weapon =
    { $weapon ->
        [missile] il { $weapon }
        [nuke] l’{ $weapon }
       *[other] la { $weapon }
    }
x-a-weapon =
    { $weapon ->
        [missile] un { $weapon }
        [nuke] un’{ $weapon }
       *[other] una { $weapon }
    }
x-has =
    { $who ->
        [you] Hai
       *[other] { $who } ha
    }
x-shots =
    { $shots ->
        [one] { $shots } colpo
       *[other] { $shots } colpi
    }
x-hits =
    { $hits ->
        [one] { $hits } centro
       *[other] { $hits } centri
    }

you = Tu
guest = Ospite
former-player = Ex giocatore
player-numbered = Giocatore { $number }
seat-white = Bianco
seat-black = Nero
versus = { $first } vs { $second }

level-recruit = Recluta
level-easy = Facile
level-medium = Medio
level-hard = Difficile
level-cadet = Cadetto
level-ensign = Aspirante
level-lieutenant = Tenente
level-captain = Capitano
level-admiral = Ammiraglio
manner-battle-recruit = Spara a caso, anche dopo un centro.
manner-battle-easy = Spara a caso, ma se colpisce una nave la affonda.
manner-battle-medium = Prova una casella sì e una no, poi segue la fila dei centri.
manner-battle-hard = Calcola dove possono essere le tue navi e sceglie il colpo migliore.
manner-battle-admiral = Fa piani, si nasconde bene e impara dove metti le navi.
manner-chess-recruit = Mangia il pezzo più grosso che può, oppure muove a caso.
manner-chess-cadet = Sa dove vanno i pezzi, ma spesso li lascia indifesi.
manner-chess-ensign = Vede le minacce semplici, ma a volte sbaglia di grosso.
manner-chess-lieutenant = Cattura ogni pezzo indifeso, ma non vede i piani lunghi.
manner-chess-captain = Gioca come un forte giocatore di circolo.
manner-chess-admiral = Pensa a fondo finché ha tempo e non regala niente.
manner-words-cadet = Gioca parole corte: circa 200 punti sul tabellone.
manner-words-ensign = Gioca parole più lunghe: circa 250 punti sul tabellone.
manner-words-captain = Conosce ogni parola e fa sempre il massimo dei punti.
manner-words-admiral = Pensa anche alle tessere da tenere e calcola il finale.

close = Chiudi
cancel = Annulla
retry = Riprova
reload = Ricarica
play = Gioca
play-chess = Gioca a scacchi
play-words = Gioca a Parole
play-again = Gioca ancora
resume = Riprendi
review = Analisi
share = Condividi
