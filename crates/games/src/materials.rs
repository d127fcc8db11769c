//! What a game may ask for while it is dealt. Whoever deals does the reading.

use std::{
    borrow::Cow,
    collections::{HashSet, VecDeque},
};

use api::{
    Error, GameKind, Grid, Likeness, Order, Photo, PictureId, Ranking, RankingKey, SetId, Turns,
    fingerprint_text,
    jigsaw::{Cloth, Grip},
    packs::Pack,
    questions::{Origin, Question, QuestionId},
    rabbit::Pace,
};
use image::RgbImage;
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use crate::{Rng, boxes::Boxes};

const MOST_SEEN: usize = 5000;

pub trait Materials {
    fn today(&self) -> Day;

    fn habits(&self) -> &Habits;

    /// Whether the game is for a room's guest, whose pieces the host's computer has to cut.
    fn is_for_a_guest(&self) -> bool;

    /// The one in the image area, as its square.
    fn photo(&self) -> Result<Photo, Error>;

    /// The same, for a game that needs all of it.
    fn whole_photo(&self) -> Result<Photo, Error> {
        self.photo()
    }

    fn likeness(&self, picture: &PictureId, grid: Grid, turns: Turns) -> Result<Likeness, Error>;

    /// How busy a square is, from 0 to about 20.
    fn complexity(&self, picture: &PictureId) -> Result<f32, Error>;

    /// All of a picture, with one pixel for each part of that many columns and rows.
    fn swatches(&self, picture: &PictureId, size: (u32, u32)) -> Result<RgbImage, Error>;

    fn packs(&self) -> Vec<Pack>;

    /// Those of a set, or else the built-in ones.
    fn questions(&self, set: Option<&SetId>) -> Result<(Origin, Cow<'static, [Question]>), Error>;

    /// For each set, what it is played as now and then what it was played as before its edits.
    fn sets(&self) -> Vec<Vec<Origin>>;
}

/// A date where the player is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Day {
    /// As YYYY-MM-DD.
    pub date: String,
    /// 1 January of the year 1 is day 1.
    pub number: u32,
}

/// What a player's runs have shown of them, for the next deal.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Habits {
    pub pace: Pace,
    pub cloth: Cloth,
    pub grip: Grip,
    pub questions_seen: Seen,
    pub questions_missed: Boxes,
}

/// The questions that a player has been shown, oldest first.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Seen(VecDeque<QuestionId>);

impl Day {
    /// The same for everyone on this date.
    pub fn rng(&self) -> Rng {
        Rng::seed_from_u64(self.number.into())
    }

    pub fn ranking(&self, game: GameKind, puzzle: &[u8]) -> Ranking {
        let puzzle = fingerprint_text(puzzle)[..16].to_owned();
        Ranking::new(RankingKey::Daily { game, date: self.date.clone(), puzzle }, Order::LowestTime)
    }
}

impl Habits {
    /// How they like a jigsaw's table.
    pub(crate) fn table(&self) -> (Cloth, Grip) {
        (self.cloth, self.grip)
    }
}

impl Seen {
    pub fn add(&mut self, latest: &[QuestionId]) {
        let newer: HashSet<_> = latest.iter().collect();
        self.0.retain(|id| !newer.contains(id));
        self.0.extend(latest);
        self.0.drain(..self.0.len().saturating_sub(MOST_SEEN));
    }

    pub fn iter(&self) -> impl Iterator<Item = QuestionId> {
        self.0.iter().copied()
    }
}
