//! A finished puzzle goes to the next player, or to another computer.

use std::{fs, path::PathBuf};

use api::{Cell, Error, GameKind, OfGame, Position, Tone, commands::*, fragments, sudoku};
use picture::sent;
use serde_json::{Value, json};

use crate::{Commands, Computer, name, player};

const GAMES: [GameKind; 4] =
    [GameKind::Puzzle, GameKind::Fragments, GameKind::Sudoku, GameKind::Jigsaw];

impl Computer {
    /// With a photo of its own.
    async fn dealt(game: GameKind) -> Self {
        let computer = Self::at(game).await;
        let (app, photo) = (&computer.app, computer.folder.path().join("own.jpg"));
        fs::write(&photo, picture::thumbnail(crate::gallery_jpeg(3)).unwrap()).unwrap();
        if game != GameKind::Sudoku {
            app.drop_files(vec![photo]).await;
        }
        match game {
            GameKind::Puzzle => {
                app.begin(crate::easy_puzzle()).await.unwrap();
            }
            GameKind::Fragments => {
                let choice = fragments::Spec::Photo(api::Grid::nearest(3));
                app.begin(choice).await.unwrap();
                computer.play(fragments::Move::Jumble.into()).await.unwrap();
            }
            GameKind::Jigsaw => computer.start_jigsaw(6).await.unwrap(),
            _ => app.begin(sudoku::Spec::Small(sudoku::Size::Four)).await.unwrap(),
        }
        computer
    }

    async fn deal(&self) -> String {
        match self.game().position {
            Position::Puzzle(view) => format!("{:?}", view.loose),
            Position::Fragments(view) => format!("{:?}", view.fragments),
            Position::Sudoku(view) => format!("{:?}", view.squares),
            _ => format!("{:?}", self.whole().await),
        }
    }

    pub async fn finish(&self) {
        while !self.game().over {
            match self.game().position {
                Position::Puzzle(_) => self.place(4).await,
                Position::Fragments(view) => {
                    let mut squares = (0..).map(Cell).zip(view.fragments);
                    let (square, lying) = squares.find(|(square, lying)| square != lying).unwrap();
                    self.play(fragments::Move::Swap(square, lying).into()).await.unwrap();
                }
                Position::Sudoku(_) => self.play(sudoku::Move::Hint.into()).await.unwrap(),
                _ => self.finish_jigsaw().await,
            }
        }
    }

    pub async fn send_puzzle(&self) -> Result<PathBuf, Error> {
        self.app.export(Export { document: Document::SentPuzzle }).await?;
        Ok(self.folder.path().join("puzzle.zip"))
    }

    async fn played(&self) -> u32 {
        self.app.record_results().await.unwrap();
        self.app.overview(GetOverview {}).await.unwrap().played
    }

    fn rivals(&self) -> Vec<String> {
        self.game().rivals.iter().map(|rival| rival.name.to_string()).collect()
    }
}

#[tokio::test]
async fn each_next_player_gets_the_same_deal_and_no_ranking_gets_their_result() {
    for game in GAMES {
        let mut computer = Computer::dealt(game).await;
        let deal = computer.deal().await;
        assert_eq!(
            computer.app.next_player(NextPlayer { name: name("Early") }).await,
            Err(Error::CannotBePassedOn)
        );
        computer.finish().await;
        let mut rivals = vec!["Player"];
        for next in ["Second", "Third"] {
            computer.app.next_player(NextPlayer { name: name(next) }).await.unwrap();
            computer.reopen(game).await;
            computer.play(api::Move::Resume).await.ok();
            assert_eq!(computer.deal().await, deal, "{game:?}");
            computer.finish().await;
            assert_eq!(computer.rivals(), rivals);
            assert_eq!((computer.game().outcome, computer.played().await), (None, 0));
            rivals.push(next);
        }
        computer.switch_to("Player").await;
        assert_eq!(computer.played().await, 1);
    }
}

#[tokio::test]
async fn a_sent_puzzle_starts_on_another_computer_with_a_ranking_of_its_own() {
    for game in GAMES {
        let sender = Computer::dealt(game).await;
        let deal = sender.deal().await;
        sender.finish().await;
        let file = sender.send_puzzle().await.unwrap();

        let (mut receiver, mut rankings) = (Computer::new(), Vec::new());
        receiver.app.launch_with(vec![file.clone()]).await;
        assert!(receiver.app.window().sent_puzzle_waits);
        receiver.show(game).await;
        receiver.switch_to("Friend").await;
        receiver.reopen(game).await;
        for _ in 0..2 {
            receiver.app.drop_files(vec![file.clone()]).await;
            receiver.show(game).await;
            receiver.play(api::Move::Resume).await.ok();
            assert_eq!(receiver.deal().await, deal, "{game:?}");
            receiver.finish().await;
            assert_eq!(receiver.rivals(), ["Player"]);
            rankings.push(receiver.game().outcome.unwrap().ranking);
        }
        assert_eq!(rankings[0], rankings[1]);
        assert!(rankings[0].key.to_string().starts_with(&format!("{}/sent/", game.slug())));
        assert_eq!(receiver.history(&rankings[0]).await.played, 2);
        assert_eq!(receiver.shelf().await, []);
    }
}

#[tokio::test]
async fn a_puzzle_that_is_sent_on_stays_in_its_ranking() {
    for game in GAMES {
        let (mut computer, mut rankings) = (Computer::dealt(game).await, Vec::new());
        computer.finish().await;
        for _ in 0..2 {
            let (file, next) = (computer.send_puzzle().await.unwrap(), Computer::at(game).await);
            next.app.drop_files(vec![file]).await;
            next.play(api::Move::Resume).await.ok();
            next.finish().await;
            rankings.push(next.game().outcome.unwrap().ranking);
            computer = next;
        }
        assert_eq!(rankings[0], rankings[1], "{game:?}");
    }
}

#[tokio::test]
async fn the_picture_that_is_shown_is_the_one_that_goes() {
    for game in GAMES {
        let mut computer = Computer::dealt(game).await;
        computer.finish().await;
        let run = computer.game().run;
        computer.reopen(game).await;
        computer.app.continue_run(ContinueRun { run }).await.unwrap();
        let shown = computer.game().passed_photo;
        assert_eq!(shown.is_none(), game == GameKind::Sudoku);
        let file = sent::open(&fs::read(computer.send_puzzle().await.unwrap()).unwrap()).unwrap();
        assert_eq!(file.jpeg.as_deref().map(api::PictureId::of), shown, "{game:?}");
    }
}

#[tokio::test]
async fn a_finished_puzzle_keeps_its_picture_while_another_player_sits_here() {
    let sender = Computer::dealt(GameKind::Puzzle).await;
    sender.finish().await;
    // The picture of a puzzle that was sent is in no library.
    let computer = Computer::at(GameKind::Puzzle).await;
    computer.app.drop_files(vec![sender.send_puzzle().await.unwrap()]).await;
    computer.play(api::Move::Resume).await.ok();
    computer.finish().await;
    let (run, picture) = (computer.game().run, computer.square_file());
    computer.switch_to("Other").await;
    computer.sweep().await;
    computer.switch_to("Player").await;
    computer.app.continue_run(ContinueRun { run }).await.unwrap();
    computer.send_puzzle().await.unwrap();

    // Leaving its finish screen lets it go.
    computer.app.choose(Choose { choosing: true }).await.unwrap();
    computer.switch_to("Other").await;
    computer.sweep().await;
    assert!(!picture.exists());
}

#[tokio::test]
async fn a_file_that_was_cut_short_is_called_a_damaged_puzzle() {
    let computer = Computer::dealt(GameKind::Puzzle).await;
    computer.finish().await;
    let path = computer.send_puzzle().await.unwrap();
    let bytes = fs::read(&path).unwrap();
    fs::write(&path, &bytes[..bytes.len() / 2]).unwrap();
    computer.app.drop_files(vec![path]).await;
    let told = computer.app.view().told.pop().unwrap().1.message.to_string();
    assert!(told.contains(&api::message!(sent_damaged).to_string()), "{told}");
}

#[tokio::test]
async fn todays_daily_goes_to_nobody() {
    let computer = Computer::at(GameKind::Puzzle).await;
    for _ in 0..2 {
        let daily = StartAs { name: player(), spec: crate::daily_puzzle().into() };
        computer.app.start_as(daily).await.unwrap();
        computer.finish().await;
        assert!(!computer.game().can_be_passed_on);
        assert_eq!(computer.send_puzzle().await, Err(Error::CannotBePassedOn));
        let next = computer.app.next_player(NextPlayer { name: name("Second") }).await;
        assert_eq!(next, Err(Error::CannotBePassedOn));
    }
}

#[tokio::test]
async fn a_bad_file_is_refused_with_its_cause_and_leaves_the_game_on_screen() {
    let sender = Computer::dealt(GameKind::Puzzle).await;
    sender.finish().await;
    let path = sender.send_puzzle().await.unwrap();
    let good = sent::open(&fs::read(&path).unwrap()).unwrap();
    let changed = |pointer, value| {
        let mut json: Value = serde_json::from_slice(&good.json).unwrap();
        *json.pointer_mut(pointer).unwrap() = value;
        sent::Files { json: json.to_string().into(), jpeg: good.jpeg.clone() }
    };
    let receiver = Computer::dealt(GameKind::Sudoku).await;
    for (files, cause) in [
        (changed("/format", json!(2)), api::message!(sent_newer)),
        (changed("/sender/name", json!(7)), api::message!(sent_damaged)),
        (changed("/deal/pieces", json!([])), api::message!(sent_no_puzzle)),
        (changed("/deal/pieces/0/cell", json!(40)), api::message!(sent_no_puzzle)),
        (sent::Files { json: good.json.clone(), jpeg: None }, api::message!(sent_no_picture)),
    ] {
        fs::write(&path, sent::build(&files).unwrap()).unwrap();
        receiver.app.drop_files(vec![path.clone()]).await;
        let mut view = receiver.app.view();
        let told = view.told.pop().unwrap().1;
        assert_eq!(told.tone, Tone::Failed);
        assert!(told.message.to_string().contains(&cause.to_string()), "{}", told.message);
        assert!(!view.choosing);
        assert!(sudoku::View::of(&view.game.unwrap().position).is_some());
    }
}

#[tokio::test]
async fn a_flat_photo_is_an_aid_to_the_next_player_and_the_receiver_too() {
    let (computer, friend) =
        (Computer::at(GameKind::Puzzle).await, Computer::at(GameKind::Puzzle).await);
    let sky = computer.folder.path().join("sky.jpg");
    image::RgbImage::from_pixel(800, 800, image::Rgb([110, 160, 230])).save(&sky).unwrap();
    computer.app.drop_files(vec![sky]).await;
    computer.app.begin(crate::easy_puzzle()).await.unwrap();
    computer.finish().await;
    friend.app.drop_files(vec![computer.send_puzzle().await.unwrap()]).await;
    computer.app.next_player(NextPlayer { name: name("Second") }).await.unwrap();
    assert!(computer.game().aided && friend.game().aided);
    friend.place(1).await;
    friend.shelf().await;
    assert!(friend.app.view().shelf[0].summary.title.to_string().ends_with("from Player"));
}

#[tokio::test]
async fn rivals_at_fragments_compare_moves_and_points() {
    let computer = Computer::dealt(GameKind::Fragments).await;
    computer.finish().await;
    let first = computer.game().tally;
    computer.app.next_player(NextPlayer { name: name("Second") }).await.unwrap();
    computer.finish().await;
    assert!(first.is_some_and(|tally| tally.moves > 0 && tally.points > 0));
    assert_eq!(computer.game().rivals[0].tally, first);
}
