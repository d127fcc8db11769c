//! Answers that each earn a share of the marks, as in Moodle's two formats and in QTI.

use api::{
    message,
    questions::{KindName, numbers},
};

use crate::{
    Entry,
    blocks::{Leftovers, Line},
};

#[derive(Default)]
pub struct Graded {
    /// 100 for all of the marks.
    pub weight: f32,
    pub text: Line,
    pub feedback: String,
}

/// Makes `entry` a question of this kind: a choice, several right, a text or a number. A number's
/// text may be "60:2" or "58..62".
pub fn fill(entry: &mut Entry, kind: KindName, answers: Vec<Graded>, unused: &mut Leftovers) {
    let most = answers.iter().map(|answer| answer.weight).fold(f32::MIN_POSITIVE, f32::max);
    let is_right = |answer: &Graded| {
        if kind == KindName::Multi { answer.weight > 0.0 } else { answer.weight == most }
    };
    let right: Vec<_> = (0..answers.len()).filter(|&index| is_right(&answers[index])).collect();
    let is_offered = matches!(kind, KindName::Choice | KindName::Multi);
    entry.draft.kind = kind;
    for answer in &answers {
        if is_right(answer) && entry.draft.explanation.trim().is_empty() {
            entry.draft.explanation.clone_from(&answer.feedback);
        } else {
            unused.gather(message!(import_unused_feedback), &answer.feedback);
        }
        if is_offered || is_right(answer) {
            entry.take(Some(entry.draft.answers.len()), &answer.text.extras);
            entry.draft.answers.push(answer.text.text.clone());
        } else {
            unused
                .gather(message!(import_unused_answers), answer.text.text.trim_matches(['*', ' ']));
        }
    }
    match kind {
        KindName::Choice | KindName::Number if right.len() > 1 => {
            entry.flag(message!(import_skip_either_right))
        }
        KindName::Text
            if entry.draft.answers.iter().any(|answer| answer.replace("\\*", "").contains('*')) =>
        {
            entry.flag(message!(import_skip_wildcard))
        }
        KindName::Number => {
            let (value, tolerance) = number(&entry.draft.answers.concat());
            (entry.draft.answers, entry.draft.tolerance) = (vec![value], tolerance);
        }
        _ if is_offered => entry.set_key(&right),
        _ => entry.draft.answers.iter_mut().for_each(|answer| *answer = answer.replace("\\*", "*")),
    }
}

fn number(text: &str) -> (String, String) {
    let range = text
        .split_once("..")
        .and_then(|(least, most)| numbers::read(least, '.').zip(numbers::read(most, '.')));
    // Rounded, as half of 0.1 and 0.2 is not 0.15 in binary.
    let half = |sum: f64| format!("{:.9e}", sum / 2.0).parse().unwrap_or(sum / 2.0).to_string();
    let (value, tolerance) = text.split_once(':').unwrap_or((text, ""));
    range.map_or_else(
        || (value.to_owned(), tolerance.trim().to_owned()),
        |(least, most)| (half(least + most), half(most - least)),
    )
}

/// A pair with no prompt holds a spare partner.
pub fn fill_pairs(entry: &mut Entry, pairs: impl IntoIterator<Item = (Line, String)>) {
    entry.draft.kind = KindName::Match;
    for (prompt, partner) in pairs {
        entry.take(Some(entry.draft.answers.len()), &prompt.extras);
        entry.draft.prompts.push(prompt.text);
        entry.draft.answers.push(partner);
    }
}
