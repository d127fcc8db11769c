//! A live quiz: everybody has the same question at the same time, and the host moves on.

use std::collections::{BTreeMap, BTreeSet};

use api::{
    PictureId, Refusal,
    questions::Card,
    room::{Asked, EXTRA_TIME, GuestId, Mark, Revealed, Round, Scoring, Standing, Team},
};
use serde::{Deserialize, Serialize};

use crate::{Rng, lesson};

/// With the speed bonus a right answer earns this, and up to as much again.
const POINTS_WITH_BONUS: u32 = 500;
/// How long the bonus takes to run out where there is no clock.
const UNTIMED_BONUS_MS: u32 = 30_000;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct LiveQuiz {
    questions: Vec<Question>,
    seconds: Option<u16>,
    scoring: Scoring,
    players: BTreeMap<GuestId, Player>,
    step: usize,
    stage: Stage,
    /// Spent on this question.
    ms: u32,
    paused: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Question {
    card: Card,
    /// Which place holds the right answer.
    right: usize,
    void: bool,
    /// Each guest's place, and what it earns.
    answers: BTreeMap<GuestId, (usize, u32)>,
    /// Who was playing when it was revealed. `None` until then.
    put_to: Option<BTreeSet<GuestId>>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
struct Player {
    team: Option<Team>,
    extra_time: bool,
    /// Of revealed questions only, or they would tell the key.
    points: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Stage {
    Asking,
    Revealed,
    Over,
}

impl LiveQuiz {
    /// `None` if there are no questions.
    pub fn new(
        cards: Vec<Card>,
        seconds: Option<u16>,
        scoring: Scoring,
        rng: &mut Rng,
    ) -> Option<Self> {
        cards.first()?;
        let question = |mut card| Question {
            right: lesson::arrange(&mut card, rng),
            card,
            void: false,
            answers: BTreeMap::new(),
            put_to: None,
        };
        Some(Self {
            questions: cards.into_iter().map(question).collect(),
            seconds,
            scoring,
            players: BTreeMap::new(),
            step: 0,
            stage: Stage::Asking,
            ms: 0,
            paused: false,
        })
    }

    /// Adds a guest to the smallest team, or changes the time of one who plays already.
    pub fn enrol(&mut self, guest: GuestId, extra_time: bool) {
        let team = self.teams().iter().copied().min_by_key(|&team| self.members(team).count());
        let player = self.players.entry(guest).or_insert(Player { team, ..Player::default() });
        player.extra_time = extra_time;
    }

    pub fn remove(&mut self, guest: GuestId) {
        self.players.remove(&guest);
        for question in &mut self.questions {
            question.answers.remove(&guest);
        }
    }

    pub fn is_over(&self) -> bool {
        self.stage == Stage::Over
    }

    pub fn is_timed(&self) -> bool {
        self.seconds.is_some() || self.scoring.speed_bonus
    }

    /// Whether answers are being taken.
    pub fn is_open(&self) -> bool {
        self.stage == Stage::Asking && !self.paused
    }

    pub fn step(&self) -> usize {
        self.step
    }

    /// Returns whether a countdown has reached a new second.
    pub fn pass(&mut self, ms: u32) -> bool {
        let before = self.ms / 1000;
        if self.is_open() {
            self.ms = self.ms.saturating_add(ms);
        }
        self.seconds.is_some() && self.ms / 1000 != before
    }

    /// Whether the guest's answer to that question is in, so that another would not count.
    pub fn has_answered(&self, guest: GuestId, step: usize) -> bool {
        self.questions.get(step).is_some_and(|question| question.answers.contains_key(&guest))
    }

    pub fn answer(&mut self, guest: GuestId, step: usize, place: usize) -> Result<(), Refusal> {
        let player = self.players.get(&guest).ok_or(Refusal::NotNow)?;
        if step != self.step || self.stage != Stage::Asking || self.is_out_of_time(player) {
            return Err(Refusal::Over);
        }
        if self.paused {
            return Err(Refusal::Paused);
        }
        if place >= self.question().card.answer_count() || self.has_answered(guest, step) {
            return Err(Refusal::NotNow);
        }
        let points = if place == self.question().right { self.points_now(player) } else { 0 };
        self.questions[step].answers.insert(guest, (place, points));
        Ok(())
    }

    /// Whether nobody is left to wait for. `is_awaited` is false of guests who have gone.
    pub fn is_due(&self, is_awaited: impl Fn(GuestId) -> bool) -> bool {
        let has_begun = self.answered() > 0 || self.is_out_of_time(&Player::default());
        let is_thinking = |(&guest, player): (&GuestId, &Player)| {
            !self.has_answered(guest, self.step)
                && !self.is_out_of_time(player)
                && is_awaited(guest)
        };
        self.is_open() && has_begun && !self.players.iter().any(is_thinking)
    }

    pub fn reveal(&mut self, step: usize) -> Result<(), Refusal> {
        self.advance(step, Stage::Asking, Stage::Revealed)?;
        self.questions[step].put_to = Some(self.players.keys().copied().collect());
        self.count_points();
        Ok(())
    }

    pub fn next(&mut self, step: usize) -> Result<(), Refusal> {
        if step == self.questions.len() - 1 {
            return self.advance(step, Stage::Revealed, Stage::Over);
        }
        self.advance(step, Stage::Revealed, Stage::Asking)?;
        self.step += 1;
        self.ms = 0;
        Ok(())
    }

    /// A void question counts for nobody. One that is still being asked stops.
    pub fn set_void(&mut self, step: usize, void: bool) -> Result<(), Refusal> {
        self.reveal(step).ok();
        let revealed = self.questions.get_mut(step).filter(|question| question.put_to.is_some());
        revealed.ok_or(Refusal::NotNow)?.void = void;
        self.count_points();
        Ok(())
    }

    pub fn pause(&mut self, paused: bool) {
        self.paused = paused && self.stage == Stage::Asking;
    }

    /// A question that was not revealed does not count.
    pub fn finish(&mut self) {
        self.stage = Stage::Over;
    }

    /// As `guest` sees it, or else as the projector shows it.
    pub fn asked(&self, round: Round, guest: Option<GuestId>) -> Asked {
        let Question { card, right, void, answers, put_to } = self.question();
        let player = guest.and_then(|guest| self.players.get(&guest));
        let limit = self.limit_ms(player.unwrap_or(&Player::default()));
        let count = |place| answers.values().filter(|answer| answer.0 == place).count();
        Asked {
            round,
            step: self.step,
            steps: self.questions.len(),
            shown: lesson::shown(card, *right),
            seconds: limit
                .map(|limit| (limit.saturating_sub(self.ms).div_ceil(1000), limit / 1000)),
            is_paused: self.paused,
            is_void: *void,
            revealed: put_to.as_ref().map(|_| Revealed {
                right: *right,
                explanation: card.explanation.clone().unwrap_or_default(),
                spread: (0..card.answer_count()).map(count).collect(),
            }),
        }
    }

    pub fn answered(&self) -> usize {
        self.question().answers.len()
    }

    pub fn chosen(&self, guest: GuestId) -> Option<usize> {
        Some(self.question().answers.get(&guest)?.0)
    }

    pub fn points(&self, guest: GuestId) -> u32 {
        self.players.get(&guest).map_or(0, |player| player.points)
    }

    pub fn place(&self, guest: GuestId) -> usize {
        let points = self.points(guest);
        1 + self.players.values().filter(|other| other.points > points).count()
    }

    pub fn team(&self, guest: GuestId) -> Option<Team> {
        self.players.get(&guest)?.team
    }

    /// A smaller team's points are scaled up to the size of the largest.
    pub fn team_standings(&self) -> Vec<Standing<Team>> {
        let size = |team| self.members(team).count() as u64;
        let largest = self.teams().iter().map(|&team| size(team)).max().unwrap_or(0);
        let scaled = |&team: &Team| {
            let sum: u64 = self.members(team).map(|player| u64::from(player.points)).sum();
            Some((team, (sum * largest + size(team) / 2).checked_div(size(team))? as u32))
        };
        Standing::of(self.teams().iter().filter_map(scaled))
    }

    pub fn cards(&self) -> impl Iterator<Item = &Card> {
        self.questions.iter().map(|question| &question.card)
    }

    pub fn picture(&self) -> Option<&PictureId> {
        self.question().card.picture.as_ref()
    }

    pub fn mark(&self, guest: GuestId, step: usize) -> Mark {
        let Question { right, void, answers, put_to, .. } = &self.questions[step];
        match answers.get(&guest) {
            _ if *void || put_to.as_ref().is_none_or(|all| !all.contains(&guest)) => Mark::NotAsked,
            Some((place, _)) if place == right => Mark::Right,
            Some(_) => Mark::Wrong,
            None => Mark::Unanswered,
        }
    }

    /// Whether a state that came from a file can be played.
    pub fn is_sound(&self) -> bool {
        let is_sound = |Question { card, right, .. }: &Question| {
            card.is_sound() && *right < card.answer_count()
        };
        self.step < self.questions.len() && self.questions.iter().all(is_sound)
    }

    fn question(&self) -> &Question {
        &self.questions[self.step]
    }

    fn advance(&mut self, step: usize, from: Stage, to: Stage) -> Result<(), Refusal> {
        if (self.step, self.stage) != (step, from) {
            return Err(Refusal::NotNow);
        }
        self.stage = to;
        self.paused = false;
        Ok(())
    }

    fn teams(&self) -> &'static [Team] {
        let count = self.scoring.teams.min(Team::ALL.len());
        &Team::ALL[..if count < 2 { 0 } else { count }]
    }

    fn members(&self, team: Team) -> impl Iterator<Item = &Player> {
        self.players.values().filter(move |player| player.team == Some(team))
    }

    fn limit_ms(&self, player: &Player) -> Option<u32> {
        Some(player.stretch(u32::from(self.seconds?) * 1000))
    }

    fn is_out_of_time(&self, player: &Player) -> bool {
        self.limit_ms(player).is_some_and(|limit| self.ms >= limit)
    }

    fn points_now(&self, player: &Player) -> u32 {
        if !self.scoring.speed_bonus {
            return 1;
        }
        let whole = self.limit_ms(player).unwrap_or(player.stretch(UNTIMED_BONUS_MS));
        let left = u64::from(whole.saturating_sub(self.ms));
        POINTS_WITH_BONUS + (u64::from(POINTS_WITH_BONUS) * left / u64::from(whole.max(1))) as u32
    }

    fn count_points(&mut self) {
        let counts = |question: &&Question| question.put_to.is_some() && !question.void;
        for (guest, player) in &mut self.players {
            let answers = self.questions.iter().filter(counts).map(|question| &question.answers);
            player.points = answers.filter_map(|answers| Some(answers.get(guest)?.1)).sum();
        }
    }
}

impl Player {
    fn stretch(&self, ms: u32) -> u32 {
        if self.extra_time { ms * u32::from(EXTRA_TIME) } else { ms }
    }
}
