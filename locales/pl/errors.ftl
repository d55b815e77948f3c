error-not-allowed = Tak nie można.
error-game-over = Gra się skończyła.
error-not-your-turn = Jeszcze nie: poczekaj na swoją kolej.
error-paused = Trwa pauza.
error-unavailable = W tej grze nie da się tego zrobić.
error-nothing-to-undo = Nie ma ruchu do cofnięcia.
error-no-draw-offer = Nikt nie proponuje remisu.
error-no-hint = W tej przeglądarce nie udało się obliczyć porady.
error-unchecked = Nie udało się tego sprawdzić, więc ruch nie został wykonany.
error-empty-seat = To zakończyłoby grę, a jedno miejsce jest jeszcze wolne.

error-cell-row-letter = Pole to litera wiersza i numer kolumny, np. { $cell }.
error-cell-column-letter = Pole to litera kolumny i numer wiersza, np. { $cell }.
error-cell-pair = Pole to dwie liczby, najpierw w prawo, potem w górę, np. { $cell }.
error-cell-off-board = { $cell } jest poza planszą.
error-ship-ends = Podaj oba końce statku, np. { $from } { $to }.
error-ship-diagonal = Od { $from } do { $to } to ukos, a statek stoi poziomo lub pionowo.

error-ship-off-board = { $ship } wystawałby poza planszę.
error-ship-length = Zła długość: { $ship } ma { $length }, a nie { $given }.
error-ship-overlap = { $ship } nachodziłby na { $other }.
error-ship-contact = { $ship } i { $other } byłyby za blisko: statki nie mogą się stykać.
error-ship-cannot-turn = Za mało miejsca, by obrócić { $ship }.
error-battle-begun = Bitwa już trwa i nie można ruszać statków.

error-battle-not-begun = Bitwa jeszcze się nie zaczęła.
error-battle-over = Bitwa się skończyła.
error-out-of-time = Czas minął.
error-already-fired = W { $cell } już strzelano.
error-clear-water = Na { $cell } jest tylko woda: obok zatopionego statku nie może stać inny.
error-shot-count =
    W tej turze trzeba oddać { $count } { $count ->
        [one] strzał
        [few] strzały
       *[many] strzałów
    }.
error-weapon-not-held = Nie masz { x-weapon-genitive }.
error-two-weapons = W salwie może być najwyżej jedna broń specjalna.
error-all-shots-aimed = Wszystkie strzały wycelowane. Odpal je albo cofnij jeden.
error-aimed-twice = Celujesz w { $cell } dwa razy.
error-own-fleet = To twoja flota. Strzelaj w wody wroga.

error-rules-size = Plansza ma od 4 do 12 wierszy i od 4 do 12 kolumn.
error-rules-ship-count = Flota ma od 1 do 10 statków, a nie { $count }.
error-rules-ship-length = Statek ma od 1 do 6 pól, a nie { $length }.
error-room-ship = Statek o długości { $length } nie zmieści się na planszy { $size }.
error-room-fleet = Ta flota nie zmieści się na planszy { $size }. Usuń statek albo powiększ planszę.
error-room-crowded = Na planszy { $size } jest za ciasno, by ustawić tę flotę losowo. Usuń statek albo powiększ planszę.

error-chess-unreadable = To nie jest ruch. Ruchy wyglądają tak: e4, Sf3, O-O lub e2e4.
error-chess-no-piece = { $color } nie mają nic na { $square }.
error-chess-occupied = Na { $square } stoi już { x-piece-of-color }.
error-chess-none-can-reach =
    { $piece ->
        [rook] Żadna
       *[other] Żaden
    } { $piece } nie może pójść na { $square }.
error-chess-cannot-reach = Z { $from } { $piece } nie może pójść na { $to }.
error-chess-ambiguous = To może być { $moves }.
error-chess-alternatives = { $moves } lub { $next }
error-chess-in-check = Po tym ruchu król byłby szachowany.
error-chess-needs-promotion = Podaj, czym ma zostać pion: dodaj H, W, G lub S, np. { $pawn_move }=H.
error-chess-not-a-promotion = Promować można tylko piona, który dojdzie do ostatniego rzędu.
error-chess-castling-lost = Do roszady potrzeba króla i wieży, które jeszcze się nie ruszały.
error-chess-castling-blocked = Do roszady pola między królem a wieżą muszą być puste.
error-chess-castling-in-check = Przy roszadzie król nie może stać pod szachem, przejść przez szach ani pod niego wejść.
error-chess-imported = To partia z importu. Aby grać dalej od tego miejsca, wybierz „Nowa gra”.
error-chess-earlier-position = To wcześniejsza pozycja. Aby zrobić ruch, przejdź do ostatniej.
error-chess-premove = Ruch z wyprzedzeniem (z { $from } na { $to }) jest teraz niedozwolony. Twój ruch.
error-chess-finished-position = W tej pozycji partia jest już skończona.

error-fen-ranks = FEN zaczyna się od ośmiu rzędów oddzielonych ukośnikami.
error-fen-rank-length = Rząd { $rank } w zapisie FEN nie ma dokładnie ośmiu pól.
error-fen-piece = „{ $symbol }” to nie figura: FEN używa liter K, Q, R, B, N i P.
error-fen-turn = Stronę na ruchu oznacza litera „w” albo „b”.
error-fen-castling = Prawa do roszady to litery spośród KQkq albo kreska.
error-fen-en-passant = Pole bicia w przelocie to pole, które pion właśnie minął, albo kreska.
error-fen-counters = FEN kończy się dwiema liczbami całkowitymi: licznikiem półruchów i numerem ruchu.
error-fen-kings = { $color } muszą mieć dokładnie jednego króla.
error-fen-too-many-pieces = { $color } mają ponad osiem pionów lub ponad szesnaście bierek.
error-fen-pawn-on-back-rank = Pion nie może stać w pierwszym ani ostatnim rzędzie.
error-fen-kings-touch = Króle nie mogą stać obok siebie.
error-fen-check-out-of-turn = { $color } są szachowane, ale ruch mają { $other }.
error-fen-too-many-checks = Króla mogą szachować najwyżej dwie bierki.

error-pgn-too-large = Plik ma ponad 5 MB.
error-pgn-no-game = Nie ma tam żadnej partii.
error-pgn-move = Partia { $number }, ruch { $written }: { $cause }
error-pgn-null-move = Partia { $number }, ruch { $written }: To pusty ruch, czyli pas, a zasady na to nie pozwalają.
error-pgn-start = Partia { $number } zaczyna się od niemożliwej pozycji: { $cause }
error-pgn-variant = Partia { $number } to { $variant }, a otworzyć można tylko zwykłe szachy.
error-pgn-tag = Partia { $number } ma znacznik w innej postaci niż [White "Nazwisko"].
error-pgn-comment = Partia { $number } ma niezamknięty komentarz.
error-pgn-variation = Partia { $number } ma wariant, w którym nie zgadzają się nawiasy.
error-pgn-too-long = Partia { $number } ma za dużo ruchów, znaczników lub wariantów.

error-words-not-a-letter = „{ $symbol }” to nie angielska litera od A do Z.
error-words-long-word = Żadne słowo nie ma więcej niż 15 liter.
error-words-not-a-square = „{ $text }” to nie pole: pola są od A1 do O15.
error-words-not-a-direction = „{ $text }” to ani across (poziomo), ani down (pionowo).
error-words-not-a-play = Zagranie to pole, across (poziomo) lub down (pionowo) i słowo, np. H8 across WORD.
error-words-no-start = Wybierz pole, na którym zaczyna się słowo, i pisz.
error-words-no-tiles = Użyj co najmniej jednej płytki ze stojaka.
error-words-too-many-tiles = Na stojaku jest tylko siedem płytek.
error-words-no-blank = Na stojaku brakuje blanka.
error-words-no-letter = Na stojaku brakuje litery { $letter }.
error-words-off-board = Słowo wychodzi poza planszę.
error-words-taken = Na { $square } leży już { $letter }.
error-words-not-in-line = Płytki muszą leżeć w jednym wierszu lub w jednej kolumnie.
error-words-gap = Na { $square } jest przerwa.
error-words-off-centre = Pierwsze słowo musi przechodzić przez środek, H8.
error-words-detached = Słowo musi się łączyć z płytkami na planszy.
error-words-too-short = Słowo musi mieć co najmniej dwie litery.
error-words-unknown =
    W słowniku nie ma { $count ->
        [one] słowa
        [few] słów
       *[many] słów
    } { $words }.
error-words-bag-too-low =
    Do tej wymiany potrzeba w worku co najmniej { $count } { $count ->
        [one] płytki
        [few] płytek
       *[many] płytek
    }.

error-unreachable = Nie można połączyć się z serwerem. Sprawdź połączenie i spróbuj ponownie.
error-unreadable-answer = Nie można odczytać odpowiedzi serwera. Odśwież stronę i spróbuj ponownie.
error-request = Serwer tego nie przyjął ({ $code }). Odśwież stronę i spróbuj ponownie.
error-outdated = Jest nowa wersja Wardroom. Odśwież stronę, aby grać dalej.
error-not-saved = Serwer nie mógł tego zapisać lub odczytać. Spróbuj za chwilę.
error-server-failed = Błąd serwera. To nie twoja wina. Przyczyna jest w jego dzienniku.
error-limit-requests = Za dużo zapytań z twojej sieci. Spróbuj za chwilę.
error-limit-players = Za dużo nowych graczy z twojej sieci. Spróbuj za chwilę.
error-limit-games = Za dużo nowych gier z twojej sieci. Spróbuj za chwilę.
error-limit-codes = Za dużo kodów zaproszeń z twojej sieci. Spróbuj za chwilę.
error-limit-downloads = Za dużo pobrań z twojej sieci. Spróbuj za chwilę.
error-limit-tabs = Masz za dużo otwartych kart. Zamknij kilka.
error-limit-connections = Za dużo połączeń. Spróbuj za chwilę.

error-signed-out = Wylogowano cię. Zaloguj się i spróbuj ponownie.
error-signed-in = Masz już konto.
error-banned = Masz zakaz wstępu na ten serwer.
error-members-only = Online grają tu tylko członkowie klubu. Poproś o kod osobę, która prowadzi klub.
error-wrong-club-code = To nie jest kod tego klubu.
error-too-many-reports = Na dziś wystarczy już zgłaszania nicków. Spróbuj jutro.
error-not-for-bots = To opcja tylko dla ludzi, a ty używasz konta bota.
error-bot-sign-in = To konto bota, więc nie może przejąć twoich gier. Zaloguj się na nie w oknie prywatnym.
error-no-such-player = Na tym serwerze nie ma konta z takim nickiem.
error-wrong-password = Błędny nick lub hasło.
error-wrong-recovery-code = Błędny nick lub kod odzyskiwania.
error-name-taken = Ten nick albo bardzo podobny jest już zajęty.
error-name-length = Nick ma od { $min } do { $max } znaków.
error-name-characters = W nicku mogą być tylko litery, cyfry, spacje oraz _ - . '
error-name-mixed-scripts = W nicku nie można mieszać alfabetów.
error-name-reserved = Ten nick jest zastrzeżony. Wybierz inny.
error-name-offensive = Ten nick może kogoś urazić. Wybierz inny.
error-password-length = Hasło ma od { $min } do { $max } znaków.
error-password-like-name = To hasło za bardzo przypomina twój nick, a ten widzą wszyscy. Użyj kilku przypadkowych słów.
error-password-common = To hasło jest zbyt popularne albo łatwo je zgadnąć. Użyj kilku przypadkowych słów.

error-no-such-game = Na tym serwerze nie ma takiej gry.
error-damaged-game = Zapis tej gry na serwerze jest uszkodzony. Twoje inne gry są bezpieczne.
error-invitation-code = Ten kod jest błędny, zużyty albo już wygasł.
error-too-many-games =
    Masz już { $max } { $max ->
        [one] otwartą grę
        [few] otwarte gry
       *[many] otwartych gier
    }. Najpierw którąś dokończ lub anuluj.
error-game-full = W tej grze nie ma już miejsc.
error-game-cancelled = Ta gra została anulowana.
error-no-seat = Nie bierzesz udziału w tej grze.
error-game-begun = Gra już się zaczęła, więc nie można jej anulować.
error-already-playing = Ktoś z was zaczął inną grę.
error-clock-in-doubt = Trwa sprawdzanie zegara. Spróbuj za chwilę.
error-no-rematch-request = Nikt nie czeka na rewanż.
error-rematch-asked = Ten gracz dostał już twoją prośbę o rewanż.
error-player-gone = Jednego z graczy nie ma już na tym serwerze.
error-draw-too-soon = Twoja propozycja remisu padła przed chwilą. Najpierw zrób ruch.
error-phrase-too-soon = Poczekaj chwilę, zanim powiesz coś jeszcze.
error-claim-too-soon = Nieobecność rywala trwa jeszcze za krótko.

error-no-reader = Nie udało się uruchomić odczytu plików. Sprawdź połączenie i spróbuj ponownie.
error-import-too-large = Plik ma ponad 20 MB, czyli więcej niż jakikolwiek eksport.
error-import-empty = Plik jest pusty.
error-import-not-ours = To nie jest eksport z Wardroom.
error-import-cut-short = Plik jest ucięty. Wyeksportuj go lub pobierz jeszcze raz.
error-import-damaged = Plik jest uszkodzony w wierszu { $line }.
error-import-newer = Plik pochodzi z nowszej wersji Wardroom. Odśwież stronę i spróbuj ponownie.
error-import-game = Nie można odczytać z pliku gry nr { $number }: { $cause }
error-import-part = Nie można odczytać z pliku części „{ $part }”: { $cause }
error-import-no-room = Pamięć tej przeglądarki jest pełna lub zablokowana, więc nie da się zapisać gier.
error-link-not-ours = To nie jest link do gry. Sprawdź, czy skopiowano cały adres.
error-link-too-long = Ten link jest za długi jak na grę.
error-link-newer = Ten link pochodzi z nowszej wersji Wardroom. Odśwież stronę i spróbuj ponownie.
error-link-damaged = Ten link jest ucięty lub zmieniony. Poproś o niego jeszcze raz.
error-link-illegal = Ten link opisuje grę niezgodną z zasadami: { $cause }

error-flaw-altered = Jakiegoś fragmentu brakuje albo został zmieniony.
error-flaw-newer = Pochodzi z nowszej wersji Wardroom.
error-flaw-unfinished = Nie jest dokończona.
error-flaw-false-result = Jej wynik nie zgadza się z ruchami.
error-flaw-illegal-move = Ruch { $number } jest niedozwolony: { $cause }

error-too-many-open-games =
    { $max ->
        [one] Masz już w lobby { $max } grę. Poczekaj, aż ktoś dołączy, albo ją anuluj.
        [few] Masz już w lobby { $max } gry. Poczekaj, aż ktoś dołączy, albo którąś anuluj.
       *[many] Masz już w lobby { $max } gier. Poczekaj, aż ktoś dołączy, albo którąś anuluj.
    }
error-player-unavailable = Ta osoba jest teraz niedostępna.
error-too-many-challenges = Masz dziś za dużo nieprzyjętych wyzwań. Spróbuj jutro.
error-transfer-unknown = Ten kod jest błędny, już użyty albo ma ponad godzinę.
error-transfer-own-code = Ten kod powstał w tej przeglądarce. Użyj go w drugiej.
error-transfer-opponents = Te dwie przeglądarki grają przeciw sobie. Najpierw dokończ lub anuluj tę grę.
error-push-service = Ten serwer nie działa z usługą powiadomień tej przeglądarki.
error-daily-closed = Ten dzień już minął albo urządzenie ma złą datę.
