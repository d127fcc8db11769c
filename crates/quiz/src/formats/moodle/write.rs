//! A set as a file for Moodle's question bank.

use api::{
    PictureId,
    questions::{Choice, Kind, Question},
};
use base64::{Engine, engine::general_purpose::STANDARD};
use quick_xml::escape::escape;

use super::{DIFFICULTY, IGNORES_ACCENTS, PART_CREDIT, POLL};
use crate::read::html;

/// Gives a picture's JPEG.
type Pictures<'a> = &'a dyn Fn(&PictureId) -> Option<Vec<u8>>;

pub fn to_moodle_xml(questions: &[Question], pictures: Pictures) -> Vec<u8> {
    let (mut xml, mut category) =
        ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n".to_owned(), "");
    for question in questions {
        if question.category != category {
            category = &question.category;
            let path = format!("$course$/top/{}", category.replace('/', "//"));
            xml += &element(
                "question",
                "type=\"category\"",
                &element("category", "format=\"plain_text\"", &value("text", &path)),
            );
        }
        xml += &item(question, pictures);
    }
    (xml + "</quiz>\n").into()
}

fn element(name: &str, attributes: &str, content: &str) -> String {
    format!("<{}>{content}</{name}>\n", [name, attributes].join(" ").trim_end())
}

/// XML cannot hold control characters.
fn value(name: &str, text: &str) -> String {
    element(name, "", &escape(text.replace(|c: char| c.is_control() && !"\n\t".contains(c), " ")))
}

/// The attribute that names its format, and its content. Only a picture or code needs HTML.
fn written(text: &str, jpeg: Option<Vec<u8>>) -> (&'static str, String) {
    const HTML: &str = "format=\"html\"";
    match jpeg {
        Some(jpeg) => {
            let html = html::of(text) + "<br><img src=\"@@PLUGINFILE@@/picture.jpg\" alt=\"\">";
            let file = element(
                "file",
                "name=\"picture.jpg\" path=\"/\" encoding=\"base64\"",
                &STANDARD.encode(jpeg),
            );
            (HTML, value("text", &html) + &file)
        }
        None if text.contains("```") => (HTML, value("text", &html::of(text))),
        None => ("format=\"plain_text\"", value("text", text)),
    }
}

fn answer(fraction: f32, (format, content): (&str, String)) -> String {
    element("answer", &format!("fraction=\"{fraction:.5}\" {format}"), &content)
}

fn item(question: &Question, pictures: Pictures) -> String {
    let (kind, body) = answers(&question.kind, pictures);
    let part = |name, (format, content): (&str, String)| element(name, format, &content);
    let tags = [
        (!question.kind.is_graded()).then(|| POLL.to_owned()),
        question.kind.gives_part_credit().then(|| PART_CREDIT.to_owned()),
        matches!(question.kind, Kind::Text { ignores_accents: true, .. })
            .then(|| IGNORES_ACCENTS.to_owned()),
        question.difficulty.map(|tier| format!("{DIFFICULTY}{tier}")),
    ];
    let tags: String =
        tags.iter().flatten().map(|tag| element("tag", "", &value("text", tag))).collect();
    let content = [
        element("name", "", &value("text", &question.text.chars().take(60).collect::<String>())),
        part("questiontext", written(&question.text, question.picture.as_ref().and_then(pictures))),
        part("generalfeedback", written(&question.explanation, None)),
        value("defaultgrade", if question.kind.is_graded() { "1" } else { "0" }),
        body,
        element("tags", "", &tags),
    ];
    element("question", &format!("type=\"{kind}\""), &content.concat())
}

/// Moodle's name for the kind, and the elements that are particular to it.
fn answers(kind: &Kind, pictures: Pictures) -> (&'static str, String) {
    let offered = |fraction: &dyn Fn(usize) -> f32| -> String {
        let picture = |index: usize| kind.pictures().get(index)?.as_ref().and_then(pictures);
        kind.items()
            .iter()
            .enumerate()
            .map(|(index, text)| answer(fraction(index), written(text, picture(index))))
            .collect()
    };
    let choices = |is_single: bool, is_fixed: bool, answers: String| {
        let flags = value("single", &is_single.to_string())
            + &value("shuffleanswers", &(!is_fixed).to_string());
        ("multichoice", flags + &answers)
    };
    match kind {
        Kind::Choice(Choice { right, fixed_order, .. }) => {
            choices(true, *fixed_order, offered(&|index| if index == *right { 100.0 } else { 0.0 }))
        }
        Kind::Several { right, fixed_order, part_credit, .. } => {
            let share = 100.0 / right.len() as f32;
            let penalty = if *part_credit { -share } else { -100.0 };
            choices(
                false,
                *fixed_order,
                offered(&|index| if right.contains(&index) { share } else { penalty }),
            )
        }
        Kind::Poll { answers } if answers.is_empty() => ("essay", value("responseformat", "plain")),
        Kind::Poll { .. } => choices(true, true, offered(&|_| 100.0)),
        Kind::Text { spellings, .. } => {
            let accepted = spellings
                .iter()
                .map(|spelling| answer(100.0, ("", value("text", &spelling.replace('*', "\\*")))));
            ("shortanswer", value("usecase", "0") + &accepted.collect::<String>())
        }
        Kind::Number { value: number, tolerance, unit } => {
            let units = element(
                "units",
                "",
                &element("unit", "", &(value("multiplier", "1") + &value("unit_name", unit))),
            );
            let right = answer(100.0, ("", value("text", number) + &value("tolerance", tolerance)));
            ("numerical", if unit.is_empty() { right } else { right + &units })
        }
        Kind::Order { part_credit, .. } => {
            let grading = if *part_credit { "ABSOLUTE_POSITION" } else { "ALL_OR_NOTHING" };
            let settings =
                [("layouttype", "VERTICAL"), ("selecttype", "ALL"), ("gradingtype", grading)];
            (
                "ordering",
                settings.map(|(name, text)| value(name, text)).concat()
                    + &offered(&|index| index as f32 + 1.0),
            )
        }
        Kind::Match { prompts, partners, .. } => {
            let pair = |(index, partner): (usize, &String)| {
                let (format, prompt) = written(prompts.get(index).map_or("", String::as_str), None);
                element(
                    "subquestion",
                    format,
                    &(prompt + &element("answer", "", &value("text", partner))),
                )
            };
            ("matching", partners.iter().enumerate().map(pair).collect())
        }
    }
}
