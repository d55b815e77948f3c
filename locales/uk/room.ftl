room-host = Створити кімнату
room-host-detail = Для класу, офісу чи свята
room-code-label = Код або посилання
room-join-title = Приєднатися до гри чи кімнати
room-back = Назад до кімнати
room-back-detail = Твоє місце збережено
room-start-about = До { $max } людей грають разом за одним кодом. Акаунти не потрібні.
room-missing-title = Такої кімнати немає
room-missing-reason = Можливо, посилання скопійовано не повністю. А якщо кімнатою тиждень не користуватися, вона зникає.
room-removed-title = Ти більше не в цій кімнаті
preview-room-title = Заходь до нашої кімнати у Wardroom
preview-room = Одне натискання — і граємо разом. Це безкоштовно, акаунт не потрібен.

room-all-hands = Аврал
room-arena = Арена
room-knockout = На виліт
room-all-hands-about = Усі шукають ті самі сховані кораблі. У кожному раунді обирай клітинку, де найімовірніше стоїть корабель. Найкраща клітинка дає 100 очок. Гра триває близько п’яти хвилин.
room-arena-about = Зіграй якомога більше ігор, доки не скінчиться час. Перемога дає 2 очки, а нічия — 1.
room-knockout-about = Переможи, щоб пройти в наступний раунд. Після нічиєї грають ще раз.

room-nickname = Твій нік
room-nickname-placeholder = Або отримай випадковий
room-nickname-generated = Ти отримаєш випадковий нік.
room-watch-html = Це безкоштовно, акаунт не потрібен. Або <a href="{ $link }">покажи кімнату на цьому екрані</a>.
room-go-to-html = Відкрий <b>{ $site }</b> і введи код
room-join-with-html = Код для входу: <b>{ $code }</b>
room-is-locked = Кімнату замкнено
room-players =
    { $count ->
        [0] Поки нікого немає
        [one] { $count } гравець
        [few] { $count } гравці
       *[many] { $count } гравців
    }
room-you-are-in = { $name }: ти в грі!
room-wait-for-host = Зачекай, доки ведучий почне гру.
room-needs-players = Щоб почати, потрібно хоча б двоє гравців.

room-format = Формат
room-title = Назва кімнати
room-length = Час гри
room-round-time = Час на раунд
room-seconds = { $seconds } с
room-pairs = Вводити пари (x, y)
room-pairs-help = Для уроків математики. Натискати на клітинки не можна.
room-hunt-rules-help = В «Авралі» важливі лише поле й кораблі. Правила стрільби та зброя не діють.
room-start = Почати
room-pause = Пауза
room-resume = Продовжити
room-end = Закінчити
room-end-title = Закінчити зараз?
room-end-detail = Таблиця стане підсумковою. Незакінчені ігри не буде зараховано.
room-again-title = Зіграти ще з тими самими гравцями?
room-again-detail = Ці результати буде видалено. Якщо вони потрібні, спершу завантаж їх.
room-lock = Замкнути кімнату
room-unlock = Відімкнути кімнату
room-generate = Дати випадкові ніки
room-generate-off = Дозволити свої ніки
room-admit-bots = Впускати ботів
room-refuse-bots = Більше не впускати ботів
room-play-too = Грати з усіма
room-play-too-help = У цьому вікні буде видно твій вибір і твої кораблі. Спершу відкрий екран для проєктора.
room-projector = Екран для проєктора
room-players-title = Гравці
room-remove = Видалити
room-remove-named = Видалити: { $name }
room-remove-title = Видалити цього гравця?
room-remove-detail = { $name } втратить свої очки й не зможе повернутися.
room-download = Завантажити результати

room-get-ready = Приготуйся!
room-round = Раунд { $number }
room-round-miss = Раунд { $number }: мимо
room-round-hit = Раунд { $number }: { $cells } — поранено!
room-round-sunk = Раунд { $number }: { $cells } — потоплено!
room-pick = Обери клітинку, де найімовірніше стоїть корабель.
room-pick-typed = Де найімовірніше стоїть корабель? Введи пару (x, y).
room-pick-sending = Надсилаємо { $cell }…
room-picked = Твій вибір: { $cell }. Його ще можна змінити.
room-pick-field = Обрана клітинка
room-pick-action = Обрати
room-picked-count = Уже обрали: { $count } з { $total }
room-no-pick = У цьому раунді клітинку не обрано.
room-scored =
    { $points ->
        [one] { $cell } дає { $points } очко.
        [few] { $cell } дає { $points } очки.
       *[many] { $cell } дає { $points } очок.
    }
room-scored-best = { $cell } — найкраща клітинка: { $points } очок!
room-scored-bonus = І ще { $points } за влучання!
room-favourite =
    { $count ->
        [one] { $cell } — вибір { $count } гравця.
        [few] { $cell } — вибір { $count } гравців.
       *[many] { $cell } — вибір { $count } гравців.
    }
room-best-cell = Найкращою була клітинка { $cell }.
room-time-left = Лишилося часу
room-is-paused = Пауза. Зачекай, доки ведучий продовжить гру.

room-finding = Залишайся тут. Наступна гра скоро почнеться.
room-opening = Твоя гра починається…
room-resting = У тебе перерва.
room-missed = Твою попередню гру пропущено.
room-last-games = Час вийшов. Закінчуються останні ігри.
room-still-in = Ти граєш далі. Наступна гра почнеться, коли суперник буде готовий.
room-out = Ти вибуваєш. Подивися, як грають інші, або зіграй для розваги.
room-take-break = Перепочити
room-ready = Можу грати
room-for-fun = Зіграти для розваги
room-games = Можна подивитися
room-closest = Найзапекліша гра
room-ships-to-go =
    { $count ->
        [one] Лишився { $count } корабель
        [few] Лишилося { $count } кораблі
       *[many] Лишилося { $count } кораблів
    }
room-bracket = Турнірна сітка
room-final = Фінал
room-semi-finals = Півфінали
room-quarter-finals = Чвертьфінали
room-bye = Без суперника
room-went-through = перемагає
room-computer = Комп’ютер
room-no-show-title = Ця гра не відбулася
room-no-show-own = Гру не почато вчасно, тож тобі зараховано поразку.
room-no-show-other = Суперник не почав гри, тож перемога твоя.

room-standings = Таблиця
room-place = Місце
room-name = Нік
room-latest = Останній результат
room-points = Очки
room-wins = Перемоги
room-draws = Нічиї
room-losses = Поразки
room-record = Перемог: { $wins }. Нічиїх: { $draws }. Поразок: { $losses }.
room-ties-shots = Якщо очок порівну, вище той, хто в середньому витрачає на перемогу менше пострілів.
room-ties-moves = Якщо очок порівну, вище той, хто в середньому витрачає на перемогу менше ходів.
room-podium = П’єдестал
room-over = Гру в кімнаті закінчено.
room-own-place = Твоє місце: { $rank } з { $total }.

error-no-such-room = На цьому сервері такої кімнати немає.
error-room-full = Вільних місць немає. Кімната вміщає { $max } гравців.
error-room-not-host = Це може зробити лише ведучий.
error-room-locked = Цю кімнату замкнено. Відімкнути її може ведучий.
error-room-removed = Тебе видалено з цієї кімнати за рішенням ведучого.
error-room-no-such-name = Цього гравця вже немає в кімнаті.
error-room-round-closed = Запізно: раунд уже закінчився.
