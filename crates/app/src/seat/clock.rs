//! Lets time pass for a seat's runs, and keeps its screen in step.

use std::time::{Duration, Instant, SystemTime};

use games::Event;
use tokio::time::timeout;

use super::{Role, Seat, State, occupant::Occupant};
use crate::run::KeptRun;

const TICK: Duration = Duration::from_millis(50);
const SAVING_RETRY: Duration = Duration::from_millis(500);
/// A longer gap between ticks means that the computer slept, which does not count.
const LONGEST_GAP: Duration = Duration::from_secs(2);
/// Long enough to look an answer up, and longer than a busy computer stalls.
const ABSENCE: Duration = Duration::from_secs(15);

pub(super) struct Clock {
    last_tick: Instant,
    last_date: SystemTime,
}

impl Default for Clock {
    fn default() -> Self {
        Self { last_tick: Instant::now(), last_date: SystemTime::now() }
    }
}

enum Gap {
    Played(u32),
    Stalled,
    Absent,
}

impl Clock {
    /// The time that dealing and saving took is not the player's.
    pub fn restart(&mut self) {
        self.last_tick = self.last_tick.max(Instant::now());
    }

    fn gap_until(&mut self, now: Instant) -> Gap {
        let ms = now.saturating_duration_since(self.last_tick).as_millis();
        // Moving on by whole milliseconds keeps the fractions for the next tick.
        let passed = Duration::from_millis(ms as u64);
        self.last_tick += passed;
        // Only on Windows does an `Instant` count sleep.
        let by_calendar = std::mem::replace(&mut self.last_date, SystemTime::now()).elapsed();
        match passed.max(by_calendar.unwrap_or_default()) {
            gap if gap > ABSENCE => Gap::Absent,
            _ if passed > LONGEST_GAP => Gap::Stalled,
            _ => Gap::Played(ms as u32),
        }
    }
}

impl State {
    fn live_runs(&self) -> impl Iterator<Item = &KeptRun> {
        let tables = self.occupant.iter().flat_map(|occupant| occupant.shelf.tables());
        tables.filter(|kept| kept.run().is_live(self.attention.is_on(kept.game())))
    }

    pub(super) fn advance(&mut self, now: Instant) {
        let gap = self.clock.gap_until(now);
        let live: Vec<_> = self.live_runs().map(|kept| (kept.id(), kept.game())).collect();
        let Some(Occupant { shelf, .. }) = &mut self.occupant else { return };
        for (id, game) in live {
            match gap {
                Gap::Played(ms) => shelf.tick(id, ms, self.attention.is_on(game)),
                Gap::Absent => shelf.apply(id, Event::Wake),
                Gap::Stalled => {}
            }
        }
    }

    fn is_behind(&self) -> bool {
        self.occupant.iter().chain(&self.unsaved).any(|occupant| occupant.fault().is_some())
    }
}

impl Seat {
    /// Ticks only while some game is live, so an idle seat sleeps.
    pub(crate) async fn keep_time(self) {
        let mut changes = self.device().bulletin.changes();
        let mut last_retry = Instant::now();
        loop {
            let pause = match &*self.state() {
                state if state.live_runs().next().is_some() => TICK,
                state if state.is_behind() => SAVING_RETRY,
                _ => Duration::MAX,
            };
            tokio::select! {
                _ = timeout(pause, self.0.wake_clock.notified()) => self.tick(Instant::now()),
                _ = changes.changed() => {
                    // All that a guest sees of the device is how their own result stands.
                    let has_result = || self.state().table().is_some_and(|kept| !kept.results().is_empty());
                    if self.0.role == Role::Window || has_result() {
                        self.show();
                    }
                }
            }
            if last_retry.elapsed() >= SAVING_RETRY {
                last_retry = Instant::now();
                self.retry_saving();
            }
        }
    }

    /// Lets the clocks run up to `now`.
    pub fn tick(&self, now: Instant) {
        let mut state = self.state();
        let shown = |state: &State| {
            let tables = state.occupant.iter().flat_map(|occupant| occupant.shelf.tables());
            let ended = tables.filter(|kept| kept.run().is_ended()).count();
            (state.table().map(|kept| kept.run().session().view()), ended, state.is_behind())
        };
        let before = shown(&state);
        state.advance(now);
        let changed = shown(&state) != before;
        drop(state);
        if changed {
            self.show();
        }
    }

    fn retry_saving(&self) {
        let mut state = self.state();
        if state.is_behind() {
            let State { occupant, unsaved, .. } = &mut *state;
            occupant.iter_mut().chain(unsaved).for_each(Occupant::retry);
            self.report_to_device(&mut state);
            drop(state);
            self.show();
        }
    }
}
