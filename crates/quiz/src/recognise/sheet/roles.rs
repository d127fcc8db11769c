//! Works out which columns hold the questions and the answers. Only a heading, or a text that
//! repeats an answer, makes a column the key.

use api::{import::Role, questions::ANSWERS};

use super::{
    columns::Column,
    header::{heading_of, label_in, series},
};
use crate::{
    blocks::Row,
    vocabulary::{Heading, counts_places, difficulty},
};

/// How many answers a question has where nothing says.
const USUAL: usize = 4;

struct Survey<'a> {
    header: Option<&'a Row>,
    rows: &'a [Row],
    headings: Vec<Option<Heading>>,
}

pub fn of(header: Option<&Row>, rows: &[Row], width: usize) -> Vec<Role> {
    let headings = (0..width).map(|column| heading_of(header?.get(column))).collect();
    let survey = Survey { header, rows, headings };
    let question = survey.question();
    let (answers, key) = survey.answers(question);

    let mut roles = vec![Role::Ignored; width];
    let named = [
        (Heading::Difficulty, Role::Difficulty),
        (Heading::Category, Role::Category),
        (Heading::Explanation, Role::Explanation),
    ];
    let named = named.into_iter().filter_map(|(heading, role)| {
        Some((survey.headed(heading).into_iter().find(|&column| survey.is_filled(column))?, role))
    });
    let main = answers
        .iter()
        .map(|&column| (column, Role::Answer))
        .chain(key.map(|column| (column, Role::Right)));
    for (column, role) in named.chain(main).chain(question.map(|column| (column, Role::Question))) {
        roles[column] = role;
    }
    for index in 0..width {
        let (column, is_word) =
            (survey.column(index), |cell: &str| !cell.contains(char::is_numeric) && cell.len() > 2);
        let role = match survey.headings[index] {
            // A "Solution" that is not the key works the answer out.
            Some(Heading::Key) if column.holds_sentences() && !column.repeats_one_of(&answers) => {
                Role::Explanation
            }
            None if column.mostly(10, |cell| is_word(cell) && difficulty(cell).is_some()) => {
                Role::Difficulty
            }
            None if column.mostly(10, is_word)
                && column.repeats_itself()
                && !column.mostly(1, |cell| cell.eq_ignore_ascii_case("typing")) =>
            {
                Role::Category
            }
            _ => continue,
        };
        if roles[index] == Role::Ignored && !roles.contains(&role) {
            roles[index] = role;
        }
    }
    roles
}

impl Survey<'_> {
    fn column(&self, index: usize) -> Column<'_> {
        Column::of(self.rows, index)
    }

    fn is_filled(&self, column: usize) -> bool {
        self.rows.iter().any(|row| !row.get(column).is_empty())
    }

    fn title(&self, column: usize) -> &str {
        self.header.map_or("", |header| header.get(column))
    }

    fn headed(&self, wanted: Heading) -> Vec<usize> {
        (0..self.headings.len()).filter(|&column| self.headings[column] == Some(wanted)).collect()
    }

    /// Those that no heading explains.
    fn free(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.headings.len()).filter(|&column| {
            self.headings[column].is_none()
                && self.is_filled(column)
                && !self.column(column).numbers_the_rows()
        })
    }

    fn question(&self) -> Option<usize> {
        let mut named = self.headed(Heading::Question);
        named.retain(|&column| !self.column(column).numbers_the_rows());
        let offered = self
            .header
            .map(series)
            .filter(|series| series.len() <= *ANSWERS.end())
            .unwrap_or_default();
        let columns = if named.is_empty() {
            self.free().filter(|column| !offered.contains(column) || *column == 0).collect()
        } else {
            named
        };
        let likeness = |column: &usize| self.column(*column).likeness_to_questions();
        let most = columns.iter().map(likeness).max()?;
        // Answers may be wordier than their question, which comes before them.
        columns
            .iter()
            .copied()
            .find(|column| likeness(column) * 2 > most && self.column(*column).holds_sentences())
            .or_else(|| columns.iter().copied().find(|column| likeness(column) == most))
    }

    fn answers(&self, question: Option<usize>) -> (Vec<usize>, Option<usize>) {
        let is_counted = |column: &usize| label_in(self.title(*column)).is_some();
        let (mut answers, alone): (Vec<_>, Vec<_>) =
            self.headed(Heading::Answer).into_iter().partition(is_counted);
        let (wrong, mut keys) = (self.headed(Heading::Wrong), self.headed(Heading::Key));
        let counted = self.header.map(series).filter(|series| {
            !series.iter().any(|column| {
                Some(*column) == question
                    || keys.contains(column)
                    || self.headings[*column].is_some_and(|heading| heading != Heading::Answer)
            })
        });
        answers.extend(
            counted
                .into_iter()
                .flatten()
                .filter(|column| self.headings[*column].is_none() && wrong.is_empty()),
        );
        answers.sort();
        answers.extend(&wrong);
        // "Answer" beside "Option 1" to "Option 4" is the right one.
        let is_repeated = |column: &usize| {
            alone.iter().filter(|other| self.title(**other) == self.title(*column)).count() > 1
        };
        let is_first_of_wrong = |column: &usize| {
            !wrong.is_empty() && keys.is_empty() && !counts_places(self.title(*column))
        };
        let (offered, named): (Vec<usize>, Vec<usize>) = alone.iter().partition(|column| {
            is_repeated(column)
                || answers.is_empty() && alone.len() > 2 && !is_first_of_wrong(column)
        });
        answers.extend(offered);
        keys.extend(named);
        keys.retain(|&key| Some(key) != question);

        let free: Vec<_> = self
            .free()
            .filter(|column| Some(*column) != question && !answers.contains(column))
            .collect();
        if answers.len() < 2 && wrong.is_empty() {
            let repeat = self.repeat_among(&free).filter(|_| keys.is_empty());
            keys.extend(repeat);
            answers = self.run(question, &free, repeat, !keys.is_empty());
        }
        keys.sort_by_cached_key(|&key| {
            (
                !self.is_filled(key),
                self.column(key).holds_sentences() && !self.column(key).repeats_one_of(&answers),
            )
        });
        let others = || free.iter().copied().filter(|column| !answers.contains(column));
        let repeat = || {
            others().find(|&column| {
                !self.column(column).points() && self.column(column).repeats_one_of(&answers)
            })
        };
        let beside_wrong = || {
            others().next().filter(|_| {
                wrong.len() == answers.len() && !wrong.is_empty() && others().count() == 1
            })
        };
        let is_in_rows = answers.is_empty()
            && keys.iter().filter(|&&key| !self.column(key).holds_sentences()).count() > 1;
        let key =
            keys.first().copied().or_else(repeat).or_else(beside_wrong).filter(|_| !is_in_rows);
        (answers, key)
    }

    /// Of two columns that always agree, the one at an end is the key.
    fn repeat_among(&self, columns: &[usize]) -> Option<usize> {
        let repeats = |&column: &usize| {
            !self.column(column).points() && self.column(column).repeats_one_of(columns)
        };
        columns.iter().copied().rfind(repeats).filter(|_| columns.len() > 2).map(|last| {
            columns
                .first()
                .copied()
                .filter(|first| repeats(first) && Some(&last) != columns.last())
                .unwrap_or(last)
        })
    }

    /// The neighbouring columns that follow the question, or else those that lead up to it.
    fn run(
        &self,
        question: Option<usize>,
        free: &[usize],
        key: Option<usize>,
        has_key: bool,
    ) -> Vec<usize> {
        let following: Vec<_> =
            free.iter().copied().filter(|&column| Some(column) > question).collect();
        let mut columns = if following.len() >= 2 { following } else { free.to_vec() };
        columns.retain(|&column| Some(column) != key);
        // Among sums' answers, small numbers are answers too.
        let are_numbers =
            columns.iter().take(USUAL).all(|&column| self.column(column).is_numeric());
        let is_pointer = |(place, column): (usize, usize)| {
            !has_key
                && self.column(column).points()
                && (place >= USUAL || !(are_numbers && self.column(column).is_numeric()))
        };
        let is_all_pointers = columns.iter().all(|&column| self.column(column).points());
        let leading = columns
            .iter()
            .take_while(|&&column| !is_all_pointers && is_pointer((0, column)))
            .count();
        let mut run: Vec<usize> = Vec::new();
        for (place, &column) in columns[leading..].iter().enumerate() {
            let own = self.column(column);
            let is_unlike = own.repeats_itself()
                || run.first().is_some_and(|&first| {
                    own.holds_sentences() != self.column(first).holds_sentences()
                        || own.is_numeric() != self.column(first).is_numeric()
                });
            let is_apart = run
                .last()
                .is_some_and(|&last| (last + 1..column).any(|between| self.is_filled(between)));
            if is_apart
                || place == *ANSWERS.end()
                || place >= USUAL && is_unlike
                || place >= 2 && is_pointer((place, column))
            {
                break;
            }
            run.push(column);
        }
        if run.len() < 2
            && !(has_key
                && self
                    .header
                    .is_some_and(|header| run.iter().all(|&column| header.get(column).is_empty())))
        {
            Vec::new()
        } else {
            run
        }
    }
}
