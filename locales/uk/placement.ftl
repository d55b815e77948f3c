placement-title = Розстав кораблі
placement-title-named = { $name }: розстав кораблі
placement-cover = Твоя черга розставляти кораблі. Хай { $name } відвернеться.
placement-board = Твій флот
placement-tip = Перетягни корабель на поле.
placement-tip-mouse-html = Щоб розвернути, натисни <kbd>R</kbd> або клацни ще раз.
placement-tip-touch = Щоб розвернути, торкнися двічі.

placement-dock = Док
placement-dock-length =
    { $count ->
        [one] { $count } палуба
        [few] { $count } палуби
       *[many] { $count } палуб
    }
placement-dock-across = вправо →
placement-dock-down = вниз ↓

placement-rotate = Поворот
placement-rotate-tooltip = Або клавіша R чи права кнопка миші
placement-shuffle = Навмання
placement-undo = Назад
placement-clear = Стерти
placement-last-fleet = Як раніше
placement-field = Два кінці корабля
placement-place = Поставити
placement-start = До бою
placement-finish = Флот готовий

placement-selected = Обрано: { $ship }. Вкажи клітинку або обери корабель ще раз, щоб розвернути.
placement-deselected = { $ship }: вибір знято.
placement-fits = { $ship } на { $ends }: вміщається.
placement-placed = { $ship } на { $ends }.
placement-next = Далі: { $ship }.
placement-complete = Твій флот готовий.
placement-turned = { $ship } тепер на { $ends }.
placement-will-lie-across = { $ship } стане горизонтально.
placement-will-lie-down = { $ship } стане вертикально.
placement-docked = { $ship } знову в доку.
placement-nothing-to-move = Обери корабель, щоб пересунути, або починай бій.
placement-nothing-to-turn = Обери корабель, щоб розвернути.
placement-undone = Скасовано.
placement-shuffled = Розставлено навмання. Твій флот готовий.
placement-cleared = Усі кораблі знову в доку.
placement-restored = Флот стоїть, як минулого разу.

placement-ready-title = Твій флот готовий
placement-watching-title = Гравці розставляють кораблі
placement-awaiting-friend = Бій почнеться, щойно друг приєднається й розставить кораблі.
placement-awaiting =
    Чекаємо, доки { $names } { $count ->
        [1] розставить
       *[other] розставлять
    } кораблі.
