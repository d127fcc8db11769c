//! A run with its files: each step goes to the journal, and now and then the whole to a snapshot.

use std::{io, path::Path};

use api::{DiskFault, GameKind, Message, Move, Name, PictureId, Refusal, Worded, message};
use games::{Event, Run, Step};
use records::{Account, GameResult};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{
    files::{JournalState, Reading, RunFiles},
    journal::Entry,
    snapshot::Snapshot,
};
use crate::store::{
    Store,
    documents::{damaged, set_aside},
    journal::Journal,
};

/// A snapshot is due when the journal has grown by this many times the last one's size, so
/// snapshots add the same share to a move's cost however large the game has grown.
const GROWTH_IN_PLAY: f64 = 8.0;
/// When play stops, a snapshot holds nobody up.
const GROWTH_AT_REST: f64 = 1.0 / 16.0;

/// Whose results a run earns.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Player {
    pub id: Uuid,
    pub name: Name,
    pub account: Option<Account>,
}

pub(crate) struct KeptRun {
    now: Snapshot,
    files: RunFiles,
    journal: Journal,
    /// The save of release 1.0 that goes once the journal is written.
    replaces: Option<RunFiles>,
    snapshot_bytes: u64,
    /// What the journal has gained since the last snapshot.
    newer_bytes: u64,
    snapshot_is_due: bool,
    fault: Option<DiskFault>,
}

impl KeptRun {
    pub(super) fn begin(run: Run, folder: &Path, player: Uuid, store: &Store) -> Self {
        let mut kept = Self::starting_at(Snapshot::new(run), folder, player);
        kept.write(true, store);
        kept
    }

    fn starting_at(now: Snapshot, folder: &Path, player: Uuid) -> Self {
        let files = RunFiles::new(folder, player, now.run.session());
        Self {
            journal: Journal::starting_at(&now, files.journal()),
            now,
            files,
            replaces: None,
            snapshot_bytes: 0,
            newer_bytes: 0,
            snapshot_is_due: true,
            fault: None,
        }
    }

    /// Loads as much of a run as is whole, with what its player should know about it.
    pub(super) fn open(
        files: RunFiles,
        folder: &Path,
        player: Uuid,
        store: &Store,
    ) -> (Option<Self>, Option<Message>) {
        let what =
            message!(file_saved_game, game = files.game().unwrap_or(GameKind::Puzzle).message());
        let Reading { snapshot, damaged: faulty, journal } = match files.read() {
            Ok(reading) => reading,
            Err(unusable) => return (None, unusable.left_untouched(what, &files.snapshot())),
        };
        let aside: Vec<_> = faulty.iter().map(|file| set_aside(file)).collect();
        let outcome = match (&snapshot, journal) {
            (None, _) => message!(file_lost),
            (Some(_), JournalState::Whole(_)) => message!(file_nothing_lost),
            (Some(_), JournalState::Torn) => message!(file_moves_lost),
            (Some(_), JournalState::NeverKept) => message!(file_restored),
        };
        let warning = match aside.first() {
            Some(file) => Some(damaged(what, file, outcome)),
            None if journal == JournalState::Torn => {
                Some(message!(file_journal_missing, what = what, outcome = outcome))
            }
            None => None,
        };
        let Some(now) = snapshot else { return (None, warning) };
        let mut kept = match journal {
            JournalState::Whole(length) => {
                let snapshot_bytes = files.snapshot().metadata().map_or(0, |file| file.len());
                Self {
                    now,
                    journal: Journal::continuing(files.journal(), length),
                    files,
                    replaces: None,
                    snapshot_bytes,
                    newer_bytes: 0,
                    snapshot_is_due: snapshot_bytes == 0,
                    fault: None,
                }
            }
            JournalState::Torn | JournalState::NeverKept => {
                let kept = Self::starting_at(now, folder, player);
                if kept.files != files && kept.files.journal().exists() {
                    // An earlier launch converted it, and was stopped before it could delete it.
                    files.delete();
                    return (None, warning);
                }
                Self { replaces: Some(files).filter(|old| *old != kept.files), ..kept }
            }
        };
        kept.write(true, store);
        (Some(kept), warning)
    }

    pub fn run(&self) -> &Run {
        &self.now.run
    }

    pub fn id(&self) -> Uuid {
        self.run().session().id()
    }

    pub fn game(&self) -> GameKind {
        self.run().session().game().kind()
    }

    pub fn picture(&self) -> Option<&PictureId> {
        self.run().session().game().rules().picture()
    }

    pub fn played_at(&self) -> i64 {
        self.now.played_at
    }

    /// What this run has earned, oldest first.
    pub fn results(&self) -> &[GameResult] {
        &self.now.results
    }

    pub(super) fn all_results(&self) -> impl Iterator<Item = &GameResult> {
        self.now.all_results()
    }

    /// Why the disk lacks some of it.
    pub fn fault(&self) -> Option<DiskFault> {
        self.fault
    }

    /// Makes a change, and writes its step. Returns the results that it earned.
    pub(super) fn change(
        &mut self,
        player: &Player,
        store: &Store,
        change: impl FnOnce(&mut Run) -> Result<Option<Step>, Refusal>,
    ) -> Result<Vec<GameResult>, Refusal> {
        let Some(step) = change(&mut self.now.run)? else { return Ok(Vec::new()) };
        let now = records::now_ms();
        let result = |(id, score): (Uuid, games::Score)| GameResult {
            id,
            board: score.board,
            player: player.id,
            name: player.name.clone(),
            account: player.account.clone(),
            value: score.value,
            aided: score.aided,
            played_at: now,
        };
        let results: Vec<_> = self.now.run.take_earned().into_iter().map(result).collect();
        let is_move = matches!(step.event, Some(Event::Move(_)));
        let growth = match step.event {
            Some(Event::Move(Move::Pause) | Event::Leave | Event::Shelve) => GROWTH_AT_REST,
            Some(Event::Move(_)) if self.run().is_ended() => GROWTH_AT_REST,
            Some(Event::Move(_)) => GROWTH_IN_PLAY,
            _ => f64::INFINITY,
        };
        // A second of the clock, or a look elsewhere, is not worth waking the disk for.
        let durably = is_move || matches!(step.event, Some(Event::Shelve | Event::Retire));

        self.now.steps += 1;
        self.now.results.extend(results.clone());
        if is_move {
            self.now.played_at = now;
        }
        let entry = Entry { number: self.now.steps, step, at: is_move.then_some(now), results };
        self.newer_bytes += self.journal.add(&entry);
        self.snapshot_is_due |= self.newer_bytes as f64 >= growth * self.snapshot_bytes as f64;
        self.write(durably || self.snapshot_is_due, store);
        Ok(entry.results)
    }

    /// Writes what the disk lacks. What it refuses stays in memory for the next try.
    pub(super) fn write(&mut self, durably: bool, store: &Store) {
        let mut written = self.journal.write(durably);
        if written.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::NotFound) {
            // Somebody deleted it while the game went on.
            self.journal = Journal::starting_at(&self.now, self.files.journal());
            written = self.journal.write(durably);
        }
        let written = written.and_then(|()| self.write_snapshot(store));
        if let (Err(error), None) = (&written, self.fault) {
            log::warn!("saving failed: {error}");
        }
        self.fault = written.err().as_ref().map(DiskFault::from);
    }

    fn write_snapshot(&mut self, store: &Store) -> io::Result<()> {
        if let Some(released) = self.replaces.take() {
            released.delete();
        }
        // Time that is in no step yet would be counted twice by a replay.
        if self.snapshot_is_due
            && !self.run().has_unrecorded_time()
            && let Some(size) = store.save_if_free(&self.files.snapshot(), &self.now)?
        {
            self.snapshot_bytes = size;
            self.newer_bytes = 0;
            self.snapshot_is_due = false;
        }
        Ok(())
    }

    /// Before the app closes, so that a later release need not replay this one's moves.
    pub(super) fn write_whole(&mut self, store: &Store) {
        self.snapshot_is_due |= self.newer_bytes > 0;
        self.write(true, store);
    }

    pub(super) fn delete(self) {
        for files in self.replaces.iter().chain([&self.files]) {
            files.delete();
        }
    }
}
