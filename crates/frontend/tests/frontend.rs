#![cfg(test)]

use api::{
    Turn,
    jigsaw::{
        Area, Change, Face, Hue, Layout, PieceId, Place, Point, Side, Spread, Viewport, Whole,
    },
};
use custom_puzzle_frontend::{Camera, Details, Scene, Watch};
use proptest::prelude::*;

const UNIT: i32 = Layout::UNIT;
const TABLE: Area = Area(Point(-9000, -6000), Point(9000, 6000));
const SIZE: (f64, f64) = (800.0, 500.0);

fn cameras() -> impl Strategy<Value = Camera> {
    ((-9000.0..9000.0, -6000.0..6000.0), 0.03..1.6).prop_map(|(centre, scale)| Camera {
        centre,
        scale,
        size: SIZE,
    })
}

proptest! {
    #[test]
    fn zooming_keeps_what_lies_under_the_pointer(
        camera in cameras(), factor in 0.01..100.0, about in (0.0..800.0, 0.0..500.0),
    ) {
        let zoomed = camera.zoomed(factor, about, TABLE);
        let (x, y) = zoomed.on_screen(camera.exactly_on_table(about));
        prop_assert!((x - about.0).hypot(y - about.1) < 0.001);
        prop_assert!((5.0..=420.0).contains(&zoomed.piece_side()));
    }

    #[test]
    fn a_glide_ends_at_its_goal_within_a_second(from in cameras(), goal in cameras()) {
        prop_assert_eq!((0..60).fold(from, |camera, _| camera.towards(goal)), goal);
    }

    #[test]
    fn what_is_revealed_is_in_view(
        camera in cameras(), (x, y) in (-9000..9000, -6000..6000), reach in 1..4000,
    ) {
        let area = Area::around(Point(x, y), reach);
        let seen = camera.revealing(area).area().grown(2);
        prop_assert_eq!(seen.union(area), seen);
    }

    #[test]
    fn a_saved_view_shows_the_same_in_a_window_twice_the_size(camera in cameras()) {
        let (before, after) = (camera.area(), Camera::from_saved(camera.saved(), (1600.0, 1000.0)));
        prop_assert!((before.0 - after.area().0).reach() <= 2);
        prop_assert!((before.1 - after.area().1).reach() <= 2);
    }
}

/// Square pieces with a tab on the right and a socket on the left, lying on one line.
fn scene(places: [i32; 4]) -> Scene {
    let layout = Layout { columns: 2, rows: 2, size: (100, 100) };
    let sides = [Side::Flat, Side::Tab, Side::Flat, Side::Socket];
    let mut scene = Scene::new(layout, Viewport::default(), false);
    scene.load(Whole {
        revision: 0,
        faces: vec![Face { sides, hue: Hue::Red, lightness: 0 }; 4],
        spread: Spread::loose(places.map(|x| (Point(x, 0), Turn::UPRIGHT))),
    });
    scene
}

fn join(piece: u16, to: u16) -> Change {
    Change::Join { piece: PieceId(piece), to: PieceId(to), offset: Point(UNIT, 0) }
}

#[test]
fn a_press_takes_a_tab_and_reaches_through_a_socket() {
    let mut scene = scene([0, -UNIT / 4, 9 * UNIT, 12 * UNIT]);
    scene.put(&[Place(PieceId(0), Point(0, 0), Turn::UPRIGHT)]);
    let at = |x, y| scene.piece_at(Point(x, y), 0).map(|piece| piece.0);
    assert_eq!([at(UNIT * 5 / 8, 0), at(UNIT * 5 / 8, UNIT / 3)], [Some(0), None]);
    assert_eq!([at(-UNIT * 3 / 8, 0), at(-UNIT * 3 / 8, UNIT / 3)], [Some(1), Some(0)]);
}

#[test]
fn a_loose_piece_is_never_lost_under_a_group() {
    let mut scene = scene([0, 5 * UNIT, 6 * UNIT, 12 * UNIT]);
    scene.apply([join(2, 1)]);
    scene.put(&[Place(PieceId(1), Point(0, 0), Turn::UPRIGHT)]);
    assert_eq!(scene.piece_at(Point(0, 0), 0), Some(PieceId(0)));
}

#[test]
fn a_selection_has_each_group_once_and_nothing_that_is_held_fast() {
    let mut scene = scene([0, UNIT, 6 * UNIT, 12 * UNIT]);
    scene.select_within(Area::around(Point(0, 0), 7 * UNIT));
    assert_eq!(scene.selection().len(), 3);
    scene.apply([join(1, 0)]);
    scene.lock(vec![PieceId(2)]);
    assert_eq!(scene.selection().len(), 1);
    scene.toggle(PieceId(1));
    assert_eq!(scene.selection(), []);
}

#[test]
fn keys_go_to_the_nearest_piece_that_way_and_round_all_open_ones() {
    let scene = scene([0, 9 * UNIT, 3 * UNIT, -UNIT * 2]);
    let towards = |way| scene.next_towards(Point(0, 0), way).map(|piece| piece.0);
    assert_eq!([Point(1, 0), Point(-1, 0), Point(0, 1)].map(towards), [Some(2), Some(3), None]);
    assert_eq!(scene.next_open(Some(PieceId(3)), true), Some(PieceId(0)));
    assert_eq!(scene.next_open(Some(PieceId(0)), false), Some(PieceId(3)));
}

#[test]
fn only_large_sheets_that_nothing_shows_are_spare() {
    let details = Details::new(Layout::near(1000, (4000, 3000)));
    let all = [10.0, 33.0, 60.0, 500.0].map(|pixels| details.enough_for(pixels));
    assert_eq!(all, [16, 32, 64, 109]);
    let spare = |shown: &[f64]| all.map(|detail| details.is_spare(detail, shown));
    assert_eq!(spare(&[10.0]), [false, false, true, true]);
    assert_eq!(spare(&[200.0]), [false, false, true, false]);
    assert_eq!(spare(&[200.0, 60.0]), [false; 4]);
}

#[test]
fn an_unanswered_call_ends_a_link_sooner_than_silence_does() {
    let mut watch = Watch::default();
    watch.wait_from(1000.0);
    assert!(!watch.is_dead(6000.0, true) && watch.is_dead(8000.0, true));
    assert!(!watch.is_dead(8000.0, false) && watch.is_dead(90_000.0, false));
}

#[test]
fn a_phone_gives_up_after_five_minutes_awake_and_tries_again_after_sleep() {
    let mut watch = Watch::default();
    let mut gives_up_after = |start: u32| {
        (0..1000).find(|second| watch.is_hopeless(f64::from(start + second) * 1000.0, true))
    };
    assert_eq!([0, 301, 5000].map(&mut gives_up_after), [Some(300), Some(0), Some(300)]);
    assert!(!watch.is_hopeless(5_301_000.0, false) && !watch.is_hopeless(5_302_000.0, true));
}
