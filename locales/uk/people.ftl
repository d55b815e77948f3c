people-title = Твої суперники
people-blocked-title = Заблоковані
people-here = Зараз тут
people-last-game = { $game }, { $date }
people-never-played = Ви ще не грали разом
people-score-ahead = Ти ведеш { $score }
people-score-level = Порівну: { $score }
people-score-behind = Ти поступаєшся { $score }
people-draws =
    { $count ->
        [one] { $count } нічия
        [few] { $count } нічиї
       *[many] { $count } нічиїх
    }
people-options = Інші дії: { $name }
people-block = Заблокувати
people-unblock = Розблокувати
people-block-help = Заблокований гравець не зможе кинути тобі виклик і не трапиться тобі в черзі. Про блокування ми йому не скажемо.

people-challenge-action = Кинути виклик
people-challenge-send = Запропонувати цю гру
people-challenge-title = { $name } кидає тобі виклик
people-challenge-news = { $name } кидає тобі виклик. { $timing }.
people-challenge-details = Докладніше
people-challenge-block = Відхилити й заблокувати
people-challenge-standing-own = Тобі кинули виклик
people-challenge-standing-other = Чекаємо на відповідь
people-challenge-declined =
    { $who ->
        [you] Ти відхиляєш виклик.
       *[other] { $who } відхиляє виклик.
    }

open-games-title = Відкриті ігри
open-games-empty = Поки жодної. Створи свою, і хтось зможе приєднатися пізніше.
open-game-leave = Створити відкриту гру
open-game-send = Додати в лобі
open-game-help = Протягом тижня до неї може приєднатися будь-хто. Усі бачитимуть ім’я твого акаунта або слово «Гість».
open-game-listed = Гра чекає в лобі
open-game-title = { $game } з будь-ким
open-game-standing = Чекаємо на суперника

days-way = Багатоденна гра
days-way-detail = Роби хід, коли зручно
days-likely-length = Гра триватиме приблизно { x-days }, якщо кожен ходитиме раз на день.
days-likely-short = приблизно на { x-days }
days-bar-label = Поки ти чекаєш
days-next-game = Наступна гра ({ $count })
days-all-games = Твої ігри
days-nudge = Надіслати «Твій хід»
days-nudge-text = { $names }, твій хід у грі «{ $game }».

notify-offer-turn = Сповістити тебе, коли буде твій хід?
notify-offer-join = Сповістити тебе, коли гра почнеться?
notify-accept = Так, сповістити
notify-decline = Ні, дякую
notify-switch = Сповіщати, коли Wardroom закрито
notify-switch-detail = Про твій хід, виклик або результат. Усе це надходить через службу сповіщень браузера.
notify-impossible = Цей браузер не може сповіщати про ігри, коли Wardroom закрито. Можливо, він блокує сповіщення. На iPhone спершу додай Wardroom на початковий екран.
notify-no-service = Служба сповіщень браузера не відповіла, тож він не зможе сповіщати, коли Wardroom закрито.
