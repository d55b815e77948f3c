error-not-allowed = Так не можна.
error-game-over = Гру закінчено.
error-not-your-turn = Ще ні: дочекайся свого ходу.
error-paused = Гра на паузі.
error-unavailable = У цій грі так не можна.
error-nothing-to-undo = Немає ходу, який можна взяти назад.
error-no-draw-offer = Нічию ніхто не пропонував.
error-no-hint = У цьому браузері не вдалося знайти підказку.
error-unchecked = Хід не вдалося перевірити, тож його не зроблено.
error-empty-seat = Так гра закінчиться, а одне місце ще вільне.

error-cell-row-letter = Клітинка — це літера рядка й номер стовпця, як-от { $cell }.
error-cell-column-letter = Клітинка — це літера стовпця й номер рядка, як-от { $cell }.
error-cell-pair = Клітинка — це два числа: вправо, а потім угору, як-от { $cell }.
error-cell-off-board = { $cell } — за межами поля.
error-ship-ends = Вкажи два кінці корабля, як-от { $from } { $to }.
error-ship-diagonal = Від { $from } до { $to } — це навскіс, а корабель стоїть горизонтально або вертикально.

error-ship-off-board = { $ship } вийде за межі поля.
error-ship-length =
    Не та довжина: { $ship } має { $length ->
        [one] { $length } палубу
        [few] { $length } палуби
       *[many] { $length } палуб
    }, а не { $given }.
error-ship-overlap = { $ship } і { $other } не можуть стояти на одній клітинці.
error-ship-contact = { $ship } і { $other } торкнуться, а так не можна.
error-ship-cannot-turn = { $ship } не має місця для повороту.
error-battle-begun = Бій почався, і кораблі вже не пересунути.

error-battle-not-begun = Бій ще не почався.
error-battle-over = Бій закінчено.
error-out-of-time = Час вийшов.
error-already-fired = По { $cell } уже стріляли.
error-clear-water = На { $cell } лише вода: поруч із потопленим кораблем інших немає.
error-shot-count = За цей хід треба зробити { x-count-shots }.
error-weapon-not-held = У тебе немає { x-weapon-genitive }.
error-two-weapons = У залпі може бути лише одна особлива зброя.
error-all-shots-aimed = Усі постріли націлено. Стріляй або скасуй один.
error-aimed-twice = Ціль { $cell } обрано двічі.
error-own-fleet = Це твій флот. Стріляй по полю суперника.

error-rules-size = На полі від 4 до 12 рядків і від 4 до 12 стовпців.
error-rules-ship-count = У флоті від 1 до 10 кораблів, а не { $count }.
error-rules-ship-length = Корабель має від 1 до 6 палуб, а не { $length }.
error-room-ship = { $length }-палубний корабель не вміщається на полі { $size }.
error-room-fleet = Цей флот не вміщається на полі { $size }. Прибери корабель або збільш поле.
error-room-crowded = На полі { $size } затісно, щоб розставити цей флот навмання. Прибери корабель або збільш поле.

error-chess-unreadable = Це не хід. Ходи пишуть так: e4, Кf3, O-O або e2e4.
error-chess-no-piece = На { $square } немає фігури { x-color-genitive }.
error-chess-occupied = На { $square } уже стоїть { $piece } { x-color-genitive }.
error-chess-none-can-reach =
    { $piece ->
        [rook] Жодна
       *[other] Жоден
    } { $piece } не може піти на { $square }.
error-chess-cannot-reach = З { $from } { $piece } не може піти на { $to }.
error-chess-ambiguous = Це може бути { $moves }.
error-chess-alternatives = { $moves } або { $next }
error-chess-in-check = Король буде під шахом.
error-chess-needs-promotion = Вкажи, ким стане пішак: додай Ф, Т, С або К, як-от { $pawn_move }=Ф.
error-chess-not-a-promotion = Перетворюється лише пішак, що дійшов до останньої горизонталі.
error-chess-castling-lost = Для рокіровки потрібні король і тура, які ще не ходили.
error-chess-castling-blocked = Для рокіровки поля між королем і турою мають бути вільні.
error-chess-castling-in-check = Не можна рокіруватися з-під шаху, через бите поле чи під шах.
error-chess-imported = Цю партію імпортовано. Щоб грати звідси далі, натисни «Нова гра».
error-chess-earlier-position = Це давніша позиція. Щоб ходити, перейди до останньої.
error-chess-premove = Хід наперед з { $from } на { $to } тепер неможливий. Твій хід.
error-chess-finished-position = У цій позиції партію вже закінчено.

error-fen-ranks = FEN починається з восьми горизонталей, розділених скісними рисками.
error-fen-rank-length = На горизонталі { $rank } у FEN не вісім полів.
error-fen-piece = «{ $symbol }» — не фігура: у FEN є K, Q, R, B, N і P.
error-fen-turn = Чергу ходу позначають w або b.
error-fen-castling = Право на рокіровку позначають літерами з KQkq або рискою.
error-fen-en-passant = Для взяття на проході вкажи поле, яке щойно перетнув пішак, або риску.
error-fen-counters = FEN закінчується двома цілими числами: лічильником півходів і номером ходу.
error-fen-kings = У { x-color-genitive } має бути рівно один король.
error-fen-too-many-pieces = У { x-color-genitive } понад вісім пішаків або понад шістнадцять фігур.
error-fen-pawn-on-back-rank = Пішак не може стояти на першій чи останній горизонталі.
error-fen-kings-touch = Королі не можуть стояти поруч.
error-fen-check-out-of-turn = { $color } під шахом, але ходять { $other }.
error-fen-too-many-checks = Шах не можуть давати понад дві фігури.

error-pgn-too-large = Файл більший за 5 МБ.
error-pgn-no-game = Тут немає жодної партії.
error-pgn-move = Партія { $number }, хід { $written }. { $cause }
error-pgn-null-move = Партія { $number }, хід { $written }. Це пропуск ходу, а правила його забороняють.
error-pgn-start = Партія { $number } починається з неможливої позиції. { $cause }
error-pgn-variant = Партія { $number } — це { $variant }, а відкрити можна лише звичайні шахи.
error-pgn-tag = У партії { $number } є тег, не схожий на [White "Ім’я"].
error-pgn-comment = У партії { $number } є незакритий коментар.
error-pgn-variation = У партії { $number } є варіант із непарними дужками.
error-pgn-too-long = У партії { $number } забагато ходів, тегів або варіантів.

error-words-not-a-letter = «{ $symbol }» — не літера від A до Z.
error-words-long-word = Слів, довших за 15 літер, немає.
error-words-not-a-square = «{ $text }» — не клітинка: вони йдуть від A1 до O15.
error-words-not-a-direction = «{ $text }» — не across (вправо) і не down (вниз).
error-words-not-a-play = Хід — це клітинка, across (вправо) чи down (вниз) і слово, як-от H8 across WORD.
error-words-no-start = Обери клітинку, де починається слово, а тоді набирай.
error-words-no-tiles = Використай хоча б одну фішку з підставки.
error-words-too-many-tiles = На підставці лише сім фішок.
error-words-no-blank = На підставці бракує джокера.
error-words-no-letter = На підставці бракує літери { $letter }.
error-words-off-board = Слово виходить за край дошки.
error-words-taken = На { $square } уже стоїть { $letter }.
error-words-not-in-line = Фішки мають лежати в одному рядку або стовпці.
error-words-gap = На { $square } пропуск.
error-words-off-centre = Перше слово має пройти через центр, H8.
error-words-detached = Слово має торкатися фішок на дошці.
error-words-too-short = У слові мають бути хоча б дві літери.
error-words-unknown = У словнику немає { $words }.
error-words-bag-too-low =
    Для такого обміну треба мати в мішку хоча б { $count ->
        [one] { $count } фішку
        [few] { $count } фішки
       *[many] { $count } фішок
    }.

error-unreachable = Немає зв’язку із сервером. Перевір з’єднання і спробуй ще раз.
error-unreadable-answer = Відповідь сервера не читається. Онови сторінку і спробуй ще раз.
error-request = Сервер цього не прийняв ({ $code }). Онови сторінку і спробуй ще раз.
error-outdated = Вийшла нова версія Wardroom. Онови сторінку, щоб грати далі.
error-not-saved = Сервер не зміг це зберегти чи прочитати. Спробуй трохи згодом.
error-server-failed = На сервері збій, і це не через тебе. Причина є в його журналі.
error-limit-requests = З твоєї мережі забагато запитів. Трохи зачекай і спробуй ще раз.
error-limit-players = З твоєї мережі забагато нових гравців. Трохи зачекай і спробуй ще раз.
error-limit-games = З твоєї мережі забагато нових ігор. Трохи зачекай і спробуй ще раз.
error-limit-codes = З твоєї мережі забагато кодів запрошень. Трохи зачекай і спробуй ще раз.
error-limit-downloads = З твоєї мережі забагато завантажень. Трохи зачекай і спробуй ще раз.
error-limit-tabs = У тебе відкрито забагато вкладок. Закрий кілька.
error-limit-connections = Забагато з’єднань. Спробуй трохи згодом.

error-signed-out = Ти більше не в акаунті. Увійди і спробуй ще раз.
error-signed-in = У тебе вже є акаунт.
error-banned = Тобі закрито доступ до цього сервера.
error-members-only = Грати онлайн тут можуть лише учасники клубу. Попроси код у його керівника.
error-wrong-club-code = У цього клубу інший код.
error-too-many-reports = Сьогодні від тебе вже багато скарг на імена. Спробуй завтра.
error-not-for-bots = Це лише для людей, а ти зараз в акаунті бота.
error-bot-sign-in = Це акаунт бота, до нього не можна перенести твої ігри. Увійди в нього в анонімному вікні.
error-no-such-player = На цьому сервері немає акаунта з таким ім’ям.
error-wrong-password = Неправильне ім’я або пароль.
error-wrong-recovery-code = Неправильне ім’я або код відновлення.
error-name-taken = Це або схоже ім’я вже зайняте.
error-name-length = В імені має бути від { $min } до { x-max-characters }.
error-name-characters = В імені можуть бути лише літери, цифри, пробіли та _ - . '
error-name-mixed-scripts = Ім’я треба писати однією абеткою.
error-name-reserved = Це ім’я зарезервоване. Обери інше.
error-name-offensive = Це ім’я може образити. Обери інше.
error-password-length = У паролі має бути від { $min } до { x-max-characters }.
x-max-characters =
    { $max ->
        [one] { $max } символу
        [few] { $max } символів
       *[many] { $max } символів
    }
error-password-like-name = Пароль надто схожий на твоє ім’я, а його бачать усі. Спробуй кілька непов’язаних слів.
error-password-common = Цей пароль надто поширений або його легко вгадати. Спробуй кілька непов’язаних слів.

error-no-such-game = На цьому сервері такої гри немає.
error-damaged-game = Копію цієї гри на сервері пошкоджено. Інші твої ігри цілі.
error-invitation-code = Цей код неправильний, використаний або застарів.
error-too-many-games =
    У тебе відкрито { $max ->
        [one] { $max } гру
        [few] { $max } гри
       *[many] { $max } ігор
    }. Спершу закінчи або скасуй котрусь.
error-game-full = У цій грі немає вільних місць.
error-game-cancelled = Цю гру скасовано.
error-no-seat = Ти не береш участі в цій грі.
error-game-begun = Гра почалася, тож її не скасувати.
error-already-playing = Хтось із вас уже почав іншу гру.
error-clock-in-doubt = Перевіряємо годинник. Спробуй за мить.
error-no-rematch-request = Ніхто не чекає на реванш.
error-rematch-asked = Цьому гравцеві вже запропоновано реванш.
error-player-gone = Одного з гравців уже немає на цьому сервері.
error-draw-too-soon = Нічию щойно запропоновано. Спершу зроби хід.
error-phrase-too-soon = Трохи зачекай, перш ніж писати ще.
error-claim-too-soon = Ще зарано: суперник може повернутися.

error-no-reader = Не вдалося почати читання. Перевір з’єднання і спробуй ще раз.
error-import-too-large = Файл більший за 20 МБ, а таких експортів не буває.
error-import-empty = Файл порожній.
error-import-not-ours = Це не експорт із Wardroom.
error-import-cut-short = Файл обрізано. Експортуй або завантаж його ще раз.
error-import-damaged = Файл пошкоджено в рядку { $line }.
error-import-newer = Файл із новішої версії Wardroom. Онови сторінку і спробуй ще раз.
error-import-game = Гра { $number } у файлі не читається. { $cause }
error-import-part = Частина файлу «{ $part }» не читається. { $cause }
error-import-no-room = Сховище браузера повне або заблоковане, тож ігри не зберегти.
error-link-not-ours = Це не посилання на гру. Перевір, чи адресу скопійовано повністю.
error-link-too-long = Це посилання задовге для гри.
error-link-newer = Це посилання з новішої версії Wardroom. Онови сторінку і спробуй ще раз.
error-link-damaged = Це посилання обрізано або змінено. Попроси надіслати його ще раз.
error-link-illegal = Гра в цьому посиланні йде не за правилами. { $cause }

error-flaw-altered = Частини даних бракує, або їх змінено.
error-flaw-newer = Це дані з новішої версії Wardroom.
error-flaw-unfinished = Гру не закінчено.
error-flaw-false-result = Результат не відповідає ходам.
error-flaw-illegal-move = Хід { $number } не за правилами. { $cause }

error-too-many-open-games =
    У тебе в лобі вже { $max ->
        [one] { $max } гра
        [few] { $max } гри
       *[many] { $max } ігор
    }. Почекай, доки хтось приєднається, або скасуй одну.
error-player-unavailable = Цей гравець зараз недоступний.
error-too-many-challenges = Сьогодні в тебе забагато неприйнятих викликів. Спробуй завтра.
error-transfer-unknown = Код неправильний, уже використаний або йому понад годину.
error-transfer-own-code = Код створено в цьому ж браузері. Введи його в іншому.
error-transfer-opponents = Ці два браузери грають один проти одного. Спершу закінчи або скасуй ту гру.
error-push-service = Сервер не працює зі службою сповіщень цього браузера.
error-daily-closed = Цей день уже минув, або на пристрої неправильна дата.
