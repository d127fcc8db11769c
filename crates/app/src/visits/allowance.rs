use std::time::{Duration, Instant};

/// How often something may be done: `burst` times at once, and then once each `period`.
#[derive(Clone, Copy)]
pub(super) struct Rate {
    pub burst: u32,
    pub period: Duration,
}

/// One sender's use of a [`Rate`].
#[derive(Clone, Copy, Default)]
pub(super) struct Allowance {
    /// When all of it will be back.
    whole_at: Option<Instant>,
}

impl Allowance {
    /// How long it is until there is some.
    pub fn wait(self, rate: Rate, now: Instant) -> Duration {
        let spare = now + rate.period * (rate.burst - 1);
        self.whole_at.map_or(Duration::ZERO, |at| at.saturating_duration_since(spare))
    }

    pub fn is_whole(self, now: Instant) -> bool {
        self.whole_at.is_none_or(|at| at <= now)
    }

    /// Returns whether there was any left.
    pub fn take(&mut self, rate: Rate, now: Instant) -> bool {
        let has_some = self.wait(rate, now).is_zero();
        if has_some {
            self.whole_at = Some(self.whole_at.map_or(now, |at| at.max(now)) + rate.period);
        }
        has_some
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_followed_by_one_each_period() {
        let rate = Rate { burst: 3, period: Duration::from_secs(2) };
        let (start, mut allowance) = (Instant::now(), Allowance::default());
        let mut taken_at = |seconds| {
            (0..9).filter(|_| allowance.take(rate, start + Duration::from_secs(seconds))).count()
        };
        assert_eq!([0, 1, 2, 6, 100].map(&mut taken_at), [3, 0, 1, 2, 3]);
    }
}
