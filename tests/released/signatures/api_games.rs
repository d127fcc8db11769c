//! The five games' modules in `api`.

mod puzzle {
    use api::{
        Cell, Daily, Grid, PictureId, Turn,
        puzzle::{Guide, Level, Move, Options, Piece, View},
    };

    const _: &[Level] = &Level::ALL;
    const _: fn(bool) -> Move = |clockwise| Move::Turn { clockwise };
    const _: fn(Cell, Cell) -> Move = |piece, slot| Move::Drop { piece, slot };

    typed! { Level::grid: fn(Level) -> Grid; }
    const_fns! { Level::title(level: Level) -> &'static str; }
    fields! {
        Options { guide: Guide, hide_clock: bool }
        Piece { cell: Cell, start: Cell, turn: Turn }
        View {
            picture: PictureId, level: Level, options: Options, daily: Option<Daily>,
            loose: Vec<Piece>, filled: Vec<Cell>, selected: Option<Cell>
        }
    }
    variants! {
        Guide { Fainter, Normal, Stronger }
        Level { Easy, Medium, Hard, Expert, Master, Legend }
        Move { Select(Cell) }
    }
    data! { Guide, Level, Move, Options, Piece, View }
    traits! {
        Copy => Guide, Level, Move, Options, Piece;
        Default => Guide, Options;
    }
}

mod fragments {
    use api::{
        Cell, Grid, PictureId,
        fragments::{Choice, Download, Entry, Limits, Move, Points, Rating, View},
    };

    const _: &[Rating] = &Rating::ALL;

    typed! { Points::BEST: Points; }
    const_fns! {
        Points::total(points: Points) -> u32;
        Rating::title(rating: Rating) -> &'static str;
        Rating::allowance(rating: Rating) -> u32;
        Rating::seconds_per_square(rating: Rating) -> u32;
    }
    fields! {
        Download { percent: u8 }
        Entry {
            choice: Choice, picture: PictureId, title: String, credit: String, grid: Grid,
            rating: Rating, best: Option<u32>
        }
        Limits { seconds: u32, moves: u32 }
        Points { finishing: u32, moves: u32, speed: u32 }
        View {
            picture: PictureId, title: String, grid: Grid, rating: Rating, limits: Limits,
            fragments: Vec<Cell>, jumbled: bool, ghost: bool, moves: u32, points: Points
        }
    }
    variants! {
        Choice { Gallery(PictureId), Pack(String), OwnPhoto(Grid) }
        Move { Jumble, Swap(Cell, Cell), ToggleGhost }
        Rating { Easy, Medium, Hard, Extreme }
    }
    data! { Choice, Download, Entry, Limits, Move, Points, Rating, View }
    traits! {
        Copy => Download, Limits, Move, Points, Rating;
        Default => Points;
        Ord => Rating;
    }
}

mod sudoku {
    use api::{
        Cell, Daily,
        sudoku::{
            Choice, Collection, Digits, Hint, HintStage, Level, Move, PuzzleError, Square, View,
            sees,
        },
    };

    const _: &[Level] = &Level::ALL;
    const _: fn(Digits) -> Vec<u8> = |digits| digits.iter().collect();
    const _: fn(usize, usize) -> PuzzleError =
        |line, cells| PuzzleError::WrongLength { line, cells };
    const _: fn(usize, usize) -> PuzzleError = |line, rows| PuzzleError::ShortGrid { line, rows };
    const _: fn(u8, String) -> PuzzleError = |digit, house| PuzzleError::Clash { digit, house };

    typed! { Digits::NONE: Digits; }
    const_fns! {
        sees(one: Cell, other: Cell) -> bool;
        Digits::of(digit: u8) -> Digits;
        Digits::has(digits: Digits, digit: u8) -> bool;
        Digits::count(digits: Digits) -> u32;
        Digits::with(digits: Digits, other: Digits) -> Digits;
        Digits::without(digits: Digits, other: Digits) -> Digits;
        Digits::common(digits: Digits, other: Digits) -> Digits;
        Digits::toggled(digits: Digits, digit: u8) -> Digits;
        Level::title(level: Level) -> &'static str;
        Level::slug(level: Level) -> &'static str;
    }
    fields! {
        Collection { count: usize }
        Hint {
            stage: HintStage, title: String, text: String, area: Vec<Cell>, candidates: Vec<Digits>,
            pattern: Vec<(Cell, Digits)>, removed: Vec<(Cell, Digits)>
        }
        Square { digit: Option<u8>, given: bool, marks: Digits, conflict: bool }
        View {
            level: Option<Level>, daily: Option<Daily>, squares: Vec<Square>, can_undo: bool,
            can_redo: bool, show_conflicts: bool, hint: Option<Hint>, lost: bool
        }
    }
    variants! {
        Choice { Level(Level), Daily, Text(String), FromFile(usize) }
        HintStage { Mistake, Where, How, Beyond }
        Level { VeryEasy, Easy, Medium, Hard, VeryHard, Insane }
        Move {
            Enter(Cell, u8), Pencil(Cell, u8), Erase(Cell), Undo, Redo, Hint, DismissHint, Rewind,
            FillCandidates, ToggleConflicts, KeepTrying
        }
        PuzzleError { NotFound, NoSolution, Several, Full }
    }
    data! { Choice, Collection, Digits, Hint, HintStage, Level, Move, PuzzleError, Square, View }
    traits! {
        Copy => Digits, HintStage, Level, Move, Square;
        Default => Digits, Square;
        Ord => Level;
        FromIterator<u8> => Digits;
        std::error::Error => PuzzleError;
    }
}

mod rabbit {
    use api::{
        Cell,
        rabbit::{CATCHES_TO_WIN, Character, Level, Move, Pace, Stage, View},
    };

    const _: &[Character] = &Character::ALL;
    const _: &[Level] = &Level::ALL;
    const _: fn(Option<Cell>) -> Stage = |on| Stage::Running { on };
    const _: fn(Vec<Cell>, Vec<Cell>) -> Stage = |path, clicks| Stage::Verdict { path, clicks };

    typed! { CATCHES_TO_WIN: u8; }
    const_fns! {
        Character::name(character: Character) -> &'static str;
        Level::title(level: Level) -> &'static str;
        Level::cards(level: Level) -> u8;
    }
    fields! {
        View {
            level: Level, pace: Pace, cards: Vec<Character>, caught: u8, clicks_left: usize,
            stage: Stage
        }
    }
    variants! {
        Character {
            Alice, CheshireCat, QueenOfHearts, Hatter, MarchHare, Dormouse, Caterpillar, Dodo,
            MockTurtle, Flamingo, CardGardener, HumptyDumpty
        }
        Level { Easy, Medium, Hard, Endless }
        Move { Play, Reset, Click(Cell), Close, SetPace(Pace) }
        Pace { Slow, Normal, Fast }
        Stage { Ready, Repeating, LevelUp, FinalWin }
    }
    data! { Character, Level, Move, Pace, Stage, View }
    traits! { Copy => Character, Level, Move, Pace; }
}

mod millionaire {
    use api::millionaire::{
        LADDER, Layout, Lifeline, Mode, Move, Preview, QuizError, Reveal, Role,
        SECONDS_PER_QUESTION, SetEntry, Skipped, Stage, View, milestone_points,
    };

    typed! {
        LADDER: [u32; 15];
        SECONDS_PER_QUESTION: u32;
    }
    const_fns! { milestone_points(step: usize) -> Option<u32>; }
    fields! {
        Layout { roles: Vec<Role>, from_zero: bool }
        Preview {
            title: String, layout: Option<Layout>, columns: Vec<(String, String)>, usable: usize,
            distinct: usize, sample: Vec<(String, String)>, skipped: Vec<Skipped>, doubts: Vec<String>
        }
        Reveal { right: usize, chosen: Option<usize>, explanation: String }
        SetEntry { id: String, title: String, credit: String, questions: usize }
        Skipped { row: usize, reason: String }
        View {
            mode: Mode, set: Option<String>, credit: String, stage: Stage, step: usize, steps: usize,
            score: u32, category: String, question: String, answers: [Option<String>; 4],
            seconds_left: Option<u32>, used: Vec<Lifeline>, audience: Option<[u8; 4]>,
            friend: Option<Vec<String>>, reveal: Option<Reveal>
        }
    }
    variants! {
        Lifeline { FiftyFifty, Audience, Friend }
        Mode { Ranked, Practice, Junior }
        Move { Answer(usize), Use(Lifeline), Next, Continue }
        QuizError {
            Empty, TooLarge, Unreadable(String), NoQuestions, ServiceDown, RateLimited, Exhausted,
            ServiceRefused(u32)
        }
        Role { Ignored, Question, Answer, Right, Difficulty, Category, Explanation }
        Stage { Asking, Confirmed, Milestone, Wrong, TimedOut, Won }
    }
    data! {
        Layout, Lifeline, Mode, Move, Preview, QuizError, Reveal, Role, SetEntry, Skipped, Stage, View
    }
    traits! {
        Copy => Lifeline, Mode, Move, Role, Stage;
        std::error::Error => QuizError;
    }
}
