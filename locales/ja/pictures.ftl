cause_photo_not_found = ファイルが見つかりません
cause_photo_denied = アクセスが許可されていません
cause_photo_not_read = ディスクまたは機器でエラーが起きました
cause_photo_special_file = 通常のファイルではありません

cause_photo_no_pixels = ピクセルがありません
cause_photo_decoder_failed = デコードに失敗しました

cause_pack_no_manifest = manifest.jsonがありません
cause_pack_no_picture = 画像がありません
cause_pack_not_zip = 途中で切れているか、ZIPファイルではありません
cause_pack_many_files = ファイルが200個を超えています

cause_manifest_title = タイトルは1行で1～60文字にしてください
cause_manifest_credit = クレジットは1行で200文字以内にしてください
cause_manifest_grid = 盤面は1辺3～8マスにしてください
cause_manifest_seconds = 制限時間は1～86,400秒にしてください
cause_manifest_moves = 制限手数はマスの数以上、10,000以下にしてください

credit_gallery = Custom PuzzleのためにAIモデルが描いた絵
gallery_balloons = 気球
gallery_autumn_fox = 秋のキツネ
gallery_farm_morning = 農場の朝
gallery_harbour = 港
gallery_mountain_lake = 山の湖
gallery_space_voyage = 宇宙の旅
gallery_desert_caravan = 砂漠のキャラバン
gallery_winter_village = 冬の村
gallery_coral_reef = サンゴ礁
gallery_jungle_parrots = ジャングルのオウム
gallery_flower_garden = 花の庭
gallery_night_city = 夜の街
gallery_canal_town = 運河の町
gallery_old_library = 古い図書館
gallery_patchwork_valley = パッチワークの谷
gallery_market_day = 市場の日
gallery_funfair = 遊園地
gallery_butterfly_house = チョウの温室
