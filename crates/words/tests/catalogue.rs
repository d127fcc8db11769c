#![cfg(test)]

use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    fs,
    path::{Path, PathBuf},
};

use custom_puzzle_words::{Language, message};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn text_of(folder: &Path, extension: &str) -> String {
    let text = |path: &Path| match path.extension() {
        _ if path.is_dir() => text_of(path, extension),
        Some(found) if found == extension => fs::read_to_string(path).unwrap(),
        _ => String::new(),
    };
    fs::read_dir(folder).unwrap().map(|entry| text(&entry.unwrap().path())).collect()
}

#[test]
fn every_message_is_used() {
    let root = root();
    let code = ["crates", "src-tauri", "ui/src"].map(|folder| text_of(&root.join(folder), "rs"));
    let code = code.concat();
    let names: HashSet<_> = code.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let english =
        ["locales/en", "crates/cli"].map(|folder| text_of(&root.join(folder), "ftl")).concat();
    let keys = english.lines().filter_map(|line| Some(line.split_once(" =")?.0));
    let keys: Vec<_> = keys.filter(|key| !key.starts_with([' ', '#'])).collect();
    assert!(keys.len() > 500);
    let unused = |key: &&str| !names.contains(key);
    assert_eq!(keys.into_iter().filter(unused).collect::<Vec<_>>(), [""; 0]);
}

/// What a translation must keep: the variables, and markup such as `<kbd>`.
fn placeholders(pattern: &Pattern<&str>) -> BTreeSet<String> {
    let variable = |expression: &InlineExpression<&str>| match expression {
        InlineExpression::VariableReference { id } => Some(format!("${}", id.name)),
        InlineExpression::StringLiteral { .. } => None,
        other => Some(format!("{other:?}")),
    };
    let of = |element: &PatternElement<&str>| -> Vec<String> {
        match element {
            PatternElement::TextElement { value } => {
                let tags = value.split('<').skip(1).filter_map(|rest| rest.split_once('>'));
                tags.map(|(tag, _)| format!("<{tag}>")).collect()
            }
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                variable(inline).into_iter().collect()
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                let within = variants.iter().flat_map(|variant| placeholders(&variant.value));
                within.chain(variable(selector)).collect()
            }
        }
    };
    pattern.elements.iter().flat_map(of).collect()
}

fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let source = text_of(&root().join("locales").join(language.folder()), "ftl");
    let resource = fluent_syntax::parser::parse(source.as_str()).unwrap_or_else(|(_, errors)| {
        let faulty = errors.iter().filter_map(|error| source.get(error.slice.clone()?));
        panic!("{} is not valid Fluent at {:?}", language.tag(), faulty.collect::<Vec<_>>())
    });
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let (key, found) = (message.id.name, placeholders(&message.value.unwrap()));
        assert_eq!(messages.insert(key.to_owned(), found), None, "{key} is there twice");
    }
    messages
}

#[test]
fn every_language_has_the_english_keys_with_their_placeholders() {
    assert!(Language::offered().count() >= 12);
    let english = messages(Language::English);
    for language in Language::offered() {
        let own = messages(language);
        for key in english.keys().chain(own.keys()) {
            assert_eq!(own.get(key), english.get(key), "{key} in {}", language.tag());
        }
    }
}

#[test]
fn the_desktop_entry_has_each_languages_words() {
    let entry = fs::read_to_string(root().join("packaging/linux/custom-puzzle.desktop")).unwrap();
    for language in Language::offered() {
        let locale = format!("[{}]", language.tag().replace('-', "_")).replace("[en]", "");
        for (key, message) in
            [("Comment", message!(desktop_comment)), ("Keywords", message!(desktop_keywords))]
        {
            let line = format!("{key}{locale}={}", message.in_language(language));
            assert!(entry.lines().any(|known| known == line), "the desktop entry lacks {line}");
        }
    }
}

#[test]
fn plurals_follow_the_language() {
    let forms = |tag| {
        let language = Language::from_tag(tag).unwrap();
        let form = |count: u32| message!(progress_days, count = count).in_language(language);
        [1, 2, 5, 11].map(|count| form(count).replace(&count.to_string(), ""))
    };
    let distinct = |tag| BTreeSet::from(forms(tag)).len();
    assert_eq!(["ja", "en", "ar"].map(distinct), [1, 2, 4]);
    let arabic = |count: u32| {
        message!(progress_days, count = count).in_language(Language::from_tag("ar").unwrap())
    };
    for (small, large) in [(3, 103), (11, 1011), (100, 102)] {
        assert_eq!(arabic(small).replace(&small.to_string(), &large.to_string()), arabic(large));
    }
}
