use api::PhotoError;
use image::{DynamicImage, RgbImage, RgbaImage};

use crate::{
    WHOLE_SIDE, colour,
    decode::{FILTER, Part},
    decoders, encode,
    resize::{fit, stretch},
};

/// Wide enough to choose a frame by.
const OVERVIEW_SIDE: u32 = 1200;

/// All of a photo as an upright sRGB JPEG with no metadata, at most [`WHOLE_SIDE`] pixels a side.
pub struct Whole {
    pub jpeg: Vec<u8>,
    pub width: u32,
    pub height: u32,
}

impl Whole {
    /// Takes what [`Square::from_any`](crate::Square::from_any) takes.
    pub fn from_any(bytes: &[u8]) -> Result<Self, PhotoError> {
        Ok(Self::of(&decoders::decode(bytes, Part::Whole)?.upright()))
    }

    /// From a clipboard's pixels: rows of red, green, blue and alpha.
    pub fn from_rgba(width: u32, height: u32, pixels: Vec<u8>) -> Result<Self, PhotoError> {
        let _room = crate::memory::reserve((width, height), 7.0, &[])?;
        let image = RgbaImage::from_raw(width, height, pixels).ok_or(PhotoError::Incomplete)?;
        Ok(Self::of(&fit(colour::on_white(DynamicImage::from(image)), WHOLE_SIDE, FILTER, |_| {})))
    }

    /// A stored photo, turned clockwise.
    pub fn turned(stored: &[u8], turn: api::Turn) -> Result<Self, PhotoError> {
        Ok(Self::of(&crate::turned(decoders::decode(stored, Part::Whole)?.upright(), turn)))
    }

    fn of(image: &RgbImage) -> Self {
        Self { jpeg: encode(image), width: image.width(), height: image.height() }
    }
}

/// A copy of a stored photo that is small enough to show.
pub fn overview(jpeg: &[u8]) -> Result<Vec<u8>, PhotoError> {
    let image = crate::jpeg::reduced(jpeg, OVERVIEW_SIDE)?;
    Ok(encode(&fit(image, OVERVIEW_SIDE, FILTER, |_| {})))
}

/// All of a picture, very small. It takes what [`Whole::from_any`] takes, in a fraction of the time.
pub fn glimpse(bytes: &[u8]) -> Result<Vec<u8>, PhotoError> {
    Ok(encode(&decoders::decode(bytes, Part::Glimpse)?.upright()))
}

/// A stored photo at exactly this size.
pub fn scaled(jpeg: &[u8], size: (u32, u32)) -> Result<RgbImage, PhotoError> {
    Ok(stretched(crate::reduced(jpeg, size.0.max(size.1))?, size))
}

pub fn stretched(image: RgbImage, size: (u32, u32)) -> RgbImage {
    stretch(image, size, FILTER, |_| {})
}

/// A picture for a question: upright, small enough to send to a phone, and without metadata.
///
/// One that this function made comes back unchanged, and so keeps its name in another computer.
pub fn illustration(bytes: &[u8]) -> Result<Vec<u8>, PhotoError> {
    let image = decoders::decode(bytes, Part::Whole)?.upright();
    Ok(unless_ours(bytes, encode(&fit(image, OVERVIEW_SIDE, FILTER, |_| {}))))
}

/// `written` afresh from `brought`, unless this app wrote that at the same size.
pub fn unless_ours(brought: &[u8], written: Vec<u8>) -> Vec<u8> {
    // Everything before the pixels is the same in two files of this encoder and of one size.
    let header = memchr::memmem::find(&written, &[0xff, 0xda]).map(|end| &written[..end + 2]);
    let is_ours = header.is_some_and(|header| brought.starts_with(header))
        && memchr::memmem::find(brought, &[0xff, 0xd9]) == brought.len().checked_sub(2);
    if is_ours { brought.to_vec() } else { written }
}
