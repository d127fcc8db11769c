//! Files coming in (dropped, picked or handed over) and going out. No path ever comes from the
//! webview.

use std::{
    fs,
    io::Read,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use api::{
    Error, GameKind, Message, PhotoError, ServerError, Takes, Tone, Worded, commands::*, message,
};
use records::Address;

use super::{
    Playing,
    classes::ClassDesk,
    editor::Editor,
    import::Importer,
    library::Library,
    packs::PackShop,
    pages::Pages,
    passing::Passing,
    photos::{Brought, PhotoDesk},
    rankings::RankingDesk,
    reports::ReportDesk,
    server::ServerSetup,
};
use crate::{Clipboard, Desktop, blocking, device::Device, library::page_file, lock, seat::Seat};

const SMALL_FILE: u64 = 1 << 20;
/// GTK's picker minds letter case, and cameras write capitals.
const PICTURES: &[&str] = &[
    "jpg", "jpeg", "jfif", "heic", "heif", "hif", "png", "webp", "tif", "tiff", "bmp", "gif",
    "avif", "jxl", "JPG", "JPEG", "JFIF", "HEIC", "HEIF", "HIF", "PNG", "WEBP", "TIF", "TIFF",
    "BMP", "GIF", "AVIF", "JXL",
];

const QUESTIONS: &[&str] =
    &["csv", "tsv", "xlsx", "xls", "ods", "docx", "odt", "txt", "md", "gift", "xml", "json", "zip"];

const NAMES: &[&str] = &["csv", "tsv", "xlsx", "xls", "ods", "docx", "odt", "txt"];

/// Tells what a file is, and hands it to its owner.
#[derive(Clone)]
pub(crate) struct Files {
    pub device: Arc<Device>,
    pub seat: Seat,
    pub desktop: Arc<dyn Desktop>,
    pub editor: Editor,
    pub classes: ClassDesk,
    pub reports: ReportDesk,
    pub importer: Importer,
    pub library: Library,
    pub packs: PackShop,
    pub pages: Pages,
    pub passing: Passing,
    pub photos: PhotoDesk,
    pub rankings: RankingDesk,
    pub server: ServerSetup,
    /// Those that came during a timed question.
    pub waiting: Arc<Mutex<Option<Arrival>>>,
    /// What was said of the last file, until one is opened.
    pub last_failure: Arc<Mutex<Option<Message>>>,
}

pub(crate) struct Arrival {
    kind: FileKind,
    paths: Vec<PathBuf>,
    /// The game that they open in. A sent puzzle names its own.
    game: Option<GameKind>,
}

impl Files {
    pub fn is_waiting(&self) -> bool {
        lock(&self.waiting).is_some()
    }

    fn screen(&self) -> Option<GameKind> {
        self.seat.state().attention.screen
    }

    fn is_paused(&self) -> bool {
        self.seat.state().run_on_screen().is_some_and(|kept| kept.session().is_paused())
    }

    pub async fn drop_files(&self, mut paths: Vec<PathBuf>) {
        paths.dedup();
        if let Some(text) = self.result_codes(&paths).await {
            return self.report(self.collect_homework(text).await);
        }
        let screen = self.screen();
        let (kind, game) = match (&paths[..], screen.map(GameKind::takes)) {
            ([], _) => return,
            ([file], _) if is_join_file(file) => {
                return self.report(self.open_join_file(file).await);
            }
            ([file], _) if is_sent_puzzle(file) => (FileKind::SentPuzzle, None),
            _ if self.library.is_open() => (FileKind::Photos, None),
            _ if self.editor.open_question().is_some()
                && paths.iter().all(|file| is_picture(file)) =>
            {
                (FileKind::QuestionPicture(None), None)
            }
            _ if self.editor.is_open() => (FileKind::Questions, None),
            _ if self.classes.is_open() => (FileKind::Names, None),
            ([file], None) if self.holds_questions(file).await => (FileKind::Questions, None),
            (_, None) if self.device.news.room.borrow().is_some() => (FileKind::Photo, None),
            _ if self.is_paused() => return self.explain_pause(),
            (
                [file],
                Some(Takes::Jpg | Takes::WholePhoto | Takes::PhotoOrPack | Takes::Nothing),
            ) if self.holds_questions(file).await => (
                FileKind::Questions,
                GameKind::ALL.into_iter().find(|game| game.takes() == Takes::Questions),
            ),
            ([file], Some(Takes::PhotoOrPack)) if is_pack(file) => (FileKind::Pack, screen),
            (_, Some(Takes::Jpg | Takes::WholePhoto | Takes::PhotoOrPack)) => {
                (FileKind::Photo, screen)
            }
            (_, Some(Takes::Puzzles { .. })) => {
                (FileKind::Puzzles(screen.unwrap_or(GameKind::HOME)), screen)
            }
            (_, Some(Takes::Questions)) => (FileKind::Questions, screen),
            (_, Some(Takes::Nothing) | None) => return self.report(Err(Error::NoFilesHere)),
        };
        self.receive(Arrival { kind, paths, game }).await;
    }

    /// The text of files of which any holds a pupil's code, such as a saved chat or a form's sheet.
    async fn result_codes(&self, files: &[PathBuf]) -> Option<String> {
        // A photo must not wait, or one that is chosen after it could overtake it.
        if matches!(files, [file] if is_picture(file)) {
            return None;
        }
        let (files, language) = (files.to_vec(), self.seat.language());
        let text_of = move |file: &PathBuf| {
            let limit = if is_pack(file) { SMALL_FILE } else { quiz::MAX_BYTES };
            let is_other = is_picture(file) || file.is_dir() || is_page(file);
            let bytes = (!is_other).then(|| read_up_to(file, limit).ok())??;
            quiz::names::text_of(&bytes, language).ok()
        };
        let read = move || Ok(files.iter().filter_map(text_of).collect::<Vec<_>>().join("\n.\n"));
        let text = blocking(read).await.ok()?;
        page::code::is_in(&text).then_some(text)
    }

    async fn collect_homework(&self, text: String) -> Result<(), Error> {
        if self.device.players.is_current_young() {
            return Err(Error::NeedsAGrownUp);
        }
        let collected = self.classes.collect_homework(CollectHomework { text }).await?;
        collected.told.into_iter().for_each(|told| self.seat.tell(told.tone, told.message));
        Ok(())
    }

    /// For a screen that takes other files.
    async fn holds_questions(&self, file: &Path) -> bool {
        if is_picture(file) {
            return false;
        }
        let (importer, file) = (self.importer.clone(), file.to_owned());
        let parse = move || importer.parse(&read_up_to(&file, quiz::MAX_ZIP_BYTES)?);
        !self.device.players.is_current_young()
            && blocking(parse)
                .await
                .is_ok_and(|document| !document.read(&Default::default()).entries.is_empty())
    }

    pub async fn launch_with(&self, paths: Vec<PathBuf>) {
        let (kind, game) = match &paths[..] {
            [] => return,
            [file] if is_join_file(file) => return self.report(self.open_join_file(file).await),
            [file] if is_sent_puzzle(file) => (FileKind::SentPuzzle, None),
            [file] if is_pack(file) => (
                FileKind::Pack,
                GameKind::ALL.into_iter().find(|game| game.takes() == Takes::PhotoOrPack),
            ),
            _ => (FileKind::Photo, Some(GameKind::HOME)),
        };
        self.receive(Arrival { kind, paths, game }).await;
    }

    pub async fn paste_photo(&self, PastePhoto { typing }: PastePhoto) -> Result<(), Error> {
        let game = self.screen().filter(|game| game.takes().is_a_photo());
        if game.is_none() && self.editor.open_question().is_none() {
            return Ok(());
        }
        let desktop = self.desktop.clone();
        match (blocking(move || Ok(desktop.clipboard(typing))).await?, game) {
            (Clipboard::Files(files), _) => self.drop_files(files).await,
            (Clipboard::Pixels { .. }, _) if self.is_paused() => self.explain_pause(),
            (Clipboard::Pixels { width, height, rgba }, Some(game)) => {
                self.open_start_screen(game);
                self.open_photo(Brought::Pixels { width, height, rgba }).await?;
            }
            (Clipboard::Pixels { width, height, rgba }, None) => {
                self.editor
                    .illustrate(None, move || {
                        Ok(picture::Whole::from_rgba(width, height, rgba)?.jpeg)
                    })
                    .await?
            }
            (Clipboard::Other, _) if typing => {}
            (Clipboard::Other, _) => self.seat.tell(Tone::Hint, message!(notice_nothing_to_paste)),
        }
        Ok(())
    }

    async fn open_photo(&self, brought: Brought) -> Result<(), Error> {
        let game = {
            let attention = &self.seat.state().attention;
            attention.summons.or(attention.screen)
        };
        let asks_first = game.is_some_and(|game| game.takes() == Takes::Jpg)
            && !self.device.players.preferences().always_convert;
        self.photos.open(brought, !asks_first).await
    }

    /// From whichever screen is open.
    fn open_start_screen(&self, game: GameKind) {
        self.seat.change(|state| {
            state.attention.summon(game);
            state.open_start_screen();
        });
    }

    fn explain_pause(&self) {
        self.seat.tell(Tone::Hint, message!(notice_paused_drop));
        self.seat.show();
    }

    /// Opening a file leaves the game on screen, so during a timed question it asks first.
    async fn receive(&self, arrival: Arrival) {
        if self
            .seat
            .state()
            .run_on_screen()
            .is_some_and(|kept| kept.session().rules().runs_unattended())
        {
            *lock(&self.waiting) = Some(arrival);
            return self.seat.show();
        }
        self.report(self.open(arrival).await);
    }

    pub async fn answer_drop(&self, AnswerDrop { open }: AnswerDrop) -> Result<(), Error> {
        let arrival = lock(&self.waiting).take().filter(|_| open);
        match arrival {
            Some(arrival) => self.open(arrival).await,
            None => Ok(()),
        }
    }

    fn report(&self, outcome: Result<(), Error>) {
        let failure = outcome.as_ref().err().map(Worded::message);
        if let Some(earlier) = std::mem::replace(&mut *lock(&self.last_failure), failure) {
            self.seat.tell(Tone::Withdrawn, earlier);
        }
        if let Err(error) = outcome {
            self.seat.state().notices.add(error.into());
        }
        self.seat.show();
    }

    pub async fn pick_file(&self, PickFile { kind }: PickFile) -> Result<(), Error> {
        let (description, extensions): (_, &[_]) = match kind {
            FileKind::Photo
            | FileKind::Photos
            | FileKind::Folder
            | FileKind::QuestionPicture(_) => (message!(picker_photos), PICTURES),
            FileKind::SentPuzzle => (message!(picker_sent_puzzles), &["zip", "html"]),
            FileKind::Pack => (message!(picker_packs), &["zip"]),
            FileKind::Puzzles(game) => (
                message!(picker_puzzles, game = api::Worded::message(&game)),
                puzzle_files(game)?.0,
            ),
            FileKind::Questions => (message!(picker_questions), QUESTIONS),
            FileKind::Names => (message!(picker_names), NAMES),
            FileKind::JoinFile => (message!(picker_join_files), &["json"]),
        };
        let (desktop, description) =
            (self.desktop.clone(), description.in_language(self.seat.language()));
        let pick = move || match kind {
            FileKind::Photo | FileKind::Photos => desktop.pick_files(&description, extensions),
            FileKind::Folder => desktop.pick_folder().into_iter().collect(),
            _ => desktop.pick_file(&description, extensions).into_iter().collect(),
        };
        let paths = blocking(move || Ok(pick())).await?;
        match &paths[..] {
            [] => return Ok(()),
            [file] if kind == FileKind::SentPuzzle || is_sent_puzzle(file) => {
                self.receive(Arrival { kind: FileKind::SentPuzzle, paths, game: None }).await;
                return Ok(());
            }
            _ => {}
        }
        let is_for_a_game =
            !matches!(kind, FileKind::JoinFile | FileKind::Photos | FileKind::Folder);
        self.open(Arrival { kind, paths, game: self.screen().filter(|_| is_for_a_game) }).await
    }

    pub async fn pick_certificate(&self, _: PickCertificate) -> Result<Option<String>, Error> {
        let desktop = self.desktop.clone();
        let description = message!(picker_certificates).in_language(self.seat.language());
        blocking(move || {
            let Some(file) = desktop.pick_file(&description, &["pem", "crt", "cer"]) else {
                return Ok(None);
            };
            let text = String::from_utf8_lossy(&read_up_to(&file, SMALL_FILE)?).into_owned();
            // Only a certificate may reach the webview.
            Ok(Address::check_certificate(&text).map(|()| Some(text))?)
        })
        .await
    }

    async fn open(&self, Arrival { kind, paths: files, game }: Arrival) -> Result<(), Error> {
        if let Some(game) = game {
            self.open_start_screen(game);
        }
        let Self { seat, pages, passing, importer, classes, .. } = self.clone();
        let only_file = <[PathBuf; 1]>::try_from(files.clone())
            .map(|[file]| file)
            .map_err(|_| PhotoError::Several);
        match kind {
            FileKind::Photo if files.len() == 1 && !files[0].is_dir() => {
                self.open_photo(Brought::File(only_file?)).await
            }
            FileKind::Photo | FileKind::Photos | FileKind::Folder => self.library.add(files).await,
            FileKind::Pack => {
                let bytes = blocking(|| read_up_to(&only_file?, picture::pack::MAX_BYTES)).await?;
                self.packs.install(bytes).await
            }
            FileKind::SentPuzzle if files.iter().all(|file| is_page(file)) => {
                blocking(move || pages.open(&read_up_to(&only_file?, page_file::MAX_BYTES)?)).await
            }
            FileKind::SentPuzzle => {
                let read = || read_up_to(&only_file?, picture::pack::MAX_BYTES);
                blocking(move || passing.open(&read()?)).await
            }
            FileKind::Puzzles(game) => {
                let read = move || read_up_to(&only_file?, puzzle_files(game)?.1);
                blocking(move || Playing { seat }.open_puzzles(game, &read()?)).await
            }
            FileKind::Questions => {
                let file = only_file?;
                let source = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                blocking(move || importer.open(source, &read_up_to(&file, quiz::MAX_ZIP_BYTES)?))
                    .await
            }
            FileKind::QuestionPicture(answer) => {
                self.editor.illustrate(answer, || Ok(picture::read(&only_file?)?)).await
            }
            FileKind::Names => {
                blocking(move || classes.bring(&read_up_to(&only_file?, quiz::MAX_BYTES)?)).await
            }
            FileKind::JoinFile => self.open_join_file(&only_file?).await,
        }
    }

    async fn open_join_file(&self, file: &Path) -> Result<(), Error> {
        if self.device.players.is_current_young() {
            return Err(Error::NeedsAGrownUp);
        }
        let other_file = || ServerError::BadJoinFile(message!(cause_join_other_file));
        let address = Address::from_join_file(&read_up_to(file, SMALL_FILE)?);
        self.server.join(address.ok_or_else(other_file)??).await
    }

    pub async fn preview_gift(&self, PreviewGift { gift }: PreviewGift) -> Result<(), Error> {
        let pages = self.pages.clone();
        blocking(move || pages.preview(gift)).await
    }

    pub async fn export(&self, Export { document }: Export) -> Result<bool, Error> {
        let pages = self.pages.clone();
        let (name, bytes) = match document {
            Document::Gift(gift) => {
                let name = message!(gift_file).in_language(self.seat.language());
                (crate::file_name(&name, "html"), blocking(move || pages.gift(gift)).await?)
            }
            Document::Homework { set, class } => {
                blocking(move || pages.homework(&set, class)).await?
            }
            Document::MyResults => {
                ("my-results.csv".into(), self.rankings.my_results_as_csv().await?)
            }
            Document::QuestionTemplate => ("questions.csv".into(), quiz::TEMPLATE.into()),
            Document::Message(feedback) => ("feedback.txt".into(), feedback.to_string().into()),
            Document::SentPuzzle => ("puzzle.zip".into(), self.passing.as_file()?),
            Document::RoomReport(id) => {
                let (name, csv) = self.reports.room_report_csv(RoomReportCsv { id }).await?;
                (name, csv.into())
            }
            Document::Term(id) => self.classes.term_as_file(id).await?,
            Document::MoodleXml(id) => self.editor.set_for_moodle(id).await?,
            Document::QuestionSet { id, with_pictures } => {
                self.editor.set_as_file(id, with_pictures).await?
            }
        };
        let desktop = self.desktop.clone();
        blocking(move || match desktop.pick_destination(Path::new(&name)) {
            Some(path) => Ok(fs::write(path, bytes).map(|()| true)?),
            None => Ok(false),
        })
        .await
    }
}

/// Reads a file that a player brought, unless it is larger than `limit` bytes.
pub fn read_up_to(path: &Path, limit: u64) -> Result<Vec<u8>, Error> {
    if fs::metadata(path).is_ok_and(|metadata| metadata.len() > limit) {
        return Err(Error::FileTooLarge((limit >> 20) as u32));
    }
    Ok(picture::read(path)?)
}

/// Their extensions, and their limit in bytes.
fn puzzle_files(game: GameKind) -> Result<(&'static [&'static str], u64), Error> {
    let Takes::Puzzles { extensions, most_bytes } = game.takes() else {
        return Err(Error::NoFilesHere);
    };
    Ok((extensions, most_bytes))
}

fn is_join_file(path: &Path) -> bool {
    read_up_to(path, SMALL_FILE).is_ok_and(|bytes| Address::from_join_file(&bytes).is_some())
}

fn is_sent_puzzle(path: &Path) -> bool {
    is_page(path) || is_pack(path) && fs::File::open(path).is_ok_and(picture::sent::is_one)
}

fn is_page(path: &Path) -> bool {
    page_file::is_one(&head(path, page_file::HEAD_BYTES))
}

/// Empty unless it is a file that can be read.
fn head(path: &Path, bytes: u64) -> Vec<u8> {
    let mut head = Vec::new();
    if let Some(Ok(file)) = path.is_file().then(|| fs::File::open(path)) {
        file.take(bytes).read_to_end(&mut head).ok();
    }
    head
}

fn is_pack(path: &Path) -> bool {
    head(path, 2) == b"PK"
}

fn is_picture(path: &Path) -> bool {
    path.extension().is_some_and(|ending| PICTURES.iter().any(|known| ending == *known))
}
