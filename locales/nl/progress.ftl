progress-accuracy = Slim gemikt
progress-accuracy-meaning = ‘Slim gemikt’ meet hoe je mikt, niet of het raak is.
progress-luck = Geluk

progress-title = Voortgang
progress-ladder = Je tegenstanders, van makkelijk naar moeilijk
progress-unplayed = Nog niet gespeeld
progress-record = Winst { $won } · verlies { $lost }
progress-play =
    { $character ->
        [admiral] Tegen de Admiraal
       *[other] Tegen { $character }
    }
progress-shots-plot = Schoten per zege: { $opponent }
progress-accuracy-plot = Slim gemikt: hoe goed je per spel mikte
progress-shots-summary = { match-wins }: de eerste kostte { $first } schoten, de laatste { $last } en de beste { $best }
progress-accuracy-summary = { x-count-games }: het eerste had { $first }%, het laatste { $last }% en het beste { $best }%
progress-shots-grouping = elke stip is het gemiddelde van { $count } zeges
progress-accuracy-grouping = elke stip is het gemiddelde van { $count } spellen
progress-accuracy-plot-empty = Speel een spel uit zonder hints, dan begint deze grafiek.

rank-deckhand = Matroos
rank-petty-officer = Bootsman
rank-midshipman = Adelborst
rank-lieutenant = Luitenant
rank-commander = Overste
rank-captain = Kapitein
rank-commodore = Commandeur
rank-admiral-of-the-fleet = Vlootadmiraal

rank-yours = Jouw rang
rank-next =
    { $points ->
        [one] Nog { $points } punt tot { $rank }
       *[other] Nog { $points } punten tot { $rank }
    }
rank-highest = Er is geen hogere rang.
rank-progress = Punten voor de volgende rang
rank-points = Je hebt { $accuracy } van de 70 punten voor slim mikken in je laatste tien spellen, en { $puzzles } van de 30 voor puzzels. ‘Slim gemikt’ levert punten op boven de 30%. Spellen met hints of op een bord kleiner dan 8×8 tellen niet mee.
rank-play = Speel een gevecht
rank-solve = Los een puzzel op
rank-up = Bevorderd!
rank-down = Je bent in rang gezakt

progress-memory = Wat de Admiraal heeft geleerd
progress-memory-empty = Nog niets. Na elk spel tegen de computer bestudeert hij je schepen en je schoten.
progress-memory-thinking = Nadenken…
progress-memory-failed = Hij heeft je spellen gezien, maar deze browser kan het bord niet tekenen.
progress-memory-no-habit = Na { x-games } ({ $rules }) heeft hij nog geen gewoonte ontdekt.
progress-memory-habit = Na { x-games } ({ $rules }) denkt hij dat { x-habit }
progress-noticed = Het valt me op dat { x-habit }
progress-further-habit =
    { $habit ->
        [apart] Je houdt je schepen uit elkaar.
        [depth] Je houdt graag een vaste afstand tot de rand.
        [direction] Je schepen wijzen meestal dezelfde kant op.
        [region] Je kiest het liefst één deel van het bord.
       *[berths] Je schepen liggen vaak op dezelfde plekken.
    }
progress-admiral-says = De Admiraal: ‘{ $words }’
progress-memory-map-follows = Hier verwacht hij je schepen.
progress-memory-map = Waar hij je schepen verwacht
progress-forget = Laat hem vergeten
progress-forget-title = De Admiraal alles laten vergeten?
progress-forget-detail = Hij weet dan niet meer waar jij je schepen plaatst of waar je het eerst zoekt. Je spellen en scores blijven bewaard.
progress-forget-action = Vergeet

progress-rules-field = Bord en regels
progress-no-wins-html = Hier is nog niet gewonnen. <a href="{ $link }">Win een gevecht</a> en je staat bovenaan.
progress-unranked = met hints
progress-column-shots = Schoten
progress-column-hits = Raak
progress-column-time = Tijd
progress-games = Spellen
progress-fewest-shots = Minste schoten
progress-won = Winst
progress-streak = Zeges op rij
progress-best-streak = Meeste op rij
progress-won-on-time =
    { $who ->
        [you] Winst op tijd
       *[other] { $who } won op tijd
    }
progress-lost-on-time = Verlies op tijd
progress-won-by-resignation = { $name } won door opgave
progress-resigned = Opgegeven

x-habit =
    { $habit ->
        [apart] je je schepen uit elkaar houdt.
        [depth] je graag een vaste afstand tot de rand houdt.
        [direction] je schepen meestal dezelfde kant op wijzen.
        [region] je het liefst één deel van het bord kiest.
       *[berths] je schepen vaak op dezelfde plekken liggen.
    }
