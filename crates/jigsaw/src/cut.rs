//! The shapes of all pieces of one jigsaw, at any size.

use api::jigsaw::{Layout, Point, Side};
use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::edge::{Curve, Edge, Spot, flattened};

/// For each crossing of the lines: two bytes that move it, and five each for the edges that lead
/// right and down from it.
const CROSSING_BYTES: usize = 12;
const EDGE_BYTES: usize = 5;
/// How far a crossing strays from the grid, in pieces' sides.
const STRAY: f32 = 0.035;
/// Most pieces have the classic shape, with tabs opposite each other.
const ODD_TABS: f64 = 0.2;

/// A piece's place in the picture, counted row by row from the top left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell(pub u16);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Cut {
    layout: Layout,
    /// Any values make a good cut.
    #[serde(with = "hex")]
    crossings: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Way {
    Right,
    Down,
}

/// A column and a row of the lines, from the picture's top left corner.
pub(crate) type Crossing = (u32, u32);

impl Cut {
    pub fn new(layout: Layout, rng: &mut impl Rng) -> Self {
        let mut crossings = Vec::new();
        for row in 0..=layout.rows {
            for column in 0..=layout.columns {
                crossings.extend(rng.random::<[u8; 2]>());
                for _ in [Way::Right, Way::Down] {
                    let is_even = (row + column).is_multiple_of(2);
                    crossings.push((is_even != rng.random_bool(ODD_TABS)).into());
                    crossings.extend(rng.random::<[u8; EDGE_BYTES - 1]>());
                }
            }
        }
        Self { layout, crossings }
    }

    pub fn is_sound(&self) -> bool {
        let Layout { columns, rows, .. } = self.layout;
        self.layout.is_sound()
            && self.crossings.len() == ((columns + 1) * (rows + 1)) as usize * CROSSING_BYTES
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.crossings
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        (0..self.layout.count() as u16).map(Cell)
    }

    /// Its column and row.
    pub fn locate(&self, cell: Cell) -> Point {
        let columns = self.layout.columns as i32;
        Point(i32::from(cell.0) % columns, i32::from(cell.0) / columns)
    }

    pub fn cell_at(&self, Point(column, row): Point) -> Option<Cell> {
        let (columns, rows) = (self.layout.columns as i32, self.layout.rows as i32);
        let is_inside = (0..columns).contains(&column) && (0..rows).contains(&row);
        is_inside.then(|| Cell((row * columns + column) as u16))
    }

    /// Clockwise from the top. The last two run against the clock.
    fn edges_of(&self, cell: Cell) -> [(Crossing, Way); 4] {
        let Point(column, row) = self.locate(cell);
        let (column, row) = (column as u32, row as u32);
        [
            ((column, row), Way::Right),
            ((column + 1, row), Way::Down),
            ((column, row + 1), Way::Right),
            ((column, row), Way::Down),
        ]
    }

    /// Clockwise from the top.
    pub fn sides(&self, cell: Cell) -> [Side; 4] {
        let edges = self.edges_of(cell);
        std::array::from_fn(|side| match self.edge(edges[side]) {
            None => Side::Flat,
            Some(edge) if edge.points_right == (side < 2) => Side::Socket,
            Some(_) => Side::Tab,
        })
    }

    /// Clockwise, on a picture of `size`. Neighbours have exactly the same points where they meet.
    pub(crate) fn outline(&self, cell: Cell, size: (u32, u32)) -> Vec<Spot> {
        let steps = (self.unit(size).sqrt() / 2.0).ceil() as u16;
        let mut outline = Vec::new();
        for (side, edge) in self.edges_of(cell).into_iter().enumerate() {
            let mut points = flattened(&self.curves(edge, size), steps);
            if side >= 2 {
                points.reverse();
            }
            outline.extend(&points[1..]);
        }
        outline
    }

    /// Clockwise, on a picture of `size`.
    pub(crate) fn curves_around(&self, cell: Cell, size: (u32, u32)) -> Vec<Curve> {
        let side = |(side, edge)| {
            let mut curves = self.curves(edge, size);
            if side >= 2 {
                curves.reverse();
                curves.iter_mut().for_each(|curve| curve.reverse());
            }
            curves
        };
        self.edges_of(cell).into_iter().enumerate().flat_map(side).collect()
    }

    pub(crate) fn curves(&self, (from, way): (Crossing, Way), size: (u32, u32)) -> Vec<Curve> {
        let to = if way == Way::Right { (from.0 + 1, from.1) } else { (from.0, from.1 + 1) };
        let (start, end) = (self.spot(from, size), self.spot(to, size));
        match self.edge((from, way)) {
            Some(edge) => edge.curves(start, end, self.unit(size)),
            None => vec![[start, start, end, end]],
        }
    }

    fn unit(&self, (width, height): (u32, u32)) -> f32 {
        (width as f32 / self.layout.columns as f32).min(height as f32 / self.layout.rows as f32)
    }

    fn crossing(&self, (column, row): Crossing) -> &[u8] {
        let index = (row * (self.layout.columns + 1) + column) as usize;
        &self.crossings[index * CROSSING_BYTES..][..CROSSING_BYTES]
    }

    fn spot(&self, crossing: Crossing, size: (u32, u32)) -> Spot {
        let bytes = self.crossing(crossing);
        let along = |line: u32, lines: u32, length: u32, byte: u8| {
            let on_grid = (f64::from(line) * f64::from(length) / f64::from(lines)) as f32;
            let is_border = line == 0 || line == lines;
            on_grid + if is_border { 0.0 } else { signed(byte) * STRAY * self.unit(size) }
        };
        [
            along(crossing.0, self.layout.columns, size.0, bytes[0]),
            along(crossing.1, self.layout.rows, size.1, bytes[1]),
        ]
    }

    /// `None` along the picture's border.
    fn edge(&self, (from, way): (Crossing, Way)) -> Option<Edge> {
        let (line, lines) = match way {
            Way::Right => (from.1, self.layout.rows),
            Way::Down => (from.0, self.layout.columns),
        };
        let bytes = &self.crossing(from)[2 + way as usize * EDGE_BYTES..];
        let [shift, size, lean, wave] = [1, 2, 3, 4].map(|index| signed(bytes[index]));
        let edge = Edge { points_right: bytes[0] != 0, shift, size, lean, wave };
        (line != 0 && line != lines).then_some(edge)
    }
}

/// From -1 to 1.
fn signed(byte: u8) -> f32 {
    f32::from(byte) / 127.5 - 1.0
}
