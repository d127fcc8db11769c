//! Deals questions of rising difficulty, and remembers which a player has seen.

use std::collections::{HashMap, HashSet, VecDeque};

use api::questions::Card;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::Rng;

const TIERS: usize = 5;
const STEPS_PER_TIER: usize = 3;
/// Three to be asked, and spares for a game that is reopened. The save holds them, so the set may
/// be removed.
const HELD_PER_TIER: usize = 8;
const REMEMBERED: usize = 5000;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Deck {
    tiers: Vec<VecDeque<Card>>,
    seen: Seen,
    /// The keys of the questions that this game has drawn. `seen` may hold those of earlier games
    /// too.
    #[serde(default)]
    drawn: Vec<u32>,
}

/// The keys of the questions shown to a player, oldest first.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Seen(VecDeque<u32>);

impl Seen {
    /// Adds what another has seen, as the most recent.
    pub fn absorb(&mut self, other: &Self) {
        let newer: HashSet<_> = other.0.iter().collect();
        self.0.retain(|key| !newer.contains(key));
        self.0.extend(&other.0);
        self.0.drain(..self.0.len().saturating_sub(REMEMBERED));
    }
}

impl Deck {
    pub fn new(questions: &[Card], junior: bool, seen: &Seen, rng: &mut Rng) -> Self {
        let age: HashMap<_, _> = seen.0.iter().copied().zip(0_usize..).collect();
        // Unseen questions first, then those seen longest ago.
        let mut freshest = |mut tier: Vec<&Card>, count| {
            tier.shuffle(rng);
            tier.sort_by_key(|question| age.get(&question.key()).map(|age| age / HELD_PER_TIER));
            tier.into_iter().take(count).cloned().collect::<VecDeque<_>>()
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
        Self { tiers, seen: Seen::default(), drawn: Vec::new() }
    }

    pub fn size(&self) -> usize {
        self.tiers.iter().map(VecDeque::len).sum()
    }

    pub fn cards(&self) -> impl Iterator<Item = &Card> {
        self.tiers.iter().flatten()
    }

    pub fn seen(&self) -> &Seen {
        &self.seen
    }

    /// Passes on what was seen before this game, for one that follows it.
    pub fn carry(&mut self, mut earlier: Seen) {
        earlier.absorb(&self.seen);
        self.seen = earlier;
    }

    /// How many questions have not been drawn.
    pub fn left(&self) -> usize {
        self.tiers.iter().flatten().filter(|question| !self.drawn.contains(&question.key())).count()
    }

    /// Never the same question twice: when a step's own tier is used up, the nearest other serves.
    pub fn draw(&mut self, step: usize) -> Option<Card> {
        let mut nearest: Vec<_> = self.tiers.iter().enumerate().collect();
        nearest.sort_by_key(|(index, _)| index.abs_diff(step / STEPS_PER_TIER));
        let mut questions = nearest.into_iter().flat_map(|(_, tier)| tier);
        let question = questions.find(|question| !self.drawn.contains(&question.key()))?.clone();
        self.drawn.push(question.key());
        self.seen.absorb(&Seen([question.key()].into()));
        Some(question)
    }

    /// Release 1.0 kept no list of the questions drawn: they are the last `count` that it saw.
    pub fn recall_drawn(&mut self, count: usize) {
        if self.drawn.is_empty() {
            self.drawn = self.seen.0.iter().rev().take(count).copied().collect();
        }
    }
}

/// By stated difficulty where that fills every tier; otherwise the set is cut evenly, easiest
/// first.
fn into_tiers(questions: &[Card]) -> Vec<Vec<&Card>> {
    let mut keys = HashSet::new();
    let mut sorted: Vec<_> =
        questions.iter().filter(|question| keys.insert(question.key())).collect();
    let difficulty = |question: &Card| question.difficulty.unwrap_or(3);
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
