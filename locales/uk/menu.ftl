menu-title = Морський бій
menu-motto = Сховай свої кораблі. Знайди чужі.
menu-quick-battle = Швидкий бій
menu-weapons = Зброя
menu-storage-risk = Браузер може видалити твої ігри. Про всяк випадок експортуй їх у налаштуваннях або встанови Wardroom.

menu-continue = Продовжити
menu-discard = Видалити
menu-discard-named = Видалити: { $title }
menu-discard-title = Видалити цю гру?
menu-discard-detail = Вона зникне й не буде ні перемогою, ні поразкою.

menu-friend = Гра з другом
menu-friend-detail = Онлайн або тут
menu-stranger = Знайти суперника
menu-stranger-detail = Онлайн, зараз
menu-stranger-waiting = Хтось уже чекає
menu-stranger-waiting-for = { $game }: хтось чекає
menu-daily = Гра дня
menu-daily-detail = Щодня новий бій і задача
menu-daily-streak = Збережи серію: { x-days }
menu-daily-battled = Бій позаду. Тепер задача
menu-daily-puzzled = Задача позаду. Тепер бій
menu-daily-done = Усе зіграно · серія { x-days }
menu-small-cards = Ще
menu-puzzles = Задачі
menu-puzzles-detail = Рівень { $level }
menu-chess = Шахи
menu-chess-detail = 6 рівнів
menu-words = Слова
menu-words-detail = 1–4 гравці
menu-series = Рахунок { $score }
menu-under-way = Незакінчена гра
menu-rules = Правила
menu-rules-detail = Як грати
menu-leaderboard = Рекорди
menu-leaderboard-detail = Твої перемоги
menu-record =
    Зіграно { $games ->
        [one] { $games } гру
        [few] { $games } гри
       *[many] { $games } ігор
    }
menu-record-best = { menu-record } · рекорд { x-shots }
menu-record-best-under = { menu-record-best } ({ $rules })

menu-opponent = Суперник
menu-computer = Комп’ютер
menu-pass = По черзі
menu-pass-help = Передавайте пристрій. Кожен бачить свої кораблі, а між ходами їх сховано.
menu-together = Поруч
menu-together-help = Розставте кораблі потай, а далі грайте на спільному екрані.
menu-board = Поле
menu-preset-and-size = { $preset } { $size }
menu-clock = Час
menu-clock-none = Без ліміту
menu-clock-minutes = { $minutes } хв
menu-clock-each = У кожного свій годинник: по { $time }.

menu-house-rules = Свої правила
menu-firing = Постріли
menu-firing-single = Один за хід
menu-firing-streak = Влучання — ще хід
menu-firing-three = Три за хід
menu-firing-salvo = Залп
menu-firing-help = У залпі стільки пострілів, скільки в тебе лишилося кораблів.
menu-weapons-help = Здобувай ракету, шквал і мегабомбу.
menu-apart = Без дотиків
menu-apart-help = Кораблі не торкаються навіть кутами.
menu-more-rules = Ще
menu-named-hits = Влучання з назвою
menu-named-hits-help = Видно, який корабель поранено.
menu-handicap = Слабший комп’ютер
menu-handicap-help = Він часом стріляє навмання.
menu-rows = Рядки
menu-columns = Стовпці
menu-lengths = Довжини кораблів
menu-not-a-length = «{ $word }» — не довжина корабля. Пиши так: 5 4 3.
menu-reset = Скинути
menu-done = Готово

friends-title = Гра з другом
friends-link = За посиланням
friends-link-detail = Будь-де й без акаунта
friends-device = На цьому пристрої
friends-device-detail = По черзі або поруч
friends-family = Сімейна гра
friends-family-detail = Мала й швидка, з форою
friends-challenge = Виклик
friends-challenge-detail = Сховайте кораблі. Менше пострілів — перемога

friends-game = Гра
friends-colour = Твій колір
friends-colour-either = Жереб
friends-mode = Режим
friends-players = Гравці
friends-players-two = Двоє
friends-players-three = Троє
friends-players-four = Четверо
friends-clock-days = { x-days }
friends-clock-help = { $timing }.
friends-name = Твоє ім’я
friends-name-optional = За бажанням
friends-invite = Запросити
friends-code = Маєш код?
friends-find = Знайти гру

friends-sharing = Як граємо
friends-head-start = Фора
friends-head-start-nobody = Нікому
friends-head-start-help = У кожного є ракета. Фора додає шквал, мегабомбу й перший постріл.
