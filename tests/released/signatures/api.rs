//! The root of `api`, and its two macros.

use std::{fmt::Display, hash::Hash};

use api::{
    AccountError, AppView, Board, Cell, Daily, Delivery, Error, Feedback, Format, GalleryEntry,
    GameKind, GameView, Grid, Held, HistoryEntry, Likeness, LookAlikes, Move, Name, NameError,
    Notice, Order, Outcome, PackError, Period, Photo, PhotoDraft, PhotoError, PictureId,
    PlayerView, Preferences, RankRow, Ranking, Refusal, ServerError, ServerView, Source,
    SyncStatus, Table, TableView, Theme, Turn, fragments, millionaire, puzzle, rabbit, sudoku,
};

macro_rules! each_command {
    ($($(#[$doc:meta])* $name:ident: $request:ident { $($field:ident: $type:ty),* } -> $reply:ty;)*) => {
        $(const _: [&str; 2] =
            [stringify!($name), <api::commands::$request as api::commands::Command>::NAME];)*
    };
}
api::with_commands!(each_command);

macro_rules! each_game {
    ($($kind:ident: $module:ident, $slug:literal, $title:literal;)*) => {$(
        const _: (GameKind, &str, &str) = (GameKind::$kind, $slug, $title);
        const _: fn(api::$module::Move) -> Move = Move::$kind;
        const _: fn(api::$module::View) -> Table = Table::$kind;
    )*};
}
api::with_games!(each_game);

const _: &[GameKind] = &GameKind::ALL;
const _: &[Turn] = &Turn::ALL;
const _: fn(Cell) -> u8 = |cell| cell.0;
const _: fn(Grid) -> Vec<Cell> = |grid| grid.cells().collect();

typed! {
    api::clock: fn(u32) -> String;
    api::long_clock: fn(u32) -> String;
    Board::new: fn(GameKind, &str, &str, Order) -> Board;
    Board::on_this_computer: fn(Board) -> Board;
    Board::game: fn(&Board) -> Option<GameKind>;
    Cell: fn(u8) -> Cell;
    Daily::on: fn(Option<&Board>) -> Daily;
    Error::storage: fn(std::io::Error) -> Error;
    Error::internal: fn(String) -> Error;
    Feedback::MAX_CHARACTERS: usize;
    GameKind::route: fn(GameKind) -> String;
    Grid::MAX_SIDE: u8;
    Grid::nearest: fn(u8) -> Grid;
    Grid::is_arrangement: fn(Grid, std::vec::IntoIter<Cell>) -> bool;
    Grid::try_from: fn(u8) -> Result<Grid, &'static str>;
    Likeness::accepts: fn(&Likeness, Cell, Turn, Cell) -> bool;
    Likeness::representative: fn(&Likeness, Cell) -> Cell;
    Likeness::is_sound: fn(&Likeness, Grid) -> bool;
    Likeness::is_mostly_flat: fn(&Likeness, Grid) -> bool;
    Name::MAX_CHARACTERS: usize;
    Name::new: fn(&str) -> Result<Name, NameError>;
    Name::as_str: fn(&Name) -> &str;
    Name::same_as: fn(&Name, &Name) -> bool;
    Name::try_from: fn(String) -> Result<Name, NameError>;
    Order::show: fn(Order, u32) -> String;
    PictureId::as_str: fn(&PictureId) -> &str;
    PictureId::whole_path: fn(&PictureId) -> String;
    PictureId::thumbnail_path: fn(&PictureId) -> String;
    PictureId::piece_path: fn(&PictureId, Grid, Cell) -> String;
    PictureId::try_from: fn(String) -> Result<PictureId, &'static str>;
    PictureId::from: fn([u8; 16]) -> PictureId;
    Preferences::ZOOMS: [u16; 5];
    Table::countdown: fn(&Table) -> Option<u32>;
    Turn::UPRIGHT: Turn;
    Turn::turned: fn(Turn, bool) -> Turn;
    Turn::from: fn(u8) -> Turn;
    puzzle::View::GAME: GameKind;
    puzzle::View::of: fn(&Table) -> Option<&puzzle::View>;
}

const_fns! {
    Cell::index(cell: Cell) -> usize;
    Daily::title(daily: Daily) -> &'static str;
    Format::is_convertible(format: Format) -> bool;
    GameKind::slug(game: GameKind) -> &'static str;
    GameKind::title(game: GameKind) -> &'static str;
    Grid::new(side: u8) -> Option<Grid>;
    Grid::side(grid: Grid) -> u8;
    Grid::count(grid: Grid) -> usize;
    Grid::contains(grid: Grid, cell: Cell) -> bool;
    Grid::locate(grid: Grid, cell: Cell) -> (u8, u8);
    Order::heading(order: Order) -> &'static str;
    Turn::quarters(turn: Turn) -> u8;
    Turn::shortest_to(turn: Turn, target: Turn) -> i8;
}

fields! {
    AppView {
        number: u32, picture_origin: String, has_repository: bool, preferences: Preferences,
        player: Option<PlayerView>, players: Vec<Name>, in_progress: Vec<GameKind>,
        screen: Option<GameKind>, summons: Option<GameKind>, game: Option<GameView>,
        choosing: bool, draft: PhotoDraft, library: u32, download: Option<fragments::Download>,
        sudoku_file: Option<sudoku::Collection>, quiz_import: Option<millionaire::Preview>,
        server: Option<ServerView>, sync: SyncStatus, feedback: Option<Delivery>,
        save_problem: Option<String>, results_problem: Option<String>, notices: Vec<(u32, Notice)>
    }
    Board { key: String, title: String, order: Order, local_only: bool }
    Feedback { name: String, email: String, message: String }
    GalleryEntry { picture: PictureId, title: String }
    GameView {
        run: String, moves: u32, seconds: u32, paused: bool, over: bool, aided: bool, table: Table,
        outcome: Option<Outcome>
    }
    Held { what: String, delivery: Delivery }
    HistoryEntry { value: u32, aided: bool, when: String, delivery: Delivery }
    Likeness { groups: Vec<LookAlikes> }
    LookAlikes { cells: Vec<Cell>, turns: Vec<Vec<u8>> }
    Outcome { id: String, board: Board, value: u32, delivery: Delivery, personal_best: bool }
    Photo { picture: PictureId, soft: bool, flat_at: Vec<puzzle::Level> }
    PhotoDraft { photo: Option<Photo>, loading: bool, problem: Option<PhotoError> }
    PlayerView {
        name: Name, account: Option<Name>, account_is_local: bool, recent: Vec<PictureId>,
        puzzle_level: Option<puzzle::Level>, puzzle_options: puzzle::Options
    }
    Preferences { theme: Theme, sound: bool, zoom_percent: u16 }
    RankRow { position: u32, name: String, registered: bool, value: u32, aided: bool, current: bool }
    Ranking { source: Source, rows: Vec<RankRow> }
    ServerView { address: String, fixed: bool }
    SyncStatus { waiting: u32, held: u32, unshared: u32, tried: bool, problem: Option<ServerError> }
}

variants! {
    AccountError { NameTaken, Unknown, WrongPassword, PasswordLength, BadEmail }
    Daily { First, Repeat }
    Delivery { Unsaved, Local, Waiting, NeedsLogin, Sent, Rejected(String) }
    Error {
        Name(NameError), Photo(PhotoError), Pack(PackError), Refused(Refusal), Server(ServerError),
        Account(AccountError), Sudoku(sudoku::PuzzleError), Quiz(millionaire::QuizError), NoPlayer,
        PlayerExists, NoPicture, TooPlain, Gone, Cancelled, MessageLength, FileTooLarge(u32),
        NoFilesHere, Storage(String), Internal(String)
    }
    Format { Png, WebP, Heic, Avif, Gif, Bmp, Tiff, JpegXl, Jpeg2000, Svg, Pdf, Zip, Video, WebPage }
    GameKind { Puzzle, Fragments, Sudoku, Rabbit, Millionaire }
    Move {
        Pause, Resume, Puzzle(puzzle::Move), Fragments(fragments::Move), Sudoku(sudoku::Move),
        Rabbit(rabbit::Move), Millionaire(millionaire::Move)
    }
    NameError { Empty, TooLong, Control }
    Notice { Done(String), Hint(String), Warning(String), Failed(Error) }
    Order { LowestTime, HighestScore, TotalPoints }
    PackError {
        Damaged(String), TooLarge, Newer(u32), EscapingPath(String), Manifest(String),
        Picture(PhotoError)
    }
    Period { Today, Week, AllTime }
    PhotoError {
        WrongFormat(Format), NotAPicture, Empty, Unreadable(String), Incomplete, Damaged(String),
        Folder, Several, WebAddress, TooManyPixels(u32), TooLarge(u32)
    }
    Refusal { Paused, Over, NotNow, Given }
    ServerError {
        NotSet, BadUrl(String), BadJoinFile(String), NeedsConsent, KeyringLocked, Unreachable,
        WrongPassword, NotInitialised, Certificate(String), UpgradeApp, UpgradeServer, Failed(String)
    }
    Source { ThisComputer, Server }
    Table {
        Puzzle(puzzle::View), Fragments(fragments::View), Sudoku(sudoku::View),
        Rabbit(rabbit::View), Millionaire(millionaire::View)
    }
    Theme { System, Light, Dark }
}

data! {
    AccountError, AppView, Board, Cell, Daily, Delivery, Error, Feedback, Format, GalleryEntry,
    GameKind, GameView, Grid, Held, HistoryEntry, Likeness, LookAlikes, Move, Name, NameError,
    Notice, Order, Outcome, PackError, Period, Photo, PhotoDraft, PhotoError, PictureId,
    PlayerView, Preferences, RankRow, Ranking, Refusal, ServerError, ServerView, Source,
    SyncStatus, Table, Theme, Turn
}

traits! {
    Copy => AccountError, Cell, Daily, Format, GameKind, Grid, NameError, Order, Period,
        Preferences, Refusal, Source, Theme, Turn;
    Default => AppView, Likeness, PhotoDraft, Preferences, SyncStatus, Turn;
    Ord, Hash => Cell, GameKind, PictureId;
    Display => Delivery, Feedback, Name, PictureId;
    std::error::Error => AccountError, Error, NameError, PackError, PhotoError, Refusal, ServerError;
    Into<Error> => AccountError, NameError, PackError, PhotoError, Refusal, ServerError,
        millionaire::QuizError, sudoku::PuzzleError;
    Into<Move> => fragments::Move, millionaire::Move, puzzle::Move, rabbit::Move, sudoku::Move;
    TableView => fragments::View, millionaire::View, puzzle::View, rabbit::View, sudoku::View;
}
