//! One deal of which each guest plays a copy, on the host's clock. Races and lessons share this.

use std::collections::{BTreeMap, BTreeSet};

use api::{
    Move, Refusal,
    room::{Direction, GuestId, GuestStage, Phase},
};
use serde::{Deserialize, Serialize};

use super::{Changed, Request, Roster, Step};
use crate::{Mask, Rng, Session};

#[derive(Debug, Serialize, Deserialize)]
pub struct Copies {
    pub deal: Played,
    /// Of those who have begun and not finished.
    playing: BTreeMap<GuestId, Played>,
    present: BTreeSet<GuestId>,
    /// In milliseconds after the countdown.
    finishes: BTreeMap<GuestId, u64>,
    countdown_ms: u64,
    ms: u64,
    paused: bool,
    ended: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Played {
    pub session: Session,
    pub rng: Rng,
}

impl Copies {
    pub fn new(deal: Played, countdown_ms: u64) -> Self {
        let (playing, present, finishes) = Default::default();
        Self { deal, playing, present, finishes, countdown_ms, ms: 0, paused: false, ended: false }
    }

    pub fn is_sound(&self) -> bool {
        self.playing.values().chain([&self.deal]).all(|copy| copy.session.rules().is_sound())
    }

    pub fn phase(&self) -> Phase {
        match self.countdown_ms.saturating_sub(self.ms) {
            _ if self.ended => Phase::Ended,
            _ if self.paused => Phase::Paused,
            0 => Phase::Running,
            left => Phase::Countdown(left.div_ceil(1000) as u32),
        }
    }

    pub fn played_ms(&self) -> u64 {
        self.ms.saturating_sub(self.countdown_ms)
    }

    pub fn finishes(&self) -> &BTreeMap<GuestId, u64> {
        &self.finishes
    }

    /// The deal itself, for a guest who has not begun.
    pub fn session(&self, guest: GuestId) -> &Session {
        &self.playing.get(&guest).unwrap_or(&self.deal).session
    }

    pub fn copy_mut(&mut self, guest: GuestId) -> &mut Played {
        self.playing.entry(guest).or_insert_with(|| self.deal.clone())
    }

    /// The guest's game, while it is on their screen.
    pub fn on_screen(&self, guest: GuestId) -> Option<&Session> {
        (self.phase() == Phase::Running && !self.finishes.contains_key(&guest))
            .then(|| self.session(guest))
    }

    /// `None` once it is over for this guest.
    pub fn stage(&self, guest: GuestId) -> Option<GuestStage> {
        match self.phase() {
            _ if self.finishes.contains_key(&guest) => None,
            Phase::Ended => None,
            Phase::Countdown(seconds) => Some(GuestStage::Countdown(seconds)),
            Phase::Running => Some(GuestStage::Playing(self.deal.session.game().kind())),
            Phase::Paused => Some(GuestStage::Paused),
        }
    }

    pub fn remove(&mut self, guest: GuestId) {
        self.playing.remove(&guest);
        self.present.remove(&guest);
        self.finishes.remove(&guest);
    }

    pub fn request(
        &mut self,
        guest: GuestId,
        request: Request,
        mask: &Mask,
    ) -> Result<Vec<Step>, Refusal> {
        let Request::Play { run, number, action } = request else { return Err(Refusal::TooLate) };
        self.on_screen(guest).filter(|session| session.id() == run).ok_or(Refusal::OtherGame)?;
        let session = &mut self.copy_mut(guest).session;
        match session.game().unmask(action, mask)? {
            // Only the host pauses.
            Move::Pause => Err(Refusal::NotInThisGame),
            action => Ok(session
                .take_number(number)
                .then_some(Step::Played { guest, action })
                .into_iter()
                .collect()),
        }
    }

    pub fn due(&self, roster: &dyn Roster) -> Vec<Step> {
        let guests = if self.ended { Vec::new() } else { roster.at_screens() };
        if !guests.is_empty() && guests.iter().all(|guest| self.finishes.contains_key(guest)) {
            return vec![Step::Directed(Direction::Finish)];
        }
        let changed = guests
            .into_iter()
            .filter(|&guest| roster.is_present(guest) != self.present.contains(&guest));
        changed.map(|guest| Step::Present(guest, roster.is_present(guest))).collect()
    }

    /// Hands `finished` the game of a guest who has just reached its goal.
    pub fn apply(
        &mut self,
        step: &Step,
        finished: impl FnOnce(GuestId, Session),
    ) -> Result<Changed, Refusal> {
        match *step {
            Step::Directed(Direction::Finish) => self.ended = true,
            Step::Directed(Direction::Pause(paused)) => {
                self.paused = paused;
                self.playing.values_mut().filter(|_| paused).for_each(Played::wait);
            }
            Step::Present(guest, true) => {
                self.present.insert(guest);
                return Ok(Changed::Nothing);
            }
            Step::Present(guest, false) => {
                self.present.remove(&guest);
                if let Some(played) = self.playing.get_mut(&guest) {
                    played.wait();
                }
                return Ok(Changed::Nothing);
            }
            Step::Played { guest, ref action } => {
                self.on_screen(guest).ok_or(Refusal::TooLate)?;
                let Played { session, rng } = self.copy_mut(guest);
                session.play(action.clone(), rng)?;
                if !session.has_finished() {
                    return Ok(Changed::HOST);
                }
                self.finishes.insert(guest, self.played_ms());
                if let Some(copy) = self.playing.remove(&guest) {
                    finished(guest, copy.session);
                }
            }
            _ => return Err(Refusal::NotInThisGame),
        }
        Ok(Changed::Everybody)
    }

    /// Returns the guests whose games show something new.
    pub fn pass(&mut self, ms: u32) -> Vec<GuestId> {
        let before = self.played_ms();
        if !self.paused && !self.ended {
            self.ms = self.ms.saturating_add(ms.into());
        }
        let ms = (self.played_ms() - before) as u32;
        let mut running: Vec<_> = self
            .present
            .iter()
            .copied()
            .filter(|guest| ms > 0 && !self.finishes.contains_key(guest))
            .collect();
        running.retain(|&guest| self.copy_mut(guest).pass(ms));
        running
    }
}

impl Played {
    fn wait(&mut self) {
        self.session.wait(&mut self.rng);
    }

    /// Returns whether it shows something new.
    fn pass(&mut self, ms: u32) -> bool {
        let frame = |session: &Session| {
            session
                .rules()
                .next_change_ms()
                .map(|due| due.div_ceil(session.rules().longest_tick_ms().min(1000)))
        };
        let before = frame(&self.session);
        self.session.pass(ms, true, &mut self.rng) || frame(&self.session) != before
    }
}
