match-level = Уровень
match-swap-sides = Поменяться
match-change-order = Сменить порядок
match-start = Начать
match-cannot-start = Эту игру не начать
match-change-rules = Изменить правила
match-missing = Этой игры здесь нет
match-missing-reason = Этот адрес открывает игру только в том браузере, где в неё играли.
match-missing-review-reason = Этот адрес открывает оконченную игру только в том браузере, где в неё играли.

match-unfinished = Начатые игры
match-series-score = счёт { $score }
match-more-games = Ещё { x-count-games }
match-discard = Удалить
match-discard-confirm = Точно?

match-wins =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[many] { $count } побед
    }
match-cover-title = Передай устройство: ходит { $name }
match-cover-lift-html = Я — <bdi translate="no">{ $name }</bdi>
match-thinking-failed = Компьютерный соперник не запустился.
match-draw-declined = Ничья отклонена.
match-resign = Сдаться
match-resign-title = Сдаться?
match-resign-who = Кто сдаётся
match-resign-cancels = Ещё не все в сборе, поэтому игра отменится без результата.
match-resign-draws = Будет ничья: соперник всё равно не мог выиграть.
match-resign-loses = Победителем станет соперник ({ $name }).
match-resign-ends-all = Игра закончится для всех. Из остальных победит тот, у кого больше очков.

match-victory = Победа
match-defeat = Поражение
match-victory-for = Победа: { $name }
match-draw = Ничья
match-games-won = Счёт по играм: { $score }.
match-share-text = { $players }. { $verdict }. { $account }
match-share-title = Результат
match-next-level = Дальше: { $opponent }
match-easier-level = Полегче: { $character }
match-rematch = Реванш
match-see-scores = Рекорды

match-review-title = Разбор
match-review-grading = Идёт оценка
match-review-checking = Проверяем ходы…
match-review-back = Назад к игре
match-review-failed = Не удалось разобрать игру.

standings-title = Рекорды
standings-tabs = Игры
standings-tab-daily = Игра дня
standings-tab-ratings = Рейтинг
standings-two-players = Вдвоём
standings-online = Онлайн
standings-best-wins = Лучшие победы
standings-every-game = Все игры
standings-no-games-html = Здесь хранятся все оконченные игры: и победы, и поражения.
standings-unranked = вне зачёта

standings-column-place = Место
standings-column-name = Имя
standings-column-date = Дата
standings-column-result = Итог
standings-column-game = Игра
standings-column-shots = Выстр.
standings-column-day = День
standings-column-accuracy = Смекалка
standings-column-finished = Когда
standings-column-tries = Попытки
standings-column-level = Уровень
standings-column-puzzle = Задача

standings-won = Победа
standings-lost = Поражение
standings-draw = Ничья
standings-tie = Поровну
standings-won-by = Победа: { $name }
standings-tied-by = Поровну: { $names }

standings-days = Дни
standings-streak = Дней подряд
standings-average-shots = Выстрелов в среднем
standings-fewest-shots = Лучший бой
standings-daily-battles = Бои дня
standings-daily-puzzles = Задачи дня
standings-no-dailies-html = Пока пусто. <a href="{ $link }">Пройди бой дня</a>, чтобы начать серию.
standings-no-daily-battles-html = <a href="{ $link }">Пройди бой дня</a>, и он появится здесь.
standings-tries = { $tries } из { $total }
standings-unsolved = Не решена
standings-puzzle-number = № { $number }
standings-open-puzzle = Открыть
