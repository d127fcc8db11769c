//! What the interface works out without a browser, so that it can be tested without one.

mod camera;
mod cursor;
mod details;
mod scene;
mod watch;

pub use camera::{Camera, Spot};
pub use details::Details;
pub use scene::Scene;
pub use watch::Watch;
