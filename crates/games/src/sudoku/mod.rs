//! Sudoku as it is played: entries, pencil marks, undo and the verdict.

mod hints;
mod writing;

use ::sudoku::{Grid, Reading, generate, grade, small, unique_solution};
use api::{
    Cell, Error, GameKind, Mosaic, Printout, Ranking, Refusal, Summary, message,
    sudoku::{
        Contest, Digits, HintStage, Ink, Level, Move, Printed, PuzzleError, Size, Spec, Square,
        View,
    },
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Brought, Context, Deal, Game, Materials, Rng, Rules, Viewer};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Sudoku {
    size: Size,
    givens: Grid,
    solution: Grid,
    level: Option<Level>,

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

    centre: Digits,

    colour: Option<u8>,
    /// What hints have shown cannot go here. Later hints build on it, as pencil marks may be
    /// incomplete.
    ruled_out: Digits,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "game", rename = "sudoku")]
struct Sent {
    size: Size,
    givens: Grid,
}

impl Sudoku {
    fn new(size: Size, givens: Grid) -> Result<Self, PuzzleError> {
        let solution = solve(size, &givens)?;
        if solution == givens {
            return Err(PuzzleError::Full);
        }
        let level =
            (size == Size::Nine).then(|| grade(&givens)).flatten().map(|hardest| hardest.level());
        Ok(Self::blank(size, givens, solution, level))
    }

    fn blank(size: Size, givens: Grid, solution: Grid, level: Option<Level>) -> Self {
        Self {
            size,
            givens,
            solution,
            level,
            notes: vec![Note::default(); 81],
            undo: Vec::new(),
            redo: Vec::new(),
            show_conflicts: false,
            hint: None,
            lost: false,
        }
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
            _ if !self.size.contains(cell) => Err(Refusal::NoSuchPart),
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
        let step = self.undo.pop().ok_or(Refusal::NothingToUndo)?;
        let inverse = self.restore(step);
        self.redo.push(inverse);
        Ok(())
    }

    fn redo(&mut self) -> Result<(), Refusal> {
        let step = self.redo.pop().ok_or(Refusal::NothingToUndo)?;
        let inverse = self.restore(step);
        self.undo.push(inverse);
        Ok(())
    }

    fn write_one(&mut self, cell: Cell, ink: Ink) -> Result<(), Refusal> {
        self.writable(cell)?;
        self.write([cell].into_iter().collect(), ink)
    }

    fn apply(&mut self, action: Move, context: &mut Context) -> Result<(), Refusal> {
        match action {
            Move::Enter(cell, digit) => self.write_one(cell, Ink::Digit(digit))?,
            Move::Pencil(cell, digit) => self.write_one(cell, Ink::Corner(digit))?,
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

fn solve(size: Size, givens: &Grid) -> Result<Grid, PuzzleError> {
    match size {
        Size::Nine => unique_solution(givens),
        size => small::solve(size, givens).ok_or(PuzzleError::NoSolution),
    }
}

fn daily(materials: &dyn Materials) -> (Grid, Ranking) {
    let day = materials.today();
    let givens = generate(Level::Medium, &mut day.rng());
    (givens, day.ranking(GameKind::Sudoku, givens.to_string().as_bytes()))
}

impl Game for Sudoku {
    type Spec = Spec;
    type Move = Move;
    type View = View;

    fn deal(spec: &Spec, materials: &dyn Materials, rng: &mut Rng) -> Result<Deal<Self>, Error> {
        let (size, (givens, ranking)) = match *spec {
            Spec::Level(level) => {
                (Size::Nine, (generate(level, rng), Contest::Level(level).into()))
            }
            Spec::Small(Size::Nine) => return Err(Refusal::NotInThisGame.into()),
            Spec::Small(size) => (size, (small::generate(size, rng), Contest::Small(size).into())),
            Spec::Daily => (Size::Nine, daily(materials)),
            Spec::Own(ref cells) => match sudoku::read_small(cells) {
                Some((size, givens)) => (size, (givens, Contest::Own.into())),
                None => (Size::Nine, (sudoku::read_text(cells)?[0], Contest::Own.into())),
            },
        };
        Ok(Deal::ranked(Self::new(size, givens)?, ranking))
    }

    fn suits_the_young(spec: &Spec) -> bool {
        match spec {
            Spec::Small(_) => true,
            Spec::Own(cells) => sudoku::read_small(cells).is_some(),
            Spec::Level(_) | Spec::Daily => false,
        }
    }

    fn receive(sent: &Value, _: &dyn Materials) -> Option<Deal<Self>> {
        let Sent { size, givens } = Sent::deserialize(sent).ok()?;
        Self::new(size, givens).ok().map(Deal::unranked)
    }

    fn read(file: &[u8]) -> Result<Brought<Spec>, Error> {
        let text = str::from_utf8(file).unwrap_or_default();
        if let Some((size, givens)) = sudoku::read_small(text) {
            Self::new(size, givens)?;
            return Ok(Brought { puzzles: vec![Spec::Own(text.to_owned())], remark: None });
        }
        let reading = Reading::of(file)?;
        if let [only] = reading.puzzles[..] {
            Self::new(Size::Nine, only)?;
        }
        let puzzles = reading.puzzles.iter().map(|givens| Spec::Own(givens.to_string()));
        Ok(Brought { puzzles: puzzles.collect(), remark: reading.remark() })
    }

    fn printout(spec: &Spec, materials: &dyn Materials, rng: &mut Rng) -> Result<Printout, Error> {
        let Self { givens, solution, .. } = Self::deal(spec, materials, rng)?.game;
        Ok(Printout::Grid(Printed { givens: givens.to_string(), solution: solution.to_string() }))
    }

    fn rankings(materials: &dyn Materials) -> Vec<Ranking> {
        Level::ALL
            .map(|level| Contest::Level(level).into())
            .into_iter()
            .chain([daily(materials).1])
            .collect()
    }

    fn play(&mut self, action: Move, context: &mut Context) -> Result<(), Refusal> {
        let was_full = self.blanks_in(&self.current()) == 0;
        self.apply(action, context)?;
        if action != Move::Hint {
            self.hint = None;
        }
        self.lost = !was_full && self.blanks_in(&self.current()) == 0 && !self.is_over();
        if self.is_over() {
            context.score_time();
        }
        Ok(())
    }

    fn view(&self, _: Viewer, _elapsed_ms: u64) -> View {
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
        View {
            size: self.size,
            level: self.level,

            squares: Grid::cells().map(square).collect(),
            can_undo: !self.undo.is_empty(),
            can_redo: !self.redo.is_empty(),
            show_conflicts: self.show_conflicts,
            hint: self.hint.map(|stage| self.describe_hint(stage)),
            lost: self.lost,
        }
    }
}

impl Rules for Sudoku {
    fn summary(&self) -> Summary {
        let (all, left) = (self.blanks_in(&self.givens), self.blanks_in(&self.current()));
        Summary::new(
            self.size.title(self.level),
            message!(shelf_cells_left, count = left),
            all - left,
            all,
        )
    }

    /// It shows what is filled, and not what is right.
    fn mosaic(&self) -> Option<Mosaic> {
        let filled = self.size.cells().map(|cell| self.digit(cell).is_some());
        Some(Mosaic::new(self.size.side().into(), filled))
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
            && solve(self.size, &self.givens) == Ok(self.solution)
    }

    fn restart(&mut self) {
        *self = Self::blank(self.size, self.givens, self.solution, self.level);
    }

    fn can_be_sent(&self) -> bool {
        true
    }

    fn to_send(&self) -> Option<String> {
        serde_json::to_string(&Sent { size: self.size, givens: self.givens }).ok()
    }
}
