use api::{
    Cell, Error, Grid,
    fragments::{Move, Spec, View},
    packs::Rating,
};
use custom_puzzle_games::{
    Game, Rng,
    fragments::{Fragments, points},
};
use proptest::prelude::*;
use rand::SeedableRng;

use crate::{Run, alike, photo_with, sky};

crate::table!(Fragments);

fn deal(seed: u64, side: u8, likeness: api::Likeness) -> Run {
    Run::new(seed, Spec::Photo(Grid::nearest(side)), &photo_with(likeness))
}

proptest! {
    #[test]
    fn every_jumble_needs_the_same_swaps_and_best_play_keeps_its_points(seed: u64, side in 3..=8_u8, sky_squares in 1..6_u8) {
        let mut run = deal(seed, side, sky(sky_squares));
        let is_plain = sky(sky_squares).is_mostly_flat(Grid::nearest(side));
        play(&mut run, Move::Jumble).unwrap();
        run.wait(3000);
        play(&mut run, Move::Jumble).unwrap();
        while let Some((square, &fragment)) = (0..).zip(&view(&run).fragments).find(|(square, fragment)| fragment.0 != *square) {
            prop_assert_eq!(view(&run).points.total(), 1000);
            play(&mut run, Move::Swap(Cell(square), fragment)).unwrap();
        }
        prop_assert_eq!((view(&run).moves, run.earned()), (u32::from(side * side - sky_squares), vec![(1000, is_plain)]));
    }

    #[test]
    fn points_rise_with_speed_and_more_with_fewer_moves(side in 3..=8_u8, rating in 0..4_usize, spare in 0.0..1.0, left in 0.0..1.0) {
        let (limits, least) = (Rating::ALL[rating].limits(Grid::nearest(side)), u32::from(side * side) - 1);
        let total = |moves, seconds| points(limits, least, moves, seconds).total();
        let moves = limits.moves - (f64::from(limits.moves - least) * spare) as u32;
        let seconds = limits.seconds - (f64::from(limits.seconds) * left) as u32;
        prop_assert!(total(moves, seconds) > 0);
        prop_assert!(total(limits.moves + 1, seconds) == 0);
        prop_assert!(total(moves, limits.seconds + 1) == 0);
        let (for_a_move, for_a_second) = (total(moves - 1, seconds) - total(moves, seconds), total(moves, seconds - 1) - total(moves, seconds));
        prop_assert!(for_a_move > for_a_second);
        prop_assert!(total(moves, 0) >= total(moves, seconds));
        prop_assert!(total(least, limits.seconds) > total(limits.moves, 0));
        prop_assert!(total(moves, 0) > total(moves, limits.seconds));
    }
}

#[test]
fn ratings_rise_with_squares_and_with_complexity() {
    assert_eq!([3, 4, 6, 8].map(|side| Rating::of(Grid::nearest(side), 10.0)), Rating::ALL);
    assert!(Rating::of(Grid::nearest(4), 1.0) < Rating::of(Grid::nearest(4), 18.0));
    let plain = Fragments::deal(
        &Spec::Photo(Grid::nearest(3)),
        &photo_with(sky(8)),
        &mut Rng::seed_from_u64(1),
    );
    assert_eq!(plain.err(), Some(Error::TooPlain));
}

#[test]
fn look_alikes_count_for_one_another() {
    let mut run = deal(1, 3, sky(3));
    assert!(play(&mut run, Move::Swap(Cell(0), Cell(1))).is_err());
    play(&mut run, Move::Jumble).unwrap();
    play(&mut run, Move::Swap(Cell(1), Cell(2))).unwrap();
    for home in (3..9).map(Cell) {
        let square = view(&run).fragments.iter().position(|&fragment| fragment == home).unwrap();
        play(&mut run, Move::Swap(Cell(square as u8), home)).unwrap();
    }
    assert!(run.session().is_over());
    assert!(view(&run).fragments.into_iter().eq((0..9).map(Cell)));
}

fn jumbled(seed: u64, likeness: api::Likeness) -> Run {
    let mut run = deal(seed, 3, likeness);
    play(&mut run, Move::Jumble).unwrap();
    run
}

/// Brings the fragments into the order given, unless the game ends first.
fn arrange(run: &mut Run, order: [u8; 9]) {
    for (square, wanted) in (0..).zip(order) {
        let held = view(run).fragments.iter().position(|fragment| fragment.0 == wanted).unwrap();
        play(run, Move::Swap(Cell(square), Cell(held as u8))).ok();
    }
}

#[test]
fn a_board_that_looks_solved_is_solved() {
    let mut run = jumbled(1, alike([(0, 1), (1, 2)]));
    arrange(&mut run, [2, 1, 0, 3, 4, 5, 6, 7, 8]);
    assert_eq!(run.earned(), []);
    play(&mut run, Move::Swap(Cell(0), Cell(2))).unwrap();
    assert_eq!(run.earned().len(), 1);
    let mut run = jumbled(1, alike([(0, 1), (1, 2)]));
    arrange(&mut run, [0, 2, 1, 3, 4, 5, 6, 7, 8]);
    assert_eq!(run.earned().len(), 1);
}

#[test]
fn a_jumble_never_looks_solved() {
    let all_but_one =
        (0..9).flat_map(|a| (0..a).map(move |b| (a, b))).filter(|&pair| pair != (8, 0));
    for seed in 0..20 {
        let mut run = jumbled(seed, alike([(0, 1), (1, 2), (2, 3), (4, 5)]));
        play(&mut run, Move::ToggleMarks).unwrap();
        assert_eq!(view(&run).wrong.unwrap().len(), 9);
        assert!(!jumbled(seed, alike(all_but_one.clone())).session().game().rules().is_over());
    }
}

#[test]
fn marks_follow_the_wrong_squares_and_make_the_result_aided() {
    let mut run = jumbled(2, alike([]));
    assert_eq!(view(&run).wrong, None);
    play(&mut run, Move::ToggleMarks).unwrap();
    assert_eq!(view(&run).wrong.unwrap().len(), 9);
    arrange(&mut run, [1, 2, 0, 3, 4, 5, 6, 7, 8]);
    assert_eq!(view(&run).wrong, Some(vec![Cell(0), Cell(1), Cell(2)]));
    play(&mut run, Move::ToggleMarks).unwrap();
    arrange(&mut run, [0, 1, 2, 3, 4, 5, 6, 7, 8]);
    assert!(matches!(run.earned()[..], [(_, true)]));
}
