use serde::{Deserialize, Serialize};

/// Only a first attempt at a daily puzzle is ranked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Daily {
    First,
    Repeat,
    /// A first attempt that outlasted its day.
    Late,
}

crate::worded! { Daily:
    First => daily_first,
    Repeat => daily_repeat,
    Late => daily_late,
}
