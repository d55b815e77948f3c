solo-board = Поле врага
solo-roster = Корабли врага
solo-field = Клетка для выстрела
solo-fire = Огонь
solo-miss = { $cell }: мимо.
solo-hit = { $cell }: ранен.
solo-hit-ship = { $cell }: ранен{ x-ship-a } { $ship }.
solo-sunk = { $cell }: убит{ x-ship-a } { $ship }, длина { $length }, { $ends }.

solo-begin = Выбери клетку. В ответ не стреляют, так что не спеши.
solo-all-sunk = Флот потоплен за { x-shots }.
solo-under-par = Флот потоплен за { x-shots }: на { $margin } меньше, чем у Адмирала.
solo-at-par = Флот потоплен за { x-shots }, как у Адмирала.
solo-over-par = Флот потоплен за { x-shots }: на { $margin } больше, чем у Адмирала.
solo-shots = Выстрелы
solo-par = У Адмирала
solo-streak = Дней подряд

solo-spoiler = Сначала сыграй
solo-spoiler-today = Это запись сегодняшнего боя дня, и в ней видны корабли. Открой ссылку, когда сыграешь, или завтра.
solo-spoiler-day = { $date }: по ссылке видны корабли этого дня. Сначала пройди этот бой.
solo-spoiler-action = Бой дня

puzzle-loading = Составляем задачу…
puzzle-failed = Не удалось составить задачу.
puzzle-help = Найди выстрелы, которые сработают всегда. Наугад не попасть. Корабли могут стоять вплотную.
puzzle-task-one = Потопи { $length }-палубный корабль.
puzzle-task-alike = Потопи два { $length }-палубных корабля.
puzzle-task-two = Потопи два корабля длиной { $lengths }.
puzzle-allowance =
    Можно промахнуться { $misses ->
        [one] { $misses } раз
        [few] { $misses } раза
       *[many] { $misses } раз
    }.
puzzle-guidance = Сейчас подойдёт { $cell }.
puzzle-solved = Решено! Твои выстрелы сработали бы при любой расстановке.
puzzle-escaped = Запас промахов кончился. Выстрел по { $cell } — ошибка: оставался ещё вариант { $places }.
puzzle-length = Длина корабля
puzzle-lengths = Длины кораблей
puzzle-misses-left = Запас промахов
puzzle-solved-count = Решено
puzzle-result-solved = Решено
puzzle-result-failed = Не вышло
puzzle-try-again = Ещё раз
puzzle-guide = Покажи

puzzle-title = Задачи
puzzle-level = Уровень { $level } из 10
puzzle-level-up = Новый уровень: { $level }
puzzle-next = Следующая
puzzle-step-up = Решено с первой попытки: ступенька вверх.
puzzle-step-down = С первой попытки не вышло: ступенька вниз.
puzzle-no-step = Считается только первая попытка.
puzzle-at-top = Ты на самой вершине.
puzzle-to-top = До вершины { x-steps }.
puzzle-to-level = До { $level }-го уровня { x-steps }.
x-steps =
    { $steps ->
        [one] { $steps } ступенька
        [few] { $steps } ступеньки
       *[many] { $steps } ступенек
    }
puzzle-to-lessons-detail = Шесть уроков по минуте
puzzle-to-daily = Задача дня
puzzle-to-daily-detail = Одна для всех

lesson-page = Уроки
lesson-motto = Шесть способов целиться лучше. На каждый — минута.
lesson-done = , пройден.
lesson-to-puzzles = Порешать задачи
lesson-all = Все уроки
lesson-place = Урок { $number } из 6
lesson-exercise = Задача
lesson-exercise-place = { $number } из 2
lesson-well-done = Молодец
lesson-one-more = Ещё одна
lesson-learned = Урок пройден
lesson-next = Дальше: { $title }

lesson-room = Считай клетки
lesson-room-idea = Не стреляй в промежуток, куда не влезет самый короткий из оставшихся кораблей.
lesson-room-first = Найди четырёхпалубный. Измерь каждый промежуток вдоль и поперёк: подходит только один.
lesson-room-second = Теперь трёхпалубный. Кажется, что свободно полполя, но он помещается лишь в одном месте.

lesson-finish = Добивай раненого
lesson-finish-idea = Если корабль ранен, сначала потопи его, а потом ищи другие.
lesson-finish-first = Два попадания в ряд, а с одного конца промах. Значит, корабль идёт в другую сторону.
lesson-finish-second = Один корабль ранен, другой ещё прячется. Потопи первый и посмотри, где осталось место.

lesson-probe = Ищи, где поместится
lesson-probe-idea = После попадания стреляй с той стороны, где кораблю просторнее.
lesson-probe-first = Ранен четырёхпалубный. Прежде чем выбрать сторону, проверь, поместится ли он там.
lesson-probe-second = Этот корабль помещается и так, и так. Начни с клетки, где он вероятнее всего.

lesson-open-water = Бей, где просторно
lesson-open-water-idea = Целься туда, где кораблям просторнее: подальше от краёв и прошлых выстрелов.
lesson-open-water-first = Корабль может стоять в трёх местах. Найди клетку, общую для двух из них.
lesson-open-water-second = Выстрел у края или у старого промаха проверяет мало мест. Начни там, где просторнее.

lesson-net = Стреляй сеткой
lesson-net-idea = Если самый короткий из оставшихся — трёхпалубный, стреляй в каждую третью клетку.
lesson-net-first = В этой линии стоит трёхпалубный. Стреляй в третью клетку от конца: за ней ему не спрятаться.
lesson-net-second = А это двухпалубный, так что стреляй через клетку.

lesson-touching = Два корабля бок о бок
lesson-touching-idea = Если по концам ряда попаданий промахи, а никто не убит, — это два корабля.
lesson-touching-first = Два попадания, по краям промахи, но никто не убит. Это разные корабли.
lesson-touching-second = Четыре попадания в ряд, а самый длинный корабль — трёхпалубный. Найди, где кончается один и начинается другой.
