character-name =
    { $character ->
        [pip] Fiete
        [cook] Smutje
        [plumb] Mr. Lot
        [finch] Dr. Fink
        [vane] Käpt’n Frost
       *[admiral] Admiral
    }
character-motto =
    { $character ->
        [pip] Hauptsache, es platscht.
        [cook] Was ich anbeiße, esse ich auch auf.
        [plumb] Jedes zweite Feld. Ordnung muss sein.
        [finch] Das tut nicht weh. Fast nicht.
        [vane] Ich habe alle deine Verstecke gezählt.
       *[admiral] Ich weiß, wo deine Schiffe letztes Mal lagen.
    }
character-and-level = { $name } ({ $level })

battle-lines-pip =
    { $occasion ->
        [greeting]
            Moin! Ist das der Knopf, der Bumm macht?
            Meine sind ganz, ganz doll versteckt.
            Darf ich an die große Kanone? Darf ich?
            Ich hab Kekse dabei. Los geht’s!
            Heute darf ich ans Steuer!
        [gain]
            Versenkt! Hat das jemand gesehen?
            War das dein { $ship }? Hoppla!
            Und das mit Augen zu!
            Blubb, blubb, blubb!
            Das erzähl ich dem Smutje!
            Das war Absicht. Glaub ich.
            Tschüssi, { $ship }!
            Ach, dafür sind die Kanonen da!
            Krieg ich jetzt einen Orden?
            Das gab riesige Blubberblasen!
            Tut mir leid! Aber nur ein bisschen!
            Ich werd richtig gut!
            Bester Tag überhaupt!
        [loss]
            He! Das war mein Lieblingsschiff!
            Mein { $ship }! Noch ganz neu!
            Oh-oh. Sag’s nicht Käpt’n Frost.
            Da war mein Pausenbrot drauf!
            Können Schiffe wieder hochschwimmen?
            Boah! Nochmal! Nein, warte.
            Woher wusstest du das?
            Da lagen noch meine Socken.
            Alle in die kleinen Boote!
            Das war aber laut.
            Mein { $ship } gehört jetzt den Fischen.
            Soll das so untergehen?
            Das hatte ich Günther getauft.
        [own-misses]
            Plitsch! Platsch! Ist das toll!
            Ich glaub, ich hab einen Fisch erschreckt.
            Hast du überhaupt Schiffe reingetan?
            Das Wasser verliert haushoch.
            Ich mach ein Muster. Es wird eine Ente.
            Ene, mene, muh … platsch.
            Vielleicht ist die Kanone falsch rum.
            Noch ein Platscher, dann streng ich mich an.
        [rival-misses]
            Du magst die Platscher also auch!
            Willst du meine Mütze? Die bringt Glück.
            Du machst die Möwen ganz nass.
            Ich schieß auch oft daneben. Macht nichts!
            Weiter so! Bald ist das Meer alle.
            Du findest mich ni-hicht!
            Das beste Versteckspiel der Welt.
            Ich bin mucksmäuschenstill.
        [own-last-ship]
            Nur noch eins? Ich hatte doch ganz viele!
            Pst, kleines Schiff. Halt die Luft an.
            Ich versteck mich jetzt unter der Mütze.
            Bitte, bitte finde das nicht!
            Das letzte! Alle zusammenrücken!
        [rival-last-ship]
            Nur noch eins? Echt? Ich?
            Schiffchen, sag mal piep!
            In meinem Bauch kribbelt Brause.
            Fühlt sich Gewinnen so an?
            Noch eins! So weit kann ich zählen!
        [own-comeback]
            Eingeholt! Wie hab ich das gemacht?
            Guck mal, jetzt sind wir gleich!
            Hab mich gar nicht angestrengt. Na gut, doch.
        [rival-comeback]
            He, ich war doch am Gewinnen!
            Halt, stopp, das gilt nicht!
            Du hast nur so getan, als ob du verlierst!
        [won]
            Gewonnen? GEWONNEN!
            Das erzähl ich allen an Bord!
            Das passiert sonst nie! Nochmal, nochmal!
            Bin ich jetzt der Admiral?
            Nächstes Mal darfst du gewinnen. Vielleicht.
        [lost]
            Du hast gewonnen! Das war lustig. Nochmal?
            Boah. Bringst du mir das bei?
            Ich hatte trotzdem die besten Platscher.
            Nächstes Mal ziele ich!
            Gut gespielt! Ich brauch trockene Socken.
       *[drawn]
            Wir gewinnen beide! Darf man das?
    }

battle-lines-cook =
    { $occasion ->
        [greeting]
            Setz dich. Tagesgericht: deine Flotte.
            Der Ofen ist heiß, die Kanonen auch.
            Ich hoffe, du hast Hunger mitgebracht.
            Erst Hände waschen, dann kämpfen.
            Mach hin, ich hab Suppe auf dem Herd.
        [gain]
            Einmal { $ship }, gut durch.
            Außen schön knusprig!
            Das kommt in die Suppe.
            Köstlich. Was gibt’s als Nächstes?
            Serviert mit reichlich Salzwasser.
            Bei mir wird aufgegessen.
            Geschält, gewürfelt, versenkt.
            Ein { $ship }? Nur die Vorspeise.
            Es fehlte nur eine Prise Pfeffer.
            Da hast du den Salat!
            Tisch zwei, Ihr Schiff ist fertig.
            Mmm. Schmeckt nach Sieg.
            Geht unter wie ein Knödel.
        [loss]
            Mein { $ship }! Da war die Torte drin!
            Jetzt ist die Suppe versalzen.
            Da schwimmen sie, meine Zwiebeln.
            Nicht die gute Bratpfanne!
            Für dich gibt’s heute keinen Nachtisch.
            Hier brennt was an. Oh. Ich.
            Das war Käse für drei Wochen.
            Ach du dickes Ei!
            Die Haie speisen heute fürstlich.
            Wer hat { $ship } flambiert bestellt?
            Rettet den Zwieback! Dann die Mannschaft!
            Omas Rezepte! Klatschnass!
            Das ist sogar mir zu scharf.
        [own-misses]
            Ich rühre nur mal um.
            So viel Suppe und kein einziger Kloß.
            Gutes Essen braucht Zeit.
            Immerhin gibt’s heute reichlich Fisch.
            Wer hat Mehl in die Kanone getan?
            Mit dem Kochlöffel treffe ich besser.
            Heute beißt nichts an.
            Die Pfanne ist wohl noch nicht heiß.
        [rival-misses]
            Danke. Die Fische sind jetzt gar.
            Ein leerer Bauch zielt nicht gern.
            Nimm einen Keks und versuch’s nochmal.
            Rühr weiter. Das dickt noch ein.
            Du kochst auch nur mit Wasser.
            Dauert’s noch? Dann schäl ich Kartoffeln.
            Der erste Pfannkuchen misslingt auch mir.
            Möhren sollen gut für die Augen sein.
        [own-last-ship]
            Ein Schiff noch, und da ist die Kombüse drin!
            Finger weg. Das ist das letzte Stück.
            Jetzt geht’s um die Wurst.
            Alle Mann Kochtopf auf!
            Jetzt geht’s ans Eingemachte.
        [rival-last-ship]
            Und nun zum Nachtisch.
            Nur noch ein Happen.
            Das Beste hebe ich mir immer auf.
            Eins passt noch rein.
            Die Rechnung, bitte.
        [own-comeback]
            Ich gehe langsam auf, wie Hefeteig.
            Ich hab’s nur köcheln lassen.
            Jetzt ist wieder alles in Butter!
        [rival-comeback]
            Mein Vorsprung schmilzt wie Butter.
            Kurz weggeguckt, schon kocht es über!
            Wer hat dir Nachschlag gegeben?
        [won]
            Fertig! Du machst den Abwasch.
            Ein feines Mahl. Komm bald wieder!
            Kein Krümel übrig.
            Ein Lob an die Küche. Also an mich.
            Kopf hoch. Es gibt Kuchen.
        [lost]
            Du hast mich in die Pfanne gehauen.
            Dafür gibt’s doppelt Nachtisch.
            Erste Sahne. Verrätst du mir das Rezept?
            Dann geh ich mal wieder Kartoffeln schälen.
            Zu viele Köche? Nein. Zu wenige Schiffe.
       *[drawn]
            Halbe-halbe. Wie beim Kuchen.
    }

battle-lines-plumb =
    { $occasion ->
        [greeting]
            Guten Tag. Wir beginnen pünktlich.
            Ich habe alle Bleistifte gespitzt.
            Ich habe einen Plan. Mit Seitenzahlen.
            Bitte nur ordnungsgemäß versenken.
            Alle Schiffe gezählt. Zweimal.
        [gain]
            Ein { $ship }, von der Liste gestrichen.
            Genau wie auf Seite zwölf.
            Sauber, ordentlich und unter Wasser.
            Ein Untergang. Bitte hier unterschreiben.
            Das System funktioniert.
            Das hefte ich unter V ab, wie versenkt.
            Genau nach Fahrplan.
            Dein { $ship } stand im Halteverbot.
            Eine gerade Linie. Wie schön.
            Häkchen dran. Ich liebe Häkchen.
            Eins weniger zu zählen.
            Methode, siehst du. Immer Methode.
            Die Quittung kommt per Post.
        [loss]
            Mein { $ship }! Frisch gestrichen!
            Das stand nicht im Plan.
            Jetzt stimmen meine Zahlen nicht mehr.
            Dafür gibt es ein Formular. Ein langes.
            Das Deck war gerade erst gefegt.
            Das ist gegen die Vorschrift!
            Auf dem Schiff lag mein bestes Lineal.
            Ich werde mich schriftlich beschweren.
            Fehlbestand: ein { $ship }. Oje.
            Du hast meine Akten nass gemacht.
            Das gibt eine unschöne Lücke.
            Ich muss mich vier Minuten hinlegen.
            Hast du dafür eine Genehmigung?
        [own-misses]
            Leer, leer, leer. Alles notiert.
            Jeder Fehlschuss ist eine nützliche Auskunft.
            Der Plan stimmt. Das Meer irrt sich.
            Ich putze kurz meine Brille.
            Ich vermesse nur das Wasser.
            Deine Schiffe sind nicht, wo sie hingehören.
            Geduld. Die Zahl der Felder ist begrenzt.
            Ich rechne noch einmal nach.
        [rival-misses]
            Darf ich dir ein Lineal leihen?
            Ich habe jeden Fehlschuss protokolliert.
            Schon mal mit System versucht?
            Dieser Teil des Meeres ist jetzt sehr sauber.
            Nur weiter. Die Seite ist fast voll.
            Jeder Fehlschuss ist ein Feld weniger.
            Ich empfehle kariertes Papier.
            Keine besonderen Vorkommnisse. Schon wieder.
        [own-last-ship]
            Ein Schiff. Immerhin leicht zu zählen.
            Dafür habe ich kein Formular.
            Keine Panik. Bitte eine Nummer ziehen.
            Ich bin nun geringfügig besorgt.
            Auf diesem liegen sämtliche Akten!
        [rival-last-ship]
            Noch ein Punkt auf der Liste.
            Bis Dienstschluss sind wir fertig.
            Ich bereite das letzte Häkchen vor.
            Jetzt wird nur noch aufgeräumt.
            Das letzte bitte stillhalten.
        [own-comeback]
            Gleichstand. Die Kasse stimmt.
            Der Plan hatte nur Verspätung.
            Alles wieder im Lot.
        [rival-comeback]
            Aber ich hatte notiert, dass ich führe!
            Wo ist mein Radiergummi?
            Gleichstand? Da muss ein Irrtum vorliegen.
        [won]
            Alles erledigt, alles im Lot.
            Ein Sieg. Den unterstreiche ich doppelt.
            Danke. Das war sehr ordentlich.
            Wie geplant, auf die Minute.
            Komm gern wieder. Ich habe noch Papier.
        [lost]
            Gut gespielt. Ich brauche einen neuen Plan.
            Ich habe es geprüft: Du hast gewonnen.
            In allen Punkten korrekt. Wie ärgerlich.
            Das hefte ich unter „Nie wieder“ ab.
            Darf ich deine Notizen abschreiben?
       *[drawn]
            Exakt ausgeglichen. Sehr erfreulich.
    }

battle-lines-vane =
    { $occasion ->
        [greeting]
            Versteck dich, wo du willst. Ich kann zählen.
            Klare Sicht. Gutes Jagdwetter.
            Zeig mir, was du gelernt hast.
            Ich rate nie. Wollen wir?
            Lass dir Zeit. Ich brauche keine.
        [gain]
            Dein { $ship }. Wie erwartet.
            Woanders war kein Platz.
            Zahlen lügen selten.
            Weiter.
            Das war kein Glück.
            Weniger Schiffe, weniger Verstecke.
            Ein gutes Versteck. Nicht gut genug.
            Leb wohl, { $ship }.
            Das Netz zieht sich zu.
            Gezählt. Gezielt. Versenkt.
            Das Bild wird klarer.
            Saubere Arbeit, Crew.
            Ich habe eben gern recht.
        [loss]
            Guter Schuss. Einen gönne ich dir.
            Mein { $ship }. Das merke ich mir.
            Hm. Du kannst also auch zählen.
            Ein Verlust. Noch kein Problem.
            Jetzt hast du meine Aufmerksamkeit.
            Crew bergen. Weiterfeuern.
            Das war gut. Leider.
            Ich mochte { x-den } { $ship }.
            Aha. Du machst das nicht zum ersten Mal.
            Kühlen Kopf bewahren, Leute.
            Die Chancen haben sich leicht verschoben.
            Können oder Glück? Wir werden sehen.
            Damit hatte ich nicht gerechnet.
        [own-misses]
            Unwahrscheinlich. Aber nicht unmöglich.
            Jeder Fehlschuss zeigt, wo du nicht bist.
            Du versteckst dich gut. Noch.
            Richtige Schüsse, falsche Ergebnisse.
            Interessant. Sehr interessant.
            Dem Meer geht der Platz aus.
            Das lässt mich kalt. Ich zähle.
            Noch hast du Glück. Das legt sich.
        [rival-misses]
            Überleg, wo ein Schiff noch Platz hat.
            Such das weiteste offene Wasser.
            Erst atmen. Dann zielen.
            Jedes Pech hat ein Ende. Bleib ruhig.
            Du lässt mir viel Zeit.
            Zähl die Lücken, bevor du schießt.
            Meine Crew erholt sich prächtig.
            Auch gute Schüsse gehen daneben. Weiter.
        [own-last-ship]
            Ein Schiff genügt mir.
            Eine kleine Chance ist auch eine Chance.
            Licht aus. Maschinen stopp.
            Ich habe schon ganz andere Partien gedreht.
            Jetzt wird es interessant.
        [rival-last-ship]
            Noch eins. Ich zähle seine Verstecke.
            Es gibt kein Entkommen.
            Bringen wir es zu Ende.
            Dein letztes Schiff muss einsam sein.
            Nur noch eine Frage der Zeit.
        [own-comeback]
            Gleichstand. Dachtest du, ich sei weg?
            Am Ende geht die Rechnung immer auf.
            Freu dich nie zu früh.
        [rival-comeback]
            Ich hatte dich. Wie hast du das gemacht?
            Wieder gleichauf. Respekt.
            Ein Strich durch meine Rechnung.
        [won]
            Ein fairer Kampf. Komm stärker zurück.
            Die Zahlen waren auf meiner Seite.
            Ich musste mich anstrengen. Gut.
            Sieh dir die Partie an. Dann komm wieder.
            Darum trage ich den großen Hut.
        [lost]
            Eiskalt erwischt. Gut gemacht.
            Dich nähme ich in meine Crew.
            Ich habe mit allem gerechnet, nur nicht mit dir.
            Ein schöner Sieg. Ich will Revanche.
            Ich salutiere. Gewöhn dich nicht daran.
       *[drawn]
            Unentschieden. Die Rechnung bleibt offen.
    }

battle-lines-admiral =
    { $occasion ->
        [greeting]
            Ah. Ein neuer Tag, ein altes Spiel.
            Das spielte ich schon vor deiner Geburt.
            Jeder hat Gewohnheiten. Ich sammle sie.
            Setz dich, setz dich. Das wird lehrreich.
            Fünfzig Jahre auf See. Überrasch mich.
        [gain]
            Ein { $ship }! Wie in meiner Jugend.
            Das Versteck nehmen sie alle.
            Am Ende holt die See sie alle.
            Ein alter Trick, und immer noch gut.
            Das erinnert mich an einen fernen Winter.
            Ein tapferes Schiff. Mützen ab, Leute.
            Erst Geduld, dann Donner.
            Ruhe sanft, { $ship }.
            Das habe ich im Bart gespürt.
            Dieses Gefecht kenne ich von früher.
            Noch eine Geschichte für mein Buch.
            Nicht traurig sein. Passiert auch Admiralen.
            Die alten Augen taugen noch.
        [loss]
            Ha! Famoser Schuss!
            Mein { $ship }! Wir waren zusammen jung.
            Das hat seit Jahren niemand geschafft.
            Ich habe schon manches Schiff verloren. Nur zu.
            Von wem hast du das? Von mir?
            Gut. Ich wurde schon schläfrig.
            Du hast meinen Tee verschüttet.
            Lebe wohl, mein { $ship }.
            In dir steckt ja doch ein Seebär.
            Das gibt ein neues Kapitel.
            Beim Klabautermann!
            Kühn. Das gefällt mir.
            Ein Schiff ist nur ein Schiff. Trotzdem: aua.
        [own-misses]
            Einst wartete ich neun Tage auf einen Treffer.
            Die See schweigt. Vorerst.
            Du hast sie mit Bedacht versteckt.
            Ein alter Mann ist kein Schnellboot.
            Hm. Das ist neu.
            Ich lerne dich gerade kennen.
            Das ist die Ruhe vor dem Sturm.
            Man bringe mir das andere Fernrohr.
        [rival-misses]
            Wer leicht zu finden ist, wird nicht so alt.
            Die See ist weit, nicht wahr?
            Wo würde ich nie ankern? Such dort.
            Ich schoss mal einen ganzen Sommer daneben.
            Ruhige Hand, junges Blut.
            Weck mich, wenn du etwas findest.
            Jeder Platscher ist eine kleine Lektion.
            Diese Plätze habe ich selbst ausgesucht.
        [own-last-ship]
            Ein Schiff und ein Admiral. Das reicht.
            Mit einem Schiff habe ich auch angefangen.
            So weit ist es also. Herrlich!
            Ich bleibe selbstverständlich an Bord.
            Jetzt siehst du, was Verstecken heißt.
        [rival-last-ship]
            Die letzte Seite der Geschichte.
            Ein Schiff. Führe es mit Stolz.
            Es wird Abend, junges Blut.
            Das letzte finde ich immer.
            Beenden wir es mit Anstand.
        [own-comeback]
            Unterschätze nie einen alten Seebären.
            Nach jeder Ebbe kommt die Flut.
            Ich habe nur die Augen ausgeruht.
        [rival-comeback]
            Gleichauf! Du bist zäh wie Tauwerk.
            So beginnen Legenden.
            Zu früh gefreut. In meinem Alter!
        [won]
            Wacker gekämpft. Das vergesse ich nicht.
            Die Erfahrung siegt. Diesmal.
            Eines Tages schlägst du mich. Heute nicht.
            Ändere deine Gewohnheiten und komm wieder.
            Ein gutes Gefecht. Nun ein Nickerchen.
        [lost]
            Großartig. Hut ab!
            Endlich ist mir jemand gewachsen!
            Das glaubt mir keiner. Klingt wie Seemannsgarn.
            Die See gehört dir. Für heute.
            Geschlagen! Ich fühle mich wieder jung.
       *[drawn]
            Ein ehrenvolles Unentschieden. Tee?
    }

table-lines-pip =
    { $occasion ->
        [greeting]
            Krieg ich die Pferdchen?
            Ich kann fast alle Regeln!
            Fertig! Wer ist dran?
        [gain]
            Ich hab was! Ich hab was!
            Gehört das jetzt mir?
            Ui, das war toll!
            Ganz allein gesehen!
        [loss]
            He, das brauch ich noch!
            Ups. Krieg ich das wieder?
            Wo kam das denn her?
            Aua! Das war ein dickes Ding.
        [won]
            Gewonnen? GEWONNEN!
            Das erzähl ich dem Smutje!
        [lost]
            Du hast gewonnen! Nochmal?
            Bringst du mir das bei?
       *[drawn]
            Wir gewinnen beide! Hurra!
    }

table-lines-cook =
    { $occasion ->
        [greeting]
            Vorsicht, Mehl auf dem Tisch.
            Eine Runde vor dem Essen.
            Ich hoffe, du hast Hunger.
        [gain]
            Mmm. Lecker.
            Das kommt in den Topf.
            Frisch aus dem Ofen!
            Ein großes Stück für mich.
        [loss]
            Das ist mir zu scharf!
            Du pickst die Rosinen raus!
            Jetzt brennt die Suppe an.
            Kein Nachtisch für dich.
        [won]
            Du machst den Abwasch.
            Kopf hoch. Es gibt Kuchen.
        [lost]
            Jetzt hab ich den Salat.
            Wie geht dein Rezept?
       *[drawn]
            Halbe-halbe, wie beim Kuchen.
    }

table-lines-plumb =
    { $occasion ->
        [greeting]
            Wir beginnen pünktlich.
            Die Bleistifte sind gespitzt.
            Bitte den Tisch sauber halten.
        [gain]
            Genau wie auf Seite zwölf.
            Häkchen dran. Herrlich.
            Sauber und korrekt.
            Methode, siehst du.
        [loss]
            Das stand nicht im Plan.
            Gegen jede Vorschrift!
            Ich rechne kurz nach.
            Oje. Oje, oje, oje.
        [won]
            Erledigt. Alles im Lot.
            Das unterstreiche ich.
        [lost]
            Ich brauche einen neuen Plan.
            In allen Punkten korrekt.
       *[drawn]
            Exakt ausgeglichen. Schön.
    }

table-lines-finch =
    { $occasion ->
        [greeting]
            Setz dich. Sag mal „Aaah“.
            Das tut fast nicht weh.
            Der Nächste, bitte.
        [gain]
            Das musste raus.
            Ein kleiner Eingriff.
            Jetzt pikst es kurz.
            Ein sauberer Schnitt.
        [loss]
            Ich brauche ein Pflaster.
            Das gibt einen blauen Fleck.
            Mein Puls rast.
            Tupfer! Schnell!
        [won]
            Bettruhe, und morgen wieder.
            Dreimal täglich üben.
        [lost]
            Du bist kerngesund.
            Dagegen hilft keine Pille.
       *[drawn]
            Beide Patienten kommen durch.
    }

table-lines-vane =
    { $occasion ->
        [greeting]
            Ich rate nie. Wollen wir?
            Zeig, was du kannst.
            Lass dir Zeit.
        [gain]
            Wie erwartet.
            Das war kein Glück.
            Ich habe eben gern recht.
            Das sah ich längst.
        [loss]
            Jetzt bin ich hellwach.
            Gut gemacht. Leider.
            Noch kein Problem.
            Das merke ich mir.
        [won]
            Komm stärker zurück.
            Du hast mich gefordert. Gut.
        [lost]
            Ich salutiere.
            Ich will Revanche.
       *[drawn]
            Die Rechnung bleibt offen.
    }

table-lines-admiral =
    { $occasion ->
        [greeting]
            Neuer Tag, altes Spiel.
            Setz dich. Überrasch mich.
            Das wird lehrreich.
        [gain]
            Ein alter Trick, aber gut.
            Erst Geduld, dann Donner.
            Die alten Augen taugen noch.
            Das kommt in mein Buch.
        [loss]
            Ha! Famos!
            Beim Klabautermann!
            Hast du das von mir?
            Mein Tee! Verschüttet!
        [won]
            Wacker. Nun ein Nickerchen.
            Eines Tages. Heute nicht.
        [lost]
            Großartig. Hut ab!
            Endlich jemand mit Format!
       *[drawn]
            Ehrenvoll geteilt. Tee?
    }
