//! Signs that are letters of a special font.

/// From the space on, and from 0xA1 on. A space stands for what has no such character.
const SYMBOL: [&str; 2] = [
    " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼",
    "ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…  ↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑           ⟩∫",
];
const WINGDINGS: [(u8, char); 21] = [
    (0x20, ' '),
    (0x4a, '☺'),
    (0x4c, '☹'),
    (0x6c, '●'),
    (0x6d, '○'),
    (0x6e, '■'),
    (0x6f, '☐'),
    (0x71, '☐'),
    (0x72, '☐'),
    (0x78, '☒'),
    (0x9f, '•'),
    (0xa1, '○'),
    (0xa7, '▪'),
    (0xa8, '☐'),
    (0xdf, '←'),
    (0xe0, '→'),
    (0xe8, '→'),
    (0xfb, '✗'),
    (0xfc, '✓'),
    (0xfd, '☒'),
    (0xfe, '☑'),
];

/// What `character` looks like in `font`. `None` where that is not known.
pub fn shown(character: char, font: &str) -> Option<char> {
    let is_private = ('\u{e000}'..='\u{f8ff}').contains(&character);
    let code = u8::try_from(
        character as u32 - if character >= '\u{f000}' && is_private { 0xf000 } else { 0 },
    );
    match (font.trim_matches('\''), code) {
        ("Symbol", Ok(b' ')) => Some(' '),
        ("Symbol", Ok(code @ 0x20..=0x7e)) => SYMBOL[0].chars().nth(usize::from(code) - 0x20),
        ("Symbol", Ok(code @ 0xa1..)) => {
            SYMBOL[1].chars().nth(usize::from(code) - 0xa1).filter(|sign| *sign != ' ')
        }
        ("Wingdings", Ok(code)) => {
            WINGDINGS.iter().find(|known| known.0 == code).map(|known| known.1)
        }
        (font, Ok(_)) if font.contains("dings") => None,
        _ => Some(character).filter(|_| !is_private),
    }
}

/// Adds what is known of a text in `font`.
pub fn push(
    line: &mut crate::blocks::Line,
    text: &str,
    font: &str,
    script: Option<crate::look::Script>,
    look: crate::look::Look,
) {
    let known: String = text.chars().filter_map(|character| shown(character, font)).collect();
    if known.chars().count() < text.chars().count() {
        line.lose(crate::blocks::Loss::Symbol);
    }
    line.push(&crate::look::in_script(script, &known.replace('\u{a0}', " ")), look);
}
