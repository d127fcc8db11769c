language_name = 日本語
language_direction = ltr
language_label = 言語
language_automatic = 自動
language_questions_in_english = 内蔵の問題は英語です。
desktop_comment = 写真をパズルにして遊べます
desktop_keywords = 写真;画像;パズル;ジグソー;数独;ナンプレ;クイズ;家族;
