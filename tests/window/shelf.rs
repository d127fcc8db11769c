use custom_puzzle_tests::{Window, keys, photo, play::at, wait_until};

/// The shelf lists the latest first.
fn resume_the_oldest(window: &Window) {
    window.click("restart");
    window.click("li:last-child > [data-testid='shelf-run']");
}

#[test]
fn three_sudokus_and_two_photo_puzzles_continue_from_the_shelf_after_a_kill() {
    let mut window = Window::open();
    let second = window.scratch.path().join("second.jpg");
    std::fs::write(&second, picture::gallery::PICTURES[5].jpeg).unwrap();
    let board = |window: &Window| (window.pieces(), window.each("placed", "e.src"));
    let mut puzzles = Vec::new();
    for (file, level) in [(photo(window.scratch.path(), "first.jpg"), "easy"), (second, "medium")] {
        window.drop_files(&[file]);
        let is_new = |draft: api::PhotoDraft| draft.photo.is_some() && !draft.is_private;
        wait_until("the photo", || is_new(window.view().draft));
        window.wait_count("photo-busy", 0);
        window.start_puzzle("player", level);
        window.place_by_drag(1);
        puzzles.push(board(&window));
    }
    window.go_to("sudoku");
    let mut sudokus = Vec::new();
    for (entries, level) in [(1, "level-very-easy"), (2, "level-easy"), (3, "level-hard")] {
        window.click(level);
        window.enter_digits(&window.sudoku_answers()[..entries]);
        sudokus.push(window.sudoku("*"));
        window.click("restart");
        window.wait_count("shelf-run", entries);
    }

    window.kill_and_reopen();
    for sudoku in sudokus {
        resume_the_oldest(&window);
        assert_eq!(window.sudoku("*"), sudoku);
        window.enter_digits(&window.sudoku_answers()[..1]);
    }
    window.click_all(&["games", "continue-puzzle"]);
    window.wait_count("piece", 8);
    for puzzle in puzzles {
        resume_the_oldest(&window);
        window.wait("piece");
        assert_eq!(board(&window), puzzle);
        window.place_by_drag(0);
    }

    window.click_all(&["restart", "delete-run"]);
    window.wait(".button.danger");
    window.press(keys::ENTER);
    window.wait_count("shelf-run", 1);
    window.wait_text("shelf-run", "Easy 2 pieces left");
}

#[test]
fn a_full_shelf_asks_which_run_to_drop() {
    let window = Window::open();
    window.join("white-rabbit", "player");
    window.fill_the_shelf();
    window.click_all(&["switch-hard", "keep-all"]);
    window.wait_count("shelf-run", api::MOST_RUNS);
    let oldest = window.view().shelf.pop().unwrap().run;
    window.click_all(&["level-hard", "drop-run"]);
    window.wait_count("card", 9);
    window.click_all(&["reset", "restart"]);
    window.wait_count("shelf-run", api::MOST_RUNS);
    assert!(window.view().shelf.iter().all(|entry| entry.run != oldest));
}

#[test]
fn jumbling_again_asks_first_and_clears_the_selection() {
    let window = Window::open();
    window.join("fragments", "player");
    window.click("puzzle");
    window.jumble();
    window.swap(0, 1, |from, to| window.drag(window.centre(from), window.centre(to)));
    let selected = ".fragment[aria-pressed='true']";
    window.click(&at("fragment", 4));
    window.wait(selected);
    window.press(keys::ESCAPE);
    window.wait_count(selected, 0);

    window.click_all(&[&at("fragment", 4), "jumble", "keep-playing"]);
    assert_eq!(window.text("moves"), "1/13");
    assert_eq!(window.count(selected), 1);
    window.click_all(&["jumble", "confirm-jumble"]);
    window.wait_text("moves", "0/13");
    assert_eq!(window.count(selected), 0);
}

#[test]
fn the_daily_under_way_needs_no_room_on_a_full_shelf() {
    use api::puzzle::{Level, Move, Spec};
    let window = Window::open();
    window.fill("name", "player");
    window.click_all(&["gallery", "daily"]);
    window.wait("piece");
    window.place_by_drag(window.pieces()[0].0);
    let daily = window.view().game.unwrap().run;
    window.fill_the_shelf_with(
        Spec::Photo(Level::Easy, Default::default()).into(),
        Move::Select(api::Cell(0)).into(),
    );
    window.click_all(&["restart", "daily"]);
    wait_until("the daily", || window.view().game.is_some_and(|game| game.run == daily));
    assert_eq!(window.count("drop-run"), 0);
}
