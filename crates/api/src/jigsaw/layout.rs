//! How a picture divides into columns and rows of pieces.

use serde::{Deserialize, Serialize};

use super::{Area, PIECES, Point, Side};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    pub columns: u32,
    pub rows: u32,
    /// Of the picture, in pixels.
    pub size: (u32, u32),
}

/// A count that is a tenth off weighs as much as pieces that are two fifths too long.
const COUNT_WEIGHT: f64 = 4.0;

impl Layout {
    /// A piece's longer side on the table, without its tabs.
    pub const UNIT: i32 = 256;

    /// About so many pieces, as square as the picture allows.
    ///
    /// ```
    /// # use custom_puzzle_api::jigsaw::Layout;
    /// let layout = Layout::near(1000, (4000, 3000));
    /// assert_eq!((layout.columns, layout.rows, layout.count()), (37, 27, 999));
    /// ```
    pub fn near(pieces: u32, size: (u32, u32)) -> Self {
        let pieces = pieces.clamp(*PIECES.start(), *PIECES.end());
        let size = (size.0.max(1), size.1.max(1));
        let misfit = |layout: &Self| {
            let excess = |a: f64, b: f64| a.max(b) / a.min(b) - 1.0;
            let (width, height) = layout.piece_pixels();
            excess(width, height) + COUNT_WEIGHT * excess(layout.count().into(), pieces.into())
        };
        (1..=pieces)
            .flat_map(|rows| {
                [pieces / rows, pieces.div_ceil(rows)].map(|columns| Self { columns, rows, size })
            })
            .filter(|layout| layout.is_sound())
            .min_by(|a, b| misfit(a).total_cmp(&misfit(b)))
            .unwrap_or(Self { columns: pieces, rows: 1, size })
    }

    pub fn is_sound(self) -> bool {
        PIECES.contains(&self.count()) && self.size.0 > 0 && self.size.1 > 0
    }

    pub fn count(self) -> u32 {
        self.columns.saturating_mul(self.rows)
    }

    fn piece_pixels(self) -> (f64, f64) {
        let share = |pixels: u32, pieces: u32| f64::from(pixels) / f64::from(pieces);
        (share(self.size.0, self.columns), share(self.size.1, self.rows))
    }

    /// How many of the picture's pixels lie along a piece's shorter side.
    pub fn pixels_a_side(self) -> u32 {
        let (width, height) = self.piece_pixels();
        width.min(height) as u32
    }

    /// A piece's width and height without its tabs, if the larger of them is `longer`.
    pub fn cell_of(self, longer: i32) -> Point {
        let (width, height) = self.piece_pixels();
        // A sliver of a picture is stretched, or nobody could pick its pieces up.
        let side = |pixels: f64| (pixels / width.max(height)).max(0.125) * f64::from(longer);
        Point(side(width).round() as i32, side(height).round() as i32)
    }

    /// A piece's width and height on the table, without its tabs.
    pub fn cell(self) -> Point {
        self.cell_of(Self::UNIT)
    }

    /// How far a piece reaches from its middle at most, however it is turned.
    pub fn radius(self) -> i32 {
        let Point(width, height) = self.cell();
        Self::UNIT / 2 + Side::Tab.reach(width.min(height))
    }

    /// The room that is left free for the picture.
    pub fn frame(self) -> Area {
        let Point(width, height) = self.cell();
        Area(Point(0, 0), Point(width * self.columns as i32, height * self.rows as i32))
    }
}
