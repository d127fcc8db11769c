//! Hints in three stages: where to look, why, and the step itself.

use ::sudoku::{Candidates, Grid, Step, cell_message, next_step, small};
use api::{
    Cell, Message, Worded, message,
    sudoku::{Digits, Hint, HintStage, Size},
};

use super::{Sudoku, enter};

const MOST_NAMED: usize = 4;

enum Next {
    Step(Step),
    /// All that a small puzzle needs.
    OnlyDigit((Cell, u8)),
}

impl Sudoku {
    fn candidates(&self) -> Candidates {
        let mut candidates = Candidates::of(&self.current());
        Grid::cells().for_each(|cell| candidates.remove(cell, self.notes[cell.index()].ruled_out));
        candidates
    }

    pub(super) fn all_candidates(&self) -> Vec<Digits> {
        let (grid, known) = (self.current(), self.candidates());
        let of = |cell| match self.size {
            Size::Nine => known.at(cell),
            size => small::candidates(size, &grid, cell),
        };
        Grid::cells().map(of).collect()
    }

    fn next_step(&self) -> Option<Next> {
        match self.size {
            Size::Nine => next_step(&self.candidates()).map(Next::Step),
            size => small::next_step(size, &self.current()).map(Next::OnlyDigit),
        }
    }

    pub(super) fn mistakes(&self) -> impl Iterator<Item = Cell> {
        Grid::cells().filter(|&cell| {
            self.digit(cell).is_some_and(|digit| Some(digit) != self.solution.get(cell))
        })
    }

    pub(super) fn advance_hint(&mut self) {
        self.hint = match (self.next_step(), self.hint) {
            // Reasoning from a wrong entry would teach something false.
            _ if self.mistakes().next().is_some() => Some(HintStage::Mistake),
            (None, _) => Some(HintStage::Beyond),
            (Some(_), Some(HintStage::Where)) => Some(HintStage::How),
            (Some(Next::Step(step)), Some(HintStage::How)) => {
                self.take(&step);
                None
            }
            (Some(Next::OnlyDigit((cell, digit))), Some(HintStage::How)) => {
                let size = self.size;
                self.edit(|notes| enter(size, notes, cell, digit));
                None
            }
            (Some(_), _) => Some(HintStage::Where),
        };
    }

    fn take(&mut self, step: &Step) {
        let candidates = self.candidates();
        self.edit(|notes| {
            for &(cell, digits) in &step.removed {
                let note = &mut notes[cell.index()];
                note.ruled_out = note.ruled_out.with(digits);
                note.centre = note.centre.without(digits);
                // A step that only rules something out has to leave a trace on an unmarked board.
                let unmarked = note.marks.count() == 0 && step.placed.is_none();
                note.marks =
                    if unmarked { candidates.at(cell) } else { note.marks }.without(digits);
            }
            if let Some((cell, digit)) = step.placed {
                enter(Size::Nine, notes, cell, digit);
            }
        });
    }

    pub(super) fn describe_hint(&self, stage: HintStage) -> Hint {
        let hint = |heading: Message, explanation: Message, area| Hint {
            stage,

            heading,
            explanation,
            area,
            candidates: Vec::new(),
            pattern: Vec::new(),
            removed: Vec::new(),
        };
        match (stage, self.mistakes().next(), self.next_step()) {
            (HintStage::Mistake, Some(_), _) => {
                let wrong: Vec<_> = self.mistakes().collect();
                let count = wrong.len();
                // More than a few are easier seen than read.
                let explanation = if count <= MOST_NAMED {
                    let cells: Vec<_> = wrong.iter().copied().map(cell_message).collect();
                    message!(hint_mistake, count = count, cells = cells)
                } else {
                    message!(hint_many_mistakes, count = count)
                };
                hint(message!(hint_mistake_heading, count = count), explanation, wrong)
            }
            (HintStage::Where, _, Some(Next::Step(step))) => {
                hint(message!(hint_where_heading), step.nudge(), step.area())
            }
            (HintStage::How, _, Some(Next::Step(step))) => Hint {
                candidates: self.all_candidates(),
                pattern: step.pattern.clone(),
                removed: step.removed.clone(),
                ..hint(step.technique.message(), step.explanation(), step.area())
            },
            (HintStage::Where, _, Some(Next::OnlyDigit((cell, _)))) => {
                hint(message!(hint_where_heading), message!(hint_small_where), vec![cell])
            }
            (HintStage::How, _, Some(Next::OnlyDigit((cell, digit)))) => {
                hint(message!(hint_small_heading), message!(hint_small, digit = digit), vec![cell])
            }
            _ => hint(message!(hint_beyond_heading), message!(hint_beyond), Vec::new()),
        }
    }
}
