//! Cuts a picture into interlocking pieces, and knows which of them join.
//!
//! The cutter (`cut`, `edge`, `stencil`, `sheets`) knows nothing of the table (`joining`,
//! `arranging`). [`Pieces`] is what both start from.
//!
//! ```
//! use api::jigsaw::Layout;
//! use custom_puzzle_jigsaw::Cut;
//! use rand::SeedableRng;
//!
//! let picture = image::RgbImage::new(300, 200);
//! let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
//! let cut = Cut::new(Layout::near(6, picture.dimensions()), &mut rng);
//! let opaque = |cell| cut.flat_piece(&picture, cell).1.pixels().filter(|p| p[3] == 255).count();
//! assert_eq!(cut.cells().map(opaque).sum::<usize>(), 300 * 200);
//! ```

pub mod arranging;
mod colours;
mod cut;
mod edge;
mod export;
pub mod joining;
mod pieces;
mod sheets;
mod stencil;

pub use cut::{Cell, Cut};
pub use pieces::Pieces;
pub use sheets::{Bevel, Sheet};
