//! Gifts and homework, played from a file in each browser engine.

use std::{
    fs,
    path::{Path, PathBuf},
};

use api::jigsaw::{Layout, Point};
use custom_puzzle_tests::{Browser, Window, keys, photo, play::at, program, wait_for, wait_until};
use serde_json::Value;
use tempfile::TempDir;

use crate::{screens::in_each_language, tour::Tour};

const MARKUP: &str = "<img src=x onerror=alert(1)></script>";
const QUESTIONS: &str = r#"[
    {"question": "<b>Nearest</b> the Sun?", "correct": "Mercury", "wrong": ["Mars", "Venus", "Earth"]},
    {"kind": "text", "question": "Our planet?", "correct": ["Earth"]}]"#;

pub fn address(file: &Path) -> String {
    format!("file://{}", file.display())
}

pub fn write(folder: &Path, arguments: &[&str]) -> PathBuf {
    let out = folder.join(format!("{}.html", arguments[0]));
    let mut command = std::process::Command::new(program("custom-puzzle-cli"));
    command.env("CUSTOM_PUZZLE_DATA_DIR", folder.join("unused")).current_dir(folder);
    assert!(command.arg("page").args(arguments).arg("--out").arg(&out).status().unwrap().success());
    assert!(!folder.join("unused").exists());
    out
}

pub fn gift(folder: &Path, game: &str, pieces: &str) -> String {
    photo(folder, "photo.jpg");
    let mut arguments = vec![game, "--greeting", MARKUP, "--message", MARKUP];
    arguments.extend(match game {
        "sudoku" => vec!["--level", "very-easy"],
        _ => vec!["photo.jpg", "--mystery", "--pieces", pieces],
    });
    address(&write(folder, &arguments))
}

/// A hint takes a piece in hand and points at its neighbour.
fn join_one(page: &Window) {
    let table = "[data-testid=jigsaw-table][data-camera]";
    page.wait(table);
    let before = page.texts("detail");
    page.press("h");
    page.wait(".jigsaw-cursor:not([hidden])");
    page.press(keys::ENTER);
    wait_until("the join", || page.texts("detail") != before);
}

fn solve_jigsaw(page: &Window) {
    while page.count("finale") == 0 {
        join_one(page);
    }
}

fn unwrap(page: &Window, url: &str, solve: impl Fn(&Window)) {
    page.visit(url);
    assert_eq!(page.text("[data-testid=cover] h1"), MARKUP);
    assert_eq!(page.count("[data-testid=cover] img"), 0);
    page.click("start");
    page.wait("restart");
    solve(page);
    assert_eq!(page.text("message"), MARKUP);
    wait_until("the picture", || {
        !page.each(".front img", "String(e.naturalWidth > 99)").contains(&"false".into())
    });
    let asked = "return performance.getEntriesByType('resource').map((it) => it.name).filter((it) => !/^(blob|data):/.test(it))";
    assert_eq!(page.script(asked, Value::Null), Value::Array(Vec::new()));
}

fn answer_both(page: &Window) -> String {
    page.wait("answer");
    let place = page.texts("answer").iter().position(|text| text.contains("Mercury")).unwrap();
    page.click(&format!(".answers > :nth-child({})", place + 1));
    page.click("next");
    page.fill("typed-answer", "earth");
    page.click_all(&["send-answer", "next"]);
    page.text("result-code")
}

fn play_every_kind(open: impl Fn(&str) -> Window) {
    let folder = TempDir::new().unwrap();
    let (folder, jigsaw) = (folder.path(), gift(folder.path(), "jigsaw", "6"));
    let page = open(&jigsaw);
    unwrap(&page, &jigsaw, |page| {
        join_one(page);
        let progress = page.text("detail");
        page.reload();
        page.wait_text("detail", &progress);
        assert_eq!(page.count("box"), 0);
        solve_jigsaw(page);
    });

    unwrap(&page, &gift(folder, "puzzle", "4"), |page| {
        page.pieces().into_iter().for_each(|(cell, _)| page.place_by_drag(cell));
    });
    unwrap(&page, &gift(folder, "fragments", "4"), |page| {
        let misplaced = || (0..).zip(page.fragments()).find(|(home, square)| home != square);
        while let Some((home, square)) = misplaced() {
            let before = page.fragments();
            let on = |square| format!("[data-testid=fragment][data-square='{square}']");
            page.drag(page.centre(&on(square)), page.centre(&on(home)));
            wait_until("the swap", || page.fragments() != before);
            page.settle();
        }
    });
    unwrap(&page, &gift(folder, "sudoku", ""), |page| {
        for (cell, digit) in page.sudoku_answers() {
            page.click(&at("cell", cell));
            page.press(&digit.to_string());
        }
    });
    fs::write(folder.join("Planets.json"), QUESTIONS).unwrap();
    page.visit(&address(&write(folder, &["homework", "Planets.json"])));
    page.fill("guest-name", "<i>Red</i> Fox");
    page.click("start");
    page.wait_text("question", "<b>Nearest</b>");
    let code = answer_both(&page);
    page.wait_text("finale", "<i>Red</i> Fox");
    page.reload();
    assert_eq!(page.text("result-code"), code);
}

#[test]
fn every_kind_is_played_to_its_end_in_chromium() {
    play_every_kind(|url| Browser::Laptop.open(url));
}

#[test]
fn every_kind_is_played_to_its_end_in_webkit() {
    play_every_kind(Window::in_webkit);
}

#[test]
#[ignore = "needs Firefox and geckodriver"]
fn every_kind_is_played_to_its_end_in_firefox() {
    play_every_kind(Window::in_firefox);
}

#[test]
fn a_page_plays_without_storage_and_has_a_note_without_scripts() {
    let folder = TempDir::new().unwrap();
    let (url, page) = (
        gift(folder.path(), "jigsaw", "6"),
        Browser::Phone.open(&gift(folder.path(), "sudoku", "")),
    );
    let source =
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no') } })";
    page.devtools("Page.addScriptToEvaluateOnNewDocument", serde_json::json!({ "source": source }));
    unwrap(&page, &url, solve_jigsaw);
    page.devtools("Emulation.setScriptExecutionDisabled", serde_json::json!({ "value": true }));
    page.post("/url", serde_json::json!({ "url": url }));
    assert!(
        page.script("return document.body.innerText", Value::Null)
            .to_string()
            .contains("in a browser")
    );
}

#[test]
fn a_small_jigsaw_has_large_pieces_on_an_upright_phone_and_its_whole_table_on_a_turned_one() {
    let folder = TempDir::new().unwrap();
    let page = Browser::Phone.open(&gift(folder.path(), "jigsaw", "12"));
    page.click("start");
    let piece_side =
        || page.table_pixel(Point(Layout::UNIT, 0)).0 - page.table_pixel(Point(0, 0)).0;
    // A deal for a wide screen gives at most 38 pixels.
    wait_until("large pieces", || piece_side() >= 42);

    page.resize(660, 360);
    let is_whole =
        "String(e.getBoundingClientRect().bottom <= innerHeight && e.offsetHeight > 250)";
    assert_eq!(page.each("jigsaw-table", is_whole), ["true"]);
}

in_each_language!(Tour::new => from_the_window_and_back);

fn save(tour: &Tour, name: &str) -> PathBuf {
    let file = tour.scratch.path().join(name);
    tour.click("save-page");
    tour.answer_file_dialog(&file);
    wait_for(name, || fs::read_to_string(&file).ok().filter(|html| html.ends_with("</script>\n")));
    file
}

fn from_the_window_and_back(tour: Tour) {
    let on_a_phone = |file: &Path| {
        let page =
            Tour::of(Browser::Phone.open_in(tour.language.tag(), &address(file)), tour.language);
        page.allow(["hello", "for you", "owl", "quiz", "Mercury"]);
        page
    };
    tour.allow(["hello", "for you", "owl", "quiz", "index.html", "CP1-"]);
    tour.allow(api::Language::offered().map(api::Language::name));
    tour.join("jigsaw", "Player one");
    tour.fill("piece-count", "6");
    tour.click_all(&["gallery", "gift"]);
    tour.fill("greeting", "hello");
    tour.fill("gift-message", "for you");
    tour.inspect("gift-dialog");
    let file = save(&tour, "gift.html");
    let page = on_a_phone(&file);
    page.inspect("gift-cover");
    page.click("start");
    solve_jigsaw(&page);
    page.inspect("gift-opened");
    page.end();
    tour.close_dialog();
    tour.drop_files(&[file]);
    tour.wait("jigsaw-table");

    let questions = tour.scratch.path().join("quiz.json");
    fs::write(&questions, QUESTIONS).unwrap();
    tour.click("teach");
    tour.wait("library");
    tour.drop_files(&[questions]);
    tour.click_all(&["keep-set", "open-set", "homework"]);
    tour.inspect("homework-dialog");
    let page = on_a_phone(&save(&tour, "homework.html"));
    page.fill("guest-name", "owl");
    page.inspect("homework-cover");
    page.click("start");
    let code = answer_both(&page);
    page.inspect("homework-code");
    page.click("save-code");
    let saved = tour.scratch.path().join("code.txt");
    fs::write(&saved, page.downloaded("txt").1).unwrap();
    page.end();
    tour.click_all(&["all-sets", "teach-reports"]);
    tour.drop_files(&[saved]);
    tour.wait("report");
    tour.click("collect-homework");
    let paste = "const field = document.querySelector('textarea'); field.value = input; field.dispatchEvent(new Event('input', { bubbles: true }))";
    tour.script(paste, code.into());
    tour.click("mark-homework");
    tour.wait_text("collected", "owl");
    tour.inspect("homework-collected");
    tour.click("open-report");
    tour.wait_text("report-pupil", "owl");
    tour.end();
}
