//! Each guest plays what they like, and a command acts for the seat that sent it alone.

use std::sync::Arc;

use api::{
    Error, GameKind, Period, Refusal, Source, TableView,
    commands::*,
    fragments, millionaire, puzzle, rabbit,
    room::{Direction, Plan, Settings},
    sudoku,
};

use super::{Party, Phone};
use crate::{Computer, server::Club};

impl Phone {
    /// Returns a move that can be made again and again, and that shows on the table.
    pub(super) async fn start(&self, game: GameKind) -> Result<api::Move, Error> {
        self.send(Attend { screen: Some(game), covered: false }).await?;
        let picture = picture::gallery::PICTURES[0].id();
        Ok(match game {
            GameKind::Puzzle => {
                self.send(UsePicture { picture }).await?;
                self.send(DealPuzzle {
                    level: Some(puzzle::Level::Easy),
                    options: Default::default(),
                })
                .await?;
                puzzle::Move::Select(
                    puzzle::View::of(&self.game().await.table).unwrap().loose[0].cell,
                )
                .into()
            }
            GameKind::Fragments => {
                self.send(StartFragments { choice: fragments::Choice::Gallery(picture) }).await?;
                fragments::Move::Jumble.into()
            }
            GameKind::Sudoku => {
                self.send(StartSudoku { choice: sudoku::Choice::Level(sudoku::Level::VeryEasy) })
                    .await?;
                sudoku::Move::Hint.into()
            }
            GameKind::Rabbit => {
                self.send(StartRabbit { level: rabbit::Level::Hard }).await?;
                rabbit::Move::Reset.into()
            }
            GameKind::Millionaire => {
                self.send(StartMillionaire { mode: millionaire::Mode::Practice, set: None })
                    .await?;
                millionaire::Move::Use(millionaire::Lifeline::Audience).into()
            }
            GameKind::Jigsaw => {
                self.send(UsePicture { picture }).await?;
                self.send(StartJigsaw { options: Some(Default::default()) }).await?;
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
        let board = games::puzzle::board(puzzle::Level::Easy);
        let query = GetRanking { board, period: Period::AllTime, source, top: 10, current: None };
        self.app.ranking(query).await.unwrap().rows.into_iter().map(|row| row.name).collect()
    }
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
        for run in [&game.run, &own.run] {
            let stray = Play { run: run.clone(), number: 99, action: action.clone() };
            assert_eq!(rival.send(stray).await, Err(Refusal::NotNow.into()));
            assert_eq!(rival.send(ContinueRun { run: run.clone() }).await, Err(Error::Gone));
            assert_eq!(rival.send(DeleteRun { run: run.clone() }).await, Err(Error::Gone));
        }
    }
    assert_eq!(party.computer.game().table, own.table);
    assert_eq!(party.app.view().players, [crate::player()]);

    let party = party.after_a_kill().await;
    for (number, game, _) in games {
        let phone = party.come_back(&phones[number]).await;
        phone.send(Attend { screen: Some(game_of(number)), covered: false }).await.unwrap();
        phone.send(Choose { choosing: true }).await.unwrap();
        let view = phone.view().await;
        assert_eq!(view.game.unwrap().table, game.table);
        assert_eq!(view.shelf.into_iter().map(|entry| entry.run).collect::<Vec<_>>(), [game.run]);
        assert_eq!(view.in_progress, [game_of(number)]);
        assert_eq!(view.players, []);
        assert_eq!(view.player.unwrap().recent, []);
        assert_eq!(view.notices, []);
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
    let race = api::room::Race::Puzzle(puzzle::Level::Hard);
    let picture = Some(picture::gallery::PICTURES[1].id());
    party.start(Plan::Race { race, picture, shows_photo: false }).await;
    party.wait(3);
    assert_ne!(phone.game().await.run, own.run);
    party.direct(Direction::Finish).await;
    party.start(Plan::FreePlay).await;
    phone.send(Attend { screen: Some(GameKind::Puzzle), covered: false }).await.unwrap();
    phone.send(ContinueGame { game: GameKind::Puzzle }).await.unwrap();
    assert_eq!(phone.game().await.table, own.table);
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
    party.app.close_room(CloseRoom {}).await.unwrap();
    party.app.share_earlier(ShareEarlier { share: true }).await.unwrap();
    party.computer.sync().await.unwrap();
    assert_eq!(party.ranked().await.len(), 2);
    assert_eq!(party.ranked_on(Source::Server).await, ["Shared"]);
    assert_eq!(party.app.view().players, []);
}
