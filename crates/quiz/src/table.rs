//! CSV, TSV and xlsx files as rows of text.

use std::{
    cmp,
    io::{self, Cursor, Read},
};

use api::{english, message, millionaire::QuizError};
use calamine::{Data, DataType, Reader, Xlsx};

use crate::MAX_ROWS;

const MAX_COLUMNS: usize = 64;
const MAX_UNPACKED: u64 = 200 << 20;

/// A row that is not blank, with its number as an editor shows it.
pub struct Row {
    pub number: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn get(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

pub fn from_delimited(text: &str) -> Result<Vec<Row>, QuizError> {
    // The right delimiter is the one that cuts most rows into the same number of cells, enough for a question.
    let fitness = |delimiter: &u8| {
        let widths: Vec<_> = rows(text, *delimiter)
            .take(200)
            .map(|row| row.cells.len())
            .filter(|&width| width >= 5)
            .collect();
        let agreeing =
            widths.iter().map(|width| widths.iter().filter(|other| *other == width).count()).max();
        (agreeing, rows(text, *delimiter).take(200).map(|row| row.filled()).sum::<usize>())
    };
    let delimiter = b"|,;\t".iter().copied().max_by_key(fitness).unwrap_or(b',');
    let rows: Vec<_> = rows(text, delimiter).take(MAX_ROWS + 1).collect();
    if rows.len() > MAX_ROWS { Err(QuizError::TooLarge) } else { Ok(rows) }
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let rows = reader.into_records().filter_map(Result::ok).map(|record| {
        // The reader's position lies before any blank lines that it skipped.
        let number = record.position().map_or(0, |at| {
            let blank_lines = text.as_bytes()[at.byte() as usize..]
                .iter()
                .take_while(|&&byte| byte == b'\n')
                .count();
            at.line() as usize + blank_lines
        });
        Row { number, cells: record.iter().take(MAX_COLUMNS).map(unquoted).collect() }
    });
    rows.filter(|row| row.filled() > 0)
}

/// A space after the delimiter hides the quotes from the CSV reader.
fn unquoted(cell: &str) -> String {
    let quoted =
        cell.strip_prefix(' ').and_then(|cell| cell.trim().strip_prefix('"')?.strip_suffix('"'));
    quoted.map_or_else(
        || cell.trim().to_owned(),
        |inner| inner.replace("\"\"", "\"").trim().to_owned(),
    )
}

/// The rows of the sheet that looks most like questions.
pub fn from_xlsx(bytes: &[u8]) -> Result<Vec<Row>, QuizError> {
    check_unpacked_size(bytes)?;
    let read = || {
        let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
        let mut names = workbook.sheet_names().into_iter().take(20).rev();
        let full_rows = |rows: &Vec<Row>| rows.iter().filter(|row| row.filled() >= 5).count();
        let mut room = MAX_UNPACKED as usize;
        names.try_fold(Vec::new(), |best, name| {
            Ok(cmp::max_by_key(best, sheet(&mut workbook, &name, &mut room)?, full_rows))
        })
    };
    std::panic::catch_unwind(read).unwrap_or_else(|_| {
        Err(QuizError::Unreadable(english!(released_import_xlsx_damaged).to_owned()))
    })
}

/// Cell by cell, because one stray far-off cell would make a dense range enormous.
///
/// `room` is what is left for text: a workbook stores a text once, however many cells show it.
fn sheet(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    name: &str,
    room: &mut usize,
) -> Result<Vec<Row>, QuizError> {
    let mut rows: Vec<Row> = Vec::new();
    let Ok(mut cells) = workbook.worksheet_cells_reader(name) else { return Ok(rows) };
    while let Some(cell) = cells.next_cell().map_err(unreadable)? {
        let (row, column) = cell.get_position();
        let (number, column) = (row as usize + 1, column as usize);
        let value = Data::from(cell.get_value().clone());
        *room =
            room.checked_sub(value.get_string().map_or(0, str::len)).ok_or(QuizError::TooLarge)?;
        let text = match value {
            Data::DateTime(date) => match date.to_ymd_hms_milli() {
                (.., hour, minute, 0, _) if date.as_f64() < 1.0 => format!("{hour}:{minute:02}"),
                (.., hour, minute, second, _) if date.as_f64() < 1.0 => {
                    format!("{hour}:{minute:02}:{second:02}")
                }
                (year, month, day, ..) => format!("{year}-{month:02}-{day:02}"),
            },
            value => value.to_string().trim().to_owned(),
        };
        if text.is_empty() || column >= MAX_COLUMNS {
            continue;
        }
        if rows.last().is_none_or(|last| last.number != number) {
            rows.push(Row { number, cells: Vec::new() });
        }
        if rows.len() > MAX_ROWS {
            return Err(QuizError::TooLarge);
        }
        if let Some(Row { cells, .. }) = rows.last_mut() {
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        }
    }
    Ok(rows)
}

fn check_unpacked_size(bytes: &[u8]) -> Result<(), QuizError> {
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes))
        .map_err(|_| QuizError::Unreadable(english!(released_import_xlsx_cut_short).to_owned()))?;
    let mut room = MAX_UNPACKED;
    for index in 0..zip.len() {
        let entry = zip.by_index(index).map_err(unreadable)?;
        let size = io::copy(&mut entry.take(room + 1), &mut io::sink()).map_err(unreadable)?;
        room = room.checked_sub(size).ok_or(QuizError::TooLarge)?;
    }
    Ok(())
}

fn unreadable(cause: impl std::fmt::Display) -> QuizError {
    let cause = cause.to_string();
    QuizError::Unreadable(message!(released_import_xlsx_other, cause = cause).to_string())
}
