use leptos::{html, prelude::*};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::ResizeObserver;

/// An element's width in pixels, as it changes.
pub fn width_of(node: NodeRef<html::Div>) -> RwSignal<i32> {
    let width = RwSignal::new(0);
    let measure = Closure::<dyn Fn()>::new(move || {
        node.try_get_untracked().flatten().map(|element| width.try_set(element.offset_width()));
    });
    let observer = StoredValue::new_local((
        ResizeObserver::new(measure.as_ref().unchecked_ref()).ok(),
        measure,
    ));
    Effect::new(move || {
        let Some(element) = node.get() else { return };
        width.set(element.offset_width());
        observer.with_value(|(observer, _)| {
            if let Some(observer) = observer {
                observer.observe(&element);
            }
        });
    });
    on_cleanup(move || {
        observer.with_value(|(observer, _)| {
            if let Some(observer) = observer {
                observer.disconnect();
            }
        });
    });
    width
}
