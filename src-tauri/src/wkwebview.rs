//! What WKWebView needs beyond what Tauri does for it.
#![expect(unsafe_code, reason = "Tauri lends the webview as a bare pointer")]

use objc2_app_kit::NSPrintInfo;
use objc2_web_kit::WKWebView;
use tauri::WebviewWindow;

/// The style sheet's 14 mm, in points.
const MARGIN: f64 = 40.0;

/// Tauri's own call sets no margins, and WebKit reads none from a style sheet before Safari 18.2.
pub fn print(window: &WebviewWindow) -> tauri::Result<()> {
    window.with_webview(|webview| {
        let info = NSPrintInfo::sharedPrintInfo();
        info.setTopMargin(MARGIN);
        info.setRightMargin(MARGIN);
        info.setBottomMargin(MARGIN);
        info.setLeftMargin(MARGIN);
        // SAFETY: Tauri lends a live WKWebView on the main thread, and no delegate is named.
        unsafe {
            let webview = &*webview.inner().cast::<WKWebView>();
            let Some(window) = webview.window() else { return };
            let operation = webview.printOperationWithPrintInfo(&info);
            operation.setCanSpawnSeparateThread(true);
            operation.runOperationModalForWindow_delegate_didRunSelector_contextInfo(
                &window,
                None,
                None,
                std::ptr::null_mut(),
            );
        }
    })
}
