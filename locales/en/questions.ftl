## The list of sets

questions_title = Questions
questions_open = Write and edit questions
questions_lead = Your own sets, to play as a lesson or on Millionaire’s ladder.
questions_new_set = New set
questions_count =
    { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }
# $playable is a text such as “12 questions”.
questions_count_unfinished = { $playable }, and { $count } unfinished
questions_built_in = { $count } questions. Copy them to make changes.
questions_copy = Copy
questions_copy_tip = Make a copy of { $title }
questions_copy_title = { $title } (copy)
questions_delete = Delete
questions_delete_title = Delete this set?
questions_delete_note = “{ $title }” can be restored from this screen for { $days } days. Its results are kept.
questions_deleted = Recently deleted
questions_restore = Restore

## Bringing questions

questions_paste = Paste questions
questions_paste_label = Text from a document, a message or a spreadsheet
# ANSWER is a keyword of the Aiken format.
questions_paste_hint = Put lettered answers under each question. Mark the right one with a star, with a line such as “ANSWER: B”, or in a key at the end.
questions_paste_read = Preview
questions_to_mend =
    { $count ->
        [one] { $count } will be left out, unless you open it below and fix it.
       *[other] { $count } will be left out, unless you open them below and fix them.
    }
questions_imported_before = You already have “{ $title }”. Replace it, or keep both?
questions_discard_title = Throw your corrections away?
questions_discard_note = The file itself is unchanged, so they would have to be made again.
questions_discard = Throw them away
questions_go_on = Keep editing
questions_replace = Replace it
questions_keep_both = Keep both

## One set

questions_all_sets = All sets
questions_saves_itself = Changes are saved as you type.
questions_saved = Saved.
questions_not_saved = Your last change is not saved.
questions_add = Add a question
questions_undo = Undo
questions_redo = Redo
questions_export_csv = Export CSV
questions_export_zip = Export with pictures
questions_exported = The set is exported.
questions_try = Play
questions_empty_set = This set has no questions yet.
questions_search = Search
questions_faulty_only = Only those that need fixing
questions_none_found = No question matches.
# $why is a clause such as “no answer is marked as right”.
questions_fault = Not asked yet: { $why }.
# $source is a text such as “Row 9”.
questions_fault_at = { $source }: { $why }.
questions_pages = Pages
questions_page = Page
questions_of_pages = of { $count }
questions_page_before = Previous page
questions_page_after = Next page

## One question

questions_question = Question
questions_answers = Answers (mark the right one)
questions_answer = Answer { $letter }
questions_is_right = { $letter } is the right answer
questions_add_answer = Add an answer
questions_remove_answer = Remove answer { $letter }
questions_fixed_order = Keep the answers in this order, as for “All of the above”
questions_explanation = Explanation, shown after the answer
questions_any_difficulty = Not given
questions_difficulty_tier = { $tier } of 5
question_picture = The question’s picture
questions_add_picture = Add a picture
questions_change_picture = Change the picture
questions_remove_picture = Remove the picture
questions_move_up = Move up
questions_move_down = Move down
questions_position = Move to this position
questions_duplicate = Duplicate

## Help

questions_help_title = Writing and importing questions
questions_help_write = A question can ask for one answer or several, a word, a number, an order, pairs or an opinion. It may have a picture: choose one, or drop or paste it while the question is open. Unfinished questions are kept, and not asked.
questions_help_undo = Everything is saved as you type. <kbd>Ctrl</kbd> + <kbd>Z</kbd> takes a change back, also a deletion.
questions_help_bring = You can import a spreadsheet, a Word test, a typed test, a word list, or a GIFT, Moodle XML, Kahoot or JSON file. The preview shows every question, and lets you fix those that could not be read.
questions_help_export = Importing an exported file gives you the same set again. A CSV file opens in any spreadsheet program, but only the file with pictures carries them to another computer.
questions_help_boards = A set keeps your results when you edit it. Its shared ranking follows its questions, answers and pictures, so it starts afresh when those change.

## Lessons

lesson_help = A lesson asks as many questions as you like, with no ladder and no knock-out. It explains each answer, and asks the missed questions again at the end.
lesson_count = How many
lesson_count_all = All
lesson_clock = Time for each
lesson_no_clock = No clock
lesson_shuffled = Shuffle the questions
lesson_review_step = Once more: { $step } of { $steps }
lesson_wrong = The right answer is { $answer }.
lesson_timed_out = Time is up. The right answer is { $answer }.
lesson_done = Lesson complete
lesson_score = { $right } of { $count } right the first time
lesson_reviewed = Of those missed, right the second time: { $right } of { $count }.
