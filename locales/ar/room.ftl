room_team_foxes = الثعالب
room_team_owls = البوم
room_team_otters = القضاعات
room_team_bees = النحل
room_team_whales = الحيتان
room_team_hares = الأرانب
room_made_up_names = غزال, قندس, جمل, دلفين, نسر, صقر, سنجاب, بلشون, كوالا, ليمور, لاما, وشق, أيل, باندا, بطريق, نورس, بلبل, فقمة, نمر, فهد

room_error_stranger = لست في هذه الغرفة بعد. يُرجى كتابة اسمك للانضمام.
room_error_wrong_code = ليس هذا رمز الغرفة. يُرجى النظر إلى شاشة المضيف وإعادة المحاولة.
room_error_joins = كثيرون ينضمون من هنا في وقت واحد. يُرجى المحاولة بعد لحظة.
room_error_locked = أقفل المضيف الغرفة. يمكنك طلب فتحها منه.
room_error_full =
    { $count ->
        [one] الغرفة ممتلئة: سعتها ضيف واحد.
        [two] الغرفة ممتلئة: سعتها ضيفان.
        [few] الغرفة ممتلئة: سعتها { $count } ضيوف.
        [many] الغرفة ممتلئة: سعتها { $count } ضيفًا.
       *[other] الغرفة ممتلئة: سعتها { $count } ضيف.
    }
room_error_name_taken = هذا الاسم لشخص هنا. يمكنك إضافة حرف إلى اسمك. وإن كنت أنت هذا الشخص، فبإمكان المضيف السماح لك بالعودة.
room_error_name_in_use = هذا الاسم لضيف آخر.
room_error_removed = أخرجك المضيف من الغرفة.
room_error_closed = أُغلقت الغرفة. شكرًا على اللعب معنا!
room_error_screens = هذه الغرفة مفتوحة لديك مرات كثيرة. يُرجى إغلاق علامات تبويبها الأخرى.
room_error_too_fast = هذا كثير دفعة واحدة. يُرجى الانتظار لحظة ثم إعادة المحاولة.
room_error_too_large = هذا أكبر من أن يُرسل: تقبل الغرفة { $limit } كيلوبايت كل مرة.
room_error_malformed = حدث خطأ في هذه الصفحة. يُرجى إعادة تحميلها.
room_error_not_allowed = لا يمكن فعل ذلك من هنا الآن.
room_error_host_elsewhere = لا تُفتح صفحة المضيف إلا على الحاسوب الذي يشغّل الغرفة، وبالعنوان الذي عرضه.
room_error_too_late = وصلت هذه الإجابة بعد فوات الوقت.
room_error_pieces =
    { $count ->
        [one] الحد الأقصى للأحجية في الغرفة قطعة واحدة.
        [two] الحد الأقصى للأحجية في الغرفة قطعتان.
        [few] الحد الأقصى للأحجية في الغرفة { $count } قطع.
       *[other] الحد الأقصى للأحجية في الغرفة { $count } قطعة.
    }
room_error_photo = سيرى الضيوف هذه الصورة. يُرجى تحديد المربع للسماح بذلك، أو اختيار صورة من المعرض.
room_error_port = برنامج آخر يستخدم المنفذ { $port }.
room_error_listen = تعذّر فتح غرفة على هذا الحاسوب: { $cause }.
room_error_wrong_address = ليس هذا عنوان الغرفة. العنوان الصحيح على شاشة المضيف.
room_error_other_site = لا يمكن استخدام الغرفة إلا من صفحتها.

room_join_title = الانضمام إلى الغرفة
room_join_name = اسمك
room_join_code = الرمز على شاشة المضيف
room_join = انضمام
room_unreachable = حُمّلت الصفحة، لكن تعذّر الوصول إلى المضيف. يُرجى التأكد من أنك على شبكة Wi-Fi نفسها، وإيقاف VPN أو ترحيل iCloud الخاص.
room_cannot_start = تعذّر تشغيل هذه الصفحة. يُرجى إعادة تحميلها، وإن لم ينفع ذلك فتحديث المتصفح أو استخدام جهاز أحدث.
room_reconnecting = يتعذّر الوصول إلى المضيف الآن. تجري إعادة المحاولة…
room_welcome = أهلًا بك معنا!
room_waiting = سيبدأ المضيف قريبًا.
room_get_ready = استعداد
room_paused = أوقف المضيف اللعب مؤقتًا
room_in_team = { $name } · { $team }
room_points =
    { $count ->
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
       *[other] { $count } نقطة
    }
room_answer_in = وصلت إجابتك.
room_time_up = انتهى الوقت.
room_void = هذا السؤال لا يُحتسب.
room_place = المركز { $place }
room_team_place = فريقك في المركز { $place }.
room_race_time = أنهيت في { $time }.
room_race_over = انتهى السباق
room_evening_points = نقاطك من السباقات حتى الآن: { $count }
room_result = نتيجتك: { $value }
room_choose_picture = يُرجى اختيار صورة.
room_choose_level = يُرجى اختيار صورة وحجم، ثم ضغط «بدء».
room_error_held = هذه القطعة في يد شخص آخر.
