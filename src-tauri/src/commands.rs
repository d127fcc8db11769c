//! The window's door to its seat: every Tauri command goes to the app's dispatcher.

use app::App;
use tauri::{
    Manager,
    ipc::{Invoke, InvokeBody},
};

pub fn handle(Invoke { message, resolver, .. }: Invoke) -> bool {
    let app = App::clone(&message.webview_ref().state());
    let name = message.command().to_owned();
    let request = match message.payload() {
        InvokeBody::Json(arguments) => arguments["request"].clone(),
        InvokeBody::Raw(_) => serde_json::Value::Null,
    };
    resolver.respond_async(async move { Ok(app.dispatch(&name, request).await) });
    true
}
