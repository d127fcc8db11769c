//! One jigsaw, and several pages that follow it as the UI does.

use api::{
    Name, Refusal,
    jigsaw::{Change, Move, PieceId, Place, Point, Surface, View, Whole},
    room::GuestId,
};
use custom_puzzle_games::{AnyGame, Rng, Rules, Viewer, jigsaw::SharedTable};
use proptest::prelude::*;
use rand::{Rng as _, SeedableRng, seq::IteratorRandom};

use crate::jigsaw::{pieces, start, whole};

const GUESTS: [GuestId; 3] = [GuestId(0), GuestId(1), GuestId(2)];

fn name(guest: GuestId) -> Option<Name> {
    Name::new(&format!("Guest {}", guest.0)).ok()
}

fn table(seed: u64) -> SharedTable {
    table_of(24, false, seed)
}

fn table_of(count: u32, turning: bool, seed: u64) -> SharedTable {
    let AnyGame::Jigsaw(jigsaw) = start(count, turning, seed).session().game().clone() else {
        unreachable!()
    };
    SharedTable::new(*jigsaw)
}

fn view(table: &SharedTable, guest: GuestId) -> View {
    table.view(guest, Viewer::Owner, None, name)
}

fn beside(table: &SharedTable, piece: PieceId, other: PieceId) -> Place {
    let Place(_, at, turn) = whole(table.jigsaw()).spread.place(other);
    Place(piece, at + pieces(&table.jigsaw().clone().into()).offset(other, piece), turn)
}

fn put(table: &mut SharedTable, guest: GuestId, place: Place) -> Result<(), Refusal> {
    table.lay(&table.move_of(guest, Move::Put(vec![place])))
}

/// A page also draws pieces where the others hold them, which no revision records.
fn follow(page: &mut Whole, table: &SharedTable, guest: GuestId) {
    let view = view(table, guest);
    match view.changes_since(page.revision) {
        Some(changes) => changes.into_iter().for_each(|change| page.spread.apply(change)),
        None => *page = whole(table.jigsaw()),
    }
    page.revision = view.revision;
    for hand in view.sharing.unwrap().hands {
        page.spread.apply(Change::Put(hand.place, Default::default()));
    }
}

fn places(whole: &Whole) -> Vec<(Place, PieceId)> {
    let spread = &whole.spread;
    spread.ids().map(|piece| (spread.place(piece), spread.get(piece).group)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn under_any_interleaving_and_reconnects_all_guests_end_with_one_table(seed: u64) {
        let (mut table, rng) = (table(seed), &mut Rng::seed_from_u64(seed));
        let (mut replayed, mut journal) = (table.clone(), Vec::new());
        let mut pages = GUESTS.map(|_| whole(table.jigsaw()));
        let solution = pieces(&table.jigsaw().clone().into());
        let mut lay = |table: &mut SharedTable, laid| {
            if table.lay(&laid).is_ok() {
                journal.push(laid);
            }
        };
        for _ in 0..300 {
            let index = rng.random_range(0..GUESTS.len());
            let guest = GUESTS[index];
            let piece = table.held_by(guest).unwrap_or(PieceId(rng.random_range(0..24)));
            let neighbour = solution.neighbours(piece).choose(rng).unwrap();
            let anywhere = Point(rng.random_range(-9000..9000), rng.random_range(-9000..9000));
            let place = match rng.random_ratio(1, 8) {
                true => beside(&table, piece, neighbour),
                false => Place(piece, anywhere, Default::default()),
            };
            match rng.random_range(0..10) {
                0..3 => _ = table.carry(guest, place),
                3..6 => {
                    let laid = table.move_of(guest, Move::Put(vec![place]));
                    lay(&mut table, laid);
                }
                6 => if let Some(laid) = table.letting_go(guest) {
                    lay(&mut table, laid);
                },
                // The first page is seldom connected, and falls far behind.
                _ if index == 0 && rng.random_ratio(9, 10) => {}
                _ => follow(&mut pages[index], &table, guest),
            }
            prop_assert!(table.jigsaw().is_sound());
        }
        for guest in GUESTS {
            if let Some(laid) = table.letting_go(guest) {
                lay(&mut table, laid);
            }
        }
        let end = places(&whole(table.jigsaw()));
        for (page, guest) in pages.iter_mut().zip(GUESTS) {
            follow(page, &table, guest);
            prop_assert_eq!(&places(page), &end);
        }
        journal.iter().try_for_each(|laid| replayed.lay(laid)).unwrap();
        prop_assert_eq!(places(&whole(replayed.jigsaw())), end);
        let joins: u32 = table.builders(name).iter().map(|row| row.1).sum();
        prop_assert_eq!(joins, 23 - view(&table, GUESTS[0]).joins_left);
    }
}

#[test]
fn a_held_piece_is_its_holders_alone_until_they_fall_silent() {
    let (mut table, [holder, other, _]) = (table(1), GUESTS);
    let held = whole(table.jigsaw()).spread.place(PieceId(0));
    table.carry(holder, held).unwrap();
    assert_eq!(table.carry(other, held), Err(Refusal::Held));
    assert_eq!(put(&mut table, other, held), Err(Refusal::Held));

    let neighbour = pieces(&table.jigsaw().clone().into()).neighbours(held.0).next().unwrap();
    let fitting = beside(&table, neighbour, held.0);
    put(&mut table, other, fitting).unwrap();
    assert_eq!(view(&table, other).joins_left, 23);

    table.pass(4900);
    assert_eq!(table.dropped_out(|_| true), []);
    assert_eq!(table.dropped_out(|guest| guest != holder), [holder]);
    table.pass(100);
    assert_eq!(table.dropped_out(|_| true), [holder]);
    table.lay(&table.letting_go(holder).unwrap()).unwrap();
    assert_eq!(table.carry(other, held), Ok(()));
}

#[test]
fn a_view_tells_only_what_is_new_and_a_busy_page_keeps_what_came_before() {
    let (mut table, guest) = (table(1), GUESTS[0]);
    let mut shown = start(24, false, 1).view();
    shown.position = view(&table, guest).into();
    let mut page = whole(table.jigsaw());
    for round in 0..5 {
        for step in 0..3 {
            let at = Point(-90_000 - 1000 * step, 1000 * round);
            put(&mut table, guest, Place(PieceId(step as u16), at, Default::default())).unwrap();
        }
        let news = table.view(guest, Viewer::Owner, shown.shared_revision(), name);
        assert_eq!(news.sharing.as_ref().unwrap().trail.len(), 3);
        let mut next = api::GameView { position: news.into(), ..shown.clone() };
        next.inherit(&shown);
        shown = next;
    }
    let api::Position::Jigsaw(view) = shown.position else { unreachable!() };
    view.changes_since(0).unwrap().into_iter().for_each(|change| page.spread.apply(change));
    assert_eq!(places(&page), places(&whole(table.jigsaw())));
}

#[test]
fn in_a_crowd_a_guest_is_shown_the_nearest_hands_and_the_host_all() {
    let mut table = table_of(100, false, 1);
    for number in 0..80 {
        let place = Place(PieceId(number), Point(i32::from(number) * 500, 0), Default::default());
        table.carry(GuestId(number.into()), place).unwrap();
    }
    let hands = |guest| view(&table, guest).sharing.unwrap().hands;
    let mut near: Vec<_> = hands(GuestId(79)).iter().map(|hand| hand.place.0.0).collect();
    near.sort();
    assert_eq!(near, Vec::from_iter(49..79));
    assert_eq!(hands(GuestId::HOST).len(), 80);
}

#[test]
fn guests_turn_pieces_move_many_and_share_trays_but_never_touch_what_another_holds() {
    let (mut table, [one, other, _]) = (table_of(24, true, 1), GUESTS);
    let (tray, near) = (Surface(1), Point(0, 0));
    let play = |table: &mut SharedTable, guest, action| table.lay(&table.move_of(guest, action));
    let place = |piece: u16| Place(PieceId(piece), Point(-9000, i32::from(piece) * 999), 3.into());
    let send = |pieces: &[u16]| Move::Send {
        pieces: pieces.iter().copied().map(PieceId).collect(),
        to: tray,
        near,
    };
    play(&mut table, one, Move::NameTray { tray, name: name(one).unwrap() }).unwrap();
    play(&mut table, other, Move::Put(vec![place(0), place(1)])).unwrap();
    table.carry(other, place(1)).unwrap();
    assert_eq!(play(&mut table, one, send(&[0, 1])), Err(Refusal::Held));
    play(&mut table, other, send(&[0, 1])).unwrap();
    assert_eq!(table.held_by(other), None);
    table.carry(one, place(0)).unwrap();
    assert_eq!(play(&mut table, other, Move::RemoveTray(tray)), Err(Refusal::Held));
    play(&mut table, one, Move::Bring(place(0), Surface::TABLE)).unwrap();
    let spread = whole(table.jigsaw()).spread;
    assert_eq!(spread.place(PieceId(0)), place(0));
    assert_eq!(Vec::from_iter(spread.groups_on(tray)), [PieceId(1)]);
    assert_eq!(play(&mut table, one, Move::Undo), Err(Refusal::NotInThisGame));
}
