//! The words of headings and answer lines, in the languages of `vocabulary.txt`.

use std::{collections::HashMap, sync::LazyLock};

/// The fields of `vocabulary.txt`, in order.
#[derive(Clone, Copy, PartialEq)]
enum Word {
    Right,
    Wrong,
    Question,
    Answer,
    Option,
    Explanation,
    Category,
    Difficulty,
    Number,
    Other,
}

/// What a heading says of its column, or the word before a colon of its line.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Heading {
    Question,
    /// The right one if it stands alone, and else one of those offered.
    Answer,
    Key,
    Wrong,
    Explanation,
    Category,
    Difficulty,
    Number,
    Picture,
    Other,
}

/// A set of [`Word`]s.
#[derive(Clone, Copy, Default)]
struct Meanings(u16);

#[derive(Default)]
struct Vocabulary {
    words: HashMap<&'static str, Meanings>,
    stems: HashMap<&'static str, Meanings>,
    /// Of scripts that put no space between words.
    parts: Vec<(&'static str, Meanings)>,
}

const PICTURES: [&str; 9] =
    ["image", "picture", "img", "bild", "imagen", "imagem", "immagine", "photo", "media"];

static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
    let mut vocabulary = Vocabulary::default();
    for language in include_str!("vocabulary.txt").lines().filter(|line| !line.starts_with('#')) {
        for (field, words) in language.split('|').skip(1).enumerate() {
            for word in words.split_whitespace() {
                match word.strip_suffix('*') {
                    _ if word.starts_with(is_unspaced) => {
                        vocabulary.parts.push((word, Meanings(1 << field)))
                    }
                    Some(stem) => vocabulary.stems.entry(stem).or_default().0 |= 1 << field,
                    None => vocabulary.words.entry(word).or_default().0 |= 1 << field,
                }
            }
        }
    }
    vocabulary
});

fn is_unspaced(character: char) -> bool {
    matches!(character, '\u{e00}'..='\u{e7f}' | '\u{3040}'..='\u{9fff}')
}

impl Meanings {
    fn has(self, word: Word) -> bool {
        self.0 & 1 << word as u16 != 0
    }

    fn of_word(word: &str) -> Self {
        let Vocabulary { words, stems, parts } = &*VOCABULARY;
        if word.contains(is_unspaced) {
            return Self(
                parts
                    .iter()
                    .filter(|part| word.contains(part.0))
                    .fold(0, |all, part| all | part.1.0),
            );
        }
        let stem = || (4..=word.len().min(30)).rev().find_map(|end| stems.get(word.get(..end)?));
        words.get(word).or_else(stem).copied().unwrap_or_default()
    }

    /// With the words that mean nothing. A phrase's meaning replaces those of its two words.
    fn of(words: &[String]) -> (Self, Vec<&str>) {
        let (mut all, mut unknown, mut rest) = (Self::default(), Vec::new(), words);
        while let [word, later @ ..] = rest {
            let phrase =
                later.first().and_then(|next| VOCABULARY.words.get(&*format!("{word}_{next}")));
            let found = phrase.copied().unwrap_or_else(|| Self::of_word(word));
            unknown.extend((found.0 == 0).then_some(&**word));
            all.0 |= found.0;
            rest = &later[usize::from(phrase.is_some())..];
        }
        (all, unknown)
    }
}

/// In lower case. "correctAnswer" is two.
fn words(text: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for character in text.chars().take(80) {
        spaced.extend((last.is_lowercase() && character.is_uppercase()).then_some(' '));
        spaced.push(if character == 'İ' { 'i' } else { character });
        last = character;
    }
    // Not by `is_alphabetic`, which the joining signs of Indian scripts fail.
    let is_sign = |c: char| {
        c.is_whitespace()
            || c.is_numeric()
            || c.is_ascii_punctuation()
            || matches!(c, '\u{2010}'..='\u{2bff}' | '\u{3001}'..='\u{301f}' | '\u{fe0f}'..='\u{ff1f}' | '\u{1f000}'.. | '«' | '»' | '°' | 'º')
    };
    spaced
        .to_lowercase()
        .split(is_sign)
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// Without what explains it, as in "Answer 1 - max 75" and "Correct (1-4)".
pub fn name_in(heading: &str) -> &str {
    let ends = ["(", "（", "[", " - ", " – "].into_iter().filter_map(|sign| heading.find(sign));
    heading[..ends.filter(|end| *end > 0).min().unwrap_or(heading.len())].trim()
}

pub fn heading(text: &str) -> Option<Heading> {
    let (name, words) = (name_in(text), words(name_in(text)));
    if words.len() > 6 {
        return None;
    }
    let (meanings, unknown) = Meanings::of(&words[..words.len().min(4)]);
    let has = |word| meanings.has(word);
    let is_offered = has(Word::Answer) || has(Word::Option);
    let counts = has(Word::Number) || name.contains(['#', '№']);
    Some(match () {
        () if has(Word::Explanation) => Heading::Explanation,
        () if unknown.iter().any(|word| PICTURES.contains(word)) => Heading::Picture,
        () if has(Word::Other) => Heading::Other,
        () if has(Word::Wrong) => Heading::Wrong,
        () if has(Word::Right) || unknown == ["key"] => Heading::Key,
        () if has(Word::Difficulty) => Heading::Difficulty,
        () if has(Word::Category) => Heading::Category,
        () if is_offered => Heading::Answer,
        () if counts => Heading::Number,
        () if has(Word::Question) => Heading::Question,
        () if unknown.contains(&"key") => Heading::Other,
        () => return None,
    })
}

/// What the words before a colon mean, where they are a label and no sentence.
pub fn label(text: &str) -> Option<Heading> {
    if text.len() > 60
        || text.contains(|c: char| c.is_numeric() || c == '?')
        || text.chars().count() < 2
    {
        return None;
    }
    let words = words(text);
    if words.len() > 5
        || words.iter().any(|word| word.contains(is_unspaced) && word.chars().count() > 12)
    {
        return None;
    }
    let (meanings, unknown) = Meanings::of(&words);
    // Articles, and "is".
    let is_filler = |word: &&str| word.chars().count() <= 3;
    let found = heading(text).filter(|_| unknown.iter().all(is_filler))?;
    Some(match found {
        Heading::Key | Heading::Answer if meanings.has(Word::Question) => return None,
        Heading::Answer if meanings.has(Word::Answer) => Heading::Key,
        other => other,
    })
}

/// Whether a key's heading says that it gives a place, and not an answer.
pub fn counts_places(heading: &str) -> bool {
    let meanings = Meanings::of(&words(heading)).0;
    meanings.has(Word::Number) || meanings.has(Word::Option) || heading.contains(['#', '№'])
}

pub fn is_question_word(text: &str) -> bool {
    let words = words(text);
    let (meanings, unknown) = Meanings::of(&words);
    words.len() <= 3 && unknown.is_empty() && meanings.has(Word::Question)
}

/// "correct", in "Paris (correct)".
pub fn says_right(text: &str) -> bool {
    let words = words(text);
    let (meanings, unknown) = Meanings::of(&words);
    unknown.is_empty()
        && meanings.has(Word::Right)
        && !meanings.has(Word::Wrong)
        && words != ["right"]
        && !text.contains("solu")
}

/// A tier from a number, or from a word in some common languages.
pub fn difficulty(text: &str) -> Option<u8> {
    let text = text.trim().to_lowercase();
    Some(match text.as_str() {
        "very easy" | "sehr leicht" | "muy fácil" | "très facile" => 1,
        "easy" | "leicht" | "einfach" | "fácil" | "facil" | "facile" | "makkelijk" => 2,
        "medium" | "normal" | "mittel" | "medio" | "media" | "médio" | "moyen" | "gemiddeld" => 3,
        "hard" | "difficult" | "schwer" | "difícil" | "dificil" | "difficile" | "moeilijk" => 4,
        "very hard" | "sehr schwer" | "muy difícil" | "très difficile" => 5,
        _ => text
            .replace(',', ".")
            .parse::<f32>()
            .ok()
            .filter(|tier| tier.fract() == 0.0)?
            .clamp(1.0, 5.0) as u8,
    })
}
