words-points = { $score } 分
words-play-across = { $word }（{ $cell } 横向）
words-play-down = { $word }（{ $cell } 竖向）
words-mode-board = 棋盘
words-mode-race = 竞速

words-board = 拼词棋盘
words-row = 你的单词
words-rack = 你的牌架
words-tile = { $letter }，{ words-points }
words-tile-blank = 百搭牌
words-tile-named-blank = { $letter }，百搭牌
words-square-empty = 空
words-initial-letter = 字
words-initial-word = 词
words-square-double-letter = 字母双倍
words-square-triple-letter = 字母三倍
words-square-double-word = 单词双倍
words-square-triple-word = 单词三倍
words-mark-last = 上次出的牌
words-mark-best = 最佳拼法
words-mark-draft = 还没出牌
words-mark-next-across = 下一张，横向
words-mark-next-down = 下一张，竖向
words-mark-selected = 已选中

words-shuffle = 打乱
words-recall = 收回
words-commit = 出牌
words-swap = 换牌
words-pass = 跳过
words-hint = 提示
words-new-game = 新对局
words-hint-title = 不计排名，继续玩？
words-hint-detail = 用过提示的对局会留在记录里，但不计排名。
words-hint-action = 看提示
words-pass-title = 跳过这回合？
words-pass-detail = 这回合不得分，牌不变。连续六回合没人得分，对局就结束。
words-swap-title = 换牌
words-swap-detail = 选出要放回的牌。换牌会用掉这回合。
words-swap-action = 换 { $tiles } 张牌
words-blank-title = 把百搭牌当作
words-dictionary-failed = 词典加载失败。
words-cover = 其他人请别看。

words-setup-mode = 模式
words-setup-about-race = 不用棋盘，用牌架上的牌拼单词。先超过 100 分的人获胜。
words-setup-about-board = 在棋盘上横竖拼词，直到牌用完。总分最高的人获胜。
words-setup-english = 拼的是英语单词。
words-setup-players = 玩家
words-setup-computer = 电脑
words-setup-two = 两人
words-setup-three = 三人
words-setup-four = 四人

words-news-played = { $who }拼出 { $play }，得 { $score } 分。
words-news-swapped = { $who }换了 { $tiles } 张牌。
words-news-passed = { $who }跳过了这回合。
words-news-begin-race = 用牌架上的牌拼单词。先超过 100 分的人获胜。
words-news-begin-board = 拖动、点按或输入，拼一个经过中心格的单词。
words-news-turn = 轮到{ $who }了。
words-news-thinking = { $name }正在思考。
words-news-last-chance = 再有一回合没得分，对局就结束。
words-news-sending = 发送中…
words-news-fetching = 正在加载词典…
words-news-draft = { $words }：{ words-points }。
words-news-hint-swap = 提示：换掉 { $tiles }。
words-news-hint-pass = 提示：跳过。
words-news-hint-play = 提示：{ $play }，可得 { words-points }。
words-news-missed = 你得了 { $score } 分；最佳拼法是 { $word }，可得 { $best } 分。
words-news-found = 你找到了最佳拼法，得 { $score } 分。
words-news-compared = 拼 { $play }，可得 { $best } 分，实际得了 { $score } 分。
words-news-show = 查看
words-news-back = 返回

words-scores = 得分
words-clock = { $who }的计时
words-bag = 牌袋
words-turns = 回合
words-turn-swap = 换 { $tiles } 张
words-turn-pass = 跳过
words-turn-went-out = 出完了牌
words-turn-left = 剩 { $letters }
words-turn-best = 最佳 { $word } { $score }
words-unseen = 未出现的牌
words-unseen-summary = { $tiles } 张还没出现 · 元音 { $vowels } 张

words-ending-win =
    { $who ->
        [you] 你赢了！
       *[other] { $who }获胜。
    }
words-ending-tie = { $names }并列第一。
words-ending-out = { $who }拼出 { $word }，出完了牌。
words-ending-finish = { $who }拼出 { $word }，超过了 100 分。
words-ending-left = { $who }离开了对局。
words-ending-time = { $who }超时了。
words-ending-resigned = { $who }认输了。
words-ending-scoreless = 连续六回合没人得分。
words-ending-totals = 最终比分 { $totals }。
words-story-won = 以 { words-points }的优势获胜
words-story-lost = 以 { words-points }之差落败

words-figure-best-word = 最佳单词
words-figure-best-score = 得分
words-figure-points = 总分
words-figure-ranked = 计排名局数
words-figure-won = 胜
words-figure-pace = { $turns } 回合 { $total } 分
words-friends = 好友
words-no-wins-html = 这里还没有胜局。不用提示<a href="{ $link }">赢一局</a>，就能拿下第一名。

words-review-headline =
    { $plays ->
        [0] 没有错过更好的拼法
        [1] 一个回合少得了 { words-points }
        [2] 两个回合共少得了 { words-points }
       *[other] 三个回合共少得了 { words-points }
    }
words-review-turn = 第 { $number } 回合
words-review-missed = 本来可以得 { $best } 分
words-review-played = { $name }：{ $turn }，得 { $score } 分。
words-review-length = 最佳单词有 { $letters } 个字母。
words-review-answer = { $play }，可得 { $score } 分。
words-review-prompt = 摆出得分最高的单词，再点“检查”。
words-review-field-label = 要试的拼法
words-review-field-action = 试试
words-review-check = 检查
words-review-failed = 无法评判这种拼法。请检查网络。
words-review-worse = { $words } 得 { $score } 分，最佳拼法得 { $best } 分。
words-review-found = { $words } 得 { $score } 分。你找到了！
words-review-graph = { $who }的领先分数
