widgets_really_remove = تأكيد الإزالة؟
widgets_mute = كتم الصوت
widgets_unmute = تشغيل الصوت

widgets_countdown_running = العد التنازلي للسؤال مستمر: { $seconds } ث.
countdown_goes_on = يستمر العد التنازلي في غيابك، وتنتهي اللعبة إن نفد الوقت.
widgets_leave_title = مغادرة هذا السؤال؟
widgets_leave = المغادرة رغم ذلك
widgets_stay = البقاء

widgets_close = إغلاق
widgets_back_to_game = العودة إلى اللعبة

widgets_aided = بمساعدة
widgets_time = الوقت
widgets_pause = إيقاف
widgets_resume = استئناف
widgets_paused = توقف مؤقت
widgets_paused_note = توقفت الساعة، واللوحة مخفية.
widgets_carry_on = متابعة

widgets_place = الصف { $row }، العمود { $column }

widgets_photo_label = الصورة
widgets_photo_drop = يمكنك إفلات صورة JPG هنا

widgets_photo_click = أو لصقها، أو النقر لاختيارها
widgets_photo_missing = يُرجى إفلات صورة JPG أو اختيارها.
widgets_photo_preview = المربع الذي سنلعب به.
widgets_photo_change = اختيار غيرها
widgets_photo_preparing = جارٍ تجهيز الصورة…
widgets_photo_convert = استخدام نسخة JPG
widgets_photo_always_convert = استخدام نسخة JPG دائمًا دون سؤال
widgets_photo_drop_any = يمكنك إفلات صورة هنا
widgets_photo_missing_any = يُرجى إفلات صورة أو اختيارها.
widgets_photo_cancel = إلغاء
widgets_photo_soft = هذه الصورة صغيرة، لذا ستبدو أقل وضوحًا.
widgets_photo_gallery = لا صورة لديك؟ إليك صور المعرض
widgets_photo_recent_heading = الصور الأخيرة
widgets_photo_recent = الصورة الأخيرة رقم { $number }

widgets_rank_fetching = جارٍ جلب الترتيب…
widgets_rank_shared = الترتيب المشترك، من الخادم
widgets_rank_shared_empty = الترتيب المشترك، من الخادم: لا نتائج بعد. قد تكون نتيجتك أولها.
widgets_rank_local = الترتيب على هذا الحاسوب
widgets_rank_local_empty = الترتيب على هذا الحاسوب: لا نتائج بعد. قد تكون نتيجتك أولها.

widgets_rank_registered = اسم مسجَّل
widgets_rank_registered_tip = اسم مسجَّل
widgets_rank_position = المركز
widgets_rank_level = المستوى
widgets_rank_name = الاسم
widgets_personal_best = رقم قياسي جديد لك!
widgets_daily_repeat = استغرق ذلك { $time }. محاولتك الأولى وحدها في لغز اليوم تدخل الترتيب.

widgets_report_heading = تقرير خطأ، الإصدار { $version }
widgets_write_report = كتابة تقرير
widgets_dismiss = إخفاء
widgets_daily_late = استغرق ذلك { $time }. لغز اليوم لا يدخل الترتيب إلا في يومه.

widgets_reframe = ضبط الإطار
widgets_reframe_title = اختيار المربع للعب
widgets_reframe_frame = الإطار
widgets_reframe_help = يتحرك الإطار بالسحب أو بمفاتيح الأسهم. + و− للتكبير والتصغير، وR للتدوير.
widgets_reframe_zoom = التكبير
widgets_reframe_turn_left = تدوير لليسار
widgets_reframe_turn_right = تدوير لليمين
widgets_reframe_reset = إعادة الضبط
widgets_reframe_use = استخدام هذا المربع
widgets_reframe_position = { $across }% أفقيًا، { $down }% عموديًا، التكبير { $zoom }%
widgets_detail = { $title } · { $progress }
