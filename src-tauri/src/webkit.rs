//! What WebKitGTK needs beyond what Tauri does for it.

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use tauri::WebviewWindow;
use webkit2gtk::WebViewExt;

/// A page that crashes as it loads must not keep the computer busy.
const RELOAD_GAP: Duration = Duration::from_secs(3);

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
