//! The column that names the right answer: by letter, by number or by its text.

use api::{Message, message};

use crate::{
    cells::{Letters, listed, lone_letter, whole_number},
    headings::{is_answer_heading, place_in},
    labels::labelled,
    tables::Row,
};

/// How a column names the right answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Letter(Letters),
    Number { from_zero: bool },
    Text,
}

/// A sheet's answers, and the column that may point into them.
#[derive(Clone, Copy)]
pub struct KeyColumn<'a> {
    pub rows: &'a [Row],
    pub answers: &'a [usize],
    pub column: usize,
}

impl KeyColumn<'_> {
    /// How many rows have a right answer when it is read this way.
    pub fn explains(self, key: Key) -> usize {
        self.rows.iter().filter(|row| self.resolve(key, row).is_some()).count()
    }

    /// The reading that explains the most rows, and how many that is.
    ///
    /// The whole column decides, because in one row "2" could be the second answer or the answer "2".
    pub fn best(self, from_zero: bool) -> (Key, usize) {
        let keys = [
            Key::Number { from_zero },
            Key::Letter(Letters::ByLook),
            Key::Letter(Letters::ByAlphabet),
            Key::Text,
        ];
        keys.map(|key| (key, self.explains(key)))
            .into_iter()
            .max_by_key(|&(_, rows)| rows)
            .unwrap_or((Key::Text, 0))
    }

    /// Whether two readings explain the column equally well, and give different answers.
    pub fn is_torn(self, one: Key, other: Key) -> bool {
        self.explains(one) == self.explains(other)
            && self.rows.iter().any(|row| self.resolve(one, row) != self.resolve(other, row))
    }

    /// The indexes of the answers that a row's key points to.
    pub fn resolve(self, key: Key, row: &Row) -> Option<Vec<usize>> {
        let named = row.get(self.column);
        let matching = |same: &dyn Fn(&str) -> bool| {
            self.answers.iter().position(|&column| same(row.get(column)))
        };
        let indexes = |index: &dyn Fn(&str) -> Option<usize>| {
            let parts = index(named)
                .map(|only| vec![only])
                .or_else(|| listed(named).into_iter().map(index).collect())?;
            (!parts.is_empty() && parts.iter().all(|&index| index < self.answers.len()))
                .then_some(parts)
        };
        match key {
            _ if named.is_empty() => None,
            Key::Letter(letters) => indexes(&|part| letters.read(last_word(part))),
            Key::Number { from_zero } => {
                indexes(&|part| whole_number(last_word(part))?.checked_sub(usize::from(!from_zero)))
            }
            Key::Text => matching(&|answer| answer == named)
                .or_else(|| matching(&|answer| same_but_for_case(answer, named)))
                .or_else(|| {
                    matching(&|answer| labelled(answer).is_some_and(|(_, text)| text == named))
                })
                .map(|index| vec![index]),
        }
    }

    /// For a row that breaks its column's habit, where that cannot be misread.
    pub fn fallback(self, key: Key, row: &Row) -> Option<Vec<usize>> {
        let named = row.get(self.column);
        let text = self
            .resolve(Key::Text, row)
            .filter(|_| whole_number(named).is_none() || matches!(key, Key::Letter(_)));
        let is_plain = lone_letter(named).is_some_and(|letter| letter != 'в') && named.len() <= 2;
        let letter = |letters| self.resolve(Key::Letter(letters), row).filter(|_| is_plain);
        text.or_else(|| letter(Letters::ByAlphabet)).or_else(|| letter(Letters::ByLook))
    }
}

/// A full stop at the end does not count either.
pub fn same_but_for_case(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|text| text.strip_suffix('.').unwrap_or(text));
    one.chars().flat_map(char::to_lowercase).eq(other.chars().flat_map(char::to_lowercase))
}

pub fn unmatched(named: &str) -> Message {
    message!(import_skip_right_unmatched, answer = named.chars().take(40).collect::<String>())
}

/// "B" of "Option B" or "option_b".
fn last_word(text: &str) -> &str {
    let text = text.trim();
    let labelled = text
        .rsplit_once([' ', '_'])
        .filter(|(label, word)| word.len() <= 3 && is_answer_heading(label));
    labelled.map_or(text, |(_, word)| word)
}

/// Puts answer columns in the order of the letters or numbers in their headings, which a right
/// answer refers to.
pub fn by_heading(header: Option<&Row>, mut columns: Vec<usize>) -> Vec<usize> {
    let place = |column: usize| place_in(header?.get(column));
    let mut places: Vec<_> = columns.iter().map(|&column| place(column)).collect();
    places.sort();
    // Headings with a gap in them are no series, as when Cyrillic А, В, С stand for Latin letters.
    let follows = |pair: &[Option<usize>]| {
        pair[0].is_some() && pair[1].map(|place| place.wrapping_sub(1)) == pair[0]
    };
    if places.windows(2).all(follows) {
        columns.sort_by_key(|&column| place(column));
    }
    columns
}
