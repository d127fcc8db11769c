//! What a room leaves behind: its journal after a kill, and an unfinished game.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use api::{Error, Name, message, room::Report};
use games::{Rng, Run, Session};
use rand::SeedableRng;

use crate::{
    blocking,
    device::Device,
    library::PictureGuard,
    lock,
    room::{self, State, report_of},
    seat::Seat,
};

/// A room that was left longer ago than this is closed, and not resumed.
const LONGEST_BREAK: Duration = Duration::from_secs(12 * 3600);

#[derive(Clone)]
pub(super) struct LeftRoom {
    device: Arc<Device>,
    seat: Seat,
    /// The pictures of the room that the last launch left open, until the host decides.
    offered: Arc<Mutex<Option<PictureGuard>>>,
}

impl LeftRoom {
    pub fn new(device: &Arc<Device>, seat: &Seat) -> Self {
        Self { device: device.clone(), seat: seat.clone(), offered: Arc::default() }
    }

    pub fn offer(&self, room: Option<State>) {
        *lock(&self.offered) = room.map(|state| self.device.pictures.guard(state.pictures()));
    }

    pub fn is_offered(&self) -> bool {
        lock(&self.offered).is_some()
    }

    /// The room in the journal. One that is stale or not wanted is closed, and leaves its report.
    pub async fn read(&self, is_wanted: impl Fn(&State) -> bool) -> Result<Option<State>, Error> {
        let (device, reader) = (&self.device, self.device.clone());
        let written = device.config.folder.room().metadata().and_then(|file| file.modified());
        let is_stale = written.is_ok_and(|at| at.elapsed().is_ok_and(|age| age > LONGEST_BREAK));
        if let Some(state) = blocking(move || Ok(room::read(&reader)?)).await? {
            let is_resumed = !is_stale && is_wanted(&state);
            // The last launch may have ended before it could keep this.
            let is_due = |report: &Report| match state.activity.is_under_way() {
                true => !is_resumed,
                false => device.reports.find(report.entry.id).is_none(),
            };
            report_of(&state, device)
                .filter(is_due)
                .into_iter()
                .for_each(|report| device.reports.add(report));
            device.reports.flush()?;
            if is_resumed {
                return Ok(Some(state));
            }
            state.unfinished().map_or(Ok(()), |session| self.shelve(session))?;
            store::remove(&device.config.folder.room());
        }
        device.reports.forget_deletions();
        if let Err(error) = device.forget_guests().await {
            log::warn!("clearing away a room's guests: {error}");
        }
        Ok(None)
    }

    /// A shelf needs a player, so a computer that has none gains one.
    pub fn shelve(&self, session: Session) -> Result<(), Error> {
        let players = &self.device.players;
        if players.current().is_none() {
            players.switch_to(&Name::new(
                &message!(room_everybody).in_language(self.seat.language()),
            )?)?;
        }
        self.seat.change(|state| {
            state.sit(players.current());
            state
                .occupant()
                .map(|host| host.shelf.add_shelved(Run::under_way(session, Rng::from_os_rng())))
        })
    }
}
