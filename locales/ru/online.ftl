online-play-friend = Игра с другом
online-find-opponent = Найти соперника

online-title = { $game } · { $names }
online-title-unjoined = { $game } с другом
online-timing-none = Без часов
online-timing-live = По { $minutes } мин каждому
online-timing-increment = { online-timing-live } плюс { $seconds } с за ход
online-timing-days = { x-days } на ход
online-minutes-left = ещё { $minutes } мин
online-hours-left = ещё { $hours } ч
online-days-left = ещё { x-days }
online-standing-unjoined = Ждём друга
online-standing-suspended = Пауза, пока все не вернутся
online-standing-own-move = Твой ход
online-standing-other-move = Ход соперника
online-standing-spectator = Ты зритель
online-standing-rematch = Ты предлагаешь реванш
online-rating-provisional = { $points }, новый

online-list-label = Онлайн-игры
online-list-open = Открыть
online-list-unknown = Онлайн-игра
online-list-awaited = Ждём сервер

online-connecting = Подключение…
online-unreachable = Сервер недоступен. Игра откроется, как только появится связь.
online-missing-title = Игра не открывается
online-missing-address = Проверь, весь ли адрес скопирован.
online-missing-expired = Если никто не пришёл, приглашение удаляется.
online-missing-unreadable = Ответ сервера не читается. Пробуем снова…

online-invitation-label = Приглашение
online-invitation-qr = QR-код ссылки
online-invitation-link = Ссылка-приглашение
online-invitation-title = Позови друга
online-invitation-code = Код
online-invitation-send = Отправить ссылку
online-invitation-copy = Копировать ссылку
online-invitation-copied = Скопировано. Отправь другу.
online-invitation-selected = Скопируй выделенную ссылку.
online-invitation-meanwhile = Пока ждёшь, можно начинать.
online-invitation-joined = { $names } уже в игре.

online-join-title = Сыграем? В игре уже { $names }
online-join-title-unnamed = Тебя приглашают в игру
online-join-name = Твоё имя
online-join-name-placeholder = По желанию
online-join = Присоединиться
online-join-help-html = Бесплатно и без аккаунта. Или <a href="{ $link }">просто посмотри</a>.
online-join-full = Мест нет, поэтому ты зритель.

online-players-label = Игроки
online-here-html = <bdi translate="no">{ $name }</bdi><span class="presence"> здесь</span>
online-away-html = <bdi translate="no">{ $name }</bdi><span class="presence"> не в сети</span>
online-here-rated-html = <bdi translate="no">{ $name }</bdi><span class="rating"> ({ $rating })</span><span class="presence"> здесь</span>
online-away-rated-html = <bdi translate="no">{ $name }</bdi><span class="rating"> ({ $rating })</span><span class="presence"> не в сети</span>
online-countdown-own = Начни за { $time }
online-countdown-other = Ждём ещё { $time }
online-call-off = Отменить
online-call-off-title = Отменить игру?
online-call-off-cost = Она не началась, поэтому не будет ни победы, ни поражения.
online-call-off-cost-queue = Не будет ни победы, ни поражения. Если часто отменять игры, новую придётся ждать дольше. Но если соперник заставил тебя ждать, отмена не считается.
online-call-off-confirm = Да, отменить
online-call-off-back = Играть дальше

online-chat = Чат
online-phrase-hello = Привет!
online-phrase-luck = Удачи!
online-phrase-nice = Отлично сыграно!
online-phrase-ouch = Ой!
online-phrase-wait = Сейчас вернусь.
online-phrase-thanks = Спасибо за игру!
online-chat-said = { $who }: { $phrase }
online-chat-hide = Скрыть чат
online-chat-hide-detail = Ты не увидишь, что пишут другие.
online-notifications = Уведомления
online-notifications-detail = Когда твой ход, а эта вкладка открыта в фоне.
online-notifications-denied = Браузер не разрешает уведомления от Wardroom.

online-reconnecting = Подключаемся снова… Игра цела. Если сбой на сервере, это время тебе вернут.
online-move-unanswered = Твой последний ход ещё в пути.
online-move-unsaved = Сервер пока не может сохранить ход. Отправляем снова.
online-accept = Принять
online-decline = Отклонить
online-draw-offered = { $name } предлагает ничью.
online-draw-offered-own = Ты предлагаешь ничью.
online-draw-declined = { $name } отклоняет ничью.
online-claim-absent =
    { $names } уже давно не { $count ->
        [1] появляется
       *[other] появляются
    }.
online-claim-no-result = Можно подождать или отменить игру без результата.
online-claim-no-winner = Можно подождать или закончить игру без победителя.
online-claim-own-win = Можно подождать или закончить игру и победить.
online-claim-other-win = Можно подождать или закончить игру. Тогда победит лидер — { $name }.
online-claim-cancel = Отменить
online-claim-end = Закончить игру
online-claim-win = Забрать победу
online-claim-wait = Ждать

online-ended-no-winner = Игра окончена, победитель не определён.
online-ended-won = Победа.
online-ended-won-time = Победа по времени.
online-ended-won-resignation = Победа: соперник сдался.
online-ended-lost = Поражение.
online-ended-lost-time = Поражение по времени.
online-ended-lost-absence = Поражение: игрока слишком долго не было.
online-called-off-title = Игра отменена
online-called-off-by =
    { $who ->
        [you] Ты отменяешь игру.
       *[other] { $who } отменяет игру.
    }
online-called-off-expired = Никто не пришёл вовремя.
online-called-off-not-begun = Один из игроков не начал игру, и она отменена.
online-called-off-outage = Один из игроков не вернулся после сбоя сервера, и игра отменена.
online-called-off-no-result = Результата нет.
online-back-to-lobby = Назад в лобби
online-new-opponent = Новый соперник
online-rated-html = <a href="{ $link }">Твой рейтинг</a> теперь { $points } ({ $gain }).
online-rated-provisional-html = <a href="{ $link }">Твой рейтинг</a> теперь { $points } ({ $gain }). Он устоится после десяти игр.
online-unrated-own-guest-html = <a href="{ $link }">Создай аккаунт</a>, чтобы получить рейтинг.
online-unrated-other-guest-html = Игра с гостем не меняет рейтинг.
online-unrated-too-often-html = Без рейтинга: на этой неделе вы уже сыграли пять раз.

online-rematch = Реванш
online-rematch-asked =
    { $names } { $count ->
        [1] предлагает
       *[other] предлагают
    } реванш.
online-rematch-asked-own = Ты предлагаешь реванш.
online-rematch-left = { $name } покидает игру.
online-rematch-awaits-one = Ждём, что ответит { $name }.
online-rematch-awaits-several = Ждём остальных.
online-rematch-withdraw = Отозвать
online-rematch-declined = { $name } отклоняет реванш.
online-rematch-withdrawn = { $name } больше не хочет реванша.

online-news = { $title }. { $news }
online-news-said = { $name } пишет: «{ $phrase }»
online-news-turn = Твой ход.
online-news-begun = Игра началась.
online-news-open = К игре
online-tab-turn = Твой ход
online-tab-over = Игра окончена
online-notification-turn = Твой ход: { $title }
online-notification-over = Игра окончена: { $title }

online-queue-label = Очередь
online-queue-waiting = Ты в очереди: { $game }
online-queue-reconnecting = Возвращаемся в очередь
online-queue-leave = Отменить поиск

online-signed-out = Ты больше не в аккаунте { $name }.
online-misread = Страница не поняла ответ сервера и спросит снова. Можно попробовать её обновить.
