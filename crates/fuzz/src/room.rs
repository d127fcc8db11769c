//! A room's messages. Each line is one: `k` and a knock, or `h`, `a` or `b` and a call of the host
//! or of a guest. `CODE` and `RUN` stand for the room's code and the sender's run.

use std::{
    net::{IpAddr, Ipv4Addr},
    time::{Duration, Instant},
};

use api::{
    AppView, Error,
    room::GuestStage,
    wire::{HOST_PATH, JOIN_FRAGMENT, Knock, Post},
};
use app::{Place, Visit};
use serde_json::json;

use crate::computer::{Computer, assert_no_panic, block_on};

const HERE: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);
const QUESTIONS: &str = "One? {=a ~b ####SECRET}\n\nTwo? {=c ~d ####SECRET}\n\nWord? {=e ####SECRET}\n
Sum? {#4:1 ####SECRET}\n\nSome? {~%50%f ~%50%g ~%-100%h ####SECRET}\n\nPairs? {=i -> j =k -> l =m -> n ####SECRET}";

pub fn check(bytes: &[u8]) {
    block_on(converse(&String::from_utf8_lossy(bytes))).expect("a room opens");
}

async fn converse(script: &str) -> Result<(), Error> {
    let computer = Computer::new();
    let app = computer.launch();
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
    let (code, entrance) = (after(&links.join, JOIN_FRAGMENT), computer.entrance());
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

fn assert_no_key(view: &AppView) {
    if let Some(GuestStage::Question { asked, .. }) = view.guest().map(|guest| &guest.stage) {
        assert!(asked.reveal.is_some() || !format!("{view:?}").contains("SECRET"));
        assert_eq!(view.game, None);
    }
}
