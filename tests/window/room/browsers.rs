//! What a guest's browser may do, or fail to do.

use custom_puzzle_tests::{Browser, room::ConsoleRoom};
use serde_json::json;

use super::QUIZ;

#[test]
fn a_page_that_cannot_start_says_so_in_the_phones_language() {
    let room = ConsoleRoom::open(QUIZ);
    let phone = Browser::Phone.open_in("tlh,de-AT,en", &room.join);
    phone.devtools("Network.enable", json!({}));
    phone.devtools("Network.setBlockedURLs", json!({ "urls": ["*/ui.js"] }));
    phone.post("/refresh", json!({}));
    phone.wait_text("#splash", "Diese Seite konnte nicht starten.");
}

#[test]
fn a_browser_that_could_not_lay_the_page_out_is_told_so() {
    let room = ConsoleRoom::open(QUIZ);
    let phone = Browser::Phone.open(&room.join);
    let old = json!({ "source": "CSS.supports = () => false" });
    phone.devtools("Page.addScriptToEvaluateOnNewDocument", old);
    phone.post("/refresh", json!({}));
    phone.wait_text("#splash", "This page could not start.");
    assert!(phone.log().contains("no container units"));
}

#[test]
fn a_swipe_does_not_leave_the_room() {
    let room = ConsoleRoom::open(QUIZ);
    let phone = super::phone(&room.join, "guest");
    for height in [20, 300] {
        phone.drag((20, height), (340, height));
        // Going back would begin only after the swipe's animation.
        std::thread::sleep(std::time::Duration::from_secs(1));
    }
    assert_eq!(phone.text("own-name"), "guest");
}
