use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use api::{AppView, room::RoomError};

use crate::{Door, Entrance, Place};

/// Where a seat's views go when it changes without being asked.
pub trait Screen: Send + Sync + 'static {
    fn show(&self, view: AppView);
}

impl<F: Fn(AppView) + Send + Sync + 'static> Screen for F {
    fn show(&self, view: AppView) {
        self(view);
    }
}

/// What the clipboard holds.
pub enum Clipboard {
    Files(Vec<PathBuf>),
    /// Rows of red, green, blue and alpha.
    Pixels {
        width: u32,
        height: u32,
        rgba: Vec<u8>,
    },
    Other,
}

/// What the app needs of its window. The Tauri shell implements it, and so do the tests.
pub trait Host: Send + Sync + 'static {
    /// Writes a JSON object to the data folder's staging file, from where the app moves it into
    /// place.
    fn stage(&self, document: serde_json::Map<String, serde_json::Value>) -> io::Result<()>;

    fn show(&self, view: AppView);

    /// Applies the zoom and the theme to the window.
    fn apply(&self, preferences: api::Preferences);

    fn come_forward(&self);

    fn toggle_full_screen(&self) {}

    /// Opens the system's print dialog for the page.
    fn print(&self) {}

    fn open_link(&self, url: &str) -> io::Result<()>;

    /// Blocks while the native picker is open.
    fn pick_file(&self, description: &str, extensions: &[&str]) -> Option<PathBuf>;

    /// Blocks while the native save dialog is open.
    fn pick_destination(&self, suggestion: &Path) -> Option<PathBuf>;

    /// With `text_first`, anything that can also be pasted as text is [`Clipboard::Other`].
    fn clipboard(&self, _text_first: bool) -> Clipboard {
        Clipboard::Other
    }

    /// Starts to listen for a room's visitors. It is called within the async runtime.
    fn open_door(&self, _entrance: Entrance, _place: &Place) -> Result<Arc<dyn Door>, RoomError> {
        Err(RoomError::NotAllowed)
    }
}
