//! The files that players bring. ZIP's checksums would stop a fuzzer at the door, so it gives what is inside.

use api::import::{Layout, Role};
use picture::{SIDE, Square};
use sudoku::Solutions;

/// The three parts of an input, between NUL bytes.
fn parts(bytes: &[u8]) -> [String; 3] {
    let mut parts = bytes.splitn(3, |&byte| byte == 0);
    [(); 3].map(|()| String::from_utf8_lossy(parts.next().unwrap_or_default()).into_owned())
}

/// The manifest's path, the picture's path and the manifest.
pub fn pack(bytes: &[u8]) {
    let [manifest_path, picture_path, manifest] = parts(bytes);
    let jpeg = include_bytes!("../seeds/photo/baseline.jpg");
    let zip = testbed::zipped(&[(&manifest_path, manifest.as_bytes()), (&picture_path, jpeg)]);
    if let Ok(pack) = picture::pack::open(&zip) {
        assert!(picture_path.split(['/', '\\']).all(|part| part != ".."));
        assert!(pack.manifest.grid.side() >= 3);
        assert!(!pack.manifest.title.contains(char::is_control));
    }
}

pub fn photo(bytes: &[u8]) {
    // A header may rightly ask for 250 megapixels, and such a run would take the time of thousands.
    let is_large = |at: &[u8]| matches!(at, [0xff, 0xc0..=0xc3 | 0xc9..=0xcb, _, _, _, high, _, wide, _] if high.max(wide) > &1);
    if !bytes.windows(9).any(is_large)
        && let Ok(square) = Square::from_any(bytes)
    {
        assert_eq!(square.image().dimensions(), (SIDE, SIDE));
    }
}

pub fn sudoku(bytes: &[u8]) {
    for puzzle in sudoku::read(bytes).unwrap_or_default().iter().take(2) {
        assert_eq!(sudoku::read_text(&puzzle.to_string()), Ok(vec![*puzzle]));
        if let Solutions::One(solution) = sudoku::solve(puzzle) {
            assert!(puzzle.filled().all(|(cell, digit)| solution.get(cell) == Some(digit)));
        }
    }
}

pub fn quiz(bytes: &[u8]) {
    let Ok(document) = quiz::Document::parse(bytes, Default::default()) else { return };
    // As a teacher might correct the columns.
    let roles =
        [Role::Right, Role::Answer, Role::Answer, Role::Question, Role::Answer, Role::Answer];
    let doubt = document.read(&Layout::default()).key_doubt;
    let chosen = doubt
        .into_iter()
        .flat_map(|doubt| doubt.choices)
        .map(|choice| Layout { key: Some(choice.name), ..Layout::default() });
    for layout in [Layout::default(), Layout { roles: roles.into(), ..Layout::default() }]
        .into_iter()
        .chain(chosen)
    {
        let reading = document.read(&layout);
        assert_eq!(reading.questions().len() + reading.skipped().count(), reading.entries.len());
        for question in reading.questions() {
            assert!(question.kind.is_sound());
            let Some(json) = quiz::JsonQuestion::of(question) else { continue };
            assert!(
                !json.question.is_empty()
                    && !json.answer.is_empty()
                    && !json.wrong.contains(&json.answer)
            );
            assert!(json.difficulty.is_none_or(|tier| (1..=5).contains(&tier)));
        }
    }
}

/// The body, the styles and the numbering of a Word document.
pub fn word(bytes: &[u8]) {
    quiz(&testbed::word_document(parts(bytes).each_ref().map(String::as_str)));
}

/// The tables and the styles of an OpenDocument spreadsheet.
pub fn open_document(bytes: &[u8]) {
    let [tables, styles, _] = parts(bytes);
    quiz(&testbed::open_document(&tables, &styles));
}

/// The rows, the shared strings and the styles.
pub fn workbook(bytes: &[u8]) {
    quiz(&testbed::workbook(parts(bytes).each_ref().map(String::as_str)));
}

/// As text, and as what is inside a code, which its check would otherwise keep a fuzzer from.
pub fn result_codes(bytes: &[u8]) {
    let checked = [bytes, &api::fingerprint(bytes)[..4]].concat();
    let code = data_encoding::BASE32_NOPAD.encode(&checked);
    for done in
        page::code::find_in(&format!("{} CP1-{code}", String::from_utf8_lossy(bytes))).flatten()
    {
        assert_eq!(page::code::find_in(&done.code()).collect::<Vec<_>>(), [Ok(done)]);
    }
}
