### For teachers: classes, their reports and their terms.

teach_title = Teach
teach_sets = Question sets
classes_title = Classes
classes_lead = A class keeps its pupils’ marks together over a term. Names and marks stay on this computer.
classes_none = No class yet. Paste a list of names, or drop the file that has them.
classes_new = New class
classes_name = Name of the class
classes_pupils =
    { $count ->
        [one] { $count } pupil
       *[other] { $count } pupils
    }
classes_names = Pupils’ names
classes_names_hint = One name on each line, or paste them from a spreadsheet.
classes_from_file = Take them from a file
classes_left_out = Not recognised as names: { $lines }
classes_repeated = Listed more than once, and added only once: { $names }. If they are different pupils, add an initial.
classes_create = Make the class
classes_add = Add pupils
classes_rename = Rename
classes_delete = Delete the class
classes_delete_cost = Delete { $name }, its pupils and all its reports from this computer? This cannot be undone.
classes_delete_pupil = Delete the pupil
classes_delete_pupil_cost = Delete { $name } from the class, and their answers from all its reports? This cannot be undone.
classes_read_aloud = Read each question aloud
classes_warning = This page shows each pupil’s marks. Is the projector off?
classes_show = Show the class
classes_name_empty = Please type a name.
classes_name_too_long = A name can have up to { $count } characters.
classes_name_taken = Another class has that name.
classes_pupil_taken = Another pupil of this class has that name.
classes_too_many = A class can have up to { $count } pupils.
classes_close_the_room = Close the room first: it still has the names of those who joined.
cause_names_too_long = it is far too long for a list of names
error_gone_class = That class is no longer there.
error_gone_pupil = That pupil is no longer in the class.
file_class = A class’s list
picker_names = Lists of names
homework_title = Homework

## A class over a term

term_empty = No marks yet. Open a room, choose this class, and play a live quiz or a lesson.
term_trend = Over the term
term_average = Average %
term_class_average = Class average
term_absences = Absences
term_absent = absent
term_not_handed_in = not handed in
term_slipping = slipping
term_slipping_title = Slipping lately
term_slipping_note = Their last results fell against the rest of the class.
term_nobody_slipping = Nobody.
term_weakest = Weakest topics
term_no_categories = Give questions a category to see topics here.
term_partial = joined late, or did not finish
term_earlier = Earlier
term_later = Later
term_unsettled =
    { $count ->
        [one] { $count } to match
       *[other] { $count } to match
    }
term_make_set = Make a set of what they missed
# The title of that set.
term_missed_title = Missed by { $class }
term_nothing_missed = This class has no missed questions, so there is no set to make.
term_export = Save the term as CSV
term_saved = The term was saved.
term_date = Date
# One of several on a day: “Lesson 2”.
term_numbered = { $kind } { $number }
# A heading in the CSV. $report is a date and a title.
term_column = { $report } ({ $kind })
term_result = Result
term_plot = Results from { $first }% to { $last }%

## One report

report_name = Name of the report
report_class = Class
report_no_class = No class
report_file = Name and class
report_legend = What the signs mean
report_absent = Absent: { $names }
report_not_handed_in = Not handed in: { $names }
report_mark_part = partly right
report_mark_late = joined late
report_mark_not_reached = did not get this far
# $number is 2 or more.
report_attempt = { $name } (attempt { $number })
report_who_is = Who is “{ $name }”?
report_unsettled = Not matched yet
report_visitor = Not in this class

## Who is in the room

register_title = Who is here
register_summary = { $here } of { $count } here
register_missing = Missing
register_all_here = Everybody is here.
register_to_match = Who is who
register_without_phone = Here, with no phone
register_add = Add somebody who has no phone
register_add_button = Add
register_no_phone = I answer for them: they have no phone
register_no_phone_tag = no phone
