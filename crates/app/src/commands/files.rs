//! Files coming in: dropped, pasted, picked or handed over. No path ever comes from the webview.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use api::{Error, GameKind, Takes, Tone, commands::*, message};
use records::Address;

use super::{
    classes::ClassDesk,
    editor::Editor,
    file_kinds::{
        SMALL_FILE, is_document, is_join_file, is_pack, is_page, is_picture, is_sent_puzzle,
        picker_filter, read_up_to,
    },
    import::Importer,
    library::Library,
    opening::{Arrival, Opener},
    photos::Brought,
};
use crate::{Clipboard, Desktop, blocking, device::Device, seat::Seat};

/// Decides what each file is meant as.
#[derive(Clone)]
pub(crate) struct Files {
    pub device: Arc<Device>,
    pub seat: Seat,
    pub desktop: Arc<dyn Desktop>,
    pub editor: Editor,
    pub classes: ClassDesk,
    pub importer: Importer,
    pub library: Library,
    pub(super) opener: Opener,
}

/// How files reached the app.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Drop,
    /// Unlike a drop, it is not aimed at whichever game is on screen.
    Launch,
}

impl Files {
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
            [file] if is_join_file(file) => {
                return self.opener.report(self.opener.open_join_file(file).await);
            }
            [file] if is_sent_puzzle(file) => (FileKind::SentPuzzle, None),
            files if way == Way::Launch && !self.is_one_document(files).await => match files {
                [file] if is_pack(file) => (FileKind::Pack, game_that_takes(Takes::PhotoOrPack)),
                _ => (FileKind::Photo, Some(GameKind::HOME)),
            },
            _ => {
                if let Some(text) = self.result_codes(&paths).await {
                    return self.opener.report(self.collect_homework(text).await);
                }
                if way == Way::Drop || self.screen_takes_documents() {
                    return self.hand_to_screen(paths).await;
                }
                if let Err(error) = self.opener.require_a_grown_up() {
                    return self.opener.report(Err(error));
                }
                (FileKind::Questions, game_that_takes(Takes::Questions))
            }
        };
        self.opener.receive(Arrival { kind, paths, game }).await;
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
            (_, Some(Takes::Nothing) | None) => return self.opener.report(Err(Error::NoFilesHere)),
        };
        self.opener.receive(Arrival { kind, paths, game }).await;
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
        self.opener.require_a_grown_up()?;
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
                self.opener.open_start_screen(game);
                self.opener.open_photo(Brought::Pixels { width, height, rgba }).await?;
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

    fn explain_pause(&self) {
        self.seat.tell(Tone::Hint, message!(notice_paused_drop));
        self.seat.show();
    }

    pub async fn answer_drop(&self, AnswerDrop { open }: AnswerDrop) -> Result<(), Error> {
        match self.opener.take_waiting().filter(|_| open) {
            Some(arrival) => self.opener.open(arrival).await,
            None => Ok(()),
        }
    }

    pub async fn pick_file(&self, PickFile { kind }: PickFile) -> Result<(), Error> {
        let (description, extensions) = picker_filter(kind)?;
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
                self.opener
                    .receive(Arrival { kind: FileKind::SentPuzzle, paths, game: None })
                    .await;
                return Ok(());
            }
            _ => {}
        }
        let is_for_a_game =
            !matches!(kind, FileKind::JoinFile | FileKind::Photos | FileKind::Folder);
        self.opener
            .open(Arrival { kind, paths, game: self.screen().filter(|_| is_for_a_game) })
            .await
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
}

fn game_that_takes(files: Takes) -> Option<GameKind> {
    GameKind::ALL.into_iter().find(|game| game.takes() == files)
}
