//! The window lays out its sheets and opens the system's dialog. Chromium then prints them on each
//! size of paper, and one test has the dialog itself print to a file.

use std::{fs, path::Path, process::Command};

use base64::Engine;
use custom_puzzle_tests::{Browser, Window, room::ConsoleRoom, wait_for, wait_until, wide_photo};
use serde_json::json;

/// In inches.
const PAPERS: [(&str, f64, f64); 4] = [
    ("a4", 8.27, 11.69),
    ("letter", 8.5, 11.0),
    ("a4-landscape", 11.69, 8.27),
    ("letter-landscape", 11.0, 8.5),
];

const DIALOG: &str = "^Print$";

/// The text that lies on each page. A file that is still being written has no pages.
fn text_of(pdf: &Path) -> Vec<String> {
    let text = Command::new("pdftotext").arg(pdf).arg("-").output().unwrap().stdout;
    String::from_utf8(text).unwrap().split_terminator('\u{c}').map(str::to_owned).collect()
}

/// The text of each page, on each size of paper.
fn print_to_pdf(browser: &Window, name: &str) -> [Vec<String>; 4] {
    let kept = std::env::var_os("CUSTOM_PUZZLE_SCREENSHOTS");
    let folder = kept.as_ref().map_or(browser.scratch.path(), Path::new);
    PAPERS.map(|(paper, width, height)| {
        let size = json!({ "paperWidth": width, "paperHeight": height });
        let printed = browser.devtools("Page.printToPDF", size);
        let pdf =
            base64::engine::general_purpose::STANDARD.decode(printed["data"].as_str().unwrap());
        let file = folder.join(format!("{name}-{paper}.pdf"));
        fs::write(&file, pdf.unwrap()).unwrap();
        text_of(&file)
    })
}

/// Presses Print, and hands the page as it then stands to Chromium.
pub fn print(window: &Window, name: &str) -> [Vec<String>; 4] {
    window.click("print");
    let dialog = window.display.window(DIALOG);
    wait_until("the dialog to close", || {
        window.display.xdotool(&["windowactivate", &dialog, "key", "Escape"]);
        window.display.xdotool(&["search", "--onlyvisible", "--name", DIALOG]).is_empty()
    });
    let body = "const copy = document.body.cloneNode(true);
        copy.querySelectorAll('script, img:not(#paper *)').forEach((e) => e.remove());
        copy.querySelectorAll('img').forEach((e) => e.src = 'wide.jpg');
        return copy.outerHTML";
    let sheets = testbed::files_in(&testbed::workspace().join("ui/styles"));
    let styles: String = sheets.iter().map(|file| fs::read_to_string(file).unwrap()).collect();
    let body = window.script(body, ().into());
    let html = format!(
        "<!doctype html><meta charset=utf-8><style>{styles}</style>{}",
        body.as_str().unwrap()
    );
    let file = window.scratch.path().join("page.html");
    fs::write(&file, html).unwrap();
    print_to_pdf(&Browser::Laptop.open(&format!("file://{}", file.display())), name)
}

/// Has the system's dialog print to a file, which is its only printer. Returns each page's text.
fn print_in_the_dialog(window: &Window, is_landscape: bool) -> Vec<String> {
    window.click("print");
    let dialog = window.display.window(DIALOG);
    let printer = format!("mousemove --window {dialog} 100 85 click 1");
    let page_setup = format!("mousemove --window {dialog} 135 18 click 1");
    let orientation = if is_landscape { "alt+i Down" } else { "alt+i" };
    let steps = format!("windowactivate --sync {dialog} {printer} {page_setup} key {orientation}");
    window.display.xdotool(&steps.split(' ').collect::<Vec<_>>());
    // Past Cancel to Print, whose own key other controls share.
    window.display.xdotool(&["key", "Tab", "Tab", "space"]);

    let file = window.scratch.path().join("output.pdf");
    let pages = wait_for("the file", || Some(text_of(&file)).filter(|pages| !pages.is_empty()));
    let mut draw = Command::new("pdftoppm");
    let first = draw.args(["-png", "-r", "9", "-singlefile"]).arg(&file).output().unwrap();
    let first = image::load_from_memory(&first.stdout).unwrap().into_luma8();
    assert_eq!(first.width() > first.height(), is_landscape);
    assert!(first.iter().any(|&lightness| lightness < 200), "the page is blank");
    fs::remove_file(&file).unwrap();
    pages
}

#[test]
fn the_systems_dialog_prints_in_both_orientations() {
    let mut window = Window::prepare();
    let folder = window.scratch.path().to_owned();
    window.configure("user-dirs.dirs", &format!("XDG_DOCUMENTS_DIR=\"{}\"\n", folder.display()));
    // No real printer is offered.
    window.configure("gtk-3.0/settings.ini", "[Settings]\ngtk-print-backends=file\n");
    window.launch(&[]);
    window.join("jigsaw", "player");
    window.drop_files(&[wide_photo(&folder)]);
    window.wait("real-count");
    for is_landscape in [false, true] {
        assert_eq!(print_in_the_dialog(&window, is_landscape).len(), 1);
    }

    window.go_to("sudoku");
    window.click("print-sheets");
    for (per_page, is_landscape) in [(1, true), (2, true), (4, true), (6, true), (6, false)] {
        window.click(&format!("per-page-{per_page}"));
        let pages = print_in_the_dialog(&window, is_landscape);
        let count = |word| pages.iter().map(|page| page.matches(word).count()).collect::<Vec<_>>();
        assert_eq!([count("Easy"), count("Solution")], [[per_page, 0], [0, per_page]]);
    }
}

#[test]
fn sudoku_sheets_fill_their_pages_with_the_solutions_apart() {
    let window = Window::open();
    window.join("sudoku", "player");
    window.click_all(&["print-sheets", "pages-2"]);
    for (per_page, solution_pages) in [(1, 1), (2, 1), (4, 2), (6, 2)] {
        window.click(&format!("per-page-{per_page}"));
        for pages in print(&window, &format!("sudoku-{per_page}")) {
            let count =
                |word| pages.iter().map(|page| page.matches(word).count()).collect::<Vec<_>>();
            assert_eq!(count("Easy"), [vec![per_page; 2], vec![0; solution_pages]].concat());
            assert_eq!(count("Solution")[2..].iter().sum::<usize>(), 2 * per_page);
        }
    }
}

#[test]
fn a_photo_takes_one_page_and_a_worksheets_key_a_page_of_its_own() {
    let window = Window::open();
    window.join("jigsaw", "player");
    window.drop_files(&[wide_photo(window.scratch.path())]);
    window.wait("real-count");
    assert_eq!(print(&window, "jigsaw").map(|pages| pages.len()), [1; 4]);
    assert_eq!(window.count("#paper .cut-photo path"), 2);

    window.go_to("millionaire");
    window.click("edit-questions");
    let rows = (1..=20).map(|number| format!("What is <b>{number}</b>?,this,that,other,Because\n"));
    let file = window.scratch.path().join("Test.csv");
    fs::write(
        &file,
        format!("Question,Answer,Wrong,Wrong,Explanation\n{}", rows.collect::<String>()),
    )
    .unwrap();
    window.drop_files(&[file]);
    window.click_all(&["keep-set", "open-set"]);
    for pages in print(&window, "worksheet") {
        let has = |word| pages.iter().filter(|page| page.contains(word)).count();
        assert_eq!(has("What is <b>") + has("Because"), pages.len());
        assert_eq!(
            ["What is <b>", "Because"].map(|word| pages.concat().matches(word).count()),
            [20; 2]
        );
    }
}

#[test]
fn a_report_of_a_whole_class_loses_no_pupil_and_no_question() {
    let rows = (1..=30).map(|number| format!("Which is number {number}?,this,that\n"));
    let room = ConsoleRoom::open(&format!("Question,Answer,Wrong\n{}", rows.collect::<String>()));
    let host = Browser::Laptop.open(&room.host);
    let _pupils: Vec<_> = (1..=28).map(|number| room.guest(&format!("Child{number}x"))).collect();
    let mut director = room.host_page();
    host.click("room-start");
    host.wait("question");
    for step in 0..30 {
        for direction in [api::room::Direction::Reveal(step), api::room::Direction::Next(step)] {
            director.call(api::commands::DirectRoom { direction }).unwrap();
        }
    }
    // Its own dialog would keep it from printing to a file.
    host.script("window.print = () => document.body.classList.add('printed')", ().into());
    host.click_all(&["room-report", "print"]);
    host.wait(".printed #paper table");
    for text in print_to_pdf(&host, "report").map(|pages| pages.concat()) {
        assert!((1..=28).all(|number| text.contains(&format!("Child{number}x"))), "{text}");
        assert!((1..=30).all(|number| text.contains(&format!("number {number}?"))), "{text}");
    }
}

#[test]
fn a_worksheet_has_every_kind_with_its_key_and_version() {
    let window = Window::open();
    crate::kinds::bring(&window);
    for pages in &print(&window, "kinds")[..2] {
        let [sheet, key] = &pages[..] else { panic!("{pages:?}") };
        let version = |page: &str| page.split("Version ").nth(1).unwrap()[..4].to_owned();
        assert_eq!(version(sheet), version(key));
        assert!(sheet.contains("Tick all") && !sheet.contains("grey") && !sheet.contains("frac"));
        assert!(
            ["grey", "1.5 km", "1 → 20 → 300"].iter().all(|answer| key.contains(answer)),
            "{key}"
        );
    }
}
