match-level = Рівень
match-swap-sides = Помінятися
match-change-order = Змінити порядок
match-start = Почати
match-cannot-start = Цю гру не почати
match-change-rules = Змінити правила
match-missing = Цієї гри тут немає
match-missing-reason = Ця адреса відкриває гру лише в тому браузері, де в неї грали.
match-missing-review-reason = Ця адреса відкриває закінчену гру лише в тому браузері, де в неї грали.

match-unfinished = Незакінчені ігри
match-series-score = рахунок { $score }
match-more-games =
    Ще { $count ->
        [one] { $count } гра
        [few] { $count } гри
       *[many] { $count } ігор
    }
match-discard = Видалити
match-discard-confirm = Точно?

match-wins =
    { $count ->
        [one] { $count } перемога
        [few] { $count } перемоги
       *[many] { $count } перемог
    }
match-cover-title = Передай пристрій. Далі — { $name }
match-cover-lift-html = Я — <bdi translate="no">{ $name }</bdi>
match-thinking-failed = Комп’ютер не зміг почати.
match-draw-declined = Нічию відхилено.
match-resign = Здатися
match-resign-title = Здатися в цій грі?
match-resign-who = Хто здається
match-resign-cancels = Одне місце ще вільне, тож гру буде скасовано без результату.
match-resign-draws = Буде нічия, бо суперник не може виграти.
match-resign-loses = Перемогу буде зараховано суперникові ({ $name }).
match-resign-ends-all = Гра закінчиться для всіх. Серед решти переможе той, у кого найбільше очок.

match-victory = Перемога
match-defeat = Поразка
match-victory-for = Перемога: { $name }
match-draw = Нічия
match-games-won = Рахунок: { $score }.
match-share-text = { $players }. { $verdict }. { $account }
match-share-title = Результат
match-next-level = Далі: { $opponent }
match-easier-level = Легше: { $character }
match-rematch = Реванш
match-see-scores = Рекорди

match-review-title = Розбір
match-review-grading = Оцінювання
match-review-checking = Перевіряємо ходи…
match-review-back = Назад до гри
match-review-failed = Не вдалося розібрати гру.

standings-title = Рекорди
standings-tabs = Ігри
standings-tab-daily = Гра дня
standings-tab-ratings = Рейтинги
standings-two-players = Удвох
standings-online = Онлайн
standings-best-wins = Найкращі перемоги
standings-every-game = Усі ігри
standings-no-games-html = Тут зберігається кожна закінчена гра — і виграна, і програна.
standings-unranked = поза заліком

standings-column-place = Місце
standings-column-name = Ім’я
standings-column-date = Дата
standings-column-result = Підсумок
standings-column-game = Гра
standings-column-shots = Постріли
standings-column-day = День
standings-column-accuracy = Кмітливість
standings-column-finished = Закінчено
standings-column-tries = Спроби
standings-column-level = Рівень
standings-column-puzzle = Задача

standings-won = Перемога
standings-lost = Поразка
standings-draw = Нічия
standings-tie = Порівну
standings-won-by = Перемога: { $name }
standings-tied-by = Порівну: { $names }

standings-days = Дні
standings-streak = Днів поспіль
standings-average-shots = Сер. пострілів
standings-fewest-shots = Мін. пострілів
standings-daily-battles = Бої дня
standings-daily-puzzles = Задачі дня
standings-no-dailies-html = Поки порожньо. <a href="{ $link }">Зіграй бій дня</a>, щоб почати серію.
standings-no-daily-battles-html = <a href="{ $link }">Зіграй бій дня</a>, і він з’явиться тут.
standings-tries = { $tries } з { $total }
standings-unsolved = Не розв’язано
standings-puzzle-number = № { $number }
standings-open-puzzle = Відкрити
