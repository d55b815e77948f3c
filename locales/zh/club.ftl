club-entry-title = 仅限俱乐部成员
club-entry-help = 输入俱乐部口令，就能在这里在线对战。口令可以找管理员要。
club-entry-code = 俱乐部口令
club-entry-action = 进入
club-entry-sign-in = 我有账号

report-title = 举报昵称
report-name = 举报昵称“{ $name }”
report-done = 已举报。此服务器的管理员会看到。

bots-title = 机器人
bots-help = 别人编写的程序。和机器人的对局不计等级分。
bots-about = 这是别人编写的一个程序。
bots-mean = { $mean } ± { $error }
bots-shots = { $mean } 炮
bots-mean-title = 平均炮数
bots-trials = { $count } 局测试
bots-ranking-help = 击沉一支经典舰队的平均炮数及误差范围。炮数越少越好。如果两个机器人的范围有重叠，它们可能一样厉害。
