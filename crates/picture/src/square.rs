use api::{Frame, Grid, Likeness, PhotoError, Turns};
use image::{
    DynamicImage, RgbImage,
    codecs::png::{CompressionType, FilterType, PngEncoder},
    imageops,
    metadata::Orientation,
};
use libjpeg_turbo_rs::{PixelFormat, Subsampling};

use crate::{
    SIDE,
    decode::{self, Part},
    decoders, format, jpeg, likeness,
};

/// Below this many pixels a side, enlarging shows.
const SHARP_SIDE: f64 = 600.0;
const QUALITY: u8 = 90;

/// An upright, sRGB square of a photo, [`SIDE`] pixels wide. It keeps none of the photo's metadata.
pub struct Square {
    image: RgbImage,
    soft: bool,
}

impl Square {
    /// The centred square of a JPG.
    pub fn from_jpeg(bytes: &[u8]) -> Result<Self, PhotoError> {
        format::require_jpeg(bytes)?;
        Self::from_any(bytes)
    }

    /// Like [`Self::from_jpeg`], and takes all that [can be converted](api::Format::is_convertible).
    pub fn from_any(bytes: &[u8]) -> Result<Self, PhotoError> {
        Self::framed(bytes, Frame::CENTRED)
    }

    /// A square of a [`Whole`](crate::Whole), or of another square.
    pub fn framed(stored: &[u8], frame: Frame) -> Result<Self, PhotoError> {
        use Orientation::{NoTransforms, Rotate90, Rotate180, Rotate270};
        let decoded = decoders::decode(stored, Part::Square(frame))?;
        let soft = frame.on_stored(decoded.size).side < SHARP_SIDE;
        let turn =
            [NoTransforms, Rotate90, Rotate180, Rotate270][usize::from(frame.turn.quarters())];
        Ok(Self { image: decode::turn(decoded.upright(), turn), soft })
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

/// Turned clockwise.
pub fn turned(image: RgbImage, turn: api::Turn) -> RgbImage {
    (0..turn.quarters()).fold(image, |image, _| image::imageops::rotate90(&image))
}

/// A JPEG with no metadata.
pub fn encode(image: &RgbImage) -> Vec<u8> {
    let (width, height) = (image.width() as usize, image.height() as usize);
    libjpeg_turbo_rs::compress(image, width, height, PixelFormat::Rgb, QUALITY, Subsampling::S420)
        .expect("what is stored has a size that JPEG can hold")
}

/// For pictures with transparency. Quick rather than small.
pub fn encode_png(image: impl Into<DynamicImage>) -> Vec<u8> {
    let mut png = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Fast, FilterType::Up);
    image.into().write_with_encoder(encoder).expect("PNG holds any picture that has pixels");
    png
}

/// A quarter-size copy of a stored square.
pub fn thumbnail(jpeg: &[u8]) -> Result<Vec<u8>, PhotoError> {
    Ok(encode(&jpeg::reduced(jpeg, SIDE / 4)?))
}
