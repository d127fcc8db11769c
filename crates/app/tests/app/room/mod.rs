//! Rooms, through the entrance that a door would use.

mod admission;
mod agreement;
mod classes;
mod formats;
mod free_play;
mod quiz;
mod race;
mod safety;
mod show;
mod tabletop;

use std::{
    net::{IpAddr, Ipv4Addr},
    sync::Mutex,
    time::{Duration, Instant},
};

use api::{
    AppView, Error, GameView, Move, PictureId, Spec,
    commands::*,
    questions::Selection,
    room::{Direction, GuestId, GuestStage, HostView, Plan, Questions, Source},
    wire::{Call, Knock, Post},
};
use custom_puzzle_app::{App, Entrance, Visit};
pub use formats::write_killed_rooms;
use serde_json::{Value, json};

use crate::{Commands, Computer};

const QUESTIONS: &str = "Question,Answer,Wrong 1,Wrong 2,Explanation
First?,right,wrong,other,The first reason
Second?,right,wrong,other,The second reason
Third?,right,wrong,other,The third reason";

/// A computer whose room is open. Its clock stands still unless a test moves it.
struct Party {
    computer: Computer,
    app: App,
    entrance: Entrance,
    now: Mutex<Instant>,
}

struct Phone {
    visit: Visit,
    entrance: Entrance,
}

/// Only ever a value: nothing is sent there.
fn address(number: usize) -> IpAddr {
    Ipv4Addr::from_bits(0x0a00_0000 + number as u32).into()
}

fn harbour() -> PictureId {
    api::gallery::PICTURES[3].id()
}

/// On a picture of the gallery.
fn race(spec: impl Into<Spec>) -> Plan {
    Plan::Race {
        spec: spec.into(),
        picture: Some(harbour()),
        shows_photo: false,
        entrants: Default::default(),
    }
}

fn jigsaw_of(pieces: u32) -> Spec {
    api::jigsaw::Spec::Photo(api::jigsaw::Options { pieces, turning: false }).into()
}

/// Leaves the report of a room with one guest.
pub async fn after_a_quiz(computer: Computer) -> Computer {
    let party = Party::at(computer).await;
    let _phone = party.join("Guest").await;
    let questions = Questions { source: Source::BuiltIn, selection: Default::default() };
    party.start(Plan::Quiz(questions, Default::default())).await;
    party.direct(Direction::Reveal(0)).await;
    party.app.close_room().await.unwrap();
    party.computer
}

impl Party {
    async fn new() -> Self {
        Self::at(Computer::new()).await
    }

    async fn at(computer: Computer) -> Self {
        let app = computer.app.clone();
        app.open_room(OpenRoom {}).await.unwrap();
        let now = Instant::now() + Duration::from_secs(3600);
        app.tick(now);
        let entrance = computer.host.entrance.lock().unwrap().clone().unwrap();
        Self { computer, app, entrance, now: now.into() }
    }

    /// Another computer, with the files that a kill would leave of this one.
    async fn after_a_kill(&self) -> Self {
        let mut computer = Computer::new();
        testbed::copy_folder(self.computer.folder.path(), computer.folder.path());
        computer.app = App::open(computer.config.clone(), computer.host.clone());
        Self::at(computer).await
    }

    fn wait(&self, seconds: u32) {
        let mut now = self.now.lock().unwrap();
        for _ in 0..seconds {
            *now += Duration::from_secs(1);
            self.app.tick(*now);
        }
    }

    async fn view(&self) -> HostView {
        self.app.room(GetRoom {}).await.unwrap().unwrap()
    }

    async fn knock(&self, from: IpAddr, knock: Knock) -> Result<Phone, Error> {
        let visit = self.entrance.knock(from, &json!(knock).to_string()).await?;
        Ok(Phone { visit, entrance: self.entrance.clone() })
    }

    async fn try_join(&self, name: &str) -> Result<Phone, Error> {
        let HostView { invitation, guests, .. } = self.view().await;
        self.knock(
            address(guests.len()),
            Knock::Join { attempt: None, code: invitation.code, name: name.into() },
        )
        .await
    }

    async fn join(&self, name: &str) -> Phone {
        self.try_join(name).await.unwrap()
    }

    async fn come_back(&self, phone: &Phone) -> Phone {
        self.knock(address(0), Knock::Return(phone.visit.token().into())).await.unwrap()
    }

    async fn id_of(&self, name: &str) -> GuestId {
        self.view().await.guests.iter().find(|guest| guest.name.as_str() == name).unwrap().id
    }

    async fn start(&self, plan: Plan) {
        self.app.start_activity(StartActivity { plan }).await.unwrap();
    }

    async fn direct(&self, direction: Direction) {
        self.app.direct_room(DirectRoom { direction }).await.unwrap();
    }

    /// A set of three, in their order.
    async fn questions(&self, seconds: Option<u16>) -> Questions {
        self.app.paste_questions(PasteQuestions { text: QUESTIONS.into() }).await.unwrap();
        let id = self.app.keep_import(KeepImport { title: "Three".into(), replacing: None }).await;
        let selection = Selection { seconds, ..Default::default() };
        Questions { source: Source::Set(id.unwrap()), selection }
    }
}

impl Phone {
    async fn call(&self, name: &str, request: Value) -> Result<Value, Error> {
        let call = json!(Call { id: 7, name: name.into(), request });
        match self.visit.answer(&call.to_string()).await? {
            Post::Answer(7, answer) => answer.result,
            other => panic!("{other:?}"),
        }
    }

    async fn send<C: Command>(&self, command: C) -> Result<Value, Error> {
        self.call(C::NAME, json!(command)).await
    }

    async fn begin(&self, spec: impl Into<Spec>) -> Result<Value, Error> {
        self.send(Start { spec: spec.into() }).await
    }

    async fn view(&self) -> AppView {
        self.visit.view().unwrap()
    }

    async fn stage(&self) -> GuestStage {
        self.view().await.guest().unwrap().stage.clone()
    }

    async fn game(&self) -> GameView {
        self.view().await.game.unwrap()
    }

    async fn play(&self, action: impl Into<Move>) -> Result<(), Error> {
        let GameView { run, moves, .. } = self.game().await;
        self.send(Play { run, number: moves + 1, action: action.into() }).await.map(drop)
    }

    async fn picture(&self, path: &str) -> Option<Vec<u8>> {
        let origin = self.view().await.picture_origin;
        self.entrance.picture(address(0), &origin, path)
    }
}
