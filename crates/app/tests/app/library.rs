//! The library of photos: many at once, Undo, and how much of a photo others get.

use std::{fs, path::PathBuf};

use api::{
    Arrivals, Format, GameKind, LibraryPhoto, PhotoError, PictureId, Sharing,
    commands::*,
    room::{Plan, Questions, Source},
};

use image::{Rgb, RgbImage};

use crate::{Commands, Computer, photos::CORNER};

impl Computer {
    pub async fn share(&self, picture: &PictureId, sharing: Sharing) {
        self.app
            .share_photos(SharePhotos { pictures: vec![picture.clone()], sharing })
            .await
            .unwrap();
    }

    /// Beyond Undo.
    pub async fn forget(&self, picture: PictureId) {
        self.app.remove_photos(RemovePhotos { pictures: vec![picture] }).await.unwrap();
        self.sweep().await;
    }

    /// Closing the screen of photos deletes the pictures that nothing needs.
    pub async fn sweep(&self) {
        self.app.attend_photos(AttendPhotos { open: false }).await.unwrap();
    }

    async fn library(&self) -> Vec<LibraryPhoto> {
        self.app.list_photos(ListPhotos {}).await.unwrap().photos
    }

    async fn pick(&self, picture: &PictureId) {
        self.app.use_picture(UsePicture { picture: picture.clone() }).await.unwrap();
    }

    fn holiday(&self, count: usize) -> PathBuf {
        let folder = self.folder.path().join("holiday");
        fs::create_dir_all(folder.join("day 2")).unwrap();
        for index in 0..count {
            let name = format!("{}{index}.JPG", ["", "day 2/"][index % 2]);
            let paint = |x: u32, y: u32| Rgb([(index * 37) as u8, (x * 2) as u8, (y * 2) as u8]);
            RgbImage::from_fn(120, 90, paint).save(folder.join(name)).unwrap();
        }
        folder
    }

    async fn bring(&self, folder: &PathBuf) -> Arrivals {
        self.app.drop_files(vec![folder.into()]).await;
        self.app.window().arrivals.unwrap()
    }
}

#[tokio::test]
async fn a_folder_comes_in_once_and_outlasts_a_kill_and_itself() {
    let mut computer = Computer::at(GameKind::Puzzle).await;
    let folder = computer.holiday(4);
    let tagged = [fs::read(folder.join("0.JPG")).unwrap(), b"a new tag".into()].concat();
    fs::write(folder.join("copy.jpg"), tagged).unwrap();
    fs::write(folder.join("raw.raf"), b"FUJIFILMCCD-RAW 0201").unwrap();
    [".DS_Store", "0.AAE"].into_iter().for_each(|name| fs::write(folder.join(name), "x").unwrap());
    let problems = vec![("raw.raf".to_owned(), PhotoError::WrongFormat(Format::Raw))];
    let first = Arrivals { total: 6, added: 4, repeats: 1, unread: 1, problems, is_over: true };
    assert_eq!(computer.bring(&folder).await, first);
    assert_eq!(computer.bring(&folder).await, Arrivals { added: 0, repeats: 5, ..first });

    fs::remove_dir_all(folder).unwrap();
    computer.reopen(GameKind::Puzzle).await;
    let mut played = Vec::new();
    for _ in 0..4 {
        computer.app.surprise_me(SurpriseMe {}).await.unwrap();
        computer.start_as("Player").await;
        assert!(!played.contains(&computer.puzzle().picture), "one that was not yet played");
        played.push(computer.puzzle().picture);
    }
    assert_eq!(
        (computer.library().await.len(), computer.files("photos", ".original").len()),
        (4, 0)
    );
    computer.switch_to("Other").await;
    assert_eq!(computer.library().await, []);
}

#[tokio::test]
async fn one_of_many_has_the_square_that_it_has_alone() {
    let [many, one] = [Computer::at(GameKind::Puzzle).await, Computer::at(GameKind::Puzzle).await];
    let folder = many.holiday(1);
    many.bring(&folder).await;
    many.pick(&many.library().await[0].picture).await;
    one.app.drop_files(vec![folder.join("0.JPG")]).await;
    assert_eq!(many.offered().await, one.offered().await);
}

#[tokio::test]
async fn cancel_keeps_what_has_arrived() {
    let computer = Computer::at(GameKind::Puzzle).await;
    let (app, runtime) = (computer.app.clone(), tokio::runtime::Handle::current());
    let cancel = move || runtime.block_on(app.cancel_arrivals(CancelArrivals {})).unwrap();
    *computer.host.while_loading.lock().unwrap() = Some(Box::new(cancel));
    // Enough that the other workers cannot finish while one of them cancels.
    let arrivals = computer.bring(&computer.holiday(200)).await;
    assert!(
        (1..200).contains(&arrivals.added) && arrivals.total == arrivals.added + arrivals.repeats,
        "{arrivals:?}"
    );
    assert_eq!(computer.library().await.len(), arrivals.added);
}

#[tokio::test]
async fn a_removal_is_undone_even_after_a_second_click() {
    let computer = Computer::at(GameKind::Puzzle).await;
    computer.bring(&computer.holiday(3)).await;
    computer.share(&computer.library().await[0].picture, Sharing::AsShown).await;
    let before = computer.library().await;
    for _ in 0..2 {
        let pictures = before[..2].iter().map(|photo| photo.picture.clone()).collect();
        computer.app.remove_photos(RemovePhotos { pictures }).await.unwrap();
    }
    assert_eq!(computer.library().await, before[2..]);
    computer.app.restore_photos(RestorePhotos {}).await.unwrap();
    assert_eq!(computer.library().await, before);
    computer.pick(&before[0].picture).await;
    for photo in computer.library().await {
        computer.forget(photo.picture).await;
    }
    assert_eq!((computer.files("photos", ""), computer.files("pictures", "")), Default::default());
}

#[tokio::test]
async fn the_family_gets_the_framed_part_unless_its_owner_gives_the_whole() {
    let mut computer = Computer::at(GameKind::Jigsaw).await;
    computer.app.drop_files(vec![computer.wide_picture("wide.jpg")]).await;
    computer.reframe(CORNER).await;
    let own = computer.offered().await;
    for (sharing, source) in
        [(Sharing::AsShown, &own.picture), (Sharing::Whole, &own.source().picture)]
    {
        computer.switch_to("Player").await;
        computer.share(&own.picture, sharing).await;
        computer.switch_to("Other").await;
        computer.reopen(GameKind::Jigsaw).await;
        let [listed] = computer.library().await.try_into().unwrap();
        assert_eq!(
            (listed.shown == own.picture, listed.whole),
            (sharing == Sharing::AsShown, None)
        );
        computer.pick(&listed.picture).await;
        assert_eq!(computer.offered().await.source().picture, *source);
        computer.start_jigsaw(6).await.unwrap();
        computer.finish().await;
        assert_eq!(computer.game().passed_photo.as_ref(), Some(source));
    }
    computer.switch_to("Player").await;
    computer.share(&own.picture, Sharing::Nothing).await;
    computer.switch_to("Other").await;
    assert_eq!((computer.library().await, computer.draft().await.photo), Default::default());
}

#[tokio::test]
async fn each_players_frame_of_a_shared_photo_sticks_before_it_is_played() {
    let mut computer = Computer::at(GameKind::Puzzle).await;
    computer.app.drop_files(vec![computer.wide_picture("wide.jpg")]).await;
    computer.start_as("Player").await;
    computer.share(&computer.offered().await.picture, Sharing::AsShown).await;
    computer.reframe(CORNER).await;
    let owners = computer.offered().await.picture;
    computer.switch_to("Other").await;
    assert_eq!(computer.draft().await.album, std::slice::from_ref(&owners));
    computer.pick(&owners).await;
    computer.reframe(CORNER.turned(true)).await;
    computer.reopen(GameKind::Puzzle).await;
    computer.pick(&owners).await;
    assert_eq!(computer.offered().await.frame, CORNER.turned(true));
}

#[tokio::test]
async fn a_new_player_is_not_shown_the_last_ones_photo() {
    let computer = Computer::new();
    computer.start_puzzle(0).await;
    assert!(computer.draft().await.is_private);
    computer.switch_to("New").await;
    let draft = computer.draft().await;
    assert_eq!((draft.photo, draft.recent), Default::default());
}

#[tokio::test]
async fn an_open_room_keeps_the_pictures_of_its_answers_when_their_set_is_gone() {
    let mut computer = Computer::at(GameKind::Millionaire).await;
    let jpeg = crate::gallery_jpeg(0).to_vec();
    let id = PictureId::of(&jpeg);
    let draft = api::questions::Draft {
        question: "Which?".into(),
        answers: vec!["This".into(), "That".into()],
        answer_pictures: vec![Some(id.clone())],
        right: Some(0),
        ..Default::default()
    };
    let csv = quiz::to_csv(&[draft], &Default::default());
    let file = computer.folder.path().join("set.zip");
    fs::write(&file, quiz::to_zip(&csv, [(id, jpeg)]).unwrap()).unwrap();
    computer.app.drop_files(vec![file]).await;
    let set = computer.keep(None).await;
    let picture = computer.drafts(&set).await.remove(0).answer_pictures.remove(0).unwrap();

    computer.reopen(GameKind::Millionaire).await;
    computer.app.open_room(OpenRoom {}).await.unwrap();
    let questions = Questions { source: Source::Set(set), selection: Default::default() };
    let plan = Plan::Quiz(questions, Default::default());
    computer.app.start_activity(StartActivity { plan }).await.unwrap();
    fs::remove_dir_all(computer.config.folder.question_sets()).unwrap();
    computer.sweep().await;
    assert_eq!(computer.files("pictures", picture.as_str()).len(), 1);

    computer.app.close_room().await.unwrap();
    computer.sweep().await;
    assert_eq!(computer.files("pictures", picture.as_str()).len(), 0);
}
