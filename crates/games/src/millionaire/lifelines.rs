//! 50:50, the audience and the friend. The last two are wrong more often as the questions get
//! harder.

use api::{
    Message, message,
    millionaire::Lifeline,
    questions::{Input, LETTERS, Question},
};
use rand::{
    Rng as _,
    seq::{IndexedRandom, IteratorRandom},
};

use serde::{Deserialize, Serialize};

use crate::{Rng, asking::Asking};

/// The question on screen, with what the lifelines have done to it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Asked {
    pub asking: Asking,
    pub removed: Vec<usize>,
    pub votes: Option<Vec<u8>>,
    call: Option<Call>,
}

/// What the friend said, apart from the words.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
struct Call {
    greeting: u8,
    /// For a choice, the one that they believe in. For any other kind, 0 if they know the answer.
    place: usize,
}

impl Asked {
    pub fn new(question: Question, rng: &mut Rng) -> Self {
        Self { asking: Asking::new(question, rng), removed: Vec::new(), votes: None, call: None }
    }

    pub fn is_sound(&self) -> bool {
        self.asking.is_sound()
            && !self.removed.contains(&self.right())
            && self.call.is_none_or(|call| !self.is_a_choice() || call.place < self.asking.places())
    }

    fn is_a_choice(&self) -> bool {
        self.asking.question().kind.input() == Input::One
    }

    pub fn fitting(&self) -> Vec<Lifeline> {
        let fits = [
            (Lifeline::FiftyFifty, self.is_a_choice() && self.asking.places() > 2),
            (Lifeline::Audience, self.is_a_choice()),
            (Lifeline::Friend, true),
        ];
        fits.into_iter().filter_map(|(lifeline, fits)| fits.then_some(lifeline)).collect()
    }

    fn right(&self) -> usize {
        let key = self.asking.key();
        (0..self.asking.places())
            .find(|&place| key.as_ref().is_some_and(|key| key.has(place)))
            .unwrap_or_default()
    }

    fn open_places(&self) -> impl Iterator<Item = usize> {
        (0..self.asking.places()).filter(|place| !self.removed.contains(place))
    }

    pub fn consult(&mut self, lifeline: Lifeline, step: usize, rng: &mut Rng) {
        match lifeline {
            Lifeline::FiftyFifty => {
                let wrong = self.open_places().filter(|&place| place != self.right());
                self.removed = wrong.choose_multiple(rng, self.asking.places() - 2);
            }
            Lifeline::Audience => self.votes = Some(self.vote(step, rng)),
            Lifeline::Friend => self.call = Some(self.phone(step, rng)),
        }
    }

    /// The answer that a helper believes in: right 95% of the time on the first step, and 53% on
    /// the last.
    fn belief(&self, step: usize, rng: &mut Rng) -> usize {
        let mistaken = rng.random_bool(0.05 + 0.03 * step as f64);
        if !self.is_a_choice() {
            return mistaken.into();
        }
        let wrong = self.open_places().filter(|&place| place != self.right()).choose(rng);
        wrong.filter(|_| mistaken).unwrap_or(self.right())
    }

    fn vote(&self, step: usize, rng: &mut Rng) -> Vec<u8> {
        let favourite = self.belief(step, rng);
        let mut weights = vec![0_u32; self.asking.places()];
        self.open_places().for_each(|place| weights[place] = rng.random_range(4..20));
        weights[favourite] = rng.random_range(22..30) + 5 * 14_u32.saturating_sub(step as u32);
        let total: u32 = weights.iter().sum();
        let mut percents: Vec<_> =
            weights.iter().map(|weight| (weight * 100 / total) as u8).collect();
        percents[favourite] += 100 - percents.iter().sum::<u8>();
        percents
    }

    fn phone(&self, step: usize, rng: &mut Rng) -> Call {
        let place = self.belief(step, rng);
        Call { greeting: [0, 1, 2, 3].choose(rng).copied().unwrap_or_default(), place }
    }

    pub fn friend_says(&self, step: usize) -> Option<Vec<Message>> {
        let Call { greeting, place } = self.call?;
        let greeting = match greeting {
            0 => message!(friend_garden),
            1 => message!(friend_moment),
            2 => message!(friend_kettle),
            _ => message!(friend_really),
        };
        if !self.is_a_choice() {
            let kind = &self.asking.question().kind;
            let known = kind
                .key()
                .filter(|_| place == 0)
                .map(|key| message!(friend_says, answer = kind.spell(&key)));
            return Some(vec![greeting, known.unwrap_or_else(|| message!(friend_does_not_know))]);
        }
        let (letter, answer) = (LETTERS[place], self.asking.item_at(place));
        let (verdict, farewell) = match step / 5 {
            0 => (message!(friend_knows, letter = letter, answer = answer), message!(friend_sure)),
            1 => (
                message!(friend_believes, letter = letter, answer = answer),
                message!(friend_fairly_sure),
            ),
            _ => (
                message!(friend_guesses, letter = letter, answer = answer),
                message!(friend_unsure),
            ),
        };
        Some(vec![greeting, verdict, farewell])
    }
}
