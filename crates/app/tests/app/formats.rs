//! What a release stored must open whole in every later one. Its fixtures never change.

use std::{fs, path::PathBuf};

use api::{GameKind, Language, Position, Theme, commands::*, rabbit::Character, sudoku};

use serde_json::Value;

use crate::{Commands, Computer, name, player};

pub fn fixtures(release: &str) -> PathBuf {
    testbed::workspace().join("tests/fixtures").join(release)
}

pub fn released() -> Computer {
    Computer::left_by(&fixtures("1.0").join("data"))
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
        (view.told, view.in_progress, view.preferences.theme),
        (Vec::new(), GameKind::ALL[..5].to_vec(), Theme::Dark)
    );
    assert_eq!(
        view.player.map(|player| (player.name, player.account)),
        Some((player(), Some(player())))
    );
    assert_eq!(computer.draft().await.recent.len(), 1);
    for &game in &GameKind::ALL[..5] {
        computer.show(game).await;
        assert!(match computer.game().position {
            Position::Puzzle(view) =>
                view.filled.len() == 1 && computer.app.picture(&view.picture.whole_path()).is_some(),
            Position::Fragments(view) => view.jumbled && view.title.to_string() == "Balloons",
            Position::Sudoku(view) => view.can_undo && view.level == Some(api::sudoku::Level::Hard),
            Position::Rabbit(view) => view.cards.len() == 6,
            Position::Millionaire(view) => view.removed.len() == 2,
            Position::Jigsaw(_) | Position::Lesson(_) => false,
        });
        assert_eq!(computer.shelf().await, [computer.game().run]);
    }
    assert_eq!(computer.results().await, 1);
    assert_eq!(computer.app.question_sets(QuestionSets {}).await.unwrap()[0].questions, 3);
    assert_eq!(
        computer
            .app
            .menu(GetMenu { game: GameKind::Fragments })
            .await
            .unwrap()
            .pop()
            .unwrap()
            .cover
            .title
            .to_string(),
        "Fixture"
    );
    assert_eq!(
        computer.app.window().server.unwrap().address,
        "mysql://fixture@127.0.0.1:1/fixture"
    );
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
    // Its id names its ranking, so it must not change either.
    assert!(fixtures("1.0").join(format!("data/packs/{}.json", listing.id)).exists());
    let address =
        records::Address::from_join_file(&fs::read(fixtures("1.0").join("join.json")).unwrap());
    assert_eq!(address.unwrap().unwrap().password(), "fixture");
}

impl Computer {
    async fn leave_what_1_1_added(&self) {
        let app = &self.app;
        let picture = self.draft().await.recent.remove(0);
        self.share(&picture, api::Sharing::AsShown).await;
        self.show(GameKind::Jigsaw).await;
        app.use_picture(UsePicture { picture: api::gallery::PICTURES[3].id() }).await.unwrap();
        self.start_jigsaw(12).await.unwrap();
        self.join(2).await;
        self.switch_to("Kid").await;
        app.set_avatar(SetAvatar { name: name("Kid"), avatar: Some(Character::ALL[0]) })
            .await
            .unwrap();
        app.set_language(SetLanguage { language: Language::from_tag("de") }).await.unwrap();
        self.show(GameKind::Sudoku).await;
        self.start_sudoku(sudoku::Spec::Small(sudoku::Size::Six)).await;
        let all = sudoku::Size::Six.cells().collect();
        self.play(sudoku::Move::Write(all, sudoku::Ink::Colour(3)).into()).await.unwrap();
        self.show(GameKind::Millionaire).await;
        app.begin(api::lesson::Spec {
            set: None,
            selection: Default::default(),
            is_practice: false,
        })
        .await
        .unwrap();
        self.play(api::lesson::Move::Answer(api::questions::Response::Choice(0)).into())
            .await
            .unwrap();
        self.switch_to("Player").await;
    }
}

#[tokio::test]
async fn the_data_folder_and_the_files_of_release_1_1_open_whole() {
    let mut computer = Computer::left_by(&fixtures("1.1").join("data"));
    computer.reopen(GameKind::Jigsaw).await;
    assert_eq!(computer.whole().await.spread.groups().count(), 10);
    computer.app.choose(Choose { choosing: true }).await.unwrap();
    let view = computer.app.view();
    assert_eq!((view.in_progress, view.draft.album.len()), (GameKind::ALL.to_vec(), 1));
    assert_eq!(computer.results().await, 1);
    assert_eq!(computer.app.question_sets(QuestionSets {}).await.unwrap()[0].questions, 3);
    let [report] = computer.app.room_reports(RoomReports {}).await.unwrap().try_into().unwrap();
    let report = computer.app.room_report(RoomReport { id: report.id }).await.unwrap();
    assert_eq!(report.report.pupils[0].name, "Guest");

    computer.switch_to("Kid").await;
    let view = computer.app.view();
    assert_eq!((view.avatar(), view.language.tag()), (Some(Character::ALL[0]), "de"));
    computer.show(GameKind::Sudoku).await;
    let Position::Sudoku(table) = computer.game().position else { panic!("no Sudoku") };
    assert_eq!((table.size, table.squares[0].colour), (sudoku::Size::Six, Some(3)));
    computer.show(GameKind::Millionaire).await;
    assert!(matches!(computer.game().position, Position::Lesson(_)));

    computer.app.drop_files(vec![fixtures("1.1").join("sent.zip")]).await;
    computer.show(GameKind::Puzzle).await;
    assert_eq!(computer.game().rivals[0].name, player());
    assert_eq!(computer.app.view().told, []);
}

#[tokio::test]
async fn a_run_that_release_1_1_was_killed_in_replays_to_where_that_release_got() {
    let games = GameKind::ALL.map(|game| (game.slug(), game));
    for (folder, game) in games.into_iter().chain([("lesson", GameKind::Millionaire)]) {
        let killed = fixtures("1.1").join("killed");
        let mut computer = Computer::left_by(&killed.join(folder));
        let then: Value =
            serde_json::from_slice(&fs::read(killed.join(format!("{folder}.json"))).unwrap())
                .unwrap();
        for _ in 0..2 {
            computer.reopen(game).await;
            assert_eq!(computer.warnings(), "", "{folder}");
            let now = serde_json::json!(computer.game());
            for field in ["run", "seconds", "aided", "over"] {
                assert_eq!(now[field], then[field], "{folder}: {field}");
            }
            let [now, then] = [&now["position"], &then["table"]]
                .map(|game| game.as_object().unwrap().values().next().unwrap());
            for (old, new) in same_facts(folder) {
                assert!(then.pointer(old).is_some(), "{folder}: {old}");
                assert_eq!(now.pointer(new), then.pointer(old), "{folder}: {old}");
            }
        }
    }
}

/// Where the view of 1.1 has what a player would miss, and where today's has it.
fn same_facts(game: &str) -> Vec<(&'static str, &'static str)> {
    let (unmoved, moved): (&[_], &[_]) = match game {
        "puzzle" => (&["/loose", "/filled", "/selected"], &[]),
        "fragments" => (&["/fragments", "/moves", "/points", "/limits"], &[]),
        "sudoku" => (&["/squares", "/can_undo", "/can_redo"], &[]),
        "white-rabbit" => (&["/cards", "/caught", "/stage", "/pace"], &[]),
        "jigsaw" => (&["/joins_left", "/revision", "/layout", "/trays"], &[]),
        "lesson" => (
            &["/step", "/right_at_first"],
            &[
                ("/shown/question", "/shown/question/text"),
                ("/shown/answers/0", "/shown/answers/0/text"),
                ("/shown/answers/1", "/shown/answers/1/text"),
            ],
        ),
        _ => (&["/step", "/score", "/used", "/votes"], &[("/question", "/shown/question/text")]),
    };
    unmoved.iter().map(|&field| (field, field)).chain(moved.iter().copied()).collect()
}

/// No fixture has a room between activities, a change of settings or a readmitted guest.
#[tokio::test]
async fn a_waiting_room_of_release_1_1_has_its_guests_and_its_settings() {
    for (activity, stage) in [("Lobby", HostStage::Lobby), ("FreePlay", HostStage::FreePlay)] {
        let mut computer = Computer::left_by(&fixtures("1.1").join("rooms/quiz-resumed"));
        let file = computer.config.folder.room();
        let mut start = journal::content(&fs::read(&file).unwrap()).unwrap();
        start["activity"] = activity.into();
        let (mut settings, mut back) = (start["settings"].clone(), start["members"]["1"].clone());
        settings["made_up_names"] = true.into();
        back["token"] = "0".repeat(32).into();
        let lines = [
            start,
            json!({ "ms": 0, "event": { "Directed": { "Set": settings } } }),
            json!({ "ms": 0, "event": { "Directed": { "Readmit": 1 } } }),
            json!({ "ms": 0, "event": { "Joined": [1, back] } }),
        ];
        fs::write(&file, lines.map(|line| journal::line(&line)).concat()).unwrap();

        computer.reopen(GameKind::Puzzle).await;
        computer.app.open_room(OpenRoom {}).await.unwrap();
        let room = computer.app.room(GetRoom {}).await.unwrap().unwrap();
        assert_eq!(computer.warnings(), "", "{activity}");
        assert_eq!((room.stage, room.settings.made_up_names), (stage, true));
        let guests: Vec<_> =
            room.guests.iter().map(|guest| (guest.character, guest.is_readmitted)).collect();
        assert_eq!(guests, [0, 1, 2].map(|guest| (Character::ALL[guest], false)));
    }
}

#[tokio::test]
async fn the_exported_set_and_the_join_file_of_release_1_1_open() {
    for file in ["set.csv", "set.zip"] {
        let computer = Computer::at(GameKind::Millionaire).await;
        computer.app.drop_files(vec![fixtures("1.1").join(file)]).await;
        let title = computer.app.window().quiz_import.unwrap().title;
        computer.app.keep_import(KeepImport { title, replacing: None }).await.unwrap();
        let set = computer.app.question_sets(QuestionSets {}).await.unwrap().remove(0);
        assert_eq!((set.questions, set.unfinished), (2, 1));
        // Only the ZIP carries the picture, which is a part of the ranking's key.
        assert_eq!(set.content.as_str() == "abc2b8e910b35c1fb03db8b29fb2790c", file == "set.zip");
        let page = computer.app.question_page(QuestionPage {
            editing: api::questions::Editing::Set(set.id),
            filter: Default::default(),
        });
        let row = page.await.unwrap().rows.remove(1);
        assert_eq!((&*row.draft.question, row.typeset), (r"=1+1 is \(2\) for $3?", Vec::new()));
    }
    let join = fs::read(fixtures("1.1").join("join-with-certificate.json")).unwrap();
    assert_eq!(records::Address::from_join_file(&join).unwrap().unwrap().password(), "Pz9-fixture");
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
    app.start_as(StartAs { name: player(), spec: crate::daily_puzzle().into() }).await.unwrap();
    computer.start_puzzle(0).await;
    computer.place(4).await;
    computer.results().await;
    fs::rename(computer.send_puzzle().await.unwrap(), out.join("sent.zip")).unwrap();
    computer.play_everything().await;
    computer.leave_what_1_1_added().await;

    let manifest = picture::pack::Manifest::new(
        "Fixture".into(),
        api::message!(credit_gallery).to_string(),
        api::Grid::nearest(3),
        None,
    );
    fs::write(
        out.join("pack.zip"),
        picture::pack::build(&manifest, &picture::thumbnail(crate::gallery_jpeg(1)).unwrap())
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
    app.keep_import(KeepImport { title: "Fixture".into(), replacing: None }).await.unwrap();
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
    testbed::copy_folder(folder.path(), &out.join("data"));
}
