board-cell-unknown = { $cell }，未知
board-cell-water = { $cell }，海水
board-cell-ship = { $cell }，{ $ship }
board-cell-miss = { $cell }，未命中
board-cell-hit = { $cell }，命中
board-cell-hit-ship = { $cell }，命中{ $ship }
board-cell-sunk = { $cell }，击沉{ $ship }
board-weak-shot = 欠佳的一炮
board-better-shot = 更好的一炮

board-ship-tag =
    { $ship ->
        [cutter] 快
        [destroyer] 驱
        [submarine] 潜
        [cruiser] 巡
        [battleship] 战
        [carrier] 航
       *[dreadnought] 畏
    }
board-ship-afloat = { $ship }，长 { $length } 格，未沉
board-ship-sunk = { $ship }，长 { $length } 格，已沉

board-illustration = 插图
board-live-picture = 一场海战：一艘船已沉，还有几艘起了火

board-sinking-html = 击沉{ $ship }
board-sinking-many-html = 击沉 { $count } 艘船
board-sinking-last-html = <small>只剩一艘</small>
