push-title = 和{ $names }玩{ $game }

push-turn = 轮到你了。
push-deadline = 你这一步只剩不到 { $hours } 小时了。
push-begun = 对局开始了。
push-begun-own-move = 对局开始了，轮到你了。
push-challenged = 有人向你约战。
push-declined = 你的约战被拒绝了。
push-rematch = 要再战一局吗？
push-won = 你赢了。
push-lost = 你输了。
push-drawn = 对局结束，没有人单独获胜。
push-cancelled = 对局已取消。
push-seeker = 有人正在找对手。
