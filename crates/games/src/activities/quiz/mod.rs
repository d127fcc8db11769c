//! A live quiz: everybody has the same question at the same time, and the host moves on.

use std::collections::{BTreeMap, BTreeSet};

use api::{
    PictureId, Refusal, SetId, Standing,
    questions::{Input, Origin, Question, Response},
    room::{
        Act, Asked, Direction, EXTRA_TIME, GuestId, GuestStage, GuestView, HostStage, Podium,
        Report, Responses, Round, Scoring, Team,
    },
};
use serde::{Deserialize, Serialize};

use super::{Activity, Changed, Request, Roster, Step, report::Heading};
use crate::{Image, Mask, Rng, Viewer, asking::Asking};

/// With the speed bonus a right answer earns this, and up to as much again.
const POINTS_WITH_BONUS: u32 = 500;
/// What a right answer earns otherwise, in a quiz where some answers earn a part.
const POINTS_WITH_PARTS: u32 = 100;
/// So many different typed responses fit on a projector.
const MOST_TALLIES: usize = 12;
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
    /// Spent on this question.
    ms: u32,
    paused: bool,
}

#[derive(Debug, Serialize, Deserialize)]
struct Posed {
    asking: Asking,
    void: bool,
    /// What each response earns if it is right, by when it came.
    worth: BTreeMap<GuestId, u32>,
    /// Who was playing when it was revealed. `None` until then.
    put_to: Option<BTreeSet<GuestId>>,
    #[serde(default)]
    shows_typed: bool,
    #[serde(default)]
    accepted: Vec<String>,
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
            shows_typed: false,
            accepted: Vec::new(),
        };
        Self {
            heading,
            set: origin.set,
            round,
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

    fn answer(&mut self, guest: GuestId, step: usize, response: &Response) -> Result<(), Refusal> {
        let player = self.players.get(&guest).ok_or(Refusal::OtherGame)?;
        if step != self.step || self.stage != Stage::Asking || self.is_out_of_time(player) {
            return Err(Refusal::TooLate);
        }
        if self.paused {
            return Err(Refusal::Paused);
        }
        let (worth, posed) = (self.worth_now(player), &mut self.questions[step]);
        posed.asking.respond(guest, response)?;
        posed.worth.insert(guest, worth);
        Ok(())
    }

    fn direct(&mut self, direction: &Direction) -> Result<(), Refusal> {
        match *direction {
            Direction::Pause(paused) => self.paused = paused && self.stage == Stage::Asking,
            Direction::Reveal(step) => self.reveal(step)?,
            Direction::Next(step) if step == self.questions.len() - 1 => {
                self.advance(step, Stage::Revealed, Stage::Over)?
            }
            Direction::Next(step) => {
                self.advance(step, Stage::Revealed, Stage::Asking)?;
                (self.step, self.ms) = (step + 1, 0);
            }
            // A void question counts for nobody. One that is still being asked stops.
            Direction::Void(step, void) => {
                self.reveal(step).ok();
                self.regrade(step, |posed| posed.void = void)?;
            }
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
        self.questions[step].put_to = Some(self.players.keys().copied().collect());
        self.count(step, true);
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
        let Posed { asking, worth, void, .. } = &self.questions[step];
        for (&guest, player) in self.players.iter_mut().filter(|_| !void) {
            let earned = worth.get(&guest).map_or(0, |worth| {
                worth.saturating_mul(asking.attempt(guest).mark.percent()) / 100
            });
            player.points = if counts {
                player.points.saturating_add(earned)
            } else {
                player.points.saturating_sub(earned)
            };
        }
    }

    /// As `guest` sees it, or else as the projector shows it.
    fn asked(&self, guest: Option<GuestId>, viewer: Viewer) -> Box<Asked> {
        let Posed { asking, void, put_to, .. } = &self.questions[self.step];
        let limit = self.limit_ms(
            guest.and_then(|guest| self.players.get(&guest)).unwrap_or(&Player::default()),
        );
        Box::new(Asked {
            round: self.round,
            step: self.step,
            steps: self.questions.len(),
            shown: asking.shown(viewer),
            seconds: limit
                .map(|limit| (limit.saturating_sub(self.ms).div_ceil(1000), limit / 1000)),
            is_paused: self.paused,
            is_void: *void,
            reveal: put_to
                .as_ref()
                .map(|put_to| asking.reveal(guest.filter(|guest| put_to.contains(guest)))),
            spread: put_to.as_ref().map(|_| asking.spread()).unwrap_or_default(),
            responses: (put_to.is_some() && guest.is_none()).then(|| self.responses()),
        })
    }

    /// A number cannot be rude, and so needs nobody's leave.
    fn responses(&self) -> Responses {
        let Posed { asking, shows_typed, accepted, .. } = &self.questions[self.step];
        let is_a_number = matches!(asking.question().kind.input(), Input::Number { .. });
        let most = if is_a_number { usize::MAX } else { MOST_TALLIES };
        Responses {
            right: asking.right_count(),
            typed: (*shows_typed || is_a_number)
                .then(|| asking.tallies().into_iter().take(most).collect()),
            accepted: accepted.clone(),
            home: self.set.clone().map(|set| (set, asking.question().id)),
        }
    }

    fn points_of(&self, guest: GuestId) -> u32 {
        self.players.get(&guest).map_or(0, |player| player.points)
    }

    /// A smaller team's points are scaled up to the size of the largest.
    fn team_standings(&self) -> Vec<Standing<Team>> {
        let size = |team| self.members(team).count() as u64;
        let largest = self.teams().iter().map(|&team| size(team)).max().unwrap_or(0);
        let scaled = |&team: &Team| {
            let sum: u64 = self.members(team).map(|player| u64::from(player.points)).sum();
            Some((team, (sum * largest + size(team) / 2).checked_div(size(team))? as u32))
        };
        Standing::of(self.teams().iter().filter_map(scaled))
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

    fn worth_now(&self, player: &Player) -> u32 {
        if !self.scoring.speed_bonus {
            let has_parts =
                self.questions.iter().any(|posed| posed.asking.question().kind.gives_part_credit());
            return if has_parts { POINTS_WITH_PARTS } else { 1 };
        }
        let whole = self.limit_ms(player).unwrap_or(player.stretch(UNTIMED_BONUS_MS));
        let left = u64::from(whole.saturating_sub(self.ms));
        POINTS_WITH_BONUS + (u64::from(POINTS_WITH_BONUS) * left / u64::from(whole.max(1))) as u32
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
        self.players.entry(guest).or_insert(Player { team, ..Player::default() }).extra_time =
            has_extra_time;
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
            Some(_) => Ok(vec![Step::Answered { guest, step, response }]),
            None => Err(Refusal::TooLate),
        }
    }

    fn due(&self, roster: &dyn Roster) -> Vec<Step> {
        let has_begun =
            self.asking().response_count() > 0 || self.is_out_of_time(&Player::default());
        let is_thinking = |(&guest, player): (&GuestId, &Player)| {
            !self.asking().has_responded(guest)
                && !self.is_out_of_time(player)
                && roster.is_awaited(guest)
        };
        let is_due = self.is_open() && has_begun && !self.players.iter().any(is_thinking);
        is_due.then_some(Step::Directed(Direction::Reveal(self.step))).into_iter().collect()
    }

    fn apply(&mut self, step: &Step) -> Result<Changed, Refusal> {
        match step {
            Step::Directed(direction) => self.direct(direction).map(|()| Changed::Everybody),
            Step::Answered { guest, step, response } => {
                self.answer(*guest, *step, response).map(|()| Changed::HOST)
            }
            _ => Err(Refusal::OtherGame),
        }
    }

    fn pass(&mut self, ms: u32) -> Changed {
        let before = self.ms / 1000;
        if self.is_open() {
            self.ms = self.ms.saturating_add(ms);
        }
        Changed::everybody_if(self.seconds.is_some() && self.ms / 1000 != before)
    }

    fn host_view(&self, roster: &dyn Roster) -> HostStage {
        if self.is_under_way() {
            return HostStage::Question {
                asked: self.asked(None, Viewer::Owner),
                answered: self.asking().response_count(),
            };
        }
        let scores = roster
            .guests()
            .into_iter()
            .filter_map(|guest| Some((roster.shown_name(guest)?.clone(), self.points_of(guest))));
        HostStage::Podium(Podium {
            guests: Standing::of(scores),
            teams: self.team_standings(),
            report: self.heading.id,
        })
    }

    fn guest_view(&self, guest: GuestId, _: &dyn Roster, mask: &Mask) -> GuestView {
        let (team, points) =
            (self.players.get(&guest).and_then(|player| player.team), self.points_of(guest));
        let stage = if self.is_under_way() {
            GuestStage::Question {
                asked: self.asked(Some(guest), Viewer::Guest(mask)),
                given: self.asking().given(guest),
                points,
            }
        } else {
            let own = self.team_standings().into_iter().find(|row| Some(row.who) == team);
            let place = 1 + self.players.values().filter(|other| other.points > points).count();
            GuestStage::Podium { place, points, team_place: own.map(|row| row.place) }
        };
        GuestView { team, stage }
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
        let attempt = |guest, step: usize| {
            let Posed { asking, void, put_to, .. } = &self.questions[step];
            (!void && put_to.as_ref()?.contains(&guest)).then(|| asking.attempt(guest))
        };
        Some(self.heading.report(
            self.questions.iter().map(|posed| posed.asking.question()),
            roster,
            attempt,
        ))
    }
}
