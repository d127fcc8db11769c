use std::fs;

use api::{GameKind, Move};
use proptest::prelude::*;

use crate::Computer;

#[tokio::test]
async fn a_damaged_snapshot_is_rebuilt_from_the_journal_set_aside_and_reported() {
    let damages: [fn(Vec<u8>) -> Vec<u8>; 4] = [
        |_| Vec::new(),
        |good| good[..good.len() / 2].to_vec(),
        |good| vec![0; good.len()],
        |good| String::from_utf8(good).unwrap().replace("\"cell\":0", "\"cell\":77").into(),
    ];
    for damage in damages {
        let mut computer = Computer::new();
        computer.start_puzzle(0).await;
        computer.place(2).await;
        let save = computer.files("saves", "puzzle.json").remove(0);
        let damaged = damage(fs::read(&save).unwrap());
        fs::write(&save, &damaged).unwrap();
        computer.reopen(GameKind::Puzzle).await;
        assert!(computer.warnings().contains("no move is lost"));
        assert_eq!(computer.puzzle().filled.len(), 2);
        assert_eq!(fs::read(&computer.files("saves", "damaged")[0]).unwrap(), damaged);
    }
}

#[tokio::test]
async fn a_newer_save_and_its_picture_are_left_untouched() {
    let mut computer = Computer::new();
    computer.start_puzzle(0).await;
    let (save, picture) =
        (computer.files("saves", "puzzle.json").remove(0), computer.puzzle().picture);
    fs::write(&save, r#"{"version":99}"#).unwrap();
    computer.reopen(GameKind::Puzzle).await;
    assert!(computer.warnings().contains("newer Custom Puzzle"));
    computer.forget(picture.clone()).await;
    computer.start_puzzle(1).await;
    computer.place(4).await;
    assert_eq!(
        (
            fs::read_to_string(save).unwrap().as_str(),
            computer.files("pictures", picture.as_str()).len(),
            computer.results().await
        ),
        (r#"{"version":99}"#, 1, 1)
    );
}

#[tokio::test]
async fn a_result_survives_a_kill_and_a_new_game_and_is_never_doubled() {
    let mut computer = Computer::new();
    computer.start_puzzle(0).await;
    computer.place(4).await;
    computer.reopen(GameKind::Puzzle).await;
    computer.start_puzzle(0).await;
    computer.reopen(GameKind::Puzzle).await;
    assert_eq!(computer.results().await, 1);

    // Finishing once more, after the last move was lost from the journal.
    computer.place(4).await;
    assert_eq!(computer.results().await, 2);
    let run = computer.game().run.0.simple().to_string();
    let [journal, snapshot] = computer.files("saves", &run).try_into().unwrap();
    let steps = fs::read_to_string(&journal).unwrap();
    fs::write(journal, &steps[..=steps.trim_end().rfind('\n').unwrap()]).unwrap();
    fs::remove_file(snapshot).unwrap();
    computer.reopen(GameKind::Puzzle).await;
    computer.place(1).await;
    assert_eq!((computer.game().over, computer.results().await), (true, 2));
}

#[tokio::test]
async fn a_missing_picture_is_reported() {
    let mut computer = Computer::new();
    computer.start_puzzle(0).await;
    computer.play(Move::Pause).await.unwrap();
    fs::remove_file(computer.square_file()).unwrap();
    computer.reopen(GameKind::Puzzle).await;
    assert!(computer.warnings().contains("picture of your saved game is missing"));
    assert!(computer.app.view().choosing);
    computer.app.drop_files(vec![computer.photo(1)]).await;
    assert!(computer.draft().await.photo.is_some());
}

#[tokio::test]
async fn saving_resumes_once_an_unreadable_save_has_been_read() {
    let mut computer = Computer::new();
    computer.start_puzzle(0).await;
    let save = computer.files("saves", "puzzle.json").remove(0);
    let aside = save.with_extension("aside");
    fs::rename(&save, &aside).and_then(|()| fs::create_dir(&save)).unwrap();
    computer.reopen(GameKind::Puzzle).await;
    assert!(computer.warnings().contains("cannot be read"));
    fs::remove_dir(&save).and_then(|()| fs::rename(&aside, &save)).unwrap();
    for name in ["Other", "Player"] {
        computer.switch_to(name).await;
    }
    computer.place(1).await;
    computer.reopen(GameKind::Puzzle).await;
    assert_eq!(computer.puzzle().filled.len(), 1);
}

#[tokio::test]
async fn a_damaged_database_is_set_aside() {
    let mut computer = Computer::new();
    computer.start_puzzle(0).await;
    computer.place(4).await;
    fs::write(computer.config.folder.database(), [7; 9000]).unwrap();
    computer.reopen(GameKind::Puzzle).await;
    assert_eq!(computer.results().await, 1);
    assert!(computer.warnings().contains("results database was damaged"));
    assert_eq!(fs::read(&computer.files("", "sqlite.damaged")[0]).unwrap(), [7; 9000]);
}

#[tokio::test(flavor = "multi_thread")]
async fn play_goes_on_with_a_full_disk_and_saving_resumes() {
    let mut computer = Computer::new();
    computer.start_puzzle(0).await;
    computer.fill_disk(true);
    computer.place(2).await;
    computer.play(Move::Pause).await.unwrap();
    assert!(computer.app.view().save_trouble.is_some());
    tokio::spawn(computer.app.clone().run());
    computer.fill_disk(false);
    testbed::wait_until("saving to resume", || computer.app.view().save_trouble.is_none());
    computer.reopen(GameKind::Puzzle).await;
    assert_eq!(computer.puzzle().filled.len(), 2);
}

fn moves() -> Vec<Move> {
    use api::{Cell, fragments, millionaire, puzzle, rabbit, sudoku};
    vec![
        Move::Resume,
        Move::Puzzle(puzzle::Move::Drop { piece: Cell(1), slot: Cell(1) }),
        Move::Fragments(fragments::Move::Swap(Cell(0), Cell(8))),
        Move::Fragments(fragments::Move::Jumble),
        Move::Sudoku(sudoku::Move::Hint),
        Move::Sudoku(sudoku::Move::Hint),
        Move::Sudoku(sudoku::Move::Hint),
        Move::Sudoku(sudoku::Move::Undo),
        Move::Rabbit(rabbit::Move::Play),
        Move::Millionaire(millionaire::Move::Use(millionaire::Lifeline::Audience)),
        Move::Millionaire(millionaire::Move::Use(millionaire::Lifeline::Friend)),
        Move::Millionaire(millionaire::Move::Answer(api::questions::Response::Choice(1))),
    ]
}

proptest! {
    #[test]
    fn fuzz_a_mangled_save_plays_on_or_is_reported(game in 0..5_usize, edits in prop::collection::vec(any::<(u32, u8, u8)>(), 1..4)) {
        tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
            let (mut computer, game) = (crate::formats::released(), GameKind::ALL[game]);
            let save = computer.files("saves", &format!("-{}.json", game.slug())).remove(0);
            fs::write(&save, testbed::mutate(&fs::read(&save).unwrap(), &edits)).unwrap();
            computer.reopen(game).await;
            assert!(computer.app.view().game.is_some() || !computer.warnings().is_empty());
            for action in moves().into_iter().filter(|_| computer.app.view().game.is_some()) {
                assert!(matches!(computer.play(action).await, Ok(()) | Err(api::Error::Refused(_))));
            }
        });
    }
}
