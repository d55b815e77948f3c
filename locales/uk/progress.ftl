progress-accuracy = Кмітливість
progress-accuracy-meaning = «Кмітливість» оцінює вибір цілі, а не влучання.
progress-luck = Удача

progress-title = Прогрес
progress-ladder = Твої суперники, від найслабшого до найсильнішого
progress-unplayed = Ігор ще не було
progress-record = Перемог: { $won } · поразок: { $lost }
progress-play = Грати: { $character }
progress-shots-plot = Пострілів до перемоги: { $opponent }
progress-accuracy-plot = Кмітливість: твій вибір цілей у кожній грі
progress-shots-summary =
    { $count ->
        [one] { $count } перемога
        [few] { $count } перемоги
       *[many] { $count } перемог
    }. Пострілів у першій — { $first }, в останній — { $last }, у найкращій — { $best }
progress-accuracy-summary =
    { $count ->
        [one] { $count } гра
        [few] { $count } гри
       *[many] { $count } ігор
    }: у першій { $first }%, в останній { $last }%, у найкращій { $best }%
progress-shots-grouping =
    точка — середнє за { $count ->
        [one] { $count } перемогу
        [few] { $count } перемоги
       *[many] { $count } перемог
    }
progress-accuracy-grouping =
    точка — середнє за { $count ->
        [one] { $count } гру
        [few] { $count } гри
       *[many] { $count } ігор
    }
progress-accuracy-plot-empty = Закінчи гру без підказок, і тут з’явиться графік.

rank-deckhand = Матрос
rank-petty-officer = Старшина
rank-midshipman = Гардемарин
rank-lieutenant = Лейтенант
rank-commander = Капітан-лейтенант
rank-captain = Капітан
rank-commodore = Комодор
rank-admiral-of-the-fleet = Адмірал флоту

rank-yours = Твоє звання
rank-next =
    Ще { $points ->
        [one] { $points } очко
        [few] { $points } очки
       *[many] { $points } очок
    } до звання «{ $rank }»
rank-highest = Вищого звання немає.
rank-progress = Очки до наступного звання
rank-points = У тебе { $accuracy } із 70 очок за кмітливість в останніх десяти іграх і { $puzzles } із 30 за задачі. Очки дає кмітливість понад 30%. Ігри з підказками та на полях, менших за 8×8, не рахуються.
rank-play = Зіграти бій
rank-solve = Розв’язати задачу
rank-up = Нове звання!
rank-down = Звання знижено

progress-memory = Що Адмірал про тебе знає
progress-memory-empty = Поки нічого. Він вивчає твої кораблі й постріли після кожної гри з комп’ютером.
progress-memory-thinking = Думає…
progress-memory-failed = Він бачив твої ігри, але цей браузер не може намалювати поле.
progress-memory-no-habit = { x-after-games } він ще не помітив жодної звички.
progress-memory-habit = { x-after-games } він вирішив, що { x-habit }.
progress-noticed = Я помітив, що { x-habit }.
progress-further-habit =
    { $habit ->
        [apart] Ти ставиш кораблі подалі один від одного.
        [depth] Ти часто ставиш кораблі на тій самій відстані від краю.
        [direction] Твої кораблі здебільшого дивляться в один бік.
        [region] Ти маєш улюблену частину поля.
       *[berths] Твої кораблі повертаються на ті самі місця.
    }
x-after-games =
    За { $games ->
        [one] { $games } гру
        [few] { $games } гри
       *[many] { $games } ігор
    } ({ $rules })
x-habit =
    { $habit ->
        [apart] ти ставиш кораблі подалі один від одного
        [depth] ти часто ставиш кораблі на тій самій відстані від краю
        [direction] твої кораблі здебільшого дивляться в один бік
        [region] ти маєш улюблену частину поля
       *[berths] твої кораблі повертаються на ті самі місця
    }
progress-admiral-says = Адмірал: «{ $words }»
progress-memory-map-follows = Ось де він шукатиме твої кораблі.
progress-memory-map = Де він шукатиме твої кораблі
progress-forget = Хай забуде
progress-forget-title = Стерти пам’ять Адмірала?
progress-forget-detail = Він не знатиме, де ти ставиш кораблі й куди стріляєш спершу. Твої ігри та результати лишаться.
progress-forget-action = Стерти

progress-rules-field = Поле і правила
progress-no-wins-html = Перемог ще немає. <a href="{ $link }">Виграй бій</a> — і перше місце твоє.
progress-unranked = з підказками
progress-column-shots = Постр.
progress-column-hits = Влуч.
progress-column-time = Час
progress-games = Ігри
progress-fewest-shots = Мін. пострілів
progress-won = Перемоги
progress-streak = Перемог поспіль
progress-best-streak = Рекорд поспіль
progress-won-on-time =
    { $who ->
        [you] Перемога за часом
       *[other] Перемога за часом: { $who }
    }
progress-lost-on-time = Поразка за часом
progress-won-by-resignation = Перемога: { $name } (суперник здався)
progress-resigned = Поразка (здача)
