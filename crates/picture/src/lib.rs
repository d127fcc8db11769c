//! Photos in, upright sRGB squares and pieces out.
//!
//! ```
//! use custom_puzzle_picture::{SIDE, Square, gallery};
//!
//! let square = Square::from_jpeg(gallery::PICTURES[0].jpeg).unwrap();
//! assert_eq!(square.image().dimensions(), (SIDE, SIDE));
//! assert_eq!(square.piece(4, 0, 0).width(), SIDE / 4);
//! ```

mod colour;
mod completeness;
mod decode;
mod decoders;
mod exif;
mod format;
pub mod gallery;
mod hdr;
#[cfg(any(feature = "avif", feature = "heic"))]
mod heif;
mod jpeg;
mod jpeg_decoder;
#[cfg(feature = "jpeg-xl")]
mod jpeg_xl;
mod likeness;
mod markers;
mod memory;
pub mod pack;
mod png;
mod resize;
pub mod sent;
mod square;
mod tiff;
mod whole;

pub use format::{is_picture, read};
pub use image::RgbImage;
pub use jpeg::reduced;

pub use square::{Square, encode, encode_png, thumbnail, turned};
pub use whole::{Whole, glimpse, illustration, overview, scaled, stretched, unless_ours};

/// The side of every picture that is played, in pixels.
pub const SIDE: u32 = api::PictureId::SIDE;
/// The longest side of a photo that is kept whole.
pub const WHOLE_SIDE: u32 = 6000;
pub const MAX_PIXELS: u64 = 250_000_000;
pub const MAX_BYTES: u64 = 200 << 20;

fn check_pixels(width: u32, height: u32) -> Result<(), api::PhotoError> {
    let pixels = u64::from(width) * u64::from(height);
    if pixels == 0 {
        Err(api::PhotoError::Damaged(api::message!(cause_photo_no_pixels)))
    } else if pixels > MAX_PIXELS {
        Err(api::PhotoError::TooManyPixels(pixels.div_ceil(1_000_000) as u32))
    } else {
        Ok(())
    }
}

/// A decoder's own words would tell a player nothing.
fn damaged() -> api::PhotoError {
    api::PhotoError::Damaged(api::message!(cause_photo_scrambled))
}
