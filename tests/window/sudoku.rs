use custom_puzzle_tests::{Window, keys, play::at, wait_until};
use rand::SeedableRng;

fn very_easy() -> Window {
    let window = Window::open();
    window.join("sudoku", "player");
    window.click("level-very-easy");
    window
}

#[test]
fn the_mouse_wins_digit_first() {
    let window = very_easy();
    let answers = window.sudoku_answers();
    assert!(window.text("clock").starts_with("00:00:"));
    for digit in 1..=9 {
        let cells: Vec<_> = answers
            .iter()
            .filter(|answer| answer.1 == digit)
            .map(|answer| window.centre(&at("cell", answer.0)))
            .collect();
        if !cells.is_empty() {
            assert_eq!(
                window.text(&format!("digit-{digit}")),
                format!("{digit} {} left", cells.len())
            );
            window.click(&format!("digit-{digit}"));
            window.wait_count(".cell.same", 9 - cells.len());
            window.click_at(&cells);
        }
    }
    assert_eq!(window.lone_result().ranking.key.to_string(), "sudoku/very-easy");
    assert_eq!(window.count(".sudoku.solved"), 1);
    window.click("again");
    window.wait_count("result-modal", 0);
    assert_ne!(window.sudoku_answers(), answers);
}

#[test]
fn the_keyboard_wins_with_the_number_pad() {
    let window = very_easy();
    let answers = window.sudoku_answers();
    window.press(keys::RIGHT);
    window.wait_count(".cell.peer", 20);
    for cell in 0..=answers.last().unwrap().0 {
        // A digit typed on a given changes nothing.
        let digit = answers.iter().find(|answer| answer.0 == cell).map_or(1, |answer| answer.1);
        let typed = if cell % 2 == 0 { keys::number_pad(digit) } else { digit.to_string() };
        window.press(
            &[typed.as_str(), keys::RIGHT, if cell % 9 == 8 { keys::DOWN } else { "" }].concat(),
        );
    }
    window.lone_result();
    window.click("home");
    window.wait("name");
}

#[test]
fn a_loss_is_rewound_and_undo_survives_a_kill() {
    let mut window = very_easy();
    let mut answers = window.sudoku_answers();
    let (cell, digit) = answers[0];
    window.click("candidates");
    window.wait(".marks i");
    let marks = window.texts("cell");
    window.enter_digits(&answers[1..3]);
    window.kill_and_reopen();
    window.click("undo");
    window.click("undo");
    wait_until("the marks to return", || window.texts("cell") == marks);
    window.click("redo");
    window.wait_text(
        &format!("{}:not(:has(.marks))", at("cell", answers[1].0)),
        &answers[1].1.to_string(),
    );

    answers.drain(..2);
    window.enter_digits(&answers);
    window.enter_digits(&[(cell, digit % 9 + 1)]);
    window.click("keep-trying");
    window.click("conflicts");
    // The wrong digit, and its twins in its row and column.
    wait_until("the conflicts to show", || window.count(".cell.conflict") >= 3);
    window.click("hint");
    window.wait_text("hint-card", "A wrong entry");
    window.click("hint-next");
    window.wait_count(".conflict", 0);
    window.press(&digit.to_string());
    window.lone_result();
    window.wait_text("detail", "aided");
}

#[test]
fn hints_lead_through_a_pasted_insane_puzzle() {
    let window = Window::open();
    window.join("sudoku", "player");
    window.click("own-puzzle");
    for (text, reason) in
        [(format!("11{}", ".".repeat(79)), "clash"), (".".repeat(81), "several solutions")]
    {
        window.fill("puzzle-text", &text);
        window.click("play-text");
        window.wait_text("problem", reason);
    }
    let puzzle = sudoku::generate(
        api::sudoku::Level::Insane,
        &mut rand_chacha::ChaCha8Rng::seed_from_u64(1),
    );
    let file = window.scratch.path().join("two.sdm");
    std::fs::write(&file, format!("{}\n{puzzle}\n", ".".repeat(81))).unwrap();
    window.drop_files(&[file]);
    window.fill("puzzle-number", "2");
    window.click("play-number");
    assert_eq!((window.sudoku("*"), window.text("detail").as_str()), (puzzle, "Insane"));

    let mut eliminations = 0;
    while !window.view().game.unwrap().over {
        window.press("h");
        window.wait_text("hint-card", "Where to look");
        window.press("h");
        window.wait(".marks .pattern");
        eliminations += window.count(".marks .removed");
        window.press("h");
        window.wait_count("hint-card", 0);
    }
    assert!(eliminations > 0);
    window.lone_result();
    window.wait_text("detail", "aided");
}

#[test]
fn a_pause_keeps_the_pencil_and_the_cell_and_takes_no_key() {
    let window = very_easy();
    let cell = at("cell", window.sudoku_answers()[0].0);
    window.click_all(&[&cell, "pencil", "pause"]);
    window.wait("paused");
    window.press("p1");
    window.click("pause");
    window.wait("cell");
    window.press("2");
    assert_eq!(window.text(&format!("{cell} .marks i")), "2");
}

#[test]
fn digits_fit_their_cells_at_any_zoom() {
    let window = very_easy();
    let fit = || {
        let shares =
            window.each("cell", "parseFloat(getComputedStyle(e).fontSize) / e.offsetWidth");
        shares.first().is_some_and(|share| (0.5..0.65).contains(&share.parse::<f64>().unwrap()))
    };
    wait_until("digits that fit", fit);
    window.click_all(&["more", "settings", "zoom-200%"]);
    wait_until("the zoom", || window.script("return innerWidth < 600", ().into()) == true);
    window.script("document.querySelector('[data-testid=close]').click(); document.querySelector('[data-testid=pause]').click()", ().into());
    wait_until("digits that fit when zoomed", fit);
}

#[test]
fn many_cells_take_marks_and_colours_by_drag_and_by_keys_and_the_board_is_copied() {
    let window = Window::open();
    window.join("sudoku", "player");
    window.click("level-very-easy");
    let (givens, open) = (window.sudoku("*"), window.sudoku_answers());
    window.drag(window.centre(&at("cell", 0)), window.centre(&at("cell", 2)));
    window.wait_count(".cell.selected", 3);
    window.holding(keys::SHIFT, || window.press(keys::DOWN));
    window.wait_count(".cell.selected", 4);
    window.press(&format!("c{}", keys::number_pad(7)));
    window.wait_count(".cell[data-colour='7']", 4);
    window.holding(keys::CONTROL, || window.press("a"));
    window.press("m3");
    window.wait_count(".cell .centre", open.len());
    window.holding(keys::CONTROL, || window.press("zz"));
    window.wait_count(".cell:is([data-colour], :has(.centre))", 0);

    window.press(&format!("m{}5", keys::ESCAPE));
    window.wait_text(".writing.armed", "5");
    window.press(keys::ESCAPE);
    window.enter_digits(&open[..1]);
    for (button, grid) in [("copy-puzzle", givens), ("copy-position", window.sudoku("*"))] {
        window.click(button);
        wait_until("the clipboard", || {
            let mut paste = window.display.command("xclip");
            paste.args(["-o", "-selection", "clipboard"]).stdout(std::process::Stdio::piped());
            paste.output().unwrap().stdout == grid.to_string().as_bytes()
        });
    }
}

#[test]
fn a_quick_drag_skips_no_cell_a_double_click_keeps_its_cell_and_a_toast_moves_nothing() {
    let window = very_easy();
    window.drag(window.centre(&at("cell", 0)), window.centre(&at("cell", 8)));
    window.wait_count(".cell.selected", 9);
    window.click(&at("cell", 80));
    let twice = "const cell = document.querySelector('[data-cell=\"41\"]');
        for (const detail of [1, 2]) cell.dispatchEvent(new MouseEvent('click', { detail, bubbles: true }))";
    window.script(twice, serde_json::Value::Null);
    window.wait(&format!("{}.selected", at("cell", 41)));

    let board = || window.each(".sudoku", "JSON.stringify(e.getBoundingClientRect())");
    let before = board();
    window.click("copy-puzzle");
    window.wait("toast");
    assert_eq!(board(), before);

    window.click_all(&["restart", "level-6x6"]);
    window.wait_count("cell", 36);
    window.click("help");
    window.wait_text("panel", "from 1 to 6");
}
