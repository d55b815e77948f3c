menu-title = Морской бой
menu-motto = Спрячь свой флот. Найди чужой.
menu-quick-battle = Быстрый бой
menu-weapons = Оружие
menu-storage-risk = Браузер может удалить твои игры. На всякий случай сделай экспорт в настройках или установи Wardroom.

menu-continue = Продолжить
menu-discard = Удалить
menu-discard-named = Удалить: { $title }
menu-discard-title = Удалить эту игру?
menu-discard-detail = Она не будет считаться ни победой, ни поражением.

menu-friend = Игра с другом
menu-friend-detail = По ссылке или рядом
menu-stranger = Найти соперника
menu-stranger-detail = Онлайн, прямо сейчас
menu-stranger-waiting = Кто-то уже ждёт
menu-stranger-waiting-for = { $game }: кто-то ждёт
menu-daily = Игра дня
menu-daily-detail = Каждый день новый бой и задача
menu-daily-streak = Продли серию: уже { x-days }
menu-daily-battled = Бой позади. Теперь задача
menu-daily-puzzled = Задача позади. Теперь бой
menu-daily-done = Всё готово · серия: { x-days }
menu-small-cards = Ещё
menu-puzzles = Задачи
menu-puzzles-detail = Уровень { $level }
menu-chess = Шахматы
menu-chess-detail = 6 уровней
menu-words = Слова
menu-words-detail = 1–4 игрока
menu-series = Счёт { $score }
menu-under-way = Игра не окончена
menu-rules = Правила
menu-rules-detail = Как играть
menu-leaderboard = Рекорды
menu-leaderboard-detail = Лучшие победы
menu-record =
    { $games ->
        [one] Сыграна { $games } игра
        [few] Сыграно { $games } игры
       *[many] Сыграно { $games } игр
    }
menu-record-best = { menu-record } · рекорд: { x-shots }
menu-record-best-under = { menu-record-best } ({ $rules })

menu-opponent = Соперник
menu-computer = Компьютер
menu-pass = Из рук в руки
menu-pass-help = Каждый видит свои корабли. Между ходами они скрыты.
menu-together = Общий экран
menu-together-help = Тайно расставьте корабли и играйте за одним экраном.
menu-board = Поле
menu-preset-and-size = { $preset } { $size }
menu-clock = Часы
menu-clock-none = Без часов
menu-clock-minutes = { $minutes } мин
menu-clock-each = У каждого свои часы: по { $time }.

menu-house-rules = Свои правила
menu-firing = Выстрелы
menu-firing-single = По одному
menu-firing-streak = До промаха
menu-firing-three = По три
menu-firing-salvo = Залп
menu-firing-help = В залпе столько выстрелов, сколько у тебя осталось кораблей.
menu-weapons-help = Получай ракету, шквал и мегабомбу.
menu-apart = Без касаний
menu-apart-help = Корабли не касаются даже углами.
menu-more-rules = Ещё
menu-named-hits = Видно, кто ранен
menu-named-hits-help = При попадании видно, какой это корабль.
menu-handicap = Поддавки
menu-handicap-help = Компьютер иногда стреляет наугад.
menu-rows = Строки
menu-columns = Столбцы
menu-lengths = Длины кораблей
menu-not-a-length = «{ $word }» — не длина корабля. Пиши так: 5 4 3.
menu-reset = Сброс
menu-done = Готово

friends-title = Игра с другом
friends-link = По ссылке
friends-link-detail = Где угодно и без аккаунта
friends-device = На этом устройстве
friends-device-detail = Из рук в руки или общий экран
friends-family = Семейная игра
friends-family-detail = Маленькое поле, можно дать фору
friends-challenge = Вызов
friends-challenge-detail = Спрячьте корабли. Кто потратит меньше выстрелов?

friends-game = Игра
friends-colour = Твой цвет
friends-colour-either = Любой
friends-mode = Режим
friends-players = Игроки
friends-players-two = Двое
friends-players-three = Трое
friends-players-four = Четверо
friends-clock-days = { x-days }
friends-clock-help = { $timing }.
friends-name = Твоё имя
friends-name-optional = По желанию
friends-invite = Позвать по ссылке
friends-code = У тебя есть код?
friends-find = Найти игру

friends-sharing = Как играем
friends-head-start = Фора
friends-head-start-nobody = Никому
friends-head-start-help = У каждого есть ракета. Фора — это ещё шквал, мегабомба и первый выстрел.
