//! QTI 1.2, as Canvas exports a quiz, and the choices of QTI 2.

use api::{
    Language,
    import::{Place, Unit},
    message,
    questions::{Draft, KindName},
};

use super::graded::{self, Graded};
use crate::{
    Entry, Reading,
    blocks::{Leftovers, Line, Loss},
    read::{html, xml::Element},
};

/// Adds the questions of one file of a package.
pub fn read(root: &Element, language: Language, reading: &mut Reading) {
    let items = root.all("questestinterop").into_iter().flat_map(|quiz| quiz.all("item"));
    for item in items.chain(root.all("assessmentItem")) {
        let mut entry =
            Entry::new(Place::new(Unit::Question, reading.entries.len() + 1), Draft::default());
        let kind = item
            .all("qtimetadatafield")
            .into_iter()
            .find(|field| field.text().contains("question_type"))
            .and_then(|field| field.child("fieldentry"))
            .map(Element::text)
            .unwrap_or_default();
        match item.child("presentation") {
            Some(shown) if kind.trim() == "text_only_question" => {
                reading.unused.add(message!(import_unused_text), &material(shown, language).text)
            }
            shown => {
                match shown {
                    Some(shown) => question(&mut entry, item, shown, language, &mut reading.unused),
                    None => later_question(&mut entry, item, language, &mut reading.unused),
                }
                reading.unused.gather(
                    message!(import_unused_titles),
                    &item.attribute("title").unwrap_or_default(),
                );
                reading.entries.push(entry);
            }
        }
    }
}

/// The text and pictures in `parent`, without those of its responses.
fn material(parent: &Element, language: Language) -> Line {
    let mut line = Line::default();
    for part in parent.elements() {
        match part.name() {
            "mattext" | "matemtext"
                if part.attribute("texttype").is_some_and(|kind| kind.contains("html")) =>
            {
                line.append("\n", &html::shown(&part.text(), language))
            }
            "mattext" | "matemtext" => line.append("\n", &Line::of(part.text().trim())),
            "matimage" => line.push_picture(part.attribute("uri").unwrap_or_default()),
            "mataudio" | "matvideo" | "matapplet" | "matapplication" => line.lose(Loss::Object),
            "material" | "flow" | "flow_mat" => line.append("\n", &material(part, language)),
            _ => {}
        }
    }
    line
}

/// Those that must hold, and not those under a `not`.
fn tests<'a>(condition: &'a Element) -> Vec<&'a Element<'a>> {
    let within = |part: &'a Element| match part.name() {
        "conditionvar" | "and" | "or" => tests(part),
        name if name.starts_with("var") => vec![part],
        _ => Vec::new(),
    };
    condition.elements().flat_map(within).collect()
}

fn question(
    entry: &mut Entry,
    item: &Element,
    shown: &Element,
    language: Language,
    unused: &mut Leftovers,
) {
    let stem = material(shown, language);
    entry.take(None, &stem.extras);
    entry.draft.question = stem.text;
    for feedback in item.all("itemfeedback") {
        let text = material(feedback, language).text;
        match feedback.attribute("ident").unwrap_or_default().trim_end_matches("_fb") {
            "general" | "correct" => entry.draft.explanation.extend(["\n", &text]),
            _ => unused.gather(message!(import_unused_feedback), &text),
        }
    }
    let score = |condition: &Element| {
        let change = condition
            .child("setvar")
            .filter(|change| change.attribute("action").as_deref() != Some("Subtract"))?;
        change.text().trim().parse::<f32>().ok().filter(|score| *score > 0.0)
    };
    let scored: Vec<_> = item
        .all("respcondition")
        .into_iter()
        .take(100)
        .filter_map(|condition| Some((score(condition)?, tests(condition))))
        .collect();
    let weight = |response: &Element, label: &Element| {
        let names = |test: &&Element| {
            Some(test.text().trim()) == label.attribute("ident").as_deref()
                && test
                    .attribute("respident")
                    .is_none_or(|id| Some(id) == response.attribute("ident"))
        };
        scored
            .iter()
            .filter(|(_, tests)| tests.iter().any(names))
            .map(|(score, _)| *score)
            .fold(0.0, f32::max)
    };
    let offered = |response: &Element| -> Vec<_> {
        response
            .all("response_label")
            .into_iter()
            .take(100)
            .map(|label| Graded {
                weight: weight(response, label),
                text: material(label, language),
                ..Graded::default()
            })
            .collect()
    };
    let (choices, typed) = (
        shown.all("response_lid"),
        [shown.all("response_str"), shown.all("response_num")].concat(),
    );
    let is_match = item.all("fieldentry").iter().all(|field| !field.text().contains("multiple_"))
        && choices.iter().all(|response| !material(response, language).is_blank());
    match (&choices[..], typed.len()) {
        ([only], 0)
            if only.attribute("rcardinality").as_deref() != Some("Ordered")
                && material(only, language).is_blank() =>
        {
            let kind = if only.attribute("rcardinality").as_deref() == Some("Multiple") {
                KindName::Multi
            } else {
                KindName::Choice
            };
            graded::fill(entry, kind, offered(only), unused);
        }
        ([first, _, ..], 0) if is_match && choices.len() <= 100 => {
            let partner = |response: &Element| {
                offered(response)
                    .into_iter()
                    .find(|answer| answer.weight > 0.0)
                    .map(|answer| answer.text.text)
                    .unwrap_or_default()
            };
            let mut pairs: Vec<_> = choices
                .iter()
                .map(|response| (material(response, language), partner(response)))
                .collect();
            let spare: Vec<_> = offered(first)
                .into_iter()
                .filter(|answer| pairs.iter().all(|pair| pair.1 != answer.text.text))
                .collect();
            pairs.extend(spare.into_iter().map(|answer| (Line::default(), answer.text.text)));
            graded::fill_pairs(entry, pairs);
        }
        ([], 1) if !scored.is_empty() && item.all("calculated").is_empty() => {
            let is_number = typed[0].name() == "response_num"
                || typed[0].all("render_fib").iter().any(|field| {
                    matches!(field.attribute("fibtype").as_deref(), Some("Decimal" | "Integer"))
                });
            let accepted = |(weight, tests): &(f32, Vec<&Element>)| -> Vec<_> {
                let bound = |name: &str| {
                    tests.iter().find(|test| test.name().starts_with(name)).map(|test| test.text())
                };
                let range = bound("vargt")
                    .zip(bound("varlt"))
                    .map(|(least, most)| vec![format!("{least}..{most}")]);
                let texts = range.unwrap_or_else(|| {
                    tests
                        .iter()
                        .filter(|test| test.name() == "varequal")
                        .map(|test| test.text().replace('*', "\\*"))
                        .collect()
                });
                texts
                    .into_iter()
                    .map(|text| Graded {
                        weight: *weight,
                        text: Line::of(text),
                        ..Graded::default()
                    })
                    .collect()
            };
            graded::fill(
                entry,
                if is_number { KindName::Number } else { KindName::Text },
                scored.iter().flat_map(accepted).collect(),
                unused,
            );
        }
        _ => entry.flag(message!(import_skip_other_kind)),
    }
}

fn later_question(entry: &mut Entry, item: &Element, language: Language, unused: &mut Leftovers) {
    let Some(body) = item.child("itemBody") else { return };
    let (mut stem, choices) = (html::of_element(body, language), body.all("choiceInteraction"));
    choices
        .iter()
        .filter_map(|choice| choice.child("prompt"))
        .for_each(|prompt| stem.append("\n", &html::of_element(prompt, language)));
    entry.take(None, &stem.extras);
    entry.draft.question = stem.text;
    let ([choice], [response]) = (&choices[..], &item.all("responseDeclaration")[..]) else {
        return entry.flag(message!(import_skip_other_kind));
    };
    let right: Vec<_> = response
        .all("correctResponse")
        .into_iter()
        .flat_map(Element::elements)
        .map(|value| value.text().trim().to_owned())
        .collect();
    let answer = |answer: &Element| Graded {
        weight: if right.contains(&answer.attribute("identifier").unwrap_or_default()) {
            100.0
        } else {
            0.0
        },
        text: html::of_element(answer, language),
        ..Graded::default()
    };
    let kind = if response.attribute("cardinality").as_deref() == Some("multiple") {
        KindName::Multi
    } else {
        KindName::Choice
    };
    graded::fill(
        entry,
        kind,
        choice.all("simpleChoice").into_iter().take(100).map(answer).collect(),
        unused,
    );
}
