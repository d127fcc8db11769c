//! Rooms that a release was killed in go on.

use std::{fs, path::Path};

use api::{
    GameKind,
    questions::Mark,
    room::{Direction, GuestStage, HostStage, Plan, Team},
    wire::Knock,
};

use super::{Party, Phone, address};
use crate::{Commands, Computer, formats::fixtures};

/// With its guests, back on their own phones.
async fn resumed(release: &str, name: &str) -> (Party, Vec<Phone>) {
    let source = fixtures(release).join("rooms").join(name);
    let mut computer = Computer::left_by(&source);
    computer.reopen(GameKind::Puzzle).await;
    let party = Party::at(computer).await.after_a_kill().await;
    let mut phones = Vec::new();
    for token in fs::read_to_string(source.join("tokens.txt")).unwrap().split_whitespace() {
        phones.push(party.knock(address(0), Knock::Return(token.into())).await.unwrap());
    }
    assert_eq!(party.computer.warnings(), "");
    (party, phones)
}

pub async fn write_killed_rooms(out: &Path) {
    for name in ["quiz", "lesson", "race", "jigsaw"] {
        let party = Party::new().await;
        let phone = party.join("A").await;
        party
            .start(match name {
                "quiz" => Plan::Quiz(party.questions(None).await, Default::default()),
                "lesson" => Plan::Lesson(party.questions(None).await),
                "race" => super::race(crate::easy_puzzle()),
                _ => super::tabletop::plan(12),
            })
            .await;
        party.wait(4);
        match name {
            "quiz" => phone.answer("right").await.unwrap(),
            "lesson" => phone.learn(&["right"]).await,
            "race" => phone.place_pieces(1).await,
            _ => phone.join_until(8).await,
        }
        fs::create_dir_all(out.join(name)).unwrap();
        fs::copy(party.computer.config.folder.room(), out.join(name).join("room.journal")).unwrap();
        fs::write(out.join(name).join("tokens.txt"), phone.visit.token()).unwrap();
    }
}

#[tokio::test]
async fn the_quiz_the_lesson_and_the_race_of_release_2_0_have_what_their_guest_did() {
    for name in ["quiz", "lesson"] {
        let (party, _phones) = resumed("2.0", name).await;
        party.direct(Direction::Finish).await;
        assert_eq!(party.report().await.pupils[0].credit(), 100, "{name}");
    }
    let HostStage::Field(field) = resumed("2.0", "race").await.0.view().await.stage else {
        panic!("no race")
    };
    assert_eq!(field.runners[0].percent, 25);
}

#[tokio::test]
async fn a_quiz_has_its_question_its_clock_and_every_answer() {
    for name in ["quiz", "quiz-resumed"] {
        let (party, phones) = resumed("1.1", name).await;
        let GuestStage::Question { asked, given, points, .. } = phones[1].stage().await else {
            panic!("no question")
        };
        assert_eq!(
            (asked.step, asked.seconds, asked.is_paused, points),
            (1, Some((18, 20)), true, 0)
        );
        assert_eq!(asked.shown.answers, ["other", "wrong", "right"].map(Into::into));
        assert!(given.unwrap().has(2));
        assert_eq!(phones[1].view().await.guest().unwrap().profile.team, Some(Team::Owls));
        party.direct(Direction::Reveal(1)).await;
        party.direct(Direction::Finish).await;
        let right: Vec<_> =
            party.report().await.pupils.iter().map(|pupil| pupil.credit() / 100).collect();
        assert_eq!(right, [1, 1, 0], "{name}");
    }
}

#[tokio::test]
async fn a_lesson_has_every_mark() {
    let (party, phones) = resumed("1.1", "lesson").await;
    assert_eq!(phones[0].stage().await, GuestStage::LessonOver { right: 2, asked: 3, left: 0 });
    assert_eq!(phones[1].stage().await, GuestStage::Playing(GameKind::Millionaire));
    party.direct(Direction::Finish).await;
    let second = party.report().await.pupils.remove(1);
    assert_eq!((second.asked(), second.marks.contains(&Mark::Wrong)), (1, true));
}

#[tokio::test]
async fn a_race_has_its_finishes_and_everybodys_pieces() {
    let (party, _phones) = resumed("1.1", "race").await;
    let HostStage::Field(field) = party.view().await.stage else { panic!("no race") };
    let runners: Vec<_> =
        field.runners.iter().map(|runner| (runner.percent, runner.finish)).collect();
    assert_eq!(runners, [(100, Some((1, 7))), (25, None)]);
}

#[tokio::test]
async fn a_shared_jigsaw_has_its_joins_and_their_builder() {
    for release in ["1.1", "2.0"] {
        let (party, phones) = resumed(release, "jigsaw").await;
        assert_eq!(phones[0].jigsaw().await.joins_left, 8);
        assert_eq!(party.builders().await, [("A".to_owned(), 3)]);
    }
}

#[tokio::test]
async fn the_journal_of_a_newer_release_is_left_untouched() {
    let (computer, newer) =
        (Computer::new(), store::journal::line(&serde_json::json!({ "version": 99 })));
    let journal = computer.config.folder.room();
    fs::write(&journal, &newer).unwrap();
    let refusal = computer.app.open_room(api::commands::OpenRoom {}).await.unwrap_err();
    assert!(api::Worded::message(&refusal).to_string().contains("newer Custom Puzzle"));
    assert_eq!(fs::read(journal).unwrap(), newer);
}
