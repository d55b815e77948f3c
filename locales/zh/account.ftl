account-title = 账号
account-insecure = 本页没有加密，同一网络里的人可能看到密码。你可以用游客身份玩。要用账号，请打开以 https 开头的网址，或在服务器本机上打开 localhost。

account-name = 昵称
account-password = 密码
account-current-password = 当前密码
account-new-password = 新密码
account-password-placeholder = 至少 8 个字符
account-recovery-code = 恢复码

account-purpose = 没有账号也能玩。有了账号，可以保留昵称、获得等级分，还能换设备继续在线对局。
account-way = 我想
account-way-create = 注册
account-way-sign-in = 登录
account-way-recover = 找回
account-create = 注册账号
account-sign-in = 登录
account-recover = 找回账号
account-games-question = 这里的对局是谁的？
account-games-own = 是我的
account-games-other = 不是我的
account-games-count = 此浏览器里有游客的 { $count } 局在线对局。
account-games-own-fate = 你的对局会归入你的账号。
account-games-other-fate = 别人的对局会先隐藏，等你退出登录再显示。
account-games-unanswered = 请先选择此浏览器里的在线对局是不是你的。

account-code-title = 保存好恢复码
account-code-help = Wardroom 没有你的邮箱。要是忘了密码，只能靠这个恢复码找回账号。它只显示这一次。
account-code-download = 存为文件
account-code-done = 我存好了
account-code-file =
    Wardroom 账号：{ $name }
    恢复码：{ $code }

account-guest = 你正以游客身份在线玩。这台电脑还有别人用吗？
account-leave = 离开这台电脑
account-leave-title = 离开这台电脑？
account-leave-detail = 你的在线战绩和设置里的昵称会从此浏览器删除，没下完的对局谁也无法再进入。想保留的话，请注册账号。
account-leave-confirm = 离开
account-leave-done = 你的在线对局和昵称已从此浏览器删除。

account-signed-in-html = 你已登录：<a href="{ $link }"><bdi translate="no">{ $name }</bdi></a>。
account-to-lobby = 去大厅
account-sign-out = 退出登录
account-sign-out-done = 你已退出登录。
account-change-password = 修改密码
account-change-password-help = 修改后，其他设备会退出登录，你会得到新的恢复码。
account-change-password-done = 密码已修改，其他设备已退出登录。
account-download = 下载我的数据
account-delete = 注销我的账号
account-delete-title = 注销账号？
account-delete-detail = 没下完的对局都算认输，昵称和等级分将永久删除。对手的对局记录会保留，但不再显示你的昵称。你的单机对局仍留在此浏览器里。
account-delete-confirm = 永久注销
account-delete-done = 账号已注销。

transfer-title = 转移对局
transfer-detail = 换个浏览器玩，不用账号
transfer-leave-title = 从此浏览器转出
transfer-leave-help = 获取链接和转移码，就能把在线对局转到别的浏览器、别的设备或已安装的应用里。单机对局仍留在这里。
transfer-leave-action = 获取链接和转移码
transfer-link = 转移对局的链接
transfer-copied = 已复制，粘贴到另一个浏览器里吧。
transfer-code-help = 在另一个浏览器里打开链接，或在那边的首页把转移码当作邀请码输入。一小时内有效，只能用一次。别告诉别人：谁用了，你的对局就归谁。
transfer-left = 你的对局已转到另一个浏览器。
transfer-arrive-title = 转入此浏览器
transfer-arrive-help = 游客在哪个浏览器加入对局，对局就留在哪里，也可能是聊天软件里的浏览器。请在那边依次打开“设置”“账号”“转移对局”，再把转移码填到这里。
transfer-arrive-by-link = 这会把生成此链接的浏览器里的在线对局转到这里。
transfer-arrive-action = 把我的对局转过来
transfer-arrived = 你的对局已转到此浏览器。
transfer-to-account = 这些对局会归入你的账号{ $name }。
transfer-sign-in-html = 如果你是用账号玩的，直接<a href="{ $link }">登录</a>就行。
transfer-own-game = 这是你的对局吗？你的座位还在加入时用的浏览器里，可以转到这里来。
transfer-own-game-action = 转到这里
transfer-own-invitation-html = 这是你自己的对局吗？<a href="{ $link }">把它转到此浏览器</a>。
transfer-from-game = 转到别的浏览器
