board-cell-unknown = { $cell }, невідомо
board-cell-water = { $cell }, вода
board-cell-ship = { $cell }, { $ship }
board-cell-miss = { $cell }, мимо
board-cell-hit = { $cell }, поранено
board-cell-hit-ship = { $cell }, поранено: { $ship }
board-cell-sunk = { $cell }, потоплено: { $ship }
board-weak-shot = слабкий постріл
board-better-shot = кращий постріл

board-ship-tag =
    { $ship ->
        [cutter] Ка
        [destroyer] Ес
        [submarine] Су
        [cruiser] Кр
        [battleship] Лі
        [carrier] Ав
       *[dreadnought] Др
    }
board-ship-afloat = { $ship }, { x-decks }, на плаву
board-ship-sunk = { $ship }, { x-decks }, потоплено

board-illustration = Малюнок
board-live-picture = Бій: один корабель потоплено, інші горять

board-sinking-html = { $ship } тоне
board-sinking-many-html =
    { $count ->
        [one] Тоне { $count } корабель
        [few] Тонуть { $count } кораблі
       *[many] Тонуть { $count } кораблів
    }
board-sinking-last-html = <small>Лишився один</small>
