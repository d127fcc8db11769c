//! One question being put to somebody. The ladder, the lesson and the live quiz each hold this.

use std::collections::BTreeMap;

use api::{
    Refusal,
    questions::{Kind, Mark, Question, Response, Reveal, Selection, Shown},
    room::GuestId,
};
use rand::{Rng as _, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use crate::{Rng, Viewer};

/// Who responds where nobody else does.
pub const ALONE: GuestId = GuestId(0);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Asking {
    question: Question,
    /// The item at each place.
    order: Vec<usize>,
    /// In the question's own numbers.
    responses: BTreeMap<GuestId, Response>,
}

/// How somebody did at one question.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub mark: Mark,
    /// In the question's own numbers.
    pub response: Option<Response>,
}

/// As many as the selection says, in its order.
pub fn select(questions: &[Question], selection: Selection, rng: &mut Rng) -> Vec<Question> {
    let mut chosen: Vec<_> = questions.iter().collect();
    if selection.shuffled {
        chosen.shuffle(rng);
    }
    chosen.truncate(selection.count.map_or(usize::MAX, |count| count as usize));
    chosen.into_iter().cloned().collect()
}

impl Asking {
    pub fn new(question: Question, rng: &mut Rng) -> Self {
        let Kind::Choice(choice) = &question.kind;
        let mut order: Vec<_> = (0..choice.answers.len()).collect();
        // Saved games replay these very draws.
        if !choice.fixed_order {
            order.remove(choice.right);
            order.shuffle(rng);
            order.insert(rng.random_range(0..choice.answers.len()), choice.right);
        }
        Self { question, order, responses: BTreeMap::new() }
    }

    pub fn question(&self) -> &Question {
        &self.question
    }

    pub fn places(&self) -> usize {
        self.order.len()
    }

    pub fn item_at(&self, place: usize) -> &str {
        &self.question.kind.items()[self.order[place]]
    }

    /// Takes somebody's one response, which names places.
    pub fn respond(&mut self, who: GuestId, response: &Response) -> Result<Mark, Refusal> {
        let own = response
            .renumbered(|place| self.order.get(place).copied())
            .ok_or(Refusal::NoSuchPart)?;
        if self.has_responded(who) {
            return Err(Refusal::UsedUp);
        }
        self.responses.insert(who, own);
        Ok(self.attempt(who).mark)
    }

    pub fn forget(&mut self, who: GuestId) {
        self.responses.remove(&who);
    }

    pub fn has_responded(&self, who: GuestId) -> bool {
        self.responses.contains_key(&who)
    }

    pub fn response_count(&self) -> usize {
        self.responses.len()
    }

    pub fn attempt(&self, who: GuestId) -> Attempt {
        let response = self.responses.get(&who);
        Attempt {
            mark: response.map_or(Mark::Unanswered, |response| self.question.kind.grade(response)),
            response: response.cloned(),
        }
    }

    /// By places.
    pub fn given(&self, who: GuestId) -> Option<Response> {
        self.responses.get(&who).map(|response| self.placed(response))
    }

    /// By places.
    pub fn key(&self) -> Response {
        self.placed(&self.question.kind.key())
    }

    pub fn shown(&self, viewer: Viewer) -> Shown {
        Shown {
            category: self.question.category.clone(),
            question: self.question.text.clone(),
            picture: self.question.picture.as_ref().map(|picture| viewer.picture(picture)),
            answers: (0..self.places()).map(|place| self.item_at(place).to_owned()).collect(),
        }
    }

    /// With no `who`, as a projector or a teacher's key shows it.
    pub fn reveal(&self, who: Option<GuestId>) -> Reveal {
        Reveal {
            key: self.key(),
            given: who.and_then(|who| self.given(who)),
            mark: who.map_or(Mark::NotAsked, |who| self.attempt(who).mark),
            explanation: self.question.explanation.clone(),
        }
    }

    /// How many chose each place.
    pub fn spread(&self) -> Vec<usize> {
        let count = |&item| self.responses.values().filter(|response| response.has(item)).count();
        self.order.iter().map(count).collect()
    }

    /// Whether a state that came from a file can be played.
    pub fn is_sound(&self) -> bool {
        let mut items = self.order.clone();
        items.sort_unstable();
        self.question.kind.is_sound() && items.into_iter().eq(0..self.question.kind.items().len())
    }

    fn placed(&self, response: &Response) -> Response {
        let place = |item| self.order.iter().position(|&other| other == item);
        response.renumbered(place).unwrap_or_else(|| response.clone())
    }
}
