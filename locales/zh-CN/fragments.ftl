fragments_tagline = 用尽量少的步数，把碎片换回原位。
fragments_detail = { $title } · { $count } 格 · { $rating }
fragments_menu = 菜单
fragments_jumble = 打乱
fragments_jumble_again = 重新打乱
fragments_ghost = 虚影
fragments_ghost_tip = 显示或隐藏完整的图片

fragments_solved = 图片复原啦！
fragments_over_time = 这次没有得分：超过了 { $limit } 的时限。
fragments_over_moves = 这次没有得分：用了 { $count } 步，上限是 { $limit } 步。
fragments_scored = 你得了 { $count } 分。
fragments_for_finishing = 完成
fragments_for_moves = { $count } 步
fragments_for_time = 用时 { $time }
fragments_choose_another = 换一幅拼图

fragments_help_goal = 先仔细看图，再按“打乱”。要交换两块碎片，可以把一块拖到另一块上，或先后点击两块，也可以用方向键和 <kbd>Enter</kbd>。看起来完全一样的碎片可以互相替代。
fragments_help_points = 得分
fragments_help_finishing = 完成得 { $points } 分
fragments_help_moves = + { $points } ×（步数上限 − 你的步数）÷（步数上限 − 最少步数）
fragments_help_speed = + { $points } × 剩余时间 ÷ 时限
fragments_help_limits = 超过任一限制后仍可完成，但不得分。同一幅拼图无论怎么打乱，最少步数都一样。拼图包可以有自己的限制。
fragments_help_rating = 难度
fragments_help_move_limit = 步数上限
fragments_help_time_limit = 时限
fragments_help_allowance = 格数 + { $count }
fragments_help_seconds = 每格 { $count } 秒

fragments_lead = 选一张图片，打乱它，再换回原样。
fragments_back = 返回拼图
fragments_import_pack = 导入拼图包
fragments_loading = 正在摆放拼图…
fragments_remove = 移除“{ $title }”
fragments_squares = { $count } 格
fragments_best = 最佳：{ $count } 分
fragments_no_best = 暂无成绩

fragments_own_photo = 用自己的照片玩
fragments_own_photo_stays = 照片和它的排行榜都只留在这台电脑上。
fragments_choose_squares = 格数
fragments_play = 开始

fragments_on_server = 服务器上的拼图包
fragments_asking_server = 正在查询服务器…
fragments_no_new_packs = 服务器上的拼图包你都有了。
fragments_download = 下载
fragments_download_progress = 下载进度
fragments_cancel = 取消
fragments_try_again = 重试

fragments_player = 玩家
fragments_moves = 步数
fragments_time_left = 剩余时间
fragments_points_in_reach = 最多可得

fragments_board = 拼图板
fragments_fragment = { $place }的碎片
fragments_selected = 已选中{ $place }。
fragments_swapped = 已交换{ $first }和{ $second }。
fragments_jumble_title = 重新拼这张图吗？
fragments_jumble_cost = 已做的交换会丢失，步数和计时都会归零。
fragments_keep_playing = 继续玩
fragments_deselected = 没有选中任何碎片。
fragments_mark = 标出错位格
fragments_mark_tip = 显示哪些格子不在原位。成绩会标为“有辅助”。
fragments_mark_title = 要标出错位的格子吗？
fragments_fragment_wrong = { $fragment }，位置不对
