//! What somebody learns who listens on the Wi-Fi.

use api::{
    commands::{DirectRoom, StartActivity},
    room::{Direction, Plan, Questions, Source},
};
use custom_puzzle_tests::{
    room::{ConsoleRoom, shared_jigsaw},
    wait_until,
};
use serde_json::Value;
use testbed::Proxy;

use super::{QUIZ, answer, phone};

/// What was sent to the host, without the masks that a WebSocket puts on it.
fn unmasked(mut bytes: &[u8]) -> Vec<u8> {
    let mut plain = bytes.to_vec();
    while let [first, second, rest @ ..] = bytes {
        let mask = rest
            .get(if *second == 0xfe { 2 } else { 0 }..)
            .and_then(<[u8]>::split_first_chunk::<4>);
        if let Some((mask, text)) = mask.filter(|_| matches!(first, 0x81 | 0x82)) {
            plain.extend(
                text.iter().take(1000).zip(mask.iter().cycle()).map(|(byte, mask)| byte ^ mask),
            );
        }
        bytes = &bytes[1..];
    }
    plain
}

#[test]
fn no_code_name_token_question_or_picture_crosses_in_the_clear() {
    let room = ConsoleRoom::open(QUIZ);
    let (proxy, mut host) = (Proxy::to(room.port), room.host_page());
    let link = room.join.replace(&format!(":{}/", room.port), &format!(":{}/", proxy.port()));
    let guest = phone(&link, "Pupil at the window");
    let file = Questions { source: Source::File, selection: Default::default() };
    host.call(StartActivity { plan: Plan::Quiz(file, Default::default()) }).unwrap();
    answer(&guest, "Mercury");
    for direction in [Direction::Finish, Direction::BackToLobby] {
        host.call(DirectRoom { direction }).unwrap();
    }
    host.call(StartActivity { plan: shared_jigsaw(12) }).unwrap();
    guest.click("box");
    wait_until("the picture", || {
        guest.each("img[src^='blob:']", "String(e.naturalWidth > 1)") == ["true"; 2]
    });

    let token = guest.script("return localStorage.token", Value::Null);
    let heard = [unmasked(&proxy.captured()), proxy.replies()].concat();
    let holds = |text: &str| heard.windows(text.len()).any(|bytes| bytes == text.as_bytes());
    assert!(holds("GET /pictures ") && holds("101 Switching"), "both ways were recorded");
    let code = room.join.rsplit('=').next().unwrap();
    for secret in [
        &format!("={code}"),
        &format!("\"{code}"),
        token.as_str().unwrap(),
        "Pupil at the window",
        "nearest to the Sun",
        "JFIF\0\x01",
        "\0\0\0\rIHDR",
    ] {
        assert!(!holds(secret), "{secret}");
    }
}

#[test]
fn a_link_may_have_its_code_as_a_query() {
    let room = ConsoleRoom::open(QUIZ);
    phone(&room.join.replace('#', "?"), "guest").wait_text("own-name", "guest");
}
