//! When two typed words are the same, and when answers must keep their order.

use unicode_normalization::UnicodeNormalization;

/// Letter case, spacing, the kind of apostrophe and the way an accent was typed do not count.
pub fn comparable(text: &str, ignores_accents: bool) -> String {
    // Vowel signs of Indian scripts and the voicing marks of kana are no accents.
    let is_accent = |c: &char| matches!(c, '\u{300}'..='\u{36f}' | '\u{591}'..='\u{5c7}' | '\u{64b}'..='\u{652}');
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    // Through capitals, so that "STRASSE" is "Straße" and Turkish's four letters i are one.
    let folded =
        words.to_uppercase().replace('İ', "I").to_lowercase().replace(['’', '‘', '`', '´'], "'");
    folded.nfd().map(narrow).filter(|c| !(ignores_accents && is_accent(c))).collect()
}

/// East Asian keyboards type "２" and "Ｂ".
pub fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(character as u32 - 0xfee0).unwrap_or(character),
        _ => character,
    }
}

/// True and false, in that order.
pub const TRUTHS: [[&str; 2]; 15] = [
    ["True", "False"],
    ["Verdadero", "Falso"],
    ["Verdadeiro", "Falso"],
    ["Vero", "Falso"],
    ["Vrai", "Faux"],
    ["Richtig", "Falsch"],
    ["Wahr", "Falsch"],
    ["Prawda", "Fałsz"],
    ["Doğru", "Yanlış"],
    ["صح", "خطأ"],
    ["صحيح", "خطأ"],
    ["सही", "गलत"],
    ["正しい", "誤り"],
    ["对", "错"],
    ["正确", "错误"],
];

/// "All of the above", "A and B" and "True, False" make sense only as they were written.
pub fn must_keep_order(answers: &[String]) -> bool {
    let is_truth = |words: &[&str; 2]| {
        answers.len() == 2
            && answers
                .iter()
                .zip(words)
                .all(|(answer, word)| answer.trim().to_lowercase() == word.to_lowercase())
    };
    answers.iter().any(|answer| refers_to_others(answer)) || TRUTHS.iter().any(is_truth)
}

fn refers_to_others(answer: &str) -> bool {
    const ABOVE: [&str; 22] = [
        "the above",
        "of these",
        "all are correct",
        "all are right",
        "none is correct",
        "las anteriores",
        "das anteriores",
        "ci-dessus",
        "oben genannt",
        "alle antworten",
        "le precedenti",
        "delle precedenti",
        "powyższ",
        "yukarıdaki",
        "以上",
        "上記",
        "ما سبق",
        "مما ذكر",
        "ما ذكر",
        "उपरोक्त",
        "उपर्युक्त",
        "इनमें से",
    ];
    const JOINING: [&str; 9] = ["and", "or", "und", "oder", "y", "et", "ou", "i", "ve"];
    // Most answers are a word or two, and a set may have 200,000.
    if answer.is_ascii() && !answer.contains(|c: char| !c.is_alphanumeric()) {
        return false;
    }
    let lower_case = answer.to_lowercase();
    let words: Vec<_> =
        answer.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let is_joined = words.iter().any(|word| JOINING.contains(word));
    // Small letters may be a sum's.
    let is_letter = |word: &&&str| {
        matches!(**word, "A" | "B" | "C" | "D" | "E")
            || is_joined && matches!(**word, "a" | "b" | "c" | "d" | "e")
    };
    let letters = words.iter().filter(is_letter).count();
    ABOVE.iter().any(|phrase| lower_case.contains(phrase))
        || (letters >= 2 && (letters + 1..=letters + 2).contains(&words.len()))
}
