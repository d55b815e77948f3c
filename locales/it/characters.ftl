character-name =
    { $character ->
        [pip] Pulce
        [cook] Chef Ragù
        [plumb] Sig. Pignoli
        [finch] Dott.ssa Garza
        [vane] Capitana Bora
       *[admiral] L’Ammiraglio
    }
character-motto =
    { $character ->
        [pip] A me piacciono gli spruzzi.
        [cook] Un assaggio, e pulisco il piatto.
        [plumb] Una casella sì e una no, con ordine.
        [finch] Non farà male. Non molto.
        [vane] Ho contato tutti i tuoi nascondigli.
       *[admiral] So dove le hai nascoste l’altra volta.
    }
character-and-level = { $name } ({ $level })

battle-lines-pip =
    { $occasion ->
        [greeting]
            Ciao! È questo il tasto che fa bum?
            Le mie le ho nascoste benissimissimo.
            Posso usare il cannone grosso? Posso?
            Ho portato la merenda. Giochiamo!
            Oggi mi lasciano il timone!
        [gain]
            Ne ho affondata una! Avete visto?
            Era { x-your-ship }? Ops!
            L’ho fatto a occhi chiusi!
            Glu, glu, glu!
            Corro a dirlo a Chef Ragù!
            L’ho fatto apposta. Credo.
            Ciao ciao, { $ship }!
            Ecco a cosa servono i cannoni!
            Adesso mi danno la medaglia?
            Che bolle enormi ha fatto!
            Scusa! Ma neanche tanto!
            Sto diventando bravo!
            È il giorno più bello di sempre!
        [loss]
            Ehi! Era la mia preferita!
            No, { x-the-ship }! Era nuov{ x-o } di zecca!
            Oh-oh. Non dirlo alla Capitana.
            Lì sopra c’era il mio panino!
            Le navi sanno tornare a galla?
            Wow! Rifallo! No, aspetta.
            Come sapevi che era lì?
            Ci avevo lasciato i calzini.
            Tutti sulle barchette!
            Questo sì che era un botto.
            I pesci hanno un giocattolo nuovo.
            È normale che vada giù così?
            Quella l’avevo chiamata Gina.
        [own-misses]
            Splash! Splash! Che bello!
            Mi sa che ho spaventato un pesce.
            Ma le navi le hai messe davvero?
            L’acqua le sta prendendo di brutto.
            Sto facendo un disegno. È una papera.
            Ambarabà ciccì… splash.
            Forse il cannone è al contrario.
            Ancora uno spruzzo, poi mi impegno.
        [rival-misses]
            Anche a te piacciono gli spruzzi!
            Vuoi il mio berretto? Porta fortuna.
            Stai bagnando i gabbiani.
            Anch’io sbaglio tanto. Non fa niente!
            Continua! Adesso c’è meno mare.
            Non mi trovi! Non mi trovi!
            È il nascondino più bello del mondo.
            Sto zitto zitto, buono buono.
        [own-last-ship]
            Solo una? Ne avevo tante!
            Sst, barchetta. Non respirare.
            Ora mi nascondo sotto il berretto.
            Questa non trovarla, per favore!
            È l’ultima! Stringetevi tutti!
        [rival-last-ship]
            Me ne manca una? Davvero? A me?
            Vieni fuori, barchetta!
            Ho le bollicine nella pancia.
            È così che ci si sente a vincere?
            Ne resta una! Fin lì so contare!
        [own-comeback]
            Ho recuperato! Come ho fatto?
            Guarda, ora siamo pari!
            Non mi stavo impegnando. Invece sì.
        [rival-comeback]
            Ehi, stavo vincendo io!
            Fermi tutti, così non vale!
            Facevi solo finta di perdere!
        [won]
            Ho vinto? HO VINTO!
            Lo dico a tutta la nave!
            Non succede mai! Ancora, ancora!
            Adesso l’Ammiraglio sono io?
            La prossima la vinci tu. Forse.
        [lost]
            Hai vinto! Che bello. Ancora?
            Wow. Me lo insegni?
            Però i miei spruzzi erano più belli.
            La prossima volta prendo la mira!
            Bella partita! Mi servono calzini asciutti.
       *[drawn]
            Vinciamo tutti e due! Si può?
    }

battle-lines-cook =
    { $occasion ->
        [greeting]
            Siediti. Piatto del giorno: la tua flotta.
            Il forno è caldo, e i cannoni pure.
            Spero che tu abbia fame.
            Lavati le mani. Poi si combatte.
            Facciamo presto, ho il sugo sul fuoco.
        [gain]
            { $ship }, ben cott{ x-o }.
            Croccante fuori!
            Questa finisce nel minestrone.
            Deliziosa. E di secondo?
            Si serve in abbondante acqua salata.
            Io faccio sempre la scarpetta.
            Affettata, tritata e affondata.
            { $ship }? Solo un antipasto.
            Mancava giusto un po’ di pepe.
            Ed ecco un bel fritto di mare!
            Tavolo due, la nave è pronta.
            Mmm. Sa di vittoria.
            E giù in pentola, come uno gnocco.
        [loss]
            No, { x-the-ship }! C’erano le lasagne!
            Ora il brodo è troppo salato.
            Addio a tutte le mie cipolle.
            La padella buona no!
            Stasera niente dolce per te.
            Sento odore di bruciato. Ah. Sono io.
            Lì c’era il parmigiano per un mese.
            Mi hai rovinato una torta perfetta.
            Oggi gli squali mangiano bene.
            Chi ha ordinato { $ship } arrosto?
            Salvate i biscotti! Poi la ciurma!
            Le ricette della nonna! Tutte zuppe!
            Troppo piccante, perfino per me.
        [own-misses]
            Sto solo mescolando.
            Tanto brodo e neanche un tortellino.
            Il ragù buono vuole il suo tempo.
            Almeno per cena c’è pesce.
            Chi ha messo la farina nel cannone?
            Me la cavo meglio col mestolo.
            Oggi non abbocca niente.
            Forse l’acqua non bolle ancora.
        [rival-misses]
            Grazie. Ora il pesce è lesso.
            A stomaco vuoto si mira male.
            Prendi un biscotto e riprova.
            Continua a girare, come la polenta.
            Quanta acqua! Butto la pasta?
            Ci vuole ancora molto? Pelo le patate.
            Non tutte le ciambelle riescono col buco.
            Le carote fanno bene alla vista, sai.
        [own-last-ship]
            Una nave sola, ed è quella con la cucina!
            Giù le mani. È l’ultima fetta.
            La dispensa è quasi vuota.
            Tutti con una pentola in testa!
            Qui siamo alla frutta.
        [rival-last-ship]
            E adesso il dolce.
            Manca solo un boccone.
            Il meglio lo tengo sempre per ultimo.
            Un posticino ce l’ho ancora.
            Preparate il conto.
        [own-comeback]
            Sono come il pane: lievito piano.
            Cuocevo solo a fuoco lento.
            Torno a galla, come gli gnocchi!
        [rival-comeback]
            Mi sono sgonfiato come un soufflé.
            Mi giro un attimo, e la frittata è fatta!
            Chi ti ha dato il bis?
        [won]
            Finito! I piatti li lavi tu.
            Ottimo pranzo. Torna presto!
            Non è rimasta una briciola.
            Complimenti al cuoco. Cioè a me.
            Su col morale. C’è il tiramisù.
        [lost]
            Ecco, sono fritto.
            Per te doppia porzione di dolce.
            Che bontà. Mi dai la ricetta?
            Me ne torno alle mie patate.
            Tutto fumo e niente arrosto, il mio.
       *[drawn]
            Metà per uno. Come una buona pizza.
    }

battle-lines-plumb =
    { $occasion ->
        [greeting]
            Buongiorno. Si comincia in perfetto orario.
            Ho temperato tutte le matite.
            Ho un piano. Con le pagine numerate.
            Si prega di affondare con ordine.
            Navi contate. Due volte.
        [gain]
            { $ship }: depennat{ x-o } dall’elenco.
            Proprio come a pagina dodici.
            Pulita, ordinata e sott’acqua.
            Una firma qui per la nave affondata.
            Il sistema funziona.
            La archivio alla A di Affondata.
            In perfetto orario.
            { $ship } in divieto di sosta.
            Una linea retta. Che meraviglia.
            Timbro. Adoro timbrare.
            Una cosa in meno da contare.
            Metodo, capisci? Sempre metodo.
            Ti spedirò la ricevuta.
        [loss]
            No, { x-the-ship }! Vernice fresca!
            Questo non era nel piano.
            Ora i conti non tornano.
            C’è un modulo apposta. Lunghissimo.
            Avevo appena spazzato quel ponte.
            Del tutto irregolare!
            Lì c’era il mio righello migliore.
            Sporgerò reclamo in triplice copia.
            { $ship }: assente. Santo cielo.
            Mi hai bagnato gli appunti.
            Resta un vuoto così disordinato.
            Devo sdraiarmi per quattro minuti.
            Chi ti ha dato l’autorizzazione?
        [own-misses]
            Acqua, acqua, acqua. Tutto annotato.
            Ogni colpo a vuoto è un dato utile.
            Il piano è giusto. È il mare che sbaglia.
            Un momento, pulisco gli occhiali.
            Sto misurando l’acqua.
            Le tue navi non sono dove dovrebbero.
            Pazienza. Le caselle non sono infinite.
            Ricontrollerò i calcoli.
        [rival-misses]
            Posso prestarti un righello?
            Ho annotato ogni tuo colpo a vuoto.
            Hai provato ad avere un metodo?
            Quel tratto di mare ora è pulitissimo.
            Continua pure. Sto riempiendo la pagina.
            Ogni colpo a vuoto è un posto in meno.
            Io mi trovo bene coi fogli a quadretti.
            Nessun danno da segnalare. Di nuovo.
        [own-last-ship]
            Una nave. Almeno è facile contarla.
            Per questo non ho una pagina.
            Niente panico. Prendete il numerino.
            Ora sono lievemente preoccupato.
            Su questa c’è tutto l’archivio!
        [rival-last-ship]
            Resta una sola voce in elenco.
            Dovremmo finire per l’ora di cena.
            Preparo l’ultimo timbro.
            Non resta che riordinare.
            Tieni ferma l’ultima, per cortesia.
        [own-comeback]
            Di nuovo pari. Il bilancio quadra.
            Il piano era solo in ritardo.
            L’ordine è ristabilito.
        [rival-comeback]
            Ma avevo scritto che ero in testa!
            Dove ho messo la gomma?
            Pari? Dev’esserci un errore.
        [won]
            Tutto fatto, e tutto in ordine.
            Vittoria. La sottolineo due volte.
            Grazie. Pratica chiusa.
            Come previsto, al minuto.
            Torna pure. Ho altra carta.
        [lost]
            Complimenti. Mi serve un piano nuovo.
            Ho controllato: hai proprio vinto.
            Tutto in regola. Perdindirindina.
            La archivio alla voce Mai Più.
            Posso copiare i tuoi appunti?
       *[drawn]
            Perfettamente pari. Che soddisfazione.
    }

battle-lines-vane =
    { $occasion ->
        [greeting]
            Nasconditi dove vuoi. Io so contare.
            Cielo sereno. Bel tempo per la caccia.
            Mostrami cosa hai imparato.
            Io non tiro a indovinare. Cominciamo?
            Fai con calma. A me basta poco.
        [gain]
            Ecco { x-your-ship }. Come previsto.
            Non poteva essere altrove.
            I numeri mentono di rado.
            Avanti un’altra.
            Non è stata fortuna.
            Meno navi, meno nascondigli.
            Buon nascondiglio. Non abbastanza.
            Addio, { $ship }.
            La rete si stringe.
            Contai, sparai, affondai.
            Il quadro si fa più chiaro.
            Lavoro pulito, equipaggio.
            Mi piace avere ragione.
        [loss]
            Bel colpo. Uno te lo concedo.
            Perdo { x-the-ship }. Me ne ricorderò.
            Mmm. Sai contare anche tu.
            Una perdita. Non ancora un problema.
            Ora hai la mia attenzione.
            Ripescate l’equipaggio. E fuoco.
            Ben fatto. Purtroppo.
            Mi piaceva, { x-the-ship }.
            Dunque non sei alle prime armi.
            Nervi saldi, tutti.
            Le probabilità sono cambiate. Di poco.
            Bravura o fortuna? Vedremo.
            Questa me la paghi.
        [own-misses]
            Improbabile. Ma non impossibile.
            Ogni colpo a vuoto mi dice dove non sei.
            Ti nascondi bene. Per ora.
            Colpi giusti, risultati sbagliati.
            Interessante. Molto interessante.
            Il mare si sta facendo stretto.
            Non sono preoccupata. Sto contando.
            La fortuna è con te. Ma il vento gira.
        [rival-misses]
            Pensa a dove ci sta ancora una nave.
            Cerca il tratto di mare più largo.
            Respira. Poi mira.
            La sfortuna passa. Sangue freddo.
            Mi stai lasciando molto tempo.
            Conta gli spazi prima di sparare.
            Il mio equipaggio si riposa.
            Anche i buoni colpi vanno a vuoto. Avanti.
        [own-last-ship]
            Una nave mi basta.
            Poche probabilità non vuol dire zero.
            Luci spente. Motori al minimo.
            Ho vinto partite messe peggio.
            Ora si fa interessante.
        [rival-last-ship]
            Ne resta una. Conto i suoi nascondigli.
            Ormai non c’è scampo.
            Chiudiamo la faccenda.
            La tua ultima nave si sentirà sola.
            È solo questione di tempo.
        [own-comeback]
            Pari. Credevi che fossi andata via?
            Alla fine i conti tornano sempre.
            Mai cantare vittoria troppo presto.
        [rival-comeback]
            Ti avevo in pugno. Come hai fatto?
            Di nuovo pari. Notevole.
            Questo non era nei miei calcoli.
        [won]
            Scontro leale. Torna più forte.
            I numeri erano dalla mia.
            Mi hai fatto faticare. Bene.
            Studia questa partita. Poi riprova.
            Ecco perché il cappello grande ce l’ho io.
        [lost]
            Hai battuto i pronostici, e me. Complimenti.
            Ti vorrei nel mio equipaggio.
            Avevo calcolato tutto, tranne te.
            Bella vittoria. Voglio la rivincita.
            Ti rendo onore. Non farci l’abitudine.
       *[drawn]
            Pari. Non finisce qui.
    }

battle-lines-admiral =
    { $occasion ->
        [greeting]
            Ah. Giorno nuovo, gioco vecchio.
            Lo facevo prima che tu nascessi.
            Tutti hanno abitudini. Io le colleziono.
            Siedi, siedi. Sarà istruttivo.
            Cinquant’anni di mare. Stupiscimi.
        [gain]
            { $ship }! Alla tua età ne affondai tre.
            Le nascondono sempre lì.
            Prima o poi il mare se le prende tutte.
            Vecchio trucco, ma funziona ancora.
            Mi ricorda un inverno di tanti anni fa.
            Una nave coraggiosa. Giù il cappello.
            Prima la pazienza, poi il tuono.
            Riposa in pace, { $ship }.
            Me lo sentivo nella barba.
            Questa battaglia l’ho già vista.
            Un’altra storia per il mio libro.
            Su, su. Capita anche agli ammiragli.
            Questi vecchi occhi ci vedono ancora.
        [loss]
            Ah! Colpo splendido!
            Io e { x-the-ship }, giovani insieme…
            Erano anni che nessuno ci riusciva.
            Ne ho perse altre, di navi. Continua.
            Chi ti ha insegnato? Io, forse?
            Bene. Mi stava venendo sonno.
            Mi hai rovesciato il caffè.
            Addio, vecchi{ x-o } { $ship }.
            Allora hai la stoffa del lupo di mare.
            Qui ci vuole un capitolo nuovo.
            Per mille balene!
            Audace. Mi piace l’audacia.
            Una nave è solo una nave. Però, ahi.
        [own-misses]
            Una volta aspettai un centro nove giorni.
            Il mare custodisce i suoi segreti. Per un po’.
            Le hai nascoste con cura.
            Un vecchio non ha mai fretta.
            Mmm. Questa è nuova.
            Sto imparando a conoscerti.
            È la quiete prima della tempesta.
            Portatemi l’altro cannocchiale.
        [rival-misses]
            Non sono arrivato fin qui facendomi trovare.
            È grande il mare, eh?
            Pensa a dove non andrei mai. Cerca lì.
            Io feci buchi nell’acqua per un’estate.
            Mano ferma, giovane.
            Svegliami quando trovi qualcosa.
            Ogni spruzzo è una piccola lezione.
            Questi posti li ho scelti di persona.
        [own-last-ship]
            Una nave e un ammiraglio. Bastano e avanzano.
            Cominciai con una nave sola, sai.
            Eccoci al dunque. Meraviglioso!
            Io resto a bordo, s’intende.
            Ora vedrai come ci si nasconde.
        [rival-last-ship]
            L’ultima pagina della storia.
            Una nave. Guidala a testa alta.
            Scende la sera, giovane.
            L’ultima la trovo sempre.
            Finiamo come si deve.
        [own-comeback]
            Mai voltare le spalle a un lupo di mare.
            La marea cambia sempre.
            Stavo solo riposando gli occhi.
        [rival-comeback]
            Pari! Sei proprio un osso duro.
            È così che nascono le leggende.
            Mi sono rilassato troppo presto. Alla mia età!
        [won]
            Bella lotta. Me la ricorderò.
            Vince l’esperienza. Per stavolta.
            Un giorno mi batterai. Non oggi.
            Cambia abitudini, e torna.
            Bella battaglia. Ora, un pisolino.
        [lost]
            Magnifico. Prendi il mio cappello.
            Finalmente qualcuno alla mia altezza!
            Racconterò questa storia per anni.
            Il mare è tuo. Per oggi.
            Battuto! Mi sento di nuovo giovane.
       *[drawn]
            Pari e patta. Un caffè?
    }

table-lines-pip =
    { $occasion ->
        [greeting]
            Posso avere i cavallini?
            So quasi tutte le regole!
            Pronto! A chi tocca?
        [gain]
            Evviva! Ce l’ho fatta!
            Adesso è roba mia?
            Uh, che bello!
            L’ho visto tutto da solo!
        [loss]
            Ehi, mi serviva!
            Ops. Posso rifare?
            Questa non me l’aspettavo.
            Ahia! Che botta.
        [won]
            Ho vinto? HO VINTO!
            Corro a dirlo a Chef Ragù!
        [lost]
            Hai vinto! Ancora?
            Me lo insegni?
       *[drawn]
            Vinciamo tutti e due! Urrà!
    }

table-lines-cook =
    { $occasion ->
        [greeting]
            Occhio alla farina sul tavolo.
            Una partitina prima di pranzo.
            Spero che tu abbia fame.
        [gain]
            Mmm. Che bontà.
            Questo va in pentola.
            Appena sfornato!
            A me una bella fetta.
        [loss]
            Troppo piccante per me!
            Hai preso il boccone migliore!
            Mi si attacca il sugo.
            Niente dolce per te.
        [won]
            I piatti li lavi tu.
            Coraggio, c’è il tiramisù.
        [lost]
            Ecco, sono fritto.
            Mi dai la ricetta?
       *[drawn]
            Metà per uno, come la pizza.
    }

table-lines-plumb =
    { $occasion ->
        [greeting]
            Si comincia in orario.
            Le matite sono temperate.
            Tavolo in ordine, prego.
        [gain]
            Come a pagina dodici.
            Timbro. Adoro timbrare.
            Pulito e corretto.
            Metodo, capisci?
        [loss]
            Questo non era nel piano.
            Del tutto irregolare!
            Ricontrollo i calcoli.
            Oh cielo. Oh santo cielo.
        [won]
            Tutto fatto, e in ordine.
            Questa la sottolineo.
        [lost]
            Mi serve un piano nuovo.
            Corretto in ogni dettaglio.
       *[drawn]
            Pari esatto. Che meraviglia.
    }

table-lines-finch =
    { $occasion ->
        [greeting]
            Siediti. Di’ trentatré.
            Non farà male. Non molto.
            Avanti il prossimo.
        [gain]
            Andava proprio tolto.
            Un piccolo intervento.
            Sentirai un pizzicotto.
            Un taglio netto.
        [loss]
            Mi serve un cerotto.
            Resterà il segno.
            Mi è salita la pressione.
            Infermiere! Presto!
        [won]
            Riposo, e torna domani.
            La cura è più allenamento.
        [lost]
            Scoppi di salute.
            Per questo non ho una cura.
       *[drawn]
            Niente di grave, per nessuno.
    }

table-lines-vane =
    { $occasion ->
        [greeting]
            Io non tiro a caso. Iniziamo?
            Mostrami cosa sai fare.
            Fai con calma.
        [gain]
            Come previsto.
            Non è stata fortuna.
            Mi piace avere ragione.
            L’avevo visto da un pezzo.
        [loss]
            Ora hai la mia attenzione.
            Ben fatto. Purtroppo.
            Non è ancora un problema.
            Me ne ricorderò.
        [won]
            Torna più forte.
            Mi hai fatto faticare. Bene.
        [lost]
            Ti rendo onore.
            Voglio la rivincita.
       *[drawn]
            Non finisce qui.
    }

table-lines-admiral =
    { $occasion ->
        [greeting]
            Giorno nuovo, gioco vecchio.
            Siedi, siedi. Stupiscimi.
            Sarà istruttivo.
        [gain]
            Vecchio trucco, sempre buono.
            La pazienza, poi il tuono.
            Ci vedo ancora bene.
            Questa va nel mio libro.
        [loss]
            Ah! Splendido!
            Per mille balene!
            Chi ti ha insegnato? Io?
            Mi hai rovesciato il caffè.
        [won]
            Bella lotta. Ora, un pisolino.
            Un giorno, ma non oggi.
        [lost]
            Magnifico. A te il cappello.
            Finalmente una vera sfida!
       *[drawn]
            Pari e patta. Un caffè?
    }
