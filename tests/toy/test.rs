//! What the app gives a game that it has never heard of.

use api::{
    GameKind, Move, OfGame, Period, Refusal, Source, Worded,
    commands::*,
    room::{GuestStage, Plan},
    toy::{self, Spec, View},
};

use super::Party;
use crate::{Commands, Computer};

#[tokio::test]
async fn it_is_paused_saved_shelved_and_ranked() {
    let mut computer = Computer::at(GameKind::Toy).await;
    computer.app.begin(Spec { goal: 3 }).await.unwrap();
    computer.play(toy::Move.into()).await.unwrap();
    computer.play(Move::Pause).await.unwrap();
    assert_eq!(computer.play(toy::Move.into()).await, Err(Refusal::Paused.into()));

    let run = computer.game().run;
    computer.app.begin(Spec { goal: 9 }).await.unwrap();
    computer.reopen(GameKind::Toy).await;
    assert_eq!(computer.shelf().await, [run]);
    computer.app.continue_run(ContinueRun { run }).await.unwrap();
    assert_eq!(View::of(&computer.game().position), Some(&View { count: 1 }));

    for _ in 0..2 {
        computer.play(toy::Move.into()).await.unwrap();
    }
    computer.app.record_results().await.unwrap();
    let rankings = computer.app.rankings(Rankings {}).await.unwrap();
    let ranking = rankings.into_iter().find(|ranking| ranking.key.to_string() == "toy/3").unwrap();
    assert_eq!(ranking.message().to_string(), "Up to 3");
    let (period, source) = (Period::AllTime, Source::ThisComputer);
    let query = GetRanking { ranking, period, source, top: 3, current: None };
    assert_eq!(computer.app.ranking(query).await.unwrap().rows[0].name, "Player");
}

#[tokio::test]
async fn it_is_raced() {
    let party = Party::new().await;
    let phone = party.join("Guest").await;
    let spec = GameKind::Toy.races().remove(0).1;
    party.start(Plan::Race { spec, picture: None, shows_photo: false, entrants: Default::default() }).await;
    party.wait(3 + 5);
    for _ in 0..3 {
        phone.play(toy::Move).await.unwrap();
    }
    assert_eq!(phone.stage().await, GuestStage::RaceOver { finish: Some((1, 5)), points: 10 });
}
