use std::io::Cursor;

use api::{Format, Grid, Likeness, PhotoError, english};
use image::{
    DynamicImage, RgbImage,
    codecs::{png::PngDecoder, webp::WebPDecoder},
    imageops,
};
use libjpeg_turbo_rs::{PixelFormat, ScalingFactor, Subsampling};

use crate::{
    SIDE, Turns, damaged,
    decode::{self, Decoded},
    format, likeness,
};

/// Below this many pixels a side, enlarging shows.
const SHARP_SIDE: u32 = 600;
const QUALITY: u8 = 90;

/// The upright, sRGB, centred square of a photo, [`SIDE`] pixels wide. It keeps none of the photo's metadata.
pub struct Square {
    image: RgbImage,
    soft: bool,
}

impl Square {
    pub fn from_jpeg(bytes: &[u8]) -> Result<Self, PhotoError> {
        format::require_jpeg(bytes)?;
        decode::jpeg(bytes).map(Self::upright)
    }

    /// Like [`Self::from_jpeg`], and takes PNG and WebP too.
    pub fn from_any(bytes: &[u8]) -> Result<Self, PhotoError> {
        let reader = Cursor::new(bytes);
        match format::require_jpeg(bytes) {
            Err(PhotoError::WrongFormat(Format::Png)) => {
                decode::general(PngDecoder::new(reader).map_err(damaged)?)
            }
            Err(PhotoError::WrongFormat(Format::WebP)) => {
                decode::general(WebPDecoder::new(reader).map_err(damaged)?)
            }
            verdict => verdict.and_then(|()| decode::jpeg(bytes)),
        }
        .map(Self::upright)
    }

    /// Turning comes after shrinking, when there are few pixels left.
    fn upright(Decoded { image, orientation, original_side }: Decoded) -> Self {
        let mut image = DynamicImage::from(image);
        image.apply_orientation(orientation);
        Self { image: image.into_rgb8(), soft: original_side < SHARP_SIDE }
    }

    pub fn image(&self) -> &RgbImage {
        &self.image
    }

    /// Whether the photo was so small that it will look soft.
    pub fn is_soft(&self) -> bool {
        self.soft
    }

    pub fn to_jpeg(&self) -> Vec<u8> {
        encode(&self.image)
    }

    /// One of `grid` × `grid` equal squares; `row` and `column` count from 0.
    pub fn piece(&self, grid: u32, row: u32, column: u32) -> RgbImage {
        let side = SIDE / grid;
        let (left, top) = (column * SIDE / grid, row * SIDE / grid);
        let mut piece = RgbImage::new(side, side);
        let source_rows = self.image.chunks(SIDE as usize * 3).skip(top as usize);
        for (to, from) in piece.chunks_mut(side as usize * 3).zip(source_rows) {
            to.copy_from_slice(&from[left as usize * 3..][..to.len()]);
        }
        piece
    }

    pub fn likeness(&self, grid: Grid, turns: Turns) -> Likeness {
        likeness::find(&self.image, grid, turns)
    }

    /// How busy the picture is: the mean step in brightness (0 to 255) between neighbouring patches.
    pub fn complexity(&self) -> f32 {
        let patches = imageops::grayscale(&likeness::patches(&self.image, 120));
        let steps = |distance| {
            patches
                .iter()
                .zip(&patches.as_raw()[distance..])
                .map(|(a, b)| u32::from(a.abs_diff(*b)))
        };
        steps(1).chain(steps(120)).sum::<u32>() as f32 / (2 * patches.len()) as f32
    }
}

/// A JPEG with no metadata.
pub fn encode(image: &RgbImage) -> Vec<u8> {
    let (width, height) = (image.width() as usize, image.height() as usize);
    libjpeg_turbo_rs::compress(image, width, height, PixelFormat::Rgb, QUALITY, Subsampling::S420)
        .expect("squares and pieces have a size that JPEG can hold")
}

/// A quarter-size copy of a stored square.
pub fn thumbnail(jpeg: &[u8]) -> Result<Vec<u8>, PhotoError> {
    let quarter = ScalingFactor::try_new(1, 4).map_err(damaged)?;
    let decoder = decode::decoder(jpeg).map_err(damaged)?.with_max_pixels((SIDE * SIDE) as usize);
    let small = decoder
        .with_scale(quarter)
        .with_output_format(PixelFormat::Rgb)
        .decode_image()
        .map_err(damaged)?;
    let image = RgbImage::from_raw(small.width as u32, small.height as u32, small.data);
    image.as_ref().map(encode).ok_or_else(|| damaged(english!(released_photo_pixel_layout)))
}
