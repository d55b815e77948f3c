room-host = Załóż pokój
room-host-detail = W klasie, w biurze, na imprezie
room-code-label = Kod lub link
room-join-title = Dołącz do gry lub pokoju
room-back = Wróć do pokoju
room-back-detail = Twoje miejsce czeka
room-start-about = Jeden kod i nawet { $max } osób gra razem. Nikt nie potrzebuje konta.
room-missing-title = Nie ma takiego pokoju
room-missing-reason = Link może być ucięty. Pokój znika też wtedy, gdy przez tydzień nikt go nie używa.
room-removed-title = Nie jesteś już w tym pokoju
preview-room-title = Dołącz do naszego pokoju w Wardroom
preview-room = Jedno kliknięcie i gramy razem. Za darmo i bez konta.

room-all-hands = Cała załoga
room-arena = Arena
room-knockout = Puchar
room-all-hands-about = Wszyscy szukają tych samych ukrytych statków. W każdej rundzie wybierz pole, na którym szansa trafienia jest największa. Najlepsze pole daje 100 punktów. Gra trwa około pięciu minut.
room-arena-about = Rozegraj jak najwięcej gier, zanim skończy się czas. Wygrana daje 2 punkty, a remis 1.
room-knockout-about = Wygraj, aby przejść do następnej rundy. Po remisie gra się jeszcze raz.

room-nickname = Twój nick
room-nickname-placeholder = Albo dostaniesz losowy
room-nickname-generated = Dostaniesz losowy nick.
room-watch-html = Za darmo i bez konta. Możesz też <a href="{ $link }">pokazać pokój na tym ekranie</a>.
room-go-to-html = Wejdź na <b>{ $site }</b> i wpisz kod
room-join-with-html = Dołącz z kodem <b>{ $code }</b>
room-is-locked = Pokój jest zablokowany
room-players =
    { $count ->
        [0] Jeszcze nikogo nie ma
        [one] { $count } gracz
        [few] { $count } graczy
       *[many] { $count } graczy
    }
room-you-are-in = { $name }, jesteś w grze!
room-wait-for-host = Poczekaj, aż gospodarz zacznie grę.
room-needs-players = Możesz zacząć, gdy dołączą dwie osoby.

room-format = Format
room-title = Nazwa pokoju
room-length = Czas gry
room-round-time = Czas na rundę
room-seconds = { $seconds }{ "\u00A0" }s
room-pairs = Wpisywanie par (x, y)
room-pairs-help = Na lekcje matematyki. Nie można klikać pól.
room-hunt-rules-help = W „Całej załodze” liczą się tylko plansza i statki. Zasady strzelania i broń nie mają znaczenia.
room-start = Zacznij
room-pause = Pauza
room-resume = Wznów
room-end = Zakończ
room-end-title = Zakończyć teraz?
room-end-detail = Tabela już się nie zmieni. Niedokończone gry nie będą się liczyć.
room-again-title = Zagrać jeszcze raz z tymi samymi osobami?
room-again-detail = Te wyniki znikną. Jeśli chcesz je zachować, najpierw je pobierz.
room-lock = Zablokuj pokój
room-unlock = Odblokuj pokój
room-generate = Losuj nicki
room-generate-off = Pozwól nowym wybrać nick
room-admit-bots = Wpuszczaj boty
room-refuse-bots = Nie wpuszczaj już botów
room-play-too = Dołącz do gry
room-play-too-help = W tym oknie będzie widać twoje wybory i twoje statki. Najpierw otwórz widok na projektor.
room-projector = Widok na projektor
room-players-title = Gracze
room-remove = Usuń
room-remove-named = Usuń: { $name }
room-remove-title = Usunąć tego gracza?
room-remove-detail = { $name } straci punkty i nie wróci już do pokoju.
room-download = Pobierz wyniki

room-get-ready = Przygotuj się!
room-round = Runda { $number }
room-round-miss = Runda { $number }: pudło
room-round-hit = Runda { $number }: { $cells } – trafiony!
room-round-sunk = Runda { $number }: { $cells } – trafiony, zatopiony!
room-pick = Wybierz pole z największą szansą trafienia.
room-pick-typed = Wpisz parę (x, y) z największą szansą trafienia.
room-pick-sending = Wysyłanie { $cell }…
room-picked = Twój wybór: { $cell }. Możesz go jeszcze zmienić.
room-pick-field = Pole, które wybierasz
room-pick-action = Wybierz
room-picked-count = Już wybrano: { $count } z { $total }
room-no-pick = W tej rundzie nie masz wybranego pola.
room-scored =
    { $points ->
        [one] { $cell } daje { $points } punkt.
        [few] { $cell } daje { $points } punkty.
       *[many] { $cell } daje { $points } punktów.
    }
room-scored-best = { $cell } to najlepsze pole: { $points } punktów!
room-scored-bonus = I jeszcze { $points } za trafienie!
room-favourite =
    { $count ->
        [one] { $count } osoba wybrała { $cell }.
        [few] { $count } osoby wybrały { $cell }.
       *[many] { $count } osób wybrało { $cell }.
    }
room-best-cell = Najlepsze było pole { $cell }.
room-time-left = Pozostały czas
room-is-paused = Pauza. Poczekaj, aż gospodarz wznowi grę.

room-finding = Zostań tutaj. Następna gra zacznie się za chwilę.
room-opening = Twoja gra się zaczyna…
room-resting = Masz przerwę.
room-missed = Ominęła cię ostatnia gra.
room-last-games = Czas minął. Kończą się ostatnie gry.
room-still-in = Grasz dalej. Następna gra zacznie się, gdy rywal będzie gotowy.
room-out = Odpadasz. Obejrzyj jakąś grę albo zagraj dla zabawy.
room-take-break = Zrób przerwę
room-ready = Mogę grać
room-for-fun = Graj dla zabawy
room-games = Gry do obejrzenia
room-closest = Najbardziej wyrównana gra
room-ships-to-go =
    { $count ->
        [one] { $count } statek do zatopienia
        [few] { $count } statki do zatopienia
       *[many] { $count } statków do zatopienia
    }
room-bracket = Drabinka
room-final = Finał
room-semi-finals = Półfinały
room-quarter-finals = Ćwierćfinały
room-bye = Bez rywala
room-went-through = wygrywa
room-computer = Komputer
room-no-show-title = Ta gra się nie odbyła
room-no-show-own = Twój czas na rozpoczęcie gry minął, więc przegrywasz.
room-no-show-other = Rywal nie zaczął gry, więc wygrywasz.

room-standings = Tabela
room-place = Miejsce
room-name = Nick
room-latest = Ostatni wynik
room-points = Punkty
room-wins = Wygrane
room-draws = Remisy
room-losses = Porażki
room-record = Wygrane: { $wins }. Remisy: { $draws }. Porażki: { $losses }.
room-ties-shots = Przy równej liczbie punktów wyżej jest ten, kto do wygranej potrzebuje średnio mniej strzałów.
room-ties-moves = Przy równej liczbie punktów wyżej jest ten, kto do wygranej potrzebuje średnio mniej ruchów.
room-podium = Podium
room-over = Gra w tym pokoju się skończyła.
room-own-place = Twoje miejsce: { $rank } z { $total }.

error-no-such-room = Na tym serwerze nie ma takiego pokoju.
error-room-full = Ten pokój jest pełny. Mieści się w nim { $max } graczy.
error-room-not-host = Może to zrobić tylko gospodarz pokoju.
error-room-locked = Ten pokój został zablokowany przez gospodarza.
error-room-removed = Decyzją gospodarza usunięto cię z tego pokoju.
error-room-no-such-name = Tego gracza nie ma już w pokoju.
error-room-round-closed = Za późno. Runda już się skończyła.
