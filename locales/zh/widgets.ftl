ui-avatar-anchor = 船锚
ui-avatar-compass = 罗盘
ui-avatar-helm = 船舵
ui-avatar-lighthouse = 灯塔
ui-avatar-whale = 鲸鱼
ui-avatar-octopus = 章鱼
ui-avatar-gull = 海鸥
ui-avatar-sloop = 帆船
ui-avatar-lifebuoy = 救生圈
ui-avatar-trident = 三叉戟

ui-more = 更多
ui-change = 更改
ui-front-page = 返回首页
ui-music = 音乐
ui-sound-effects = 音效
ui-name-too-long = 昵称最多 { $count } 个字符。
ui-step-first = 开头
ui-step-previous = 上一步
ui-step-next = 下一步
ui-step-last = 结尾

ui-loading = 加载中
ui-result = 结果
ui-link-column = 链接

ui-show-fewer = 收起
ui-show-more = 显示更多（共 { $total } 条）

ui-copied = 已复制，可以去粘贴了。
ui-copy-refused = 此浏览器无法自动复制。请选中后自己复制。
ui-file-unreadable = 浏览器打不开这个文件。
ui-check-connection = 请检查网络。

ui-moments = 关键时刻
ui-moment-lesson = 课程：{ $title }
ui-moment-answer = 看答案
ui-moment-try = 再试一次
ui-graph-summary = { $title }：最初 { $first }，最低 { $lowest }，最高 { $highest }，最后 { $last }
ui-graph-unknown = { $title }：最初、最低、最高和最后的值都未知

ui-plot-first = 最初
ui-plot-latest = 最近

ui-storage-unsaved = 此浏览器的存储空间已满或被禁用。你可以玩，但什么都不会保存。
ui-storage-damaged = 有些存档无法读取，已原样另存：{ $damaged } 项已损坏。
ui-storage-newer = 有些存档无法读取，已原样另存：{ $newer } 项来自更新版本的 Wardroom。
ui-storage-damaged-and-newer = 有些存档无法读取，已原样另存：{ $damaged } 项已损坏，{ $newer } 项来自更新版本的 Wardroom。
ui-storage-dismiss = 知道了
ui-storage-download = 下载
ui-storage-delete = 删除
ui-storage-delete-title = 删除无法读取的数据？
ui-storage-delete-detail = 删除后无法恢复。如果以后可能用到，请先下载。
