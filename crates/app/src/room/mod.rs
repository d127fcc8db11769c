//! Seats that play together: a room's guests, the activity that they share, and its reports.
//!
//! | Module | Is |
//! | --- | --- |
//! | `hosting` | The host's commands: opening, running, resuming and closing |
//! | `entrance`, `visit` | What a door calls: who may come in, and one page's connection |
//! | `guest`, `disguise` | A guest's seat, and what hides its answers |
//! | `open` | An open room: its lock, its journal and its clock |
//! | `state`, `dealt`, `tabletop`, `views` | What is journalled, and what screens show of it |

mod activities;
mod allowance;
mod dealt;
mod disguise;
mod door;
mod entrance;
mod guest;
mod hosting;
mod open;
mod reports;
mod state;
mod tabletop;
mod views;
mod visit;

pub use door::{Door, NoDoor, Place};
pub use entrance::Entrance;
pub(crate) use hosting::Hosting;
pub use hosting::Links;
pub(crate) use state::QuizFile;
pub use visit::Visit;

/// 128 random bits.
fn secret() -> String {
    hex::encode(rand::random::<[u8; 16]>())
}
