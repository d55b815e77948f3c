chess-piece-letters = K H W G S
chess-piece-name =
    { $piece ->
       *[pawn] pion
        [knight] skoczek
        [bishop] goniec
        [rook] wieża
        [queen] hetman
        [king] król
    }
chess-color-name =
    { $color ->
       *[white] { seat-white }
        [black] { seat-black }
    }
x-color-genitive =
    { $color ->
       *[white] białych
        [black] czarnych
    }
x-piece-of-color =
    { $piece ->
        [rook]
            { $color ->
               *[white] biała
                [black] czarna
            }
       *[other]
            { $color ->
               *[white] biały
                [black] czarny
            }
    } { $piece }

chess-board = Szachownica
chess-square-empty = { $square }, puste
chess-square-piece = { $square }, { x-piece-of-color }
chess-mark-selected = wybrane
chess-mark-target = możliwy ruch
chess-mark-capture = można zbić
chess-mark-premove-target = możliwy ruch z wyprzedzeniem
chess-mark-premove = ruch z wyprzedzeniem
chess-mark-check = szach
chess-mark-hint = porada
chess-mark-blunder = zagrany ruch
chess-mark-last = ostatni ruch
chess-captured = Zbite: { $pieces }
chess-clock = Zegar { x-color-genitive }

chess-promote-title = Wybierz figurę
chess-promote-queen = Hetman
chess-promote-rook = Wieża
chess-promote-bishop = Goniec
chess-promote-knight = Skoczek

chess-move = { $piece } na { $to }
chess-move-from = { $piece } z { $from } na { $to }
chess-move-capture = { $piece } bije { $victim } na { $to }
chess-move-capture-from = { $piece } z { $from } bije { $victim } na { $to }
chess-victim-name =
    { $piece ->
       *[pawn] piona
        [knight] skoczka
        [bishop] gońca
        [rook] wieżę
        [queen] hetmana
    }
chess-move-en-passant = pion bije piona w przelocie na { $to }
chess-move-en-passant-from = pion z { $from } bije piona w przelocie na { $to }
chess-move-kingside = krótka roszada
chess-move-queenside = długa roszada
chess-move-promotion = promocja na { chess-victim-name }
chess-move-check = szach
chess-move-checkmate = mat

chess-news-played =
    { $who ->
        [you] Grasz { $notation }: { $description }.
       *[other] { $who }: { $notation }, { $description }.
    }
chess-news-turn =
    { $who ->
        [you] Twój ruch.
       *[other] Na ruchu: { $who }.
    }
chess-news-thinking = { $name } myśli.
chess-news-sending = Wysyłanie…
chess-news-first-position = Pozycja początkowa.
chess-news-result = Wynik: { $result }.
chess-news-no-result = W pliku nie ma wyniku.
chess-news-premove = Ruch z wyprzedzeniem: z { $from } na { $to }. Dotknij szachownicy, aby go cofnąć.
chess-news-seeking-hint = Szukanie porady…
chess-news-hint = Porada: { $notation }, { $description }.

chess-ending-name =
    { $ending ->
       *[checkmate] mat
        [resignation] poddanie
        [time] koniec czasu
        [white-left] białe opuściły grę
        [black-left] czarne opuściły grę
        [stalemate] pat
        [repetition] trzy razy ta sama pozycja
        [fifty-moves] zasada 50 ruchów
        [material] za mało figur, by wygrać
        [time-draw] koniec czasu, ale nie ma czym dać mata
        [resignation-draw] poddanie, ale nie ma czym dać mata
        [left-draw] jedna strona wyszła, a druga nie mogła dać mata
        [dead-position] martwa pozycja, nikt nie może dać mata
        [agreement] zgoda na remis
    }
chess-ending-you-win =
    { $ending ->
       *[checkmate] Mat!
        [resignation] Rywal się poddaje.
        [time] Koniec czasu.
        [white-left] Białe opuściły grę.
        [black-left] Czarne opuściły grę.
    } Wygrywasz.
chess-ending-win =
    { $ending ->
       *[checkmate] Mat!
        [resignation] Partia poddana.
        [time] Koniec czasu.
        [white-left] Białe opuściły grę.
        [black-left] Czarne opuściły grę.
    } Wygrana: { $name }.
chess-ending-draw =
    Remis: { $ending ->
       *[stalemate] pat.
        [repetition] trzy razy ta sama pozycja.
        [fifty-moves] zasada 50 ruchów.
        [material] za mało figur, by wygrać.
        [time-draw] koniec czasu, ale nie ma czym dać mata.
        [resignation-draw] poddanie, ale nie ma czym dać mata.
        [left-draw] jedna strona wyszła, a druga nie mogła dać mata.
        [dead-position] martwa pozycja, nikt nie może dać mata.
        [agreement] obie strony się zgodziły.
    }
chess-ending-account =
    Po { $moves } { $moves ->
        [one] ruchu
        [few] ruchach
       *[many] ruchach
    }: { chess-ending-name }.
chess-story-outgunned = Mat mimo słabszych sił
chess-story-checkmate = Mat w { $number }. ruchu

chess-figure-moves = Ruchy
chess-figure-captures = Bicia
chess-figure-side = Kolor
chess-figure-score = Wynik
chess-figure-ranked = Zaliczone gry
chess-figure-won = Wygrane
chess-figure-drawn = Remisy
chess-figure-lost = Porażki
chess-figure-white-won = Dla białych
chess-figure-black-won = Dla czarnych

chess-no-wins-html = Nie ma tu jeszcze wygranych. <a href="{ $link }">Daj mata</a> bez cofania i porad, a zajmiesz pierwsze miejsce.
chess-moves-so-far =
    { $moves } { $moves ->
        [one] ruch
        [few] ruchy
       *[many] ruchów
    }
chess-open = Otwórz

chess-field-label = Twój ruch
chess-field-action = Graj
chess-new-game = Nowa gra
chess-undo = Cofnij
chess-hint = Porada
chess-flip = Obróć
chess-files = Import i eksport
chess-offer-draw = Proponuj remis
chess-draw = Remis
chess-back-to-game = Wróć do partii
chess-play-on = Cofnij i graj dalej
chess-help-title = Chcesz pomocy?
chess-help-detail = Partia z cofnięciem ruchu lub poradą zostaje w historii, ale nie liczy się do rekordów.
chess-help-action = Tak, pomóż
chess-draw-title = Zgoda na remis?
chess-draw-detail = Druga strona ({ $name }) też musi się zgodzić.
chess-draw-action = Zgoda
chess-sheet = Ruchy
chess-sheet-start = Start

chess-setup-opponent = Rywal
chess-setup-computer = Komputer
chess-setup-friends = Dwoje graczy
chess-setup-color = Twój kolor
chess-setup-any-color = Losowy
chess-setup-clock = Zegar: minuty + sekundy na ruch
chess-setup-no-clock = Brak
chess-setup-fen = Zacznij od pozycji (FEN)
chess-setup-fen-placeholder = Opcjonalnie, poza rekordami
chess-setup-this-position = Ta pozycja
chess-setup-already-over = W tej pozycji partia jest już skończona.

chess-import-label = PGN do importu
chess-import-text = Importuj tekst
chess-import-file = Importuj plik
chess-import-reading = Odczyt…
chess-import-found =
    Znaleziono { $games } { $games ->
        [one] partię
        [few] partie
       *[many] partii
    }. Wybierz jedną.
chess-import-unread =
    Nie udało się odczytać { $games } { $games ->
        [one] innej
        [few] innych
       *[many] innych
    }.
chess-import-more-faults = I jeszcze { $faults }.
chess-import-untouched = Twoja partia się nie zmieniła.
chess-import-choice = Partia
chess-import-open = Otwórz partię
chess-export-pgn = PGN tej partii
chess-export-fen = FEN tej pozycji
chess-export-download = Pobierz PGN

chess-review-headline =
    { $count ->
        [0] Bez dużych błędów
        [1] Jeden punkt zwrotny
        [2] Dwa punkty zwrotne
       *[other] Trzy punkty zwrotne
    }
chess-review-missed-mate = Przeoczony mat
chess-review-allowed-mate = To pozwoliło dać mata
chess-review-lost-lead = Stracona przewaga
chess-review-big-mistake = Duży błąd
chess-review-mistake = Błąd
chess-review-allowed-draw = Dopuszczenie do remisu
chess-review-cost = −{ $percent }%
chess-review-fall = Szanse { x-color-genitive } spadły z { $before }% do { $after }%.
chess-review-reply = To pozwala na { $notation }.
chess-review-best = Najlepsze było { $notation }: { $description }.
chess-review-prompt = Znajdź lepszy ruch { x-color-genitive }.
chess-review-field-label = Ruch do sprawdzenia
chess-review-field-action = Sprawdź
chess-review-same = { $notation } to ruch z partii. Poszukaj lepszego.
chess-review-failed = Nie udało się ocenić ruchu. Sprawdź połączenie.
chess-review-found = { $notation }: to najlepszy ruch albo równie dobry.
chess-review-close = { $notation } oddaje więcej, niż trzeba. Poszukaj lepszego ruchu.
chess-review-worse = { $notation } daje { $chance }% szans, a najlepszy ruch { $best }%.
chess-review-graph = Szanse { x-color-genitive }
chess-review-before = Przed { $notation }
chess-review-end = Koniec
