//! Decides how a sheet says which answer is right.

use api::{Message, import::Role, message};

use super::columns::values;
use crate::{
    cells::{Letters, lone_letter, starred, whole_number},
    headings::{Heading, counts_places, heading},
    key::{Key, KeyColumn},
    look::{Feature, Look},
    tables::Row,
};

/// What shows the right answer in a row that has no key.
#[derive(Clone, Copy)]
pub enum Mark {
    Star,
    Look(Feature),
}

/// `None` where the column holds the right answer itself, beside columns of wrong ones.
pub fn key_of(
    header: Option<&Row>,
    keys: KeyColumn,
    role: Role,
    from_zero: bool,
    doubts: &mut Vec<Message>,
) -> Option<Key> {
    let title = |column: usize| header.map_or("", |header| header.get(column));
    let (best, explained) = keys.best(from_zero);
    let (by_place, by_letter) = (Key::Number { from_zero }, Key::Letter(Letters::ByAlphabet));
    let are_wrong =
        keys.answers.iter().any(|&column| heading(title(column)) == Some(Heading::Wrong));
    let is_letter = matches!(best, Key::Letter(_));
    Some(match role {
        Role::RightPlace if keys.explains(by_place) >= keys.explains(by_letter) => by_place,
        Role::RightPlace => Key::Letter(letters(keys, &title, doubts)),
        Role::RightText if keys.explains(Key::Text) * 2 > keys.rows.len() => Key::Text,
        Role::RightText => return None,
        _ if are_wrong
            || keys.answers.len() <= 3 && !points_into_few(header, keys, best, explained) =>
        {
            return None;
        }
        _ if is_letter => Key::Letter(letters(keys, &title, doubts)),
        _ if counts_places(title(keys.column)) && keys.explains(by_place) * 10 >= explained * 9 => {
            by_place
        }
        _ => {
            if best == Key::Text && [by_place, by_letter].iter().any(|&key| keys.is_torn(key, best))
            {
                doubts.push(message!(import_doubt_place_or_text, column = keys.column + 1));
            }
            best
        }
    })
}

/// Beside up to three columns may also stand a fourth answer, which is now and then a small number.
pub fn points_into_few(header: Option<&Row>, keys: KeyColumn, key: Key, explained: usize) -> bool {
    let filled = values(keys.rows, keys.column).count();
    match key {
        Key::Number { .. } => {
            // A sum's right answer is never among its wrong ones, but a place often is.
            let is_number = |cell| whole_number(cell).is_some();
            let has_words =
                keys.answers.iter().any(|&column| !values(keys.rows, column).all(is_number));
            let is_all_places = explained * 10 >= filled * 9;
            let is_named = header.is_some_and(|header| heading(header.get(keys.column)).is_some());
            is_all_places && (is_named || has_words || filled >= 6 || keys.explains(Key::Text) > 0)
        }
        _ => explained * 2 > filled,
    }
}

fn letters<'a>(
    keys: KeyColumn,
    title: &impl Fn(usize) -> &'a str,
    doubts: &mut Vec<Message>,
) -> Letters {
    let [by_look, by_alphabet] = [Letters::ByLook, Letters::ByAlphabet].map(Key::Letter);
    let second = keys.answers.get(1).and_then(|&column| {
        lone_letter(title(column).rsplit(' ').next()?).or(title(column).chars().last())
    });
    match second.and_then(|letter| letter.to_lowercase().next()) {
        _ if keys.explains(by_look) > keys.explains(by_alphabet) => Letters::ByLook,
        _ if !keys.is_torn(by_look, by_alphabet) => Letters::ByAlphabet,
        Some('b' | 'в') => Letters::ByLook,
        Some('б') => Letters::ByAlphabet,
        _ if values(keys.rows, keys.column).any(|cell| cell.is_ascii()) => Letters::ByLook,
        _ => {
            doubts.push(message!(import_doubt_cyrillic));
            Letters::ByAlphabet
        }
    }
}

impl Mark {
    /// The one that most rows have.
    pub fn of(rows: &[Row], answers: &[usize]) -> Option<Self> {
        let has_star = |row: &&Row| !Self::Star.marked(row, answers).is_empty();
        if rows.iter().filter(has_star).count() * 2 > rows.len() {
            return Some(Self::Star);
        }
        let looks: Vec<_> =
            rows.iter().map(|row| offered(row, answers).map(|(_, look)| look).collect()).collect();
        Feature::that_marks(&looks).map(Self::Look)
    }

    /// Indexes into `answers`.
    pub fn marked(self, row: &Row, answers: &[usize]) -> Vec<usize> {
        let (indexes, looks): (Vec<_>, Vec<_>) = offered(row, answers).unzip();
        match self {
            Self::Star => indexes
                .into_iter()
                .filter(|&index| starred(row.get(answers[index])).is_some())
                .collect(),
            Self::Look(feature) => {
                feature.marked(&looks).into_iter().map(|marked| indexes[marked]).collect()
            }
        }
    }
}

fn offered(row: &Row, answers: &[usize]) -> impl Iterator<Item = (usize, Look)> {
    let filled = answers.iter().enumerate().filter(|(_, column)| !row.get(**column).is_empty());
    filled.map(|(index, &column)| (index, row.look(column)))
}
