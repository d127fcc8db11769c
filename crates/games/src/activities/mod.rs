//! What a room plays. An activity owns its rules, its guests' commands and its views; the room owns
//! who is in it.

mod activity;
mod any;
mod copies;
mod lesson;
mod quiz;
mod race;
mod report;
mod together;
mod waiting;

pub use activity::{Activity, Changed, Request, Roster, Step};
pub use any::{AnyActivity, Preparation};
pub use quiz::QuestionFile;
pub use report::{Heading, Sitter};
