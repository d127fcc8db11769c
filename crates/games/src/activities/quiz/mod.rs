//! A live quiz: everybody has the same question at the same time, and the host moves on.

mod show;

use std::collections::{BTreeMap, BTreeSet};

use api::{
    PictureId, Refusal, SetId,
    questions::{Origin, Question, Response},
    room::{
        Act, Answering, Direction, EXTRA_TIME, GuestId, GuestStage, HostStage, Report, ReportKind,
        Round, Scoring, Team,
    },
};
use serde::{Deserialize, Serialize};

use super::{Activity, Changed, Heading, Request, Roster, Sitter, Step};
use crate::{
    Image, Mask, Rng, Viewer,
    asking::{Asking, Attempt},
};

/// Before each question, while only its number shows.
const GET_READY_MS: u32 = 2000;
/// With the speed bonus a right answer earns this, and up to as much again.
const POINTS_WITH_BONUS: u32 = 500;
/// What a right answer earns otherwise, in a quiz where some answers earn a part.
const POINTS_WITH_PARTS: u32 = 100;

/// How long the bonus takes to run out where there is no clock.
const UNTIMED_BONUS_MS: u32 = 30_000;

/// The questions that a room holds.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct QuestionFile {
    pub origin: Origin,
    pub questions: Vec<Question>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct LiveQuiz {
    heading: Heading,
    set: Option<SetId>,
    round: Round,
    questions: Vec<Posed>,
    seconds: Option<u16>,
    scoring: Scoring,
    players: BTreeMap<GuestId, Player>,
    step: usize,
    stage: Stage,
    /// Spent on this question, with its get-ready.
    ms: u32,
    get_ready_ms: u32,
    /// Some question gives part credit.
    has_parts: bool,
    paused: bool,
}

#[derive(Debug, Serialize, Deserialize)]
struct Posed {
    asking: Asking,
    void: bool,
    /// What each response earns if it is right, by when it came.
    worth: BTreeMap<GuestId, u32>,
    /// Who had a fair chance at it. `None` until it is closed.
    put_to: Option<BTreeSet<GuestId>>,
    /// It was made void while answers were still coming.
    was_cut_short: bool,
    shows_typed: bool,
    accepted: Vec<String>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
struct Player {
    team: Option<Team>,
    extra_time: bool,
    /// Of revealed questions only, or they would tell the key.
    points: u32,
    /// The question that was under way when they joined.
    came_during: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Stage {
    Asking,
    Revealed,
    Over,
}

impl LiveQuiz {
    pub fn new(
        heading: Heading,
        round: Round,
        QuestionFile { origin, questions }: QuestionFile,
        seconds: Option<u16>,
        scoring: Scoring,
        rng: &mut Rng,
    ) -> Self {
        let pose = |question| Posed {
            asking: Asking::new(question, rng),
            void: false,
            worth: BTreeMap::new(),
            put_to: None,
            was_cut_short: false,
            shows_typed: false,
            accepted: Vec::new(),
        };
        Self {
            heading,
            set: origin.set,
            round,
            has_parts: questions.iter().any(|question| question.kind.gives_part_credit()),
            get_ready_ms: GET_READY_MS,
            questions: questions.into_iter().map(pose).collect(),
            seconds,
            scoring,
            players: BTreeMap::new(),
            step: 0,
            stage: Stage::Asking,
            ms: 0,
            paused: false,
        }
    }

    fn asking(&self) -> &Asking {
        &self.questions[self.step].asking
    }

    /// Whether answers are being taken.
    fn is_open(&self) -> bool {
        self.stage == Stage::Asking && !self.paused
    }

    fn is_coming(&self) -> bool {
        self.stage == Stage::Asking && self.ms < self.get_ready_ms
    }

    /// Where speed earns points, a page that skipped the get-ready would gain some.
    fn is_held_back(&self) -> bool {
        self.scoring.speed_bonus && self.is_coming()
    }

    /// Since the question itself came up.
    fn asking_ms(&self) -> u32 {
        self.ms.saturating_sub(self.get_ready_ms)
    }

    /// A guest's own answer counts once and in time. The host may be late, and may correct a slip.
    fn answer(
        &mut self,
        (step, guest, response): Given,
        is_the_hosts: bool,
    ) -> Result<(), Refusal> {
        let player = self.players.get(&guest).ok_or(Refusal::OtherGame)?;
        let is_late = !is_the_hosts && self.is_out_of_time(player);
        if step != self.step || self.stage != Stage::Asking || is_late {
            return Err(Refusal::TooLate);
        }
        if self.paused && !is_the_hosts {
            return Err(Refusal::Paused);
        }
        let (worth, posed) = (self.worth_now(player), &mut self.questions[step]);
        if is_the_hosts {
            posed.asking.respond_anew(guest, response)?;
        } else {
            posed.asking.respond(guest, response)?;
        }
        posed.worth.insert(guest, worth);
        Ok(())
    }

    fn direct(&mut self, direction: &Direction) -> Result<(), Refusal> {
        match *direction {
            Direction::Pause(paused) => self.paused = paused && self.stage == Stage::Asking,
            Direction::Answer(step, guest, ref response) => {
                self.answer((step, guest, response), true)?
            }
            Direction::Reveal(step) => self.reveal(step)?,
            Direction::Next(step) if step == self.questions.len() - 1 => {
                self.advance(step, Stage::Revealed, Stage::Over)?
            }
            Direction::Next(step) => {
                self.advance(step, Stage::Revealed, Stage::Asking)?;
                (self.step, self.ms) = (step + 1, 0);
            }
            Direction::Void(step, void) => self.set_void(step, void)?,
            Direction::ShowTyped(step, shows) => {
                self.regrade(step, |posed| posed.shows_typed = shows)?
            }
            Direction::Accept(step, ref spelling) => self.regrade(step, |posed| {
                posed.accepted.extend(posed.asking.accept(spelling).then(|| spelling.clone()))
            })?,
            // A question that was not revealed does not count.
            Direction::Finish => self.stage = Stage::Over,
            _ => return Err(Refusal::NotInThisGame),
        }
        Ok(())
    }

    fn reveal(&mut self, step: usize) -> Result<(), Refusal> {
        self.advance(step, Stage::Asking, Stage::Revealed)?;
        let posed = &mut self.questions[step];
        let had_a_chance = |(&guest, player): (&GuestId, &Player)| {
            (player.came_during != Some(step) || posed.asking.has_responded(guest)).then_some(guest)
        };
        posed.put_to = Some(self.players.iter().filter_map(had_a_chance).collect());
        self.count(step, true);
        Ok(())
    }

    /// A void question counts for nobody. One that is still being asked stops, and goes on if that
    /// is taken back.
    fn set_void(&mut self, step: usize, void: bool) -> Result<(), Refusal> {
        if void && self.reveal(step).is_ok() {
            self.questions[step].was_cut_short = true;
        }
        if void || self.questions.get(step).is_none_or(|posed| !posed.was_cut_short) {
            return self.regrade(step, |posed| posed.void = void);
        }
        self.advance(step, Stage::Revealed, Stage::Asking)?;
        let posed = &mut self.questions[step];
        (posed.void, posed.was_cut_short, posed.put_to) = (false, false, None);
        Ok(())
    }

    /// Changes a question that has been revealed, and everybody's points with it.
    fn regrade(&mut self, step: usize, change: impl FnOnce(&mut Posed)) -> Result<(), Refusal> {
        self.questions
            .get(step)
            .and_then(|posed| posed.put_to.as_ref())
            .ok_or(Refusal::WrongStage)?;
        self.count(step, false);
        change(&mut self.questions[step]);
        self.count(step, true);
        Ok(())
    }

    fn advance(&mut self, step: usize, from: Stage, to: Stage) -> Result<(), Refusal> {
        if (self.step, self.stage) != (step, from) {
            return Err(Refusal::WrongStage);
        }
        (self.stage, self.paused) = (to, false);
        Ok(())
    }

    /// Adds one question's points to everybody's, or takes them away.
    fn count(&mut self, step: usize, counts: bool) {
        for (&guest, player) in &mut self.players {
            let earned = self.questions[step].earned(guest);
            player.points = if counts {
                player.points.saturating_add(earned)
            } else {
                player.points.saturating_sub(earned)
            };
        }
    }

    fn points_of(&self, guest: GuestId) -> u32 {
        self.players.get(&guest).map_or(0, |player| player.points)
    }

    /// Those that play by hand are guests themselves.
    fn teams(&self) -> &'static [Team] {
        let count = if self.scoring.by_hand { 0 } else { self.scoring.teams.min(Team::ALL.len()) };
        &Team::ALL[..if count < 2 { 0 } else { count }]
    }

    fn members(&self, team: Team) -> impl Iterator<Item = &Player> {
        self.players.values().filter(move |player| player.team == Some(team))
    }

    fn limit_ms(&self, player: &Player) -> Option<u32> {
        Some(player.stretch(u32::from(self.seconds?) * 1000))
    }

    fn is_out_of_time(&self, player: &Player) -> bool {
        self.limit_ms(player).is_some_and(|limit| self.asking_ms() >= limit)
    }

    fn worth_now(&self, player: &Player) -> u32 {
        if !self.scoring.speed_bonus || self.scoring.by_hand {
            return if self.has_parts { POINTS_WITH_PARTS } else { 1 };
        }
        let whole = self.limit_ms(player).unwrap_or(player.stretch(UNTIMED_BONUS_MS));
        let left = u64::from(whole.saturating_sub(self.asking_ms()));
        POINTS_WITH_BONUS + (u64::from(POINTS_WITH_BONUS) * left / u64::from(whole.max(1))) as u32
    }
}

/// A question's step, a guest, and their response to it.
type Given<'a> = (usize, GuestId, &'a Response);

impl Posed {
    /// `None` unless it counts for that guest.
    fn attempt(&self, guest: GuestId) -> Option<Attempt> {
        (!self.void && self.put_to.as_ref()?.contains(&guest)).then(|| self.asking.attempt(guest))
    }

    fn earned(&self, guest: GuestId) -> u32 {
        let attempt = self.attempt(guest).zip(self.worth.get(&guest));
        attempt.map_or(0, |(attempt, worth)| worth.saturating_mul(attempt.mark.percent()) / 100)
    }
}

impl Player {
    fn stretch(&self, ms: u32) -> u32 {
        if self.extra_time { ms * u32::from(EXTRA_TIME) } else { ms }
    }
}

impl Activity for LiveQuiz {
    fn is_under_way(&self) -> bool {
        self.stage != Stage::Over
    }

    fn is_timed(&self) -> bool {
        self.seconds.is_some() || self.scoring.speed_bonus
    }

    fn is_sound(&self) -> bool {
        self.step < self.questions.len()
            && self.questions.iter().all(|posed| posed.asking.is_sound())
    }

    /// A new guest joins the smallest team.
    fn enrol(&mut self, guest: GuestId, has_extra_time: bool) {
        let team = self.teams().iter().copied().min_by_key(|&team| self.members(team).count());
        let came_during = (self.asking_ms() > 0).then_some(self.step);
        let newcomer = Player { team, came_during, ..Player::default() };
        self.players.entry(guest).or_insert(newcomer).extra_time = has_extra_time;
    }

    fn remove(&mut self, guest: GuestId) {
        self.players.remove(&guest);
        self.questions.iter_mut().for_each(|posed| posed.asking.forget(guest));
    }

    fn request(
        &mut self,
        guest: GuestId,
        request: Request,
        _: &Mask,
    ) -> Result<Vec<Step>, Refusal> {
        let Request::Act(Act::Answer { round, step, response }) = request else {
            return Err(Refusal::OtherGame);
        };
        match self.questions.get(step).filter(|_| round == self.round) {
            Some(posed) if posed.asking.has_responded(guest) => Ok(Vec::new()),
            // Not in `apply`, which must take every answer that a journal holds.
            Some(_) if self.is_held_back() => Err(Refusal::WrongStage),
            Some(_) => Ok(vec![Step::Answered { guest, step, response }]),
            None => Err(Refusal::TooLate),
        }
    }

    fn due(&self, roster: &dyn Roster) -> Vec<Step> {
        let has_begun =
            self.asking().response_count() > 0 || self.is_out_of_time(&Player::default());
        let is_thinking = |(&guest, player): (&GuestId, &Player)| {
            !self.asking().has_responded(guest)
                && (roster.answering(guest) != Answering::OwnScreen
                    || (!self.is_out_of_time(player) && roster.is_awaited(guest)))
        };
        // By hand, the host may still want to correct the last tap.
        let is_due = self.is_open()
            && !self.scoring.by_hand
            && has_begun
            && !self.players.iter().any(is_thinking);
        is_due.then_some(Step::Directed(Direction::Reveal(self.step))).into_iter().collect()
    }

    fn apply(&mut self, step: &Step) -> Result<Changed, Refusal> {
        match step {
            Step::Directed(direction) => self.direct(direction).map(|()| Changed::Everybody),
            Step::Answered { guest, step, response } => {
                self.answer((*step, *guest, response), false).map(|()| Changed::HOST)
            }
            _ => Err(Refusal::OtherGame),
        }
    }

    fn pass(&mut self, ms: u32) -> Changed {
        let clock = |quiz: &Self| (quiz.is_coming(), quiz.seconds.map(|_| quiz.asking_ms() / 1000));
        let before = clock(self);
        if self.is_open() {
            self.ms = self.ms.saturating_add(ms);
        }
        Changed::everybody_if(clock(self) != before)
    }

    fn host_view(&self, roster: &dyn Roster) -> HostStage {
        show::on_the_projector(self, roster)
    }

    fn guest_view(&self, guest: GuestId, roster: &dyn Roster, mask: &Mask) -> GuestStage {
        show::on_a_phone(self, guest, roster.is_calm(), mask)
    }

    fn team_of(&self, guest: GuestId) -> Option<Team> {
        self.players.get(&guest)?.team
    }

    fn image(&self, _: GuestId, path: &str, mask: &Mask) -> Option<Image> {
        let mut shown = self.asking().question().pictures();
        shown
            .find(|picture| path == Viewer::Guest(mask).picture(picture).whole_path())
            .cloned()
            .map(Image::Stored)
    }

    fn pictures(&self) -> Vec<&PictureId> {
        self.questions.iter().flat_map(|posed| posed.asking.question().pictures()).collect()
    }

    fn report(&self, roster: &dyn Roster) -> Option<Report> {
        let sitter = |(&guest, player): (&GuestId, &Player)| {
            let attempts = self.questions.iter().map(|posed| posed.attempt(guest)).collect();
            Some(Sitter { points: Some(player.points), ..Sitter::of(guest, roster, attempts)? })
        };
        let questions: Vec<_> =
            self.questions.iter().map(|posed| posed.asking.question()).collect();
        Some(self.heading.report(
            ReportKind::Quiz,
            &questions,
            self.players.iter().filter_map(sitter),
        ))
    }
}
