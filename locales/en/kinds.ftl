## Kinds of question

kind_choice = Choice
kind_multi = Several right
kind_text = Typed answer
kind_number = Number
kind_order = Order
kind_match = Match
kind_poll = Poll

## Answering

respond_several = Tick all that are right.
respond_order = Put these in order.
respond_match = Match each one with its partner.
respond_arrange_how = Drag one, tap two to swap them, or use the up and down keys.
respond_text = Type your answer
respond_number = Type a number
respond_read_as = This counts as { $number }.
respond_no_number = This is not a number yet.
respond_send = Send
respond_read_aloud = Read aloud
lesson_thanks = Thank you for your answer.
lesson_partly_right = Partly right: { $percent }%. The right answer is { $answer }.
mode_missed = Missed questions
millionaire_timing_missed = They come back until you know them
# What the friend on the phone says.
friend_says = I would say: { $answer }.
friend_does_not_know = Sorry, I do not know that one.
error_quiz_only_polls = This set has only polls, so it has no right answers to win with. Play it as a lesson.
error_quiz_nothing_to_practise = No missed question of this set is due today.

## On the projector

room_type_on_phone = Type your answer on your device.
room_poll_closed = Here is how everybody answered.
room_right_count = Right answers: { $count }
room_show_typed = Show typed answers
# Counts a typed answer as right.
room_accept = Accept
room_keep_spellings = Keep accepted answers in the set
room_spellings_kept = The set now accepts these answers.

## In the editor

questions_kind = Kind
questions_answers_multi = Answers (tick every right one)
questions_answers_text = Accepted spellings
questions_answers_order = Items, in the right order
questions_answers_match = Pairs (fill in only the second half to add a wrong option)
questions_answers_poll = Answers (with none, pupils type their own)
questions_prompt = First half of pair { $number }
questions_number = Right number
questions_tolerance = Tolerance (±)
questions_unit = Unit
questions_part_credit = Give part credit
questions_ignore_accents = Accents do not count
questions_language = Language, for reading aloud
questions_other_language = Another, or several
questions_export_moodle = Export Moodle XML
questions_one_deleted = Question { $number } is deleted. Undo brings it back.
questions_help_formulas = Write a formula between \( and \), in LaTeX or with the buttons. Write code between two lines of ```.
formula_any = Formula
formula_fraction = Fraction
formula_power = Power
formula_index = Subscript
formula_root = Square root
formula_code = Code
formula_fault = The formula cannot be read at: { $part }
question_fault_explanation = its explanation is longer than { $most } characters
question_fault_pairs = it needs at least two pairs, and each first half needs its partner
question_fault_number = “{ $text }” is not a number
question_fault_unclear_number = “{ $text }” could be two numbers; write it with a decimal point, or with no separator

## Files and paper

import_skip_either_right = any one of several answers would be right, so one must be chosen
import_match_pairs = Which belong together?
import_words_as = Ask the words as
import_words_reversed = Ask the second column
paper_version = Version { $version }
paper_unfinished = Unfinished questions, which are not printed: { $count }.
