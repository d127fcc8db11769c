//! Reads puzzles as people and other programs write them: lines, grids, pencil marks, links, `.sdk`,
//! `.ss` and OpenSudoku XML.

mod block;
mod line;

use api::{
    Message, message,
    sudoku::{PuzzleError, Size},
};
use block::Block;
use line::{Line, cells};
use quick_xml::events::Event;

use crate::Grid;

const MOST_NAMED: usize = 20;
/// In bytes. So much with no puzzle in it shows a file to be of another kind.
const MOST_UNREAD: usize = 1 << 20;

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

/// A 4 × 4 or a 6 × 6, alone in its text.
pub fn read_small(text: &str) -> Option<(Size, Grid)> {
    let digits = cells(Some(text).filter(|text| text.len() < 1000)?)?;
    let size = Size::SMALL.into_iter().find(|size| {
        size.cells().count() == digits.len() && digits.iter().all(|digit| *digit <= size.side())
    })?;
    let mut grid = Grid::BLANK;
    size.cells().zip(digits).for_each(|(cell, digit)| grid.set(cell, Some(digit)));
    Some((size, grid))
}

pub fn read_text(text: &str) -> Result<Vec<Grid>, PuzzleError> {
    Reading::of_text(text).map(|reading| reading.puzzles)
}

impl Reading {
    /// UTF-16 is recognised by its byte-order mark.
    pub fn of(bytes: &[u8]) -> Result<Self, PuzzleError> {
        Self::of_text(&encoding_rs::UTF_8.decode(bytes).0)
    }

    /// Apart, so that a gift need not carry the decoder's tables.
    fn of_text(text: &str) -> Result<Self, PuzzleError> {
        let text = text.trim_start_matches('\u{feff}').trim_end_matches('\0').replace("\r\n", "\n");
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
                let cells = cells(&data.value).or_else(|| givens(&data.value)).unwrap_or_default();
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

/// OpenSudoku's app writes a version, and then each cell as `digit|notes|editable|`.
fn givens(data: &str) -> Option<Vec<u8>> {
    let data = data.rsplit(['\n', ';', ' ']).next()?;
    let fields: Vec<_> = data.split_terminator('|').collect();
    let cell = |fields: &[&str]| {
        if *fields.last()? == "1" {
            Some(0)
        } else {
            fields[0].parse().ok().filter(|digit| *digit <= 9)
        }
    };
    fields.chunks(Some(fields.len() / 81).filter(|count| *count > 1)?).map(cell).collect()
}

/// Nine lines whose blanks are spaces, which an editor may have cut from their ends.
fn with_spaces_as_blanks(text: &str) -> Option<String> {
    let lines: Vec<_> = Some(text).filter(|text| text.len() < 100_000)?.lines().collect();
    let is_row = |line: &&str| {
        line.len() <= 9 && line.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
    };
    let grid = |rows: &[&str]| {
        let rows = if rows.len() > 9 {
            rows.iter().copied().filter(|row| !row.is_empty()).collect()
        } else {
            rows.to_vec()
        };
        (rows.len().is_multiple_of(9) && rows.iter().any(|row| row.trim_end().contains(' '))).then(
            || rows.iter().map(|row| format!("{row:9}\n").replace(' ', ".")).collect::<String>(),
        )
    };
    let runs = lines.chunk_by(|above, below| is_row(above) == is_row(below));
    let runs: Vec<_> =
        runs.map(|run| (run, Some(run).filter(|run| is_row(&run[0])).and_then(grid))).collect();
    let has_grid = runs.iter().any(|run| run.1.is_some());
    has_grid.then(|| {
        runs.into_iter().map(|(run, grid)| grid.unwrap_or_else(|| run.join("\n") + "\n")).collect()
    })
}

fn from_lines(text: &str) -> Result<Reading, PuzzleError> {
    let (mut reading, mut block) = (Reading::default(), Block::default());
    let spaced = with_spaces_as_blanks(text);
    let (mut unread, mut found) = (0, 0);
    for (line, text) in (1..).zip(spaced.as_deref().unwrap_or(text).split(['\n', '\r'])) {
        unread =
            if reading.puzzles.len() + block.grids() > found { 0 } else { unread } + text.len() + 1;
        found = found.max(reading.puzzles.len() + block.grids());
        if unread > MOST_UNREAD {
            return Err(PuzzleError::NotFound);
        }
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
