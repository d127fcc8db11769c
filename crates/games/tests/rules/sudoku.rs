use api::{
    Cell, Refusal,
    sudoku::{Cells, HintStage, Ink, Level, Move, Size, Spec, View},
};
use custom_puzzle_games::Rng;
use proptest::prelude::*;
use rand::SeedableRng;

use crate::{Bare, Run};

crate::table!(Sudoku);

fn start(seed: u64, level: Level) -> Run {
    Run::new(seed, Spec::Level(level), &Bare::default())
}

fn own(givens: ::sudoku::Grid) -> Run {
    Run::new(1, Spec::Own(givens.to_string()), &Bare::default())
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn undo_and_redo_retrace_every_step_across_a_save(seed: u64, moves in prop::collection::vec((0..9_usize, 0..83_u8, 0..11_u8), 1..40)) {
        let mut run = start(seed, Level::Easy);
        let mut boards = vec![view(&run).squares];
        for (kind, cell, digit) in moves {
            let cells = [cell, cell / 2, cell / 3].map(Cell).into_iter().collect();
            let inks = [Ink::Digit(digit), Ink::Corner(digit), Ink::Centre(digit), Ink::Colour(digit), Ink::Eraser];
            let singles = [Move::Enter(Cell(cell), digit), Move::Pencil(Cell(cell), digit), Move::Erase(Cell(cell)), Move::FillCandidates];
            let action = [&singles[..], &inks.map(|ink| Move::Write(cells, ink))].concat()[kind];
            let refusal = play(&mut run, action).err();
            prop_assert!(refusal != Some(Refusal::Given) || boards[0].get(usize::from(cell)).is_none_or(|square| square.given));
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
    assert!(!marked(&run));
    assert!(!run.view().aided);
}

#[test]
fn hints_finish_every_level_and_undo_does_not_clear_the_aid() {
    for level in Level::ALL {
        let mut run = start(3, level);
        (0..3).for_each(|_| play(&mut run, Move::Hint).unwrap());
        play(&mut run, Move::Undo).unwrap();
        assert!(run.view().aided);
        while !run.session().is_over() {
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
    let rng = &mut Rng::seed_from_u64(1);
    let mut run = own((0..200).find_map(|_| beyond(rng)).unwrap());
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
    assert_eq!((view(&run).lost, run.view().seconds), (true, 2));
}

#[test]
fn a_hint_points_to_every_wrong_entry() {
    let givens = ::sudoku::generate(Level::Easy, &mut Rng::seed_from_u64(1));
    let solution = ::sudoku::unique_solution(&givens).unwrap();
    let mut run = own(givens);
    let empty: Vec<_> =
        solution.filled().filter(|&(cell, _)| givens.get(cell).is_none()).take(2).collect();
    for &(cell, digit) in &empty {
        play(&mut run, Move::Enter(cell, digit % 9 + 1)).unwrap();
    }
    play(&mut run, Move::Hint).unwrap();
    let hint = view(&run).hint.unwrap();
    assert_eq!(hint.area, [empty[0].0, empty[1].0]);
    assert_eq!(hint.heading.to_string(), "2 wrong entries");
}

#[test]
fn many_cells_are_written_in_one_step_and_givens_take_only_a_colour() {
    let mut run = start(1, Level::Hard);
    let (dealt, all) = (view(&run).squares, Size::Nine.cells().collect::<Cells>());
    for ink in [Ink::Corner(1), Ink::Centre(2), Ink::Colour(3)] {
        play(&mut run, Move::Write(all, ink)).unwrap();
    }
    for square in view(&run).squares {
        let written = (square.marks.has(1), square.centre.has(2), square.colour);
        assert_eq!(written, (!square.given, !square.given, Some(3)));
    }
    play(&mut run, Move::Write(all, Ink::Eraser)).unwrap();
    assert_eq!(view(&run).squares.iter().filter(|square| square.colour.is_some()).count(), 81);
    play(&mut run, Move::Write(all, Ink::Eraser)).unwrap();
    assert_eq!(view(&run).squares, dealt);
    assert_eq!((0..9).filter(|_| play(&mut run, Move::Undo).is_ok()).count(), 5);
}

#[test]
fn small_puzzles_take_only_their_own_digits_and_hints_finish_them() {
    for (seed, size) in (0..20).zip(Size::SMALL.into_iter().cycle()) {
        let mut run = Run::new(seed, Spec::Small(size), &Bare::default());
        let open = size.cells().find(|cell| !view(&run).squares[cell.index()].given).unwrap();
        assert!(play(&mut run, Move::Enter(open, size.side() + 1)).is_err());
        assert!(play(&mut run, Move::Enter(Cell(80), 1)).is_err());
        while !run.session().is_over() {
            play(&mut run, Move::Hint).unwrap();
        }
        let digit = |cell: Cell| view(&run).squares[cell.index()].digit.unwrap();
        for cell in size.cells() {
            let mut peers = size.cells().filter(|&other| size.sees(cell, other));
            assert!(peers.all(|peer| digit(peer) != digit(cell)));
        }
    }
}
