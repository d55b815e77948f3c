terms-classic = 经典
terms-russian = 俄式
terms-german = 德式
terms-family = 亲子
terms-family-blue = 亲子，优待蓝方
terms-family-gold = 亲子，优待金方
terms-board-and-fleet = { $size }，船的长度为 { $lengths }
terms-apart = 船不相邻
terms-touching = 船可相邻
terms-streak = 命中连击
terms-salvo = 齐射
terms-three = 每回合三炮
terms-single = 每回合一炮
terms-named-hits = 命中报船名
terms-handicap = 电脑放水
terms-weapons = 带武器
terms-minutes = { $minutes } 分钟
terms-time-each = 每方 { $time }

terms-volley-weapon = { $weapon }
terms-volley-weapon-at = { $weapon }打 { $cell }
terms-volley-weapon-and-bombs = { $weapon }，加 { $count } 枚炮弹打 { $cells }
terms-volley-weapon-at-and-bombs = { $weapon }打 { $cell }，加 { $count } 枚炮弹打 { $cells }

terms-luck-good = 好
terms-luck-bad = 差
terms-luck-normal = 一般

battle-title = 海战
battle-cover = 马上要显示你的船了，请{ $name }别看。
battle-continue-hard = 改用“困难”继续
battle-still-placing = 布阵中
battle-shots = { $count } 炮
battle-hits = 命中 { $count }
battle-last-ship = 最后一艘！
battle-scoreboard = 记分牌
battle-clock = 计时
battle-clock-of = { $who }的计时
battle-time-for-move = 本回合时间

battle-enemy-waters = 敌方海域
battle-own-fleet = 你的舰队
battle-board-of-html = <bdi translate="no">{ $name }</bdi>的棋盘
battle-fire-here = 打这里
battle-enemy-ships = 敌舰
battle-own-ships = 你的船
battle-first-tip = 选一格开火。
battle-paused-title = 已暂停
battle-paused-detail = 计时已停止。点这里继续。
battle-state-ship-burning = { $ship }起火
battle-state-ships-burning = { $count } 艘船起火
battle-state-ships-left = 还剩 { $count } 艘船
battle-state-own-hits = 你命中了 { $count } 次

battle-end-turn = 结束回合
battle-fire-volley = 齐射
battle-field = 要打的格子
battle-fire = 开火
battle-pause = 暂停
battle-resign-title = 这局要认输吗？
battle-hint = 提示
battle-hint-title = 要看提示吗？
battle-hint-warning = 提示会显示每格的命中概率。用过提示的对局会留在记录里，但不计排名。
battle-hint-confirm = 看提示

battle-weapons = 武器
battle-next-weapon = 下一件武器
battle-weapon-by-misses-html = 再连续打空 { $count } 次可得<b>{ $weapon }</b>
battle-weapon-by-deficit-html = 命中数再落后 { $count } 次可得<b>{ $weapon }</b>
battle-no-more-weapons = 武器已全部获得。

battle-event-you-sank = 你击沉了{ $ship }！
battle-event-yours-sank = 你的{ $ship }沉了！
battle-event-sunk = 击沉{ $ship }！
battle-event-you-sank-many = 你击沉了 { $count } 艘船！
battle-event-sunk-many = 击沉 { $count } 艘船！
battle-event-new-weapon = 你获得了{ $weapon }！
battle-event-you-hit = 你命中了！
battle-event-yours-hit = 你的{ $ship }中弹了！
battle-event-hit = 命中！
battle-event-you-hit-many = 你命中了 { $count } 次！
battle-event-yours-hit-many = 你中弹 { $count } 次！
battle-event-hit-many = 命中 { $count } 次！
battle-event-too-slow = 太慢了，没能开火
battle-event-you-missed = 你打空了
battle-event-miss = 未命中
battle-event-near-miss = 没打中你，好险！
battle-event-named-missed = { $name }打空了
battle-event-opponent-missed = 对手打空了

battle-fires-at = { $who }向 { $cell } 开火：
battle-fires-weapon-at = { $who }向 { $cell } 发射{ $weapon }：
battle-fires-weapon = { $who }发射{ $weapon }：
battle-fires-shots = { $who }开了 { $count } 炮：
battle-fires-shots-with = { $who }开了 { $count } 炮（含{ $weapon }）：

battle-result-miss = 未命中。
battle-result-no-hits = 全部未命中。
battle-result-hit = 命中。
battle-result-hit-ship =
    { $owner ->
        [you] 命中你的{ $ship }。
       *[other] 命中{ $ship }。
    }
battle-result-hit-cells = 命中 { $cells }。
battle-result-hit-count = 命中 { $count } 次。
battle-result-sunk =
    { $owner ->
        [you] 击沉你的{ $ship }（{ $length } 格，{ $ends }）。
       *[other] 击沉{ $ship }（{ $length } 格，{ $ends }）。
    }
battle-result-sunk-hit-cells =
    { $owner ->
        [you] 击沉你的{ $ship }（{ $length } 格，{ $ends }），命中 { $cells }。
       *[other] 击沉{ $ship }（{ $length } 格，{ $ends }），命中 { $cells }。
    }
battle-result-sunk-hit-count =
    { $owner ->
        [you] 击沉你的{ $ship }（{ $length } 格，{ $ends }），命中 { $count } 次。
       *[other] 击沉{ $ship }（{ $length } 格，{ $ends }），命中 { $count } 次。
    }
battle-result-sunk-many =
    { $owner ->
        [you] 击沉你的{ $ships }。
       *[other] 击沉{ $ships }。
    }
battle-result-sunk-many-hit-cells =
    { $owner ->
        [you] 击沉你的{ $ships }，命中 { $cells }。
       *[other] 击沉{ $ships }，命中 { $cells }。
    }
battle-result-sunk-many-hit-count =
    { $owner ->
        [you] 击沉你的{ $ships }，命中 { $count } 次。
       *[other] 击沉{ $ships }，命中 { $count } 次。
    }
battle-ship-and-length = { $ship }（{ $length } 格）

battle-earns = { $who }获得了{ $weapon }。
battle-waits-too-long = { $who }等得太久，错过了这回合。
battle-is-paused = 已暂停。

battle-turn-html = 轮到你了。
battle-turn-timed-html = 轮到你了<small>（剩 { $seconds } 秒）。</small>
battle-turn-named-html = { $name }，轮到你了。
battle-turn-again-html = 继续开火。
battle-turn-again-timed-html = 继续开火<small>（剩 { $seconds } 秒）。</small>
battle-turn-volley-html = 轮到你了<small>：瞄准 { $count } 格。</small>
battle-turn-volley-timed-html = 轮到你了<small>（剩 { $seconds } 秒）：瞄准 { $count } 格。</small>
battle-turn-volley-named-html = { $name }，轮到你了<small>：瞄准 { $count } 格。</small>
battle-turn-of-html = 轮到{ $name }。
battle-aim-weapon-html = 用{ $weapon }瞄准。
battle-aimed-cell = 已瞄准 { $cell }。
battle-aimed-weapon = { $weapon }已瞄准。
battle-aim-check = 检查一下，然后开火。
battle-aim-more = 再瞄准 { $count } 格。
battle-confirm-blitz = 散弹就绪，点任意一格发射。
battle-confirm-cell = 再点一下 { $cell } 开火。
battle-pass-device = 结束回合，再把设备交给对方。

battle-sending = 发送中…
battle-outgoing = 开火！
battle-incoming = 小心！
battle-aiming = { $name }正在瞄准…
battle-next-player = 下一位：{ $name }…

battle-hint-cell = 提示：{ $cell } 最好，命中概率 { $chance }。
battle-hint-cell-estimated = 提示：{ $cell } 最好，命中概率约 { $chance }。
battle-hint-volley = 提示：{ $shots }，这样有望命中最多。
battle-reason-in-line = 它和命中的格子在一条线上。
battle-reason-beside-hit = 在 { $cell } 中弹的船，往这边放得下。
battle-reason-fits = 那里还放得下一艘船。
battle-reason-most-room = 那里能藏船的空间最大。

battle-log = 记录
battle-log-title = 战斗记录
battle-log-empty = 还没有开过火。
battle-log-list = 开火记录
battle-log-struck = 落点：{ $cells }。
battle-log-hit = { $cell }（命中）
battle-log-ship = { $cell }（{ $ship }）

battle-unnamed-player = 玩家
battle-end-draw = 平局
battle-end-left = { $who }离开了对局
battle-end-victory = { $count } 炮获胜
battle-end-victory-time = 时间到，你赢了
battle-end-victory-resignation = 对手认输，你赢了
battle-end-defeat = 战败
battle-end-defeat-time = 时间到，你输了
battle-end-defeat-resignation = 你认输了
battle-end-wins = { $name }用 { $count } 炮获胜
battle-end-wins-time = 时间到，{ $name }获胜
battle-end-wins-resignation = 对方认输，{ $name }获胜

battle-story-won-by-shot = 一炮险胜
battle-story-lost-by-shot = 一炮惜败
battle-story-close = 只差一炮，{ $who }的最后一艘船就沉了。
battle-story-lost-by-ship = 只差一艘船
battle-story-one-left = { $name }也只剩最后一艘船了。
battle-story-lead-lost =
    你曾领先{ $count ->
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
       *[9] 九
    }艘船
battle-story-comeback =
    落后{ $count ->
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
       *[9] 九
    }艘，反败为胜
battle-story-no-miss = 百发百中
battle-story-no-scratch = 毫发无伤，大获全胜
battle-story-last-ship = 靠最后一艘船获胜
battle-story-no-loss = 一船未沉，赢下此战

battle-account-won = { $who }战胜了{ $loser }，用时 { $time }
battle-account-lost = { $name }用 { $shots } 炮获胜，用时 { $time }
battle-account-drawn = 开了 { $shots } 炮，双方各命中 { $hits } 次，用时 { $time }
battle-account-stopped = { $who }获胜，开了 { $shots } 炮，命中 { $hits } 比 { $other_hits }，用时 { $time }
battle-account-hinted = 用过提示，不计排名
battle-account-series = 总比分 { $score }
battle-account-best = 目前的最好成绩
battle-account-own-best = 你的最好成绩
battle-account-place = 排行榜第 { $place } 名

battle-figure-shots = 炮数
battle-advice = 建议：
battle-advice-link = 去练习
battle-change-game = 换个玩法
battle-share = 海战棋，{ $players }：{ $result }。
battle-share-sender = 我
