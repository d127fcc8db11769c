language_name = 简体中文
language_direction = ltr
language_label = 语言
language_automatic = 自动
language_questions_in_english = 内置题目是英文的。
desktop_comment = 把你的照片变成拼图
desktop_keywords = 照片;图片;拼图;数独;答题;问答;家庭;
