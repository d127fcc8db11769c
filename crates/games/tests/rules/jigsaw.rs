use ::jigsaw::{Pieces, joining};
use api::{
    Detail, DetailKind, Name, Turn,
    jigsaw::{
        Area, Grip, Layout, Move, Options, PieceId, Place, Point, Sorting, Spec, Spread, Surface,
        View, Viewport, Whole,
    },
};
use custom_puzzle_games::{AnyGame, Rng, Rules};
use proptest::prelude::*;
use rand::{Rng as _, SeedableRng, seq::SliceRandom};

use crate::{Bare, Run};

crate::table!(Jigsaw);

const TRAY: Surface = Surface(1);
/// Clear of every deal here.
const ASIDE: Point = Point(100_000, 100_000);

pub fn start(pieces: u32, turning: bool, seed: u64) -> Run {
    Run::new(seed, Spec::Photo(Options { pieces, turning }), &Bare::default())
}

pub fn whole(game: &dyn Rules) -> Whole {
    let Some(Detail::Whole(whole)) = game.detail(DetailKind::Whole) else { unreachable!() };
    whole
}

/// The solution, which only the save has.
pub fn pieces(game: &AnyGame) -> Pieces {
    serde_json::from_value(serde_json::json!(game)["Jigsaw"]["pieces"].take()).unwrap()
}

fn spread(run: &Run) -> Spread {
    whole(run.session().rules()).spread
}

fn add_tray(run: &mut Run) {
    play(run, Move::NameTray { tray: TRAY, name: Name::new("Sky").unwrap() }).unwrap();
}

/// Where `piece` belongs beside `other`.
fn beside(run: &Run, piece: PieceId, other: PieceId) -> Place {
    let Place(_, at, turn) = spread(run).place(other);
    Place(piece, at + pieces(run.session().game()).offset(other, piece).turned(turn), turn)
}

fn neighbouring_pairs(run: &Run) -> Vec<(PieceId, PieceId)> {
    let pieces = pieces(run.session().game());
    let pairs_of = |piece| pieces.neighbours(piece).map(move |other| (piece, other));
    spread(run).ids().flat_map(pairs_of).collect()
}

/// Some name a piece or a tray that does not exist.
pub fn any_move(count: u16, rng: &mut Rng) -> Move {
    let [piece, other] = [(); 2].map(|()| PieceId(rng.random_range(0..=count)));
    let at = Point(rng.random_range(-2..3) * 256, rng.random_range(-2..3) * 256);
    let (turn, surface) = (Turn::from(rng.random_range(0..2)), Surface(rng.random_range(0..3)));
    match rng.random_range(0..19) {
        14 | 15 => Move::Undo,
        16 => Move::Bring(Place(piece, at, turn), surface),
        17 => Move::Grip(if rng.random() { Grip::Locks } else { Grip::Snaps }),
        18 => Move::Put(vec![Place(piece, at + Point(128, 128), turn)]),
        0 => Move::Put(vec![Place(piece, at, turn), Place(other, at, turn)]),
        1 | 2 => Move::Try { piece, against: other },
        3 => Move::Send { pieces: vec![piece, other], to: surface, near: at },
        4 => Move::NameTray { tray: surface, name: Name::new("Sea").unwrap() },
        5 => Move::RemoveTray(surface),
        6 => Move::Look(Viewport { surface, edges_only: rng.random(), ..Viewport::default() }),
        7 => Move::Sort(surface, if rng.random() { Sorting::Colour } else { Sorting::Edge }),
        8 => Move::Hint(Some(piece)),
        _ => Move::Put(vec![Place(piece, at, turn)]),
    }
}

fn overlaps(run: &Run) -> usize {
    let (spread, radius) = (spread(run), view(run).layout.radius());
    let overlap = |&(one, other): &(PieceId, PieceId)| {
        let (one, other) = (spread.get(one), spread.get(other));
        one.group != other.group
            && one.surface == other.surface
            && Area::around(one.at, radius).overlap(Area::around(other.at, radius)).is_some()
    };
    spread.ids().flat_map(|one| spread.ids().map(move |other| (one, other))).filter(overlap).count()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(32))]

    #[test]
    fn any_order_of_right_joins_finishes_with_one_result(seed: u64, count in 6..40_u32, turning: bool) {
        let mut run = start(count, turning, seed);
        let rng = &mut Rng::seed_from_u64(seed);
        let tolerance = joining::tolerance(view(&run).layout) as i32;
        let mut pairs = neighbouring_pairs(&run);
        pairs.shuffle(rng);
        for (piece, other) in pairs {
            if !spread(&run).are_joined(piece, other) {
                prop_assert_eq!(run.earned(), []);
                let Place(_, at, turn) = beside(&run, piece, other);
                let [x, y] = [(); 2].map(|()| rng.random_range(-tolerance..=tolerance));
                play(&mut run, Move::Put(vec![Place(piece, at + Point(x, y), turn)])).unwrap();
                prop_assert!(spread(&run).members(piece).len() > 1);
            }
        }
        prop_assert!(run.session().is_over());
        prop_assert_eq!(run.earned(), [(0, false)]);

        let Some(Detail::Story(mut story)) = run.session().rules().detail(DetailKind::Story) else { unreachable!() };
        prop_assert_eq!(&story.dealt, &spread(&start(count, turning, seed)));
        story.changes.into_iter().for_each(|change| story.dealt.apply(change));
        prop_assert_eq!(story.dealt.groups().count(), 1);
        prop_assert!(joining::holds_together(&pieces(run.session().game()), &story.dealt));
    }

    #[test]
    fn only_true_neighbours_snap_and_only_on_their_own_side_and_turn(seed: u64, one in 0..12_u16, other in 0..12_u16) {
        prop_assume!(one != other);
        let (piece, other) = (PieceId(one), PieceId(other));
        let mut dealt = start(12, true, seed);
        play(&mut dealt, Move::Put(vec![Place(other, ASIDE, Turn::from(seed as u8))])).unwrap();
        let are_neighbours = neighbouring_pairs(&dealt).contains(&(piece, other));
        let right = beside(&dealt, piece, other);
        let (side, miss) = (Layout::UNIT, joining::tolerance(view(&dealt).layout) as i32 + 1);
        let around = Turn::ALL.map(|way| ASIDE + Point(side, 0).turned(way));
        for at in around.into_iter().chain([right.1, right.1 + Point(miss, 0), right.1 - Point(0, miss)]) {
            for turn in Turn::ALL {
                let mut run = dealt.clone();
                play(&mut run, Move::Put(vec![Place(piece, at, turn)])).unwrap();
                let is_right = are_neighbours && Place(piece, at, turn) == right;
                prop_assert_eq!(spread(&run).are_joined(piece, other), is_right);
                play(&mut run, Move::Try { piece, against: other }).unwrap();
                prop_assert_eq!(spread(&run).are_joined(piece, other), are_neighbours && turn == right.2);
            }
        }
    }

    #[test]
    fn a_page_that_follows_the_changes_has_the_backends_table(seed: u64) {
        let mut run = start(12, true, seed);
        let rng = &mut Rng::seed_from_u64(seed);
        let mut page = whole(run.session().rules());
        for _ in 0..150 {
            play(&mut run, any_move(12, rng)).ok();
            let view = view(&run);
            match view.changes {
                _ if view.revision == page.revision => {}
                Some(changes) => changes.into_iter().for_each(|change| page.spread.apply(change)),
                None => page = whole(run.session().rules()),
            }
            page.revision = view.revision;
            prop_assert_eq!(&page.spread, &spread(&run));
        }
    }

    #[test]
    fn undo_leads_back_through_every_table_that_there_was(seed: u64) {
        let (mut run, rng) = (start(12, true, seed), &mut Rng::seed_from_u64(seed));
        add_tray(&mut run);
        let table = |run: &Run| {
            let spread = spread(run);
            let lying = |piece| (spread.place(piece), spread.get(piece).surface, spread.members(piece).to_vec());
            (spread.ids().map(lying).collect::<Vec<_>>(), view(run).joins_left)
        };
        let mut tables = Vec::new();
        while tables.len() < 60 && view(&run).joins_left > 3 {
            let action = match view(&run).hint {
                Some((piece, against)) => Move::Try { piece, against },
                None => any_move(12, rng),
            };
            let (before, revision) = (table(&run), view(&run).revision);
            if !matches!(action, Move::Undo | Move::RemoveTray(_)) && play(&mut run, action).is_ok() {
                tables.extend((view(&run).revision != revision).then_some(before));
            }
        }
        prop_assume!(!run.session().is_over());
        run.save_and_reopen();
        for before in tables.into_iter().rev() {
            play(&mut run, Move::Undo).unwrap();
            prop_assert_eq!(table(&run), before);
        }
        prop_assert_eq!(play(&mut run, Move::Undo), Err(api::Refusal::NothingToUndo));
    }

    #[test]
    fn nothing_that_the_game_lays_out_covers_another_piece(seed: u64, count in 6..60_u32, turning: bool) {
        let mut run = start(count, turning, seed);
        prop_assert_eq!(overlaps(&run), 0);
        let View { layout, .. } = view(&run);
        let room = layout.frame().grown(layout.radius() - 1);
        prop_assert!(spread(&run).ids().all(|piece| !room.contains(spread(&run).get(piece).at)));

        add_tray(&mut run);
        for _ in 0..count / 3 {
            play(&mut run, Move::Hint(Some(PieceId(seed as u16 % 3)))).unwrap();
            let (piece, against) = view(&run).hint.unwrap();
            play(&mut run, Move::Try { piece, against }).unwrap();
            prop_assert!(spread(&run).are_joined(piece, against));
        }
        let pieces = spread(&run).groups().collect();
        for action in [
            Move::Send { pieces, to: TRAY, near: Point(77, -5) },
            Move::Sort(TRAY, Sorting::Edge),
            Move::RemoveTray(TRAY),
            Move::Sort(Surface::TABLE, Sorting::Colour),
        ] {
            play(&mut run, action).unwrap();
            prop_assert_eq!(overlaps(&run), 0);
        }
    }
}

#[test]
fn only_the_guide_sorting_and_hints_mark_the_result_aided() {
    let edges_only = Viewport { edges_only: true, ..Viewport::default() };
    for (action, is_aid) in [
        (Move::Look(edges_only), false),
        (Move::Send { pieces: vec![PieceId(0)], to: TRAY, near: Point(0, 0) }, false),
        (Move::Try { piece: PieceId(0), against: PieceId(1) }, false),
        (Move::Guide(false), false),
        (Move::Guide(true), true),
        (Move::Sort(Surface::TABLE, Sorting::Edge), true),
        (Move::Hint(None), true),
    ] {
        let mut run = start(12, false, 1);
        add_tray(&mut run);
        play(&mut run, action.clone()).unwrap();
        assert_eq!(run.session().is_aided(), is_aid, "{action:?}");
    }
}

#[test]
fn sorting_puts_colours_in_bands_and_edges_nearest() {
    let mut run = start(48, false, 1);
    let faces = whole(run.session().rules()).faces;
    let mut ids: Vec<_> = spread(&run).ids().collect();
    play(&mut run, Move::Sort(Surface::TABLE, Sorting::Colour)).unwrap();
    ids.sort_by_key(|&piece| (spread(&run).get(piece).at.0, spread(&run).get(piece).at.1));
    assert!(ids.is_sorted_by_key(|piece| faces[piece.index()].hue));

    play(&mut run, Move::Sort(Surface::TABLE, Sorting::Edge)).unwrap();
    let dealt = spread(&start(48, false, 1));
    let nearest_slot = |piece| {
        dealt.ids().min_by_key(|&slot| (dealt.get(slot).at - spread(&run).get(piece).at).reach())
    };
    ids.sort_by_key(|&piece| nearest_slot(piece));
    assert!(ids.is_sorted_by_key(|piece| 4 - faces[piece.index()].flat_sides()));
}

#[test]
fn a_piece_in_a_tray_or_hidden_by_edges_only_does_not_snap() {
    let dealt = start(12, false, 1);
    let (edge, inner) = edge_and_inner(&dealt);
    for hide in [
        Move::Look(Viewport { edges_only: true, ..Viewport::default() }),
        Move::Send { pieces: vec![inner], to: TRAY, near: ASIDE },
    ] {
        let mut run = start(12, false, 1);
        add_tray(&mut run);
        play(&mut run, hide).unwrap();
        let place = beside(&run, edge, inner);
        play(&mut run, Move::Put(vec![place])).unwrap();
        assert!(!spread(&run).are_joined(edge, inner));
    }
}

#[test]
fn a_hint_leaves_the_larger_group_where_it_lies() {
    let mut run = start(24, true, 1);
    for _ in 0..4 {
        play(&mut run, Move::Hint(None)).unwrap();
        let (piece, against) = view(&run).hint.unwrap();
        play(&mut run, Move::Try { piece, against }).unwrap();
    }
    let before = spread(&run);
    let built: Vec<_> = before.ids().filter(|&piece| !before.is_loose(piece)).collect();
    assert!(built.len() >= 5);
    for loose in before.ids().filter(|&piece| before.is_loose(piece)) {
        play(&mut run, Move::Hint(Some(loose))).unwrap();
        assert!(built.iter().all(|&piece| spread(&run).place(piece) == before.place(piece)));
    }
}

#[test]
fn impossible_moves_are_refused() {
    let mut run = start(6, false, 1);
    let put = |piece, at, quarters| Place(PieceId(piece), at, Turn::from(quarters));
    for action in [
        Move::Put(vec![put(6, ASIDE, 0)]),
        Move::Put(vec![put(0, ASIDE, 1)]),
        Move::Put(vec![put(0, Point(i32::MIN, 0), 0)]),
        Move::Put(vec![put(0, ASIDE, 0); 2]),
        Move::Send { pieces: vec![PieceId(0)], to: TRAY, near: ASIDE },
        Move::RemoveTray(Surface::TABLE),
        Move::NameTray { tray: Surface(10), name: Name::new("Ten").unwrap() },
        Move::Look(Viewport { camera: Some((ASIDE, u32::MAX)), ..Viewport::default() }),
        Move::Hint(Some(PieceId(6))),
    ] {
        assert!(play(&mut run, action.clone()).is_err(), "{action:?}");
    }
    assert_eq!(spread(&run), spread(&start(6, false, 1)));
}

/// The first is an edge piece, and the second an inner neighbour of it.
fn edge_and_inner(run: &Run) -> (PieceId, PieceId) {
    let faces = whole(run.session().rules()).faces;
    let is_inner = |piece: PieceId| faces[piece.index()].flat_sides() == 0;
    let mut pairs = neighbouring_pairs(run).into_iter();
    pairs.find(|&(one, other)| !is_inner(one) && is_inner(other)).unwrap()
}

/// Puts a piece so far from its place in the frame. Returns how far from there it then lies.
fn put_off(run: &mut Run, piece: PieceId, miss: i32) -> Result<i32, api::Refusal> {
    let place = pieces(run.session().game()).place_in_frame(piece);
    play(run, Move::Put(vec![Place(piece, place + Point(miss, 0), Turn::UPRIGHT)]))?;
    Ok((spread(run).get(piece).at - place).0)
}

#[test]
fn only_edge_pieces_snap_to_the_frame_and_they_lock_there_if_that_is_wished() {
    for (grip, lies_off) in [(Grip::Nothing, 40), (Grip::Snaps, 0), (Grip::Locks, 0)] {
        let mut run = start(12, false, 1);
        let (edge, inner) = edge_and_inner(&run);
        play(&mut run, Move::Grip(grip)).unwrap();
        assert_eq!(put_off(&mut run.clone(), inner, 40), Ok(40));
        assert_eq!(put_off(&mut run, edge, 90), Ok(90));
        assert_eq!(put_off(&mut run, edge, 40), Ok(lies_off));
        play(&mut run, Move::Sort(Surface::TABLE, Sorting::Colour)).unwrap();
        play(&mut run, Move::Try { piece: edge, against: inner }).unwrap();
        let stayed = spread(&run).get(edge).at == pieces(run.session().game()).place_in_frame(edge);
        assert_eq!((spread(&run).are_joined(edge, inner), stayed), (true, grip != Grip::Nothing));
        assert_eq!(put_off(&mut run, inner, 5000).is_err(), grip == Grip::Locks);
        assert_eq!(view(&run).locked.len(), usize::from(grip == Grip::Locks));
    }
}

#[test]
fn a_young_players_pieces_snap_from_afar_stay_in_place_and_cannot_leave_the_table() {
    let session = start(12, true, 1).session().clone().eased();
    let mut run = Run(custom_puzzle_games::Run::new(session, Rng::seed_from_u64(1)));
    let (View { guide, turning, fence, .. }, (edge, inner)) = (view(&run), edge_and_inner(&run));
    assert!(guide && !turning && run.session().is_aided());
    assert!(spread(&run).ids().all(|piece| fence.unwrap().contains(spread(&run).get(piece).at)));
    assert_eq!(put_off(&mut run, inner, 100), Ok(0));
    assert!(put_off(&mut run, inner, 200).is_err());
    assert!(put_off(&mut run, edge, 5000).is_err());
    let away = Move::Send { pieces: vec![edge], to: Surface::TABLE, near: ASIDE };
    assert!(play(&mut run, away).is_err());
}

#[test]
fn the_clock_starts_when_the_pieces_are_seen() {
    let mut run = start(6, false, 1);
    run.wait(3000);
    play(&mut run, Move::Look(Viewport::default())).unwrap();
    run.wait(2000);
    assert_eq!(run.session().seconds(), 2);
}

#[test]
fn an_outline_is_closed_and_lies_around_its_piece() {
    let run = start(12, false, 1);
    let ask = |pieces| run.session().rules().detail(DetailKind::Outlines(pieces));
    assert_eq!(ask(vec![PieceId(12)]), None);
    let Some(Detail::Outlines(paths)) = ask(spread(&run).ids().collect()) else { unreachable!() };
    assert_eq!(paths.len(), 12);
    for path in paths {
        let numbers: Vec<f32> = path.split(['M', 'C', 'Z', ' ']).flat_map(str::parse).collect();
        assert_eq!(numbers[..2], numbers[numbers.len() - 2..]);
        let reach = numbers.iter().fold(0.0, |most: f32, number| most.max(number.abs()));
        assert!((120.0..=view(&run).layout.radius() as f32).contains(&reach), "{path}");
    }
}
