photos_title = 照片
photos_all = 全部照片
photos_surprise = 随机来一张
photos_add = 添加照片
photos_add_folder = 添加文件夹
photos_empty = 还没有照片。把照片或整个文件夹拖到这里吧。
photos_note = 选中照片后，可以用来玩、共享或移除。这台电脑上的其他玩家只能看到已共享的照片，样子和这里显示的一样。
photos_size = { $count } 张照片 · 在这台电脑上占用 { $megabytes } MB
photos_full = 照片库已满，共有 { $count } 张照片。请先移除一些。
photos_shared = 已共享
photos_shared_photo = 共享照片
photos_private_photo = 私人照片
photos_selected = 已选：{ $count } 张
photos_select_all = 全选
photos_use = 就玩这张
photos_share = 与家人共享
photos_make_private = 仅自己可见
photos_remove = 移除
photos_undo = 撤销
photos_removed = 已移除 { $count } 张照片。
photos_share_which = 要与家人共享哪部分？
photos_share_part = 取景框内的部分
photos_share_whole = 整张照片

photos_arriving = 正在添加照片：{ $done } / { $count }
photos_added = 已添加 { $count } 张照片。
photos_repeats = 有 { $count } 张原本就在这里。
photos_unread = 有 { $count } 个文件无法添加

cause_photo_scrambled = 部分数据丢失或错乱
error_photo_rare_kind = 这张图片的保存方式在这里无法读取。请用照片应用打开它，选择“导出”或“另存为”，再选 JPG。
error_photo_left_out = 这个文件的类型是：{ $format }。你使用的 Custom Puzzle 不支持这种格式。请用照片应用打开它，选择“导出”或“另存为”，再选 JPG。

passing_file_holds = 文件里会有这整张图片，以及你的名字和用时。
passing_next_sees = 下一位玩家会看到这整张图片。
passing_save = 保存文件
passing_from = { $title }（来自{ $name }）
passing_tally = { $moves }，{ $points } 分
