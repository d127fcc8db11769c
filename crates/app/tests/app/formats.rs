//! What a release stored must open whole in every later one. Its fixtures never change.

use std::{fs, path::PathBuf};

use api::{
    GameKind, Position, Theme, commands::*, questions::Editing, rabbit::Character, room::HostStage,
    sudoku,
};

use serde_json::{Value, json};
use store::journal;

use crate::{Commands, Computer, player};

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

#[tokio::test]
async fn the_data_folders_and_the_sent_puzzles_of_releases_1_1_and_2_0_open_whole() {
    for release in ["1.1", "2.0"] {
        has_what_1_1_added(release).await;
    }
}

async fn has_what_1_1_added(release: &str) {
    let mut computer = Computer::left_by(&fixtures(release).join("data"));
    computer.reopen(GameKind::Jigsaw).await;
    assert_eq!(computer.whole().await.spread.groups().count(), 10);
    computer.app.choose(Choose { choosing: true }).await.unwrap();
    let view = computer.app.view();
    assert_eq!((view.in_progress, view.draft.album.len()), (GameKind::ALL.to_vec(), 1));
    assert_eq!(computer.results().await, 1);
    assert_eq!(computer.app.question_sets(QuestionSets {}).await.unwrap()[0].questions, 3);
    let report = computer.app.room_reports(RoomReports {}).await.unwrap().remove(0);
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

    computer.app.drop_files(vec![fixtures(release).join("sent.zip")]).await;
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
            let now = json!(computer.game());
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
            editing: Editing::Set(set.id),
            filter: Default::default(),
        });
        let row = page.await.unwrap().rows.remove(1);
        assert_eq!((&*row.draft.question, row.typeset), (r"=1+1 is \(2\) for $3?", Vec::new()));
    }
    let join = fs::read(fixtures("1.1").join("join-with-certificate.json")).unwrap();
    assert_eq!(records::Address::from_join_file(&join).unwrap().unwrap().password(), "Pz9-fixture");
}

#[tokio::test]
async fn the_classes_pages_codes_and_photos_of_release_2_0_open_whole() {
    let (files, mut computer) = (fixtures("2.0"), Computer::left_by(&fixtures("2.0").join("data")));
    computer.reopen(GameKind::Puzzle).await;
    let app = &computer.app;
    let waiting = app.list_photos(ListPhotos {}).await.unwrap().photos.remove(0).picture;
    app.use_picture(UsePicture { picture: waiting.clone() }).await.unwrap();
    assert_ne!(computer.offered().await.picture, waiting, "its square is made from its original");

    let id = app.list_classes(ListClasses {}).await.unwrap()[0].id;
    let averages = async || {
        let rows = app.term(GetTerm { id, page: 0 }).await.unwrap().rows;
        Vec::from_iter(rows.iter().map(|row| row.average))
    };
    assert_eq!(averages().await, [Some(100), None]);
    app.drop_files(vec![files.join("code.txt")]).await;
    assert_eq!(averages().await, [Some(100); 2]);

    let kinds = computer.sets().await.remove(1);
    let page = computer.page(&Editing::Set(kinds.id)).await;
    assert_eq!((kinds.questions, page.language.as_deref()), (6, Some("en")));
    for file in ["set.csv", "homework.html"] {
        let other = Computer::at(GameKind::Millionaire).await;
        other.app.drop_files(vec![files.join(file)]).await;
        other.keep(None).await;
        assert_eq!(other.sets().await[0].content, kinds.content, "{file}");
    }
    app.drop_files(vec![files.join("gift.html")]).await;
    assert_eq!(app.view().summons, Some(GameKind::Sudoku));
    assert_eq!(computer.warnings(), "");
}

#[tokio::test]
async fn a_run_that_release_2_0_was_killed_in_replays_to_where_that_release_got() {
    for game in GameKind::ALL {
        let killed = fixtures("2.0").join("killed").join(game.slug());
        let mut computer = Computer::left_by(&killed);
        let then: Value =
            serde_json::from_slice(&fs::read(killed.with_extension("json")).unwrap()).unwrap();
        computer.reopen(game).await;
        let now = json!(computer.game());
        assert_eq!((&now["run"], computer.warnings()), (&then["run"], String::new()));
        let [now, then] = [&now, &then]
            .map(|view| view["position"].as_object().unwrap().values().next().unwrap());
        for (_, fact) in same_facts(game.slug()) {
            assert!(then.pointer(fact).is_some(), "{game:?}: {fact}");
            assert_eq!(now.pointer(fact), then.pointer(fact), "{game:?}: {fact}");
        }
    }
}
