#![cfg(test)]

mod commands;
mod damage;
mod family;
mod fixtures;
mod formats;
mod importing;
mod jigsaw;
mod language;
mod library;
mod model;
mod pages;
mod passing;
mod photos;
mod play;
mod players;
mod questions;
mod recovery;
mod room;
mod server;
mod shelf;
mod trivia;

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
};

use api::{
    AppView, Error, GameKind, GameView, Move, Name, OfGame, PhotoDraft, PlayerHistory, Position,
    RunId, Tone, commands::*, millionaire, puzzle, room::RoomError,
};
use commands::Commands;
use custom_puzzle_app::{
    App, Clipboard, Config, DataFolder, Desktop, Door, Entrance, Host, NoDoor, Place, Stage,
};
use tempfile::TempDir;

/// A desktop with no window, whose disk can fill up.
struct Bench {
    staging: PathBuf,
    disk_full: AtomicBool,
    /// Called once, when a photo or a folder is partly loaded.
    while_loading: Mutex<Option<Box<dyn FnOnce() + Send>>>,
    /// That of the latest room.
    entrance: Mutex<Option<Entrance>>,
}

impl Stage for Bench {
    fn stage(&self, document: serde_json::Map<String, serde_json::Value>) -> io::Result<()> {
        if self.disk_full.load(Ordering::SeqCst) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        fs::write(&self.staging, serde_json::to_vec(&document)?)
    }
}

impl Desktop for Bench {
    fn pick_destination(&self, name: &Path) -> Option<PathBuf> {
        Some(self.staging.with_file_name(name))
    }

    fn clipboard(&self, _: bool) -> Clipboard {
        let copied = fs::read_to_string(self.staging.with_file_name("clipboard"));
        copied.map_or(Clipboard::Other, Clipboard::Text)
    }
}

impl Host for Bench {
    fn show(&self, view: AppView) {
        let has_arrivals = view
            .window()
            .and_then(|window| window.arrivals.as_ref())
            .is_some_and(|arrivals| arrivals.added > 0);
        let is_partly_loaded = view.draft.loading && view.draft.progress > 0 || has_arrivals;
        let hook = self.while_loading.lock().unwrap().take_if(|_| is_partly_loaded);
        if let Some(hook) = hook {
            hook();
        }
    }

    fn open_door(&self, entrance: Entrance, _: &Place) -> Result<Arc<dyn Door>, RoomError> {
        *self.entrance.lock().unwrap() = Some(entrance);
        Ok(Arc::new(NoDoor))
    }
}

/// One data folder. No background task runs unless a test starts it, so dropping the app is like a
/// kill.
struct Computer {
    app: App,
    host: Arc<Bench>,
    config: Config,
    folder: TempDir,
}

impl Computer {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let config = Config::in_folder(DataFolder::new(folder.path()));
        let host = Arc::new(Bench {
            staging: config.folder.staging(),
            disk_full: AtomicBool::new(false),
            while_loading: Mutex::default(),
            entrance: Mutex::default(),
        });
        Self { app: App::open(config.clone(), host.clone()), host, config, folder }
    }

    /// With the files of an earlier release, which the next launch upgrades.
    fn left_by(release: &Path) -> Self {
        let computer = Self::new();
        fs::remove_file(computer.config.folder.stamp()).unwrap();
        testbed::copy_folder(release, computer.folder.path());
        computer
    }

    /// With a player, at a game's start screen.
    async fn at(game: GameKind) -> Self {
        let computer = Self::new();
        computer.show(game).await;
        computer.switch_to("Player").await;
        computer
    }

    async fn switch_to(&self, player: &str) {
        self.app.switch_player(SwitchPlayer { name: name(player) }).await.unwrap();
    }

    fn fill_disk(&self, full: bool) {
        self.host.disk_full.store(full, Ordering::SeqCst);
    }

    /// Starts a ranked Millionaire, answers so many questions, and returns the run.
    async fn climb(&self, steps: usize) -> RunId {
        let ranked = api::millionaire::Spec { mode: millionaire::Mode::Ranked, set: None };
        self.app.begin(ranked).await.unwrap();
        for _ in 0..steps {
            let view = millionaire::View::of(&self.game().position).unwrap().clone();
            let asked = quiz::built_in()
                .iter()
                .find(|known| known.text == view.shown.question.text)
                .unwrap();
            let key = asked.kind.answer();
            let right = view.shown.place_of(&key);
            self.play(
                millionaire::Move::Answer(api::questions::Response::Choice(right.unwrap())).into(),
            )
            .await
            .unwrap();
            self.play(millionaire::Move::Next.into()).await.unwrap();
            if millionaire::milestone_points(view.step).is_some() {
                self.play(millionaire::Move::Continue.into()).await.unwrap();
            }
        }
        self.game().run
    }

    async fn reopen(&mut self, game: GameKind) {
        self.app = App::open(self.config.clone(), self.host.clone());
        self.show(game).await;
    }

    async fn show(&self, game: GameKind) {
        self.app.attend(Attend { screen: Some(game), covered: false }).await.unwrap();
    }

    /// The files in a subfolder whose names hold `part`.
    fn files(&self, folder: &str, part: &str) -> Vec<PathBuf> {
        testbed::files_in(&self.folder.path().join(folder))
            .into_iter()
            .filter(|path| path.file_name().unwrap().to_string_lossy().contains(part))
            .collect()
    }

    /// That of the puzzle on screen.
    fn square_file(&self) -> PathBuf {
        self.config.folder.pictures().join(format!("{}.jpg", self.puzzle().picture))
    }

    fn photo(&self, index: usize) -> PathBuf {
        let path = self.folder.path().join(format!("photo {index}.jpg"));
        fs::write(&path, crate::gallery_jpeg(index)).map(|()| path).unwrap()
    }

    async fn start_puzzle(&self, photo: usize) {
        self.show(GameKind::Puzzle).await;
        self.app.drop_files(vec![self.photo(photo)]).await;
        self.app
            .start_as(StartAs { name: player(), spec: crate::easy_puzzle().into() })
            .await
            .unwrap();
    }

    /// The image area, as the start screen shows it.
    async fn draft(&self) -> PhotoDraft {
        let was_choosing = self.app.view().choosing;
        self.app.choose(Choose { choosing: true }).await.unwrap();
        let draft = self.app.view().draft;
        if !was_choosing {
            self.app.choose(Choose { choosing: false }).await.unwrap();
        }
        draft
    }

    fn game(&self) -> GameView {
        self.app.view().game.unwrap()
    }

    fn puzzle(&self) -> puzzle::View {
        let Position::Puzzle(view) = self.game().position else { unreachable!() };
        view
    }

    async fn play(&self, action: Move) -> Result<(), Error> {
        self.app.play(Play { run: self.game().run, number: self.game().moves + 1, action }).await
    }

    async fn place(&self, count: usize) {
        for piece in self.puzzle().loose.into_iter().take(count) {
            let turns = vec![puzzle::Move::Turn { clockwise: false }; piece.turn.quarters().into()];
            for action in [
                vec![puzzle::Move::Select(piece.cell)],
                turns,
                vec![puzzle::Move::Drop { piece: piece.cell, slot: piece.cell }],
            ]
            .concat()
            {
                self.play(Move::Puzzle(action)).await.unwrap();
            }
        }
    }

    async fn history(&self, ranking: &api::Ranking) -> PlayerHistory {
        self.app.record_results().await.unwrap();
        self.app.history(History { ranking: ranking.clone() }).await.unwrap()
    }

    async fn results(&self) -> u32 {
        self.history(&crate::easy_ranking()).await.played
    }

    fn warnings(&self) -> String {
        let told = self.app.view().told.into_iter().map(|(_, told)| told);
        told.filter(|told| told.tone == Tone::Warning)
            .map(|told| told.message.to_string())
            .collect()
    }

    /// Leaves a game of each kind in progress.
    async fn play_everything(&self) {
        self.start_puzzle(0).await;
        self.place(1).await;
        let app = &self.app;
        self.show(GameKind::Fragments).await;
        app.begin(api::fragments::Spec::Gallery(api::gallery::PICTURES[0].id())).await.unwrap();
        self.play(Move::Fragments(api::fragments::Move::Jumble)).await.unwrap();
        self.show(GameKind::Sudoku).await;
        app.begin(api::sudoku::Spec::Level(api::sudoku::Level::Hard)).await.unwrap();
        self.play(Move::Sudoku(api::sudoku::Move::FillCandidates)).await.unwrap();
        self.show(GameKind::Rabbit).await;
        app.begin(api::rabbit::Level::Medium).await.unwrap();
        self.show(GameKind::Millionaire).await;
        app.begin(api::millionaire::Spec { mode: api::millionaire::Mode::Practice, set: None })
            .await
            .unwrap();
        self.play(Move::Millionaire(api::millionaire::Move::Use(
            api::millionaire::Lifeline::FiftyFifty,
        )))
        .await
        .unwrap();
    }
}

fn gallery_jpeg(index: usize) -> &'static [u8] {
    picture::gallery::find(&api::gallery::PICTURES[index].id()).unwrap().jpeg
}

fn easy_puzzle() -> puzzle::Spec {
    puzzle::Spec::Photo(puzzle::Level::Easy, Default::default())
}

fn daily_puzzle() -> puzzle::Spec {
    puzzle::Spec::Daily(Default::default())
}

fn easy_ranking() -> api::Ranking {
    puzzle::Contest { level: puzzle::Level::Easy, no_turning: false }.into()
}

fn player() -> Name {
    name("Player")
}

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}
