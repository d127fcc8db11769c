//! A run with its files: each step goes to the journal, and now and then the whole to a snapshot.

use std::{io, path::Path};

use api::{DiskFault, GameKind, Message, Move, Name, PictureId, Refusal, RunId, Worded, message};
use games::{Event, Run, Session, Step};
use records::{Account, GameResult};
use serde::{Deserialize, Serialize};
use store::{
    Staging,
    documents::{damaged, set_aside, to_json},
    journal::Journal,
};
use uuid::Uuid;

use super::{
    files::{Reading, RunFiles},
    journal::Entry,
    snapshot::Snapshot,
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

    snapshot_bytes: u64,
    /// What the journal has gained since the last snapshot.
    newer_bytes: u64,
    snapshot_is_due: bool,
    fault: Option<DiskFault>,
}

impl KeptRun {
    pub(super) fn begin(run: Run, folder: &Path, player: Uuid, staging: &Staging) -> Self {
        let files = RunFiles::new(folder, player, run.session());
        Self::new(Snapshot::new(run), files, None, staging)
    }

    /// Without `journal_length`, the journal begins again.
    fn new(now: Snapshot, files: RunFiles, journal_length: Option<u64>, staging: &Staging) -> Self {
        let (journal, snapshot_bytes) = match journal_length {
            Some(length) => (
                Journal::continuing(files.journal(), length),
                files.snapshot().metadata().map_or(0, |file| file.len()),
            ),
            None => (Journal::starting_at(&to_json(&now), files.journal()), 0),
        };
        let mut kept = Self {
            now,
            files,
            journal,
            snapshot_bytes,
            newer_bytes: 0,
            snapshot_is_due: snapshot_bytes == 0,
            fault: None,
        };
        kept.write(true, staging);
        kept
    }

    /// Loads as much of a run as is whole, with what its player should know about it.
    pub(super) fn open(files: RunFiles, staging: &Staging) -> (Option<Self>, Option<Message>) {
        let what =
            message!(file_saved_game, game = files.game().unwrap_or(GameKind::HOME).message());
        let Reading { snapshot, damaged: faulty, journal_length } = match files.read() {
            Ok(reading) => reading,
            Err(unusable) => return (None, unusable.left_untouched(what, &files.snapshot())),
        };
        let aside: Vec<_> = faulty.iter().map(|file| set_aside(file)).collect();
        let outcome = match (&snapshot, journal_length) {
            (None, _) => message!(file_lost),
            (Some(_), Some(_)) => message!(file_nothing_lost),
            (Some(_), None) => message!(file_moves_lost),
        };
        let warning = match aside.first() {
            Some(file) => Some(damaged(what, file, outcome)),
            None => journal_length
                .is_none()
                .then(|| message!(file_journal_missing, what = what, outcome = outcome)),
        };
        (snapshot.map(|now| Self::new(now, files, journal_length, staging)), warning)
    }

    pub fn run(&self) -> &Run {
        &self.now.run
    }

    pub fn session(&self) -> &Session {
        self.run().session()
    }

    pub fn id(&self) -> RunId {
        self.session().id()
    }

    pub fn game(&self) -> GameKind {
        self.session().game().kind()
    }

    pub fn picture(&self) -> Option<&PictureId> {
        self.session().rules().picture()
    }

    pub fn played_at(&self) -> i64 {
        self.now.played_at
    }

    /// What this run has earned, oldest first.
    pub fn results(&self) -> &[GameResult] {
        &self.now.results
    }

    /// Why the disk lacks some of it.
    pub fn fault(&self) -> Option<DiskFault> {
        self.fault
    }

    /// Makes a change, and writes its step. Returns the results that it earned.
    pub(super) fn change(
        &mut self,
        player: &Player,
        staging: &Staging,
        change: impl FnOnce(&mut Run) -> Result<Option<Step>, Refusal>,
    ) -> Result<Vec<GameResult>, Refusal> {
        let Some(step) = change(&mut self.now.run)? else { return Ok(Vec::new()) };
        let now = store::now_ms();
        let result = |(id, score): (_, games::Score)| GameResult {
            id,
            ranking: score.ranking,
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
        self.write(durably || self.snapshot_is_due, staging);
        Ok(entry.results)
    }

    /// Writes what the disk lacks. What it refuses stays in memory for the next try.
    pub(super) fn write(&mut self, durably: bool, staging: &Staging) {
        let written = self
            .journal
            .write(durably, || to_json(&self.now))
            .and_then(|()| self.write_snapshot(staging));
        if let (Err(error), None) = (&written, self.fault) {
            log::warn!("saving failed: {error}");
        }
        self.fault = written.err().as_ref().map(DiskFault::from);
    }

    fn write_snapshot(&mut self, staging: &Staging) -> io::Result<()> {
        // Time that is in no step yet would be counted twice by a replay.
        if self.snapshot_is_due
            && !self.run().has_unrecorded_time()
            && let Some(size) = staging.save_if_free(&self.files.snapshot(), &self.now)?
        {
            self.snapshot_bytes = size;
            self.newer_bytes = 0;
            self.snapshot_is_due = false;
        }
        Ok(())
    }

    /// Before the app closes, so that a later release need not replay this one's moves.
    pub(super) fn write_whole(&mut self, staging: &Staging) {
        self.snapshot_is_due |= self.newer_bytes > 0;
        self.write(true, staging);
    }

    pub(super) fn delete(self) {
        self.files.delete();
    }
}
