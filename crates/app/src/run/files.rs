//! Where a run is kept, and reading it back without changing anything.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use api::GameKind;
use games::Session;
use uuid::Uuid;

use super::{journal, released::Save, snapshot::Snapshot};
use crate::store::{
    documents::{Unusable, backup_of, from_json, read_bytes, read_json},
    remove,
};

/// A snapshot and a journal, whose names begin with their player's id and end with their game.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct RunFiles(PathBuf);

/// What a run's files hold.
pub(super) struct Reading {
    /// `None` if nothing of it can be used.
    pub snapshot: Option<Snapshot>,
    pub damaged: Vec<PathBuf>,
    pub journal: JournalState,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum JournalState {
    /// With its length.
    Whole(u64),
    Torn,
    /// This is a save of release 1.0.
    NeverKept,
}

impl RunFiles {
    pub fn new(folder: &Path, player: Uuid, session: &Session) -> Self {
        let (run, game) = (session.id().simple(), session.game().kind().slug());
        Self(folder.join(format!("{}-{run}-{game}", player.simple())))
    }

    /// Of one player, or of all.
    pub fn all_in(folder: &Path, player: Option<Uuid>) -> BTreeSet<Self> {
        let prefix = player.map(|player| player.simple().to_string()).unwrap_or_default();
        let run = |name: String| {
            let (stem, extension) = name.split_once('.')?;
            let is_run = ["json", "journal", "json.bak"].contains(&extension);
            (is_run && stem.starts_with(&prefix)).then(|| Self(folder.join(stem)))
        };
        let entries = folder.read_dir().into_iter().flatten().flatten();
        entries.filter_map(|entry| run(entry.file_name().into_string().ok()?)).collect()
    }

    pub fn snapshot(&self) -> PathBuf {
        self.0.with_added_extension("json")
    }

    pub fn journal(&self) -> PathBuf {
        self.0.with_added_extension("journal")
    }

    pub fn game(&self) -> Option<GameKind> {
        GameKind::ALL.into_iter().find(|game| self.0.to_string_lossy().ends_with(game.slug()))
    }

    /// The journal goes last: by itself it is still the whole run.
    pub fn delete(&self) {
        for file in [backup_of(&self.snapshot()), self.snapshot(), self.journal()] {
            remove(&file);
        }
    }

    /// An error means that the files must be left as they are.
    pub fn read(&self) -> Result<Reading, Unusable> {
        let mut damaged = Vec::new();
        let mut snapshot = None;
        for file in [self.snapshot(), backup_of(&self.snapshot())] {
            let found = read_json(&file).and_then(|json| match json["version"].as_u64() {
                Some(1) => Ok((from_json::<Save>(&json)?.into(), true)),
                _ => Ok((from_json::<Snapshot>(&json)?, false)),
            });
            match found {
                Ok((save, true)) => {
                    return Ok(Reading {
                        snapshot: Some(save),
                        damaged,
                        journal: JournalState::NeverKept,
                    });
                }
                Ok((found, false)) => snapshot = Some(found),
                Err(Unusable::Missing) => {}
                Err(Unusable::Damaged) => damaged.push(file),
                Err(untouchable) => return Err(untouchable),
            }
        }
        let bytes = match read_bytes(&self.journal()) {
            Err(Unusable::Missing) => Vec::new(),
            bytes => bytes?,
        };
        let (snapshot, is_whole) = journal::replay(&bytes, snapshot).unzip();
        if is_whole == Some(true) {
            return Ok(Reading {
                snapshot,
                damaged,
                journal: JournalState::Whole(bytes.len() as u64),
            });
        }
        damaged.extend(Some(self.journal()).filter(|journal| journal.exists()));
        Ok(Reading { snapshot, damaged, journal: JournalState::Torn })
    }
}
