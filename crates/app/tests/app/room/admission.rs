use std::{
    fs,
    time::{Duration, SystemTime},
};

use api::{
    Error, NameError,
    commands::*,
    room::{Direction, MOST_GUESTS, Plan, RoomError, Scoring, Settings},
    wire::Knock,
};

use super::{Party, Phone, address};
use crate::{Commands, Computer, name};

fn refusal(knocked: Result<Phone, Error>) -> RoomError {
    let Err(Error::Room(refusal)) = knocked else { panic!("no refusal of a room's") };
    refusal
}

async fn own_name(phone: &Phone) -> String {
    phone.view().await.player.unwrap().name.to_string()
}

#[tokio::test]
async fn guests_are_no_players_and_come_back_as_themselves() {
    let party = Party::new().await;
    let (first, second) = (party.join("Zoë").await, party.join("Second").await);
    assert_eq!(first.visit.token().len(), 32);
    assert_ne!(first.visit.token(), second.visit.token());
    assert_eq!(refusal(party.try_join(" ZOE\u{308} ").await), RoomError::NameTaken);
    assert_eq!(party.try_join(" ").await.err(), Some(NameError::Empty.into()));
    assert_eq!(party.app.window().players, []);

    party.direct(Direction::Set(Settings { locked: true, ..Settings::default() })).await;
    assert_eq!(refusal(party.try_join("Late").await), RoomError::Locked);
    assert_eq!(own_name(&party.come_back(&first).await).await, "Zoë");
    for token in ["", &first.visit.token()[1..]] {
        assert_eq!(
            refusal(party.knock(address(0), Knock::Return(token.into())).await),
            RoomError::Stranger
        );
    }
    drop(second);
    let present: Vec<_> = party.view().await.guests.iter().map(|guest| guest.is_present).collect();
    assert_eq!(present, [true, false]);
}

#[tokio::test]
async fn the_host_renames_readmits_and_removes() {
    let party = Party::new().await;
    let (phone, _other) = (party.join("Rude").await, party.join("Other").await);
    let id = party.id_of("Rude").await;
    let clash =
        party.app.direct_room(DirectRoom { direction: Direction::Rename(id, name("other")) });
    assert_eq!(clash.await, Err(RoomError::NameInUse.into()));
    party.direct(Direction::Rename(id, name("Polite"))).await;
    assert_eq!(own_name(&phone).await, "Polite");

    party.direct(Direction::Readmit(id)).await;
    let new_phone = party.join("polite").await;
    assert_eq!(phone.visit.view().err(), Some(RoomError::SeatTaken.into()));
    assert_eq!(party.id_of("Polite").await, id);
    assert_eq!(refusal(party.try_join("Polite").await), RoomError::NameTaken);

    party.direct(Direction::Remove(id)).await;
    assert_eq!(new_phone.send(Refresh {}).await, Err(RoomError::Removed.into()));
    let token = Knock::Return(new_phone.visit.token().into());
    assert_eq!(refusal(party.knock(address(0), token).await), RoomError::Removed);
}

#[tokio::test]
async fn made_up_names_replace_the_typed_ones_on_every_screen_until_switched_off() {
    let party = Party::new().await;
    let phone = party.join("Typed").await;
    party.direct(Direction::Set(Settings { made_up_names: true, ..Settings::default() })).await;
    party.start(Plan::Quiz(party.questions(None).await, Scoring::default())).await;
    party.direct(Direction::Reveal(0)).await;
    party.direct(Direction::Finish).await;
    // The typed name is for the register alone, which the host has to ask for.
    let host = party.view().await;
    let screens = format!("{:?} {} {:?}", host.stage, host.guests[0].name, phone.view().await);
    assert!(!screens.contains("Typed"), "{screens}");
    assert!(own_name(&phone).await.ends_with(" 1"));
    assert_eq!(party.report().await.pupils[0].name, "Typed");
    party.direct(Direction::Set(Settings::default())).await;
    assert_eq!(own_name(&phone).await, "Typed");
}

#[tokio::test]
async fn guesses_and_joins_are_limited_for_each_address() {
    let party = Party::new().await;
    let code = party.view().await.invitation.code;
    let join = |from, code: &str, name: String| {
        party.knock(address(from), Knock::Join { attempt: None, code: code.into(), name })
    };
    let start = std::time::Instant::now();
    for _ in 0..10 {
        assert_eq!(refusal(join(1, "guess", "Guest".into()).await), RoomError::WrongCode);
    }
    assert!(join(1, &code, "Guest".into()).await.is_ok(), "the right code is not refused");
    assert!(start.elapsed().as_secs() >= 2, "but it has waited its turn");
    assert!(join(2, &code, "Elsewhere".into()).await.is_ok());

    let mut joins = 0;
    while refusal(join(3, &code, "Elsewhere".into()).await) == RoomError::NameTaken {
        joins += 1;
        assert!(joins < 1000);
    }
    assert!(joins >= 60);
    assert!(join(4, &code, "Another".into()).await.is_ok());
}

#[tokio::test]
async fn a_room_holds_so_many_guests_and_a_guest_so_many_screens() {
    let party = Party::new().await;
    let first = party.join("Guest 0").await;
    for number in 1..MOST_GUESTS {
        party.join(&format!("Guest {number}")).await;
    }
    assert_eq!(refusal(party.try_join("One more").await), RoomError::Full);
    let mut screens = Vec::new();
    for _ in 1..8 {
        screens.push(party.come_back(&first).await);
    }
    let ninth = party.knock(address(0), Knock::Return(first.visit.token().into()));
    assert_eq!(refusal(ninth.await), RoomError::TooManyScreens);
    screens.pop();
    party.come_back(&first).await;
}

#[tokio::test]
async fn closing_forgets_the_guests_and_the_next_room_is_another() {
    let party = Party::new().await;
    let phone = party.join("Guest").await;
    party.start(Plan::FreePlay).await;
    phone.start(api::GameKind::Sudoku).await.unwrap();
    let folder = party.computer.folder.path().to_owned();
    assert!(folder.join("guests").exists());
    party.app.close_room().await.unwrap();
    assert_eq!(phone.send(Refresh {}).await, Err(RoomError::Closed.into()));
    assert_eq!(party.app.window().room, None);
    assert_eq!(["guests", "room.journal"].map(|name| folder.join(name).exists()), [false; 2]);

    let party = Party::at(party.computer).await;
    assert_eq!(party.view().await.guests, []);
    let token = Knock::Return(phone.visit.token().into());
    assert_eq!(refusal(party.knock(address(0), token).await), RoomError::Stranger);
}

#[tokio::test]
async fn a_room_that_was_left_yesterday_is_not_resumed_but_leaves_its_report() {
    let party = Party::new().await;
    let _phone = party.join("Guest").await;
    party.start(Plan::Quiz(party.questions(None).await, Scoring::default())).await;
    party.direct(Direction::Reveal(0)).await;
    let computer = Computer::new();
    let journal = computer.folder.path().join("room.journal");
    fs::copy(party.computer.folder.path().join("room.journal"), &journal).unwrap();
    let yesterday = SystemTime::now() - Duration::from_secs(20 * 3600);
    fs::File::options().write(true).open(journal).unwrap().set_modified(yesterday).unwrap();

    let party = Party::at(computer).await;
    assert_eq!(party.view().await.guests, []);
    assert_eq!(party.report().await.pupils[0].name, "Guest");
}

#[tokio::test]
async fn a_journal_cut_at_any_byte_gives_the_room_so_far_or_a_warning() {
    let party = Party::new().await;
    let journal = party.computer.folder.path().join("room.journal");
    let start = journal.metadata().unwrap().len() as usize;
    let _phone = party.join("Guest").await;
    let whole = fs::read(journal).unwrap();
    for length in (0..whole.len()).step_by(23).chain([start, whole.len()]) {
        let computer = Computer::new();
        fs::write(computer.folder.path().join("room.journal"), &whole[..length]).unwrap();
        let party = Party::at(computer).await;
        assert_eq!(party.view().await.guests.len(), usize::from(length == whole.len()));
        assert_eq!(party.computer.warnings().contains("The open room"), length < start);
    }
}

#[tokio::test]
async fn a_join_whose_welcome_was_lost_gets_the_same_seat_and_nobody_else_does() {
    let party = Party::new().await;
    let code = party.view().await.invitation.code;
    let join = |attempt: &str| {
        let attempt = Some(attempt.repeat(32));
        party.knock(address(1), Knock::Join { attempt, code: code.clone(), name: "Guest".into() })
    };
    let token = join("a").await.unwrap().visit.token().to_owned();
    assert_eq!(join("a").await.unwrap().visit.token(), token);
    assert_eq!(refusal(join("b").await), RoomError::NameTaken);
    assert_eq!(party.view().await.guests.len(), 1);
}

#[tokio::test]
async fn a_guest_who_comes_back_by_themselves_ends_their_readmission() {
    let party = Party::new().await;
    let phone = party.join("Guest").await;
    party.direct(Direction::Readmit(party.id_of("Guest").await)).await;
    let _phone = party.come_back(&phone).await;
    assert_eq!(refusal(party.try_join("Guest").await), RoomError::NameTaken);
}

#[tokio::test]
async fn a_guest_who_plays_on_ends_their_readmission() {
    let party = Party::new().await;
    let phone = party.join("Guest").await;
    party.start(Plan::FreePlay).await;
    phone.start(api::GameKind::Puzzle).await.unwrap();
    party.direct(Direction::Readmit(party.id_of("Guest").await)).await;
    phone.place_pieces(1).await;
    assert_eq!(refusal(party.try_join("Guest").await), RoomError::NameTaken);
}

#[tokio::test]
async fn quitting_asks_and_keeps_the_room_only_if_it_has_guests() {
    for has_guests in [false, true] {
        let party = Party::new().await;
        if has_guests {
            party.join("Guest").await;
        }
        assert_eq!(party.app.may_close(), !has_guests);
        assert_eq!(party.app.window().quitting.is_some(), has_guests);
        assert!(party.app.may_close(), "at the second try, as the page may be dead");
        party.app.close().await;
        assert_eq!(party.computer.folder.path().join("room.journal").exists(), has_guests);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_room_that_was_left_open_waits_for_its_host_who_may_close_it() {
    let Party { mut computer, .. } = Party::new().await;
    computer.host.entrance.lock().unwrap().take();
    computer.reopen(api::GameKind::Puzzle).await;
    tokio::spawn(computer.app.clone().run());
    testbed::wait_until("the offer", || computer.app.window().room_waits);
    assert!(computer.host.entrance.lock().unwrap().is_none());
    computer.app.close_room().await.unwrap();
    assert!(!computer.app.window().room_waits);
    assert!(!computer.folder.path().join("room.journal").exists());
}

#[tokio::test]
async fn quitting_offers_the_report_that_the_disk_refused() {
    let party = Party::new().await;
    std::fs::write(party.computer.folder.path().join("reports"), "").unwrap();
    let _phone = party.join("Guest").await;
    party.start(Plan::Quiz(party.questions(None).await, Scoring::default())).await;
    party.direct(Direction::Reveal(0)).await;
    party.direct(Direction::Finish).await;
    assert!(!party.app.may_close());
    let quitting = party.app.window().quitting.unwrap();
    let [id] = quitting.reports.try_into().unwrap();
    assert!(quitting.fault.is_some());
    party.app.export(Export { document: Document::RoomReport(id) }).await.unwrap();
    let csv = std::fs::read_to_string(&store::files_in(party.computer.folder.path(), "csv")[0]);
    assert!(csv.unwrap().contains("Guest"));
}
