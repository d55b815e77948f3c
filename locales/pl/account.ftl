account-title = Konto
account-insecure = Ta strona nie jest szyfrowana, więc ktoś w sieci mógłby odczytać hasło. Możesz grać jako gość. Aby mieć konto, użyj adresu zaczynającego się od https albo localhost na komputerze z serwerem.

account-name = Nick
account-password = Hasło
account-current-password = Obecne hasło
account-new-password = Nowe hasło
account-password-placeholder = Co najmniej 8 znaków
account-recovery-code = Kod odzyskiwania

account-purpose = Konto nie jest konieczne. Dzięki niemu masz własny nick, ranking i swoje gry online na innych urządzeniach.
account-way = Twoje konto
account-way-create = Załóż
account-way-sign-in = Zaloguj
account-way-recover = Odzyskaj
account-create = Załóż konto
account-sign-in = Zaloguj się
account-recover = Odzyskaj konto
account-games-question = Czyje są te gry?
account-games-own = Moje
account-games-other = Nie moje
account-games-count =
    Gość ma w tej przeglądarce { $count } { $count ->
        [one] grę
        [few] gry
       *[many] gier
    } online.
account-games-own-fate = Twoje zostaną na twoim koncie.
account-games-other-fate = Cudze będą ukryte, dopóki się nie wylogujesz.
account-games-unanswered = Najpierw zaznacz, czy gry online w tej przeglądarce są twoje.

account-code-title = Zapisz kod odzyskiwania
account-code-help = Wardroom nie zna twojego adresu e-mail. Jeśli zapomnisz hasła, wejdziesz na konto tylko z tym kodem. Pokazujemy go tylko raz.
account-code-download = Zapisz w pliku
account-code-done = Kod zapisany
account-code-file =
    Konto Wardroom: { $name }
    Kod odzyskiwania: { $code }

account-guest = Grasz online jako gość. Czy inni też używają tego komputera?
account-leave = Usuń moje ślady
account-leave-title = Usunąć twoje ślady?
account-leave-detail = Twoje wyniki online i nick z Ustawień znikną z tej przeglądarki, a do twoich trwających gier nikt już nie wróci. Jeśli chcesz je zachować, załóż konto.
account-leave-confirm = Usuń
account-leave-done = Twoje gry online i nick zniknęły z tej przeglądarki.

account-signed-in-html = Zalogowano jako <a href="{ $link }"><bdi translate="no">{ $name }</bdi></a>.
account-to-lobby = Idź do lobby
account-sign-out = Wyloguj się
account-sign-out-done = Wylogowano.
account-change-password = Zmień hasło
account-change-password-help = Twoje inne urządzenia zostaną wylogowane, a ty dostaniesz nowy kod odzyskiwania.
account-change-password-done = Hasło zmienione. Twoje inne urządzenia są wylogowane.
account-download = Pobierz moje dane
account-delete = Usuń moje konto
account-delete-title = Usunąć konto?
account-delete-detail = Poddasz trwające gry i na zawsze stracisz nick oraz rankingi. Rywale zachowają swoje gry, ale bez twojego nicku. Gry jednoosobowe zostaną w tej przeglądarce.
account-delete-confirm = Usuń na zawsze
account-delete-done = Konto usunięte.

transfer-title = Przenieś gry
transfer-detail = Między przeglądarkami, bez konta
transfer-leave-title = Z tej przeglądarki
transfer-leave-help = Link i kod przeniosą twoje gry online do innej przeglądarki, na inne urządzenie albo do zainstalowanej aplikacji. Gry jednoosobowe zostaną tutaj.
transfer-leave-action = Utwórz link i kod
transfer-link = Link do przeniesienia gier
transfer-copied = Skopiowano. Wklej go w drugiej przeglądarce.
transfer-code-help = Otwórz link w drugiej przeglądarce albo wpisz w niej kod na stronie głównej. Działa tylko raz, przez godzinę. Nikomu go nie pokazuj: kto go użyje, dostanie twoje gry.
transfer-left = Twoje gry są już w drugiej przeglądarce.
transfer-arrive-title = Do tej przeglądarki
transfer-arrive-help = Gry gościa zostają w przeglądarce, w której do nich dołączono. Może to być przeglądarka w komunikatorze. Otwórz tam „Ustawienia”, potem „Konto” i „Przenieś gry”. Kod wpisz tutaj.
transfer-arrive-by-link = Przeniesiesz tutaj gry online z przeglądarki, w której powstał ten link.
transfer-arrive-action = Przenieś gry tutaj
transfer-arrived = Twoje gry są już w tej przeglądarce.
transfer-to-account = Trafią na twoje konto: { $name }.
transfer-sign-in-html = Jeśli to gry z twojego konta, po prostu <a href="{ $link }">zaloguj się</a>.
transfer-own-game = To twoja gra? Twoje miejsce zostało w przeglądarce, w której do niej dołączono. Możesz przenieść je tutaj.
transfer-own-game-action = Przenieś tutaj
transfer-own-invitation-html = To twoja własna gra? <a href="{ $link }">Przenieś ją do tej przeglądarki</a>.
transfer-from-game = Zmień przeglądarkę
