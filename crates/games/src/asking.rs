//! One question being put to somebody. The ladder, the lesson and the live quiz each hold this.

use std::collections::BTreeMap;

use api::{
    Refusal,
    questions::{
        Kind, LETTERS, Mark, Question, Response, Reveal, Selection, Shown, Tally, Written, spelling,
    },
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

/// What `response` is called, given its `text`. A picture alone has none, and goes by its letter.
pub(crate) fn text_or_letter(text: String, response: Option<&Response>) -> String {
    match response {
        Some(Response::Choice(item)) if text.is_empty() => {
            LETTERS.get(*item).map_or(text, char::to_string)
        }
        _ => text,
    }
}

impl Asking {
    pub fn new(question: Question, rng: &mut Rng) -> Self {
        let mut order: Vec<_> = (0..question.kind.items().len()).collect();
        match &question.kind {
            // Saved games replay these very draws.
            Kind::Choice(choice) if !choice.fixed_order => {
                order.remove(choice.right);
                order.shuffle(rng);
                order.insert(rng.random_range(0..choice.answers.len()), choice.right);
            }
            Kind::Several { fixed_order: false, .. } => order.shuffle(rng),
            kind @ (Kind::Order { .. } | Kind::Match { .. }) => {
                order.shuffle(rng);
                // Sending it as it comes must not be right.
                for _ in 0..order.len() {
                    if kind.grade(&Response::Arranged(order.clone())) == Mark::Right {
                        order.rotate_left(1);
                    }
                }
            }
            _ => {}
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
        if self.has_responded(who) {
            Err(Refusal::UsedUp)
        } else {
            self.respond_anew(who, response)
        }
    }

    /// The same, in place of any that they had given.
    pub fn respond_anew(&mut self, who: GuestId, response: &Response) -> Result<Mark, Refusal> {
        let own = response
            .renumbered(|place| self.order.get(place).copied())
            .filter(|own| self.question.kind.takes(own))
            .ok_or(Refusal::NoSuchPart)?;

        self.responses.insert(who, own);
        Ok(self.attempt(who).mark)
    }

    /// Makes one more spelling right. Returns whether the question is typed, and lacked it.
    pub fn accept(&mut self, spelling: &str) -> bool {
        let (kind, typed) = (&mut self.question.kind, Response::Typed(spelling.to_owned()));
        let is_new = kind.takes(&typed) && kind.grade(&typed) == Mark::Wrong;
        let (Kind::Text { spellings, .. }, true) = (kind, is_new) else { return false };
        spellings.push(spelling.trim().to_owned());
        true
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
        let silence =
            if self.question.kind.is_graded() { Mark::Unanswered } else { Mark::Ungraded };
        Attempt {
            mark: response.map_or(silence, |response| self.question.kind.grade(response)),
            response: response.cloned(),
        }
    }

    /// By places.
    pub fn given(&self, who: GuestId) -> Option<Response> {
        self.responses.get(&who).map(|response| self.placed(response))
    }

    /// By places.
    pub fn key(&self) -> Option<Response> {
        self.question.kind.key().map(|key| self.placed(&key))
    }

    fn written(&self, text: &str) -> Written {
        typeset::written(text, self.question.markup)
    }

    pub fn shown(&self, viewer: Viewer) -> Shown {
        let (kind, pictures) = (&self.question.kind, self.question.kind.pictures());
        let picture_of = |&item: &usize| {
            Some(pictures.get(item)?.as_ref().map(|picture| viewer.picture(picture)))
        };
        Shown {
            input: kind.input(),
            pictures: self.order.iter().filter_map(picture_of).collect(),
            prompts: kind.prompts().iter().map(|prompt| self.written(prompt)).collect(),
            language: self.question.language.clone(),
            category: self.question.category.clone(),
            question: self.written(&self.question.text),
            picture: self.question.picture.as_ref().map(|picture| viewer.picture(picture)),
            answers: (0..self.places()).map(|place| self.written(self.item_at(place))).collect(),
        }
    }

    /// With no `who`, as a projector or a teacher's key shows it.
    pub fn reveal(&self, who: Option<GuestId>) -> Reveal {
        let answer = text_or_letter(self.question.kind.answer(), self.key().as_ref());
        Reveal {
            key: self.key(),
            given: who.and_then(|who| self.given(who)),
            mark: who.map_or(Mark::NotAsked, |who| self.attempt(who).mark),
            answer: self.written(&answer),
            explanation: self.written(&self.question.explanation),
        }
    }

    /// How many chose each place.
    pub fn spread(&self) -> Vec<usize> {
        let count = |&item| self.responses.values().filter(|response| response.has(item)).count();
        self.order.iter().map(count).collect()
    }

    pub fn right_count(&self) -> usize {
        self.responses
            .values()
            .filter(|response| self.question.kind.grade(response) == Mark::Right)
            .count()
    }

    /// What was typed, the commonest first.
    pub fn tallies(&self) -> Vec<Tally> {
        let mut tallies = BTreeMap::new();
        for response in self.responses.values() {
            let Response::Typed(text) = response else { continue };
            let new = || Tally {
                text: text.trim().to_owned(),
                count: 0,
                mark: self.question.kind.grade(response),
            };
            tallies.entry(spelling::comparable(text, false)).or_insert_with(new).count += 1;
        }
        let mut tallies: Vec<_> = tallies.into_values().collect();
        tallies.sort_by_key(|tally| std::cmp::Reverse(tally.count));
        tallies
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
