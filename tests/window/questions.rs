use std::fs;

use custom_puzzle_tests::{Window, keys, photo, wait_until};
use serde_json::Value;

fn at_library() -> Window {
    let window = Window::open();
    window.join("millionaire", "teacher");
    window.click("edit-questions");
    window.wait("library");
    window
}

fn answer(place: usize, part: &str) -> String {
    format!(".answer-lines li:nth-child({}) {part}", place + 1)
}

fn write(window: &Window, question: &str, answers: &[&str], right: usize) {
    let count = window.count("question-row");
    window.click("add-question");
    window.wait(&format!(".question-list > :nth-child({}) textarea:focus", count + 1));
    window.fill("question-text", question);
    for (place, text) in answers.iter().enumerate() {
        if place >= 4 {
            window.click("add-answer");
        }
        window.fill(&answer(place, "textarea"), text);
    }
    window.wait("fault");
    window.click(&answer(right, "input"));
    window.wait_count("fault", 0);
}

fn wait_rows(window: &Window, questions: &[&str]) {
    wait_until(&questions.join(", "), || window.texts(".question-line > span") == questions);
}

fn choose(window: &Window, text: &str) {
    window.wait_count("verdict", 0);
    let place = window.texts(".answer span").iter().position(|answer| answer == text).unwrap();
    window.press(&(place + 1).to_string());
    window.wait("[data-testid=next]:focus");
}

#[test]
fn a_set_is_written_survives_a_kill_and_is_played_as_a_lesson() {
    let mut window = at_library();
    window.click("new-set");
    window.fill("set-name", "plants");
    write(&window, "is <b>it</b>\ngreen", &["yes", "no"], 0);
    window.fill("explanation", "leaves are.");
    window.drop_files(&[photo(window.scratch.path(), "leaf.jpg")]);
    window.wait("question-picture");
    write(&window, "which", &["a", "b", "c", "d", "all of them"], 4);
    window.click("fixed-order");
    window.click("duplicate");
    window.wait(".question-list > :nth-child(3) textarea");
    window.fill("question-text", "third");
    window.click("move-up");
    let first = "is <b>it</b> green";
    wait_rows(&window, &[first, "third", "which"]);
    window.wait(".question-list > :nth-child(2) textarea");
    window.click("delete-question");
    wait_rows(&window, &[first, "which"]);
    window.holding(keys::CONTROL, || window.press("z"));
    wait_rows(&window, &[first, "third", "which"]);
    window.click("redo");
    wait_rows(&window, &[first, "which"]);
    window.click(".question-list > :first-child > button");
    window.fill("position", "2");
    window.press(keys::ENTER);
    wait_rows(&window, &["which", first]);
    window.wait("[data-testid=position]:focus");
    window.holding(keys::CONTROL, || window.press("z"));
    wait_rows(&window, &[first, "which"]);
    window.fill("question-search", "leaves");
    wait_rows(&window, &[first]);

    window.kill_and_reopen();
    window.click_all(&["games", "go-questions"]);
    window.wait_text("set", "plants 2 questions");
    window.click_all(&["open-set", "try-set"]);
    window.wait("question-picture");
    assert_eq!(window.each("question", "e.innerText"), ["is <b>it</b>\ngreen"]);
    choose(&window, "no");
    window.wait_text("verdict", "The right answer is yes. leaves are.");
    window.press(keys::ENTER);
    window.wait_count("answer", 5);
    assert_eq!(window.texts(".answer span"), ["a", "b", "c", "d", "all of them"]);
    choose(&window, "all of them");
    window.press(keys::ENTER);
    window.wait_text("detail", "Once more: 1 of 1");
    choose(&window, "yes");
    window.press(keys::ENTER);
    window.wait_text("lesson-score", "1 of 2 right");
    window.click("quit");
    window.wait("[data-testid=mode-lesson] :checked");
}

#[test]
fn pasted_text_is_mended_kept_exported_imported_again_deleted_and_restored() {
    let window = at_library();
    window.click("paste-questions");
    window.fill("pasted-text", "just a note");
    window.click("read-pasted");
    window.wait_text("problem", "neither rows");
    window.fill("pasted-text", "1. One?\na) x\n*b) y\n\n2. Two?\na) x\nb) y");
    window.click("read-pasted");
    window.wait_text("usable", "1 question can be played");
    window.click_all(&["faulty-only", ".faulty > button", &answer(0, "input")]);
    window.wait_text("usable", "2 questions can be played");
    window.press(keys::ESCAPE);
    window.click("go-on");
    window.fill("set-title", "week 1");
    window.click_all(&["keep-set", "open-set", "export-zip"]);
    let file = window.scratch.path().join("week 1.zip");
    window.answer_file_dialog(&file);
    window.wait_text("toast", "exported");

    window.click("all-sets");
    for (choice, sets) in [("replace-set", 1), ("keep-set", 2)] {
        window.drop_files(std::slice::from_ref(&file));
        window.wait_text("doubt", "You already have “week 1”");
        window.click(choice);
        window.wait_count("import-preview", 0);
        window.wait_count("set", sets);
    }
    window.click_all(&["delete-set", "really-delete"]);
    window.wait_count("set", 1);
    window.click("restore-set");
    window.wait_count("set", 2);

    window.click("[data-testid=built-in-set] button");
    window.wait_text("set-count", "660 questions");
    window.click("page-after");
    window.wait_text(".question-number", "100");
    let top = window.each(".question-list > :first-child", "String(e.getBoundingClientRect().top)");
    assert!((0.0..400.0).contains(&top[0].parse::<f64>().unwrap()), "{top:?}");
    window.reload();
    window.wait_count("question-row", 50);
}

#[test]
fn fifty_thousand_bad_rows_put_one_page_on_the_screen() {
    let window = at_library();
    let file = window.scratch.path().join("bad.csv");
    let rows: String = (0..50_000).map(|number| format!("Is it {number}?,w,x,y,z,\n")).collect();
    fs::write(&file, format!("Question,A,B,C,D,Correct\n{rows}")).unwrap();
    window.drop_files(&[file]);
    window.fill("question-search", "it 49999");
    window.wait_text("fault", "Row 50,001: the file does not say which answer is right.");
    let elements = window.script("return document.querySelectorAll('*').length", Value::Null);
    assert!(elements.as_u64().unwrap() < 2000);
}
