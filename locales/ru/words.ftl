words-points =
    { $score ->
        [one] { $score } очко
        [few] { $score } очка
       *[many] { $score } очков
    }
words-play-across = { $word } от { $cell } вправо
words-play-down = { $word } от { $cell } вниз
words-mode-board = Кроссворд
words-mode-race = Гонка

words-board = Поле для слов
words-row = Твоё слово
words-rack = Твоя подставка
words-tile = { $letter }, { words-points }
words-tile-blank = пустышка
words-tile-named-blank = { $letter }, пустышка
words-square-empty = пусто
words-initial-letter = Б
words-initial-word = С
words-square-double-letter = удвоение буквы
words-square-triple-letter = утроение буквы
words-square-double-word = удвоение слова
words-square-triple-word = утроение слова
words-mark-last = последний ход
words-mark-best = лучший ход
words-mark-draft = ещё не сыграно
words-mark-next-across = следующая фишка, вправо
words-mark-next-down = следующая фишка, вниз
words-mark-selected = выбрано

words-shuffle = Смешать
words-recall = Вернуть
words-commit = Ход
words-swap = Обмен
words-pass = Пас
words-hint = Подсказка
words-new-game = Новая игра
words-hint-title = Играть вне зачёта?
words-hint-detail = Игра с подсказкой останется в истории, но не пойдёт в зачёт.
words-hint-action = Показать
words-pass-title = Пропустить ход?
words-pass-detail = Очков не будет, фишки останутся. После шести ходов подряд без очков игра кончится.
words-swap-title = Обмен фишек
words-swap-detail = Выбери, какие фишки вернуть в мешок. На это уйдёт ход.
words-swap-action = Обменять { x-tiles-accusative }
x-tiles-accusative =
    { $tiles ->
        [one] { $tiles } фишку
        [few] { $tiles } фишки
       *[many] { $tiles } фишек
    }
words-blank-title = Буква для пустышки
words-dictionary-failed = Не удалось загрузить словарь.
words-cover = Пусть остальные отвернутся.

words-setup-mode = Режим
words-setup-about-race = Без поля: составляй слова из своих фишек. Кто первым наберёт больше 100?
words-setup-about-board = Стройте кроссворд, пока есть фишки. Побеждает тот, у кого больше очков.
words-setup-english = Слова — на английском.
words-setup-players = Игроки
words-setup-computer = Компьютер
words-setup-two = Двое
words-setup-three = Трое
words-setup-four = Четверо

words-news-played =
    { $who ->
        [you] Ты ставишь
       *[other] { $who } ставит
    } { $play }: { words-points }.
words-news-swapped =
    { $who ->
        [you] Ты меняешь
       *[other] { $who } меняет
    } { x-tiles-accusative }.
words-news-passed =
    { $who ->
        [you] Ты пасуешь.
       *[other] { $who } пасует.
    }
words-news-begin-race = Составь английское слово из своих фишек. Кто первым наберёт больше 100?
words-news-begin-board = Выложи английское слово через центр.
words-news-turn =
    { $who ->
        [you] Твой ход.
       *[other] Ходит { $who }.
    }
words-news-thinking = { $name } думает.
words-news-last-chance = Ещё один ход без очков — и игра кончится.
words-news-sending = Отправка…
words-news-fetching = Загружаем словарь…
words-news-draft = { $words }: { words-points }.
words-news-hint-swap = Подсказка: обменяй { $tiles }.
words-news-hint-pass = Подсказка: пасуй.
words-news-hint-play = Подсказка: { $play }, { words-points }.
words-news-missed = У тебя { $score }, а лучшее слово, { $word }, давало { $best }.
words-news-found = Это лучший ход: { words-points }.
words-news-compared = Ход { $play } дал бы { $best } вместо { $score }.
words-news-show = Покажи
words-news-back = Назад

words-scores = Счёт
words-clock =
    { $who ->
        [you] Твои часы
       *[other] Часы: { $who }
    }
words-bag = Мешок
words-turns = Ходы
words-turn-swap = Обмен: { $tiles }
words-turn-pass = Пас
words-turn-went-out = Фишки кончились
words-turn-left = Остаток: { $letters }
words-turn-best = лучшее: { $word } { $score }
words-unseen = Скрытые фишки
words-unseen-summary =
    { $tiles ->
        [one] Скрыта { $tiles } фишка
        [few] Скрыто { $tiles } фишки
       *[many] Скрыто { $tiles } фишек
    } · { $vowels ->
        [one] { $vowels } гласная
        [few] { $vowels } гласные
       *[many] { $vowels } гласных
    }

words-ending-win =
    { $who ->
        [you] Ты побеждаешь!
       *[other] { $who } побеждает.
    }
words-ending-tie = Поровну: { $names }.
words-ending-out =
    { $who ->
        [you] Ты выкладываешь
       *[other] { $who } выкладывает
    } последние фишки: { $word }.
words-ending-finish =
    { $who ->
        [you] Ты ставишь { $word } и набираешь больше 100.
       *[other] { $who } ставит { $word } и набирает больше 100.
    }
words-ending-left =
    { $who ->
        [you] Ты покидаешь игру.
       *[other] { $who } покидает игру.
    }
words-ending-time =
    { $who ->
        [you] Твоё время вышло.
       *[other] { $who }: время вышло.
    }
words-ending-resigned =
    { $who ->
        [you] Ты сдаёшься.
       *[other] { $who } сдаётся.
    }
words-ending-scoreless = Шесть ходов подряд без очков.
words-ending-totals = Итог: { $totals }.
words-story-won = Победа с отрывом в { words-points }
words-story-lost = Поражение с разницей в { words-points }

words-figure-best-word = Лучшее слово
words-figure-best-score = За него
words-figure-points = Очки
words-figure-ranked = Игры в зачёт
words-figure-won = Победы
words-figure-pace =
    { $total } за { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
       *[many] { $turns } ходов
    }
words-friends = Друзья
words-no-wins-html = Побед пока нет. <a href="{ $link }">Выиграй</a> без подсказок — и первое место твоё.

words-review-headline =
    { $plays ->
        [0] Ничего не упущено
        [1] Один ход отнял { words-points }
        [2] Два хода отняли { words-points }
       *[other] Три хода отняли { words-points }
    }
words-review-turn = Ход { $number }
words-review-missed = Можно было набрать { $best }
words-review-played = { $name }: { $turn } — { words-points }.
words-review-length = Букв в лучшем слове: { $letters }.
words-review-answer = Ход { $play } даёт { words-points }.
words-review-prompt = Выложи самое дорогое слово и проверь.
words-review-field-label = Ход для проверки
words-review-field-action = Ход
words-review-check = Проверить
words-review-failed = Не удалось оценить ход. Проверь связь.
words-review-worse = { $words }: { words-points }, а лучший ход даёт { $best }.
words-review-found = { $words }: { words-points }. Это и есть лучший ход.
words-review-graph =
    { $who ->
        [you] Твой отрыв
       *[other] Отрыв: { $who }
    }
