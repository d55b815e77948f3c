daily-date-in-full =
    { $year }年{ $month ->
        [1] 1月
        [2] 2月
        [3] 3月
        [4] 4月
        [5] 5月
        [6] 6月
        [7] 7月
        [8] 8月
        [9] 9月
        [10] 10月
        [11] 11月
       *[12] 12月
    }{ $day }日星期{ $weekday ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }
daily-date-in-brief =
    { $weekday ->
        [1] 周一
        [2] 周二
        [3] 周三
        [4] 周四
        [5] 周五
        [6] 周六
       *[7] 周日
    } { $day }
daily-future-date = { $date }还没到呢。
daily-bad-date = 网址结尾必须是真实的日期，比如 #2026-12-25。
daily-bad-clock = 这台设备上的日期不对。

daily-games = 今天的游戏
daily-todays-battle = 今日海战
daily-todays-puzzle = 今日谜题
daily-battle-not-started = 未开始
daily-battle-under-way = 已开 { $count } 炮
daily-battle-won = { $count } 炮获胜
daily-puzzle-not-started = 未开始
daily-puzzle-under-way = 第 { $number }/{ $total } 次尝试
daily-puzzle-solved = 第 { $number } 次解开
daily-puzzle-unsolved = 未解开

daily-battle-title = 每日海战
daily-no-battle = 那天没有海战
daily-first-try-counts = 只有第一次算成绩
daily-this-try-counts = 这次算成绩
daily-practice-only = 仅供练习
daily-finish-battle = 打完昨天的
daily-all-sunk = 全部击沉
daily-shots = { $count } 炮
daily-shots-under-par = { $count } 炮，比老司令少 { $margin } 炮
daily-shots-at-par = { $count } 炮，和老司令一样
daily-shots-over-par = { $count } 炮，比老司令多 { $margin } 炮
daily-practise = 练习

daily-calendar = 往期练习
daily-calendar-day = { $date }：{ $state }
daily-calendar-unplayed = 没玩过
daily-calendar-unfinished = 没打完
daily-calendar-other = 其他日期
daily-calendar-open = 打开

daily-puzzle-title = 每日谜题 { $number }
daily-no-puzzle = 那天没有谜题
daily-before-first-puzzle = 每日谜题从2026年1月1日开始。
daily-puzzle-level = 第 { $level } 级（共 10 级）
daily-finish-puzzle = 做完昨天的
daily-try = 尝试
daily-try-of = { $number }/{ $total }
daily-try-failed = 差一点
daily-two-tries-left = 还有两次机会。
daily-one-try-left = 还有一次机会。
daily-try-again = 再试一次
daily-solved =
    { $tries ->
        [1] 一次就解开了
        [2] 第二次解开了
       *[3] 第三次解开了
    }
daily-solution = 第一炮应该打 { $cell }。
daily-streak = 连续 { $days } 天
daily-practice = 练习
daily-next-puzzle = { $duration }后出新题
daily-more-puzzles = 更多谜题
daily-histogram = 你的每日谜题
daily-histogram-tries =
    { $tries ->
        [1] 第一次
        [2] 第二次
       *[3] 第三次
    }

daily-warm-up-title = 先来道简单的
daily-warm-up-detail = 这道只是练习，之后才是今日谜题。
daily-warm-up-skip = 直接做今日谜题
daily-warm-up-solved = 真棒
daily-warm-up-next = 今日谜题玩法一样，只是更难。
daily-warm-up-retry = 再试一次，该打的格子会标成绿色。
daily-warm-up-show = 教教我

daily-copy-result = 复制成绩
daily-share-result = 分享成绩
daily-share-title = 你的成绩
daily-share-battle = Wardroom 每日海战 { $date }
daily-share-puzzle = Wardroom 谜题 { $number }
daily-share-streak = 连续 { $days } 天
daily-share-practice = 练习
daily-share-accuracy = 瞄准度 { $percent }%

challenge-title = 挑战好友
challenge-about-html = 炮数少的赢。规则：<a href="{ $link }">{ $rules }</a>
challenge-answer-title = 该你布阵了
challenge-answer-about = 对方要少于 { $count } 炮才能赢你。
challenge-your-name = 你的昵称
challenge-name-optional = 选填
challenge-back = 返回
challenge-copy-link = 复制链接
challenge-send-link = 发送链接
challenge-link = 挑战链接
challenge-bad-link = 这个链接打不开
challenge-battle-over = 这场海战已结束
challenge-battle-over-reason = 这个链接是已结束对局的回放。

challenge-daily-fleet = { $date }的舰队
challenge-from = 来自{ $name }的挑战
challenge-from-friend = 来自好友的挑战
challenge-answer-from = { $name }应战了
challenge-answer-from-friend = 好友应战了
challenge-aim = 炮数少的赢
challenge-score-to-beat = 少于 { $count } 炮就能赢
challenge-kept-apart = { $fleet }，船不相邻
challenge-all-sunk = 全部击沉
challenge-shots-taken = 用了 { $count } 炮。
challenge-dare = 现在你来布阵，看对方能不能打得更好。
challenge-answer = 反过来挑战
challenge-copy-replay = 复制回放链接
challenge-share-replay = 分享回放链接
challenge-replay-link = 回放链接

challenge-draw = 打成平局
challenge-won-by = { $name }赢得挑战
challenge-won-by-challenger = 挑战方获胜
challenge-won-by-defender = 应战方获胜
challenge-copy-result = 复制结果
challenge-send-result = 发送结果
challenge-result = 结果
challenge-share-text = 来看看我们的挑战谁赢了。

challenge-account-named-named = { $challenger }用了 { $count } 炮，{ $defender }用了 { $other } 炮。
challenge-account-named-you = { $challenger }用了 { $count } 炮，应战方（你）用了 { $other } 炮。
challenge-account-named-unnamed = { $challenger }用了 { $count } 炮，发回链接的应战方用了 { $other } 炮。
challenge-account-you-named = 挑战方（你）用了 { $count } 炮，{ $defender }用了 { $other } 炮。
challenge-account-you-unnamed = 挑战方（你）用了 { $count } 炮，发回链接的应战方用了 { $other } 炮。
challenge-account-unnamed-named = 先发链接的挑战方用了 { $count } 炮，{ $defender }用了 { $other } 炮。
challenge-account-unnamed-you = 先发链接的挑战方用了 { $count } 炮，应战方（你）用了 { $other } 炮。
challenge-account-unnamed-unnamed = 先发链接的挑战方用了 { $count } 炮，发回链接的应战方用了 { $other } 炮。

compare-action = 和大家比一比
compare-help = 从现在起，会上传你在每日任务里的落点。和你玩过的人能看到你的成绩。
compare-stop = 不再比较
compare-label = 大家的成绩
compare-table = 你和电脑的成绩
compare-distribution = 每种成绩各有多少人
compare-bar = { $count } 人
compare-better-than = 超过了 { $percent }% 的玩家
compare-among = 除你之外，共有 { $count } 人参加
compare-few =
    { $count ->
        [0] 还没有别人上传成绩，先看看电脑的成绩吧。
       *[other] 除你之外暂时只有 { $count } 人参加，先看看电脑的成绩吧。
    }
compare-first-try = 以你第一次上传的成绩为准：{ $score }。
compare-best = 没有人成绩更好
compare-others = 其他玩家：{ $others }
compare-ties = 成绩相同：{ $ties }
