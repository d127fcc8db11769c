photos_title = 写真
photos_all = すべての写真
photos_surprise = おまかせ
photos_add = 写真を追加
photos_add_folder = フォルダーを追加
photos_empty = 写真はまだありません。写真やフォルダーをここにドロップしてください。
photos_note = 写真を選ぶと、遊んだり、共有したり、削除したりできます。このパソコンのほかのプレイヤーには、共有した写真だけが、ここに表示されているとおりに見えます。
photos_size = 写真{ $count }枚 · このパソコンで{ $megabytes } MB使用
photos_full = 写真が{ $count }枚あり、ライブラリがいっぱいです。先に何枚か削除してください。
photos_shared = 共有中
photos_shared_photo = 共有中の写真
photos_private_photo = 自分だけの写真
photos_selected = 選択中：{ $count }枚
photos_select_all = すべて選択
photos_use = これで遊ぶ
photos_share = 家族と共有
photos_make_private = 自分だけにする
photos_remove = 削除
photos_undo = 元に戻す
photos_removed = 写真を{ $count }枚削除しました。
photos_share_which = どちらを家族と共有しますか？
photos_share_part = 枠の中だけ
photos_share_whole = 写真全体

photos_arriving = 写真を追加しています：{ $count }枚中{ $done }枚
photos_added = 写真を{ $count }枚追加しました。
photos_repeats = { $count }枚はすでに入っていました。
photos_unread = { $count }個のファイルを追加できませんでした

cause_photo_scrambled = データの一部が欠けているか、乱れています
error_photo_rare_kind = この画像は、ここでは読み込めない方法で保存されています。写真アプリで開き、「書き出す」か「名前を付けて保存」でJPGを選んでください。
error_photo_left_out = このファイルは{ $format }です。お使いのCustom Puzzleは、この形式に対応していません。写真アプリで開き、「書き出す」か「名前を付けて保存」でJPGを選んでください。

passing_file_holds = ファイルには、この絵の全体と、あなたの名前、タイムが入ります。
passing_next_sees = 次の人には、この絵の全体が見えます。
passing_save = ファイルを保存
passing_from = { $title }（{ $name }さんから）
passing_tally = { $moves }、{ $points }点
