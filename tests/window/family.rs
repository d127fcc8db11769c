//! Sending a puzzle, and a five-year-old at the window.

use custom_puzzle_tests::{Window, keys, wait_until, wide_photo};

#[test]
fn a_puzzle_is_sent_as_a_file_and_starts_in_another_copy() {
    let sender = Window::open();
    sender.drop_files(&[wide_photo(sender.scratch.path())]);
    sender.wait("preview");
    sender.start_puzzle("sender", "easy");
    let deal = sender.pieces();
    sender.solve_puzzle();
    sender.click_all(&["send-puzzle", "really-send"]);
    let file = sender.scratch.path().join("for you.zip");
    sender.answer_file_dialog(&file);
    sender.wait("toast");

    let mut friend = Window::prepare();
    friend.launch(&[&file]);
    friend.fill("player-name", "friend");
    friend.click("save-name");
    wait_until("the same deal", || friend.pieces() == deal);
    friend.solve_puzzle();
    friend.wait_text("rival", "sender");
    friend.wait_text("rank-row", "friend");
    assert_eq!(friend.count("rank-row"), 1);
}

#[test]
fn a_young_player_sees_no_clock_and_no_settings_until_a_grown_up_does_the_sum() {
    let mut window = Window::open();
    window.join("jigsaw", "kid");
    window.click_all(&["players", "young", "avatar", "young-player"]);
    window.wait("young-picture");
    window.kill_and_reopen();
    for (game, table) in
        [("jigsaw", "jigsaw-table"), ("fragments", "fragment"), ("puzzle", "piece")]
    {
        window.go_to(game);
        window.click("young-picture");
        window.wait(table);
        let text = window.text("html > body");
        assert!(!text.contains("00:"), "{text}");
        assert_eq!(["settings", "more", "rankings"].map(|button| window.count(button)), [0; 3]);
    }
    assert!(window.pieces().iter().all(|&(_, angle)| angle == 0));

    window.click_all(&["players", "grown-ups"]);
    window.fill("sum", "1");
    window.press(keys::ENTER);
    window.wait("problem");
    assert_eq!(window.count("rename"), 0);
    let asked = window.text("dialog label");
    let product: u32 = asked.chars().filter_map(|digit| digit.to_digit(10)).product();
    window.fill("sum", &product.to_string());
    window.press(keys::ENTER);
    window.click_all(&["young", "no-avatar"]);
    window.wait("more");
}
