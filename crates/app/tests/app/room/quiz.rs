//! Live quizzes, lessons, and their reports.

use std::fs;

use api::{
    Error, OfGame, Refusal,
    commands::*,
    lesson,
    questions::{Mark, Response},
    room::{Act, Asked, Direction, GuestStage, HostStage, Plan, Report, RoomError, Scoring, Team},
};

use super::{Party, Phone};
use crate::Commands;

/// In seconds.
pub(super) const GET_READY: u32 = 2;

impl Party {
    /// The latest.
    pub(super) async fn report(&self) -> Report {
        let id = self.app.room_reports(RoomReports {}).await.unwrap().remove(0).id;
        self.app.room_report(RoomReport { id }).await.unwrap().report
    }

    pub(super) async fn asked(&self) -> Asked {
        let HostStage::Question { asked, .. } = self.view().await.stage else {
            panic!("no question")
        };
        *asked
    }
}

impl Phone {
    /// With the guest's points.
    pub(super) async fn asked(&self) -> (Asked, u32) {
        let GuestStage::Question { asked, points, .. } = self.stage().await else {
            panic!("no question")
        };
        (*asked, points)
    }

    pub(super) async fn answer(&self, text: &str) -> Result<(), Error> {
        let Asked { round, step, shown, .. } = self.asked().await.0;
        let place = shown.place_of(text).unwrap();
        self.send(TakePart { act: Act::Answer { round, step, response: Response::Choice(place) } })
            .await
            .map(drop)
    }

    pub(super) async fn learn(&self, answers: &[&str]) {
        for text in answers {
            let shown = lesson::View::of(&self.game().await.position).unwrap().shown.clone();
            let place = shown.place_of(text).unwrap();
            self.play(lesson::Move::Answer(api::questions::Response::Choice(place))).await.unwrap();
            self.play(lesson::Move::Next).await.unwrap();
        }
    }
}

#[tokio::test]
async fn a_quiz_is_revealed_when_all_have_answered_and_ends_on_a_podium_and_a_report() {
    let party = Party::new().await;
    let (keen, other) = (party.join("=Keen").await, party.join("Other").await);
    party.start(Plan::Quiz(party.questions(None).await, Scoring::default())).await;
    keen.answer("right").await.unwrap();
    keen.answer("wrong").await.unwrap();
    assert_eq!(keen.asked().await.1, 0);
    let screens = format!("{:?} {:?}", party.view().await, keen.view().await);
    assert!(!screens.contains("reason"), "{screens}");
    assert!(!screens.contains("Reveal {"), "{screens}");
    other.answer("right").await.unwrap();
    let Asked { reveal, spread, shown, .. } = party.asked().await;
    assert_eq!(spread[shown.place_of("right").unwrap()], 2);
    assert_eq!(reveal.unwrap().explanation.text, "The first reason");
    assert_eq!(keen.asked().await.1, 1);

    party.direct(Direction::Next(0)).await;
    let twice = party.app.direct_room(DirectRoom { direction: Direction::Next(0) }).await;
    assert_eq!(twice, Err(Refusal::WrongStage.into()));
    let late = party.join("Late").await;
    keen.answer("right").await.unwrap();
    other.answer("wrong").await.unwrap();
    assert_eq!(party.asked().await.reveal, None);
    party.direct(Direction::Reveal(1)).await;
    assert_eq!(late.answer("right").await, Err(Refusal::TooLate.into()));
    party.direct(Direction::Next(1)).await;
    late.answer("right").await.unwrap();
    party.direct(Direction::Void(2, true)).await;
    party.direct(Direction::Next(2)).await;

    let HostStage::Podium(podium) = party.view().await.stage else { panic!("no podium") };
    let rows: Vec<_> =
        podium.guests.iter().map(|row| (row.place, row.who.as_str(), row.points)).collect();
    assert_eq!(rows, [(1, "=Keen", 2), (2, "Other", 1), (3, "Late", 0)]);
    assert!(matches!(other.stage().await, GuestStage::Podium { place: Some(2), points: 1, .. }));
    assert_eq!(party.report().await.pupils[1].marks, [Mark::Unanswered, Mark::NotAsked]);

    party.app.close_room().await.unwrap();
    party.app.export(Export { document: Document::RoomReport(podium.report) }).await.unwrap();
    let [file] = store::files_in(party.computer.folder.path(), "csv").try_into().unwrap();
    assert!(file.to_str().unwrap().ends_with(" Three.csv"));
    let csv = fs::read_to_string(file).unwrap();
    let expected = "\u{feff}Name,Right,Asked,2. Second?,1. First?\n\
        '=Keen,2,2,1,1\nLate,0,1,0,\nOther,1,2,0,1\n";
    assert_eq!(csv, expected);
    party.app.delete_room_report(DeleteRoomReport { id: podium.report }).await.unwrap();
    assert_eq!(party.app.room_reports(RoomReports {}).await.unwrap(), []);
}

#[tokio::test]
async fn time_runs_out_later_with_extra_time_and_not_in_a_pause() {
    let party = Party::new().await;
    let (usual, extra) = (party.join("Usual").await, party.join("Extra").await);
    party.start(Plan::Quiz(party.questions(Some(10)).await, Scoring::default())).await;
    party.direct(Direction::ExtraTime(party.id_of("Extra").await, true)).await;
    party.wait(GET_READY + 4);
    party.direct(Direction::Pause(true)).await;
    party.wait(30);
    assert_eq!(usual.answer("right").await, Err(Refusal::Paused.into()));
    party.direct(Direction::Pause(false)).await;
    assert_eq!(usual.asked().await.0.seconds, Some((6, 10)));
    assert_eq!(extra.asked().await.0.seconds, Some((16, 20)));
    party.wait(15);
    assert_eq!(usual.answer("right").await, Err(Refusal::TooLate.into()));
    assert_eq!(party.asked().await.reveal, None);
    party.wait(1);
    assert!(party.asked().await.reveal.is_some());
}

#[tokio::test]
async fn a_question_waits_for_a_phone_that_has_just_gone_and_not_for_one_long_gone() {
    let party = Party::new().await;
    let (here, gone) = (party.join("Here").await, party.join("Gone").await);
    party.start(Plan::Quiz(party.questions(None).await, Scoring::default())).await;
    drop(gone);
    here.answer("right").await.unwrap();
    assert_eq!(party.asked().await.reveal, None);
    // The party's clock is an hour ahead.
    party.wait(1);
    assert!(party.asked().await.reveal.is_some());
}

#[tokio::test]
async fn teams_of_unequal_size_are_compared_fairly_and_speed_earns_more() {
    let party = Party::new().await;
    let phones = [party.join("A").await, party.join("B").await, party.join("C").await];
    let scoring = Scoring { teams: 2, speed_bonus: true, by_hand: false };
    party.start(Plan::Quiz(party.questions(Some(10)).await, scoring)).await;
    party.wait(GET_READY);
    phones[0].answer("right").await.unwrap();
    party.wait(4);
    phones[1].answer("right").await.unwrap();
    phones[2].answer("wrong").await.unwrap();
    party.direct(Direction::Finish).await;
    let HostStage::Podium(podium) = party.view().await.stage else { panic!("no podium") };
    let points: Vec<_> = podium.guests.iter().map(|row| row.points).collect();
    assert_eq!(points, [1000, 800, 0]);
    let teams: Vec<_> = podium.teams.iter().map(|row| (row.who, row.points)).collect();
    assert_eq!(teams, [(Team::Owls, 1600), (Team::Foxes, 1000)]);
}

#[tokio::test]
async fn where_speed_counts_a_page_can_neither_read_nor_answer_during_the_get_ready() {
    let party = Party::new().await;
    let phone = party.join("Hasty").await;
    let scoring = Scoring { speed_bonus: true, ..Scoring::default() };
    party.start(Plan::Quiz(party.questions(Some(10)).await, scoring)).await;
    let Asked { round, step, shown, .. } = phone.asked().await.0;
    assert_eq!((shown.question.text.as_str(), shown.answers.len()), ("", 0));
    let act = Act::Answer { round, step, response: Response::Choice(0) };
    assert_eq!(phone.send(TakePart { act }).await, Err(Refusal::WrongStage.into()));

    party.wait(GET_READY);
    phone.answer("right").await.unwrap();
    assert_eq!(phone.asked().await.1, 1000);
}

#[tokio::test]
async fn a_killed_host_resumes_paused_with_every_answer_and_again_after_another_kill() {
    let party = Party::new().await;
    let (first, second) = (party.join("First").await, party.join("Second").await);
    party.start(Plan::Quiz(party.questions(Some(20)).await, Scoring::default())).await;
    first.answer("right").await.unwrap();
    second.answer("wrong").await.unwrap();
    party.direct(Direction::Next(0)).await;
    party.wait(5);
    first.answer("right").await.unwrap();
    let (code, before) = (party.view().await.invitation.code, party.asked().await);

    let resumed = party.after_a_kill().await.after_a_kill().await;
    assert_eq!(resumed.view().await.invitation.code, code);
    assert_eq!(resumed.asked().await, Asked { is_paused: true, ..before });
    let (first, second) = (resumed.come_back(&first).await, resumed.come_back(&second).await);
    resumed.direct(Direction::Pause(false)).await;
    first.answer("right").await.unwrap();
    second.answer("right").await.unwrap();
    assert_eq!([first.asked().await.1, second.asked().await.1], [2, 1]);
}

#[tokio::test]
async fn an_answer_cannot_reach_the_next_quiz_and_a_quiz_is_not_replaced_by_a_second_start() {
    let party = Party::new().await;
    let phone = party.join("Guest").await;
    let plan = Plan::Quiz(party.questions(None).await, Scoring::default());
    party.start(plan.clone()).await;
    let round = phone.asked().await.0.round;
    let again = party.app.start_activity(StartActivity { plan: plan.clone() }).await;
    assert_eq!(again, Err(RoomError::Busy.into()));
    party.direct(Direction::Finish).await;
    party.start(plan).await;
    let stale = phone
        .send(TakePart { act: Act::Answer { round, step: 0, response: Response::Choice(0) } })
        .await;
    assert_eq!(stale, Err(Refusal::TooLate.into()));
}

#[tokio::test]
async fn pupils_work_through_a_lesson_at_their_own_pace() {
    let party = Party::new().await;
    let (quick, slow) = (party.join("Quick").await, party.join("Slow").await);
    party.start(Plan::Lesson(party.questions(None).await)).await;
    quick.learn(&["right", "wrong", "right", "right"]).await;
    assert_eq!(quick.stage().await, GuestStage::LessonOver { right: 2, asked: 3, left: 0 });
    slow.learn(&["wrong"]).await;
    let HostStage::Field(field) = party.view().await.stage else { panic!("no lesson") };
    assert_eq!(field.runners.iter().map(|runner| runner.percent).collect::<Vec<_>>(), [100, 33]);
    let so_far = party.app.room_report(RoomReport { id: field.report.unwrap() }).await.unwrap();
    assert!(so_far.is_under_way);
    assert_eq!(so_far.report.pupils[1].marks, [Mark::NotAsked, Mark::Wrong, Mark::NotAsked]);

    let party = party.after_a_kill().await;
    party.come_back(&slow).await.learn(&["wrong"]).await;
    party.app.close_room().await.unwrap();
    let questions = party.report().await.questions;
    let hardest: Vec<_> = questions.iter().map(|row| (row.number, row.right, row.asked)).collect();
    assert_eq!(hardest, [(2, 0, 2), (1, 1, 2), (3, 1, 1)]);
}
