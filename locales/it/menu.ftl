menu-title = Battaglia navale
menu-motto = Nascondi le navi. Scova il nemico.
menu-quick-battle = Partita rapida
menu-weapons = Armi
menu-storage-risk = Questo browser potrebbe eliminare le tue partite. Per sicurezza, esportale da Opzioni o installa Wardroom.

menu-continue = Continua
menu-discard = Elimina
menu-discard-named = Elimina { $title }
menu-discard-title = Eliminare la partita?
menu-discard-detail = Non conterà né come vittoria né come sconfitta.

menu-friend = Gioca con amici
menu-friend-detail = Con un link, o qui
menu-stranger = Trova avversario
menu-stranger-detail = Online, subito
menu-stranger-waiting = Qualcuno aspetta
menu-stranger-waiting-for = { $game }: qualcuno aspetta
menu-daily = Oggi
menu-daily-detail = Battaglia ed enigma del giorno
menu-daily-streak = Allunga la serie di { x-days }
menu-daily-battled = Battaglia fatta. Ora l’enigma
menu-daily-puzzled = Enigma fatto. Ora la battaglia
menu-daily-done = Tutto fatto · serie di { x-days }
x-days =
    { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }
menu-small-cards = Altro
menu-puzzles = Enigmi
menu-puzzles-detail = Livello { $level }
menu-chess = Scacchi
menu-chess-detail = Sei livelli
menu-words = Parole
menu-words-detail = 1–4 giocatori
menu-series = Siete { $score }
menu-under-way = Partita in corso
menu-rules = Regole
menu-rules-detail = Come si gioca
menu-leaderboard = Classifica
menu-leaderboard-detail = I tuoi record
menu-record =
    { $games ->
        [one] { $games } partita giocata
       *[other] { $games } partite giocate
    }
menu-record-best = { menu-record } · record: { x-shots }
menu-record-best-under = { menu-record-best } ({ $rules })

menu-opponent = Avversario
menu-computer = Computer
menu-pass = A staffetta
menu-pass-help = Passatevi il dispositivo: ognuno vede solo le sue navi.
menu-together = Fianco a fianco
menu-together-help = Schierate le navi in segreto, poi guardate lo stesso schermo.
menu-board = Griglia
menu-preset-and-size = { $preset } { $size }
menu-clock = Tempo
menu-clock-none = Illimitato
menu-clock-minutes = { $minutes } min
menu-clock-each = Ognuno ha il suo orologio: { $time } a testa.

menu-house-rules = Regole tue
menu-firing = Colpi
menu-firing-single = Uno a turno
menu-firing-streak = Chi colpisce continua
menu-firing-three = Tre a turno
menu-firing-salvo = Bordata
menu-firing-help = In una bordata spari un colpo per ogni nave che ti resta.
menu-weapons-help = Ottieni un Missile, una Raffica e un’Atomica.
menu-apart = Navi staccate
menu-apart-help = Non possono toccarsi, neanche agli angoli.
menu-more-rules = Altro
menu-named-hits = Centri con nome
menu-named-hits-help = Ogni centro rivela quale nave è colpita.
menu-handicap = Computer più facile
menu-handicap-help = A volte spara a caso.
menu-rows = Righe
menu-columns = Colonne
menu-lengths = Lunghezze navi
menu-not-a-length = «{ $word }» non è una lunghezza. Scrivile così: 5 4 3.
menu-reset = Azzera
menu-done = Fatto

friends-title = Gioca con amici
friends-link = Con un link
friends-link-detail = Ovunque, e senza account
friends-device = Su questo dispositivo
friends-device-detail = A staffetta o fianco a fianco
friends-family = In famiglia
friends-family-detail = Piccola e veloce, con un vantaggio
friends-challenge = Sfida
friends-challenge-detail = Nascondete le navi. Vince chi usa meno colpi

friends-game = Gioco
friends-colour = Colore
friends-colour-either = A caso
friends-mode = Modalità
friends-players = Giocatori
friends-players-two = Due
friends-players-three = Tre
friends-players-four = Quattro
friends-clock-days = { x-days }
friends-clock-help = { $timing }.
friends-name = Il tuo nome
friends-name-optional = Facoltativo
friends-invite = Invita con un link
friends-code = Hai un codice?
friends-find = Trova la partita

friends-sharing = Come giocate
friends-head-start = Vantaggio
friends-head-start-nobody = Nessuno
friends-head-start-help = Ognuno ha un Missile. Il vantaggio aggiunge una Raffica, un’Atomica e il primo colpo.
