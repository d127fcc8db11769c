//! Works out what a spreadsheet's columns hold. Headings help when their words are known; contents decide.

mod columns;
mod header;
mod keyed;

use std::collections::HashSet;

use api::{
    Message, message,
    millionaire::{Layout, Role},
};
use columns::{most_like_questions, numbers_the_rows, values};
pub use header::{first_full_row, starts_with_header};
use keyed::{counts_from_zero, keyed};

use crate::{
    cells::{starred, whole_number},
    headings::{Heading, heading},
    key::{Key, best_key, by_heading},
    question,
    table::Row,
};

/// Rows enough to judge by.
const SAMPLE: usize = 300;

pub fn layout(
    header: Option<&Row>,
    rows: &[Row],
    width: usize,
    doubts: &mut Vec<Message>,
) -> Layout {
    let sample = &rows[..rows.len().min(SAMPLE)];
    let headings: Vec<_> =
        (0..width).map(|column| header.and_then(|header| heading(header.get(column)))).collect();
    let headed =
        |wanted| (0..width).filter(|&column| headings[column] == Some(wanted)).collect::<Vec<_>>();
    let mut roles = vec![Role::Ignored; width];
    for role in [Role::Difficulty, Role::Category, Role::Explanation] {
        if let Some(&column) = headed(Heading::Is(role)).first() {
            roles[column] = role;
        }
    }
    let is_free = |column: &usize| {
        roles[*column] == Role::Ignored
            && headings[*column] != Some(Heading::Is(Role::Ignored))
            && values(sample, *column).next().is_some()
    };
    let is_id = |&column: &usize| headings[column].is_none() && numbers_the_rows(sample, column);
    let mut free: Vec<_> = (0..width).filter(|column| is_free(column) && !is_id(column)).collect();

    let unheaded: Vec<_> =
        free.iter().copied().filter(|&column| headings[column].is_none()).collect();
    let named_question = headed(Heading::Is(Role::Question));
    let question = most_like_questions(
        sample,
        if named_question.is_empty() { &unheaded } else { &named_question },
    );
    free.retain(|column| Some(*column) != question && !named_question.contains(column));

    let wrong = headed(Heading::Wrong);
    let mut answers = by_heading(header, headed(Heading::Is(Role::Answer)));
    let mut named_right = headed(Heading::Is(Role::Right)).first().copied();
    // "Answer" beside "Option 1" to "Option 4" is the right one.
    let unnumbered = |&column: &usize| {
        header.is_some_and(|header| {
            header.get(column).chars().all(char::is_alphabetic)
                && header.get(column).chars().count() > 1
                && !header.get(column).ends_with(['A', 'B', 'C', 'D', 'E'])
        })
    };
    if named_right.is_none() && answers.iter().filter(|column| unnumbered(column)).count() == 1 {
        named_right = answers.iter().copied().find(unnumbered);
        answers.retain(|&column| Some(column) != named_right);
    }

    let mut from_zero = false;
    let (answers, right) = if wrong.len() >= 3 {
        (
            wrong[..3].to_vec(),
            named_right.or_else(|| free.iter().copied().find(|column| !wrong.contains(column))),
        )
    } else if answers.len() == 3
        && named_right
            .is_some_and(|right| best_key(sample, &answers, right, false).1 * 2 < sample.len())
    {
        (answers, named_right)
    } else if let Some(found) =
        keyed(sample, &free, (answers.len() >= 4).then_some(&answers), named_right)
        // Beside one right and three wrong answers, a column of small numbers is a level.
        && (named_right.is_some() || !matches!(found.key, Key::Number { .. }) || odd_one_out(header, &found.answers).is_none())
    {
        if let Key::Number { .. } = found.key {
            from_zero = counts_from_zero(header, rows, &found, doubts);
        }
        (found.answers, Some(found.right))
    } else if let Some(right) = named_right {
        let others = free.iter().copied().filter(|&column| column != right).take(4).collect();
        (if answers.len() >= 4 { answers } else { others }, Some(right))
    } else {
        unmarked(
            header,
            sample,
            free.iter().copied().filter(|&column| Some(column) > question).take(4).collect(),
            doubts,
        )
    };
    answers.into_iter().for_each(|column| roles[column] = Role::Answer);
    if let Some(column) = right {
        roles[column] = Role::Right;
    }
    if let Some(column) = question {
        roles[column] = Role::Question;
    }
    label_leftovers(sample, &free, &mut roles);
    Layout { roles, from_zero }
}

/// The answer columns and the right one, where no column is a key.
fn unmarked(
    header: Option<&Row>,
    rows: &[Row],
    mut columns: Vec<usize>,
    doubts: &mut Vec<Message>,
) -> (Vec<usize>, Option<usize>) {
    let has_star = |row: &&Row| columns.iter().any(|&column| starred(row.get(column)).is_some());
    if columns.is_empty() || rows.iter().filter(has_star).count() * 2 > rows.len() {
        return (columns, None);
    }
    let right = columns.remove(odd_one_out(header, &columns).unwrap_or(0));
    doubts.push(message!(import_doubt_unmarked, column = right + 1));
    (columns, Some(right))
}

/// Three numbered headings are the wrong answers. Returns the place of the other one among `columns`.
fn odd_one_out(header: Option<&Row>, columns: &[usize]) -> Option<usize> {
    let header = header?;
    let is_numbered = |&column: &usize| header.get(column).ends_with(|c: char| c.is_ascii_digit());
    let numbered = columns.iter().copied().filter(is_numbered).count();
    columns.iter().position(|column| !is_numbered(column)).filter(|_| numbered == 3)
}

/// Finds the optional columns whose headings are in no known language.
fn label_leftovers(rows: &[Row], free: &[usize], roles: &mut [Role]) {
    for &column in free {
        let cells = values(rows, column);
        let is_word = |cell: &str| whole_number(cell).is_none();
        let role =
            if cells.clone().all(|cell| is_word(cell) && question::difficulty(cell).is_some()) {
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
