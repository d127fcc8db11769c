//! A race or a lesson: each guest plays the same deal at their own seat, on the host's clock.

use std::collections::BTreeMap;

use api::{
    GameKind, Message, PictureId, Refusal, fragments, lesson,
    questions::Card,
    room::{EXTRA_TIME, GuestId, Mark, Phase},
};
use games::{Event, Game, Rng, Run, Session, lesson::Lesson};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{QuizFile, reports::Heading};
use crate::seat::Progress;

/// Before a race, so that everybody has the deal when it begins.
const COUNTDOWN_MS: u64 = 3000;
/// For the first places. Every later one earns 1.
const RACE_POINTS: [u32; 7] = [10, 8, 6, 5, 4, 3, 2];

#[derive(Serialize, Deserialize)]
pub(super) struct Dealt {
    deal: Deal,
    rng: Rng,
    ms: u64,
    paused: bool,
    ended: bool,
    progress: BTreeMap<GuestId, Progress>,
    /// In milliseconds after the countdown.
    finishes: BTreeMap<GuestId, u64>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Deal {
    Race(Game),
    Lesson { heading: Heading, questions: QuizFile, seconds: Option<u16> },
}

impl Dealt {
    pub fn new(deal: Deal, rng: Rng) -> Self {
        let (progress, finishes) = Default::default();
        Self { deal, rng, ms: 0, paused: false, ended: false, progress, finishes }
    }

    pub fn is_sound(&self) -> bool {
        match &self.deal {
            Deal::Race(game) => game.rules().is_sound(),
            Deal::Lesson { questions, .. } => questions.cards.iter().all(Card::is_sound),
        }
    }

    pub fn is_race(&self) -> bool {
        matches!(self.deal, Deal::Race(_))
    }

    pub fn has_ended(&self) -> bool {
        self.ended
    }

    pub fn game(&self) -> GameKind {
        if let Deal::Race(game) = &self.deal { game.kind() } else { GameKind::Millionaire }
    }

    pub fn title(&self) -> Message {
        match &self.deal {
            Deal::Race(game) => game.summary().title,
            Deal::Lesson { heading, .. } => Message::text(&heading.title),
        }
    }

    pub fn lesson(&self) -> Option<(&Heading, &[Card])> {
        let Deal::Lesson { heading, questions, .. } = &self.deal else { return None };
        Some((heading, &questions.cards))
    }

    pub fn pictures(&self) -> Vec<PictureId> {
        match &self.deal {
            Deal::Race(game) => game.rules().pictures().into_iter().cloned().collect(),
            Deal::Lesson { questions, .. } => {
                questions.cards.iter().filter_map(|card| card.picture.clone()).collect()
            }
        }
    }

    /// One guest's copy.
    pub fn run(&self, id: Uuid, has_extra_time: bool) -> Option<Run> {
        let mut rng = self.rng.clone();
        let game = match &self.deal {
            Deal::Race(game) => game.clone(),
            Deal::Lesson { questions: QuizFile { origin, cards }, seconds, .. } => {
                let stretch = if has_extra_time { EXTRA_TIME } else { 1 };
                let seconds = seconds.map(|seconds| seconds.saturating_mul(stretch));
                let options = lesson::Options { count: None, shuffled: false, seconds };
                Lesson::new(origin.clone(), options, cards, &mut rng)?.into()
            }
        };
        let mut run = Run::new(Session::in_room(id, game), rng);
        if self.game() == GameKind::Fragments {
            run.apply(Event::Move(fragments::Move::Jumble.into())).ok()?;
        }
        Some(run)
    }

    pub fn phase(&self) -> Phase {
        match self.countdown_ms().saturating_sub(self.ms) {
            _ if self.ended => Phase::Ended,
            _ if self.paused => Phase::Paused,
            0 => Phase::Running,
            left => Phase::Countdown(left.div_ceil(1000) as u32),
        }
    }

    pub fn seconds(&self) -> u32 {
        (self.played_ms() / 1000) as u32
    }

    /// Returns whether a race's clock has reached a new second.
    pub fn pass(&mut self, ms: u32) -> bool {
        let before = self.ms / 1000;
        if !self.paused && !self.ended {
            self.ms = self.ms.saturating_add(ms.into());
        }
        self.is_race() && self.ms / 1000 != before
    }

    pub fn pause(&mut self, paused: bool) {
        self.paused = paused;
    }

    pub fn progress(&self, guest: GuestId) -> Option<&Progress> {
        self.progress.get(&guest)
    }

    pub fn has_finished(&self, guest: GuestId) -> bool {
        self.finishes.contains_key(&guest)
    }

    pub fn note(&mut self, guest: GuestId, progress: &Progress) -> Result<(), Refusal> {
        if self.ended || self.has_finished(guest) || self.progress(guest) == Some(progress) {
            return Err(Refusal::NotNow);
        }
        if progress.has_finished {
            self.finishes.insert(guest, self.played_ms());
        }
        self.progress.insert(guest, progress.clone());
        Ok(())
    }

    pub fn remove(&mut self, guest: GuestId) {
        self.progress.remove(&guest);
        self.finishes.remove(&guest);
    }

    /// A guest's place and seconds in a race. Those who took help come after those who did not.
    pub fn finish(&self, guest: GuestId) -> Option<(usize, u32)> {
        let rank = |guest, ms| (self.progress(guest).is_some_and(|progress| progress.aided), ms);
        let ms = *self.finishes.get(&guest).filter(|_| self.is_race())?;
        let own = rank(guest, ms);
        let ahead = self.finishes.iter().filter(|&(&other, &ms)| rank(other, ms) < own);
        Some((ahead.count() + 1, (ms / 1000) as u32))
    }

    /// Returns what each guest has earned for the evening.
    pub fn end(&mut self) -> Vec<(GuestId, u32)> {
        self.ended = true;
        let points = |&guest: &GuestId| {
            Some((guest, RACE_POINTS.get(self.finish(guest)?.0 - 1).copied().unwrap_or(1)))
        };
        self.finishes.keys().filter_map(points).collect()
    }

    /// Of a guest's first try at a lesson's question.
    pub fn mark(&self, guest: GuestId, step: usize) -> Mark {
        match self.progress(guest).filter(|progress| step < progress.answered) {
            None => Mark::NotAsked,
            Some(progress) if progress.missed.binary_search(&step).is_ok() => Mark::Wrong,
            Some(_) => Mark::Right,
        }
    }

    fn countdown_ms(&self) -> u64 {
        if self.is_race() { COUNTDOWN_MS } else { 0 }
    }

    fn played_ms(&self) -> u64 {
        self.ms.saturating_sub(self.countdown_ms())
    }
}
