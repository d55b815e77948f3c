chess-piece-letters = Кр Ф Т С К
chess-piece-name =
    { $piece ->
        [knight] кінь
        [bishop] слон
        [rook] тура
        [queen] ферзь
        [king] король
       *[pawn] пішак
    }
chess-color-name =
    { $color ->
        [black] { seat-black }
       *[white] { seat-white }
    }
x-color-genitive =
    { $color ->
        [white] білих
        [black] чорних
       *[other] { $color }
    }

chess-board = Шахівниця
chess-square-empty = { $square }, порожньо
chess-square-piece =
    { $square }, { $color ->
        [black]
            { $piece ->
                [rook] чорна
               *[other] чорний
            }
       *[white]
            { $piece ->
                [rook] біла
               *[other] білий
            }
    } { $piece }
chess-mark-selected = обрано
chess-mark-target = можливий хід
chess-mark-capture = можна взяти
chess-mark-premove-target = сюди можна ходити наперед
chess-mark-premove = хід наперед
chess-mark-check = під шахом
chess-mark-hint = підказка
chess-mark-blunder = зроблений хід
chess-mark-last = останній хід
chess-captured = Узяті фігури: { $pieces }
chess-clock = Годинник { x-color-genitive }

chess-promote-title = Обери фігуру
chess-promote-queen = Ферзь
chess-promote-rook = Тура
chess-promote-bishop = Слон
chess-promote-knight = Кінь

chess-move = { $piece } на { $to }
chess-move-from = { $piece } з { $from } на { $to }
chess-move-capture = { $piece } бере { $victim } на { $to }
chess-move-capture-from = { $piece } з { $from } бере { $victim } на { $to }
chess-victim-name =
    { $piece ->
        [knight] коня
        [bishop] слона
        [rook] туру
        [queen] ферзя
       *[pawn] пішака
    }
chess-move-en-passant = пішак бере пішака на проході, на { $to }
chess-move-en-passant-from = пішак з { $from } бере пішака на проході, на { $to }
chess-move-kingside = коротка рокіровка
chess-move-queenside = довга рокіровка
chess-move-promotion = тепер це { $piece }
chess-move-check = шах
chess-move-checkmate = мат

chess-news-played =
    { $who ->
        [you] Ти граєш { $notation }: { $description }.
       *[other] { $who }: { $notation }, { $description }.
    }
chess-news-turn =
    { $who ->
        [you] Твій хід.
       *[other] Хід: { $who }.
    }
chess-news-thinking = { $name } думає.
chess-news-sending = Надсилаємо…
chess-news-first-position = Початкова позиція.
chess-news-result = Результат: { $result }.
chess-news-no-result = У файлі немає результату.
chess-news-premove = Хід наперед: з { $from } на { $to }. Торкнися дошки, щоб скасувати.
chess-news-seeking-hint = Шукаємо підказку…
chess-news-hint = Підказка: { $notation }, { $description }.

chess-ending-name =
    { $ending ->
        [resignation] здача
        [time] за часом
        [white-left] білі вийшли з гри
        [black-left] чорні вийшли з гри
        [stalemate] пат
        [repetition] позиція повторилася тричі
        [fifty-moves] правило 50 ходів
        [material] замало фігур для мату
        [time-draw] час вийшов, але фігур для мату замало
        [resignation-draw] здача, але фігур для мату замало
        [left-draw] один вийшов із гри, а другий не міг дати мат
        [dead-position] мертва позиція, мат неможливий
        [agreement] за згодою
       *[checkmate] мат
    }
chess-ending-you-win =
    { $ending ->
        [resignation] Суперник здався.
        [time] Час вийшов.
        [white-left] Білі вийшли з гри.
        [black-left] Чорні вийшли з гри.
       *[checkmate] Мат.
    } Твоя перемога.
chess-ending-win =
    { $ending ->
        [resignation] Партію здано.
        [time] Час вийшов.
        [white-left] Білі вийшли з гри.
        [black-left] Чорні вийшли з гри.
       *[checkmate] Мат.
    } Перемога: { $name }.
chess-ending-draw =
    { $ending ->
        [repetition] Нічия: позиція повторилася тричі.
        [fifty-moves] Нічия за правилом 50 ходів.
        [material] Нічия: замало фігур для мату.
        [time-draw] Нічия: час вийшов, але фігур для мату замало.
        [resignation-draw] Нічия: партію здано, але фігур для мату замало.
        [left-draw] Нічия: один вийшов із гри, а другий не міг дати мат.
        [dead-position] Нічия: мертва позиція, мат неможливий.
        [agreement] Нічия за згодою.
       *[stalemate] Нічия: пат.
    }
chess-ending-account =
    { $ending ->
        [resignation] Партію здано
        [time] Час вийшов
        [white-left] Білі вийшли з гри
        [black-left] Чорні вийшли з гри
        [stalemate] Пат
        [repetition] Позиція повторилася тричі
        [fifty-moves] Правило 50 ходів
        [material] Замало фігур для мату
        [time-draw] Час вийшов, але фігур для мату замало
        [resignation-draw] Партію здано, але фігур для мату замало
        [left-draw] Один вийшов із гри, а другий не міг дати мат
        [dead-position] Мертва позиція, мат неможливий
        [agreement] За згодою
       *[checkmate] Мат
    }. Зроблено { chess-moves-so-far }.
chess-story-outgunned = Мат меншими силами
chess-story-checkmate = Мат на { $number }-му ході

chess-figure-moves = Ходи
chess-figure-captures = Взяття
chess-figure-side = Колір
chess-figure-score = Рахунок
chess-figure-ranked = Ігор у заліку
chess-figure-won = Перемоги
chess-figure-drawn = Нічиї
chess-figure-lost = Поразки
chess-figure-white-won = Виграли білі
chess-figure-black-won = Виграли чорні

chess-no-wins-html = Перемог ще немає. <a href="{ $link }">Постав мат</a> без підказок і ходів назад — і перше місце твоє.
chess-moves-so-far =
    { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
       *[many] { $moves } ходів
    }
chess-open = Відкрити

chess-field-label = Твій хід
chess-field-action = Хід
chess-new-game = Нова гра
chess-undo = Хід назад
chess-hint = Підказка
chess-flip = Розвернути
chess-files = Імпорт і експорт
chess-offer-draw = Пропоную нічию
chess-draw = Нічия
chess-back-to-game = До своєї партії
chess-play-on = Переграти хід
chess-help-title = Потрібна допомога?
chess-help-detail = Партія з ходом назад чи підказкою лишиться в історії, але буде поза заліком.
chess-help-action = Так, допоможи
chess-draw-title = Згода на нічию?
chess-draw-detail = Потрібна й згода суперника ({ $name }).
chess-draw-action = Ми згодні
chess-sheet = Ходи
chess-sheet-start = Початок

chess-setup-opponent = Суперник
chess-setup-computer = Комп’ютер
chess-setup-friends = Удвох
chess-setup-color = Твій колір
chess-setup-any-color = Жереб
chess-setup-clock = Час: хвилини + секунди за хід
chess-setup-no-clock = Немає
chess-setup-fen = Почати з позиції (FEN)
chess-setup-fen-placeholder = За бажанням, поза заліком
chess-setup-this-position = Ця позиція
chess-setup-already-over = У цій позиції партію вже закінчено.

chess-import-label = PGN для імпорту
chess-import-text = Імпорт тексту
chess-import-file = Імпорт файлу
chess-import-reading = Читаємо…
chess-import-found =
    Знайдено { $games ->
        [one] { $games } партію
        [few] { $games } партії
       *[many] { $games } партій
    }. Обери одну.
chess-import-unread =
    Ще { $games ->
        [one] { $games } партію
        [few] { $games } партії
       *[many] { $games } партій
    } не вдалося прочитати.
chess-import-more-faults = І ще { $faults }.
chess-import-untouched = Твоя партія не змінилася.
chess-import-choice = Партія
chess-import-open = Відкрити
chess-export-pgn = PGN цієї партії
chess-export-fen = FEN цієї позиції
chess-export-download = Завантажити PGN

chess-review-headline =
    { $count ->
        [0] Без грубих помилок
        [1] Один вирішальний момент
        [2] Два вирішальні моменти
       *[other] Три вирішальні моменти
    }
chess-review-missed-mate = Непомічений мат
chess-review-allowed-mate = Хід під мат
chess-review-lost-lead = Перевагу втрачено
chess-review-big-mistake = Груба помилка
chess-review-mistake = Помилка
chess-review-allowed-draw = Допущено нічию
chess-review-cost = −{ $percent }%
chess-review-fall = Шанси { x-color-genitive } упали з { $before }% до { $after }%.
chess-review-reply = Це дозволяє відповідь { $notation }.
chess-review-best = Найкращий хід — { $notation }: { $description }.
chess-review-prompt = Знайди кращий хід за { x-color-genitive }.
chess-review-field-label = Хід для спроби
chess-review-field-action = Спроба
chess-review-same = Саме { $notation } і було зіграно. Шукай кращий хід.
chess-review-failed = Не вдалося оцінити хід. Перевір з’єднання.
chess-review-found = { $notation }: це найкращий хід або не гірший за нього.
chess-review-close = { $notation } — не найточніший хід. Шукай кращий.
chess-review-worse = Після { $notation } шанси { $chance }%, а після найкращого ходу — { $best }%.
chess-review-graph = Шанси { x-color-genitive }
chess-review-before = Перед { $notation }
chess-review-end = Кінець
