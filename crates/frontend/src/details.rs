//! Which of a jigsaw's sprite sheets a view needs.

use api::jigsaw::{Atlas, Layout};

/// A piece gets its true outline from so many pixels a side, if no sheet is nearly that fine.
const OUTLINED_FROM: f64 = 120.0;
/// Sheets of a picture with no more pixels than this are not worth letting go.
const FEW_PIXELS: u32 = 2_000_000;

pub struct Details {
    /// The coarsest first.
    all: Vec<u32>,
    pieces: u32,
}

impl Details {
    pub fn new(layout: Layout) -> Self {
        Self { all: Atlas::details(layout), pieces: layout.count() }
    }

    fn finest(&self) -> u32 {
        self.all.last().copied().unwrap_or_default()
    }

    /// For pieces that show with so many device pixels a side.
    pub fn enough_for(&self, pixels: f64) -> u32 {
        let enough = self.all.iter().find(|&&detail| f64::from(detail) >= pixels * 0.95);
        enough.copied().unwrap_or(self.finest())
    }

    pub fn needs_outlines(&self, pixels: f64) -> bool {
        pixels > OUTLINED_FROM.max(f64::from(self.finest()) * 1.4)
    }

    /// Whether it takes much memory, and none of the sizes on screen needs it.
    pub fn is_spare(&self, detail: u32, shown: &[f64]) -> bool {
        detail * detail * self.pieces > FEW_PIXELS
            && shown.iter().all(|&pixels| self.enough_for(pixels) != detail)
    }
}
