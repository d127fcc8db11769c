//! Writing in many cells at once.

use api::{
    Refusal,
    sudoku::{Cells, Digits, Ink},
};

use super::{Note, Sudoku, enter};

impl Sudoku {
    pub(super) fn write(&mut self, cells: Cells, ink: Ink) -> Result<(), Refusal> {
        let size = self.size;
        let all: Vec<_> = cells.iter().filter(|&cell| size.contains(cell)).collect();
        let open: Vec<_> =
            all.iter().copied().filter(|&cell| self.writable(cell).is_ok()).collect();
        let is_written =
            |note: Note| note.digit.is_some() || note.marks.with(note.centre).count() > 0;
        match ink {
            Ink::Colour(colour @ 1..=9) => {
                let is_new = all.iter().any(|cell| self.notes[cell.index()].colour != Some(colour));
                self.paint(cells, Some(colour).filter(|_| is_new));
            }
            Ink::Eraser if open.iter().any(|cell| is_written(self.notes[cell.index()])) => {
                self.edit(|notes| open.iter().for_each(|cell| notes[cell.index()].erase()));
            }
            Ink::Eraser => self.paint(cells, None),
            Ink::Colour(_) => return Err(Refusal::NoSuchPart),
            Ink::Digit(digit) | Ink::Corner(digit) | Ink::Centre(digit)
                if !(1..=size.side()).contains(&digit) =>
            {
                return Err(Refusal::NoSuchPart);
            }
            _ if open.is_empty() => return Err(Refusal::Given),
            Ink::Digit(digit) => {
                self.edit(|notes| open.iter().for_each(|&cell| enter(size, notes, cell, digit)));
            }
            Ink::Corner(digit) => {
                self.mark(open.into_iter().collect(), digit, |note| &mut note.marks)
            }
            Ink::Centre(digit) => {
                self.mark(open.into_iter().collect(), digit, |note| &mut note.centre)
            }
        }
        Ok(())
    }

    fn paint(&mut self, cells: Cells, colour: Option<u8>) {
        let cells = self.size.cells().filter(|&cell| cells.has(cell));
        self.edit(|notes| cells.for_each(|cell| notes[cell.index()].colour = colour));
    }

    /// Among several cells it leaves entered digits alone. In a single one it replaces the digit.
    fn mark(&mut self, cells: Cells, digit: u8, kind: fn(&mut Note) -> &mut Digits) {
        let is_single = cells.iter().count() == 1;
        self.edit(|notes| {
            let blank =
                cells.iter().filter(|cell| is_single || notes[cell.index()].digit.is_none());
            let blank: Vec<_> = blank.collect();
            let is_new = blank.iter().any(|cell| !kind(&mut notes[cell.index()]).has(digit));
            for cell in blank {
                let note = &mut notes[cell.index()];
                note.digit = None;
                let marks = kind(note);
                *marks = if is_new {
                    marks.with(Digits::of(digit))
                } else {
                    marks.without(Digits::of(digit))
                };
            }
        });
    }
}
