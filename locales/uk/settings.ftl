settings-title = Налаштування
settings-help = Зміни зберігаються одразу й лише в цьому браузері.
settings-name = Ім’я
settings-picture = Значок
settings-theme = Тема
settings-theme-system = Авто
settings-theme-light = Світла
settings-theme-dark = Темна
settings-pace = Темп
settings-pace-relaxed = Повільно
settings-pace-normal = Звичайно
settings-pace-instant = Миттєво
settings-pace-help = Скільки комп’ютер чекає перед пострілом. «Миттєво» ще й вимикає вибухи.
settings-talk = Комп’ютер говорить
settings-talk-help = Короткі репліки під час гри.
settings-music = Музика
settings-music-help = Тиха мелодія, поки ти граєш.
settings-effects = Звуки
settings-effects-help = Постріли, сплески й булькання.
settings-buzz = Вібрація
settings-buzz-help = Телефон вібрує, коли твій корабель поранено.
settings-account = Акаунт
settings-account-detail = Для рейтингу та інших пристроїв
settings-licences = Ліцензії

settings-lettering = Координати
settings-lettering-rows = Латиниця збоку
settings-lettering-columns = Латиниця вгорі
settings-lettering-italian = Італійські літери
settings-lettering-russian = Російські літери
settings-lettering-ukrainian = Українські літери
settings-lettering-pairs = Пари (x, y)
settings-lettering-help = У морському бою сьома клітинка другого рядка зветься { $cell }.
settings-lettering-pairs-help = У морському бою сьома клітинка другого рядка зветься { $cell }: x рахують зліва, а y — знизу.

settings-data = Твої дані
settings-data-help = Твої ігри й налаштування зберігаються в цьому браузері. «Експорт» записує їх у файл. «Імпорт» читає цей файл — тут або на іншому пристрої.
settings-export = Експорт
settings-import = Імпорт
settings-clear = Стерти
settings-importing = Читаємо…
settings-imported =
    Імпортовано { $added ->
        [one] { $added } гру
        [few] { $added } гри
       *[many] { $added } ігор
    }.
settings-imported-and-skipped = { settings-imported } Пропущено тих, що вже є: { $known }.
settings-not-imported = Нічого не імпортовано.
settings-clear-title = Стерти всі закінчені ігри?
settings-clear-detail = Із цього браузера зникнуть перемоги, поразки та звання в усіх іграх і на всіх рівнях; бої дня лишаться. Щоб мати копію, спершу зроби експорт.
settings-cleared = Усі закінчені ігри стерто. Бої дня лишилися.
settings-storage-risk = Браузер може видалити твої ігри, якщо ти довго не заходиш або йому бракує місця. Про всяк випадок час від часу експортуй їх або встанови Wardroom через меню браузера.

missing-title = Сторінку не знайдено
missing-picture = Промах на порожньому полі
missing-detail-html = Мимо: за адресою <code>{ $path }</code> нічого немає. Твої ігри та результати на місці.
missing-home = На головну
missing-rules = Читати правила
