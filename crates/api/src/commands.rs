//! Every command, declared once: who may send it, its name, its request and its reply.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub use crate::ranking::PlayerHistory;
use crate::{
    AppView, Board, Error, Feedback, GalleryEntry, GameKind, Held, Move, Name, Period, PictureId,
    Preferences, Ranking, Source, fragments, millionaire, puzzle, rabbit, sudoku,
};

/// The page's global function that is handed an [`AppView`] when something changed that the UI did
/// not ask for.
pub const VIEW_RECEIVER: &str = "receiveView";

pub trait Command: Serialize + 'static {
    const NAME: &'static str;
    type Reply: DeserializeOwned;
}

/// Each reply comes with the view that follows it, so the UI changes in one step.
#[derive(Debug, Serialize, Deserialize)]
pub struct Answer<T> {
    pub result: Result<T, Error>,
    pub view: AppView,
}

/// Hands the commands to another macro, after any tokens given for it, in three lists.
///
/// Any seat may send those of `seat`, which act for that seat alone. Those of `device` reach files,
/// players, settings or the server, and only the computer's own window may send them. Those of `host`
/// run a room, from the window or from the console program's page.
#[macro_export]
macro_rules! with_commands_by_sender {
    ($callback:path $(, $extra:tt)?) => {
        $callback! {
            $($extra)?
            seat {
                /// Asks for nothing but the view.
                refresh: Refresh {} -> ();
                /// Says which game's screen is open, and whether a dialog of the frame covers it.
                attend: Attend { screen: Option<GameKind>, covered: bool } -> ();
                /// Opens or closes the start screen of the game on screen.
                choose: Choose { choosing: bool } -> ();
                /// A move is numbered because a failed IPC call is sent again.
                play: Play { run: String, number: u32, action: Move } -> ();
                dismiss_notice: DismissNotice { id: u32 } -> ();
                /// A browser's page says which language it is in.
                show_language: ShowLanguage { language: $crate::Language } -> ();

                /// Takes a run off the shelf, and resumes it.
                continue_run: ContinueRun { run: String } -> ();
                /// Opens a game's screen on the run that was played last.
                continue_game: ContinueGame { game: GameKind } -> ();
                delete_run: DeleteRun { run: String } -> ();

                gallery: Gallery {} -> Vec<GalleryEntry>;
                use_picture: UsePicture { picture: PictureId } -> ();
                /// Gives up the photo that is loading.
                cancel_photo: CancelPhoto {} -> ();
                /// Cuts another square from the photo in the image area, which shows `picture`.
                reframe: Reframe { picture: PictureId, frame: $crate::Frame } -> ();
                fragments_menu: FragmentsMenu {} -> Vec<fragments::Entry>;
                question_sets: QuestionSets {} -> Vec<millionaire::SetEntry>;
                /// Starts Custom Puzzle for whoever sits here. No level means the daily puzzle.
                deal_puzzle: DealPuzzle { level: Option<puzzle::Level>, options: puzzle::Options } -> ();
                start_fragments: StartFragments { choice: fragments::Choice } -> ();
                start_sudoku: StartSudoku { choice: sudoku::Choice } -> ();
                start_rabbit: StartRabbit { level: rabbit::Level } -> ();
                start_millionaire: StartMillionaire {
                    mode: millionaire::Mode, set: Option<String>
                } -> ();
                start_lesson: StartLesson { set: Option<String>, options: $crate::lesson::Options } -> ();
                /// From the whole of the photo in the image area. No options mean the daily puzzle.
                start_jigsaw: StartJigsaw { options: Option<$crate::jigsaw::Options> } -> ();
                /// All pieces of the jigsaw on the table, for a page that lacks them.
                jigsaw_table: JigsawTable { run: String } -> $crate::jigsaw::Whole;
                jigsaw_story: JigsawStory { run: String } -> $crate::jigsaw::Story;
            }
            host {
                /// Starts to listen, unless a room is open.
                open_room: OpenRoom {} -> ();
                /// Keeps its reports, and forgets its guests.
                close_room: CloseRoom {} -> ();
                room: GetRoom {} -> Option<$crate::room::HostView>;
                start_activity: StartActivity { plan: $crate::room::Plan } -> ();
                direct_room: DirectRoom { direction: $crate::room::Direction } -> ();
                /// The latest first.
                room_reports: RoomReports {} -> Vec<$crate::room::ReportEntry>;
                room_report: RoomReport { id: String } -> $crate::room::Report;
                room_report_csv: RoomReportCsv { id: String } -> String;
                delete_room_report: DeleteRoomReport { id: String } -> ();
            }
            device {
                log_ui_error: LogUiError { message: String } -> ();
                set_preferences: SetPreferences { preferences: Preferences } -> ();
                toggle_full_screen: ToggleFullScreen {} -> ();
                open_link: OpenLink { link: Link } -> ();
                /// Opens the native picker, and takes the file as if it had been dropped.
                pick_file: PickFile { kind: FileKind } -> ();
                /// Answers for the file that waits: leave the timed question and open it, or stay.
                answer_drop: AnswerDrop { open: bool } -> ();
                /// Opens the native save dialog. Replies whether a file was written.
                export: Export { document: Document } -> bool;

                /// Switches to the player of that name, who is created if need be.
                switch_player: SwitchPlayer { name: Name } -> ();
                /// Like `switch_player`, but refuses a name that is taken.
                add_player: AddPlayer { name: Name } -> ();
                rename_player: RenamePlayer { from: Name, to: Name } -> ();
                remove_player: RemovePlayer { name: Name } -> ();
                /// Switches to the player of that name, and starts.
                start_puzzle: StartPuzzle {
                    name: Name, level: puzzle::Level, options: puzzle::Options
                } -> ();
                start_daily_puzzle: StartDailyPuzzle { name: Name, options: puzzle::Options } -> ();

                /// Switches to the player of that name, and gives them the deal that was just
                /// finished. Their result goes on no board.
                next_player: NextPlayer { name: Name } -> ();
                /// The current player's, or with none the computer's. `None` follows the system.
                set_language: SetLanguage { language: Option<$crate::Language> } -> ();
                /// A player who has an avatar is young.
                set_avatar: SetAvatar { name: Name, avatar: Option<rabbit::Character> } -> ();

                /// Puts one of the player's recent photos into the family album, or takes any out.
                share_picture: SharePicture { picture: PictureId, shared: bool } -> ();
                forget_picture: ForgetPicture { picture: PictureId } -> ();
                /// Makes a JPG copy of the picture that was just refused.
                convert_photo: ConvertPhoto {} -> ();
                /// Takes the clipboard's picture as if it had been dropped. While the player is
                /// `typing`, a clipboard that holds text is left to the text field.
                paste_photo: PastePhoto { typing: bool } -> ();
                /// The server's packs that are not installed.
                catalogue: Catalogue {} -> Vec<fragments::Entry>;
                download_pack: DownloadPack { hash: String } -> ();
                cancel_download: CancelDownload {} -> ();
                remove_pack: RemovePack { hash: String } -> ();
                remap_import: RemapImport { layout: millionaire::Layout } -> ();
                /// Keeps the previewed set under a title, or drops it.
                finish_import: FinishImport { title: Option<String> } -> ();
                /// Keeps the previewed set in place of an earlier one, or else beside all others.
                /// Replies with its id.
                keep_import: KeepImport { title: String, replacing: Option<String> } -> String;
                /// Previews a text as if it were a file.
                paste_questions: PasteQuestions { text: String } -> ();
                remove_question_set: RemoveQuestionSet { id: String } -> ();
                restore_question_set: RestoreQuestionSet { id: String } -> ();
                question_library: QuestionLibrary {} -> $crate::questions::Library;
                /// Replies with its id.
                new_question_set: NewQuestionSet { title: String } -> String;
                /// Of the built-in questions if there is no `id`. Replies with the copy's id.
                copy_question_set: CopyQuestionSet { id: Option<String>, title: String } -> String;
                question_page: QuestionPage {
                    book: $crate::questions::Book, filter: $crate::questions::Filter
                } -> $crate::questions::Page;
                /// Replies with the index of the question that it changed, if that is still there.
                edit_questions: EditQuestions {
                    book: $crate::questions::Book, epoch: u32, edit: $crate::questions::Edit
                } -> Option<usize>;
                /// Says whether the Questions screen is open, and which question of which set in
                /// it. A picture that is picked, dropped or pasted goes to that one.
                attend_questions: AttendQuestions { open: bool, question: Option<(String, usize)> } -> ();
                /// Fetches from Open Trivia DB. Replies with the number of new questions.
                fetch_questions: FetchQuestions {} -> usize;

                boards: Boards {} -> Vec<Board>;
                ranking: GetRanking {
                    board: Board, period: Period, source: Source, top: u32, current: Option<String>
                } -> Ranking;
                history: History { board: Board } -> PlayerHistory;
                overview: GetOverview {} -> $crate::Overview;

                /// Opens the system's print dialog for the page.
                print: Print {} -> ();
                /// No level means a small puzzle of that size.
                sudokus_to_print: SudokusToPrint {
                    size: sudoku::Size, level: Option<sudoku::Level>, count: usize
                } -> Vec<sudoku::Printed>;
                worksheet: GetWorksheet { id: String } -> $crate::questions::Worksheet;
                /// A fresh cut of the photo in the image area, as an SVG path in its pixels.
                jigsaw_lines: JigsawLines { pieces: u32 } -> String;

                test_server: TestServer { form: ServerForm } -> ();
                set_server: SetServer { form: Option<ServerForm> } -> ();
                /// Uses the server that could not be reached, in place of the one that works.
                use_unreached_server: UseUnreachedServer {} -> ();
                /// Opens the native picker, and replies with the certificate's text.
                pick_certificate: PickCertificate {} -> Option<String>;
                sync_now: SyncNow {} -> ();
                /// Sends the results from before a server was set, or keeps them here for good.
                share_earlier: ShareEarlier { share: bool } -> ();
                held: GetHeld {} -> Vec<Held>;
                resend_held: ResendHeld { id: String } -> ();
                /// Keeps a result on this computer only, or deletes a message.
                dismiss_held: DismissHeld { id: String } -> ();
                register: Register { name: Name, password: String, email: String } -> ();
                log_in: LogIn { name: Name, password: String } -> ();
                /// Logs in, or registers if `email` is given. The current player takes the
                /// account's name.
                attach_account: AttachAccount { name: Name, password: String, email: Option<String> } -> ();
                change_password: ChangePassword { old: String, new: String } -> ();
                log_out: LogOut {} -> ();
                send_feedback: SendFeedback { feedback: Feedback } -> ();
            }
        }
    };
}

/// Hands all commands to another macro, as one list.
#[macro_export]
macro_rules! with_commands {
    ($callback:ident) => {
        $crate::with_commands_by_sender!($crate::with_commands, $callback);
    };
    ($callback:ident seat { $($seat:tt)* } host { $($host:tt)* } device { $($device:tt)* }) => {
        $callback! { $($seat)* $($host)* $($device)* }
    };
}

macro_rules! declare {
    ($($(#[$doc:meta])* $name:ident: $request:ident { $($field:ident: $type:ty),* } -> $reply:ty;)*) => {$(
        $(#[$doc])*
        // Not `Debug`: some of these hold a password.
        #[derive(Clone, Serialize, Deserialize)]
        pub struct $request { $(pub $field: $type),* }

        impl Command for $request {
            const NAME: &'static str = stringify!($name);
            type Reply = $reply;
        }
    )*};
}
with_commands!(declare);
declare! {
    /// A guest's answer in a live quiz. It is for the room, and only their first one counts.
    answer_question: AnswerQuestion { round: crate::room::Round, step: usize, place: usize } -> ();
    /// A guest takes hold of a piece of a shared jigsaw, or moves it on. A move puts it down.
    carry_piece: CarryPiece { place: crate::jigsaw::Place } -> ();
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ServerForm {
    /// Without a password, the stored one is used if the address is the same.
    pub url: String,
    /// A private certificate authority, as PEM.
    pub certificate: Option<String>,
    pub accept_unverified: bool,
}

/// The only pages that the app opens in the system browser.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Link {
    Repository,
    SudokuOnWikipedia,
    OpenTriviaDb,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileKind {
    Photo,
    Pack,
    Sudoku,
    Questions,
    JoinFile,
    QuestionPicture,
    SentPuzzle,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Document {
    MyResults,
    QuestionTemplate,
    Message(Feedback),
    /// As CSV, or as a ZIP of that and the pictures.
    QuestionSet {
        id: String,
        with_pictures: bool,
    },
    RoomReport(String),
    /// The puzzle that was just finished, for another copy of the app.
    SentPuzzle,
}

impl Link {
    pub const fn url(self, repository: &'static str) -> &'static str {
        match self {
            Self::Repository => repository,
            Self::SudokuOnWikipedia => "https://en.wikipedia.org/wiki/Sudoku",
            Self::OpenTriviaDb => "https://opentdb.com",
        }
    }
}
