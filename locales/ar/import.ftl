import_skip_no_question = ليس فيه سؤال
question_fault_answers =
    { $count ->
        [0] ليس فيه إجابات، والمطلوب من { $least } إلى { $most }
        [one] فيه إجابة واحدة، والمطلوب من { $least } إلى { $most }
        [two] فيه إجابتان، والمطلوب من { $least } إلى { $most }
        [few] فيه { $count } إجابات، والمطلوب من { $least } إلى { $most }
       *[other] فيه { $count } إجابة، والمطلوب من { $least } إلى { $most }
    }
import_skip_answer_count =
    { $count ->
        [one] فيه إجابة واحدة، والمطلوب 4 بالضبط
        [two] فيه إجابتان، والمطلوب 4 بالضبط
        [few] فيه { $count } إجابات، والمطلوب 4 بالضبط
       *[other] فيه { $count } إجابة، والمطلوب 4 بالضبط
    }
import_skip_too_long = طويل جدًا: حد الأحرف { $question } للسؤال و{ $answer } للإجابة
import_skip_right_is_blank = إجابته الصحيحة لا تشير إلى أي إجابة
import_skip_right_unmatched = إجابته الصحيحة «{ $answer }» لا تطابق أيًا من إجاباته
import_skip_none_right = لم تُحدَّد الإجابة الصحيحة
import_skip_several_right = حُدِّدت أكثر من إجابة صحيحة
import_skip_same_answers = فيه إجابتان متطابقتان
import_skip_no_answer_line = ليس فيه سطر ANSWER، ولا نجمة أو مفتاح إجابات يحدد الإجابة
import_skip_letters = حروف إجاباته غير مرتبة
import_skip_other_kind = من نوع لا يمكن طرحه هنا، كالسؤال المقالي
import_skip_open_brace = قائمة إجاباته بلا قوس إغلاق
import_skip_formula = فيه صيغة من محرر المعادلات، ويجب كتابتها هنا نصًا
import_skip_no_letters = ليس فيه إجابات مرقّمة بالحروف
import_skip_stray_text = ليس جزءًا من سؤال

import_doubt_encoding = لا يذكر الملف ترميز حروفه، فقُرئ بترميز { $encoding }. إن بدت الحروف خاطئة، فيُرجى حفظه بصيغة CSV UTF-8 أو xlsx.
import_doubt_numbering = قد يبدأ ترقيم الإجابات الصحيحة من 0 أو من 1. وقد قُرئ على أنه يبدأ من { $first }.
import_doubt_unmarked = لا عمود يحدد الإجابة الصحيحة، فافتُرض أنها في العمود { $column }. هل هذا صحيح؟ إن لم يكن، فيُرجى تحديد عمودها.
import_doubt_no_questions = لا يبدو أن في الأعمدة أسئلة لها إجابة صحيحة. إن وُجدت، فيُرجى تحديد أعمدتها.
import_doubt_place_or_text = قد تكون الأرقام أو الحروف في العمود { $column } هي الإجابات الصحيحة نفسها أو مواضعها. وقد قُرئت على أنها الإجابات نفسها. إن كانت مواضع، فيُرجى تحديد ذلك لهذا العمود.
import_doubt_cyrillic = في مفتاح الإجابات الحرف السيريلي В، وهو الثالث في أبجديته لكنه يشبه B. وقد قُرئ على أنه الإجابة الثالثة. إن كان المقصود B، فيُرجى ترقيم الإجابات بالحروف A وB وC وD.
import_doubt_answer_count = الأعمدة بلا عناوين، وعدد ما اعتُبر منها إجابات: { $count }.
import_doubt_sheets = هذه الأوراق مخفية أو بلا أسئلة، فتُركت: { $sheets }.
import_doubt_xls = لا يمكن قراءة التنسيقات من ملف xls: الكسور والنسب المئوية والعملات والتواريخ والنص المرتفع والخط العريض وألوان التعبئة. إن كانت الأسئلة تعتمد عليها، فيُرجى حفظه بصيغة xlsx.
import_doubt_short_questions = العمود الذي اعتُبر عمود الأسئلة ليس فيه إلا أسماء أو كلمات مفردة. هل هذا جدول أسئلة؟
import_doubt_sheet_pictures = لا تُستورد الصور الموضوعة على ورقة العمل. يمكنك إضافتها إلى أسئلتها لاحقًا.
import_doubt_pictures = في { $count ->
        [one] سؤال واحد
        [two] سؤالين
        [few] { $count } أسئلة
        [many] { $count } سؤالًا
       *[other] { $count } سؤال
    } صورة لا يتضمنها الملف أو تتعذّر قراءتها. يمكنك إضافة الصور لاحقًا.

cause_import_old_office = إنه ملف Office قديم وليس مصنفًا، أو له كلمة مرور؛ يُرجى حفظه بصيغة docx أو xlsx أو CSV
cause_import_not_text = ليس نصًا ولا مستندًا من نوع يمكن قراءته
cause_import_no_form = ليس فيه صفوف تضم سؤالًا وإجاباته، ولا أسئلة تحتها إجابات مرقّمة بالحروف
cause_import_pdf = إنه ملف PDF؛ يمكنك نسخ نصه ولصقه، أو استخدام المستند الذي أُنشئ منه
cause_import_web_page = إنه صفحة ويب؛ يمكنك نسخ نصها ولصقه
cause_import_other_document = إنه مستند من نوع آخر؛ يمكنك حفظه بصيغة docx أو xlsx أو ods أو CSV، أو لصق نصه
cause_import_other_xml = إنه ملف XML، لكن ليس بصيغة Moodle
cause_import_xml = محتوى XML غير صالح: { $cause }
cause_import_cut_short = إنه ناقص
cause_import_damaged = إنه تالف ({ $cause })
cause_import_json = محتوى JSON غير صالح: { $cause }
cause_import_xlsx_damaged = ليس مصنف xlsx كاملًا (إنه تالف)

credit_built_in_questions = كتبها نموذج ذكاء اصطناعي لتطبيق Custom Puzzle
credit_open_trivia = أسئلة من Open Trivia DB (برخصة CC BY-SA 4.0)
credit_trivia_api = أسئلة من The Trivia API (برخصة CC BY-NC 4.0)

import_row = الصف { $row }
import_sheet_row = { $sheet }، الصف { $row }
