review-nothing = 还没有可复盘的对局
review-nothing-finished = 打完一局，这里就会给每一炮评分。
review-unplayed = 这个链接是还没玩过的挑战。
review-play-challenge = 去应战
review-bad-link = 这个链接打不开
review-missing = 找不到这一局
review-missing-reason = 这个网址里的对局已结束，只能在当时玩的浏览器里打开。要分享，请用“{ review-copy-link }”。
review-no-shots = 一炮都没开，没法评分。

review-hunt-title = { $who }用 { $shots } 炮击沉了整支舰队
review-player = 玩家
review-challenger = 挑战方
review-defender = 应战方
review-duel-with = 和{ $name }的挑战
review-duel-with-defender = 和应战方的挑战
review-challenge-from = 来自{ $name }的挑战
review-challenge-from-friend = 来自好友的挑战
review-daily-of = { $date }的每日海战
review-to-daily = 每日海战
review-to-scores = 查看成绩
review-copy-link = 复制回放链接
review-share-link = 分享回放链接
review-link-title = 回放链接
review-sides = 开火方

review-own-board = 你的舰队
review-enemy-board = 敌方海域
review-show-ships = 显示船
review-legend = 图例
review-legend-shot = 这一炮
review-legend-fault = 欠佳的落点
review-legend-better = 更好的落点
review-legend-example = 示例，不是真船
review-legend-chance = 命中概率

review-shot = 炮次
review-shot-numbered = 第 { $number } 炮
review-shot-of = 第 { $number }/{ $total } 炮
review-turn = 回合
review-turn-numbered = 第 { $number } 回合
review-turn-of = 第 { $number }/{ $total } 回合

review-estimate-sign = 估计值
review-par-meaning = 老司令打的是同一支舰队。
review-tab-lessons = 要点
review-tab-shots = 逐炮查看
review-grading = 评分中
review-grading-failed = 无法给这局评分。
review-part-failed = 有一部分复盘没能生成。
review-plot = 每一炮的命中概率，浅色条是最高概率
review-plot-sound = 不错或最佳
review-winning = { $who }的胜率
review-ships = { $who }的船
review-hiding-poor = 很容易找到。
review-hiding-average = 藏得和大多数人差不多。
review-hiding-good = 藏得很好。
review-hiding-shots = 高手击沉这些船大约要 { $shots } 炮，击沉随机摆放的船要 { $random } 炮。

review-grade-best = 最佳
review-grade-good = 不错
review-grade-weak = 欠佳
review-grade-mistake = 失误
review-found = 已找到
review-estimate = 估计

review-fired-miss = { $who }向 { $cell } 开火，未命中。
review-fired-hit = { $who }向 { $cell } 开火，命中。
review-fired-sunk = { $who }向 { $cell } 开火，击沉了{ $ship }。
review-fired-salvo =
    { $hits ->
        [0] { $who }向 { $cells } 开火，全部未命中。
       *[other] { $who }向 { $cells } 开火，命中 { $hits } 次。
    }
review-fired-weapon =
    { $hits ->
        [0] { $who }用了{ $volley }，全部未命中。
       *[other] { $who }用了{ $volley }，命中 { $hits } 次。
    }

review-blitz = 散弹不能瞄准，所以不评分。它平均能命中 { $hits } 次。
review-blitz-estimate = 散弹不能瞄准，所以不评分。它平均能命中约 { $hits } 次。
review-chance-none = 那里不可能有船。
review-chance = 命中概率是 { $chance }。
review-chance-estimate = 命中概率约 { $chance }。
review-chance-best = 命中概率是 { $chance }，全盘最高。
review-chance-best-estimate = 命中概率约 { $chance }，全盘最高。
review-aim = 这样瞄平均能命中 { $hits } 次。
review-aim-estimate = 这样瞄平均能命中约 { $hits } 次。
review-aim-best = 这样瞄平均能命中 { $hits } 次，全盘最高。
review-aim-best-estimate = 这样瞄平均能命中约 { $hits } 次，全盘最高。
review-better-shot = 最佳的一炮是 { $cell }，概率 { $chance }。
review-better-shot-estimate = 最佳的一炮是 { $cell }，概率约 { $chance }。
review-better-aim = 最佳打法（{ $volley }）平均能命中 { $hits } 次。
review-better-aim-estimate = 最佳打法（{ $volley }）平均能命中约 { $hits } 次。

review-mistakes =
    { $count ->
        [0] 没有失误。
       *[other] { $count } 次失误
    }
review-try-again = 再试一次
review-show-answer = 看答案
review-next-mistake = 下一个失误
review-done = 完成
review-stop = 停止
review-try-field = 要试的格子
review-try-action = 试试
review-was-mistake = 这时打 { $cells } 是失误。
review-weapon-was-mistake = 这时用{ $volley }，是个失误。
review-find-better = 找出更好的一炮。
review-choose-cell = 选一格。
review-aim-last = 用{ $weapon }瞄准。
review-aim-next = 先用{ $weapon }瞄准，之后还有 { $count } 炮。
review-aimed = 已瞄准 { $cell }。
review-took-back = 已撤回 { $cell }。
review-try-failed = 此浏览器无法给这次尝试评分。
review-try-chance = { $cell } 的命中概率是 { $chance }。
review-try-chance-estimate = { $cell } 的命中概率约 { $chance }。
review-try-aim = 这样瞄平均能命中 { $hits } 次。
review-try-aim-estimate = 这样瞄平均能命中约 { $hits } 次。
review-try-same = 这和原来那炮一样。找找更好的。
review-try-short = 还有更好的。
review-try-on-net = 间隔留对了。最佳的格子已标出。
review-try-best = 这就是全盘最佳，或者一样好。
review-try-good = 不错，最佳的已标出。
review-try-weak = 还行，但有更好的。
review-try-mistake = 这也是失误。再看看。

review-method = 怎样评分
review-method-chances = 评分只看当时已知的情况。我们数出船的所有摆法，把每一种都看作同样可能，这样就算出了每格的命中概率。如果摆法多得数不完，就抽样估计，并标上 ≈。
review-method-grades-html = 每一炮的概率都会和全盘最高概率相比：达到它的 90% 是<b>最佳</b>，70% 是<b>不错</b>，40% 是<b>欠佳</b>，再低就是<b>失误</b>。还在找船时，达到 50% 就算不错，25% 算欠佳。
review-method-salvos = 齐射或使用武器时，把打到的每格的概率加起来。散弹不能瞄准，所以只计入运气。
review-method-figures-html = <b>瞄准度</b>是这些比值的平均数。如果你比同样的打法通常多中或少中两次左右，<b>运气</b>就算好或差。<b>老司令炮数</b>是老司令不用武器、打同一支舰队五局的平均数。
review-method-keys-html = 按 <kbd>←</kbd>、<kbd>→</kbd>、<kbd>Home</kbd> 和 <kbd>End</kbd> 可逐炮查看。

coach-checking = 正在检查每一炮…
coach-too-few = 炮数太少，看不出什么
coach-faultless = 打得好：一炮都没浪费
coach-headline =
    { $habits ->
        [1] 一个坏习惯
        [2] 两个坏习惯
       *[3] 三个坏习惯
    }浪费了{ $shots ->
        [0] 不到一炮
       *[other] 约 { $shots } 炮
    }
coach-times = { $times } 次
coach-cost =
    { $shots ->
        [0] 浪费不到一炮
       *[other] 浪费约 { $shots } 炮
    }
coach-praise = 本局最佳一炮
coach-answer = 最佳打法：{ $volley }。数字是每格的命中概率。

coach-habit-gap = 那里放不下船
coach-habit-fine-net = 打得太密
coach-habit-coarse-net = 打得太稀
coach-habit-crowding = 离打过的格子太近
coach-habit-edge = 太靠边
coach-habit-left-wounded = 命中后没追到底
coach-habit-wrong-way = 命中后追错了方向
coach-habit-touching = 把两艘船当成一艘
coach-habit-wasted-weapon = 浪费了武器
coach-habit-kept-weapon = 有武器却没用

coach-no-fit = 剩下的船都不可能在 { $cell }。
coach-short-gap = { $cell } 的空位太小：只有 { $room } 格，而剩下最短的船有 { $length } 格。
coach-fine-net =
    剩下最短的船有 { $length } 格长，每{ $length ->
        [2] 两
        [3] 三
        [4] 四
        [5] 五
       *[6] 六
    }格开一炮就够了。
coach-coarse-net =
    { $ship }只有 { $length } 格长，能藏在这几炮中间。应该每{ $length ->
        [2] 两
        [3] 三
        [4] 四
        [5] 五
       *[6] 六
    }格开一炮。
coach-edge = 打 { $best } 比打 { $cell } 好得多。靠近边缘，能藏船的空间小。
coach-crowding = 打 { $best } 比打 { $cell } 好得多。靠近打过的格子，能藏船的空间小。
coach-hit-beside-wreck = 打 { $best } 更好，概率有 { $best_chance }。{ $hit } 命中的是另一艘船，不是沉了的那艘。
coach-two-ships-across = 打 { $best } 更好，概率有 { $best_chance }。{ $first } 到 { $last } 是两艘船，要往左右找。
coach-two-ships-down = 打 { $best } 更好，概率有 { $best_chance }。{ $first } 到 { $last } 是两艘船，要往上下找。
coach-left-wounded = 打 { $best } 比打 { $cell } 好，概率有 { $best_chance }。在 { $hit } 中弹的船还没沉。
coach-missed-certainty =
    打 { $best } 一定命中，而 { $cell } { $chance ->
        [none] 不可能命中。
        [slight] 几乎不可能命中。
       *[other] 的概率只有 { $chance }。
    }
coach-wrong-way =
    先试 { $best } 这一边更好。它的概率有 { $best_chance }，而 { $cell } { $chance ->
        [none] 不可能命中。
        [slight] 几乎不可能命中。
       *[other] 只有 { $chance }。
    }
coach-kept-weapon = { $weapon }已经能用了。打在 { $best }，一次就能搜索 { $count } 格。
coach-small-blast = { $weapon }打 { $best } 更好：那里能搜索 { $most } 格，打 { $cell } 只有 { $count } 格。
coach-unlikely-blast = { $weapon }打 { $best } 比打 { $cell } 好得多。
