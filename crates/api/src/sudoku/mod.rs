//! Sudoku, without its solution.

mod size;

use serde::{Deserialize, Serialize};
pub use size::{Cells, Size};
use words::{Message, Worded, message};

use crate::{About, Cell, Takes};

pub const ABOUT: About<Spec> = About {
    title: || message!(game_sudoku),
    takes: Takes::Puzzles {
        extensions: &["txt", "csv", "sdk", "sdm", "ss", "opensudoku", "xml"],
        most_bytes: MOST_FILE_BYTES,
    },
    races: || Level::ALL.map(|level| (level.message(), Spec::Level(level))).into(),
};

/// Enough for some 700,000 puzzles.
pub const MOST_FILE_BYTES: u64 = 64 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Level {
    VeryEasy,
    Easy,
    Medium,
    Hard,
    VeryHard,
    Insane,
}

/// A set of the digits 1 to 9.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digits(u16);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Spec {
    Level(Level),
    Small(Size),
    Daily,
    /// One that the player brought: a digit or a dot for each of the 81 cells.
    Own(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Contest {
    Level(Level),
    Small(Size),
    /// A player may know a puzzle that they brought, so these rank apart.
    Own,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Enter(Cell, u8),
    Pencil(Cell, u8),
    Erase(Cell),
    Undo,
    Redo,
    /// Shows the next stage of a hint; the third takes the step.
    Hint,
    DismissHint,
    /// Undoes everything back to before the first wrong entry.
    Rewind,
    FillCandidates,
    ToggleConflicts,
    KeepTrying,
    /// One undo step, however many cells. Givens take only a colour.
    Write(Cells, Ink),
}

/// A mark or a colour that all the cells have already is taken away instead.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ink {
    Digit(u8),
    Corner(u8),
    Centre(u8),
    /// From 1 to 9, like the keys.
    Colour(u8),
    /// Takes digits and marks, and colours once those are gone.
    Eraser,
}

/// A puzzle to print. Each has a digit or a dot for each of the 81 cells.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Printed {
    pub givens: String,
    pub solution: String,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Square {
    pub digit: Option<u8>,
    pub given: bool,
    /// The corner marks.
    pub marks: Digits,
    pub conflict: bool,

    pub centre: Digits,

    pub colour: Option<u8>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum HintStage {
    /// An entry is wrong.
    Mistake,
    Where,
    How,
    /// The puzzle needs more than the engine knows.
    Beyond,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub stage: HintStage,
    pub heading: Message,
    pub explanation: Message,

    /// Where to look.
    pub area: Vec<Cell>,
    /// The candidates of all 81 squares, when the reason needs them.
    pub candidates: Vec<Digits>,
    /// The candidates that make the pattern.
    pub pattern: Vec<(Cell, Digits)>,
    /// The candidates that it rules out.
    pub removed: Vec<(Cell, Digits)>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub size: Size,
    /// `None` for a small puzzle, and for one beyond the engine's techniques.
    pub level: Option<Level>,

    pub squares: Vec<Square>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub show_conflicts: bool,
    pub hint: Option<Hint>,
    /// The board is full, and wrong.
    pub lost: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum PuzzleError {
    NotFound,
    WrongLength {
        line: usize,
        cells: usize,
    },
    ShortGrid {
        line: usize,
        rows: usize,
    },
    Clash {
        digit: u8,
        house: Message,
    },
    NoSolution,
    Several,
    Full,
    /// The letter, where a zero was meant.
    LetterO {
        line: usize,
    },
    TenthRow {
        line: usize,
    },
}

impl Level {
    pub const ALL: [Self; 6] =
        [Self::VeryEasy, Self::Easy, Self::Medium, Self::Hard, Self::VeryHard, Self::Insane];

    pub const fn slug(self) -> &'static str {
        ["very-easy", "easy", "medium", "hard", "very-hard", "insane"][self as usize]
    }
}

impl crate::Contest for Contest {
    fn key(&self) -> String {
        match self {
            Self::Level(level) => level.slug(),
            Self::Small(size) => size.slug(),
            Self::Own => "own",
        }
        .to_owned()
    }

    fn from_key(key: &str) -> Option<Self> {
        let all = Level::ALL.map(Self::Level).into_iter().chain(Size::SMALL.map(Self::Small));
        all.chain([Self::Own]).find(|contest| contest.key() == key)
    }

    fn title(&self, _: &str) -> Message {
        match self {
            Self::Level(level) => level.message(),
            Self::Small(size) => size.message(),
            Self::Own => message!(board_own_sudokus),
        }
    }

    fn is_local(&self) -> bool {
        *self == Self::Own
    }
}

impl Digits {
    pub const NONE: Self = Self(0);

    /// The set of one digit; empty for anything but 1 to 9.
    pub const fn of(digit: u8) -> Self {
        if matches!(digit, 1..=9) { Self(1 << digit) } else { Self::NONE }
    }

    pub const fn has(self, digit: u8) -> bool {
        self.0 & Self::of(digit).0 != 0
    }

    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        (1..=9).filter(move |&digit| self.has(digit))
    }

    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub const fn common(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl FromIterator<u8> for Digits {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        digits.into_iter().map(Self::of).fold(Self::NONE, Self::with)
    }
}

/// Whether two different squares of a 9 × 9 share a row, a column or a box.
pub const fn sees(a: Cell, b: Cell) -> bool {
    Size::Nine.sees(a, b)
}

impl Worded for PuzzleError {
    fn message(&self) -> Message {
        match self {
            Self::NotFound => message!(error_sudoku_not_found),
            Self::WrongLength { line, cells } => {
                message!(error_sudoku_wrong_length, line = *line, cells = *cells)
            }
            Self::ShortGrid { line, rows } => {
                message!(error_sudoku_short_grid, line = *line, rows = *rows)
            }
            Self::Clash { digit, house } => {
                message!(error_sudoku_clash, digit = *digit, house = house.clone())
            }
            Self::LetterO { line } => message!(error_sudoku_letter_o, line = *line),
            Self::TenthRow { line } => message!(error_sudoku_tenth_row, line = *line),
            Self::NoSolution => message!(error_sudoku_no_solution),
            Self::Several => message!(error_sudoku_several),
            Self::Full => message!(error_sudoku_full),
        }
    }
}

crate::worded! { Level:
    VeryEasy => level_sudoku_very_easy,
    Easy => level_sudoku_easy,
    Medium => level_sudoku_medium,
    Hard => level_sudoku_hard,
    VeryHard => level_sudoku_very_hard,
    Insane => level_sudoku_insane,
}
