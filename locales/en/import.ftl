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
import_skip_other_kind = it is of a kind that cannot be asked here, such as an essay
import_skip_open_brace = its list of answers has no closing brace
import_skip_no_letters = it has no lettered answers

## Guesses that a person should check

# $encoding is a name such as windows-1251.
import_doubt_encoding = The file does not say how its letters are stored, and was read as { $encoding }. If letters look wrong, save it as CSV UTF-8 or xlsx.

## Causes
## Each follows "This file could not be read as questions:".

cause_import_not_text = it is neither a text nor a document of a kind that can be read
cause_import_no_form = it has neither rows with a question and its answers, nor questions with lettered answers under them
cause_import_pdf = it is a PDF; copy its text and paste that, or use the document that it was made from
cause_import_web_page = it is a web page; copy its text and paste that
cause_import_cut_short = it is cut short

## Credits

# "Model" is an AI language model.
credit_built_in_questions = Model-written for Custom Puzzle
credit_open_trivia = Questions from Open Trivia DB (CC BY-SA 4.0)
credit_trivia_api = Questions from The Trivia API (CC BY-NC 4.0)

## Where a file has a question

import_row = Row { $row }
import_sheet_row = { $sheet }, row { $row }
