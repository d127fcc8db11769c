//! What a guest cannot do or learn.

use std::{collections::BTreeSet, net::Ipv4Addr};

use api::{
    Cell, Error, GameKind, MOST_RUNS, Missing, OfGame,
    commands::*,
    fragments, millionaire, puzzle,
    room::{Direction, GuestStage, Plan, RoomError, Scoring, Source},
    wire::{HOST_PATH, Knock},
};
use custom_puzzle_app::Place;
use serde_json::json;

use super::{Party, QUESTIONS, address, race};
use crate::{Commands, Computer};

/// One command of each group, which changes nothing that matters here.
fn samples() -> Vec<(&'static str, serde_json::Value)> {
    let run = api::RunId::default();
    let mut samples = vec![
        ("detail", json!({ "run": run, "kind": "Whole" })),
        ("export", json!({ "document": { "RoomReport": api::ReportId::default() } })),
        ("act", json!({ "act": { "Carry": [0, [0, 0], 0] } })),
    ];
    samples.extend(
        [
            "refresh",
            "question_sets",
            "room",
            "room_reports",
            "take_names",
            "cancel_photo",
            "list_photos",
            "toggle_full_screen",
            "pick_certificate",
            "set_language",
            "cancel_download",
            "cancel_import",
            "question_library",
            "overview",
            "held",
            "log_out",
        ]
        .map(|name| (name, json!({}))),
    );
    let groups: BTreeSet<_> = samples.iter().map(|sample| group_of(sample.0)).collect();
    assert_eq!(groups, crate::commands::ALL.iter().map(|command| command.0).collect());
    samples
}

fn group_of(name: &str) -> &'static str {
    crate::commands::ALL.iter().find(|command| command.1 == name).unwrap().0
}

#[tokio::test]
async fn every_group_of_commands_is_closed_to_a_guest_unless_the_activity_needs_it() {
    let party = Party::new().await;
    let questions = party.questions(None).await;
    let plans = [
        Plan::Quiz(questions.clone(), Scoring::default()),
        Plan::Lesson(questions),
        race(crate::easy_puzzle()),
        super::tabletop::plan(6),
        Plan::FreePlay,
    ];
    for (number, plan) in [None].into_iter().chain(plans.map(Some)).enumerate() {
        let is_free = plan == Some(Plan::FreePlay);
        if let Some(plan) = plan {
            party.start(plan).await;
        }
        party.wait(3);
        let phone = party.join(&format!("Guest {number}")).await;
        for (name, request) in samples() {
            let is_open = match group_of(name) {
                "PageCommand" | "GameCommand" | "ActCommand" => true,
                group => is_free && group == "SoloCommand",
            };
            let is_closed = phone.call(name, request).await == Err(RoomError::NotAllowed.into());
            assert_eq!(is_closed, !is_open, "{name} in activity {number}");
        }
        party.app.direct_room(DirectRoom { direction: Direction::Finish }).await.ok();
    }
}

#[tokio::test]
async fn the_hosts_page_needs_its_secret_and_loopback_and_reaches_no_device_command() {
    let computer = Computer::new();
    let place = Place { bind: Ipv4Addr::LOCALHOST.into(), port: None, advertise: None };
    let quiz = Some(("Three".to_owned(), QUESTIONS.into()));
    let links = computer
        .app
        .open_room_without_window(
            place,
            quiz.map(|(title, bytes)| custom_puzzle_app::QuizFile { title, bytes, key: None }),
        )
        .await
        .unwrap()
        .0;
    let secret = links.host.split_once(HOST_PATH).unwrap().1;
    let party = Party::at(computer).await;
    let guest = party.join("Guest").await;
    let here = Ipv4Addr::LOCALHOST.into();
    for (from, secret) in [(address(1), secret), (here, ""), (here, guest.visit.token())] {
        let refusal = party.knock(from, Knock::Host(secret.into())).await.err();
        assert_eq!(refusal, Some(RoomError::HostElsewhere.into()));
    }
    let host = party.knock(here, Knock::Host(secret.into())).await.unwrap();
    let open =
        ["Page", "Game", "Solo", "Host", "Report", "Photo"].map(|group| format!("{group}Command"));
    for (name, request) in samples() {
        let is_closed = host.call(name, request).await == Err(RoomError::NotAllowed.into());
        assert_eq!(is_closed, !open.iter().any(|group| group == group_of(name)), "{name}");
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
    assert_eq!(phone.send(UsePicture { picture: photo.clone() }).await, Err(Missing::Photo.into()));
    for path in [photo.whole_path(), photo.thumbnail_path(), "/../settings.json".into(), "/".into()]
    {
        assert_eq!(phone.picture(&path).await, None);
    }
    assert_eq!(party.entrance.picture(address(0), phone.visit.token(), "/harbour"), None);
    assert_eq!(phone.send(QuestionSets {}).await, Ok(json!([])));
    let set = Some(id);
    let lesson =
        api::lesson::Spec { set: set.clone(), selection: Default::default(), is_practice: false };
    assert_eq!(phone.begin(lesson).await, Err(Missing::Set.into()));
    let ladder = api::millionaire::Spec { set, mode: millionaire::Mode::Practice };
    assert_eq!(phone.begin(ladder).await, Err(Missing::Set.into()));

    phone.start(GameKind::Jigsaw).await.unwrap();
    let picture = api::gallery::PICTURES[0].id();
    let reframe = Reframe { picture, frame: api::Frame::CENTRED, for_another: false };
    assert_eq!(phone.send(reframe).await, Err(RoomError::NotAllowed.into()));
    assert_eq!(phone.begin(super::jigsaw_of(501)).await, Err(RoomError::TooManyPieces(500).into()));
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
        let next = patiently("start", json!({ "spec": { "Rabbit": "Easy" } })).await;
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
    assert_eq!(quiet.visit.answer("{").await.err(), Some(RoomError::Malformed.into()));
}

#[tokio::test]
async fn neither_a_pieces_number_nor_its_address_tells_where_it_belongs() {
    let party = Party::new().await;
    let picture = api::gallery::PICTURES[3].id();
    let phones = [party.join("First").await, party.join("Second").await];
    let level = puzzle::Level::Legend;
    party.start(race(puzzle::Spec::Photo(level, Default::default()))).await;
    party.wait(3);
    let mut views = Vec::new();
    for phone in &phones {
        let view = puzzle::View::of(&phone.game().await.position).unwrap().clone();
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
    party.start(race(fragments::Spec::Photo(level.grid()))).await;
    party.wait(3);
    let mut orders = BTreeSet::new();
    for phone in &phones {
        assert_eq!(phone.stage().await, GuestStage::Playing(GameKind::Fragments));
        orders.insert(fragments::View::of(&phone.game().await.position).unwrap().fragments.clone());
    }
    assert_eq!(orders.len(), 2);
}
