//! Every kind of question: in the editor, a lesson, the ladder and a live quiz.

use std::fs;

use api::Language;
use custom_puzzle_tests::{Browser, Window, keys, room::ConsoleRoom, wait_for, wait_until};
use serde_json::Value;
use testbed::EVERY_KIND;

use crate::{
    room::{move_on, phone},
    tour::Tour,
};

fn item(row: usize) -> String {
    format!(".arranging li:nth-child({}) button", row + 1)
}

/// `carry` takes an item from one row to another.
fn arrange(page: &Window, wanted: &[&str], carry: impl Fn(usize, usize)) {
    for (to, text) in wanted.iter().enumerate() {
        let place = || page.texts("item").iter().position(|item| item == text);
        let from = wait_for(text, place);
        if from != to {
            carry(from, to);
        }
        wait_until("the item to arrive", || place() == Some(to));
    }
}

fn by_taps(page: &Window) -> impl Fn(usize, usize) {
    |from, to| page.click_all(&[&item(from), &item(to)])
}

fn tick(page: &Window, text: &str) {
    let place =
        wait_for(text, || page.texts(".answer span").iter().position(|answer| answer == text));
    page.click(&format!(".answer:nth-child({})", place + 1));
}

pub fn bring(window: &Window) {
    let file = window.scratch.path().join("Kinds.json");
    fs::write(&file, EVERY_KIND).unwrap();
    window.join("millionaire", "Player one");
    window.click("edit-questions");
    window.wait("library");
    window.drop_files(&[file]);
    window.click_all(&["keep-set", "open-set"]);
}

fn lesson(language: Language) {
    let tour = Tour::new(language);
    bring(&tour);
    for (row, name) in [(3, "editor-number"), (5, "editor-match")] {
        tour.click(&format!(".question-list > :nth-child({row}) > button"));
        tour.wait(&format!(".question-list > :nth-child({row}) .preview math"));
        tour.inspect(name);
    }
    tour.click("delete-question");
    tour.wait_count("question-row", 5);
    tour.inspect("editor-deleted");
    tour.click("undo-delete");
    tour.wait_count("question-row", 6);
    tour.click("try-set");
    let send = |name: &str, is_right: bool| {
        tour.inspect(name);
        tour.click("send-answer");
        tour.wait("verdict");
        assert_eq!(tour.count(".answer.wrong") == 0, is_right, "{name}");
        tour.click("next");
        tour.wait_count("verdict", 0);
    };
    tick(&tour, "8");
    send("kind-several", true);
    tour.fill("typed-answer", " pGREY");
    assert_eq!(tour.each("typed-answer", "e.getAttribute('autocorrect')"), ["off"]);
    send("kind-text", false);
    tour.fill("typed-answer", "1,000");
    tour.wait_text("read-as", "1");
    tour.fill("typed-answer", "3/2 km");
    tour.wait("[data-testid=question] math mfrac");
    send("kind-number", true);
    arrange(&tour, &["1", "20", "300"], |from, to| {
        tour.drag(tour.centre(&item(from)), tour.centre(&item(to)))
    });
    send("kind-order", true);
    arrange(&tour, &["4", "9"], |from, to| {
        tour.script("document.querySelector(input).focus()", item(from).into());
        tour.press(&keys::UP.repeat(from - to));
    });
    send("kind-match", true);
    assert_eq!(tour.each("code.block", "e.innerText"), ["if easy:\n    say()"]);
    tick(&tour, "$3, if $4");
    tour.wait("verdict");
    tour.inspect("kind-poll");
    tour.click("next");
    tour.wait("send-answer");
    ["2", "8"].into_iter().for_each(|text| tick(&tour, text));
    tour.press(keys::ENTER);
    tour.click("next");
    tour.fill("typed-answer", " GREY");
    tour.press(keys::ENTER);
    tour.wait(".typed.right");
    tour.click("next");
    tour.wait_text("lesson-score", "3.5");
    tour.end();
}

#[test]
fn a_lesson_asks_every_kind() {
    lesson(Language::English);
}

#[test]
fn a_lesson_asks_every_kind_from_right_to_left() {
    lesson(Language::from_tag("ar").unwrap());
}

#[test]
fn a_formula_is_written_with_buttons_and_a_word_list_is_climbed() {
    let window = Tour::new(Language::English);
    bring(&window);
    window.click("add-question");
    window.wait(".question-list > :nth-child(7) textarea:focus");
    window.click(".formula-buttons :nth-child(2)");
    window.press("1");
    window.wait_text(".preview mfrac", "1");
    window.fill("question-text", r"\(\nosuch\)");
    window.wait_text(".preview .problem", r"\nosuch");
    window.choose("kind", "Typed answer");
    window.wait_count("answer-text", 1);
    window.fill("answer-text", "word");
    window.wait_count("fault", 0);

    window.click_all(&["all-sets", "paste-questions"]);
    window.fill("pasted-text", "rot - red\nblau - blue");
    window.click_all(&["read-pasted", "words-reversed"]);
    window.wait_text("question-row", "red rot");
    window.inspect("import-words");
    window.fill("set-title", "Colours");
    window.click("keep-set");
    window.wait_count("set", 2);
    window.go_to("millionaire");
    window.choose("question-set", "Colours");
    window.click_all(&["mode-practice", "start"]);
    let is_red = window.text("question") == "red";
    assert_eq!(window.count(".lifeline:enabled"), 1);
    window.fill("typed-answer", if is_red { "Rot" } else { "Blau" });
    window.inspect("millionaire-typed");
    window.press(keys::ENTER);
    window.wait("confirmed");
    window.end();
}

#[test]
fn a_live_quiz_hides_typed_words_until_they_are_shown_and_accepts_another() {
    let room = ConsoleRoom::open(EVERY_KIND);
    let host = Tour::of(Browser::Laptop.open(&room.host), Language::English);
    let phone = phone(&room.join, "pupil");
    host.wait("room-player");
    host.click("room-start");
    let send = || {
        phone.click("send-answer");
        host.wait("verdict");
    };
    ["2", "8"].into_iter().for_each(|text| tick(&phone, text));
    send();
    host.wait_text("lead", "Right answers: 1");
    move_on(&host, "Next");

    phone.fill("typed-answer", "gray");
    send();
    phone.wait(".typed.wrong");
    assert!(!host.text("html > body").contains("gray"));
    host.click("show-typed");
    host.wait_text("tally", "gray");
    host.inspect("projector-text");
    host.click("accept");
    phone.wait_text("points", "200 points");
    let has_font = || {
        phone.script("return performance.getEntriesByType('resource').some((file) => file.name.endsWith('woff2'))", Value::Null) == true
    };
    assert!(!has_font());
    move_on(&host, "Next");

    phone.wait(".formula math");
    wait_until("the font", has_font);
    phone.fill("typed-answer", "2");
    send();
    host.wait_count("tally", 2);
    host.inspect("projector-number");
    for wanted in [&["1", "20", "300"][..], &["4", "9"]] {
        move_on(&host, "Next");
        arrange(&phone, wanted, by_taps(&phone));
        send();
        host.wait_count(".answer.right", wanted.len());
    }
    host.inspect("projector-match");
    move_on(&host, "Next");
    tick(&phone, "no");
    move_on(&host, "Podium");
    host.click_all(&["room-report", "export-report"]);
    let (_, csv) = host.downloaded("csv");
    assert!(csv.contains("pupil,4,5,0,1,1,1,1,no"), "{csv}");
    host.end();
}

#[test]
fn only_a_voice_on_the_device_reads_aloud() {
    const VOICES: &str =
        "speechSynthesis.getVoices = () => [{ lang: 'en-GB', localService: input }];
        window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
        speechSynthesis.speak = ({ text }) => { window.spoken = text; };
        speechSynthesis.onvoiceschanged()";
    let window = Window::open();
    window.join("millionaire", "Player one");
    window.click_all(&["mode-practice", "start"]);
    let question = window.text("question");
    for is_local in [true, false, true] {
        window.script(VOICES, is_local.into());
        window.wait_count("read-aloud", is_local.into());
    }
    window.click("read-aloud");
    wait_until("the voice", || {
        window
            .script("return window.spoken ?? ''", Value::Null)
            .as_str()
            .is_some_and(|text| text.starts_with(&question))
    });
}

#[test]
fn picture_answers_reach_a_phone_and_an_accepted_spelling_is_kept_and_exported() {
    // An address of its own, so that no other test has its port meanwhile.
    let [high, low] = testbed::free_port().to_be_bytes();
    let address = format!("127.{high}.{low}.1");
    let mut window = Window::prepare();
    window.environment.push(("CUSTOM_PUZZLE_ROOM_BIND", address.clone()));
    window.launch(&[]);
    window.click_all(&["games", "go-questions", "new-set"]);
    window.fill("set-name", "mine");
    for (number, (kind, question)) in (1..).zip([("Choice", "which"), ("Typed answer", "hue")]) {
        window.click("add-question");
        window.wait(&format!(".question-list > :nth-child({number}) textarea:focus"));
        window.fill("question-text", question);
        window.choose("kind", kind);
        window.fill(".answer-lines li:first-child textarea", "grey");
        if number == 1 {
            window.click(".answer-lines li:nth-child(2) [data-testid=add-answer-picture]");
            window.answer_file_dialog(&custom_puzzle_tests::photo(window.scratch.path(), "a.jpg"));
            window.wait("answer-picture");
            window.click(".answer-lines li:nth-child(2) input");
        }
        window.wait_count("fault", 0);
    }
    // With no player yet, the set waits for a name.
    window.click("try-set");
    window.fill("player-name", "teacher");
    window.click_all(&["save-name", "start"]);
    window.wait("answer-picture");

    window.click_all(&["together", "open-room"]);
    let phone = phone(
        &format!("http://{address}:7777/#room={}", window.text("room-code").replace(' ', "")),
        "pupil",
    );
    window.wait("room-player");
    wait_until("the planner to offer the set that was open", || {
        window.each("question-set", "e.selectedOptions[0].text").concat().contains("mine")
    });
    window.click("room-start");
    wait_until("the picture", || {
        phone.each("answer-picture", "String(e.naturalWidth > 0)") == ["true"]
    });
    phone.click("answer-picture");
    phone.wait_text("points", "1 point");
    window.wait_text(
        ".answer.right b",
        &window.text("verdict").replace("The right answer is ", "").replace('.', ""),
    );
    move_on(&window, "Next");
    phone.fill("typed-answer", "gray");
    phone.click("send-answer");
    window.click_all(&["show-typed", "accept", "keep-spellings"]);
    window.wait_text("toast", "now accepts");

    window.click_all(&["room-finish", "confirm-finish", "room-lobby", "teach", "open-set"]);
    for (button, name) in [("export-moodle", "mine.xml"), ("export-zip", "mine.zip")] {
        let file = window.scratch.path().join(name);
        window.click(button);
        window.answer_file_dialog(&file);
        let document = wait_for(name, || {
            quiz::Document::parse(&fs::read(&file).ok()?, Default::default()).ok()
        });
        let entries = document.read(&Default::default()).entries;
        assert!(document.picture(entries[0].answer_pictures[1].as_ref().unwrap()).is_some());
        assert_eq!(entries[1].draft.answers, ["grey", "gray"]);
    }
}

#[test]
fn a_missed_question_comes_back_and_a_typed_poll_is_counted_unseen() {
    let file = r#"[{"kind": "poll", "question": "One word?", "correct": []}, {"kind": "multi", "question": "Even?", "correct": ["2", "8"], "wrong": ["3"], "part_credit": true}]"#;
    let tour = Tour::new(Language::English);
    tour.join("millionaire", "Player one");
    tour.click("paste-questions");
    tour.script("const field = document.querySelector('textarea'); field.value = input; field.dispatchEvent(new Event('input', {bubbles: true}))", file.into());
    tour.click_all(&["read-pasted", "keep-set", "edit-questions", "open-set", "try-set"]);
    tour.fill("typed-answer", "fine");
    tour.click_all(&["send-answer", "next"]);
    tick(&tour, "3");
    tour.click("send-answer");
    tour.wait("verdict");
    tour.click_all(&["restart", "mode-missed"]);
    tour.wait("[data-testid=start].primary");
    assert_eq!(tour.count(".primary"), 1);
    tour.inspect("millionaire-missed");
    tour.click("start");
    tour.wait_text("question", "Even?");
    tour.end();

    let room = ConsoleRoom::open(file);
    let host = Tour::of(Browser::Laptop.open(&room.host), Language::English);
    let phone = phone(&room.join, "pupil");
    host.wait("room-player");
    host.click("room-start");
    phone.fill("typed-answer", "splendid");
    phone.click("send-answer");
    host.wait("show-typed");
    assert!(!host.text("html > body").contains("splendid"));
    host.click("show-typed");
    host.wait_text("tally", "splendid");
    move_on(&host, "Next");
    tick(&phone, "2");
    phone.click("send-answer");
    move_on(&host, "Podium");
    host.click_all(&["room-report", "show-report"]);
    host.wait("dialog table");
    host.inspect("report-part-credit");
    host.end();
}
