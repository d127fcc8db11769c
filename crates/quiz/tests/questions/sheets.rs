//! Spreadsheets as teachers keep them, and as this app writes them.

use api::{
    questions::QuizError,
    questions::{Credit, Draft, MOST_QUESTIONS},
};
use custom_puzzle_quiz::{Document, Exported, to_csv, to_zip};
use proptest::prelude::*;

use crate::forms::{read, seed, shown};

fn doubts(reading: &custom_puzzle_quiz::Reading) -> Vec<String> {
    reading.concerns.iter().map(ToString::to_string).collect()
}

#[test]
fn the_key_is_found_by_heading_and_by_contents() {
    for sheet in [
        "Question,Key stage,Keyword,A,B,C,Marks,Solution\nOne?,2,p,p,yes,q,1,B\nTwo?,3,t,yes,s,t,3,A",
        "Question number,Question,Answer 1,Answer 2,Answer 3,Answer number\n7,One?,p,yes,q,2\n9,Two?,yes,s,t,1",
        "Question,A,B,C,Solution,Answer\nOne?,p,yes,q,Work it out like this.,B\nTwo?,yes,s,t,And this one like that.,A",
        "One?\tp\tyes\tq\tyes\nTwo?\tyes\ts\tt\tyes",
        "Quiz 4\n\nQUESTION;OPTION A;OPTION B;OPTION C;OPTION D;ANSWER KEY\n1. One?;a) p;b) yes;c) q;;yes\n\n2. Two?;a) yes;b) s;c) t;;yes",
        "Вопрос;A;B;C;Ответ\nOne?;p;yes;q;В\nTwo?;yes;s;t;А",
        "Вопрос;А;В;С;Ответ\nOne?;p;yes;q;В\nTwo?;yes;s;t;А",
        "题目,选项A,选项B,选项C,答案\nOne?,p,yes,q,B\nTwo?,yes,s,t,A",
    ] {
        let reading = read(sheet);
        assert_eq!(shown(&reading), ["One? | p | *yes | q", "Two? | *yes | s | t"], "{sheet}");
        assert_eq!(doubts(&reading), [""; 0], "{sheet}");
    }
}

#[test]
fn two_to_six_answers_are_read() {
    for (sheet, first) in [
        ("Question,Correct,Wrong\nOne?,yes,p", "One? | *yes | p"),
        ("Question,Correct answer,Wrong 1,Wrong 2\n1 + 1?,2,1,3", "1 + 1? | *2 | 1 | 3"),
        (
            "Question,A,B,C,D,E,F,Correct\nOne?,p,q,r,s,t,yes,F\nTwo?,yes,s,,,,,A",
            "One? | p | q | r | s | t | *yes",
        ),
        (
            "Tekst,O1,O2,O3,O4,O5,Xyz\nOne?,p,yes,r,s,t,yes\nTwo?,yes,s,t,u,v,yes",
            "One? | p | *yes | r | s | t",
        ),
        (
            "Question,A,B,C,Answer number\n5 + 5?,10,11,12,1\n6 + 6?,10,11,12,3",
            "5 + 5? | *10 | 11 | 12",
        ),
        (
            "Question,Correct answer,Option 2,Option 3,Set\nOne?,yes,p,q,B\nTwo?,yes,s,t,A",
            "One? | *yes | p | q",
        ),
        ("Question,Solution,Answer,Wrong 1\nOne?,It is so for a reason.,yes,p", "One? | *yes | p"),
        (
            "Fråga,S1,S2,S3,S4,Poäng,Rätt\nOne?,p,q,r,yes,1,4\nTwo?,s,yes,t,u,1,2",
            "One? | p | q | r | *yes",
        ),
        ("Question,Correct,Wrong\nWho?,A. Smith,B. Jones", "Who? | *A. Smith | B. Jones"),
    ] {
        assert_eq!(shown(&read(sheet))[0], first, "{sheet}");
    }
}

#[test]
fn a_table_of_other_things_gives_no_choice() {
    for table in [
        "Kim,Lee,4b,Oak,2016\nSam,Roy,4c,Elm,2017\nAda,Fox,4b,Ash,2016",
        "Name,Class,Test 1,Test 2,Test 3,Grade\nKim,7B,12,14,15,A\nSam,7B,10,9,11,C",
        "Question,Answer,Hint,Notes,Source\nOne?,yes,p,q,r",
        "Question,Answer,Correct\nOne?,p,no\nOne?,q,yes",
    ] {
        assert!(
            read(table).entries.iter().all(|entry| entry
                .finished()
                .and_then(custom_puzzle_quiz::JsonQuestion::of)
                .is_none()),
            "{table}"
        );
    }
}

#[test]
fn a_workbooks_formats_are_read_as_they_show() {
    let styles = r#"<numFmts><numFmt numFmtId="164" formatCode="d mmmm yyyy"/></numFmts>
        <fonts><font/><font><b/></font></fonts><cellXfs><xf/><xf numFmtId="9"/><xf numFmtId="12" fontId="1"/><xf numFmtId="164"/></cellXfs>"#;
    let strings = r#"<si><r><t>Is 10</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>-2</t></r><r><t xml:space="preserve">&#10;it?</t></r></si>"#;
    let row = r#"<row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" s="1"><v>0.25</v></c><c r="C1" s="2"><v>1.5</v></c>
        <c r="D1" s="3"><v>45292</v></c><c r="E1" t="b"><v>1</v></c></row>"#;
    assert_eq!(
        shown(&read(testbed::workbook([row, strings, styles]))),
        ["Is 10⁻²\nit? | 25% | *1 1/2 | 1 January 2024 | TRUE"]
    );

    let parts = seed("open-document/marks.txt");
    let (table, styles) = parts.split_once('\0').unwrap();
    let notes = "<table:table table:name='Notes'><table:table-row><table:table-cell><text:p>Hello</text:p></table:table-cell></table:table-row></table:table>";
    let reading = read(testbed::open_document(
        &[table, notes, &table.replace("Sums", "More")].concat(),
        styles,
    ));
    assert_eq!(shown(&reading), ["What is 1/2 of 10²\nin per cent? | 5% | *50% | 2%"; 2]);
    assert_eq!((reading.entries[1].place.at, &*reading.entries[1].draft.category), (4, "More"));
    assert_eq!(crate::forms::unused(&reading), ["The sheet “Notes”: Hello"]);
}

#[test]
fn legacy_encodings_are_read() {
    use encoding_rs::*;
    for (encoding, question) in [
        (WINDOWS_1251, "Какое животное живёт в лесу и любит мёд?"),
        (WINDOWS_1250, "Które zwierzę mieszka w lesie i lubi miód oraz żołędzie?"),
        (WINDOWS_1252, "¿Qué animal pequeño vive en el árbol?"),
        (SHIFT_JIS, "森に住んでいて、はちみつが好きな動物はどれですか？"),
        (GBK, "哪种动物住在森林里并且喜欢吃蜂蜜？"),
    ] {
        let reading = read(encoding.encode(&format!("Question,A,B,Correct\n{question},x,y,A")).0);
        assert_eq!(reading.entries[0].draft.question, question);
        assert!(doubts(&reading)[0].contains(encoding.name()));
    }
}

#[test]
fn the_most_questions_fit_under_a_title_and_a_heading() {
    let file =
        |count: usize| format!("Title\nQuestion,A,B,Correct\n{}", "Q?,x,y,A\n".repeat(count));
    assert_eq!(read(file(MOST_QUESTIONS)).entries.len(), MOST_QUESTIONS);
    assert_eq!(
        Document::parse(file(MOST_QUESTIONS + 1).as_bytes(), Default::default()).err(),
        Some(QuizError::TooLarge)
    );
}

fn draft() -> impl Strategy<Value = Draft> {
    let text = || r#"([-=+@'*"a-cé1-3.),;]|[a-c] [a-c]|x\nx|ANSWER: A|1\. |\{~x\}){0,4}[a-c1]"#;
    (
        text(),
        prop::collection::vec(text(), 1..=6),
        prop::option::of(0..6_usize),
        any::<bool>(),
        text(),
        prop::option::of(1..=5_u8),
    )
        .prop_map(|(question, answers, right, fixed_order, explanation, difficulty)| Draft {
            category: explanation.chars().rev().collect::<String>().trim().to_owned(),
            question,
            answers,
            right,
            fixed_order,
            explanation,
            difficulty,
            ..Draft::default()
        })
}

#[test]
fn a_credit_that_the_app_words_comes_back_from_an_export_as_itself() {
    let answers = vec!["Yes".into(), "No".into()];
    let drafts = [Draft { question: "Wet?".into(), answers, right: Some(0), ..Draft::default() }];
    for credit in [Credit::Nobody, Credit::BuiltIn, Credit::OpenTrivia, Credit::TriviaApi] {
        let about = Exported { credit, ..Exported::default() };
        assert_eq!(read(to_csv(&drafts, &about)).exported, Some(about));
    }
}

proptest! {
    #[test]
    fn an_exported_set_imports_as_it_was(drafts in prop::collection::vec(draft(), 1..6)) {
        let credit = Credit::Given("Class 4".into());
        let about = Exported { credit, ranking: "0a".into(), language: "de".into() };
        let csv = to_csv(&drafts, &about);
        let mut cells = csv::Reader::from_reader(&csv[..]).into_records().flatten();
        prop_assert!(cells.all(|row| row.iter().all(|cell| !cell.starts_with(['=', '+', '-', '@']))));
        for file in [to_zip(&csv, []).unwrap(), csv] {
            let reading = read(file);
            prop_assert_eq!(reading.exported.as_ref(), Some(&about));
            prop_assert_eq!(&reading.entries.into_iter().map(|entry| entry.draft).collect::<Vec<_>>(), &drafts);
        }
    }
}
