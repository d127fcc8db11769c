//! Words the page, from the one catalogue that it has loaded.

use std::{cell::RefCell, cmp::Ordering};

use api::{Catalogue, Language, Message, NUMBERS, Name, Worded};
use js_sys::{Array, Date, Intl, JSON, Object};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};

thread_local! {
    static LOADED: RefCell<Option<(Language, Catalogue)>> = const { RefCell::new(None) };
    /// Made when it is first needed, as that is slow.
    static NUMBER_FORMAT: RefCell<Option<js_sys::Function>> = const { RefCell::new(None) };
}

/// A message of the catalogue, as text.
macro_rules! t {
    ($($message:tt)*) => { $crate::words::word(&api::message!($($message)*)) };
}
pub(crate) use t;

/// A message of the catalogue that holds `<kbd>` or `<strong>`, as a view.
macro_rules! rich {
    ($($message:tt)*) => { $crate::words::marked_up(&api::message!($($message)*)) };
}
pub(crate) use rich;

/// Must finish before anything is worded. What is on the page already stays as it is.
pub async fn load(language: Language) -> Result<(), JsValue> {
    let source = crate::venue::text_file("/locales", &format!("{}.ftl", language.folder())).await?;
    LOADED.set(Some((language, Catalogue::new(language, source))));
    NUMBER_FORMAT.set(None);
    NUMBERS.get_or_init(|| number);
    if let Some(root) = document().document_element() {
        root.set_attribute("lang", language.tag())?;
        root.set_attribute("dir", if language.is_right_to_left() { "rtl" } else { "ltr" })?;
    }
    Ok(())
}

pub fn language() -> Language {
    LOADED.with_borrow(|loaded| loaded.as_ref().map(|loaded| loaded.0)).unwrap_or_default()
}

fn format(message: &Message, quote: &dyn Fn(&str) -> String) -> String {
    LOADED.with_borrow(|loaded| Some(loaded.as_ref()?.1.word(message, quote))).unwrap_or_default()
}

pub fn word(worded: &impl Worded) -> String {
    format(&worded.message(), &isolated)
}

/// Release 1.0 took some names that have nothing to see.
pub fn shown_name(name: &Name) -> String {
    if name.is_visible() { name.to_string() } else { t!(player_unnamed) }
}

/// Keeps a name in another direction from reordering the sentence around it.
fn isolated(text: &str) -> String {
    let runs_leftwards = |character| {
        matches!(u32::from(character), 0x590..=0x8ff | 0x200f | 0x202b | 0x202e | 0x2067
            | 0xfb1d..=0xfdff | 0xfe70..=0xfefc | 0x10800..=0x10fff | 0x1e800..=0x1efff)
    };
    if language().is_right_to_left() || text.chars().any(runs_leftwards) {
        format!("\u{2068}{text}\u{2069}")
    } else {
        text.to_owned()
    }
}

pub fn marked_up(message: &Message) -> AnyView {
    // A value's own angle brackets hide behind a noncharacter while the markup is read.
    const HIDDEN: &str = "\u{fdd0}";
    let text = format(message, &|value| isolated(value).replace('<', HIDDEN));
    let part = |part: &str| {
        let part = part.replace(HIDDEN, "<");
        let content = part.split_once('>').map(|(tag, content)| (tag, content.to_owned()));
        match content {
            Some(("kbd", key)) => view! { <kbd>{key}</kbd> }.into_any(),
            Some(("strong", text)) => view! { <strong>{text}</strong> }.into_any(),
            Some(("/kbd" | "/strong", text)) => text.into_any(),
            _ => format!("<{part}").into_any(),
        }
    };
    let mut parts = text.split('<');
    let lead = parts.next().unwrap_or_default().replace(HIDDEN, "<");
    (lead, parts.map(part).collect_view()).into_any()
}

fn locale() -> Array {
    // The catalogue's English is British, and the digits are those of the boards and clocks.
    let tag = if language().folder() == "en" { "en-GB" } else { language().tag() };
    Array::of1(&format!("{tag}-u-nu-latn").into())
}

fn options(json: &str) -> Object {
    JSON::parse(json).unwrap_or_default().unchecked_into()
}

fn formatted(format: &js_sys::Function, value: &JsValue) -> String {
    format.call1(&JsValue::NULL, value).ok().and_then(|text| text.as_string()).unwrap_or_default()
}

pub fn number(value: f64) -> String {
    // No language needs to group fewer digits.
    if value.abs() < 10_000.0 {
        return (value as i64).to_string();
    }
    grouped(value)
}

/// With its thousands set apart wherever the language does so.
pub fn grouped(value: f64) -> String {
    let make = || Intl::NumberFormat::new(&locale(), &Object::new()).format();
    NUMBER_FORMAT
        .with_borrow_mut(|format| formatted(format.get_or_insert_with(make), &value.into()))
}

/// With its fraction, and with no sign between thousands that could be taken for the decimal one.
pub fn decimal(value: f64) -> String {
    let options = options(r#"{"useGrouping":false,"maximumSignificantDigits":15}"#);
    formatted(&Intl::NumberFormat::new(&locale(), &options).format(), &value.into())
}

/// Reads digits as any of the languages' keyboards type them.
pub fn plain_digits(text: &str) -> String {
    text.trim().chars().map(api::questions::numbers::plain_digit).collect()
}

/// In the order of the language's alphabet, with "Class 9" before "Class 10".
pub fn sort_by_text<T>(items: &mut [T], text: impl Fn(&T) -> &str) {
    let compare = Intl::Collator::new(&locale(), &options(r#"{"numeric":true}"#)).compare();
    items.sort_by(|one, other| {
        let order = compare.call2(&JsValue::NULL, &text(one).into(), &text(other).into());
        order.ok().and_then(|order| order.as_f64()?.partial_cmp(&0.0)).unwrap_or(Ordering::Equal)
    });
}

pub fn euros(amount: u32) -> String {
    if amount == 1_000_000 {
        return t!(words_million_euros);
    }
    let style = options(r#"{"style":"currency","currency":"EUR","maximumFractionDigits":0}"#);
    formatted(&Intl::NumberFormat::new(&locale(), &style).format(), &amount.into())
}

/// A time in milliseconds since 1970, in this computer's zone.
pub fn date_time(ms: i64) -> String {
    dated(ms, r#"{"dateStyle":"short","timeStyle":"short"}"#)
}

/// Without its year.
pub fn day(ms: i64) -> String {
    dated(ms, r#"{"day":"numeric","month":"short"}"#)
}

/// In the order of the alphabet, with commas.
pub fn listed(mut names: Vec<String>) -> String {
    sort_by_text(&mut names, |name| name);
    let names = names.iter().map(|name| isolated(name));
    names
        .reduce(|list, next| t!(words_list_more, list = Message::text(list), next = next))
        .unwrap_or_default()
}

fn dated(ms: i64, style: &str) -> String {
    let format = Intl::DateTimeFormat::new(&locale(), &options(style)).format();
    isolated(&formatted(&format, &Date::new(&(ms as f64).into())))
}
