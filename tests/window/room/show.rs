//! A live quiz as a show: with a class of thirty, and with no phones at all.

use api::{
    Language,
    commands::TakePart,
    questions::Response,
    room::{Act, GuestStage},
    wire::Knock,
};
use custom_puzzle_tests::{
    Browser, keys,
    room::{ConsoleRoom, Page},
    wait_until,
};
use serde_json::{Value, json};

use super::{QUIZ, answer, phone};
use crate::tour::Tour;

const FITS: &str = "const main = document.querySelector('main'); return main.scrollHeight <= main.clientHeight + 1";
const COUNT_NOTES: &str = "const make = AudioContext.prototype.createOscillator; window.notes = 0;
    AudioContext.prototype.createOscillator = function () { notes += 1; return make.call(this); }";

fn open() -> (ConsoleRoom, Tour) {
    let room = ConsoleRoom::open(QUIZ);
    let host = Tour::of(Browser::Laptop.open(&room.host), Language::English);
    (room, host)
}

/// All of it is in view on both common projectors.
fn inspect(host: &Tour, name: &str) {
    for (width, height) in [(1024, 768), (1920, 1080)] {
        host.resize(width, height);
        host.settle();
        assert_eq!(host.script(FITS, Value::Null), true, "{name} at {width}");
    }
    host.inspect(name);
}

/// A simulated guest that was silent for long has been let go, and so comes back first.
fn give(room: &ConsoleRoom, guest: &Page, text: &str) {
    let mut guest = Page::enter(room.port, 0, &Knock::Return(guest.token.clone())).unwrap();
    let GuestStage::Question { asked, .. } = guest.view.guest().unwrap().stage.clone() else {
        panic!("no question")
    };
    let response = Response::Choice(asked.shown.place_of(text).unwrap());
    guest
        .call(TakePart { act: Act::Answer { round: asked.round, step: asked.step, response } })
        .unwrap();
}

#[test]
fn a_class_of_thirty_is_run_from_a_clicker_to_a_podium_that_they_share() {
    let (room, host) = open();
    host.script(COUNT_NOTES, Value::Null);
    let own = Tour::of(phone(&room.join, "Own phone"), Language::English);
    own.click_all(&["change-character", "[data-testid=character]:last-child"]);
    host.wait(".guest img[src*=humpty]");
    wait_until("the lobby's music", || host.script("return notes", Value::Null) != 0);
    let class: Vec<_> =
        (1..=30).map(|number| room.guest(&format!("Pupil number {number}"))).collect();
    host.choose("teams", "3");
    host.click("room-code");
    host.press(keys::PAGE_DOWN);

    host.wait("question");
    let looks = |page: &Tour| {
        page.each(
            ".answers > .answer > b",
            "getComputedStyle(e).clipPath + getComputedStyle(e).color",
        )
    };
    own.wait_count("answer", 4);
    assert_eq!(looks(&host), looks(&own));
    assert_eq!(std::collections::BTreeSet::from_iter(looks(&host)).len(), 4);
    assert_eq!(
        (host.count("team-row"), host.each(".bar", "e.offsetHeight")),
        (3, vec!["0".to_owned()])
    );
    inspect(&host, "show-question");
    class.iter().for_each(|guest| give(&room, guest, "Mercury"));
    answer(&own, "Venus");
    host.wait_count("leader", 5);
    own.wait_text("own-standing", "Place 31 1 point behind");
    assert!(!host.text("html > body").contains("Own phone"));
    inspect(&host, "show-reveal");
    own.inspect("guest-standing");
    for leaders in [0, 5] {
        host.press("c");
        host.wait_count("leader", leaders);
        own.wait_count("own-standing", leaders / 5);
    }

    host.press(keys::PAGE_DOWN);
    host.wait_text("question", "7 × 8");
    class.iter().for_each(|guest| give(&room, guest, "56"));
    answer(&own, "56");
    host.wait_text("room-next", "Podium");
    host.press(keys::RIGHT);
    host.wait_count("standing-row", 30);
    const LATEST_END: &str =
        "return Math.max(...[...document.querySelectorAll('.step')].map((step) => {
        const { animationDelay, animationDuration } = getComputedStyle(step);
        return parseFloat(animationDelay) + parseFloat(animationDuration);
    }))";
    assert!((1.0..3.0).contains(&host.script(LATEST_END, Value::Null).as_f64().unwrap()));
    inspect(&host, "show-podium-tied");
    own.wait_text("missed", "You said: Venus Right answer: Mercury Its year lasts 88 days.");
    own.inspect("guest-review");
    own.end();
    host.end();
}

#[test]
fn teams_play_on_the_projector_alone_and_reduced_motion_is_still() {
    let (_room, host) = open();
    host.devtools(
        "Emulation.setEmulatedMedia",
        json!({ "features": [{ "name": "prefers-reduced-motion", "value": "reduce" }] }),
    );
    host.choose("teams", "3");
    host.click_all(&["no-phones", "room-start"]);
    for (right, winners) in [("Mercury", 2), ("56", 1)] {
        host.wait_text(".spotlight .answer", right);
        let place =
            host.texts(".spotlight .answer span").iter().position(|text| text == right).unwrap();
        for team in 0..3 {
            let letter = if team < winners { place } else { (place + 1) % 4 };
            let tap = format!(
                "[data-testid=by-hand]:nth-child({}) .answer:nth-child({})",
                team + 1,
                letter + 1
            );
            host.click(&tap);
            host.wait(&format!("{tap}[aria-pressed=true]"));
        }
        if winners == 2 {
            inspect(&host, "show-by-hand");
        }
        host.press(keys::PAGE_DOWN);
        host.wait("votes");
        host.press(keys::PAGE_DOWN);
    }
    host.wait_count("standing-row", 3);
    assert_eq!(host.script("return document.getAnimations().length", Value::Null), 0);
    assert_eq!(
        host.texts("standing-row"),
        ["1 Foxes 2 points", "2 Owls 1 point", "3 Otters 0 points"]
    );
    inspect(&host, "show-podium");
    host.end();
}
