//! A set on disk: the whole of it, a copy of that, and a journal of the edits since.
//!
//! The journal names the whole that it goes on from, so after a kill no edit is taken twice.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use api::message;
use serde_json::{Map, Value};
use store::{
    documents::{self, Unusable, backup_of, copy_aside, damaged, set_aside},
    journal::{self, Journal},
    remove,
};

use super::{QuestionSet, Step};
use crate::news::News;

/// A journal may grow to the size of its set, and at least to this.
const LEAST_ROOM: u64 = 64 << 10;

/// By which a set is known to be unchanged.
#[derive(Clone, Copy, PartialEq)]
pub struct Stamp {
    size: u64,
    pub time: SystemTime,
    edits: u64,
}

fn edits_of(path: &Path) -> PathBuf {
    path.with_added_extension("edits")
}

pub fn stamp(path: &Path) -> Option<Stamp> {
    let (file, edits) = (path.metadata().ok()?, edits_of(path).metadata());
    Some(Stamp {
        size: file.len(),
        time: file.modified().ok()?,
        edits: edits.map_or(0, |edits| edits.len()),
    })
}

/// What cannot be used is reported, and what is damaged is set aside.
pub fn read(path: &Path, news: &News) -> Result<QuestionSet, Unusable> {
    let what = || message!(file_question_set);
    let (mut set, mut is_mended) = match documents::read::<QuestionSet>(path) {
        Ok(set) => (set, false),
        Err(Unusable::Damaged) => {
            let (aside, copy) = (set_aside(path), documents::read::<QuestionSet>(&backup_of(path)));
            let outcome = if copy.is_ok() {
                message!(file_restored)
            } else {
                message!(file_question_set_remedy)
            };
            news.warn_once(damaged(what(), &aside, outcome));
            (copy.map_err(|_| Unusable::Damaged)?, true)
        }
        Err(unusable) => {
            if let Some(warning) = unusable.left_untouched(what(), path) {
                news.warn_once(warning);
            }
            return Err(unusable);
        }
    };
    let edits = documents::read_bytes(&edits_of(path))
        .or_else(|unusable| if unusable.may_be_sound() { Err(unusable) } else { Ok(Vec::new()) })?;
    let mut lines = journal::lines(&edits);
    let is_whole = match lines.next() {
        None => true,
        Some(None) => false,
        Some(Some(start)) if start["edition"] != set.edition => {
            is_mended = true;
            true
        }
        Some(Some(_)) => lines.by_ref().all(|line| {
            let step = line.and_then(|line| serde_json::from_value::<Step>(line).ok());
            step.is_some_and(|step| step.take(&mut set).is_ok())
        }),
    };
    // A kill may leave half of the last line, which was never shown as saved.
    if !is_whole && (lines.next().is_some() || edits.ends_with(b"\n")) {
        news.warn_once(damaged(
            what(),
            &copy_aside(&edits_of(path), &edits),
            message!(file_restored),
        ));
    }
    if is_mended || !is_whole {
        write(path, &mut set).map_err(|_| Unusable::Unreadable)?;
    }
    Ok(set)
}

pub fn write(path: &Path, set: &mut QuestionSet) -> io::Result<()> {
    let before = std::mem::replace(&mut set.edition, rand::random());
    documents::write(path, set).inspect_err(|_| set.edition = before)?;
    remove(&backup_of(path));
    fs::copy(path, backup_of(path)).ok();
    remove(&edits_of(path));
    Ok(())
}

/// `set` has taken the step already.
pub fn add(path: &Path, set: &mut QuestionSet, step: &Step) -> io::Result<()> {
    let has_room =
        |stamp: &Stamp| stamp.edits < stamp.size.max(LEAST_ROOM) && backup_of(path).exists();
    let Some(Stamp { edits, .. }) = stamp(path).filter(has_room) else { return write(path, set) };
    let start = Map::from_iter([("edition".to_owned(), Value::from(set.edition))]);
    let mut journal = if edits == 0 {
        Journal::starting_at(&start, edits_of(path))
    } else {
        Journal::continuing(edits_of(path), edits)
    };
    journal.add(step);
    journal.write(true, || start.clone())
}

/// The copy goes first, or damage could bring the set back from it.
pub fn delete(path: &Path) {
    for file in [&backup_of(path), path, &edits_of(path)] {
        remove(file);
    }
}
