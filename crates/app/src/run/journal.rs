//! A run's journal: its start on the first line, and a line for each step after it.
//!
//! A line is a checksum, a space and JSON. The file is only ever added to, so a move costs the same
//! however long the game has been, and no seat waits for another's write.

use std::{
    fs::File,
    io::{self, Seek, SeekFrom, Write},
    path::PathBuf,
};

use games::Step;
use records::GameResult;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::snapshot::Snapshot;
use crate::store::{
    documents::{from_json, to_json},
    write_whole,
};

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

pub(super) struct Journal {
    path: PathBuf,
    /// Of the file, as far as it is known to be whole. At 0 it has yet to be made.
    length: u64,
    /// Lines that the disk has not taken yet.
    unwritten: Vec<u8>,
}

impl Journal {
    /// Replaces any file at `path` when it is first written.
    pub fn starting_at(start: &Snapshot, path: PathBuf) -> Self {
        Self { path, length: 0, unwritten: line(&to_json(start)) }
    }

    pub fn continuing(path: PathBuf, length: u64) -> Self {
        Self { path, length, unwritten: Vec::new() }
    }

    /// Returns the line's size.
    pub fn add(&mut self, entry: &Entry) -> u64 {
        let line = line(entry);
        self.unwritten.extend(&line);
        line.len() as u64
    }

    /// What is written survives a kill. With `durably` it also survives a power cut.
    pub fn write(&mut self, durably: bool) -> io::Result<()> {
        if self.unwritten.is_empty() {
            return Ok(());
        }
        if self.length == 0 {
            write_whole(&self.path, &self.unwritten)?;
        } else {
            let mut file = File::options().write(true).open(&self.path)?;
            file.seek(SeekFrom::Start(self.length))?;
            if let Err(error) = file.write_all(&self.unwritten) {
                // Half a line would read as damage.
                file.set_len(self.length).ok();
                return Err(error);
            }
            if durably {
                file.sync_data()?;
            }
        }
        self.length += std::mem::take(&mut self.unwritten).len() as u64;
        Ok(())
    }
}

fn checksum(json: &[u8]) -> String {
    hex::encode(&picture::fingerprint(json)[..4])
}

fn line(content: &impl Serialize) -> Vec<u8> {
    let json = serde_json::to_string(content).expect("plain data serialises");
    format!("{} {json}\n", checksum(json.as_bytes())).into()
}

fn content(line: &[u8]) -> Option<Value> {
    let (sum, json) = line.strip_suffix(b"\n")?.split_at_checked(9)?;
    serde_json::from_slice(json).ok().filter(|_| sum[..8] == *checksum(json).as_bytes())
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
    for json in journal.split_inclusive(|&byte| byte == b'\n').rev().map(content) {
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
