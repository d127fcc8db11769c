use api::{
    Cell, Refusal,
    sudoku::{HintStage, Level, Move, View},
};
use custom_puzzle_games::sudoku::Sudoku;
use proptest::prelude::*;

use crate::Run;

crate::table!(Sudoku);

fn start(seed: u64, level: Level) -> Run {
    Run::new(seed, |rng| Sudoku::new(::sudoku::generate(level, rng)).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn undo_and_redo_retrace_every_step_across_a_save(seed: u64, moves in prop::collection::vec((0..4_usize, 0..83_u8, 0..11_u8), 1..40)) {
        let mut run = start(seed, Level::Easy);
        let mut boards = vec![view(&run).squares];
        for (kind, cell, digit) in moves {
            let action = [Move::Enter(Cell(cell), digit), Move::Pencil(Cell(cell), digit), Move::Erase(Cell(cell)), Move::FillCandidates][kind];
            let refusal = play(&mut run, action).err();
            prop_assert!(refusal != Some(Refusal::Given) || boards[0][usize::from(cell)].given);
            boards.push(view(&run).squares);
        }
        boards.dedup();
        run.save_and_reopen();
        for board in boards.iter().rev().skip(1) {
            play(&mut run, Move::Undo).unwrap();
            prop_assert_eq!(&view(&run).squares, board);
        }
        while play(&mut run, Move::Redo).is_ok() {}
        prop_assert_eq!(Some(&view(&run).squares), boards.last());
    }
}

#[test]
fn an_entry_clears_the_marks_it_rules_out() {
    let mut run = start(1, Level::Hard);
    play(&mut run, Move::FillCandidates).unwrap();
    let (cell, square) = (0..)
        .map(Cell)
        .zip(view(&run).squares)
        .find(|(_, square)| square.marks.count() > 2)
        .unwrap();
    let digit = square.marks.iter().next().unwrap();
    let marked = |run: &Run| {
        (0..)
            .map(Cell)
            .zip(view(run).squares)
            .any(|(peer, square)| api::sudoku::sees(cell, peer) && square.marks.has(digit))
    };
    assert!(marked(&run));
    play(&mut run, Move::Enter(cell, digit)).unwrap();
    assert!(!marked(&run) && !run.session.view().aided);
}

#[test]
fn hints_finish_every_level_and_undo_does_not_clear_the_aid() {
    for level in Level::ALL {
        let mut run = start(3, level);
        (0..3).for_each(|_| play(&mut run, Move::Hint).unwrap());
        play(&mut run, Move::Undo).unwrap();
        assert!(run.session.view().aided);
        while !run.session.is_over() {
            for stage in [Some(HintStage::Where), Some(HintStage::How), None] {
                play(&mut run, Move::Hint).unwrap();
                assert_eq!(view(&run).hint.map(|hint| hint.stage), stage);
            }
        }
        assert_eq!(run.earned(), [(0, true)]);
    }
}

#[test]
fn a_puzzle_beyond_the_engine_plays_and_says_when_hints_run_out() {
    // Taking away every given that can go makes some puzzles harder than any level.
    let beyond = |rng: &mut _| {
        let mut puzzle = ::sudoku::generate(Level::Insane, rng);
        for (cell, digit) in puzzle.clone().filled() {
            puzzle.set(cell, None);
            puzzle.set(cell, ::sudoku::unique_solution(&puzzle).is_err().then_some(digit));
        }
        ::sudoku::grade(&puzzle).is_none().then_some(puzzle)
    };
    let mut run =
        Run::new(1, |rng| Sudoku::new((0..200).find_map(|_| beyond(rng)).unwrap()).unwrap());
    (0..600).for_each(|_| play(&mut run, Move::Hint).unwrap());
    assert_eq!((view(&run).level, view(&run).hint.unwrap().stage), (None, HintStage::Beyond));
}

#[test]
fn the_clock_runs_on_while_a_wrong_board_can_be_studied() {
    let mut run = start(1, Level::Easy);
    for (cell, _) in (0..).map(Cell).zip(view(&run).squares).filter(|(_, square)| !square.given) {
        play(&mut run, Move::Enter(cell, 1)).unwrap();
    }
    run.wait(2000);
    assert_eq!((view(&run).lost, run.session.view().seconds), (true, 2));
}

#[test]
fn a_hint_points_to_every_wrong_entry() {
    let givens = ::sudoku::generate(
        Level::Easy,
        &mut <custom_puzzle_games::Rng as rand::SeedableRng>::seed_from_u64(1),
    );
    let solution = ::sudoku::unique_solution(&givens).unwrap();
    let mut run = Run::new(1, |_| Sudoku::new(givens).unwrap());
    let empty: Vec<_> =
        solution.filled().filter(|&(cell, _)| givens.get(cell).is_none()).take(2).collect();
    for &(cell, digit) in &empty {
        play(&mut run, Move::Enter(cell, digit % 9 + 1)).unwrap();
    }
    play(&mut run, Move::Hint).unwrap();
    let hint = view(&run).hint.unwrap();
    assert_eq!(hint.area, [empty[0].0, empty[1].0]);
    assert_eq!(hint.title, "2 wrong entries");
}
