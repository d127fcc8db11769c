//! A room owns who is in it, its journal and its clock. What it plays is an activity of `games`.

mod door;
mod guest;
mod open;
mod recovery;
mod state;

pub(crate) use door::invitation;
pub use door::{Door, NoDoor, Place};
pub(crate) use guest::Guest;
pub(crate) use open::{Live, Room};
pub(crate) use recovery::read;
pub(crate) use state::{Event, Member, State};

/// 128 random bits.
pub(crate) fn secret() -> String {
    hex::encode(rand::random::<[u8; 16]>())
}
