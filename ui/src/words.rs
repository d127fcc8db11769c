//! Words the page, from the one catalogue that it has loaded.

use std::cell::OnceCell;

use api::{Catalogue, Language, Message, Name, Worded};
use js_sys::{Array, Date, Intl, JSON, Object};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

thread_local! {
    static LOADED: OnceCell<(Language, Catalogue)> = const { OnceCell::new() };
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

/// Must finish before anything is worded.
pub async fn load(language: Language) -> Result<(), JsValue> {
    let request = window().fetch_with_str(&format!("/locales/{}.ftl", language.folder()));
    let response: web_sys::Response = JsFuture::from(request).await?.unchecked_into();
    let source = JsFuture::from(response.text()?).await?.as_string().unwrap_or_default();
    LOADED.with(|loaded| loaded.set((language, Catalogue::new(language, source))).ok());
    if let Some(root) = document().document_element() {
        root.set_attribute("lang", language.tag())?;
        root.set_attribute("dir", if language.is_right_to_left() { "rtl" } else { "ltr" })?;
    }
    Ok(())
}

fn language() -> Language {
    LOADED.with(|loaded| loaded.get().map(|loaded| loaded.0)).unwrap_or_default()
}

fn format(message: &Message, quote: &dyn Fn(&str) -> String) -> String {
    LOADED.with(|loaded| Some(loaded.get()?.1.word(message, quote))).unwrap_or_default()
}

pub fn word(worded: &impl Worded) -> String {
    format(&worded.message(), &isolated)
}

/// A text that the backend may have given in English.
pub fn reword(text: &str) -> String {
    word(&Message::recognise(text))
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
    // The catalogue's English is British.
    Array::of1(&if language().folder() == "en" { "en-GB" } else { language().tag() }.into())
}

fn options(json: &str) -> Object {
    JSON::parse(json).unwrap_or_default().unchecked_into()
}

fn formatted(format: &js_sys::Function, value: &JsValue) -> String {
    format.call1(&JsValue::NULL, value).ok().and_then(|text| text.as_string()).unwrap_or_default()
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
    let style = options(r#"{"dateStyle":"short","timeStyle":"short"}"#);
    let format = Intl::DateTimeFormat::new(&locale(), &style).format();
    isolated(&formatted(&format, &Date::new(&(ms as f64).into())))
}
