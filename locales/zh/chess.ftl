chess-piece-letters = K Q R B N
chess-piece-name =
    { $piece ->
       *[pawn] 兵
        [knight] 马
        [bishop] 象
        [rook] 车
        [queen] 后
        [king] 王
    }
chess-color-name =
    { $color ->
       *[white] { seat-white }
        [black] { seat-black }
    }

chess-board = 国际象棋棋盘
chess-square-empty = { $square }，空
chess-square-piece =
    { $color ->
       *[white] { $square }，白{ $piece }
        [black] { $square }，黑{ $piece }
    }
chess-mark-selected = 已选中
chess-mark-target = 可以走
chess-mark-capture = 可以吃
chess-mark-premove-target = 可预走到这里
chess-mark-premove = 预走
chess-mark-check = 被将军
chess-mark-hint = 提示
chess-mark-blunder = 实战走法
chess-mark-last = 上一步
chess-captured = 已吃：{ $pieces }
chess-clock = { $color }的棋钟

chess-promote-title = 升变为
chess-promote-queen = 后
chess-promote-rook = 车
chess-promote-bishop = 象
chess-promote-knight = 马

chess-move = { $piece }到 { $to }
chess-move-from = { $piece }从 { $from } 到 { $to }
chess-move-capture = { $piece }吃掉 { $to } 的{ $victim }
chess-move-capture-from = { $from } 的{ $piece }吃掉 { $to } 的{ $victim }
chess-victim-name =
    { $piece ->
       *[pawn] 兵
        [knight] 马
        [bishop] 象
        [rook] 车
        [queen] 后
    }
chess-move-en-passant = 兵到 { $to } 吃过路兵
chess-move-en-passant-from = 兵从 { $from } 到 { $to } 吃过路兵
chess-move-kingside = 短易位
chess-move-queenside = 长易位
chess-move-promotion = 升变为{ $piece }
chess-move-check = 将军
chess-move-checkmate = 将死

chess-news-played = { $who }走 { $notation }：{ $description }。
chess-news-turn = 轮到{ $who }走。
chess-news-thinking = { $name }正在思考。
chess-news-sending = 发送中…
chess-news-first-position = 起始局面。
chess-news-result = 结果：{ $result }。
chess-news-no-result = 文件里没有结果。
chess-news-premove = 预走：{ $from } 到 { $to }。点一下棋盘可取消。
chess-news-seeking-hint = 正在找提示…
chess-news-hint = 提示：{ $notation }，{ $description }。

chess-ending-name =
    { $ending ->
       *[checkmate] 将死
        [resignation] 认输
        [time] 超时
        [white-left] 白方离开
        [black-left] 黑方离开
        [stalemate] 逼和
        [repetition] 三次重复局面
        [fifty-moves] 五十回合规则
        [material] 子力不足
        [time-draw] 一方超时，另一方子力不足
        [resignation-draw] 一方认输，另一方子力不足
        [left-draw] 一方离开，另一方无法将死
        [dead-position] 死局，双方都无法将死
        [agreement] 双方同意和棋
    }
chess-ending-you-win =
    { $ending ->
       *[checkmate] 将死，你赢了。
        [resignation] 对方认输，你赢了。
        [time] 对方超时，你赢了。
        [white-left] 白方离开，你赢了。
        [black-left] 黑方离开，你赢了。
    }
chess-ending-win =
    { $ending ->
       *[checkmate] 将死，{ $name }获胜。
        [resignation] { $name }因对方认输获胜。
        [time] { $name }因对方超时获胜。
        [white-left] 白方离开，{ $name }获胜。
        [black-left] 黑方离开，{ $name }获胜。
    }
chess-ending-draw =
    { $ending ->
       *[stalemate] 无子可动，逼和。
        [repetition] 三次重复局面，和棋。
        [fifty-moves] 按五十回合规则，和棋。
        [material] 子力不足，和棋。
        [time-draw] 一方超时，另一方子力不足，和棋。
        [resignation-draw] 一方认输，另一方子力不足，和棋。
        [left-draw] 一方离开，另一方无法将死，和棋。
        [dead-position] 死局，双方都无法将死，和棋。
        [agreement] 双方同意和棋。
    }
chess-ending-account =
    { $ending ->
       *[checkmate] 将死
        [resignation] 一方认输
        [time] 一方超时
        [white-left] 白方离开
        [black-left] 黑方离开
        [stalemate] 逼和
        [repetition] 三次重复局面
        [fifty-moves] 五十回合规则
        [material] 子力不足
        [time-draw] 一方超时，另一方子力不足
        [resignation-draw] 一方认输，另一方子力不足
        [left-draw] 一方离开，另一方无法将死
        [dead-position] 死局，双方都无法将死
        [agreement] 双方同意和棋
    }，共 { $moves } 回合。
chess-story-outgunned = 以少胜多，将死对方
chess-story-checkmate = 第 { $number } 回合将死

chess-figure-moves = 回合
chess-figure-captures = 吃子
chess-figure-side = 执子
chess-figure-score = 比分
chess-figure-ranked = 计排名局数
chess-figure-won = 胜
chess-figure-drawn = 和
chess-figure-lost = 负
chess-figure-white-won = 白胜
chess-figure-black-won = 黑胜

chess-no-wins-html = 这里还没有胜局。不悔棋、不用提示，<a href="{ $link }">将死对手</a>，就能拿下第一名。
chess-moves-so-far = { $moves } 回合
chess-open = 打开

chess-field-label = 你的走法
chess-field-action = 走棋
chess-new-game = 新对局
chess-undo = 悔棋
chess-hint = 提示
chess-flip = 翻转
chess-files = 导入和导出
chess-offer-draw = 提和
chess-draw = 和棋
chess-back-to-game = 回到你的对局
chess-play-on = 悔棋并继续
chess-help-title = 需要帮忙吗？
chess-help-detail = 悔过棋或用过提示的对局会留在记录里，但不计排名。
chess-help-action = 好，帮帮我
chess-draw-title = 同意和棋吗？
chess-draw-detail = 还需要{ $name }同意。
chess-draw-action = 我们同意
chess-sheet = 棋谱
chess-sheet-start = 开始

chess-setup-opponent = 对手
chess-setup-computer = 电脑
chess-setup-friends = 双人
chess-setup-color = 你执
chess-setup-any-color = 随机
chess-setup-clock = 棋钟：分钟 + 每步加秒
chess-setup-no-clock = 不限
chess-setup-fen = 从指定局面开始（FEN）
chess-setup-fen-placeholder = 选填，不计排名
chess-setup-this-position = 当前局面
chess-setup-already-over = 这个局面下，对局已经结束了。

chess-import-label = 要导入的 PGN
chess-import-text = 导入文本
chess-import-file = 导入文件
chess-import-reading = 读取中…
chess-import-found = 找到 { $games } 局，请选一局。
chess-import-unread = 另有 { $games } 局无法读取。
chess-import-more-faults = 还有 { $faults } 处错误。
chess-import-untouched = 你的对局不受影响。
chess-import-choice = 对局
chess-import-open = 打开对局
chess-export-pgn = 本局的 PGN
chess-export-fen = 当前局面的 FEN
chess-export-download = 下载 PGN

chess-review-headline =
    { $count ->
        [0] 没有严重失误
        [1] 一个转折点
        [2] 两个转折点
       *[other] 三个转折点
    }
chess-review-missed-mate = 错过了将死的机会
chess-review-allowed-mate = 给了对方将死的机会
chess-review-lost-lead = 丢掉了优势
chess-review-big-mistake = 严重失误
chess-review-mistake = 失误
chess-review-allowed-draw = 走成了和棋
chess-review-cost = −{ $percent }%
chess-review-fall = { $color }的胜率从 { $before }% 降到了 { $after }%。
chess-review-reply = 对方可以走 { $notation }。
chess-review-best = 最佳走法是 { $notation }：{ $description }。
chess-review-prompt = 帮{ $color }找一步更好的棋。
chess-review-field-label = 要试的走法
chess-review-field-action = 试试
chess-review-same = { $notation } 就是实战走法。找找更好的。
chess-review-failed = 无法评判这步棋。请检查网络。
chess-review-found = { $notation }：这就是最佳走法，或者一样好。
chess-review-close = { $notation } 还是有点亏。找找更好的。
chess-review-worse = 走 { $notation } 胜率是 { $chance }%，最佳走法是 { $best }%。
chess-review-graph = { $color }的胜率
chess-review-before = { $notation } 之前
chess-review-end = 终局
