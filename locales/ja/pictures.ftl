released_photo_not_found = ファイルが見つかりません
released_photo_denied = アクセスが許可されていません
released_photo_special_file = 通常のファイルではありません

released_photo_no_pixels = ピクセルがありません
released_photo_decoder_failed = デコードに失敗しました

released_pack_no_manifest = manifest.jsonがありません
released_pack_no_picture = 画像がありません
released_pack_not_zip = 途中で切れているか、ZIPファイルではありません
released_pack_many_files = ファイルが200個を超えています

released_manifest_title = タイトルは1行で1～60文字にしてください
released_manifest_credit = クレジットは1行で200文字以内にしてください
released_manifest_grid = 盤面は1辺3～8マスにしてください
released_manifest_seconds = 制限時間は1～86,400秒にしてください
released_manifest_moves = 制限手数はマスの数以上、10,000以下にしてください

released_credit_gallery = Custom PuzzleのためにAIモデルが描いた絵
released_gallery_balloons = 気球
released_gallery_autumn_fox = 秋のキツネ
released_gallery_farm_morning = 農場の朝
released_gallery_harbour = 港
released_gallery_mountain_lake = 山の湖
released_gallery_space_voyage = 宇宙の旅
released_gallery_desert_caravan = 砂漠のキャラバン
released_gallery_winter_village = 冬の村
released_gallery_coral_reef = サンゴ礁
released_gallery_jungle_parrots = ジャングルのオウム
released_gallery_flower_garden = 花の庭
released_gallery_night_city = 夜の街
