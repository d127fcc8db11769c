//! Every kind of question, into files and out of them.

use std::{collections::BTreeMap, fs};

use api::{
    import::{Layout, WordList},
    questions::{Draft, KindName, Question},
};
use custom_puzzle_quiz::{AnyQuestion, Document, Exported, content_key, to_csv, to_moodle_xml};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::forms::read;

fn as_json(questions: Vec<Question>) -> Value {
    json!(questions.into_iter().map(AnyQuestion::from).collect::<Vec<_>>())
}

/// Each as "kind: question = answer", or as its fault.
fn answers(file: &str) -> Vec<String> {
    let line = |entry: &custom_puzzle_quiz::Entry| match entry.finished() {
        Some(question) => {
            format!("{}: {} = {}", entry.draft.kind.slug(), question.text, question.kind.answer())
        }
        None => entry.fault().unwrap().to_string(),
    };
    read(file).entries.iter().map(line).collect()
}

fn any_question() -> impl Strategy<Value = Question> {
    const TEXT: &str = r#"([a-zé,;"<&=~#{}0-9]{1,6}| |\n|\\\(x\^2\\\)){0,3}[a-z]"#;
    let parts = (
        0..7_usize,
        TEXT,
        prop::collection::btree_set(TEXT, 2..=12),
        any::<[bool; 3]>(),
        any::<u16>(),
        -999..999,
        0..900_usize,
    );
    parts.prop_filter_map(
        "unfinished",
        |(
            kind,
            question,
            answers,
            [part_credit, ignores_accents, fixed_order],
            bits,
            number,
            long,
        )| {
            let kind = KindName::ALL[kind];
            let mut answers: Vec<_> = answers.into_iter().take(*kind.answers().end()).collect();
            match kind {
                KindName::Number => answers = vec![(f64::from(number) / 8.0).to_string()],
                KindName::Poll if part_credit => answers.clear(),
                _ => {}
            }
            let draft = Draft {
                kind,
                markup: true,
                right: Some(usize::from(bits) % answers.len().max(1)),
                ticked: (0..answers.len()).filter(|index| bits >> index & 1 == 1).collect(),
                prompts: (0..answers.len().saturating_sub(fixed_order.into()))
                    .map(|index| format!("p{index}"))
                    .collect(),
                tolerance: (f64::from(bits % 3) / 4.0).to_string(),
                unit: if part_credit { "km".into() } else { String::new() },
                explanation: "w".repeat(long),
                category: if fixed_order { "a/b".into() } else { String::new() },
                difficulty: ignores_accents.then_some(4),
                question,
                answers,
                part_credit,
                ignores_accents,
                fixed_order,
                ..Draft::default()
            };
            draft.finished()
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(200))]

    #[test]
    fn every_kind_survives_each_export_and_import(questions in prop::collection::vec(any_question(), 1..6)) {
        let drafts: Vec<_> = questions.iter().cloned().map(Draft::from).collect();
        prop_assert_eq!(&read(to_csv(&drafts, &Exported::default())).questions(), &questions);
        for file in [as_json(questions.clone()).to_string().into(), to_moodle_xml(&questions, &|_| None)] {
            let back = read(file).questions();
            prop_assert_eq!(content_key(&back), content_key(&questions));
            prop_assert_eq!(as_json(back), as_json(questions.clone()));
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn each_sample_gives_its_kinds_with_shared_files() {
    let folder = testbed::real_files("found/quiz-kinds").unwrap();
    let expected: BTreeMap<String, Value> =
        serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    for (name, expected) in expected {
        assert_eq!(
            as_json(read(fs::read(folder.join(&name)).unwrap()).questions()),
            expected["expect"],
            "{name}"
        );
    }
}

#[test]
fn gift_has_words_numbers_and_pairs() {
    let file = "::a::Hue?{=grey =gray =%50%ash}\n\nPi?{#3.14:0.01}\n\nSome?{#0.1..0.2}\n\nJoin{=a -> 1 =b -> 2 = -> 3}\n\nEither?{=x =y ~z}\n\nWhy?{}";
    assert_eq!(
        answers(file),
        [
            "text: Hue? = grey / gray",
            "number: Pi? = 3.14 ± 0.01",
            "number: Some? = 0.15 ± 0.05",
            "match: Join = a ↔ 1; b ↔ 2",
            "any one of several answers would be right, so one must be chosen",
            "it is of a kind that cannot be asked here, such as an essay",
        ]
    );
}

#[test]
fn an_answer_line_names_several_answers_unless_it_quotes_one() {
    let test =
        |key| answers(&format!("1. Which?\nA) x\nB) A and C\nC) z\nD) w\nAnswer: {key}")).remove(0);
    for key in ["AD", "A, D", "A and D", "a & d", "A) x and D) w"] {
        assert_eq!(test(key), "multi: Which? = x; w", "{key}");
    }
    for key in ["B) A and C", "B"] {
        assert_eq!(test(key), "choice: Which? = A and C", "{key}");
    }
}

#[test]
fn a_word_list_is_asked_in_each_way_however_it_is_typed() {
    for sign in ["\t", ";", ",", " - ", " = "] {
        let file = "Week 3\n\nGerman|English\nrot|red\n\nblau|blue / azure\n".replace('|', sign);
        assert_eq!(answers(&file), ["text: rot = red", "text: blau = blue / azure"], "{sign}");
    }
    assert_eq!(
        answers("Ice floats;TRUE\nLead floats;false"),
        ["choice: Ice floats = True", "choice: Lead floats = False"]
    );
    assert_eq!(answers("No.,German,English,Note\n1,rot,red,easy"), ["text: rot = red"]);
    assert_eq!(answers("rot\tred, ruby, rose, rust\nblau\tblue")[1], "text: blau = blue");
    assert_eq!(
        answers(r#"[{"kind": "Text ", "question": "rot", "correct": ["red"]}]"#),
        ["text: rot = red"]
    );
    let list = Document::parse(
        b"eins\tone\nein\tone\nzwei\ttwo\ndrei\tthree\nvier\tfour\nacht\teight",
        Default::default(),
    )
    .unwrap();
    let ask = |kind, is_reversed| {
        list.read(&Layout { words: Some(WordList { kind, is_reversed }), ..Layout::default() })
            .questions()
    };
    assert_eq!(ask(KindName::Text, true)[0].kind.answer(), "eins / ein");
    assert_eq!(ask(KindName::Choice, false)[0].kind.items(), ["one", "two", "three", "four"]);
    assert_eq!(
        ask(KindName::Match, false)
            .iter()
            .map(|question| question.kind.prompts().len())
            .collect::<Vec<_>>(),
        [3, 3]
    );
}

#[test]
fn a_word_list_that_is_asked_as_matches_tells_what_they_cannot_show() {
    let as_matches = |file: &[u8]| {
        let words = Some(WordList { kind: KindName::Match, is_reversed: false });
        let list = Document::parse(file, Default::default()).unwrap();
        list.read(&Layout { words, ..Layout::default() })
    };
    let list = "#separator:tab\n#html:true\nrot\tred<img src='red.png'>\nblau\tblue";
    let with_its_picture = testbed::zipped(&[("list.txt", list.as_bytes()), ("red.png", b"red")]);
    for file in [list.as_bytes(), with_its_picture.as_slice()] {
        let reading = as_matches(file);
        let unused: Vec<_> = reading.unused().iter().map(|unused| unused.text.as_str()).collect();
        assert_eq!((reading.questions().len(), unused), (1, vec!["red.png"]));
    }
    let struck_out = as_matches(format!("{list} <s>green</s>").as_bytes());
    assert!(struck_out.entries[0].fault().unwrap().to_string().contains("struck out"));
}
