fragments_tagline = かけらを入れ替えて、少ない手数で元の絵に戻しましょう。
fragments_detail = { $title } · { $count }マス · { $rating }
fragments_menu = メニュー
fragments_jumble = シャッフル
fragments_jumble_again = 再シャッフル
fragments_ghost = お手本
fragments_ghost_tip = 完成図の表示・非表示

fragments_solved = 絵が完成しました！
fragments_over_time = 制限時間の{ $limit }を過ぎたので、今回は0点です。
fragments_over_moves = 制限の{ $limit }手を超えて{ $count }手かかったので、今回は0点です。
fragments_scored = { $count }点を獲得しました。
fragments_for_finishing = クリア
fragments_for_moves = { $count }手
fragments_for_time = タイム { $time }
fragments_choose_another = 別のパズルを選ぶ

fragments_help_goal = 絵をよく見てから「シャッフル」を押します。かけらを入れ替えるには、一方をもう一方へドラッグするか、2つを順にクリックするか、矢印キーと<kbd>Enter</kbd>を使います。見た目がまったく同じかけらは、どちらを置いても正解です。
fragments_help_points = 得点
fragments_help_finishing = クリアで{ $points }点
fragments_help_moves = + { $points } ×（制限手数 − 使った手数）÷（制限手数 − 最短手数）
fragments_help_speed = + { $points } × 残り時間 ÷ 制限時間
fragments_help_limits = どちらかの制限を超えても最後まで遊べますが、0点になります。同じパズルなら、何度シャッフルしても最短手数は同じです。パックには独自の制限があることもあります。
fragments_help_rating = 難易度
fragments_help_move_limit = 制限手数
fragments_help_time_limit = 制限時間
fragments_help_allowance = マスの数 + { $count }
fragments_help_seconds = 1マス{ $count }秒

fragments_lead = 絵を選んでシャッフルし、入れ替えて元に戻しましょう。
fragments_back = パズルに戻る
fragments_import_pack = パックを読み込む
fragments_loading = パズルを並べています…
fragments_remove = { $title }を削除
fragments_squares = { $count }マス
fragments_best = ベスト：{ $count }点
fragments_no_best = 記録なし

fragments_own_photo = 自分の写真で遊ぶ
fragments_own_photo_stays = 写真もそのランキングも、このパソコンの外には出ません。
fragments_choose_squares = マスの数
fragments_play = 遊ぶ

fragments_on_server = サーバーのパック
fragments_asking_server = サーバーに問い合わせています…
fragments_no_new_packs = サーバーに新しいパックはありません。
fragments_download = ダウンロード
fragments_download_progress = ダウンロード
fragments_cancel = キャンセル
fragments_try_again = もう一度試す

fragments_player = プレイヤー
fragments_moves = 手数
fragments_time_left = 残り時間
fragments_points_in_reach = ねらえる点

fragments_board = 盤面
fragments_fragment = { $place }のかけら
fragments_selected = { $place }を選びました。
fragments_swapped = { $first }と{ $second }を入れ替えました。
fragments_jumble_title = この絵を最初からやり直しますか？
fragments_jumble_cost = ここまでの入れ替えは消え、手数と時間は0に戻ります。
fragments_keep_playing = 続ける
fragments_deselected = 何も選んでいません。
fragments_mark = 違うマスに印
fragments_mark_tip = 場所が違うマスを示します。記録は「ヘルプあり」になります。
fragments_mark_title = 違うマスに印を付けますか？
fragments_fragment_wrong = { $fragment }、場所が違います
