account-title = Аккаунт
account-insecure = Страница пришла без шифрования, и пароль могут подсмотреть в сети. Можно играть гостем. Для аккаунта нужен адрес, который начинается с https, или localhost на самом сервере.

account-name = Имя
account-password = Пароль
account-current-password = Текущий пароль
account-new-password = Новый пароль
account-password-placeholder = Не меньше 8 символов
account-recovery-code = Код восстановления

account-purpose = Аккаунт необязателен. Он закрепляет имя, даёт рейтинг и открывает твои онлайн-игры на других устройствах.
account-way = Что сделать с аккаунтом
account-way-create = Создать
account-way-sign-in = Войти
account-way-recover = Восстановить
account-create = Создать аккаунт
account-sign-in = Войти
account-recover = Восстановить аккаунт
account-games-question = Чьи здесь игры?
account-games-own = Мои
account-games-other = Не мои
account-games-count =
    В этом браузере у гостя { $count ->
        [one] { $count } онлайн-игра
        [few] { $count } онлайн-игры
       *[many] { $count } онлайн-игр
    }.
account-games-own-fate = Твои игры перейдут в аккаунт.
account-games-other-fate = Чужие игры будут скрыты, пока ты не выйдешь.
account-games-unanswered = Сначала укажи, твои ли онлайн-игры в этом браузере.

account-code-title = Сохрани код восстановления
account-code-help = Wardroom не знает твоей почты. Если забудешь пароль, войти поможет только этот код. Больше мы его не покажем.
account-code-download = Сохранить в файл
account-code-done = Код сохранён
account-code-file =
    Аккаунт Wardroom: { $name }
    Код восстановления: { $code }

account-guest = Ты играешь онлайн как гость. Этим компьютером пользуется кто-то ещё?
account-leave = Стереть мои следы
account-leave-title = Стереть твои следы?
account-leave-detail = Твои онлайн-результаты и имя в настройках удалятся из браузера, и никто не сможет вернуться к твоим начатым играм. Чтобы их сохранить, создай аккаунт.
account-leave-confirm = Стереть
account-leave-done = Твои онлайн-игры и имя удалены из браузера.

account-signed-in-html = Ты в аккаунте <a href="{ $link }"><bdi translate="no">{ $name }</bdi></a>.
account-to-lobby = В лобби
account-sign-out = Выйти
account-sign-out-done = Выход выполнен.
account-change-password = Сменить пароль
account-change-password-help = На других устройствах придётся войти заново, а ты получишь новый код восстановления.
account-change-password-done = Пароль изменён. На других устройствах придётся войти заново.
account-download = Скачать мои данные
account-delete = Удалить аккаунт
account-delete-title = Удалить аккаунт?
account-delete-detail = Ты сдашься во всех начатых играх и навсегда потеряешь имя и рейтинги. У соперников игры останутся, но без твоего имени. Одиночные игры останутся в этом браузере.
account-delete-confirm = Удалить навсегда
account-delete-done = Аккаунт удалён.

transfer-title = Перенос игр
transfer-detail = Между браузерами, без аккаунта
transfer-leave-title = Из этого браузера
transfer-leave-help = Ссылка и код перенесут твои онлайн-игры в другой браузер, на другое устройство или в установленное приложение. Одиночные игры останутся здесь.
transfer-leave-action = Получить ссылку и код
transfer-link = Ссылка для переноса игр
transfer-copied = Скопировано. Вставь в другом браузере.
transfer-code-help = Открой ссылку в другом браузере или введи там код на главной странице. Они действуют час и только один раз. Никому их не показывай: кто ими воспользуется, тот получит твои игры.
transfer-left = Твои игры перенесены в другой браузер.
transfer-arrive-title = В этот браузер
transfer-arrive-help = Игры гостя остаются в том браузере, где он к ним присоединился. Это может быть и браузер внутри мессенджера. Открой там «Настройки», затем «Аккаунт» и «Перенос игр». Код введи здесь.
transfer-arrive-by-link = Сюда перейдут онлайн-игры из браузера, в котором создана эта ссылка.
transfer-arrive-action = Перенести игры сюда
transfer-arrived = Твои игры теперь в этом браузере.
transfer-to-account = Они перейдут в твой аккаунт { $name }.
transfer-sign-in-html = Если это игры из твоего аккаунта, просто <a href="{ $link }">войди в него</a>.
transfer-own-game = Это твоя игра? Твоё место осталось в прежнем браузере, но его можно перенести сюда.
transfer-own-game-action = Перенести сюда
transfer-own-invitation-html = Это твоя игра? <a href="{ $link }">Перенеси её в этот браузер</a>.
transfer-from-game = Сменить браузер
