//! Sudoku as it is played: entries, pencil marks, undo and the verdict.

mod hints;

use ::sudoku::{Grid, grade, unique_solution};
use api::{
    Board, Cell, Daily, GameKind, Order, Refusal, Summary, Table, Worded, message,
    sudoku::{Digits, HintStage, Level, Move, PuzzleError, Square, View, sees},
};
use serde::{Deserialize, Serialize};

use crate::{Context, Rules};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Sudoku {
    givens: Grid,
    solution: Grid,
    level: Option<Level>,
    /// `None` for a repeat of the daily puzzle, which is not ranked.
    #[serde(with = "api::stored_board")]
    board: Option<Board>,
    daily: bool,
    /// It was a first attempt at a daily puzzle, and outlasted its day.
    #[serde(default)]
    late: bool,
    notes: Vec<Note>,
    /// Each step holds the former notes of the cells it changed.
    undo: Vec<Vec<(Cell, Note)>>,
    redo: Vec<Vec<(Cell, Note)>>,
    show_conflicts: bool,
    hint: Option<HintStage>,
    /// The board is full and wrong, and the player has not yet chosen to keep trying.
    lost: bool,
}

/// What the player has written in one cell.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Note {
    digit: Option<u8>,
    marks: Digits,
    /// What hints have shown cannot go here. Later hints build on it, as pencil marks may be
    /// incomplete.
    ruled_out: Digits,
}

pub fn board(level: Level) -> Board {
    Board::new(GameKind::Sudoku, level.slug(), level.title(), Order::LowestTime)
}

pub(crate) fn boards() -> Vec<Board> {
    Level::ALL.map(board).into()
}

impl Sudoku {
    /// A puzzle that ranks with others of its level.
    pub fn new(givens: Grid) -> Result<Self, PuzzleError> {
        let solution = unique_solution(&givens)?;
        if solution == givens {
            return Err(PuzzleError::Full);
        }
        let level = grade(&givens).map(|hardest| hardest.level());
        Ok(Self {
            givens,
            solution,
            level,
            board: level.map(board),
            daily: false,
            late: false,
            notes: vec![Note::default(); 81],
            undo: Vec::new(),
            redo: Vec::new(),
            show_conflicts: false,
            hint: None,
            lost: false,
        })
    }

    /// A player may know a puzzle that they brought, so these rank apart.
    pub fn into_own(self) -> Self {
        let board =
            Board::new(GameKind::Sudoku, "own", "", Order::LowestTime).titled().on_this_computer();
        Self { board: Some(board), ..self }
    }

    pub fn into_daily(self, board: Option<Board>) -> Self {
        Self { board, daily: true, ..self }
    }

    fn daily(&self) -> Option<Daily> {
        self.daily.then(|| if self.late { Daily::Late } else { Daily::on(self.board.as_ref()) })
    }

    pub(crate) fn summary(&self) -> Summary {
        let all = 81 - self.givens.filled().count();
        let left = 81 - self.current().filled().count();
        let level = self.level.map_or(message!(sudoku_beyond_insane), |level| level.message());
        let title = self.daily().map_or(level, |daily| daily.message());
        Summary::new(title, message!(shelf_cells_left, count = left), all - left, all)
    }

    fn digit(&self, cell: Cell) -> Option<u8> {
        self.givens.get(cell).or(self.notes[cell.index()].digit)
    }

    fn current(&self) -> Grid {
        let mut grid = Grid::BLANK;
        Grid::cells().for_each(|cell| grid.set(cell, self.digit(cell)));
        grid
    }

    fn writable(&self, cell: Cell) -> Result<usize, Refusal> {
        match self.notes.get(cell.index()) {
            None => Err(Refusal::NotNow),
            Some(_) if self.givens.get(cell).is_some() => Err(Refusal::Given),
            Some(_) => Ok(cell.index()),
        }
    }

    /// Makes whatever `change` does one undo step.
    fn edit(&mut self, change: impl FnOnce(&mut [Note])) {
        let before = self.notes.clone();
        change(&mut self.notes);
        let step: Vec<_> = Grid::cells()
            .zip(before)
            .filter(|(cell, note)| self.notes[cell.index()] != *note)
            .collect();
        if !step.is_empty() {
            self.undo.push(step);
            self.redo.clear();
        }
    }

    /// Puts a step's notes on the board, and returns the step that takes them back.
    fn restore(&mut self, step: Vec<(Cell, Note)>) -> Vec<(Cell, Note)> {
        step.into_iter()
            .map(|(cell, note)| (cell, std::mem::replace(&mut self.notes[cell.index()], note)))
            .collect()
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        let step = self.undo.pop().ok_or(Refusal::NotNow)?;
        let inverse = self.restore(step);
        self.redo.push(inverse);
        Ok(())
    }

    fn redo(&mut self) -> Result<(), Refusal> {
        let step = self.redo.pop().ok_or(Refusal::NotNow)?;
        let inverse = self.restore(step);
        self.undo.push(inverse);
        Ok(())
    }

    fn apply(&mut self, action: Move, context: &mut Context) -> Result<(), Refusal> {
        match action {
            Move::Enter(_, digit) | Move::Pencil(_, digit) if !(1..=9).contains(&digit) => {
                return Err(Refusal::NotNow);
            }
            Move::Enter(cell, digit) => {
                self.writable(cell).map(|_| self.edit(|notes| enter(notes, cell, digit)))?
            }
            Move::Pencil(cell, digit) => {
                let index = self.writable(cell)?;
                self.edit(|notes| {
                    notes[index] = Note {
                        digit: None,
                        marks: notes[index].marks.toggled(digit),
                        ..notes[index]
                    }
                });
            }
            Move::Erase(cell) => {
                let index = self.writable(cell)?;
                self.edit(|notes| {
                    notes[index] = Note { ruled_out: notes[index].ruled_out, ..Note::default() }
                });
            }
            Move::Undo => self.undo()?,
            Move::Redo => self.redo()?,
            Move::FillCandidates => {
                let candidates = self.candidates();
                self.edit(|notes| {
                    Grid::cells().for_each(|cell| notes[cell.index()].marks = candidates.at(cell))
                });
            }
            Move::ToggleConflicts => self.show_conflicts = !self.show_conflicts,
            Move::Rewind => {
                context.aided = true;
                while self.mistakes().next().is_some() && self.undo().is_ok() {}
            }
            Move::Hint => {
                context.aided = true;
                self.advance_hint();
            }
            Move::DismissHint | Move::KeepTrying => {}
        }
        Ok(())
    }
}

/// Writes a digit, and clears the pencil marks that it rules out.
fn enter(notes: &mut [Note], cell: Cell, digit: u8) {
    notes[cell.index()] = Note { digit: Some(digit), marks: Digits::NONE, ..notes[cell.index()] };
    for peer in Grid::cells().filter(|&peer| sees(cell, peer)) {
        notes[peer.index()].marks = notes[peer.index()].marks.without(Digits::of(digit));
    }
}

impl Rules for Sudoku {
    fn play(&mut self, action: api::Move, context: &mut Context) -> Result<(), Refusal> {
        let api::Move::Sudoku(action) = action else { return Err(Refusal::NotNow) };
        let was_full = self.current().filled().count() == 81;
        self.apply(action, context)?;
        if action != Move::Hint {
            self.hint = None;
        }
        self.lost = !was_full && self.current().filled().count() == 81 && !self.is_over();
        if let Some(board) = self.board.clone().filter(|_| self.is_over()) {
            context.score_time(board);
        }
        Ok(())
    }

    fn view(&self, _elapsed_ms: u64) -> Table {
        let grid = self.current();
        let square = |cell| {
            let digit = grid.get(cell);
            let clashes =
                || grid.filled().any(|(other, theirs)| Some(theirs) == digit && sees(cell, other));
            let given = self.givens.get(cell).is_some();
            Square {
                digit,
                given,
                marks: self.notes[cell.index()].marks,
                conflict: self.show_conflicts && clashes(),
            }
        };
        Table::Sudoku(View {
            level: self.level,
            daily: self.daily(),
            squares: Grid::cells().map(square).collect(),
            can_undo: !self.undo.is_empty(),
            can_redo: !self.redo.is_empty(),
            show_conflicts: self.show_conflicts,
            hint: self.hint.map(|stage| self.describe_hint(stage)),
            lost: self.lost,
        })
    }

    fn is_over(&self) -> bool {
        Grid::cells().all(|cell| self.digit(cell) == self.solution.get(cell))
    }

    fn is_sound(&self) -> bool {
        let is_digit = |note: &Note| note.digit.is_none_or(|digit| (1..=9).contains(&digit));
        self.notes.len() == 81
            && self.notes.iter().all(is_digit)
            && self
                .undo
                .iter()
                .chain(&self.redo)
                .flatten()
                .all(|(cell, note)| cell.0 < 81 && is_digit(note))
            && unique_solution(&self.givens) == Ok(self.solution)
    }

    fn expire(&mut self) {
        self.late |= self.board.take().is_some();
    }

    fn board(&self) -> Option<&Board> {
        self.board.as_ref()
    }
}
