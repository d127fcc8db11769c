//! Files coming in (dropped, picked or handed over) and going out. No path ever comes from the
//! webview.

use std::{
    fs,
    path::{Path, PathBuf},
};

use api::{AppView, Error, GameKind, PhotoError, ServerError, Tone, commands::*, message};
use records::Address;

use super::Window;
use crate::{
    Clipboard, blocking, lock,
    seat::{Brought, WaitingFiles},
};

const SMALL_FILE: u64 = 1 << 20;
/// GTK's picker minds letter case, and cameras write capitals.
const PICTURES: &[&str] = &[
    "jpg", "jpeg", "jfif", "heic", "heif", "hif", "png", "webp", "tif", "tiff", "bmp", "gif",
    "JPG", "JPEG", "JFIF", "HEIC", "HEIF", "HIF", "PNG", "WEBP", "TIF", "TIFF", "BMP", "GIF",
];

const QUESTIONS: &[&str] =
    &["csv", "tsv", "xlsx", "xls", "ods", "docx", "txt", "gift", "xml", "json", "zip"];

impl Window {
    pub async fn drop_files(&self, mut files: Vec<PathBuf>) {
        files.dedup();
        let view = self.view();

        let (kind, game) = match (&files[..], view.screen) {
            ([], _) => return,
            ([file], _) if is_join_file(file) => {
                return self.report(self.open_join_file(file).await);
            }
            ([file], screen) if is_sent_puzzle(file) => {
                (FileKind::SentPuzzle, screen.unwrap_or(GameKind::Puzzle))
            }
            (_, None) if lock(&self.questions).is_some() => {
                let is_picture =
                    self.open_question().is_some() && files.iter().all(|file| is_picture(file));
                let kind = if is_picture { FileKind::QuestionPicture } else { FileKind::Questions };
                return self.report(self.open_files(kind, files).await);
            }
            (_, None) if view.room.is_some() => {
                return self.report(self.open_files(FileKind::Photo, files).await);
            }
            _ if is_paused(&view) => return self.explain_pause(),
            ([file], Some(game @ GameKind::Fragments)) if is_pack(file) => (FileKind::Pack, game),
            (_, Some(game @ (GameKind::Puzzle | GameKind::Fragments | GameKind::Jigsaw))) => {
                (FileKind::Photo, game)
            }
            (_, Some(game @ GameKind::Sudoku)) => (FileKind::Sudoku, game),
            (_, Some(game @ GameKind::Millionaire)) => (FileKind::Questions, game),
            (_, Some(GameKind::Rabbit) | None) => return self.report(Err(Error::NoFilesHere)),
        };
        self.receive(WaitingFiles { kind, paths: files, game }).await;
    }

    pub async fn launch_with(&self, files: Vec<PathBuf>) {
        let (kind, game) = match &files[..] {
            [] => return,
            [file] if is_join_file(file) => return self.report(self.open_join_file(file).await),
            [file] if is_sent_puzzle(file) => (FileKind::SentPuzzle, GameKind::Puzzle),
            [file] if is_pack(file) => (FileKind::Pack, GameKind::Fragments),
            _ => (FileKind::Photo, GameKind::Puzzle),
        };
        self.receive(WaitingFiles { kind, paths: files, game }).await;
    }

    pub async fn paste_photo(&self, PastePhoto { typing }: PastePhoto) -> Result<(), Error> {
        let view = self.view();
        let game = view.screen.filter(|game| {
            matches!(game, GameKind::Puzzle | GameKind::Fragments | GameKind::Jigsaw)
        });
        if game.is_none() && self.open_question().is_none() {
            return Ok(());
        }
        let host = self.host.clone();
        match blocking(move || Ok(host.clipboard(typing))).await? {
            Clipboard::Files(files) => self.drop_files(files).await,
            Clipboard::Pixels { .. } if is_paused(&view) => self.explain_pause(),
            Clipboard::Pixels { width, height, rgba } => match game {
                Some(game) => {
                    self.seat.open_start_screen(game);
                    self.open_photo(Brought::Pixels { width, height, rgba }).await?;
                }
                None => {
                    self.illustrate(
                        move || Ok(picture::Whole::from_rgba(width, height, rgba)?.jpeg),
                    )
                    .await?
                }
            },
            Clipboard::Other if typing => {}
            Clipboard::Other => self.seat.tell(Tone::Hint, message!(notice_nothing_to_paste)),
        }
        Ok(())
    }

    /// Only Custom Puzzle asks before it takes another format than JPG.
    async fn open_photo(&self, brought: Brought) -> Result<(), Error> {
        let view = self.view();
        let convert = view.preferences.always_convert
            || matches!(view.screen, Some(GameKind::Fragments | GameKind::Jigsaw))
            || view.screen.is_none() && view.room.is_some();
        self.seat.open_photo(brought, convert).await
    }

    fn explain_pause(&self) {
        self.seat.tell(Tone::Hint, message!(notice_paused_drop));
        self.seat.show();
    }

    /// Opening a file leaves the game on screen, so during a timed question it asks first.
    async fn receive(&self, files: WaitingFiles) {
        let view = self.view();
        if !view.choosing && view.game.is_some_and(|game| game.table.countdown().is_some()) {
            self.seat.drafts(|drafts| drafts.files = Some(files));
            return self.seat.show();
        }
        self.report(self.open_in_game(files).await);
    }

    pub async fn answer_drop(&self, AnswerDrop { open }: AnswerDrop) -> Result<(), Error> {
        match self.seat.drafts(|drafts| drafts.files.take()).filter(|_| open) {
            Some(files) => self.open_in_game(files).await,
            None => Ok(()),
        }
    }

    async fn open_in_game(
        &self,
        WaitingFiles { kind, paths, game }: WaitingFiles,
    ) -> Result<(), Error> {
        // That one names its own game, and a bad one must not disturb the game on screen.
        if kind != FileKind::SentPuzzle {
            self.seat.open_start_screen(game);
        }
        self.open_files(kind, paths).await
    }

    fn report(&self, outcome: Result<(), Error>) {
        if let Err(error) = outcome {
            self.seat.tell_failure(error);
        }
        self.seat.show();
    }

    pub async fn pick_file(&self, PickFile { kind }: PickFile) -> Result<(), Error> {
        let (description, extensions): (_, &[_]) = match kind {
            FileKind::Photo | FileKind::QuestionPicture => (message!(picker_photos), PICTURES),
            FileKind::SentPuzzle => (message!(picker_sent_puzzles), &["zip"]),
            FileKind::Pack => (message!(picker_packs), &["zip"]),
            FileKind::Sudoku => {
                (message!(picker_sudokus), &["txt", "csv", "sdk", "sdm", "ss", "opensudoku", "xml"])
            }
            FileKind::Questions => (message!(picker_questions), QUESTIONS),
            FileKind::JoinFile => (message!(picker_join_files), &["json"]),
        };
        let (host, description) =
            (self.host.clone(), description.in_language(self.seat.language()));
        let Some(file) = blocking(move || Ok(host.pick_file(&description, extensions))).await?
        else {
            return Ok(());
        };
        if kind == FileKind::SentPuzzle || is_sent_puzzle(&file) {
            let files = WaitingFiles {
                kind: FileKind::SentPuzzle,
                paths: vec![file],
                game: GameKind::Puzzle,
            };
            self.receive(files).await;
            return Ok(());
        }
        if let Some(game) = self.view().screen.filter(|_| kind != FileKind::JoinFile) {
            self.seat.open_start_screen(game);
        }
        self.open_files(kind, vec![file]).await
    }

    pub async fn pick_certificate(&self, _: PickCertificate) -> Result<Option<String>, Error> {
        let host = self.host.clone();
        let description = message!(picker_certificates).in_language(self.seat.language());
        blocking(move || {
            let Some(file) = host.pick_file(&description, &["pem", "crt", "cer"]) else {
                return Ok(None);
            };
            let text = String::from_utf8_lossy(&read_up_to(&file, SMALL_FILE)?).into_owned();
            // Only a certificate may reach the webview.
            Ok(Address::check_certificate(&text).map(|()| Some(text))?)
        })
        .await
    }

    async fn open_files(&self, kind: FileKind, files: Vec<PathBuf>) -> Result<(), Error> {
        let app = self.clone();
        let only_file = <[PathBuf; 1]>::try_from(files.clone())
            .map(|[file]| file)
            .map_err(|_| PhotoError::Several);
        match kind {
            FileKind::Photo => self.open_photo(Brought::Files(files)).await,
            FileKind::Pack => {
                let bytes = blocking(|| read_up_to(&only_file?, picture::pack::MAX_BYTES)).await?;
                self.install_pack(bytes).await
            }
            FileKind::SentPuzzle => {
                let read = || read_up_to(&only_file?, picture::pack::MAX_BYTES);
                blocking(move || app.seat.open_sent_puzzle(&read()?)).await
            }
            FileKind::Sudoku => {
                let read = || read_up_to(&only_file?, sudoku::MAX_BYTES);
                blocking(move || app.seat.open_sudokus(sudoku::Reading::of(&read()?)?)).await
            }
            FileKind::Questions => {
                let file = only_file?;
                let source = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                blocking(move || {
                    app.preview_questions(source, &read_up_to(&file, quiz::MAX_ZIP_BYTES)?)
                })
                .await
            }
            FileKind::QuestionPicture => self.illustrate(|| Ok(picture::read(&only_file?)?)).await,
            FileKind::JoinFile => self.open_join_file(&only_file?).await,
        }
    }

    async fn open_join_file(&self, file: &Path) -> Result<(), Error> {
        let other_file = || ServerError::BadJoinFile(message!(cause_join_other_file));
        let address = Address::from_join_file(&read_up_to(file, SMALL_FILE)?);
        self.join(address.ok_or_else(other_file)??).await
    }

    pub async fn export(&self, Export { document }: Export) -> Result<bool, Error> {
        let (name, bytes) = match document {
            Document::MyResults => ("my-results.csv".into(), self.my_results_as_csv().await?),
            Document::QuestionTemplate => ("questions.csv".into(), quiz::TEMPLATE.into()),
            Document::Message(feedback) => ("feedback.txt".into(), feedback.to_string().into()),
            Document::SentPuzzle => ("puzzle.zip".into(), self.seat.puzzle_as_file()?),
            Document::RoomReport(id) => {
                let csv = self.hosting.room_report_csv(RoomReportCsv { id }).await?;
                ("report.csv".into(), csv.into())
            }
            Document::QuestionSet { id, with_pictures } => {
                self.set_as_file(id, with_pictures).await?
            }
        };
        let host = self.host.clone();
        blocking(move || match host.pick_destination(Path::new(&name)) {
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

fn is_paused(view: &AppView) -> bool {
    !view.choosing && view.game.as_ref().is_some_and(|game| game.paused)
}

fn is_join_file(path: &Path) -> bool {
    read_up_to(path, SMALL_FILE).is_ok_and(|bytes| Address::from_join_file(&bytes).is_some())
}

fn is_sent_puzzle(path: &Path) -> bool {
    is_pack(path) && fs::File::open(path).is_ok_and(picture::sent::is_one)
}

fn is_pack(path: &Path) -> bool {
    let mut start = [0; 2];
    path.is_file()
        && fs::File::open(path)
            .and_then(|mut file| std::io::Read::read_exact(&mut file, &mut start))
            .is_ok()
        && start == *b"PK"
}

fn is_picture(path: &Path) -> bool {
    path.extension().is_some_and(|ending| PICTURES.iter().any(|known| ending == *known))
}
