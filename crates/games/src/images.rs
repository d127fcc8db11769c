//! The pictures that a game shows. It says which, and whoever serves them does the decoding.

use api::{
    Cell, Grid, PictureId, Turn, fingerprint,
    jigsaw::{Atlas, Layer},
};
use image::RgbImage;
use jigsaw::{Bevel, Pieces, Sheet};

pub enum Image {
    Stored(PictureId),
    Overview(PictureId),
    Piece { picture: PictureId, grid: Grid, cell: Cell, turn: Turn },
    Scaled(PictureId, (u32, u32)),
    Sheet { sprites: Box<Sprites>, number: usize, layer: Layer },
}

/// The sprite sheets of one cut at one detail.
pub struct Sprites {
    pub picture: PictureId,
    pub detail: u32,
    pub(crate) pieces: Pieces,
    pub(crate) bevel: Bevel,
}

impl Sprites {
    /// Equal for equal cuts at any detail, so that the guests of a race share their sheets.
    pub fn key(&self) -> [u8; 16] {
        let bevel = [matches!(self.bevel, Bevel::Even).into()];
        fingerprint(&[self.picture.as_str().as_bytes(), &self.pieces.identity(), &bevel].concat())
    }

    /// Asks `scaled` for the picture. Returns how many sheets there are, and what draws each.
    pub fn prepare<E>(
        &self,
        scaled: impl FnOnce((u32, u32)) -> Result<RgbImage, E>,
    ) -> Result<(usize, impl Fn(usize) -> Sheet + Sync), E> {
        let atlas = Atlas::new(self.pieces.layout(), self.pieces.faces(), self.detail);
        let picture = scaled(self.pieces.picture_size(&atlas))?;
        Ok((atlas.sheets.len(), move |number| {
            self.pieces.sheet(&picture, &atlas, number, self.bevel)
        }))
    }
}
