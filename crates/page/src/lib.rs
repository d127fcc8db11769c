//! A gift or homework as one HTML file. The app writes its [`Content`], and in the page a
//! [`Backend`] plays that with the same rules. All of this compiles to wasm.

mod backend;
pub mod code;
mod content;
mod painting;

pub use backend::Backend;
pub use content::{Content, FORMAT, Holds, Homework};
pub use painting::Painter;
