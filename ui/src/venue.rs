//! Where the page is: in the window, in a browser that a room serves, or in a file of its own.

use api::wire::HOST_PATH;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_name = pageFile)]
    fn page_file(name: &str) -> Result<Response, JsValue>;
}

/// Only the window reaches files, players, settings and the server.
#[inline(always)]
pub fn is_window() -> bool {
    !cfg!(feature = "browser-only") && window().get("__TAURI__").is_some()
}

/// A gift or homework, which holds its own backend. A debug build is one wasm for all venues.
#[inline(always)]
pub fn is_page() -> bool {
    cfg!(feature = "page-only") || cfg!(debug_assertions) && window().get("pageFile").is_some()
}

/// One of the interface's own files.
pub async fn text_file(folder: &str, name: &str) -> Result<String, JsValue> {
    let response = match is_page() {
        true => page_file(name)?,
        false => JsFuture::from(window().fetch_with_str(&format!("{folder}/{name}"))).await?.into(),
    };
    Ok(JsFuture::from(response.text()?).await?.as_string().unwrap_or_default())
}

/// On the console program's page for the host.
pub fn host_secret() -> Option<String> {
    Some(window().location().pathname().ok()?.strip_prefix(HOST_PATH)?.to_owned())
}

pub fn is_guest() -> bool {
    !is_window() && !is_page() && host_secret().is_none()
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// Whether it is played with fingers, and so most likely with no keys.
pub fn is_touched() -> bool {
    matches_media("(hover: none) and (pointer: coarse)")
}

/// What this browser keeps for the room's address. A private tab may keep nothing.
pub fn recall(key: &str) -> Option<String> {
    window().local_storage().ok()??.get_item(key).ok()?
}

pub fn remember(key: &str, value: &str) {
    if let Ok(Some(storage)) = window().local_storage() {
        storage.set_item(key, value).ok();
    }
}
