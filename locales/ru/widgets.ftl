ui-avatar-anchor = Якорь
ui-avatar-compass = Компас
ui-avatar-helm = Штурвал
ui-avatar-lighthouse = Маяк
ui-avatar-whale = Кит
ui-avatar-octopus = Осьминог
ui-avatar-gull = Чайка
ui-avatar-sloop = Парусник
ui-avatar-lifebuoy = Спасательный круг
ui-avatar-trident = Трезубец

ui-more = Ещё
ui-change = Изменить
ui-front-page = На главную
ui-music = Музыка
ui-sound-effects = Звуки
ui-name-too-long =
    В имени не больше { $count ->
        [one] { $count } символа
        [few] { $count } символов
       *[many] { $count } символов
    }.
ui-step-first = В начало
ui-step-previous = Назад
ui-step-next = Вперёд
ui-step-last = В конец

ui-loading = Загрузка
ui-result = Результат
ui-link-column = Ссылка

ui-show-fewer = Свернуть
ui-show-more = Ещё (всего { $total })

ui-copied = Скопировано. Вставь куда хочешь.
ui-copy-refused = Браузер не дал скопировать. Выдели и скопируй вручную.
ui-file-unreadable = Браузер не смог открыть файл.
ui-check-connection = Проверь связь.

ui-moments = Важные моменты
ui-moment-lesson = Урок: { $title }
ui-moment-answer = Показать ответ
ui-moment-try = Переиграть
ui-graph-summary = { $title }: в начале { $first }, минимум { $lowest }, максимум { $highest }, в конце { $last }
ui-graph-unknown = { $title }: значения пока неизвестны

ui-plot-first = начало
ui-plot-latest = сейчас

ui-storage-unsaved = Хранилище браузера закрыто или заполнено. Играть можно, но ничего не сохранится.
ui-storage-damaged = { x-storage } Повреждённых элементов: { $damaged }.
ui-storage-newer = { x-storage } Элементов из более новой версии Wardroom: { $newer }.
ui-storage-damaged-and-newer = { x-storage } Повреждённых элементов: { $damaged }, из более новой версии Wardroom: { $newer }.
x-storage = Часть сохранённых данных не читается и отложена без изменений.
ui-storage-dismiss = Скрыть
ui-storage-download = Скачать
ui-storage-delete = Удалить
ui-storage-delete-title = Удалить данные, которые не читаются?
ui-storage-delete-detail = Вернуть их будет нельзя. Если они могут пригодиться, сначала скачай их.
