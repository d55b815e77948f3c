error-not-allowed = Так нельзя.
error-game-over = Игра окончена.
error-not-your-turn = Рано: дождись своего хода.
error-paused = Игра на паузе.
error-unavailable = В этой игре так нельзя.
error-nothing-to-undo = Возвращать нечего.
error-no-draw-offer = Ничью никто не предлагал.
error-no-hint = В этом браузере не удалось найти подсказку.
error-unchecked = Ход не удалось проверить, поэтому он не сделан.
error-empty-seat = Так игра закончится, а ещё не все в сборе.

error-cell-row-letter = Клетка — это буква строки и номер столбца, например { $cell }.
error-cell-column-letter = Клетка — это буква столбца и номер строки, например { $cell }.
error-cell-pair = Клетка — это два числа: вправо и вверх, например { $cell }.
error-cell-off-board = { $cell } — за краем поля.
error-ship-ends = Укажи два конца корабля, например { $from } { $to }.
error-ship-diagonal = От { $from } до { $to } — наискосок. Корабль стоит по горизонтали или вертикали.

error-ship-off-board = { $ship } выйдет за край поля.
error-ship-length = { $ship }: нужна длина { $length }, а не { $given }.
error-ship-overlap = { $ship } не встанет: там уже { $other }.
error-ship-contact = { $ship } и { $other } окажутся вплотную, а касаться нельзя.
error-ship-cannot-turn = { $ship } не повернётся: мало места.
error-battle-begun = Бой начался, двигать корабли нельзя.

error-battle-not-begun = Бой ещё не начался.
error-battle-over = Бой окончен.
error-out-of-time = Время вышло.
error-already-fired = По { $cell } уже стреляли.
error-clear-water = На { $cell } пусто: вокруг убитого корабля только вода.
error-shot-count = В этот ход нужно сделать { x-count-shots }.
error-weapon-not-held = У тебя нет { x-weapon-genitive }.
error-two-weapons = В залпе может быть только одно особое оружие.
error-all-shots-aimed = Все выстрелы наведены. Стреляй или отмени один.
error-aimed-twice = Клетка { $cell } выбрана дважды.
error-own-fleet = Это твой флот. Стреляй по полю врага.

error-rules-size = На поле бывает от 4 до 12 строк и от 4 до 12 столбцов.
error-rules-ship-count = Во флоте бывает от 1 до 10 кораблей, а не { $count }.
error-rules-ship-length = Длина корабля — от 1 до 6 клеток, а не { $length }.
error-room-ship = { $length }-палубный корабль не поместится на поле { $size }.
error-room-fleet = Такой флот не поместится на поле { $size }. Убери корабль или увеличь поле.
error-room-crowded = На поле { $size } слишком тесно для случайной расстановки. Убери корабль или увеличь поле.

error-chess-unreadable = Это не ход. Ходы пишут так: e4, Кf3, O-O или e2e4.
error-chess-no-piece = У { x-color-genitive } нет фигуры на { $square }.
error-chess-occupied = На { $square } уже стоит { $piece } { x-color-genitive }.
error-chess-none-can-reach = На { $square } { $piece } пойти не может.
error-chess-cannot-reach = С { $from } на { $to } { $piece } пойти не может.
error-chess-ambiguous = Уточни: { $moves }.
error-chess-alternatives = { $moves } или { $next }
error-chess-in-check = Король будет под шахом.
error-chess-needs-promotion = Укажи, кем станет пешка: добавь Ф, Л, С или К, например { $pawn_move }=Ф.
error-chess-not-a-promotion = Пешка превращается только на последней горизонтали.
error-chess-castling-lost = Для рокировки нужны король и ладья, которые ещё не ходили.
error-chess-castling-blocked = Для рокировки между королём и ладьёй должно быть пусто.
error-chess-castling-in-check = Нельзя рокироваться из-под шаха, под шах и через клетку под боем.
error-chess-imported = Это импортированная партия. Чтобы играть с этого места, выбери «Новая игра».
error-chess-earlier-position = Это прошлая позиция. Чтобы ходить, перейди к последней.
error-chess-premove = Предход с { $from } на { $to } теперь невозможен. Твой ход.
error-chess-finished-position = В этой позиции партия уже окончена.

error-fen-ranks = FEN начинается с восьми горизонталей через косую черту.
error-fen-rank-length = На горизонтали { $rank } в FEN не восемь клеток.
error-fen-piece = «{ $symbol }» — не фигура: в FEN пишут K, Q, R, B, N и P.
error-fen-turn = Очередь хода — это w или b.
error-fen-castling = Право на рокировку — это буквы из KQkq или дефис.
error-fen-en-passant = Для взятия на проходе нужна клетка, которую только что прошла пешка, или дефис.
error-fen-counters = В конце FEN два целых числа: счётчик полуходов и номер хода.
error-fen-kings = У { x-color-genitive } должен быть ровно один король.
error-fen-too-many-pieces = У { x-color-genitive } больше восьми пешек или шестнадцати фигур.
error-fen-pawn-on-back-rank = Пешка не может стоять на первой или последней горизонтали.
error-fen-kings-touch = Короли не могут стоять рядом.
error-fen-check-out-of-turn = { $color } под шахом. { $other } при этом ходить не могут.
error-fen-too-many-checks = Шах не могут давать больше двух фигур сразу.

error-pgn-too-large = Файл больше 5 МБ.
error-pgn-no-game = Здесь нет ни одной партии.
error-pgn-move = Партия { $number }, ход { $written }. { $cause }
error-pgn-null-move = Партия { $number }, ход { $written }. Это пропуск хода, а он запрещён правилами.
error-pgn-start = Партия { $number } начинается с невозможной позиции. { $cause }
error-pgn-variant = Партия { $number } — это { $variant }, а открыть можно только обычные шахматы.
error-pgn-tag = В партии { $number } есть тег не по образцу [White "Имя"].
error-pgn-comment = В партии { $number } не закрыт комментарий.
error-pgn-variation = В партии { $number } есть вариант с непарными скобками.
error-pgn-too-long = В партии { $number } слишком много ходов, тегов или вариантов.

error-words-not-a-letter = «{ $symbol }» — не латинская буква от A до Z.
error-words-long-word = Слов длиннее 15 букв нет.
error-words-not-a-square = «{ $text }» — не клетка: они идут от A1 до O15.
error-words-not-a-direction = «{ $text }» — не across (вправо) и не down (вниз).
error-words-not-a-play = Ход — это клетка, across (вправо) или down (вниз) и слово, например H8 across WORD.
error-words-no-start = Выбери клетку, с которой начнётся слово, и печатай.
error-words-no-tiles = Поставь хотя бы одну фишку с подставки.
error-words-too-many-tiles = На подставке только семь фишек.
error-words-no-blank = На подставке не хватает пустышки.
error-words-no-letter = На подставке не хватает буквы { $letter }.
error-words-off-board = Слово выходит за край поля.
error-words-taken = На { $square } уже стоит { $letter }.
error-words-not-in-line = Фишки должны стоять в одной строке или одном столбце.
error-words-gap = На { $square } пропуск.
error-words-off-centre = Первое слово должно пройти через центр, H8.
error-words-detached = Слово должно примыкать к фишкам на поле.
error-words-too-short = В слове нужно хотя бы две буквы.
error-words-unknown =
    В словаре нет { $count ->
        [1] слова
       *[other] слов
    } { $words }.
error-words-bag-too-low = Для такого обмена фишек в мешке должно быть не меньше { $count }.

error-unreachable = Сервер недоступен. Проверь связь и попробуй снова.
error-unreadable-answer = Ответ сервера не читается. Обнови страницу и попробуй снова.
error-request = Сервер не принял запрос ({ $code }). Обнови страницу и попробуй снова.
error-outdated = Вышла новая версия Wardroom. Обнови страницу, чтобы играть дальше.
error-not-saved = Сервер не смог это сохранить или прочитать. Попробуй чуть позже.
error-server-failed = На сервере сбой, ты тут ни при чём. Причина — в его журнале.
error-limit-requests = Из твоей сети слишком много запросов. Попробуй чуть позже.
error-limit-players = Из твоей сети слишком много новых игроков. Попробуй чуть позже.
error-limit-games = Из твоей сети слишком много новых игр. Попробуй чуть позже.
error-limit-codes = Из твоей сети ввели слишком много кодов приглашения. Попробуй чуть позже.
error-limit-downloads = Из твоей сети слишком много скачиваний. Попробуй чуть позже.
error-limit-tabs = Открыто слишком много вкладок. Закрой лишние.
error-limit-connections = Слишком много подключений. Попробуй чуть позже.

error-signed-out = Ты больше не в аккаунте. Войди и попробуй снова.
error-signed-in = У тебя уже есть аккаунт.
error-banned = Тебе закрыт доступ к этому серверу.
error-members-only = Играть онлайн здесь могут только участники клуба. Попроси код у его руководителя.
error-wrong-club-code = У этого клуба другой код.
error-too-many-reports = Сегодня от тебя уже много жалоб на имена. Попробуй завтра.
error-not-for-bots = Это только для людей, а ты сейчас в аккаунте бота.
error-bot-sign-in = Это аккаунт бота, в него нельзя перенести твои игры. Войди в него в окне инкогнито.
error-no-such-player = На этом сервере нет аккаунта с таким именем.
error-wrong-password = Неверное имя или пароль.
error-wrong-recovery-code = Неверное имя или код восстановления.
error-name-taken = Такое или очень похожее имя уже занято.
error-name-length = В имени должно быть от { $min } до { x-max-characters }.
error-name-characters = В имени могут быть только буквы, цифры, пробелы и _ - . '
error-name-mixed-scripts = Имя нужно писать одним алфавитом.
error-name-reserved = Это имя служебное. Выбери другое.
error-name-offensive = Это имя может кого-то обидеть. Выбери другое.
error-password-length = В пароле должно быть от { $min } до { x-max-characters }.
x-max-characters =
    { $max ->
        [one] { $max } символа
        [few] { $max } символов
       *[many] { $max } символов
    }
error-password-like-name = Пароль слишком похож на имя, а его видят все. Возьми несколько не связанных между собой слов.
error-password-common = Такой пароль легко угадать. Возьми несколько не связанных между собой слов.

error-no-such-game = На этом сервере нет такой игры.
error-damaged-game = Эта игра на сервере повреждена. Остальные твои игры целы.
error-invitation-code = Код неверный, устарел или уже использован.
error-too-many-games = Начатых игр у тебя уже { $max }. Сначала закончи или отмени какие-нибудь.
error-game-full = В этой игре нет мест.
error-game-cancelled = Эта игра отменена.
error-no-seat = Ты не участвуешь в этой игре.
error-game-begun = Игра началась, её уже не отменить.
error-already-playing = Кто-то из вас уже начал другую игру.
error-clock-in-doubt = Идёт сверка часов. Попробуй чуть позже.
error-no-rematch-request = Реванша никто не ждёт.
error-rematch-asked = Этому игроку реванш уже предложен.
error-player-gone = Одного из игроков больше нет на этом сервере.
error-draw-too-soon = Снова предложить ничью можно после своего хода.
error-phrase-too-soon = Подожди немного, прежде чем писать снова.
error-claim-too-soon = Ещё рано: соперник отошёл совсем недавно.

error-no-reader = Не удалось начать чтение. Проверь связь и попробуй снова.
error-import-too-large = Файл больше 20 МБ: экспорт таким не бывает.
error-import-empty = Файл пуст.
error-import-not-ours = Это не экспорт из Wardroom.
error-import-cut-short = Файл обрезан. Экспортируй или скачай его заново.
error-import-damaged = Файл повреждён в строке { $line }.
error-import-newer = Файл из более новой версии Wardroom. Обнови страницу и попробуй снова.
error-import-game = Игра { $number } в файле не читается. { $cause }
error-import-part = Часть файла «{ $part }» не читается. { $cause }
error-import-no-room = Хранилище браузера заполнено или закрыто, поэтому игры не сохранить.
error-link-not-ours = Это не ссылка на игру. Проверь, весь ли адрес скопирован.
error-link-too-long = Ссылка слишком длинная для игры.
error-link-newer = Ссылка из более новой версии Wardroom. Обнови страницу и попробуй снова.
error-link-damaged = Ссылка обрезана или изменена. Попроси прислать её ещё раз.
error-link-illegal = Игра в этой ссылке нарушает правила. { $cause }

error-flaw-altered = Часть данных пропала или изменена.
error-flaw-newer = Она из более новой версии Wardroom.
error-flaw-unfinished = Она не окончена.
error-flaw-false-result = Её результат не следует из ходов.
error-flaw-illegal-move = Ход { $number } не по правилам. { $cause }

error-too-many-open-games =
    У тебя в лобби уже { $max ->
        [one] { $max } игра
        [few] { $max } игры
       *[many] { $max } игр
    }. Подожди, пока кто-нибудь присоединится, или отмени одну.
error-player-unavailable = Этот игрок сейчас недоступен.
error-too-many-challenges = Сегодня у тебя слишком много непринятых вызовов. Попробуй завтра.
error-transfer-unknown = Код неверный, уже использован или ему больше часа.
error-transfer-own-code = Этот код создан в этом же браузере. Введи его в другом.
error-transfer-opponents = Эти два браузера играют друг против друга. Сначала закончи или отмени ту игру.
error-push-service = Сервер не работает со службой уведомлений этого браузера.
error-daily-closed = Этот день уже прошёл, или на устройстве неверная дата.
