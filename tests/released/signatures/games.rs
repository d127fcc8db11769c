use std::fmt::Debug;

use api::{
    Board, GameKind, GameView, Grid, Likeness, Move, PictureId, Refusal, Table,
    fragments::{Limits, Points, Rating},
    millionaire::Mode,
    puzzle::{Options, Piece},
    rabbit::Pace,
    sudoku::PuzzleError,
};
use games::{
    Context, Game, Rng, Rules, Score, Session,
    fragments::{Design, Fragments},
    millionaire::{Millionaire, Origin},
    puzzle::Puzzle,
    rabbit::Rabbit,
    sudoku::Sudoku,
};
use uuid::Uuid;

/// A game with only the methods that 1.0 requires.
struct Still(Table);

impl Rules for Still {
    fn play(&mut self, _: Move, _: &mut Context) -> Result<(), Refusal> {
        Err(Refusal::NotNow)
    }

    fn view(&self, _: u64) -> Table {
        self.0.clone()
    }

    fn is_over(&self) -> bool {
        false
    }

    fn is_sound(&self) -> bool {
        true
    }
}

const _: fn(Table) -> Box<dyn Rules> = |table| Box::new(Still(table));

const _: for<'a> fn(Context<'a>) -> &'a mut Rng = |context| context.rng;
const _: fn(&mut Context, Board, u32) = |context, board, value| context.score(board, value);
const _: fn(&mut Context, Board) = |context, board| context.score_time(board);

typed! {
    Still::clock_runs: fn(&Still) -> bool;
    Still::tick: fn(&mut Still, u32, &mut Context);
    Still::leave: fn(&mut Still, &mut Context) -> bool;
    Still::runs_unattended: fn(&Still) -> bool;
    Still::reopen: fn(&mut Still, &mut Context);
    Still::retire: fn(&mut Still, &mut Context);
    Still::board: fn(&Still) -> Option<&Board>;
    Still::picture: fn(&Still) -> Option<&PictureId>;

    games::standard_boards: fn() -> Vec<Board>;
    Game::kind: fn(&Game) -> GameKind;
    Game::rules: fn(&Game) -> &dyn Rules;

    Session::new: fn(Uuid, Game, bool) -> Session;
    Session::new: fn(Uuid, Puzzle, bool) -> Session;
    Session::id: fn(&Session) -> Uuid;
    Session::game: fn(&Session) -> &Game;
    Session::is_paused: fn(&Session) -> bool;
    Session::is_over: fn(&Session) -> bool;
    Session::play_numbered: fn(&mut Session, u32, Move, &mut Rng) -> Result<(), Refusal>;
    Session::play: fn(&mut Session, Move, &mut Rng) -> Result<(), Refusal>;
    Session::tick: fn(&mut Session, u32, bool, &mut Rng);
    Session::is_live: fn(&Session, bool) -> bool;
    Session::leave: fn(&mut Session, &mut Rng);
    Session::wait: fn(&mut Session, &mut Rng);
    Session::retire: fn(&mut Session, &mut Rng);
    Session::reopen: fn(&mut Session, &mut Rng);
    Session::wake: fn(&mut Session, &mut Rng);
    Session::take_earned: fn(&mut Session) -> Vec<(Uuid, Score)>;
    Session::view: fn(&Session) -> GameView;

    games::puzzle::board: fn(api::puzzle::Level) -> Board;
    Puzzle::new: fn(PictureId, api::puzzle::Level, Options, Likeness, &mut Rng) -> Puzzle;
    Puzzle::into_daily: fn(Puzzle, Option<Board>) -> Puzzle;
    Puzzle::deal: fn(&Puzzle) -> &[Piece];

    games::fragments::rating: fn(Grid, f32) -> Rating;
    games::fragments::standard_limits: fn(Grid, Rating) -> Limits;
    games::fragments::points: fn(Limits, u32, u32, u32) -> Points;
    games::fragments::can_be_jumbled: fn(Grid, &Likeness) -> bool;
    Design::new: fn(PictureId, &str, &str, Grid, Rating, Option<Limits>) -> Design;
    Fragments::new: fn(Design, Likeness) -> Option<Fragments>;
    Fragments::least_moves: fn(&Fragments) -> u32;

    games::sudoku::board: fn(api::sudoku::Level) -> Board;
    Sudoku::new: fn(sudoku::Grid) -> Result<Sudoku, PuzzleError>;
    Sudoku::into_own: fn(Sudoku) -> Sudoku;
    Sudoku::into_daily: fn(Sudoku, Option<Board>) -> Sudoku;

    games::rabbit::board: fn(api::rabbit::Level) -> Board;
    Rabbit::new: fn(api::rabbit::Level, Pace, &mut Rng) -> Rabbit;
    Rabbit::pace: fn(&Rabbit) -> Pace;

    Origin::built_in: fn() -> Origin;
    Origin::board: fn(&Origin) -> Board;
    Millionaire::new:
        fn(Mode, Origin, &[quiz::Question], Option<&Millionaire>, &mut Rng) -> Option<Millionaire>;
}

fields! {
    Context<'static> { elapsed_ms: u64, aided: bool }
    Design {
        picture: PictureId, title: String, grid: Grid, rating: Rating, limits: Limits, board: Board
    }
    Origin { set: Option<String>, title: String, credit: String }
    Score { board: Board, value: u32, aided: bool }
}

variants! {
    Game {
        Puzzle(Box<Puzzle>), Fragments(Box<Fragments>), Sudoku(Box<Sudoku>), Rabbit(Box<Rabbit>),
        Millionaire(Box<Millionaire>)
    }
}

serialised! { Design, Fragments, Game, Millionaire, Origin, Puzzle, Rabbit, Session, Sudoku }

traits! {
    Debug, Clone, Send, Sync => Design, Fragments, Game, Millionaire, Origin, Puzzle, Rabbit, Rng,
        Score, Session, Sudoku;
    PartialEq => Score;
    Rules, Into<Game> => Fragments, Millionaire, Puzzle, Rabbit, Sudoku;
    rand::Rng, rand::SeedableRng => Rng;
}
