//! Files coming in: dropped, picked or handed over. No path ever comes from the webview.

use std::{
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
    file_kinds::{
        NAMES, PICTURES, QUESTIONS, SMALL_FILE, is_document, is_join_file, is_pack, is_page,
        is_picture, is_sent_puzzle, puzzle_files, read_up_to,
    },
    import::Importer,
    library::Library,
    packs::PackShop,
    pages::Pages,
    passing::Passing,
    photos::{Brought, PhotoDesk},
    server::ServerSetup,
};
use crate::{Clipboard, Desktop, blocking, device::Device, library::page_file, lock, seat::Seat};

/// Hands each file to its owner.
#[derive(Clone)]
pub(crate) struct Files {
    pub device: Arc<Device>,
    pub seat: Seat,
    pub desktop: Arc<dyn Desktop>,
    pub editor: Editor,
    pub classes: ClassDesk,
    pub importer: Importer,
    pub library: Library,
    pub packs: PackShop,
    pub pages: Pages,
    pub passing: Passing,
    pub photos: PhotoDesk,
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

/// How files reached the app.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Drop,
    /// Unlike a drop, it is not aimed at whichever game is on screen.
    Launch,
}

impl Files {
    pub fn is_waiting(&self) -> bool {
        lock(&self.waiting).is_some()
    }

    fn screen(&self) -> Option<GameKind> {
        self.seat.state().attention.screen
    }

    fn shows_a_room(&self) -> bool {
        self.screen().is_none() && self.device.news.room.borrow().is_some()
    }

    fn is_paused(&self) -> bool {
        self.seat.state().run_on_screen().is_some_and(|kept| kept.session().is_paused())
    }

    fn screen_takes_documents(&self) -> bool {
        self.editor.is_open() || self.classes.is_open() || self.shows_a_room()
    }

    fn require_a_grown_up(&self) -> Result<(), Error> {
        if self.device.players.is_current_young() { Err(Error::NeedsAGrownUp) } else { Ok(()) }
    }

    pub async fn drop_files(&self, mut paths: Vec<PathBuf>) {
        paths.dedup();
        self.route(paths, Way::Drop).await;
    }

    pub async fn launch_with(&self, paths: Vec<PathBuf>) {
        self.route(paths, Way::Launch).await;
    }

    /// By what the files are, where that settles it, and otherwise by what is on screen.
    async fn route(&self, paths: Vec<PathBuf>, way: Way) {
        let (kind, game) = match &paths[..] {
            [] => return,
            [file] if is_join_file(file) => return self.report(self.open_join_file(file).await),
            [file] if is_sent_puzzle(file) => (FileKind::SentPuzzle, None),
            files if way == Way::Launch && !self.is_one_document(files).await => match files {
                [file] if is_pack(file) => (FileKind::Pack, game_that_takes(Takes::PhotoOrPack)),
                _ => (FileKind::Photo, Some(GameKind::HOME)),
            },
            _ => {
                if let Some(text) = self.result_codes(&paths).await {
                    return self.report(self.collect_homework(text).await);
                }
                if way == Way::Drop || self.screen_takes_documents() {
                    return self.hand_to_screen(paths).await;
                }
                if let Err(error) = self.require_a_grown_up() {
                    return self.report(Err(error));
                }
                (FileKind::Questions, game_that_takes(Takes::Questions))
            }
        };
        self.receive(Arrival { kind, paths, game }).await;
    }

    async fn hand_to_screen(&self, paths: Vec<PathBuf>) {
        let screen = self.screen();
        let (kind, game) = match (&paths[..], screen.map(GameKind::takes)) {
            _ if self.library.is_open() => (FileKind::Photos, None),
            _ if self.editor.open_question().is_some()
                && paths.iter().all(|file| is_picture(file)) =>
            {
                (FileKind::QuestionPicture(None), None)
            }
            _ if self.editor.is_open() => (FileKind::Questions, None),
            _ if self.classes.is_open() => (FileKind::Names, None),
            ([file], None) if self.holds_questions(file).await => (FileKind::Questions, None),
            _ if self.shows_a_room() => (FileKind::Photo, None),
            _ if self.is_paused() => return self.explain_pause(),
            (
                [file],
                Some(Takes::Jpg | Takes::WholePhoto | Takes::PhotoOrPack | Takes::Nothing),
            ) if self.holds_questions(file).await => {
                (FileKind::Questions, game_that_takes(Takes::Questions))
            }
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
        self.require_a_grown_up()?;
        let collected = self.classes.collect_homework(CollectHomework { text }).await?;
        collected.told.into_iter().for_each(|told| self.seat.tell(told.tone, told.message));
        Ok(())
    }

    async fn is_one_document(&self, files: &[PathBuf]) -> bool {
        let [file] = files else { return false };
        is_document(file) || self.holds_questions(file).await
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

    pub async fn paste(&self, Paste { typing }: Paste) -> Result<(), Error> {
        if self.classes.is_open() && !typing {
            return self.paste_names().await;
        }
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
            _ if typing => {}
            _ => self.seat.tell(Tone::Hint, message!(notice_nothing_to_paste)),
        }
        Ok(())
    }

    async fn paste_names(&self) -> Result<(), Error> {
        let desktop = self.desktop.clone();
        match blocking(move || Ok(desktop.clipboard(true))).await? {
            Clipboard::Files(files) => self.drop_files(files).await,
            Clipboard::Text(text) => self.classes.bring(text.as_bytes())?,
            Clipboard::Pixels { .. } | Clipboard::Other => {}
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
        self.require_a_grown_up()?;
        let other_file = || ServerError::BadJoinFile(message!(cause_join_other_file));
        let address = Address::from_join_file(&read_up_to(file, SMALL_FILE)?);
        self.server.join(address.ok_or_else(other_file)??).await
    }
}

fn game_that_takes(files: Takes) -> Option<GameKind> {
    GameKind::ALL.into_iter().find(|game| game.takes() == files)
}
