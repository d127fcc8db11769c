//! Lays pieces out so that none covers another: the deal, trays and sorting.

use std::{cmp::Reverse, collections::HashSet};

use api::{
    Turn,
    jigsaw::{Area, Layout, PieceId, Place, Point, Sorting, Spread, Surface},
};

use crate::Pieces;

/// How far a dealt piece strays from the middle of its slot, so that the deal looks tipped out.
const STRAY: i32 = Layout::UNIT / 16;

/// So many pieces are a young child's jigsaw.
const FEW: u32 = 24;

/// The shape that a deal is to fill.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    Wide,
    Upright,
}

/// A grid of slots that each hold one piece, and which of them are taken.
struct Slots {
    radius: i32,
    /// The middle of the slot at zero.
    origin: Point,
    taken: HashSet<Point>,
}

impl Slots {
    fn new(layout: Layout, origin: Point) -> Self {
        Self { radius: layout.radius(), origin, taken: HashSet::new() }
    }

    /// With those taken that lie under the pieces that are not `leaving`.
    fn on(self, spread: &Spread, surface: Surface, leaving: &[PieceId]) -> Self {
        let leaving: HashSet<_> = leaving.iter().map(|&piece| spread.get(piece).group).collect();
        let staying = spread.groups_on(surface).filter(|group| !leaving.contains(group));
        staying.flat_map(|group| spread.members(group)).fold(self, |slots, &piece| {
            let covered = Area::around(spread.get(piece).at, slots.radius - 1);
            slots.without(covered)
        })
    }

    fn without(mut self, area: Area) -> Self {
        self.taken.extend(self.under(area));
        self
    }

    fn pitch(&self) -> i32 {
        2 * (self.radius + STRAY)
    }

    fn middle(&self, Point(column, row): Point) -> Point {
        self.origin + Point(column * self.pitch(), row * self.pitch())
    }

    fn under(&self, Area(from, to): Area) -> impl Iterator<Item = Point> + use<> {
        let slot = |length: i32| (length + self.pitch() / 2).div_euclid(self.pitch());
        let [from, to] = [from, to].map(|at| at - self.origin).map(|at| (slot(at.0), slot(at.1)));
        (from.1..=to.1).flat_map(move |row| (from.0..=to.0).map(move |column| Point(column, row)))
    }

    /// The middles of the free slots, from the origin outwards.
    fn free(&self) -> impl Iterator<Item = Point> {
        outwards().filter(|slot| !self.taken.contains(slot)).map(|slot| self.middle(slot))
    }
}

/// Every slot once, in ever larger rectangles that are as wide as a screen.
fn outwards() -> impl Iterator<Item = Point> {
    let rows_of = |ring: i32| ring * 4 / 9;
    let ring = move |ring: i32| {
        let rows = rows_of(ring);
        let has_grown = rows > rows_of(ring - 1);
        let ends = (-rows..=rows).flat_map(move |row| [Point(-ring, row), Point(ring, row)]);
        let lids = (1 - ring..ring).filter(move |_| has_grown);
        let mut slots: Vec<_> = ends
            .chain(lids.flat_map(|column| [Point(column, -rows), Point(column, rows)]))
            .collect();
        // A ring that is only begun is then filled evenly.
        slots.sort_by_key(|slot| (slot.1.abs(), slot.0.abs()));
        slots
    };
    [Point(0, 0)].into_iter().chain((1..).flat_map(ring))
}

fn around_frame(layout: Layout) -> Slots {
    let frame = layout.frame();
    let slots = Slots::new(layout, frame.centre());
    // Slots lie on the frame's middle or to both sides of it, whichever leaves the smaller gap.
    let shift = |length: i32| (length / slots.pitch() % 2) * slots.pitch() / 2;
    let origin = frame.centre() + Point(shift(frame.size().0), shift(frame.size().1));
    Slots::new(layout, origin).without(frame)
}

/// A block on either side, close to the frame, so that the pieces can be shown large. On an upright
/// screen, across and down change places, which puts the blocks above and below.
fn beside_frame(layout: Layout, pitch: i32, screen: Screen) -> impl Iterator<Item = Point> {
    let (frame, count) = (layout.frame(), layout.count() as i32);
    let orient = move |Point(x, y)| if screen == Screen::Wide { Point(x, y) } else { Point(y, x) };
    let Point(width, height) = orient(frame.size());
    // The table's sides, which is what the bars leave of the screen.
    let (long, short) = if screen == Screen::Wide { (9, 4) } else { (4, 3) };
    let screen_needed = |rows: &i32| {
        let columns = (count + rows - 1) / rows;
        (width + columns * pitch).max(height.max(rows * pitch) * long / short)
    };
    let rows = (1..=count).min_by_key(screen_needed).unwrap_or(1);
    (0..count).map(move |index| {
        let (column, row) = (index / rows, index % rows);
        let outwards = (width + pitch) / 2 + 1 + column / 2 * pitch;
        let across = if column % 2 == 0 { outwards } else { -outwards };
        frame.centre() + orient(Point(across, (2 * row + 1 - rows) * pitch / 2))
    })
}

/// The pieces around the room for the picture. Their ids are shuffled, so this needs no chance of
/// its own, and a finished jigsaw can show its deal again.
pub fn deal(layout: Layout, turning: bool, screen: Screen) -> Spread {
    let lay = |(id, middle): (u32, Point)| {
        let scrambled = (id + 1).wrapping_mul(0x9e37_79b9);
        let [_, x, y, turn] =
            (scrambled ^ (scrambled >> 15)).wrapping_mul(0x85eb_ca6b).to_le_bytes();
        let stray = |byte: u8| (i32::from(byte) - 128) * STRAY / 128;
        (middle + Point(stray(x), stray(y)), Turn::from(if turning { turn >> 6 } else { 0 }))
    };
    let slots = around_frame(layout);
    let middles: Vec<_> = if screen == Screen::Wide && layout.count() > FEW {
        slots.free().take(layout.count() as usize).collect()
    } else {
        beside_frame(layout, slots.pitch(), screen).collect()
    };
    Spread::loose((0..layout.count()).zip(middles).map(lay))
}

/// Free places around `near` for these pieces, each with all that are joined to it.
pub fn gather(
    layout: Layout,
    spread: &Spread,
    pieces: &[PieceId],
    (surface, near): (Surface, Point),
) -> Vec<Place> {
    let mut slots = Slots::new(layout, near).on(spread, surface, pieces);
    let (loose, groups): (Vec<_>, Vec<_>) =
        pieces.iter().partition(|&&piece| spread.is_loose(piece));
    let mut places = Vec::new();
    // Groups go on from where the last one fitted, or thousands would each search from the start.
    let mut candidates = outwards();
    for piece in groups {
        let Place(_, at, turn) = spread.place(piece);
        let extent = spread.extent(piece);
        let moved = |middle: Point| Area(middle, middle + extent.size()).grown(slots.radius);
        let has_room =
            |&middle: &Point| slots.under(moved(middle)).all(|slot| !slots.taken.contains(&slot));
        let corner =
            candidates.by_ref().map(|slot| slots.middle(slot)).find(has_room).unwrap_or(near);
        places.push(Place(piece, corner + (at - extent.0), turn));
        let covered = moved(corner);
        slots = slots.without(covered);
    }
    let lay = |(piece, middle)| Place(piece, middle, spread.get(piece).turn);
    places.extend(loose.into_iter().zip(slots.free()).map(lay));
    places
}

/// New places for a surface's loose pieces: colours in bands from left to right, or edges nearest
/// to the middle.
pub fn sort(pieces: &Pieces, spread: &Spread, surface: Surface, by: Sorting) -> Vec<Place> {
    let layout = pieces.layout();
    let mut loose: Vec<_> =
        spread.groups_on(surface).filter(|&piece| spread.is_loose(piece)).collect();
    let slots = match surface {
        Surface::TABLE => around_frame(layout),
        _ => Slots::new(layout, layout.frame().centre()),
    };
    let mut middles: Vec<_> = slots.on(spread, surface, &loose).free().take(loose.len()).collect();
    let face = |piece: &PieceId| pieces.faces()[piece.index()];
    match by {
        Sorting::Colour => {
            loose.sort_by_key(|piece| (face(piece).hue, face(piece).lightness));
            middles.sort_by_key(|middle| (middle.0, middle.1));
        }
        Sorting::Edge => loose.sort_by_key(|piece| {
            (Reverse(face(piece).flat_sides()), face(piece).sides_at(spread.get(*piece).turn))
        }),
    }
    let lay = |(piece, middle)| Place(piece, middle, spread.get(piece).turn);
    loose.into_iter().zip(middles).map(lay).collect()
}
