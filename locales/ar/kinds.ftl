## Kinds of question

kind_choice = اختيار
kind_multi = عدة إجابات صحيحة
kind_text = إجابة مكتوبة
kind_number = عدد
kind_order = ترتيب
kind_match = مطابقة
kind_poll = استطلاع

## Answering

respond_several = يُرجى تحديد كل الإجابات الصحيحة.
respond_order = يُرجى ترتيب هذه العناصر.
respond_match = يُرجى مطابقة كل عنصر بما يناسبه.
respond_arrange_how = يمكنك سحب عنصر، أو لمس عنصرين لتبديلهما، أو استخدام مفتاحي الأعلى والأسفل.
respond_text = كتابة إجابتك
respond_number = كتابة عدد
respond_read_as = يُحتسب هذا على أنه { $number }.
respond_no_number = هذا ليس عددًا بعد.
respond_send = إرسال
respond_read_aloud = قراءة بصوت عالٍ
lesson_thanks = شكرًا على إجابتك.
lesson_partly_right = صحيحة جزئيًا: { $percent }%. الإجابة الصحيحة هي { $answer }.
mode_missed = أسئلة أخطأت فيها
millionaire_timing_missed = تعود إليك حتى إتقانها
# What the friend on the phone says.
friend_says = أظن أن الإجابة: { $answer }.
friend_does_not_know = عذرًا، لا أعرف الإجابة.
error_quiz_only_polls = ليس في هذه المجموعة إلا استطلاعات، فلا إجابات صحيحة للفوز بها. يمكنك لعبها كدرس.
error_quiz_nothing_to_practise = لا أسئلة أخطأت فيها تحين مراجعتها اليوم في هذه المجموعة.

## On the projector

room_type_on_phone = يُرجى كتابة إجابتك على جهازك.
room_poll_closed = هذه إجاباتكم.
room_right_count = الإجابات الصحيحة: { $count }
room_show_typed = عرض الإجابات المكتوبة
# Counts a typed answer as right.
room_accept = قبول
room_keep_spellings = حفظ الإجابات المقبولة في المجموعة
room_spellings_kept = أصبحت المجموعة تقبل هذه الإجابات.

## In the editor

questions_kind = النوع
questions_answers_multi = الإجابات (مع تحديد كل الصحيحة)
questions_answers_text = طرق الكتابة المقبولة
questions_answers_order = العناصر بالترتيب الصحيح
questions_answers_match = الأزواج (لإضافة خيار خاطئ يكفي ملء النصف الثاني فقط)
questions_answers_poll = الإجابات (إن لم توجد، يكتب التلاميذ إجاباتهم)
questions_prompt = النصف الأول من الزوج { $number }
questions_number = القيمة الصحيحة
questions_tolerance = هامش الخطأ (±)
questions_unit = الوحدة
questions_part_credit = منح نقاط جزئية
questions_ignore_accents = تجاهل علامات التشكيل
questions_language = لغة القراءة بصوت عالٍ
questions_other_language = لغة أخرى أو عدة لغات
questions_export_moodle = تصدير Moodle XML
questions_one_deleted = تم حذف السؤال { $number }. زر «تراجع» يعيده.
questions_help_formulas = تُكتب الصيغة بين \( و \)، بلغة LaTeX أو بالأزرار. ويُكتب الكود بين سطرين من ```.
formula_any = صيغة
formula_fraction = كسر
formula_power = أس
formula_index = دليل سفلي
formula_root = جذر تربيعي
formula_code = كود
formula_fault = تتعذّر قراءة الصيغة عند: { $part }
question_fault_explanation = عدد أحرف شرحه يتجاوز { $most }
question_fault_pairs = يحتاج إلى زوجين على الأقل، ولكل نصف أول ما يقابله
question_fault_number = «{ $text }» ليس عددًا
question_fault_unclear_number = «{ $text }» يحتمل عددين؛ يُرجى كتابته بنقطة عشرية أو بلا فاصل

## Files and paper

import_skip_either_right = تصح أي واحدة من عدة إجابات، لذا يجب اختيار واحدة
import_match_pairs = ما العناصر التي يناسب بعضها بعضًا؟
import_words_as = نوع أسئلة الكلمات
import_words_reversed = السؤال عن العمود الثاني
paper_version = النموذج { $version }
paper_unfinished = الأسئلة غير المكتملة التي لا تُطبع: { $count }.
