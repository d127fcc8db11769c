//! The lines of a typed test that say something about a question: "Answer: B", "Explanation: …".

use crate::{
    blocks::{Line, Style},
    keys::labels_in,
    labels::{Label, numbered, signed},
    vocabulary::{Heading, label},
};

#[derive(Clone, Copy)]
pub struct Remark<'a> {
    pub word: &'a str,
    /// `None` for a word in no known language.
    pub meaning: Option<Heading>,
    pub value: &'a str,
}

/// Without the arrow, bullet or bracket before it.
fn bare(text: &str) -> &str {
    text.trim_start_matches(|c: char| !c.is_alphanumeric()).trim_end()
}

pub fn remark(line: &Line) -> Option<Remark<'_>> {
    let (whole, text) = (line.text.trim(), bare(&line.text));
    if let Some(value) = whole.strip_prefix("^ ") {
        return Some(Remark { word: "^", meaning: Some(Heading::Key), value });
    }
    let is_alone = labels_in(text)
        .is_some_and(|labels| labels.iter().all(|label| matches!(label, Label::Letter(_))))
        && !whole.ends_with(['.', ')'])
        && !whole.starts_with(['-', '•']);
    if line.style == Style::Code
        || !is_alone
            && (signed(text).is_some_and(|found| {
                found.label != Label::Letter('r')
                    && !(found.sign == ':' && found.label == Label::Letter('q'))
            }) || numbered(text).is_some())
    {
        return None;
    }
    let text = if whole.starts_with(['(', '[']) { text.trim_end_matches([')', ']']) } else { text };
    let parted =
        |(word, value): (&'_ str, &'_ str)| (word.len(), text.len() - value.trim_start().len());
    let at_colon = text.split_once([':', '：', '】']).map(parted);
    let at_sign = [" = ", " - ", " – ", " — ", " → ", " -> ", ". "]
        .into_iter()
        .find_map(|sign| text.split_once(sign))
        .map(parted);
    // "The answer is B", "Svar B", or "B" alone.
    let before_label = text
        .rsplit_once(' ')
        .filter(|(_, last)| matches!(Label::alone(last), Some(Label::Letter(_))))
        .map(parted)
        .or(is_alone.then_some((0, 0)));
    // "The answer is B) Paris".
    let before_answer =
        text.match_indices(' ').take(5).map(|(at, _)| (at, at + 1)).find(|&(_, at)| {
            signed(&text[at..])
                .is_some_and(|found| matches!(found.label, Label::Letter(_)) && found.sign == ')')
        });
    let with = |(end, start): (usize, usize)| Remark {
        word: text[..end].trim(),
        meaning: label(&text[..end]),
        value: text[start..].trim(),
    };
    let known = [at_colon, at_sign, before_label, before_answer, Some((text.len(), text.len()))]
        .into_iter()
        .flatten()
        .map(with)
        .find(|remark| match remark.meaning {
            Some(Heading::Key | Heading::Explanation) => true,
            Some(Heading::Answer | Heading::Wrong) | None => false,
            Some(_) => at_colon.is_some_and(|colon| text[..colon.0].trim() == remark.word),
        });
    let is_word = |remark: &Remark| {
        remark.word.split_whitespace().count() <= 4
            && !remark.word.contains(char::is_numeric)
            && !remark.value.is_empty()
    };
    let unknown = || {
        at_colon
            .or(at_sign.filter(|_| before_label.is_some()))
            .or(before_label)
            .map(with)
            .filter(is_word)
            .map(|remark| match remark.word {
                "Q" | "q" => Remark { meaning: Some(Heading::Question), ..remark },
                _ => Remark { meaning: None, ..remark },
            })
    };
    known.or_else(unknown)
}

/// Whether it says which answer is right, or why.
pub fn is_about_the_answer(line: &Line) -> bool {
    remark(line)
        .is_some_and(|remark| matches!(remark.meaning, Some(Heading::Key | Heading::Explanation)))
}
