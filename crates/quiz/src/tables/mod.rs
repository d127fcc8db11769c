//! Spreadsheets of every kind, as rows of the text that their cells show.

pub mod delimited;
pub mod excel;
pub mod open_document;

use api::questions::QuizError;

use crate::{MAX_ROWS, MAX_ZIP_BYTES, look::Look};

pub const MAX_COLUMNS: usize = 64;

/// A row that is not blank, with its number as an editor shows it.
#[derive(Default)]
pub struct Row {
    pub number: usize,
    pub cells: Vec<String>,
    /// The cells that are not plain, by their columns.
    pub looks: Vec<(usize, Look)>,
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
    rows: usize,
    /// A workbook stores a text once, however many cells show it.
    bytes: u64,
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
        text: &str,
        look: Look,
    ) -> Result<(), QuizError> {
        let text = text.trim();
        let Some(Table { rows, .. }) =
            self.all.last_mut().filter(|_| !text.is_empty() && column < MAX_COLUMNS)
        else {
            return Ok(());
        };
        if rows.last().is_none_or(|last| last.number != number) {
            rows.push(Row { number, ..Row::default() });
            self.rows += 1;
        }
        self.bytes += text.len() as u64;
        if self.rows > MAX_ROWS || self.bytes > MAX_ZIP_BYTES {
            return Err(QuizError::TooLarge);
        }
        if let Some(Row { cells, looks, .. }) = rows.last_mut() {
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text.to_owned();
            looks.extend((look != Look::default()).then_some((column, look)));
        }
        Ok(())
    }
}
