account-title = Акаунт
account-insecure = Ця сторінка не зашифрована, тож інші в мережі можуть прочитати пароль. Можна грати як гість. Для акаунта потрібна адреса, що починається з https, або localhost на самому сервері.

account-name = Ім’я
account-password = Пароль
account-current-password = Поточний пароль
account-new-password = Новий пароль
account-password-placeholder = Від 8 символів
account-recovery-code = Код відновлення

account-purpose = Можна грати й без нього. Акаунт зберігає твоє ім’я, дає рейтинг і переносить онлайн-ігри на інші пристрої.
account-way = Я хочу
account-way-create = Створити
account-way-sign-in = Увійти
account-way-recover = Відновити
account-create = Створити акаунт
account-sign-in = Увійти
account-recover = Відновити акаунт
account-games-question = Чиї тут ігри?
account-games-own = Мої
account-games-other = Не мої
account-games-count =
    У цьому браузері гість має { $count ->
        [one] { $count } онлайн-гру
        [few] { $count } онлайн-гри
       *[many] { $count } онлайн-ігор
    }.
account-games-own-fate = Твої ігри перейдуть в акаунт.
account-games-other-fate = Чужі буде приховано, доки ти не вийдеш.
account-games-unanswered = Спершу скажи, чиї онлайн-ігри в цьому браузері.

account-code-title = Збережи код відновлення
account-code-help = Wardroom не знає твоєї пошти. Якщо забудеш пароль, увійти допоможе лише цей код. Його видно тільки раз.
account-code-download = Зберегти у файл
account-code-done = Код збережено
account-code-file =
    Акаунт Wardroom: { $name }
    Код відновлення: { $code }

account-guest = Ти граєш онлайн як гість. Цим комп’ютером користується ще хтось?
account-leave = Стерти мої сліди
account-leave-title = Стерти твої сліди з цього комп’ютера?
account-leave-detail = Твої онлайн-результати та ім’я з налаштувань зникнуть із цього браузера, і ніхто не повернеться до твоїх незакінчених ігор. Щоб зберегти їх, створи акаунт.
account-leave-confirm = Стерти
account-leave-done = Твої онлайн-ігри та ім’я видалено з цього браузера.

account-signed-in-html = Твій акаунт: <a href="{ $link }"><bdi translate="no">{ $name }</bdi></a>.
account-to-lobby = До лобі
account-sign-out = Вийти
account-sign-out-done = Ти більше не в акаунті.
account-change-password = Змінити пароль
account-change-password-help = Інші твої пристрої вийдуть з акаунта, а ти отримаєш новий код відновлення.
account-change-password-done = Пароль змінено, інші твої пристрої вийшли з акаунта.
account-download = Завантажити мої дані
account-delete = Видалити акаунт
account-delete-title = Видалити твій акаунт?
account-delete-detail = Ти здасися в усіх незакінчених іграх і назавжди втратиш ім’я та рейтинги. У суперників ігри лишаться, але без твого імені. Твої одиночні ігри лишаться в цьому браузері.
account-delete-confirm = Видалити назавжди
account-delete-done = Твій акаунт видалено.

transfer-title = Перенесення ігор
transfer-detail = Між браузерами, без акаунта
transfer-leave-title = Із цього браузера
transfer-leave-help = Посилання й код перенесуть твої онлайн-ігри в інший браузер, на інший пристрій або у встановлений застосунок. Одиночні ігри лишаться тут.
transfer-leave-action = Отримати посилання й код
transfer-link = Посилання для перенесення ігор
transfer-copied = Скопійовано. Встав в іншому браузері.
transfer-code-help = Відкрий посилання в іншому браузері або введи там код на головній сторінці. Вони діють годину й лише один раз. Нікому їх не показуй: хто ними скористається, той отримає твої ігри.
transfer-left = Твої ігри перенесено в інший браузер.
transfer-arrive-title = У цей браузер
transfer-arrive-help = Ігри гостя лишаються в тому браузері, де він до них приєднався. Це може бути й браузер у месенджері. Відкрий там «Налаштування», далі «Акаунт» і «Перенесення ігор». Код введи тут.
transfer-arrive-by-link = Сюди перейдуть онлайн-ігри з браузера, у якому створено це посилання.
transfer-arrive-action = Перенести ігри сюди
transfer-arrived = Твої ігри тепер у цьому браузері.
transfer-to-account = Вони перейдуть у твій акаунт { $name }.
transfer-sign-in-html = Якщо це ігри з твого акаунта, просто <a href="{ $link }">увійди в нього</a>.
transfer-own-game = Це твоя гра? Твоє місце лишилося в попередньому браузері, але його можна перенести сюди.
transfer-own-game-action = Перенести сюди
transfer-own-invitation-html = Це твоя власна гра? <a href="{ $link }">Перенеси її в цей браузер</a>.
transfer-from-game = Змінити браузер
