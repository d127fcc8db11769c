use api::{
    Cell, Refusal, Turn,
    puzzle::{Level, Move, Options, Spec, View},
};
use proptest::prelude::*;

use crate::{Run, alike, photo_with, sky};

crate::table!(Puzzle);

fn deal(seed: u64, level: Level, sky_squares: u8) -> Run {
    Run::new(seed, Spec::Photo(level, Options::default()), &photo_with(sky(sky_squares)))
}

/// Tries each piece in each turn in each square. The first try brings back the turn it was dealt.
fn finish(run: &mut Run) {
    for piece in view(run).loose {
        for (slot, turns) in view(run)
            .level
            .grid()
            .cells()
            .flat_map(|slot| [0, 0, 1, 2, 3].map(|turns| (slot, turns)))
        {
            if play(run, Move::Select(piece.cell)).is_ok() {
                (0..turns).for_each(|_| play(run, Move::Turn { clockwise: true }).unwrap());
                play(run, Move::Drop { piece: piece.cell, slot }).unwrap();
            }
        }
    }
}

proptest! {
    #[test]
    fn a_deal_is_never_in_order_nor_all_upright(seed: u64) {
        let pieces = view(&deal(seed, Level::Easy, 0)).loose;
        prop_assert!(pieces.iter().any(|piece| piece.cell != piece.start));
        prop_assert!(pieces.iter().any(|piece| piece.turn != Turn::UPRIGHT));
        prop_assert!(Level::Easy.grid().is_arrangement(pieces.iter().map(|piece| piece.start)));
    }

    #[test]
    fn any_moves_leave_the_puzzle_completable(seed: u64, sky_squares in 0..6_u8, moves in prop::collection::vec((0..3, 0..10_u8, 0..10_u8), 0..60)) {
        let mut run = deal(seed, Level::Medium, sky_squares);
        for (kind, a, b) in moves {
            let action = [Move::Select(Cell(a)), Move::Turn { clockwise: a < 5 }, Move::Drop { piece: Cell(a), slot: Cell(b) }][kind as usize];
            let before = view(&run);
            prop_assert!(play(&mut run, action).is_ok() || view(&run) == before);
        }
        finish(&mut run);
        prop_assert_eq!((view(&run).filled.len(), run.earned().len()), (9, 1));
    }

    #[test]
    fn only_the_right_square_and_turn_are_accepted(seed: u64, turns in 0..4, slot in 0..4_u8) {
        let mut run = deal(seed, Level::Easy, 0);
        let dealt = view(&run).loose[0];
        play(&mut run, Move::Select(dealt.cell)).unwrap();
        (0..turns).for_each(|_| play(&mut run, Move::Turn { clockwise: false }).unwrap());
        let right = dealt.cell == Cell(slot) && dealt.turn.quarters() == turns as u8;
        play(&mut run, Move::Drop { piece: dealt.cell, slot: Cell(slot) }).unwrap();
        let after = view(&run);
        prop_assert_eq!((after.filled.len(), after.loose[0] == dealt, after.selected), (usize::from(right), !right, None));
    }
}

#[test]
fn the_clock_runs_only_in_play() {
    let mut run = deal(1, Level::Easy, 0);
    run.wait(61_900);
    run.attempt(api::Move::Pause).unwrap();
    run.wait(5000);
    run.save_and_reopen();
    assert_eq!(play(&mut run, Move::Select(Cell(0))), Err(Refusal::Paused));
    run.attempt(api::Move::Resume).unwrap();
    run.0.tick(5000, false);
    finish(&mut run);
    run.wait(5000);
    assert_eq!((run.earned(), run.view().seconds), (vec![(61, false)], 61));
}

#[test]
fn a_move_that_is_sent_twice_counts_once() {
    let mut run = deal(1, Level::Easy, 0);
    let piece = view(&run).loose[0];
    let turn = Move::Turn { clockwise: true };
    for (number, action) in [(1, Move::Select(piece.cell)), (2, turn), (2, turn)] {
        run.0.play(number, action.into()).unwrap();
    }
    assert_eq!(view(&run).loose[0].turn, piece.turn.turned(true));
}

proptest! {
    #[test]
    fn every_look_alike_is_accepted_and_strands_no_piece(
        seed: u64,
        pairs in prop::collection::vec((0..9_u8, 0..9_u8), 0..14),
        picks: [prop::sample::Index; 9],
    ) {
        let likeness = alike(pairs);
        let mut run = Run::new(seed, Spec::Photo(Level::Medium, Options::default()), &photo_with(likeness.clone()));
        for pick in picks {
            let View { loose, filled, level, .. } = view(&run);
            let piece = *pick.get(&loose);
            let fits = |&slot: &Cell| likeness.accepts(piece.cell, Turn::UPRIGHT, slot);
            let places: Vec<_> =
                level.grid().cells().filter(|slot| !filled.contains(slot)).filter(fits).collect();
            prop_assert!(!places.is_empty(), "{piece:?} has no place");
            play(&mut run, Move::Select(piece.cell)).unwrap();
            for _ in 0..piece.turn.quarters() {
                play(&mut run, Move::Turn { clockwise: false }).unwrap();
            }
            play(&mut run, Move::Drop { piece: piece.cell, slot: *pick.get(&places) }).unwrap();
            prop_assert_eq!(view(&run).filled.len(), filled.len() + 1);
        }
        prop_assert_eq!(run.earned().len(), 1);
    }
}
