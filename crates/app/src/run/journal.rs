//! What a run's journal holds. Each run has its own, so no seat waits for another's write.

use games::Step;
use records::GameResult;
use serde::{Deserialize, Serialize};

use super::snapshot::Snapshot;
use crate::store::{documents::from_json, journal::lines};

#[derive(Serialize, Deserialize)]
pub(super) struct Entry {
    pub number: u64,
    pub step: Step,
    /// For a move, when it was made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<i64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub results: Vec<GameResult>,
}

/// Brings a snapshot, or else the journal's own start, as far forward as the journal is whole.
///
/// Returns also whether that was to its end.
pub(super) fn replay(journal: &[u8], snapshot: Option<Snapshot>) -> Option<(Snapshot, bool)> {
    let known = snapshot.as_ref().map(|snapshot| snapshot.steps);
    // From the end, so that only the lines after the snapshot are parsed.
    let mut later = Vec::new();
    let mut base = snapshot;
    let mut meets_base = false;
    for json in lines(journal).rev() {
        if let Some(start) = json.as_ref().and_then(|json| from_json::<Snapshot>(json).ok()) {
            meets_base = Some(start.steps) >= known;
            base = base.filter(|_| known >= Some(start.steps)).or(Some(start));
            break;
        }
        let entry = json.and_then(|json| Entry::deserialize(json).ok());
        if let Some(number) =
            entry.as_ref().map(|entry| entry.number).filter(|&number| Some(number) <= known)
        {
            meets_base = Some(number) == known;
            break;
        }
        later.push(entry);
    }
    let mut snapshot = base?;
    // Damage before the snapshot costs no move, but the journal is no longer whole.
    let mut later = later.into_iter().rev().skip_while(|entry| !meets_base && entry.is_none());
    let all_follow = later.all(|entry| entry.is_some_and(|entry| follow(&mut snapshot, entry)));
    Some((snapshot, meets_base && all_follow))
}

/// Returns whether the entry is the next step of this run.
fn follow(snapshot: &mut Snapshot, Entry { number, step, at, results }: Entry) -> bool {
    if number != snapshot.steps + 1 || snapshot.run.replay(&step).is_err() {
        return false;
    }
    // The entry has them whole, with who played and when.
    snapshot.run.take_earned();
    snapshot.results.extend(results);
    snapshot.steps = number;
    snapshot.played_at = at.unwrap_or(snapshot.played_at);
    true
}
