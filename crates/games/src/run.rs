//! A run is its start, its own random generator and its timed steps.

use api::{Move, Refusal, ResultId};
use serde::{Deserialize, Serialize};

use crate::{AnyGame, Rng, Score, Session};

/// One game, from deal to result.
///
/// Each change yields a [`Step`], and [replaying](Self::replay) the steps on a copy of the start
/// gives the same run:
///
/// ```
/// # use api::rabbit::{Level, Move, Pace};
/// # use custom_puzzle_games::{Deal, Event, Rng, Run, Session, Viewer, rabbit::Rabbit};
/// # use rand::SeedableRng;
/// let mut rng = Rng::seed_from_u64(1);
/// let game = Rabbit::new(Level::Easy, Pace::Fast, &mut rng);
/// let mut run = Run::new(Session::new(Default::default(), Deal::unranked(game)), rng);
/// let mut copy = run.clone();
/// let step = run.apply(Event::Move(Move::Play.into()))?;
/// copy.replay(&step)?;
/// assert_eq!(copy.session().view(Viewer::Owner), run.session().view(Viewer::Owner));
/// # Ok::<(), api::Refusal>(())
/// ```
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Run {
    session: Session,
    rng: Rng,
    /// The player has made no move yet.
    untouched: bool,
    shelved: bool,
    retired: bool,
    /// Time that has passed since the last step.
    #[serde(skip)]
    unrecorded_ms: u32,
}

/// What can happen to a run, besides time.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Move(Move),
    /// The player turned to something else.
    Leave,
    /// The start screen opened over the game.
    Wait,
    /// The app was closed, and has been opened again.
    Reopen,
    /// The computer slept.
    Wake,
    Shelve,
    /// The player took the run up again.
    Continue,
    /// The day of a daily puzzle has passed.
    Expire,
    /// The run is being deleted.
    Retire,
}

/// The time that passed, and what happened then.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub ms: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<Event>,
}

impl Run {
    pub fn new(session: Session, rng: Rng) -> Self {
        Self { session, rng, untouched: true, shelved: false, retired: false, unrecorded_ms: 0 }
    }

    /// Starts from a session that has been played already.
    pub fn under_way(session: Session, rng: Rng) -> Self {
        Self { untouched: false, ..Self::new(session, rng) }
    }

    /// The same start, for a screen that is taller than it is wide.
    pub fn upright(mut self) -> Self {
        self.session.game_mut().rules_mut().fit_upright();
        self
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn is_shelved(&self) -> bool {
        self.shelved
    }

    /// Whether it is over, or was deleted.
    pub fn is_ended(&self) -> bool {
        self.retired || self.session.is_over()
    }

    /// Whether its player can come back to it: to play on, or to pass on what they have finished.
    pub fn can_be_opened(&self) -> bool {
        !self.retired && (!self.session.is_over() || self.session.can_be_passed_on())
    }

    /// Whether time has passed that no step has told of yet.
    pub fn has_unrecorded_time(&self) -> bool {
        self.unrecorded_ms > 0
    }

    /// Whether the player would miss it: it has a move, or is a day's one ranked attempt.
    pub fn is_worth_keeping(&self) -> bool {
        let is_ranked_daily = self.day().is_some();
        !self.is_ended() && (!self.untouched || is_ranked_daily)
    }

    /// The date of a daily puzzle that is still ranked, as YYYY-MM-DD.
    pub fn day(&self) -> Option<&str> {
        self.session.ranking()?.key.day()
    }

    /// Whether ticks can change anything. `attended` says whether the run is in front of its
    /// player.
    pub fn is_live(&self, attended: bool) -> bool {
        !self.shelved && self.session.is_live(attended)
    }

    /// Lets time pass. That is a step once a second, and whenever the game moves on by itself.
    pub fn tick(&mut self, ms: u32, attended: bool) -> Option<Step> {
        if !self.is_live(attended) {
            return None;
        }
        let ms = ms.min(self.session.rules().longest_tick_ms());
        self.unrecorded_ms = self.unrecorded_ms.saturating_add(ms);
        self.session.pass(ms, attended, &mut self.rng).then(|| self.step(None))
    }

    /// `None` for a move whose number has been seen: it was sent twice.
    pub fn play(&mut self, number: u32, action: Move) -> Result<Option<Step>, Refusal> {
        self.session.take_number(number).then(|| self.apply(Event::Move(action))).transpose()
    }

    /// Only a move can be refused, and then nothing has changed.
    pub fn apply(&mut self, event: Event) -> Result<Step, Refusal> {
        let (session, rng) = (&mut self.session, &mut self.rng);
        match &event {
            Event::Move(_) if self.shelved => return Err(Refusal::Paused),
            Event::Move(action) => {
                session.play(action.clone(), rng)?;
                self.untouched &= AnyGame::is_a_look(action);
            }
            Event::Leave => session.leave(rng),
            Event::Wait => drop(session.wait(rng)),
            Event::Reopen => session.reopen(rng),
            Event::Wake => session.wake(rng),
            Event::Shelve => {
                session.leave(rng);
                session.reopen(rng);
                self.shelved = true;
            }
            Event::Continue => {
                session.play(Move::Resume, rng)?;
                self.shelved = false;
            }
            Event::Expire => session.expire(),
            Event::Retire => {
                session.retire(rng);
                self.retired = true;
            }
        }
        Ok(self.step(Some(event)))
    }

    /// Takes a step that this run yielded before. A refusal means that the step is not its own.
    pub fn replay(&mut self, step: &Step) -> Result<(), Refusal> {
        self.session.pass(step.ms, !self.shelved, &mut self.rng);
        step.event.clone().map_or(Ok(()), |event| self.apply(event).map(drop))
    }

    /// The results earned since the last call. They must be saved together with their step.
    pub fn take_earned(&mut self) -> Vec<(ResultId, Score)> {
        self.session.take_earned()
    }

    fn step(&mut self, event: Option<Event>) -> Step {
        Step { ms: std::mem::take(&mut self.unrecorded_ms), event }
    }
}
