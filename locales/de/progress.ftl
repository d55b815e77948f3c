progress-accuracy = Spürsinn
progress-accuracy-meaning = „Spürsinn“ misst, wie klug du zielst, nicht ob du triffst.
progress-luck = Glück

progress-title = Fortschritt
progress-ladder = Deine Gegner, von leicht bis schwer
progress-unplayed = Noch nicht gespielt
progress-record = { $won } gewonnen · { $lost } verloren
progress-play =
    { $character ->
        [admiral] Gegen den Admiral
       *[other] Gegen { $character }
    }
progress-shots-plot = Schüsse bis zum Sieg: { $opponent }
progress-accuracy-plot = Spürsinn: wie gut du in jeder Partie gezielt hast
progress-shots-summary =
    { $count ->
        [one] { $count } Sieg: der erste mit { $first } Schüssen, der letzte mit { $last } und der beste mit { $best }
       *[other] { $count } Siege: der erste mit { $first } Schüssen, der letzte mit { $last } und der beste mit { $best }
    }
progress-accuracy-summary =
    { $count ->
        [one] { $count } Partie: die erste mit { $first } %, die letzte mit { $last } % und die beste mit { $best } %
       *[other] { $count } Partien: die erste mit { $first } %, die letzte mit { $last } % und die beste mit { $best } %
    }
progress-shots-grouping = jeder Punkt: Schnitt aus { $count } Siegen
progress-accuracy-grouping = jeder Punkt: Schnitt aus { $count } Partien
progress-accuracy-plot-empty = Beende eine Partie ohne Tipps, dann beginnt diese Kurve.

rank-deckhand = Matrose
rank-petty-officer = Maat
rank-midshipman = Seekadett
rank-lieutenant = Leutnant
rank-commander = Kommandant
rank-captain = Kapitän
rank-commodore = Kommodore
rank-admiral-of-the-fleet = Flottenadmiral

rank-yours = Dein Rang
rank-next =
    { $points ->
        [one] Noch { $points } Punkt bis zum Rang { $rank }
       *[other] Noch { $points } Punkte bis zum Rang { $rank }
    }
rank-highest = Einen höheren Rang gibt es nicht.
rank-progress = Punkte bis zum nächsten Rang
rank-points = Du hast { $accuracy } von 70 Punkten für Spürsinn in deinen letzten zehn Partien und { $puzzles } von 30 für Rätsel. Spürsinn bringt Punkte, wenn er über 30 % liegt. Partien mit Tipps oder auf Spielfeldern unter 8×8 zählen nicht.
rank-play = Ins Gefecht
rank-solve = Rätsel lösen
rank-up = Befördert!
rank-down = Dein Rang ist gesunken

progress-memory = Was der Admiral gelernt hat
progress-memory-empty = Bisher nichts. Nach jeder Partie gegen den Computer studiert er deine Schiffe und Schüsse.
progress-memory-thinking = Er denkt nach …
progress-memory-failed = Er kennt deine Partien, aber dieser Browser kann das Spielfeld nicht zeichnen.
progress-memory-no-habit =
    { $games ->
        [one] In { $games } Partie ({ $rules }) hat er noch keine Gewohnheit entdeckt.
       *[other] In { $games } Partien ({ $rules }) hat er noch keine Gewohnheit entdeckt.
    }
progress-memory-habit =
    Nach { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    } ({ $rules }) glaubt er: { progress-further-habit }
progress-noticed = Mir ist etwas aufgefallen: { progress-further-habit }
progress-further-habit =
    { $habit ->
        [apart] Du lässt Abstand zwischen deinen Schiffen.
        [depth] Du magst einen bestimmten Abstand zum Rand.
        [direction] Deine Schiffe zeigen meist in dieselbe Richtung.
        [region] Du bevorzugst einen Teil des Spielfelds.
       *[berths] Deine Schiffe liegen oft an denselben Stellen.
    }
progress-admiral-says = Der Admiral: „{ $words }“
progress-memory-map-follows = Hier vermutet er deine Schiffe.
progress-memory-map = Wo er deine Schiffe vermutet
progress-forget = Vergessen lassen
progress-forget-title = Soll der Admiral alles vergessen?
progress-forget-detail = Er weiß dann nicht mehr, wohin du deine Schiffe setzt und wo du zuerst suchst. Deine Partien und Ergebnisse bleiben.
progress-forget-action = Vergessen

progress-rules-field = Spielfeld und Regeln
progress-no-wins-html = Noch keine Siege. <a href="{ $link }">Gewinne ein Gefecht</a> und hol dir Platz 1.
progress-unranked = mit Tipps
progress-column-shots = Schüsse
progress-column-hits = Treffer
progress-column-time = Zeit
progress-games = Partien
progress-fewest-shots = Wenigste Schüsse
progress-won = Siege
progress-streak = Siege in Serie
progress-best-streak = Längste Serie
progress-won-on-time =
    { $who ->
        [you] Auf Zeit gewonnen
       *[other] { $who } gewinnt auf Zeit
    }
progress-lost-on-time = Auf Zeit verloren
progress-won-by-resignation = { $name } gewinnt durch Aufgabe
progress-resigned = Aufgegeben
