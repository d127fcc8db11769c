//! Where each piece lies on the sprite sheets. The backend that draws them and the page that shows
//! them both work it out, so it need not be sent.

use super::{Face, Layout, Point};

/// Small enough for any phone, and for two cores to share the work.
const SHEET_SIDE: i32 = 2048;
const COARSEST: u32 = 16;
const FINEST: u32 = 1024;
/// Of the picture at its finest detail. The sheets take about twice as many.
const MOST_PIXELS: u32 = 12_000_000;
/// However many pieces there are.
const LEAST_FINEST: u32 = 48;

/// The sheets at one detail.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Atlas {
    /// A piece's width and height in pixels, without its tabs.
    pub cell: Point,
    /// By piece.
    pub sprites: Vec<Sprite>,
    /// The size of each.
    pub sheets: Vec<Point>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Sprite {
    pub sheet: usize,
    /// Its top left corner on the sheet.
    pub corner: Point,
    pub size: Point,
    /// From its corner to that of the piece without its tabs.
    pub inset: Point,
}

/// A sheet comes as two files, which together are a tenth of one PNG with transparency.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Colours,
    Mask,
}

impl Atlas {
    /// The pixels along a piece's longer side for which there are sheets, in rising order.
    pub fn details(layout: Layout) -> Vec<u32> {
        let finest = (MOST_PIXELS / layout.count()).isqrt().clamp(LEAST_FINEST, FINEST);
        let doubling = std::iter::successors(Some(COARSEST), |detail| Some(detail * 2));
        doubling.take_while(|detail| detail * 4 / 3 < finest).chain([finest]).collect()
    }

    /// The radius of the pieces' shadow at a detail, in its pixels.
    pub fn blur(detail: u32) -> i32 {
        (detail as i32 / 24).clamp(2, 8)
    }

    pub fn new(layout: Layout, faces: &[Face], detail: u32) -> Self {
        let cell = layout.cell_of(detail as i32);
        let padding = Self::blur(detail) * 3 / 2;
        let unplaced = |face: &Face| {
            let [top, right, bottom, left] =
                face.sides.map(|side| side.reach(cell.0.min(cell.1)) + padding);
            let size = cell + Point(left + right, top + bottom);
            Sprite { size, inset: Point(left, top), ..Sprite::default() }
        };
        let mut sprites: Vec<_> = faces.iter().map(unplaced).collect();
        let mut tallest_first: Vec<_> = sprites.iter_mut().collect();
        tallest_first.sort_by_key(|sprite| -sprite.size.1);

        let (mut sheets, mut used, mut next) = (Vec::new(), Point(0, 0), Point(0, 0));
        for sprite in tallest_first {
            if next.0 + sprite.size.0 > SHEET_SIDE {
                next = Point(0, used.1);
            }
            if next.1 + sprite.size.1 > SHEET_SIDE {
                sheets.push(std::mem::take(&mut used));
                next = Point(0, 0);
            }
            sprite.sheet = sheets.len();
            sprite.corner = next;
            next.0 += sprite.size.0;
            used = Point(used.0.max(next.0), used.1.max(next.1 + sprite.size.1));
        }
        sheets.push(used);
        Self { cell, sprites, sheets }
    }
}

impl Layer {
    pub const ALL: [Self; 2] = [Self::Colours, Self::Mask];

    pub const fn file(self) -> &'static str {
        ["colours.jpg", "mask.png"][self as usize]
    }

    pub fn path(self, run: crate::RunId, detail: u32, sheet: usize) -> String {
        format!("/run/{run}/{detail}/{sheet}/{}", self.file())
    }
}
