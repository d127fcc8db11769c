//! Runs as they are kept on disk, and the shelf of a player's runs.

mod files;
mod journal;
mod kept;

mod shelf;
mod snapshot;

use std::{collections::BTreeSet, path::Path};

use api::PictureId;
use files::RunFiles;
use games::Run;
pub(crate) use kept::{KeptRun, Player};
use records::GameResult;
pub(crate) use shelf::Shelf;
use uuid::Uuid;

use crate::DataFolder;

/// The results in every player's saves. After a crash, some may not have reached the database.
pub fn everyones_results(folder: &DataFolder) -> Vec<GameResult> {
    results_in(&folder.saves())
}

pub(crate) fn results_in(folder: &Path) -> Vec<GameResult> {
    let runs = RunFiles::all_in(folder, None).into_iter();
    let snapshots = runs.filter_map(|files| files.read().ok()?.snapshot);
    snapshots.flat_map(|snapshot| snapshot.results).collect()
}

/// A run of a player who is not at the computer.
pub(crate) struct StoredRun {
    pub run: Run,
    pub played_at: i64,
    files: RunFiles,
}

impl StoredRun {
    pub fn delete(self) {
        self.files.delete();
    }
}

/// Those in a folder that are not this player's.
pub(crate) fn others_runs(
    folder: &Path,
    player: Option<Uuid>,
) -> impl Iterator<Item = StoredRun> + use<> {
    let own = player.map(|player| RunFiles::all_in(folder, Some(player))).unwrap_or_default();
    let others =
        RunFiles::all_in(folder, None).into_iter().filter(move |files| !own.contains(files));
    others.filter_map(|files| {
        let snapshot = files.read().ok()?.snapshot?;
        Some(StoredRun { run: snapshot.run, played_at: snapshot.played_at, files })
    })
}

/// The pictures of the runs in a folder that their players can come back to, or `None` if one of
/// them cannot be asked.
pub(crate) fn pictures_needed(folder: &Path) -> Option<BTreeSet<PictureId>> {
    let mut needed = BTreeSet::new();
    for files in RunFiles::try_all_in(folder, None).ok()? {
        let run = files.read().ok()?.snapshot.map(|snapshot| snapshot.run);
        let run = run.filter(Run::can_be_opened);
        needed.extend(run.iter().flat_map(|run| run.session().rules().pictures()).cloned());
    }
    Some(needed)
}
