### The family album, young players, and a player's progress.

album_title = Family album
album_photo = Family photo { $number }

young_label = Young player
young_note = With an avatar, a player starts games by pictures alone, sees no clocks, and cannot reach settings or delete anything.
young_none = No avatar
young_grown_ups = Grown-ups
young_sum = What is { $first } × { $second }?
young_wrong = That is not it.
young_size = Size
young_well_done = Well done!

progress_title = My progress
progress_note = { $name }’s results on this computer.
progress_streak = Daily streak
progress_longest = Longest streak
progress_days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
progress_empty = Finish a game, and it shows here.
progress_plot = The last { $count } results, from { $first } to { $last }. Higher on the plot is better.
progress_trend = Progress
