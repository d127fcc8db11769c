//! What a page needs of a table that others work on too.

use serde::{Deserialize, Serialize};

use super::{Change, Place, View};
use crate::Name;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sharing {
    /// The changes of each of the latest revisions, the oldest first.
    pub trail: Vec<Vec<Change>>,
    /// Those of the other guests.
    pub hands: Vec<Hand>,
}

/// A piece that somebody holds, and where they hold it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hand {
    pub name: Name,
    pub place: Place,
}

impl View {
    /// What leads here from the revision that a page knows. With `None` it must ask for the table.
    pub fn changes_since(&self, known: u32) -> Option<Vec<Change>> {
        match (self.revision.wrapping_sub(known) as usize, &self.sharing) {
            (0, _) => Some(Vec::new()),
            (1, None) => self.changes.clone(),
            (_, None) => None,
            (behind, Some(Sharing { trail, .. })) => {
                Some(trail[trail.len().checked_sub(behind)?..].concat())
            }
        }
    }
}
