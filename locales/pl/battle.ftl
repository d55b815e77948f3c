terms-classic = 5 statków
terms-russian = Klasyczne
terms-german = Niemieckie
terms-family = Rodzinne
terms-family-blue = Rodzinne, fory dla niebieskich
terms-family-gold = Rodzinne, fory dla złotych
terms-board-and-fleet = { $size }, statki o długości { $lengths }
terms-apart = bez stykania
terms-touching = statki mogą się stykać
terms-streak = trafiasz – strzelasz dalej
terms-salvo = salwa
terms-three = trzy strzały na turę
terms-single = jeden strzał na turę
terms-named-hits = jawne trafienia
terms-handicap = słabszy komputer
terms-weapons = broń
terms-minutes = { $minutes } min
terms-time-each = po { $time }

terms-volley-weapon = { $weapon }
terms-volley-weapon-at = { $weapon } w { $cell }
terms-volley-weapon-and-bombs =
    { $weapon } oraz { $count ->
        [one] bomba
        [few] bomby
       *[many] bomby
    } w { $cells }
terms-volley-weapon-at-and-bombs =
    { $weapon } w { $cell } oraz { $count ->
        [one] bomba
        [few] bomby
       *[many] bomby
    } w { $cells }

terms-luck-good = Duże
terms-luck-bad = Małe
terms-luck-normal = Zwykłe

battle-title = Bitwa
battle-cover = Zaraz pojawią się twoje statki. Niech { $name } nie patrzy.
battle-continue-hard = Graj na poziomie Trudnym
battle-still-placing = Ustawianie statków
battle-shots =
    { $count } { $count ->
        [one] strzał
        [few] strzały
       *[many] strzałów
    }
battle-hits =
    { $count } { $count ->
        [one] trafienie
        [few] trafienia
       *[many] trafień
    }
battle-last-ship = Ostatni statek!
battle-scoreboard = Tablica wyników
battle-clock = Zegar
battle-clock-of =
    { $who ->
        [you] Twój zegar
       *[other] Zegar: { $who }
    }
battle-time-for-move = Czas na ten ruch

battle-enemy-waters = Wody wroga
battle-own-fleet = Twoja flota
battle-board-of-html = Plansza: <bdi translate="no">{ $name }</bdi>
battle-fire-here = strzelaj tu
battle-enemy-ships = Statki wroga
battle-own-ships = Twoje statki
battle-first-tip = Wybierz pole, w które strzelisz.
battle-paused-title = Pauza
battle-paused-detail = Zegar stoi. Naciśnij tutaj, aby grać dalej.
battle-state-ship-burning = { $ship } płonie
battle-state-ships-burning =
    { $count } { $count ->
        [one] statek płonie
        [few] statki płoną
       *[many] statków płonie
    }
battle-state-ships-left =
    { $count ->
        [one] Został { $count } statek
        [few] Zostały { $count } statki
       *[many] Zostało { $count } statków
    }
battle-state-own-hits = Celne strzały: { $count }

battle-end-turn = Koniec tury
battle-fire-volley = Odpal salwę
battle-field = Pole, w które strzelasz
battle-fire = Ognia
battle-pause = Pauza
battle-resign-title = Poddać tę bitwę?
battle-hint = Porada
battle-hint-title = Chcesz poradę?
battle-hint-warning = Porada pokazuje szansę trafienia na każdym polu. Gra z poradami zostaje w historii, ale nie liczy się do rekordów.
battle-hint-confirm = Pokaż poradę

battle-weapons = Broń
battle-next-weapon = Następna broń
battle-weapon-by-misses-html =
    <b>{ $weapon }</b>: jeszcze { $count } { $count ->
        [one] pudło
        [few] pudła z rzędu
       *[many] pudeł z rzędu
    }
battle-weapon-by-deficit-html =
    <b>{ $weapon }</b>, gdy strata wzrośnie o { $count } { $count ->
        [one] trafienie
        [few] trafienia
       *[many] trafień
    }
battle-no-more-weapons = Więcej broni już nie będzie.

battle-event-you-sank = { $ship } zatopiony!
battle-event-yours-sank = Twój { $ship } tonie!
battle-event-sunk = { $ship } zatopiony!
battle-event-you-sank-many =
    Zatapiasz { $count } { $count ->
        [one] statek
        [few] statki
       *[many] statków
    }!
battle-event-sunk-many =
    Zatopiono { $count } { $count ->
        [one] statek
        [few] statki
       *[many] statków
    }!
battle-event-new-weapon = Masz { x-weapon-accusative }!
battle-event-you-hit = Trafiony!
battle-event-yours-hit = Twój { $ship } płonie!
battle-event-hit = Trafiony!
battle-event-you-hit-many =
    Trafiasz { $count } { $count ->
        [one] raz
        [few] razy
       *[many] razy
    }!
battle-event-yours-hit-many =
    Obrywasz { $count } { $count ->
        [one] raz
        [few] razy
       *[many] razy
    }!
battle-event-hit-many =
    { $count } { $count ->
        [one] trafienie
        [few] trafienia
       *[many] trafień
    }!
battle-event-too-slow = Za późno: strzał przepada
battle-event-you-missed = Pudło
battle-event-miss = Pudło
battle-event-near-miss = Pudło. Ale było blisko!
battle-event-named-missed = { $name } pudłuje
battle-event-opponent-missed = Rywal pudłuje

battle-fires-at = { x-who-fires } w { $cell }:
battle-fires-weapon-at =
    { $who ->
        [you] Odpalasz
       *[other] { $who } odpala
    } { x-weapon-accusative } w { $cell }:
battle-fires-weapon =
    { $who ->
        [you] Odpalasz
       *[other] { $who } odpala
    } { x-weapon-accusative }:
battle-fires-shots =
    { x-who-fires } { $count } { $count ->
        [one] raz
        [few] razy
       *[many] razy
    }:
battle-fires-shots-with =
    { x-who-fires } { $count } { $count ->
        [one] raz
        [few] razy
       *[many] razy
    }, w tym { x-weapon-instrumental }:

battle-result-miss = pudło.
battle-result-no-hits = same pudła.
battle-result-hit = trafiony.
battle-result-hit-ship =
    trafiony { $owner ->
        [you] twój { $ship }
       *[other] { $ship }
    }.
battle-result-hit-cells = trafiono w { $cells }.
battle-result-hit-count =
    { $count } { $count ->
        [one] trafienie
        [few] trafienia
       *[many] trafień
    }.
battle-result-sunk = trafiony, { x-sunk-ship }.
battle-result-sunk-hit-cells = { x-sunk-ship }; trafiono w { $cells }.
battle-result-sunk-hit-count =
    { x-sunk-ship }; { $count } { $count ->
        [one] trafienie
        [few] trafienia
       *[many] trafień
    }.
battle-result-sunk-many = { x-sunk-ships }.
battle-result-sunk-many-hit-cells = { x-sunk-ships }; trafiono w { $cells }.
battle-result-sunk-many-hit-count =
    { x-sunk-ships }; { $count } { $count ->
        [one] trafienie
        [few] trafienia
       *[many] trafień
    }.
battle-ship-and-length = { $ship } ({ $length })
x-sunk-ship =
    zatopiony { $owner ->
        [you] twój { $ship }
       *[other] { $ship }
    }, długość { $length }, { $ends }
x-sunk-ships =
    zatopiono { $owner ->
        [you] twoje statki: { $ships }
       *[other] { $ships }
    }

battle-earns =
    { $who ->
        [you] Zdobywasz
       *[other] { $who } zdobywa
    } { x-weapon-accusative }.
battle-waits-too-long =
    { $who ->
        [you] Zwlekasz i tracisz turę.
       *[other] { $who } zwleka i traci turę.
    }
battle-is-paused = Pauza.

battle-turn-html = Twoja kolej.
battle-turn-timed-html = Twoja kolej<small> (jeszcze { $seconds } s).</small>
battle-turn-named-html = { $name }, twoja kolej.
battle-turn-again-html = Strzelaj dalej.
battle-turn-again-timed-html = Strzelaj dalej<small> (jeszcze { $seconds } s).</small>
battle-turn-volley-html =
    Twoja kolej<small>: wyceluj { $count } { $count ->
        [one] strzał
        [few] strzały
       *[many] strzałów
    }.</small>
battle-turn-volley-timed-html =
    Twoja kolej<small> (jeszcze { $seconds } s): wyceluj { $count } { $count ->
        [one] strzał
        [few] strzały
       *[many] strzałów
    }.</small>
battle-turn-volley-named-html =
    { $name }, twoja kolej<small>: wyceluj { $count } { $count ->
        [one] strzał
        [few] strzały
       *[many] strzałów
    }.</small>
battle-turn-of-html = Strzela { $name }.
battle-aim-weapon-html = Wyceluj { x-weapon-accusative }.
battle-aimed-cell = Wycelowano w { $cell }.
battle-aimed-weapon = Wycelowano { x-weapon-accusative }.
battle-aim-check = Sprawdź cele i strzelaj.
battle-aim-more = Wyceluj jeszcze { $count }.
battle-confirm-blitz = Kanonada gotowa. Wybierz dowolne pole.
battle-confirm-cell = Dotknij { $cell } jeszcze raz, aby strzelić.
battle-pass-device = Zakończ turę i podaj urządzenie.

battle-sending = Wysyłanie…
battle-outgoing = Ognia!
battle-incoming = Uwaga!
battle-aiming = { $name } celuje…
battle-next-player = Teraz: { $name }…

battle-hint-cell = Porada: najlepiej w { $cell }, szansa trafienia to { $chance }.
battle-hint-cell-estimated = Porada: najlepiej w { $cell }, szansa trafienia to około { $chance }.
battle-hint-volley = Porada – najlepszy wybór: { $shots }.
battle-reason-in-line = To pole leży w linii z trafieniami.
battle-reason-beside-hit = Statek trafiony w { $cell } ma z tej strony miejsce.
battle-reason-fits = Tam jeszcze zmieści się statek.
battle-reason-most-room = Tam statki mają najwięcej miejsca.

battle-log = Przebieg
battle-log-title = Przebieg bitwy
battle-log-empty = Nie padł jeszcze żaden strzał.
battle-log-list = Strzały
battle-log-struck = Ostrzelano { $cells }.
battle-log-hit = { $cell } (trafiony)
battle-log-ship = { $cell } ({ $ship })

battle-unnamed-player = Gracz
battle-end-draw = Remis
battle-end-left =
    { $who ->
        [you] Opuszczasz grę
       *[other] { $who } opuszcza grę
    }
battle-end-victory =
    Wygrana w { $count } { $count ->
        [one] strzale
        [few] strzałach
       *[many] strzałach
    }
battle-end-victory-time = Wygrana na czas
battle-end-victory-resignation = Wygrana: rywal się poddaje
battle-end-defeat = Porażka
battle-end-defeat-time = Porażka na czas
battle-end-defeat-resignation = Poddajesz się
battle-end-wins =
    { $name } wygrywa w { $count } { $count ->
        [one] strzale
        [few] strzałach
       *[many] strzałach
    }
battle-end-wins-time = { $name } wygrywa na czas
battle-end-wins-resignation = { $name } wygrywa: rywal się poddaje

battle-story-won-by-shot = Wygrana o jeden strzał
battle-story-lost-by-shot = Porażka o jeden strzał
battle-story-close =
    { $who ->
        [you] Jeszcze jedno trafienie i twój ostatni statek by zatonął.
       *[other] { $who } wygrywa o włos: drugiej stronie zabrakło jednego trafienia.
    }
battle-story-lost-by-ship = Porażka o jeden statek
battle-story-one-left = { $name } kończy z jednym statkiem.
battle-story-lead-lost =
    Twoja przewaga wynosiła { $count ->
        [2] dwa statki
        [3] trzy statki
        [4] cztery statki
        [5] pięć statków
        [6] sześć statków
        [7] siedem statków
        [8] osiem statków
       *[9] dziewięć statków
    }
battle-story-comeback =
    Wygrana mimo { $count ->
        [2] dwóch
        [3] trzech
        [4] czterech
        [5] pięciu
        [6] sześciu
        [7] siedmiu
        [8] ośmiu
       *[9] dziewięciu
    } statków straty
battle-story-no-miss = Ani jednego pudła
battle-story-no-scratch = Wygrana bez draśnięcia
battle-story-last-ship = Wygrana ostatnim statkiem
battle-story-no-loss = Wygrana bez utraty statku

battle-account-won =
    { $who ->
        [you] Wygrywasz
       *[other] { $who } wygrywa
    } w { $time } (rywal: { $loser })
battle-account-lost =
    { $name } wygrywa w { $shots } { $shots ->
        [one] strzale
        [few] strzałach
       *[many] strzałach
    }, czas: { $time }
battle-account-drawn =
    Obie strony mają { $hits } { $hits ->
        [one] trafienie
        [few] trafienia
       *[many] trafień
    } po { $shots } { $shots ->
        [one] strzale
        [few] strzałach
       *[many] strzałach
    }, czas: { $time }
battle-account-stopped =
    { $who ->
        [you] Wygrywasz
       *[other] { $who } wygrywa
    } po { $shots } { $shots ->
        [one] strzale
        [few] strzałach
       *[many] strzałach
    } ({ $time }), w trafieniach { $hits } do { $other_hits }
battle-account-hinted = z poradami, więc poza rekordami
battle-account-series = w grach { $score }
battle-account-best = nowy rekord
battle-account-own-best = twój nowy rekord
battle-account-place = { $place }. miejsce w rekordach

battle-figure-shots = Strzały
battle-advice = Wskazówka:
battle-advice-link = Poćwicz to
battle-change-game = Zmień grę
battle-share = { $result } – { $players } w Statkach.
battle-share-sender = Ja
