//! The preview of a teacher's file.

use std::fs;

use api::Language;
use custom_puzzle_tests::{Window, photo};

use crate::tour::Tour;

const SHEET: &str = "Week 3\nWeek,Question,A,B,C,Picture\n1,Capital of France?,Rome,Bonn,Paris,map.jpg\n2,Legs of a spider?,Six,Ten,Eight,web.png\n1,Nearest the Sun?,Mars,Venus,Mercury,";

fn asks_and_accounts(language: Language) {
    let tour = Tour::new(language);
    tour.allow(["Week", "Question", "Picture", "Capitals", "Other"]);
    let [file, other] = ["Capitals.zip", "Other.csv"].map(|name| tour.scratch.path().join(name));
    let map = fs::read(photo(tour.scratch.path(), "map.jpg")).unwrap();
    fs::write(&file, testbed::zipped(&[("set.csv", SHEET.as_bytes()), ("map.jpg", &map)])).unwrap();
    fs::write(&other, quiz::TEMPLATE).unwrap();
    tour.drop_files(&[file]);
    tour.wait_text("key-answer-3", "Eight");
    tour.wait("[data-testid=keep-set]:disabled");
    tour.inspect("import-key");
    tour.click_all(&["key-answer-3", "unused"]);
    tour.wait_count("fault", 1);
    tour.wait_text("unused-parts", "Week 3");
    tour.wait(".question-list img");
    tour.click(".faulty > button");
    tour.inspect("import-lost");
    tour.click("accept");
    tour.wait_count("fault", 0);
    tour.drop_files(&[other]);
    tour.click("go-on");
    tour.wait_text(".question-list > :last-child", "Mercury");
    tour.click("keep-set");
    tour.wait_count("import-preview", 0);
    tour.end();
}

#[test]
fn a_file_with_no_key_is_asked_about_from_the_opening_screen() {
    asks_and_accounts(Language::English);
}

#[test]
fn a_file_with_no_key_is_asked_about_from_right_to_left() {
    asks_and_accounts(Language::from_tag("ar").unwrap());
}

#[test]
fn a_file_dropped_on_a_lobby_is_kept_without_leaving_it() {
    let window = Window::open();
    let file = window.scratch.path().join("Quiz.csv");
    fs::write(&file, quiz::TEMPLATE).unwrap();
    window.click_all(&["together", "open-room"]);
    window.wait("room-code");
    window.drop_files(&[file]);
    window.click("keep-set");
    window.wait_text("toast", "Quiz");
    window.wait("room-code");
}
