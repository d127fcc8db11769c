//! Deals questions of rising difficulty.

use std::collections::HashMap;

use api::questions::{Question, QuestionId};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::{Rng, Seen};

const TIERS: usize = 5;
const STEPS_PER_TIER: usize = 3;
/// Three to be asked, and spares for a game that is reopened. The save holds them, so the set may
/// be removed.
const HELD_PER_TIER: usize = 8;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Deck {
    tiers: Vec<Vec<Question>>,
    drawn: Vec<QuestionId>,
}

impl Deck {
    pub fn new(questions: Vec<&Question>, junior: bool, seen: &Seen, rng: &mut Rng) -> Self {
        let age: HashMap<_, _> = seen.iter().zip(0_usize..).collect();
        // Unseen questions first, then those seen longest ago.
        let mut freshest = |mut tier: Vec<&Question>, count| {
            tier.shuffle(rng);
            tier.sort_by_key(|question| age.get(&question.id).map(|age| age / HELD_PER_TIER));
            tier.into_iter().take(count).cloned().collect::<Vec<_>>()
        };
        let tiers = into_tiers(questions);
        let tiers = if junior {
            let mut easiest = Vec::new();
            for tier in tiers {
                if easiest.len() < TIERS * STEPS_PER_TIER {
                    easiest.extend(tier);
                }
            }
            vec![freshest(easiest, TIERS * STEPS_PER_TIER)]
        } else {
            tiers.into_iter().map(|tier| freshest(tier, HELD_PER_TIER)).collect()
        };
        Self { tiers, drawn: Vec::new() }
    }

    pub fn size(&self) -> usize {
        self.tiers.iter().map(Vec::len).sum()
    }

    pub fn questions(&self) -> impl Iterator<Item = &Question> {
        self.tiers.iter().flatten()
    }

    pub fn drawn(&self) -> &[QuestionId] {
        &self.drawn
    }

    /// How many questions have not been drawn.
    pub fn left(&self) -> usize {
        self.tiers.iter().flatten().filter(|question| !self.drawn.contains(&question.id)).count()
    }

    /// Never the same question twice: when a step's own tier is used up, the nearest other serves.
    pub fn draw(&mut self, step: usize) -> Option<Question> {
        let mut nearest: Vec<_> = self.tiers.iter().enumerate().collect();
        nearest.sort_by_key(|(index, _)| index.abs_diff(step / STEPS_PER_TIER));
        let mut questions = nearest.into_iter().flat_map(|(_, tier)| tier);
        let question = questions.find(|question| !self.drawn.contains(&question.id))?.clone();
        self.drawn.push(question.id);
        Some(question)
    }
}

/// By stated difficulty where that fills every tier; otherwise the set is cut evenly, easiest
/// first.
fn into_tiers(mut sorted: Vec<&Question>) -> Vec<Vec<&Question>> {
    let difficulty = |question: &Question| question.difficulty.unwrap_or(3);
    sorted.sort_by_key(|question| difficulty(question));
    let stated: Vec<_> =
        sorted.chunk_by(|a, b| difficulty(a) == difficulty(b)).map(<[_]>::to_vec).collect();
    let count = sorted.len();
    if stated.len() == TIERS && stated.iter().all(|tier| tier.len() >= STEPS_PER_TIER) {
        stated
    } else if count < TIERS * STEPS_PER_TIER {
        sorted.chunks(STEPS_PER_TIER).map(<[_]>::to_vec).collect()
    } else {
        (0..TIERS)
            .map(|tier| sorted[tier * count / TIERS..(tier + 1) * count / TIERS].to_vec())
            .collect()
    }
}
