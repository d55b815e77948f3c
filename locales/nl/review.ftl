review-nothing = Nog niets te analyseren
review-nothing-finished = Speel een spel uit, dan wordt elk schot hier beoordeeld.
review-unplayed = Deze link is een uitdaging die nog niet is gespeeld.
review-play-challenge = Speel nu
review-bad-link = Deze link gaat niet open
review-missing = Dat spel is hier niet
review-missing-reason = Dit adres werkt alleen in de browser waarin het spel is uitgespeeld. Wil je een spel delen, kies dan ‘{ review-copy-link }’.
review-no-shots = Er is niet geschoten, dus er valt niets te beoordelen.

review-hunt-title = { $who } liet de vloot zinken in { x-shots }
review-player = De speler
review-challenger = De uitdager
review-defender = De verdediger
review-duel-with = Een uitdaging met { $name }
review-duel-with-defender = Een uitdaging met de verdediger
review-challenge-from = Een uitdaging van { $name }
review-challenge-from-friend = Een uitdaging van een vriend
review-daily-of = Het daggevecht van { $date }
review-to-daily = Daggevecht
review-to-scores = Ranglijst
review-copy-link = Kopieer herhaling
review-share-link = Deel herhaling
review-link-title = Link naar de herhaling
review-sides = Schutter

review-own-board = Jouw vloot
review-enemy-board = Vijandelijke zee
review-show-ships = Toon schepen
review-legend = Wat de tekens betekenen
review-legend-shot = Dit schot
review-legend-fault = Zwakke schoten
review-legend-better = Betere schoten
review-legend-example = Een voorbeeld, geen echt schip
review-legend-chance = Kans op een treffer

review-shot = Schot
review-shot-numbered = Schot { $number }
review-shot-of = Schot { $number } van { $total }
review-turn = Beurt
review-turn-numbered = Beurt { $number }
review-turn-of = Beurt { $number } van { $total }

review-estimate-sign = Een schatting
review-par-meaning = De Admiraal schoot op dezelfde schepen.
review-tab-lessons = Lessen
review-tab-shots = Per schot
review-grading = Beoordelen
review-grading-failed = De schoten konden niet worden beoordeeld.
review-part-failed = Een deel van de analyse is mislukt.
review-plot = De kans van elk schot. De lichte balk is de beste kans
review-plot-sound = Goed of top
review-winning =
    { $who ->
        [you] Jouw winstkans
       *[other] Winstkans van { $who }
    }
review-ships =
    { $who ->
        [you] Jouw schepen
       *[other] Schepen van { $who }
    }
review-hiding-poor = Makkelijk te vinden.
review-hiding-average = Redelijk goed verstopt.
review-hiding-good = Goed verstopt.
review-hiding-shots = Een goede speler heeft voor deze schepen zo’n { x-shots } nodig, en { $random } voor gehusselde schepen.

review-grade-best = Top
review-grade-good = Goed
review-grade-weak = Zwak
review-grade-mistake = Fout
review-found = Gevonden
review-estimate = Schatting

review-fired-miss = { $who } schoot op { $cell }: mis.
review-fired-hit = { $who } schoot op { $cell }: raak.
review-fired-sunk = { $who } schoot op { $cell } en liet { x-the-ship } zinken.
review-fired-salvo =
    { $who } schoot op { $cells }: { $hits ->
        [0] alles mis.
        [one] { $hits } treffer.
       *[other] { $hits } treffers.
    }
review-fired-weapon =
    { $who } lanceerde { $volley }: { $hits ->
        [0] alles mis.
        [one] { $hits } treffer.
       *[other] { $hits } treffers.
    }

review-blitz = Met een Spervuur kun je niet mikken, dus het wordt niet beoordeeld. Het was { $hits } treffers waard.
review-blitz-estimate = Met een Spervuur kun je niet mikken, dus het wordt niet beoordeeld. Het was zo’n { $hits } treffers waard.
review-chance-none = Daar kon geen schip liggen.
review-chance = De kans was { $chance }.
review-chance-estimate = De kans was zo’n { $chance }.
review-chance-best = De kans was { $chance }, de beste op het bord.
review-chance-best-estimate = De kans was zo’n { $chance }, de beste op het bord.
review-aim = Die keuze was gemiddeld { $hits } treffers waard.
review-aim-estimate = Die keuze was gemiddeld zo’n { $hits } treffers waard.
review-aim-best = Die keuze was gemiddeld { $hits } treffers waard. Beter kon niet.
review-aim-best-estimate = Die keuze was gemiddeld zo’n { $hits } treffers waard. Beter kon niet.
review-better-shot = Het beste schot was { $cell }, met { $chance }.
review-better-shot-estimate = Het beste schot was { $cell }, met zo’n { $chance }.
review-better-aim = De beste keuze, { $volley }, was er { $hits } waard.
review-better-aim-estimate = De beste keuze, { $volley }, was er zo’n { $hits } waard.

review-mistakes =
    { $count ->
        [0] Geen fouten.
        [one] { $count } fout
       *[other] { $count } fouten
    }
review-try-again = Opnieuw
review-show-answer = Toon antwoord
review-next-mistake = Volgende fout
review-done = Klaar
review-stop = Stop
review-try-field = Vakje om te proberen
review-try-action = Test
review-was-mistake = Schieten op { $cells } was hier een fout.
review-weapon-was-mistake = Het was hier een fout om { $volley } te lanceren.
review-find-better = Zoek een beter schot.
review-choose-cell = Kies een vakje.
review-aim-last = Mik met { x-the-weapon }.
review-aim-next = Mik met een { $weapon } en kies er dan nog { $count }.
review-aimed = Gemikt op { $cell }.
review-took-back = { $cell } teruggenomen.
review-try-failed = Deze browser kon die poging niet beoordelen.
review-try-chance = { $cell } heeft { $chance } kans.
review-try-chance-estimate = { $cell } heeft zo’n { $chance } kans.
review-try-aim = Die keuze is gemiddeld { $hits } treffers waard.
review-try-aim-estimate = Die keuze is gemiddeld zo’n { $hits } treffers waard.
review-try-same = Dat is hetzelfde schot. Zoek iets beters.
review-try-short = Het kan nog beter.
review-try-on-net = Zo sla je precies genoeg over. Het beste vakje is gemarkeerd.
review-try-best = Dat is het beste op het bord, of net zo goed.
review-try-good = Dat is goed; het beste is gemarkeerd.
review-try-weak = Niet slecht, maar het kan beter.
review-try-mistake = Dat is ook een fout. Kijk nog eens.

review-method = Zo worden schoten beoordeeld
review-method-chances = Alleen wat op dat moment bekend was, telt. We tellen alle manieren waarop de schepen konden liggen en geven die allemaal dezelfde kans. Zo krijgt elk vakje zijn kans op een treffer. Zijn het er te veel om te tellen, dan nemen we een steekproef en zetten we ≈ bij de uitkomst.
review-method-grades-html = De kans van elk schot wordt vergeleken met de beste kans op het bord. Vanaf 90% daarvan is het schot <b>top</b>, vanaf 70% <b>goed</b>, vanaf 40% <b>zwak</b> en daaronder <b>fout</b>. Zolang je nog naar een schip zoekt, begint goed bij 50% en zwak bij 25%.
review-method-salvos = Bij een salvo of een wapen worden de kansen van alle vakjes opgeteld. Met een Spervuur mik je niet, dus dat telt alleen voor geluk.
review-method-figures-html = <b>Slim gemikt</b> is het gemiddelde van die vergelijkingen. Je had veel of weinig <b>Geluk</b> als je zo’n twee treffers meer of minder had dan zulke schoten meestal geven. <b>Schoten Admiraal</b> is het gemiddelde van vijf spellen van de Admiraal tegen dezelfde schepen, zonder wapens.
review-method-keys-html = Met <kbd>←</kbd> <kbd>→</kbd> <kbd>Home</kbd> en <kbd>End</kbd> blader je door de schoten.

coach-checking = Schoten nakijken…
coach-too-few = Te weinig schoten om van te leren
coach-faultless = Goed gespeeld: geen schot verspild
coach-headline =
    { $habits ->
        [1] Eén slechte gewoonte kostte
        [2] Twee slechte gewoontes kostten
       *[3] Drie slechte gewoontes kostten
    } { x-shots-lost }
coach-times = { $times } keer
coach-cost = kostte { x-shots-lost }
coach-praise = Het beste van dit spel
coach-answer = De beste keuze was { $volley }. De getallen tonen de kans per vakje.

coach-habit-gap = Daar paste geen schip
coach-habit-fine-net = Schoten te dicht bij elkaar
coach-habit-coarse-net = Schoten te ver uit elkaar
coach-habit-crowding = Te dicht bij oude schoten
coach-habit-edge = Te dicht bij de rand
coach-habit-left-wounded = Een schip niet afgemaakt
coach-habit-wrong-way = Verkeerde kant van een treffer
coach-habit-touching = Twee schepen leken er één
coach-habit-wasted-weapon = Een verspild wapen
coach-habit-kept-weapon = Een ongebruikt wapen

coach-no-fit = Op { $cell } kon geen van de overgebleven schepen liggen.
coach-short-gap = Het gat bij { $cell } is te klein: het is { $room } lang, en het kleinste overgebleven schip was { $length } lang.
coach-fine-net = Het kleinste overgebleven schip was { $length } vakjes lang, dus elk { x-nth } vakje was genoeg.
coach-coarse-net = { x-the-ship-capital } is { $length } vakjes lang en past tussen die schoten. Schiet op elk { x-nth } vakje.
coach-edge = { $best } was een veel beter schot dan { $cell }. Bij de rand hebben schepen minder ruimte.
coach-crowding = { $best } was een veel beter schot dan { $cell }. Bij oude schoten hebben schepen minder ruimte.
coach-hit-beside-wreck = { $best } was beter, met { $best_chance } kans. De treffer op { $hit } was een ander schip, niet het gezonken schip.
coach-two-ships-across = { $best } was beter, met { $best_chance } kans. Van { $first } tot { $last } liggen twee schepen, dus zoek links en rechts.
coach-two-ships-down = { $best } was beter, met { $best_chance } kans. Van { $first } tot { $last } liggen twee schepen, dus zoek erboven en eronder.
coach-left-wounded = { $best } was beter dan { $cell }, met { $best_chance } kans. Het geraakte schip op { $hit } was nog niet gezonken.
coach-missed-certainty =
    { $best } was zeker raak geweest. { $cell } had { $chance ->
        [none] geen kans.
        [slight] bijna geen kans.
       *[other] { $chance } kans.
    }
coach-wrong-way =
    { $best } was de betere kant. Die had { $best_chance } kans, en { $cell } had { $chance ->
        [none] geen kans.
        [slight] bijna geen kans.
       *[other] { $chance } kans.
    }
coach-kept-weapon = Er lag een { $weapon } klaar. Op { $best } had je daarmee { $count } vakjes tegelijk kunnen doorzoeken.
coach-small-blast = { $best } was een betere plek voor { x-the-weapon }. Daar doorzoek je { $most } vakjes, en op { $cell } maar { $count }.
coach-unlikely-blast = { $best } was een veel betere plek voor { x-the-weapon } dan { $cell }.

x-shots-lost =
    { $shots ->
        [0] minder dan een schot
        [one] ongeveer { $shots } schot
       *[other] zo’n { $shots } schoten
    }
x-nth =
    { $length ->
        [2] tweede
        [3] derde
        [4] vierde
        [5] vijfde
       *[6] zesde
    }
