terms-classic = Западный
terms-russian = Классика
terms-german = Немецкий
terms-family = Семейный
terms-family-blue = Семейный, фора у синих
terms-family-gold = Семейный, фора у золотых
terms-board-and-fleet = { $size }, корабли длиной { $lengths }
terms-apart = без касаний
terms-touching = можно вплотную
terms-streak = стрельба до промаха
terms-salvo = залп
terms-three = три выстрела за ход
terms-single = один выстрел за ход
terms-named-hits = видно, кто ранен
terms-handicap = поддавки
terms-weapons = оружие
terms-minutes = { $minutes } мин
terms-time-each = по { $time }

terms-volley-weapon = { x-weapon }
terms-volley-weapon-at = { x-weapon } по { $cell }
terms-volley-weapon-and-bombs =
    { x-weapon } и { $count ->
        [1] бомба
       *[other] бомбы
    } по { $cells }
terms-volley-weapon-at-and-bombs =
    { x-weapon } по { $cell } и { $count ->
        [1] бомба
       *[other] бомбы
    } по { $cells }

terms-luck-good = Везло
terms-luck-bad = Не везло
terms-luck-normal = Обычная

battle-title = Бой
battle-cover = Сейчас появятся твои корабли. Пусть { $name } отвернётся.
battle-continue-hard = Продолжить на сложном
battle-still-placing = Расстановка
battle-shots = { x-count-shots }
battle-hits = { x-count-hits }
battle-last-ship = Последний!
battle-scoreboard = Табло
battle-clock = Часы
battle-clock-of =
    { $who ->
        [you] Твои часы
       *[other] Часы: { $who }
    }
battle-time-for-move = Время на этот ход

battle-enemy-waters = Поле врага
battle-own-fleet = Твой флот
battle-board-of-html = Поле: <bdi translate="no">{ $name }</bdi>
battle-fire-here = бей сюда
battle-enemy-ships = Корабли врага
battle-own-ships = Твои корабли
battle-first-tip = Выбери, куда стрелять.
battle-paused-title = Пауза
battle-paused-detail = Часы стоят. Нажми сюда, чтобы продолжить.
battle-state-ship-burning = { $ship } горит
battle-state-ships-burning = { x-count-ships } в огне
battle-state-ships-left = На плаву: { $count }
battle-state-own-hits = Твоих попаданий: { $count }

battle-end-turn = Конец хода
battle-fire-volley = Дать залп
battle-field = Клетка для выстрела
battle-fire = Огонь
battle-pause = Пауза
battle-resign-title = Сдаться в этом бою?
battle-hint = Подсказка
battle-hint-title = Взять подсказку?
battle-hint-warning = Она покажет шанс попасть для каждой клетки. Игра с подсказками останется в истории, но не пойдёт в зачёт.
battle-hint-confirm = Показать

battle-weapons = Оружие
battle-next-weapon = Следующее оружие
battle-weapon-by-misses-html =
    <b>{ $weapon }</b> через { $count ->
        [one] { $count } промах
        [few] { $count } промаха подряд
       *[many] { $count } промахов подряд
    }
battle-weapon-by-deficit-html = <b>{ $weapon }</b>, если отстанешь ещё на { x-count-hits }
battle-no-more-weapons = Больше оружия не будет.

battle-event-you-sank = Есть! { $ship } убит{ x-ship-a }!
battle-event-yours-sank = Тво{ x-ship-ya } { x-ship } убит{ x-ship-a }!
battle-event-sunk = { $ship } убит{ x-ship-a }!
battle-event-you-sank-many = Есть! { board-sinking-many-html }!
battle-event-sunk-many = { board-sinking-many-html }!
battle-event-new-weapon = У тебя есть { x-weapon }!
battle-event-you-hit = Есть! Ранен!
battle-event-yours-hit = Тво{ x-ship-ya } { x-ship } ранен{ x-ship-a }!
battle-event-hit = Ранен!
battle-event-you-hit-many = Есть! { x-count-hits }!
battle-event-yours-hit-many =
    В тебя попали { $count ->
        [one] { $count } раз
        [few] { $count } раза
       *[many] { $count } раз
    }!
battle-event-hit-many = { x-count-hits }!
battle-event-too-slow = Поздно: ход пропущен
battle-event-you-missed = Эх, мимо
battle-event-miss = Мимо
battle-event-near-miss = Мимо. Чуть не задело!
battle-event-named-missed = { $name }: мимо
battle-event-opponent-missed = У соперника промах

battle-fires-at = { x-who-fires } по { $cell }:
battle-fires-weapon-at = { x-who-fires } { x-weapon-instrumental } по { $cell }:
battle-fires-weapon = { x-who-fires } { x-weapon-instrumental }:
battle-fires-shots =
    { $who ->
        [you] Ты делаешь
       *[other] { $who } делает
    } { x-count-shots }:
battle-fires-shots-with =
    { $who ->
        [you] Ты делаешь
       *[other] { $who } делает
    } { x-count-shots }, один из них { x-weapon-instrumental }:

battle-result-miss = мимо.
battle-result-no-hits = всё мимо.
battle-result-hit = ранен.
battle-result-hit-ship = ранен{ x-ship-a } { x-owned-ship }.
battle-result-hit-cells = { $cells } — в цель.
battle-result-hit-count = { x-count-hits }.
battle-result-sunk = { x-sunk-one }.
battle-result-sunk-hit-cells = { x-sunk-one }; { $cells } — в цель.
battle-result-sunk-hit-count = { x-sunk-one }; { x-count-hits }.
battle-result-sunk-many = { x-sunk-many }.
battle-result-sunk-many-hit-cells = { x-sunk-many }; { $cells } — в цель.
battle-result-sunk-many-hit-count = { x-sunk-many }; { x-count-hits }.
battle-ship-and-length = { $ship } ({ $length })
x-owned-ship =
    { $owner ->
        [you] тво{ x-ship-ya } { $ship }
       *[other] { $ship }
    }
x-sunk-one = убит{ x-ship-a } { x-owned-ship }, длина { $length }, { $ends }
x-sunk-many =
    { $owner ->
        [you] убиты твои { $ships }
       *[other] убиты { $ships }
    }

battle-earns =
    { $who ->
        [you] Ты получаешь
       *[other] { $who } получает
    } { x-weapon-accusative }.
battle-waits-too-long =
    { $who ->
        [you] Ты медлишь и теряешь ход.
       *[other] { $who } медлит и теряет ход.
    }
battle-is-paused = Пауза.

battle-turn-html = Твой ход.
battle-turn-timed-html = Твой ход<small> (осталось { $seconds } с).</small>
battle-turn-named-html = Твой ход, { $name }.
battle-turn-again-html = Стреляй ещё.
battle-turn-again-timed-html = Стреляй ещё<small> (осталось { $seconds } с).</small>
battle-turn-volley-html = Твой ход<small>: наведи { x-count-shots }.</small>
battle-turn-volley-timed-html = Твой ход<small> (осталось { $seconds } с): наведи { x-count-shots }.</small>
battle-turn-volley-named-html = Твой ход, { $name }<small>: наведи { x-count-shots }.</small>
battle-turn-of-html = Ходит { $name }.
battle-aim-weapon-html = Наведи { x-weapon-accusative }.
battle-aimed-cell = Цель: { $cell }.
battle-aimed-weapon = { $weapon } наготове.
battle-aim-check = Проверь цели и стреляй.
battle-aim-more = Наведи ещё { $count }.
battle-confirm-blitz = Шквал готов. Выбери любую клетку.
battle-confirm-cell = Нажми { $cell } ещё раз для выстрела.
battle-pass-device = Закончи ход и передай устройство.

battle-sending = Отправка…
battle-outgoing = Огонь!
battle-incoming = Берегись!
battle-aiming = { $name } целится…
battle-next-player = Дальше: { $name }…

battle-hint-cell = Подсказка: лучше всего { $cell }, шанс попасть — { $chance }.
battle-hint-cell-estimated = Подсказка: лучше всего { $cell }, шанс попасть — около { $chance }.
battle-hint-volley = Подсказка. Лучший выбор: { $shots }.
battle-reason-in-line = Эта клетка на одной линии с попаданиями.
battle-reason-beside-hit = У корабля, раненного на { $cell }, с той стороны есть место.
battle-reason-fits = Там ещё помещается корабль.
battle-reason-most-room = Там кораблям просторнее всего.

battle-log = Ходы
battle-log-title = Журнал боя
battle-log-empty = Выстрелов ещё не было.
battle-log-list = Выстрелы
battle-log-struck = Огонь по { $cells }.
battle-log-hit = { $cell } (ранен)
battle-log-ship = { $cell } ({ $ship })

battle-unnamed-player = Игрок
battle-end-draw = Ничья
battle-end-left =
    { $who ->
        [you] Ты покидаешь игру
       *[other] { $who } покидает игру
    }
battle-end-victory = Победа за { x-count-shots }
battle-end-victory-time = Победа по времени
battle-end-victory-resignation = Победа: соперник сдался
battle-end-defeat = Поражение
battle-end-defeat-time = Поражение по времени
battle-end-defeat-resignation = Ты сдаёшься
battle-end-wins = { $name } побеждает за { x-count-shots }
battle-end-wins-time = { $name } побеждает по времени
battle-end-wins-resignation = { $name } побеждает: соперник сдался

battle-story-won-by-shot = Победа с отрывом в один выстрел
battle-story-lost-by-shot = Не хватило одного выстрела
battle-story-close =
    { $who ->
        [you] Ещё одно попадание — и твой последний корабль пошёл бы ко дну.
       *[other] Ещё одно попадание — и { $who } теряет последний корабль.
    }
battle-story-lost-by-ship = До победы оставался один корабль
battle-story-one-left = { $name } остаётся с одним кораблём.
battle-story-lead-lost = У тебя был перевес в { x-count-ships }
battle-story-comeback = Победа после отставания на { x-count-ships }
battle-story-no-miss = Ни одного промаха
battle-story-no-scratch = Победа без единой царапины
battle-story-last-ship = Победа с последним кораблём
battle-story-no-loss = Победа без потерь

battle-account-won = { x-who-wins } за { $time }, соперник — { $loser }
battle-account-lost = { $name } побеждает за { x-shots } и { $time }
battle-account-drawn = У каждого { x-hits } за { x-shots } и { $time }
battle-account-stopped = { x-who-wins } за { x-shots } и { $time }: { x-hits } против { $other_hits }
battle-account-hinted = с подсказками, вне зачёта
battle-account-series = счёт { $score }
battle-account-best = новый рекорд
battle-account-own-best = твой новый рекорд
battle-account-place = { $place }-е место в рекордах

battle-figure-shots = Выстрелы
battle-advice = Совет:
battle-advice-link = Потренироваться
battle-change-game = Другая игра
battle-share = { $result }. Морской бой: { $players }.
battle-share-sender = Я
