account-title = Account
account-insecure = Questa pagina non è cifrata: altri sulla rete potrebbero leggere la password. Puoi giocare come ospite. Per un account, usa un indirizzo che inizia con https, o localhost sul computer del server.

account-name = Nome
account-password = Password
account-current-password = Password attuale
account-new-password = Nuova password
account-password-placeholder = Almeno 8 caratteri
account-recovery-code = Codice di recupero

account-purpose = Non è obbligatorio. Ti riserva il nome, ti dà un punteggio e porta le tue partite online su altri dispositivi.
account-way = Scegli
account-way-create = Iscriviti
account-way-sign-in = Accedi
account-way-recover = Recupera
account-create = Crea account
account-sign-in = Accedi
account-recover = Recupera account
account-games-question = Di chi sono queste partite?
account-games-own = Sono mie
account-games-other = Non sono mie
account-games-count =
    Un ospite ha { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    } online in questo browser.
account-games-own-fate = Le tue restano nel tuo account.
account-games-other-fate = Quelle di altri restano nascoste finché non esci.
account-games-unanswered = Prima indica se le partite online in questo browser sono tue.

account-code-title = Salva il codice di recupero
account-code-help = Wardroom non ha la tua e-mail. Se dimentichi la password, puoi rientrare solo con questo codice. Lo vedi una volta sola.
account-code-download = Salva in un file
account-code-done = L’ho salvato
account-code-file =
    Account Wardroom: { $name }
    Codice di recupero: { $code }

account-guest = Giochi online come ospite. Anche altri usano questo computer?
account-leave = Lascia questo computer
account-leave-title = Lasciare questo computer?
account-leave-detail = I tuoi risultati online e il tuo nome in Opzioni vengono eliminati da questo browser, e nessuno potrà riprendere le tue partite in corso. Per tenerli, crea un account.
account-leave-confirm = Lascia
account-leave-done = Le tue partite online e il tuo nome non sono più in questo browser.

account-signed-in-html = Hai fatto l’accesso come <a href="{ $link }"><bdi translate="no">{ $name }</bdi></a>.
account-to-lobby = Vai alla sala
account-sign-out = Esci
account-sign-out-done = Account scollegato.
account-change-password = Cambia password
account-change-password-help = Scollega gli altri tuoi dispositivi e ti dà un nuovo codice di recupero.
account-change-password-done = Password cambiata. Gli altri tuoi dispositivi sono scollegati.
account-download = Scarica i miei dati
account-delete = Elimina l’account
account-delete-title = Eliminare l’account?
account-delete-detail = Abbandoni le partite in corso e perdi per sempre nome e punteggi. I tuoi avversari tengono le loro partite, senza il tuo nome. Le partite non online restano in questo browser.
account-delete-confirm = Elimina per sempre
account-delete-done = Account eliminato.

transfer-title = Sposta le partite
transfer-detail = Da un browser all’altro, senza account
transfer-leave-title = Da questo browser
transfer-leave-help = Con un link o un codice porti le tue partite online in un altro browser, su un altro dispositivo o nell’app installata. Le partite non online restano qui.
transfer-leave-action = Crea link e codice
transfer-link = Link per spostare le tue partite
transfer-copied = Copiato. Incollalo nell’altro browser.
transfer-code-help = Nell’altro browser, apri il link o scrivi il codice nella home. Dura un’ora e vale una volta sola. Tienilo segreto: chi lo usa si prende le tue partite.
transfer-left = Le tue partite ora sono nell’altro browser.
transfer-arrive-title = A questo browser
transfer-arrive-help = Se giochi come ospite, le partite restano nel browser in cui le hai iniziate, che può essere quello di un’app di chat. Lì apri Opzioni, poi Account, poi «Sposta le partite». Scrivi qui il codice.
transfer-arrive-by-link = Così porti qui le partite online del browser che ha creato questo link.
transfer-arrive-action = Porta qui le mie partite
transfer-arrived = Le tue partite ora sono in questo browser.
transfer-to-account = Saranno aggiunte al tuo account, { $name }.
transfer-sign-in-html = Se hai giocato con un account, ti basta <a href="{ $link }">accedere</a>.
transfer-own-game = È la tua partita? Si trova nel browser in cui l’hai iniziata, e puoi portarla qui.
transfer-own-game-action = Portala qui
transfer-own-invitation-html = Questa partita è tua? <a href="{ $link }">Portala in questo browser</a>.
transfer-from-game = Cambia browser
