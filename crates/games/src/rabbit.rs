//! White Rabbit: watch the path, then repeat it.

use api::{
    Cell, Error, Ranking, Refusal, Summary, Worded, message,
    rabbit::{CATCHES_TO_WIN, Character, Level, Move, Pace, Stage, View},
};
use rand::{
    Rng as _,
    seq::{IndexedRandom, SliceRandom},
};
use serde::{Deserialize, Serialize};

use crate::{Context, Deal, Game, Habits, Materials, Rng, Rules, Viewer};

const FIRST_ENDLESS_PATH: usize = 3;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Rabbit {
    level: Level,
    pace: Pace,
    cards: Vec<Character>,
    caught: u8,
    /// In Endless it is kept between rounds, and grows.
    path: Vec<Cell>,
    clicks: Vec<Cell>,
    phase: Phase,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Phase {
    Ready,
    Running { ms: u32 },
    Repeating,
    Verdict,
    LevelUp,
    FinalWin,
}

impl Rabbit {
    pub fn new(level: Level, pace: Pace, rng: &mut Rng) -> Self {
        let cards = Character::ALL.choose_multiple(rng, level.cards().into()).copied().collect();
        Self {
            level,
            pace,
            cards,
            caught: 0,
            path: Vec::new(),
            clicks: Vec::new(),
            phase: Phase::Ready,
        }
    }

    fn step_ms(&self) -> u32 {
        match self.pace {
            Pace::Slow => 1300,
            Pace::Normal => 850,
            Pace::Fast => 500,
        }
    }

    fn path_length(&self) -> usize {
        if self.level == Level::Endless {
            FIRST_ENDLESS_PATH + usize::from(self.caught)
        } else {
            self.cards.len()
        }
    }

    fn run(&mut self, rng: &mut Rng) {
        let cards = self.level.cards();
        if self.level == Level::Endless {
            while self.path.len() < self.path_length() {
                // Never the same card twice running: that would look like one long visit.
                let previous =
                    self.path.last().map_or_else(|| rng.random_range(0..cards), |cell| cell.0);
                self.path.push(Cell((previous + rng.random_range(1..cards)) % cards));
            }
        } else {
            self.path = (0..cards).map(Cell).collect();
            self.path.shuffle(rng);
        }
        self.clicks.clear();
        self.phase = Phase::Running { ms: 0 };
    }

    fn click(&mut self, card: Cell, context: &mut Context) {
        self.clicks.push(card);
        if self.clicks.len() < self.path.len() {
            return;
        }
        self.phase = Phase::Verdict;
        match (self.clicks == self.path, self.level) {
            (true, _) => self.caught = self.caught.saturating_add(1),
            (false, Level::Endless) => self.retire(context),
            (false, _) => self.caught = self.caught.saturating_sub(1),
        }
        if self.has_won_level() {
            context.score_time();
        }
    }

    fn has_won_level(&self) -> bool {
        self.level != Level::Endless && self.caught >= CATCHES_TO_WIN
    }

    fn close(&mut self, context: &mut Context) -> Result<(), Refusal> {
        match self.phase {
            Phase::Verdict if self.has_won_level() => {
                self.phase =
                    if self.level == Level::Hard { Phase::FinalWin } else { Phase::LevelUp };
            }
            Phase::Verdict if self.clicks == self.path => self.phase = Phase::Ready,
            Phase::Verdict => {
                self.abandon_round();
                // A miss ends an endless run, and the next has its own time.
                if self.level == Level::Endless {
                    context.elapsed_ms = 0;
                }
            }
            Phase::LevelUp => {
                let next = if self.level == Level::Easy { Level::Medium } else { Level::Hard };
                *self = Self::new(next, self.pace, context.rng);
                context.elapsed_ms = 0;
                context.move_to(next);
            }
            _ => return Err(Refusal::WrongStage),
        }
        Ok(())
    }

    /// The next round gets a new path.
    fn abandon_round(&mut self) {
        self.path.clear();
        self.clicks.clear();
        self.phase = Phase::Ready;
    }
}

impl Game for Rabbit {
    type Spec = Level;
    type Move = Move;
    type View = View;

    fn deal(&level: &Level, materials: &dyn Materials, rng: &mut Rng) -> Result<Deal<Self>, Error> {
        Ok(Deal::ranked(Self::new(level, materials.habits().pace, rng), level))
    }

    fn rankings(_: &dyn Materials) -> Vec<Ranking> {
        Level::ALL.map(Ranking::from).into()
    }

    fn play(&mut self, action: Move, context: &mut Context) -> Result<(), Refusal> {
        match (action, self.phase) {
            (Move::Play, Phase::Ready) => self.run(context.rng),
            (Move::Reset, Phase::Ready | Phase::Repeating) => {
                *self =
                    Self { caught: self.caught, ..Self::new(self.level, self.pace, context.rng) };
            }
            (Move::Click(card), Phase::Repeating) if card.index() < self.cards.len() => {
                self.click(card, context)
            }
            (Move::Close, _) => self.close(context)?,
            (Move::SetPace(pace), Phase::Ready | Phase::Repeating) => self.pace = pace,
            (Move::Click(_), Phase::Repeating) => return Err(Refusal::NoSuchPart),
            _ => return Err(Refusal::WrongStage),
        }
        Ok(())
    }

    fn view(&self, _: Viewer, _elapsed_ms: u64) -> View {
        let stage = match self.phase {
            Phase::Ready => Stage::Ready,
            Phase::Running { ms } => {
                // Each step begins with a short gap, in which the rabbit is on its way.
                let arrived = ms % self.step_ms() >= self.step_ms() / 4;
                Stage::Running {
                    on: self.path.get((ms / self.step_ms()) as usize).copied().filter(|_| arrived),
                }
            }
            Phase::Repeating => Stage::Repeating,
            Phase::Verdict => {
                Stage::Verdict { path: self.path.clone(), clicks: self.clicks.clone() }
            }
            Phase::LevelUp => Stage::LevelUp,
            Phase::FinalWin => Stage::FinalWin,
        };
        let clicks_left = if self.phase == Phase::Ready {
            self.path_length()
        } else {
            self.path.len() - self.clicks.len()
        };
        let Self { level, pace, caught, .. } = *self;
        View { level, pace, cards: self.cards.clone(), caught, clicks_left, stage }
    }
}

impl Rules for Rabbit {
    fn summary(&self) -> Summary {
        let progress = message!(shelf_caught, count = self.caught);
        let summary =
            Summary::new(self.level.message(), progress, self.caught.into(), CATCHES_TO_WIN.into());
        Summary { percent: summary.percent.filter(|_| self.level != Level::Endless), ..summary }
    }

    fn note(&self, habits: &mut Habits) {
        habits.pace = self.pace;
    }

    fn tick(&mut self, passed: u32, _context: &mut Context) {
        if let Phase::Running { ms } = self.phase {
            let ms = ms.saturating_add(passed);
            let ended = (ms / self.step_ms()) as usize >= self.path.len();
            self.phase = if ended { Phase::Repeating } else { Phase::Running { ms } };
        }
    }

    fn next_change_ms(&self) -> Option<u32> {
        let Phase::Running { ms } = self.phase else { return None };
        Some(self.step_ms().saturating_mul(self.path.len() as u32).saturating_sub(ms))
    }

    /// No visit may be skipped.
    fn longest_tick_ms(&self) -> u32 {
        if matches!(self.phase, Phase::Running { .. }) { self.step_ms() / 4 } else { u32::MAX }
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::FinalWin
    }

    fn is_sound(&self) -> bool {
        self.cards.len() == usize::from(self.level.cards())
            && self.clicks.len() <= self.path.len()
            && self.path.iter().chain(&self.clicks).all(|card| card.index() < self.cards.len())
    }

    /// Only the player's own turns are timed.
    fn clock_runs(&self) -> bool {
        self.phase == Phase::Repeating
    }

    /// An interrupted round starts again without penalty, so there is nothing to pause.
    fn leave(&mut self, context: &mut Context) -> bool {
        self.reopen(context);
        false
    }

    /// An endless run is worth the longest path that was repeated.
    fn retire(&mut self, context: &mut Context) {
        if self.level == Level::Endless && self.caught > 0 {
            context.score(self.path_length() as u32 - 1);
            self.caught = 0;
        }
    }

    fn reopen(&mut self, _context: &mut Context) {
        if matches!(self.phase, Phase::Running { .. } | Phase::Repeating) {
            self.abandon_round();
        }
    }
}
