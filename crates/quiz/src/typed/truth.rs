//! Statements that are true or false, whose two answers nobody types out.

use api::questions::spelling::TRUTHS;

use super::{
    Line,
    choices::{Choice, List},
    keys::{answer_line, explanation_line},
};
use crate::{labels::Label, look::Look};

/// So that "Answer: T" names one.
pub const LABELS: [Label; 2] = [Label::Letter('t'), Label::Letter('f')];

/// Adds a list of no lines before each "Answer: True" that follows no list.
pub fn add_lists(lines: &[Line], lists: &mut Vec<List>) {
    // Several languages share a word for false, so those that the test uses come first.
    let text: String = lines.iter().map(|line| line.text.to_lowercase()).collect();
    let mut pairs = TRUTHS.map(|pair| (pair, pair.map(str::to_lowercase)));
    pairs.sort_by_cached_key(|(_, [truth, _])| !text.contains(truth));
    let pair_of = |named: &str| {
        let named = named.trim_end_matches('.').to_lowercase();
        let found = pairs.iter().find(|(_, words)| words.contains(&named));
        found.map(|(pair, _)| *pair).or(matches!(&*named, "t" | "f").then_some(TRUTHS[0]))
    };

    let mut ends = lists.iter().map(|(place, _)| place.end).peekable();
    let (mut added, mut follows_list) = (Vec::new(), false);
    for (index, line) in lines.iter().enumerate().skip(1) {
        follows_list |= ends.next_if_eq(&index).is_some();
        let named = answer_line(&line.text);
        if let Some(pair) = named.filter(|_| !follows_list).and_then(pair_of) {
            let choice = |(label, text): (Label, &str)| Choice {
                line: line.number,
                label,
                text: text.to_owned(),
                is_starred: false,
                look: Look::default(),
                has_formula: false,
            };
            added.push((index..index, LABELS.into_iter().zip(pair).map(choice).collect()));
        }
        let begins_another = line.starts_anew() && explanation_line(&line.text).is_none();
        follows_list &= named.is_none() && !begins_another;
    }
    lists.append(&mut added);
    lists.sort_by_key(|(place, _)| place.start);
}
