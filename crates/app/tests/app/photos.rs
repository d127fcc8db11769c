//! Other formats, the whole photo and its frame.

use std::{fs, path::PathBuf};

use api::{Format, Frame, GameKind, Photo, PhotoError, Preferences, commands::*};
use image::{Rgb, RgbImage};

use crate::{Commands, Computer, name};

pub const CORNER: Frame = Frame { zoom_percent: 150, across: 0, down: 0, ..Frame::CENTRED };

impl Computer {
    pub fn wide_picture(&self, file: &str) -> PathBuf {
        let path = self.folder.path().join(file);
        let paint = |x: u32, y: u32| Rgb([(x / 2) as u8, y as u8, (x * y / 300) as u8]);
        RgbImage::from_fn(480, 240, paint).save(&path).map(|()| path).unwrap()
    }

    pub async fn offered(&self) -> Photo {
        self.draft().await.photo.unwrap()
    }

    pub async fn reframe(&self, frame: Frame) {
        self.app
            .reframe(Reframe { picture: self.offered().await.picture, frame, for_another: false })
            .await
            .unwrap();
    }

    pub async fn start_as(&self, player: &str) {
        self.app
            .start_as(StartAs { name: name(player), spec: crate::easy_puzzle().into() })
            .await
            .unwrap();
    }
}

#[tokio::test]
async fn only_custom_puzzle_asks_about_a_copy_and_it_can_remember_the_answer() {
    let mut computer = Computer::at(GameKind::Puzzle).await;
    let bitmap = computer.wide_picture("scan.bmp");
    computer.app.drop_files(vec![bitmap.clone()]).await;
    let draft = computer.app.view().draft;
    assert_eq!((draft.photo, draft.problem), (None, Some(PhotoError::WrongFormat(Format::Bmp))));
    computer.app.convert_photo(ConvertPhoto {}).await.unwrap();
    let copy = computer.offered().await;

    computer.reopen(GameKind::Fragments).await;
    computer.app.drop_files(vec![bitmap.clone()]).await;
    assert_eq!(computer.offered().await, copy);

    let preferences = Preferences { always_convert: true, ..Preferences::default() };
    computer.app.set_preferences(SetPreferences { preferences }).await.unwrap();
    computer.reopen(GameKind::Puzzle).await;
    computer.app.drop_files(vec![bitmap]).await;
    assert_eq!(computer.offered().await, copy);
}

#[tokio::test]
async fn the_frame_is_remembered_with_the_photo_which_outlives_its_file() {
    let mut computer = Computer::at(GameKind::Puzzle).await;
    let file = computer.wide_picture("wide.jpg");
    computer.app.drop_files(vec![file.clone()]).await;
    let centred = computer.offered().await;
    assert_eq!(centred.whole.as_ref().map(|whole| (whole.width, whole.height)), Some((480, 240)));
    computer.reframe(CORNER).await;
    computer.start_as("Player").await;
    let framed = computer.offered().await;
    assert!(framed.picture != centred.picture);
    assert!(computer.puzzle().picture == framed.picture);

    computer.reopen(GameKind::Puzzle).await;
    computer.app.drop_files(vec![file.clone()]).await;
    assert_eq!(computer.offered().await, framed);
    fs::remove_file(file).unwrap();
    computer.reframe(CORNER.turned(true)).await;
    computer.reframe(Frame::CENTRED).await;
    assert_eq!(computer.offered().await, centred, "the same square, and so the same rankings");
    assert_eq!(computer.draft().await.recent, [centred.picture]);
    assert_eq!(computer.puzzle().picture, framed.picture, "the run keeps its own");
}

#[tokio::test]
async fn reframing_hands_no_photo_to_another_player_and_forgetting_deletes_all_of_it() {
    let computer = Computer::at(GameKind::Puzzle).await;
    computer.app.drop_files(vec![computer.wide_picture("wide.jpg")]).await;
    computer.start_as("Player").await;
    computer.place(4).await;
    computer.reframe(CORNER).await;

    let other =
        computer.app.start_as(StartAs { name: name("Other"), spec: crate::easy_puzzle().into() });
    assert_eq!(other.await, Err(api::Error::NoPicture));

    let own = computer.offered().await.picture;
    let gallery = UsePicture { picture: api::gallery::PICTURES[0].id() };
    computer.app.use_picture(gallery).await.unwrap();
    computer.start_as("Player").await;
    assert_eq!(computer.files("pictures", ".jpg").len(), 4, "two squares, a whole and a glimpse");
    computer.forget(own).await;
    assert_eq!(computer.files("pictures", ".jpg").len(), 0);
}

#[tokio::test]
async fn a_photo_whose_whole_is_lost_is_reframed_within_its_square() {
    let mut computer = Computer::at(GameKind::Puzzle).await;
    computer.app.drop_files(vec![computer.wide_picture("wide.jpg")]).await;
    computer.start_as("Player").await;
    let Photo { picture, whole, .. } = computer.offered().await;
    fs::remove_file(&computer.files("pictures", whole.unwrap().picture.as_str())[0]).unwrap();
    computer.reopen(GameKind::Puzzle).await;
    computer.reframe(CORNER).await;
    assert_eq!(computer.offered().await.whole.unwrap().picture, picture);
}

#[tokio::test]
async fn a_photo_that_came_without_its_file_keeps_its_square_when_that_is_brought() {
    let mut computer = Computer::at(GameKind::Puzzle).await;
    let file = computer.wide_picture("wide.jpg");
    computer.app.drop_files(vec![file.clone()]).await;
    computer.start_as("Player").await;
    // As an upgrade leaves it: under the name of a square that was made in another way.
    let today = computer.offered().await.picture;
    let jpeg = picture::encode(&RgbImage::from_pixel(1200, 1200, Rgb([9, 99, 199])));
    let (earlier, record) = (api::PictureId::of(&jpeg), &computer.files("photos", ".json")[0]);
    fs::write(computer.config.folder.pictures().join(format!("{earlier}.jpg")), jpeg).unwrap();
    let text = fs::read_to_string(record).unwrap().replace(today.as_str(), earlier.as_str());
    computer.files("photos", "").iter().for_each(|file| fs::remove_file(file).unwrap());
    fs::write(record.with_file_name(format!("{earlier}.json")), text.replace("glimpse", "other"))
        .unwrap();

    computer.reopen(GameKind::Puzzle).await;
    computer.app.drop_files(vec![file]).await;
    assert_eq!(computer.offered().await.picture, earlier);
}

#[tokio::test]
async fn a_cancelled_photo_changes_nothing() {
    let computer = Computer::at(GameKind::Puzzle).await;
    computer.app.drop_files(vec![computer.photo(0)]).await;
    let before = computer.offered().await;
    let (app, runtime) = (computer.app.clone(), tokio::runtime::Handle::current());
    let cancel = move || runtime.block_on(app.cancel_photo(CancelPhoto {})).unwrap();
    *computer.host.while_loading.lock().unwrap() = Some(Box::new(cancel));
    computer.app.drop_files(vec![computer.photo(1)]).await;
    assert!(computer.host.while_loading.lock().unwrap().is_none());
    assert_eq!((computer.offered().await, computer.app.view().draft.loading), (before, false));
}

#[tokio::test]
async fn a_jigsaw_is_turned_as_its_photo_was() {
    let computer = Computer::at(GameKind::Jigsaw).await;
    computer.app.drop_files(vec![computer.wide_picture("wide.jpg")]).await;
    computer.reframe(Frame::CENTRED.turned(true)).await;
    computer.start_jigsaw(8).await.unwrap();
    let api::Position::Jigsaw(view) = computer.game().position else { unreachable!() };
    assert_eq!(view.layout.size, (240, 480));
}
