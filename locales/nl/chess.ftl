chess-piece-letters = K D T L P
chess-piece-name =
    { $piece ->
       *[pawn] pion
        [knight] paard
        [bishop] loper
        [rook] toren
        [queen] dame
        [king] koning
    }
chess-color-name =
    { $color ->
       *[white] { seat-white }
        [black] { seat-black }
    }

chess-board = Schaakbord
chess-square-empty = { $square }, leeg
chess-square-piece =
    { $color ->
       *[white]
            { $piece ->
                [knight] { $square }, wit { $piece }
               *[other] { $square }, witte { $piece }
            }
        [black]
            { $piece ->
                [knight] { $square }, zwart { $piece }
               *[other] { $square }, zwarte { $piece }
            }
    }
chess-mark-selected = gekozen
chess-mark-target = mogelijke zet
chess-mark-capture = kan geslagen worden
chess-mark-premove-target = premove hierheen
chess-mark-premove = premove
chess-mark-check = staat schaak
chess-mark-hint = hint
chess-mark-blunder = de gespeelde zet
chess-mark-last = laatste zet
chess-captured = Geslagen: { $pieces }
chess-clock = Klok van { $color }

chess-promote-title = Promoveer tot
chess-promote-queen = Dame
chess-promote-rook = Toren
chess-promote-bishop = Loper
chess-promote-knight = Paard

chess-move = { $piece } naar { $to }
chess-move-from = { $piece } van { $from } naar { $to }
chess-move-capture = { $piece } slaat { $victim } op { $to }
chess-move-capture-from = { $piece } van { $from } slaat { $victim } op { $to }
chess-victim-name =
    { $piece ->
       *[pawn] pion
        [knight] paard
        [bishop] loper
        [rook] toren
        [queen] dame
    }
chess-move-en-passant = pion slaat pion en passant op { $to }
chess-move-en-passant-from = pion van { $from } slaat pion en passant op { $to }
chess-move-kingside = korte rokade
chess-move-queenside = lange rokade
chess-move-promotion = promoveert tot { $piece }
chess-move-check = schaak
chess-move-checkmate = schaakmat

chess-news-played = { $who } speelt { $notation }: { $description }.
chess-news-turn =
    { $who ->
        [you] Jij bent aan zet.
       *[other] { $who } is aan zet.
    }
chess-news-thinking = { $name } denkt na.
chess-news-sending = Versturen…
chess-news-first-position = De beginstelling.
chess-news-result = Uitslag: { $result }.
chess-news-no-result = In het bestand staat geen uitslag.
chess-news-premove = Premove: { $from } naar { $to }. Tik op het bord om hem terug te nemen.
chess-news-seeking-hint = Hint zoeken…
chess-news-hint = Hint: { $notation }, { $description }.

chess-ending-name =
    { $ending ->
       *[checkmate] door schaakmat
        [resignation] door opgave
        [time] op tijd
        [white-left] doordat Wit wegging
        [black-left] doordat Zwart wegging
        [stalemate] door pat
        [repetition] door drie keer dezelfde stelling
        [fifty-moves] door de vijftigzettenregel
        [material] door te weinig stukken om te winnen
        [time-draw] op tijd, met te weinig stukken voor mat
        [resignation-draw] door opgave, met te weinig stukken voor mat
        [left-draw] doordat de een wegging en de ander geen mat kon geven
        [dead-position] in een dode stelling, waarin niemand mat kan geven
        [agreement] in overleg
    }
chess-ending-you-win =
    Je wint { $ending ->
       *[checkmate] door schaakmat.
        [resignation] door opgave.
        [time] op tijd.
        [white-left] doordat Wit wegging.
        [black-left] doordat Zwart wegging.
    }
chess-ending-win =
    { $name } wint { $ending ->
       *[checkmate] door schaakmat.
        [resignation] door opgave.
        [time] op tijd.
        [white-left] doordat Wit wegging.
        [black-left] doordat Zwart wegging.
    }
chess-ending-draw =
    Remise { $ending ->
       *[stalemate] door pat.
        [repetition] door drie keer dezelfde stelling.
        [fifty-moves] door de vijftigzettenregel.
        [material] door te weinig stukken om te winnen.
        [time-draw] op tijd, met te weinig stukken voor mat.
        [resignation-draw] door opgave, met te weinig stukken voor mat.
        [left-draw] doordat de een wegging en de ander geen mat kon geven.
        [dead-position] in een dode stelling, waarin niemand mat kan geven.
        [agreement] in overleg.
    }
chess-ending-account =
    { $ending ->
       *[checkmate] Door schaakmat
        [resignation] Door opgave
        [time] Op tijd
        [white-left] Doordat Wit wegging
        [black-left] Doordat Zwart wegging
        [stalemate] Door pat
        [repetition] Door drie keer dezelfde stelling
        [fifty-moves] Door de vijftigzettenregel
        [material] Door te weinig stukken om te winnen
        [time-draw] Op tijd, met te weinig stukken voor mat
        [resignation-draw] Door opgave, met te weinig stukken voor mat
        [left-draw] Doordat de een wegging en de ander geen mat kon geven
        [dead-position] In een dode stelling, waarin niemand mat kan geven
        [agreement] In overleg
    }, na { chess-moves-so-far }.
chess-story-outgunned = Schaakmat met minder stukken
chess-story-checkmate = Schaakmat op zet { $number }

chess-figure-moves = Zetten
chess-figure-captures = Geslagen
chess-figure-side = Kleur
chess-figure-score = Score
chess-figure-ranked = Tellen mee
chess-figure-won = Winst
chess-figure-drawn = Remise
chess-figure-lost = Verlies
chess-figure-white-won = Wit won
chess-figure-black-won = Zwart won

chess-no-wins-html = Hier is nog niet gewonnen. <a href="{ $link }">Win met schaakmat</a>, zonder terugnemen of hint, en je staat bovenaan.
chess-moves-so-far =
    { $moves ->
        [one] { $moves } zet
       *[other] { $moves } zetten
    }
chess-open = Open

chess-field-label = Jouw zet
chess-field-action = Zet
chess-new-game = Nieuw spel
chess-undo = Terug
chess-hint = Hint
chess-flip = Draai
chess-files = Import en export
chess-offer-draw = Bied remise aan
chess-draw = Remise
chess-back-to-game = Terug naar je partij
chess-play-on = Neem terug en ga door
chess-help-title = Wil je hulp?
chess-help-detail = Een partij met een teruggenomen zet of een hint wordt bewaard, maar telt niet mee voor de ranglijst.
chess-help-action = Ja, help me
chess-draw-title = Remise afspreken?
chess-draw-detail = { $name } moet het ook willen.
chess-draw-action = Akkoord
chess-sheet = Zetten
chess-sheet-start = Begin

chess-setup-opponent = Tegenstander
chess-setup-computer = Computer
chess-setup-friends = Twee spelers
chess-setup-color = Jij speelt
chess-setup-any-color = Loten
chess-setup-clock = Klok: minuten + seconden per zet
chess-setup-no-clock = Geen
chess-setup-fen = Begin vanuit een stelling (FEN)
chess-setup-fen-placeholder = Hoeft niet, en telt niet mee
chess-setup-this-position = Deze stelling
chess-setup-already-over = In die stelling is de partij al afgelopen.

chess-import-label = PGN om te importeren
chess-import-text = Importeer tekst
chess-import-file = Kies bestand
chess-import-reading = Lezen…
chess-import-found =
    { $games ->
        [one] { $games } partij gevonden. Kies er een.
       *[other] { $games } partijen gevonden. Kies er een.
    }
chess-import-unread =
    { $games ->
        [one] { $games } andere was niet te lezen.
       *[other] { $games } andere waren niet te lezen.
    }
chess-import-more-faults = En nog { $faults }.
chess-import-untouched = Je partij is niet veranderd.
chess-import-choice = Partij
chess-import-open = Open partij
chess-export-pgn = PGN van deze partij
chess-export-fen = FEN van deze stelling
chess-export-download = Download PGN

chess-review-headline =
    { $count ->
        [0] Geen grote fouten
        [1] Eén keerpunt
        [2] Twee keerpunten
       *[other] Drie keerpunten
    }
chess-review-missed-mate = Een gemist mat
chess-review-allowed-mate = Dit liet mat toe
chess-review-lost-lead = Voordeel verspeeld
chess-review-big-mistake = Een grote fout
chess-review-mistake = Een fout
chess-review-allowed-draw = Dit liet remise toe
chess-review-cost = −{ $percent }%
chess-review-fall = De kansen van { $color } zakten van { $before }% naar { $after }%.
chess-review-reply = Nu kan { $notation }.
chess-review-best = { $notation } was het best: { $description }.
chess-review-prompt = Zoek een betere zet voor { $color }.
chess-review-field-label = Zet om te proberen
chess-review-field-action = Test
chess-review-same = { $notation } is de zet uit de partij. Zoek iets beters.
chess-review-failed = Die zet kon niet worden beoordeeld. Controleer je verbinding.
chess-review-found = { $notation }: dat is de beste zet, of net zo goed.
chess-review-close = { $notation } geeft meer weg dan nodig. Zoek iets beters.
chess-review-worse = { $notation } geeft { $chance }% kans, de beste zet { $best }%.
chess-review-graph = Kansen van { $color }
chess-review-before = Vóór { $notation }
chess-review-end = Het einde
