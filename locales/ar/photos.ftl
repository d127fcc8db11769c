photos_title = الصور
photos_all = كل الصور
photos_surprise = صورة مفاجئة
photos_add = إضافة صور
photos_add_folder = إضافة مجلد
photos_empty = لا صور بعد. يمكنك إفلات صور هنا، أو مجلد كامل.
photos_note = يمكنك تحديد صور للعب بها أو مشاركتها أو إزالتها. لا يرى اللاعبون الآخرون على هذا الحاسوب إلا الصور المشتركة، كما تظهر هنا تمامًا.
photos_size =
    { $count ->
        [one] صورة واحدة · { $megabytes } ميغابايت على هذا الحاسوب
        [two] صورتان · { $megabytes } ميغابايت على هذا الحاسوب
        [few] { $count } صور · { $megabytes } ميغابايت على هذا الحاسوب
        [many] { $count } صورة · { $megabytes } ميغابايت على هذا الحاسوب
       *[other] { $count } صورة · { $megabytes } ميغابايت على هذا الحاسوب
    }
photos_full = المكتبة ممتلئة، وعدد صورها { $count }. يُرجى إزالة بعضها أولًا.
photos_shared = مشتركة
photos_shared_photo = صورة مشتركة
photos_private_photo = صورة خاصة
photos_selected = المحدَّد: { $count }
photos_select_all = تحديد الكل
photos_use = اللعب بها
photos_share = مشاركة مع العائلة
photos_make_private = جعلها خاصة
photos_remove = إزالة
photos_undo = تراجع
photos_removed =
    { $count ->
        [one] أُزيلت صورة واحدة.
        [two] أُزيلت صورتان.
        [few] أُزيلت { $count } صور.
        [many] أُزيلت { $count } صورة.
       *[other] أُزيلت { $count } صورة.
    }
photos_share_which = ما الذي سيصل إلى العائلة؟
photos_share_part = الجزء داخل الإطار
photos_share_whole = الصورة كاملة

photos_arriving = جارٍ إضافة الصور: { $done } من { $count }
photos_added =
    { $count ->
        [one] أُضيفت صورة واحدة.
        [two] أُضيفت صورتان.
        [few] أُضيفت { $count } صور.
        [many] أُضيفت { $count } صورة.
       *[other] أُضيفت { $count } صورة.
    }
photos_repeats =
    { $count ->
        [one] صورة واحدة كانت موجودة من قبل.
        [two] صورتان كانتا موجودتين من قبل.
        [few] { $count } صور كانت موجودة من قبل.
        [many] { $count } صورة كانت موجودة من قبل.
       *[other] { $count } صورة كانت موجودة من قبل.
    }
photos_unread =
    { $count ->
        [one] تعذّرت إضافة ملف واحد
        [two] تعذّرت إضافة ملفين
        [few] تعذّرت إضافة { $count } ملفات
        [many] تعذّرت إضافة { $count } ملفًا
       *[other] تعذّرت إضافة { $count } ملف
    }

cause_photo_scrambled = جزء من بياناتها مفقود أو مشوَّش
error_photo_rare_kind = ملف هذه الصورة محفوظ بطريقة لا يمكن قراءتها هنا. يُرجى فتحه في تطبيق الصور، واختيار «تصدير» أو «حفظ باسم»، ثم JPG.
error_photo_left_out = هذا الملف { $format }، وهذه النسخة من Custom Puzzle لا تدعم هذا النوع. يُرجى فتحه في تطبيق الصور، واختيار «تصدير» أو «حفظ باسم»، ثم JPG.

passing_file_holds = سيحتوي الملف على هذه الصورة كاملة، مع اسمك ووقتك.
passing_next_sees = ستظهر هذه الصورة كاملة للاعب التالي.
passing_save = حفظ الملف
passing_from = { $title }، من { $name }
passing_tally =
    { $points ->
        [one] { $moves }، نقطة واحدة
        [two] { $moves }، نقطتان
        [few] { $moves }، { $points } نقاط
        [many] { $moves }، { $points } نقطة
       *[other] { $moves }، { $points } نقطة
    }
