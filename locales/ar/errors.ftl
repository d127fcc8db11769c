error_no_player = يُرجى تحديد من يلعب أولًا.
error_player_exists = هذا الاسم للاعب آخر على هذا الحاسوب.
error_no_picture = يُرجى اختيار صورة أولًا.
error_too_plain = أجزاء كثيرة من هذه الصورة متشابهة، فلا تصلح لغزًا. يُرجى اختيار غيرها.
error_cancelled = أُلغي التنزيل.
error_message_length = يُرجى كتابة رسالة من حرف واحد إلى 5,000 حرف.
error_file_too_large = هذا الملف كبير جدًا: الحد هنا { $limit } ميغابايت.
error_no_files_here = هذه اللعبة لا تفتح الملفات. مكان الصور في Custom Puzzle أو «أحجية التركيب» أو «القصاصات».
error_storage = تعذّر الحفظ أو القراءة على هذا الحاسوب: { $cause }.
error_internal = حدث خطأ داخل Custom Puzzle. ألعابك محفوظة.

error_disk_full = القرص ممتلئ. يُرجى حذف بعض الملفات أو إفراغ سلة المحذوفات.
error_disk_read_only = لا يُسمح لتطبيق Custom Puzzle بالكتابة هناك. يُرجى التأكد من أن القرص ليس مقفلًا ولا للقراءة فقط، وأن لديك إذنًا بتغيير ملفاته.
error_disk_failing = تعذّرت الكتابة على القرص. يُرجى التأكد من أنه موصول وفيه مساحة؛ وإن تكرر ذلك فقد يكون به عطل.
error_shelf_full = رفّ هذه اللعبة ممتلئ. يُرجى إكمال لعبة أو حذفها أولًا.
error_picture_missing = صورة لعبتك المحفوظة مفقودة، فلا يمكن متابعتها. لاستعادتها يكفي إفلات الصورة نفسها مرة أخرى.

error_name_empty = يُرجى كتابة اسمك.
error_name_too_long = الاسم طويل قليلًا. يُرجى ألا يزيد على 24 حرفًا.
error_name_control = لا يقبل الاسم علامات الجدولة أو فواصل الأسطر أو غيرها من رموز التحكم.

error_photo_wrong_format = هذا الملف { $format }، والمطلوب هنا صورة JPG. { $advice }
error_photo_not_a_picture = هذا الملف ليس بصيغة JPG ولا بأي صيغة صور نعرفها. يُرجى اختيار صورة JPG.
error_photo_empty = هذا الملف فارغ. إن كان قيد النسخ أو التنزيل، فيُرجى الانتظار ثم إعادة المحاولة.
error_photo_unreadable = تعذّرت قراءة هذا الملف: { $cause }. يُرجى التأكد من أنه ما زال موجودًا وأن لديك إذنًا بفتحه.
error_photo_incomplete = هذه الصورة غير مكتملة: الملف ناقص. يُرجى نسخه أو تنزيله من جديد.
error_photo_damaged = هذه الصورة تالفة ولا يمكن عرضها ({ $cause }). يُرجى اختيار غيرها.
error_photo_folder = هذا مجلد. يُرجى فتحه واختيار ملف واحد منه.
error_photo_several = هذه عدة ملفات. يُرجى إفلات ملف واحد كل مرة.
error_photo_web_address = هذا عنوان ويب وليس ملفًا. يُرجى حفظه على هذا الحاسوب أولًا.
error_photo_too_many_pixels = دقة هذه الصورة { $megapixels } ميغابكسل، والحد 250. يُرجى تصدير نسخة أصغر.
error_photo_too_many_to_hold = دقة هذه الصورة { $megapixels } ميغابكسل. هذا النوع يُحمَّل كاملًا في الذاكرة، لذا فالحد { $limit }. يُرجى تصدير نسخة أصغر، أو صورة JPG غير تدريجية (progressive).
error_photo_too_large = حجم هذا الملف { $megabytes } ميغابايت، والحد 200 ميغابايت. يُرجى تصدير نسخة أصغر.

error_pack_damaged = هذه الحزمة تالفة: { $cause }.
error_pack_too_large = هذه الحزمة كبيرة جدًا: الحد 32 ميغابايت، مضغوطة أو غير مضغوطة.
error_pack_newer = هذه الحزمة بالصيغة { $format }، من إصدار أحدث من Custom Puzzle. يُرجى تحديث التطبيق للعب بها.
error_pack_escaping_path = في هذه الحزمة مسار يؤدي إلى خارجها ({ $path })، لذا لم تُفتح.
error_pack_manifest = ملف وصف هذه الحزمة غير صالح: { $cause }.
error_pack_picture = لا يمكن استخدام صورة هذه الحزمة. { $problem }

refusal_paused = اللعبة متوقفة مؤقتًا.
refusal_over = انتهت هذه اللعبة.
refusal_not_now = هذه النقلة غير ممكنة الآن.
refusal_given = هذا رقم مُعطى، ولا يمكن تغييره.

error_server_not_set = لم يُحدَّد خادم للترتيب. يمكنك إضافته في الإعدادات.
error_server_bad_url = هذا ليس عنوان خادم صالحًا: { $cause }. العنوان الصحيح يشبه mysql://user:password@host/database.
error_server_bad_join_file = لا يمكن استخدام ملف الانضمام هذا: { $cause }. يُرجى طلب ملف جديد من صاحب الخادم.
error_server_needs_consent = هذا العنوان يوقف التحقق من شهادة الخادم. لاستخدامه تلزم الموافقة على ذلك في الإعدادات.
error_server_keyring_locked = لم تُعطِ خزنة مفاتيح النظام كلمة مرور الخادم. يُرجى فتح قفلها، أو إدخال العنوان كاملًا من جديد.
error_server_unreachable = تعذّر الوصول إلى الخادم. يُرجى التحقق من العنوان والشبكة.
error_server_wrong_password = رفض الخادم اسم المستخدم أو كلمة المرور في العنوان.
error_server_not_initialised = الخادم غير مهيأ لتطبيق Custom Puzzle. على صاحبه تشغيل «server init».
error_server_blocked = حظر الخادم هذه الشبكة بعد كثرة الاتصالات المنقطعة. يُرجى الطلب من صاحبه مسح ذاكرة المضيفين المؤقتة (host cache).
error_server_login_plugin = يطلب الخادم تسجيل الدخول عبر { $plugin }، وهذا غير متوفر في التطبيق. يُرجى الطلب من صاحبه استخدام caching_sha2_password أو mysql_native_password.
error_server_certificate = تعذّر التحقق من شهادة الخادم ({ $cause }). يُرجى طلب ملف الانضمام من صاحبه.
error_server_revoked = أنهى صاحب الخادم وصول هذا الحاسوب إليه. يُرجى طلب ملف انضمام جديد منه.
error_server_too_many_computers = لا يقبل الخادم مزيدًا من الحواسيب حاليًا. يُرجى سؤال صاحبه، أو إعادة المحاولة غدًا.
error_server_daily_limit = أرسل هذا الحاسوب أقصى ما يقبله الخادم في يوم واحد. سيُرسَل الباقي غدًا.
error_server_upgrade_app = الخادم أحدث مما يدعمه هذا التطبيق. يُرجى تحديث Custom Puzzle.
error_server_upgrade_server = الخادم أقدم مما يحتاج إليه هذا التطبيق. على صاحبه تشغيل «server init» من جديد.
error_server_failed = أبلغ الخادم عن مشكلة: { $cause }

error_account_name_taken = هذا الاسم مسجَّل من قبل. يمكنك تسجيل الدخول أو اختيار اسم آخر.
error_account_unknown = لا يوجد حساب بهذا الاسم. يُرجى مراجعة كتابته أو إنشاء حساب.
error_account_wrong_password = كلمة المرور غير صحيحة. يُرجى إعادة المحاولة.
error_account_too_many_guesses = أُدخلت كلمات مرور خاطئة كثيرة لهذا الحساب على هذا الحاسوب. يُرجى الانتظار قليلًا ثم إعادة المحاولة.
error_account_password_length = يُرجى اختيار كلمة مرور من 8 أحرف إلى 200 حرف.
error_account_login_ended = انتهت صلاحية دخولك. يُرجى تسجيل الدخول من جديد.
error_account_bad_email = لا يبدو هذا عنوان بريد إلكتروني. يمكنك تصحيحه أو تركه فارغًا.

error_sudoku_not_found = لم يُعثر على لغز سودوكو. المطلوب 81 خانة في سطر واحد، أو تسعة صفوف من تسع خانات، مع 0 أو نقطة للخانة الفارغة.
error_sudoku_wrong_length =
    { $cells ->
        [one] السطر { $line } فيه خانة واحدة، بينما في اللغز 81 وفي الصف 9.
        [two] السطر { $line } فيه خانتان، بينما في اللغز 81 وفي الصف 9.
        [few] السطر { $line } فيه { $cells } خانات، بينما في اللغز 81 وفي الصف 9.
       *[other] السطر { $line } فيه { $cells } خانة، بينما في اللغز 81 وفي الصف 9.
    }
error_sudoku_short_grid =
    { $rows ->
        [one] الشبكة التي تبدأ في السطر { $line } فيها صف واحد بدلًا من 9.
        [two] الشبكة التي تبدأ في السطر { $line } فيها صفان بدلًا من 9.
        [few] الشبكة التي تبدأ في السطر { $line } فيها { $rows } صفوف بدلًا من 9.
        [many] الشبكة التي تبدأ في السطر { $line } فيها { $rows } صفًا بدلًا من 9.
       *[other] الشبكة التي تبدأ في السطر { $line } فيها { $rows } صف بدلًا من 9.
    }
error_sudoku_clash = الأرقام المعطاة متعارضة: الرقم { $digit } مكرر في { $house }.
error_sudoku_no_solution = ليس لهذا اللغز حل. يُرجى التأكد من صحة نسخه.
error_sudoku_several = لهذا اللغز أكثر من حل، فلا يمكن حله بالمنطق. ربما ينقصه رقم مُعطى.
error_sudoku_full = هذه الشبكة ممتلئة أصلًا، فليس فيها ما يُحل.

error_quiz_empty = هذا الملف فارغ.
error_quiz_too_large = هذا الملف كبير جدًا: الحد 50,000 سؤال و20 ميغابايت، أو 200 ميغابايت لمصنف أو مستند أو مجموعة بصورها.
error_quiz_unreadable = تعذّرت قراءة الأسئلة من هذا الملف: { $cause }.
error_quiz_no_questions = لم يُعثر على سؤال صالح. يحتاج كل سؤال إلى نص وإجابة محددة على أنها صحيحة.
error_quiz_service_down = تعذّر الوصول إلى Open Trivia DB، أو أرسل ردًا غير متوقع. يُرجى المحاولة لاحقًا.
error_quiz_rate_limited = يسمح Open Trivia DB بطلب واحد كل خمس ثوانٍ. يُرجى الانتظار قليلًا ثم إعادة المحاولة.
error_quiz_exhausted = ليس لدى Open Trivia DB أسئلة أخرى من هذا النوع حاليًا.
error_quiz_service_refused = رفض Open Trivia DB الطلب (الرمز { $code }).

format_png = صورة PNG
format_webp = صورة WebP
format_heic = صورة HEIC
format_avif = صورة AVIF
format_gif = صورة GIF
format_bmp = صورة BMP
format_tiff = صورة TIFF
format_raw = ملف RAW من كاميرا
format_jpegxl = صورة JPEG XL
format_jpeg2000 = صورة JPEG 2000
format_svg = رسم SVG
format_pdf = مستند PDF
format_zip = أرشيف ZIP
format_video = مقطع فيديو
format_webpage = صفحة ويب HTML
format_advice_copy = يُرجى استخدام نسخة JPG منه، وسيبقى الأصل كما هو.
format_advice_other = يُرجى اختيار صورة JPG.
format_advice_export = يُرجى فتحه في تطبيق الصور، واختيار «تصدير» أو «حفظ باسم»، ثم JPG.
error_piece_count = عدد قطع الأحجية من { $least } إلى { $most }.
error_photo_not_ready = ما زالت الصورة قيد التجهيز. يُرجى المحاولة بعد لحظة.
error_sudoku_letter_o = في خانات السطر { $line } الحرف O. للخانة الفارغة يُكتب الرقم 0 أو نقطة.
error_sudoku_tenth_row = السطر { $line } صف عاشر، والشبكة تسعة صفوف. يُرجى حذف الصف الزائد.
error_quiz_too_many_pictures = حجم صور هذه المجموعة يتجاوز { $limit } ميغابايت، وهذا كثير على ملف واحد. يمكنك تقسيم المجموعة أو تصديرها بصيغة CSV.
error_quiz_set_full =
    { $most ->
        [one] الحد الأقصى للمجموعة سؤال واحد.
        [two] الحد الأقصى للمجموعة سؤالان.
        [few] الحد الأقصى للمجموعة { $most } أسئلة.
        [many] الحد الأقصى للمجموعة { $most } سؤالًا.
       *[other] الحد الأقصى للمجموعة { $most } سؤال.
    }
error_quiz_question_too_long = هذا النص أطول بكثير من سؤال واحد، ولم يُحفظ. لإضافة أسئلة كثيرة معًا يمكنك استخدام «لصق أسئلة».
refusal_other_game = كانت هذه النقلة للعبة أخرى.
refusal_no_such_part = هذا ليس جزءًا من هذه اللعبة.
refusal_not_in_this_game = لا توجد هذه النقلة في هذه اللعبة.
refusal_nothing_to_undo = لا يوجد ما يمكن التراجع عنه أو إعادته.
refusal_used_up = لا يمكن فعل ذلك إلا مرة واحدة.
error_gone_run = لم تعد هذه اللعبة على الرف.
error_gone_player = لم يعد هذا اللاعب موجودًا على هذا الحاسوب.
error_gone_photo = لم تعد هذه الصورة موجودة. يُرجى اختيار غيرها.
error_gone_pack = لم تعد هذه الحزمة موجودة.
error_gone_set = لم تعد مجموعة الأسئلة هذه موجودة.
error_gone_question = تغيّر هذا السؤال أو لم يعد موجودًا. يُرجى المحاولة من جديد.
error_gone_file = لم يعد هذا الملف مفتوحًا. يُرجى اختياره من جديد.
error_gone_report = لم يعد هذا التقرير موجودًا.
error_gone_guest = لم يعد هذا الضيف في الغرفة.
error_gone_held = لم تعد هذه النتيجة أو الرسالة تنتظر الإرسال.
error_gone_server = لم يعد هذا الخادم متاحًا للاختيار. يُرجى إدخاله من جديد.
error_needs_a_grown_up = يُرجى طلب ذلك من أحد الكبار.
room_error_busy = يُرجى إنهاء ما يُلعب في الغرفة أولًا.
