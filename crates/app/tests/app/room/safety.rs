//! What a guest cannot do or learn.

use std::{collections::BTreeSet, net::Ipv4Addr};

use api::{
    Cell, Error, GameKind, MOST_RUNS, TableView,
    commands::*,
    fragments, jigsaw, millionaire, puzzle,
    room::{
        Direction, GuestStage, Plan, Race, RoomError, Scoring, Source,
        wire::{HOST_PATH, Knock},
    },
};
use custom_puzzle_app::{Place, Undelivered};
use serde_json::json;

use super::{Party, QUESTIONS, address};
use crate::Computer;

macro_rules! names {
    ($($list:ident { $($(#[$doc:meta])* $name:ident: $request:ident $fields:tt -> $reply:ty;)* })*) => {
        /// Each command, with the list that it is in.
        const COMMANDS: &[(&str, &str)] = &[$($((stringify!($list), stringify!($name)),)*)*];
    };
}
api::with_commands_by_sender!(names);

#[tokio::test]
async fn every_command_is_closed_to_a_guest_unless_the_activity_needs_it() {
    let party = Party::new().await;
    let questions = party.questions(None).await;
    let always = ["refresh", "dismiss_notice", "attend", "play", "show_language"];
    let seats: Vec<_> =
        COMMANDS.iter().filter(|command| command.0 == "seat").map(|command| command.1).collect();
    let race = Race::Sudoku(api::sudoku::Level::Easy);
    let at_a_table = [&always[..], &["jigsaw_table"]].concat();
    for (number, (plan, open)) in [
        (None, always.to_vec()),
        (Some(Plan::Quiz(questions.clone(), Scoring::default())), always.to_vec()),
        (Some(Plan::Lesson(questions)), at_a_table.clone()),
        (Some(Plan::Race { race, picture: None, shows_photo: false }), at_a_table.clone()),
        (Some(super::tabletop::plan(6)), [&at_a_table[..], &["jigsaw_story"]].concat()),
        (Some(Plan::FreePlay), seats),
    ]
    .into_iter()
    .enumerate()
    {
        if let Some(plan) = plan {
            party.start(plan).await;
        }
        party.wait(3);
        for (index, part) in COMMANDS.chunks(50).enumerate() {
            // One guest could not send them all so quickly.
            let phone = party.join(&format!("Guest {number} {index}")).await;
            for (_, name) in part {
                // No command takes this, so one that is open changes nothing.
                let is_closed =
                    phone.call(name, json!(0)).await == Err(RoomError::NotAllowed.into());
                assert_eq!(is_closed, !open.contains(name), "{name} in activity {number}");
            }
        }
        party.app.direct_room(DirectRoom { direction: Direction::Finish }).await.ok();
    }
    for (_, name) in COMMANDS {
        let as_window = party.app.dispatch(name, json!(0)).await;
        assert!(matches!(as_window, Err(Undelivered::Malformed(_))), "{name}");
    }
}

#[tokio::test]
async fn the_hosts_page_needs_its_secret_and_loopback_and_reaches_no_device_command() {
    let computer = Computer::new();
    let place = Place { bind: Ipv4Addr::LOCALHOST.into(), port: None, advertise: None };
    let quiz = Some(("Three".to_owned(), QUESTIONS.into()));
    let links = computer.app.open_room_without_window(place, quiz).await.unwrap().0;
    let secret = links.host.split_once(HOST_PATH).unwrap().1;
    let party = Party::at(computer).await;
    let guest = party.join("Guest").await;
    let here = Ipv4Addr::LOCALHOST.into();
    for (from, secret) in [(address(1), secret), (here, ""), (here, guest.visit.token())] {
        let refusal = party.knock(from, Knock::Host(secret.into())).await.err();
        assert_eq!(refusal, Some(RoomError::HostElsewhere.into()));
    }
    let host = party.knock(here, Knock::Host(secret.into())).await.unwrap();
    for (list, name) in COMMANDS {
        let is_closed = host.call(name, json!(0)).await == Err(RoomError::NotAllowed.into());
        assert_eq!(is_closed, *list == "device", "{name}");
    }
    assert_eq!(party.view().await.file, Some(("Three".to_owned(), 3)));
    assert_eq!(party.app.question_sets(QuestionSets {}).await.unwrap(), []);

    let window = Party::new().await;
    assert!(window.knock(here, Knock::Host(String::new())).await.is_err());
}

#[tokio::test]
async fn free_play_offers_nothing_of_the_hosts_own() {
    let computer = Computer::new();
    computer.start_puzzle(0).await;
    let photo = computer.puzzle().picture;
    let party = Party::at(computer).await;
    let Source::Set(id) = party.questions(None).await.source else { unreachable!() };
    party.start(Plan::FreePlay).await;
    let phone = party.join("Guest").await;
    assert_eq!(phone.send(UsePicture { picture: photo.clone() }).await, Err(Error::Gone));
    for path in [photo.whole_path(), photo.thumbnail_path(), "/../settings.json".into(), "/".into()]
    {
        assert_eq!(phone.picture(&path).await, None);
    }
    assert_eq!(party.entrance.picture(address(0), phone.visit.token(), "/harbour"), None);
    assert_eq!(phone.send(QuestionSets {}).await, Ok(json!([])));
    let set = Some(id);
    let lesson = StartLesson { set: set.clone(), options: Default::default() };
    assert_eq!(phone.send(lesson).await, Err(Error::Gone));
    let ladder = StartMillionaire { set, mode: millionaire::Mode::Practice };
    assert_eq!(phone.send(ladder).await, Err(Error::Gone));

    phone.start(GameKind::Jigsaw).await.unwrap();
    let picture = picture::gallery::PICTURES[0].id();
    let reframe = Reframe { picture, frame: api::Frame::CENTRED };
    assert_eq!(phone.send(reframe).await, Err(RoomError::NotAllowed.into()));
    let large = StartJigsaw { options: Some(jigsaw::Options { pieces: 501, turning: false }) };
    assert_eq!(phone.send(large).await, Err(RoomError::TooManyPieces.into()));
    assert!(!format!("{:?}", phone.view().await).contains("\"Player\""));
}

#[tokio::test]
async fn a_guest_cannot_fill_the_disk_with_runs() {
    let party = Party::new().await;
    party.start(Plan::FreePlay).await;
    let phone = party.join("Guest").await;
    phone.start(GameKind::Rabbit).await.unwrap();
    let patiently = async |name, request: serde_json::Value| loop {
        match phone.call(name, request.clone()).await {
            Err(Error::Room(RoomError::TooFast)) => {}
            answer => return answer.map(drop),
        }
    };
    for number in 1..=MOST_RUNS {
        let action = api::rabbit::Move::Reset.into();
        patiently("play", json!(Play { run: phone.game().await.run, number: 1, action }))
            .await
            .unwrap();
        let next = patiently("start_rabbit", json!({ "level": "Easy" })).await;
        assert_eq!(next.err(), (number == MOST_RUNS).then_some(Error::ShelfFull));
    }
}

#[tokio::test]
async fn a_guest_who_sends_too_much_is_refused_and_the_others_are_not() {
    let party = Party::new().await;
    let (loud, quiet) = (party.join("Loud").await, party.join("Quiet").await);
    let mut sent = 0;
    while loud.send(Refresh {}).await != Err(RoomError::TooFast.into()) {
        sent += 1;
        assert!(sent < 10_000);
    }
    assert!(sent >= 100);
    assert!(quiet.send(Refresh {}).await.is_ok());
    assert_eq!(quiet.visit.hear("{").await.err(), Some(RoomError::Malformed.into()));
}

#[tokio::test]
async fn neither_a_pieces_number_nor_its_address_tells_where_it_belongs() {
    let party = Party::new().await;
    let picture = picture::gallery::PICTURES[3].id();
    let phones = [party.join("First").await, party.join("Second").await];
    let level = puzzle::Level::Legend;
    let plan = |race| Plan::Race { race, picture: Some(picture.clone()), shows_photo: false };
    party.start(plan(Race::Puzzle(level))).await;
    party.wait(3);
    let mut views = Vec::new();
    for phone in &phones {
        let view = puzzle::View::of(&phone.game().await.table).unwrap().clone();
        for path in [&view.picture, &picture].map(|id| id.piece_path(level.grid(), Cell(0))) {
            assert_eq!(phone.picture(&path).await, None);
        }
        assert!(phone.play(puzzle::Move::Select(Cell(0))).await.is_err());
        views.push(view);
    }
    // One deal, and nothing that the two are told of it is the same.
    assert_ne!(views[0].picture, views[1].picture);
    let told = |part: fn(&puzzle::Piece) -> u8| {
        views
            .iter()
            .map(|view| view.loose.iter().map(part).collect::<Vec<_>>())
            .collect::<BTreeSet<_>>()
    };
    assert_eq!(
        [told(|piece| piece.cell.0).len(), told(|piece| piece.turn.quarters()).len()],
        [2; 2]
    );
    assert_eq!(phones[1].picture(&views[0].picture.whole_path()).await, None);

    party.direct(Direction::Finish).await;
    party.start(plan(Race::Fragments(level.grid()))).await;
    party.wait(3);
    let mut orders = BTreeSet::new();
    for phone in &phones {
        assert_eq!(phone.stage().await, GuestStage::Playing(GameKind::Fragments));
        orders.insert(fragments::View::of(&phone.game().await.table).unwrap().fragments.clone());
    }
    assert_eq!(orders.len(), 2);
}
