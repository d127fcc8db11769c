//! Word processors number lists by themselves, so the labels are not in the text.

use crate::labels::ordinal;

pub const LEVELS: usize = 10;

/// How one level of a list is labelled.
#[derive(Clone, Default)]
pub struct Level {
    /// The first of its series, such as "a" or "I".
    pub first: String,
    /// With `%1` for the first level's number, and so on.
    pub pattern: String,
    pub start: usize,
}

/// The last number given at each level of one list.
#[derive(Clone, Default)]
pub struct Counters([Option<usize>; LEVELS]);

impl Level {
    pub fn bullet(depth: usize) -> Self {
        Self { pattern: "  ".repeat(depth) + "•", ..Self::default() }
    }
}

impl Counters {
    pub fn restart(&mut self, depth: usize, at: usize) {
        self.0[depth] = at.checked_sub(1);
    }

    /// The next label at `depth`, with a space after it.
    pub fn next(&mut self, depth: usize, level: impl Fn(usize) -> Level) -> String {
        let own = level(depth);
        self.0[depth] = Some(self.0[depth].map_or(own.start, |last| last.saturating_add(1)));
        self.0[depth + 1..].fill(None);
        let mut label = own.pattern;
        for outer in (0..=depth).filter(|_| label.contains('%')).collect::<Vec<_>>() {
            let Level { first, start, .. } = level(outer);
            label = label.replace(
                &format!("%{}", outer + 1),
                &ordinal(&first, self.0[outer].unwrap_or(start)),
            );
        }
        match label.chars().last() {
            None => label,
            // The tab after it sets it apart as a sign would.
            Some(last) if last.is_alphanumeric() && !last.is_numeric() || last.is_ascii_digit() => {
                label + ". "
            }
            Some(_) => label + " ",
        }
    }
}
