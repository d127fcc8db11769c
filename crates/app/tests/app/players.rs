//! Several people at one computer.

use std::fs;

use api::{Error, GameKind, Name, NameError, OfGame, commands::*, millionaire};

use crate::{Commands, Computer, formats::released, name, player};

fn start_as(who: &str) -> StartAs {
    StartAs { name: name(who), spec: crate::easy_puzzle().into() }
}

#[tokio::test]
async fn a_new_name_gets_the_photo_just_chosen_but_not_the_last_players() {
    let computer = Computer::new();
    computer.start_puzzle(0).await;
    assert_eq!(computer.app.start_as(start_as("Second")).await, Err(Error::NoPicture));
    assert_eq!(computer.app.window().players, [player()]);

    computer.app.drop_files(vec![computer.photo(1)]).await;
    let chosen = computer.app.view().draft.photo.unwrap().picture;
    computer.app.add_player(AddPlayer { name: name("Second") }).await.unwrap();
    computer.app.start_as(start_as("Second")).await.unwrap();
    assert_eq!(computer.draft().await.recent, [chosen]);

    computer.app.add_player(AddPlayer { name: name("Third") }).await.unwrap();
    assert_eq!(computer.app.view().draft.photo, None);
}

#[tokio::test]
async fn a_name_that_exists_or_is_gone_is_refused() {
    let computer = Computer::at(GameKind::Sudoku).await;
    computer.switch_to("Zoë").await;
    let decomposed = Name::as_stored("ZOE\u{308}").unwrap();
    let app = &computer.app;
    assert_eq!(
        app.add_player(AddPlayer { name: decomposed.clone() }).await,
        Err(Error::PlayerExists)
    );
    let rename = |from, to| app.rename_player(RenamePlayer { from, to });
    assert_eq!(rename(player(), decomposed).await, Err(Error::PlayerExists));
    app.remove_player(RemovePlayer { name: player() }).await.unwrap();
    assert_eq!(rename(player(), name("Back")).await, Err(api::Missing::Player.into()));
    let blank = SwitchPlayer { name: Name::as_stored("\u{3164}").unwrap() };
    assert_eq!(app.switch_player(blank).await, Err(NameError::Empty.into()));
    assert_eq!(app.window().players, [name("Zoë")]);
}

#[tokio::test]
async fn invisible_and_decomposed_names_of_release_1_0_still_open() {
    for stored in ["\u{2800}", "Zoe\u{308}"] {
        let mut computer = released();
        let settings = computer.folder.path().join("settings.json");
        fs::write(&settings, fs::read_to_string(&settings).unwrap().replace("Player", stored))
            .unwrap();
        computer.reopen(GameKind::Puzzle).await;
        assert_eq!(computer.warnings(), "");
        assert_eq!(computer.puzzle().filled.len(), 1);
        let from = computer.app.view().player.unwrap().name;
        assert_eq!(from.as_str(), stored);
        computer.app.rename_player(RenamePlayer { from, to: name("Seen") }).await.unwrap();
    }
}

#[tokio::test]
async fn an_account_of_another_name_can_be_attached_to_the_current_player() {
    let computer = Computer::new();
    computer.start_puzzle(0).await;
    computer.place(4).await;
    let attach = |who| AttachAccount {
        name: name(who),
        password: "long enough".into(),
        email: Some(String::new()),
    };
    computer.switch_to("Other").await;
    computer.switch_to("Player").await;
    assert_eq!(computer.app.attach_account(attach("other")).await, Err(Error::PlayerExists));
    computer.app.attach_account(attach("Member")).await.unwrap();
    assert_eq!(computer.app.window().players, [name("Member"), name("Other")]);
    assert_eq!(computer.results().await, 1);

    let change = |old: &str| ChangePassword { old: old.into(), new: "longer still".into() };
    let wrong = computer.app.change_password(change("not the one")).await;
    assert_eq!(wrong, Err(api::AccountError::WrongPassword.into()));
    computer.app.change_password(change("long enough")).await.unwrap();
    computer
        .app
        .log_in(LogIn { name: name("member"), password: "longer still".into() })
        .await
        .unwrap();
}

#[tokio::test]
async fn one_millionaire_game_is_one_result_with_one_amount() {
    let computer = Computer::at(GameKind::Millionaire).await;
    computer.climb(10).await;
    let outcome = computer.game().outcome.unwrap();
    assert_eq!(outcome.value, 500);
    let history = computer.history(&outcome.ranking).await;
    assert_eq!((history.played, history.best), (1, Some(500)));
    assert_eq!(history.latest.iter().map(|entry| entry.value).collect::<Vec<_>>(), [500]);
    assert_eq!(computer.app.window().sync.unshared, 1);
}

#[tokio::test]
async fn a_file_waits_for_consent_to_leave_a_timed_question() {
    let computer = Computer::at(GameKind::Millionaire).await;
    computer.climb(0).await;
    let file = computer.folder.path().join("set.csv");
    fs::write(&file, quiz::TEMPLATE).unwrap();
    for open in [false, true] {
        computer.app.drop_files(vec![file.clone()]).await;
        assert!(computer.app.window().file_waits);
        assert!(!computer.app.view().choosing);
        computer.app.answer_drop(AnswerDrop { open }).await.unwrap();
        assert_eq!(computer.app.window().quiz_import.is_some(), open);
    }

    // Three questions cannot reach a milestone.
    computer.app.keep_import(KeepImport { title: "Few".into(), replacing: None }).await.unwrap();
    let set = computer.app.question_sets(QuestionSets {}).await.unwrap().pop().map(|set| set.id);
    let ranked = api::millionaire::Spec { mode: millionaire::Mode::Ranked, set: set.clone() };
    computer.app.begin(ranked).await.unwrap();
    assert_eq!(
        millionaire::View::of(&computer.game().position).unwrap().spec.mode,
        millionaire::Mode::Practice
    );
    assert_eq!(
        computer.app.view().player.unwrap().choices.last::<millionaire::Spec>().unwrap().set,
        set
    );
}

#[tokio::test]
async fn no_ranking_title_is_stored_as_english() {
    let computer = Computer::new();
    computer.play_everything().await;
    let rankings = computer.app.rankings(Rankings {}).await.unwrap();
    assert!(rankings.len() > 30);
    for ranking in rankings {
        assert_eq!(ranking.name, "", "{}", ranking.key);
    }
    let saves: String =
        computer.files("saves", "").iter().map(|file| fs::read_to_string(file).unwrap()).collect();
    assert!(!saves.contains(r#""title":"Easy""#));
    assert!(!saves.contains("squares)"));
}
