//! Works out what a spreadsheet's columns hold. Headings help when their words are known; contents
//! decide.

mod columns;
mod header;
mod key;
mod keyed;

use std::collections::HashSet;

use api::{
    Message,
    import::{Layout, Role},
    message,
    questions::ANSWERS,
};
use columns::{holds_sentences, most_like_questions, numbers_the_rows, values};
pub use header::{first_full_row, is_known_header, starts_with_header};
pub use key::{Mark, key_of};
use keyed::{counts_from_zero, keyed};

use crate::{
    cells::whole_number,
    headings::{Heading, heading, place_in},
    key::{Key, by_heading},
    reading::difficulty,
    tables::Row,
};

/// Rows enough to judge by.
const SAMPLE: usize = 300;
/// Of the columns that no heading explains, so many are tried as answers and keys.
const MOST_TRIED: usize = 16;

struct Guess<'a> {
    header: Option<&'a Row>,
    rows: &'a [Row],
    sample: &'a [Row],
    headings: Vec<Option<Heading>>,
    question: Option<usize>,
    /// The columns that may hold answers or a key.
    free: Vec<usize>,
    doubts: &'a mut Vec<Message>,
}

/// The columns of the answers, and that of the right one.
type Answers = (Vec<usize>, Option<usize>);

pub fn layout(
    header: Option<&Row>,
    rows: &[Row],
    width: usize,
    doubts: &mut Vec<Message>,
) -> Layout {
    let sample = &rows[..rows.len().min(SAMPLE)];
    let headings =
        (0..width).map(|column| header.and_then(|header| heading(header.get(column)))).collect();
    let mut guess =
        Guess { header, rows, sample, headings, question: None, free: Vec::new(), doubts };
    guess.find_question();
    let mut from_zero = false;
    let (answers, right) = guess.answers(&mut from_zero);

    let mut roles = vec![Role::Ignored; width];
    for role in [Role::Difficulty, Role::Category, Role::Explanation] {
        if let Some(&column) = guess.headed(Heading::Is(role)).first() {
            roles[column] = role;
        }
    }
    let main = answers.iter().map(|&column| (column, Role::Answer));
    for (column, role) in main
        .chain(right.map(|column| (column, Role::Right)))
        .chain(guess.question.map(|column| (column, Role::Question)))
    {
        roles[column] = role;
    }
    guess.label_leftovers(&mut roles);
    Layout { roles, from_zero, words: None }
}

impl Guess<'_> {
    fn headed(&self, wanted: Heading) -> Vec<usize> {
        (0..self.headings.len()).filter(|&column| self.headings[column] == Some(wanted)).collect()
    }

    fn title(&self, column: usize) -> &str {
        self.header.map_or("", |header| header.get(column))
    }

    fn find_question(&mut self) {
        let is_free = |&column: &usize| {
            values(self.sample, column).next().is_some()
                && match self.headings[column] {
                    None => !numbers_the_rows(self.sample, column),
                    Some(heading) => {
                        matches!(heading, Heading::Wrong | Heading::Is(Role::Answer | Role::Right))
                    }
                }
        };
        let free: Vec<_> = (0..self.headings.len()).filter(is_free).collect();
        let unheaded: Vec<_> =
            free.iter().copied().filter(|&column| self.headings[column].is_none()).collect();
        let named = self.headed(Heading::Is(Role::Question));
        self.question =
            most_like_questions(self.sample, if named.is_empty() { &unheaded } else { &named });
        self.free = free.into_iter().filter(|&column| Some(column) != self.question).collect();
    }

    fn answers(&mut self, from_zero: &mut bool) -> Answers {
        let mut answers = self.headed(Heading::Is(Role::Answer));
        let mut keys = self.headed(Heading::Is(Role::Right));
        // "Answer" beside "Option 1" to "Option 4" is the right one.
        let (unnumbered, numbered): (Vec<_>, Vec<_>) =
            answers.iter().partition(|&&column| place_in(self.title(column)).is_none());
        if unnumbered.len() == 1 {
            keys.extend(unnumbered);
            answers = numbered;
        }
        // A "Solution" in whole sentences is likelier the working than the key.
        keys.sort_by_cached_key(|&column| holds_sentences(self.sample, column));
        let answers = by_heading(self.header, answers);
        let wrong = self.headed(Heading::Wrong);
        // "True" and "False" may be headings of two answers.
        if wrong.len() >= 3 || !wrong.is_empty() && answers.is_empty() && !keys.is_empty() {
            let unheaded = || self.free.iter().copied().find(|column| !wrong.contains(column));
            return (
                wrong.iter().copied().take(ANSWERS.end() - 1).collect(),
                keys.first().copied().or_else(unheaded),
            );
        }

        let free = &self.free[..self.free.len().min(MOST_TRIED)];
        let named = (answers.len() >= 2).then_some(&answers[..]);
        let tried = |keys: &[usize], named| keyed(self.header, self.sample, free, named, keys);
        // Some answers' headings may be missing or unknown.
        let found = |keys: &[usize]| {
            tried(keys, named).or_else(|| {
                tried(keys, None)
                    .filter(|found| answers.len() < 4 && found.answers.len() > answers.len())
            })
        };
        let mark = Mark::of(self.sample, &self.likely_answers(&answers));
        let unnamed = || {
            // Beside marked answers, or one right and three wrong, small numbers are levels.
            let is_level = |key, answers: &[usize]| {
                matches!(key, Key::Number { .. })
                    && (mark.is_some() || self.odd_one_out(answers).is_some())
            };
            // Beside fewer than four answers, a heading such as "Correct" is itself the last one.
            let beats_heading = |key| answers.len() >= 4 && !matches!(key, Key::Number { .. });
            found(free).filter(|found| {
                !is_level(found.key, &found.answers)
                    && (keys.is_empty() || beats_heading(found.key))
            })
        };
        if let Some(found) = found(&keys).or_else(unnamed) {
            if let Key::Number { .. } = found.key {
                *from_zero = counts_from_zero(self.header, self.rows, &found, self.doubts);
            }
            if self.header.is_none() && found.answers.len() > 4 {
                self.doubts.push(message!(import_doubt_answer_count, count = found.answers.len()));
            }
            if !self.asks() {
                self.doubts.push(message!(import_doubt_short_questions));
            }
            return (found.answers, Some(found.right));
        }
        let likely = self.likely_answers(&answers);
        match keys.first() {
            _ if mark.is_some() => (likely, None),
            Some(&right) if answers.len() >= 2 => (answers, Some(right)),
            Some(&right) => {
                let others = self.free.iter().copied().filter(|column| !keys.contains(column));
                (others.take(4).collect(), Some(right))
            }
            None => self.unmarked(likely),
        }
    }

    fn asks(&self) -> bool {
        self.question.is_some_and(|column| {
            self.headings[column].is_some() || holds_sentences(self.sample, column)
        })
    }

    /// Those with an answer's heading, or else the first four after the question.
    fn likely_answers(&self, named: &[usize]) -> Vec<usize> {
        let following = self.free.iter().copied().filter(|&column| Some(column) > self.question);
        if named.len() >= 4 || named.len() >= 2 && self.free.len() != 4 {
            named.to_vec()
        } else {
            following.take(4).collect()
        }
    }

    /// Some programs want the right answer first. That is a guess, and none at all for a table that
    /// holds no questions.
    fn unmarked(&mut self, mut columns: Vec<usize>) -> Answers {
        if !self.asks() || columns.len() < 2 {
            self.doubts.push(message!(import_doubt_no_questions));
            return (columns, None);
        }
        let right = columns.remove(self.odd_one_out(&columns).unwrap_or(0));
        self.doubts.push(message!(import_doubt_unmarked, column = right + 1));
        (columns, Some(right))
    }

    /// Three numbered headings are the wrong answers. Returns the place of the other one among
    /// `columns`.
    fn odd_one_out(&self, columns: &[usize]) -> Option<usize> {
        let is_numbered =
            |&column: &usize| self.title(column).ends_with(|c: char| c.is_ascii_digit());
        let numbered = columns.iter().copied().filter(is_numbered).count();
        columns.iter().position(|column| !is_numbered(column)).filter(|_| numbered == 3)
    }

    /// Finds the optional columns whose headings are in no known language, or mislead.
    fn label_leftovers(&self, roles: &mut [Role]) {
        for &column in &self.free {
            let cells = values(self.sample, column);
            let is_word = |cell: &str| whole_number(cell).is_none();
            let role = if self.headings[column] == Some(Heading::Is(Role::Right)) {
                // A "Solution" that is not the key works the answer out.
                if !holds_sentences(self.sample, column) {
                    continue;
                }
                Role::Explanation
            } else if cells.clone().all(|cell| is_word(cell) && difficulty(cell).is_some()) {
                Role::Difficulty
            } else if cells.clone().all(is_word)
                && (2..=cells.clone().count() / 2).contains(&cells.collect::<HashSet<_>>().len())
            {
                Role::Category
            } else {
                continue;
            };
            if roles[column] == Role::Ignored && !roles.contains(&role) {
                roles[column] = role;
            }
        }
    }
}
