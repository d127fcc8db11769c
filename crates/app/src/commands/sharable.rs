//! The unfinished runs that a room can take over: the host's own, and those of earlier evenings
//! that lie on other players' shelves.

use std::sync::{Arc, Mutex};

use api::{Error, RunId, ShelfEntry, commands::DeleteRun};
use games::{Run, Session};

use super::Playing;
use crate::{
    device::Device,
    lock,
    run::{StoredRun, others_runs},
    seat::{Seat, shelf_entry},
};

/// How often a player has sat down, and how many players there are.
type Occasion = (u32, usize);

#[derive(Clone)]
pub(super) struct Sharable {
    device: Arc<Device>,
    seat: Seat,
    /// Read once, as they change only with the occasion.
    others: Arc<Mutex<(Option<Occasion>, Vec<StoredRun>)>>,
}

/// A daily puzzle is its player's one attempt.
fn can_be_shared(run: &Run) -> bool {
    run.is_worth_keeping() && run.day().is_none() && run.session().rules().can_be_shared()
}

impl Sharable {
    pub fn new(device: &Arc<Device>, seat: &Seat) -> Self {
        Self { device: device.clone(), seat: seat.clone(), others: Arc::default() }
    }

    /// The latest first.
    pub fn entries(&self, were_shared: bool) -> Vec<ShelfEntry> {
        let mut entries = self.each(|run, played_at| {
            (run.session().rules().was_shared() == were_shared)
                .then(|| shelf_entry(&self.device, run, played_at))
        });
        entries.sort_by_key(|entry| -entry.played_at);
        entries
    }

    pub fn find(&self, id: RunId) -> Option<Session> {
        self.each(|run, _| (run.session().id() == id).then(|| run.session().clone())).pop()
    }

    /// Once the room has it.
    pub async fn remove(&self, run: RunId) -> Result<(), Error> {
        let is_it = |stored: &mut StoredRun| stored.run.session().id() == run;
        let another_players = lock(&self.others).1.extract_if(.., is_it).next();
        match another_players {
            Some(stored) => stored.delete(),
            None => Playing { seat: self.seat.clone() }.delete_run(DeleteRun { run }).await?,
        }
        Ok(())
    }

    fn each<T>(&self, read: impl Fn(&Run, i64) -> Option<T>) -> Vec<T> {
        let (mut found, sittings, player) = {
            let state = self.seat.state();
            let own = state.occupant.iter().flat_map(|host| host.shelf.runs());
            let own = own.filter(|kept| can_be_shared(kept.run()));
            let found: Vec<_> = own.filter_map(|kept| read(kept.run(), kept.played_at())).collect();
            (found, state.sittings, state.player_id())
        };
        let occasion = Some((sittings, self.device.players.all().len()));
        let mut others = lock(&self.others);
        if others.0 != occasion {
            let is_wanted = |stored: &StoredRun| {
                can_be_shared(&stored.run) && stored.run.session().rules().was_shared()
            };
            let runs = others_runs(&self.device.config.folder.saves(), player);
            *others = (occasion, runs.filter(is_wanted).collect());
        }
        found.extend(others.1.iter().filter_map(|stored| read(&stored.run, stored.played_at)));
        found
    }
}
