push-title = { $game } ({ $names })

push-turn = Твій хід.
push-deadline =
    На хід лишилося менше ніж { $hours ->
        [one] { $hours } година
        [few] { $hours } години
       *[many] { $hours } годин
    }.
push-begun = Гра почалася.
push-begun-own-move = Гра почалася. Твій хід.
push-challenged = Тобі кинули виклик.
push-declined = Твій виклик відхилено.
push-rematch = Хочеш зіграти реванш?
push-won = Твоя перемога.
push-lost = Поразка.
push-drawn = Гра закінчилася без єдиного переможця.
push-cancelled = Гру скасовано.
push-seeker = Хтось саме зараз шукає суперника.
