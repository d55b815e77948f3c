review-nothing = Розбирати поки нічого
review-nothing-finished = Закінчи гру, і тут буде оцінка кожного пострілу.
review-unplayed = Це посилання на виклик, який ще не зіграно.
review-play-challenge = Зіграти
review-bad-link = Це посилання не відкрити
review-missing = Цієї гри тут немає
review-missing-reason = Ця адреса відкриває закінчену гру лише в тому браузері, де в неї грали. Щоб поділитися грою, натисни «{ review-copy-link }».
review-no-shots = Пострілів не було, тож оцінювати нічого.

review-hunt-title = { $who }: флот потоплено за { x-shots }
review-player = Гравець
review-challenger = Нападник
review-defender = Захисник
review-duel-with = Виклик, суперник — { $name }
review-duel-with-defender = Виклик: гра із захисником
review-challenge-from = { $name } кидає виклик
review-challenge-from-friend = Виклик від друга
review-daily-of = Бій дня за { $date }
review-to-daily = Бій дня
review-to-scores = Рекорди
review-copy-link = Копіювати запис
review-share-link = Поділитися записом
review-link-title = Посилання на запис
review-sides = Постріли

review-own-board = Твій флот
review-enemy-board = Поле суперника
review-show-ships = З кораблями
review-legend = Що означають позначки
review-legend-shot = Цей постріл
review-legend-fault = Слабкі постріли
review-legend-better = Кращі постріли
review-legend-example = Приклад, а не справжній корабель
review-legend-chance = Шанс влучити

review-shot = Постріл
review-shot-numbered = Постріл { $number }
review-shot-of = Постріл { $number } з { $total }
review-turn = Хід
review-turn-numbered = Хід { $number }
review-turn-of = Хід { $number } з { $total }

review-estimate-sign = Приблизно
review-par-meaning = Адмірал стріляв по тих самих кораблях.
review-tab-lessons = Уроки
review-tab-shots = Усі постріли
review-grading = Оцінювання
review-grading-failed = Не вдалося оцінити постріли.
review-part-failed = Частину розбору не вдалося зробити.
review-plot = Шанс кожного пострілу. Блідий стовпчик — найкращий шанс
review-plot-sound = Добрий чи найкращий
review-winning =
    { $who ->
        [you] Твій шанс на перемогу
       *[other] Шанс на перемогу: { $who }
    }
review-ships =
    { $who ->
        [you] Твої кораблі
       *[other] Кораблі: { $who }
    }
review-hiding-poor = Їх легко знайти.
review-hiding-average = Сховано, як у більшості.
review-hiding-good = Добре сховано.
review-hiding-shots = Сильний гравець потопить ці кораблі десь за { x-shots }, а розставлені навмання — за { $random }.

review-grade-best = Найкращий
review-grade-good = Добрий
review-grade-weak = Слабкий
review-grade-mistake = Помилка
review-found = Знайдено
review-estimate = Приблизно

review-fired-miss = { x-fires } по { $cell }: мимо.
review-fired-hit = { x-fires } по { $cell }: поранено.
review-fired-sunk = { x-fires } по { $cell }: тоне { $ship }.
review-fired-salvo = { x-fires } по { $cells }: { x-scored }.
review-fired-weapon = { x-fires } ({ $volley }): { x-scored }.
x-scored =
    { $hits ->
        [0] усі мимо
        [one] { $hits } влучання
        [few] { $hits } влучання
       *[many] { $hits } влучань
    }

review-blitz = Шквал не націлюють, тож оцінки немає. Він обіцяв { $hits } влучання.
review-blitz-estimate = Шквал не націлюють, тож оцінки немає. Він обіцяв десь { $hits } влучання.
review-chance-none = Там не могло бути корабля.
review-chance = Шанс був { $chance }.
review-chance-estimate = Шанс був десь { $chance }.
review-chance-best = Шанс був { $chance }, найкращий на полі.
review-chance-best-estimate = Шанс був десь { $chance }, найкращий на полі.
review-aim = Такий хід дає в середньому { $hits } влучання.
review-aim-estimate = Такий хід дає в середньому десь { $hits } влучання.
review-aim-best = Такий хід дає в середньому { $hits } влучання, кращого не було.
review-aim-best-estimate = Такий хід дає в середньому десь { $hits } влучання, кращого не було.
review-better-shot = Найкращий постріл — { $cell }, шанс { $chance }.
review-better-shot-estimate = Найкращий постріл — { $cell }, шанс десь { $chance }.
review-better-aim = Найкращий ({ $volley }) дає { $hits }.
review-better-aim-estimate = Найкращий ({ $volley }) дає десь { $hits }.

review-mistakes =
    { $count ->
        [0] Без помилок.
        [one] { $count } помилка
        [few] { $count } помилки
       *[many] { $count } помилок
    }
review-try-again = Ще раз
review-show-answer = Показати відповідь
review-next-mistake = Наступна помилка
review-done = Готово
review-stop = Стоп
review-try-field = Клітинка для спроби
review-try-action = Спроба
review-was-mistake = Стріляти по { $cells } тут було помилкою.
review-weapon-was-mistake = Цей хід був помилкою: { $volley }.
review-find-better = Знайди кращий постріл.
review-choose-cell = Обери клітинку.
review-aim-last = Націль { x-weapon-accusative }.
review-aim-next = Націль { x-weapon-accusative }, а тоді ще { $count }.
review-aimed = Ціль: { $cell }.
review-took-back = Ціль { $cell } скасовано.
review-try-failed = У цьому браузері не вдалося оцінити спробу.
review-try-chance = Шанс на { $cell } — { $chance }.
review-try-chance-estimate = Шанс на { $cell } — десь { $chance }.
review-try-aim = Такий хід дає в середньому { $hits } влучання.
review-try-aim-estimate = Такий хід дає в середньому десь { $hits } влучання.
review-try-same = Це той самий постріл. Шукай кращий.
review-try-short = Є й кращий.
review-try-on-net = Крок правильний. Найкращу клітинку позначено.
review-try-best = Це найкращий постріл або не гірший за нього.
review-try-good = Добре; найкращий позначено.
review-try-weak = Непогано, але є кращий.
review-try-mistake = Це теж помилка. Подивися ще.

review-method = Як оцінюються постріли
review-method-chances = Важить лише те, що було відомо в ту мить. Ми рахуємо всі можливі розстановки кораблів і вважаємо їх однаково ймовірними. Так кожна клітинка дістає свій шанс влучити. Якщо розстановок забагато, ми беремо частину й позначаємо результат знаком ≈.
review-method-grades-html = Шанс кожного пострілу порівнюємо з найкращим шансом на полі. Від 90% цього шансу постріл <b>найкращий</b>, від 70% — <b>добрий</b>, від 40% — <b>слабкий</b>, а нижче — <b>помилка</b>. Поки ти ще шукаєш корабель, добрий починається з 50%, а слабкий — з 25%.
review-method-salvos = Для залпу чи зброї шанси всіх клітинок додаються. Шквал не націлюють, тож він впливає лише на удачу.
review-method-figures-html = <b>Кмітливість</b> — середнє цих порівнянь. <b>Удача</b> велика чи мала, якщо влучань десь на два більше чи менше, ніж зазвичай дають такі постріли. <b>Постріли Адмірала</b> — їх середня кількість у п’яти його іграх проти тих самих кораблів, без зброї.
review-method-keys-html = <kbd>←</kbd> <kbd>→</kbd> <kbd>Home</kbd> та <kbd>End</kbd> гортають постріли.

coach-checking = Перевіряємо постріли…
coach-too-few = Замало пострілів для розбору
coach-faultless = Чудово: жодного зайвого пострілу
coach-headline =
    { $habits ->
        [1] Одна погана звичка забрала
        [2] Дві погані звички забрали
       *[3] Три погані звички забрали
    } { x-cost }
coach-times =
    { $times ->
        [one] { $times } раз
        [few] { $times } рази
       *[many] { $times } разів
    }
coach-cost = втрачено { x-cost }
x-cost =
    { $shots ->
        [0] менше одного пострілу
        [one] десь { $shots } постріл
        [few] десь { $shots } постріли
       *[many] десь { $shots } пострілів
    }
coach-praise = Найкраще в цій грі
coach-answer = Найкращий хід: { $volley }. Числа показують шанс кожної клітинки.

coach-habit-gap = Там корабель не вміщався
coach-habit-fine-net = Надто густі постріли
coach-habit-coarse-net = Надто рідкі постріли
coach-habit-crowding = Біля старих пострілів
coach-habit-edge = Заблизько до краю
coach-habit-left-wounded = Недобитий корабель
coach-habit-wrong-way = Не той бік від влучання
coach-habit-touching = Два кораблі здалися одним
coach-habit-wasted-weapon = Змарнована зброя
coach-habit-kept-weapon = Невикористана зброя

coach-no-fit = Жоден із кораблів, що лишалися, не міг стояти на { $cell }.
coach-short-gap =
    Проміжок біля { $cell } замалий: { $room ->
        [one] { $room } клітинка
        [few] { $room } клітинки
       *[many] { $room } клітинок
    }, а найменший корабель був { $length }-палубний.
coach-fine-net = Найменший корабель, що лишався, був { $length }-палубний, тож досить було стріляти в кожну { x-nth } клітинку.
coach-coarse-net =
    { $ship } має { $length ->
        [one] { $length } палубу
        [few] { $length } палуби
       *[many] { $length } палуб
    } і може сховатися між цими пострілами. Стріляй у кожну { x-nth } клітинку.
x-nth =
    { $length ->
        [2] другу
        [3] третю
        [4] четверту
        [5] п’яту
       *[6] шосту
    }
coach-edge = Значно краще було стріляти по { $best }, ніж по { $cell }. Біля краю кораблям менше місця.
coach-crowding = Значно краще було стріляти по { $best }, ніж по { $cell }. Біля старих пострілів кораблям менше місця.
coach-hit-beside-wreck = Краще було стріляти по { $best }: шанс { $best_chance }. На { $hit } поранено інший корабель, а не потоплений.
coach-two-ships-across = Краще було стріляти по { $best }: шанс { $best_chance }. Від { $first } до { $last } — два кораблі, тож шукай ліворуч і праворуч.
coach-two-ships-down = Краще було стріляти по { $best }: шанс { $best_chance }. Від { $first } до { $last } — два кораблі, тож шукай угорі та внизу.
coach-left-wounded = Краще було стріляти не по { $cell }, а по { $best }: шанс { $best_chance }. Корабель, поранений у { $hit }, ще не потонув.
coach-missed-certainty = Постріл по { $best } влучив би напевно. На { $cell } { x-chance }.
coach-wrong-way = Краще було спробувати з боку { $best }. Там шанс був { $best_chance }, а на { $cell } { x-chance }.
x-chance =
    { $chance ->
        [none] шансів не було
        [slight] шансів майже не було
       *[other] шанс був { $chance }
    }
coach-kept-weapon =
    У тебе { $weapon ->
        [blitz] був
       *[other] була
    } { x-weapon }. Удар по { $best } перевірив би одразу { $count ->
        [one] { $count } клітинку
        [few] { $count } клітинки
       *[many] { $count } клітинок
    }.
coach-small-blast =
    Краще було націлити { x-weapon-accusative } на { $best }. Там удар перевірив би { $most ->
        [one] { $most } клітинку
        [few] { $most } клітинки
       *[many] { $most } клітинок
    }, а на { $cell } — лише { $count }.
coach-unlikely-blast = Значно краще було націлити { x-weapon-accusative } на { $best }, ніж на { $cell }.
