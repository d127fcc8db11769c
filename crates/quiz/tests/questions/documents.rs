//! Word processors' files, and other programs' formats.

use api::questions::Span;

use crate::forms::{read, shown, unused};

fn paragraphs(lines: &[&str]) -> String {
    lines
        .iter()
        .map(|line| {
            if line.contains('<') {
                format!("<w:p>{line}</w:p>")
            } else {
                format!("<w:p><w:r><w:t>{line}</w:t></w:r></w:p>")
            }
        })
        .collect()
}

fn asked(question: &str) -> custom_puzzle_quiz::Reading {
    read(testbed::word_document([
        &paragraphs(&[
            &format!("<w:r><w:t>1. </w:t></w:r>{question}"),
            "a) p",
            "b) q",
            "Answer: b",
        ]),
        "",
        "",
    ]))
}

#[test]
fn a_word_question_reads_as_word_shows_it() {
    let boxed = "<w:drawing><w:txbxContent><w:p><w:r><w:t>In a box?</w:t></w:r></w:p></w:txbxContent></w:drawing>";
    for (runs, text, left_over) in [
        (
            "<w:r><w:t>6</w:t><w:sym w:font='Symbol' w:char='F0B4'/><w:t>7</w:t></w:r><w:r><w:rPr><w:rFonts w:ascii='Symbol'/></w:rPr><w:t>p</w:t></w:r>",
            "6×7π",
            "",
        ),
        (
            "<w:r><w:ruby><w:rt><w:r><w:t>やま</w:t></w:r></w:rt><w:rubyBase><w:r><w:t>山</w:t></w:r></w:rubyBase></w:ruby></w:r>",
            "山",
            "Readings above words: やま",
        ),
        (
            "<w:del><w:r><w:delText>Old</w:delText></w:r></w:del><w:ins><w:r><w:t>New</w:t></w:r></w:ins>",
            "New",
            "Deleted text: Old",
        ),
        (
            &format!(
                "<w:r><mc:AlternateContent><mc:Choice>{boxed}</mc:Choice><mc:Fallback>{boxed}</mc:Fallback></mc:AlternateContent></w:r>"
            ),
            "In a box?",
            "",
        ),
    ] {
        assert_eq!(
            (shown(&asked(runs)), unused(&asked(runs)).concat()),
            (vec![format!("{text} | p | *q")], left_over.to_owned())
        );
    }
    for lost in [
        "<w:object/>",
        "<w:sym w:font='Webdings' w:char='F041'/>",
        "<w:rPr><w:strike/></w:rPr><w:t>not</w:t>",
        "<w:drawing><a:blip r:embed='none'/></w:drawing>",
    ] {
        assert_eq!(
            asked(&format!("<w:r><w:t>Which?</w:t></w:r><w:r>{lost}</w:r>")).questions(),
            [],
            "{lost}"
        );
    }
}

#[test]
fn every_part_of_an_equation_is_laid_out() {
    let part = |name: &str| format!("<m:{name}><m:r><m:t>x</m:t></m:r></m:{name}>");
    for (name, parts) in [
        ("f", "num den"),
        ("sSup", "e sup"),
        ("sSubSup", "e sub sup"),
        ("sPre", "sub sup e"),
        ("rad", "deg e"),
        ("d", "e e"),
        ("nary", "sub sup e"),
        ("limLow", "e lim"),
        ("acc", "e"),
        ("bar", "e"),
        ("func", "fName e"),
        ("eqArr", "e e"),
    ] {
        let question = &asked(&format!(
            "<m:oMath><m:{name}>{}</m:{name}></m:oMath>",
            parts.split(' ').map(part).collect::<String>()
        ))
        .questions()[0];
        assert!(
            matches!(
                typeset::written(&question.text, question.markup).spans[..],
                [Span::Formula(_)]
            ),
            "{}",
            question.text
        );
    }
}

#[test]
fn a_gift_question_runs_to_a_blank_line() {
    let reading = read(
        "::a::Ice is {~hot =cold}\nto the touch.\n\nIce floats.{T#No, it does.#Yes.}\n\nA remark.",
    );
    assert_eq!(
        shown(&reading),
        ["Ice is _____\nto the touch. | hot | *cold", "Ice floats. | *True | False"]
    );
    assert_eq!(reading.entries[1].draft.explanation, "No, it does.\nYes.");
    assert_eq!(unused(&reading), ["Questions’ titles: a", "Line 6: A remark."]);
}

#[test]
fn canvas_and_blackboard_bring_their_kinds() {
    let text = |text: &str| format!("<material><mattext>{text}</mattext></material>");
    let choice = |id: &str, prompt: &str, kind: &str| {
        let labels = ["p", "q", "r"]
            .map(|name| format!("<response_label ident='{name}'>{}</response_label>", text(name)));
        format!(
            "<response_lid ident='{id}' rcardinality='{kind}'>{prompt}<render_choice>{}</render_choice></response_lid>",
            labels.concat()
        )
    };
    let scored = |tests: &str| {
        format!(
            "<respcondition><conditionvar>{tests}</conditionvar><setvar>100</setvar></respcondition>"
        )
    };
    let item = |responses: &str, rules: &str| {
        format!(
            "<item><presentation>{}{responses}</presentation><resprocessing>{rules}</resprocessing></item>",
            text("Q")
        )
    };
    let items = [
        item(
            &choice("a", "", "Multiple"),
            &scored(
                "<and><varequal>p</varequal><not><varequal>q</varequal></not><varequal>r</varequal></and>",
            ),
        ),
        item(
            "<response_str><render_fib/></response_str>",
            &scored("<varequal>grey</varequal><varequal>gray</varequal>"),
        ),
        item(
            "<response_str><render_fib fibtype='Decimal'/></response_str>",
            &scored(
                "<or><varequal>5</varequal><and><vargte>4</vargte><varlte>6</varlte></and></or>",
            ),
        ),
        item(
            &(choice("a", &text("1"), "Single") + &choice("b", &text("2"), "Single")),
            &(scored("<varequal respident='a'>q</varequal>")
                + &scored("<varequal respident='b'>p</varequal>")),
        ),
    ];
    let package = testbed::zipped(&[(
        "quiz/quiz.xml",
        format!("<questestinterop>{}</questestinterop>", items.concat()).as_bytes(),
    )]);
    let blackboard = "MA\tQ\tp\tcorrect\tq\tincorrect\tr\tCorrect\nFIB\tQ\tgrey\tgray\nNUM\tQ\t5\t1\nMAT\tQ\t1\tq\t2\tp";
    for file in [package, blackboard.into()] {
        let answers: Vec<_> =
            read(file).questions().iter().map(|question| question.kind.answer()).collect();
        assert_eq!(answers, ["p; r", "grey / gray", "5 ± 1", "1 ↔ q; 2 ↔ p"]);
    }
}
