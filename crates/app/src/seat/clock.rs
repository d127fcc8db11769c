//! How much of the time between two ticks counts.

use std::time::{Duration, Instant, SystemTime};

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

pub(super) enum Gap {
    Played(u32),
    Stalled,
    Absent,
}

impl Clock {
    /// The time that dealing and saving took is not the player's.
    pub fn restart(&mut self) {
        self.last_tick = self.last_tick.max(Instant::now());
    }

    pub fn gap_until(&mut self, now: Instant) -> Gap {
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
