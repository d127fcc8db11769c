//! Moodle's GIFT: `::Title:: Question { =right ~wrong #feedback }`.

use api::{
    Language,
    import::{Place, Unit},
    message,
    questions::{Draft, KindName, spelling::TRUTHS},
};

use super::{
    graded::{self, Graded},
    moodle,
};
use crate::{
    Entry, MAX_ROWS, Reading,
    blocks::{Leftovers, Line},
};

/// While the signs are read, each escaped one hides behind a noncharacter.
const ESCAPES: [(&str, char, &str); 8] = [
    ("\\\\", '\u{fdd0}', "\\"),
    ("\\~", '\u{fdd1}', "~"),
    ("\\=", '\u{fdd2}', "="),
    ("\\#", '\u{fdd3}', "#"),
    ("\\{", '\u{fdd4}', "{"),
    ("\\}", '\u{fdd5}', "}"),
    ("\\:", '\u{fdd6}', ":"),
    ("\\n", '\u{fdd7}', "\n"),
];

/// `None` unless it is mostly questions that can be asked, or has GIFT's own signs.
pub fn read(text: &str, language: Language) -> Option<Reading> {
    let text = ESCAPES.iter().fold(text.to_owned(), |text, (escape, hidden, _)| {
        text.replace(escape, &hidden.to_string())
    });
    let (mut reading, mut category, mut blocks) =
        (Reading::default(), String::new(), Vec::<(usize, String, String)>::new());
    let (mut is_open, mut is_answered, mut has_ended, mut has_signs) = (false, false, true, false);
    for (number, line) in (1..).zip(text.lines()).take(16 * MAX_ROWS) {
        let bare = line.trim();
        has_signs |=
            ["::", "$CATEGORY:", "[html]", "[markdown]"].iter().any(|sign| bare.starts_with(sign))
                || bare.ends_with("{}");
        if let Some(comment) = bare.strip_prefix("//") {
            reading.unused.gather(message!(import_unused_margins), comment);
        } else if let Some(path) = bare.strip_prefix("$CATEGORY:") {
            (category, has_ended) = (moodle::category_of(path), true);
        } else if bare.is_empty() {
            has_ended |= !is_open;
        } else {
            // Moodle ends a question at a blank line, which people leave out.
            if has_ended || bare.starts_with("::") || is_answered && !is_open && bare.contains('{')
            {
                blocks.push((number, String::new(), category.clone()));
                (is_open, is_answered, has_ended) = (false, false, false);
            }
            blocks.last_mut()?.1.extend([line, "\n"]);
            is_open = bare.rfind(['{', '}']).map_or(is_open, |at| bare[at..].starts_with('{'));
            is_answered |= bare.contains('{');
        }
    }
    for (number, block, category) in blocks {
        let entry =
            Entry::new(Place::new(Unit::Line, number), Draft { category, ..Draft::default() });
        reading.entries.extend(question(entry, &block, language, &mut reading.unused));
    }
    let sound = reading
        .entries
        .iter()
        .filter(|entry| entry.fault().is_none() || entry.draft.answers.len() > 1)
        .count();
    let is_mostly_sound = sound > 0 && sound * 3 >= reading.entries.len();
    (has_signs || is_mostly_sound).then_some(reading)
}

/// A text's own format, or else `usual`, and the rest of it.
fn format_of<'a>(text: &'a str, usual: &'a str) -> (&'a str, &'a str) {
    let marked = text.trim().strip_prefix('[').and_then(|rest| rest.split_once(']'));
    marked
        .filter(|(format, _)| ["html", "moodle", "plain", "markdown"].contains(format))
        .unwrap_or((usual, text))
}

fn unescaped(text: &str) -> String {
    ESCAPES
        .iter()
        .fold(text.trim().to_owned(), |text, (_, hidden, plain)| text.replace(*hidden, plain))
}

/// `None` for a description, which asks nothing.
fn question(
    mut entry: Entry,
    block: &str,
    language: Language,
    unused: &mut Leftovers,
) -> Option<Entry> {
    let (title, untitled) = block
        .trim()
        .strip_prefix("::")
        .and_then(|rest| rest.split_once("::"))
        .unwrap_or(("", block));
    let (format, untitled) = format_of(untitled, "moodle");
    let shown = |text: &str| {
        let (format, text) = format_of(text, format);
        let lines: Vec<_> = text
            .lines()
            .map(
                |line| {
                    if format == "moodle" && !text.contains("<pre") { line.trim() } else { line }
                },
            )
            .collect();
        moodle::in_format(&unescaped(&lines.join("\n")), format, language)
    };
    let Some((before, rest)) = untitled.split_once('{') else {
        unused.add(
            message!(import_line, line = entry.place.at),
            &[&unescaped(title), " ", &shown(untitled).text].concat(),
        );
        return None;
    };
    let closed = rest
        .split_once('}')
        .filter(|(inside, after)| !inside.contains('{') && !after.contains('{'));
    let (inside, after) = closed.unwrap_or(("", ""));
    let stem = shown(&[before, if after.trim().is_empty() { "" } else { "_____" }, after].concat());
    entry.take(None, &stem.extras);
    // Moodle asks the title of a question that has no text.
    entry.draft.question = if stem.text.trim().is_empty() { unescaped(title) } else { stem.text };
    unused.gather(message!(import_unused_titles), &unescaped(title));
    let (inside, general) = inside.split_once("####").unwrap_or((inside, ""));
    entry.draft.explanation = shown(general).text;

    let inside = inside.trim();
    let graded = |sign: &str, body: &str, is_typed: bool| {
        let weighted = body.trim_start().strip_prefix('%').and_then(|rest| rest.split_once('%'));
        let weighted = weighted.and_then(|(weight, body)| Some((weight.parse().ok()?, body)));
        let (weight, body) = weighted.unwrap_or((if sign == "=" { 100.0 } else { 0.0 }, body));
        let (text, feedback) = body.split_once('#').unwrap_or((body, ""));
        // What a pupil types is never HTML.
        Graded {
            weight,
            text: if is_typed { Line::of(unescaped(format_of(text, "").1)) } else { shown(text) },
            feedback: shown(feedback).text,
        }
    };
    let all = |text: &str, is_typed: bool| -> Vec<_> {
        let signs = ["="].into_iter().chain(text.matches(['=', '~']));
        signs
            .zip(text.split(['=', '~']))
            .filter(|(_, body)| !body.trim().is_empty())
            .map(|(sign, body)| graded(sign, body, is_typed))
            .collect()
    };
    let mut parts = inside.split('#');
    match parts.next().unwrap_or_default().trim() {
        _ if closed.is_none() => entry.flag(message!(import_skip_open_brace)),
        _ if inside.is_empty() => entry.flag(message!(import_skip_other_kind)),
        "" => graded::fill(&mut entry, KindName::Number, all(&inside[1..], true), unused),
        truth if ["T", "TRUE", "F", "FALSE"].contains(&&*truth.to_uppercase()) => {
            // The first feedback is for the wrong answer, and the second for the right one.
            let feedback =
                parts.map(|feedback| shown(feedback).text).filter(|text| !text.is_empty());
            let all: Vec<_> = [std::mem::take(&mut entry.draft.explanation)]
                .into_iter()
                .chain(feedback)
                .collect();
            (entry.draft.explanation, entry.draft.fixed_order) = (all.join("\n"), true);
            entry.draft.answers = TRUTHS[0].map(str::to_owned).to_vec();
            entry.set_key(&[truth.starts_with(['F', 'f']).into()]);
        }
        _ if inside.contains('~') => {
            let answers = all(&inside[inside.find(['=', '~'])?..], false);
            let is_single = answers.iter().any(|answer| answer.weight >= 100.0)
                || answers.iter().filter(|answer| answer.weight > 0.0).count() < 2;
            graded::fill(
                &mut entry,
                if is_single { KindName::Choice } else { KindName::Multi },
                answers,
                unused,
            );
        }
        _ if inside.starts_with('=') && inside.contains("->") => {
            let pairs =
                inside.split('=').skip(1).map(|pair| pair.split_once("->").unwrap_or((pair, "")));
            graded::fill_pairs(
                &mut entry,
                pairs.map(|(prompt, partner)| (shown(prompt), unescaped(partner))),
            );
        }
        _ => graded::fill(&mut entry, KindName::Text, all(inside, true), unused),
    }
    Some(entry)
}
