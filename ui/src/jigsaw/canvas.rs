//! Canvases and pictures that give their memory back as soon as they are dropped.

use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};

use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

use crate::pictures;

pub struct Canvas {
    pub element: HtmlCanvasElement,
    pub context: CanvasRenderingContext2d,
}

pub struct Picture(pub HtmlImageElement);

impl Canvas {
    pub fn new((width, height): (u32, u32)) -> Result<Self, JsValue> {
        let element: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
        element.set_width(width);
        element.set_height(height);
        // In main memory: WebKitGTK otherwise holds each sheet twice, and keeps one copy.
        let options = js_sys::JSON::parse(r#"{"willReadFrequently":true}"#)?;
        let context = element
            .get_context_with_context_options("2d", &options)?
            .ok_or(JsValue::NULL)?
            .unchecked_into();
        Ok(Self { element, context })
    }

    pub fn size(&self) -> (u32, u32) {
        (self.element.width(), self.element.height())
    }
}

impl Drop for Canvas {
    fn drop(&mut self) {
        self.element.remove();
        self.element.set_width(0);
        self.element.set_height(0);
    }
}

impl Picture {
    /// Loading begins at once, and not when the result is awaited.
    pub fn load(path: String) -> impl Future<Output = Result<Self, JsValue>> {
        let begun = HtmlImageElement::new()
            .map(|image| (pictures::load(image.clone(), &path), Self(image)));
        async move {
            let (decoded, picture) = begun?;
            decoded.await.map(|()| picture)
        }
    }
}

impl Drop for Picture {
    fn drop(&mut self) {
        self.0.remove_attribute("src").ok();
    }
}
