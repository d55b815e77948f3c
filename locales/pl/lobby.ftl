lobby-title = Lobby
lobby-account = Konto
lobby-account-guest = Załóż, by mieć ranking
lobby-account-signed-in = Zalogowano jako { $name }
lobby-ratings = Ranking
lobby-ratings-detail = Najlepsi gracze
lobby-live = Gry na żywo
lobby-live-empty = Nikt teraz nie gra z nieznajomymi.
lobby-no-server-title = Tu nie ma gry online
lobby-no-server = Ta kopia Wardroom nie ma serwera, więc ze znajomymi gra się na jednym urządzeniu.

lobby-queue-game = Gra
lobby-count-waiting = czeka: { $count }
lobby-count-playing = w grze: { $count }
lobby-queue-terms = { $timing }.
lobby-queue-terms-battleship = Zasady „5 statków”. { $timing }.
lobby-queue-terms-ten-ships = Dziesięć statków, bez stykania. Trafiasz – strzelasz dalej. { $timing }.
lobby-queue-terms-either = Zasady „5 statków” albo „Klasyczne”: te, do których znajdzie się rywal. { $timing }.
lobby-fleet = Zasady
lobby-fleet-either = Dowolne
lobby-fleet-ten-ships = Klasyczne
lobby-nobody-waiting = Nikt inny nie czeka.
lobby-alert-start = Powiadom, gdy ktoś się zjawi
lobby-alert-stop = Nie powiadamiaj
lobby-alert-on = Damy ci znać, gdy ktoś będzie szukać rywala do gry „{ $game }”. Najwyżej cztery razy dziennie.
lobby-queue-other-rules = Ktoś czeka na grę z innymi zasadami. Wybierz „Dowolne”, aby zagrać z tą osobą.
lobby-queue-joining = Dołączanie do kolejki…
lobby-queue-reconnecting = Ponowne łączenie z kolejką…
lobby-queue-delayed = Za porzucone gry czekasz o { $time } dłużej.
lobby-queue-alone = Szukamy… W tej kolejce nie ma jeszcze nikogo innego.
lobby-queue-looking =
    Szukamy równego rywala. W kolejce jeszcze { $count } { $count ->
        [one] osoba
        [few] osoby
       *[many] osób
    }…
lobby-meanwhile = Na razie graj z komputerem
lobby-meanwhile-help = Nie tracisz miejsca w kolejce, a gdy ktoś się zjawi, tamta gra się zapisze.

lobby-versus = kontra
lobby-rating-after-name = ({ $rating })
lobby-result-won = Wygrana
lobby-result-lost = Porażka
lobby-result-drew = Remis
lobby-game-open = Otwórz
lobby-game-watch = Oglądaj

lobby-rated-games =
    { $count } { $count ->
        [one] gra
        [few] gry
       *[many] gier
    }
lobby-leaders-empty = Nikt nie ma jeszcze rankingu.
lobby-leaders-help-html = Ranking rośnie, gdy wygrywasz. Gra się liczy, jeśli zaczęła się od „Znajdź rywala”, a obie strony mają <a href="{ $link }">konta</a>. Przez pierwsze dziesięć gier ranking jest „nowy” i stoi na liście za innymi.

lobby-player-missing = Nie ma takiego gracza
lobby-player-missing-action = Zobacz ranking
lobby-player-unrated = Jeszcze bez gier rankingowych.
lobby-player-recent = Ostatnie gry
lobby-player-recent-empty = Tu pojawią się gry z nieznajomymi.
lobby-plot-title = Ranking: { $game }
lobby-plot-summary =
    { $count } { $count ->
        [one] wartość
        [few] wartości
       *[many] wartości
    } rankingu: na początku { $first }, teraz { $last }, najwięcej { $best }
lobby-plot-grouping = punkt to średnia z { $count } wartości
