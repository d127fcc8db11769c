//! Rooms that release 1.1 was killed in go on.

use api::{
    GameKind,
    questions::Mark,
    room::{Direction, GuestStage, HostStage, Team},
    wire::Knock,
};

use super::{Party, Phone, address};
use crate::{Computer, formats::fixtures};

/// With its guests, back on their own phones.
async fn resumed(name: &str) -> (Party, Vec<Phone>) {
    let source = fixtures("1.1").join("rooms").join(name);
    let mut computer = Computer::left_by(&source);
    computer.reopen(GameKind::Puzzle).await;
    let party = Party::at(computer).await.after_a_kill().await;
    let mut phones = Vec::new();
    for token in std::fs::read_to_string(source.join("tokens.txt")).unwrap().split_whitespace() {
        phones.push(party.knock(address(0), Knock::Return(token.into())).await.unwrap());
    }
    assert_eq!(party.computer.warnings(), "");
    (party, phones)
}

#[tokio::test]
async fn a_quiz_has_its_question_its_clock_and_every_answer() {
    for name in ["quiz", "quiz-resumed"] {
        let (party, phones) = resumed(name).await;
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
    let (party, phones) = resumed("lesson").await;
    assert_eq!(phones[0].stage().await, GuestStage::LessonOver { right: 2, asked: 3, left: 0 });
    assert_eq!(phones[1].stage().await, GuestStage::Playing(GameKind::Millionaire));
    party.direct(Direction::Finish).await;
    let second = party.report().await.pupils.remove(1);
    assert_eq!((second.asked(), second.marks.contains(&Mark::Wrong)), (1, true));
}

#[tokio::test]
async fn a_race_has_its_finishes_and_everybodys_pieces() {
    let (party, _phones) = resumed("race").await;
    let HostStage::Field(field) = party.view().await.stage else { panic!("no race") };
    let runners: Vec<_> =
        field.runners.iter().map(|runner| (runner.percent, runner.finish)).collect();
    assert_eq!(runners, [(100, Some((1, 7))), (25, None)]);
}

#[tokio::test]
async fn a_shared_jigsaw_has_its_joins_and_their_builder() {
    let (party, phones) = resumed("jigsaw").await;
    assert_eq!(phones[0].jigsaw().await.joins_left, 8);
    assert_eq!(party.builders().await, [("A".to_owned(), 3)]);
}
