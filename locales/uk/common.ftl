-decimal-mark = ,
-group-mark = { "\u00A0" }
percent = { $number }%
percent-under-one = <1%
list-middle = { $list }, { $next }
list-end = { $list } та { $last }
sentences = { $first } { $second }

duration-seconds = { $seconds } с
duration-minutes = { $minutes } хв
duration-minutes-seconds = { duration-minutes } { duration-seconds }
duration-hours-minutes = { $hours } год { duration-minutes }
date =
    { $day } { $month ->
        [1] січ.
        [2] лют.
        [3] бер.
        [4] квіт.
        [5] трав.
        [6] черв.
        [7] лип.
        [8] серп.
        [9] вер.
        [10] жовт.
        [11] лист.
       *[12] груд.
    } { $year }
date-and-time = { $date }, { $time }

game-name =
    { $game ->
        [chess] Шахи
        [words] Слова
       *[battleship] Морський бій
    }
ship-name =
    { $ship ->
        [cutter] Катер
        [destroyer] Есмінець
        [submarine] Субмарина
        [cruiser] Крейсер
        [battleship] Лінкор
        [carrier] Авіаносець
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

you = Ти
guest = Гість
former-player = Колишній гравець
player-numbered = Гравець { $number }
seat-white = Білі
seat-black = Чорні
versus = { $first } vs { $second }

level-recruit = Новачок
level-easy = Легкий
level-medium = Середній
level-hard = Складний
level-cadet = Кадет
level-ensign = Мічман
level-lieutenant = Лейтенант
level-captain = Капітан
level-admiral = Адмірал
manner-battle-recruit = Стріляє навмання, навіть після влучання.
manner-battle-easy = Стріляє навмання, але поранений корабель добиває.
manner-battle-medium = Стріляє через клітинку, а далі йде за влучаннями.
manner-battle-hard = Рахує, де можуть бути твої кораблі, і б’є в найкращу клітинку.
manner-battle-admiral = Думає наперед, добре ховається й запам’ятовує твої розстановки.
manner-chess-recruit = Бере найбільшу фігуру, яку може, або ходить навмання.
manner-chess-cadet = Знає, куди ставити фігури, але часто лишає їх без захисту.
manner-chess-ensign = Бачить прості загрози, але часом грубо помиляється.
manner-chess-lieutenant = Бере кожну незахищену фігуру, але не бачить довгих планів.
manner-chess-captain = Грає як сильний клубний шахіст.
manner-chess-admiral = Думає, скільки дозволяє час, і нічого не дарує.
manner-words-cadet = Складає короткі слова: на дошці десь 200 очок.
manner-words-ensign = Складає довші слова: на дошці десь 250 очок.
manner-words-captain = Знає всі слова й завжди бере найбільше очок.
manner-words-admiral = Ще й думає, які фішки лишити, і прораховує кінець гри.

close = Закрити
cancel = Скасувати
retry = Ще раз
reload = Оновити
play = Грати
play-chess = Грати в шахи
play-words = Грати в Слова
play-again = Зіграти ще
resume = Дограти
review = Розбір
share = Поділитися

x-ship =
    { $ship ->
        [cutter] катер
        [destroyer] есмінець
        [submarine] субмарина
        [cruiser] крейсер
        [battleship] лінкор
        [carrier] авіаносець
        [dreadnought] дредноут
       *[other] { $ship }
    }
x-ship-accusative =
    { $ship ->
        [submarine] субмарину
       *[other] { x-ship }
    }
x-ship-accusative-capital =
    { $ship ->
        [submarine] Субмарину
       *[other] { $ship }
    }
x-your =
    { $ship ->
        [submarine] твоя
       *[other] твій
    }
x-your-capital =
    { $ship ->
        [submarine] Твоя
       *[other] Твій
    }
x-my-capital =
    { $ship ->
        [submarine] Моя
       *[other] Мій
    }
x-weapon =
    { $weapon ->
        [bomb] бомба
        [missile] ракета
        [blitz] шквал
        [nuke] мегабомба
       *[other] { $weapon }
    }
x-weapon-accusative =
    { $weapon ->
        [bomb] бомбу
        [missile] ракету
        [blitz] шквал
        [nuke] мегабомбу
       *[other] { $weapon }
    }
x-weapon-genitive =
    { $weapon ->
        [bomb] бомби
        [missile] ракети
        [blitz] шквалу
        [nuke] мегабомби
       *[other] { $weapon }
    }
x-decks =
    { $length ->
        [one] { $length } палуба
        [few] { $length } палуби
       *[many] { $length } палуб
    }
x-count-shots =
    { $count ->
        [one] { $count } постріл
        [few] { $count } постріли
       *[many] { $count } пострілів
    }
x-count-hits =
    { $count ->
        [one] { $count } влучання
        [few] { $count } влучання
       *[many] { $count } влучань
    }
x-count-ships =
    { $count ->
        [one] { $count } корабель
        [few] { $count } кораблі
       *[many] { $count } кораблів
    }
x-shots =
    { $shots ->
        [one] { $shots } постріл
        [few] { $shots } постріли
       *[many] { $shots } пострілів
    }
x-hits =
    { $hits ->
        [one] { $hits } влучання
        [few] { $hits } влучання
       *[many] { $hits } влучань
    }
x-days =
    { $days ->
        [one] { $days } день
        [few] { $days } дні
       *[many] { $days } днів
    }
x-fires =
    { $who ->
        [you] Ти стріляєш
       *[other] { $who } стріляє
    }
x-launches =
    { $who ->
        [you] Ти запускаєш
       *[other] { $who } запускає
    }
