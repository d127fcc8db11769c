use custom_puzzle_tests::{Window, play::at, wait_until};

fn at_level(level: &str) -> Window {
    let window = Window::open();
    window.join("white-rabbit", "player");
    assert_eq!(window.text("main h1"), "Let's catch the White Rabbit");
    window.click(&format!("level-{level}"));
    window.choose("pace", "Fast");
    window
}

fn round(window: &Window, win: bool, caught: u8) {
    window.rabbit_round(win);
    assert_eq!(window.text("caught"), format!("CAUGHT {caught}"));
    window.click("continue");
}

#[test]
fn losing_costs_a_point_but_never_below_zero_and_seven_is_a_level_up() {
    let window = at_level("easy");
    window.rabbit_round(false);
    assert!(window.text("parting").contains("at step 3"));
    window.click("continue");
    for (win, caught) in
        [(true, 1), (false, 0)].into_iter().chain((1..=7).map(|caught| (true, caught)))
    {
        round(&window, win, caught);
    }
    window.wait("level-up");
    assert_eq!(window.lone_result().ranking.key.to_string(), "white-rabbit/easy");
    window.click("continue");
    window.wait_count("card", 6);
    assert_eq!(window.text("caught"), "CAUGHT 0");
}

#[test]
fn seven_on_hard_is_the_final_win() {
    let window = at_level("hard");
    (1..=7).for_each(|caught| round(&window, true, caught));
    window.wait("final-win");
    assert_eq!(window.lone_result().ranking.key.to_string(), "white-rabbit/hard");
    window.click("continue");
    window.wait("start-modal");
}

#[test]
fn a_kill_keeps_the_score_and_a_verdict_and_restarts_a_round() {
    let mut window = at_level("easy");
    window.rabbit_round(true);
    window.kill_and_reopen();
    window.wait("win-modal");
    window.click("continue");
    let path = window.watch_rabbit();
    assert_eq!(
        window.each("[data-testid='play'], [data-testid='reset']", "e.disabled"),
        ["true", "false"]
    );
    window.click(&at("card", path[1]));
    window.wait_text("clicks-left", "3");
    window.kill_and_reopen();
    window.wait_text("prompt", "Press Play");
    assert_eq!(
        (window.text("caught"), window.text("clicks-left")),
        ("CAUGHT 1".to_owned(), "4".to_owned())
    );

    let pictures = || window.each(".rabbit-card img", "e.alt");
    let before = pictures();
    wait_until("new pictures", || {
        window.click("reset");
        pictures() != before
    });
    assert_eq!(window.text("caught"), "CAUGHT 1");
    window.click("switch-medium");
    window.wait_text("caught", "CAUGHT 0");
}

#[test]
fn endless_grows_and_is_played_by_keyboard() {
    let window = at_level("endless");
    let mut earlier = Vec::new();
    for length in 3..5 {
        let path = window.watch_rabbit();
        assert!(path.len() == length);
        assert!(path.starts_with(&earlier));
        // A key that is pressed twice counts once.
        window.press(&path.iter().map(|card| (card + 1).to_string().repeat(2)).collect::<String>());
        window.wait("win-modal");
        window.press(custom_puzzle_tests::keys::ESCAPE);
        earlier = path;
    }
    window.rabbit_round(false);
    assert_eq!(window.lone_result().value, 4);
    window.click("continue");
    window.wait_text("clock", "00:00");
}
