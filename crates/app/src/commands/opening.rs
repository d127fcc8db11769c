//! Hands a file whose kind is known to its owner, and says what came of it.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use api::{
    Error, GameKind, Message, PhotoError, ServerError, Takes, Tone, Worded, commands::FileKind,
    message,
};
use records::Address;

use super::{
    Playing,
    classes::ClassDesk,
    editor::Editor,
    file_kinds::{SMALL_FILE, is_page, puzzle_files, read_up_to},
    import::Importer,
    library::Library,
    packs::PackShop,
    pages::Pages,
    passing::Passing,
    photos::{Brought, PhotoDesk},
    server::ServerSetup,
};
use crate::{blocking, device::Device, library::page_file, lock, seat::Seat};

#[derive(Clone)]
pub(super) struct Opener {
    pub device: Arc<Device>,
    pub seat: Seat,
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

pub(super) struct Arrival {
    pub kind: FileKind,
    pub paths: Vec<PathBuf>,
    /// The game that they open in. A sent puzzle names its own.
    pub game: Option<GameKind>,
}

impl Opener {
    /// Opening a file leaves the game on screen, so during a timed question it asks first.
    pub async fn receive(&self, arrival: Arrival) {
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

    pub fn is_waiting(&self) -> bool {
        lock(&self.waiting).is_some()
    }

    pub fn take_waiting(&self) -> Option<Arrival> {
        lock(&self.waiting).take()
    }

    pub fn report(&self, outcome: Result<(), Error>) {
        let failure = outcome.as_ref().err().map(Worded::message);
        if let Some(earlier) = std::mem::replace(&mut *lock(&self.last_failure), failure) {
            self.seat.tell(Tone::Withdrawn, earlier);
        }
        if let Err(error) = outcome {
            self.seat.state().notices.add(error.into());
        }
        self.seat.show();
    }

    pub async fn open(&self, Arrival { kind, paths: files, game }: Arrival) -> Result<(), Error> {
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

    pub async fn open_join_file(&self, file: &Path) -> Result<(), Error> {
        self.require_a_grown_up()?;
        let other_file = || ServerError::BadJoinFile(message!(cause_join_other_file));
        let address = Address::from_join_file(&read_up_to(file, SMALL_FILE)?);
        self.server.join(address.ok_or_else(other_file)??).await
    }

    pub async fn open_photo(&self, brought: Brought) -> Result<(), Error> {
        let game = {
            let attention = &self.seat.state().attention;
            attention.summons.or(attention.screen)
        };
        let asks_first = game.is_some_and(|game| game.takes() == Takes::Jpg)
            && !self.device.players.preferences().always_convert;
        self.photos.open(brought, !asks_first).await
    }

    /// From whichever screen is open.
    pub fn open_start_screen(&self, game: GameKind) {
        self.seat.change(|state| {
            state.attention.summon(game);
            state.open_start_screen();
        });
    }

    pub fn require_a_grown_up(&self) -> Result<(), Error> {
        if self.device.players.is_current_young() { Err(Error::NeedsAGrownUp) } else { Ok(()) }
    }
}
