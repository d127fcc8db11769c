//! A teacher's classes and reports, which stay on this computer.

mod forgetting;
pub(crate) mod homework;
mod lists;
pub(crate) mod matching;
pub(crate) mod report_view;
mod reports;
pub(crate) mod term;

pub(crate) use forgetting::finish_deletions;
pub(crate) use lists::{Classes, checked_name};
pub(crate) use reports::Reports;
