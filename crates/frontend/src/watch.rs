//! When a browser takes its link to a room for dead, and when it stops trying to mend it.

use api::wire::BEAT_SECONDS;

/// After a phone has slept, its socket may be dead with no sign of it.
const SILENCE: f64 = (2 * BEAT_SECONDS * 1000) as f64;
const PATIENCE: f64 = 6000.0;
/// Trying for longer would only drain a phone whose room has closed.
const LONGEST_LOSS: f64 = 300_000.0;

/// All times are in milliseconds.
#[derive(Default)]
pub struct Watch {
    /// When the host was last heard, or last asked after a pause.
    since: f64,
    /// When the link was lost, or the phone woke.
    lost_at: Option<f64>,
    looked_at: f64,
}

impl Watch {
    pub fn wait_from(&mut self, now: f64) {
        self.since = now;
    }

    pub fn is_dead(&self, now: f64, awaits_an_answer: bool) -> bool {
        now - self.since > if awaits_an_answer { PATIENCE } else { SILENCE }
    }

    /// To be asked often, as a long gap is taken for sleep, which does not count.
    pub fn is_hopeless(&mut self, now: f64, is_lost: bool) -> bool {
        let has_slept = now - std::mem::replace(&mut self.looked_at, now) > SILENCE;
        self.lost_at.take_if(|_| has_slept || !is_lost);
        is_lost && now - *self.lost_at.get_or_insert(now) >= LONGEST_LOSS
    }

    pub fn hope_again(&mut self) {
        self.lost_at = None;
    }
}
