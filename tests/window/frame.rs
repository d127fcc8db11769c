use custom_puzzle_tests::{Window, keys, wait_until};

#[test]
fn leaving_opening_a_panel_or_minimising_pauses_the_game() {
    let mut window = Window::open();
    window.start_puzzle("player", "easy");
    let resume = || {
        window.wait("paused");
        window.click("pause");
        window.wait("piece");
    };
    for panel in ["help", "more"] {
        window.click(panel);
        window.wait("panel");
        window.press(keys::ESCAPE);
        window.wait(&format!("[data-testid='{panel}']:focus"));
        resume();
    }
    let x_window = window.x_window();
    window.display.xdotool(&["windowminimize", "--sync", &x_window]);
    wait_until("the pause", || window.view().game.unwrap().paused);
    window.display.xdotool(&["windowactivate", "--sync", &x_window]);
    resume();

    window.go_to("sudoku");
    window.click("level-easy");
    window.wait("cell");
    window.click("games");
    window.wait_count(".tile .tag", 2);
    window.click("game-puzzle");
    resume();
    window.go_to("sudoku");
    window.kill_and_reopen();
    window.wait("html[data-game='sudoku'] [data-testid='paused']");
}

#[test]
fn players_have_their_own_games_and_can_be_renamed_or_removed() {
    let window = Window::open();
    window.start_puzzle("one", "medium");
    window.click("players");
    window.fill("player-name", "two");
    window.click("save-name");
    wait_until("the second player's Start Modal", || window.texts("name") == ["two"]);
    window.start_puzzle("two", "easy");
    window.click_all(&["players", "switch-player"]);
    window.wait_text("detail", "9 pieces left");

    window.click_all(&["players", "rename"]);
    window.wait("[data-testid='player-name']:focus");
    window.press("two");
    window.click("save-name");
    window.wait_text("problem", "already has that name");
    window.fill("player-name", "uno");
    window.click("save-name");
    window.wait_text("player", "uno");
    // A double click only asks.
    window.click_at(&[window.centre("remove"); 2]);
    window.wait(".button.danger");
    assert_eq!(window.view().window().unwrap().clone().players.len(), 2);
    window.press(custom_puzzle_tests::keys::ENTER);
    window.wait_text("detail", "4 pieces left");
    assert_eq!(window.texts("switch-player"), ["two"]);
}

#[test]
fn theme_sound_and_zoom_are_remembered() {
    let mut window = Window::open();
    let width = |window: &Window| window.script("return innerWidth", ().into()).as_u64().unwrap();
    let full = width(&window);
    window.click("sound");
    window.wait_text("sound", "Unmute");
    window.click_all(&["more", "settings"]);
    window.wait("zoom-200%");
    // The second choice is made before the first is answered.
    let choices = ["theme-dark", "zoom-200%"].map(custom_puzzle_tests::id);
    window.script("input.forEach((e) => document.querySelector(e).click())", choices.into());
    wait_until("the zoom", || width(&window) == full / 2);
    window.kill_and_reopen();
    window.wait("html[data-theme='dark']");
    assert_eq!((width(&window), window.text("sound").as_str()), (full / 2, "Unmute"));
}

#[test]
fn sounds_play_unless_muted() {
    let window = Window::open();
    let count = "const start = OscillatorNode.prototype.start;
        window.notes = 0;
        OscillatorNode.prototype.start = function (...when) { notes++; start.apply(this, when); }";
    window.script(count, ().into());
    let notes = || window.script("return notes", ().into());
    window.start_puzzle("player", "easy");
    window.place_by_drag(0);
    window.click("sound");
    window.wait_text("sound", "Unmute");
    let heard = notes();
    assert_ne!(heard, 0);
    window.solve_puzzle();
    assert_eq!(notes(), heard);
}

#[test]
fn results_can_be_browsed_and_exported_and_accounts_work_without_a_server() {
    let window = Window::open();
    window.click_all(&["players", "account", "account-register"]);
    window.fill("account-name", "=1+1 <b>\"é\"");
    window.fill("account-password", "long enough");
    window.click("account-submit");
    window.wait_text("toast", "account is ready");
    window.start_puzzle("=1+1 <b>\"é\"", "easy");
    window.solve_puzzle();
    window.click("restart-application");

    window.click_all(&["more", "rankings", "period-today"]);
    window.wait_text("rank-row", "=1+1 <b>\"é\"");
    assert_eq!((window.count(".registered"), window.count("td b")), (1, 0));
    window.choose("ranking-board", "Hard");
    window.wait_text("rank-source", "no results yet");
    window.choose("ranking-board", "Easy");
    window.click("show-my-results");
    window.wait("chart");
    window.click("export");
    let file = window.scratch.path().join("mine.csv");
    window.answer_file_dialog(&file);
    window.wait_text("dialog [data-testid='toast']", "exported");
    assert!(
        std::fs::read_to_string(file)
            .unwrap()
            .contains("Custom Puzzle,Easy,\"'=1+1 <b>\"\"é\"\"\",")
    );
    window.close_dialog();
    window.click_all(&["more", "feedback"]);
    window.wait_text("recipient", "No ranking server is set");
    window.fill("feedback-message", "hello");
    window.click("copy-feedback");
    window.wait_text("toast", "copied");
}

#[test]
fn an_unknown_route_has_a_way_home() {
    let window = Window::open();
    window.script("history.pushState(null, '', '/no/such/page')", ().into());
    window.reload();
    window.click("home");
    window.wait("start-modal");
}

#[test]
#[should_panic(expected = "reported an error")]
fn a_console_error_fails_a_test() {
    let window = Window::open();
    window.script("console.error('on purpose')", ().into());
    wait_until("the log", || window.log().contains("on purpose"));
}

#[test]
fn a_long_name_breaks_neither_the_bar_nor_the_players_nor_the_rankings() {
    let tour = crate::tour::Tour::new(api::Language::from_tag("de").unwrap());
    tour.start_puzzle("Wwwwwwwwwwwwwwwwwwwwwww", "easy");
    tour.solve_puzzle();
    tour.click("restart-application");
    tour.resize(1100, 760);
    let is_within = "e.getBoundingClientRect().right <= innerWidth";
    assert!(tour.each(".bar > *", is_within).iter().all(|fits| fits == "true"));
    tour.inspect_panel("players", "long-name-players");
    tour.inspect_panel("rankings", "long-name-rankings");
    tour.end();
}

#[test]
fn a_screen_that_has_gone_is_let_go_of() {
    let window = Window::open();
    let watch = "window.form = document.querySelector('main form');
        window.sweeps = 0;
        const count = (changes) => sweeps += changes.some((it) => it.addedNodes[0]?.httpEquiv);
        new MutationObserver(count).observe(document.head, { childList: true });
        return form.childElementCount > 0";
    assert_eq!(window.script(watch, ().into()), true);
    window.join("sudoku", "player");
    assert_eq!(window.script("return form.childElementCount", ().into()), 0);
    let sweep = || {
        window.script("sweeps = 0", ().into());
        wait_until("the style cache to be cleared", || {
            ["jigsaw", "sudoku"].into_iter().for_each(|game| window.go_to(game));
            window.script("return sweeps", ().into()) != 0
        })
    };
    let can_undo = || window.script("return document.queryCommandEnabled('undo')", ().into());

    // Typing can be undone for as long as its field is there.
    window.script("document.body.appendChild(document.createElement('input')).focus()", ().into());
    window.press("typed");
    sweep();
    assert_eq!(can_undo(), true);
    window.script("document.querySelector('body > input').remove()", ().into());
    sweep();
    assert_eq!(can_undo(), false);
}
