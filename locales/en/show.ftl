### A live quiz as a show.

show_calm = Calm: no standings, streaks or music
show_by_hand = No phones: I tap in each team’s answer
show_keys = <kbd>Page Down</kbd>, <kbd>→</kbd> or a clicker moves on. <kbd>B</kbd> pauses, <kbd>V</kbd> takes the question out of the score, and <kbd>C</kbd> switches Calm on or off.
show_leaders = In the lead
show_more_level =
    { $count ->
        [one] and { $count } more with the same score
       *[other] and { $count } more with the same score
    }
show_last_answers = Waiting for the last answers
show_answer_for = Answer for { $name }
show_well_done = Well done, everybody!
show_right_together =
    { $count ->
        [one] Together you gave { $count } right answer.
       *[other] Together you gave { $count } right answers.
    }

## On a phone

show_character = Change your character
show_streak =
    { $count ->
        [one] { $count } in a row
       *[other] { $count } in a row
    }
show_gap =
    { $count ->
        [one] { $count } point behind the next place up
       *[other] { $count } points behind the next place up
    }
show_not_asked = You are in from the next question. The right answer was { $answer }.
show_finished = Well done!
show_missed = Worth another look
show_none_missed = You missed nothing.
show_you_said = You said: { $answer }
show_no_answer = You gave no answer.
show_right_answer = Right answer: { $answer }
show_lesson_ended = The lesson has ended
show_lesson_left =
    { $count ->
        [one] You did not get to { $count } question.
       *[other] You did not get to { $count } questions.
    }
room_error_seat_taken = The host has given your place to another phone. If that was a mistake, ask them to let you back in.
room_error_given_up = The host has been out of reach for a while. The room may have closed.
room_try_again = Try again
