ui-avatar-anchor = Àncora
ui-avatar-compass = Bussola
ui-avatar-helm = Timone
ui-avatar-lighthouse = Faro
ui-avatar-whale = Balena
ui-avatar-octopus = Polpo
ui-avatar-gull = Gabbiano
ui-avatar-sloop = Barca a vela
ui-avatar-lifebuoy = Salvagente
ui-avatar-trident = Tridente

ui-more = Altro
ui-change = Cambia
ui-front-page = Torna alla home
ui-music = Musica
ui-sound-effects = Effetti sonori
ui-name-too-long =
    Un nome ha al massimo { $count ->
        [one] { $count } carattere
       *[other] { $count } caratteri
    }.
ui-step-first = Inizio
ui-step-previous = Indietro
ui-step-next = Avanti
ui-step-last = Fine

ui-loading = Caricamento
ui-result = Risultato
ui-link-column = Link

ui-show-fewer = Mostra meno
ui-show-more = Mostra altro ({ $total } in tutto)

ui-copied = Copiato. Incollalo dove vuoi.
ui-copy-refused = Il browser non l’ha copiato. Selezionalo e copialo tu.
ui-file-unreadable = Il browser non riesce ad aprire il file.
ui-check-connection = Controlla la connessione.

ui-moments = Momenti chiave
ui-moment-lesson = Lezione: { $title }
ui-moment-answer = Mostra la risposta
ui-moment-try = Riprova
ui-graph-summary = { $title }: inizio { $first }, minimo { $lowest }, massimo { $highest }, fine { $last }
ui-graph-unknown = { $title }: inizio, minimo, massimo e fine non ancora noti

ui-plot-first = prima
ui-plot-latest = ultima

ui-storage-unsaved = La memoria del browser è bloccata o piena. Puoi giocare, ma non si salverà niente.
x-unreadable = Alcuni dati salvati sono illeggibili e sono stati messi da parte così com’erano:
x-damaged =
    { $damaged ->
        [one] { $damaged } elemento danneggiato
       *[other] { $damaged } elementi danneggiati
    }
x-newer =
    { $newer ->
        [one] { $newer } elemento
       *[other] { $newer } elementi
    } di una versione più recente di Wardroom
ui-storage-damaged = { x-unreadable } { x-damaged }.
ui-storage-newer = { x-unreadable } { x-newer }.
ui-storage-damaged-and-newer = { x-unreadable } { x-damaged } e { x-newer }.
ui-storage-dismiss = Nascondi
ui-storage-download = Scarica
ui-storage-delete = Elimina
ui-storage-delete-title = Eliminare i dati illeggibili?
ui-storage-delete-detail = Non si potranno recuperare: se possono servirti, prima scaricali.
