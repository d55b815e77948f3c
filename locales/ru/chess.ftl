chess-piece-letters = Кр Ф Л С К
chess-piece-name =
    { $piece ->
        [knight] конь
        [bishop] слон
        [rook] ладья
        [queen] ферзь
        [king] король
       *[pawn] пешка
    }
chess-color-name =
    { $color ->
        [black] { seat-black }
       *[white] { seat-white }
    }

chess-board = Шахматная доска
chess-square-empty = { $square }, пусто
chess-square-piece =
    { $square }, { $color ->
        [black] чёрн{ x-piece-ending }
       *[white] бел{ x-piece-ending }
    } { $piece }
x-piece-ending =
    { $piece ->
        [pawn] ая
        [rook] ая
       *[other] ый
    }
chess-mark-selected = выбрано
chess-mark-target = можно пойти
chess-mark-capture = можно взять
chess-mark-premove-target = предход сюда
chess-mark-premove = предход
chess-mark-check = под шахом
chess-mark-hint = подсказка
chess-mark-blunder = сделанный ход
chess-mark-last = последний ход
chess-captured = Взято: { $pieces }
chess-clock = Часы { x-color-genitive }

chess-promote-title = Выбери фигуру
chess-promote-queen = Ферзь
chess-promote-rook = Ладья
chess-promote-bishop = Слон
chess-promote-knight = Конь

chess-move = { $piece } на { $to }
chess-move-from = { $piece } с { $from } на { $to }
chess-move-capture = { $piece } берёт { $victim } на { $to }
chess-move-capture-from = { $piece } с { $from } берёт { $victim } на { $to }
chess-victim-name =
    { $piece ->
        [knight] коня
        [bishop] слона
        [rook] ладью
        [queen] ферзя
       *[pawn] пешку
    }
chess-move-en-passant = пешка берёт на проходе на { $to }
chess-move-en-passant-from = пешка с { $from } берёт на проходе на { $to }
chess-move-kingside = короткая рокировка
chess-move-queenside = длинная рокировка
chess-move-promotion = превращение в { chess-victim-name }
chess-move-check = шах
chess-move-checkmate = мат

chess-news-played = { $who }: { $notation }, { $description }.
chess-news-turn =
    { $who ->
        [you] Твой ход.
       *[other] Ход: { $who }.
    }
chess-news-thinking = { $name } думает.
chess-news-sending = Отправка…
chess-news-first-position = Начальная позиция.
chess-news-result = Результат: { $result }.
chess-news-no-result = В файле нет результата.
chess-news-premove = Предход: с { $from } на { $to }. Нажми на доску, чтобы отменить.
chess-news-seeking-hint = Ищем подсказку…
chess-news-hint = Подсказка: { $notation }, { $description }.

chess-ending-name =
    { $ending ->
        [resignation] сдача
        [time] по времени
        [white-left] белые покинули игру
        [black-left] чёрные покинули игру
        [stalemate] пат
        [repetition] троекратное повторение
        [fifty-moves] правило 50 ходов
        [material] мало фигур для мата
        [time-draw] время вышло, но матовать нечем
        [resignation-draw] сдача, но матовать нечем
        [left-draw] один ушёл, а другому нечем матовать
        [dead-position] мёртвая позиция: мат невозможен
        [agreement] по согласию
       *[checkmate] мат
    }
chess-ending-you-win =
    { $ending ->
        [resignation] Победа: соперник сдался.
        [time] Ты побеждаешь по времени.
        [white-left] Победа: белые покинули игру.
        [black-left] Победа: чёрные покинули игру.
       *[checkmate] Мат! Ты побеждаешь.
    }
chess-ending-win =
    { $ending ->
        [resignation] Соперник сдался. Победа: { $name }.
        [time] Победа по времени: { $name }.
        [white-left] Белые покинули игру. Победа: { $name }.
        [black-left] Чёрные покинули игру. Победа: { $name }.
       *[checkmate] Мат! Победа: { $name }.
    }
chess-ending-draw =
    { $ending ->
        [repetition] Ничья: позиция повторилась трижды.
        [fifty-moves] Ничья по правилу 50 ходов.
        [material] Ничья: мало фигур для мата.
        [time-draw] Ничья: время вышло, но матовать нечем.
        [resignation-draw] Ничья: один сдался, но другому нечем матовать.
        [left-draw] Ничья: один ушёл, а другому нечем матовать.
        [dead-position] Ничья: позиция мёртвая, мат невозможен.
        [agreement] Ничья по согласию.
       *[stalemate] Ничья: пат.
    }
chess-ending-account =
    { $ending ->
        [resignation] Сдача
        [time] Время вышло
        [white-left] Белые покинули игру
        [black-left] Чёрные покинули игру
        [stalemate] Пат
        [repetition] Позиция повторилась трижды
        [fifty-moves] Правило 50 ходов
        [material] Мало фигур для мата
        [time-draw] Время вышло, но матовать нечем
        [resignation-draw] Один сдался, но другому нечем матовать
        [left-draw] Один ушёл, а другому нечем матовать
        [dead-position] Мёртвая позиция: мат невозможен
        [agreement] По согласию
       *[checkmate] Мат
    }. В партии { x-moves }.
chess-story-outgunned = Мат меньшими силами
chess-story-checkmate = Мат на { $number }-м ходу

chess-figure-moves = Ходы
chess-figure-captures = Взятия
chess-figure-side = Цвет
chess-figure-score = Счёт
chess-figure-ranked = Игры в зачёт
chess-figure-won = Победы
chess-figure-drawn = Ничьи
chess-figure-lost = Поражения
chess-figure-white-won = Победы белых
chess-figure-black-won = Победы чёрных

chess-no-wins-html = Побед пока нет. <a href="{ $link }">Поставь мат</a> без возврата ходов и подсказок — и первое место твоё.
chess-moves-so-far = { x-moves }
chess-open = Открыть

chess-field-label = Твой ход
chess-field-action = Ход
chess-new-game = Новая игра
chess-undo = Назад
chess-hint = Подсказка
chess-flip = Поворот
chess-files = Импорт и экспорт
chess-offer-draw = Предложить ничью
chess-draw = Ничья
chess-back-to-game = К своей партии
chess-play-on = Вернуть ход
chess-help-title = Нужна помощь?
chess-help-detail = Партия с возвратом хода или подсказкой останется в истории, но не пойдёт в зачёт.
chess-help-action = Да, помоги
chess-draw-title = Согласиться на ничью?
chess-draw-detail = Нужно и согласие соперника ({ $name }).
chess-draw-action = Согласны
chess-sheet = Ходы
chess-sheet-start = Начало

chess-setup-opponent = Соперник
chess-setup-computer = Компьютер
chess-setup-friends = Вдвоём
chess-setup-color = Твой цвет
chess-setup-any-color = Любой
chess-setup-clock = Часы: минуты + секунды за ход
chess-setup-no-clock = Нет
chess-setup-fen = Начать с позиции (FEN)
chess-setup-fen-placeholder = По желанию, вне зачёта
chess-setup-this-position = Эта позиция
chess-setup-already-over = В этой позиции партия уже окончена.

chess-import-label = PGN для импорта
chess-import-text = Импорт текста
chess-import-file = Импорт файла
chess-import-reading = Чтение…
chess-import-found =
    { $games ->
        [one] Найдена { $games } партия
        [few] Найдено { $games } партии
       *[many] Найдено { $games } партий
    }. Выбери одну.
chess-import-unread =
    Ещё { $games ->
        [one] { $games } партию
        [few] { $games } партии
       *[many] { $games } партий
    } прочитать не удалось.
chess-import-more-faults = И ещё { $faults }.
chess-import-untouched = Твоя партия не изменилась.
chess-import-choice = Партия
chess-import-open = Открыть
chess-export-pgn = PGN этой партии
chess-export-fen = FEN этой позиции
chess-export-download = Скачать PGN

chess-review-headline =
    { $count ->
        [0] Без грубых ошибок
        [1] Один переломный момент
        [2] Два переломных момента
       *[other] Три переломных момента
    }
chess-review-missed-mate = Упущенный мат
chess-review-allowed-mate = Ход под мат
chess-review-lost-lead = Перевес упущен
chess-review-big-mistake = Грубая ошибка
chess-review-mistake = Ошибка
chess-review-allowed-draw = Дело свелось к ничьей
chess-review-cost = −{ $percent }%
chess-review-fall = Шансы { x-color-genitive } упали с { $before }% до { $after }%.
chess-review-reply = В ответ возможно { $notation }.
chess-review-best = Лучше всего было { $notation }: { $description }.
chess-review-prompt = Найди за { x-color-genitive } ход получше.
chess-review-field-label = Ход для проверки
chess-review-field-action = Ход
chess-review-same = { $notation } — так и было сыграно. Поищи ход получше.
chess-review-failed = Не удалось оценить ход. Проверь связь.
chess-review-found = { $notation } — лучший ход или равный ему.
chess-review-close = { $notation } — неточность. Поищи ход получше.
chess-review-worse = После { $notation } шансы { $chance }%, а после лучшего хода — { $best }%.
chess-review-graph = Шансы { x-color-genitive }
chess-review-before = Перед { $notation }
chess-review-end = Конец
