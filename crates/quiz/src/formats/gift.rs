//! Moodle's GIFT: `::Title:: Question { =right ~wrong #feedback }`.

use api::{
    message,
    questions::{Draft, KindName, numbers},
};

use crate::{Entry, MAX_ROWS, html, moodle};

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

/// `None` unless it is mostly questions that can be asked, or has GIFT's titles.
pub fn read(text: &str) -> Option<Vec<Entry>> {
    let text = ESCAPES.iter().fold(text.to_owned(), |text, (escape, hidden, _)| {
        text.replace(escape, &hidden.to_string())
    });
    let (mut entries, mut category, mut block) =
        (Vec::new(), String::new(), None::<(usize, String)>);
    let (mut is_open, mut has_titles) = (false, false);
    for (number, line) in
        (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.starts_with("//"))
    {
        if let Some(path) = line.strip_prefix("$CATEGORY:") {
            category = moodle::category_of(path);
        } else if line.is_empty() && !is_open {
            // Text with no answers is a description.
            block = None;
        } else {
            has_titles |= line.starts_with("::");
            block.get_or_insert((number, String::new())).1.extend([line, " "]);
            is_open |= line.contains('{');
        }
        if let Some((first, block)) = block.take_if(|_| is_open && line.contains('}')) {
            is_open = false;
            entries.extend(question(first, &block, &category));
        }
        if entries.len() > MAX_ROWS {
            break;
        }
    }
    if let Some((first, block)) = block.filter(|_| is_open) {
        let draft = Draft { question: shown(&block).0, ..Draft::default() };
        entries.push(Entry::troubled(first, draft, message!(import_skip_open_brace)));
    }
    let choices = entries
        .iter()
        .filter(|entry| entry.fault().is_none() || entry.draft.right.is_some())
        .count();
    (!entries.is_empty() && (has_titles || choices * 3 >= entries.len())).then_some(entries)
}

fn question(line: usize, block: &str, category: &str) -> Option<Entry> {
    let untitled = block
        .trim()
        .strip_prefix("::")
        .and_then(|rest| rest.split_once("::"))
        .map_or(block, |parts| parts.1);
    let (before, rest) = untitled.split_once('{')?;
    let (inside, after) = rest.rsplit_once('}')?;
    let gap = if after.trim().is_empty() { "" } else { "_____" };
    let (question, picture) = shown(&[before, gap, after].concat());
    // The answers are written as the question is.
    let format = if before.trim_start().starts_with("[html]") { "[html]" } else { "" };
    let text = |text: &str| shown(&[format, text.trim().trim_start_matches(format)].concat()).0;
    let (inside, general) = inside.split_once("####").unwrap_or((inside, ""));
    let mut draft = Draft {
        question,
        category: category.to_owned(),
        explanation: text(general),
        ..Draft::default()
    };

    let right = match &*inside.split('#').next()?.trim().to_uppercase() {
        truth @ ("T" | "TRUE" | "F" | "FALSE") => {
            draft.answers = vec!["True".to_owned(), "False".to_owned()];
            draft.fixed_order = true;
            vec![truth.starts_with('F').into()]
        }
        _ if inside.contains('{') => {
            return Some(Entry::troubled(line, draft, message!(import_skip_open_brace)));
        }
        _ if inside.trim_start().starts_with('#') => {
            let (value, tolerance) = number(&inside.trim_start()[1..]);
            draft = Draft { kind: KindName::Number, answers: vec![value], tolerance, ..draft };
            Vec::new()
        }
        _ if !inside.contains(['~', '=']) => {
            return Some(Entry::troubled(line, draft, message!(import_skip_other_kind)));
        }
        _ if !inside.contains('~') => {
            let all = inside.split('=').skip(1).map(|body| choice(("=", body)));
            let right: Vec<_> =
                all.filter(|choice| choice.0 >= 100.0).map(|choice| choice.1).collect();
            match right.iter().map(|body| body.split_once("->")).collect::<Option<Vec<_>>>() {
                Some(pairs) if pairs.len() > 1 => {
                    draft.kind = KindName::Match;
                    (draft.prompts, draft.answers) = pairs
                        .into_iter()
                        .map(|(prompt, partner)| (text(prompt), text(partner)))
                        .unzip();
                }
                _ => {
                    (draft.kind, draft.answers) =
                        (KindName::Text, right.into_iter().map(text).collect())
                }
            }
            Vec::new()
        }
        _ => {
            let choices: Vec<_> = inside
                .matches(['=', '~'])
                .zip(inside.split(['=', '~']).skip(1))
                .map(choice)
                .collect();
            let right = moodle::best(&choices.iter().map(|choice| choice.0).collect::<Vec<_>>());
            if let ("", [right]) = (&*draft.explanation, &right[..]) {
                draft.explanation = text(choices[*right].2);
            }
            draft.answers = choices.iter().map(|choice| text(choice.1)).collect();
            if right.len() > 1 && choices[right[0]].0 >= 100.0 {
                return Some(Entry::troubled(line, draft, message!(import_skip_either_right)));
            }
            right
        }
    };
    Some(Entry { picture, ..Entry::new(line, draft, &right) })
}

/// The value and tolerance of "60:2", of "58..62", or of the first such that earns every mark.
fn number(inside: &str) -> (String, String) {
    let mut all = inside.split(['=', '~']).map(|body| choice(("=", body)));
    let body = all
        .find(|choice| choice.0 >= 100.0 && !choice.1.trim().is_empty())
        .map_or("", |choice| choice.1);
    let range = body
        .split_once("..")
        .and_then(|(least, most)| numbers::read(least, '.').zip(numbers::read(most, '.')));
    // Rounded, as half of 0.1 and 0.2 is not 0.15 in binary.
    let half = |sum: f64| format!("{:.12e}", sum / 2.0).parse().unwrap_or(sum / 2.0).to_string();
    let (value, tolerance) = body.split_once(':').unwrap_or((body, ""));
    range.map_or_else(
        || (value.to_owned(), tolerance.trim().to_owned()),
        |(least, most)| (half(least + most), half(most - least)),
    )
}

/// Its weight, text and feedback.
fn choice<'a>((sign, body): (&str, &'a str)) -> (f32, &'a str, &'a str) {
    let weighted = body.trim_start().strip_prefix('%').and_then(|rest| rest.split_once('%'));
    let weighted = weighted.and_then(|(weight, body)| Some((weight.parse().ok()?, body)));
    let (weight, body) = weighted.unwrap_or((if sign == "=" { 100.0 } else { 0.0 }, body));
    let (text, feedback) = body.split_once('#').unwrap_or((body, ""));
    (weight, text, feedback)
}

fn shown(text: &str) -> (String, Option<String>) {
    let text = ESCAPES
        .iter()
        .fold(text.trim().to_owned(), |text, (_, hidden, plain)| text.replace(*hidden, plain));
    let formats = ["[plain]", "[moodle]", "[markdown]"];
    match text.strip_prefix("[html]") {
        Some(html) => html::shown(html),
        None => (
            formats.iter().find_map(|format| text.strip_prefix(format)).unwrap_or(&text).to_owned(),
            None,
        ),
    }
}
