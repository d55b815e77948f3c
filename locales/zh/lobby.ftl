lobby-title = 大厅
lobby-account = 账号
lobby-account-guest = 注册后可获得等级分
lobby-account-signed-in = 已登录：{ $name }
lobby-ratings = 等级分
lobby-ratings-detail = 看看高手排名
lobby-live = 正在进行的对局
lobby-live-empty = 暂时没有可以观战的对局。
lobby-no-server-title = 这里不能在线对战
lobby-no-server = 这个 Wardroom 没有服务器，好友只能共用一台设备玩。

lobby-queue-game = 游戏
lobby-count-waiting = { $count } 人在等
lobby-count-playing = { $count } 人在玩
lobby-queue-terms = { $timing }。
lobby-queue-terms-battleship = 经典规则。{ $timing }。
lobby-queue-terms-ten-ships = 十艘船，船不能挨着，命中可再开一炮。{ $timing }。
lobby-queue-terms-either = 经典或十艘船，哪种先有对手就玩哪种。{ $timing }。
lobby-fleet = 规则
lobby-fleet-either = 都可以
lobby-fleet-ten-ships = 十艘船
lobby-nobody-waiting = 暂时没有别人在等。
lobby-alert-start = 有人来就通知我
lobby-alert-stop = 不再通知我
lobby-alert-on = 有人想玩{ $game }时会通知你，每天最多四次。
lobby-queue-other-rules = 有人在等，不过选的是另一种规则。选“都可以”就能和对方玩。
lobby-queue-joining = 正在加入队列…
lobby-queue-reconnecting = 正在重新连接队列…
lobby-queue-delayed = 你之前有几局匹配了却没玩，所以要多等 { $time }。
lobby-queue-alone = 匹配中…队列里暂时只有你。
lobby-queue-looking = 正在找实力相当的对手，队列里还有 { $count } 人…
lobby-meanwhile = 先和电脑玩一会儿
lobby-meanwhile-help = 你仍在排队。有人来了，这局会自动保存。

lobby-versus = 对
lobby-rating-after-name = （{ $rating }）
lobby-result-won = 胜
lobby-result-lost = 负
lobby-result-drew = 平
lobby-game-open = 打开
lobby-game-watch = 观战

lobby-rated-games = { $count } 局
lobby-leaders-empty = 还没有人有等级分。
lobby-leaders-help-html = 赢了，等级分就会上升。通过“匹配对手”开始、双方都有<a href="{ $link }">账号</a>的对局才算分。前十局的等级分是“暂定”的，排在其他人后面。

lobby-player-missing = 没有这位玩家
lobby-player-missing-action = 查看等级分
lobby-player-unrated = 还没有计等级分的对局。
lobby-player-recent = 最近的对局
lobby-player-recent-empty = 和陌生人的对局会列在这里。
lobby-plot-title = { $game }等级分
lobby-plot-summary = 共 { $count } 条等级分记录：最初 { $first }，现在 { $last }，最高 { $best }
lobby-plot-grouping = 每个点是 { $count } 条记录的平均值
