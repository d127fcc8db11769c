//! Keeps decoding within 800 MB. What a picture would need is worked out from its header.

use std::sync::{Mutex, MutexGuard, PoisonError};

use api::PhotoError;

/// For the file and its decoder. The rest is for the shrunken copy, and for the app itself.
pub(crate) const BUDGET: f64 = 520e6;
/// A picture that needs more than this is decoded alone.
const HEAVY: f64 = 150e6;

/// Held while a picture is decoded.
pub(crate) type Room = Option<MutexGuard<'static, ()>>;

/// Refuses a picture that has too many pixels, or whose decoder would hold too much.
pub(crate) fn reserve(
    (width, height): (u32, u32),
    bytes_per_pixel: f64,
    file: &[u8],
) -> Result<Room, PhotoError> {
    crate::check_pixels(width, height)?;
    let pixels = f64::from(width) * f64::from(height);
    let most_pixels = (BUDGET - file.len() as f64) / bytes_per_pixel;
    if pixels > most_pixels {
        return Err(PhotoError::TooManyPixelsToHold {
            megapixels: (pixels / 1e6).ceil() as u32,
            limit: (most_pixels / 1e6) as u32,
        });
    }
    Ok(take_turns(pixels * bytes_per_pixel))
}

pub(crate) fn take_turns(bytes: f64) -> Room {
    static HEAVY_WORK: Mutex<()> = Mutex::new(());
    (bytes > HEAVY).then(|| HEAVY_WORK.lock().unwrap_or_else(PoisonError::into_inner))
}

pub(crate) fn decoder_limits() -> image::Limits {
    let mut limits = image::Limits::no_limits();
    limits.max_alloc = Some(BUDGET as u64);
    limits
}
