import_skip_key_unknown = لا يذكر الملف الإجابة الصحيحة
import_skip_keys_differ = يعدّ الملف كلًا من «{ $one }» و«{ $other }» إجابة صحيحة
import_skip_model_answer = إجابته أطول أو أكثر صيغًا من أن يكتبها التلميذ بدقة
import_skip_wildcard = في إجابته علامة * تنوب عن أي حروف، لذا يجب سرد طرق الكتابة المقبولة
import_lost_object = كان فيه رسم أو معادلة أو صوت تعذّر استيراده
import_lost_symbol = كان فيه رمز من خط خاص تعذّر استيراده
import_lost_struck_out = بعض نصه مشطوب
import_lost_cell = تعرض إحدى خلاياه خطأ
import_lost_picture = صورته ليست في الملف، أو تتعذّر قراءتها
import_lost_second_picture = فيه عدة صور، ولم تُحفظ إلا الأولى
import_accept = صحيح كما هو
import_key_none = لا يذكر هذا الملف الإجابات الصحيحة.
import_key_torn = يمكن قراءة الإجابات الصحيحة في هذا الملف بأكثر من طريقة.
import_key_ask = أيّ مما يلي يحدد الإجابات الصحيحة؟
import_key_always = الإجابة { $number } هي الصحيحة دائمًا
import_key_bold = الإجابة المكتوبة بخط عريض
import_key_fill = الإجابة المظلّلة
import_key_underline = الإجابة التي تحتها خط
import_key_colour = الإجابة الملوّنة
import_key_italic = الإجابة المكتوبة بخط مائل
import_key_sign = الإجابة التي عليها علامة { $sign }
import_key_by_label = { $source }، بحرف الإجابة أو رقمها
import_key_by_text = { $source }، بنص الإجابة نفسه
import_key_by_look = { $source }، مع قراءة В على أنه B وС على أنه C
import_key_by_place = { $source }، مع عدّ الإجابات بدءًا من { $first }
import_key_column = العمود «{ $heading }»
import_key_field = الحقل «{ $name }»
import_key_lines = سطر الإجابة
import_key_lines_with = السطر «{ $word }»
import_key_list = مفتاح الإجابات
import_unused =
    { $count ->
        [one] لم يُستخدم جزء واحد من الملف
        [two] لم يُستخدم جزءان من الملف
        [few] لم تُستخدم { $count } أجزاء من الملف
        [many] لم يُستخدم { $count } جزءًا من الملف
       *[other] لم يُستخدم { $count } جزء من الملف
    }
import_unused_more =
    { $count ->
        [one] وجزء آخر
        [two] وجزءان آخران
        [few] و{ $count } أجزاء أخرى
        [many] و{ $count } جزءًا آخر
       *[other] و{ $count } جزء آخر
    }
import_unused_text = نص
import_unused_object = رسم أو معادلة
import_unused_picture = صورة
import_unused_xls_pictures = الصور؛ يمكنك حفظ الملف بصيغة xlsx لاستيرادها
import_unused_sheet = الورقة «{ $sheet }»
import_unused_far_columns = الأعمدة بعد العمود { $most }
import_unused_difficulty = مستويات صعوبة غير معروفة
import_unused_margins = رؤوس الصفحات وتذييلاتها والحواشي والتعليقات
import_unused_deleted = نص محذوف
import_unused_hidden = نص مخفي
import_unused_ruby = أدلة النطق فوق الكلمات
import_unused_titles = عناوين الأسئلة
import_unused_feedback = الملاحظات على الإجابات
import_unused_answers = إجابات تمنح نقاطًا جزئية فقط
import_line = السطر { $line }
import_question = السؤال { $number }
import_question_at = السؤال { $number } · { $place }
import_kept_unfinished =
    { $count ->
        [one] سؤال واحد غير مكتمل. يبقى في المجموعة، ولا يُطرح حاليًا.
        [two] سؤالان غير مكتملين. يبقيان في المجموعة، ولا يُطرحان حاليًا.
        [few] { $count } أسئلة غير مكتملة. تبقى في المجموعة، ولا تُطرح حاليًا.
        [many] { $count } سؤالًا غير مكتمل. تبقى في المجموعة، ولا تُطرح حاليًا.
       *[other] { $count } سؤال غير مكتمل. تبقى في المجموعة، ولا تُطرح حاليًا.
    }
import_open_other = فتح «{ $title }» وتجاهل تصحيحاتك؟
cause_import_old_office = إنه بصيغة Office قديمة؛ يُرجى حفظه بصيغة docx أو xlsx
cause_import_password = إنه محمي بكلمة مرور؛ يُرجى حفظ نسخة بلا كلمة مرور
cause_import_other_document = إنه مستند من نوع آخر؛ يمكنك حفظه بصيغة docx أو odt أو xlsx أو ods أو CSV، أو لصق نصه
cause_import_other_xml = إنه ملف XML، لكنه ليس بصيغة Moodle ولا QTI
cause_import_xml = فيه خطأ XML في السطر { $line }
cause_import_json = فيه خطأ JSON في السطر { $line }
cause_import_damaged = إنه تالف
import_doubt_pictures = في { $count ->
        [one] سؤال واحد
        [two] سؤالين
        [few] { $count } أسئلة
        [many] { $count } سؤالًا
       *[other] { $count } سؤال
    } صورة لا يتضمنها الملف أو تتعذّر قراءتها. يمكنك إضافة الصور لاحقًا.
