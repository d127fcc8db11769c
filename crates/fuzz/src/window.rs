//! A teacher's and a parent's commands. Each line is a command's name, a space and its request, or
//! else `photos`, `homework`, or `code` and a hand-in. A kill at the end must lose nothing.

use api::{
    commands::{AttendPhotos, CollectHomework, QuestionPage},
    questions::{Editing, Response},
};
use app::App;
use page::code::HandIn;
use serde_json::Value;

use crate::{
    computer::{Computer, ask, belongings, block_on, send},
    pages,
};

/// The others would reach the desktop or the network.
const GROUPS: [&str; 6] = [
    "ClassCommand",
    "EditorCommand",
    "ImportCommand",
    "LibraryCommand",
    "PlayerCommand",
    "ReportCommand",
];
/// What stands for an id in a request, and where the [`belongings`] have it.
const IDS: [(&str, &str); 5] = [
    ("CLASS", "/terms/0/class/id"),
    ("PUPIL", "/terms/0/class/pupils/0/id"),
    ("REPORT", "/reports/0/report/entry/id"),
    ("SET", "/sets/0/0/id"),
    ("PHOTO", "/photos/0/picture"),
];
const HOMEWORK: &[u8] = include_bytes!("../seeds/page/homework.json");
const PHOTOS: [(&str, &[u8]); 2] = [
    ("one.jpg", include_bytes!("../seeds/photo/baseline.jpg")),
    ("other.jpg", include_bytes!("../seeds/photo/progressive.jpg")),
];

macro_rules! list {
    ($($(#[$about:meta])* $group:ident {
        $($(#[$doc:meta])* $name:ident: $request:ident $fields:tt -> $reply:ty;)*
    })*) => {
        const COMMANDS: &[(&str, &str)] = &[$($((stringify!($group), stringify!($name)),)*)*];
    };
}
api::with_commands!(list);

pub fn check(bytes: &[u8]) {
    block_on(async {
        let computer = Computer::new();
        let app = computer.launch();
        for line in String::from_utf8_lossy(bytes).lines().take(40) {
            follow(&computer, &app, line).await;
        }
        let before = belongings(&app).await;
        drop(app);
        assert_eq!(belongings(&computer.launch()).await, before);
    })
}

async fn follow(computer: &Computer, app: &App, line: &str) {
    let (name, request) = line.split_once(' ').unwrap_or((line, ""));
    match name {
        "photos" => {
            ask(app, AttendPhotos { open: true }).await;
            computer.drop_on(app, &PHOTOS).await;
        }
        "homework" => computer.drop_on(app, &[("page.html", &pages::html(HOMEWORK))]).await,
        "code" => {
            if let Ok((name, responses)) = serde_json::from_str::<(_, Vec<Response>)>(request) {
                let text = HandIn { tag: 1, finished_at: 0, name, responses }.code();
                ask(app, CollectHomework { text }).await;
            }
        }
        _ if GROUPS.iter().any(|&group| COMMANDS.contains(&(group, name))) => {
            let request = serde_json::from_str(&with_ids(app, request).await);
            send(app, name, request.unwrap_or_default()).await;
        }
        _ => {}
    }
}

/// `EPOCH` stands for that of the set.
async fn with_ids(app: &App, request: &str) -> String {
    let mut request = request.to_owned();
    if IDS.iter().any(|(word, _)| request.contains(word)) {
        let all = belongings(app).await;
        for (word, place) in IDS {
            request =
                request.replace(word, all.pointer(place).and_then(Value::as_str).unwrap_or(""));
        }
        if let Ok(set) = serde_json::from_value(all["sets"][0][0]["id"].clone()) {
            let page = QuestionPage { editing: Editing::Set(set), filter: Default::default() };
            request = request
                .replace("EPOCH", &ask(app, page).await.unwrap_or_default().epoch.to_string());
        }
    }
    request
}
