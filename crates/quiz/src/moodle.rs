//! Moodle XML.

use std::collections::HashMap;

use api::{message, questions::Draft};
use base64::{Engine, engine::general_purpose::STANDARD};

use crate::{Entry, html, xml::Element};

/// With the pictures that the questions carry, by name.
pub fn read(quiz: &Element) -> (Vec<Entry>, HashMap<String, Vec<u8>>) {
    let (mut entries, mut pictures, mut category) = (Vec::new(), HashMap::new(), String::new());
    for item in quiz.all("question") {
        let kind = item.attribute("type").unwrap_or_default().to_lowercase();
        let text = |name| item.child(name).map(shown).unwrap_or_default();
        match &*kind {
            "category" => category = category_of(&text("category").0),
            "description" => {}
            _ => {
                let number = entries.len() + 1;
                let mut entry = question(item, &kind, number);
                entry.draft.category.clone_from(&category);
                entry.picture = text("questiontext").1;
                if let Some(bytes) = item.child("questiontext").and_then(embedded_picture) {
                    pictures.insert(entry.picture.insert(number.to_string()).clone(), bytes);
                }
                entries.push(entry);
            }
        }
    }
    (entries, pictures)
}

/// "Plants" of "$course$/top/Science/Plants".
pub fn category_of(path: &str) -> String {
    let last =
        path.trim().rsplit('/').next().filter(|name| *name != "top" && !name.starts_with('$'));
    last.unwrap_or_default().to_owned()
}

fn shown(holder: &Element) -> (String, Option<String>) {
    let text = holder.child("text").map(Element::text).unwrap_or_default();
    match holder.attribute("format").as_deref() {
        Some("plain_text" | "markdown") => (text, None),
        Some("html") => html::shown(&text),
        _ => html::shown(&text.trim().replace('\n', "<br>")),
    }
}

fn embedded_picture(holder: &Element) -> Option<Vec<u8>> {
    STANDARD.decode(holder.child("file")?.text().replace(char::is_whitespace, "")).ok()
}

fn question(item: &Element, kind: &str, number: usize) -> Entry {
    let text = |holder: Option<&Element>| holder.map(|holder| shown(holder).0).unwrap_or_default();
    let answers = item.all("answer");
    let weight = |answer: &&Element| {
        answer.attribute("fraction").and_then(|weight| weight.parse().ok()).unwrap_or(0.0)
    };
    let right = best(&answers.iter().map(weight).collect::<Vec<_>>());
    let mut explanation = text(item.child("generalfeedback"));
    if let ("", [right]) = (&*explanation, &right[..]) {
        explanation = text(answers[*right].child("feedback"));
    }
    let answer = |answer: &&Element| match (kind, text(Some(answer))) {
        ("truefalse", truth) if truth == "true" => "True".to_owned(),
        ("truefalse", truth) if truth == "false" => "False".to_owned(),
        (_, text) => text,
    };
    let is_unshuffled = item
        .child("shuffleanswers")
        .is_some_and(|flag| matches!(flag.text().trim(), "0" | "false"));
    let draft = Draft {
        question: text(item.child("questiontext")),
        answers: answers.iter().map(answer).collect(),
        fixed_order: is_unshuffled || kind == "truefalse",
        explanation,
        ..Draft::default()
    };
    match kind {
        "multichoice" | "truefalse" => Entry::new(number, draft, &right),
        _ => Entry::troubled(number, draft, message!(import_skip_other_kind)),
    }
}

/// The answers that earn the most, if any earns something.
pub fn best(weights: &[f32]) -> Vec<usize> {
    let most = weights.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
    // Answers that share the marks must all be chosen.
    let is_right = |weight: f32| if most < 100.0 { weight > 0.0 } else { weight == most };
    (0..weights.len()).filter(|&index| is_right(weights[index])).collect()
}
