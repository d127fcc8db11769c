//! Reads puzzles as people and other programs write them: lines, grids, pencil marks, links, `.sdk`,
//! `.ss` and OpenSudoku XML.

mod block;
mod line;

use api::{Message, message, sudoku::PuzzleError};
use block::Block;
use line::{Line, cells};

use crate::Grid;

/// Enough for some 700,000 puzzles.
pub const MAX_BYTES: u64 = 64 << 20;
const MOST_NAMED: usize = 20;

/// What a file holds.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Reading {
    pub puzzles: Vec<Grid>,
    /// The numbers of the lines that are neither a part of a puzzle nor a rule or a comment.
    pub unread: Vec<usize>,
}

/// Every puzzle in a file, in order.
pub fn read(bytes: &[u8]) -> Result<Vec<Grid>, PuzzleError> {
    Reading::of(bytes).map(|reading| reading.puzzles)
}

pub fn read_text(text: &str) -> Result<Vec<Grid>, PuzzleError> {
    read(text.as_bytes())
}

impl Reading {
    /// UTF-16 is recognised by its byte-order mark.
    pub fn of(bytes: &[u8]) -> Result<Self, PuzzleError> {
        let text = encoding_rs::UTF_8.decode(bytes).0.replace('\0', "");
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let reading = if text.contains("<game") { from_xml(&text)? } else { from_lines(&text)? };
        if reading.puzzles.is_empty() { Err(PuzzleError::NotFound) } else { Ok(reading) }
    }

    /// Names the unread lines, if there are any.
    pub fn remark(&self) -> Option<Message> {
        let named = self.unread.iter().take(MOST_NAMED).map(|line| Message::text(line.to_string()));
        let (lines, count) = (named.collect::<Vec<_>>(), self.unread.len());
        match count {
            0 => None,
            1..=MOST_NAMED => Some(message!(notice_unread_lines, lines = lines, count = count)),
            _ => Some(message!(notice_many_unread_lines, lines = lines, count = count)),
        }
    }
}

fn from_xml(text: &str) -> Result<Reading, PuzzleError> {
    let mut line = 1;
    let mut reading = Reading::default();
    for element in text.split('<') {
        if let Some(attributes) =
            element.strip_prefix("game").filter(|rest| rest.starts_with(char::is_whitespace))
        {
            match attributes.split_once("data").and_then(|(_, rest)| rest.split(['"', '\'']).nth(1))
            {
                Some(data) => {
                    let cells = cells(data).unwrap_or_default();
                    let puzzle = Grid::from_digits(&cells);
                    reading
                        .puzzles
                        .push(puzzle.ok_or(PuzzleError::WrongLength { line, cells: cells.len() })?);
                }
                None => reading.unread.push(line),
            }
        }
        line += element.matches('\n').count();
    }
    Ok(reading)
}

fn from_lines(text: &str) -> Result<Reading, PuzzleError> {
    let (mut reading, mut block) = (Reading::default(), Block::default());
    for (line, text) in (1..).zip(text.split(['\n', '\r'])) {
        // In an `.sdk` file this section repeats the grid with the player's progress.
        if text.trim().eq_ignore_ascii_case("[state]") {
            break;
        }
        match line::classify(text) {
            Line::Puzzles(puzzles) => {
                block.empty_into(&mut reading)?;
                reading.puzzles.extend(puzzles);
            }
            Line::LetterO => return Err(PuzzleError::LetterO { line }),
            Line::Cells(cells, _) if cells.len() > 40 => {
                return Err(PuzzleError::WrongLength { line, cells: cells.len() });
            }
            // Too short to be a mistyped row.
            Line::Cells(cells, _) if cells.len() <= 5 => reading.unread.push(line),
            Line::Cells(cells, doubt) => block.add(line, cells, doubt),
            Line::Title => {
                block.empty_into(&mut reading)?;
                reading.unread.push(line);
            }
            Line::Decoration => {}
        }
    }
    block.empty_into(&mut reading)?;
    reading.unread.sort();
    Ok(reading)
}
