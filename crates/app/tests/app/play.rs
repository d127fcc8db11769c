use std::time::{Duration, Instant};

use api::{GameKind, Move, Name, OfGame, Refusal, commands::*, millionaire};

use crate::{Commands, Computer, player};

#[tokio::test]
async fn time_asleep_or_behind_the_start_modal_does_not_count() {
    let mut computer = Computer::new();
    computer.start_puzzle(0).await;
    // An hour ahead of the real clock, so that only these ticks move it.
    let mut now = Instant::now() + Duration::from_secs(3600);
    computer.app.tick(now);
    let start = computer.game().seconds;
    let mut pass = |computer: &Computer, steps: &[u64]| {
        for &seconds in steps {
            now += Duration::from_secs(seconds);
            computer.app.tick(now);
        }
        computer.game().seconds - start
    };
    assert_eq!(pass(&computer, &[1, 1, 600, 1]), 3);
    computer.app.choose(Choose { choosing: true }).await.unwrap();
    assert_eq!(
        (pass(&computer, &[1, 1]), computer.play(Move::Pause).await),
        (3, Err(Refusal::OtherGame.into()))
    );
    computer.app.choose(Choose { choosing: false }).await.unwrap();
    assert_eq!(pass(&computer, &[1]), 4);
    computer.reopen(GameKind::Puzzle).await;
    assert_eq!(computer.game().seconds - start, 4);
}

#[tokio::test]
async fn a_newer_photo_supersedes_an_older_one() {
    let computer = Computer::new();
    computer.show(GameKind::Puzzle).await;
    let picture = api::gallery::PICTURES[5].id();
    let (_, chosen) = tokio::join!(biased; computer.app.drop_files(vec![computer.photo(0)]), computer.app.use_picture(UsePicture { picture: picture.clone() }));
    let draft = computer.app.view().draft;
    assert_eq!((chosen, draft.photo.unwrap().picture, draft.loading), (Ok(()), picture, false));
}

#[tokio::test]
async fn the_picture_scheme_serves_pictures_only() {
    let computer = Computer::new();
    computer.start_puzzle(0).await;
    let id = computer.puzzle().picture;
    assert!(
        [id.whole_path(), id.thumbnail_path(), format!("/{id}/8/63")]
            .iter()
            .all(|path| computer.app.picture(path).is_some())
    );
    for path in [
        "/../settings.json",
        "/../photo 0",
        "//etc/passwd",
        "/",
        &format!("/{id}/2/4"),
        &format!("/{id}/2/x"),
        &format!("/{id}/../x"),
    ] {
        assert_eq!(computer.app.picture(path), None, "{path}");
    }
}

#[tokio::test]
async fn sleeping_through_a_timed_question_is_like_closing_the_app() {
    let computer = Computer::new();
    computer.show(GameKind::Millionaire).await;
    computer.app.switch_player(SwitchPlayer { name: player() }).await.unwrap();
    computer
        .app
        .begin(api::millionaire::Spec { mode: millionaire::Mode::Ranked, set: None })
        .await
        .unwrap();
    let asked = || millionaire::View::of(&computer.game().position).unwrap().shown.question.clone();
    let before = asked();
    computer.app.tick(Instant::now() + Duration::from_secs(600));
    assert!(asked() != before);
    assert!(computer.game().aided);
    assert!(!computer.game().over);
}

#[tokio::test]
async fn a_daily_puzzle_is_ranked_once_for_a_player_and_for_a_name() {
    let computer = Computer::new();
    let (app, other) = (&computer.app, Name::new("Other").unwrap());
    computer.show(GameKind::Puzzle).await;
    let is_ranked = async |name: &Name| {
        app.start_as(StartAs { name: name.clone(), spec: crate::daily_puzzle().into() })
            .await
            .unwrap();
        computer.place(16).await;
        computer.game().outcome.is_some()
    };
    assert!(is_ranked(&player()).await);
    app.rename_player(RenamePlayer { from: player(), to: other.clone() }).await.unwrap();
    assert!(!is_ranked(&other).await);
    assert!(!is_ranked(&player()).await);
    assert!(is_ranked(&Name::new("Newcomer").unwrap()).await);
}

#[tokio::test]
async fn a_set_counts_a_repeated_question_once() {
    let computer = Computer::new();
    let file = computer.folder.path().join("set.csv");
    std::fs::write(&file, format!("{}{}", quiz::TEMPLATE, quiz::TEMPLATE.lines().last().unwrap()))
        .unwrap();
    computer.show(GameKind::Millionaire).await;
    computer.app.drop_files(vec![file]).await;
    assert_eq!(
        computer.app.window().quiz_import.map(|preview| (preview.usable, preview.distinct)),
        Some((4, 3))
    );
    computer.app.keep_import(KeepImport { title: "Set".into(), replacing: None }).await.unwrap();
    assert_eq!(computer.app.question_sets(QuestionSets {}).await.unwrap()[0].questions, 3);
}
