ui-avatar-anchor = Якір
ui-avatar-compass = Компас
ui-avatar-helm = Штурвал
ui-avatar-lighthouse = Маяк
ui-avatar-whale = Кит
ui-avatar-octopus = Восьминіг
ui-avatar-gull = Чайка
ui-avatar-sloop = Вітрильник
ui-avatar-lifebuoy = Рятувальний круг
ui-avatar-trident = Тризуб

ui-more = Ще
ui-change = Змінити
ui-front-page = На головну
ui-music = Музика
ui-sound-effects = Звуки
ui-name-too-long =
    В імені щонайбільше { $count ->
        [one] { $count } символ
        [few] { $count } символи
       *[many] { $count } символів
    }.
ui-step-first = На початок
ui-step-previous = Назад
ui-step-next = Далі
ui-step-last = У кінець

ui-loading = Завантаження
ui-result = Результат
ui-link-column = Посилання

ui-show-fewer = Згорнути
ui-show-more = Ще (усього { $total })

ui-copied = Скопійовано. Встав, куди хочеш.
ui-copy-refused = Браузер не дав скопіювати. Виділи та скопіюй вручну.
ui-file-unreadable = Браузер не зміг відкрити файл.
ui-check-connection = Перевір з’єднання.

ui-moments = Важливі моменти
ui-moment-lesson = Урок: { $title }
ui-moment-answer = Показати відповідь
ui-moment-try = Ще раз
ui-graph-summary = { $title }: спочатку { $first }, найменше { $lowest }, найбільше { $highest }, наприкінці { $last }
ui-graph-unknown = { $title }: значення ще невідомі

ui-plot-first = перша
ui-plot-latest = остання

ui-storage-unsaved = Сховище браузера заблоковане або повне. Грати можна, але нічого не збережеться.
ui-storage-damaged = { x-storage }: { x-damaged }.
ui-storage-newer = { x-storage }: { x-newer }.
ui-storage-damaged-and-newer = { x-storage }: { x-damaged } та { x-newer }.
x-storage = Частина збережених даних не читається, тож її відкладено без змін
x-damaged =
    { $damaged ->
        [one] { $damaged } пошкоджений запис
        [few] { $damaged } пошкоджені записи
       *[many] { $damaged } пошкоджених записів
    }
x-newer =
    { $newer ->
        [one] { $newer } запис
        [few] { $newer } записи
       *[many] { $newer } записів
    } із новішої версії Wardroom
ui-storage-dismiss = Сховати
ui-storage-download = Завантажити
ui-storage-delete = Видалити
ui-storage-delete-title = Видалити дані, що не читаються?
ui-storage-delete-detail = Їх не повернути. Якщо вони можуть знадобитися, спершу завантаж їх.
