lobby-title = Lobby
lobby-account = Account
lobby-account-guest = Registreer je voor een rating
lobby-account-signed-in = Ingelogd als { $name }
lobby-ratings = Ratings
lobby-ratings-detail = De beste spelers hier
lobby-live = Nu bezig
lobby-live-empty = Er spelen nu geen onbekenden tegen elkaar.
lobby-no-server-title = Hier speel je niet online
lobby-no-server = Deze versie van Wardroom heeft geen server, dus vrienden spelen op één apparaat.

lobby-queue-game = Spel
lobby-count-waiting = { $count } in de rij
lobby-count-playing = { $count } bezig
lobby-queue-terms = { $timing }.
lobby-queue-terms-battleship = Klassieke regels. { $timing }.
lobby-queue-terms-ten-ships = Tien schepen die los van elkaar liggen, en raak is nog een keer. { $timing }.
lobby-queue-terms-either = Klassiek of tien schepen, net waar een tegenstander voor is. { $timing }.
lobby-fleet = Regels
lobby-fleet-either = Allebei
lobby-fleet-ten-ships = Tien schepen
lobby-nobody-waiting = Er wacht niemand anders.
lobby-alert-start = Meld het als er iemand komt
lobby-alert-stop = Niet meer melden
lobby-alert-on = Je krijgt een melding als iemand een tegenstander zoekt voor { $game }, hooguit vier keer per dag.
lobby-queue-other-rules = Er wacht iemand met de andere regels. Kies ‘Allebei’ om samen te spelen.
lobby-queue-joining = Aansluiten in de wachtrij…
lobby-queue-reconnecting = Opnieuw verbinden met de wachtrij…
lobby-queue-delayed = Je bent bij eerdere spellen afgehaakt, dus je wacht { $time } langer.
lobby-queue-alone = Zoeken… Er staat nog niemand anders in deze wachtrij.
lobby-queue-looking =
    We zoeken iemand van jouw sterkte. Er { $count ->
        [one] wacht nog { $count } speler…
       *[other] wachten nog { $count } spelers…
    }
lobby-meanwhile = Speel intussen tegen de computer
lobby-meanwhile-help = Je houdt je plek, en dat spel wordt bewaard als er iemand komt.

lobby-versus = tegen
lobby-rating-after-name = ({ $rating })
lobby-result-won = Winst
lobby-result-lost = Verlies
lobby-result-drew = Gelijk
lobby-game-open = Open
lobby-game-watch = Kijk

lobby-rated-games = { x-count-games }
lobby-leaders-empty = Nog niemand heeft een rating.
lobby-leaders-help-html = Je rating stijgt als je wint. Een spel telt als het begon met ‘Zoek tegenstander’ en beide spelers een <a href="{ $link }">account</a> hebben. De eerste tien spellen is een rating ‘nieuw’ en staat hij onder de andere.

lobby-player-missing = Speler niet gevonden
lobby-player-missing-action = Bekijk de ratings
lobby-player-unrated = Nog niet om een rating gespeeld.
lobby-player-recent = Laatste spellen
lobby-player-recent-empty = Hier staan de spellen tegen onbekenden.
lobby-plot-title = Rating bij { $game }
lobby-plot-summary =
    { $count ->
        [one] { $count } rating
       *[other] { $count } ratings
    }: eerst { $first }, nu { $last } en op zijn hoogst { $best }
lobby-plot-grouping =
    elke stip is het gemiddelde van { $count ->
        [one] { $count } rating
       *[other] { $count } ratings
    }
