//! A lesson: every question is asked, and then the missed ones once more.

use api::{
    PictureId, Refusal, Summary, Table, Worded,
    lesson::{Move, Options, Shown, View},
    message,
    millionaire::{Mode, Reveal},
    questions::Card,
};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

pub use crate::answers::arrange;
use crate::{Context, Rng, Rules, millionaire::Origin};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Lesson {
    origin: Origin,
    options: Options,
    cards: Vec<Card>,
    /// Indexes into `cards`.
    missed: Vec<usize>,
    /// Counts through `cards`, and then on through `missed`.
    step: usize,
    /// Which place holds the right answer.
    right: usize,
    stage: Stage,
    ms_left: u32,
    right_in_review: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Stage {
    Asking,
    /// `None` if the time ran out.
    Answered(Option<usize>),
    Done,
}

/// As many as the options say, in their order.
pub fn choose(cards: &[Card], options: Options, rng: &mut Rng) -> Vec<Card> {
    let mut chosen: Vec<_> = cards.iter().collect();
    if options.shuffled {
        chosen.shuffle(rng);
    }
    chosen.truncate(options.count.map_or(usize::MAX, |count| count as usize));
    chosen.into_iter().cloned().collect()
}

pub fn shown(card: &Card, right: usize) -> Shown {
    Shown {
        category: card.category.clone().unwrap_or_default(),
        question: card.question.clone(),
        picture: card.picture.clone(),
        answers: card.answers(right),
    }
}

impl Lesson {
    /// `None` if there are no questions.
    pub fn new(origin: Origin, options: Options, cards: &[Card], rng: &mut Rng) -> Option<Self> {
        let cards = choose(cards, options, rng);
        cards.first()?;
        let mut lesson = Self {
            origin,
            options,
            cards,
            missed: Vec::new(),
            step: 0,
            right: 0,
            stage: Stage::Asking,
            ms_left: 0,
            right_in_review: 0,
        };
        lesson.ask(rng);
        Some(lesson)
    }

    pub(crate) fn summary(&self) -> Summary {
        let title = message!(
            shelf_quiz,
            mode = Mode::Lesson.message(),
            set = self.origin.board().message()
        );
        let progress = message!(shelf_question, step = self.step + 1, steps = self.steps());
        Summary::new(title, progress, self.step, self.steps())
    }

    /// How many questions have been answered for the first time.
    pub fn answered(&self) -> usize {
        (self.step + usize::from(self.stage != Stage::Asking)).min(self.cards.len())
    }

    /// The indexes of those that were missed then.
    pub fn missed(&self) -> &[usize] {
        &self.missed
    }

    fn steps(&self) -> usize {
        self.cards.len() + self.missed.len()
    }

    /// The step within the review, once that has begun.
    fn review(&self) -> Option<usize> {
        self.step.checked_sub(self.cards.len())
    }

    fn index(&self) -> usize {
        self.review().map_or(self.step, |step| self.missed[step])
    }

    fn card(&self) -> &Card {
        &self.cards[self.index()]
    }

    fn is_counting_down(&self) -> bool {
        self.stage == Stage::Asking && self.options.seconds.is_some()
    }

    fn ask(&mut self, rng: &mut Rng) {
        let index = self.index();
        self.right = arrange(&mut self.cards[index], rng);
        self.stage = Stage::Asking;
        self.ms_left = u32::from(self.options.seconds.unwrap_or(0)) * 1000;
    }

    fn answer(&mut self, chosen: Option<usize>) {
        self.stage = Stage::Answered(chosen);
        match (self.review(), chosen == Some(self.right)) {
            (None, false) => self.missed.push(self.step),
            (Some(_), true) => self.right_in_review += 1,
            _ => {}
        }
    }
}

impl Rules for Lesson {
    fn play(&mut self, action: api::Move, context: &mut Context) -> Result<(), Refusal> {
        let api::Move::Lesson(action) = action else { return Err(Refusal::NotNow) };
        match (action, self.stage) {
            (Move::Answer(place), Stage::Asking) if place < self.card().answer_count() => {
                self.answer(Some(place))
            }
            (Move::Next, Stage::Answered(_)) if self.step + 1 == self.steps() => {
                self.stage = Stage::Done
            }
            (Move::Next, Stage::Answered(_)) => {
                self.step += 1;
                self.ask(context.rng);
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn tick(&mut self, ms: u32, _context: &mut Context) {
        if self.is_counting_down() {
            self.ms_left = self.ms_left.saturating_sub(ms);
            if self.ms_left == 0 {
                self.answer(None);
            }
        }
    }

    fn next_change_ms(&self) -> Option<u32> {
        self.is_counting_down().then_some(self.ms_left)
    }

    fn view(&self, _elapsed_ms: u64) -> Table {
        let explanation = self.card().explanation.clone().unwrap_or_default();
        let reveal = match self.stage {
            Stage::Answered(chosen) => Some(Reveal { right: self.right, chosen, explanation }),
            Stage::Asking | Stage::Done => None,
        };
        Table::Lesson(View {
            set: self.origin.set.clone(),
            credit: self.origin.credit.clone(),
            options: self.options,
            shown: shown(self.card(), self.right),
            reveal,
            seconds_left: self.is_counting_down().then(|| self.ms_left.div_ceil(1000)),
            is_review: self.review().is_some(),
            step: self.review().unwrap_or(self.step),
            round: if self.review().is_some() { self.missed.len() } else { self.cards.len() },
            total: self.cards.len(),
            right_at_first: self.answered().saturating_sub(self.missed.len()),
            right_in_review: self.right_in_review,
        })
    }

    fn is_over(&self) -> bool {
        self.stage == Stage::Done
    }

    fn is_sound(&self) -> bool {
        self.step < self.steps()
            && self.right_in_review <= self.step + usize::from(self.stage != Stage::Asking)
            && self.missed.iter().all(|&index| index < self.cards.len())
            && self.cards.iter().all(Card::is_sound)
            && self.right < self.card().answer_count()
    }

    /// Without a clock there is nothing to stop.
    fn leave(&mut self, _context: &mut Context) -> bool {
        self.is_counting_down()
    }

    fn pictures(&self) -> Vec<&PictureId> {
        self.cards.iter().filter_map(|card| card.picture.as_ref()).collect()
    }
}
