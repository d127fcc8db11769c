//! The window's way to its seat: Tauri's IPC.

use api::{
    AppView, Error,
    commands::{Answer, VIEW_RECEIVER},
};
use js_sys::{JSON, Reflect};
use leptos::prelude::window;
use serde::de::DeserializeOwned;
use serde_json::Value;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["window", "__TAURI__", "core"])]
    async fn invoke(command: &str, arguments: JsValue) -> Result<JsValue, JsValue>;
}

pub async fn exchange(name: &str, request: &str) -> Result<Answer<Value>, Error> {
    let arguments = JSON::parse(&format!(r#"{{"request":{request}}}"#)).unwrap_or_default();
    from_js(invoke(name, arguments).await)
}

pub fn listen(hear: fn(Result<AppView, Error>)) {
    let receiver = Closure::<dyn Fn(JsValue)>::new(move |view| hear(from_js(Ok(view))));
    Reflect::set(&window(), &VIEW_RECEIVER.into(), &receiver.into_js_value())
        .expect("the window takes properties");
}

fn from_js<T: DeserializeOwned>(value: Result<JsValue, JsValue>) -> Result<T, Error> {
    let json = value
        .and_then(|value| JSON::stringify(&value))
        .map_err(|error| Error::internal(format!("{error:?}")))?;
    serde_json::from_str(&String::from(json)).map_err(Error::internal)
}
