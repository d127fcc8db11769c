use custom_puzzle_tests::{Window, keys, photo, play::at, wait_until};

fn started(level: &str) -> Window {
    let window = Window::open();
    window.start_puzzle("player", level);
    window
}

fn selected(window: &Window) -> Vec<String> {
    window.each(".piece[aria-pressed='true']", "e.dataset.cell")
}

#[test]
fn the_start_modal_needs_all_three_fields_and_keeps_what_was_entered() {
    let window = Window::open();
    assert_eq!(
        (
            window.text("name").as_str(),
            window.count("input[name]:checked"),
            window.count("preview")
        ),
        ("", 1, 0)
    );
    assert_eq!(window.count("[data-testid^='level'] :checked"), 0);
    assert_eq!(
        window.texts("[data-testid^='level']")[..3],
        ["Easy 4 pieces", "Medium 9 pieces", "Hard 16 pieces"]
    );
    window.click("start");
    window.wait_count("problem", 3);
    window.fill("name", &"x".repeat(25));
    window.wait_text("problem", "at most 24");
    window.fill("name", "  Zoë 漢字 ");
    window.click("level-easy");
    window.click("start");
    window.wait_count("problem", 1);
    assert_eq!(window.text("problem"), "Please drop or choose a JPG photo.");
    window.drop_files(&[photo(window.scratch.path(), "no extension")]);
    window.wait("preview");
    window.click("start");
    window.wait_count("piece", 4);
    assert_eq!(window.text("player"), "Zoë 漢字");
    assert!(window.text("turn-hint").contains("← and →"));
    wait_until("the clock to run", || window.text("clock").as_str() > "00:00");
}

#[test]
fn each_level_is_played_to_its_ranking() {
    let window = Window::open();
    for (level, title, pieces) in
        [("easy", "Easy", 4), ("medium", "Medium", 9), ("hard", "Hard", 16)]
    {
        window.start_puzzle("player", level);
        assert_eq!((window.count("piece"), window.count("slot")), (pieces, pieces));
        window.solve_puzzle();
        assert_eq!(window.text("dialog h2"), "Congratulations! You have solved the puzzle!");
        assert_eq!(window.text("tr.current"), format!("1 {title} player {}", window.text("clock")));
        assert_eq!(
            (window.count("rank-row"), window.text("saved-where").as_str()),
            (1, "Saved on this computer.")
        );
        window.click("restart-application");
        window.wait("start-modal");
        assert_eq!(window.count("back") + window.count("result-modal"), 0);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn a_real_phone_photo_is_played_from_drop_to_ranking_with_shared_files() {
    let photos = testbed::real_files("photos").unwrap();
    let window = Window::open();
    window.drop_files(&[photos.join("phone-samsung-j3-orientation-6.jpg")]);
    window.wait("preview");
    let look = |name: &str| {
        window.settle();
        std::env::var_os("CUSTOM_PUZZLE_SCREENSHOTS")
            .map(|folder| window.screenshot(&std::path::Path::new(&folder).join(name)).unwrap())
    };
    look("phone-start.png");
    window.start_puzzle("player", "hard");
    look("phone-play.png");
    window.solve_puzzle();
    window.wait("tr.current");
    look("phone-result.png");
}

#[test]
fn selecting_turning_and_dropping() {
    let window = started("medium");
    let (dealt, other) = (window.angle(0), window.angle(1));
    let (home, slot) = (window.centre(&at("piece", 0)), window.centre(&at("slot", 0)));
    let is_home = |turned: i32, is_selected: bool| {
        wait_until("the piece to be back", || {
            (window.angle(0) - dealt - turned) % 360 == 0
                && selected(&window).is_empty() != is_selected
                && window.centre(&at("piece", 0)) == home
        });
    };

    // The angle moves by a quarter for each press, and never jumps back at a full turn.
    window.click(&at("piece", 1));
    for presses in 1..=5 {
        window.press(keys::RIGHT);
        wait_until("the turn", || window.angle(1) == other + 90 * presses);
    }
    window.click(&at("piece", 0));
    window.script("document.querySelector('[data-testid=pause]').focus()", ().into());
    window.press(keys::LEFT);
    is_home(-90, true);
    assert_eq!((selected(&window), window.angle(1)), (vec!["0".to_owned()], other + 450));

    // Released elsewhere, or cancelled: still selected and turned.
    window.drag(home, window.centre("clock"));
    is_home(-90, true);
    window.pick_up(home, slot);
    window.press(keys::ESCAPE);
    window.let_go();
    is_home(-90, true);

    // Upright in the wrong square, then turned in the right one.
    window.press(&keys::RIGHT.repeat(window.turns_needed(0)));
    window.drag(home, window.centre(&at("slot", 4)));
    is_home(0, false);
    window.wait_text("spoken", "Refused");
    window.click(&at("piece", 0));
    window.press(&keys::RIGHT.repeat(window.turns_needed(0) + 1));
    window.drag(home, slot);
    is_home(0, false);

    // Turned in mid-drag, it snaps in and stays.
    let turns = window.turns_needed(0);
    window.pick_up(home, slot);
    window.press(&keys::RIGHT.repeat(turns + 4));
    window.let_go();
    window.wait_count("placed", 1);
    window.drag(slot, home);
    assert_eq!((window.count("piece"), window.count("slot"), window.count("placed")), (8, 8, 1));
    assert!(window.text("detail").contains("8 pieces left"));
}

#[test]
fn a_pause_hides_and_freezes_everything() {
    let window = started("easy");
    window.click("piece");
    let before = window.pieces();
    window.click("pause");
    window.wait_text("pause", "RESUME");
    let paused = window.view().game;
    window.press(&[keys::RIGHT, keys::ESCAPE, keys::DOWN].concat());
    window.drop_files(&[photo(window.scratch.path(), "other.jpg")]);
    window.wait_text("toast", "paused");
    assert_eq!(
        window.count(
            "main img, [data-testid='piece'], [data-testid='slot'], [data-testid='start-modal']"
        ),
        0
    );
    assert_eq!(window.each("restart", "e.disabled"), ["true"]);
    assert_eq!(window.view().game, paused);
    window.click("pause");
    window.wait_text("pause", "PAUSE");
    assert_eq!((window.pieces(), selected(&window).len()), (before, 1));
}

#[test]
fn restart_keeps_the_old_game_until_a_new_one_starts() {
    let window = started("medium");
    window.place_by_drag(3);
    let before = window.pieces();
    for by_key in [true, false] {
        window.click("restart");
        window.wait("preview");
        assert_eq!(
            (
                window.text("name").as_str(),
                window.count("[data-testid='level-medium'] :checked"),
                window.count("piece")
            ),
            ("player", 1, 0)
        );
        if by_key {
            window.press(keys::ESCAPE)
        } else {
            window.click("back")
        }
        window.wait("piece");
        assert_eq!(window.pieces(), before);
    }
    window.click("restart");
    window.click("level-easy");
    window.click("start");
    window.wait_count("piece", 4);
}

#[test]
fn a_reload_or_a_kill_brings_back_the_same_game_without_the_photo() {
    let mut window = Window::prepare();
    let photo = photo(window.scratch.path(), "holiday.jpg");
    window.launch(&[&photo]);
    window.wait("preview");
    window.start_puzzle("player", "medium");
    std::fs::remove_file(photo).unwrap();
    window.place_by_drag(4);
    window.click(&at("piece", 0));
    window.press(keys::RIGHT);
    wait_until("the clock to move", || window.text("clock") != "00:00");
    window.click("pause");
    window.wait("paused");
    let (table, clock) = (window.view().game.unwrap().position, window.text("clock"));
    window.reload();
    window.wait("paused");
    window.kill_and_reopen();
    window.wait("paused");
    assert_eq!(
        (window.view().game.unwrap().position, window.text("clock"), window.text("player")),
        (table, clock, "player".to_owned())
    );
    window.click("pause");
    window.wait_count("piece", 8);
    window.settle();
    assert!(window.each("main img", "e.naturalWidth").iter().all(|width| width != "0"));
    window.solve_puzzle();
}

#[test]
fn the_keyboard_alone_finishes_a_game() {
    let window = Window::open();
    let focused = |expression: &str| window.each(":focus", expression).concat();
    let tab_to = |selector: &str| {
        wait_until(selector, || {
            window.press(keys::TAB);
            focused(&format!("e.matches(\"{selector}\")")) == "true"
        });
    };
    tab_to("[data-testid='name']");
    window.press("keys");
    tab_to("[data-testid='level-easy'] input");
    window.press(" ");
    tab_to("[data-testid='gallery']");
    window.press(keys::ENTER);
    window.wait("preview");
    tab_to("[data-testid='start']");
    window.press(keys::ENTER);
    window.wait_count("piece", 4);
    window.press(keys::DOWN);
    for left in (0..4).rev() {
        window.wait(".piece:focus");
        let cell: i32 = focused("e.dataset.cell").parse().unwrap();
        window.press(&format!("{}{}", keys::ENTER, keys::RIGHT.repeat(window.turns_needed(cell))));
        while focused("e.dataset.cell") != cell.to_string() {
            window.press(keys::DOWN);
        }
        window.press(keys::ENTER);
        window.wait_count("piece", left);
    }
    window.wait("result-modal");
    tab_to("[data-testid='restart-application']");
    window.press(keys::ENTER);
    window.wait("start-modal");
}

/// Lets one notch through, after the board's own pause. The wheel goes on until the turn shows.
const ONE_NOTCH: &str = "window.wantsNotch = true;
    window.guarded ??= !addEventListener('wheel', (event) => {
        if (wantsNotch && event.deltaY && event.timeStamp - (window.notchAt ?? 0) > 200) {
            [window.wantsNotch, window.notchAt] = [false, event.timeStamp];
        } else {
            event.preventDefault();
            event.stopImmediatePropagation();
        }
    }, { capture: true, passive: false })";

#[test]
fn clicks_alone_finish_a_game() {
    let window = started("easy");
    for (cell, _) in window.pieces() {
        let piece = window.centre(&at("piece", cell));
        window.x_click(piece, 1);
        window.wait(&format!("{}[aria-pressed='true']", at("piece", cell)));
        // Each piece is turned in another way, at least once.
        for _ in 0..(window.turns_needed(cell) + 3) % 4 + 1 {
            let before = window.angle(cell);
            match cell {
                0 => window.click(".handles span:last-child"),
                1 => window.click("turn-right"),
                2 => window.x_click(piece, 3),
                _ => {
                    window.script(ONE_NOTCH, ().into());
                    wait_until("the wheel to turn it", || {
                        window.x_click(piece, 5);
                        window.settle();
                        window.angle(cell) != before
                    });
                }
            }
            wait_until("the turn", || window.angle(cell) == before + 90);
        }
        window.click(&at("slot", cell));
        window.wait_count(&at("piece", cell), 0);
    }
    window.wait("result-modal");
}

#[test]
fn only_the_first_attempt_at_the_daily_puzzle_is_ranked() {
    let window = Window::open();
    window.fill("name", "first");
    window.click_all(&["more-options", "hide-clock", "guide-stronger", "daily"]);
    window.wait_count("piece", 16);
    assert_eq!((window.count("clock"), window.count(".guide.stronger")), (0, 1));
    let deal = window.pieces();
    let attempt = window.view().game.unwrap().run;
    window.click_all(&["restart", "daily"]);
    window.wait("piece");
    assert_eq!(window.view().game.unwrap().run, attempt);
    window.click("restart");
    window.start_puzzle("first", "easy");
    window.click_all(&["restart", "daily"]);
    window.wait_count("piece", 16);
    assert_eq!(window.view().game.unwrap().run, attempt, "it waited on the shelf");
    window.solve_puzzle();
    window.click_all(&["restart-application", "daily"]);
    window.wait_text("detail", "unranked");
    window.solve_puzzle();
    window.wait_text("saved-where", "Only your first attempt");
    window.click("restart-application");
    window.fill("name", "second");
    window.click("daily");
    window.wait("piece");
    assert_eq!(window.pieces(), deal);
    window.solve_puzzle();
    window.wait_text("tr.current", "Daily");
    assert_eq!(window.count("rank-row"), 2, "one first attempt each");
}
