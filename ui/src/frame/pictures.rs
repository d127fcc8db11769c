//! Lets go of pictures that have left the page.
//!
//! A removed `<img>` keeps its decoded pixels until it is collected, and the collector sees too
//! little garbage to run: that is tens of megabytes for each puzzle.

use leptos::prelude::document;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, MutationObserver, MutationObserverInit, MutationRecord, NodeList};

pub fn release_when_removed() {
    let release = Closure::<dyn Fn(Vec<MutationRecord>)>::new(|changes: Vec<MutationRecord>| {
        let removed = changes.iter().flat_map(|change| elements(change.removed_nodes()));
        for gone in removed.filter(|element| !element.is_connected()) {
            let inside = gone.query_selector_all("img").into_iter().flat_map(elements);
            for element in inside.chain([gone]) {
                element.remove_attribute("src").ok();
            }
        }
    });
    let everywhere = MutationObserverInit::new();
    everywhere.set_child_list(true);
    everywhere.set_subtree(true);
    if let Ok(observer) = MutationObserver::new(release.into_js_value().unchecked_ref()) {
        observer.observe_with_options(&document(), &everywhere).ok();
    }
}

fn elements(nodes: NodeList) -> impl Iterator<Item = Element> {
    (0..nodes.length()).filter_map(move |index| nodes.item(index)?.dyn_into().ok())
}
