//! `app`, and the commands of `api` that it answers. The `Host` is implemented in `commands.rs`.

use std::{
    ffi::OsString,
    fmt::Debug,
    io,
    path::{Path, PathBuf},
    sync::Arc,
    time::Instant,
};

use api::{
    AppView, Board, Error, Feedback, GalleryEntry, GameKind, Held, HistoryEntry, Move, Name,
    Period, PictureId, Preferences, Ranking, ServerError, Source,
    commands::{Answer, Command, Document, FileKind, Link, PlayerHistory, ServerForm},
    fragments, millionaire, puzzle, rabbit, sudoku,
};
use app::{App, Config, DataFolder, FolderLock, Host, connection::Connection};

/// Pins a command's request, its reply, and the method that answers it on any thread.
macro_rules! commands {
    ($($name:ident: $request:ident { $($field:ident: $type:ty),* } -> $reply:ty;)*) => {$(
        fields! { api::commands::$request { $($field: $type),* } }
        traits! { Clone, Command<Reply = $reply> => api::commands::$request; }
        const _: () = {
            fn call(
                app: &App,
                request: api::commands::$request,
            ) -> impl Future<Output = Result<$reply, Error>> + Send {
                app.$name(request)
            }
            let _ = call;
        };
    )*};
}

commands! {
    refresh: Refresh {} -> ();
    attend: Attend { screen: Option<GameKind>, covered: bool } -> ();
    choose: Choose { choosing: bool } -> ();
    play: Play { run: String, number: u32, action: Move } -> ();
    dismiss_notice: DismissNotice { id: u32 } -> ();
    log_ui_error: LogUiError { message: String } -> ();
    set_preferences: SetPreferences { preferences: Preferences } -> ();
    open_link: OpenLink { link: Link } -> ();
    pick_file: PickFile { kind: FileKind } -> ();
    export: Export { document: Document } -> bool;

    switch_player: SwitchPlayer { name: Name } -> ();
    rename_player: RenamePlayer { from: Name, to: Name } -> ();
    remove_player: RemovePlayer { name: Name } -> ();

    gallery: Gallery {} -> Vec<GalleryEntry>;
    use_picture: UsePicture { picture: PictureId } -> ();
    forget_picture: ForgetPicture { picture: PictureId } -> ();
    convert_photo: ConvertPhoto {} -> ();
    start_puzzle: StartPuzzle { name: Name, level: puzzle::Level, options: puzzle::Options } -> ();
    start_daily_puzzle: StartDailyPuzzle { name: Name, options: puzzle::Options } -> ();

    fragments_menu: FragmentsMenu {} -> Vec<fragments::Entry>;
    catalogue: Catalogue {} -> Vec<fragments::Entry>;
    download_pack: DownloadPack { hash: String } -> ();
    cancel_download: CancelDownload {} -> ();
    remove_pack: RemovePack { hash: String } -> ();
    start_fragments: StartFragments { choice: fragments::Choice } -> ();

    start_sudoku: StartSudoku { choice: sudoku::Choice } -> ();
    start_rabbit: StartRabbit { level: rabbit::Level } -> ();

    start_millionaire: StartMillionaire { mode: millionaire::Mode, set: Option<String> } -> ();
    question_sets: QuestionSets {} -> Vec<millionaire::SetEntry>;
    remap_import: RemapImport { layout: millionaire::Layout } -> ();
    finish_import: FinishImport { title: Option<String> } -> ();
    remove_question_set: RemoveQuestionSet { id: String } -> ();
    fetch_questions: FetchQuestions {} -> usize;

    boards: Boards {} -> Vec<Board>;
    ranking: GetRanking {
        board: Board, period: Period, source: Source, top: u32, current: Option<String>
    } -> Ranking;
    history: History { board: Board } -> PlayerHistory;

    test_server: TestServer { form: ServerForm } -> ();
    set_server: SetServer { form: Option<ServerForm> } -> ();
    pick_certificate: PickCertificate {} -> Option<String>;
    sync_now: SyncNow {} -> ();
    share_earlier: ShareEarlier { share: bool } -> ();
    held: GetHeld {} -> Vec<Held>;
    register: Register { name: Name, password: String, email: String } -> ();
    log_in: LogIn { name: Name, password: String } -> ();
    log_out: LogOut {} -> ();
    send_feedback: SendFeedback { feedback: Feedback } -> ();
}

typed! {
    api::commands::VIEW_RECEIVER: &str;
    app::read_up_to: fn(&Path, u64) -> Result<Vec<u8>, Error>;
    app::everyones_results: fn(&DataFolder) -> Vec<records::GameResult>;
    app::connection::load: fn(&Config) -> Result<Option<Connection>, Error>;
    app::packs::playable: fn(&[u8]) -> Result<picture::pack::Pack, Error>;
    app::packs::listing: fn(&[u8]) -> Result<records::Listing, Error>;
    app::platform::file_argument: fn(OsString) -> PathBuf;
    app::platform::prepare_display: fn() -> Result<(), &'static str>;
    App::open: fn(Config, Arc<dyn Host>) -> App;
    App::view: fn(&App) -> AppView;
    App::picture: fn(&App, &str) -> Option<Vec<u8>>;
    App::set_minimised: fn(&App, bool);
    App::tick: fn(&App, Instant);
    Config::from_environment: fn() -> Result<Config, Error>;
    Config::in_folder: fn(DataFolder) -> Config;
    Connection::unlocked: fn(Connection, &Config) -> Result<Connection, ServerError>;
    DataFolder::new: fn(&Path) -> DataFolder;
    DataFolder::from_environment: fn() -> Result<DataFolder, Error>;
    DataFolder::root: fn(&DataFolder) -> &Path;
    DataFolder::staging: fn(&DataFolder) -> PathBuf;
    DataFolder::database: fn(&DataFolder) -> PathBuf;
    DataFolder::logs: fn(&DataFolder) -> PathBuf;
    DataFolder::webview: fn(&DataFolder) -> PathBuf;
    DataFolder::create: fn(&DataFolder) -> io::Result<()>;
    DataFolder::lock_or_hand_over: fn(&DataFolder, &[PathBuf]) -> io::Result<Option<FolderLock>>;
}

const _: fn(&str, &str) -> bool =
    |os, url| app::platform::is_own_page(os, &url.parse().expect("a URL"));

const_fns! { Link::url(link: Link, repository: &'static str) -> &'static str; }

async_fns! {
    App::run(app: App) -> ();
    App::close(app: &App) -> ();
    App::drop_files(app: &App, files: Vec<PathBuf>) -> ();
    App::launch_with(app: &App, files: Vec<PathBuf>) -> ();
    App::record_results(app: &App) -> Result<(), Error>;
}

fields! {
    Answer<bool> { result: Result<bool, Error>, view: AppView }
    Config {
        folder: DataFolder, database_url: Option<String>, machine_join_file: PathBuf,
        trivia_url: String, use_keyring: bool, repository: &'static str
    }
    Connection { address: records::Address, fixed: bool }
    PlayerHistory { played: u32, best: Option<u32>, latest: Vec<HistoryEntry> }
    ServerForm { url: String, certificate: Option<String>, accept_unverified: bool }
}

variants! {
    Document { MyResults, QuestionTemplate, Message(Feedback) }
    FileKind { Photo, Pack, Sudoku, Questions, JoinFile }
    Link { Repository, SudokuOnWikipedia, OpenTriviaDb }
}

data! { Document, FileKind, Link, PlayerHistory }
serialised! { Answer<bool>, ServerForm }

traits! {
    Clone, Send, Sync => App, Config, Connection, DataFolder, ServerForm;
    Copy => FileKind, Link;
    Debug => Answer<bool>;
    Default => PlayerHistory;
}
