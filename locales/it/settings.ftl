settings-title = Opzioni
settings-help = Le modifiche si salvano subito, solo in questo browser.
settings-name = Nome
settings-picture = Immagine
settings-theme = Tema
settings-theme-system = Automatico
settings-theme-light = Chiaro
settings-theme-dark = Scuro
settings-pace = Velocità
settings-pace-relaxed = Lenta
settings-pace-normal = Normale
settings-pace-instant = Massima
settings-pace-help = Quanto aspetta il computer prima di sparare. Massima toglie anche le esplosioni.
settings-talk = Il computer parla
settings-talk-help = Brevi battute durante la partita.
settings-music = Musica
settings-music-help = Una melodia tranquilla mentre giochi.
settings-effects = Effetti sonori
settings-effects-help = Spari, spruzzi e affondamenti.
settings-buzz = Vibrazione
settings-buzz-help = Il telefono vibra quando una tua nave è colpita.
settings-account = Account
settings-account-detail = Per il punteggio e altri dispositivi
settings-licences = Licenze

settings-lettering = Coordinate
settings-lettering-rows = Lettere sulle righe
settings-lettering-columns = Lettere sulle colonne
settings-lettering-italian = Lettere italiane
settings-lettering-russian = Lettere russe
settings-lettering-ukrainian = Lettere ucraine
settings-lettering-pairs = Coppie (x, y)
settings-lettering-help = A Battaglia navale, la settima casella della seconda riga si chiama { $cell }.
settings-lettering-pairs-help = A Battaglia navale, la settima casella della seconda riga si chiama { $cell }: x si conta da sinistra e y dal basso.

settings-data = I tuoi dati
settings-data-help = Partite e opzioni restano in questo browser. Esporta le salva in un file. Importa legge quel file, qui o su un altro dispositivo.
settings-export = Esporta
settings-import = Importa
settings-clear = Svuota
settings-importing = Lettura…
x-imported =
    { $added ->
        [one] { $added } partita importata
       *[other] { $added } partite importate
    }
settings-imported = { x-imported }.
settings-imported-and-skipped =
    { x-imported }; { $known ->
        [one] { $known } c’era già
       *[other] { $known } c’erano già
    }.
settings-not-imported = Non è stato importato niente.
settings-clear-title = Eliminare tutte le partite finite?
settings-clear-detail = Vittorie, sconfitte e gradi vengono eliminati da questo browser, per ogni gioco e livello; le battaglie del giorno restano. Per tenerne una copia, prima esporta.
settings-cleared = Tutte le partite finite sono state eliminate. Le battaglie del giorno restano.
settings-storage-risk = Questo browser potrebbe eliminare le tue partite se non torni per un po’, o se ha poco spazio. Per sicurezza, esportale ogni tanto o installa Wardroom dal menu del browser.

missing-title = Pagina non trovata
missing-picture = Un colpo a vuoto su una griglia deserta
missing-detail-html = Acqua! In <code>{ $path }</code> non c’è niente. Partite e risultati sono al sicuro.
missing-home = Torna alla home
missing-rules = Leggi le regole
