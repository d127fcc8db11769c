//! Files that people brought, and the formats' own test files.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use api::{Language, questions::Span};
use custom_puzzle_quiz::{Document, JsonQuestion, Reading};
use serde_json::{Value, json};

use crate::forms::{read, shown};

fn sample(name: &str) -> Vec<u8> {
    fs::read(testbed::real_files("found").unwrap().join(name)).unwrap()
}

#[test]
#[ignore = "needs ../shared"]
fn each_gives_what_a_person_reads_in_it_with_shared_files() {
    for folder in ["brought/quiz", "found/quiz"].map(|name| testbed::real_files(name).unwrap()) {
        let all: BTreeMap<String, Value> =
            serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
        for (name, expected) in all.into_iter().filter(|(_, expected)| expected["formula"] != true)
        {
            let reading = read(fs::read(folder.join(&name)).unwrap());
            let sorted = |mut question: Value| {
                question["wrong"].as_array_mut().unwrap().sort_by_key(Value::to_string);
                question
            };
            let found = reading.questions().into_iter().filter_map(JsonQuestion::of);
            let found: Vec<_> = found.map(|json| sorted(json!({ "question": json.question, "correct": json.answer, "wrong": json.wrong }))).collect();
            let wanted: Vec<_> =
                expected["expect"].as_array().unwrap().iter().cloned().map(sorted).collect();
            let asks = found.is_empty() && reading.open_doubt().is_some();
            assert!(
                found == wanted && asks == wanted.is_empty() || asks && expected["may_ask"] == true,
                "{name}: {:#?}",
                shown(&reading)
            );
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn those_judged_by_eye_come_out_right_with_shared_files() {
    for (name, index, expected) in [
        ("word-first-number-typed.docx", 2, "Spain? | Paris | Rome | *Madrid"),
        ("word-question-is-a-picture.docx", 3, "Germany? | Paris | Rome | Madrid | *Berlin"),
        ("word-full-width-numbers.docx", 3, "Madrid | *Berlin"),
        ("word-runs-that-vanish.docx", 0, "What is 6×7? | *42"),
        ("word-runs-that-vanish.docx", 1, "日本の首都はどこですか? | *Tokyo"),
        ("word-runs-that-vanish.docx", 2, "3: it had a drawing"),
        ("word-runs-that-vanish.docx", 3, "Which is a planet? | *Mars"),
        ("word-runs-that-vanish.docx", 4, "Which is the largest planet?"),
        (
            "word-equations-in-a-table.docx",
            0,
            r"\(\frac{1}{2}\) + \(\frac{1}{4}\)? | *\(\frac{3}{4}\)",
        ),
        ("word-equations-in-a-table.docx", 1, r"\(\sqrt{9}\)? | 9 | *3"),
        ("moodle-mathml.xml", 0, r"\(\frac{1}{2}\) of \({2}^{3}\)? | *4"),
        ("moodle-list-and-two-languages.xml", 0, "true?\n1. Ice floats\n2. Lead"),
        ("moodle-list-and-two-languages.xml", 1, "Welche? | *1 and 3"),
        ("german-number-formats.xlsx", 0, "| *1.000 |"),
        ("german-number-formats.xlsx", 1, "| 3. Oktober 1990 |"),
        ("german-number-formats.xlsx", 2, "| *0,125 |"),
        ("bold-key.xls", 0, "| *"),
        ("same-stem-different-questions.txt", 4, "France? | Rome | *Paris"),
    ] {
        let document =
            Document::parse(&sample(&format!("by-eye/{name}")), Language::from_tag("de").unwrap())
                .unwrap();
        let found = shown(&document.read(&Default::default()));
        assert!(found[index].contains(expected), "{name}: {found:#?}");
    }
    for name in
        ["word-picture-above.docx", "word-pictures-in-a-table.docx", "pictures-on-a-sheet.xlsx"]
    {
        let entries = read(sample(&format!("by-eye/{name}"))).entries.into_iter();
        for (number, entry) in
            (1..).zip(entries.filter(|entry| entry.draft.question != "What is 2+2?"))
        {
            assert!(
                entry.fault().is_none()
                    && entry
                        .picture
                        .as_ref()
                        .is_some_and(|file| file.ends_with(&format!("image{number}.png"))),
                "{name}: {entry:?}"
            );
        }
    }
    for question in ["quiz/moodle-latex.xml", "by-eye/moodle-mathml.xml"]
        .into_iter()
        .flat_map(|name| read(sample(name)).questions())
    {
        assert!(matches!(
            typeset::written(&question.text, question.markup).spans[1],
            Span::Formula(_)
        ));
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_formats_own_files_are_read_or_listed_with_shared_files() {
    let of = |name: &str| -> Reading { read(sample(&format!("public/{name}"))) };
    for folder in ["gift-peg", "moodle-fixtures", "aiken", "qti"] {
        for file in
            testbed::files_in(&testbed::real_files(&format!("found/public/{folder}")).unwrap())
        {
            let reading = Document::parse(&fs::read(&file).unwrap(), Language::default())
                .map(|document| document.read(&Default::default()));
            let is_empty = fs::read_to_string(&file).is_ok_and(|text| !text.contains('{'));
            assert!(
                reading
                    .is_ok_and(|reading| reading.key_doubt.is_none() && !reading.entries.is_empty())
                    || is_empty,
                "{file:?}"
            );
        }
    }
    assert_eq!(
        shown(&of("gift-peg/shortAnswer2.gift"))[1],
        "How do you write the word for the number 1? | One"
    );
    assert!(
        shown(&of("gift-peg/shortAnswerNotMatching.gift"))[0]
            .ends_with("| *get coffee powder -> add water")
    );
    assert!(
        of("gift-peg/TFTwoFeedback.gift").entries[0]
            .draft
            .explanation
            .contains("feedback for false")
    );
    let qti = of("qti/test_qti_1.2.zip");
    assert!(shown(&qti)[0].ends_with("| True | *False") && qti.entries[0].picture.is_some());
}

/// With LibreOffice. Returns the folder that has them.
pub fn save_again(files: &[PathBuf], ending: &str, scratch: &Path) -> PathBuf {
    let (saved, mut office) = (scratch.join(ending), Command::new("soffice"));
    office.arg(format!("-env:UserInstallation=file://{}/profile", scratch.display()));
    office.args(["--headless", "--convert-to", ending, "--outdir"]).arg(&saved).args(files);
    assert!(office.output().unwrap().status.success());
    saved
}

#[test]
#[ignore = "needs ../shared and LibreOffice"]
fn they_read_the_same_once_saved_with_libreoffice() {
    let (scratch, mut changed) = (tempfile::tempdir().unwrap(), Vec::new());
    let folders = ["brought/quiz", "found/quiz", "found/quiz-kinds"];
    let all = folders.map(|name| testbed::files_in(&testbed::real_files(name).unwrap())).concat();
    for (ending, targets) in [("docx", &["odt", "docx"][..]), ("xlsx", &["ods", "xls", "xlsx"])] {
        let files: Vec<_> =
            all.iter().filter(|file| file.extension().unwrap() == ending).cloned().collect();
        for target in targets {
            let saved = save_again(&files, target, scratch.path());
            for file in &files {
                let copy = saved.join(file.file_name().unwrap()).with_extension(target);
                let [before, after] =
                    [file, &copy].map(|file| shown(&read(fs::read(file).unwrap())));
                changed.extend((before != after).then_some((copy, before, after)));
            }
        }
    }
    assert!(changed.is_empty(), "{changed:#?}");
}
