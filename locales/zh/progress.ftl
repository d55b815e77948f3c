progress-accuracy = 瞄准度
progress-accuracy-meaning = “瞄准度”只看瞄得好不好，不看中没中。
progress-luck = 运气

progress-title = 成长
progress-ladder = 你的对手，从易到难
progress-unplayed = 还没交过手
progress-record = { $won } 胜 · { $lost } 负
progress-play = 对战{ $character }
progress-shots-plot = 获胜炮数：{ $opponent }
progress-accuracy-plot = 瞄准度：你每局瞄得怎么样
progress-shots-summary = 共 { $count } 胜：首次 { $first } 炮，最近 { $last } 炮，最少 { $best } 炮
progress-accuracy-summary = 共 { $count } 局：首局 { $first }%，最近 { $last }%，最高 { $best }%
progress-shots-grouping = 每个点是 { $count } 次获胜的平均值
progress-accuracy-grouping = 每个点是 { $count } 局的平均值
progress-accuracy-plot-empty = 不用提示打完一局，这里就会有图表。

rank-deckhand = 水兵
rank-petty-officer = 军士
rank-midshipman = 见习军官
rank-lieutenant = 上尉
rank-commander = 中校
rank-captain = 上校
rank-commodore = 准将
rank-admiral-of-the-fleet = 海军元帅

rank-yours = 你的军衔
rank-next = 再得 { $points } 分就能升为{ $rank }
rank-highest = 这已是最高军衔。
rank-progress = 晋升进度
rank-points = 最近十局的瞄准度得了 { $accuracy } 分（满分 70），谜题得了 { $puzzles } 分（满分 30）。瞄准度超过 30% 才得分。用过提示或棋盘小于 8×8 的对局不算。
rank-play = 打一场海战
rank-solve = 解一道谜题
rank-up = 晋升啦！
rank-down = 你的军衔降了

progress-memory = 老司令摸清了什么
progress-memory-empty = 暂时还没有。你每和电脑打完一局，他都会研究你怎么布阵、怎么开火。
progress-memory-thinking = 思考中…
progress-memory-failed = 他看过你的对局了，但此浏览器画不出棋盘。
progress-memory-no-habit = 看了 { $games } 局（{ $rules }），他还没发现你有什么习惯。
progress-memory-habit =
    看了 { $games } 局（{ $rules }），他觉得{ $habit ->
        [apart] 你爱把船分开放。
        [depth] 你的船总和边缘保持差不多的距离。
        [direction] 你的船大多朝一个方向。
        [region] 你偏爱棋盘上的某一片。
       *[berths] 你的船总放在老地方。
    }
progress-noticed =
    我发现，{ $habit ->
        [apart] 你爱把船分开放。
        [depth] 你的船总和边缘保持差不多的距离。
        [direction] 你的船大多朝一个方向。
        [region] 你偏爱棋盘上的某一片。
       *[berths] 你的船总放在老地方。
    }
progress-further-habit =
    { $habit ->
        [apart] 你爱把船分开放。
        [depth] 你的船总和边缘保持差不多的距离。
        [direction] 你的船大多朝一个方向。
        [region] 你偏爱棋盘上的某一片。
       *[berths] 你的船总放在老地方。
    }
progress-admiral-says = 老司令：“{ $words }”
progress-memory-map-follows = 他猜你的船会在这些地方。
progress-memory-map = 他猜你的船在哪
progress-forget = 让他忘掉
progress-forget-title = 让老司令忘掉这些？
progress-forget-detail = 他会忘记你爱把船放在哪、爱先打哪。你的对局和成绩都会保留。
progress-forget-action = 忘掉

progress-rules-field = 棋盘和规则
progress-no-wins-html = 这里还没有胜局。<a href="{ $link }">赢一场海战</a>，就能拿下第一名。
progress-unranked = 用过提示
progress-column-shots = 炮数
progress-column-hits = 命中
progress-column-time = 用时
progress-games = 局数
progress-fewest-shots = 最少炮数
progress-won = 胜率
progress-streak = 连胜
progress-best-streak = 最长连胜
progress-won-on-time =
    { $who ->
        [you] 胜（时间到）
       *[other] { $who }胜（时间到）
    }
progress-lost-on-time = 负（时间到）
progress-won-by-resignation = { $name }胜（对方认输）
progress-resigned = 认输
