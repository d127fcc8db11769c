use std::{
    fmt,
    sync::{LazyLock, OnceLock},
};

use fluent_bundle::{
    FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle, types::FluentNumber,
};

use crate::{Language, Message, Value, language::TRANSLATIONS, message};

/// The messages of one language.
pub struct Catalogue(FluentBundle<FluentResource>);

/// In English, for logs and the console.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&in_english(self))
    }
}

fn in_english(message: &Message) -> String {
    static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| {
        let source = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));
        Catalogue::new(Language::English, source.to_owned())
    });
    ENGLISH.word(message, &str::to_owned)
}

impl Message {
    /// For what the backend shows by itself, such as a file picker. A page loads its one catalogue.
    pub fn in_language(&self, language: Language) -> String {
        const SOURCES: &[&str] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));
        static READ: [OnceLock<Catalogue>; SOURCES.len()] = [const { OnceLock::new() }; _];
        let is_it = |translation| Language::Translated(translation) == language;
        let Some(index) = TRANSLATIONS.iter().position(is_it) else { return in_english(self) };
        let catalogue =
            READ[index].get_or_init(|| Catalogue::new(language, SOURCES[index].to_owned()));
        catalogue.word(self, &str::to_owned)
    }
}

/// How this program writes the numbers in messages. Until it is set, they are plain digits.
pub static NUMBERS: OnceLock<fn(f64) -> String> = OnceLock::new();

impl Catalogue {
    /// `source` is the Fluent text of the language's [folder](Language::folder).
    pub fn new(language: Language, source: String) -> Self {
        let mut bundle =
            FluentBundle::new_concurrent(language.folder().parse().into_iter().collect());
        // Only users' texts need isolating, which the caller of `word` sees to.
        bundle.set_use_isolating(false);
        bundle.set_transform(language.disguise());
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => {
                let written = number.options.currency.clone();
                written.or_else(|| NUMBERS.get().map(|write| write(number.value)))
            }
            _ => None,
        }));
        // One faulty message must not take the others with it.
        let resource = FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest);
        bundle.add_resource_overriding(resource);
        Self(bundle)
    }

    /// Each text value passes through `quote`. A message that the catalogue lacks shows its key.
    pub fn word(&self, message: &Message, quote: &dyn Fn(&str) -> String) -> String {
        let Some(pattern) = self.0.get_message(&message.key).and_then(|found| found.value()) else {
            return message.key.to_string();
        };
        let mut arguments = FluentArgs::new();
        for (name, value) in &message.values {
            let value: FluentValue = match value {
                Value::Number(number) => self.for_plurals(number.into()),
                Value::Text(text) => quote(text).into(),
                Value::Message(inner) => self.word(inner, quote).into(),
                Value::List(items) => self.word(&list(items), quote).into(),
            };
            arguments.set(name.as_ref(), value);
        }
        self.0.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }

    /// Arabic's plural goes by the last two digits, which `intl_pluralrules` overlooks. So it is
    /// given those, and the whole number rides along as text in the one field that has room for it.
    fn for_plurals(&self, mut number: FluentNumber) -> FluentValue<'static> {
        let (whole, last_two) = (number.value, number.value % 100.0);
        if last_two >= 3.0 && self.0.locales.iter().any(|locale| locale.language == "ar") {
            number.options.currency =
                Some(NUMBERS.get().map_or(whole.to_string(), |write| write(whole)));
            number.value = last_two;
        }
        number.into()
    }
}

fn list(items: &[Message]) -> Message {
    let mut items = items.iter().cloned();
    let last = items.next_back().unwrap_or_else(|| Message::text(""));
    match items.reduce(|list, next| message!(words_list_more, list = list, next = next)) {
        Some(list) => message!(words_list_last, list = list, last = last),
        None => last,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_have_commas_and_a_last_word() {
        let of = |items: &str| list(&items.chars().map(Message::text).collect::<Vec<_>>());
        let lists = ["", "a", "ab", "abc"].map(|items| of(items).to_string());
        assert_eq!(lists, ["", "a", "a and b", "a, b and c"]);
    }

    #[test]
    fn a_pseudo_language_disguises_the_words_but_not_markup_or_values() {
        let source = "words_text = Press <kbd>Enter</kbd>, { $text }".to_owned();
        let catalogue = Catalogue::new(Language::Accented, source);
        let worded = catalogue.word(&Message::text("Ada"), &str::to_owned);
        assert_eq!(worded, "Þŕééšš <kbd>ÉÉñţééŕ</kbd>, Ada");
    }
}
