## Why a question of a file cannot be asked yet
## Each follows the question's place and a colon. "It" is the question.

import_skip_key_unknown = the file does not say which answer is right
import_skip_keys_differ = the file calls both “{ $one }” and “{ $other }” right
import_skip_model_answer = its answer is too long, or has too many forms, for a pupil to type exactly
import_skip_wildcard = its answer has a * that stands for any letters, so the spellings must be listed
import_lost_object = it had a drawing, an equation or a sound that could not be brought along
import_lost_symbol = it had a sign from a special font that could not be brought along
import_lost_struck_out = some of its text is struck out
import_lost_cell = one of its cells shows an error
import_lost_picture = its picture is not in the file, or cannot be read
import_lost_second_picture = it has several pictures, and only the first was kept
import_accept = It is right as it is

## The question that the preview asks about a whole file

import_key_none = This file does not say which answers are right.
import_key_torn = The right answers in this file can be read in more than one way.
import_key_ask = Which of these marks the right answers?
import_key_always = Answer { $number } is always right
import_key_bold = The bold answer
import_key_fill = The highlighted answer
import_key_underline = The underlined answer
import_key_colour = The coloured answer
import_key_italic = The answer in italics
# $sign is one such as * or +.
import_key_sign = The answer with a { $sign }
# $source is one of the five after these, or "Column 3".
import_key_by_label = { $source }, by its letter or number
import_key_by_text = { $source }, as the answer itself
import_key_by_look = { $source }, with В as B and С as C
# $first is 0 or 1.
import_key_by_place = { $source }, counting the answers from { $first }
import_key_column = The column “{ $heading }”
import_key_field = The field “{ $name }”
import_key_lines = The answer line
import_key_lines_with = The line “{ $word }”
import_key_list = The answer key

## Parts of a file that are in no question

import_unused =
    { $count ->
        [one] { $count } part of the file was not used
       *[other] { $count } parts of the file were not used
    }
import_unused_more =
    { $count ->
        [one] and { $count } more
       *[other] and { $count } more
    }
import_unused_text = Text
import_unused_object = A drawing or an equation
import_unused_picture = A picture
import_unused_xls_pictures = The pictures; save the file as xlsx to bring them along
import_unused_sheet = The sheet “{ $sheet }”
import_unused_far_columns = Columns after number { $most }
import_unused_difficulty = Difficulties that are not known
import_unused_margins = Headers, footers, notes and comments
import_unused_deleted = Deleted text
import_unused_hidden = Hidden text
# Small letters above Japanese or Chinese words, which show how they sound.
import_unused_ruby = Readings above words
import_unused_titles = Questions’ titles
import_unused_feedback = Feedback on answers
import_unused_answers = Answers that earn only some marks

## Where a file has a question

import_line = Line { $line }
import_question = Question { $number }
# $place is "Row 7" or "Line 12".
import_question_at = Question { $number } · { $place }

## The rest of the preview

import_kept_unfinished =
    { $count ->
        [one] { $count } is unfinished. The set keeps it, and does not ask it yet.
       *[other] { $count } are unfinished. The set keeps them, and does not ask them yet.
    }
import_open_other = Open “{ $title }” and throw your corrections away?

## Causes
## Each follows "This file could not be read as questions:".

cause_import_old_office = it is in an old Office format; save it as docx or xlsx
cause_import_password = it has a password; save a copy without one
cause_import_other_document = it is a document of another kind; save it as docx, odt, xlsx, ods or CSV, or paste its text
cause_import_other_xml = it is XML, but neither Moodle’s nor QTI
cause_import_xml = its XML has a mistake in line { $line }
cause_import_json = its JSON has a mistake in line { $line }
cause_import_damaged = it is damaged
import_doubt_pictures =
    { $count ->
        [one] { $count } question has a picture that the file does not carry, or that cannot be read. Add it afterwards.
       *[other] { $count } questions have a picture that the file does not carry, or that cannot be read. Add them afterwards.
    }
