use leptos::{html, prelude::*};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{HtmlElement, ResizeObserver};

/// An element's width and height in pixels, as it changes.
pub fn size_of(node: NodeRef<html::Div>) -> RwSignal<(i32, i32)> {
    let size = RwSignal::new((0, 0));
    let of = |element: &HtmlElement| (element.offset_width(), element.offset_height());
    let measure = Closure::<dyn Fn()>::new(move || {
        node.try_get_untracked().flatten().map(|element| size.try_set(of(&element)));
    });
    let observer = StoredValue::new_local((
        ResizeObserver::new(measure.as_ref().unchecked_ref()).ok(),
        measure,
    ));
    Effect::new(move || {
        let Some(element) = node.get() else { return };
        size.set(of(&element));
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
    size
}
