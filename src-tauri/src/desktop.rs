//! What the app needs of the desktop, done with Tauri and its plugins.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use api::{AppView, Preferences, commands::VIEW_RECEIVER, room::RoomError};
use app::{App, Clipboard, DataFolder, Door, Entrance, Host, Place, Stage};
use serde_json::{Map, Value};
use tauri::{AppHandle, Manager, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};
use tauri_plugin_store::{Store, StoreBuilder};

use crate::window;

pub struct Desktop {
    tauri: AppHandle,
    /// The plugin writes in place, so its one store is on the staging file, which the app then
    /// moves.
    store: Arc<Store<Wry>>,
}

impl Desktop {
    pub fn new(tauri: &AppHandle, folder: &DataFolder) -> tauri_plugin_store::Result<Self> {
        let builder = StoreBuilder::new(tauri, folder.staging()).disable_auto_save().create_new();
        // The plugin saves once more at exit. By then the store is empty, and must not replace a
        // staged file.
        let store = builder
            .serialize(|entries| {
                if entries.is_empty() {
                    Err("nothing is staged".into())
                } else {
                    Ok(serde_json::to_vec(entries)?)
                }
            })
            .build()?;
        Ok(Self { tauri: tauri.clone(), store })
    }

    /// Files are judged by content, so any name can be chosen. macOS has no list of filters, and
    /// takes `*` for an extension.
    fn picker(&self, description: &str, extensions: &[&str]) -> FileDialogBuilder<Wry> {
        if cfg!(target_os = "macos") {
            return self.file_dialog();
        }
        let all = api::message!(picker_all).in_language(self.tauri.state::<App>().language());
        self.file_dialog().add_filter(description, extensions).add_filter(all, &["*"])
    }

    fn file_dialog(&self) -> FileDialogBuilder<Wry> {
        let dialog = self.tauri.dialog().file();
        match self.tauri.get_webview_window(window::LABEL) {
            Some(window) => dialog.set_parent(&window),
            None => dialog,
        }
    }

    fn with_window(&self, act: impl FnOnce(&tauri::WebviewWindow) -> tauri::Result<()>) {
        if let Some(Err(error)) = self.tauri.get_webview_window(window::LABEL).as_ref().map(act) {
            log::warn!("the window did not obey: {error}");
        }
    }
}

impl Stage for Desktop {
    fn stage(&self, document: Map<String, Value>) -> io::Result<()> {
        document.into_iter().for_each(|(key, value)| self.store.set(key, value));
        let saved = self.store.save();
        self.store.clear();
        saved.map_err(io::Error::other)
    }
}

impl Host for Desktop {
    fn show(&self, view: AppView) {
        // Not an event: a page that may listen would also hear the store plugin's events, and with
        // them the answers.
        self.with_window(|window| {
            window.eval(format!("window.{VIEW_RECEIVER}?.({})", serde_json::to_string(&view)?))
        });
    }

    fn open_door(&self, entrance: Entrance, place: &Place) -> Result<Arc<dyn Door>, RoomError> {
        web::open_door(entrance, place)
    }
}

impl app::Desktop for Desktop {
    fn apply(&self, preferences: Preferences) {
        self.with_window(|window| window::apply(window, preferences));
    }

    fn come_forward(&self) {
        self.with_window(|window| window.unminimize().and_then(|()| window.set_focus()));
    }

    fn page_engine(&self, has_formulas: bool) -> String {
        web::page_engine(has_formulas)
    }

    fn toggle_full_screen(&self) -> bool {
        let mut is_full = false;
        self.with_window(|window| {
            is_full = !window.is_fullscreen()?;
            window.set_fullscreen(is_full)
        });
        is_full
    }

    fn quit(&self) {
        self.with_window(tauri::WebviewWindow::destroy);
    }

    fn print(&self) {
        #[cfg(target_os = "linux")]
        self.with_window(crate::webkit::print);
        #[cfg(target_os = "macos")]
        self.with_window(crate::wkwebview::print);
        #[cfg(windows)]
        self.with_window(tauri::WebviewWindow::print);
    }

    fn open_link(&self, url: &str) -> io::Result<()> {
        open::that_detached(url)
    }

    fn pick_file(&self, description: &str, extensions: &[&str]) -> Option<PathBuf> {
        self.picker(description, extensions).blocking_pick_file()?.into_path().ok()
    }

    fn pick_files(&self, description: &str, extensions: &[&str]) -> Vec<PathBuf> {
        let files = self.picker(description, extensions).blocking_pick_files();
        files.into_iter().flatten().filter_map(|file| file.into_path().ok()).collect()
    }

    fn pick_folder(&self) -> Option<PathBuf> {
        self.file_dialog().blocking_pick_folder()?.into_path().ok()
    }

    fn clipboard(&self, text_first: bool) -> Clipboard {
        let Ok(mut clipboard) = arboard::Clipboard::new() else { return Clipboard::Other };
        if let Some(files) = clipboard.get().file_list().ok().filter(|files| !files.is_empty()) {
            return Clipboard::Files(files);
        }
        if text_first && let Ok(text) = clipboard.get_text() {
            return Clipboard::Text(text);
        }
        clipboard.get_image().map_or(Clipboard::Other, |image| Clipboard::Pixels {
            width: image.width as u32,
            height: image.height as u32,
            rgba: image.bytes.into_owned(),
        })
    }

    fn pick_destination(&self, suggestion: &Path) -> Option<PathBuf> {
        self.file_dialog()
            .set_file_name(suggestion.to_string_lossy())
            .blocking_save_file()?
            .into_path()
            .ok()
    }
}
