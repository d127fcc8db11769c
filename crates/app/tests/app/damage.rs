//! Damage is always told, and nothing more is lost.

use std::{
    fs,
    time::{Duration, SystemTime},
};

use api::{Error, GameKind, Move, commands::*};

use crate::{Commands, Computer, formats::released, player};

/// Two pieces are in the snapshot, and a third only in the journal.
async fn three_pieces_placed() -> Computer {
    let computer = Computer::new();
    computer.start_puzzle(0).await;
    computer.place(2).await;
    computer.play(Move::Pause).await.unwrap();
    computer.play(Move::Resume).await.unwrap();
    computer.place(1).await;
    computer
}

#[tokio::test]
async fn a_torn_journal_loses_only_the_moves_since_the_snapshot_and_says_so() {
    let damages: [fn(Vec<u8>) -> Vec<u8>; 4] = [
        |_| Vec::new(),
        |good| good[..good.len() - 9].to_vec(),
        |good| vec![0; good.len()],
        |good| String::from_utf8(good).unwrap().replace("Drop", "Drip").into(),
    ];
    for damage in damages {
        let mut computer = three_pieces_placed().await;
        let journal = computer.files("saves", ".journal").remove(0);
        let damaged = damage(fs::read(&journal).unwrap());
        fs::write(&journal, &damaged).unwrap();
        computer.reopen(GameKind::Puzzle).await;
        let aside = computer.files("saves", "damaged").remove(0);
        assert_eq!(fs::read(&aside).unwrap(), damaged);
        assert!(computer.warnings().contains("your latest moves may be lost"));
        assert!(computer.warnings().contains(aside.to_str().unwrap()));
        assert_eq!(computer.puzzle().filled.len(), 2);

        computer.play(Move::Resume).await.unwrap();
        computer.place(1).await;
        computer.reopen(GameKind::Puzzle).await;
        assert_eq!(computer.warnings(), "");
        assert_eq!(computer.puzzle().filled.len(), 3);
    }
}

#[tokio::test]
async fn a_journal_cut_at_any_byte_opens_at_or_after_the_snapshot() {
    let mut computer = three_pieces_placed().await;
    let [snapshot, journal] =
        [".json", ".journal"].map(|part| computer.files("saves", part).remove(0));
    let [good_snapshot, good_journal] = [&snapshot, &journal].map(|file| fs::read(file).unwrap());
    for length in (0..good_journal.len()).step_by(37) {
        fs::write(&snapshot, &good_snapshot).unwrap();
        fs::write(&journal, &good_journal[..length]).unwrap();
        computer.reopen(GameKind::Puzzle).await;
        assert!(computer.puzzle().filled.len() >= 2, "{length}");
    }
}

#[tokio::test]
async fn a_damaged_set_or_pack_is_set_aside_and_told_once() {
    for (folder, name) in [("questions", "A question set"), ("packs", "A Fragments pack")] {
        let mut computer = released();
        fs::write(computer.files(folder, ".json").remove(0), "{").unwrap();
        computer.reopen(GameKind::Puzzle).await;
        for _ in 0..2 {
            computer.app.rankings(Rankings {}).await.unwrap();
        }
        assert_eq!(computer.warnings().matches(&format!("{name} was damaged")).count(), 1);
        assert_eq!(fs::read(computer.files(folder, ".damaged-").remove(0)).unwrap(), b"{");
    }
}

#[tokio::test]
async fn an_emptied_picture_is_told_and_its_game_returns_with_the_photo() {
    let mut computer = three_pieces_placed().await;
    let run = computer.game().run;
    fs::write(computer.square_file(), "").unwrap();
    computer.reopen(GameKind::Puzzle).await;
    assert!(computer.warnings().contains("A stored photo was damaged"));
    assert_eq!(computer.draft().await.recent, []);
    let resume = ContinueRun { run };
    assert_eq!(computer.app.continue_run(resume.clone()).await, Err(Error::PictureMissing));

    computer.app.drop_files(vec![computer.photo(0)]).await;
    computer.app.continue_run(resume).await.unwrap();
    assert_eq!(computer.puzzle().filled.len(), 3);
}

#[tokio::test]
async fn an_emptied_database_is_told_and_its_copy_is_restored() {
    let mut computer = Computer::new();
    for results in 1..=2 {
        computer.start_puzzle(0).await;
        computer.place(4).await;
        assert_eq!(computer.results().await, results);
    }
    computer.start_puzzle(0).await;
    computer.app.close().await;
    for fault in ["damaged", "missing"] {
        let database = computer.config.folder.database();
        if fault == "damaged" { fs::write(database, "") } else { fs::remove_file(database) }
            .unwrap();
        computer.reopen(GameKind::Puzzle).await;
        assert_eq!(computer.results().await, 2);
        assert!(
            computer.warnings().contains(&format!("database was {fault}. Its last copy is back"))
        );
        computer.app.close().await;
    }
}

#[tokio::test]
async fn damaged_settings_choices_and_server_are_each_told() {
    for (folder, part, name) in [
        ("", "settings.json", "The settings file"),
        ("", "server.json", "The server setting"),
        ("players", ".json", "recent photos and choices"),
    ] {
        let mut computer = released();
        computer.reopen(GameKind::Puzzle).await;
        fs::write(computer.files(folder, part).remove(0), "").unwrap();
        computer.reopen(GameKind::Puzzle).await;
        assert!(computer.warnings().contains(&format!("{name} was damaged")), "{name}");
        assert_eq!(computer.puzzle().filled.len(), 1);
        assert_eq!(computer.draft().await.recent.len(), 1);
    }
}

#[tokio::test]
async fn a_damaged_file_does_not_block_deleting_a_photo() {
    let computer = Computer::new();
    computer.start_puzzle(0).await;
    let picture = computer.puzzle().picture;
    computer.start_puzzle(1).await;
    for file in ["saves/a-puzzle.json", "saves/b.json.damaged-1", "packs/aa.json", "players/a.json"]
    {
        let file = computer.folder.path().join(file);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, "{").unwrap();
    }
    computer.forget(picture.clone()).await;
    assert_eq!(computer.files("pictures", picture.as_str()).len(), 0);
}

#[tokio::test]
async fn no_picture_is_swept_while_a_folder_that_may_need_it_cannot_be_listed() {
    for folder in ["photos", "packs", "questions", "saves", "guests"] {
        let mut computer = Computer::new();
        let pictures = computer.config.folder.pictures();
        let picture = pictures.join(format!("{}.jpg", api::PictureId::of(b"picture")));
        store::write_whole(&picture, b"picture").unwrap();
        // A file in its place stops even an administrator.
        let folder = computer.folder.path().join(folder);
        fs::write(&folder, "").unwrap();
        computer.reopen(GameKind::Puzzle).await;
        computer.sweep().await;
        assert!(picture.exists(), "{folder:?}");

        fs::remove_file(&folder).unwrap();
        computer.reopen(GameKind::Puzzle).await;
        computer.sweep().await;
        assert!(!picture.exists(), "{folder:?}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_removal_is_decided_by_one_write_and_finished_at_the_next_launch() {
    let mut computer = three_pieces_placed().await;
    let settings = computer.folder.path().join("settings.json");
    let remove = RemovePlayer { name: player() };

    // Stopped before that write, nothing is gone.
    computer.fill_disk(true);
    computer.app.remove_player(remove.clone()).await.unwrap();
    computer.fill_disk(false);
    computer.reopen(GameKind::Puzzle).await;
    assert_eq!(computer.puzzle().filled.len(), 3);
    assert!(computer.square_file().exists());

    // Stopped after it: a database that cannot be opened keeps the rest from being done.
    let database = computer.config.folder.database();
    // The last launch's connection may be deleting its own log just now.
    computer.files("", "results.sqlite").iter().for_each(|file| store::remove(file));
    fs::create_dir(&database).unwrap();
    computer.app.remove_player(remove).await.unwrap();
    assert_eq!(computer.files("saves", "puzzle").len(), 2);
    fs::remove_dir(&database).unwrap();
    computer.reopen(GameKind::Puzzle).await;
    assert_eq!(computer.app.window().players, []);
    tokio::spawn(computer.app.clone().run());
    testbed::wait_until("their files to go", || {
        ["saves", "players", "pictures"].iter().all(|folder| computer.files(folder, "").is_empty())
    });
    assert!(!fs::read_to_string(settings).unwrap().contains("Player"));
}

#[tokio::test(flavor = "multi_thread")]
async fn writes_that_a_kill_cut_short_are_swept() {
    let mut computer = three_pieces_placed().await;
    let stale = ["pictures/.tmpAbC123", "saves/.tmpXyZ789", "results.sqlite.bak.tmp"];
    let stale = stale.map(|file| computer.folder.path().join(file));
    for file in &stale {
        let earlier = SystemTime::now() - Duration::from_secs(5);
        fs::File::create(file).unwrap().set_modified(earlier).unwrap();
    }
    computer.reopen(GameKind::Puzzle).await;
    tokio::spawn(computer.app.clone().run());
    testbed::wait_until("the sweep", || stale.iter().all(|file| !file.exists()));
    assert_eq!(computer.puzzle().filled.len(), 3);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_result_waits_for_a_failing_disk_and_the_player_is_told_what_to_do() {
    let computer = Computer::new();
    let database = computer.config.folder.database();
    fs::create_dir(&database).unwrap();
    tokio::spawn(computer.app.clone().run());
    computer.start_puzzle(0).await;
    computer.place(4).await;
    computer.start_puzzle(0).await;
    let trouble = testbed::wait_for("the banner", || computer.app.window().results_trouble);
    assert!(trouble.to_string().contains("Check that it is connected and has room"), "{trouble}");
    fs::remove_dir(&database).unwrap();
    testbed::wait_until("the banner to go", || computer.app.window().results_trouble.is_none());
    assert_eq!(computer.results().await, 1);
}
