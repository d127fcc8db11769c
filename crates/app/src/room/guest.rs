//! A guest's own seat, at which they play alone while the room is in free play.

use std::sync::Arc;

use api::{Name, room::GuestId};
use tokio::{sync::watch, task::JoinHandle};

use super::Member;
use crate::{
    device::Device,
    run::Player,
    seat::{Seat, State},
};

pub(crate) struct Guest {
    pub id: GuestId,
    pub seat: Seat,
    /// Fires when their own view has changed.
    pub news: watch::Sender<()>,
    clock: JoinHandle<()>,
}

/// What a room wants of a guest's seat.
pub(super) struct Orders {
    pub name: Name,
    pub is_free: bool,
    pub is_present: bool,
    pub shares_results: bool,
}

impl Guest {
    pub fn new(device: &Arc<Device>, id: GuestId, member: &Member) -> Arc<Self> {
        let news = watch::Sender::default();
        let (screen, player) =
            (news.clone(), Player { id: member.player, name: member.name.clone(), account: None });
        let seat =
            Seat::for_guest(device.clone(), player, Box::new(move || screen.send_replace(())));
        Arc::new(Self { id, clock: tokio::spawn(seat.clone().keep_time()), seat, news })
    }

    /// Ends all their runs, and leaves the seat empty.
    pub fn dismiss(&self) {
        self.seat.change(|state| {
            state.occupant.iter_mut().for_each(|occupant| occupant.shelf.retire_all())
        });
        self.seat.change(|state| state.occupant = None);
    }
}

impl Orders {
    /// Their own game pauses when free play ends, and when they have no screen left.
    pub fn apply(self, state: &mut State) {
        state.shares_results = self.shares_results;
        if let Some(occupant) = &mut state.occupant {
            occupant.shelf.set_player(Player { id: occupant.id(), name: self.name, account: None });
        }
        let is_away = !self.is_free || !self.is_present;
        if is_away && !state.attention.minimised {
            state.leave();
        }
        if !self.is_free {
            state.attention = Default::default();
            state.device.sheets.forget(state.id);
        }
        state.attention.minimised = is_away;
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.clock.abort();
    }
}
