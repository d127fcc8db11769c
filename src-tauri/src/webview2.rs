//! What WebView2 needs beyond what Tauri does for it.
#![expect(unsafe_code, reason = "WebView2 is reached through COM alone")]

use std::time::{Duration, Instant};

use tauri::WebviewWindow;
use webview2_com::{
    Microsoft::Web::WebView2::Win32::{
        COREWEBVIEW2_PROCESS_FAILED_KIND, COREWEBVIEW2_PROCESS_FAILED_KIND_RENDER_PROCESS_EXITED,
        ICoreWebView2Controller,
    },
    ProcessFailedEventHandler,
};

/// A page that crashes as it loads must not keep the computer busy.
const RELOAD_GAP: Duration = Duration::from_secs(3);

/// The backend holds every game, so a page whose process crashed can rebuild itself.
pub fn reload_after_a_crash(window: &WebviewWindow) -> tauri::Result<()> {
    window.with_webview(|webview| watch(&webview.controller()))
}

fn watch(controller: &ICoreWebView2Controller) {
    let mut last_crash = None::<Instant>;
    let handler = ProcessFailedEventHandler::create(Box::new(move |webview, failure| {
        let Some((webview, failure)) = webview.zip(failure) else { return Ok(()) };
        let mut kind = COREWEBVIEW2_PROCESS_FAILED_KIND::default();
        // SAFETY: WebView2 calls this on its own thread with live objects, and `kind` outlives it.
        unsafe { failure.ProcessFailedKind(&mut kind)? };
        log::warn!("a process of the webview failed: {kind:?}");
        if kind == COREWEBVIEW2_PROCESS_FAILED_KIND_RENDER_PROCESS_EXITED
            && last_crash.replace(Instant::now()).is_none_or(|last| last.elapsed() > RELOAD_GAP)
        {
            // SAFETY: as above.
            unsafe { webview.Reload()? };
        }
        Ok(())
    }));
    // SAFETY: Tauri lends the controller on its own thread, and the token outlives the call.
    let added = unsafe {
        controller.CoreWebView2().and_then(|webview| webview.add_ProcessFailed(&handler, &mut 0))
    };
    if let Err(error) = added {
        log::warn!("the webview's crashes cannot be watched: {error}");
    }
}
