character-name =
    { $character ->
        [pip] Pip
        [cook] Kok Snert
        [plumb] Meneer Stipt
        [finch] Dokter Vink
        [vane] Kapitein Vaan
       *[admiral] De Admiraal
    }
character-motto =
    { $character ->
        [pip] Ik hou gewoon van plonzen.
        [cook] Eén hap, en ik eet mijn bord leeg.
        [plumb] Vakje wel, vakje niet. Keurig op de rij af.
        [finch] Dit doet geen pijn. Bijna niet.
        [vane] Ik heb al je schuilplaatsen geteld.
       *[admiral] Ik weet nog waar ze vorige keer lagen.
    }
character-and-level = { $name } ({ $level })

battle-lines-pip =
    { $occasion ->
        [greeting]
            Hoi! Is dit de knop die boem doet?
            Ik heb de mijne supergoed verstopt.
            Mag ik het grote kanon? Mag het?
            Ik heb dropjes mee. Spelen!
            Ik mag vandaag sturen!
        [gain]
            Gezonken! Zag iemand dat?
            Was dat jouw { $ship }? Oeps!
            En dat met mijn ogen dicht!
            Blub, blub, blub!
            Dat ga ik de kok vertellen!
            Dat was expres. Denk ik.
            Doei, { $ship }!
            Dus dáár zijn die kanonnen voor!
            Krijg ik nu een medaille?
            Wat een grote bubbels!
            Sorry! Maar niet heus!
            Ik word hier goed in!
            Beste dag ooit!
        [loss]
            Hé! Dat was mijn lievelings!
            Mijn { $ship }! Nog gloednieuw!
            O-o. Niks tegen de kapitein zeggen.
            Daar lag mijn boterham op!
            Hebben schepen een zwemdiploma?
            Wauw! Nog een keer! Nee, wacht.
            Hoe wist je dat hij daar lag?
            Mijn sokken lagen nog op dat schip.
            Allemaal in de kleine bootjes!
            Dat was een heel harde knal.
            Nu hebben de vissen een { $ship }.
            Hoort hij zo onder te gaan?
            Die had ik Henkie genoemd.
        [own-misses]
            Plons! Plons! Wat leuk!
            Ik heb een vis laten schrikken.
            Heb je er wel schepen in gedaan?
            Het water staat dik achter.
            Ik maak een tekening. Het is een eend.
            Iene, miene, mutte… plons.
            Misschien staat het kanon op zijn kop.
            Nog één plons, dan doe ik mijn best.
        [rival-misses]
            Jij houdt ook van plonzen!
            Wil je mijn gelukspet lenen?
            Je maakt de meeuwen nat.
            Ik mis ook vaak. Geeft niks!
            Ga door! De zee is bijna op.
            Je vindt me toch niet! Lekker puh!
            Dit is het leukste verstoppertje ooit.
            Ik ben heel, heel stil.
        [own-last-ship]
            Nog maar één? Ik had er een heleboel!
            Sst, scheepje. Hou je adem in.
            Ik kruip nu onder mijn pet.
            Deze niet vinden, alsjeblieft!
            De laatste! Allemaal inschikken!
        [rival-last-ship]
            Nog maar één? Echt? Ik?
            Wie niet weg is, is gezien!
            Het kriebelt in mijn buik.
            Voelt winnen zo?
            Nog één! Zo ver kan ik tellen!
        [own-comeback]
            Ingehaald! Hoe deed ik dat?
            Kijk, nu hebben we evenveel!
            Ik deed niet eens mijn best. Oké, wel.
        [rival-comeback]
            Hé, ik was aan het winnen!
            Ho, ho, dat was niet de bedoeling!
            Je deed maar alsof je verloor!
        [won]
            Gewonnen? GEWONNEN!
            Ik vertel het aan het hele schip!
            Dat gebeurt nooit! Nog een keer!
            Ben ik nu de Admiraal?
            Straks mag jij winnen. Misschien.
        [lost]
            Jij wint! Dat was leuk. Nog een potje?
            Wauw. Wil je mij dat leren?
            Ik had wel de mooiste plonzen.
            Volgende keer ga ik mikken!
            Leuk potje! Nu droge sokken.
       *[drawn]
            We winnen allebei! Mag dat?
    }

battle-lines-cook =
    { $occasion ->
        [greeting]
            Aan tafel. Op het menu: jouw vloot.
            De oven is heet, en de kanonnen ook.
            Ik hoop dat je trek hebt.
            Handen wassen. Dan pas vechten.
            Vlug een beetje. De snert staat op.
        [gain]
            Eén { $ship }, goed doorbakken.
            Lekker krokant vanbuiten!
            Die gaat in de soep.
            Heerlijk. Wat is de volgende gang?
            Geserveerd met veel zout water.
            Ik eet altijd mijn bord leeg.
            Gehakt, gestampt en gezonken.
            Een { $ship }? Een voorafje.
            Er hoefde alleen wat peper bij.
            Dat was een eitje!
            Tafel twee, je schip is gaar.
            Mmm. Dat smaakt naar meer.
            Hap, slik, weg. Net een haring.
        [loss]
            Mijn { $ship }! Met de taarten!
            Nu is de soep veel te zout.
            Daar gaan al mijn uien.
            Niet de goede koekenpan!
            Jij krijgt vanavond geen toetje.
            Er brandt iets aan. O. Ik ben het.
            Dat was kaas voor drie weken.
            Nu zit ik met de gebakken peren.
            De haaien eten goed vandaag.
            Wie bestelde er { $ship } van de grill?
            Red de stroopwafels! Dan de bemanning!
            De recepten van oma! Kletsnat!
            Dat is zelfs mij te heet.
        [own-misses]
            Ik roer alleen even in de pan.
            Zo veel soep, en niet één balletje.
            Goed eten kost tijd.
            Er is in elk geval vis vanavond.
            Wie deed er meel in het kanon?
            Met een lepel ben ik beter.
            Ik bak er vandaag niets van.
            Misschien is de pan nog niet heet.
        [rival-misses]
            Bedankt. De vis is nu gaar.
            Op een lege maag kun je niet mikken.
            Neem een koekje en probeer het nog eens.
            Blijven roeren. Het wordt vanzelf dik.
            Mis! Helaas, pindakaas.
            Bijna klaar? Nee? Dan ga ik piepers jassen.
            De eerste pannenkoek mislukt altijd.
            Wortels zijn goed voor je ogen, hoor.
        [own-last-ship]
            Nog één schip, en daar zit de keuken!
            Afblijven. Dit is het laatste stukje.
            De voorraadkast is bijna leeg.
            Iedereen een pan op zijn hoofd!
            Ik zie de bodem van de pan al.
        [rival-last-ship]
            En nu het toetje.
            Nog één hapje.
            Het lekkerste bewaar ik voor het laatst.
            Eentje kan er nog wel bij.
            Maak de rekening maar klaar.
        [own-comeback]
            Ik ben net deeg: ik rijs langzaam.
            Ik liet het alleen even sudderen.
            Een oliebol komt altijd bovendrijven!
        [rival-comeback]
            Mijn voorsprong loopt in de soep.
            Ik keek even weg en het kookte over!
            Heb jij stiekem twee keer opgeschept?
        [won]
            Op! Jij doet de afwas.
            Lekker gegeten. Kom nog eens!
            Geen kruimel meer over.
            Mijn complimenten aan… mij.
            Kop op. Er is taart.
        [lost]
            Nou, ik ben gaar.
            Je hebt twee toetjes verdiend.
            Om van te smullen. Wat is je recept?
            Ik ga weer aardappels schillen.
            Je hebt me in de pan gehakt.
       *[drawn]
            Ieder de helft. Net als bij taart.
    }

battle-lines-plumb =
    { $occasion ->
        [greeting]
            Goedendag. We beginnen stipt op tijd.
            Ik heb al mijn potloden geslepen.
            Ik heb een plan. Met paginanummers.
            Gelieve alles netjes te laten zinken.
            Alle schepen geteld. Twee keer.
        [gain]
            Eén { $ship }, doorgestreept.
            Precies zoals op bladzijde twaalf.
            Keurig, netjes en onder water.
            Hier tekenen voor één gezonken schip.
            Het systeem werkt.
            Die gaat in de map, bij de G van gezonken.
            Precies op schema.
            Je { $ship } stond fout geparkeerd.
            Een rechte lijn. Wat mooi.
            Vinkje. Ik ben dol op vinkjes.
            Opgeruimd staat netjes.
            Orde en regelmaat, zie je.
            Ik stuur je het bonnetje.
        [loss]
            Mijn { $ship }! Pas geverfd!
            Dat stond niet in het plan.
            Nu kloppen mijn cijfers niet meer.
            Daar is een formulier voor. Van tien kantjes.
            Ik had dat dek net geveegd.
            Hoogst ongebruikelijk!
            Mijn beste liniaal lag op dat schip.
            Ik ga een zeer boze brief schrijven.
            Eén { $ship }, vermist. O jee.
            Nu zijn mijn aantekeningen nat.
            Dat geeft een slordig gat.
            Ik moet vier minuten gaan liggen.
            Heb je daar wel een vergunning voor?
        [own-misses]
            Leeg, leeg, leeg. Genoteerd.
            Elke misser is nuttige informatie.
            Het plan klopt. De zee niet.
            Even mijn bril poetsen.
            Ik meet het water. Meten is weten.
            Je schepen liggen niet waar ze horen.
            Geduld. De vakjes raken vanzelf op.
            Ik reken het nog eens na.
        [rival-misses]
            Wil je een liniaal lenen?
            Ik heb al die missers genoteerd.
            Heb je al eens een systeem geprobeerd?
            Dat stuk zee is nu brandschoon.
            Ga gerust door. Mijn blad is bijna vol.
            Elke misser is een plek minder.
            Ruitjespapier helpt, vind ik.
            Geen schade te melden. Alweer.
        [own-last-ship]
            Eén schip. Dat telt wel makkelijk.
            Hier heb ik geen bladzijde voor.
            Geen paniek. Trek een nummertje.
            Ik ben nu lichtelijk bezorgd.
            Hier liggen al mijn papieren!
        [rival-last-ship]
            Nog één punt op de lijst.
            Voor de koffie zijn we klaar.
            Ik leg het laatste vinkje vast klaar.
            Nu alleen nog opruimen.
            Gelieve die laatste stil te houden.
        [own-comeback]
            Weer gelijk. De kas klopt.
            Het plan had slechts vertraging.
            De orde is hersteld.
        [rival-comeback]
            Maar hier staat dat ik voorsta!
            Waar is mijn gum gebleven?
            Gelijk? Dat moet een vergissing zijn.
        [won]
            Alles af, en alles in orde.
            Gewonnen. Dat onderstreep ik dubbel.
            Dank je. Dat was heel netjes.
            Volgens plan, op de minuut af.
            Kom gerust terug. Ik heb nog papier.
        [lost]
            Goed gespeeld. Tijd voor een nieuw plan.
            Ik heb het nagekeken: je wint echt.
            Tot in de puntjes correct. Verdikkie.
            Dit gaat in de map Nooit Meer.
            Mag ik je aantekeningen overschrijven?
       *[drawn]
            Precies gelijk. Wat een genot.
    }

battle-lines-vane =
    { $occasion ->
        [greeting]
            Verstop je waar je wilt. Ik kan tellen.
            Heldere lucht. Goed weer om te jagen.
            Laat zien wat je hebt geleerd.
            Ik gok niet. Zullen we?
            Neem de tijd. Ik ben zo klaar.
        [gain]
            Je { $ship }. Zoals verwacht.
            Het kon nergens anders liggen.
            Cijfers liegen zelden.
            Volgende.
            Dat was geen geluk.
            Minder schepen, minder schuilplaatsen.
            Goed verstopt. Niet goed genoeg.
            Dag, { $ship }.
            Het net sluit zich.
            Ik telde. Ik schoot. Het zonk.
            Het beeld wordt scherper.
            Strak werk, bemanning.
            Ik heb graag gelijk.
        [loss]
            Goed schot. Eentje gun ik je.
            Mijn { $ship }. Dat onthoud ik.
            Hm. Jij kunt ook tellen.
            Een verlies. Nog geen probleem.
            Nu heb je mijn aandacht.
            Vis de bemanning op. Blijf schieten.
            Dat was knap. Irritant knap.
            Jammer van mijn { $ship }.
            Zo. Jij bent geen beginner.
            Koers houden, allemaal.
            De kansen zijn iets verschoven.
            Kunde of geluk? We zullen zien.
            Dat zet ik je betaald.
        [own-misses]
            Onwaarschijnlijk. Niet onmogelijk.
            Elke misser zegt waar je niet bent.
            Je verstopt je goed. Nog wel.
            Goede schoten, verkeerde uitkomst.
            Interessant. Heel interessant.
            De zee wordt steeds kleiner.
            Ik pieker niet. Ik tel.
            Je hebt de wind mee. Die draait nog.
        [rival-misses]
            Bedenk waar nog een schip past.
            Zoek het grootste stuk open water.
            Adem in. Dan pas mikken.
            Pech gaat over. Hou je hoofd koel.
            Je geeft me wel veel tijd.
            Tel de gaten voor je schiet.
            Mijn bemanning rust lekker uit.
            Ook een goed schot kan missen. Ga door.
        [own-last-ship]
            Aan één schip heb ik genoeg.
            Een kleine kans is ook een kans.
            Lichten uit. Motoren stil.
            Ik heb voor hetere vuren gestaan.
            Nu wordt het interessant.
        [rival-last-ship]
            Nog één. Ik tel de plekken af.
            Je kunt geen kant meer op.
            Laten we het afmaken.
            Je laatste schip is vast eenzaam.
            Het is een kwestie van tijd.
        [own-comeback]
            Gelijk. Dacht je dat ik weg was?
            De cijfers krijgen altijd gelijk.
            Juich nooit te vroeg.
        [rival-comeback]
            Ik had je. Hoe deed je dat?
            Weer gelijk. Ik ben onder de indruk.
            Daar had ik niet op gerekend.
        [won]
            Een eerlijk gevecht. Kom sterker terug.
            De cijfers stonden aan mijn kant.
            Ik moest ervoor werken. Mooi.
            Leer hiervan. Probeer het dan weer.
            Daarom draag ik de grote pet.
        [lost]
            Je had weinig kans, en toch. Knap gedaan.
            Jou wil ik wel aan boord.
            Ik had op alles gerekend, behalve op jou.
            Mooi gewonnen. Ik wil revanche.
            Ik salueer. Wen er maar niet aan.
       *[drawn]
            Gelijk. Dit bewijst niets.
    }

battle-lines-admiral =
    { $occasion ->
        [greeting]
            Ah. Een nieuwe dag, een oud spel.
            Ik deed dit al voor jij geboren was.
            Iedereen heeft gewoontes. Ik spaar ze.
            Ga zitten. Dit wordt leerzaam.
            Vijftig jaar op zee. Verras me maar.
        [gain]
            Een { $ship }! Net als in mijn jeugd.
            Daar verstoppen ze die altijd.
            De zee geeft en de zee neemt.
            Een oude truc, maar hij werkt nog.
            Dat doet me denken aan een barre winter.
            Een dapper schip. Petten af, allemaal.
            Eerst geduld, dan de donder.
            Rust zacht, { $ship }.
            Die voelde ik aan mijn baard.
            Dit gevecht heb ik eerder gezien.
            Weer een verhaal voor mijn boek.
            Niet treuren. Het overkomt ook admiraals.
            Die oude ogen doen het nog.
        [loss]
            Ha! Een schitterend schot!
            Mijn { $ship }! We waren samen jong.
            Dat is in geen jaren iemand gelukt.
            Ik verloor wel vaker een schip. Ga door.
            Van wie heb je dat geleerd? Van mij?
            Mooi. Ik dommelde al in.
            Nu heb ik mijn thee gemorst.
            Vaarwel, { $ship }, oude makker.
            Je hebt dus toch zeebenen.
            Dat wordt een nieuw hoofdstuk.
            Bij mijn baard!
            Gedurfd. Daar hou ik van.
            Het is maar een schip. Maar toch: au.
        [own-misses]
            Ooit wachtte ik negen dagen op een treffer.
            De zee bewaart haar geheimen. Voorlopig.
            Je hebt ze met zorg verstopt.
            Een oude man heeft nooit haast.
            Hm. Dit is nieuw.
            Ik leer je steeds beter kennen.
            Dit is de stilte voor de storm.
            Breng me mijn andere verrekijker.
        [rival-misses]
            Wie zich laat vinden, wordt niet zo oud.
            Groot, hè, die zee?
            Waar zou ik nooit heen gaan? Zoek daar.
            Ooit schoot ik een hele zomer mis.
            Rustige handen, jonkie.
            Maak me wakker als je iets vindt.
            Elke plons is een lesje.
            Deze plekken koos ik zelf.
        [own-last-ship]
            Eén schip en één admiraal. Ruim genoeg.
            Ik ben ook met één schip begonnen.
            Nu is het pompen of verzuipen. Heerlijk!
            Ik blijf natuurlijk aan boord.
            Nu zul je zien wat verstoppen is.
        [rival-last-ship]
            De laatste bladzijde van het verhaal.
            Eén schip. Vaar het met trots.
            De avond valt, jonkie.
            De laatste vind ik altijd.
            Tijd om schoon schip te maken.
        [own-comeback]
            Onderschat nooit een oude zeerot.
            Het tij keert altijd.
            Ik liet alleen mijn ogen even rusten.
        [rival-comeback]
            Gelijk! Jij bent een taaie.
            Kijk, zo beginnen legendes.
            Te vroeg gejuicht. Op mijn leeftijd!
        [won]
            Goed gevochten. Dit zal me bijblijven.
            Ervaring wint. Deze keer.
            Ooit versla je me. Vandaag niet.
            Gooi het roer om en kom terug.
            Een mooi gevecht. Nu een dutje.
        [lost]
            Prachtig. Mijn hoed is voor jou.
            Eindelijk een waardige tegenstander!
            Hier vertel ik nog jaren over.
            De zee heeft een nieuwe baas. Voor vandaag.
            Verslagen! Ik voel me weer jong.
       *[drawn]
            We delen de eer. Thee?
    }

table-lines-pip =
    { $occasion ->
        [greeting]
            Mag ik de paardjes?
            Ik ken bijna alle regels!
            Klaar! Wie mag er eerst?
        [gain]
            Hebbes! Hebbes!
            Is die nu van mij?
            Oeh, dat voelde goed!
            Helemaal zelf gezien!
        [loss]
            Hé, die had ik nog nodig!
            Oeps. Mag dat over?
            Die zag ik niet aankomen.
            Au! Dat was een grote.
        [won]
            Gewonnen? GEWONNEN!
            Dat ga ik de kok vertellen!
        [lost]
            Jij wint! Nog een potje?
            Wil je mij dat leren?
       *[drawn]
            We winnen allebei! Hoera!
    }

table-lines-cook =
    { $occasion ->
        [greeting]
            Pas op, er ligt meel op tafel.
            Snel een potje, voor het eten.
            Ik hoop dat je trek hebt.
        [gain]
            Mmm. Lekker.
            Die gaat in de pan.
            Vers uit de oven!
            Een groot stuk voor mij.
        [loss]
            Dat is me te pittig!
            Je pakt het lekkerste stuk!
            Nu brandt mijn snert aan.
            Geen toetje voor jou.
        [won]
            Jij doet de afwas.
            Kop op. Er is taart.
        [lost]
            Nou, ik ben gaar.
            Wat is je recept?
       *[drawn]
            Ieder een halve taart.
    }

table-lines-plumb =
    { $occasion ->
        [greeting]
            We beginnen stipt op tijd.
            Mijn potloden zijn geslepen.
            Hou de tafel netjes, graag.
        [gain]
            Net als op bladzijde twaalf.
            Vinkje. Ik ben dol op vinkjes.
            Keurig en correct.
            Orde en regelmaat, zie je.
        [loss]
            Dat stond niet in het plan.
            Hoogst ongebruikelijk!
            Dat reken ik even na.
            O jee. O jee, o jee.
        [won]
            Alles af, en in orde.
            Deze onderstreep ik.
        [lost]
            Tijd voor een nieuw plan.
            Tot in de puntjes correct.
       *[drawn]
            Precies gelijk. Keurig.
    }

table-lines-finch =
    { $occasion ->
        [greeting]
            Ga zitten. Zeg eens ‘aaa’.
            Dit doet bijna geen pijn.
            Volgende patiënt, graag.
        [gain]
            Die moest eruit.
            Een kleine operatie.
            Je voelt even een prikje.
            Een nette snee.
        [loss]
            Ik heb een pleister nodig.
            Dat wordt een blauwe plek.
            Mijn hart slaat over.
            Zuster! Snel!
        [won]
            Rust uit en kom morgen terug.
            Driemaal daags oefenen.
        [lost]
            Je bent kerngezond.
            Hier heb ik geen pil voor.
       *[drawn]
            Beide patiënten halen het.
    }

table-lines-vane =
    { $occasion ->
        [greeting]
            Ik gok niet. Zullen we?
            Laat zien wat je kunt.
            Neem de tijd.
        [gain]
            Zoals verwacht.
            Dat was geen geluk.
            Ik heb graag gelijk.
            Dat zag ik allang.
        [loss]
            Nu heb je mijn aandacht.
            Knap. Irritant knap.
            Nog geen probleem.
            Dat onthoud ik.
        [won]
            Kom sterker terug.
            Ik moest ervoor werken. Mooi.
        [lost]
            Petje af.
            Ik wil revanche.
       *[drawn]
            Dit bewijst niets.
    }

table-lines-admiral =
    { $occasion ->
        [greeting]
            Een nieuwe dag, een oud spel.
            Ga zitten. Verras me maar.
            Dit wordt leerzaam.
        [gain]
            Een oude truc, en een goede.
            Eerst geduld, dan de donder.
            Die oude ogen doen het nog.
            Die komt in mijn boek.
        [loss]
            Ha! Schitterend!
            Bij mijn baard!
            Heb je dat van mij geleerd?
            Nu heb ik mijn thee gemorst.
        [won]
            Goed gevochten. Nu een dutje.
            Ooit, maar niet vandaag.
        [lost]
            Prachtig. Hier, mijn hoed.
            Eindelijk een echte rivaal!
       *[drawn]
            We delen de eer. Thee?
    }
