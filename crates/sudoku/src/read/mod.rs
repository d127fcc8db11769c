//! Reads puzzles as people and other programs write them: lines, grids, pencil marks, links, `.sdk`,
//! `.ss` and OpenSudoku XML.

mod block;
mod line;

use api::{Message, message, sudoku::PuzzleError};
use block::Block;
use line::{Line, cells};
use quick_xml::events::Event;

use crate::Grid;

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
    let (mut reader, mut reading) = (quick_xml::Reader::from_str(text), Reading::default());
    reader.config_mut().check_end_names = false;
    reader.config_mut().allow_unmatched_ends = true;
    reader.config_mut().allow_dangling_amp = true;
    let (mut line, mut counted) = (1, 0);
    loop {
        let position = (reader.buffer_position() as usize).min(text.len());
        line += text.as_bytes()[counted..position].iter().filter(|&&byte| byte == b'\n').count();
        counted = position;
        match reader.read_event() {
            Ok(Event::Start(game) | Event::Empty(game)) if game.name().into_inner() == "game" => {
                let Ok(Some(data)) = game.try_get_attribute("data") else {
                    reading.unread.push(line);
                    continue;
                };
                let cells = cells(&data.value).unwrap_or_default();
                let wrong_length = PuzzleError::WrongLength { line, cells: cells.len() };
                reading.puzzles.push(Grid::from_digits(&cells).ok_or(wrong_length)?);
            }
            Ok(Event::Eof) => return Ok(reading),
            Ok(_) => {}
            Err(_) => {
                reading.unread.push(line);
                return Ok(reading);
            }
        }
    }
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

impl TryFrom<String> for Grid {
    type Error = PuzzleError;

    fn try_from(text: String) -> Result<Self, PuzzleError> {
        read_text(&text)?.pop().ok_or(PuzzleError::NotFound)
    }
}
