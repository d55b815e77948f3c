-decimal-mark = .
-group-mark = ,
percent = { $number }%
percent-under-one = <1%
list-middle = { $list }、{ $next }
list-end = { $list }、{ $last }
sentences = { $first }{ $second }

duration-seconds = { $seconds } 秒
duration-minutes = { $minutes } 分钟
duration-minutes-seconds = { $minutes } 分 { $seconds } 秒
duration-hours-minutes = { $hours } 小时 { $minutes } 分钟
date =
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
    }{ $day }日
date-and-time = { $date } { $time }

game-name =
    { $game ->
       *[battleship] 海战棋
        [chess] 国际象棋
        [words] 拼词
    }
ship-name =
    { $ship ->
        [cutter] 快艇
        [destroyer] 驱逐舰
        [submarine] 潜艇
        [cruiser] 巡洋舰
        [battleship] 战列舰
        [carrier] 航母
       *[dreadnought] 无畏舰
    }
ship-numbered = { $ship }{ $numeral }
weapon-name =
    { $weapon ->
       *[bomb] 炮弹
        [missile] 导弹
        [blitz] 散弹
        [nuke] 核弹
    }

you = 你
guest = 游客
former-player = 已注销玩家
player-numbered = 玩家{ $number }
seat-white = 白方
seat-black = 黑方
versus = { $first } 对 { $second }

level-recruit = 新兵
level-easy = 简单
level-medium = 中等
level-hard = 困难
level-cadet = 学员
level-ensign = 少尉
level-lieutenant = 上尉
level-captain = 舰长
level-admiral = 司令
manner-battle-recruit = 随便乱打，命中了也不追。
manner-battle-easy = 随便乱打，但一命中就追到击沉。
manner-battle-medium = 隔一格开一炮，命中后顺着打。
manner-battle-hard = 算出你的船可能在哪，专打最好的格子。
manner-battle-admiral = 会盘算，藏得好，还能摸清你的布阵习惯。
manner-chess-recruit = 有子就挑最大的吃，没有就乱走。
manner-chess-cadet = 知道棋子该放哪，但常忘了保护。
manner-chess-ensign = 看得出简单的威胁，有时会犯大错。
manner-chess-lieutenant = 没保护的子必吃，但看不远。
manner-chess-captain = 相当于棋社里的高手。
manner-chess-admiral = 能算多深就算多深，滴水不漏。
manner-words-cadet = 爱拼短词，棋盘模式约得 200 分。
manner-words-ensign = 会拼长一些的词，棋盘模式约得 250 分。
manner-words-captain = 认识所有单词，总挑最高分的拼。
manner-words-admiral = 还会盘算留什么牌，算清残局。

close = 关闭
cancel = 取消
retry = 重试
reload = 刷新
play = 开始
play-chess = 下国际象棋
play-words = 玩拼词
play-again = 再来一局
resume = 继续
review = 复盘
share = 分享
