//! A room's messages. Each line is one: `k` and a knock, or `h`, `a` or `b` and a call of the host
//! or of a guest. `CODE` and `RUN` stand for the room's code and the sender's run.

use std::{
    fs, io,
    net::{IpAddr, Ipv4Addr},
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
    time::{Duration, Instant},
};

use api::{
    AppView, Error,
    room::{GuestStage, RoomError},
    wire::{HOST_PATH, JOIN_FRAGMENT, Knock, Post},
};
use app::{App, Config, DataFolder, Desktop, Door, Entrance, Host, NoDoor, Place, Stage, Visit};
use serde_json::{Map, Value, json};

const HERE: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);
const QUESTIONS: &str = "Question,Answer,Wrong,Explanation\nOne?,a,b,SECRET\nTwo?,c,d,SECRET";

struct Fuzzed {
    staging: PathBuf,
    entrance: OnceLock<Entrance>,
}

pub fn check(bytes: &[u8]) {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let folder = tempfile::tempdir().expect("a temporary folder");
    let script = String::from_utf8_lossy(bytes);
    runtime.expect("a runtime").block_on(converse(folder.path(), &script)).expect("a room opens");
}

async fn converse(folder: &Path, script: &str) -> Result<(), Error> {
    let config = Config::in_folder(DataFolder::new(folder));
    let host = Arc::new(Fuzzed { staging: config.folder.staging(), entrance: OnceLock::new() });
    let app = App::open(config, host.clone());
    let place = Place { bind: HERE, port: None, advertise: None };
    let quiz = Some((String::new(), QUESTIONS.into()));
    let links = app
        .open_room_without_window(
            place,
            quiz.map(|(title, bytes)| app::QuizFile { title, bytes, key: None }),
        )
        .await?
        .0;
    let after = |link: &str, part| link.split(part).last().unwrap_or_default().to_owned();
    let (code, entrance) = (after(&links.join, JOIN_FRAGMENT), host.entrance.wait());
    let join = |name: &str| Knock::Join { attempt: None, code: code.clone(), name: name.into() };
    let mut visits = Vec::new();
    for knock in [Knock::Host(after(&links.host, HOST_PATH)), join("a"), join("b")] {
        visits.push(entrance.knock(HERE, &json!(knock).to_string()).await?);
    }
    let mut now = Instant::now();
    for (sender, text) in script.lines().filter_map(|line| line.split_at_checked(1)).take(40) {
        now += Duration::from_secs(1);
        app.tick(now);
        match ["h", "a", "b"].iter().position(|&known| known == sender) {
            Some(index) => call(&visits[index], text).await,
            None => assert_no_panic(entrance.knock(HERE, &text.replace("CODE", &code)).await.err()),
        }
    }
    Ok(())
}

async fn call(visit: &Visit, text: &str) {
    let run = visit.view().ok().and_then(|view| view.game).map(|game| game.run);
    match visit.answer(&text.replace("RUN", &run.unwrap_or_default().to_string())).await {
        Ok(Post::Answer(_, answer)) => {
            assert_no_panic(answer.result.err());
            assert_no_key(&answer.view);
        }
        other => assert_no_panic(other.err()),
    }
}

/// The dispatcher turns a panic into this.
fn assert_no_panic(error: Option<Error>) {
    assert!(!matches!(error, Some(Error::Internal(_))), "{error:?}");
}

fn assert_no_key(view: &AppView) {
    if let Some(GuestStage::Question { asked, .. }) = view.guest().map(|guest| &guest.stage) {
        assert!(asked.reveal.is_some() || !format!("{view:?}").contains("SECRET"));
        assert_eq!(view.game, None);
    }
}

impl Stage for Fuzzed {
    fn stage(&self, document: Map<String, Value>) -> io::Result<()> {
        fs::write(&self.staging, serde_json::to_vec(&document)?)
    }
}

impl Desktop for Fuzzed {
    fn open_link(&self, _: &str) -> io::Result<()> {
        panic!("no visitor may open a link")
    }

    fn pick_file(&self, _: &str, _: &[&str]) -> Option<PathBuf> {
        panic!("no visitor may pick a file")
    }

    fn pick_destination(&self, _: &Path) -> Option<PathBuf> {
        panic!("no visitor may write a file")
    }
}

impl Host for Fuzzed {
    fn show(&self, _: AppView) {}

    fn open_door(&self, entrance: Entrance, _: &Place) -> Result<Arc<dyn Door>, RoomError> {
        self.entrance.get_or_init(|| entrance);
        Ok(Arc::new(NoDoor))
    }
}
