//! What a run's journal holds. Each run has its own, so no seat waits for another's write.

use games::Step;
use records::GameResult;
use serde::{Deserialize, Serialize};

use store::{
    documents::{Unusable, from_json},
    journal::lines,
};

use super::snapshot::Snapshot;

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

pub(super) struct Replay {
    /// `None` if nothing of the run can be used.
    pub snapshot: Option<Snapshot>,
    /// The journal leads from the snapshot, or from its own start, to its last line.
    pub is_whole: bool,
}

/// Brings a snapshot, or else the journal's own start, as far forward as the journal is whole.
pub(super) fn replay(journal: &[u8], snapshot: Option<Snapshot>) -> Result<Replay, Unusable> {
    let (mut snapshot, later, is_connected) =
        match lines_after(journal, snapshot.as_ref().map(|snapshot| snapshot.steps))? {
            (Base::Start(start), later) => (*start, later, true),
            (base, later) => match snapshot {
                Some(snapshot) => (snapshot, later, matches!(base, Base::Snapshot)),
                None => return Ok(Replay { snapshot: None, is_whole: false }),
            },
        };
    // Damage before the snapshot costs no move, but the journal is no longer whole.
    let mut later = later.into_iter().rev().skip_while(|entry| !is_connected && entry.is_none());
    let all_follow = later.all(|entry| entry.is_some_and(|entry| follow(&mut snapshot, entry)));
    Ok(Replay { snapshot: Some(snapshot), is_whole: is_connected && all_follow })
}

/// What the later lines of a journal go on from.
enum Base {
    Snapshot,
    /// Its own first line, which is later than the snapshot if there is one.
    Start(Box<Snapshot>),
    /// The line at which the snapshot was taken is damaged or missing.
    Unknown,
}

/// Reads from the end, so that only the lines after the snapshot's steps are parsed. Returns them
/// the last first, with `None` for a damaged one.
fn lines_after(
    journal: &[u8],
    snapshot_steps: Option<u64>,
) -> Result<(Base, Vec<Option<Entry>>), Unusable> {
    let reached = |steps: u64| match snapshot_steps {
        Some(known) if steps == known => Some(Base::Snapshot),
        Some(known) if steps < known => Some(Base::Unknown),
        _ => None,
    };
    let mut later = Vec::new();
    for json in lines(journal).rev() {
        match json.as_ref().map(from_json::<Snapshot>) {
            Some(Ok(start)) => {
                return Ok((reached(start.steps).unwrap_or(Base::Start(start.into())), later));
            }
            Some(Err(unusable)) if unusable.may_be_sound() => return Err(unusable),
            _ => {}
        }
        let entry = json.and_then(|json| Entry::deserialize(json).ok());
        if let Some(base) = entry.as_ref().and_then(|entry| reached(entry.number)) {
            return Ok((base, later));
        }
        later.push(entry);
    }
    Ok((Base::Unknown, later))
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
