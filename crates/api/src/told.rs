//! What a player is told once.

use serde::{Deserialize, Serialize};
use words::{Message, Worded};

use crate::Error;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Told {
    pub tone: Tone,
    pub message: Message,
    /// The detail of an internal error, for a report.
    pub report: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tone {
    Done,
    /// Why nothing happened.
    Hint,
    /// Something was repaired or left alone, and the player should know.
    Warning,
    Failed,
    /// It was said before, and is no longer true.
    Withdrawn,
}

impl From<Error> for Told {
    fn from(error: Error) -> Self {
        let message = error.message();
        let report = if let Error::Internal(detail) = error { Some(detail) } else { None };
        Self { tone: Tone::Failed, message, report }
    }
}
