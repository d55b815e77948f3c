character-name =
    { $character ->
        [pip] Pikuś
        [cook] Kucharz
        [plumb] Pan Kratka
        [finch] Dr Zięba
        [vane] Kapitan Bryza
       *[admiral] Admirał
    }
character-motto =
    { $character ->
        [pip] Ja po prostu lubię, jak pluska.
        [cook] Jak już ugryzę, zjadam do końca.
        [plumb] Co drugie pole, po kolei.
        [finch] To nie będzie bolało. Prawie.
        [vane] Policzyłam wszystkie twoje kryjówki.
       *[admiral] Pamiętam, gdzie ostatnio stały twoje statki.
    }
character-and-level = { $name } ({ $level })

battle-lines-pip =
    { $occasion ->
        [greeting]
            Cześć! Czy ten guzik robi bum?
            Swoje schowałem bardzo, bardzo dobrze.
            Mogę strzelić z dużej armaty? Mogę?
            Mam drugie śniadanie. Gramy!
            Dziś pozwolili mi sterować!
        [gain]
            Zatopiłem! Ktoś to widział?
            To był twój { $ship }? Ups!
            I to z zamkniętymi oczami!
            Bul, bul, bul!
            Ale się Kucharz zdziwi!
            Tak właśnie chciałem. Chyba.
            Pa, pa! { $ship } robi bul, bul!
            Aha, to do tego są armaty!
            Dostanę teraz medal?
            Ale wielkie bąbelki!
            Przepraszam! Ale tylko trochę!
            Coraz lepiej mi idzie!
            Najlepszy dzień w życiu!
        [loss]
            Ej! To był mój ulubiony!
            Mój { $ship }! Dopiero go dostałem!
            Oj. Nie mów pani kapitan.
            Tam była moja kanapka!
            Czy statki umieją się wynurzać?
            Ale super! Jeszcze raz! Nie, czekaj.
            Skąd wiesz, że tam był?
            Zostawiłem tam skarpetki.
            Wszyscy do małych łódek!
            Ale huknęło!
            Rybki mają nowy { $ship }.
            On tak ma nurkować?
            A już go nazwałem Zdzisiek.
        [own-misses]
            Plusk! Plusk! Ale fajnie!
            Chyba wystraszyłem rybę.
            Czy tam na pewno są statki?
            Woda strasznie przegrywa.
            Robię wzorek. To będzie kaczka.
            Entliczek, pentliczek… plusk.
            Może armata jest do góry nogami.
            Jeszcze jeden plusk i zacznę się starać.
        [rival-misses]
            Ty też lubisz, jak pluska!
            Pożyczyć ci czapkę? Przynosi szczęście.
            Chlapiesz na mewy.
            Ja też ciągle pudłuję. Nie szkodzi!
            Dalej! Morza jest coraz mniej.
            Zimno, zimno, lodowato!
            Najlepsza zabawa w chowanego!
            Siedzę cicho jak mysz pod miotłą.
        [own-last-ship]
            Tylko jeden? A miałem tyle!
            Ćśś, stateczku. Nie oddychaj.
            Teraz schowam się pod czapką.
            Tego nie szukaj, proszę!
            Ostatni! Ścieśnić się!
        [rival-last-ship]
            Jeszcze tylko jeden? Serio? Ja?
            Wyłaź, stateczku!
            Mam bąbelki w brzuchu.
            To tak się wygrywa?
            Został jeden! Do tylu umiem liczyć!
        [own-comeback]
            Dogoniłem cię! Jak ja to zrobiłem?
            Patrz, mamy po równo!
            Wcale się nie starałem. No, trochę.
        [rival-comeback]
            Ej, przecież wygrywałem!
            Zaraz, zaraz, tak się nie bawię!
            To przegrywanie było na niby!
        [won]
            Wygrałem? WYGRAŁEM!
            Powiem wszystkim na statku!
            To się nigdy nie zdarza! Jeszcze raz!
            To teraz ja jestem Admirałem?
            Następną dam ci wygrać. Może.
        [lost]
            Wygrywasz! Fajnie było. Jeszcze raz?
            Ojej. Nauczysz mnie tak?
            Ale pluski miałem najlepsze.
            Następnym razem będę celować!
            Dzięki za grę! Idę po suche skarpetki.
       *[drawn]
            Wszyscy wygrali! Tak wolno?
    }

battle-lines-cook =
    { $occasion ->
        [greeting]
            Siadaj. Danie dnia: twoja flota.
            Piec rozgrzany, armaty też.
            Mam nadzieję, że apetyt dopisuje.
            Umyj ręce. Potem bitwa.
            Tylko szybko. Mam rosół na gazie.
        [gain]
            Raz { $ship }, dobrze wysmażony.
            Z chrupiącą skórką!
            Ten pójdzie do zupy.
            Pycha. Co na drugie?
            Podano w słonej wodzie.
            Nigdy nic nie zostawiam na talerzu.
            Pokrojony, posiekany, zatopiony.
            { $ship }? To tylko przystawka.
            Brakowało mu tylko pieprzu.
            Bułka z masłem!
            Stolik drugi, statek gotowy.
            Mmm. Smakuje jak wygrana.
            Wpadł jak śliwka w kompot.
        [loss]
            Mój { $ship }! Tam były pierogi!
            Teraz zupa jest za słona.
            I po całej cebuli.
            Tylko nie moja dobra patelnia!
            Dziś nie dostaniesz deseru.
            Coś się przypala. A, to ja.
            To był zapas sera na trzy tygodnie.
            No to mamy niezły bigos.
            Rekiny dziś sobie pojedzą.
            Kto zamawiał { $ship } z rusztu?
            Ratować pączki! Potem załogę!
            Przepisy babci! Całe mokre!
            To za ostre nawet dla mnie.
        [own-misses]
            Ja tylko mieszam w garnku.
            Tyle barszczu i ani jednego uszka.
            Dobry bigos musi swoje odstać.
            Przynajmniej ryb na obiad nie zabraknie.
            Kto nasypał mąki do armaty?
            Lepiej mi idzie z chochlą.
            Nic dziś nie bierze.
            Może patelnia jeszcze zimna.
        [rival-misses]
            Dziękuję. Ryby już ugotowane.
            Na głodniaka źle się celuje.
            Zjedz ciastko i spróbuj znowu.
            Mieszaj dalej. Zgęstnieje.
            Tyle wody, a herbaty nie ma.
            Długo jeszcze? To obiorę ziemniaki.
            Pierwszy naleśnik nigdy nie wychodzi.
            Marchewka jest dobra na oczy, wiesz?
        [own-last-ship]
            Został jeden, i to ten z kuchnią!
            Ręce precz. To ostatni kawałek.
            Spiżarnia prawie pusta.
            Wszyscy garnki na głowy!
            Skrobię już dno garnka.
        [rival-last-ship]
            A teraz deser.
            Został jeden kęs.
            Najlepsze zawsze zostawiam na koniec.
            Jeden jeszcze zmieszczę.
            Szykujcie rachunek.
        [own-comeback]
            Rosnę jak na drożdżach.
            Ja tylko gotowałem na małym ogniu.
            Wypływam jak pierogi!
        [rival-comeback]
            Z mojej przewagi wyszedł zakalec.
            Odwróciłem się i wykipiało!
            Kto ci dał dokładkę?
        [won]
            Koniec! Ty zmywasz.
            Wyborny obiad. Zapraszam znowu!
            Nie został ani okruszek.
            Brawa dla kucharza. Czyli dla mnie.
            Głowa do góry. Jest sernik.
        [lost]
            No to jestem ugotowany.
            Należą ci się dwa desery.
            Palce lizać. Dasz przepis?
            Wracam do ziemniaków.
            Gdzie kucharek sześć, tam floty brak.
       *[drawn]
            Po połowie, jak z szarlotką.
    }

battle-lines-plumb =
    { $occasion ->
        [greeting]
            Dzień dobry. Zaczynamy punktualnie.
            Zatemperowałem wszystkie ołówki.
            Mam plan. Ze spisem treści.
            Proszę zatapiać starannie.
            Statki policzone. Dwukrotnie.
        [gain]
            { $ship }, sztuk jeden. Skreślam.
            Dokładnie jak na stronie dwunastej.
            Czysto, równo i pod wodą.
            Proszę pokwitować zatopienie.
            System działa.
            Wepnę to pod Z, jak „zatopiony”.
            Zgodnie z rozkładem.
            Twój { $ship } źle zaparkował.
            Linia prosta. Jak miło.
            Odhaczone. Uwielbiam odhaczać.
            O jedną rzecz mniej do liczenia.
            Metoda, proszę państwa. Metoda.
            Paragon wyślę pocztą.
        [loss]
            Mój { $ship }! Świeżo malowany!
            Tego nie było w planie.
            Teraz nie zgadzają mi się rachunki.
            Jest na to formularz. Długi.
            Dopiero co zamiotłem ten pokład.
            To wbrew przepisom!
            Tam była moja najlepsza linijka.
            Napiszę bardzo surową skargę.
            { $ship }: brak na stanie. Ojej.
            Mam przez ciebie mokre notatki.
            Została brzydka luka.
            Muszę się położyć na cztery minuty.
            A pozwolenie z pieczątką jest?
        [own-misses]
            Pusto, pusto, pusto. Zanotowano.
            Każde pudło to cenna informacja.
            Plan jest dobry. To morze się myli.
            Przetrę tylko okulary.
            Dokonuję pomiaru wody.
            Twoje statki nie stoją, gdzie powinny.
            Cierpliwości. Pola kiedyś się skończą.
            Sprawdzę jeszcze raz obliczenia.
        [rival-misses]
            Pożyczyć ci linijkę?
            Zanotowałem każde z tych pudeł.
            A może tak według jakiegoś systemu?
            Ta część morza jest już bardzo czysta.
            Proszę dalej. Kończę stronę.
            Każde pudło to o jedno miejsce mniej.
            Mnie pomaga papier w kratkę.
            Szkód nie stwierdzono. Ponownie.
        [own-last-ship]
            Jeden statek. Przynajmniej łatwo liczyć.
            Nie mam na to rubryki.
            Bez paniki. Ustawić się w kolejce.
            Jestem teraz lekko zaniepokojony.
            Na tym są wszystkie dokumenty!
        [rival-last-ship]
            Została jedna pozycja na liście.
            Skończymy przed podwieczorkiem.
            Szykuję ostatniego ptaszka.
            Zostało tylko posprzątać.
            Uprasza się nie ruszać ostatniego.
        [own-comeback]
            Znów równo. Bilans się zgadza.
            Plan miał tylko opóźnienie.
            Porządek przywrócony.
        [rival-comeback]
            Przecież zapisałem, że prowadzę!
            Gdzie ja położyłem gumkę?
            Po równo? To jakaś pomyłka.
        [won]
            Wszystko zrobione, wszystko w porządku.
            Wygrana. Podkreślę ją dwa razy.
            Dziękuję. To było bardzo schludne.
            Zgodnie z planem, co do minuty.
            Zapraszam znowu. Mam jeszcze papier.
        [lost]
            Gratuluję. Potrzebuję nowego planu.
            Sprawdziłem. Rzeczywiście wygrywasz.
            Wszystko się zgadza. A niech to.
            Wepnę to do teczki „Nigdy więcej”.
            Czy mogę przepisać twoje notatki?
       *[drawn]
            Idealnie równo. Co za przyjemność.
    }

battle-lines-vane =
    { $occasion ->
        [greeting]
            Chowaj się, gdzie chcesz. Umiem liczyć.
            Czyste niebo. Dobra pogoda na łowy.
            Pokaż, co już umiesz.
            Ja nie zgaduję. Zaczynamy?
            Nie spiesz się. Mnie pójdzie szybko.
        [gain]
            Twój { $ship }. Tak myślałam.
            Nie mógł być nigdzie indziej.
            Liczby rzadko kłamią.
            Następny.
            To nie było szczęście.
            Mniej statków, mniej kryjówek.
            Dobra kryjówka. Ale nie dość dobra.
            { $ship } z głowy.
            Sieć się zaciska.
            Policzyłam. Strzeliłam. Zatonął.
            Obraz robi się wyraźny.
            Czysta robota, załogo.
            Lubię mieć rację.
        [loss]
            Dobry strzał. Na jeden pozwalam.
            Mój { $ship }. Zapamiętam to.
            Hm. Ty też umiesz liczyć.
            Strata. Jeszcze nie kłopot.
            Zaczynasz mnie ciekawić.
            Wyłowić załogę. Strzelać dalej.
            Dobra robota. Niestety.
            Lubiłam ten { $ship }.
            Aha. Nie grasz od wczoraj.
            Spokój na pokładzie.
            Szanse trochę się zmieniły.
            Talent czy szczęście? Zobaczymy.
            Zapłacisz mi za to.
        [own-misses]
            Mało prawdopodobne. Ale możliwe.
            Każde pudło mówi mi, gdzie cię nie ma.
            Dobrze się chowasz. Na razie.
            Dobre strzały, złe wyniki.
            Ciekawe. Bardzo ciekawe.
            Na morzu kończy się miejsce.
            Nie martwię się. Liczę.
            Szczęście ci sprzyja. Do czasu.
        [rival-misses]
            Pomyśl, gdzie statek jeszcze się zmieści.
            Szukaj tam, gdzie najwięcej wody.
            Weź oddech. Potem celuj.
            Pech mija. Nie trać głowy.
            Dajesz mi mnóstwo czasu.
            Policz luki, zanim strzelisz.
            Moja załoga świetnie wypoczywa.
            Dobre strzały też chybiają. Dalej.
        [own-last-ship]
            Jeden statek mi wystarczy.
            Mała szansa to wciąż szansa.
            Zgasić światła. Wyciszyć silniki.
            Wychodziłam z gorszych opałów.
            Teraz robi się ciekawie.
        [rival-last-ship]
            Został jeden. Liczę jego kryjówki.
            Nie ma już dokąd uciec.
            Kończmy to.
            Twój ostatni statek musi być samotny.
            To tylko kwestia czasu.
        [own-comeback]
            Po równo. Co, miałam się poddać?
            Rachunek zawsze się wyrównuje.
            Nie mów hop, póki nie przeskoczysz.
        [rival-comeback]
            Już cię miałam. Jak ty to robisz?
            Znów po równo. Jestem pod wrażeniem.
            Tego nie było w moich obliczeniach.
        [won]
            Uczciwa walka. Poćwicz i wróć.
            Liczby były po mojej stronie.
            Musiałam się napracować. Dobrze.
            Przemyśl tę bitwę. Potem wróć.
            Dlatego to ja noszę wielką czapkę.
        [lost]
            Wygrywasz wbrew liczbom. Brawo.
            Wzięłabym cię do załogi.
            Przeliczyłam się. Pierwszy raz.
            Piękna wygrana. Chcę rewanżu.
            Salutuję. Nie przyzwyczajaj się.
       *[drawn]
            Remis. To niczego nie rozstrzyga.
    }

battle-lines-admiral =
    { $occasion ->
        [greeting]
            Ach. Nowy dzień, stara gra.
            Grałem w to, gdy nie było cię na świecie.
            Każdy ma nawyki. Ja je zbieram.
            Siadaj, siadaj. To będzie pouczające.
            Pół wieku na morzu. Zaskocz mnie.
        [gain]
            Pierwszy { $ship } zatopiłem za młodu.
            Zawsze je tam chowają.
            Morze w końcu zabiera wszystkie.
            Stara sztuczka, a wciąż dobra.
            To mi przypomina pewną dawną zimę.
            Dzielny statek. Czapki z głów.
            Najpierw cierpliwość, potem grom.
            Niech { $ship } spoczywa w pokoju.
            Czułem to w brodzie.
            Już kiedyś widziałem tę bitwę.
            Kolejna historia do mojej książki.
            Nie smuć się. Admirałom też się zdarza.
            Stare oczy jeszcze widzą.
        [loss]
            Ha! Wyborny strzał!
            Ten { $ship } pamiętał moją młodość.
            Od lat nikt tego nie dokonał.
            Traciłem już statki. Śmiało.
            Kto cię uczył? Czyżbym ja?
            Dobrze. Już przysypiałem.
            Przez ciebie rozlałem herbatę.
            Ech, poczciwy stary { $ship }.
            Jednak żaden z ciebie szczur lądowy.
            To zasługuje na nowy rozdział.
            Do stu tysięcy beczek solonych śledzi!
            Odważnie. To lubię.
            Statek to tylko statek. Ale auć.
        [own-misses]
            Kiedyś czekałem na trafienie dziewięć dni.
            Morze strzeże tajemnic. Do czasu.
            Starannie ukryte, przyznaję.
            Staremu nigdzie się nie spieszy.
            Hm. To coś nowego.
            Właśnie cię poznaję.
            To cisza przed burzą.
            Niech ktoś przyniesie drugą lunetę.
        [rival-misses]
            Łatwy cel nie dożyłby moich lat.
            Szerokie to morze, prawda?
            Pomyśl, gdzie bym nie stanął. Tam szukaj.
            Kiedyś pudłowałem całe lato.
            Spokojna ręka, młodzieży.
            Obudź mnie, gdy coś znajdziesz.
            Każdy plusk to mała lekcja.
            Sam wybierałem te miejsca.
        [own-last-ship]
            Jeden statek, jeden admirał. Wystarczy.
            Zaczynałem od jednego statku, wiesz?
            A więc do tego doszło. Cudownie!
            Zostaję na pokładzie, rzecz jasna.
            Teraz zobaczysz, jak się chować.
        [rival-last-ship]
            Ostatnia strona tej opowieści.
            Jeden statek. Prowadź go z dumą.
            Zbliża się wieczór, młodzieży.
            Ten ostatni też znajdę. Jak zawsze.
            Zakończmy to jak należy.
        [own-comeback]
            Nie lekceważ starego wilka morskiego.
            Po odpływie zawsze jest przypływ.
            Ja tylko dawałem odpocząć oczom.
        [rival-comeback]
            Po równo! Twarda z ciebie sztuka.
            Tak rodzą się legendy.
            Spocząłem na laurach. W moim wieku!
        [won]
            Piękna walka. Zapamiętam ją.
            Wygrywa doświadczenie. Tym razem.
            Kiedyś mnie pokonasz. Nie dziś.
            Zmień nawyki i wróć.
            Dobra bitwa. A teraz drzemka.
        [lost]
            Wspaniale. Weź moją czapkę.
            Nareszcie godny rywal!
            Będę o tym opowiadał latami.
            Morze należy do ciebie. Na dziś.
            Pokonany! Znów czuję się młodo.
       *[drawn]
            Honorowy remis. Herbaty?
    }

table-lines-pip =
    { $occasion ->
        [greeting]
            Mogę wziąć koniki?
            Znam prawie wszystkie zasady!
            Gotowy! Czyja kolej?
        [gain]
            Mam! Mam!
            To teraz moje?
            Ooo, ale fajnie!
            Sam to zauważyłem!
        [loss]
            Ej, ja się tym bawiłem!
            Ups. Oddasz mi?
            Tego się nie spodziewałem.
            Auć! To było mocne.
        [won]
            Wygrałem? WYGRAŁEM!
            Ale się Kucharz zdziwi!
        [lost]
            Wygrywasz! Jeszcze raz?
            Nauczysz mnie tak?
       *[drawn]
            Wszyscy wygrali! Hura!
    }

table-lines-cook =
    { $occasion ->
        [greeting]
            Uwaga, na stole jest mąka.
            Szybka partyjka przed obiadem.
            Apetyt dopisuje?
        [gain]
            Mmm. Pycha.
            To idzie do garnka.
            Prosto z pieca!
            Duży kawałek dla mnie.
        [loss]
            Dla mnie za ostre!
            To był najlepszy kąsek!
            No to mamy bigos.
            Nie dostaniesz deseru.
        [won]
            Ty zmywasz.
            Głowa do góry. Jest sernik.
        [lost]
            No to jestem ugotowany.
            Dasz przepis?
       *[drawn]
            Po połowie, jak z szarlotką.
    }

table-lines-plumb =
    { $occasion ->
        [greeting]
            Zaczynamy punktualnie.
            Ołówki zatemperowane.
            Proszę o porządek na stole.
        [gain]
            Jak na stronie dwunastej.
            Uwielbiam odhaczać.
            Czysto i poprawnie.
            Metoda, proszę państwa.
        [loss]
            Tego nie było w planie.
            To wbrew przepisom!
            Sprawdzę obliczenia.
            Ojej. Ojej, ojej.
        [won]
            Zrobione, i to porządnie.
            Tę wygraną podkreślę.
        [lost]
            Potrzebuję nowego planu.
            Wszystko się zgadza.
       *[drawn]
            Idealnie równo. Ślicznie.
    }

table-lines-finch =
    { $occasion ->
        [greeting]
            Usiądź. Powiedz „aaa”.
            To nie będzie bolało. Prawie.
            Następny, proszę.
        [gain]
            To trzeba było usunąć.
            Mały zabieg.
            Poczujesz lekkie ukłucie.
            Czyste cięcie.
        [loss]
            Potrzebuję plastra.
            Będzie siniak.
            Aż mi skoczyło ciśnienie.
            Siostro! Szybko!
        [won]
            Odpocznij i wróć jutro.
            Przepisuję więcej ćwiczeń.
        [lost]
            Jesteś okazem zdrowia.
            Na to nie mam lekarstwa.
       *[drawn]
            Pacjenci będą żyć.
    }

table-lines-vane =
    { $occasion ->
        [greeting]
            Ja nie zgaduję. Zaczynamy?
            Pokaż, co umiesz.
            Nie spiesz się.
        [gain]
            Tak myślałam.
            To nie było szczęście.
            Lubię mieć rację.
            Widziałam to od dawna.
        [loss]
            Zaczynasz mnie ciekawić.
            Dobra robota. Niestety.
            To jeszcze nie kłopot.
            Zapamiętam to.
        [won]
            Poćwicz i wróć.
            Napracowałam się. Dobrze.
        [lost]
            Salutuję.
            Chcę rewanżu.
       *[drawn]
            To niczego nie rozstrzyga.
    }

table-lines-admiral =
    { $occasion ->
        [greeting]
            Nowy dzień, stara gra.
            Siadaj, siadaj. Zaskocz mnie.
            To będzie pouczające.
        [gain]
            Stara sztuczka, a dobra.
            Cierpliwość, a potem grom.
            Stare oczy jeszcze widzą.
            To trafi do mojej książki.
        [loss]
            Ha! Wybornie!
            Na moją brodę!
            Kto cię uczył? Czyżbym ja?
            Aż rozlałem herbatę.
        [won]
            Piękna walka. Teraz drzemka.
            Kiedyś wygrasz. Nie dziś.
        [lost]
            Wspaniale. Weź moją czapkę.
            Nareszcie godny rywal!
       *[drawn]
            Honorowy remis. Herbaty?
    }
