//! The sheets of one file, read as one set.

use api::{import::Layout, message, questions::QuizError};

use super::sheet::Sheet;
use crate::{
    Reading,
    blocks::{Leftovers, Table},
    unreadable,
};

pub struct Workbook {
    /// There is at least one.
    sheets: Vec<Sheet>,
    left_out: Leftovers,
}

impl Workbook {
    pub fn new(mut tables: Vec<Table>) -> Result<Self, QuizError> {
        tables.retain(|table| !table.rows.is_empty());
        tables.first().ok_or(QuizError::Empty)?;
        let is_alone = tables.len() == 1;
        let judge = |table: Table| {
            let (name, is_shown) = (table.name.clone(), !table.is_hidden);
            let sample: Vec<_> = table.rows.iter().take(100).map(|row| row.text()).collect();
            let sheet = Sheet::new(table);
            (
                sheet.as_ref().map(|sheet| (is_alone || sheet.is_convincing(), is_shown)),
                sheet,
                name,
                sample,
            )
        };
        let judged: Vec<_> = tables.into_iter().map(judge).collect();
        // Notes, marks and hidden lists are left out where there is something better.
        let best = judged.iter().filter_map(|judged| judged.0).max();
        best.ok_or_else(|| unreadable(message!(cause_import_no_form)))?;
        let mut workbook = Self { sheets: Vec::new(), left_out: Leftovers::default() };
        for (merit, sheet, name, sample) in judged {
            match sheet.filter(|_| merit == best) {
                Some(sheet) => workbook.sheets.push(sheet),
                None if name.is_empty() => {
                    workbook.left_out.add(message!(import_unused_text), &sample.join("\n"))
                }
                None => workbook
                    .left_out
                    .add(message!(import_unused_sheet, sheet = name), &sample.join("\n")),
            }
        }
        Ok(workbook)
    }

    pub fn len(&self) -> usize {
        self.sheets.iter().map(Sheet::len).sum()
    }

    /// The roles are for the first sheet, and for those that are laid out like it.
    pub fn read(&self, said: &Layout) -> Reading {
        let read = |(index, sheet): (usize, &Sheet)| {
            let is_meant = !said.roles.is_empty() && sheet.roles == self.sheets[0].roles;
            let mut reading =
                sheet.read(if is_meant { &said.roles } else { &sheet.roles }, said.key.as_ref());
            for entry in reading.entries.iter_mut().filter(|_| self.sheets.len() > 1) {
                entry.place.sheet = if sheet.name.is_empty() {
                    (index + 1).to_string()
                } else {
                    sheet.name.clone()
                };
                if entry.draft.category.is_empty() {
                    entry.draft.category.clone_from(&sheet.name);
                }
            }
            reading
        };
        let mut readings = self.sheets.iter().enumerate().map(read);
        let mut whole = readings.next().unwrap_or_default();
        readings.for_each(|reading| whole.extend(reading));
        whole.unused.extend(&self.left_out);
        whole
    }
}
