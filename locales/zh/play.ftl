match-level = 难度
match-swap-sides = 交换位置
match-change-order = 调整顺序
match-start = 开始
match-cannot-start = 这一局无法开始
match-change-rules = 修改规则
match-missing = 找不到这一局
match-missing-reason = 这个网址里的对局，只能在当时玩的浏览器里打开。
match-missing-review-reason = 这个网址里的对局已结束，只能在当时玩的浏览器里打开。

match-unfinished = 没下完的对局
match-series-score = 总比分 { $score }
match-more-games = 还有 { $count } 局
match-discard = 删除
match-discard-confirm = 确定吗？

match-wins = { $count } 胜
match-cover-title = 把设备交给{ $name }
match-cover-lift-html = 我是<bdi translate="no">{ $name }</bdi>
match-thinking-failed = 电脑对手没能启动。
match-draw-declined = 提和被拒绝了。
match-resign = 认输
match-resign-title = 这局要认输吗？
match-resign-who = 谁认输
match-resign-cancels = 还有人没入座，所以对局会取消，不计胜负。
match-resign-draws = 对方已不可能获胜，所以这局算平局。
match-resign-loses = 这局会算{ $name }获胜。
match-resign-ends-all = 整局都会结束，其他人中总分最高的获胜。

match-victory = 胜利
match-defeat = 战败
match-victory-for = { $name }获胜
match-draw = 平局
match-games-won = 总比分：{ $score }。
match-share-text = { $players }：{ $verdict }。{ $account }
match-share-title = 结果
match-next-level = 下一位：{ $opponent }
match-easier-level = 简单点：{ $character }
match-rematch = 再战
match-see-scores = 查看成绩

match-review-title = 复盘
match-review-grading = 评分中
match-review-checking = 正在检查每一步…
match-review-back = 返回对局
match-review-failed = 这一局无法复盘。

standings-title = 排行榜
standings-tabs = 游戏
standings-tab-daily = 每日
standings-tab-ratings = 等级分
standings-two-players = 双人
standings-online = 在线
standings-best-wins = 最好成绩
standings-every-game = 全部对局
standings-no-games-html = 下完的每一局，不论输赢，都会记在这里。
standings-unranked = 不计排名

standings-column-place = 名次
standings-column-name = 昵称
standings-column-date = 日期
standings-column-result = 结果
standings-column-game = 对局
standings-column-shots = 炮数
standings-column-day = 日期
standings-column-accuracy = 瞄准度
standings-column-finished = 结束时间
standings-column-tries = 尝试
standings-column-level = 级别
standings-column-puzzle = 谜题

standings-won = 胜
standings-lost = 负
standings-draw = 平
standings-tie = 并列
standings-won-by = { $name }胜
standings-tied-by = { $names }并列

standings-days = 天数
standings-streak = 连续天数
standings-average-shots = 平均炮数
standings-fewest-shots = 最少炮数
standings-daily-battles = 每日海战
standings-daily-puzzles = 每日谜题
standings-no-dailies-html = 还没有记录。<a href="{ $link }">玩今日海战</a>，开始积累连续天数吧。
standings-no-daily-battles-html = <a href="{ $link }">玩今日海战</a>，成绩就会列在这里。
standings-tries = { $tries }/{ $total }
standings-unsolved = 未解开
standings-puzzle-number = 第 { $number } 题
standings-open-puzzle = 打开
