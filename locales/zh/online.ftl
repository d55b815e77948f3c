online-play-friend = 好友对战
online-find-opponent = 匹配对手

online-title = 和{ $names }玩{ $game }
online-title-unjoined = 和好友玩{ $game }
online-timing-none = 不限时
online-timing-live = 每方 { $minutes } 分钟
online-timing-increment = { online-timing-live }，每步加 { $seconds } 秒
online-timing-days = 每步 { $days } 天
online-minutes-left = 剩 { $minutes } 分钟
online-hours-left = 剩 { $hours } 小时
online-days-left = 剩 { $days } 天
online-standing-unjoined = 等待好友加入
online-standing-suspended = 已暂停，等大家回来
online-standing-own-move = 轮到你了
online-standing-other-move = 轮到对手
online-standing-spectator = 观战中
online-standing-rematch = 你已邀请再战
online-rating-provisional = { $points }，暂定

online-list-label = 在线对局
online-list-open = 打开
online-list-unknown = 在线对局
online-list-awaited = 等待服务器

online-connecting = 连接中…
online-unreachable = 连不上服务器。连上后会马上打开对局。
online-missing-title = 这一局打不开
online-missing-address = 请检查网址是否复制完整。
online-missing-expired = 一直没人加入的邀请会被删除。
online-missing-unreadable = 无法读取服务器发来的内容。正在重试…

online-invitation-label = 邀请
online-invitation-qr = 链接的二维码
online-invitation-link = 邀请链接
online-invitation-title = 邀请好友
online-invitation-code = 邀请码
online-invitation-send = 发送链接
online-invitation-copy = 复制链接
online-invitation-copied = 已复制，粘贴给好友吧。
online-invitation-selected = 请复制选中的链接。
online-invitation-meanwhile = 等的时候，你可以先开始。
online-invitation-joined = { $names }已加入。

online-join-title = 和{ $names }一起玩
online-join-title-unnamed = 有人邀请你
online-join-name = 你的昵称
online-join-name-placeholder = 选填
online-join = 加入
online-join-help-html = 免费，不用账号。也可以<a href="{ $link }">只观战</a>。
online-join-full = 这一局人满了，你正在观战。

online-players-label = 玩家
online-here-html = <bdi translate="no">{ $name }</bdi><span class="presence"> 在线</span>
online-away-html = <bdi translate="no">{ $name }</bdi><span class="presence"> 暂离</span>
online-here-rated-html = <bdi translate="no">{ $name }</bdi><span class="rating">（{ $rating }）</span><span class="presence"> 在线</span>
online-away-rated-html = <bdi translate="no">{ $name }</bdi><span class="rating">（{ $rating }）</span><span class="presence"> 暂离</span>
online-countdown-own = { $time } 内开始
online-countdown-other = 对手剩 { $time }
online-call-off = 取消对局
online-call-off-title = 取消这一局？
online-call-off-cost = 这局还没开始，不算输也不算赢。
online-call-off-cost-queue = 这局不算输也不算赢。经常取消的话，下次匹配要等更久。如果是对方让你久等，就不算在内。
online-call-off-confirm = 确定取消
online-call-off-back = 继续玩

online-chat = 聊天
online-phrase-hello = 你好！
online-phrase-luck = 祝你好运！
online-phrase-nice = 真厉害！
online-phrase-ouch = 哎哟！
online-phrase-wait = 马上回来。
online-phrase-thanks = 多谢指教！
online-chat-said = { $who }：{ $phrase }
online-chat-hide = 隐藏聊天
online-chat-hide-detail = 你将看不到别人的发言。
online-notifications = 通知
online-notifications-detail = 此标签页在后台时，轮到你就提醒你。
online-notifications-denied = 此浏览器不允许 Wardroom 发送通知。

online-reconnecting = 正在重新连接…对局不会丢。如果是服务器故障，这段时间会补给你。
online-move-unanswered = 你的上一步还在发送中。
online-move-unsaved = 服务器暂时无法保存你这一步，正在重新发送。
online-accept = 接受
online-decline = 拒绝
online-draw-offered = { $name }提议和棋。
online-draw-offered-own = 你已提和。
online-draw-declined = { $name }拒绝了和棋。
online-claim-absent = { $names }已经离开一阵子了。
online-claim-no-result = 你可以继续等，或取消对局，不计胜负。
online-claim-no-winner = 你可以继续等，或结束对局，没有人单独获胜。
online-claim-own-win = 你可以继续等，或结束对局，直接获胜。
online-claim-other-win = 你可以继续等，或结束对局，由领先的{ $name }获胜。
online-claim-cancel = 取消对局
online-claim-end = 结束对局
online-claim-win = 直接获胜
online-claim-wait = 等待

online-ended-no-winner = 对局结束，没有人单独获胜。
online-ended-won = 你赢了。
online-ended-won-time = 对手超时，你赢了。
online-ended-won-resignation = 对手认输，你赢了。
online-ended-lost = 你输了。
online-ended-lost-time = 你超时输了。
online-ended-lost-absence = 有玩家离开太久，你输了。
online-called-off-title = 这一局已取消
online-called-off-by = { $who }取消了对局。
online-called-off-expired = 没有人及时加入。
online-called-off-not-begun = 有玩家一直没开始，对局已取消。
online-called-off-outage = 服务器故障后有玩家没回来，对局已取消。
online-called-off-no-result = 本局不计胜负。
online-back-to-lobby = 返回大厅
online-new-opponent = 换个对手
online-rated-html = <a href="{ $link }">你的等级分</a>现在是 { $points }（{ $gain }）。
online-rated-provisional-html = <a href="{ $link }">你的等级分</a>现在是 { $points }（{ $gain }），十局之后会稳定下来。
online-unrated-own-guest-html = <a href="{ $link }">注册</a>后可获得等级分。
online-unrated-other-guest-html = 和游客的对局不计等级分。
online-unrated-too-often-html = 不计等级分：你们本周已交手五次。

online-rematch = 再战
online-rematch-asked = { $names }想再战一局。
online-rematch-asked-own = 你已邀请再战。
online-rematch-left = { $name }已离开。
online-rematch-awaits-one = 正在等{ $name }。
online-rematch-awaits-several = 正在等其他人。
online-rematch-withdraw = 撤回
online-rematch-declined = { $name }拒绝了再战。
online-rematch-withdrawn = { $name }不想再战了。

online-news = { $title }：{ $news }
online-news-said = { $name }说：“{ $phrase }”
online-news-turn = 轮到你了。
online-news-begun = 对局开始了。
online-news-open = 进入对局
online-tab-turn = 轮到你了
online-tab-over = 对局结束
online-notification-turn = 轮到你了：{ $title }
online-notification-over = 对局结束：{ $title }

online-queue-label = 队列
online-queue-waiting = 正在匹配{ $game }对手
online-queue-reconnecting = 正在重新连接队列
online-queue-leave = 停止匹配

online-signed-out = 你的账号{ $name }已退出登录。
online-misread = 本页无法读取服务器发来的内容，会再次请求。也可以刷新试试。
