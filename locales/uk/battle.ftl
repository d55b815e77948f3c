terms-classic = Західний
terms-russian = Класичний
terms-german = Німецький
terms-family = Сімейний
terms-family-blue = Сімейний, фора синім
terms-family-gold = Сімейний, фора золотим
terms-board-and-fleet = { $size }, кораблі завдовжки { $lengths }
terms-apart = без дотиків
terms-touching = з дотиками
terms-streak = влучання — ще хід
terms-salvo = залп
terms-three = три постріли за хід
terms-single = один постріл за хід
terms-named-hits = влучання з назвою
terms-handicap = слабший комп’ютер
terms-weapons = зброя
terms-minutes = { $minutes } хв
terms-time-each = по { $time }

terms-volley-weapon = { x-weapon }
terms-volley-weapon-at = { x-weapon } по { $cell }
terms-volley-weapon-and-bombs =
    { x-weapon } та { $count ->
        [1] бомба
       *[other] бомби
    } по { $cells }
terms-volley-weapon-at-and-bombs =
    { x-weapon } по { $cell } та { $count ->
        [1] бомба
       *[other] бомби
    } по { $cells }

terms-luck-good = Велика
terms-luck-bad = Мала
terms-luck-normal = Звичайна

battle-title = Бій
battle-cover = Зараз з’являться твої кораблі. Хай { $name } відвернеться.
battle-continue-hard = Далі на рівні «Складний»
battle-still-placing = Розстановка
battle-shots = { x-count-shots }
battle-hits = { x-count-hits }
battle-last-ship = Останній!
battle-scoreboard = Табло
battle-clock = Годинник
battle-clock-of =
    { $who ->
        [you] Твій годинник
       *[other] Годинник: { $who }
    }
battle-time-for-move = Час на цей хід

battle-enemy-waters = Поле суперника
battle-own-fleet = Твій флот
battle-board-of-html = Поле: <bdi translate="no">{ $name }</bdi>
battle-fire-here = стріляй сюди
battle-enemy-ships = Кораблі суперника
battle-own-ships = Твої кораблі
battle-first-tip = Обери, куди стріляти.
battle-paused-title = Пауза
battle-paused-detail = Годинник зупинено. Натисни тут, щоб грати далі.
battle-state-ship-burning = { $ship } горить
battle-state-ships-burning =
    { $count ->
        [one] Горить { $count } корабель
        [few] Горять { $count } кораблі
       *[many] Горять { $count } кораблів
    }
battle-state-ships-left = На плаву: { $count }
battle-state-own-hits = Твоїх влучань: { $count }

battle-end-turn = Кінець ходу
battle-fire-volley = Дати залп
battle-field = Клітинка для пострілу
battle-fire = Вогонь
battle-pause = Пауза
battle-resign-title = Здатися в цьому бою?
battle-hint = Підказка
battle-hint-title = Узяти підказку?
battle-hint-warning = Вона покаже шанс влучити для кожної клітинки. Гра з підказками лишиться в історії, але буде поза заліком.
battle-hint-confirm = Показати

battle-weapons = Зброя
battle-next-weapon = Наступна зброя
battle-weapon-by-misses-html =
    <b>{ $weapon }</b>: ще { $count ->
        [one] { $count } промах
        [few] { $count } промахи поспіль
       *[many] { $count } промахів поспіль
    }
battle-weapon-by-deficit-html = <b>{ $weapon }</b>, якщо відстанеш ще на { x-count-hits }
battle-no-more-weapons = Нової зброї вже не буде.

battle-event-you-sank = { x-ship-accusative-capital } потоплено!
battle-event-yours-sank = { x-your-capital } { x-ship } тоне!
battle-event-sunk = { x-ship-accusative-capital } потоплено!
battle-event-you-sank-many = Потоплено { x-count-ships }!
battle-event-sunk-many = Потоплено { x-count-ships }!
battle-event-new-weapon = У тебе є { x-weapon }!
battle-event-you-hit = Є! Поранено!
battle-event-yours-hit =
    { $ship ->
        [submarine] Твою субмарину
       *[other] Твій { x-ship }
    } поранено!
battle-event-hit = Поранено!
battle-event-you-hit-many = Є! { x-count-hits }!
battle-event-yours-hit-many = { x-count-hits } у твій флот!
battle-event-hit-many = { x-count-hits }!
battle-event-too-slow = Запізно: хід пропущено
battle-event-you-missed = Ех, мимо
battle-event-miss = Мимо
battle-event-near-miss = Мимо. А було близько!
battle-event-named-missed = { $name }: мимо
battle-event-opponent-missed = Суперник: мимо

battle-fires-at = { x-fires } по { $cell }:
battle-fires-weapon-at = { x-launches } { x-weapon-accusative } по { $cell }:
battle-fires-weapon = { x-launches } { x-weapon-accusative }:
battle-fires-shots =
    { $who ->
        [you] Ти робиш
       *[other] { $who } робить
    } { x-count-shots }:
battle-fires-shots-with =
    { $who ->
        [you] Ти робиш
       *[other] { $who } робить
    } { x-count-shots }, серед них { x-weapon }:

battle-result-miss = мимо.
battle-result-no-hits = усі мимо.
battle-result-hit = поранено.
battle-result-hit-ship =
    поранено, { $owner ->
        [you] { x-your } { $ship }
       *[other] { $ship }
    } горить.
battle-result-hit-cells = влучання в { $cells }.
battle-result-hit-count = { x-count-hits }.
battle-result-sunk = { x-one-sinks }.
battle-result-sunk-hit-cells = { x-one-sinks }; влучання в { $cells }.
battle-result-sunk-hit-count = { x-one-sinks }; { x-count-hits }.
battle-result-sunk-many = { x-many-sink }.
battle-result-sunk-many-hit-cells = { x-many-sink }; влучання в { $cells }.
battle-result-sunk-many-hit-count = { x-many-sink }; { x-count-hits }.
battle-ship-and-length = { $ship } ({ $length })
x-one-sinks =
    тоне { $owner ->
        [you] { x-your } { $ship }
       *[other] { $ship }
    }, { x-decks }, { $ends }
x-many-sink =
    { $owner ->
        [you] тонуть твої
       *[other] тонуть
    } { $ships }

battle-earns =
    { $who ->
        [you] Ти отримуєш
       *[other] { $who } отримує
    } { x-weapon-accusative }.
battle-waits-too-long =
    { $who ->
        [you] Ти зволікаєш і втрачаєш хід.
       *[other] { $who } зволікає і втрачає хід.
    }
battle-is-paused = Пауза.

battle-turn-html = Твій хід.
battle-turn-timed-html = Твій хід<small> (ще { $seconds } с).</small>
battle-turn-named-html = { $name }: твій хід.
battle-turn-again-html = Стріляй ще.
battle-turn-again-timed-html = Стріляй ще<small> (маєш { $seconds } с).</small>
battle-turn-volley-html = Твій хід<small>: націль { x-count-shots }.</small>
battle-turn-volley-timed-html = Твій хід<small> (ще { $seconds } с): націль { x-count-shots }.</small>
battle-turn-volley-named-html = { $name }: твій хід<small>, націль { x-count-shots }.</small>
battle-turn-of-html = Ходить { $name }.
battle-aim-weapon-html = Націль { x-weapon-accusative }.
battle-aimed-cell = Ціль: { $cell }.
battle-aimed-weapon = Націлено { x-weapon-accusative }.
battle-aim-check = Перевір цілі й стріляй.
battle-aim-more = Націль ще { $count }.
battle-confirm-blitz = Шквал готовий. Обери будь-яку клітинку.
battle-confirm-cell = Торкнися { $cell } ще раз — і постріл.
battle-pass-device = Закінчи хід і передай пристрій.

battle-sending = Надсилаємо…
battle-outgoing = Вогонь!
battle-incoming = Стережись!
battle-aiming = { $name } цілиться…
battle-next-player = Далі: { $name }…

battle-hint-cell = Підказка: стріляй по { $cell }, шанс влучити { $chance }.
battle-hint-cell-estimated = Підказка: стріляй по { $cell }, шанс влучити десь { $chance }.
battle-hint-volley = Підказка. Найбільше влучань обіцяє такий хід: { $shots }.
battle-reason-in-line = Це на одній лінії з влучаннями.
battle-reason-beside-hit = З того боку від { $cell } є місце для пораненого корабля.
battle-reason-fits = Там ще вміщається корабель.
battle-reason-most-room = Там найбільше місця для кораблів.

battle-log = Журнал
battle-log-title = Журнал бою
battle-log-empty = Пострілів ще не було.
battle-log-list = Постріли
battle-log-struck = Удар по { $cells }.
battle-log-hit = { $cell } (поранено)
battle-log-ship = { $cell } ({ $ship })

battle-unnamed-player = Гравець
battle-end-draw = Нічия
battle-end-left =
    { $who ->
        [you] Ти виходиш із гри
       *[other] { $who } виходить із гри
    }
battle-end-victory = Перемога за { x-count-shots }
battle-end-victory-time = Перемога за часом
battle-end-victory-resignation = Перемога: суперник здався
battle-end-defeat = Поразка
battle-end-defeat-time = Поразка за часом
battle-end-defeat-resignation = Ти здаєшся
battle-end-wins = { $name } перемагає за { x-count-shots }
battle-end-wins-time = { $name } перемагає за часом
battle-end-wins-resignation = { $name } перемагає: суперник здався

battle-story-won-by-shot = Усе вирішив один постріл
battle-story-lost-by-shot = Забракло одного пострілу
battle-story-close =
    { $who ->
        [you] Ще одне влучання — і твій останній корабель потонув би.
       *[other] Ще одне влучання — і { $who } лишається без кораблів.
    }
battle-story-lost-by-ship = До перемоги — один корабель
battle-story-one-left = { $name } перемагає з останнім кораблем.
battle-story-lead-lost = Втрачено перевагу в { x-count-ships }
battle-story-comeback = Відіграно { x-count-ships }
battle-story-no-miss = Жодного промаху
battle-story-no-scratch = Перемога без подряпин
battle-story-last-ship = Перемога останнім кораблем
battle-story-no-loss = Перемога без втрат

battle-account-won =
    { $who ->
        [you] Бій тривав
       *[other] { $who } перемагає за
    } { $time }, суперник — { $loser }
battle-account-lost = { $name } перемагає за { x-shots } і { $time }
battle-account-drawn = У кожного { x-hits } за { x-shots } і { $time }
battle-account-stopped =
    { $who ->
        [you] Твоя перемога
       *[other] { $who } перемагає
    } за { x-shots } і { $time }, влучання { $hits }–{ $other_hits }
battle-account-hinted = з підказками, тож поза заліком
battle-account-series = рахунок { $score }
battle-account-best = новий рекорд
battle-account-own-best = твій новий рекорд
battle-account-place = місце { $place } у рекордах

battle-figure-shots = Постріли
battle-advice = Порада:
battle-advice-link = Потренуватися
battle-change-game = Інша гра
battle-share = Морський бій, { $players }. { $result }.
battle-share-sender = Я
