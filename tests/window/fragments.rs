use std::slice::from_ref;

use custom_puzzle_tests::{RankingServer, Window, keys, photo, play::pack};
use testbed::Fault;

fn at_menu() -> Window {
    let window = Window::open();
    window.join("fragments", "player");
    window.wait_count("puzzle", 12);
    window
}

fn play_last(window: &Window) {
    window.click("li:last-child > [data-testid='puzzle']");
    window.jumble();
}

#[test]
fn a_built_in_puzzle_survives_a_kill_and_is_played_to_a_score() {
    let mut window = at_menu();
    window.click("puzzle");
    window.wait(".ghost.shown");
    assert_eq!(window.fragments(), Vec::from_iter(0..9));
    window.jumble();
    window.click("ghost");
    window.wait(".ghost.shown");
    window.swap(window.fragments()[0], 0, |from, to| {
        window.click_at(&[window.centre(from), window.centre(to)])
    });
    let board = window.fragments();
    window.click("restart");
    window.wait_text("shelf-run", "Balloons (9 squares) 1 move made");
    window.click("shelf-run");
    window.wait(".jumbled");
    window.click("pause");
    window.wait_count("fragment", 0);

    window.kill_and_reopen();
    window.click("pause");
    window.wait("fragment");
    assert_eq!((window.fragments(), window.text("moves")), (board.clone(), "1/13".to_owned()));
    let (down, right) = (board[1] as usize / 3, board[1] as usize % 3);
    let there = [keys::DOWN.repeat(down), keys::RIGHT.repeat(right)].concat();
    let back = [keys::UP.repeat(down), keys::LEFT.repeat(right + 2)].concat();
    window.swap(board[1], 1, |_, _| {
        window.press(&[&there, keys::ENTER, &back, keys::ENTER].concat())
    });
    assert_eq!(window.fragments()[1], 1);
    window.solve_fragments();
    assert!(window.text("breakdown").starts_with("Finishing 100 8 moves 600"));
    let points = window.text("points");
    assert_eq!(window.lone_result().value.to_string(), points);
    window.click("again");
    window.wait_text("puzzle", &format!("Best: {points} points"));
}

#[test]
fn passing_either_limit_scores_nothing() {
    for (limit, value, verdict) in
        [("--seconds", "1", "time limit"), ("--moves", "9", "the limit is 9")]
    {
        let window = at_menu();
        window.drop_files(&[pack(
            &photo(window.scratch.path(), "photo.jpg"),
            "Tight",
            &[limit, value],
        )]);
        window.wait_count("puzzle", 13);
        play_last(&window);
        for _ in 0..if limit == "--moves" { 2 } else { 0 } {
            window.swap(0, 1, |from, to| window.drag(window.centre(from), window.centre(to)));
        }
        custom_puzzle_tests::wait_until("no points within reach", || window.text("points") == "0");
        window.solve_fragments();
        assert!(window.text("verdict").contains(verdict));
        assert_eq!(window.lone_result().value, 0);
    }
}

#[test]
fn an_own_photo_plays_and_a_damaged_pack_is_refused() {
    let window = at_menu();
    let photo = photo(window.scratch.path(), "photo.jpg");
    let damaged = pack(&photo, "Cut", &[]);
    std::fs::write(&damaged, &std::fs::read(&damaged).unwrap()[..5000]).unwrap();
    window.drop_files(&[damaged]);
    window.wait_text("toast", "This pack is damaged");
    window.drop_files(from_ref(&photo));
    window.wait("preview");
    window.click_all(&["squares-9", "start"]);
    window.jumble();
    window.solve_fragments();
    assert!(window.lone_result().ranking.local_only);
}

#[test]
fn a_published_pack_downloads_and_then_plays_offline() {
    let (mut window, mut server) = (Window::prepare(), RankingServer::start());
    server.publish(&photo(window.scratch.path(), "photo.jpg"), "Class trip");
    window.environment.push(("CUSTOM_PUZZLE_DATABASE_URL", server.url.clone()));
    window.launch(&[]);
    window.join("fragments", "player");

    server.proxy.set(Fault::Stall, b"pack_chunks");
    window.click("server-pack");
    custom_puzzle_tests::wait_until("the stall", || server.proxy.strikes() > 0);
    window.click("cancel-download");
    window.wait_text("problem", "cancelled");
    server.proxy.set(Fault::CutMidRequest, b"pack_chunks");
    window.click("retry-download");
    window.wait_text("problem", "cannot be reached");
    server.proxy.set(Fault::None, b"");
    window.click("retry-download");
    window.wait_text("puzzle", "Class trip");

    server.database.stop();
    window.kill_and_reopen();
    window.go_to("fragments");
    window.wait("catalogue-problem");
    play_last(&window);
    window.solve_fragments();
    window.wait_text("saved-where", "waiting to be sent");
}

#[test]
fn a_fragment_that_glides_over_another_is_not_picked_up_in_its_place() {
    // Holds the fragment of the last square where its glide crosses the middle one.
    const GLIDING: &str = "const style = document.querySelector('[data-square=\"8\"]').style;
        Object.assign(style, { transition: 'none', translate: '-100% -100%', zIndex: 3 })";
    let window = Window::open();
    window.join("fragments", "Player one");
    window.click("puzzle");
    window.jumble();
    let mut expected = window.fragments();
    let [middle, last] = [4, 5].map(|square| window.centre(&format!("[data-square='{square}']")));
    window.script(GLIDING, serde_json::Value::Null);
    window.swap(4, 5, |_, _| window.drag(middle, last));
    for square in expected.iter_mut().filter(|square| [4, 5].contains(square)) {
        *square = 9 - *square;
    }
    assert_eq!(window.fragments(), expected);
}

#[test]
fn a_test_aims_at_where_a_glide_ends_also_when_frames_are_late() {
    // The page stalls from the middle of a glide until after its end.
    const LATE_GLIDE: &str = "document.querySelector(input[0]).style.translate = `${input[1]}px`;
        for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
        await new Promise((then) => setTimeout(then));
        for (const start = performance.now(); performance.now() - start < 400; );";
    let (window, fragment) = (at_menu(), "[data-square='8']");
    window.click("puzzle");
    window.jumble();
    let (x, y) = window.centre(fragment);
    for shift in [60, 0].repeat(4) {
        window.script(LATE_GLIDE, serde_json::json!([fragment, shift]));
        assert_eq!(window.centre(fragment), (x + shift, y));
    }
}
