//! The files of quiz programs, whose own rules say what each part is.

pub mod blackboard;
pub mod every_kind;
pub mod gift;
mod graded;
pub mod json;
pub mod moodle;
pub mod qti;
