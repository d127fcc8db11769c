//! Finds questions among blocks.

mod sheet;
mod typed;
mod word_list;
mod workbook;

use api::{
    Language,
    import::{Layout, Unit},
    message,
    questions::QuizError,
};
use typed::Test;
pub use word_list::Words;
use workbook::Workbook;

use crate::{
    Reading,
    blocks::{Block, Line, Table, Tables},
    check,
    look::Look,
    unreadable,
};

/// What a file's questions were found in. A document may have both tables and a typed test.
#[derive(Default)]
pub struct Found {
    workbook: Option<Workbook>,
    test: Option<Test>,
    words: Option<Words>,
}

impl Found {
    pub fn in_tables(tables: Vec<Table>) -> Result<Self, QuizError> {
        match Words::of_tables(&tables) {
            Some(words) => Ok(words.into()),
            None => Ok(Self { workbook: Some(Workbook::new(tables)?), ..Self::default() }),
        }
    }

    /// Whether the table's headings leave no doubt that it holds questions.
    pub fn is_headed(table: &Table) -> bool {
        sheet::has_known_header(&table.rows)
    }

    /// With the tables that are sheets of questions apart from those that lay a test out.
    pub fn in_blocks(blocks: Vec<Block>, unit: Unit) -> Result<Self, QuizError> {
        let (mut sheets, mut others, mut rest) = (Tables::default(), Tables::default(), Vec::new());
        for block in blocks {
            if let Block::Grid(grid) = &block {
                others.begin("", false);
                for (number, row) in (1..).zip(grid) {
                    for (column, cell) in row.iter().enumerate() {
                        others.put(number, column, &Line::joined(cell, "\n"), Look::default())?;
                    }
                }
                if let Some(table) = others.all.pop_if(|table| Self::is_headed(table)) {
                    sheets.all.push(table);
                    continue;
                }
            }
            rest.push(block);
        }
        let test = Test::new(&rest, unit);
        if !sheets.all.is_empty() {
            return Ok(Self {
                workbook: Some(Workbook::new(sheets.all)?),
                test: Some(test),
                words: None,
            });
        }
        if test.has_questions() {
            return Ok(Self { test: Some(test), ..Self::default() });
        }
        rest.retain(|block| matches!(block, Block::Line(_)));
        let found =
            Self::in_tables(others.all).map_err(|_| unreadable(message!(cause_import_no_form)))?;
        Ok(Self { test: Some(Test::new(&rest, unit)), ..found })
    }

    /// How many questions it may have.
    pub fn len(&self) -> usize {
        let counts = [
            self.workbook.as_ref().map(Workbook::len),
            self.test.as_ref().map(Test::len),
            self.words.as_ref().map(Words::len),
        ];
        counts.into_iter().flatten().sum()
    }

    pub fn is_word_list(&self) -> bool {
        self.words.is_some()
    }

    /// `language` is for wording that the file leaves to the app.
    pub fn read(&self, said: &Layout, language: Language) -> Reading {
        let mut reading = match (&self.workbook, &self.words) {
            (Some(workbook), _) => workbook.read(said),
            (_, Some(words)) => words.read(said.words, language),
            _ => Reading::default(),
        };
        if let Some(test) = &self.test {
            let (part, is_used) = test.read(said.key.as_ref());
            reading.extend(part);
            check::lines(test.lines(), &is_used, test.unit, &mut reading.unused);
        }
        reading
    }
}

impl From<Words> for Found {
    fn from(words: Words) -> Self {
        Self { words: Some(words), ..Self::default() }
    }
}
