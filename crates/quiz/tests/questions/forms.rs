//! Typed tests, Word, Moodle's two forms, and the files that teachers brought.

use std::fs;

use api::questions::QuizError;
use custom_puzzle_quiz::{Document, Entry, Reading};

pub fn read(bytes: impl AsRef<[u8]>) -> Reading {
    Document::parse(bytes.as_ref(), Default::default()).unwrap().read(&Default::default())
}

/// Each entry as "question | answer | *right answer", or as its row and fault.
pub fn shown(reading: &Reading) -> Vec<String> {
    let show = |entry: &Entry| match entry.fault() {
        Some(fault) => format!("{}: {fault}", entry.place.at),
        None => {
            let star = |index| {
                if entry.draft.right == Some(index) || entry.draft.ticked.contains(&index) {
                    "*"
                } else {
                    ""
                }
            };
            let answers =
                entry.draft.offered().map(|(index, text)| format!(" | {}{text}", star(index)));
            entry.draft.question.clone() + &answers.collect::<String>()
        }
    };
    reading.entries.iter().map(show).collect()
}

pub fn unused(reading: &Reading) -> Vec<String> {
    reading.unused().iter().map(|unused| format!("{}: {}", unused.what, unused.text)).collect()
}

/// The fuzzer's seeds are also samples of their forms.
pub fn seed(name: &str) -> String {
    fs::read_to_string(testbed::workspace().join("crates/fuzz/seeds").join(name)).unwrap()
}

#[test]
fn a_typed_test_reads_the_same_however_it_marks_its_answers() {
    for test in [
        "1. One?\na) p\n*b) yes\nc) q\n2. Two?\n*a) yes\nb) s",
        "Test, week 2\nName: ____\n\nQ1: One?\n(A) p\n(B) yes ✓\n(C) q\n\nQ2: Two?\n(A) yes (correct)\n(B) s",
        "Question 1\nOne?\n\nA. p\n\nB. yes\n\nC. q\n\nAnswer: yes\n\nQuestion 2\nTwo?\n\nA. yes\n\nB. s\n\nAns: a",
        "1) One?\na. p\nb. yes\nc. q\n2) Two?\na. yes\nb. s\nAnswer key\n1-B, 2-A",
        "1.One?\na) p  b) yes  c) q\n2.Two?\na) yes\tb) s\n\nAnswers: 1B 2A",
        "One?\nA) p\nB) yes\nC) q\n\nTwo?\nA) yes\nB) s\n\nKey:\n1. B) yes\n2. yes",
        "1. One?\n1) p\n2) yes\n3) q\nAnswer: 2\n2. Two?\n1) yes\n2) s\nAnswer: 1",
        "One?\n- p\n- yes ✓\n- q\n\nTwo?\n- [x] yes\n- [ ] s",
        "1. One?\nа) p\nб) yes\nв) q\nОтвет: Б\n2. Two?\nА) yes\nБ) s\nПравильный ответ: а",
        "One?\nA. p\nB. yes\nC. q\nANSWER: В\nExplanation: One.\nTwo?\nA. yes\nB. s\nANSWER: А",
        "1. One? a) p b) yes c) q\nAns. B\n2. Two? a) yes b) s\nThe correct answer is A",
        "One?\na) p\tc) q\nb) yes\nTwo?\na) yes\nb) s\nAnswers: B, A",
        "1. One?\na) p\nb) yes\nc) q\n2. Two?\na) yes\nb) s\nAnswer key\n1. B\n2. A\n\nTotal: 2 marks",
        "1、One?\nＡ．p\nＢ．yes\nＣ．q\n答案：B\n2、Two?\nA、yes\nB、s\n答案：Ａ",
        "Plants\nOne?\nA p\nB yes\nC q\nXalasi: B\nTwo?\nA yes\nB s\nXalasi: A",
        "1. One?\np\nyes\nq\nAnswer: yes\n2. Two?\nyes\ns\nAnswer: yes",
        "## Quiz\n\n**1. One?**\n\n* p\n* **yes**\n* q\n\n**2. Two?**\n\n* **yes**\n* s",
        "###### 1. One?\n\n- A: p\n- B: yes\n- C: q\n\n<details><summary><b>Answer</b></summary>\n\n#### Answer: B\n\n</details>\n\n---\n\n###### 2. Two?\n\n- A: yes\n- B: s\n\n#### Answer: A",
        "1. One?\n① p ② yes ③ q\n정답: ②\n2. Two?\n① yes ② s\n정답: 1",
        "1. One?\nأ) p\nب) yes\nج) q\nالإجابة: ب\n2. Two?\nأ) yes\nب) s\nالإجابة: أ",
        "One?\n- p\n+ yes\n- q\n\nTwo?\n+ yes\n- s",
        "1. One?\ni) p\nii) yes\niii) q  Answer: ii\n2. Two?\ni) yes\nii) s\nAnswer:\ni",
        "1. One?\na) p\nb) yes\nc) q\n2. Two?\na) yes\nb) s\n\n| Question | Answer |\n|--|--|\n| 1 | B |\n| 2 | A |",
        "Part A\n1. One?\na) p\nb) yes\nc) q\nKey\n1. b\n\nPart B\n1. Two?\na) yes\nb) s\nKey\n1. a",
        r#"{"quiz":{"questions":[{"question":"One?","options":{"A":"p","B":"yes","C":"q"},"answer":"B"},{"question":"Two?","options":["A) yes","B) s"],"answer":"A"}]}}"#,
        r#"[{"text":"One?","choices":["p","yes","q"],"correct":"yes"},{"text":"Two?","answers":[{"text":"yes","correct":true},{"text":"s"}]}]"#,
    ] {
        assert_eq!(shown(&read(test)), ["One? | p | *yes | q", "Two? | *yes | s"], "{test}");
    }
}

#[test]
fn a_typed_statement_is_true_or_false_without_a_list() {
    for test in [
        "1. One?\na) p\n*b) yes\n2. Ice floats.\nAnswer: True\n3. Lead floats.\nAnswer: false.",
        "Test\n\nOne?\n- p\n- yes ✓\n\nIce floats.\nANSWER: T\nLead floats.\n\nANSWER: F",
        "One?\nA. p\nB. yes\nANSWER: B\nIce floats.\nANSWER: TRUE\nLead floats.\nA. True\nB. False\nANSWER: False",
    ] {
        let expected =
            ["One? | p | *yes", "Ice floats. | *True | False", "Lead floats. | True | *False"];
        assert_eq!(shown(&read(test)), expected, "{test}");
        assert!(read(test).entries[1].draft.fixed_order);
    }
    assert_eq!(
        shown(&read("1. Uno.\nRisposta: Falso\n2. Due.\nRisposta: vero")),
        ["Uno. | Vero | *Falso", "Due. | *Vero | Falso"]
    );
}

#[test]
fn what_only_looks_like_a_label_or_a_key_stays_text() {
    let test = "2.5 kg is?\nA. 1\nB. 2\nC. 3\n*D. 4\nE. coli is what?\n*A. Vitamins A and B. Both\nB. f(b) or (c) here";
    assert_eq!(
        shown(&read(test)),
        [
            "2.5 kg is? | 1 | 2 | 3 | *4",
            "E. coli is what? | *Vitamins A and B. Both | f(b) or (c) here"
        ]
    );
    let dates =
        "Question,A,B,Correct\nWhen?,1. May,2. May,A\n3. FC who?,A. Lincoln,J. Adams,B\nWho?,x,y,A";
    assert_eq!(
        shown(&read(dates))[..2],
        ["When? | *1. May | 2. May", "3. FC who? | A. Lincoln | *J. Adams"]
    );
}

#[test]
fn a_typed_question_that_cannot_be_asked_is_named() {
    let test = "1. Open question?\n\n2. One?\na) p\n*b) yes\n\n3. Unmarked?\na) p\nb) q\n\n4. Twice?\n*a) p\n*b) q\n\n5. Off?\na) p\nb) q\nAnswer: maybe";
    assert_eq!(
        shown(&read(test)),
        [
            "1: it has no lettered answers",
            "One? | p | *yes",
            "7: no answer is marked as right",
            "Twice? | *p | *q",
            "15: its right answer “maybe” matches none of its answers",
        ]
    );
    assert_eq!(read(seed("typed/marks.txt")).entries[1].draft.explanation, "When it is ripe.");
}

#[test]
fn instructions_and_remarks_join_no_question_or_answer() {
    let test = "Rules:\na) Use a pen.\nb) Be quiet.\n\n1. One?\na) p\nb) yes\nPart B\n2. Two?\na) yes\nb) s\nb) t\n3. Three?\na) yes\nb) s\n\nKey\n1B 2A 3A";
    assert_eq!(
        shown(&read(test))[1..],
        ["One? | p | *yes", "Two? | *yes | s | t", "Three? | *yes | s"]
    );
    assert_eq!(unused(&read(test)), ["Line 8: Part B"]);
}

#[test]
fn gift_and_moodle_xml() {
    let gift = read(seed("gift/kinds.txt"));
    assert_eq!(
        shown(&gift),
        [
            "What is 3²? | *9 | 6 | 5",
            "If x = 2, then x + x is _____ exactly. | 2 | *4 | 8",
            "Zero is even. | *True | False",
            "Name a prime. | 2 | 3"
        ]
    );
    let notes: Vec<_> = gift.entries[..2]
        .iter()
        .map(|entry| (&*entry.draft.category, &*entry.draft.explanation))
        .collect();
    assert_eq!(notes, [("Maths", "Three threes."), ("Maths", "Two twos.")]);

    let document =
        Document::parse(seed("moodle/kinds.txt").as_bytes(), Default::default()).unwrap();
    let moodle = document.read(&Default::default());
    assert_eq!(
        shown(&moodle),
        [
            "Is 2 < 3 or\nH₂O? | No | *Yes | Maybe",
            "Zero is odd. | True | *False",
            "3: it is of a kind that cannot be asked here, such as an essay"
        ]
    );
    let first = &moodle.entries[0];
    assert_eq!((&*first.draft.explanation, first.draft.fixed_order), ("Both & more.", true));
    assert_eq!(document.picture(first.picture.as_ref().unwrap()), Some(&[0, 1, 2][..]));
}

#[test]
fn words_own_lists_and_styles_are_read() {
    let parts = seed("word/lists.txt");
    let word = testbed::word_document(parts.split('\0').collect::<Vec<_>>().try_into().unwrap());
    assert_eq!(shown(&read(word)), ["What is 2³? | 6 | *8 | 9", "Which is wet? | *Rain | Sand"]);

    let run = |look: &str, text: &str| format!("<w:r><w:rPr>{look}</w:rPr><w:t>{text}</w:t></w:r>");
    let question =
        [run("", "Is 10"), run("<w:position w:val='8'/>", "2"), run("", " even?")].concat();
    let answers = [run("<w:b/>", "a)"), run("", " no  "), run("<w:b/>", "b) yes")].concat();
    let word =
        testbed::word_document([&format!("<w:p>{question}</w:p><w:p>{answers}</w:p>"), "", ""]);
    assert_eq!(shown(&read(word)), ["Is 10² even? | no | *yes"]);
}

#[test]
fn a_refusal_names_its_true_cause() {
    let deep = format!("<quiz>{}", "<a>".repeat(100_000));
    let cases: [(&[u8], &str); 9] = [
        (b"%PDF-1.7", "a PDF"),
        (b"<!DOCTYPE html><p>", "a web page"),
        (b"<?xml version='1.0'?><svg/>", "neither Moodle"),
        (b"<quiz><question>", "cut short"),
        (b"PK\x03\x04 and no more", "cut short"),
        (&testbed::zipped(&[("ppt/presentation.xml", b"")]), "another kind"),
        (b"\xd0\xcf\x11\xe0 a letter", "old Office format"),
        (b"Dear parents,\nthe trip is on Monday.", "neither rows"),
        (deep.as_bytes(), "too large"),
    ];
    for (file, cause) in cases {
        let refusal: QuizError = Document::parse(file, Default::default()).err().unwrap();
        assert!(refusal.to_string().contains(cause), "{refusal}");
    }
}
