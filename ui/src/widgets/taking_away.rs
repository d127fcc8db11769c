//! Text that leaves a browser's page: to the clipboard, or as a file.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, HtmlTextAreaElement};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = document, js_name = execCommand)]
    fn exec_command(name: &str) -> bool;
}

/// The older way, as a guest's page is no secure context and has no `navigator.clipboard`.
pub fn copy_text(text: &str) -> bool {
    let copy = || {
        let focused = document().active_element()?;
        let field: HtmlTextAreaElement =
            document().create_element("textarea").ok()?.unchecked_into();
        field.set_class_name("unseen");
        field.set_read_only(true);
        field.set_value(text);
        document().body()?.append_child(&field).ok()?;
        field.select();
        let is_copied = exec_command("copy");
        field.remove();
        focused.dyn_ref().map(HtmlElement::focus);
        Some(is_copied)
    };
    copy() == Some(true)
}

pub fn download(name: &str, text: &str) {
    let address = format!("data:application/octet-stream,{}", js_sys::encode_uri_component(text));
    if let Ok(link) = document().create_element("a")
        && link.set_attribute("href", &address).and(link.set_attribute("download", name)).is_ok()
    {
        link.unchecked_ref::<HtmlElement>().click();
    }
}
