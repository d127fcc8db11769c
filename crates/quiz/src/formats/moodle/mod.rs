//! Moodle XML.

mod write;

use std::collections::HashMap;

use api::{
    message,
    questions::{Draft, KindName},
};
use base64::{Engine, engine::general_purpose::STANDARD};
pub use write::to_moodle_xml;

use crate::{Entry, html, xml::Element};

/// Tags, for what Moodle has no setting for.
const POLL: &str = "poll";
const PART_CREDIT: &str = "part-credit";
const IGNORES_ACCENTS: &str = "ignore-accents";
const DIFFICULTY: &str = "difficulty-";

/// With the pictures that the questions carry, by name.
pub fn read(quiz: &Element) -> (Vec<Entry>, HashMap<String, Vec<u8>>) {
    let (mut entries, mut pictures, mut category) = (Vec::new(), HashMap::new(), String::new());
    let mut picture_of = |holder: &Element| match embedded_picture(holder) {
        Some(bytes) => {
            let name = pictures.len().to_string();
            pictures.insert(name.clone(), bytes);
            Some(name)
        }
        None => shown(holder).1,
    };
    for item in quiz.all("question") {
        match &*item.attribute("type").unwrap_or_default().to_lowercase() {
            "category" => category = category_of(&text_in(item, "category")),
            "description" => {}
            kind => {
                let mut entry = question(item, kind, entries.len() + 1);
                entry.draft.category.clone_from(&category);
                entry.picture = item.child("questiontext").and_then(&mut picture_of);
                if entry.draft.kind == KindName::Choice {
                    entry.answer_pictures =
                        item.all("answer").into_iter().map(&mut picture_of).collect();
                }
                entries.push(entry);
            }
        }
    }
    (entries, pictures)
}

/// "Plants" of "$course$/top/Science/Plants". A doubled stroke is a part of the name.
pub fn category_of(path: &str) -> String {
    let path = path.trim().replace("//", "\0");
    let last = path.rsplit('/').next().filter(|name| *name != "top" && !name.starts_with('$'));
    last.unwrap_or_default().replace('\0', "/")
}

fn shown(holder: &Element) -> (String, Option<String>) {
    let text = holder.child("text").map(Element::text).unwrap_or_default();
    match holder.attribute("format").as_deref() {
        Some("plain_text" | "markdown") => (text, None),
        Some("html") => html::shown(&text),
        _ => html::shown(&text.trim().replace('\n', "<br>")),
    }
}

fn text_in(parent: &Element, name: &str) -> String {
    parent.child(name).map(|holder| shown(holder).0).unwrap_or_default()
}

fn value_in(parent: &Element, name: &str) -> String {
    parent.child(name).map(|child| child.text().trim().to_owned()).unwrap_or_default()
}

fn embedded_picture(holder: &Element) -> Option<Vec<u8>> {
    STANDARD.decode(holder.child("file")?.text().replace(char::is_whitespace, "")).ok()
}

fn weight(answer: &Element) -> f32 {
    answer.attribute("fraction").and_then(|weight| weight.parse().ok()).unwrap_or(0.0)
}

fn question(item: &Element, kind: &str, number: usize) -> Entry {
    let mut answers = item.all("answer");
    let right = best(&answers.iter().map(|answer| weight(answer)).collect::<Vec<_>>());
    let mut explanation = text_in(item, "generalfeedback");
    if let ("", [right]) = (&*explanation, &right[..]) {
        explanation = text_in(answers[*right], "feedback");
    }
    let tags: Vec<_> = item.all("tag").into_iter().map(|tag| value_in(tag, "text")).collect();
    let has_tag = |wanted: &str| tags.iter().any(|tag| tag == wanted);
    let is_off = |flag| matches!(&*value_in(item, flag), "0" | "false");
    let texts = |answers: &[&Element]| answers.iter().map(|answer| shown(answer).0).collect();
    let common = Draft {
        question: text_in(item, "questiontext"),
        answers: texts(&answers),
        explanation,
        part_credit: has_tag(PART_CREDIT),
        ignores_accents: has_tag(IGNORES_ACCENTS),
        difficulty: tags
            .iter()
            .find_map(|tag| crate::reading::difficulty(tag.strip_prefix(DIFFICULTY)?)),
        ..Draft::default()
    };
    // What a pupil types is never HTML.
    let typed = right.iter().map(|&index| value_in(answers[index], "text")).collect::<Vec<_>>();
    let draft = match kind {
        _ if has_tag(POLL) => Draft { kind: KindName::Poll, ..common },
        "truefalse" => {
            let word = |answer: &String| {
                match &**answer {
                    "true" => "True",
                    "false" => "False",
                    other => other,
                }
                .to_owned()
            };
            return Entry::new(
                number,
                Draft {
                    answers: common.answers.iter().map(word).collect(),
                    fixed_order: true,
                    ..common
                },
                &right,
            );
        }
        "multichoice"
            if right.len() > 1 && !is_off("single") && weight(answers[right[0]]) >= 100.0 =>
        {
            return Entry::troubled(number, common, message!(import_skip_either_right));
        }
        "multichoice" | "multichoiceset" => {
            let kind = if is_off("single") || kind == "multichoiceset" {
                KindName::Multi
            } else {
                KindName::Choice
            };
            return Entry::new(
                number,
                Draft { kind, fixed_order: is_off("shuffleanswers"), ..common },
                &right,
            );
        }
        "shortanswer" => Draft { kind: KindName::Text, answers: typed, ..common },
        "numerical" => Draft {
            kind: KindName::Number,
            answers: typed.into_iter().take(1).collect(),
            tolerance: right
                .first()
                .map(|&index| value_in(answers[index], "tolerance"))
                .unwrap_or_default(),
            unit: item.all("unit_name").first().map(|unit| unit.text()).unwrap_or_default(),
            ..common
        },
        "matching" | "match" | "ddmatch" => {
            let pair = |pair: &Element| {
                (
                    shown(pair).0,
                    pair.child("answer")
                        .map(|partner| value_in(partner, "text"))
                        .unwrap_or_default(),
                )
            };
            let (prompts, answers) = item.all("subquestion").into_iter().map(pair).unzip();
            Draft { kind: KindName::Match, prompts, answers, ..common }
        }
        "ordering" => {
            answers.sort_by(|one, other| weight(one).total_cmp(&weight(other)));
            Draft { kind: KindName::Order, answers: texts(&answers), ..common }
        }
        _ => return Entry::troubled(number, common, message!(import_skip_other_kind)),
    };
    Entry::new(number, draft, &[])
}

/// The answers that earn the most, if any earns something.
pub fn best(weights: &[f32]) -> Vec<usize> {
    let most = weights.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
    // Answers that share the marks must all be chosen.
    let is_right = |weight: f32| if most < 100.0 { weight > 0.0 } else { weight == most };
    (0..weights.len()).filter(|&index| is_right(weights[index])).collect()
}
