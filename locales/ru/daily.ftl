daily-date-in-full =
    { $weekday ->
        [1] Понедельник
        [2] Вторник
        [3] Среда
        [4] Четверг
        [5] Пятница
        [6] Суббота
       *[7] Воскресенье
    }, { $day } { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    } { $year }
daily-date-in-brief =
    { $weekday ->
        [1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
       *[7] Вс
    } { $day }
daily-future-date = { $date }: этот день ещё не наступил.
daily-bad-date = В конце адреса нужна настоящая дата, например #2026-12-25.
daily-bad-clock = На часах устройства невозможная дата.

daily-games = Игры на сегодня
daily-todays-battle = Бой дня
daily-todays-puzzle = Задача дня
daily-battle-not-started = Не начат
daily-battle-under-way = Пока { x-count-shots }
daily-battle-won = За { x-count-shots }
daily-puzzle-not-started = Не начата
daily-puzzle-under-way = Попытка { $number } из { $total }
daily-puzzle-solved = Решена с { $number }-й попытки
daily-puzzle-unsolved = Не решена

daily-battle-title = Бой дня
daily-no-battle = В этот день боя нет
daily-first-try-counts = в зачёт идёт первая попытка
daily-this-try-counts = эта попытка в зачёт
daily-practice-only = только тренировка
daily-finish-battle = Доиграть вчерашний
daily-all-sunk = Флот потоплен
daily-shots = { x-count-shots }
daily-shots-under-par = { x-count-shots }: на { $margin } меньше, чем у Адмирала
daily-shots-at-par = { x-count-shots }, как у Адмирала
daily-shots-over-par = { x-count-shots }: на { $margin } больше, чем у Адмирала
daily-practise = Тренировка

daily-calendar = Прошлые дни для тренировки
daily-calendar-day = { $date }: { $state }
daily-calendar-unplayed = не сыгран
daily-calendar-unfinished = не окончен
daily-calendar-other = Другой день
daily-calendar-open = Открыть

daily-puzzle-title = Задача дня № { $number }
daily-no-puzzle = В этот день задачи нет
daily-before-first-puzzle = Первая задача — за 1 января 2026 года.
daily-puzzle-level = уровень { $level } из 10
daily-finish-puzzle = Дорешать вчерашнюю
daily-try = Попытка
daily-try-of = { $number } из { $total }
daily-try-failed = Не вышло
daily-two-tries-left = Осталось две попытки.
daily-one-try-left = Осталась одна попытка.
daily-try-again = Ещё раз
daily-solved =
    { $tries ->
        [1] Решена с первой попытки
        [2] Решена со второй попытки
       *[3] Решена с третьей попытки
    }
daily-solution = Начинать нужно с { $cell }.
daily-streak = Серия: { $days }
daily-practice = Тренировка
daily-next-puzzle = новая задача через { $duration }
daily-more-puzzles = Ещё задачи
daily-histogram = Твои задачи дня
daily-histogram-tries =
    { $tries ->
        [1] С первой
        [2] Со второй
       *[3] С третьей
    }

daily-warm-up-title = Сначала разминка
daily-warm-up-detail = Это только тренировка. Задача дня — следом.
daily-warm-up-skip = Сразу к задаче дня
daily-warm-up-solved = Молодец
daily-warm-up-next = Задача дня устроена так же, но она труднее.
daily-warm-up-retry = Попробуй ещё раз: нужные клетки будут зелёными.
daily-warm-up-show = Покажи

daily-copy-result = Копировать итог
daily-share-result = Поделиться
daily-share-title = Твой результат
daily-share-battle = Wardroom, бой дня { $date }
daily-share-puzzle = Wardroom, задача № { $number }
daily-share-streak = серия: { $days }
daily-share-practice = тренировка
daily-share-accuracy = Смекалка { $percent }%

challenge-title = Брось вызов другу
challenge-about-html = Побеждает тот, у кого меньше выстрелов. <a href="{ $link }">{ $rules }</a>.
challenge-answer-title = Расставь свои корабли
challenge-answer-about = Другу нужно побить твой результат: { x-count-shots }.
challenge-your-name = Твоё имя
challenge-name-optional = Любое
challenge-back = Назад
challenge-copy-link = Копировать
challenge-send-link = Отправить
challenge-link = Ссылка на вызов
challenge-bad-link = Ссылка не открывается
challenge-battle-over = Этот бой окончен
challenge-battle-over-reason = По этой ссылке — запись оконченной игры.

challenge-daily-fleet = Флот дня · { $date }
challenge-from = { $name } бросает вызов
challenge-from-friend = Вызов от друга
challenge-answer-from = { $name } отвечает на вызов
challenge-answer-from-friend = Ответ друга
challenge-aim = Чем меньше выстрелов, тем лучше
challenge-score-to-beat = Побей результат: { x-count-shots }
challenge-kept-apart = { $fleet }, без касаний
challenge-all-sunk = Флот потоплен
challenge-shots-taken = Результат: { x-count-shots }.
challenge-dare = Теперь расставь свои корабли. Справится ли друг лучше?
challenge-answer = Ответный вызов
challenge-copy-replay = Копировать запись
challenge-share-replay = Поделиться записью
challenge-replay-link = Ссылка на запись

challenge-draw = Ничья
challenge-won-by = Побеждает { $name }
challenge-won-by-challenger = Побеждает автор вызова
challenge-won-by-defender = Побеждает автор ответа
challenge-copy-result = Копировать итог
challenge-send-result = Отправить итог
challenge-result = Результат
challenge-share-text = Смотри, чем кончился наш вызов.

challenge-account-named-named = { $challenger } — { x-count-shots }, { $defender } — { $other }.
challenge-account-named-you = { $challenger } — { x-count-shots }, автор ответа (ты) — { $other }.
challenge-account-named-unnamed = { $challenger } — { x-count-shots }, автор ответа — { $other }.
challenge-account-you-named = Автор вызова (ты) — { x-count-shots }, { $defender } — { $other }.
challenge-account-you-unnamed = Автор вызова (ты) — { x-count-shots }, автор ответа — { $other }.
challenge-account-unnamed-named = Автор вызова — { x-count-shots }, { $defender } — { $other }.
challenge-account-unnamed-you = Автор вызова — { x-count-shots }, автор ответа (ты) — { $other }.
challenge-account-unnamed-unnamed = Автор вызова — { x-count-shots }, автор ответа — { $other }.

compare-action = Сравнить со всеми
compare-help = Твои выстрелы в игре дня теперь будут отправляться на сервер. Твои соперники увидят твой результат.
compare-stop = Не сравнивать
compare-label = Результаты всех игроков
compare-table = Ты и компьютер
compare-distribution = Сколько игроков с каждым результатом
compare-bar =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[many] { $count } игроков
    }
compare-better-than = Лучше, чем у { $percent }%
compare-among =
    из { $count ->
        [one] { $count } другого игрока
        [few] { $count } других игроков
       *[many] { $count } других игроков
    }
compare-few =
    { $count ->
        [0] Других результатов пока нет, поэтому смотри, как справился компьютер.
        [one] Кроме тебя пока только { $count } игрок, поэтому смотри, как справился компьютер.
        [few] Кроме тебя пока только { $count } игрока, поэтому смотри, как справился компьютер.
       *[many] Кроме тебя пока только { $count } игроков, поэтому смотри, как справился компьютер.
    }
compare-first-try = В зачёт идёт первый отправленный результат: { $score }.
compare-best = Никто не сыграл лучше
compare-others = Других игроков: { $others }
compare-ties = С таким же результатом: { $ties }
