review-nothing = Разбирать пока нечего
review-nothing-finished = Закончи игру, и здесь появится оценка каждого выстрела.
review-unplayed = По этой ссылке — вызов, который ещё не сыгран.
review-play-challenge = Сыграть
review-bad-link = Ссылка не открывается
review-missing = Этой игры здесь нет
review-missing-reason = Этот адрес открывает оконченную игру только в том браузере, где в неё играли. Чтобы поделиться игрой, нажми «{ review-copy-link }».
review-no-shots = Выстрелов не было, оценивать нечего.

review-hunt-title =
    { $who ->
        [you] Флот
       *[other] { $who }: флот
    } потоплен за { x-shots }
review-player = Игрок
review-challenger = Автор вызова
review-defender = Автор ответа
review-duel-with = Вызов: соперник — { $name }
review-duel-with-defender = Вызов: соперник — автор ответа
review-challenge-from = { $name } бросает вызов
review-challenge-from-friend = Вызов от друга
review-daily-of = Бой дня · { $date }
review-to-daily = Бой дня
review-to-scores = Рекорды
review-copy-link = Копировать запись
review-share-link = Поделиться записью
review-link-title = Ссылка на запись
review-sides = Кто стреляет

review-own-board = Твой флот
review-enemy-board = Поле врага
review-show-ships = Показать флот
review-legend = Что значат метки
review-legend-shot = Этот выстрел
review-legend-fault = Слабые выстрелы
review-legend-better = Выстрелы получше
review-legend-example = Пример, а не настоящий корабль
review-legend-chance = Шанс попасть

review-shot = Выстрел
review-shot-numbered = Выстрел { $number }
review-shot-of = Выстрел { $number } из { $total }
review-turn = Ход
review-turn-numbered = Ход { $number }
review-turn-of = Ход { $number } из { $total }

review-estimate-sign = Примерно
review-par-meaning = Адмирал стрелял по тем же кораблям.
review-tab-lessons = Выводы
review-tab-shots = По выстрелам
review-grading = Идёт оценка
review-grading-failed = Не удалось оценить выстрелы.
review-part-failed = Часть разбора не получилась.
review-plot = Шанс каждого выстрела. Бледный столбик — лучший шанс
review-plot-sound = Хороший или лучший
review-winning =
    { $who ->
        [you] Твой шанс на победу
       *[other] Шанс на победу: { $who }
    }
review-ships =
    { $who ->
        [you] Твои корабли
       *[other] Корабли: { $who }
    }
review-hiding-poor = Их легко найти.
review-hiding-average = Спрятаны не хуже, чем у других.
review-hiding-good = Хорошо спрятаны.
review-hiding-shots = Хороший игрок потопит их примерно за { x-shots }, а расставленные случайно — за { $random }.

review-grade-best = Лучший
review-grade-good = Хороший
review-grade-weak = Слабый
review-grade-mistake = Ошибка
review-found = Найден
review-estimate = Примерно

review-fired-miss = { x-who-fires } по { $cell }: мимо.
review-fired-hit = { x-who-fires } по { $cell }: ранен.
review-fired-sunk = { x-who-fires } по { $cell }: убит{ x-ship-a } { $ship }.
review-fired-salvo =
    { x-who-fires } по { $cells }: { $hits ->
        [0] всё мимо
       *[other] { x-hits }
    }.
review-fired-weapon =
    { x-who-fires }: { $volley }. { $hits ->
        [0] Всё мимо
       *[other] { x-hits }
    }.

review-blitz = Шквал не наводят, поэтому оценки нет. В среднем он дал бы { $hits } попадания.
review-blitz-estimate = Шквал не наводят, поэтому оценки нет. В среднем он дал бы примерно { $hits } попадания.
review-chance-none = Корабля там быть не могло.
review-chance = Шанс был { $chance }.
review-chance-estimate = Шанс был около { $chance }.
review-chance-best = Шанс был { $chance }, лучший на поле.
review-chance-best-estimate = Шанс был около { $chance }, лучший на поле.
review-aim = В среднем это { $hits } попадания.
review-aim-estimate = В среднем это примерно { $hits } попадания.
review-aim-best = В среднем это { $hits } попадания, лучше не найти.
review-aim-best-estimate = В среднем это примерно { $hits } попадания, лучше не найти.
review-better-shot = Лучший выстрел — { $cell }, шанс { $chance }.
review-better-shot-estimate = Лучший выстрел — { $cell }, шанс около { $chance }.
review-better-aim = Лучший выбор ({ $volley }) давал { $hits }.
review-better-aim-estimate = Лучший выбор ({ $volley }) давал примерно { $hits }.

review-mistakes =
    { $count ->
        [0] Ошибок нет.
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[many] { $count } ошибок
    }
review-try-again = Переиграть
review-show-answer = Показать ответ
review-next-mistake = Следующая
review-done = Готово
review-stop = Стоп
review-try-field = Клетка для проверки
review-try-action = Огонь
review-was-mistake = Стрелять по { $cells } здесь было ошибкой.
review-weapon-was-mistake = Этот ход был ошибкой: { $volley }.
review-find-better = Найди выстрел получше.
review-choose-cell = Выбери клетку.
review-aim-last = Наведи { x-weapon-accusative }.
review-aim-next = Наведи { x-weapon-accusative }, потом ещё { $count }.
review-aimed = Цель: { $cell }.
review-took-back = Цель { $cell } отменена.
review-try-failed = В этом браузере не удалось оценить попытку.
review-try-chance = У { $cell } шанс { $chance }.
review-try-chance-estimate = У { $cell } шанс около { $chance }.
review-try-aim = В среднем это { $hits } попадания.
review-try-aim-estimate = В среднем это примерно { $hits } попадания.
review-try-same = Это тот же выстрел. Поищи получше.
review-try-short = Есть и получше.
review-try-on-net = Промежуток верный. Лучшая клетка отмечена.
review-try-best = Это лучший выстрел или равный ему.
review-try-good = Хорошо. А лучший выстрел отмечен.
review-try-weak = Неплохо, но есть и получше.
review-try-mistake = Это тоже ошибка. Посмотри ещё.

review-method = Как оцениваются выстрелы
review-method-chances = Учитывается только то, что было известно в тот момент. Мы перебираем все возможные расстановки кораблей и считаем их равновероятными. Так у каждой клетки получается свой шанс попасть. Если расстановок слишком много, мы берём часть и отмечаем результат знаком ≈.
review-method-grades-html = Шанс выстрела сравнивается с лучшим шансом на поле. От 90% лучшего шанса выстрел <b>лучший</b>, от 70% — <b>хороший</b>, от 40% — <b>слабый</b>, ниже — <b>ошибка</b>. Пока ты только ищешь корабль, хороший начинается с 50%, а слабый — с 25%.
review-method-salvos = У залпа и оружия шансы всех клеток складываются. Шквал не наводят, поэтому он влияет только на удачу.
review-method-figures-html = <b>Смекалка</b> — среднее этих сравнений. <b>Удача</b>: тебе везло или не везло, если попаданий примерно на два больше или меньше, чем обычно дают такие выстрелы. <b>У Адмирала</b> — среднее число выстрелов в пяти его играх против тех же кораблей, без оружия.
review-method-keys-html = Листай выстрелы клавишами <kbd>←</kbd> <kbd>→</kbd> <kbd>Home</kbd> и <kbd>End</kbd>.

coach-checking = Проверяем выстрелы…
coach-too-few = Слишком мало выстрелов для выводов
coach-faultless = Отлично: ни одного лишнего выстрела
coach-headline =
    { $habits ->
        [1] Одна плохая привычка отняла
        [2] Две плохие привычки отняли
       *[3] Три плохие привычки отняли
    } { $shots ->
        [0] меньше одного выстрела
       *[other] примерно { x-shots }
    }
coach-times =
    { $times ->
        [one] { $times } раз
        [few] { $times } раза
       *[many] { $times } раз
    }
coach-cost =
    { $shots ->
        [0] впустую меньше одного выстрела
       *[other] впустую примерно { x-shots }
    }
coach-praise = Лучший выстрел игры
coach-answer = Лучший выбор: { $volley }. Числа — это шансы клеток.

coach-habit-gap = Там не поместится корабль
coach-habit-fine-net = Слишком частая сетка
coach-habit-coarse-net = Слишком редкая сетка
coach-habit-crowding = Близко к прошлым выстрелам
coach-habit-edge = Слишком близко к краю
coach-habit-left-wounded = Раненый не добит
coach-habit-wrong-way = Не с той стороны от попадания
coach-habit-touching = Два корабля приняты за один
coach-habit-wasted-weapon = Оружие потрачено зря
coach-habit-kept-weapon = Оружие осталось без дела

coach-no-fit = На { $cell } не мог стоять ни один из оставшихся кораблей.
coach-short-gap = На { $cell } слишком тесно: длина промежутка { $room }, а самого короткого из оставшихся кораблей — { $length }.
coach-fine-net = Самый короткий из оставшихся кораблей был { $length }-палубным: достаточно было стрелять в { x-every-cell }.
coach-coarse-net = { $ship } длиной { $length } может спрятаться между этими выстрелами. Стреляй в { x-every-cell }.
x-every-cell =
    каждую { $length ->
        [2] вторую
        [3] третью
        [4] четвёртую
        [5] пятую
       *[6] шестую
    } клетку
coach-edge = Выстрел по { $best } был куда лучше, чем по { $cell }. У края кораблям теснее.
coach-crowding = Выстрел по { $best } был куда лучше, чем по { $cell }. Возле прошлых выстрелов кораблям теснее.
coach-hit-beside-wreck = Лучше было по { $best }: шанс { $best_chance }. На { $hit } ранен другой корабль, не тот, что убит.
coach-two-ships-across = Лучше было по { $best }: шанс { $best_chance }. От { $first } до { $last } — два корабля, так что ищи слева и справа.
coach-two-ships-down = Лучше было по { $best }: шанс { $best_chance }. От { $first } до { $last } — два корабля, так что ищи сверху и снизу.
coach-left-wounded = Лучше было не по { $cell }, а по { $best }: шанс { $best_chance }. Корабль, раненный на { $hit }, ещё не был убит.
coach-missed-certainty = По { $best } можно было попасть наверняка. А у { $cell } { x-chance }.
coach-wrong-way = Лучше было зайти со стороны { $best }: там шанс { $best_chance }, а у { $cell } { x-chance }.
x-chance =
    { $chance ->
        [none] шансов не было
        [slight] шансов почти не было
       *[other] шанс был { $chance }
    }
coach-kept-weapon =
    В запасе { $weapon ->
        [blitz] был
       *[other] была
    } { x-weapon }. Выстрел по { $best } проверил бы сразу { $count ->
        [one] { $count } клетку
        [few] { $count } клетки
       *[many] { $count } клеток
    }.
coach-small-blast =
    Бить { x-weapon-instrumental } лучше было по { $best }. Там взрыв проверил бы { $most ->
        [one] { $most } клетку
        [few] { $most } клетки
       *[many] { $most } клеток
    }, а на { $cell } — только { $count }.
coach-unlikely-blast = Бить { x-weapon-instrumental } было куда лучше по { $best }, чем по { $cell }.
