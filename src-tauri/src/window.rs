use api::{Preferences, Theme};
use app::{App, DataFolder};
use tauri::{
    AppHandle, DragDropEvent, LogicalSize, Manager, WebviewUrl, WebviewWindow,
    WebviewWindowBuilder, Window, WindowEvent, async_runtime,
};

pub const LABEL: &str = "main";

pub fn open(tauri: &AppHandle, folder: &DataFolder, preferences: Preferences) -> tauri::Result<()> {
    let mut builder = WebviewWindowBuilder::new(tauri, LABEL, WebviewUrl::default())
        .title("Custom Puzzle")
        .inner_size(1100.0, 760.0)
        .prevent_overflow()
        .accept_first_mouse(true)
        // WebView2 would reload on F5, print on Ctrl+P, and offer one player's name to the next.
        .browser_accelerator_keys(false)
        .general_autofill_enabled(false)
        .on_navigation(|url| app::platform::is_own_page(std::env::consts::OS, url));
    // On a read-only disk the window must still open.
    if std::fs::create_dir_all(folder.webview()).is_ok() {
        builder = builder.data_directory(folder.webview());
    }
    let window = builder.build()?;
    #[cfg(target_os = "linux")]
    {
        crate::webkit::keep_no_cache(&window)?;
        crate::webkit::reload_after_a_crash(&window)?;
    }
    #[cfg(windows)]
    crate::webview2::reload_after_a_crash(&window)?;
    apply(&window, preferences)
}

pub fn apply(window: &WebviewWindow, preferences: Preferences) -> tauri::Result<()> {
    let zoom = f64::from(preferences.zoom_percent) / 100.0;
    window.set_zoom(zoom)?;
    // The layout needs 320 of the page's pixels across.
    window.set_min_size(Some(LogicalSize::new(320.0 * zoom, 480.0)))?;
    // The page themes itself; this is for the title bar. On Linux it would replace the system's
    // choice for good.
    if cfg!(target_os = "linux") {
        return Ok(());
    }
    window.set_theme(match preferences.theme {
        Theme::System => None,
        Theme::Light => Some(tauri::Theme::Light),
        Theme::Dark => Some(tauri::Theme::Dark),
    })
}

pub fn on_event(window: &Window, event: &WindowEvent) {
    let app = App::clone(&window.state());
    match event {
        WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) => {
            let paths = paths.clone();
            async_runtime::spawn(async move { app.drop_files(paths).await });
        }
        WindowEvent::CloseRequested { api, .. } if !app.may_close() => api.prevent_close(),
        // No system has an event for minimising, but each sends one of these.
        WindowEvent::Resized(_) | WindowEvent::Focused(_) | WindowEvent::Moved(_) => {
            app.set_minimised(window.is_minimized().unwrap_or(false));
        }
        _ => {}
    }
}
