## Tagline and help

millionaire_tagline = Fifteen questions between you and the million.
millionaire_help_intro = Answer fifteen questions of rising difficulty to win the million. You have 30 seconds for each, and the countdown does not stop for menus or other games. A wrong answer, or none, ends the game.
millionaire_help_milestones = Points won at a milestone are yours to keep: €5,000 is worth 50 points, €50,000 is worth 500 and €1 million 1,000. Points add up over your games.
millionaire_help_lifelines = You have three lifelines, once each. 50:50 leaves two answers. The audience and your friend are sometimes wrong, more often on hard questions.
millionaire_help_saving = At the first two milestones you can save and come back later. If the app closes or the computer sleeps in mid-question, you get a new question and the game is marked as aided: its later points are not added to your total.
# The answers are lettered A to F in every language.
millionaire_help_keys = Answer with an answer’s letter, such as <kbd>A</kbd>, or its number, such as <kbd>1</kbd>.
millionaire_help_modes = Practice has no countdown and no ranking. Junior keeps to the easiest questions.

## Menu

millionaire_lead = Fifteen questions, three lifelines, one million.
millionaire_play = Play
millionaire_continue = Continue
millionaire_new_game = New game
millionaire_mode = Mode
millionaire_timing_ranked =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
millionaire_timing_practice = Untimed
millionaire_timing_junior = Easy, untimed
millionaire_timing_lesson = No ladder
millionaire_questions = Questions
millionaire_instructions = Instructions
millionaire_leaderboard = Leaderboard
millionaire_account = Register or log in
millionaire_feedback = Feedback
millionaire_log_out = Log out
millionaire_set_facts =
    { $count ->
        [one] { $count } question. This set has its own ranking.
       *[other] { $count } questions. This set has its own ranking.
    }
millionaire_short_set_facts =
    { $count ->
        [one] { $count } question, so the ladder is shorter. This set has its own ranking.
       *[other] { $count } questions, so the ladder is shorter. This set has its own ranking.
    }
millionaire_remove_set = Remove { $title }
millionaire_own_questions = Your own questions
millionaire_import_file = Import a file
millionaire_save_template = Save a template
millionaire_template_saved = The template is saved.
millionaire_fetch = Get more questions
millionaire_fetching = Fetching…
millionaire_fetched =
    { $count ->
        [one] Kept { $count } new question for offline play.
       *[other] Kept { $count } new questions for offline play.
    }
# A link to Open Trivia DB follows.
millionaire_sources = Drop a spreadsheet, a Word test, a typed test or a Moodle or Kahoot file on this window. “Get more questions” goes online for questions under CC BY-SA 4.0. Their source:
# The name of a website.
millionaire_source_link = Open Trivia DB

## The question

millionaire_step = Question { $step } of { $steps }, for { $prize }
millionaire_score = Score: { $score }
millionaire_score_aided = Score: { $score } (aided)
millionaire_right = That is right!
millionaire_next = Next
millionaire_unfold = Ladder and lifelines
millionaire_menu = Menu
millionaire_say_ten_seconds = Ten seconds left.
millionaire_seconds_left = Seconds left

## Ladder and lifelines

millionaire_ladder = Prize ladder
millionaire_points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
millionaire_lifelines = Lifelines
millionaire_audience = Ask the Audience
millionaire_friend = Phone a Friend
millionaire_votes = The audience’s votes
millionaire_percent = { $percent }%

## Milestones and endings

millionaire_your_score =
    { $count ->
        [one] Your score is <strong>{ $count } point</strong>.
       *[other] Your score is <strong>{ $count } points</strong>.
    }
millionaire_milestone_title = You have won { $prize }!
millionaire_victory_title = Victory! You have won { $prize }!
millionaire_points_begin = Points begin at €5,000.
millionaire_practice_unranked = Practice games are not ranked.
millionaire_points_safe = These points are safe.
millionaire_points_aided = This game is marked as aided, so these points are not added to your total.
millionaire_go_on_or_save = Go on now, or save and come back to this step later.
millionaire_save = Save
millionaire_quit = Quit
millionaire_play_again = Play Again
millionaire_wrong_title = That is not the answer
millionaire_timed_out_title = Time is up
millionaire_right_answer = The right answer is <strong>{ $letter }: { $answer }</strong>

## Importing questions

millionaire_import_title = Import questions
millionaire_set_name = Name of this set
millionaire_cancel = Cancel
millionaire_keep_set = Keep this set
millionaire_columns = Which column is which
millionaire_role_ignored = Not used
millionaire_role_question = Question
millionaire_role_answer = An answer offered
millionaire_role_right = The right answer
millionaire_role_difficulty = Difficulty
millionaire_role_category = Category
millionaire_role_explanation = Explanation
millionaire_column = Column { $number }
millionaire_usable =
    { $count ->
        [one] { $count } question can be played.
       *[other] { $count } questions can be played.
    }
# This and the next follow the number of questions that can be played.
millionaire_distinct =
    { $count ->
        [one] Without repeats there is { $count }.
       *[other] Without repeats there are { $count }.
    }
millionaire_none_usable = Each needs a text, and an answer that is marked as right.
millionaire_skipped_rows = The first rows that need fixing

## The friend on the phone: a greeting, an answer and a last word

friend_garden = Hello! You caught me in the garden. Read it out.
friend_moment = At last, my moment! Go on, I am listening.
friend_kettle = One second, let me put the kettle down.
friend_really = Is that really you? Quick, what is the question?
friend_knows = Oh, I know this. It is { $letter }: { $answer }.
friend_believes = Let me think… I believe it is { $letter }: { $answer }.
friend_guesses = That is a hard one. I would guess { $letter }: { $answer }.
friend_sure = I am as sure as I can be.
friend_fairly_sure = Fairly sure, but it is your game.
friend_unsure = Please do not blame me if it is wrong!

## A set that cannot score

millionaire_unranked_set_facts = { $count ->
        [one] 1 question
       *[other] { $count } questions
    }, so the ladder is shorter. Points begin at question { $fewest }, so this set cannot be played Ranked.
