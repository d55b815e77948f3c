room-host = Создать комнату
room-host-detail = Для класса, офиса или праздника
room-code-label = Код или ссылка
room-join-title = Войти в игру или комнату
room-back = Назад в комнату
room-back-detail = Место остаётся за тобой
room-start-about = До { $max } человек играют вместе по одному коду. Аккаунты не нужны.
room-missing-title = Такой комнаты нет
room-missing-reason = Возможно, ссылка скопирована не целиком. А если комнатой неделю не пользоваться, она удаляется.
room-removed-title = Ты больше не в этой комнате
preview-room-title = Заходи в нашу комнату в Wardroom
preview-room = Одно нажатие — и играем вместе. Бесплатно и без регистрации.

room-all-hands = Аврал
room-arena = Арена
room-knockout = На вылет
room-all-hands-about = Все ищут одни и те же спрятанные корабли. В каждом раунде выбирай клетку, где вероятнее всего стоит корабль. Лучшая клетка даёт 100 очков. Игра идёт около пяти минут.
room-arena-about = Сыграй как можно больше игр, пока не выйдет время. Победа даёт 2 очка, а ничья — 1.
room-knockout-about = Победи, чтобы пройти в следующий раунд. После ничьей играют заново.

room-nickname = Твой ник
room-nickname-placeholder = Или получи случайный
room-nickname-generated = Ты получишь случайный ник.
room-watch-html = Бесплатно и без аккаунта. Или <a href="{ $link }">покажи комнату на этом экране</a>.
room-go-to-html = Открой <b>{ $site }</b> и введи код
room-join-with-html = Код для входа: <b>{ $code }</b>
room-is-locked = Вход в комнату закрыт
room-players =
    { $count ->
        [0] Пока никого нет
        [one] { $count } игрок
        [few] { $count } игрока
       *[many] { $count } игроков
    }
room-you-are-in = Ты в игре, { $name }!
room-wait-for-host = Подожди, пока ведущий начнёт игру.
room-needs-players = Чтобы начать, нужны хотя бы два игрока.

room-format = Формат
room-title = Название комнаты
room-length = Время игры
room-round-time = Время на раунд
room-seconds = { $seconds } с
room-pairs = Вводить пары (x, y)
room-pairs-help = Для уроков математики. Нажимать на клетки нельзя.
room-hunt-rules-help = В «Аврале» важны только поле и корабли. Правила стрельбы и оружие не действуют.
room-start = Начать
room-pause = Пауза
room-resume = Продолжить
room-end = Закончить
room-end-title = Закончить сейчас?
room-end-detail = Таблица станет итоговой. Незаконченные игры не засчитаются.
room-again-title = Сыграть ещё с теми же игроками?
room-again-detail = Эти результаты будут удалены. Если они нужны, сначала скачай их.
room-lock = Закрыть вход
room-unlock = Открыть вход
room-generate = Дать случайные ники
room-generate-off = Разрешить свои ники
room-admit-bots = Пускать ботов
room-refuse-bots = Больше не пускать ботов
room-play-too = Играть со всеми
room-play-too-help = В этом окне будут видны твой выбор и твои корабли. Сначала открой экран для проектора.
room-projector = Экран для проектора
room-players-title = Игроки
room-remove = Удалить
room-remove-named = Удалить: { $name }
room-remove-title = Удалить этого игрока?
room-remove-detail = { $name } потеряет свои очки и не сможет вернуться.
room-download = Скачать результаты

room-get-ready = Приготовься!
room-round = Раунд { $number }
room-round-miss = Раунд { $number }: мимо
room-round-hit = Раунд { $number }: { $cells } — ранен!
room-round-sunk = Раунд { $number }: { $cells } — убит!
room-pick = Выбери клетку, где вероятнее всего стоит корабль.
room-pick-typed = Где вероятнее всего стоит корабль? Введи пару (x, y).
room-pick-sending = Отправляем { $cell }…
room-picked = Твой выбор: { $cell }. Его ещё можно изменить.
room-pick-field = Выбранная клетка
room-pick-action = Выбрать
room-picked-count = Уже выбрали: { $count } из { $total }
room-no-pick = В этом раунде у тебя не выбрана клетка.
room-scored =
    { $points ->
        [one] { $cell } даёт { $points } очко.
        [few] { $cell } даёт { $points } очка.
       *[many] { $cell } даёт { $points } очков.
    }
room-scored-best = { $cell } — лучшая клетка: { $points } очков!
room-scored-bonus = И ещё { $points } за попадание!
room-favourite =
    { $count ->
        [one] { $cell } — выбор { $count } игрока.
        [few] { $cell } — выбор { $count } игроков.
       *[many] { $cell } — выбор { $count } игроков.
    }
room-best-cell = Лучшей была клетка { $cell }.
room-time-left = Осталось времени
room-is-paused = Пауза. Подожди, пока ведущий продолжит игру.

room-finding = Не уходи. Следующая игра скоро начнётся.
room-opening = Твоя игра начинается…
room-resting = У тебя перерыв.
room-missed = Твоя прошлая игра пропущена.
room-last-games = Время вышло. Заканчиваются последние игры.
room-still-in = Ты играешь дальше. Следующая игра начнётся, когда соперник будет готов.
room-out = Ты выбываешь. Посмотри, как играют другие, или сыграй просто так.
room-take-break = Отдохнуть
room-ready = Могу играть
room-for-fun = Сыграть просто так
room-games = Можно посмотреть
room-closest = Самая равная игра
room-ships-to-go =
    { $count ->
        [one] Остался { $count } корабль
        [few] Осталось { $count } корабля
       *[many] Осталось { $count } кораблей
    }
room-bracket = Турнирная сетка
room-final = Финал
room-semi-finals = Полуфиналы
room-quarter-finals = Четвертьфиналы
room-bye = Без соперника
room-went-through = побеждает
room-computer = Компьютер
room-no-show-title = Эта игра не состоялась
room-no-show-own = Игра не начата вовремя, поэтому тебе засчитано поражение.
room-no-show-other = Соперник не начал игру, поэтому победа твоя.

room-standings = Таблица
room-place = Место
room-name = Ник
room-latest = Последний результат
room-points = Очки
room-wins = Победы
room-draws = Ничьи
room-losses = Поражения
room-record = Побед: { $wins }. Ничьих: { $draws }. Поражений: { $losses }.
room-ties-shots = Если очков поровну, выше тот, кто в среднем тратит на победу меньше выстрелов.
room-ties-moves = Если очков поровну, выше тот, кто в среднем тратит на победу меньше ходов.
room-podium = Пьедестал
room-over = Игра в комнате окончена.
room-own-place = Твоё место: { $rank } из { $total }.

error-no-such-room = На этом сервере нет такой комнаты.
error-room-full = Мест нет. В комнате помещается { $max } игроков.
error-room-not-host = Это может сделать только ведущий.
error-room-locked = Вход в эту комнату закрыт ведущим.
error-room-removed = Тебя удалили из этой комнаты по решению ведущего.
error-room-no-such-name = Этого игрока уже нет в комнате.
error-room-round-closed = Поздно: раунд уже закончился.
