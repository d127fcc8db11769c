//! The whole app on a temporary folder, with no desktop and no door.

use std::{
    fs, io,
    sync::{Arc, OnceLock},
};

use api::{AppView, Error, Worded, commands::*, questions::Editing, room::RoomError};
use app::{App, Config, DataFolder, Desktop, Door, Entrance, Host, NoDoor, Place, Stage};
use serde_json::{Map, Value, json};
use tempfile::TempDir;

pub struct Computer {
    root: TempDir,
    entrance: OnceLock<Entrance>,
}

impl Computer {
    pub fn new() -> Arc<Self> {
        let root = tempfile::tempdir().expect("a temporary folder");
        Arc::new(Self { root, entrance: OnceLock::new() })
    }

    pub fn folder(&self) -> DataFolder {
        DataFolder::new(self.root.path())
    }

    /// No background task runs, so dropping the app is like a kill.
    pub fn launch(self: &Arc<Self>) -> App {
        let config = Config { trivia_url: String::new(), ..Config::in_folder(self.folder()) };
        App::open(config, self.clone())
    }

    pub fn entrance(&self) -> &Entrance {
        self.entrance.get().expect("a room is open")
    }

    pub async fn drop_on(&self, app: &App, files: &[(&str, &[u8])]) {
        let write = |&(name, bytes): &(&str, &[u8])| {
            let path = self.root.path().join(name);
            fs::write(&path, bytes).map(|()| path).expect("a scratch file")
        };
        app.drop_files(files.iter().map(write).collect()).await;
        let panicked = Error::Internal(String::new()).message();
        assert!(app.view().told.iter().all(|(_, told)| told.message != panicked));
    }
}

pub fn block_on<T>(work: impl Future<Output = T>) -> T {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.expect("a runtime").block_on(work)
}

/// The dispatcher turns a panic into this.
pub fn assert_no_panic(error: Option<Error>) {
    assert!(!matches!(error, Some(Error::Internal(_))), "{error:?}");
}

/// The reply, or null for a refusal.
pub async fn send(app: &App, name: &str, request: Value) -> Value {
    let reply = Box::pin(app.dispatch(name, request)).await.result;
    assert_no_panic(reply.clone().err());
    reply.unwrap_or_default()
}

pub async fn ask<C: Command>(app: &App, command: C) -> Option<C::Reply> {
    serde_json::from_value(send(app, C::NAME, json!(command)).await).ok()
}

/// All the classes, reports, question sets and photos that the window can show.
pub async fn belongings(app: &App) -> Value {
    let (mut terms, mut reports, mut sets) = (Vec::new(), Vec::new(), Vec::new());
    for class in ask(app, ListClasses {}).await.unwrap_or_default() {
        terms.push(ask(app, GetTerm { id: class.id, page: 0 }).await);
    }
    for report in ask(app, RoomReports {}).await.unwrap_or_default() {
        reports.push(ask(app, RoomReport { id: report.id }).await);
    }
    for set in ask(app, QuestionSets {}).await.unwrap_or_default() {
        let editing = Editing::Set(set.id.clone());
        let page = ask(app, QuestionPage { editing, filter: Default::default() }).await;
        sets.push((set, page.map(|page| page.rows)));
    }
    let photos = ask(app, ListPhotos {}).await.map(|library| library.photos);
    json!({ "terms": terms, "reports": reports, "sets": sets, "photos": photos })
}

impl Stage for Computer {
    fn stage(&self, document: Map<String, Value>) -> io::Result<()> {
        fs::write(self.folder().staging(), serde_json::to_vec(&document)?)
    }
}

impl Desktop for Computer {
    fn open_link(&self, _: &str) -> io::Result<()> {
        panic!("no fuzzed command may open a link")
    }

    fn pick_file(&self, _: &str, _: &[&str]) -> Option<std::path::PathBuf> {
        panic!("no fuzzed command may pick a file")
    }

    fn pick_destination(&self, _: &std::path::Path) -> Option<std::path::PathBuf> {
        panic!("no fuzzed command may write a file")
    }
}

impl Host for Computer {
    fn show(&self, _: AppView) {}

    fn open_door(&self, entrance: Entrance, _: &Place) -> Result<Arc<dyn Door>, RoomError> {
        self.entrance.get_or_init(|| entrance);
        Ok(Arc::new(NoDoor))
    }
}
