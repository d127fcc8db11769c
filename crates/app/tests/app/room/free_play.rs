//! Each guest plays what they like, and a command acts for the seat that sent it alone.

use std::sync::Arc;

use api::{
    Error, GameKind, Missing, OfGame, Period, Refusal, Source,
    commands::*,
    fragments, millionaire, puzzle, rabbit,
    room::{Direction, Plan, Settings},
    sudoku,
};

use super::{Party, Phone};
use crate::{Commands, Computer, server::Club};

impl Phone {
    /// Returns a move that can be made again and again, and that shows on the table.
    pub(super) async fn start(&self, game: GameKind) -> Result<api::Move, Error> {
        self.send(Attend { screen: Some(game), covered: false }).await?;
        let picture = api::gallery::PICTURES[0].id();
        Ok(match game {
            GameKind::Puzzle => {
                self.send(UsePicture { picture }).await?;
                self.begin(crate::easy_puzzle()).await?;
                puzzle::Move::Select(
                    puzzle::View::of(&self.game().await.position).unwrap().loose[0].cell,
                )
                .into()
            }
            GameKind::Fragments => {
                self.begin(fragments::Spec::Gallery(picture)).await?;
                fragments::Move::Jumble.into()
            }
            GameKind::Sudoku => {
                self.begin(sudoku::Spec::Level(sudoku::Level::VeryEasy)).await?;
                sudoku::Move::Hint.into()
            }
            GameKind::Rabbit => {
                self.begin(rabbit::Level::Hard).await?;
                rabbit::Move::Reset.into()
            }
            GameKind::Millionaire => {
                self.begin(api::millionaire::Spec { mode: millionaire::Mode::Practice, set: None })
                    .await?;
                millionaire::Move::Use(millionaire::Lifeline::Audience).into()
            }
            GameKind::Jigsaw => {
                self.send(UsePicture { picture }).await?;
                self.begin(super::jigsaw_of(48)).await?;
                api::jigsaw::Move::Guide(true).into()
            }
        })
    }
}

impl Party {
    /// The names on this computer's ranking of the easiest Custom Puzzle.
    pub(super) async fn ranked(&self) -> Vec<String> {
        self.ranked_on(Source::ThisComputer).await
    }

    async fn ranked_on(&self, source: Source) -> Vec<String> {
        self.app.record_results().await.unwrap();
        let ranking = crate::easy_ranking();
        let query = GetRanking { ranking, period: Period::AllTime, source, top: 10, current: None };
        self.app.ranking(query).await.unwrap().rows.into_iter().map(|row| row.name).collect()
    }
}

/// A guest's own clock is the real one, and each second of it costs points at Fragments.
fn timeless(mut position: api::Position) -> api::Position {
    if let api::Position::Fragments(view) = &mut position {
        view.points.speed = 0;
    }
    position
}

#[tokio::test(flavor = "multi_thread")]
async fn fifty_guests_play_at_once_and_none_sees_or_changes_anothers_run() {
    let computer = Computer::new();
    computer.start_puzzle(0).await;
    computer.place(1).await;
    let own = computer.game();
    let party = Party::at(computer).await;
    party.start(Plan::FreePlay).await;
    let game_of = |number: usize| GameKind::ALL[number % GameKind::ALL.len()];

    let (mut phones, mut playing) = (Vec::new(), tokio::task::JoinSet::new());
    for number in 0..50 {
        let phone = Arc::new(party.join(&format!("Guest {number}")).await);
        phones.push(phone.clone());
        playing.spawn(async move {
            let action = phone.start(game_of(number)).await.unwrap();
            phone.play(action.clone()).await.unwrap();
            for _ in 0..10 {
                phone.play(action.clone()).await.ok();
            }
            phone.send(Choose { choosing: true }).await.unwrap();
            (number, phone.game().await, action)
        });
    }
    let games = playing.join_all().await;

    for (number, game, action) in &games {
        // The next seat that has the same game on screen.
        let rival = &phones[(number + GameKind::ALL.len()) % 48];
        rival.send(Choose { choosing: false }).await.unwrap();
        for run in [game.run, own.run] {
            let stray = Play { run, number: 99, action: action.clone() };
            assert_eq!(rival.send(stray).await, Err(Refusal::OtherGame.into()));
            assert_eq!(rival.send(ContinueRun { run }).await, Err(Missing::Run.into()));
            assert_eq!(rival.send(DeleteRun { run }).await, Err(Missing::Run.into()));
        }
    }
    assert_eq!(party.computer.game().position, own.position);
    assert_eq!(party.app.window().players, [crate::player()]);

    let party = party.after_a_kill().await;
    for (number, game, _) in games {
        let phone = party.come_back(&phones[number]).await;
        phone.send(Attend { screen: Some(game_of(number)), covered: false }).await.unwrap();
        phone.send(Choose { choosing: true }).await.unwrap();
        let view = phone.view().await;
        assert_eq!(view.window(), None);
        assert_eq!(timeless(view.game.unwrap().position), timeless(game.position));
        assert_eq!(view.shelf.into_iter().map(|entry| entry.run).collect::<Vec<_>>(), [game.run]);
        assert_eq!(view.in_progress, [game_of(number)]);
        assert_eq!(view.draft.recent, []);
        assert_eq!(view.told, []);
    }
}

#[tokio::test]
async fn a_guests_own_game_waits_while_the_room_plays_something_else() {
    let party = Party::new().await;
    let phone = party.join("Guest").await;
    party.start(Plan::FreePlay).await;
    phone.start(GameKind::Puzzle).await.unwrap();
    phone.place_pieces(1).await;
    let own = phone.game().await;
    party.start(super::race(crate::easy_puzzle())).await;
    party.wait(3);
    assert_ne!(phone.game().await.run, own.run);
    party.direct(Direction::Finish).await;
    party.start(Plan::FreePlay).await;
    phone.send(Attend { screen: Some(GameKind::Puzzle), covered: false }).await.unwrap();
    phone.send(ContinueGame { game: GameKind::Puzzle }).await.unwrap();
    let again = phone.game().await;
    assert_eq!((again.run, again.moves), (own.run, own.moves));
    assert!(matches!(again.position, api::Position::Puzzle(view) if view.filled.len() == 1));
}

#[tokio::test]
#[ignore = "needs MariaDB"]
async fn results_reach_the_server_only_while_the_host_says_so_with_mariadb() {
    let club = Club::start().await;
    let party = Party::new().await;
    party.computer.set_server(&club.urls[0]).await.unwrap();
    party.start(Plan::FreePlay).await;
    for (name, shares_results) in [("Private", false), ("Shared", true)] {
        party.direct(Direction::Set(Settings { shares_results, ..Settings::default() })).await;
        let phone = party.join(name).await;
        phone.start(GameKind::Puzzle).await.unwrap();
        phone.place_pieces(4).await;
    }
    party.app.close_room().await.unwrap();
    party.app.share_earlier(ShareEarlier { share: true }).await.unwrap();
    party.computer.sync().await.unwrap();
    assert_eq!(party.ranked().await.len(), 2);
    assert_eq!(party.ranked_on(Source::Server).await, ["Shared"]);
    assert_eq!(party.app.window().players, []);
}
