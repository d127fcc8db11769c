use std::{collections::HashMap, fs};

use api::questions::{Question, QuizError};
use custom_puzzle_quiz::*;
use proptest::prelude::*;

use crate::forms::read;

fn pairs(reading: &Reading) -> Vec<(&str, &str)> {
    let usable =
        reading.entries.iter().filter(|entry| entry.fault().is_none()).map(|entry| &entry.draft);
    usable.filter_map(|draft| Some((&*draft.question, &*draft.answers[draft.right?]))).collect()
}

#[test]
#[ignore = "needs ../shared"]
fn real_files_give_their_expected_results_with_shared_files() {
    let folder = testbed::real_files("quiz").unwrap();
    let expected: HashMap<String, serde_json::Value> =
        serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    for (name, expected) in expected {
        let reading = read(fs::read(folder.join(&name)).unwrap());
        let with_four =
            reading.questions().into_iter().filter(|question| question.kind.items().len() == 4);
        assert_eq!(with_four.count(), expected["usable"], "{name}");
        let sample = expected["question"].as_str().zip(expected["answer"].as_str());
        assert!(sample.is_none_or(|sample| pairs(&reading).contains(&sample)), "{name}");
    }
}

const RIGHT: [(&str, &str); 4] = [
    ("Café or tea?", "Café"),
    ("What is 1 + 1?", "2"),
    ("Which is wet, \"really\"?", "Rain"),
    ("Last one?", "Yes"),
];
const CHOICES: [[&str; 4]; 4] = [
    ["Café", "Tea", "Both", "None"],
    ["4", "2", "1", "3"],
    ["Sand", "Dust", "Rain", "Fire"],
    ["No", "Nope", "Never", "Yes"],
];

fn table(header: &str, key: usize) -> Vec<Vec<String>> {
    let mut rows: Vec<Vec<_>> = Vec::from_iter(
        (!header.is_empty()).then(|| header.split(',').map(str::to_owned).collect()),
    );
    for (index, ((question, answer), choices)) in RIGHT.into_iter().zip(CHOICES).enumerate() {
        let named = [
            ["A", "b", "C", "d"][index].to_owned(),
            (index + 1).to_string(),
            index.to_string(),
            answer.to_uppercase(),
        ];
        rows.push(
            [question]
                .into_iter()
                .chain(choices)
                .map(str::to_owned)
                .chain([named[key].clone()])
                .collect(),
        );
    }
    rows
}

fn delimited(rows: &[Vec<String>], delimiter: &str) -> String {
    let line = |row: &Vec<String>| {
        row.iter()
            .map(|cell| format!("\"{}\"", cell.replace('"', "\"\"")))
            .collect::<Vec<_>>()
            .join(delimiter)
    };
    rows.iter().map(|row| line(row) + "\r\n").collect()
}

fn workbook(rows: &[Vec<String>]) -> Vec<u8> {
    let cell = |row, (column, text): (char, &String)| {
        format!("<c r=\"{column}{row}\" t=\"inlineStr\"><is><t>{text}</t></is></c>")
    };
    let row = |(number, cells): (u32, &Vec<String>)| {
        format!(
            "<row r=\"{number}\">{}</row>",
            ('B'..).zip(cells).map(|found| cell(number, found)).collect::<String>()
        )
    };
    testbed::workbook([&(8..).zip(rows).map(row).collect::<String>(), "", ""])
}

const AIKEN: &str = "J. K. Rowling wrote which?\nA) Emma\nb) Harry Potter\nC. Dune\nD. Heidi\nanswer: b\n\nNo key?\nA. 1\nB. 2\n\nTwo only?\nA. 1\nB. 2\nANSWER: A";
const TRIVIA: &str = r#"[{"question":"Q &amp; &#039;A&#039;?","correct_answer":"&eacute;","incorrect_answers":["a","b","c"],"difficulty":"hard"},
    {"question":"Q%20%26%3F","correct_answer":"100%25","incorrect_answers":["a","b","c"]},
    {"question":"USBiPw==","correct_answer":"w6k=","incorrect_answers":["YQ==","Yg==","Yw=="]},
    {"question":{"text":"R&amp;D v2?"},"correctAnswer":"x ","incorrectAnswers":["a","b","c"]},
    {"question":"True or not?","correct_answer":"True","incorrect_answers":["False"]}]"#;

proptest! {
    #[test]
    fn a_sheet_reads_the_same_however_it_was_saved(header in 0..3_usize, key in 0..4_usize, delimiter in 0..3_usize, encoding in 0..5_usize, title: bool) {
        let rows = table(["Question,A,B,C,D,Correct", "FRAGE,Antwort 1,Antwort 2,Antwort 3,Antwort 4,LÖSUNG", "Kysymys,V1,V2,V3,V4,Oikea"][header], key);
        let text = format!("{}{}\r\n", if title { "Class 3, week 2\r\n\r\n" } else { "" }, delimited(&rows, [",", ";", "\t"][delimiter]));
        let bytes = match encoding {
            0 => text.into_bytes(),
            1 => format!("\u{feff}{text}").into_bytes(),
            2 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            3 => encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
            _ => workbook(&rows),
        };
        let reading = read(bytes);
        prop_assert_eq!((pairs(&reading), reading.skipped().count()), (RIGHT.to_vec(), 0));
    }

    #[test]
    fn fuzz_a_damaged_file_yields_only_playable_questions(form in 0..5_usize, edits in prop::collection::vec(any::<(u32, u8, u8)>(), 1..8)) {
        let rows = table("", 1);
        let original = [TEMPLATE.into(), AIKEN.into(), TRIVIA.into(), delimited(&rows, ";").into_bytes(), workbook(&rows)];
        for question in Document::parse(&testbed::mutate(&original[form], &edits), Default::default()).iter().flat_map(|document| document.read(&Default::default()).questions()).filter_map(JsonQuestion::of) {
            prop_assert!(!question.answer.is_empty());
            prop_assert!(!question.wrong.contains(&question.answer));
        }
    }
}

#[test]
fn a_kahoot_row_may_have_several_right_answers() {
    let header = "Question - max 120 characters,Answer 1 - max 75,Answer 2 - max 75,Answer 3 - max 75,Answer 4 - max 75,Time limit (sec),Correct answer(s) - choose at least one";
    let rows = [header, "One?,a,b,c,d,20,2", "Two?,a,b,,,20,1", "Three?,a,b,c,d,20,1;3"];
    let reading = read(workbook(
        &rows.map(|row| row.split(',').map(|cell| cell.replace(';', ",")).collect()),
    ));
    assert_eq!(pairs(&reading), [("One?", "b"), ("Two?", "a")]);
    assert_eq!((reading.entries[2].place.at, &*reading.questions()[2].kind.answer()), (11, "a; c"));
}

#[test]
fn one_right_and_three_wrong_columns() {
    assert_eq!(
        pairs(&read("wrong1,wrong2,wrong3,Correct answer,question\nb,c,d,a,First?")),
        [("First?", "a")]
    );
}

#[test]
fn aiken_and_json_forms() {
    let aiken = read(AIKEN);
    assert_eq!(pairs(&aiken), [("J. K. Rowling wrote which?", "Harry Potter"), ("Two only?", "1")]);
    assert_eq!(aiken.skipped().count(), 1);
    let trivia = read(TRIVIA);
    assert_eq!(
        pairs(&trivia),
        [
            ("Q & 'A'?", "é"),
            ("Q &?", "100%"),
            ("Q b?", "é"),
            ("R&amp;D v2?", "x"),
            ("True or not?", "True")
        ]
    );
    assert_eq!(trivia.questions()[0].difficulty, Some(4));
    let written = |questions: &[Question]| {
        Vec::from_iter(questions.iter().cloned().filter_map(JsonQuestion::of))
    };
    assert_eq!(
        written(&read(serde_json::to_vec(&written(built_in())).unwrap()).questions()),
        written(built_in())
    );
    assert_eq!(read(TEMPLATE).questions()[2].category, "Science");
}

#[test]
fn the_services_codes_and_outages_are_told_apart() {
    let code = |code| service_reply(&format!(r#"{{"response_code":{code}}}"#)).err();
    assert_eq!(
        [code(1), code(2), code(5)],
        [QuizError::Exhausted, QuizError::ServiceRefused(2), QuizError::RateLimited].map(Some)
    );
    assert_eq!(service_reply("<html>").err(), Some(QuizError::ServiceDown));
}

#[test]
fn a_right_answer_refers_to_headings_and_not_to_positions() {
    for key in ["B", "2", "２", "2.0E+00", "\"2,00\""] {
        assert_eq!(
            pairs(&read(format!(
                "Correct,Answer 4,Answer 3,Answer 2,Answer 1,Question\n{key},d,c,b1,a,Which?"
            ))),
            [("Which?", "b1")],
            "{key}"
        );
    }
    assert_eq!(read("Answer 1,Answer 2,Answer 3,Answer 4,Correct\nw,x,y,z,B").questions(), []);
}

#[test]
fn json_copied_from_a_page_and_questions_without_spaces() {
    let text = "```json\n// a remark\n[{\"question\":\"何&amp;+?\",\"correct_answer\":\"C++\",\"incorrect_answers\":[1,2,3]}]\n```";
    assert_eq!(pairs(&read(text)), [("何&+?", "C++")]);
}

#[test]
fn layouts_that_could_be_misread() {
    let sheets = [
        "№,Treść,Klucz,W,X,Y,Z\n1,One?,2,p,yes,q,r\n2,Two?,4,s,t,u,yes",
        "1,One?,yes,p,yes,q,r\n2,Two?,yes,s,t,u,yes",
        "Question,,,,Correct\nOne?,p,q,r,yes\nTwo?,s,t,u,yes",
        "Treść,Zła 1,Zła 2,Zła 3,Dobra\nOne?,p,q,r,yes\nTwo?,s,t,u,yes",
        "Текст,А,Б,В,Г,Ключ\nOne?,p,yes,q,r,Б\nTwo?,s,t,u,yes,г",
        "Treść,Dobra,Zła 1,Zła 2,Zła 3,Poziom\nOne?,yes,p,q,r,3\nTwo?,yes,s,t,u,2",
        "Question,A,B,C,D\nOne?,p,*yes,q,r\nTwo?,s,t,u,yes*",
        "Question,A,B,C,D,Correct\nOne?,p,yes,q,r,B. yes\nTwo?,s,t,u,yes,d) yes",
        "One?\nA. p\nB. yes\nC. q\nD. r\nAnswer: B) yes\nTwo?\nA. yes\nB. s\nC. t\nD. u\nCorrect answer: A",
    ];
    for sheet in sheets {
        assert_eq!(pairs(&read(sheet)), [("One?", "yes"), ("Two?", "yes")], "{sheet}");
    }
}

#[test]
fn a_first_question_is_not_taken_for_headings_or_a_title() {
    let statement =
        read("The capital of France is…,*Paris,Rome,Oslo,Bern\nWhich is wet?,*Rain,Sand,Dust,Fire");
    assert_eq!(
        pairs(&statement),
        [("The capital of France is…", "Paris"), ("Which is wet?", "Rain")]
    );
    let short = read("Is the sky blue?,*Yes,No\nWhich is wet?,*Rain,Sand,Dust,Fire");
    assert_eq!(pairs(&short), [("Is the sky blue?", "Yes"), ("Which is wet?", "Rain")]);
}

#[test]
fn five_words_for_difficulty_give_five_tiers() {
    let rows = ["Very easy", "easy", "MEDIUM", "hard", "very hard"]
        .map(|word| format!("\n{word}?,p,q,r,s,A,{word}"));
    let reading = read(format!("Question,A,B,C,D,Correct,Difficulty{}", rows.concat()));
    assert!(reading.questions().iter().map(|question| question.difficulty).eq((1..=5).map(Some)));
}

#[test]
fn a_small_file_cannot_fill_the_memory() {
    let rows: String =
        (1..=300).map(|row| format!(r#"<row><c r="A{row}" t="s"><v>0</v></c></row>"#)).collect();
    let one_long_text_in_many_cells =
        testbed::workbook([&rows, &format!("<si><t>{}</t></si>", "x".repeat(1 << 20)), ""]);
    let values = format!(r#"[{{"question":[{}0]}}]"#, "0,".repeat(2_000_000));
    let items = "{}".repeat(60_000);
    let lines = "Q?\nA. x\nB. y\nANSWER: A\n".repeat(60_000);
    for file in [one_long_text_in_many_cells, values.into(), items.into(), lines.into()] {
        assert_eq!(Document::parse(&file, Default::default()).err(), Some(QuizError::TooLarge));
    }
}

#[test]
fn a_zips_second_file_of_questions_is_listed_as_not_used() {
    let reading =
        read(testbed::zipped(&[("one.csv", TEMPLATE.as_bytes()), ("two.txt", b"A? {T}")]));
    assert_eq!(reading.unused().last().unwrap().text, "two.txt");
}
