solo-board = Gegnerisches Meer
solo-roster = Gegnerische Schiffe
solo-field = Zielfeld
solo-fire = Feuer
solo-miss = { $cell }: Wasser.
solo-hit = { $cell }: Treffer.
solo-hit-ship = { $cell }: Treffer auf dem { $ship }.
solo-sunk = { $cell }: { $ship } versenkt, Länge { $length }, { $ends }.

solo-begin = Wähle ein Feld. Niemand schießt zurück, also lass dir Zeit.
x-all-sunk =
    { $shots ->
        [one] Alle versenkt mit { $shots } Schuss
       *[other] Alle versenkt mit { $shots } Schüssen
    }
solo-all-sunk = { x-all-sunk }.
solo-under-par = { x-all-sunk }, { $margin } weniger als der Admiral.
solo-at-par = { x-all-sunk }, genau wie der Admiral.
solo-over-par = { x-all-sunk }, { $margin } mehr als der Admiral.
solo-shots = Schüsse
solo-par = Admiral braucht
solo-streak = Tage in Serie

solo-spoiler = Erst selbst spielen
solo-spoiler-today = Dieses Replay würde dir die Schiffe des heutigen Tagesgefechts verraten. Öffne den Link wieder, wenn du es gespielt hast, oder morgen.
solo-spoiler-day = Dieser Link verrät die Schiffe vom { $date }. Spiel erst das Gefecht dieses Tages.
solo-spoiler-action = Tagesgefecht

puzzle-loading = Rätsel wird erstellt …
puzzle-failed = Das Rätsel ließ sich nicht erstellen.
puzzle-help = Finde die Schüsse, die immer klappen. Glückstreffer gibt es nicht. Schiffe dürfen sich berühren.
puzzle-task-one = Versenke ein Schiff der Länge { $length }.
puzzle-task-alike = Versenke zwei Schiffe der Länge { $length }.
puzzle-task-two = Versenke zwei Schiffe der Längen { $lengths }.
puzzle-allowance =
    { $misses ->
        [one] Du hast einen Fehlschuss frei.
       *[other] Du hast { $misses } Fehlschüsse frei.
    }
puzzle-guidance = { $cell } ist jetzt richtig.
puzzle-solved = Gelöst! Deine Schüsse klappen, egal wo die Schiffe liegen.
puzzle-escaped = Kein Fehlschuss mehr frei. { $cell } war falsch: Die Lösung könnte noch { $places } sein.
puzzle-length = Länge
puzzle-lengths = Längen
puzzle-misses-left = Fehler erlaubt
puzzle-solved-count = Gelöst
puzzle-result-solved = Gelöst
puzzle-result-failed = Nicht ganz
puzzle-try-again = Nochmal
puzzle-guide = Zeig’s mir

puzzle-title = Rätsel
puzzle-level = Stufe { $level } von 10
puzzle-level-up = Rauf auf Stufe { $level }
puzzle-next = Nächstes Rätsel
puzzle-step-up = Auf Anhieb gelöst: Es geht einen Schritt nach oben.
puzzle-step-down = Der erste Versuch ging daneben: Es geht einen Schritt nach unten.
puzzle-no-step = Nur der erste Versuch zählt.
puzzle-at-top = Du bist ganz oben.
puzzle-to-top =
    { $steps ->
        [one] Noch { $steps } Schritt bis ganz oben.
       *[other] Noch { $steps } Schritte bis ganz oben.
    }
puzzle-to-level =
    { $steps ->
        [one] Noch { $steps } Schritt bis Stufe { $level }.
       *[other] Noch { $steps } Schritte bis Stufe { $level }.
    }
puzzle-to-lessons-detail = Sechs Lektionen, je eine Minute
puzzle-to-daily = Tagesrätsel
puzzle-to-daily-detail = Für alle gleich

lesson-page = Lernen
lesson-motto = Sechs Tricks, um besser zu zielen. Jeder dauert eine Minute.
lesson-done = , erledigt.
lesson-to-puzzles = Zu den Rätseln
lesson-all = Alle Lektionen
lesson-place = Das ist Nummer { $number } von 6
lesson-exercise = Rätsel
lesson-exercise-place = { $number } von 2
lesson-well-done = Gut gemacht
lesson-one-more = Noch eins
lesson-learned = Lektion gelernt
lesson-next = Weiter: { $title }

lesson-room = Zähl die Felder
lesson-room-idea = Schieß nie in eine Lücke, die kürzer ist als das kleinste übrige Schiff.
lesson-room-first = Finde ein 4 Felder langes Schiff. Zähl jede Lücke ab, waagerecht und senkrecht: Nur eine ist lang genug.
lesson-room-second = Jetzt ist das Schiff 3 Felder lang. Das halbe Spielfeld sieht frei aus, aber das Schiff passt nur an eine Stelle.

lesson-finish = Bleib am Schiff dran
lesson-finish-idea = Hast du ein Schiff getroffen, versenke es, bevor du die anderen suchst.
lesson-finish-first = Zwei Treffer in einer Linie und Wasser an einem Ende. Der Rest des Schiffs kann nur auf einer Seite liegen.
lesson-finish-second = Ein Schiff ist getroffen, eins noch versteckt. Versenke das erste und schau, wo noch Platz ist.

lesson-probe = Probier, wo es passt
lesson-probe-idea = Probier nach einem Treffer die Seite, auf der das Schiff am meisten Platz hat.
lesson-probe-first = Ein 4 Felder langes Schiff ist getroffen. Bevor du eine Seite probierst, prüfe, ob es dort hinpasst.
lesson-probe-second = Dieses Schiff passt in beide Richtungen. Beginne mit dem Feld, auf dem es am ehesten liegt.

lesson-open-water = Ziele ins Freie
lesson-open-water-idea = Ziele dorthin, wo Schiffe am meisten Platz haben: weg vom Rand und von alten Schüssen.
lesson-open-water-first = Das Schiff könnte an drei Stellen liegen. Finde das Feld, das zu zwei davon gehört.
lesson-open-water-second = Ein Schuss am Rand oder neben einem Fehlschuss prüft nur wenige Stellen. Beginne, wo am meisten Platz ist.

lesson-net = Lass die richtigen Lücken
lesson-net-idea = Ist das kleinste übrige Schiff 3 Felder lang, schieß auf jedes dritte Feld.
lesson-net-first = In dieser Linie liegt ein 3 Felder langes Schiff. Schieß auf das dritte Feld vom Ende: Dahinter kann es sich nicht verstecken.
lesson-net-second = Dieses Schiff ist nur 2 Felder lang, also schieß auf jedes zweite Feld.

lesson-touching = Zwei Schiffe, Seite an Seite
lesson-touching-idea = Ist an beiden Enden einer Trefferlinie Wasser und nichts versenkt, sind es zwei Schiffe.
lesson-touching-first = Zwei Treffer, an beiden Enden Wasser, aber nichts ist versenkt. Sie gehören zu verschiedenen Schiffen.
lesson-touching-second = Vier Treffer in einer Linie, doch das längste Schiff hat 3 Felder. Finde heraus, wo das eine endet und das andere beginnt.
