//! Sudoku as it is played: entries, pencil marks, undo and the verdict.

mod hints;
mod writing;

use ::sudoku::{Grid, grade, small, unique_solution};
use api::{
    Board, Cell, Daily, GameKind, Order, Refusal, Summary, Table, Worded, message,
    sudoku::{Digits, HintStage, Level, Move, PuzzleError, Size, Square, View},
};
use serde::{Deserialize, Serialize};

use crate::{Context, Deal, Rules};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Sudoku {
    #[serde(default)]
    size: Size,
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
    #[serde(default)]
    centre: Digits,
    #[serde(default)]
    colour: Option<u8>,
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
        Ok(Self { level, board: level.map(board), ..Self::blank(Size::Nine, givens, solution) })
    }

    pub fn of_size(size: Size, givens: Grid) -> Result<Self, PuzzleError> {
        if size == Size::Nine {
            return Self::new(givens);
        }
        let solution = small::solve(size, &givens).filter(|solution| *solution != givens);
        let board = Board::new(GameKind::Sudoku, size.slug(), "", Order::LowestTime).titled();
        let game = Self::blank(size, givens, solution.ok_or(PuzzleError::NoSolution)?);
        Ok(Self { board: Some(board), ..game })
    }

    fn blank(size: Size, givens: Grid, solution: Grid) -> Self {
        Self {
            size,
            givens,
            solution,
            level: None,
            board: None,
            daily: false,
            late: false,
            notes: vec![Note::default(); 81],
            undo: Vec::new(),
            redo: Vec::new(),
            show_conflicts: false,
            hint: None,
            lost: false,
        }
    }

    pub(crate) fn again(&self) -> Self {
        Self { level: self.level, ..Self::blank(self.size, self.givens, self.solution) }
    }

    pub(crate) fn deal(&self) -> Deal {
        Deal::Sudoku { size: self.size, givens: self.givens }
    }

    pub(crate) fn on_board(self, board: Board) -> Self {
        Self { board: Some(board), ..self }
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

    pub(crate) fn daily(&self) -> Option<Daily> {
        self.daily.then(|| if self.late { Daily::Late } else { Daily::on(self.board.as_ref()) })
    }

    pub(crate) fn summary(&self) -> Summary {
        let (all, left) = (self.blanks_in(&self.givens), self.blanks_in(&self.current()));
        let level = self.size.title(self.level);
        let title = self.daily().map_or(level, |daily| daily.message());
        Summary::new(title, message!(shelf_cells_left, count = left), all - left, all)
    }

    fn blanks_in(&self, grid: &Grid) -> usize {
        self.size.cells().filter(|&cell| grid.get(cell).is_none()).count()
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
        match self.givens.get(cell) {
            _ if !self.size.contains(cell) => Err(Refusal::NotNow),
            Some(_) => Err(Refusal::Given),
            None => Ok(cell.index()),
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
            Move::Enter(_, digit) | Move::Pencil(_, digit)
                if !(1..=self.size.side()).contains(&digit) =>
            {
                return Err(Refusal::NotNow);
            }
            Move::Enter(cell, digit) => {
                let size = self.size;
                self.writable(cell).map(|_| self.edit(|notes| enter(size, notes, cell, digit)))?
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
                self.edit(|notes| notes[index].erase());
            }
            Move::Write(cells, ink) => self.write(cells, ink)?,
            Move::Undo => self.undo()?,
            Move::Redo => self.redo()?,
            Move::FillCandidates => {
                let candidates = self.all_candidates();
                self.edit(|notes| {
                    notes.iter_mut().zip(candidates).for_each(|(note, digits)| note.marks = digits)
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
fn enter(size: Size, notes: &mut [Note], cell: Cell, digit: u8) {
    notes[cell.index()].erase();
    notes[cell.index()].digit = Some(digit);
    for peer in size.cells().filter(|&peer| size.sees(cell, peer)) {
        let Note { marks, centre, .. } = &mut notes[peer.index()];
        for marks in [marks, centre] {
            *marks = marks.without(Digits::of(digit));
        }
    }
}

impl Note {
    /// The colour stays.
    fn erase(&mut self) {
        *self = Self { ruled_out: self.ruled_out, colour: self.colour, ..Self::default() };
    }
}

impl Rules for Sudoku {
    fn play(&mut self, action: api::Move, context: &mut Context) -> Result<(), Refusal> {
        let api::Move::Sudoku(action) = action else { return Err(Refusal::NotNow) };
        let was_full = self.blanks_in(&self.current()) == 0;
        self.apply(action, context)?;
        if action != Move::Hint {
            self.hint = None;
        }
        self.lost = !was_full && self.blanks_in(&self.current()) == 0 && !self.is_over();
        if let Some(board) = self.board.clone().filter(|_| self.is_over()) {
            context.score_time(board);
        }
        Ok(())
    }

    fn view(&self, _elapsed_ms: u64) -> Table {
        let grid = self.current();
        let square = |cell| {
            let digit = grid.get(cell);
            let clashes = || {
                grid.filled()
                    .any(|(other, theirs)| Some(theirs) == digit && self.size.sees(cell, other))
            };
            let given = self.givens.get(cell).is_some();
            Square {
                digit,
                given,
                marks: self.notes[cell.index()].marks,
                centre: self.notes[cell.index()].centre,
                colour: self.notes[cell.index()].colour,
                conflict: self.show_conflicts && clashes(),
            }
        };
        Table::Sudoku(View {
            size: self.size,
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
        let solution = match self.size {
            Size::Nine => unique_solution(&self.givens).ok(),
            size => small::solve(size, &self.givens),
        };
        self.notes.len() == 81
            && self.notes.iter().all(is_digit)
            && self
                .undo
                .iter()
                .chain(&self.redo)
                .flatten()
                .all(|(cell, note)| cell.0 < 81 && is_digit(note))
            && solution == Some(self.solution)
    }

    fn expire(&mut self) {
        self.late |= self.board.take().is_some();
    }

    fn board(&self) -> Option<&Board> {
        self.board.as_ref()
    }
}
