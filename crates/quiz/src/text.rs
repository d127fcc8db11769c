//! Bytes to text, in the encodings that editors and spreadsheets save.

use api::{Message, message};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text, with `\n` for every line end, and a doubt if its encoding had to be guessed.
pub fn decode(bytes: &[u8]) -> (String, Option<Message>) {
    let zeros = |offset| {
        bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count() * 8 > bytes.len()
    };
    let encoding = match Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding,
        None if zeros(1) => UTF_16LE,
        None if zeros(0) => UTF_16BE,
        None if str::from_utf8(bytes).is_ok() => encoding_rs::UTF_8,
        None => WINDOWS_1252,
    };
    let text = encoding.decode(bytes).0;
    let text = text
        .trim_end_matches('\u{1a}')
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    (text, (encoding == WINDOWS_1252).then(|| message!(import_doubt_encoding)))
}
