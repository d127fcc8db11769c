//! Millionaire: climb the ladder, one timed question a step.

mod deck;
mod lifelines;

use api::{
    Board, GameKind, Message, Order, PictureId, Refusal, Summary, Table, Worded, english, message,
    millionaire::{
        LADDER, Lifeline, Mode, Move, Reveal, SECONDS_PER_QUESTION, Stage, View, milestone_points,
    },
    questions::Card,
};
use deck::Deck;
pub use deck::Seen;
use lifelines::Call;
use quiz::Question;
use serde::{Deserialize, Serialize};

use crate::{Context, Rng, Rules, answers::arrange};

/// How long a right answer and its explanation stay before the game moves on.
const CONFIRMATION_MS: u32 = 4000;

/// Where the questions come from.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Origin {
    /// `None` for the built-in questions.
    pub set: Option<String>,
    pub title: String,
    pub credit: String,
    /// What names its board, where that is not `set`.
    #[serde(default)]
    pub content: Option<String>,
}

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
    #[serde(default)]
    unshown: bool,
}

/// The question on screen.
#[derive(Debug, Clone, Serialize, Deserialize)]
struct Asked {
    question: Card,
    /// Which place holds the right answer.
    right: usize,
    removed: Vec<usize>,
    audience: Option<Vec<u8>>,
    call: Option<Call>,
    /// The call as release 1.0 stored it, in English.
    friend: Option<Vec<String>>,
    chosen: Option<usize>,
}

impl Origin {
    pub fn built_in() -> Self {
        Self {
            set: None,
            title: english!(board_built_in_questions).to_owned(),
            credit: quiz::BUILT_IN_CREDIT.to_owned(),
            content: None,
        }
    }

    pub fn board(&self) -> Board {
        Board::new(
            GameKind::Millionaire,
            self.content.as_deref().or(self.set.as_deref()).unwrap_or("built-in"),
            &self.title,
            Order::TotalPoints,
        )
    }
}

pub(crate) fn boards() -> Vec<Board> {
    vec![Origin::built_in().board()]
}

impl Asked {
    fn new(mut question: Card, rng: &mut Rng) -> Self {
        Self {
            right: arrange(&mut question, rng),
            question,
            removed: Vec::new(),
            audience: None,
            call: None,
            friend: None,
            chosen: None,
        }
    }

    fn answer(&self, place: usize) -> &str {
        if place == self.right {
            &self.question.answer
        } else {
            &self.question.wrong[place - usize::from(place > self.right)]
        }
    }

    fn open_places(&self) -> impl Iterator<Item = usize> {
        (0..self.question.answer_count()).filter(|place| !self.removed.contains(place))
    }
}

impl Millionaire {
    /// `None` if there are no questions. `previous` is the player's last game, which knows what
    /// they have seen.
    pub fn new(
        mode: Mode,
        origin: Origin,
        questions: &[Question],
        previous: Option<&Self>,
        rng: &mut Rng,
    ) -> Option<Self> {
        let seen = previous.map(|game| game.seen().clone()).unwrap_or_default();
        let mut game = Self::avoiding(&seen, mode, origin, questions, rng)?;
        game.deck.carry(seen);
        Some(game)
    }

    /// With the questions that the player has seen least lately. `None` if there are no questions.
    pub fn avoiding(
        seen: &Seen,
        mode: Mode,
        origin: Origin,
        questions: &[Question],
        rng: &mut Rng,
    ) -> Option<Self> {
        let cards: Vec<_> = questions.iter().cloned().map(Card::from).collect();
        Self::of_cards(seen, mode, origin, &cards, rng)
    }

    /// Like [`Self::avoiding`], for questions of any kind.
    pub fn of_cards(
        seen: &Seen,
        mode: Mode,
        origin: Origin,
        cards: &[Card],
        rng: &mut Rng,
    ) -> Option<Self> {
        let mut deck = Deck::new(cards, mode == Mode::Junior, seen, rng);
        let steps = deck.size().min(LADDER.len());
        let asked = Asked::new(deck.draw(0)?, rng);
        let ms_left = SECONDS_PER_QUESTION * 1000;
        Some(Self {
            mode,
            origin,
            deck,
            stage: Stage::Asking,
            step: 0,
            steps,
            score: 0,
            asked,
            used: Vec::new(),
            ms_left,
            unshown: false,
        })
    }

    /// The questions that this game has shown.
    pub fn seen(&self) -> &Seen {
        self.deck.seen()
    }

    pub(crate) fn summary(&self) -> Summary {
        let set = self.origin.board().message();
        let title = message!(shelf_quiz, mode = self.mode.message(), set = set);
        let progress = message!(shelf_question, step = self.step + 1, steps = self.steps);
        Summary::new(title, progress, self.step, self.steps)
    }

    fn is_counting_down(&self) -> bool {
        self.stage == Stage::Asking && self.mode == Mode::Ranked
    }

    /// Replaces the question on screen, unless no other is left.
    fn draw(&mut self, rng: &mut Rng) {
        if let Some(question) = self.deck.draw(self.step) {
            self.asked = Asked::new(question, rng);
        }
    }

    fn answer(&mut self, place: usize, context: &mut Context) {
        self.asked.chosen = Some(place);
        if place != self.asked.right {
            self.stage = Stage::Wrong;
            return;
        }
        if let Some(points) = milestone_points(self.step) {
            if self.mode == Mode::Ranked {
                context.score(self.origin.board(), points.saturating_sub(self.score));
            }
            self.score = points;
        }
        self.stage = Stage::Confirmed;
        self.ms_left = CONFIRMATION_MS;
    }

    fn move_on(&mut self, rng: &mut Rng) {
        if self.step + 1 == self.steps {
            self.stage = Stage::Won;
        } else if self.stage == Stage::Confirmed && milestone_points(self.step).is_some() {
            self.stage = Stage::Milestone;
        } else {
            self.deck.recall_drawn(self.step + 1);
            self.stage = Stage::Asking;
            self.step += 1;
            self.ms_left = SECONDS_PER_QUESTION * 1000;
            self.draw(rng);
        }
    }
}

impl Rules for Millionaire {
    fn play(&mut self, action: api::Move, context: &mut Context) -> Result<(), Refusal> {
        let api::Move::Millionaire(action) = action else { return Err(Refusal::NotNow) };
        match (action, self.stage) {
            (Move::Answer(place), Stage::Asking)
                if self.asked.open_places().any(|open| open == place) =>
            {
                self.answer(place, context)
            }
            (Move::Use(Lifeline::FiftyFifty), _) if self.asked.question.answer_count() <= 2 => {
                return Err(Refusal::NotNow);
            }
            (Move::Use(lifeline), Stage::Asking) if !self.used.contains(&lifeline) => {
                self.used.push(lifeline);
                self.asked.consult(lifeline, self.step, context.rng);
            }
            (Move::Next, Stage::Confirmed) | (Move::Continue, Stage::Milestone) => {
                self.move_on(context.rng)
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn tick(&mut self, ms: u32, context: &mut Context) {
        self.unshown = false;
        if self.is_counting_down() || self.stage == Stage::Confirmed {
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
        (self.is_counting_down() || self.stage == Stage::Confirmed).then_some(self.ms_left)
    }

    fn view(&self, _elapsed_ms: u64) -> Table {
        let Self { mode, stage, step, steps, score, ref asked, .. } = *self;
        let explanation = asked.question.explanation.clone().unwrap_or_default();
        let friend_says = asked.friend_says(step);
        let in_english = |lines: &Vec<Message>| lines.iter().map(Message::to_string).collect();
        let choice =
            |place| (!asked.removed.contains(&place)).then(|| asked.answer(place).to_owned());
        let choices: Vec<_> = (0..asked.question.answer_count()).map(choice).collect();
        let first_four =
            |votes: &Vec<u8>| std::array::from_fn(|place| votes.get(place).copied().unwrap_or(0));
        Table::Millionaire(View {
            mode,
            set: self.origin.set.clone(),
            credit: self.origin.credit.clone(),
            stage,
            step,
            steps,
            score,
            category: asked.question.category.clone().unwrap_or_default(),
            question: asked.question.question.clone(),
            picture: asked.question.picture.clone(),
            answers: std::array::from_fn(|place| choices.get(place).cloned().flatten()),
            choices,
            seconds_left: self.is_counting_down().then(|| self.ms_left.div_ceil(1000)),
            used: self.used.clone(),
            votes: asked.audience.clone(),
            audience: asked.audience.as_ref().map(first_four),
            friend: friend_says.as_ref().map(in_english),
            friend_says,
            reveal: (stage != Stage::Asking).then_some(Reveal {
                right: asked.right,
                chosen: asked.chosen,
                explanation,
            }),
        })
    }

    fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Wrong | Stage::TimedOut | Stage::Won)
    }

    fn is_sound(&self) -> bool {
        self.step < self.steps
            && self.steps <= LADDER.len()
            && self.deck.cards().chain([&self.asked.question]).all(Card::is_sound)
            && self.asked.right < self.asked.question.answer_count()
            && !self.asked.removed.contains(&self.asked.right)
    }

    fn pictures(&self) -> Vec<&PictureId> {
        self.deck.cards().filter_map(|card| card.picture.as_ref()).collect()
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
            self.deck.recall_drawn(self.step + 1);
            self.draw(context.rng);
            // A set with no spare question has one step fewer to climb.
            self.steps = self.steps.min(self.step + 1 + self.deck.left());
        }
    }
}
