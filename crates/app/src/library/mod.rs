//! What this computer keeps for all its players.

pub mod packs;
pub(crate) mod page_file;
mod photos;
mod pictures;

pub(crate) mod sets;
mod sheets;
mod trivia;

pub(crate) use packs::Packs;
pub(crate) use photos::{Framed, HeldPhoto, Holder, Photos, Removed};
pub(crate) use pictures::{PictureGuard, Pictures};

pub(crate) use sets::QuestionSets;
pub(crate) use sheets::Sheets;
pub(crate) use trivia::Trivia;
