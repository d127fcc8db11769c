use api::{Cell, Grid, Likeness, Turn, Turns, puzzle::Level};
use custom_puzzle_picture::{Square, gallery};
use image::Rgb;
use rand::{Rng, SeedableRng};

use crate::{open, square_of};

const SKY: Rgb<u8> = Rgb([110, 160, 230]);

fn four_by_four(square: &Square) -> Likeness {
    let likeness = square.likeness(Grid::nearest(4), Turns::Any);
    // A save is checked for this, so a deal that failed it would be lost at the next launch.
    assert!(likeness.is_sound(Grid::nearest(4)));
    likeness
}

fn accepted_turns(likeness: &Likeness, piece: u8, slot: u8) -> Vec<u8> {
    Turn::ALL
        .into_iter()
        .filter(|&turn| likeness.accepts(Cell(piece), turn, Cell(slot)))
        .map(Turn::quarters)
        .collect()
}

#[test]
fn flat_and_noisy_flat_pieces_go_anywhere() {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let noisy = square_of(|_, _| Rgb(SKY.0.map(|value| value - 12 + rng.random_range(0..=24))));
    for square in [square_of(|_, _| SKY), noisy] {
        let likeness = four_by_four(&square);
        assert!((0..16).all(|slot| accepted_turns(&likeness, 5, slot).len() == 4));
        assert!(likeness.is_mostly_flat(Grid::nearest(4)));
    }
}

#[test]
fn a_small_bird_sets_its_piece_apart() {
    let likeness = four_by_four(&square_of(|x, y| {
        if (40..52).contains(&x) && (70..73).contains(&y) { Rgb([40; 3]) } else { SKY }
    }));
    assert_eq!(
        (
            accepted_turns(&likeness, 0, 0),
            accepted_turns(&likeness, 0, 1),
            accepted_turns(&likeness, 1, 0)
        ),
        (vec![0], vec![], vec![])
    );
    assert_eq!(accepted_turns(&likeness, 1, 2).len(), 4);
}

#[test]
fn a_clear_gradient_fixes_the_row_and_the_turn() {
    let likeness = four_by_four(&square_of(|_, y| Rgb([(y / 10) as u8, 60 + (y / 10) as u8, 220])));
    assert_eq!(
        (accepted_turns(&likeness, 0, 3), accepted_turns(&likeness, 0, 4)),
        (vec![0], vec![])
    );
}

#[test]
fn a_symmetric_picture_takes_the_matching_turn_only() {
    let rings =
        square_of(
            |x, y| Rgb([((f64::from(x) - 599.5).hypot(f64::from(y) - 599.5) / 4.0) as u8; 3]),
        );
    assert_eq!(accepted_turns(&rings.likeness(Grid::nearest(2), Turns::Any), 0, 1), [1]);
    assert!(rings.likeness(Grid::nearest(2), Turns::UprightOnly).groups.is_empty());
}

#[test]
fn a_chain_of_near_neighbours_does_not_join_its_ends() {
    let likeness =
        four_by_four(&square_of(|x, y| Rgb([100 + 3 * (y / 300 * 4 + x / 300) as u8; 3])));
    assert!(!accepted_turns(&likeness, 0, 1).is_empty());
    assert!(accepted_turns(&likeness, 0, 2).is_empty());
    assert!(
        likeness.groups.iter().all(|group| group.turns.iter().flatten().all(|&turns| turns != 0))
    );
}

#[test]
fn the_gallery_has_no_look_alikes_at_any_level() {
    for picture in api::gallery::PICTURES {
        let jpeg = gallery::find(&picture.id()).unwrap().jpeg;
        assert_eq!(api::fingerprint_text(jpeg), picture.hash);
        let square = Square::from_jpeg(jpeg).unwrap();
        for grid in Level::ALL.map(Level::grid).into_iter().chain([picture.grid()]) {
            assert_eq!(
                square.likeness(grid, Turns::Any),
                Likeness::default(),
                "{} at {grid:?}",
                picture.id()
            );
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn real_photos_group_their_sky_and_little_else_with_shared_files() {
    let folder = testbed::real_files("photos").unwrap();
    let mut grouped = 0;
    for (path, square) in
        testbed::files_in(&folder).iter().filter_map(|path| Some((path, open(path).ok()?)))
    {
        let likeness = square.likeness(Grid::nearest(8), Turns::Any);
        println!(
            "{} {:?}",
            path.display(),
            likeness.groups.iter().map(|group| &group.cells).collect::<Vec<_>>()
        );
        for (grid, turns) in [(5, Turns::Any), (8, Turns::Any), (7, Turns::UprightOnly)] {
            assert!(square.likeness(Grid::nearest(grid), turns).is_sound(Grid::nearest(grid)));
        }
        grouped += usize::from(!likeness.groups.is_empty());
        assert!(
            !square.likeness(Grid::nearest(3), Turns::Any).is_mostly_flat(Grid::nearest(3)),
            "{}",
            path.display()
        );
    }
    assert!(grouped > 0);
}

#[test]
fn look_alikes_are_found_pair_by_pair() {
    let steps = square_of(|x, _| Rgb([100 + (x / 300 * 3) as u8; 3]));
    let likeness = four_by_four(&steps);
    let passes = |piece, slot| !accepted_turns(&likeness, piece, slot).is_empty();
    assert!(passes(0, 1));
    assert!(passes(1, 2));
    assert!(passes(2, 1));
    assert!(passes(2, 3));
    assert!(!passes(0, 2));
}

#[test]
#[ignore = "needs ../shared"]
fn squares_of_real_photos_that_only_resemble_a_third_stay_apart_with_shared_files() {
    let folder = testbed::real_files("photos").unwrap();
    for (name, side, a, b) in
        [("greyscale-square-tower.jpg", 4, 6, 7), ("iphone-display-p3-gain-map.jpg", 8, 5, 13)]
    {
        let stored = open(&folder.join(name)).unwrap().to_jpeg();
        let likeness =
            Square::from_jpeg(&stored).unwrap().likeness(Grid::nearest(side), Turns::Any);
        for (piece, slot) in [(a, b), (b, a)] {
            assert!(likeness.accepts(Cell(piece), Turn::UPRIGHT, Cell(slot)), "{name}");
        }
    }
}
