//! Drives the real binary in a real window: an X server, a window manager and WebKit's WebDriver for each test.

#![cfg(target_os = "linux")]

mod browser;
pub mod crowd;
mod display;
mod driver;
mod input;
pub mod jigsaw;
mod page;
pub mod play;
pub mod room;
mod server;
pub mod term;
mod window;

use std::path::{Path, PathBuf};

pub use browser::{Browser, Engine};
pub use display::{Running, descendants, signal};
pub use driver::keys;
pub use page::id;
pub use server::RankingServer;
pub use testbed::{wait_for, wait_until};
pub use window::Window;

/// A program in the folder `CUSTOM_PUZZLE_TEST_PROGRAMS`, or else built beside the one that is running.
pub fn program(name: &str) -> PathBuf {
    let running = std::env::current_exe().expect("the running program has a path");
    let chosen = std::env::var_os("CUSTOM_PUZZLE_TEST_PROGRAMS").map(PathBuf::from);
    let found = chosen
        .as_deref()
        .into_iter()
        .chain(running.ancestors().skip(1).take(2))
        .map(|folder| folder.join(name))
        .find(|path| path.is_file());
    found.unwrap_or_else(|| panic!("{name} is not built; run the tests with `cargo xtask test`"))
}

/// Writes a built-in picture, which has no look-alike pieces, as a photo that a player could bring.
pub fn photo(folder: &Path, name: &str) -> PathBuf {
    let path = folder.join(name);
    std::fs::write(&path, picture::gallery::PICTURES[3].jpeg).expect("the folder can be written");
    path
}

/// Two of the gallery's pictures side by side.
pub fn wide_photo(folder: &Path) -> PathBuf {
    let mut wide = image::RgbImage::new(2000, 1200);
    for (left, entry) in [0, 1000].into_iter().zip(&picture::gallery::PICTURES[3..]) {
        let square = picture::Square::from_jpeg(entry.jpeg).expect("the gallery holds JPEGs");
        image::imageops::replace(&mut wide, square.image(), left, 0);
    }
    let path = folder.join("wide.jpg");
    std::fs::write(&path, picture::encode(&wide)).expect("a scratch file");
    path
}
