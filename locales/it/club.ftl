club-entry-title = Solo per i membri
club-entry-help = Per giocare online qui, scrivi il codice del club. Chiedilo a chi gestisce il club.
club-entry-code = Codice del club
club-entry-action = Entra
club-entry-sign-in = Ho già un account

report-title = Segnala un nome
report-name = Segnala il nome «{ $name }»
report-done = Segnalazione inviata. La vedrà chi gestisce questo server.

bots-title = Bot
bots-help = Programmi scritti da altre persone. Una partita contro un bot non vale per il punteggio.
bots-about = È un programma scritto da qualcuno.
bots-mean = { $mean } ± { $error }
bots-shots = { $mean } colpi
bots-mean-title = Media colpi
bots-trials =
    { $count ->
        [one] { $count } prova
       *[other] { $count } prove
    }
bots-ranking-help = La media dei colpi per affondare una flotta all’americana, con il margine di errore. Meno sono, meglio è. Se i margini di due bot si sovrappongono, i due potrebbero essere alla pari.
