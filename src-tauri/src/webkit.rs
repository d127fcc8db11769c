//! What WebKitGTK needs beyond what Tauri does for it.

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use gtk::{PageOrientation, PageSetup, PaperSize, Unit, glib, prelude::*};
use tauri::WebviewWindow;
use webkit2gtk::{CacheModel, PrintOperation, PrintOperationExt, WebContextExt, WebViewExt};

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

/// Opens the system's dialog. WebKit starts printing as it closes, so the only chance to change
/// what was chosen is in the dialog's own response.
pub fn print(window: &WebviewWindow) -> tauri::Result<()> {
    window.with_webview(|webview| {
        // This runs in the dialog's loop, once the dialog exists.
        glib::idle_add_local_once(|| {
            let windows = gtk::Window::list_toplevels().into_iter();
            let printing = windows.filter(|window| window.type_().name() == "GtkPrintUnixDialog");
            for dialog in printing.filter_map(|window| window.downcast::<gtk::Dialog>().ok()) {
                dialog.connect_response(|dialog, _| widen_paper(&dialog.property("page-setup")));
            }
        });
        PrintOperation::new(&webview.inner()).run_dialog(None::<&gtk::Window>);
    })
}

/// WebKitGTK 2.50 turns a landscape page the wrong way, right off its sheet. So it gets a wide
/// sheet that needs no turning, which the printing system turns onto the paper of that name.
fn widen_paper(setup: &PageSetup) {
    use PageOrientation::{Landscape, Portrait, ReverseLandscape};
    if matches!(setup.orientation(), Landscape | ReverseLandscape) {
        let paper = setup.paper_size();
        // GTK would give a name that it knows its usual size. Printers ignore the letters' case.
        let name = paper.ppd_name().or(paper.name()).unwrap_or_default().to_lowercase();
        let (width, height) = (setup.paper_width(Unit::Points), setup.paper_height(Unit::Points));
        setup.set_paper_size(&PaperSize::from_ppd(&name, &name, width, height));
        setup.set_orientation(Portrait);
    }
}
