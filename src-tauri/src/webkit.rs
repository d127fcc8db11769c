//! What WebKitGTK needs beyond what Tauri does for it.

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use tauri::WebviewWindow;
use webkit2gtk::{CacheModel, WebContextExt, WebViewExt};

/// A page that crashes as it loads must not keep the computer busy.
const RELOAD_GAP: Duration = Duration::from_secs(3);

/// WebKit is set up as a browser, which keeps what it has shown in case its user goes back.
pub fn keep_no_cache(window: &WebviewWindow) -> tauri::Result<()> {
    window.with_webview(|webview| {
        if let Some(context) = webview.inner().context() {
            context.set_cache_model(CacheModel::DocumentViewer);
        }
    })
}

/// The backend holds every game, so a page whose process crashed can rebuild itself. On macOS Tauri
/// sees to that.
pub fn reload_after_a_crash(window: &WebviewWindow) -> tauri::Result<()> {
    window.with_webview(|webview| {
        let last_crash = Cell::new(None::<Instant>);
        webview.inner().connect_web_process_terminated(move |webview, reason| {
            log::warn!("the page's process ended: {reason:?}");
            if last_crash
                .replace(Some(Instant::now()))
                .is_none_or(|last| last.elapsed() > RELOAD_GAP)
            {
                webview.reload();
            }
        });
    })
}
