//! A shared jigsaw as a room's activity: its clock, and what guests do at it.

use std::collections::BTreeMap;

use api::{
    Error, GameView, Move, Name, Refusal,
    commands::Play,
    jigsaw::{self, Place},
    room::{GuestId, Phase},
};
use games::{
    Rules, Session,
    jigsaw::{Jigsaw, SharedTable},
};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{
    open::{Audience, Live},
    state::{Activity, Event, State},
};

#[derive(Serialize, Deserialize)]
pub(super) struct Tabletop {
    pub table: SharedTable,
    pub paused: bool,
    id: Uuid,
    ms: u64,
    /// The number of each guest's latest move, by which one that is sent twice is known.
    #[serde(skip)]
    moves: BTreeMap<GuestId, u32>,
    /// Hands are shown at the next tick, so that thirty drags cost no more views than one.
    #[serde(skip)]
    hands_have_moved: bool,
}

impl Tabletop {
    /// `seconds` are those of earlier evenings.
    pub fn new(jigsaw: Jigsaw, seconds: u32) -> Self {
        Self {
            table: SharedTable::new(jigsaw),
            paused: false,
            id: Uuid::new_v4(),
            ms: u64::from(seconds) * 1000,
            moves: BTreeMap::new(),
            hands_have_moved: false,
        }
    }

    pub fn phase(&self) -> Phase {
        match self.paused {
            _ if self.table.jigsaw().is_over() => Phase::Ended,
            true => Phase::Paused,
            false => Phase::Running,
        }
    }

    /// Returns whether the clock has reached a new second.
    pub fn pass(&mut self, ms: u32) -> bool {
        let before = self.ms / 1000;
        if self.phase() == Phase::Running {
            self.ms = self.ms.saturating_add(ms.into());
            self.table.pass(ms);
        }
        self.ms / 1000 != before
    }
}

impl State {
    fn tabletop(&self) -> Option<&Tabletop> {
        let Activity::Tabletop(tabletop) = &self.activity else { return None };
        Some(tabletop)
    }

    pub fn name_of(&self, guest: GuestId) -> Option<Name> {
        Some(self.shown_name(self.members.get(&guest)?).clone())
    }

    /// If it is that run, and guests can see it.
    pub fn shared_jigsaw(&self, run: &str) -> Option<&Jigsaw> {
        let shown = self.tabletop().filter(|tabletop| tabletop.phase() != Phase::Paused)?;
        (shown.id.to_string() == run).then(|| shown.table.jigsaw())
    }

    pub fn shared_game(&self, guest: GuestId) -> Option<GameView> {
        let tabletop = self.tabletop().filter(|tabletop| tabletop.phase() != Phase::Paused)?;
        Some(GameView {
            run: tabletop.id.to_string(),
            moves: tabletop.moves.get(&guest).copied().unwrap_or(0),
            seconds: (tabletop.ms / 1000) as u32,
            paused: false,
            over: tabletop.phase() == Phase::Ended,
            aided: false,
            table: tabletop.table.view(guest, |guest| self.name_of(guest)),
            outcome: None,
            unranked: true,
            rivals: Vec::new(),
            can_be_passed_on: false,
        })
    }

    /// For the host's shelf.
    pub fn unfinished_jigsaw(&self) -> Option<Session> {
        let tabletop = self.tabletop().filter(|tabletop| tabletop.phase() != Phase::Ended)?;
        let jigsaw = tabletop.table.to_keep(|guest| self.name_of(guest));
        Some(Session::new(Uuid::new_v4(), jigsaw, false).unranked().after(tabletop.ms))
    }
}

impl Live {
    fn running_tabletop(&mut self) -> Result<&mut Tabletop, Refusal> {
        match &mut self.state.activity {
            Activity::Tabletop(tabletop) if tabletop.phase() == Phase::Running => Ok(tabletop),
            _ => Err(Refusal::NotNow),
        }
    }

    pub fn carry(&mut self, guest: GuestId, place: Place) -> Result<(), Error> {
        self.let_go_unless(guest, |held| held == place.0);
        let tabletop = self.running_tabletop()?;
        tabletop.table.carry(guest, place)?;
        tabletop.hands_have_moved = true;
        Ok(())
    }

    pub fn lay(&mut self, guest: GuestId, Play { run, number, action }: Play) -> Result<(), Error> {
        let tabletop = self.running_tabletop()?;
        let (Move::Jigsaw(action), true) = (action, tabletop.id.to_string() == run) else {
            return Err(Refusal::NotNow.into());
        };
        let latest = tabletop.moves.entry(guest).or_default();
        if number <= *latest {
            return Ok(());
        }
        *latest = number;
        let is_put_down = |held| matches!(&action, jigsaw::Move::Put(places) if places.iter().any(|place| place.0 == held));
        self.let_go_unless(guest, is_put_down);
        let laying = self.running_tabletop()?.table.laying(guest, action);
        self.record(Event::Laid(laying))
    }

    /// Others have seen the piece carried off, so it must never just be forgotten.
    fn let_go_unless(&mut self, guest: GuestId, stays: impl Fn(jigsaw::PieceId) -> bool) {
        let Some(Tabletop { table, .. }) = self.state.tabletop() else { return };
        let is_let_go = table.held_by(guest).is_some_and(|held| !stays(held));
        if let Some(laying) = table.letting_go(guest).filter(|_| is_let_go) {
            self.record(Event::Laid(laying)).ok();
        }
    }

    /// Lets go the pieces of those who have dropped out.
    pub fn watch_hands(&mut self) {
        let Some(tabletop) = self.state.tabletop() else { return };
        let is_there =
            |id| !tabletop.paused && self.guests.get(&id).is_some_and(|guest| guest.is_present());
        for guest in tabletop.table.dropped_out(is_there) {
            self.let_go_unless(guest, |_| false);
        }
    }

    pub fn show_hands(&mut self) {
        if self
            .running_tabletop()
            .is_ok_and(|tabletop| std::mem::take(&mut tabletop.hands_have_moved))
        {
            self.tell(Audience::Everybody);
        }
    }
}
