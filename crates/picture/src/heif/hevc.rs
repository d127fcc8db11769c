//! The codec of HEIC.

use hpvcd::{FrameYuv, SampleBuf, VideoDecoder};

use super::{
    container::number,
    planes::{Codes, Planes},
};

/// How far into `hvcC` its lists of parameter sets begin.
const SETTINGS: usize = 22;

/// `settings` is the item's `hvcC` property.
pub fn decode(settings: &[u8], mut data: &[u8], threads: usize) -> Option<Planes> {
    let (length_size, mut sets) =
        (usize::from(settings.get(SETTINGS - 1)? & 3) + 1, settings.get(SETTINGS..)?);
    let mut stream = Vec::new();
    let mut take_unit = |from: &mut &[u8], size| {
        let length = number(from, size)? as usize;
        stream.extend([0, 0, 0, 1]);
        from.split_off(..length).map(|unit| stream.extend_from_slice(unit))
    };
    for _ in 0..number(&mut sets, 1)? {
        for _ in 0..number(&mut sets, 3)? & 0xffff {
            take_unit(&mut sets, 2)?;
        }
    }
    while !data.is_empty() {
        take_unit(&mut data, length_size)?;
    }
    let frame = VideoDecoder::with_threads(threads).decode_all(&stream).ok()?.into_iter().next()?;
    let codes = frame.color();
    let FrameYuv { y, cb, cr, width, height, chroma_width, chroma_height, bit_depth, .. } =
        frame.to_yuv();
    drop(frame);
    let wide = |samples| match samples {
        SampleBuf::U8(samples) => samples.into_iter().map(u16::from).collect(),
        SampleBuf::U16(samples) => samples,
    };

    Some(Planes {
        size: (width, height),
        bits: bit_depth,
        luma: wide(y),
        chroma: [cb, cr].map(wide),
        is_halved: (chroma_width < width, chroma_height < height),
        codes: Codes {
            primaries: codes.primaries as u8,
            transfer: codes.transfer as u8,
            matrix: codes.matrix as u8,
            is_full_range: codes.full_range,
        },
    })
}
