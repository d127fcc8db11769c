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
import_skip_other_kind = من نوع لا يمكن طرحه هنا، كالسؤال المقالي
import_skip_open_brace = قائمة إجاباته بلا قوس إغلاق
import_skip_no_letters = ليس فيه إجابات مرقّمة بالحروف

import_doubt_encoding = لا يذكر الملف ترميز حروفه، فقُرئ بترميز { $encoding }. إن بدت الحروف خاطئة، فيُرجى حفظه بصيغة CSV UTF-8 أو xlsx.

cause_import_not_text = ليس نصًا ولا مستندًا من نوع يمكن قراءته
cause_import_no_form = ليس فيه صفوف تضم سؤالًا وإجاباته، ولا أسئلة تحتها إجابات مرقّمة بالحروف
cause_import_pdf = إنه ملف PDF؛ يمكنك نسخ نصه ولصقه، أو استخدام المستند الذي أُنشئ منه
cause_import_web_page = إنه صفحة ويب؛ يمكنك نسخ نصها ولصقه
cause_import_cut_short = إنه ناقص

credit_built_in_questions = كتبها نموذج ذكاء اصطناعي لتطبيق Custom Puzzle
credit_open_trivia = أسئلة من Open Trivia DB (برخصة CC BY-SA 4.0)
credit_trivia_api = أسئلة من The Trivia API (برخصة CC BY-NC 4.0)

import_row = الصف { $row }
import_sheet_row = { $sheet }، الصف { $row }
