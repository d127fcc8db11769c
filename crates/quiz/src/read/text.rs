//! Bytes to text, in the encodings that editors and spreadsheets save.

use std::collections::HashSet;

use api::{Message, message};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

/// The text, with `\n` for every line end, and a doubt if its encoding had to be guessed.
pub fn decode(bytes: &[u8]) -> (String, Option<Message>) {
    // Release 1.0 read UTF-16 that has no byte-order mark, which the library does not know.
    let zeros = |offset| {
        bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count() * 8 > bytes.len()
    };
    // It also read "£5" and "naïve" rightly, which give the library too little to go on.
    let in_words = bytes.windows(2).filter(|pair| {
        !pair[0].is_ascii() && (pair[1].is_ascii_lowercase() || !pair[1].is_ascii())
    });
    let is_nearly_plain = in_words.map(|pair| pair[0]).collect::<HashSet<_>>().len() <= 2;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = match () {
        () if zeros(1) => UTF_16LE,
        () if zeros(0) => UTF_16BE,
        () => detector.guess(is_nearly_plain.then_some(b"uk"), Utf8Detection::Allow),
    };
    let (text, encoding, _) = guess.decode(bytes);
    let text = text
        .trim_end_matches('\u{1a}')
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let is_legacy = encoding.output_encoding() != UTF_8;
    (text, is_legacy.then(|| message!(import_doubt_encoding, encoding = encoding.name())))
}
