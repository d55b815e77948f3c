push-title = { $game } ({ $names })

push-turn = Twój ruch.
push-deadline =
    Masz na ruch mniej niż { $hours } { $hours ->
        [one] godzinę
        [few] godziny
       *[many] godzin
    }.
push-begun = Gra się zaczęła.
push-begun-own-move = Gra się zaczęła. Twój ruch.
push-challenged = Masz nowe wyzwanie.
push-declined = Twoje wyzwanie zostało odrzucone.
push-rematch = Chcesz zagrać rewanż?
push-won = Wygrywasz.
push-lost = Przegrywasz.
push-drawn = Gra skończyła się bez jednego zwycięzcy.
push-cancelled = Gra została anulowana.
push-seeker = Ktoś właśnie szuka rywala.
