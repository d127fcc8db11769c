//! How the seat's pictures get into an `<img>`, and leave it again.
//!
//! The window loads one by its address. A browser is given a blank that names the picture, and gets
//! the picture itself as soon as that has come over the encrypted socket.

use std::{cell::RefCell, collections::VecDeque};

use leptos::{prelude::document, task::spawn_local};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Element, HtmlImageElement, MutationObserver, MutationObserverInit, MutationRecord, NodeList,
};

use crate::{
    state::peek,
    transport::{Fetched, fetch_picture},
    venue::is_window,
};

const BLANK: &str =
    "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAAAAACH5BAEAAAAALAAAAAABAAEAAAICRAEAOw==#";
/// More than the pieces of any puzzle, so that one that is picked up does not flicker.
const MOST_KEPT: usize = 160;

thread_local! {
    /// By address, the latest last.
    static KEPT: RefCell<VecDeque<(String, Fetched)>> = RefCell::default();
}

fn address(path: &str) -> String {
    peek(|view| format!("{}{path}", view.picture_origin))
}

fn kept(address: &str) -> Option<String> {
    KEPT.with_borrow_mut(|kept| {
        let found = kept.remove(kept.iter().position(|(known, _)| known == address)?)?;
        let url = found.1.url().to_owned();
        kept.push_back(found);
        Some(url)
    })
}

/// For an `<img>` that goes into the page.
pub fn picture_url(path: String) -> String {
    let address = address(&path);
    if is_window() {
        address
    } else {
        kept(&address).unwrap_or_else(|| format!("{BLANK}{address}"))
    }
}

/// For one that stays outside the page. Loading begins at once, and not when the result is awaited.
pub fn load(
    image: HtmlImageElement,
    path: &str,
) -> impl Future<Output = Result<(), JsValue>> + use<> {
    let coming = (!is_window()).then(|| fetch_picture(address(path)));
    let decoded = is_window().then(|| {
        image.set_src(&address(path));
        image.decode()
    });
    async move {
        let fetched = match coming {
            Some(coming) => Some(coming.await.ok_or(JsValue::NULL)?),
            None => None,
        };
        fetched.iter().for_each(|fetched| image.set_src(fetched.url()));
        JsFuture::from(decoded.unwrap_or_else(|| image.decode())).await.map(drop)
    }
}

/// Gives a blank its picture, unless it names another by then.
pub async fn fill(image: &Element) -> Option<()> {
    let blank = image.get_attribute("src")?;
    let address = blank.strip_prefix(BLANK)?;
    if kept(address).is_none() {
        let fetched = fetch_picture(address.to_owned()).await?;
        KEPT.with_borrow_mut(|kept| {
            if kept.iter().all(|(known, _)| known != address) {
                kept.push_back((address.to_owned(), fetched));
                kept.drain(..kept.len().saturating_sub(MOST_KEPT));
            }
        });
    }
    let url = kept(address).filter(|_| image.get_attribute("src").as_ref() == Some(&blank))?;
    image.set_attribute("src", &url).ok()
}

/// Fills the blanks that come into the page, and lets go of the pictures that leave it.
///
/// A removed `<img>` keeps its decoded pixels until it is collected, and the collector sees too
/// little garbage to run: that is tens of megabytes for each puzzle.
pub fn watch() {
    let look = Closure::<dyn Fn(Vec<MutationRecord>)>::new(|changes: Vec<MutationRecord>| {
        let removed = changes.iter().flat_map(|change| elements(change.removed_nodes()));
        for gone in removed.filter(|element| !element.is_connected()) {
            images(gone).for_each(|image| drop(image.remove_attribute("src")));
        }
        for change in changes.iter().filter(|_| !is_window()) {
            let changed = change.attribute_name().and(change.target()).map(JsCast::unchecked_into);
            for image in elements(change.added_nodes()).flat_map(images).chain(changed) {
                spawn_local(async move { fill(&image).await.unwrap_or_default() });
            }
        }
    });
    let everywhere = MutationObserverInit::new();
    everywhere.set_child_list(true);
    everywhere.set_subtree(true);
    if !is_window() {
        everywhere.set_attribute_filter(&js_sys::Array::of1(&"src".into()));
    }
    if let Ok(observer) = MutationObserver::new(look.into_js_value().unchecked_ref()) {
        observer.observe_with_options(&document(), &everywhere).ok();
    }
}

fn images(within: Element) -> impl Iterator<Item = Element> {
    let inside = within.query_selector_all("img").into_iter().flat_map(elements);
    inside.chain((within.tag_name() == "IMG").then_some(within))
}

fn elements(nodes: NodeList) -> impl Iterator<Item = Element> {
    (0..nodes.length()).filter_map(move |index| nodes.item(index)?.dyn_into().ok())
}
