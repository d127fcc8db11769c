//! Makes the files of the images that a game names. The browser does the decoding and scaling,
//! which it does many times faster than wasm, and pieces go back to it uncompressed.

use api::{PictureId, jigsaw::Layer};
use games::{Image, Sprites};
use image::{RgbImage, RgbaImage, codecs::bmp::BmpEncoder, imageops};

use crate::Content;

type Size = (u32, u32);

#[derive(Default)]
pub struct Painter {
    /// The gift's picture at the size last asked for.
    scaled: Option<RgbImage>,
    /// The mask of the sheet whose colours were last asked for, by detail and number.
    mask: Option<((u32, usize), Vec<u8>)>,
}

impl Painter {
    /// `pixels` gives the gift's picture at a size, as rows of red, green, blue and alpha.
    pub fn file(
        &mut self,
        image: Image,
        content: &Content,
        pixels: &dyn Fn(Size) -> Option<Vec<u8>>,
    ) -> Option<Vec<u8>> {
        match image {
            Image::Stored(picture) | Image::Overview(picture) | Image::Scaled(picture, _) => {
                content.jpeg(&picture)
            }
            Image::Piece { grid, cell, .. } => {
                let (row, column) = grid.contains(cell).then(|| grid.locate(cell))?;
                let part = |index: u8| u32::from(index) * PictureId::SIDE / u32::from(grid.side());
                let whole = self.scaled((PictureId::SIDE, PictureId::SIDE), pixels)?;
                bitmap(
                    imageops::crop_imm(whole, part(column), part(row), part(1), part(1)).to_image(),
                )
            }
            Image::Sheet { sprites, number, layer } => self.sheet(&sprites, number, layer, pixels),
        }
    }

    fn sheet(
        &mut self,
        sprites: &Sprites,
        number: usize,
        layer: Layer,
        pixels: &dyn Fn(Size) -> Option<Vec<u8>>,
    ) -> Option<Vec<u8>> {
        let key = (sprites.detail, number);
        if let Some((_, mask)) = self.mask.take_if(|mask| mask.0 == key && layer == Layer::Mask) {
            return Some(mask);
        }
        let (count, draw) =
            sprites.prepare(|size| self.scaled(size, pixels).cloned().ok_or(())).ok()?;
        let sheet = (number < count).then(move || draw(number))?;
        let black = Vec::from_iter(sheet.mask.pixels().map(|pixel| [0, 0, 0, pixel[1]]));
        let (width, height) = sheet.mask.dimensions();
        let mask = bitmap(RgbaImage::from_raw(width, height, black.into_flattened())?)?;
        if layer == Layer::Mask {
            return Some(mask);
        }
        self.mask = Some((key, mask));
        bitmap(sheet.colours)
    }

    fn scaled(
        &mut self,
        size: Size,
        pixels: &dyn Fn(Size) -> Option<Vec<u8>>,
    ) -> Option<&RgbImage> {
        if self.scaled.as_ref().is_none_or(|kept| kept.dimensions() != size) {
            let opaque = |&[red, green, blue, _]: &[u8; 4]| [red, green, blue];
            let colours = Vec::from_iter(pixels(size)?.as_chunks().0.iter().map(opaque));
            self.scaled = RgbImage::from_raw(size.0, size.1, colours.into_flattened());
        }
        self.scaled.as_ref()
    }
}

fn bitmap<P>(image: image::ImageBuffer<P, Vec<u8>>) -> Option<Vec<u8>>
where
    P: image::PixelWithColorType<Subpixel = u8>,
{
    let mut file = Vec::new();
    image.write_with_encoder(BmpEncoder::new(&mut file)).ok().map(|()| file)
}
