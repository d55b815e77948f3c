ui-avatar-anchor = Kotwica
ui-avatar-compass = Kompas
ui-avatar-helm = Ster
ui-avatar-lighthouse = Latarnia morska
ui-avatar-whale = Wieloryb
ui-avatar-octopus = Ośmiornica
ui-avatar-gull = Mewa
ui-avatar-sloop = Żaglówka
ui-avatar-lifebuoy = Koło ratunkowe
ui-avatar-trident = Trójząb

ui-more = Więcej
ui-change = Zmień
ui-front-page = Wróć na stronę główną
ui-music = Muzyka
ui-sound-effects = Dźwięki
ui-name-too-long =
    Nick może mieć najwyżej { $count } { $count ->
        [one] znak
        [few] znaki
       *[many] znaków
    }.
ui-step-first = Początek
ui-step-previous = Wstecz
ui-step-next = Dalej
ui-step-last = Koniec

ui-loading = Wczytywanie
ui-result = Wynik
ui-link-column = Link

ui-show-fewer = Pokaż mniej
ui-show-more = Pokaż więcej (łącznie { $total })

ui-copied = Skopiowano. Wklej, gdzie chcesz.
ui-copy-refused = Przeglądarka nie chce tego skopiować. Zaznacz to i skopiuj ręcznie.
ui-file-unreadable = Przeglądarka nie mogła otworzyć pliku.
ui-check-connection = Sprawdź połączenie.

ui-moments = Ważne chwile
ui-moment-lesson = Lekcja: { $title }
ui-moment-answer = Pokaż odpowiedź
ui-moment-try = Jeszcze raz
ui-graph-summary = { $title }: na początku { $first }, najmniej { $lowest }, najwięcej { $highest }, na końcu { $last }
ui-graph-unknown = { $title }: wartości nie są jeszcze znane

ui-plot-first = początek
ui-plot-latest = teraz

ui-storage-unsaved = Pamięć tej przeglądarki jest zablokowana lub pełna. Możesz grać, ale nic się nie zapisze.
ui-storage-damaged = { x-unreadable }: { x-damaged-items }.
ui-storage-newer = { x-unreadable }: { x-newer-items }.
ui-storage-damaged-and-newer = { x-unreadable }: { x-damaged-items } i { x-newer-items }.
x-unreadable = Części zapisanych danych nie da się odczytać, więc odłożono je bez zmian
x-damaged-items =
    { $damaged } { $damaged ->
        [one] uszkodzony element
        [few] uszkodzone elementy
       *[many] uszkodzonych elementów
    }
x-newer-items =
    { $newer } { $newer ->
        [one] element
        [few] elementy
       *[many] elementów
    } z nowszej wersji Wardroom
ui-storage-dismiss = Ukryj
ui-storage-download = Pobierz
ui-storage-delete = Usuń
ui-storage-delete-title = Usunąć nieczytelne dane?
ui-storage-delete-detail = Nie da się ich odzyskać, więc jeśli mogą się przydać, najpierw je pobierz.
