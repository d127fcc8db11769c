//! The built-in questions. Each bank is read when it is first played.

use std::sync::LazyLock;

use api::{Language, questions::Question};

use crate::JsonQuestion;

fn read(json: &str, tag: &str) -> Vec<Question> {
    let bank: Vec<JsonQuestion> =
        serde_json::from_str(json).expect("the built-in questions are tested");
    bank.into_iter()
        .map(|json| Question { language: Some(tag.to_owned()), ..json.into() })
        .collect()
}

/// The English ones.
pub fn built_in() -> &'static [Question] {
    macro_rules! files {
        ($($name:literal)*) => { [$(include_str!(concat!("../questions/", $name, ".json"))),*] };
    }
    static QUESTIONS: LazyLock<Vec<Question>> = LazyLock::new(|| {
        files!("arts" "food" "geography" "history" "human-body" "literature" "music" "nature" "numbers" "science" "space" "sport")
            .into_iter()
            .flat_map(|json| read(json, "en"))
            .collect()
    });
    &QUESTIONS
}

pub fn built_in_translation(language: Language) -> Option<&'static LazyLock<Vec<Question>>> {
    macro_rules! banks {
        ($($tag:literal)*) => {
            match language.tag() {
                $($tag => {
                    static BANK: LazyLock<Vec<Question>> = LazyLock::new(|| {
                        let json = include_str!(concat!("../questions/translated/", $tag, ".json"));
                        read(json, $tag)
                    });
                    Some(&BANK)
                })*
                _ => None,
            }
        };
    }
    banks!("de" "es" "fr" "pt-BR")
}

/// The English ones, for a language that has none of its own.
pub fn built_in_for(language: Language) -> &'static [Question] {
    built_in_translation(language).map_or_else(built_in, |bank| bank.as_slice())
}
