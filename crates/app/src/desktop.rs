//! What the commands need of the system around the window. Without a window they get nothing.

use std::{
    io,
    path::{Path, PathBuf},
};

use api::Preferences;

/// What the clipboard holds.
pub enum Clipboard {
    Files(Vec<PathBuf>),
    /// Rows of red, green, blue and alpha.
    Pixels {
        width: u32,
        height: u32,
        rgba: Vec<u8>,
    },
    Text(String),
    Other,
}

pub trait Desktop: Send + Sync + 'static {
    /// Applies the zoom and the theme to the window.
    fn apply(&self, _preferences: Preferences) {}

    /// Somebody has launched the app again.
    fn come_forward(&self) {}

    /// Returns whether the window now fills the screen.
    fn toggle_full_screen(&self) -> bool {
        false
    }

    /// Opens the system's print dialog for the page.
    fn print(&self) {}

    fn open_link(&self, _url: &str) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Blocks while the native picker is open.
    fn pick_file(&self, _description: &str, _extensions: &[&str]) -> Option<PathBuf> {
        None
    }

    /// The same, for any number of files.
    fn pick_files(&self, _description: &str, _extensions: &[&str]) -> Vec<PathBuf> {
        Vec::new()
    }

    fn quit(&self) {}

    /// The interface and the rules, as the end of a gift's or homework's HTML.
    fn page_engine(&self, _has_formulas: bool) -> String {
        String::new()
    }

    fn pick_folder(&self) -> Option<PathBuf> {
        None
    }

    /// Blocks while the native save dialog is open.
    fn pick_destination(&self, _suggestion: &Path) -> Option<PathBuf> {
        None
    }

    /// With `text_first`, anything that can also be pasted as text is [`Clipboard::Text`].
    fn clipboard(&self, _text_first: bool) -> Clipboard {
        Clipboard::Other
    }
}
