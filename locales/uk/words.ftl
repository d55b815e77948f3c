words-points =
    { $score ->
        [one] { $score } очко
        [few] { $score } очки
       *[many] { $score } очок
    }
words-play-across = { $word } від { $cell } вправо
words-play-down = { $word } від { $cell } вниз
words-mode-board = Дошка
words-mode-race = Перегони

words-board = Дошка для слів
words-row = Твоє слово
words-rack = Твоя підставка
words-tile = { $letter }, { words-points }
words-tile-blank = джокер
words-tile-named-blank = { $letter }, джокер
words-square-empty = порожньо
words-initial-letter = Л
words-initial-word = С
words-square-double-letter = подвоєння літери
words-square-triple-letter = потроєння літери
words-square-double-word = подвоєння слова
words-square-triple-word = потроєння слова
words-mark-last = останній хід
words-mark-best = найкращий хід
words-mark-draft = ще не зіграно
words-mark-next-across = наступна фішка, вправо
words-mark-next-down = наступна фішка, вниз
words-mark-selected = обрано

words-shuffle = Змішати
words-recall = Забрати
words-commit = Хід
words-swap = Обмін
words-pass = Пас
words-hint = Підказка
words-new-game = Нова гра
words-hint-title = Грати поза заліком?
words-hint-detail = Гра з підказкою лишиться в історії, але буде поза заліком.
words-hint-action = Показати
words-pass-title = Пропустити хід?
words-pass-detail = Очок не буде, а фішки лишаться в тебе. Шість ходів поспіль без очок закінчують гру.
words-swap-title = Обмін фішок
words-swap-detail = Обери фішки, які повернеш у мішок. На це піде твій хід.
words-swap-action = Обміняти { x-tiles-accusative }
x-tiles-accusative =
    { $tiles ->
        [one] { $tiles } фішку
        [few] { $tiles } фішки
       *[many] { $tiles } фішок
    }
words-blank-title = Літера для джокера
words-dictionary-failed = Не вдалося завантажити словник.
words-cover = Хай інші відвернуться.

words-setup-mode = Режим
words-setup-about-race = Без дошки: складай слова зі своїх фішок. Набери понад 100 раніше за всіх.
words-setup-about-board = Будуйте кросворд, доки є фішки. Перемагає той, у кого найбільше очок.
words-setup-english = Слова тут англійські.
words-setup-players = Гравці
words-setup-computer = Комп’ютер
words-setup-two = Двоє
words-setup-three = Троє
words-setup-four = Четверо

words-news-played =
    { $who ->
        [you] Ти складаєш
       *[other] { $who } складає
    } { $play }: { words-points }.
words-news-swapped =
    { $who ->
        [you] Ти міняєш
       *[other] { $who } міняє
    } { x-tiles-accusative }.
words-news-passed =
    { $who ->
        [you] Ти пасуєш.
       *[other] { $who } пасує.
    }
words-news-begin-race = Склади англійське слово. Набери понад 100 очок раніше за всіх.
words-news-begin-board = Виклади англійське слово через центр.
words-news-turn =
    { $who ->
        [you] Твій хід.
       *[other] Ходить { $who }.
    }
words-news-thinking = { $name } думає.
words-news-last-chance = Ще один хід без очок закінчить гру.
words-news-sending = Надсилаємо…
words-news-fetching = Завантажуємо словник…
words-news-draft = { $words }: { words-points }.
words-news-hint-swap = Підказка: обміняй { $tiles }.
words-news-hint-pass = Підказка: пасуй.
words-news-hint-play = Підказка: { $play }, { words-points }.
words-news-missed = У тебе { $score }; найкраще було { $word } на { $best }.
words-news-found = Це найкращий хід: { words-points }.
words-news-compared = { $play } дало б { $best } замість { $score }.
words-news-show = Показати
words-news-back = Назад

words-scores = Рахунок
words-clock =
    { $who ->
        [you] Твій годинник
       *[other] Годинник: { $who }
    }
words-bag = Мішок
words-turns = Ходи
words-turn-swap = Обмін { $tiles }
words-turn-pass = Пас
words-turn-went-out = Усі фішки зіграно
words-turn-left = Решта: { $letters }
words-turn-best = краще { $word } { $score }
words-unseen = Невідкриті фішки
words-unseen-summary =
    Ще не відкрито { x-tiles-accusative } · { $vowels ->
        [one] { $vowels } голосна
        [few] { $vowels } голосні
       *[many] { $vowels } голосних
    }

words-ending-win =
    { $who ->
        [you] Твоя перемога!
       *[other] Перемагає { $who }.
    }
words-ending-tie = { $names } ділять перше місце.
words-ending-out =
    { $who ->
        [you] Ти викладаєш
       *[other] { $who } викладає
    } останні фішки: { $word }.
words-ending-finish =
    { $who ->
        [you] Ти набираєш
       *[other] { $who } набирає
    } понад 100 словом { $word }.
words-ending-left =
    { $who ->
        [you] Ти виходиш із гри.
       *[other] { $who } виходить із гри.
    }
words-ending-time =
    { $who ->
        [you] Твій час вийшов.
       *[other] { $who }: час вийшов.
    }
words-ending-resigned =
    { $who ->
        [you] Ти здаєшся.
       *[other] { $who } здається.
    }
words-ending-scoreless = Шість ходів поспіль без очок.
words-ending-totals = Підсумок: { $totals }.
words-story-won = Перемога: +{ words-points }
words-story-lost = Поразка: −{ words-points }

words-figure-best-word = Слово-рекорд
words-figure-best-score = За нього
words-figure-points = Очки
words-figure-ranked = Ігор у заліку
words-figure-won = Перемоги
words-figure-pace =
    { $total } за { $turns ->
        [one] { $turns } хід
        [few] { $turns } ходи
       *[many] { $turns } ходів
    }
words-friends = Друзі
words-no-wins-html = Перемог ще немає. <a href="{ $link }">Виграй</a> без підказок — і перше місце твоє.

words-review-headline =
    { $plays ->
        [0] Кращих ходів не було
        [1] Один хід коштував { words-points }
        [2] Два ходи коштували { words-points }
       *[other] Три ходи коштували { words-points }
    }
words-review-turn = Хід { $number }
words-review-missed =
    Був хід на { $best ->
        [one] { $best } очко
        [few] { $best } очки
       *[many] { $best } очок
    }
words-review-played = { $name }: { $turn }, { words-points }.
words-review-length =
    У найкращому слові { $letters ->
        [one] { $letters } літера
        [few] { $letters } літери
       *[many] { $letters } літер
    }.
words-review-answer = { $play } дає { words-points }.
words-review-prompt = Виклади слово, що дає найбільше очок, і перевір його.
words-review-field-label = Хід для спроби
words-review-field-action = Спроба
words-review-check = Оцінити
words-review-failed = Не вдалося оцінити хід. Перевір з’єднання.
words-review-worse = { $words }: { words-points }, а найкращий хід дає { $best }.
words-review-found = { $words }: { words-points }. Це воно!
words-review-graph =
    { $who ->
        [you] Твоя перевага
       *[other] Перевага: { $who }
    }
