//! Millionaire: climb the ladder, one timed question a step.

mod deck;
mod lifelines;

use api::{
    Error, PictureId, Ranking, Refusal, Summary, Worded, message,
    millionaire::{
        Contest, FEWEST_RANKED, LADDER, Lifeline, Mode, Move, SECONDS_PER_QUESTION, Spec, Stage,
        View, milestone_points,
    },
    questions::{Mark, Origin, Question, QuizError, Response},
};
use deck::Deck;
use lifelines::Asked;
use serde::{Deserialize, Serialize};

use crate::{Context, Deal, Game, Habits, Materials, Rng, Rules, Viewer, asking::ALONE};

/// How long a right answer and its explanation stay before a ranked game moves on.
const CONFIRMATION_MS: u32 = 4000;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Millionaire {
    mode: Mode,
    origin: Origin,
    deck: Deck,
    stage: Stage,
    step: usize,
    steps: usize,
    score: u32,
    asked: Asked,
    used: Vec<Lifeline>,
    /// Left of the countdown, or of the confirmation.
    ms_left: u32,
    /// The question came with a reopening, and has not been on screen yet.
    unshown: bool,
    /// A confirmation ends by itself.
    moves_on: bool,
    /// When it was dealt, as in [`Day`](crate::Day).
    day: u32,
}

/// The ranking that these questions are played in.
pub fn ranking(origin: &Origin) -> Ranking {
    Ranking::from(Contest(origin.content.clone())).named(&origin.title)
}

impl Millionaire {
    fn is_counting_down(&self) -> bool {
        self.stage == Stage::Asking && self.mode == Mode::Ranked
    }

    fn is_waiting_for_time(&self) -> bool {
        self.is_counting_down() || self.stage == Stage::Confirmed && self.moves_on
    }

    /// Replaces the question on screen, unless no other is left.
    fn draw(&mut self, rng: &mut Rng) {
        if let Some(question) = self.deck.draw(self.step) {
            self.asked = Asked::new(question, rng);
        }
    }

    fn answer(&mut self, response: &Response, context: &mut Context) -> Result<(), Refusal> {
        if self.asked.removed.iter().any(|&place| response.has(place)) {
            return Err(Refusal::NoSuchPart);
        }
        if self.asked.asking.respond(ALONE, response)? != Mark::Right {
            self.stage = Stage::Wrong;
            return Ok(());
        }
        if let Some(points) = milestone_points(self.step) {
            context.score(points.saturating_sub(self.score));
            self.score = points;
        }
        self.stage = Stage::Confirmed;
        self.ms_left = CONFIRMATION_MS;
        Ok(())
    }

    fn move_on(&mut self, rng: &mut Rng) {
        if self.step + 1 == self.steps {
            self.stage = Stage::Won;
        } else if self.stage == Stage::Confirmed && milestone_points(self.step).is_some() {
            self.stage = Stage::Milestone;
        } else {
            self.stage = Stage::Asking;
            self.step += 1;
            self.ms_left = SECONDS_PER_QUESTION * 1000;
            self.draw(rng);
        }
    }
}

impl Game for Millionaire {
    type Spec = Spec;
    type Move = Move;
    type View = View;

    fn suits_the_young(_: &Spec) -> bool {
        false
    }

    fn deal(spec: &Spec, materials: &dyn Materials, rng: &mut Rng) -> Result<Deal<Self>, Error> {
        let (origin, all) = materials.questions(spec.set.as_ref())?;
        let mut questions = Question::distinct(&all);
        questions.retain(|question| question.kind.is_graded());
        if questions.is_empty() && !all.is_empty() {
            return Err(QuizError::OnlyPolls.into());
        }
        let can_score = spec.mode == Mode::Ranked && questions.len() >= FEWEST_RANKED;
        let mode = if spec.mode == Mode::Ranked && !can_score { Mode::Practice } else { spec.mode };
        let mut deck =
            Deck::new(questions, mode == Mode::Junior, &materials.habits().questions_seen, rng);
        let asked = Asked::new(deck.draw(0).ok_or(QuizError::NoQuestions)?, rng);
        let ranking = can_score.then(|| ranking(&origin));
        let game = Self {
            mode,
            origin,
            steps: deck.size().min(LADDER.len()),
            deck,
            stage: Stage::Asking,
            step: 0,
            score: 0,
            asked,
            used: Vec::new(),
            ms_left: SECONDS_PER_QUESTION * 1000,
            unshown: false,
            moves_on: mode == Mode::Ranked,
            day: materials.today().number,
        };
        Ok(Deal { ranking, ..Deal::unranked(game).remembered() })
    }

    fn rankings(materials: &dyn Materials) -> Vec<Ranking> {
        let sets = materials.sets();
        [Origin::built_in()].iter().chain(sets.iter().flatten()).map(ranking).collect()
    }

    /// A set that is edited gets a new ranking.
    fn earlier(current: &Ranking, materials: &dyn Materials) -> Vec<Ranking> {
        let sets =
            materials.sets().into_iter().map(|set| set.iter().map(ranking).collect::<Vec<_>>());
        sets.filter(|set| set.first().is_some_and(|first| first.key == current.key))
            .take(1)
            .flatten()
            .skip(1)
            .collect()
    }

    fn play(&mut self, action: Move, context: &mut Context) -> Result<(), Refusal> {
        match (action, self.stage) {
            (Move::Answer(response), Stage::Asking) => self.answer(&response, context)?,
            (Move::Use(lifeline), _) if !self.asked.fitting().contains(&lifeline) => {
                return Err(Refusal::NotInThisGame);
            }
            (Move::Use(lifeline), _) if self.used.contains(&lifeline) => {
                return Err(Refusal::UsedUp);
            }
            (Move::Use(lifeline), Stage::Asking) => {
                self.used.push(lifeline);
                self.asked.consult(lifeline, self.step, context.rng);
            }
            (Move::Next, Stage::Confirmed) | (Move::Continue, Stage::Milestone) => {
                self.move_on(context.rng)
            }
            _ => return Err(Refusal::WrongStage),
        }
        Ok(())
    }

    fn view(&self, viewer: Viewer, _elapsed_ms: u64) -> View {
        let Self { mode, stage, step, steps, score, ref asked, .. } = *self;
        View {
            spec: Spec { mode, set: self.origin.set.clone() },
            credit: self.origin.credit.clone(),
            stage,
            step,
            steps,
            score,
            shown: asked.asking.shown(viewer),
            removed: asked.removed.clone(),
            seconds_left: self.is_counting_down().then(|| self.ms_left.div_ceil(1000)),
            used: self.used.clone(),
            votes: asked.votes.clone(),
            fitting: asked.fitting(),
            friend_says: asked.friend_says(step),
            reveal: (stage != Stage::Asking).then(|| asked.asking.reveal(Some(ALONE))),
        }
    }
}

impl Rules for Millionaire {
    fn summary(&self) -> Summary {
        let title = message!(shelf_quiz, mode = self.mode.message(), set = self.origin.message());
        let progress = message!(shelf_question, step = self.step + 1, steps = self.steps);
        Summary::new(title, progress, self.step, self.steps)
    }

    fn note(&self, habits: &mut Habits) {
        habits.questions_seen.add(self.deck.drawn());
        if matches!(self.stage, Stage::Wrong | Stage::TimedOut) {
            habits.questions_missed.note(self.asked.asking.question().id, Mark::Wrong, self.day);
        }
    }

    fn tick(&mut self, ms: u32, context: &mut Context) {
        self.unshown = false;
        if self.is_waiting_for_time() {
            self.ms_left = self.ms_left.saturating_sub(ms);
            match (self.ms_left, self.stage) {
                (0, Stage::Asking) => self.stage = Stage::TimedOut,
                (0, _) => self.move_on(context.rng),
                _ => {}
            }
        }
    }

    fn next_change_ms(&self) -> Option<u32> {
        if self.unshown {
            return Some(1);
        }
        self.is_waiting_for_time().then_some(self.ms_left)
    }

    fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Wrong | Stage::TimedOut | Stage::Won)
    }

    fn is_sound(&self) -> bool {
        self.step < self.steps
            && self.steps <= LADDER.len()
            && self.deck.questions().all(|question| question.kind.is_sound())
            && self.asked.is_sound()
    }

    fn shown_pictures(&self) -> Vec<&PictureId> {
        self.asked.asking.question().pictures().collect()
    }

    fn pictures(&self) -> Vec<&PictureId> {
        self.deck.questions().flat_map(Question::pictures).collect()
    }

    fn clock_runs(&self) -> bool {
        self.is_counting_down()
    }

    fn leave(&mut self, _context: &mut Context) -> bool {
        false
    }

    fn runs_unattended(&self) -> bool {
        self.is_counting_down() && !self.unshown
    }

    /// The answer could have been looked up meanwhile, so the question is replaced.
    fn reopen(&mut self, context: &mut Context) {
        if self.runs_unattended() {
            context.aided = true;
            self.unshown = true;

            self.draw(context.rng);
            // A set with no spare question has one step fewer to climb.
            self.steps = self.steps.min(self.step + 1 + self.deck.left());
        }
    }
}
