//! The kinds of TIFF that scanners write and `image` does not read: palette, YCbCr, grey with
//! transparency, premultiplied colours, and bits that come lowest first.

use std::{borrow::Cow, io::Cursor};

use ::tiff::{
    ColorType,
    decoder::{Decoder, DecodingResult, Limits},
    tags::Tag,
};
use api::PhotoError;
use image::{RgbImage, codecs::tiff::TiffDecoder, metadata::Orientation};

use crate::{
    colour, damaged,
    decode::{Decoded, Part, general_with},
    exif, memory,
};

/// The stored samples, the RGB that is made of them, and a palette file's copy.
const BYTES_PER_PIXEL: f64 = 7.5;

/// The colour of a row's pixel.
type Paint<'a> = &'a dyn Fn(&[u8], usize) -> [u8; 3];

pub(crate) fn decode(bytes: &[u8], part: Part) -> Result<Decoded, PhotoError> {
    let mut tags = Decoder::new(Cursor::new(bytes)).ok();
    let mut values =
        |tag| tags.as_mut().and_then(|tags| tags.get_tag_u64_vec(tag).ok()).unwrap_or_default();
    let is_premultiplied = values(Tag::ExtraSamples).first() == Some(&1);
    let mut file = Cow::Borrowed(bytes);
    if values(Tag::FillOrder) == [2] {
        let mut done = 0;
        let mut strips: Vec<_> =
            values(Tag::StripOffsets).into_iter().zip(values(Tag::StripByteCounts)).collect();
        strips.sort_unstable();
        // No byte twice, however the strips overlap.
        for (start, length) in strips {
            let range = start.max(done) as usize..start.saturating_add(length) as usize;
            done = done.max(range.end as u64);
            file.to_mut()
                .get_mut(range)
                .into_iter()
                .flatten()
                .for_each(|byte| *byte = byte.reverse_bits());
        }
    }
    let bytes = &*file;
    let flatten = |image, profile| {
        (
            if is_premultiplied {
                colour::premultiplied_on_white(&image)
            } else {
                colour::on_white(image)
            },
            profile,
        )
    };
    match general_with(TiffDecoder::new(Cursor::new(bytes)), bytes, part, 2.5, flatten) {
        Err(unknown @ PhotoError::RareKind) => rarer(bytes, part)?.ok_or(unknown),
        outcome => outcome,
    }
}

fn rarer(bytes: &[u8], part: Part) -> Result<Option<Decoded>, PhotoError> {
    let file = exif::palette_as_grey(bytes).map_or(Cow::Borrowed(bytes), Cow::Owned);
    let Ok(mut decoder) = Decoder::new(Cursor::new(&*file)) else { return Ok(None) };
    let (width, height) = decoder.dimensions().map_err(|_| damaged())?;
    let _room = memory::reserve((width, height), BYTES_PER_PIXEL, bytes)?;
    let palette = decoder.get_tag_u16_vec(Tag::ColorMap).unwrap_or_default();
    let profile = decoder.get_tag_u8_vec(Tag::IccProfile).ok();
    let Ok(kind) = decoder.colortype() else { return Ok(None) };
    let (bits, paint): (u8, Paint) = match kind {
        ColorType::YCbCr(8) => {
            (24, &|row, x| colour::from_ycc([row[3 * x], row[3 * x + 1], row[3 * x + 2]]))
        }
        ColorType::Multiband { bit_depth: 8, num_samples: 2 } => {
            (16, &|row, x| colour::over_white([row[2 * x]; 3], row[2 * x + 1]))
        }
        ColorType::Gray(bits @ (1 | 2 | 4 | 8)) if palette.len() == 3 << bits => {
            (bits, &|row, x| {
                let (colours, bits) = (palette.len() / 3, (palette.len() / 3).ilog2() as usize);
                let index =
                    usize::from(row[x * bits / 8]) >> (8 - bits - x * bits % 8) & (colours - 1);
                [0, 1, 2].map(|channel| (palette[channel * colours + index] >> 8) as u8)
            })
        }
        _ => return Ok(None),
    };
    let mut limits = Limits::default();
    limits.decoding_buffer_size = memory::BUDGET as usize;
    let Ok(DecodingResult::U8(samples)) = decoder.with_limits(limits).read_image() else {
        return Ok(None);
    };
    let row_length = (width as usize * usize::from(bits)).div_ceil(8);
    let rows: Vec<_> = samples.chunks_exact(row_length).collect();
    if rows.len() != height as usize {
        return Ok(None);
    }
    let image = RgbImage::from_fn(width, height, |x, y| paint(rows[y as usize], x as usize).into());
    drop(samples);
    Ok(Some(Decoded {
        image: part.of(image, profile.as_deref()),
        orientation: exif::orientation(bytes).unwrap_or(Orientation::NoTransforms),
        size: (width.into(), height.into()),
    }))
}
