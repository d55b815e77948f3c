-decimal-mark = ,
-group-mark = { "\u00A0" }
percent = { $number }%
percent-under-one = <1%
list-middle = { $list }, { $next }
list-end = { $list } и { $last }
sentences = { $first } { $second }

duration-seconds = { $seconds } с
duration-minutes = { $minutes } мин
duration-minutes-seconds = { duration-minutes } { duration-seconds }
duration-hours-minutes = { $hours } ч { duration-minutes }
date =
    { $day } { $month ->
        [1] янв.
        [2] февр.
        [3] марта
        [4] апр.
        [5] мая
        [6] июня
        [7] июля
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
       *[12] дек.
    } { $year }
date-and-time = { $date }, { $time }

game-name =
    { $game ->
        [chess] Шахматы
        [words] Слова
       *[battleship] Морской бой
    }
ship-name =
    { $ship ->
        [cutter] Катер
        [destroyer] Эсминец
        [submarine] Подлодка
        [cruiser] Крейсер
        [battleship] Линкор
        [carrier] Авианосец
       *[dreadnought] Дредноут
    }
ship-numbered = { $ship } { $numeral }
weapon-name =
    { $weapon ->
        [missile] Ракета
        [blitz] Шквал
        [nuke] Мегабомба
       *[bomb] Бомба
    }

you = Ты
guest = Гость
former-player = Бывший игрок
player-numbered = Игрок { $number }
seat-white = Белые
seat-black = Чёрные
versus = { $first } и { $second }

level-recruit = Новичок
level-easy = Лёгкий
level-medium = Средний
level-hard = Сложный
level-cadet = Кадет
level-ensign = Мичман
level-lieutenant = Лейтенант
level-captain = Капитан
level-admiral = Адмирал
manner-battle-recruit = Стреляет наугад, даже после попадания.
manner-battle-easy = Стреляет наугад, но раненый корабль добивает.
manner-battle-medium = Бьёт через клетку, а попав — идёт по линии.
manner-battle-hard = Считает, где могут быть корабли, и бьёт по лучшей клетке.
manner-battle-admiral = Думает наперёд, ловко прячется и помнит твои расстановки.
manner-chess-recruit = Берёт самую ценную фигуру, а если нечего — ходит наугад.
manner-chess-cadet = Знает, куда ставить фигуры, но часто бросает их без защиты.
manner-chess-ensign = Видит простые угрозы, но иногда грубо ошибается.
manner-chess-lieutenant = Берёт всё, что не защищено, но не видит дальних планов.
manner-chess-captain = Играет как сильный разрядник.
manner-chess-admiral = Считает, сколько позволит время, и ничего не зевает.
manner-words-cadet = Составляет короткие слова: около 200 очков за кроссворд.
manner-words-ensign = Составляет слова подлиннее: около 250 очков за кроссворд.
manner-words-captain = Знает все слова и всегда берёт максимум очков.
manner-words-admiral = Ещё и решает, какие фишки приберечь, и считает концовку.

close = Закрыть
cancel = Отмена
retry = Ещё раз
reload = Обновить
play = Играть
play-chess = Играть в шахматы
play-words = Играть в «Слова»
play-again = Сыграть ещё
resume = Доиграть
review = Разбор
share = Поделиться

## Helpers

x-count-shots =
    { $count ->
        [one] { $count } выстрел
        [few] { $count } выстрела
       *[many] { $count } выстрелов
    }
x-shots =
    { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }
x-count-hits =
    { $count ->
        [one] { $count } попадание
        [few] { $count } попадания
       *[many] { $count } попаданий
    }
x-hits =
    { $hits ->
        [one] { $hits } попадание
        [few] { $hits } попадания
       *[many] { $hits } попаданий
    }
x-count-ships =
    { $count ->
        [one] { $count } корабль
        [few] { $count } корабля
       *[many] { $count } кораблей
    }
x-count-games =
    { $count ->
        [one] { $count } игра
        [few] { $count } игры
       *[many] { $count } игр
    }
x-days =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }
x-moves =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
# The endings of убит(а), and of твой/твоя.
x-ship-a =
    { $ship ->
        [submarine] а
       *[other] { "" }
    }
x-ship-ya =
    { $ship ->
        [submarine] я
       *[other] й
    }
x-ship =
    { $ship ->
        [cutter] катер
        [destroyer] эсминец
        [submarine] подлодка
        [cruiser] крейсер
        [battleship] линкор
        [carrier] авианосец
       *[dreadnought] дредноут
    }
x-ship-accusative =
    { $ship ->
        [submarine] подлодку
       *[other] { x-ship }
    }
x-weapon =
    { $weapon ->
        [missile] ракета
        [blitz] шквал
        [nuke] мегабомба
       *[bomb] бомба
    }
x-weapon-genitive =
    { $weapon ->
        [missile] ракеты
        [blitz] шквала
        [nuke] мегабомбы
       *[bomb] бомбы
    }
x-weapon-accusative =
    { $weapon ->
        [missile] ракету
        [blitz] шквал
        [nuke] мегабомбу
       *[bomb] бомбу
    }
x-weapon-instrumental =
    { $weapon ->
        [missile] ракетой
        [blitz] шквалом
        [nuke] мегабомбой
       *[bomb] бомбой
    }
x-color-genitive =
    { $color ->
        [black] чёрных
       *[white] белых
    }
x-who-fires =
    { $who ->
        [you] Ты стреляешь
       *[other] { $who } стреляет
    }
x-who-wins =
    { $who ->
        [you] Твоя победа
       *[other] { $who } побеждает
    }
