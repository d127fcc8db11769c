//! What a page needs of a table that others work on too.

use serde::{Deserialize, Serialize};

use super::{Change, Place, View};
use crate::Name;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sharing {
    /// The changes of each of the latest revisions, the oldest first.
    pub trail: Vec<Vec<Change>>,
    /// Those of the others. In a crowd, a guest gets only the nearest.
    pub hands: Vec<Hand>,
}

/// A piece that somebody holds, and where they hold it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hand {
    pub name: Name,
    pub place: Place,
}

impl Sharing {
    /// A page that is further behind than so many revisions asks for the whole table.
    pub const LONGEST_TRAIL: usize = 512;
}

impl View {
    /// Puts the trail of the view before it in front of its own, for a page that is still busy.
    pub(crate) fn inherit(&mut self, before: &Self) -> Option<()> {
        let (earlier, trail) = (&before.sharing.as_ref()?.trail, &mut self.sharing.as_mut()?.trail);
        let overlap =
            trail.len().checked_sub(self.revision.checked_sub(before.revision)? as usize)?;
        let lacking = &earlier[..earlier.len().checked_sub(overlap)?];
        let too_many = (lacking.len() + trail.len()).saturating_sub(Sharing::LONGEST_TRAIL);
        trail.splice(..0, lacking.iter().skip(too_many).cloned());
        Some(())
    }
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
