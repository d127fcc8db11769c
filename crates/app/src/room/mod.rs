//! A room owns who is in it, its journal and its clock. What it plays is an activity of `games`.

mod door;
mod guest;
mod live;
mod member;
mod open;
mod player;
mod recovery;
mod register;
mod state;

pub(crate) use door::invitation;
pub use door::{Door, NoDoor, Place};
pub(crate) use guest::Guest;
pub(crate) use live::{Live, report_of};
pub(crate) use member::{Member, secret};
pub(crate) use open::Room;
pub(crate) use player::RoomPlayer;
pub(crate) use recovery::read;
pub(crate) use state::{Event, State};
