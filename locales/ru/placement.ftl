placement-title = Расставь корабли
placement-title-named = { $name }, расставь корабли
placement-cover = Твоя очередь расставлять корабли. Пусть { $name } отвернётся.
placement-board = Твой флот
placement-tip = Перетащи корабль на поле.
placement-tip-mouse-html = Поворот — клавиша <kbd>R</kbd> или ещё один щелчок.
placement-tip-touch = Нажми дважды, чтобы повернуть.

placement-dock = Док
placement-dock-length =
    { $count ->
        [one] { $count } клетка
        [few] { $count } клетки
       *[many] { $count } клеток
    }
placement-dock-across = вправо →
placement-dock-down = вниз ↓

placement-rotate = Поворот
placement-rotate-tooltip = Или нажми R либо правую кнопку мыши
placement-shuffle = Случайно
placement-undo = Отмена
placement-clear = Сброс
placement-last-fleet = Как раньше
placement-field = Два конца корабля
placement-place = Поставить
placement-start = В бой!
placement-finish = Флот готов

placement-selected = Выбран{ x-ship-a } { $ship }. Укажи клетку или выбери корабль снова, чтобы повернуть.
placement-deselected = { $ship }: выбор снят.
placement-fits = { $ship } на { $ends }: помещается.
placement-placed = { $ship } на { $ends }.
placement-next = Дальше: { $ship }.
placement-complete = Твой флот готов.
placement-turned = { $ship } теперь на { $ends }.
placement-will-lie-across = { $ship } встанет по горизонтали.
placement-will-lie-down = { $ship } встанет по вертикали.
placement-docked = { $ship } снова в доке.
placement-nothing-to-move = Выбери корабль, чтобы передвинуть, или начни бой.
placement-nothing-to-turn = Выбери корабль, чтобы повернуть.
placement-undone = Отменено.
placement-shuffled = Расставлено случайно. Флот готов.
placement-cleared = Все корабли снова в доке.
placement-restored = Флот стоит как в прошлый раз.

placement-ready-title = Твой флот готов
placement-watching-title = Игроки расставляют корабли
placement-awaiting-friend = Бой начнётся, когда друг присоединится и расставит корабли.
placement-awaiting =
    { $names } ещё { $count ->
        [1] расставляет
       *[other] расставляют
    } корабли.
