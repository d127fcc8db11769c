//! Where a run is kept, and reading it back without changing anything.

use std::{
    collections::BTreeSet,
    io,
    path::{Path, PathBuf},
};

use api::GameKind;
use games::Session;
use uuid::Uuid;

use store::{
    documents::{self, Unusable, read_bytes},
    remove, try_files_in,
};

use super::{
    journal::{self, Replay},
    snapshot::Snapshot,
};

/// A snapshot and a journal, whose names begin with their player's id and end with their game.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct RunFiles(PathBuf);

/// What a run's files hold.
pub(super) struct Reading {
    /// `None` if nothing of it can be used.
    pub snapshot: Option<Snapshot>,
    pub damaged: Vec<PathBuf>,
    /// `None` unless the journal is whole.
    pub journal_length: Option<u64>,
}

impl RunFiles {
    pub fn new(folder: &Path, player: Uuid, session: &Session) -> Self {
        let (run, game) = (session.id().0.simple(), session.game().kind().slug());
        Self(folder.join(format!("{}-{run}-{game}", player.simple())))
    }

    /// Of one player, or of all.
    pub fn try_all_in(folder: &Path, player: Option<Uuid>) -> io::Result<BTreeSet<Self>> {
        let prefix = player.map(|player| player.simple().to_string()).unwrap_or_default();
        let run = |file: &PathBuf| {
            let stem = file.file_stem()?.to_str()?;
            (stem.starts_with(&prefix) && !stem.contains('.')).then(|| Self(folder.join(stem)))
        };
        Ok(try_files_in(folder, &["json", "journal"])?.iter().filter_map(run).collect())
    }

    /// Takes a folder that cannot be listed for an empty one.
    pub fn all_in(folder: &Path, player: Option<Uuid>) -> BTreeSet<Self> {
        Self::try_all_in(folder, player).unwrap_or_default()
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
        remove(&self.snapshot());
        remove(&self.journal());
    }

    /// An error means that the files must be left as they are.
    pub fn read(&self) -> Result<Reading, Unusable> {
        let mut damaged = Vec::new();
        let snapshot = match documents::read(&self.snapshot()) {
            Ok(snapshot) => Some(snapshot),
            Err(Unusable::Missing) => None,
            Err(Unusable::Damaged) => {
                damaged.push(self.snapshot());
                None
            }
            Err(untouchable) => return Err(untouchable),
        };
        let bytes = match read_bytes(&self.journal()) {
            Err(Unusable::Missing) => Vec::new(),
            bytes => bytes?,
        };
        let Replay { snapshot, is_whole } = journal::replay(&bytes, snapshot)?;
        damaged.extend(Some(self.journal()).filter(|journal| !is_whole && journal.exists()));
        Ok(Reading { snapshot, damaged, journal_length: is_whole.then_some(bytes.len() as u64) })
    }
}
