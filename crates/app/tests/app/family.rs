//! The album, young players, and each player's progress.

use api::{GameKind, Sharing, Turn, commands::*, jigsaw, puzzle, rabbit::Character};

use crate::{Commands, Computer, name, player};

#[tokio::test]
async fn only_shared_photos_reach_the_others_and_they_outlast_their_player() {
    let mut computer = Computer::new();
    for photo in 0..2 {
        computer.start_puzzle(photo).await;
    }
    let [shared, own] = computer.draft().await.recent.try_into().unwrap();
    for _ in 0..2 {
        computer.share(&shared, Sharing::AsShown).await;
    }
    computer.switch_to("Other").await;
    computer.share(&own, Sharing::AsShown).await;
    computer.app.remove_player(RemovePlayer { name: player() }).await.unwrap();
    computer.reopen(GameKind::Puzzle).await;
    assert_eq!(computer.draft().await.album, std::slice::from_ref(&shared));
    assert_eq!(computer.files("pictures", own.as_str()).len(), 0);
    assert!(computer.app.picture(&shared.thumbnail_path()).is_some());

    computer.forget(shared).await;
    assert_eq!(computer.draft().await.album, []);
    assert_eq!(computer.files("pictures", "jpg").len(), 0);
}

#[tokio::test]
async fn a_young_player_keeps_their_avatar_through_a_rename_and_a_kill() {
    let mut computer = Computer::at(GameKind::Puzzle).await;
    let avatar = Character::ALL[2];
    computer.app.set_avatar(SetAvatar { name: player(), avatar: Some(avatar) }).await.unwrap();
    let rename = RenamePlayer { from: player(), to: name("Kid") };
    assert_eq!(computer.app.rename_player(rename.clone()).await, Err(api::Error::NeedsAGrownUp));
    computer.switch_to("Parent").await;
    computer.app.rename_player(rename).await.unwrap();
    computer.switch_to("Kid").await;
    computer.reopen(GameKind::Puzzle).await;
    assert_eq!(computer.app.view().avatar(), Some(avatar));
    computer.switch_to("Parent").await;
    assert_eq!(computer.app.view().avatar(), None);
    assert_eq!(computer.app.window().young, [(name("Kid"), avatar)]);
}

#[tokio::test]
async fn no_turning_has_upright_pieces_and_its_own_rankings_and_the_daily_ignores_it() {
    let computer = Computer::new();
    computer.start_puzzle(0).await;
    let options = puzzle::Options { no_turning: true, ..Default::default() };
    let is_upright = || computer.puzzle().loose.iter().all(|piece| piece.turn == Turn::UPRIGHT);
    computer.app.begin(puzzle::Spec::Photo(puzzle::Level::Easy, options)).await.unwrap();
    assert!(is_upright());
    computer.place(4).await;
    assert_eq!(computer.history(&computer.game().outcome.unwrap().ranking).await.played, 1);
    assert_eq!(computer.results().await, 0);

    computer.app.begin(puzzle::Spec::Daily(options)).await.unwrap();
    assert!(!is_upright());
}

#[tokio::test]
async fn the_overview_is_one_players_and_a_daily_begins_a_streak() {
    let computer = Computer::new();
    let overview = async || {
        computer.app.record_results().await.unwrap();
        let all = computer.app.overview(GetOverview {}).await.unwrap();
        let played: Vec<_> = all.rankings.iter().map(|(_, history)| history.played).collect();
        (all.played, all.streak, played)
    };
    for _ in 0..2 {
        computer.start_puzzle(0).await;
        computer.place(4).await;
    }
    assert_eq!(overview().await, (2, 0, vec![2]));
    computer.app.begin(crate::daily_puzzle()).await.unwrap();
    computer.place(usize::MAX).await;
    assert_eq!(overview().await, (3, 1, vec![2]));
    computer.switch_to("Other").await;
    assert_eq!(overview().await, (0, 0, Vec::new()));
}

#[tokio::test]
async fn a_young_player_starts_only_what_suits_them_and_is_passed_upright_pieces() {
    let computer = Computer::at(GameKind::Puzzle).await;
    computer.switch_to("Kid").await;
    let avatar = Some(Character::ALL[0]);
    computer.app.set_avatar(SetAvatar { name: name("Kid"), avatar }).await.unwrap();
    let jigsaw = |pieces, turning| jigsaw::Spec::Photo(jigsaw::Options { pieces, turning }).into();
    let unsuitable: [api::Spec; 5] = [
        crate::easy_puzzle().into(),
        crate::daily_puzzle().into(),
        jigsaw(25, false),
        jigsaw(6, true),
        api::sudoku::Spec::Daily.into(),
    ];
    for spec in unsuitable {
        assert_eq!(computer.app.start(Start { spec }).await, Err(api::Error::NeedsAGrownUp));
    }

    computer.switch_to(player().as_str()).await;
    computer.start_puzzle(0).await;
    computer.place(4).await;
    computer.app.next_player(NextPlayer { name: name("Kid") }).await.unwrap();
    assert!(computer.puzzle().loose.iter().all(|piece| piece.turn == Turn::UPRIGHT));
    assert_eq!(computer.game().rivals[0].name, player());
}
