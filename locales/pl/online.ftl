online-play-friend = Graj ze znajomym
online-find-opponent = Znajdź rywala

online-title = { $game } ({ $names })
online-title-unjoined = { $game } ze znajomym
online-timing-none = Bez zegara
online-timing-live =
    { $minutes } { $minutes ->
        [one] minuta
        [few] minuty
       *[many] minut
    } na gracza
online-timing-increment = { online-timing-live } plus { $seconds } s na ruch
online-timing-days =
    { $days } { $days ->
        [one] dzień
        [few] dni
       *[many] dni
    } na ruch
online-minutes-left = jeszcze { $minutes } min
online-hours-left = jeszcze { $hours } godz.
online-days-left =
    jeszcze { $days } { $days ->
        [one] dzień
        [few] dni
       *[many] dni
    }
online-standing-unjoined = Czekamy na znajomego
online-standing-suspended = Pauza, aż wszyscy wrócą
online-standing-own-move = Twój ruch
online-standing-other-move = Ruch rywala
online-standing-spectator = Oglądasz
online-standing-rematch = Prosisz o rewanż
online-rating-provisional = { $points }, nowy

online-list-label = Gry online
online-list-open = Otwórz
online-list-unknown = Gra online
online-list-awaited = Czekamy na serwer

online-connecting = Łączenie…
online-unreachable = Nie można połączyć się z serwerem. Gra otworzy się, gdy tylko się uda.
online-missing-title = Nie można otworzyć tej gry
online-missing-address = Sprawdź, czy skopiowano cały adres.
online-missing-expired = Zaproszenie znika, jeśli nikt nie dołączy.
online-missing-unreadable = Serwer przysłał coś nieczytelnego. Próbujemy ponownie…

online-invitation-label = Zaproszenie
online-invitation-qr = Kod QR z linkiem
online-invitation-link = Link z zaproszeniem
online-invitation-title = Zaproś znajomego
online-invitation-code = Kod
online-invitation-send = Wyślij link
online-invitation-copy = Kopiuj link
online-invitation-copied = Skopiowano. Wklej go znajomemu.
online-invitation-selected = Skopiuj zaznaczony link.
online-invitation-meanwhile = Możesz zacząć już teraz.
online-invitation-joined =
    { $names } { $count ->
        [one] dołącza
        [few] dołączają
       *[many] dołączają
    }.

online-join-title = Ty kontra { $names }
online-join-title-unnamed = Masz zaproszenie
online-join-name = Twój nick
online-join-name-placeholder = Opcjonalnie
online-join = Dołącz
online-join-help-html = Za darmo i bez konta. Możesz też <a href="{ $link }">tylko oglądać</a>.
online-join-full = W tej grze nie ma już miejsc, więc oglądasz.

online-players-label = Gracze
online-here-html = <bdi translate="no">{ $name }</bdi><span class="presence"> w grze</span>
online-away-html = <bdi translate="no">{ $name }</bdi><span class="presence"> poza grą</span>
online-here-rated-html = <bdi translate="no">{ $name }</bdi><span class="rating"> ({ $rating })</span><span class="presence"> w grze</span>
online-away-rated-html = <bdi translate="no">{ $name }</bdi><span class="rating"> ({ $rating })</span><span class="presence"> poza grą</span>
online-countdown-own = Na start: { $time }
online-countdown-other = Rywal ma { $time }
online-call-off = Anuluj grę
online-call-off-title = Anulować tę grę?
online-call-off-cost = Jeszcze się nie zaczęła, więc nie będzie ani wygraną, ani porażką.
online-call-off-cost-queue = To nie będzie ani wygrana, ani porażka. Jeśli często anulujesz gry, dłużej czekasz na następną, chyba że to rywal kazał ci czekać.
online-call-off-confirm = Tak, anuluj
online-call-off-back = Graj dalej

online-chat = Czat
online-phrase-hello = Cześć!
online-phrase-luck = Powodzenia!
online-phrase-nice = Dobra robota!
online-phrase-ouch = Auć!
online-phrase-wait = Zaraz wracam.
online-phrase-thanks = Dzięki za grę!
online-chat-said = { $who }: { $phrase }
online-chat-hide = Ukryj czat
online-chat-hide-detail = Nie zobaczysz, co piszą inni.
online-notifications = Powiadomienia
online-notifications-detail = Gdy jest twoja kolej, a ta karta jest otwarta w tle.
online-notifications-denied = Ta przeglądarka nie pozwala na powiadomienia z Wardroom.

online-reconnecting = Ponowne łączenie… Twoja gra jest bezpieczna. Jeśli to awaria serwera, odzyskasz ten czas.
online-move-unanswered = Twój ostatni ruch jest jeszcze w drodze.
online-move-unsaved = Serwer nie może teraz zapisać twojego ruchu. Wysyłamy go ponownie.
online-accept = Przyjmij
online-decline = Odrzuć
online-draw-offered = { $name } proponuje remis.
online-draw-offered-own = Proponujesz remis.
online-draw-declined = { $name } odrzuca remis.
online-claim-absent =
    { $names } { $count ->
        [one] jest
        [few] są
       *[many] są
    } od dłuższej chwili poza grą.
online-claim-no-result = Możesz poczekać albo anulować grę bez wyniku.
online-claim-no-winner = Możesz poczekać albo zakończyć grę bez jednego zwycięzcy.
online-claim-own-win = Możesz poczekać albo zakończyć grę i wygrać.
online-claim-other-win = Możesz poczekać albo zakończyć grę. Wtedy wygra { $name }, bo prowadzi.
online-claim-cancel = Anuluj grę
online-claim-end = Zakończ grę
online-claim-win = Zakończ i wygraj
online-claim-wait = Czekaj

online-ended-no-winner = Gra skończyła się bez jednego zwycięzcy.
online-ended-won = Wygrywasz.
online-ended-won-time = Wygrywasz na czas.
online-ended-won-resignation = Wygrywasz: rywal się poddaje.
online-ended-lost = Przegrywasz.
online-ended-lost-time = Przegrywasz na czas.
online-ended-lost-absence = Przegrywasz, bo ktoś był za długo poza grą.
online-called-off-title = Gra anulowana
online-called-off-by =
    { $who ->
        [you] Anulowano ją na twoje życzenie.
       *[other] { $who } anuluje grę.
    }
online-called-off-expired = Nikt nie dołączył na czas.
online-called-off-not-begun = Ktoś nie zaczął grać, więc grę anulowano.
online-called-off-outage = Ktoś nie wrócił po awarii serwera, więc grę anulowano.
online-called-off-no-result = Nie ma wyniku.
online-back-to-lobby = Wróć do lobby
online-new-opponent = Nowy rywal
online-rated-html = <a href="{ $link }">Twój ranking</a> to teraz { $points } ({ $gain }).
online-rated-provisional-html = <a href="{ $link }">Twój ranking</a> to teraz { $points } ({ $gain }). Ustali się po dziesięciu grach.
online-unrated-own-guest-html = <a href="{ $link }">Załóż konto</a>, aby mieć ranking.
online-unrated-other-guest-html = Gra z gościem nie liczy się do rankingu.
online-unrated-too-often-html = Poza rankingiem: w tym tygodniu macie już pięć wspólnych gier.

online-rematch = Rewanż
online-rematch-asked =
    { $names } { $count ->
        [one] prosi
        [few] proszą
       *[many] proszą
    } o rewanż.
online-rematch-asked-own = Prosisz o rewanż.
online-rematch-left = { $name } jest już poza grą.
online-rematch-awaits-one = Czekamy, aż { $name } odpowie.
online-rematch-awaits-several = Czekamy na pozostałych.
online-rematch-withdraw = Wycofaj
online-rematch-declined = { $name } odrzuca rewanż.
online-rematch-withdrawn = { $name } nie chce już rewanżu.

online-news = { $title }: { $news }
online-news-said = { $name } pisze: „{ $phrase }”
online-news-turn = Twój ruch.
online-news-begun = Gra się zaczęła.
online-news-open = Idź do gry
online-tab-turn = Twoja kolej
online-tab-over = Koniec gry
online-notification-turn = Twoja kolej: { $title }
online-notification-over = Koniec gry: { $title }

online-queue-label = Kolejka
online-queue-waiting = W kolejce: { $game }
online-queue-reconnecting = Ponowne łączenie z kolejką
online-queue-leave = Przerwij

online-signed-out = Wylogowano cię z konta { $name }.
online-misread = Serwer przysłał coś, czego ta strona nie rozumie. Zapyta go ponownie. Może pomóc odświeżenie.
