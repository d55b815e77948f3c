push-title = { $game } · { $names }

push-turn = Твой ход.
push-deadline =
    На ход осталось меньше { $hours ->
        [one] { $hours } часа
        [few] { $hours } часов
       *[many] { $hours } часов
    }.
push-begun = Игра началась.
push-begun-own-move = Игра началась. Твой ход.
push-challenged = Тебе бросили вызов.
push-declined = Твой вызов отклонён.
push-rematch = Хочешь сыграть реванш?
push-won = Твоя победа.
push-lost = Поражение.
push-drawn = Игра окончена, победитель не определён.
push-cancelled = Игра отменена.
push-seeker = Кто-то ищет соперника прямо сейчас.
