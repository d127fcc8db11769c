## Opening screen and help

rabbit_tagline = Watch where the rabbit runs, and follow his path.
rabbit_start_title = Let's catch the White Rabbit
rabbit_start_lead = Watch his path across the cards, then click them in the same order.
rabbit_cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
rabbit_endless = Endless: the path keeps growing
rabbit_help_intro = Press Play and watch the White Rabbit visit the cards. When he has finished, click the cards in the same order. Each card has its own tone, so the path is a tune too.
rabbit_help_points = The right path catches him, for one point. A wrong one costs a point.
rabbit_help_levels = Seven points finish a level. Your time counts only during your own turns.
rabbit_help_reset = Reset gives you new pictures and cancels the round, without costing a point. Changing level starts a new game, and this one waits on the opening screen.
rabbit_help_endless = In Endless the path grows by one step each round. When you miss, or delete the game, your longest path is ranked.
# The key is P in every language.
rabbit_help_keys = By keyboard, <kbd>P</kbd> plays, and <kbd>1</kbd> to <kbd>9</kbd> choose the cards. <kbd>Tab</kbd> and <kbd>Enter</kbd> work too.

## The table

# Spoken as the rabbit visits a card: its number, and who is pictured on it.
rabbit_say_card = { $number }, { $character }.
rabbit_say_your_turn = Your turn.
rabbit_prompt_watch = Watch him run…
rabbit_prompt_follow = Your turn: follow his path.
rabbit_prompt_ready = Press Play when you are ready.
rabbit_play = Play
rabbit_reset = Reset
rabbit_info = Info
# Keep $count in every form: the number is shown large.
rabbit_clicks_left =
    { $count ->
        [one] { $count } click left
       *[other] { $count } clicks left
    }
# How fast the rabbit runs.
rabbit_pace = Pace
rabbit_pace_slow = Slow
rabbit_pace_normal = Normal
rabbit_pace_fast = Fast
rabbit_level_cards =
    { $count ->
        [one] { $level }: { $count } card
       *[other] { $level }: { $count } cards
    }
rabbit_level = Level
rabbit_opening_screen = Opening screen
rabbit_time = Time
# The score: how often the rabbit has been caught.
rabbit_caught = CAUGHT { $count }

## Verdicts

rabbit_won_title = You caught the White Rabbit!
rabbit_path_grows =
    { $count ->
        [one] That path had { $count } step. The next has one more.
       *[other] That path had { $count } steps. The next has one more.
    }
rabbit_seventh_catch = That makes seven!
# $count is a number of catches.
rabbit_catches_to_go = { $count } more to finish this level.
rabbit_continue = Continue
rabbit_catch_again = Catch him again
rabbit_lost_title = The White Rabbit is gone!
rabbit_try_again = Have another go
rabbit_level_up_title = Level Up!
rabbit_cat_awaits =
    { $count ->
        [one] The Cheshire Cat awaits you, with { $count } card.
       *[other] The Cheshire Cat awaits you, with { $count } cards.
    }
rabbit_queen_awaits =
    { $count ->
        [one] The Queen of Hearts awaits you, with { $count } card.
       *[other] The Queen of Hearts awaits you, with { $count } cards.
    }
rabbit_next_level = On we go
rabbit_final_title = Final Win!
rabbit_final_text = Not even the Queen of Hearts could hide him from you.
rabbit_play_again = Play again
# $his and $yours are the characters on two cards.
rabbit_parting = Your paths parted at step { $step }: he went to { $his }, and you chose { $yours }.
# This and the next label a row of cards each. There is room for about seven letters.
rabbit_trail_his = Rabbit
rabbit_trail_yours = You
