solo-board = Поле суперника
solo-roster = Кораблі суперника
solo-field = Клітинка для пострілу
solo-fire = Вогонь
solo-miss = { $cell }: мимо.
solo-hit = { $cell }: поранено.
solo-hit-ship = { $cell }: поранено, { $ship } горить.
solo-sunk = { $cell }: тоне { $ship }, { x-decks }, { $ends }.

solo-begin = Обери клітинку. У відповідь ніхто не стріляє, тож не поспішай.
solo-all-sunk = Флот потоплено за { x-shots }.
solo-under-par = Флот потоплено за { x-shots } — на { $margin } менше, ніж в Адмірала.
solo-at-par = Флот потоплено за { x-shots } — як в Адмірала.
solo-over-par = Флот потоплено за { x-shots } — на { $margin } більше, ніж в Адмірала.
solo-shots = Постріли
solo-par = Постріли Адмірала
solo-streak = Днів поспіль

solo-spoiler = Спершу зіграй
solo-spoiler-today = Це запис сьогоднішнього бою дня, і в ньому видно кораблі. Відкрий посилання, коли зіграєш, або завтра.
solo-spoiler-day = Це посилання покаже кораблі за { $date }. Спершу зіграй бій того дня.
solo-spoiler-action = Бій дня

puzzle-loading = Складаємо задачу…
puzzle-failed = Не вдалося скласти задачу.
puzzle-help = Знайди постріли, що спрацюють завжди. Навмання тут не влучиш. Кораблі можуть торкатися.
puzzle-task-one = Потопи { $length }-палубний корабель.
puzzle-task-alike = Потопи два { $length }-палубні кораблі.
puzzle-task-two = Потопи два кораблі завдовжки { $lengths }.
puzzle-allowance =
    Дозволено { $misses ->
        [one] { $misses } промах
        [few] { $misses } промахи
       *[many] { $misses } промахів
    }.
puzzle-guidance = Зараз підійде { $cell }.
puzzle-solved = Розв’язано! Твої постріли спрацювали б, хоч би де стояли кораблі.
puzzle-escaped = Промахи скінчилися. Постріл по { $cell } був хибний: лишався ще варіант { $places }.
puzzle-length = Довжина
puzzle-lengths = Довжини
puzzle-misses-left = Запас промахів
puzzle-solved-count = Розв’язано
puzzle-result-solved = Розв’язано
puzzle-result-failed = Не вийшло
puzzle-try-again = Ще раз
puzzle-guide = Покажи

puzzle-title = Задачі
puzzle-level = Рівень { $level } з 10
puzzle-level-up = Новий рівень: { $level }
puzzle-next = Нова задача
puzzle-step-up = Розв’язано з першої спроби, тож ти на сходинку вище.
puzzle-step-down = Перша спроба невдала, тож ти на сходинку нижче.
puzzle-no-step = Рахується лише перша спроба.
puzzle-at-top = Ти на самій вершині.
puzzle-to-top = { x-steps } до вершини.
puzzle-to-level = { x-steps } до рівня { $level }.
x-steps =
    { $steps ->
        [one] { $steps } сходинка
        [few] { $steps } сходинки
       *[many] { $steps } сходинок
    }
puzzle-to-lessons-detail = Шість уроків по хвилині
puzzle-to-daily = Задача дня
puzzle-to-daily-detail = Однакова для всіх

lesson-page = Уроки
lesson-motto = Шість способів цілитися краще. На кожен — хвилина.
lesson-done = , пройдено.
lesson-to-puzzles = До задач
lesson-all = Усі уроки
lesson-place = Урок { $number } із 6
lesson-exercise = Задача
lesson-exercise-place = { $number } з 2
lesson-well-done = Молодець
lesson-one-more = Ще одна
lesson-learned = Урок засвоєно
lesson-next = Далі: { $title }

lesson-room = Рахуй клітинки
lesson-room-idea = Не стріляй у проміжок, коротший за найменший корабель, що лишився.
lesson-room-first = Знайди чотирипалубний корабель. Порахуй клітинки в кожному проміжку, вправо і вниз: підходить лише один.
lesson-room-second = Тепер корабель трипалубний. Пів поля здається вільним, та вміщається він лише в одному місці.

lesson-finish = Закінчуй почате
lesson-finish-idea = Є влучання? Потопи цей корабель, а вже тоді шукай інші.
lesson-finish-first = Два влучання в лінію, а з одного краю промах. Решта корабля може бути лише з іншого боку.
lesson-finish-second = Один корабель поранено, другий ще ховається. Потопи перший і глянь, де лишилося місце.

lesson-probe = Шукай, де вміститься
lesson-probe-idea = Після влучання стріляй у той бік, де для корабля найбільше місця.
lesson-probe-first = Поранено чотирипалубний корабель. Перш ніж обрати бік, перевір, чи він там вміщається.
lesson-probe-second = Цей корабель вміщається і так, і так. Почни з клітинки, де він найімовірніше стоїть.

lesson-open-water = Цілься у відкрите море
lesson-open-water-idea = Цілься туди, де найбільше місця: подалі від країв і старих пострілів.
lesson-open-water-first = Корабель може стояти в трьох місцях. Знайди клітинку, спільну для двох із них.
lesson-open-water-second = Постріл біля краю чи старого промаху перевіряє мало варіантів. Почни там, де найпросторіше.

lesson-net = Обери правильний крок
lesson-net-idea = Якщо найменший корабель, що лишився, трипалубний, стріляй у кожну третю клітинку.
lesson-net-first = На цій лінії трипалубний корабель. Стріляй у третю клітинку від краю: за нею він не сховається.
lesson-net-second = Цей корабель лише двопалубний, тож стріляй у кожну другу клітинку.

lesson-touching = Два кораблі поруч
lesson-touching-idea = Якщо з обох кінців лінії влучань промахи, а ніщо не потонуло, то це два кораблі.
lesson-touching-first = Два влучання, з обох кінців промахи, але ніщо не потонуло. Це різні кораблі.
lesson-touching-second = Чотири влучання в лінію, а найдовший корабель трипалубний. Знайди, де кінчається один і починається другий.
