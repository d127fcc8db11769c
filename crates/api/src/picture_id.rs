//! Names of pictures, and their addresses.

use crate::{Cell, Grid, ids::plain_ids};

plain_ids! {
    /// Names a stored or built-in picture file.
    PictureId
}

impl PictureId {
    /// The side of every square that is played, in pixels.
    pub const SIDE: u32 = 1200;

    /// Stored pictures are named by their hash, and the gallery's by words.
    pub fn is_built_in(&self) -> bool {
        !self.0.bytes().all(|byte| byte.is_ascii_hexdigit())
    }

    pub fn whole_path(&self) -> String {
        format!("/{self}")
    }

    pub fn thumbnail_path(&self) -> String {
        format!("/{self}/thumbnail")
    }

    /// All of a picture that need not be square, small enough to show.
    pub fn overview_path(&self) -> String {
        format!("/{self}/overview")
    }

    pub fn piece_path(&self, grid: Grid, cell: Cell) -> String {
        format!("/{self}/{}/{}", grid.side(), cell.0)
    }
}
