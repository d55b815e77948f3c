online-play-friend = Гра з другом
online-find-opponent = Знайти суперника

online-title = { $game } ({ $names })
online-title-unjoined = { $game } з другом
online-timing-none = Без годинника
online-timing-live = { $minutes } хв на гравця
online-timing-increment = { online-timing-live } плюс { $seconds } с за хід
online-timing-days = { x-days } на хід
online-minutes-left = Ще { $minutes } хв
online-hours-left = Ще { $hours } год
online-days-left = Ще { x-days }
online-standing-unjoined = Чекаємо на друга
online-standing-suspended = Пауза, доки всі повернуться
online-standing-own-move = Твій хід
online-standing-other-move = Хід суперника
online-standing-spectator = Ти дивишся
online-standing-rematch = Ти пропонуєш реванш
online-rating-provisional = { $points }, новий

online-list-label = Онлайн-ігри
online-list-open = Відкрити
online-list-unknown = Онлайн-гра
online-list-awaited = Чекаємо на сервер

online-connecting = З’єднання…
online-unreachable = Немає зв’язку із сервером. Гра відкриється, щойно він з’явиться.
online-missing-title = Цю гру не відкрити
online-missing-address = Перевір, чи адресу скопійовано повністю.
online-missing-expired = Якщо ніхто не приєднався, запрошення зникає.
online-missing-unreadable = Сервер надіслав щось незрозуміле. Пробуємо ще раз…

online-invitation-label = Запрошення
online-invitation-qr = QR-код посилання
online-invitation-link = Посилання-запрошення
online-invitation-title = Запроси друга
online-invitation-code = Код
online-invitation-send = Надіслати
online-invitation-copy = Копіювати
online-invitation-copied = Скопійовано. Надішли другові.
online-invitation-selected = Скопіюй виділене посилання.
online-invitation-meanwhile = Можеш починати, поки чекаєш.
online-invitation-joined = Уже в грі: { $names }.

online-join-title = Запрошення: { $names }
online-join-title-unnamed = Тебе запрошують
online-join-name = Твоє ім’я
online-join-name-placeholder = За бажанням
online-join = Приєднатися
online-join-help-html = Це безкоштовно, акаунт не потрібен. Або <a href="{ $link }">просто дивись</a>.
online-join-full = Вільних місць немає, тож ти дивишся.

online-players-label = Гравці
online-here-html = <bdi translate="no">{ $name }</bdi><span class="presence"> тут</span>
online-away-html = <bdi translate="no">{ $name }</bdi><span class="presence"> не в грі</span>
online-here-rated-html = <bdi translate="no">{ $name }</bdi><span class="rating"> ({ $rating })</span><span class="presence"> тут</span>
online-away-rated-html = <bdi translate="no">{ $name }</bdi><span class="rating"> ({ $rating })</span><span class="presence"> не в грі</span>
online-countdown-own = Починай: { $time }
online-countdown-other = Чекаємо { $time }
online-call-off = Скасувати
online-call-off-title = Скасувати цю гру?
online-call-off-cost = Вона ще не почалася, тож не буде ні перемогою, ні поразкою.
online-call-off-cost-queue = Це не перемога й не поразка. Якщо часто скасовувати ігри, наступної доведеться чекати довше. Це не рахується, якщо суперник змусив тебе чекати.
online-call-off-confirm = Так, скасувати
online-call-off-back = Грати далі

online-chat = Чат
online-phrase-hello = Привіт!
online-phrase-luck = Хай щастить!
online-phrase-nice = Гарно зіграно!
online-phrase-ouch = Ой!
online-phrase-wait = Зараз повернуся.
online-phrase-thanks = Дякую за гру!
online-chat-said = { $who }: { $phrase }
online-chat-hide = Сховати чат
online-chat-hide-detail = Ти не бачитимеш, що пишуть інші.
online-notifications = Сповіщення
online-notifications-detail = Коли твій хід, а ця вкладка відкрита, але не на екрані.
online-notifications-denied = Цей браузер не дозволяє сповіщень від Wardroom.

online-reconnecting = Відновлюємо зв’язок… Гру збережено. Якщо сервер не працює, цей час тобі повернуть.
online-move-unanswered = Твій останній хід ще в дорозі.
online-move-unsaved = Сервер поки не може зберегти твій хід. Надсилаємо ще раз.
online-accept = Прийняти
online-decline = Відхилити
online-draw-offered = { $name } пропонує нічию.
online-draw-offered-own = Ти пропонуєш нічию.
online-draw-declined = { $name } відхиляє нічию.
online-claim-absent =
    { $names } давно не { $count ->
        [1] з’являється
       *[other] з’являються
    }.
online-claim-no-result = Можна почекати або скасувати гру без результату.
online-claim-no-winner = Можна почекати або закінчити гру без єдиного переможця.
online-claim-own-win = Можна почекати або закінчити гру й перемогти.
online-claim-other-win = Можна почекати або закінчити гру. Тоді переможе { $name }, бо веде в рахунку.
online-claim-cancel = Скасувати
online-claim-end = Закінчити гру
online-claim-win = Забрати перемогу
online-claim-wait = Чекати

online-ended-no-winner = Гра закінчилася без єдиного переможця.
online-ended-won = Твоя перемога.
online-ended-won-time = Твоя перемога за часом.
online-ended-won-resignation = Твоя перемога: суперник здався.
online-ended-lost = Поразка.
online-ended-lost-time = Поразка за часом.
online-ended-lost-absence = Поразка: когось із гравців задовго не було.
online-called-off-title = Цю гру скасовано
online-called-off-by =
    { $who ->
        [you] Ти скасовуєш гру.
       *[other] { $who } скасовує гру.
    }
online-called-off-expired = Ніхто не приєднався вчасно.
online-called-off-not-begun = Хтось із гравців не почав, тож гру скасовано.
online-called-off-outage = Хтось із гравців не повернувся після збою сервера, тож гру скасовано.
online-called-off-no-result = Результату немає.
online-back-to-lobby = Назад до лобі
online-new-opponent = Новий суперник
online-rated-html = <a href="{ $link }">Твій рейтинг</a> тепер { $points } ({ $gain }).
online-rated-provisional-html = <a href="{ $link }">Твій рейтинг</a> тепер { $points } ({ $gain }). Він стане точнішим після десяти ігор.
online-unrated-own-guest-html = <a href="{ $link }">Створи акаунт</a>, щоб мати рейтинг.
online-unrated-other-guest-html = Гра з гостем не змінює рейтингу.
online-unrated-too-often-html = Без рейтингу: цього тижня ви вже грали разом п’ять разів.

online-rematch = Реванш
online-rematch-asked =
    { $names } { $count ->
        [1] пропонує
       *[other] пропонують
    } реванш.
online-rematch-asked-own = Ти пропонуєш реванш.
online-rematch-left = { $name } уже не в грі.
online-rematch-awaits-one = Чекаємо, що скаже { $name }.
online-rematch-awaits-several = Чекаємо на інших.
online-rematch-withdraw = Відкликати
online-rematch-declined = { $name } відхиляє реванш.
online-rematch-withdrawn = { $name } уже не хоче реваншу.

online-news = { $title }. { $news }
online-news-said = { $name } каже: «{ $phrase }»
online-news-turn = Твій хід.
online-news-begun = Гра почалася.
online-news-open = До гри
online-tab-turn = Твій хід
online-tab-over = Кінець гри
online-notification-turn = Твій хід: { $title }
online-notification-over = Кінець гри: { $title }

online-queue-label = Черга
online-queue-waiting = У черзі: { $game }
online-queue-reconnecting = Повертаємося в чергу
online-queue-leave = Не шукати

online-signed-out = Ти більше не в акаунті { $name }.
online-misread = Сервер надіслав щось, чого ця сторінка не розуміє. Вона запитає ще раз. Можна також оновити сторінку.
