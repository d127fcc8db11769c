//! The sheets of one file, read as one set.

use api::{Message, import::Layout, message, questions::QuizError};

use crate::{Reading, sheet::Sheet, tables::Table, unreadable};

pub struct Workbook {
    /// There is at least one.
    sheets: Vec<Sheet>,
    doubts: Vec<Message>,
}

impl Workbook {
    pub fn new(tables: Vec<Table>) -> Result<Self, QuizError> {
        if tables.iter().all(|table| table.rows.is_empty()) {
            return Err(QuizError::Empty);
        }
        let (mut judged, mut left_out) = (Vec::new(), Vec::new());
        let is_alone = tables.len() == 1;
        for table in tables.into_iter().filter(|table| !table.rows.is_empty()) {
            let (name, is_shown) = (table.name.clone(), !table.is_hidden);
            match Sheet::new(table) {
                Some(sheet) => judged.push(((is_alone || sheet.is_convincing(), is_shown), sheet)),
                None => left_out.push(name),
            }
        }
        // Notes, marks and hidden lists are left out where there is something better.
        let best = judged
            .iter()
            .map(|(merit, _)| *merit)
            .max()
            .ok_or_else(|| unreadable(message!(cause_import_no_form)))?;
        let (sheets, worse): (Vec<_>, Vec<_>) =
            judged.into_iter().partition(|(merit, _)| *merit == best);
        left_out.extend(worse.into_iter().map(|(_, sheet)| sheet.name));
        let names: Vec<_> = left_out
            .into_iter()
            .filter(|name| !name.is_empty())
            .take(20)
            .map(Message::text)
            .collect();
        let doubts = Vec::from_iter(
            (!names.is_empty()).then(|| message!(import_doubt_sheets, sheets = names)),
        );
        Ok(Self { sheets: sheets.into_iter().map(|(_, sheet)| sheet).collect(), doubts })
    }

    pub fn is_convincing(&self) -> bool {
        self.sheets.iter().any(Sheet::is_convincing)
    }

    pub fn is_too_long(&self) -> bool {
        self.sheets.iter().map(Sheet::row_count).sum::<usize>() > api::questions::MOST_QUESTIONS
    }

    /// `layout` is for the first sheet, and for those that are laid out like it.
    pub fn read(&self, layout: Option<&Layout>) -> Reading {
        let read = |sheet: &Sheet| {
            let mut reading =
                sheet.read(layout.filter(|_| sheet.guessed == self.sheets[0].guessed));
            for entry in reading.entries.iter_mut().filter(|_| self.sheets.len() > 1) {
                entry.sheet.clone_from(&sheet.name);
                if entry.draft.category.is_empty() {
                    entry.draft.category.clone_from(&sheet.name);
                }
            }
            reading
        };
        let mut whole = read(&self.sheets[0]);
        for reading in self.sheets[1..].iter().map(read) {
            whole.entries.extend(reading.entries);
            for doubt in reading.concerns {
                if !whole.concerns.contains(&doubt) {
                    whole.concerns.push(doubt);
                }
            }
        }
        whole.concerns.extend(self.doubts.clone());
        whole
    }
}
