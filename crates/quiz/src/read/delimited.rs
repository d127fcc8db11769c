//! CSV and TSV.

use api::questions::QuizError;

use crate::{
    MAX_ROWS,
    blocks::{MAX_COLUMNS, Row},
};

pub fn read(text: &str) -> Result<Vec<Row>, QuizError> {
    // The right delimiter is the one that cuts most rows into the same number of cells, enough for a question.
    let fitness = |delimiter: &u8| {
        let sample: Vec<_> = rows(text, *delimiter).take(200).collect();
        let agreeing = |fewest: usize| {
            let widths =
                sample.iter().map(|row| row.cells.len()).filter(move |&width| width >= fewest);
            widths.clone().map(|width| widths.clone().filter(|&other| other == width).count()).max()
        };
        // Three cells are a question too, but also a sentence with two commas.
        (
            agreeing(5).unwrap_or(0) * 2 + agreeing(3).unwrap_or(0),
            sample.iter().map(Row::filled).sum::<usize>(),
        )
    };
    let delimiter = b"|,;\t".iter().copied().max_by_key(fitness).unwrap_or(b',');
    let rows: Vec<_> = rows(text, delimiter).take(MAX_ROWS + 1).collect();
    if rows.len() > MAX_ROWS { Err(QuizError::TooLarge) } else { Ok(rows) }
}

pub fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut number = 0;
    let rows = reader.into_records().filter_map(Result::ok).map(move |record| {
        // A spreadsheet shows blank lines as rows, and the reader's position lies before them.
        let start = record.position().map_or(0, |at| at.byte() as usize);
        number += 1 + text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
        let mut cells: Vec<_> = record.iter().take(MAX_COLUMNS).map(unquoted).collect();
        // What lies beyond is then listed with the last column.
        for beyond in record.iter().skip(MAX_COLUMNS).filter(|cell| !cell.trim().is_empty()) {
            cells[MAX_COLUMNS - 1].extend([" ", beyond]);
        }
        Row { number, cells, ..Row::default() }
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
