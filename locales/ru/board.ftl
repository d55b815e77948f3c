board-cell-unknown = { $cell }, неизвестно
board-cell-water = { $cell }, вода
board-cell-ship = { $cell }, { $ship }
board-cell-miss = { $cell }, мимо
board-cell-hit = { $cell }, ранен
board-cell-hit-ship = { $cell }, ранен{ x-ship-a } { $ship }
board-cell-sunk = { $cell }, убит{ x-ship-a } { $ship }
board-weak-shot = слабый выстрел
board-better-shot = выстрел получше

board-ship-tag =
    { $ship ->
        [cutter] Ка
        [destroyer] Эс
        [submarine] Пл
        [cruiser] Кр
        [battleship] Лк
        [carrier] Ав
       *[dreadnought] Др
    }
board-ship-afloat = { $ship }, длина { $length }, на плаву
board-ship-sunk = { $ship }, длина { $length }, убит{ x-ship-a }

board-illustration = Рисунок
board-live-picture = Бой: один корабль убит, другие горят

board-sinking-html = { $ship } убит{ x-ship-a }
board-sinking-many-html =
    { $count ->
        [one] Убит { $count } корабль
        [few] Убито { $count } корабля
       *[many] Убито { $count } кораблей
    }
board-sinking-last-html = <small>Остался один</small>
