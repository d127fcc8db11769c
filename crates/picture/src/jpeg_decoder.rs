use libjpeg_turbo_rs::{DecodeLimits, Decoder, JpegError};

pub(crate) fn decoder(bytes: &[u8]) -> Result<Decoder<'_>, JpegError> {
    let side = u16::MAX.into();
    Decoder::new_with_limits(
        bytes,
        DecodeLimits { max_width: side, max_height: side, max_scans: 500, ..Default::default() },
    )
}
