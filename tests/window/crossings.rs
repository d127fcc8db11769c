//! Where features cross: players with photos and accounts, dialogs with clocks, hands with boards.

use custom_puzzle_tests::{RankingServer, Window, keys, photo, play::at, wait_until};
use serde_json::Value;
use testbed::Fault;

/// A point just inside the top left corner of an element.
fn corner(window: &Window, target: &str) -> (i64, i64) {
    window.centre(target);
    let body = "const box = document.querySelector(input).getBoundingClientRect();
        return [Math.round(box.x + 12), Math.round(box.y + 12)]";
    serde_json::from_value(window.script(body, target.into())).unwrap()
}

/// Holds a square by its corner, and lays it a little up and to the left of its place.
fn lay_by_its_corner(window: &Window, square: &str, place: &str) {
    let (x, y) = corner(window, place);
    window.drag(corner(window, square), (x - 25, y - 25));
}

fn double_click(window: &Window, point: (i64, i64)) {
    let (x, y) = (point.0.to_string(), point.1.to_string());
    let x_window = window.x_window();
    let click = [
        "mousemove",
        "--window",
        &x_window,
        &x,
        &y,
        "click",
        "--repeat",
        "2",
        "--delay",
        "250",
        "1",
    ];
    window.display.xdotool(&click);
}

#[test]
fn a_drop_is_judged_by_the_piece_and_not_the_pointer() {
    let window = Window::open();
    window.start_puzzle("player", "medium");
    window.press(keys::RIGHT);
    window.wait_text("spoken", "Select a piece first");
    let turns = window.turns_needed(4);
    window.click(&at("piece", 4));
    window.wait_text("spoken", "Selected piece");
    window.wait_text("turn-hint", "Turn it with");
    window.press(&keys::RIGHT.repeat(turns));
    lay_by_its_corner(&window, &at("piece", 4), &at("slot", 4));
    window.wait_count(&at("piece", 4), 0);

    window.go_to("fragments");
    window.click("puzzle");
    window.jumble();
    let moved = window.fragments().iter().position(|&square| square == 0).unwrap();
    window.swap(0, 4, |from, to| lay_by_its_corner(&window, from, to));
    assert_eq!(window.fragments()[moved], 4);
}

#[test]
fn tab_leaves_a_board_in_one_step_and_returns_to_where_it_was() {
    let window = Window::open();
    let focused =
        || window.script("return document.activeElement.dataset.cell ?? null", Value::Null);
    let out_and_back = |target: &str, cell: &str| {
        window.script("document.querySelector(input).focus()", target.into());
        window.wait(&format!("{target}[tabindex='0']"));
        assert_eq!(window.count(".area [tabindex='0']"), 1);
        window.press(keys::TAB);
        wait_until("the focus to leave the board", || focused().is_null());
        window.display.xdotool(&["key", "shift+Tab"]);
        wait_until("the focus to return", || focused() == cell);
    };
    window.join("fragments", "player");
    window.click("puzzle");
    window.jumble();
    out_and_back(&at("fragment", 5), "5");
    window.go_to("sudoku");
    window.click("level-easy");
    window.wait("cell");
    out_and_back(&at("cell", 40), "40");
}

#[test]
fn a_double_click_does_nothing_twice() {
    let window = Window::open();
    window.join("white-rabbit", "player");
    window.click("level-easy");
    window.choose("pace", "Fast");
    let path = window.watch_rabbit();
    double_click(&window, window.centre(&at("card", path[0])));
    window.click_at(
        &path[1..].iter().map(|card| window.centre(&at("card", card))).collect::<Vec<_>>(),
    );
    window.click("[data-testid='win-modal'] [data-testid='continue']");

    // The second click of one on Start lands on whichever answer has come under the pointer.
    window.go_to("millionaire");
    window.click("start");
    window.wait("question");
    let second_click = "document.querySelector('.answer').dispatchEvent(new MouseEvent('click', { detail: 2, bubbles: true }))";
    window.script(second_click, Value::Null);
    window.click("fifty-fifty");
    window.wait(".lifeline.used");
    assert_eq!(window.view().game.unwrap().moves, 1);
}

#[test]
fn adding_a_player_or_dropping_a_file_warns_of_a_timed_question() {
    let window = Window::open();
    window.join("millionaire", "one");
    window.click("start");
    let question = window.text("question");
    let file = window.scratch.path().join("Few.csv");
    std::fs::write(&file, quiz::TEMPLATE).unwrap();
    window.drop_files(std::slice::from_ref(&file));
    window.click_all(&["stay", "players"]);
    window.fill("player-name", "two");
    window.click_all(&["save-name", "stay"]);
    assert_eq!(window.view().window().unwrap().clone().players.len(), 1);
    assert_eq!(window.text("question"), question);

    window.drop_files(&[file]);
    window.click_all(&["leave", "keep-set"]);
    window.wait_text("set-facts", "cannot be played Ranked");
    assert_eq!(window.count("mode-ranked"), 0);
    window.click_all(&["start", "restart", "leaderboard"]);
    wait_until("the set's own board", || {
        window.each("ranking-board", "e.selectedOptions[0]?.text") == ["Few"]
    });
    window.close_dialog();
    window.reload();
    window.wait_text("set-facts", "3 questions");
}

#[test]
fn a_new_name_sees_nothing_of_the_last_player() {
    let window = Window::open();
    window.drop_files(&[photo(window.scratch.path(), "private.jpg")]);
    window.wait("preview");
    window.start_puzzle("one", "easy");
    window.place_by_drag(0);
    window.click("restart");
    let private = "[data-testid=recent], [data-testid=preview], [data-testid=shelf-run]";
    window.wait_count(private, 3);
    window.fill("name", "two");
    window.wait_count(private, 0);

    window.click_all(&["players", "rename", "cancel-name"]);
    window.fill("player-name", "ONE");
    window.click("save-name");
    window.wait_text("problem", "already has that name");
    window.click("rename");
    // The field takes the focus a frame later, and Remove stops asking when it loses it.
    window.wait("[data-testid='player-name']:focus");
    window.click("remove");
    window.press(keys::ENTER);
    window.wait_count("switch-player", 0);
    assert_eq!(window.count("cancel-name"), 0);
}

#[test]
fn feedback_is_kept_until_it_is_sent_and_says_where_it_is() {
    let (mut window, server) = (Window::prepare(), RankingServer::start());
    window.environment.push(("CUSTOM_PUZZLE_DATABASE_URL", server.url.clone()));
    window.launch(&[]);
    window.join("sudoku", "player");
    window.click_all(&["more", "feedback", "send-feedback"]);
    window.wait_text("problem", "Please write a message");
    window.fill("feedback-message", "first");
    window.press(keys::ESCAPE);
    window.wait_count("panel", 0);
    window.click_all(&["more", "feedback"]);
    assert_eq!(window.text("feedback-message"), "first");
    window.click("send-feedback");
    window.wait_text("feedback-status", "Sent");

    server.proxy.set(Fault::Stall, b"second");
    window.fill("feedback-message", "second");
    assert_eq!(window.text("feedback-status"), "");
    window.click("send-feedback");
    window.wait_text("feedback-status", "Queued");
}

#[test]
fn the_shared_tab_shows_only_the_servers_ranking_and_keeps_it_fresh() {
    let (mut window, server) = (Window::prepare(), RankingServer::start());
    window.environment.push(("CUSTOM_PUZZLE_DATABASE_URL", server.url.clone()));
    window.launch(&[]);
    window.start_puzzle("player", "easy");
    window.solve_puzzle();
    window.wait_text("rank-source", "Shared ranking");
    window.click("restart-application");

    server.proxy.set(Fault::Stall, b"puzzle/4");
    window.click_all(&["more", "rankings"]);
    wait_until("the stall", || server.proxy.strikes() > 0);
    window.wait_text(".ranking-content", "Fetching");
    assert_eq!(window.count("rank-row"), 0);
    server.proxy.set(Fault::None, b"");
    window.wait_text("rank-source", "Shared ranking");

    // A change from elsewhere arrives by itself.
    let id = server.owner(&["results"]).split('\t').next().unwrap().to_owned();
    server.owner(&["remove", &id]);
    window.wait_text("rank-source", "no results yet");
}

#[test]
fn a_hint_stays_in_view_when_the_window_narrows() {
    let window = Window::open();
    window.join("sudoku", "player");
    window.click_all(&["level-easy", "hint", "hint-next"]);
    window.wait(".pattern");
    window.resize(320, 568);
    let in_view =
        "const box = document.querySelector('[data-testid=hint-card] p').getBoundingClientRect();
        return box.top >= 0 && box.bottom <= innerHeight";
    wait_until("the hint's text in view", || window.script(in_view, Value::Null) == true);
}
