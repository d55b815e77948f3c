daily-date-in-full =
    { $day } { $month ->
        [1] січня
        [2] лютого
        [3] березня
        [4] квітня
        [5] травня
        [6] червня
        [7] липня
        [8] серпня
        [9] вересня
        [10] жовтня
        [11] листопада
       *[12] грудня
    } { $year } ({ $weekday ->
        [1] понеділок
        [2] вівторок
        [3] середа
        [4] четвер
        [5] п’ятниця
        [6] субота
       *[7] неділя
    })
daily-date-in-brief =
    { $weekday ->
        [1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
       *[7] Нд
    } { $day }
daily-future-date = Цей день ще не настав: { $date }.
daily-bad-date = Адреса має закінчуватися справжньою датою, як-от #2026-12-25.
daily-bad-clock = Годинник цього пристрою показує неможливу дату.

daily-games = Сьогоднішні ігри
daily-todays-battle = Бій дня
daily-todays-puzzle = Задача дня
daily-battle-not-started = Не почато
daily-battle-under-way = Уже { x-count-shots }
daily-battle-won = За { x-count-shots }
daily-puzzle-not-started = Не почато
daily-puzzle-under-way = Спроба { $number } з { $total }
daily-puzzle-solved = Розв’язано, спроба { $number }
daily-puzzle-unsolved = Не розв’язано

daily-battle-title = Бій дня
daily-no-battle = У цей день бою немає
daily-first-try-counts = рахується лише перша спроба
daily-this-try-counts = ця спроба рахується
daily-practice-only = лише тренування
daily-finish-battle = Дограти вчорашній
daily-all-sunk = Флот потоплено
daily-shots = { x-count-shots }
daily-shots-under-par = { x-count-shots } — на { $margin } менше, ніж в Адмірала
daily-shots-at-par = { x-count-shots } — як в Адмірала
daily-shots-over-par = { x-count-shots } — на { $margin } більше, ніж в Адмірала
daily-practise = Тренування

daily-calendar = Минулі дні, для тренування
daily-calendar-day = { $date }: { $state }
daily-calendar-unplayed = не зіграно
daily-calendar-unfinished = не закінчено
daily-calendar-other = Інший день
daily-calendar-open = Відкрити

daily-puzzle-title = Задача дня № { $number }
daily-no-puzzle = У цей день задачі немає
daily-before-first-puzzle = Перша задача — за 1 січня 2026 року.
daily-puzzle-level = рівень { $level } з 10
daily-finish-puzzle = Дограти вчорашню
daily-try = Спроба
daily-try-of = { $number } з { $total }
daily-try-failed = Не вийшло
daily-two-tries-left = Ще дві спроби.
daily-one-try-left = Ще одна спроба.
daily-try-again = Ще раз
daily-solved =
    Розв’язано з { $tries ->
        [1] першої
        [2] другої
       *[3] третьої
    } спроби
daily-solution = Починати треба з { $cell }.
daily-streak = Серія: { $days }
daily-practice = Тренування
daily-next-puzzle = нова задача через { $duration }
daily-more-puzzles = Ще задачі
daily-histogram = Твої задачі дня
daily-histogram-tries =
    { $tries ->
        [1] 1-ша
        [2] 2-га
       *[3] 3-тя
    } спроба

daily-warm-up-title = Спершу розминка
daily-warm-up-detail = Це лише тренування. Далі буде задача дня.
daily-warm-up-skip = Одразу до задачі дня
daily-warm-up-solved = Молодець
daily-warm-up-next = У задачі дня правила ті самі, але вона складніша.
daily-warm-up-retry = Спробуй ще раз: правильні клітинки будуть зелені.
daily-warm-up-show = Покажи

daily-copy-result = Копіювати
daily-share-result = Поділитися
daily-share-title = Твій результат
daily-share-battle = Wardroom, бій дня { $date }
daily-share-puzzle = Wardroom, задача № { $number }
daily-share-streak = серія { $days }
daily-share-practice = тренування
daily-share-accuracy = Кмітливість { $percent }%

challenge-title = Виклик другові
challenge-about-html = Менше пострілів — перемога. <a href="{ $link }">{ $rules }</a>.
challenge-answer-title = Тепер розстав кораблі
challenge-answer-about = Друг має побити твій результат: { x-count-shots }.
challenge-your-name = Твоє ім’я
challenge-name-optional = Як хочеш
challenge-back = Назад
challenge-copy-link = Копіювати
challenge-send-link = Надіслати
challenge-link = Посилання на виклик
challenge-bad-link = Це посилання не відкрити
challenge-battle-over = Цей бій закінчено
challenge-battle-over-reason = Це посилання на запис закінченої гри.

challenge-daily-fleet = Флот за { $date }
challenge-from = { $name } кидає виклик
challenge-from-friend = Виклик від друга
challenge-answer-from = { $name } відповідає
challenge-answer-from-friend = Відповідь від друга
challenge-aim = Що менше пострілів, то краще
challenge-score-to-beat = Побий результат: { x-count-shots }
challenge-kept-apart = { $fleet }, без дотиків
challenge-all-sunk = Флот потоплено
challenge-shots-taken = Зроблено { x-count-shots }.
challenge-dare = Тепер розстав свої кораблі й подивися, чи друг упорається краще.
challenge-answer = Відповісти
challenge-copy-replay = Копіювати запис
challenge-share-replay = Поділитися записом
challenge-replay-link = Посилання на запис

challenge-draw = Нічия
challenge-won-by = { $name } перемагає у виклику
challenge-won-by-challenger = Нападник перемагає у виклику
challenge-won-by-defender = Захисник перемагає у виклику
challenge-copy-result = Копіювати результат
challenge-send-result = Надіслати результат
challenge-result = Результат
challenge-share-text = Глянь, хто переміг у нашому виклику.

challenge-account-named-named = { $challenger } — { x-count-shots }, { $defender } — { $other }.
challenge-account-named-you = { $challenger } — { x-count-shots }, захисник (ти) — { $other }.
challenge-account-named-unnamed = { $challenger } — { x-count-shots }, захисник (автор відповіді) — { $other }.
challenge-account-you-named = Нападник (ти) — { x-count-shots }, { $defender } — { $other }.
challenge-account-you-unnamed = Нападник (ти) — { x-count-shots }, захисник (автор відповіді) — { $other }.
challenge-account-unnamed-named = Нападник (автор виклику) — { x-count-shots }, { $defender } — { $other }.
challenge-account-unnamed-you = Нападник (автор виклику) — { x-count-shots }, захисник (ти) — { $other }.
challenge-account-unnamed-unnamed = Нападник (автор виклику) — { x-count-shots }, захисник (автор відповіді) — { $other }.

compare-action = Порівняти з усіма
compare-help = Відтепер твої постріли в грі дня надсилатимуться на сервер. Твої суперники бачитимуть твій результат.
compare-stop = Не порівнювати
compare-label = Результати всіх гравців
compare-table = Ти й комп’ютер
compare-distribution = Скільки гравців мають кожен результат
compare-bar =
    { $count ->
        [one] { $count } гравець
        [few] { $count } гравці
       *[many] { $count } гравців
    }
compare-better-than = Краще, ніж у { $percent }%
compare-among =
    із { $count ->
        [one] { $count } іншого гравця
        [few] { $count } інших гравців
       *[many] { $count } інших гравців
    }
compare-few =
    { $count ->
        [0] Інших результатів ще немає, тож дивись, як упорався комп’ютер.
        [one] Крім тебе, поки лише { $count } гравець, тож дивись, як упорався комп’ютер.
        [few] Крім тебе, поки лише { $count } гравці, тож дивись, як упорався комп’ютер.
       *[many] Крім тебе, поки лише { $count } гравців, тож дивись, як упорався комп’ютер.
    }
compare-first-try = Рахується перший надісланий результат: { $score }.
compare-best = Ніхто не зіграв краще
compare-others = Інших гравців: { $others }
compare-ties = З таким самим результатом: { $ties }
