cause_photo_not_found = 找不到文件
cause_photo_denied = 没有权限
cause_photo_not_read = 磁盘或设备出错了
cause_photo_special_file = 它不是普通文件

cause_photo_no_pixels = 没有任何像素
cause_photo_decoder_failed = 解码失败

cause_pack_no_manifest = 缺少 manifest.json
cause_pack_no_picture = 缺少图片
cause_pack_not_zip = 文件不完整，或不是 ZIP 文件
cause_pack_many_files = 里面的文件超过 200 个

cause_manifest_title = 标题须为一行，1 到 60 个字符
cause_manifest_credit = 署名须为一行，最多 200 个字符
cause_manifest_grid = 每边须有 3 到 8 格
cause_manifest_seconds = 时限须为 1 到 86,400 秒
cause_manifest_moves = 步数上限须在格数和 10,000 之间

credit_gallery = 由 AI 模型为 Custom Puzzle 绘制
gallery_balloons = 热气球
gallery_autumn_fox = 秋日狐狸
gallery_farm_morning = 农场清晨
gallery_harbour = 港湾
gallery_mountain_lake = 山间湖泊
gallery_space_voyage = 太空之旅
gallery_desert_caravan = 沙漠驼队
gallery_winter_village = 冬日村庄
gallery_coral_reef = 珊瑚礁
gallery_jungle_parrots = 丛林鹦鹉
gallery_flower_garden = 花园
gallery_night_city = 城市夜景
gallery_canal_town = 运河小镇
gallery_old_library = 老图书馆
gallery_patchwork_valley = 彩田山谷
gallery_market_day = 赶集日
gallery_funfair = 游乐场
gallery_butterfly_house = 蝴蝶馆
