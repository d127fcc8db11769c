//! A command acts for the seat that sent it, and for no other.

use std::sync::Arc;

use api::{
    AppView, Error, GameKind, MOST_RUNS, Name, Refusal, commands::*, fragments, millionaire,
    puzzle, rabbit, sudoku,
};
use custom_puzzle_app::{Room, Seat, Undelivered};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::Computer;

fn admit(room: &Room, number: usize) -> Seat {
    let name = Name::new(&format!("Guest {number}")).unwrap();
    room.admit(Uuid::from_u128(number as u128 + 1), name, Arc::new(|_: AppView| ()))
}

/// As a guest's page would send it.
async fn send<C: Command>(seat: &Seat, command: C) -> Result<Value, Error> {
    seat.dispatch(C::NAME, json!(command)).await.unwrap().result
}

/// Returns a move that can be made again and again, and that shows on the table.
async fn start(seat: &Seat, game: GameKind) -> Result<api::Move, Error> {
    send(seat, Attend { screen: Some(game), covered: false }).await?;
    let picture = picture::gallery::PICTURES[0].id();
    Ok(match game {
        GameKind::Puzzle => {
            send(seat, UsePicture { picture }).await?;
            send(
                seat,
                DealPuzzle { level: Some(puzzle::Level::Easy), options: Default::default() },
            )
            .await?;
            puzzle::Move::Select(api::Cell(2)).into()
        }
        GameKind::Fragments => {
            send(seat, StartFragments { choice: fragments::Choice::Gallery(picture) }).await?;
            fragments::Move::Jumble.into()
        }
        GameKind::Sudoku => {
            send(seat, StartSudoku { choice: sudoku::Choice::Level(sudoku::Level::VeryEasy) })
                .await?;
            sudoku::Move::Hint.into()
        }
        GameKind::Rabbit => {
            send(seat, StartRabbit { level: rabbit::Level::Hard }).await?;
            rabbit::Move::Reset.into()
        }
        GameKind::Millionaire => {
            send(seat, StartMillionaire { mode: millionaire::Mode::Practice, set: None }).await?;
            millionaire::Move::Use(millionaire::Lifeline::Audience).into()
        }
        GameKind::Jigsaw => {
            send(seat, UsePicture { picture }).await?;
            send(seat, StartJigsaw { options: Some(Default::default()) }).await?;
            api::jigsaw::Move::Guide(true).into()
        }
    })
}

#[tokio::test(flavor = "multi_thread")]
async fn fifty_seats_play_at_once_and_none_sees_or_changes_anothers_run() {
    let mut computer = Computer::new();
    computer.start_puzzle(0).await;
    computer.place(1).await;
    let own = computer.game();
    let room = computer.app.open_room();
    let game_of = |number: usize| GameKind::ALL[number % GameKind::ALL.len()];

    let mut playing = tokio::task::JoinSet::new();
    for number in 0..50 {
        let seat = admit(&room, number);
        playing.spawn(async move {
            let action = start(&seat, game_of(number)).await.unwrap();
            let run = seat.view().game.unwrap().run;
            send(&seat, Play { run: run.clone(), number: 1, action: action.clone() })
                .await
                .unwrap();
            for number in 2..12 {
                send(&seat, Play { run: run.clone(), number, action: action.clone() }).await.ok();
            }
            (number, seat.view().game.unwrap(), action)
        });
    }
    let games = playing.join_all().await;

    for (number, game, action) in &games {
        // The next seat that has the same game on screen.
        let rival = admit(&room, (number + GameKind::ALL.len()) % 48);
        for run in [&game.run, &own.run] {
            let stray = Play { run: run.clone(), number: 99, action: action.clone() };
            assert_eq!(send(&rival, stray).await, Err(Refusal::NotNow.into()));
            assert_eq!(send(&rival, ContinueRun { run: run.clone() }).await, Err(Error::Gone));
            assert_eq!(send(&rival, DeleteRun { run: run.clone() }).await, Err(Error::Gone));
        }
    }
    assert_eq!(computer.game().table, own.table);
    assert_eq!(computer.app.view().players, [crate::player()]);

    drop(room);
    computer.reopen(GameKind::Puzzle).await;
    let room = computer.app.open_room();
    for (number, game, _) in games {
        let seat = admit(&room, number);
        send(&seat, Attend { screen: Some(game_of(number)), covered: false }).await.unwrap();
        send(&seat, Choose { choosing: true }).await.unwrap();
        let view = seat.view();
        assert_eq!(view.game.unwrap().table, game.table);
        assert_eq!(view.shelf.into_iter().map(|entry| entry.run).collect::<Vec<_>>(), [game.run]);
        assert_eq!(view.in_progress, [game_of(number)]);
        assert_eq!(view.players, []);
        assert_eq!(view.player.unwrap().recent, []);
        assert_eq!(view.notices, []);
    }
}

#[tokio::test]
async fn a_guest_cannot_send_any_of_the_devices_commands() {
    macro_rules! names {
        (seat $seat:tt device { $($(#[$doc:meta])* $name:ident: $request:ident $fields:tt -> $reply:ty;)* }) => {
            const DEVICE_COMMANDS: &[&str] = &[$(stringify!($name)),*];
        };
    }
    let computer = Computer::new();
    let room = computer.app.open_room();
    let guest = admit(&room, 0);
    api::with_commands_by_sender!(names);
    for name in DEVICE_COMMANDS {
        let as_guest = guest.dispatch(name, json!({})).await;
        assert!(matches!(as_guest, Err(Undelivered::Unknown)), "{name}");
        let as_window = computer.app.dispatch(name, json!(0)).await;
        assert!(matches!(as_window, Err(Undelivered::Malformed(_))), "{name}");
    }
}

#[tokio::test]
async fn a_guest_cannot_use_a_players_photo_or_fill_the_disk_with_runs() {
    let computer = Computer::new();
    computer.start_puzzle(0).await;
    let room = computer.app.open_room();
    let guest = admit(&room, 0);
    assert_eq!(
        send(&guest, UsePicture { picture: computer.puzzle().picture }).await,
        Err(Error::Gone)
    );
    for _ in 0..MOST_RUNS {
        let action = start(&guest, GameKind::Rabbit).await.unwrap();
        send(&guest, Play { run: guest.view().game.unwrap().run, number: 1, action })
            .await
            .unwrap();
    }
    assert_eq!(start(&guest, GameKind::Rabbit).await, Err(Error::ShelfFull));
}
