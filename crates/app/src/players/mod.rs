//! The people who play on this computer, and what each keeps between games.

mod list;
mod memory;

pub(crate) use list::PlayerList;
pub(crate) use memory::Memory;
