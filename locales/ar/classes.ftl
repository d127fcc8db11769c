teach_title = التدريس
teach_sets = مجموعات الأسئلة
classes_title = الفصول
classes_lead = يجمع الفصل درجات تلاميذه طوال الفترة الدراسية. تبقى الأسماء والدرجات على هذا الحاسوب.
classes_none = لا توجد فصول بعد. يمكنك لصق قائمة بالأسماء، أو إفلات ملفها هنا.
classes_new = فصل جديد
classes_name = اسم الفصل
classes_pupils =
    { $count ->
        [one] تلميذ واحد
        [two] تلميذان
        [few] { $count } تلاميذ
        [many] { $count } تلميذًا
       *[other] { $count } تلميذ
    }
classes_names = أسماء التلاميذ
classes_names_hint = اسم واحد في كل سطر، ويمكن لصق الأسماء من جدول بيانات.
classes_from_file = استيراد من ملف
classes_left_out = لم تُعدّ أسماءً: { $lines }
classes_repeated = أسماء تكررت فأُخذت مرة واحدة: { $names }. إن كانت لتلاميذ مختلفين، يُرجى إضافة حرف يميّز بينهم.
classes_create = إنشاء الفصل
classes_add = إضافة تلاميذ
classes_rename = تغيير الاسم
classes_delete = حذف الفصل
classes_delete_cost = حذف الفصل { $name } وتلاميذه وكل تقاريره من هذا الحاسوب؟ لا يمكن التراجع عن ذلك.
classes_delete_pupil = حذف التلميذ
classes_delete_pupil_cost = حذف { $name } من الفصل، مع حذف الإجابات المسجّلة بهذا الاسم من كل تقاريره؟ لا يمكن التراجع عن ذلك.
classes_read_aloud = قراءة كل سؤال بصوت عالٍ
classes_warning = تعرض هذه الصفحة درجات كل تلميذ. هل جهاز العرض مطفأ؟
classes_show = عرض الفصل
classes_name_empty = يُرجى كتابة اسم.
classes_name_too_long = الحد الأقصى لعدد أحرف الاسم هو { $count }.
classes_name_taken = يوجد فصل آخر بهذا الاسم.
classes_pupil_taken = في هذا الفصل تلميذ آخر بهذا الاسم.
classes_too_many = الحد الأقصى لعدد تلاميذ الفصل هو { $count }.
classes_close_the_room = يُرجى إغلاق الغرفة أولًا، فما زالت فيها أسماء من انضموا.
cause_names_too_long = إنه أطول بكثير من أن يكون قائمة أسماء
error_gone_class = لم يعد هذا الفصل موجودًا.
error_gone_pupil = لم يعد هذا التلميذ في الفصل.
file_class = قائمة فصل
picker_names = قوائم الأسماء
homework_title = الواجبات

term_empty = لا توجد درجات بعد. يمكنك فتح غرفة واختيار هذا الفصل، ثم بدء مسابقة مباشرة أو درس.
term_trend = خلال الفترة
term_average = المتوسط %
term_class_average = متوسط الفصل
term_absences = مرات الغياب
term_absent = غياب
term_not_handed_in = لم يُسلَّم
term_slipping = في تراجع
term_slipping_title = في تراجع مؤخرًا
term_slipping_note = تراجعت نتائجهم الأخيرة مقارنةً ببقية الفصل.
term_nobody_slipping = لا أحد.
term_weakest = أضعف الموضوعات
term_no_categories = تظهر الموضوعات هنا بعد تحديد فئات للأسئلة.
term_partial = انضمام متأخر أو عدم إكمال
term_earlier = الأقدم
term_later = الأحدث
term_unsettled =
    { $count ->
        [one] اسم واحد للمطابقة
        [two] اسمان للمطابقة
        [few] { $count } أسماء للمطابقة
        [many] { $count } اسمًا للمطابقة
       *[other] { $count } اسم للمطابقة
    }
term_make_set = إنشاء مجموعة من أخطائهم
term_missed_title = أخطاء { $class }
term_nothing_missed = لا توجد أسئلة أخطأ فيها هذا الفصل لإنشاء مجموعة منها.
term_export = حفظ الفترة بصيغة CSV
term_saved = حُفظت درجات الفترة.
term_date = التاريخ
term_numbered = { $kind } { $number }
term_column = { $report } ({ $kind })
term_result = النتيجة
term_plot = النتائج من { $first }% إلى { $last }%

report_name = اسم التقرير
report_class = الفصل
report_no_class = بلا فصل
report_file = الاسم والفصل
report_legend = معاني الرموز
report_absent = الغائبون: { $names }
report_not_handed_in = لم يسلّموا: { $names }
report_mark_part = صحيحة جزئيًا
report_mark_late = انضمام متأخر
report_mark_not_reached = توقف قبل هذا السؤال
report_attempt = { $name } (المحاولة { $number })
report_who_is = من صاحب الاسم «{ $name }»؟
report_unsettled = بلا مطابقة بعد
report_visitor = من خارج الفصل

register_title = الحضور
register_summary = الحضور: { $here } من { $count }
register_missing = الغائبون
register_all_here = الجميع حاضرون.
register_to_match = مطابقة الأسماء
register_without_phone = حضور بلا هاتف
register_add = إضافة شخص بلا هاتف
register_add_button = إضافة
register_no_phone = بلا هاتف: أُدخل الإجابات بالنيابة
register_no_phone_tag = بلا هاتف
