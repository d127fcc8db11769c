//! What a file shows, whatever its format: lines and tables, each with its place and look.

use std::ops::Range;

use api::{Message, import::Unused, message, questions::QuizError};

use crate::{MAX_ROWS, MAX_ZIP_BYTES, look::Look};

pub const MAX_COLUMNS: usize = 64;

pub enum Block {
    Line(Line),
    /// Rows of cells, in a document.
    Grid(Vec<Vec<Cell>>),
}

pub type Cell = Vec<Line>;

/// A paragraph, or a line of text.
#[derive(Debug, Clone, Default)]
pub struct Line {
    /// From 1, in a text file.
    pub number: usize,
    pub text: String,
    pub style: Style,
    pub follows_gap: bool,
    /// The parts of `text` that are not plain.
    pub looks: Vec<(Range<usize>, Look)>,
    pub extras: Extras,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Style {
    #[default]
    Plain,
    Heading,
    /// Fenced, with all its lines.
    Code,
}

/// What stands among a text.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Extras {
    /// By name, each with its offset in the text.
    pub pictures: Vec<(usize, String)>,
    pub loss: Option<Loss>,
}

/// A part that a question cannot hold.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Loss {
    Object,
    Symbol,
    StruckOut,
    CellError,
}

/// A row that is not blank, with its number as an editor shows it.
#[derive(Default)]
pub struct Row {
    pub number: usize,
    pub cells: Vec<String>,
    /// By column, where there are any.
    pub looks: Vec<(usize, Look)>,
    pub extras: Vec<(usize, Extras)>,
}

#[derive(Default)]
pub struct Table {
    pub name: String,
    pub is_hidden: bool,
    pub rows: Vec<Row>,
}

/// Gathers a workbook's cells, within the limits of one file.
#[derive(Default)]
pub struct Tables {
    pub all: Vec<Table>,
    pub unused: Leftovers,
    rows: usize,
    /// A workbook stores a text once, however many cells show it.
    bytes: u64,
}

/// The parts of a file that are in no question.
#[derive(Debug, Clone, Default)]
pub struct Leftovers(pub Vec<Unused>);

impl Block {
    /// Those of a table come row by row.
    pub fn into_lines(self) -> Vec<Line> {
        match self {
            Self::Line(line) => vec![line],
            Self::Grid(rows) => rows.concat().concat(),
        }
    }
}

impl Loss {
    pub fn trouble(self) -> Message {
        match self {
            Self::Object => message!(import_lost_object),
            Self::Symbol => message!(import_lost_symbol),
            Self::StruckOut => message!(import_lost_struck_out),
            Self::CellError => message!(import_lost_cell),
        }
    }
}

impl Extras {
    pub fn is_empty(&self) -> bool {
        self.pictures.is_empty() && self.loss.is_none()
    }

    pub fn add(&mut self, other: &Self) {
        self.pictures.extend_from_slice(&other.pictures);
        self.loss = self.loss.or(other.loss);
    }
}

impl Line {
    pub fn of(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty() && self.extras.is_empty()
    }

    pub fn push(&mut self, text: &str, look: Look) {
        let start = self.text.len();
        self.text.push_str(text);
        self.looks.extend((look != Look::default()).then_some((start..self.text.len(), look)));
    }

    pub fn push_picture(&mut self, name: String) {
        self.extras.pictures.push((self.text.len(), name));
    }

    pub fn lose(&mut self, loss: Loss) {
        self.extras.loss.get_or_insert(loss);
    }

    pub fn append(&mut self, separator: &str, other: &Self) {
        self.text.push_str(if self.text.is_empty() { "" } else { separator });
        let start = self.text.len();
        self.text.push_str(&other.text);
        let moved =
            |(part, look): &(Range<usize>, Look)| (part.start + start..part.end + start, *look);
        self.looks.extend(other.looks.iter().map(moved));
        let pictures = other.extras.pictures.iter().map(|(at, name)| (at + start, name.clone()));
        self.extras.add(&Extras { pictures: pictures.collect(), loss: other.extras.loss });
    }

    pub fn joined<'a>(lines: impl IntoIterator<Item = &'a Self>, separator: &str) -> Self {
        let mut lines = lines.into_iter();
        let mut whole = lines.next().cloned().unwrap_or_default();
        lines.for_each(|line| whole.append(separator, line));
        whole
    }

    /// A loss has no offset, so both parts have it.
    pub fn split_off(&mut self, at: usize) -> Self {
        let later = self.looks.iter().filter(|(part, _)| part.end > at);
        let pictures = self.extras.pictures.extract_if(.., |(offset, _)| *offset > at);
        Self {
            looks: later
                .map(|(part, look)| (part.start.saturating_sub(at)..part.end - at, *look))
                .collect(),
            extras: Extras {
                pictures: pictures.map(|(offset, name)| (offset - at, name)).collect(),
                loss: self.extras.loss,
            },
            text: self.text.split_off(at),
            follows_gap: false,
            ..*self
        }
    }

    /// What most letters of `part` share, as people select a text without care for its ends.
    pub fn look_of(&self, part: Range<usize>) -> Look {
        if self.looks.is_empty() {
            return Look::default();
        }
        let letters = |within: &Range<usize>| {
            let text = self.text.get(within.start.max(part.start)..within.end.min(part.end));
            text.unwrap_or_default()
                .chars()
                .filter(|c| c.is_alphanumeric() || !c.is_ascii())
                .count()
        };
        let all = letters(&part);
        let parts = self.looks.iter().map(|(within, look)| (letters(within), *look));
        Look::shared(&parts.collect::<Vec<_>>(), all)
    }
}

impl Row {
    pub fn get(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn look(&self, column: usize) -> Look {
        self.looks.iter().find(|look| look.0 == column).map(|look| look.1).unwrap_or_default()
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    pub fn text(&self) -> String {
        self.cells.iter().filter(|cell| !cell.is_empty()).cloned().collect::<Vec<_>>().join(" | ")
    }
}

impl Tables {
    pub fn begin(&mut self, name: &str, is_hidden: bool) {
        self.all.push(Table { name: name.to_owned(), is_hidden, rows: Vec::new() });
    }

    /// Cell by cell, because one stray far-off cell would make a dense table enormous. `number`
    /// counts from 1.
    pub fn put(
        &mut self,
        number: usize,
        column: usize,
        cell: &Line,
        look: Look,
    ) -> Result<(), QuizError> {
        let Some(Table { rows, .. }) = self.all.last_mut().filter(|_| !cell.is_blank()) else {
            return Ok(());
        };
        let text = cell.text.trim();
        self.bytes += text.len() as u64;
        if self.rows > MAX_ROWS || self.bytes > MAX_ZIP_BYTES {
            return Err(QuizError::TooLarge);
        }
        if column >= MAX_COLUMNS {
            self.unused.gather(message!(import_unused_far_columns, most = MAX_COLUMNS), text);
            return Ok(());
        }
        let index = rows.binary_search_by_key(&number, |row| row.number).unwrap_or_else(|index| {
            rows.insert(index, Row { number, ..Row::default() });
            self.rows += 1;
            index
        });
        let Row { cells, looks, extras, .. } = &mut rows[index];
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column].push_str(text);
        let look = cell.look_of(0..cell.text.len()).within(look);
        looks.extend((look != Look::default()).then_some((column, look)));
        extras.extend((!cell.extras.is_empty()).then(|| (column, cell.extras.clone())));
        Ok(())
    }
}

impl Leftovers {
    /// Enough to tell what a column or a kind of remark held.
    const LONGEST_SAMPLE: usize = 300;

    pub fn add(&mut self, what: Message, text: &str) {
        self.0.push(Unused { what, text: text.trim().to_owned() });
    }

    /// Adds to what is listed under the same name, of which a file has few.
    pub fn gather(&mut self, what: Message, text: &str) {
        let text = text.trim();
        match self.0.iter_mut().rev().take(2 * MAX_COLUMNS).find(|unused| unused.what == what) {
            _ if text.is_empty() => {}
            None => self.add(what, text),
            Some(Unused { text: sample, .. }) if sample.ends_with(" …") => {}
            Some(Unused { text: sample, .. }) if sample.len() > Self::LONGEST_SAMPLE => {
                sample.push_str(" …")
            }
            Some(Unused { text: sample, .. }) if sample.split(" | ").any(|known| known == text) => {
            }
            Some(Unused { text: sample, .. }) => sample.extend([" | ", text]),
        }
    }

    pub fn extend(&mut self, other: &Self) {
        self.0.extend_from_slice(&other.0);
    }
}
