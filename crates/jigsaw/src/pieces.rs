//! What is in the box: the cut, and which piece is which.

use std::sync::OnceLock;

use api::jigsaw::{Face, Layout, PieceId, Point};
use image::RgbImage;
use rand::{Rng, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use crate::{Cell, Cut, colours, edge::path};

/// This is the solution, so it stays in the backend.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Pieces {
    cut: Cut,
    /// By piece.
    homes: Vec<Cell>,
    faces: Vec<Face>,
    /// By cell.
    #[serde(skip)]
    holders: OnceLock<Vec<PieceId>>,
}

impl Pieces {
    /// `swatches` is the picture with one pixel for each piece.
    pub fn new(layout: Layout, swatches: &RgbImage, rng: &mut impl Rng) -> Self {
        let cut = Cut::new(layout, rng);
        let mut homes: Vec<_> = cut.cells().collect();
        homes.shuffle(rng);
        let face = |&cell: &Cell| {
            let Point(column, row) = cut.locate(cell);
            let (hue, lightness) = colours::named(*swatches.get_pixel(column as u32, row as u32));
            Face { sides: cut.sides(cell), hue, lightness }
        };
        Self { faces: homes.iter().map(face).collect(), cut, homes, holders: OnceLock::new() }
    }

    pub fn is_sound(&self) -> bool {
        let mut homes = self.homes.clone();
        homes.sort();
        let sides = self.homes.iter().map(|&cell| self.cut.sides(cell));
        self.cut.is_sound()
            && homes.into_iter().eq(self.cut.cells())
            && sides.eq(self.faces.iter().map(|face| face.sides))
    }

    pub fn cut(&self) -> &Cut {
        &self.cut
    }

    pub fn layout(&self) -> Layout {
        self.cut.layout()
    }

    /// By piece.
    pub fn faces(&self) -> &[Face] {
        &self.faces
    }

    pub fn home(&self, piece: PieceId) -> Cell {
        self.homes[piece.index()]
    }

    /// Where its middle lies when the picture fills the frame.
    pub fn place_in_frame(&self, piece: PieceId) -> Point {
        let (Point(column, row), Point(width, height)) =
            (self.cut.locate(self.home(piece)), self.layout().cell());
        Point(column * width + width / 2, row * height + height / 2)
    }

    /// As an SVG path around its middle, in the table's units.
    pub fn outline(&self, piece: PieceId) -> String {
        let (Point(width, height), Point(x, y)) =
            (self.layout().frame().size(), self.place_in_frame(piece));
        let curves = self.cut.curves_around(self.home(piece), (width as u32, height as u32));
        path(&curves, [x as f32, y as f32]) + "Z"
    }

    /// The same only for the same cut and deal.
    pub fn identity(&self) -> Vec<u8> {
        let deal = self.homes.iter().flat_map(|cell| cell.0.to_le_bytes());
        self.cut.bytes().iter().copied().chain(deal).collect()
    }

    pub fn neighbours(&self, piece: PieceId) -> impl Iterator<Item = PieceId> {
        let holders = self.holders.get_or_init(|| {
            let mut holders: Vec<_> = (0..self.homes.len() as u16).map(PieceId).collect();
            holders.sort_by_key(|&piece| self.home(piece));
            holders
        });
        let home = self.cut.locate(self.home(piece));
        [Point(0, -1), Point(1, 0), Point(0, 1), Point(-1, 0)]
            .into_iter()
            .filter_map(move |step| Some(holders[usize::from(self.cut.cell_at(home + step)?.0)]))
    }

    /// From one piece to another in the upright picture, on the table.
    pub fn offset(&self, from: PieceId, to: PieceId) -> Point {
        let Point(columns, rows) =
            self.cut.locate(self.home(to)) - self.cut.locate(self.home(from));
        let Point(width, height) = self.layout().cell();
        Point(columns * width, rows * height)
    }
}
