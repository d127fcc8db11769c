//! The codec of AVIF.

use re_rav1d::{Decoder, PixelLayout, PlanarImageComponent as Plane, Settings, pixel::YUVRange};

use super::planes::{Codes, Planes};

/// `pixels` is the most that the picture may have.
pub fn decode(data: Vec<u8>, pixels: u32, threads: usize) -> Option<Planes> {
    let mut settings = Settings::new();
    settings.set_n_threads(threads as u32);
    settings.set_max_frame_delay(1);
    settings.set_all_layers(false);
    settings.set_frame_size_limit(pixels);
    let mut decoder = Decoder::with_settings(&settings).ok()?;
    decoder
        .send_data(data, None, None, None)
        .or_else(|error| if error.is_again() { Ok(()) } else { Err(error) })
        .ok()?;
    // The first call only tells it that no more data will come.
    let picture = decoder.get_picture().or_else(|_| decoder.get_picture()).ok()?;
    let (width, height, layout) =
        (picture.width() as usize, picture.height() as usize, picture.pixel_layout());
    let is_halved = (layout != PixelLayout::I444, layout == PixelLayout::I420);
    let samples = |which: Plane, width: usize| {
        let (bytes, mut samples) = (picture.plane(which), Vec::new());
        for row in bytes.chunks(picture.stride(which) as usize) {
            match picture.bit_depth() {
                8 => samples.extend(row.iter().take(width).map(|&sample| u16::from(sample))),
                _ => samples.extend(
                    row.as_chunks().0.iter().take(width).map(|&sample| u16::from_ne_bytes(sample)),
                ),
            }
        }
        samples
    };
    let chroma = |which| {
        if layout == PixelLayout::I400 {
            Vec::new()
        } else {
            samples(which, width.div_ceil(1 + usize::from(is_halved.0)))
        }
    };
    Some(Planes {
        size: (width, height),
        bits: picture.bits_per_component()?.0 as u8,
        luma: samples(Plane::Y, width),
        chroma: [Plane::U, Plane::V].map(chroma),
        is_halved,
        codes: Codes {
            primaries: picture.color_primaries() as u8,
            transfer: picture.transfer_characteristic() as u8,
            matrix: picture.matrix_coefficients() as u8,
            is_full_range: picture.color_range() == YUVRange::Full,
        },
    })
}
