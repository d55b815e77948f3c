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
