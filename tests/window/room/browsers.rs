//! Browsers other than a working Chromium.

use custom_puzzle_tests::{
    Browser, Window,
    room::{ConsoleRoom, ROOM_NAME},
};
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
fn a_guest_joins_and_keeps_their_seat_in_webkit() {
    let room = ConsoleRoom::open(QUIZ);
    let guest = Window::in_webkit(&room.join.replace(ROOM_NAME, "127.0.0.1"));
    guest.join_room("guest");
    guest.reload();
    guest.wait_text("own-name", "guest");
}
