language_name = العربية
language_direction = rtl
language_label = اللغة
language_automatic = تلقائي
language_questions_in_english = الأسئلة المدمجة باللغة الإنجليزية.
desktop_comment = صورك تتحول إلى ألغاز
desktop_keywords = صورة;صور;لغز;أحجية;بازل;سودوكو;مسابقة;عائلة;
