//! A key is stated by the file, or it is asked for.

use api::import::{KeyName, Layout, Role};
use custom_puzzle_quiz::Document;

use crate::forms::{read, shown, unused};

/// Each choice that is offered, with the first question as it then reads.
fn choices(file: &str) -> Vec<String> {
    let document = Document::parse(file.as_bytes(), Default::default()).unwrap();
    let reading = document.read(&Layout::default());
    let choose = |name: &KeyName| {
        let reading = document.read(&Layout { key: Some(name.clone()), ..Layout::default() });
        assert!(reading.open_doubt().is_none(), "{file}");
        format!("{name}: {}", shown(&reading)[0])
    };
    assert!(reading.entries[0].fault().is_some(), "{file}");
    reading
        .open_doubt()
        .unwrap_or_else(|| panic!("{file}"))
        .choices
        .iter()
        .map(|choice| choose(&choice.name))
        .collect()
}

#[test]
fn letters_or_numbers_alone_are_never_the_key() {
    let offered = ["column-1: One? | p | *q", "answer-1: One? | *p | q", "answer-2: One? | p | *q"];
    assert_eq!(choices("Section,Question,A,B\nB,One?,p,q\nA,Two?,r,s"), offered);
    assert_eq!(choices("One?,p,q,r,s,C\nTwo?,t,u,v,w,A")[0], "column-6: One? | p | q | *r | s");
    assert_eq!(choices("1. One?\na) p\nb) q\nWeek: 2\n2. Two?\na) r\nb) s\nWeek: 1"), offered[1..]);
    let starred = read("Section,Question,A,B\nB,One?,*p,q\nA,Two?,r,*s");
    assert_eq!(shown(&starred), ["One? | *p | q", "Two? | r | *s"]);
    assert_eq!(unused(&starred), ["Column 1: Section | B | A"]);
}

#[test]
fn two_readings_that_both_fit_are_asked_about() {
    assert_eq!(
        choices("Question,A,B,C,D,Correct\nOne?,w,x,y,z,2"),
        ["column-6-from-1: One? | w | *x | y | z", "column-6-from-0: One? | w | x | *y | z"]
    );
    let rows = "1 + 1?,4,3,2,1,3\n1 + 3?,3,1,2,4,4";
    assert_eq!(
        choices(&format!("Question,A,B,C,D,Correct\n{rows}")),
        ["column-6-text: 1 + 1? | 4 | *3 | 2 | 1", "column-6-from-1: 1 + 1? | 4 | 3 | *2 | 1"]
    );
    for heading in ["Correct no.", "Correct option (1-4)", "Answer number"] {
        assert_eq!(
            shown(&read(format!("Question,A,B,C,D,{heading}\n{rows}")))[0],
            "1 + 1? | 4 | 3 | *2 | 1"
        );
    }
    assert_eq!(choices("Вопрос,1,2,3,4,Ответ\nOne?,p,q,r,s,В\nTwo?,t,u,v,w,А").len(), 2);
    assert_eq!(choices(r#"[{"question":"One?","options":["p","q","r"],"answer":1}]"#).len(), 2);
}

#[test]
fn a_slip_stops_only_its_own_question() {
    let reading = read("Question,A,B,Correct\nOne?,*p,q,A\nTwo?,r,*s,B\nThree?,*t,u,B");
    assert_eq!(
        shown(&reading),
        ["One? | *p | q", "Two? | r | *s", "4: the file calls both “u” and “t” right"]
    );
    assert_eq!(reading.key_doubt, None);
}

#[test]
fn an_answers_text_beats_a_letter_unless_letters_are_the_files_habit() {
    let test = |second| {
        format!(
            "1. Which note?\nA) C\nB) A\nC) G\nAnswer: C\n2. Two?\nA) x\nB) y\nAnswer: {second}"
        )
    };
    assert_eq!(shown(&read(test("y")))[0], "Which note? | *C | A | G");
    assert_eq!(shown(&read(test("B")))[0], "Which note? | C | A | *G");
}

#[test]
fn a_key_whose_numbers_do_not_fit_marks_nothing() {
    for test in [
        "One?\na) p\nb) q\n\nTwo?\na) r\nb) s\n\nKey\n1. a\n2. b\n3. a",
        "1. One?\na) p\nb) q\n1. Two?\na) r\nb) s\n\nKey\n1. a",
    ] {
        assert_eq!(read(test).questions(), [], "{test}");
        assert!(unused(&read(test)).concat().contains("1. a"));
    }
}

#[test]
fn an_answers_column_that_is_called_right_stays_an_answer() {
    let document =
        Document::parse(b"Question,Option 1,Option 2,Option 3\nOne?,1,3,2", Default::default())
            .unwrap();
    let third = document.read(&Layout::default()).layout.with(3, Role::Right);
    assert_eq!(shown(&document.read(&third)), ["One? | 1 | 3 | *2"]);
    assert_eq!(shown(&document.read(&third.with(1, Role::Right))), ["One? | *1 | 3 | 2"]);
}

#[test]
fn a_fault_names_its_question_as_the_author_sees_it() {
    let place =
        |file: &str| api::Worded::message(&read(file).skipped().next().unwrap().place).to_string();
    assert_eq!(place("Question,A,B,Correct\n\"One\nof\nthem?\",p,q,A\n\nTwo?,r,s,"), "Row 4");
    assert_eq!(place("7. One?\n*a) p\nb) q\n8. Two?\na) r\nb) s"), "Question 8 · Line 4");
}

#[test]
fn the_word_for_the_key_is_known_in_forty_languages() {
    let vocabulary = include_str!("../../src/vocabulary.txt");
    let languages: Vec<_> = vocabulary.lines().filter(|line| !line.starts_with('#')).collect();
    assert!(languages.len() >= 40);
    for word in languages.iter().flat_map(|line| line.split('|').nth(1).unwrap().split_whitespace())
    {
        let word = word.replace('*', "").replace('_', " ");
        assert_eq!(
            shown(&read(format!("Question,A,B,C,{word}\nOne?,p,q,r,B"))),
            ["One? | p | *q | r"],
            "{word}"
        );
    }
}

const TWO: &str = "1. One?\nA) p\nB) q\n2. Two?\nA) r\nB) s\n";

#[test]
fn a_key_goes_on_below_the_titles_of_its_parts() {
    let in_parts = format!(
        "{TWO}Part II\n3. Whales are fish.\n4. Capital of Peru?\nAnswer Key\nPart I\n1. B\n2. A\nPart II\n3. False\n4. Lima"
    );
    assert_eq!(
        shown(&read(in_parts)),
        [
            "One? | p | *q",
            "Two? | *r | s",
            "Whales are fish. | True | *False",
            "Capital of Peru? | Lima"
        ]
    );
    let anew = read(format!(
        "Part I\n{TWO}Part II\n1. Three?\nA) t\nB) u\n2. Four?\nA) v\nB) w\nAnswer Key\nPart I\n1. B\n2. A\nPart II\n1. A\n2. B"
    ));
    assert_eq!(
        shown(&anew),
        ["One? | p | *q", "Two? | *r | s", "Three? | *t | u", "Four? | v | *w"]
    );
    let below = read("1. Capital of Italy?\nAnswer:\nRome\n2. Capital of Peru?\nAnswer:\nLima");
    assert_eq!(shown(&below), ["Capital of Italy? | Rome", "Capital of Peru? | Lima"]);
}

#[test]
fn a_key_is_read_in_each_of_its_shapes() {
    for file in [
        &format!("{TWO}参考答案\n1-2 BA"),
        &format!("{TWO}Good luck!\nAnswers: B, A"),
        "__B__ 1. One?\nA) p\nB) q\n__A__ 2. Two?\nA) r\nB) s",
        "____ 1. One?\nA) p\nB) q\nANS: B\tPTS: 1\n____ 2. Two?\nA) r\nB) s\nANS: A\tPTS: 1",
        "1️⃣ One?\nA) p\nB) q\nThe correct answer is B) q.\n2️⃣ Two?\nA) r\nB) s\nThe correct answer is A) r.",
        "1. One?\n   1. p\n   1. **q**\n\n1. Two?\n   1. **r**\n   1. s",
        "1. One?\n- A. p\n- B. q\n<details open><summary class='x'>Show answer</summary>\nB. q\n</details>\n2. Two?\n- A. r\n- B. s\n<details><summary>Answer</summary>\nCorrect answer: A\n</details>",
    ] {
        let reading = read(file);
        assert_eq!(shown(&reading), ["One? | p | *q", "Two? | *r | s"], "{file}");
        assert!(reading.entries.iter().all(|entry| entry.draft.explanation.is_empty()), "{file}");
    }
    assert_eq!(
        shown(&read("Q: Capital of Peru?\nA: Lima\n\nQ: Capital of Italy?\nA: Rome"))[1],
        "Capital of Italy? | Rome"
    );
}

#[test]
fn a_reason_is_no_part_of_an_answer() {
    let reading = read(
        "1. Whales are fish.\nAnswer: False - mammals\n2. Capital of Peru?\nAnswer: Lima - coast",
    );
    assert_eq!(shown(&reading)[0], "Whales are fish. | True | *False");
    assert_eq!(reading.entries[0].draft.explanation, "mammals");
    assert!(reading.entries[1].fault().is_some());
}

#[test]
fn one_cell_may_hold_all_of_a_questions_answers() {
    let sheet =
        "No.,Question,Options,Answer\n1,One?,\"a) p\nb) q\",b\n2,Two?,\"a) r\nb) s\nc) t\",A";
    assert_eq!(shown(&read(sheet)), ["One? | p | *q", "Two? | *r | s | t"]);
}
