use api::{
    Cell, Error, GameKind, Grid, Move, OfGame, PictureId, Position, Refusal, Spec, Turn,
    commands::*,
    fragments, jigsaw, puzzle, rabbit,
    room::{Direction, Entrants, GuestStage, HostStage, Plan, RoomError},
    sudoku,
};
use picture::Square;

use super::{Party, Phone, jigsaw_of, race};
use crate::Commands;

impl Phone {
    /// Looks at a piece as a player would: which square of the whole it shows, and how it is turned.
    async fn recognise(&self, picture: &PictureId, grid: Grid, piece: Cell) -> (Cell, Turn) {
        let whole = Square::from_jpeg(&self.picture(&picture.whole_path()).await.unwrap()).unwrap();
        let seen = self.picture(&picture.piece_path(grid, piece)).await.unwrap();
        let looks = |&(cell, turn): &(Cell, Turn)| {
            let (row, column) = grid.locate(cell);
            let piece = whole.piece(grid.side().into(), row.into(), column.into());
            picture::encode(&picture::turned(piece, turn)) == seen
        };
        grid.cells().flat_map(|cell| Turn::ALL.map(|turn| (cell, turn))).find(looks).unwrap()
    }

    pub(super) async fn place_pieces(&self, count: usize) {
        let view = puzzle::View::of(&self.game().await.position).unwrap().clone();
        for piece in view.loose.into_iter().take(count) {
            let (slot, turn) = self.recognise(&view.picture, view.level.grid(), piece.cell).await;
            self.play(puzzle::Move::Select(piece.cell)).await.unwrap();
            for _ in 0..(turn.quarters() + piece.turn.quarters()) % 4 {
                self.play(puzzle::Move::Turn { clockwise: false }).await.unwrap();
            }
            self.play(puzzle::Move::Drop { piece: piece.cell, slot }).await.unwrap();
        }
    }

    /// What lies on the table, whatever it is called there.
    async fn deal(&self) -> String {
        let game = self.game().await;
        let mut seen = Vec::new();
        match game.position {
            Position::Puzzle(view) => {
                for piece in view.loose {
                    let (cell, turn) =
                        self.recognise(&view.picture, view.level.grid(), piece.cell).await;
                    seen.push((cell, Turn::from(turn.quarters() + piece.turn.quarters())));
                }
            }
            Position::Fragments(view) => {
                for fragment in view.fragments {
                    seen.push(self.recognise(&view.picture, view.grid, fragment).await);
                }
            }
            Position::Jigsaw(_) => {
                return format!("{:?}", self.whole().await);
            }
            other => return format!("{other:?}"),
        }
        format!("{seen:?}")
    }
}

#[tokio::test]
async fn everybody_gets_the_same_deal_of_each_game_latecomers_too() {
    let party = Party::new().await;
    let first = party.join("First").await;
    let specs: [Spec; 5] = [
        crate::easy_puzzle().into(),
        fragments::Spec::Photo(Grid::nearest(3)).into(),
        jigsaw_of(12),
        sudoku::Spec::Level(sudoku::Level::Easy).into(),
        rabbit::Level::Hard.into(),
    ];
    for kind in specs {
        party.start(race(kind.clone())).await;
        assert_eq!(first.stage().await, GuestStage::Countdown(3));
        assert_eq!(first.view().await.game, None);
        party.wait(5);
        let late = party.join(kind.game().slug()).await;
        assert_eq!(late.stage().await, GuestStage::Playing(kind.game()));
        assert_eq!(late.deal().await, first.deal().await);
        assert_eq!(late.game().await.seconds, 2);
        for action in [Move::Pause, fragments::Move::Jumble.into()] {
            assert!(matches!(
                late.play(action).await,
                Err(Error::Refused(Refusal::NotInThisGame | Refusal::OtherGame))
            ));
        }
        party.direct(Direction::Finish).await;
        assert_eq!(first.stage().await, GuestStage::RaceOver { finish: None, points: 0 });
    }
    party.start(Plan::FreePlay).await;
    assert_eq!(first.view().await.in_progress, []);
}

#[tokio::test]
async fn the_host_times_a_race_and_adds_up_the_evening_and_no_ranking_gets_a_result() {
    let mut party = Party::new().await;
    let mut phones = [party.join("A").await, party.join("B").await];
    for points in [[10, 8], [20, 16]] {
        party.start(race(crate::easy_puzzle())).await;
        party.wait(3 + 7);
        phones[1].place_pieces(1).await;
        phones[0].place_pieces(4).await;
        let HostStage::Field(field) = party.view().await.stage else { panic!("no race") };
        let runners: Vec<_> =
            field.runners.iter().map(|runner| (runner.percent, runner.finish)).collect();
        assert_eq!(runners, [(100, Some((1, 7))), (25, None)]);

        party = party.after_a_kill().await;
        phones = [party.come_back(&phones[0]).await, party.come_back(&phones[1]).await];
        party.wait(100);
        assert_eq!(phones[1].stage().await, GuestStage::Paused);
        party.direct(Direction::Pause(false)).await;
        party.wait(2);
        phones[1].place_pieces(3).await;
        let finish = GuestStage::RaceOver { finish: Some((2, 9)), points: points[1] };
        assert_eq!(phones[1].stage().await, finish);
        let evening = party.view().await.evening;
        assert_eq!(evening.iter().map(|row| row.points).collect::<Vec<_>>(), points);
    }
    party.app.close_room().await.unwrap();
    assert_eq!(party.ranked().await, [""; 0]);
}

#[tokio::test]
async fn a_photo_is_shown_only_once_the_host_agrees_and_only_as_it_is_framed() {
    let party = Party::new().await;
    let phone = party.join("Guest").await;
    let path = party.computer.folder.path().join("wide.jpg");
    let wide = image::RgbImage::from_fn(2400, 1200, |x, y| {
        image::Rgb(if (600..1800).contains(&x) {
            [0, (x / 8) as u8, (y / 5) as u8]
        } else {
            [255, 0, 0]
        })
    });
    std::fs::write(&path, picture::encode(&wide)).unwrap();
    party.app.drop_files(vec![path]).await;
    let photo = party.app.view().draft.photo.unwrap();
    let plan = |picture: &PictureId, shows_photo| StartActivity {
        plan: Plan::Race {
            spec: jigsaw_of(9),
            picture: Some(picture.clone()),
            shows_photo,
            entrants: Entrants::default(),
        },
    };
    let unagreed = party.app.start_activity(plan(&photo.picture, false)).await;
    assert_eq!(unagreed, Err(RoomError::PhotoNotAgreed.into()));
    let whole = party.app.start_activity(plan(&photo.source().picture, true)).await;
    assert_eq!(whole, Err(api::Missing::Photo.into()));
    party.app.start_activity(plan(&photo.picture, true)).await.unwrap();
    party.wait(3);

    let game = phone.game().await;
    assert_eq!(phone.stage().await, GuestStage::Playing(GameKind::Jigsaw));
    let shown = jigsaw::View::of(&game.position).unwrap().picture.clone();
    for path in [jigsaw::box_path(game.run), shown.overview_path(), shown.whole_path()] {
        let seen = image::load_from_memory(&phone.picture(&path).await.unwrap()).unwrap().to_rgb8();
        assert_eq!(seen.width(), seen.height());
        let red = seen.pixels().filter(|pixel| pixel[0] > 200).count();
        assert!(red < seen.len() / 3 / 100, "{path}");
    }
    for own in [photo.source().picture, photo.picture] {
        assert!(!format!("{:?}", phone.view().await).contains(own.as_str()));
        assert_eq!(phone.picture(&own.whole_path()).await, None);
    }
    party.direct(Direction::Finish).await;
    assert_eq!(phone.picture(&shown.whole_path()).await, None);
    assert_eq!(phone.picture(&jigsaw::box_path(game.run)).await, None);
}

#[tokio::test]
async fn the_host_races_too_a_child_gets_a_smaller_size_and_the_screen_shows_each_picture() {
    let party = Party::new().await;
    let (adult, child) = (party.join("Adult").await, party.join("Child").await);
    let medium = puzzle::Spec::Photo(puzzle::Level::Medium, Default::default());
    let easier = Some((crate::easy_puzzle().into(), vec![party.id_of("Child").await]));
    let entrants = Entrants { has_host: true, easier };
    let picture = Some(super::harbour());
    party.start(Plan::Race { spec: medium.into(), picture, shows_photo: false, entrants }).await;
    party.app.attend(Attend { screen: None, covered: false }).await.unwrap();
    party.wait(3);
    adult.place_pieces(2).await;
    let party = party.after_a_kill().await;
    party.direct(Direction::Pause(false)).await;
    let HostStage::Field(field) = party.view().await.stage else { panic!("no race") };
    let gaps = |runner: &api::room::Runner| runner.mosaic.as_ref().unwrap().gaps().count();
    let runners: Vec<_> = field.runners.iter().map(|it| (it.name.as_str(), gaps(it))).collect();
    assert_eq!(runners, [("Adult", 7), ("Child", 4), ("Host", 9)]);

    party.come_back(&child).await.place_pieces(4).await;
    party.come_back(&adult).await.place_pieces(7).await;
    let own = party.app.view().game.expect("the race waits for the host");
    let view = puzzle::View::of(&own.position).unwrap();
    assert!(party.app.picture(&view.picture.whole_path()).is_some());
    let action = puzzle::Move::Select(view.loose[0].cell).into();
    party.app.play(Play { run: own.run, number: 1, action }).await.unwrap();
    let position = party.app.view().game.unwrap().position;
    assert_eq!(puzzle::View::of(&position).unwrap().selected, Some(view.loose[0].cell));

    party.direct(Direction::Finish).await;
    party.start(race(crate::easy_puzzle())).await;
    party.wait(3);
    assert_eq!(party.app.view().game, None);
}
