words-points =
    { $score ->
        [one] { $score } punt
       *[other] { $score } punten
    }
words-play-across = { $word } op { $cell } horizontaal
words-play-down = { $word } op { $cell } verticaal
words-mode-board = Bord
words-mode-race = Race

words-board = Woordbord
words-row = Jouw woord
words-rack = Jouw rekje
words-tile = { $letter }, { words-points }
words-tile-blank = blanco
words-tile-named-blank = { $letter }, blanco
words-square-empty = leeg
words-initial-letter = L
words-initial-word = W
words-square-double-letter = twee keer letterwaarde
words-square-triple-letter = drie keer letterwaarde
words-square-double-word = twee keer woordwaarde
words-square-triple-word = drie keer woordwaarde
words-mark-last = laatste zet
words-mark-best = beste zet
words-mark-draft = nog niet gespeeld
words-mark-next-across = volgende steen, horizontaal
words-mark-next-down = volgende steen, verticaal
words-mark-selected = gekozen

words-shuffle = Hussel
words-recall = Terug
words-commit = Speel
words-swap = Ruil
words-pass = Pas
words-hint = Hint
words-new-game = Nieuw spel
words-hint-title = Wil je een hint?
words-hint-detail = Een spel met een hint wordt bewaard, maar telt niet mee voor de ranglijst.
words-hint-action = Toon hint
words-pass-title = Deze beurt passen?
words-pass-detail = Je krijgt geen punten en houdt je stenen. Na zes beurten op rij zonder punten stopt het spel.
words-swap-title = Stenen ruilen
words-swap-detail = Kies de stenen die je teruglegt. Het kost je je beurt.
words-swap-action = Ruil { x-tiles }
words-blank-title = De blanco wordt een
words-dictionary-failed = Het woordenboek kon niet worden geladen.
words-cover = De anderen moeten wegkijken.

words-setup-mode = Soort
words-setup-about-race = Geen bord: maak woorden van je stenen. Wie het eerst boven de 100 komt, wint.
words-setup-about-board = Leg woorden aan elkaar tot de stenen op zijn. De hoogste score wint.
words-setup-english = Je speelt met Engelse woorden.
words-setup-players = Spelers
words-setup-computer = Computer
words-setup-two = Twee
words-setup-three = Drie
words-setup-four = Vier

words-news-played = { $who } legde { $play } voor { words-points }.
words-news-swapped = { $who } ruilde { x-tiles }.
words-news-passed = { $who } paste.
words-news-begin-race = Maak een woord van je stenen. Wie het eerst boven de 100 komt, wint.
words-news-begin-board = Sleep, tik of typ een woord over het midden.
words-news-turn =
    { $who ->
        [you] Jouw beurt.
       *[other] { $who } is aan de beurt.
    }
words-news-thinking = { $name } denkt na.
words-news-last-chance = Nog één beurt zonder punten en het spel stopt.
words-news-sending = Versturen…
words-news-fetching = Woordenboek ophalen…
words-news-draft = { $words }: { words-points }.
words-news-hint-swap = Hint: ruil { $tiles }.
words-news-hint-pass = Hint: pas.
words-news-hint-play = Hint: { $play }, voor { words-points }.
words-news-missed = Je scoorde { $score }; het beste was { $word } voor { $best }.
words-news-found = Je vond de beste zet, voor { words-points }.
words-news-compared = { $play } had { $best } opgeleverd in plaats van { $score }.
words-news-show = Toon
words-news-back = Terug

words-scores = Scores
words-clock =
    { $who ->
        [you] Jouw klok
       *[other] Klok van { $who }
    }
words-bag = Zak
words-turns = Beurten
words-turn-swap = Ruil { $tiles }
words-turn-pass = Pas
words-turn-went-out = Alle stenen op
words-turn-left = Over: { $letters }
words-turn-best = beste { $word } { $score }
words-unseen = Nog niet geziene stenen
words-unseen-summary =
    { x-tiles } nog niet gezien · { $vowels ->
        [one] { $vowels } klinker
       *[other] { $vowels } klinkers
    }

words-ending-win =
    { $who ->
        [you] Jij wint!
       *[other] { $who } wint.
    }
words-ending-tie = { $names } eindigen gelijk.
words-ending-out = { $who } speelde uit met { $word }.
words-ending-finish = { $who } kwam boven de 100 met { $word }.
words-ending-left = { $who } verliet het spel.
words-ending-time = { $who } had geen tijd meer.
words-ending-resigned = { $who } gaf op.
words-ending-scoreless = Zes beurten op rij zonder punten.
words-ending-totals = Het werd { $totals }.
words-story-won = Winst met { words-points } verschil
words-story-lost = Verlies met { words-points } verschil

words-figure-best-word = Beste woord
words-figure-best-score = Waarde
words-figure-points = Punten
words-figure-ranked = Tellen mee
words-figure-won = Winst
words-figure-pace =
    { $turns ->
        [one] { $total } in { $turns } beurt
       *[other] { $total } in { $turns } beurten
    }
words-friends = Vrienden
words-no-wins-html = Hier is nog niet gewonnen. <a href="{ $link }">Win een spel</a> zonder hint en je staat bovenaan.

words-review-headline =
    { $plays ->
        [0] Geen betere zet gemist
        [1] Eén zet kostte { words-points }
        [2] Twee zetten kostten { words-points }
       *[other] Drie zetten kostten { words-points }
    }
words-review-turn = Beurt { $number }
words-review-missed = Er was een zet van { $best } punten
words-review-played = { $name }: { $turn }, voor { words-points }.
words-review-length = Het beste woord had { $letters } letters.
words-review-answer = { $play } geeft { words-points }.
words-review-prompt = Leg het woord met de meeste punten en kijk het na.
words-review-field-label = Zet om te proberen
words-review-field-action = Test
words-review-check = Kijk na
words-review-failed = Die zet kon niet worden beoordeeld. Controleer je verbinding.
words-review-worse = { $words }: { words-points }. De beste zet geeft er { $best }.
words-review-found = { $words }: { words-points }. Gevonden!
words-review-graph =
    { $who ->
        [you] Jouw voorsprong
       *[other] Voorsprong van { $who }
    }
