//! Numbers as people type them.

/// The digit zero of each script.
const ZEROS: [u32; 18] = [
    0x30, 0x660, 0x6f0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xe50,
    0xed0, 0xf20, 0x1040, 0x17e0, 0xff10,
];
const FRACTIONS: [(char, &str); 9] = [
    ('½', " 1/2"),
    ('⅓', " 1/3"),
    ('⅔', " 2/3"),
    ('¼', " 1/4"),
    ('¾', " 3/4"),
    ('⅛', " 1/8"),
    ('⅜', " 3/8"),
    ('⅝', " 5/8"),
    ('⅞', " 7/8"),
];

/// A digit of any script as 0 to 9. Anything else stays.
pub fn plain_digit(character: char) -> char {
    let value = |zero| char::from_digit(u32::from(character).checked_sub(zero)?, 10);
    ZEROS.into_iter().find_map(value).unwrap_or(character)
}

/// A number as Rust writes it.
pub fn plain(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

/// Where "1,000" could be two numbers, `decimal_sign` decides.
///
/// ```
/// # use custom_puzzle_api::questions::numbers::read;
/// assert_eq!(["1.5", "1,5", "3/2", "1 ½", "١٫٥"].map(|text| read(text, '.')), [Some(1.5); 5]);
/// assert_eq!(['.', ','].map(|sign| read("1,000", sign)), [Some(1000.0), Some(1.0)]);
/// ```
pub fn read(text: &str, decimal_sign: char) -> Option<f64> {
    let sign = |character| match plain_digit(character) {
        '−' | '–' | '－' => '-',
        '．' => '.',
        '，' => ',',
        '⁄' | '／' => '/',
        other => other,
    };
    let text = FRACTIONS
        .iter()
        .fold(text.chars().map(sign).collect::<String>(), |text, (sign, fraction)| {
            text.replace(*sign, fraction)
        });
    let (is_negative, text) = text
        .trim()
        .strip_prefix('-')
        .map_or((false, text.trim().trim_start_matches('+')), |rest| (true, rest));
    let size = match text.split_once('/') {
        None => unsigned(text, decimal_sign)?,
        Some((above, below)) => {
            let (whole, above) = above.trim().rsplit_once(' ').unwrap_or(("0", above));
            unsigned(whole, decimal_sign)?
                + unsigned(above, decimal_sign)? / unsigned(below, decimal_sign)?
        }
    };
    Some(if is_negative && size != 0.0 { -size } else { size }).filter(|number| number.is_finite())
}

/// Whether it would be another number to somebody with the other decimal sign.
pub fn is_ambiguous(text: &str) -> bool {
    read(text, '.') != read(text, ',')
}

fn unsigned(text: &str, decimal_sign: char) -> Option<f64> {
    let text = text.trim().to_lowercase();
    let (digits, power) = text.split_once('e').unwrap_or((&text, "0"));
    let is_grouping = |c: char| ['.', ',', '\'', '’', '٬'].contains(&c) || c.is_whitespace();
    // Indian numbers have groups of two before the last.
    let is_grouped = |whole: &str| match &whole.split(is_grouping).collect::<Vec<_>>()[..] {
        [first, between @ .., last] => {
            (1..=3).contains(&first.len())
                && !first.starts_with('0')
                && last.len() == 3
                && between.iter().all(|group| matches!(group.len(), 2 | 3))
        }
        _ => true,
    };
    let last_sign = digits
        .chars()
        .rfind(|c| ['.', ',', '٫'].contains(c))
        .filter(|&sign| digits.matches(sign).count() == 1);
    let is_alone = digits.matches(is_grouping).count() == 1;
    let point = last_sign
        .filter(|&sign| sign == decimal_sign || sign == '٫' || !is_alone || !is_grouped(digits));
    let (whole, fraction) = point.and_then(|sign| digits.split_once(sign)).unwrap_or((digits, ""));
    let number = format!("{}.{fraction}", whole.replace(is_grouping, ""));
    let is_plain = is_grouped(whole) && number.chars().all(|c| c.is_ascii_digit() || c == '.');
    plain(&format!("{number}e{power}")).filter(|_| is_plain)
}

/// All three are as Rust writes them.
pub(super) fn is_within(given: &str, value: &str, tolerance: &str) -> bool {
    let [Some(given), Some(value), Some(tolerance)] = [given, value, tolerance].map(plain) else {
        return false;
    };
    // 0.1 + 0.2 must be within 0.1 of 0.2.
    (given - value).abs() <= tolerance + 4.0 * f64::EPSILON * given.abs().max(value.abs())
}

#[test]
fn numbers_are_read_as_they_are_meant() {
    for (text, with_point, with_comma) in [
        ("1.000", 1.0, 1000.0),
        ("0,125", 0.125, 0.125),
        ("1.234,5", 1234.5, 1234.5),
        ("1,234.5", 1234.5, 1234.5),
        ("1 000 000", 1e6, 1e6),
        ("1.000.000", 1e6, 1e6),
        ("12,34,567", 1_234_567.0, 1_234_567.0),
        ("1234,567", 1234.567, 1234.567),
        ("−2 1/4", -2.25, -2.25),
        (".5", 0.5, 0.5),
        ("६०", 60.0, 60.0),
        ("６．５", 6.5, 6.5),
        ("3E8", 3e8, 3e8),
        ("2.5e-3", 0.0025, 0.0025),
    ] {
        assert_eq!(
            [read(text, '.'), read(text, ',')],
            [Some(with_point), Some(with_comma)],
            "{text}"
        );
    }
    for text in ["", "-", ".", "1/0", "1.2.3", "inf", "NaN", "1 2", "five", "--1", "1e999", "1/2/3"]
    {
        assert_eq!(read(text, '.'), None, "{text}");
    }
}
