placement-title = 请布阵
placement-title-named = { $name }，请布阵
placement-cover = 轮到你布阵了，请{ $name }别看。
placement-board = 你的舰队
placement-tip = 把船拖到棋盘上。
placement-tip-mouse-html = 按 <kbd>R</kbd> 或再点一下可旋转。
placement-tip-touch = 点两下可旋转。

placement-dock = 船坞
placement-dock-length = { $count } 格
placement-dock-across = 横向 →
placement-dock-down = 竖向 ↓

placement-rotate = 旋转
placement-rotate-tooltip = 也可按 R 或点右键
placement-shuffle = 随机
placement-undo = 撤销
placement-clear = 清空
placement-last-fleet = 上局阵形
placement-field = 船的两端
placement-place = 放置
placement-start = 开战
placement-finish = 布阵完毕

placement-selected = 已选中{ $ship }。选一格放下，或再选一次来旋转。
placement-deselected = 已取消选中{ $ship }。
placement-fits = { $ship }在 { $ends }：放得下。
placement-placed = { $ship }已放在 { $ends }。
placement-next = 下一艘：{ $ship }。
placement-complete = 舰队已就绪。
placement-turned = { $ship }已转到 { $ends }。
placement-will-lie-across = { $ship }将横着放。
placement-will-lie-down = { $ship }将竖着放。
placement-docked = { $ship }已回到船坞。
placement-nothing-to-move = 选一艘船来移动，或者开战。
placement-nothing-to-turn = 选一艘船来旋转。
placement-undone = 已撤销。
placement-shuffled = 已随机布阵，舰队就绪。
placement-cleared = 所有船都已回到船坞。
placement-restored = 已摆好上局的阵形。

placement-ready-title = 舰队已就绪
placement-watching-title = 双方正在布阵
placement-awaiting-friend = 好友加入并布好阵后就开战。
placement-awaiting = 正在等{ $names }布阵。
