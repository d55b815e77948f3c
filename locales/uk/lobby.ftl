lobby-title = Лобі
lobby-account = Акаунт
lobby-account-guest = Створи, щоб мати рейтинг
lobby-account-signed-in = Твій акаунт: { $name }
lobby-ratings = Рейтинги
lobby-ratings-detail = Найкращі гравці
lobby-live = Ігри наживо
lobby-live-empty = Зараз тут ніхто не грає.
lobby-no-server-title = Тут немає гри онлайн
lobby-no-server = Ця копія Wardroom без сервера, тож друзі грають на одному пристрої.

lobby-queue-game = Гра
lobby-count-waiting = { $count } у черзі
lobby-count-playing = { $count } у грі
lobby-queue-terms = { $timing }.
lobby-queue-terms-battleship = Західні правила: п’ять кораблів. { $timing }.
lobby-queue-terms-ten-ships = Класичні правила: десять кораблів без дотиків, влучання дає ще хід. { $timing }.
lobby-queue-terms-either = Західні або класичні правила: ті, для яких знайдеться суперник. { $timing }.
lobby-fleet = Правила
lobby-fleet-either = Будь-які
lobby-fleet-ten-ships = Класичний
lobby-nobody-waiting = Більше ніхто не чекає.
lobby-alert-start = Сповістити, коли хтось прийде
lobby-alert-stop = Більше не сповіщати
lobby-alert-on = Ми сповістимо тебе, коли хтось шукатиме суперника в грі «{ $game }». Щонайбільше чотири рази на день.
lobby-queue-other-rules = Хтось чекає на гру за іншими правилами. Обери «Будь-які», щоб зіграти разом.
lobby-queue-joining = Стаємо в чергу…
lobby-queue-reconnecting = Повертаємося в чергу…
lobby-queue-delayed = Через покинуті ігри ти чекаєш на { $time } довше.
lobby-queue-alone = Шукаємо… У черзі поки більше нікого.
lobby-queue-looking = Шукаємо рівного суперника, у черзі ще { $count }…
lobby-meanwhile = Поки зіграти з комп’ютером
lobby-meanwhile-help = Місце в черзі лишиться за тобою, а коли хтось прийде, ця гра збережеться.

lobby-versus = vs
lobby-rating-after-name = ({ $rating })
lobby-result-won = Перемога
lobby-result-lost = Поразка
lobby-result-drew = Нічия
lobby-game-open = Відкрити
lobby-game-watch = Дивитися

lobby-rated-games =
    { $count ->
        [one] { $count } гра
        [few] { $count } гри
       *[many] { $count } ігор
    }
lobby-leaders-empty = Рейтингу ще ні в кого немає.
lobby-leaders-help-html = Рейтинг росте, коли ти перемагаєш. Гра рахується, якщо її почато кнопкою «Знайти суперника» й обидва гравці мають <a href="{ $link }">акаунти</a>. Перші десять ігор рейтинг «новий» і стоїть у списку після решти.

lobby-player-missing = Такого гравця немає
lobby-player-missing-action = До рейтингів
lobby-player-unrated = Рейтингових ігор ще немає.
lobby-player-recent = Останні ігри
lobby-player-recent-empty = Тут будуть ігри з незнайомцями.
lobby-plot-title = { $game }: рейтинг
lobby-plot-summary =
    { $count ->
        [one] { $count } значення
        [few] { $count } значення
       *[many] { $count } значень
    } рейтингу: спочатку { $first }, зараз { $last }, найвище { $best }
lobby-plot-grouping =
    точка — середнє з { $count ->
        [one] { $count } значення
        [few] { $count } значень
       *[many] { $count } значень
    }
