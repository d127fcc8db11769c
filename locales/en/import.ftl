## Question files: why a row was skipped
## Each follows the row's number and a colon. "It" is the row.

import_skip_no_question = it has no question
question_fault_answers =
    { $count ->
        [one] it has { $count } answer, and needs { $least } to { $most }
       *[other] it has { $count } answers, and needs { $least } to { $most }
    }
# Only the console says this, to those who have not asked for all questions.
import_skip_answer_count =
    { $count ->
        [one] it has { $count } answer, and needs exactly 4
       *[other] it has { $count } answers, and needs exactly 4
    }
# $question and $answer are numbers of characters.
import_skip_too_long =
    { $question ->
        [one] it is too long: the limits are { $question } character a question and { $answer } an answer
       *[other] it is too long: the limits are { $question } characters a question and { $answer } an answer
    }
import_skip_right_is_blank = its right answer points to no answer
import_skip_right_unmatched = its right answer “{ $answer }” matches none of its answers
import_skip_none_right = no answer is marked as right
import_skip_several_right = several answers are marked as right
import_skip_same_answers = two of its answers are the same
# ANSWER is a keyword of the Aiken format, and stays in English.
import_skip_no_answer_line = it has no ANSWER line, and no star or key marks an answer
import_skip_letters = the letters of its answers are not in order
import_skip_other_kind = it is of a kind that cannot be asked here, such as an essay
import_skip_open_brace = its list of answers has no closing brace
import_skip_formula = it has a formula from the equation editor, which must be typed here as text
import_skip_no_letters = it has no lettered answers
import_skip_stray_text = it is not part of a question

## Guesses that a person should check

# $encoding is a name such as windows-1251.
import_doubt_encoding = The file does not say how its letters are stored, and was read as { $encoding }. If letters look wrong, save it as CSV UTF-8 or xlsx.
# $first is 0 or 1.
import_doubt_numbering = The right answers' numbers could count from 0 or from 1. They were read as counting from { $first }.
import_doubt_unmarked = No column marks the right answer, so column { $column } was taken to hold it. Is that so? If not, say which column does.
import_doubt_no_questions = No column seems to hold questions with a right answer. If some do, say which.
import_doubt_place_or_text = The numbers or letters in column { $column } could be the right answers themselves or their places. They were read as the answers themselves. If they are places, say so for that column.
import_doubt_cyrillic = The key has the Cyrillic letter В, which is third in its alphabet but looks like B. It was read as the third answer. If it means B, head the answers A, B, C and D.
import_doubt_answer_count = The columns have no headings, and { $count } of them were taken as answers.
import_doubt_sheets = These sheets are hidden or hold no questions, and were left out: { $sheets }.
import_doubt_xls = Formats cannot be read from an xls file: fractions, percentages, money, dates, raised text, bold and fills. If the questions rely on them, save it as xlsx.
import_doubt_short_questions = The column that was taken for the questions holds only names or single words. Is this a table of questions?
import_doubt_sheet_pictures = Pictures that lie on a sheet are not imported. Add them to their questions afterwards.
import_doubt_pictures =
    { $count ->
        [one] { $count } question has a picture that the file does not carry, or that cannot be read. Add it afterwards.
       *[other] { $count } questions have a picture that the file does not carry, or that cannot be read. Add them afterwards.
    }

## Causes
## Each follows "This file could not be read as questions:". $cause is a technical text in English.

cause_import_old_office = it is an old Office file that is no workbook, or it has a password; save it as docx, xlsx or CSV
cause_import_not_text = it is neither a text nor a document of a kind that can be read
cause_import_no_form = it has neither rows with a question and its answers, nor questions with lettered answers under them
cause_import_pdf = it is a PDF; copy its text and paste that, or use the document that it was made from
cause_import_web_page = it is a web page; copy its text and paste that
cause_import_other_document = it is a document of another kind; save it as docx, xlsx, ods or CSV, or paste its text
cause_import_other_xml = it is XML, but not Moodle’s
cause_import_xml = the XML is not valid: { $cause }
cause_import_cut_short = it is cut short
cause_import_damaged = it is damaged ({ $cause })
cause_import_json = the JSON is not valid: { $cause }
cause_import_xlsx_damaged = it is not a whole xlsx workbook (it is damaged)

## Credits

# "Model" is an AI language model.
credit_built_in_questions = Model-written for Custom Puzzle
credit_open_trivia = Questions from Open Trivia DB (CC BY-SA 4.0)
credit_trivia_api = Questions from The Trivia API (CC BY-NC 4.0)

## Where a file has a question

import_row = Row { $row }
import_sheet_row = { $sheet }, row { $row }
