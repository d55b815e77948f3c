people-title = Твои соперники
people-blocked-title = Заблокированные
people-here = Сейчас здесь
people-last-game = { $game }, { $date }
people-never-played = Вы ещё не играли
people-score-ahead = Ты ведёшь { $score }
people-score-level = Поровну: { $score }
people-score-behind = Ты уступаешь { $score }
people-draws =
    { $count ->
        [one] { $count } ничья
        [few] { $count } ничьи
       *[many] { $count } ничьих
    }
people-options = Другие действия: { $name }
people-block = Заблокировать
people-unblock = Разблокировать
people-block-help = Заблокированный игрок не сможет бросить тебе вызов и не попадётся тебе в очереди. О блокировке мы ему не скажем.

people-challenge-action = Бросить вызов
people-challenge-send = Предложить эту игру
people-challenge-title = { $name } бросает тебе вызов
people-challenge-news = { $name } бросает тебе вызов. { $timing }.
people-challenge-details = Подробнее
people-challenge-block = Отклонить и заблокировать
people-challenge-standing-own = Тебе бросили вызов
people-challenge-standing-other = Ждём ответа
people-challenge-declined =
    { $who ->
        [you] Ты отклоняешь вызов.
       *[other] { $who } отклоняет вызов.
    }

open-games-title = Открытые игры
open-games-empty = Пока ни одной. Создай свою, и кто-нибудь сможет присоединиться позже.
open-game-leave = Создать открытую игру
open-game-send = Добавить в лобби
open-game-help = В течение недели к ней может присоединиться любой. Он увидит имя твоего аккаунта или слово «Гость».
open-game-listed = Игра ждёт в лобби
open-game-title = { $game } с кем угодно
open-game-standing = Ждём соперника

days-way = Многодневная игра
days-way-detail = Ходи, когда удобно
days-likely-length = Игра займёт примерно { x-days }, если каждый будет ходить раз в день.
days-likely-short = примерно на { x-days }
days-bar-label = Пока ты ждёшь
days-next-game = Следующая игра ({ $count })
days-all-games = Твои игры
days-nudge = Отправить «Твой ход»
days-nudge-text = { $names }, твой ход в игре «{ $game }».

notify-offer-turn = Сообщить, когда будет твой ход?
notify-offer-join = Сообщить, когда игра начнётся?
notify-accept = Да, сообщить
notify-decline = Нет, спасибо
notify-switch = Сообщать, когда Wardroom закрыт
notify-switch-detail = О твоём ходе, вызове или результате. Сообщения приходят через службу уведомлений браузера.
notify-impossible = Этот браузер не может сообщать об играх, когда Wardroom закрыт. Возможно, он блокирует уведомления. На iPhone сначала добавь Wardroom на экран «Домой».
notify-no-service = Служба уведомлений браузера не ответила, поэтому он ничего не сообщит, пока Wardroom закрыт.
