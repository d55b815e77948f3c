progress-accuracy = Смекалка
progress-accuracy-meaning = «Смекалка» оценивает выбор цели, а не попадания.
progress-luck = Удача

progress-title = Успехи
progress-ladder = Твои соперники, от слабых к сильным
progress-unplayed = Ещё не играли
progress-record = Побед: { $won } · поражений: { $lost }
progress-play =
    Играть с { $character ->
        [pip] Кузей
        [cook] Коком
        [plumb] Румбом
        [finch] доктором Чиж
        [vane] Вегой
       *[admiral] Адмиралом
    }
progress-shots-plot = Выстрелов до победы: { $opponent }
progress-accuracy-plot = Смекалка: как ты выбираешь цели от игры к игре
progress-shots-summary = { match-wins }. Выстрелов в первой — { $first }, в последней — { $last }, в лучшей — { $best }
progress-accuracy-summary = { x-count-games }: в первой { $first }%, в последней { $last }%, в лучшей { $best }%
progress-shots-grouping =
    точка — среднее за { $count ->
        [one] { $count } победу
        [few] { $count } победы
       *[many] { $count } побед
    }
progress-accuracy-grouping = точка — среднее за { x-count-games-accusative }
progress-accuracy-plot-empty = Закончи игру без подсказок, и здесь появится график.

rank-deckhand = Матрос
rank-petty-officer = Старшина
rank-midshipman = Гардемарин
rank-lieutenant = Лейтенант
rank-commander = Капитан-лейтенант
rank-captain = Капитан
rank-commodore = Командор
rank-admiral-of-the-fleet = Адмирал флота

rank-yours = Твоё звание
rank-next =
    До звания «{ $rank }» ещё { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
rank-highest = Выше звания нет.
rank-progress = Очки до следующего звания
rank-points = У тебя { $accuracy } из 70 очков за смекалку в последних десяти играх и { $puzzles } из 30 за задачи. Очки дают за смекалку выше 30%. Игры с подсказками и на полях меньше 8×8 не считаются.
rank-play = Начать бой
rank-solve = Решить задачу
rank-up = Новое звание!
rank-down = Звание понижено

progress-memory = Что узнал Адмирал
progress-memory-empty = Пока ничего. Он изучает твои корабли и выстрелы после каждой игры с компьютером.
progress-memory-thinking = Думает…
progress-memory-failed = Он видел твои игры, но в этом браузере не удалось нарисовать поле.
progress-memory-no-habit = { x-over-games } он пока не нашёл у тебя привычек.
progress-memory-habit = { x-over-games } он заметил, что { x-habit }
progress-noticed = Я заметил, что { x-habit }
progress-further-habit = А ещё { x-habit }
x-over-games =
    За { $games ->
        [one] { $games } игру
        [few] { $games } игры
       *[many] { $games } игр
    } ({ $rules })
x-habit =
    { $habit ->
        [apart] ты ставишь корабли подальше друг от друга.
        [depth] ты ставишь корабли на одном и том же расстоянии от края.
        [direction] твои корабли чаще смотрят в одну сторону.
        [region] у тебя есть любимая часть поля.
       *[berths] твои корабли встают на те же места.
    }
progress-admiral-says = Адмирал: «{ $words }»
progress-memory-map-follows = Вот где он будет искать твои корабли.
progress-memory-map = Где он будет искать твои корабли
progress-forget = Пусть забудет
progress-forget-title = Стереть память Адмиралу?
progress-forget-detail = Он забудет, куда ты ставишь корабли и где ищешь сначала. Твои игры и рекорды останутся.
progress-forget-action = Стереть

progress-rules-field = Поле и правила
progress-no-wins-html = Побед пока нет. <a href="{ $link }">Выиграй бой</a> — и первое место твоё.
progress-unranked = с подсказками
progress-column-shots = Выстр.
progress-column-hits = В цель
progress-column-time = Время
progress-games = Игры
progress-fewest-shots = Лучший бой
progress-won = Победы
progress-streak = Побед подряд
progress-best-streak = Лучшая серия
progress-won-on-time =
    { $who ->
        [you] Победа по времени
       *[other] { $who }: победа по времени
    }
progress-lost-on-time = Поражение по времени
progress-won-by-resignation = { $name }: победа, соперник сдался
progress-resigned = Сдача
