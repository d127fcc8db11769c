//! What a release stored must open whole in every later one. Its fixtures never change.

use std::{
    fs,
    path::{Path, PathBuf},
};

use api::{GameKind, Language, Table, Theme, commands::*, rabbit::Character, sudoku};

use crate::{Computer, name, player};

fn fixtures(release: &str) -> PathBuf {
    testbed::workspace().join("tests/fixtures").join(release)
}

pub fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().flatten() {
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy(&entry.path(), &target);
        } else {
            // A running app may have replaced the file meanwhile.
            fs::copy(entry.path(), target).ok();
        }
    }
}

pub fn released() -> Computer {
    let computer = Computer::new();
    copy(&fixtures("1.0").join("data"), computer.folder.path());
    computer
}

#[tokio::test]
async fn the_data_folder_of_release_1_0_opens_whole() {
    let mut computer = released();
    // The second launch finds what the first has converted.
    for _ in 0..2 {
        computer.reopen(GameKind::Puzzle).await;
        assert_eq!(computer.warnings(), "");
    }
    assert_eq!(computer.files("saves", "").len(), 10);
    let view = computer.app.view();
    assert_eq!(
        (view.notices, view.in_progress, view.preferences.theme),
        (Vec::new(), GameKind::ALL[..5].to_vec(), Theme::Dark)
    );
    assert_eq!(
        view.player.map(|player| (player.name, player.account, player.recent.len())),
        Some((player(), Some(player()), 1))
    );
    for &game in &GameKind::ALL[..5] {
        computer.show(game).await;
        assert!(match computer.game().table {
            Table::Puzzle(view) =>
                view.filled.len() == 1 && computer.app.picture(&view.picture.whole_path()).is_some(),
            Table::Fragments(view) => view.jumbled && view.title == "Balloons",
            Table::Sudoku(view) => view.can_undo && view.level == Some(api::sudoku::Level::Hard),
            Table::Rabbit(view) => view.cards.len() == 6,
            Table::Millionaire(view) => view.answers.iter().flatten().count() == 2,
            Table::Jigsaw(_) | Table::Lesson(_) => false,
        });
        assert_eq!(computer.shelf().await, [computer.game().run]);
    }
    assert_eq!(computer.results().await, 1);
    assert_eq!(computer.app.question_sets(QuestionSets {}).await.unwrap()[0].questions, 3);
    assert_eq!(
        computer.app.fragments_menu(FragmentsMenu {}).await.unwrap().pop().unwrap().title,
        "Fixture"
    );
    assert_eq!(computer.app.view().server.unwrap().address, "mysql://fixture@127.0.0.1:1/fixture");
    computer.app.set_server(SetServer { form: None }).await.unwrap();
    computer
        .app
        .log_in(LogIn { name: player(), password: "fixture password".into() })
        .await
        .unwrap();
}

#[test]
fn the_pack_and_join_file_of_release_1_0_open() {
    let listing =
        custom_puzzle_app::packs::listing(&fs::read(fixtures("1.0").join("pack.zip")).unwrap())
            .unwrap();
    // Its id names its board, so it must not change either.
    assert!(fixtures("1.0").join(format!("data/packs/{}.json", listing.id)).exists());
    let address =
        records::Address::from_join_file(&fs::read(fixtures("1.0").join("join.json")).unwrap());
    assert_eq!(address.unwrap().unwrap().password(), "fixture");
}

impl Computer {
    async fn leave_what_1_1_added(&self) {
        let app = &self.app;
        let picture = app.view().player.unwrap().recent.remove(0);
        app.share_picture(SharePicture { picture, shared: true }).await.unwrap();
        self.show(GameKind::Jigsaw).await;
        app.use_picture(UsePicture { picture: picture::gallery::PICTURES[3].id() }).await.unwrap();
        self.start_jigsaw(12).await.unwrap();
        self.join(2).await;
        self.switch_to("Kid").await;
        app.set_avatar(SetAvatar { name: name("Kid"), avatar: Some(Character::ALL[0]) })
            .await
            .unwrap();
        app.set_language(SetLanguage { language: Language::from_tag("de") }).await.unwrap();
        self.show(GameKind::Sudoku).await;
        self.start_sudoku(sudoku::Choice::Small(sudoku::Size::Six)).await;
        let all = sudoku::Size::Six.cells().collect();
        self.play(sudoku::Move::Write(all, sudoku::Ink::Colour(3)).into()).await.unwrap();
        self.show(GameKind::Millionaire).await;
        app.start_lesson(StartLesson { set: None, options: Default::default() }).await.unwrap();
        self.play(api::lesson::Move::Answer(0).into()).await.unwrap();
        self.switch_to("Player").await;
    }
}

#[tokio::test]
async fn the_data_folder_and_the_files_of_release_1_1_open_whole() {
    let mut computer = Computer::new();
    copy(&fixtures("1.1").join("data"), computer.folder.path());
    computer.reopen(GameKind::Jigsaw).await;
    assert_eq!(computer.whole().await.spread.groups().count(), 10);
    computer.app.choose(Choose { choosing: true }).await.unwrap();
    let view = computer.app.view();
    assert_eq!((view.in_progress, view.album.len()), (GameKind::ALL.to_vec(), 1));
    assert_eq!(computer.results().await, 1);
    assert_eq!(computer.app.question_sets(QuestionSets {}).await.unwrap()[0].questions, 3);
    let [report] = computer.app.room_reports(RoomReports {}).await.unwrap().try_into().unwrap();
    let report = computer.app.room_report(RoomReport { id: report.id }).await.unwrap();
    assert_eq!(report.pupils[0].name, name("Guest"));

    computer.switch_to("Kid").await;
    let view = computer.app.view();
    assert_eq!((view.avatar(), view.language.tag()), (Some(Character::ALL[0]), "de"));
    computer.show(GameKind::Sudoku).await;
    let Table::Sudoku(table) = computer.game().table else { panic!("no Sudoku") };
    assert_eq!((table.size, table.squares[0].colour), (sudoku::Size::Six, Some(3)));
    computer.show(GameKind::Millionaire).await;
    assert!(matches!(computer.game().table, Table::Lesson(_)));

    computer.app.drop_files(vec![fixtures("1.1").join("sent.zip")]).await;
    computer.show(GameKind::Puzzle).await;
    assert_eq!(computer.game().rivals[0].name, player());
    assert_eq!(computer.app.view().notices, []);
}

#[tokio::test]
#[ignore = "writes the fixtures of a new release"]
async fn write_the_fixtures_of_this_release() {
    let out = fixtures(&format!(
        "{}.{}",
        env!("CARGO_PKG_VERSION_MAJOR"),
        env!("CARGO_PKG_VERSION_MINOR")
    ));
    fs::create_dir_all(out.parent().unwrap())
        .and_then(|()| fs::create_dir(&out))
        .expect("a release's fixtures are written once");
    let computer = Computer::new();
    let (app, scratch) = (&computer.app, |name: &str| computer.folder.path().join(name));
    app.set_preferences(SetPreferences {
        preferences: api::Preferences { theme: Theme::Dark, ..Default::default() },
    })
    .await
    .unwrap();
    app.register(Register {
        name: player(),
        password: "fixture password".into(),
        email: String::new(),
    })
    .await
    .unwrap();
    app.start_daily_puzzle(StartDailyPuzzle { name: player(), options: Default::default() })
        .await
        .unwrap();
    computer.start_puzzle(0).await;
    computer.place(4).await;
    computer.results().await;
    fs::rename(computer.send_puzzle().await.unwrap(), out.join("sent.zip")).unwrap();
    computer.play_everything().await;
    computer.leave_what_1_1_added().await;

    let manifest = picture::pack::Manifest::new(
        "Fixture".into(),
        picture::gallery::CREDIT.into(),
        api::Grid::nearest(3),
        None,
    );
    fs::write(
        out.join("pack.zip"),
        picture::pack::build(
            &manifest,
            &picture::thumbnail(picture::gallery::PICTURES[1].jpeg).unwrap(),
        )
        .unwrap(),
    )
    .unwrap();
    fs::write(
        out.join("join.json"),
        records::Address::parse("mysql://fixture:fixture@127.0.0.1:1/fixture")
            .unwrap()
            .to_join_file(),
    )
    .unwrap();
    fs::write(scratch("set.csv"), quiz::TEMPLATE).unwrap();
    app.drop_files(vec![scratch("set.csv")]).await;
    app.finish_import(FinishImport { title: Some("Fixture".into()) }).await.unwrap();
    for file in ["pack.zip", "join.json"] {
        app.launch_with(vec![out.join(file)]).await;
    }

    let computer = crate::room::after_a_quiz(computer).await;
    // Closing the last connection folds the write-ahead log into the database file.
    let Computer { app, folder, .. } = computer;
    app.close().await;
    for name in ["set.csv", "photo 0.jpg"] {
        fs::remove_file(folder.path().join(name)).unwrap();
    }
    copy(folder.path(), &out.join("data"));
}
