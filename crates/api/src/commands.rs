//! Every command, declared once: who answers it, its name, its request and its reply.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    AppView, ClassId, Detail, DetailKind, Error, Feedback, Frame, GameKind, Held, Language,
    MenuEntry, Move, Name, Overview, PackId, Period, PhotoLibrary, PictureId, PlayerHistory,
    Preferences, Printout, PupilId, RankTable, Ranking, ReportId, ResultId, RunId, SetId, Sharing,
    Source, Spec, classes,
    import::Layout,
    packs::Cover,
    page,
    questions::{Edit, Editing, Filter, Library, Page, QuestionId, SetEntry},
    rabbit::Character,
    room,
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

/// Hands the commands to another macro, in groups. Each group has one owner in the backend, and a
/// sender has either all of a group or none of it.
#[macro_export]
macro_rules! with_commands {
    ($callback:ident) => {
        $callback! {
            /// Any screen, at any time.
            PageCommand {
                /// Asks for nothing but the view.
                refresh: Refresh {} -> ();
                dismiss_notice: DismissNotice { id: u32 } -> ();
                /// A browser's page says which language it is in.
                show_language: ShowLanguage { language: Language } -> ();
            }
            /// For the game on screen, which may be a room's.
            GameCommand {
                /// A move is numbered because a failed IPC call is sent again.
                play: Play { run: RunId, number: u32, action: Move } -> ();
                detail: GetDetail { run: RunId, kind: DetailKind } -> Detail;
            }
            /// A guest's part in what their room plays.
            ActCommand {
                act: TakePart { act: room::Act } -> ();
                choose_character: ChooseCharacter { character: Character } -> ();
            }
            /// Whoever chooses their own games: the window, and a guest in free play.
            SoloCommand {
                /// Says which game's screen is open, and whether a dialog of the frame covers it.
                attend: Attend { screen: Option<GameKind>, covered: bool } -> ();
                /// Opens or closes the start screen of the game on screen.
                choose: Choose { choosing: bool } -> ();
                start: Start { spec: Spec } -> ();
                /// Takes a text as if it were a dropped file of puzzles.
                open_text: OpenText { game: GameKind, text: String } -> ();
                /// One of the puzzles of that text or file, counted from 0.
                start_brought: StartBrought { index: usize } -> ();
                /// Takes a run off the shelf, and resumes it.
                continue_run: ContinueRun { run: RunId } -> ();
                /// Opens a game's screen on the run that was played last.
                continue_game: ContinueGame { game: GameKind } -> ();
                delete_run: DeleteRun { run: RunId } -> ();
                use_picture: UsePicture { picture: PictureId } -> ();
                menu: GetMenu { game: GameKind } -> Vec<MenuEntry>;
                question_sets: QuestionSets {} -> Vec<SetEntry>;
            }
            /// This group and the next two are the window's, and the console program's host page's.
            HostCommand {
                /// Starts to listen, unless a room is open.
                open_room: OpenRoom {} -> ();
                /// Keeps its reports, and forgets its guests.
                close_room: CloseRoom {} -> ();
                room: GetRoom {} -> Option<room::HostView>;
                start_activity: StartActivity { plan: room::Plan } -> ();
                direct_room: DirectRoom { direction: room::Direction } -> ();
                add_guest: AddGuest { who: room::Newcomer } -> ();
            }
            ReportCommand {
                /// The latest first.
                room_reports: RoomReports {} -> Vec<room::ReportEntry>;
                room_report: RoomReport { id: ReportId } -> room::ReportView;
                /// A name for the file, and its text.
                room_report_csv: RoomReportCsv { id: ReportId } -> (String, String);
                edit_report: EditReport { id: ReportId, edit: room::ReportEdit } -> ();
                list_classes: ListClasses {} -> Vec<classes::ClassEntry>;
                delete_room_report: DeleteRoomReport { id: ReportId } -> ();
            }
            PhotoCommand {
                /// Gives up the photo that is loading.
                cancel_photo: CancelPhoto {} -> ();
                /// Makes a JPG copy of the picture that was just refused.
                convert_photo: ConvertPhoto {} -> ();
                /// Cuts another square from the photo in the image area, which shows `picture`.
                /// A photo `for_another` does not become that of the player who sits here.
                reframe: Reframe { picture: PictureId, frame: Frame, for_another: bool } -> ();
            }
            /// The library of photos.
            LibraryCommand {
                list_photos: ListPhotos {} -> PhotoLibrary;
                /// Of the player's own.
                share_photos: SharePhotos { pictures: Vec<PictureId>, sharing: Sharing } -> ();
                remove_photos: RemovePhotos { pictures: Vec<PictureId> } -> ();
                /// Undoes the last removal.
                restore_photos: RestorePhotos {} -> ();
                /// Chooses one that this player has not played yet, while there is any.
                surprise_me: SurpriseMe {} -> ();
                cancel_arrivals: CancelArrivals {} -> ();
                /// While the library is open, a dropped photo goes there, and a removal can be undone.
                attend_photos: AttendPhotos { open: bool } -> ();
            }
            /// This group and all after it are the window's alone.
            DesktopCommand {
                log_ui_error: LogUiError { message: String } -> ();
                /// Replies whether the window now fills the screen.
                toggle_full_screen: ToggleFullScreen {} -> bool;
                open_link: OpenLink { link: Link } -> ();
                /// So many fresh deals, for paper.
                printouts: Printouts { spec: Spec, count: usize } -> Vec<Printout>;
                /// Opens the system's print dialog for the page.
                print: Print {} -> ();
                answer_quit: AnswerQuit { quit: bool } -> ();
            }
            FileCommand {
                /// Opens the native picker, and takes the file as if it had been dropped.
                pick_file: PickFile { kind: FileKind } -> ();
                /// Opens the native picker, and replies with the certificate's text.
                pick_certificate: PickCertificate {} -> Option<String>;
                /// Answers for the file that waits: leave the timed question and open it, or stay.
                answer_drop: AnswerDrop { open: bool } -> ();
                /// Takes the clipboard's picture, or a class's names, as if dropped. While the player
                /// is `typing`, a clipboard that holds text is left to the text field.
                paste: Paste { typing: bool } -> ();
            }
            ExportCommand {
                /// Opens the native save dialog. Replies whether a file was written.
                export: Export { document: Document } -> bool;
                /// Opens it in the system's browser.
                preview_gift: PreviewGift { gift: page::Gift } -> ();
            }
            PlayerCommand {
                set_preferences: SetPreferences { preferences: Preferences } -> ();
                /// Switches to the player of that name, who is created if need be.
                switch_player: SwitchPlayer { name: Name } -> ();
                /// Like `switch_player`, but refuses a name that is taken.
                add_player: AddPlayer { name: Name } -> ();
                rename_player: RenamePlayer { from: Name, to: Name } -> ();
                remove_player: RemovePlayer { name: Name } -> ();
                /// Switches to the player of that name, and starts.
                start_as: StartAs { name: Name, spec: Spec } -> ();
                /// Switches to the player of that name, and gives them the deal that was just
                /// finished. Their result enters no ranking.
                next_player: NextPlayer { name: Name } -> ();
                /// The current player's, or with none the computer's. `None` follows the system.
                set_language: SetLanguage { language: Option<Language> } -> ();
                /// A player who has an avatar is young.
                set_avatar: SetAvatar { name: Name, avatar: Option<Character> } -> ();
            }
            PackCommand {
                /// The server's packs that are not installed.
                catalogue: Catalogue {} -> Vec<(PackId, Cover)>;
                download_pack: DownloadPack { id: PackId } -> ();
                cancel_download: CancelDownload {} -> ();
                remove_pack: RemovePack { id: PackId } -> ();
            }
            ImportCommand {
                /// Previews a text as if it were a file.
                paste_questions: PasteQuestions { text: String } -> ();
                remap_import: RemapImport { layout: Layout } -> ();
                cancel_import: CancelImport {} -> ();
                /// Answers whether a second file may replace one that has been corrected.
                swap_import: SwapImport { open: bool } -> ();
                /// Keeps the previewed set in place of an earlier one, or else beside all others.
                keep_import: KeepImport { title: String, replacing: Option<SetId> } -> SetId;
            }
            EditorCommand {
                question_library: QuestionLibrary {} -> Library;
                new_question_set: NewQuestionSet { title: String } -> SetId;
                /// Of the built-in questions if there is no `id`.
                copy_question_set: CopyQuestionSet { id: Option<SetId>, title: String } -> SetId;
                remove_question_set: RemoveQuestionSet { id: SetId } -> ();
                restore_question_set: RestoreQuestionSet { id: SetId } -> ();
                question_page: QuestionPage { editing: Editing, filter: Filter } -> Page;
                /// Replies with the index of the question that it changed, if that is still there.
                edit_questions: EditQuestions {
                    editing: Editing, epoch: u32, edit: Edit
                } -> Option<usize>;
                /// Says whether the Questions screen is open, and which question of which set in
                /// it. A picture that is picked, dropped or pasted goes to that one.
                attend_questions: AttendQuestions {
                    open: bool, question: Option<(SetId, usize)>
                } -> ();
                /// Adds to the accepted spellings of a question that is typed.
                keep_spellings: KeepSpellings {
                    set: SetId, question: QuestionId, spellings: Vec<String>
                } -> ();
                /// Fetches from Open Trivia DB. Replies with the number of new questions.
                fetch_questions: FetchQuestions {} -> usize;
            }
            ClassCommand {
                /// While the Classes screen is open, a dropped file is a list of names.
                attend_classes: AttendClasses { open: bool } -> ();
                /// The text of the file that was last brought there.
                take_names: TakeNames {} -> String;
                read_names: ReadNames { text: String } -> classes::NameList;
                new_class: NewClass { name: String, pupils: Vec<String> } -> ClassId;
                edit_class: EditClass { id: ClassId, edit: classes::ClassEdit } -> ();
                /// With all their marks. Without a `pupil`, the class and its reports.
                delete_from_class: DeleteFromClass { id: ClassId, pupil: Option<PupilId> } -> ();
                /// Marks and files the homework whose result codes are anywhere in the text.
                collect_homework: CollectHomework { text: String } -> page::Collected;
                /// The first page has the latest reports.
                term: GetTerm { id: ClassId, page: usize } -> classes::Term;
                pupil_term: GetPupilTerm { id: ClassId, pupil: PupilId } -> classes::PupilTerm;
                /// Makes a set of the questions that the class missed most.
                set_from_misses: SetFromMisses { id: ClassId } -> SetId;
            }
            RankingCommand {
                rankings: Rankings {} -> Vec<Ranking>;
                ranking: GetRanking {
                    ranking: Ranking, period: Period, source: Source, top: u32,
                    current: Option<ResultId>
                } -> RankTable;
                history: History { ranking: Ranking } -> PlayerHistory;
                overview: GetOverview {} -> Overview;
            }
            ServerCommand {
                test_server: TestServer { form: ServerForm } -> ();
                set_server: SetServer { form: Option<ServerForm> } -> ();
                /// Uses the server that could not be reached, in place of the one that works.
                use_unreached_server: UseUnreachedServer {} -> ();
                sync_now: SyncNow {} -> ();
                /// Sends the results from before a server was set, or keeps them here for good.
                share_earlier: ShareEarlier { share: bool } -> ();
                held: GetHeld {} -> Vec<Held>;
                resend_held: ResendHeld { id: String } -> ();
                /// Keeps a result on this computer only, or deletes a message.
                dismiss_held: DismissHeld { id: String } -> ();
                send_feedback: SendFeedback { feedback: Feedback } -> ();
            }
            AccountCommand {
                register: Register { name: Name, password: String, email: String } -> ();
                log_in: LogIn { name: Name, password: String } -> ();
                /// Logs in, or registers if `email` is given. The current player takes the
                /// account's name.
                attach_account: AttachAccount {
                    name: Name, password: String, email: Option<String>
                } -> ();
                change_password: ChangePassword { old: String, new: String } -> ();
                log_out: LogOut {} -> ();
            }
        }
    };
}

macro_rules! declare {
    ($($(#[$about:meta])* $group:ident {
        $($(#[$doc:meta])* $name:ident: $request:ident { $($field:ident: $type:ty),* } -> $reply:ty;)*
    })*) => {$($(
        $(#[$doc])*
        // Not `Debug`: some of these hold a password.
        #[derive(Clone, Serialize, Deserialize)]
        pub struct $request { $(pub $field: $type),* }

        impl Command for $request {
            const NAME: &'static str = stringify!($name);
            type Reply = $reply;
        }
    )*)*};
}

with_commands!(declare);

// Only a page's own backend answers it.
impl Command for page::BeginPage {
    const NAME: &'static str = "begin_page";
    type Reply = ();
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
    /// For the library.
    Photos,
    Folder,
    Pack,
    Puzzles(GameKind),
    Questions,
    JoinFile,
    /// For the question that is open, or else for one of its answers.
    QuestionPicture(Option<usize>),
    SentPuzzle,
    /// Of a class's pupils.
    Names,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Document {
    MyResults,
    QuestionTemplate,
    Message(Feedback),
    /// As CSV, or as a ZIP of that and the pictures.
    QuestionSet {
        id: SetId,
        with_pictures: bool,
    },
    MoodleXml(SetId),
    RoomReport(ReportId),
    Term(ClassId),
    /// Of the photo in the image area.
    Gift(page::Gift),
    Homework {
        set: SetId,
        class: Option<ClassId>,
    },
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
