//! Tells a JPEG that only lacks its end marker from one that was cut short.

/// Whether `bytes`, to which an end marker was appended, can be decoded with no loss going unnoticed.
///
/// Progressive and arithmetic decoders invent zeros when data runs out. So the scan is decoded again with other bytes
/// after it: a whole scan never reads that far, and gives the same pixels.
pub(crate) fn hides_no_cut(bytes: &[u8]) -> bool {
    let Some((data, end_marker)) = bytes.split_last_chunk::<2>() else { return false };
    let Ok(decoder) = crate::jpeg_decoder::decoder(bytes) else { return false };
    // In this, the usual kind, the decoder itself notices.
    if !decoder.has_multiple_scans() && !decoder.is_arithmetic() {
        return true;
    }
    let Some(expected) = digest(bytes) else { return false };
    // Half of an end marker may have survived.
    let data = data.strip_suffix(&[0xff]).unwrap_or(data);
    let padded = |data: &[u8], filler: u8| [data, &[filler; 64], end_marker].concat();
    if decoder.is_arithmetic() {
        // Arithmetic coders leave out trailing zeros, so the filler may change the very last blocks.
        let data = &data[..data.len() - data.iter().rev().take_while(|&&byte| byte == 0).count()];
        return digest(&padded(data, 0xaa))
            .is_some_and(|digest| digest.all_but_last == expected.all_but_last);
    }
    [0xaa, 0x5b].into_iter().all(|filler| digest(&padded(data, filler)) == Some(expected))
}

#[derive(Clone, Copy, PartialEq)]
struct Digest {
    all: u64,
    all_but_last: u64,
}

fn digest(bytes: &[u8]) -> Option<Digest> {
    use std::hash::{DefaultHasher, Hash, Hasher};
    let raw = crate::jpeg_decoder::decoder(bytes).ok()?.decode_raw().ok()?;
    let (mut all, mut all_but_last) = (DefaultHasher::new(), DefaultHasher::new());
    for (plane, width) in raw.planes.iter().zip(raw.plane_widths) {
        plane.hash(&mut all);
        plane[..plane.len().saturating_sub(16 * width)].hash(&mut all_but_last);
    }
    Some(Digest { all: all.finish(), all_but_last: all_but_last.finish() })
}
