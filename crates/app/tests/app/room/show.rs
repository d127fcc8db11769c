//! A live quiz's standings, its calm, and answers that the host gives.

use api::{
    Avatar, Refusal,
    commands::*,
    questions::{Mark, Response},
    room::{
        ByHand, Direction, GuestStage, HostStage, Newcomer, Plan, Progress, RoomError, Scoreboard,
        Scoring, Settings,
    },
    wire::Knock,
};

use super::{Party, Phone, address, quiz::GET_READY};
use crate::{Commands, name};

impl Party {
    async fn with_quiz(names: &[&str], seconds: Option<u16>) -> (Self, Vec<Phone>) {
        let (party, mut phones) = (Self::new().await, Vec::new());
        for name in names {
            phones.push(party.join(name).await);
        }
        party.start(Plan::Quiz(party.questions(seconds).await, Scoring::default())).await;
        (party, phones)
    }

    async fn scoreboard(&self) -> (Scoreboard, Vec<ByHand>) {
        let HostStage::Question { scoreboard, by_hand, .. } = self.view().await.stage else {
            panic!("no question")
        };
        (scoreboard, by_hand)
    }

    /// Each one's name, points, and row before the question.
    async fn leaders(&self) -> Vec<(String, u32, usize)> {
        let leaders = self.scoreboard().await.0.leaders.into_iter();
        leaders
            .map(|row| (row.standing.who.to_string(), row.standing.points, row.row_before))
            .collect()
    }

    async fn answer_for(&self, name: &str, text: &str) {
        let asked = self.asked().await;
        let response = Response::Choice(asked.shown.place_of(text).unwrap());
        self.direct(Direction::Answer(asked.step, self.id_of(name).await, response)).await;
    }
}

async fn progress(phone: &Phone) -> Progress {
    let GuestStage::Question { progress, .. } = phone.stage().await else { panic!("no question") };
    progress
}

#[tokio::test]
async fn the_projector_has_the_top_five_and_each_phone_its_own_place() {
    let (party, phones) = Party::with_quiz(&["A", "B", "C", "D", "E", "F", "G"], None).await;
    assert!(party.asked().await.is_coming);
    party.wait(GET_READY);
    assert!(!party.asked().await.is_coming);
    for phone in &phones[..6] {
        phone.answer("right").await.unwrap();
    }
    assert_eq!(
        (party.leaders().await, progress(&phones[0]).await),
        (Vec::new(), Progress::default())
    );
    phones[6].answer("wrong").await.unwrap();
    assert_eq!((party.leaders().await.len(), party.scoreboard().await.0.more), (5, 1));

    party.direct(Direction::Next(0)).await;
    phones[5].answer("right").await.unwrap();
    party.direct(Direction::Reveal(1)).await;
    assert_eq!(party.leaders().await[..2], [("F".to_owned(), 2, 5), ("A".to_owned(), 1, 0)]);
    assert_eq!(
        progress(&phones[5]).await,
        Progress { gained: 1, streak: 2, place: Some(1), gap: None }
    );
    assert_eq!(
        progress(&phones[6]).await,
        Progress { gained: 0, streak: 0, place: Some(7), gap: Some(1) }
    );

    party.direct(Direction::Set(Settings { calm: true, ..Settings::default() })).await;
    assert_eq!(party.scoreboard().await.0, Scoreboard::default());
    assert_eq!(progress(&phones[5]).await, Progress { gained: 1, ..Progress::default() });
    party.direct(Direction::Finish).await;
    let podium = async || {
        let HostStage::Podium(podium) = party.view().await.stage else { panic!("no podium") };
        (podium.guests.len(), podium.right_answers)
    };
    assert_eq!(podium().await, (0, 7));
    party.direct(Direction::Set(Settings::default())).await;
    assert_eq!(podium().await, (6, 7));

    let GuestStage::Podium { missed, .. } = phones[6].stage().await else { panic!("no podium") };
    let missed: Vec<_> = missed
        .into_iter()
        .map(|one| (one.given.map(|given| given.text), one.explanation.text))
        .collect();
    assert_eq!(
        missed,
        [(Some("wrong".into()), "The first reason".into()), (None, "The second reason".into())]
    );
    assert_eq!(party.join("Too late").await.stage().await, GuestStage::Lobby);
}

#[tokio::test]
async fn a_void_question_shows_no_key_and_goes_on_if_that_is_taken_back() {
    let (party, phones) = Party::with_quiz(&["Quick", "Slow"], None).await;
    phones[0].answer("right").await.unwrap();
    party.direct(Direction::Void(0, true)).await;
    assert!(!format!("{:?}", phones[1].view().await).contains("reason"));
    assert_eq!(party.asked().await.reveal.unwrap().key, None);
    party.direct(Direction::Void(0, false)).await;
    assert_eq!(party.asked().await.reveal, None);
    phones[1].answer("right").await.unwrap();
    assert_eq!(party.leaders().await.len(), 2);

    party.direct(Direction::Next(0)).await;
    party.direct(Direction::Void(1, true)).await;
    party.direct(Direction::Next(1)).await;
    let back = party.app.direct_room(DirectRoom { direction: Direction::Void(1, false) }).await;
    assert_eq!(back, Err(Refusal::WrongStage.into()));
}

#[tokio::test]
async fn joining_in_the_middle_of_a_question_is_no_miss() {
    let (party, _phones) = Party::with_quiz(&["Early"], Some(10)).await;
    party.wait(GET_READY + 9);
    let (late, keen) = (party.join("Late").await, party.join("Keen").await);
    keen.answer("right").await.unwrap();
    party.wait(1);
    assert_eq!(late.asked().await.0.reveal.unwrap().mark, Mark::NotAsked);
    party.direct(Direction::Finish).await;
    let marks: Vec<_> = party.report().await.pupils.iter().map(|pupil| pupil.marks[0]).collect();
    assert_eq!(marks, [Mark::Unanswered, Mark::Right, Mark::NotAsked]);
}

#[tokio::test]
async fn teams_play_with_no_phones_and_leave_with_their_quiz() {
    let party = Party::new().await;
    let scoring = Scoring { teams: 2, by_hand: true, speed_bonus: true };
    party.start(Plan::Quiz(party.questions(Some(10)).await, scoring)).await;
    party.wait(60);
    for (team, text) in
        [("Foxes", "right"), ("Owls", "wrong"), ("Owls", "right"), ("Foxes", "other")]
    {
        party.answer_for(team, text).await;
    }
    let party = party.after_a_kill().await;
    assert!(party.scoreboard().await.1.iter().all(|team| team.given.is_some()));
    party.direct(Direction::Reveal(0)).await;
    assert_eq!(party.leaders().await, [("Owls".to_owned(), 1, 1), ("Foxes".to_owned(), 0, 0)]);
    party.direct(Direction::Finish).await;
    party.direct(Direction::BackToLobby).await;
    assert_eq!((party.view().await.guests, party.report().await.pupils.len()), (Vec::new(), 2));
}

#[tokio::test]
async fn a_question_waits_for_the_hosts_answer_for_a_pupil_and_a_lesson_does_not() {
    let (party, phones) = Party::with_quiz(&["Phone"], Some(10)).await;
    party.app.add_guest(AddGuest { who: Newcomer::Named(name("None")) }).await.unwrap();
    phones[0].answer("right").await.unwrap();
    party.wait(30);
    assert_eq!(party.asked().await.reveal, None);
    party.answer_for("None", "right").await;
    assert_eq!(party.leaders().await.len(), 2);
    assert_eq!(party.scoreboard().await.1[0].given, None, "it is not for the projector");
    party.direct(Direction::Finish).await;

    party.start(Plan::Lesson(party.questions(None).await)).await;
    phones[0].learn(&["right"; 3]).await;
    party.direct(Direction::BackToLobby).await;
    party.join("none").await;
    assert_eq!(party.view().await.guests.len(), 2);
}

#[tokio::test]
async fn a_guest_keeps_their_character_and_is_told_why_their_seat_has_gone() {
    let party = Party::new().await;
    let (first, second) = (party.join("First").await, party.join("Second").await);
    first.send(ChooseCharacter { character: Avatar::Dodo }).await.unwrap();
    for twin in ["First\u{200b}", "Fir\u{200d}st", "ＦＩＲＳＴ"] {
        assert_eq!(party.try_join(twin).await.err(), Some(RoomError::NameTaken.into()));
    }
    let id = party.id_of("First").await;
    party.direct(Direction::Rename(id, name("Renamed"))).await;
    party.direct(Direction::Readmit(id)).await;
    let again = party.join("First").await;
    assert_eq!(again.view().await.guest().unwrap().profile.character, Avatar::Dodo);
    party.direct(Direction::Remove(party.id_of("Second").await)).await;

    let party = party.after_a_kill().await;
    assert_eq!(party.view().await.guests.len(), 1);
    for (phone, why) in [(first, RoomError::SeatTaken), (second, RoomError::Removed)] {
        let back = party.knock(address(0), Knock::Return(phone.visit.token().into())).await;
        assert_eq!(back.err(), Some(why.into()));
    }
}
