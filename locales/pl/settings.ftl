settings-title = Ustawienia
settings-help = Zmiany zapisują się od razu, tylko w tej przeglądarce.
settings-name = Nick
settings-picture = Obrazek
settings-theme = Motyw
settings-theme-system = Systemowy
settings-theme-light = Jasny
settings-theme-dark = Ciemny
settings-pace = Tempo
settings-pace-relaxed = Wolne
settings-pace-normal = Zwykłe
settings-pace-instant = Od razu
settings-pace-help = Jak długo komputer czeka, zanim strzeli. „Od razu” wyłącza też wybuchy.
settings-talk = Komputer mówi
settings-talk-help = Krótkie uwagi podczas gry.
settings-music = Muzyka
settings-music-help = Cicha melodia podczas gry.
settings-effects = Dźwięki
settings-effects-help = Strzały, pluski i tonące statki.
settings-buzz = Wibracje
settings-buzz-help = Telefon wibruje, gdy twój statek zostanie trafiony.
settings-account = Konto
settings-account-detail = Ranking i inne urządzenia
settings-licences = Licencje

settings-lettering = Nazwy pól
settings-lettering-rows = Litery z boku
settings-lettering-columns = Litery u góry
settings-lettering-italian = Litery włoskie
settings-lettering-russian = Litery rosyjskie
settings-lettering-ukrainian = Litery ukraińskie
settings-lettering-pairs = Pary (x, y)
settings-lettering-help = W Statkach siódme pole w drugim wierszu to { $cell }.
settings-lettering-pairs-help = W Statkach siódme pole w drugim wierszu to { $cell }: x liczy się od lewej, a y od dołu.

settings-data = Twoje dane
settings-data-help = Twoje gry i ustawienia są w tej przeglądarce. Eksport zapisuje je w pliku. Import wczytuje ten plik, tu lub na innym urządzeniu.
settings-export = Eksport
settings-import = Import
settings-clear = Wyczyść
settings-importing = Odczyt…
settings-imported =
    Zaimportowano { $added } { $added ->
        [one] grę
        [few] gry
       *[many] gier
    }.
settings-imported-and-skipped = { settings-imported } Pominięte, bo już tu były: { $known }.
settings-not-imported = Niczego nie zaimportowano.
settings-clear-title = Usunąć wszystkie zakończone gry?
settings-clear-detail = Z tej przeglądarki znikną wygrane, porażki i stopnie ze wszystkich gier i poziomów. Bitwy dnia zostaną. Jeśli chcesz mieć kopię, najpierw zrób eksport.
settings-cleared = Usunięto wszystkie zakończone gry. Bitwy dnia zostały.
settings-storage-risk = Ta przeglądarka może usunąć twoje gry, jeśli długo tu nie zajrzysz albo zabraknie jej miejsca. Dla pewności rób czasem eksport albo zainstaluj Wardroom z menu przeglądarki.

missing-title = Nie ma takiej strony
missing-picture = Pudło na pustej planszy
missing-detail-html = Pudło: pod adresem <code>{ $path }</code> nic nie ma. Twoje gry i wyniki są bezpieczne.
missing-home = Wróć na stronę główną
missing-rules = Przeczytaj zasady
