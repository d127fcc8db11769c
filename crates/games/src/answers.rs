use api::questions::Card;
use rand::{Rng as _, seq::SliceRandom};

use crate::Rng;

/// Shuffles the wrong answers, unless their order is fixed. Returns the right one's place.
pub fn arrange(card: &mut Card, rng: &mut Rng) -> usize {
    card.fixed_place.unwrap_or_else(|| {
        card.wrong.shuffle(rng);
        rng.random_range(0..card.answer_count())
    })
}
