solo-board = 敌方海域
solo-roster = 敌舰
solo-field = 要打的格子
solo-fire = 开火
solo-miss = { $cell }：未命中。
solo-hit = { $cell }：命中。
solo-hit-ship = { $cell }：命中{ $ship }。
solo-sunk = { $cell }：击沉{ $ship }（{ $length } 格，{ $ends }）。

solo-begin = 选一格吧。没人还击，可以慢慢想。
solo-all-sunk = { $shots } 炮全部击沉。
solo-under-par = { $shots } 炮全部击沉，比老司令少 { $margin } 炮。
solo-at-par = { $shots } 炮全部击沉，和老司令一样。
solo-over-par = { $shots } 炮全部击沉，比老司令多 { $margin } 炮。
solo-shots = 炮数
solo-par = 老司令炮数
solo-streak = 连续天数

solo-spoiler = 先自己玩一局
solo-spoiler-today = 这是今日海战的回放，会暴露船的位置。请玩过之后再打开，或者明天再看。
solo-spoiler-day = 这个链接会暴露{ $date }的船。请先玩那天的海战。
solo-spoiler-action = 每日海战

puzzle-loading = 正在出题…
puzzle-failed = 出题失败了。
puzzle-help = 靠蒙打不中，要找必胜的打法。船可以相邻。
puzzle-task-one = 击沉一艘长 { $length } 格的船。
puzzle-task-alike = 击沉两艘船，每艘长 { $length } 格。
puzzle-task-two = 击沉两艘船，分别长 { $lengths } 格。
puzzle-allowance = 最多可以打空 { $misses } 次。
puzzle-guidance = 现在可以打 { $cell }。
puzzle-solved = 解开了！不管船在哪，你的打法都能成功。
puzzle-escaped = 打空次数用完了。{ $cell } 打错了：船还可能在 { $places }。
puzzle-length = 船的长度
puzzle-lengths = 船的长度
puzzle-misses-left = 还可打空
puzzle-solved-count = 已解开
puzzle-result-solved = 解开了
puzzle-result-failed = 差一点
puzzle-try-again = 再试一次
puzzle-guide = 教教我

puzzle-title = 谜题
puzzle-level = 第 { $level } 级，共 10 级
puzzle-level-up = 升到第 { $level } 级
puzzle-next = 下一题
puzzle-step-up = 一次就解开，上升一阶。
puzzle-step-down = 第一次没解开，下降一阶。
puzzle-no-step = 只有第一次算成绩。
puzzle-at-top = 你已经登顶了。
puzzle-to-top = 再上 { $steps } 阶就登顶。
puzzle-to-level = 再上 { $steps } 阶就到第 { $level } 级。
puzzle-to-lessons-detail = 六节课，每节一分钟
puzzle-to-daily = 每日谜题
puzzle-to-daily-detail = 大家做同一道题

lesson-page = 课堂
lesson-motto = 六个瞄准窍门，一分钟学一个。
lesson-done = ，已学完。
lesson-to-puzzles = 试试谜题
lesson-all = 全部课程
lesson-place = 第 { $number } 课，共 6 课
lesson-exercise = 谜题
lesson-exercise-place = { $number }/2
lesson-well-done = 真棒
lesson-one-more = 再来一题
lesson-learned = 学会了
lesson-next = 下一课：{ $title }

lesson-room = 数一数空位
lesson-room-idea = 空位连最短的船都放不下，就别打。
lesson-room-first = 找一艘长 4 格的船。横着竖着数数每段空位：只有一段够长。
lesson-room-second = 这次的船有 3 格长。半个棋盘看着都空，但只有一处放得下。

lesson-finish = 一追到底
lesson-finish-idea = 命中一艘船，就先把它击沉，再找别的。
lesson-finish-first = 连着命中两格，一头打空了。剩下的船身只能在另一头。
lesson-finish-second = 一艘已中弹，一艘还藏着。先击沉第一艘，再看还剩哪些空位。

lesson-probe = 往放得下的地方试
lesson-probe-idea = 命中之后，先试空间最大的那一边。
lesson-probe-first = 一艘长 4 格的船中弹了。试哪一边之前，先看那边放不放得下。
lesson-probe-second = 这艘船横竖都放得下。先打它最可能占到的那一格。

lesson-open-water = 瞄准开阔海面
lesson-open-water-idea = 往空间最大的地方打：离边缘和打过的格子远一点。
lesson-open-water-first = 这艘船有三种可能的位置。找出其中两种都占到的那一格。
lesson-open-water-second = 贴着边缘或打空的格子开火，能排除的位置很少。先打最开阔的地方。

lesson-net = 留好间隔
lesson-net-idea = 如果剩下最短的船有 3 格长，就每三格开一炮。
lesson-net-first = 这一排里有艘长 3 格的船。从一头数起，打第三格：前两格藏不下它。
lesson-net-second = 这艘船只有 2 格长，所以每两格开一炮。

lesson-touching = 两艘船挨在一起
lesson-touching-idea = 连着命中一排，两头都打空，却没有船沉，那就是两艘船。
lesson-touching-first = 命中两格，两头都打空，却没有船沉。这两格不在同一艘船上。
lesson-touching-second = 连着命中四格，可最长的船只有 3 格。找出两艘船在哪里分界。
