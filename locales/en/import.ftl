## Question files: why a row was skipped
## Each follows the row's number and a colon. "It" is the row.

import_skip_no_question = it has no question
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
import_skip_no_answer_line = it has no ANSWER line
import_skip_no_letters = it has no lettered answers
import_skip_stray_text = it is not part of a question

## Guesses that a person should check

import_doubt_encoding = The file was read as Western European text. If letters look wrong, save it as CSV UTF-8 or xlsx.
# $first is 0 or 1.
import_doubt_numbering = The right answers' numbers could count from 0 or from 1. They were read as counting from { $first }.
import_doubt_unmarked = No column marks the right answer, so column { $column } was taken to hold it.

## Causes
## Each follows "This file could not be read as questions:". $cause is a technical text in English.

released_import_old_office = it is an old Office file; save it as xlsx or CSV
released_import_not_text = it holds NUL bytes, so it is not a CSV, Aiken or JSON text
released_import_few_columns = no row has the five columns that a question and its answers need
released_import_json = the JSON is not valid: { $cause }
released_import_xlsx_cut_short = it is not a whole xlsx workbook (it is cut short)
released_import_xlsx_damaged = it is not a whole xlsx workbook (it is damaged)
released_import_xlsx_other = it is not a whole xlsx workbook ({ $cause })

## Credits

# "Model" is an AI language model.
released_credit_built_in_questions = Model-written for Custom Puzzle
released_credit_open_trivia = Questions from Open Trivia DB (CC BY-SA 4.0)
released_credit_trivia_api = Questions from The Trivia API (CC BY-NC 4.0)
