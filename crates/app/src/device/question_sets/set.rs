//! One set, as its file holds it.

use std::collections::{BTreeSet, HashSet};

use api::{
    Board, PictureId, english,
    millionaire::SetEntry,
    questions::{self, Card, Draft},
};
use games::millionaire::Origin;
use serde::{Deserialize, Serialize};

use crate::store::documents::Document;

const LONGEST_TITLE: usize = 60;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct QuestionSet {
    pub id: String,
    pub title: String,
    pub credit: String,
    #[serde(default)]
    pub drafts: Vec<Draft>,
    /// What format 1 has in place of `drafts`.
    #[serde(default, skip_serializing)]
    questions: Vec<Card>,
    /// For as long as its questions are unchanged.
    #[serde(default)]
    inherited: Option<Inherited>,
    /// What named the boards that it has been played on.
    #[serde(default)]
    played_as: Vec<String>,
    /// The name of the file that it came from.
    #[serde(default)]
    pub source: String,
}

/// A board that release 1.0 would have given a set, and the [`content_key`] that it had then.
#[derive(Clone, Serialize, Deserialize)]
struct Inherited {
    board: String,
    content: String,
}

/// What is needed of a set without its questions.
#[derive(Clone)]
pub(crate) struct Summary {
    pub entry: SetEntry,
    pub source: String,
    pub content: String,
    /// The one that it is played on now, and then the earlier ones.
    pub boards: Vec<Board>,
    pub pictures: Vec<PictureId>,
}

impl Document for QuestionSet {
    const VERSION: u64 = 2;
}

/// The same for the same questions, answers and pictures, in any order. So a class that imports one
/// file shares one board.
pub(crate) fn content_key(cards: &[Card]) -> String {
    let key = |card: &Card| {
        let wrong = card.wrong.iter().map(|text| questions::key([text])).fold(0, u32::wrapping_add);
        [card.key(), wrong]
    };
    let keys: BTreeSet<_> = cards.iter().map(key).collect();
    hex::encode(picture::fingerprint(
        &keys.into_iter().flatten().flat_map(u32::to_le_bytes).collect::<Vec<_>>(),
    ))
}

/// How release 1.0 named a set, if it could have played this one.
pub(crate) fn released_key(cards: &[Card]) -> Option<String> {
    let keys: Vec<_> = cards.iter().flat_map(|card| card.key().to_le_bytes()).collect();
    let is_plain = |card: &Card| card.answer_count() == 4 && card.picture.is_none();
    cards.iter().all(is_plain).then(|| hex::encode(picture::fingerprint(&keys)))
}

/// A question that a set repeats is asked only once.
pub(crate) fn count_distinct(cards: &[Card]) -> usize {
    cards.iter().map(Card::key).collect::<HashSet<_>>().len()
}

pub(crate) fn tidy_title(text: &str) -> String {
    let title: String =
        text.trim().chars().filter(|c| !c.is_control()).take(LONGEST_TITLE).collect();
    if title.is_empty() { english!(untitled_question_set).to_owned() } else { title }
}

impl QuestionSet {
    pub fn new(id: String, title: &str, credit: &str, drafts: Vec<Draft>) -> Self {
        Self { id, title: tidy_title(title), credit: credit.to_owned(), drafts, ..Self::default() }
    }

    pub(super) fn upgraded(mut self) -> Self {
        if !self.questions.is_empty() {
            // Nobody noted then whether it was played.
            self.played_as.push(self.id.clone());
            self.drafts =
                std::mem::take(&mut self.questions).into_iter().map(Draft::from).collect();
            self.inherit(self.id.clone());
        }
        self
    }

    /// The questions that can be asked.
    pub fn cards(&self) -> Vec<Card> {
        self.drafts.iter().filter_map(Draft::card).collect()
    }

    /// Its present questions play on this board.
    pub fn inherit(&mut self, board: String) {
        self.inherited = Some(Inherited { board, content: content_key(&self.cards()) });
    }

    /// The board that it has from release 1.0, unless its questions have changed since.
    pub fn inherited_board(&self) -> Option<&str> {
        let inherited = self.inherited.as_ref()?;
        (inherited.content == content_key(&self.cards())).then_some(&inherited.board)
    }

    fn board_name(&self) -> String {
        self.inherited_board().map_or_else(|| content_key(&self.cards()), str::to_owned)
    }

    /// Returns whether it is the first time with these questions.
    pub(super) fn note_playing(&mut self) -> bool {
        let name = self.board_name();
        let is_new = !self.played_as.contains(&name);
        self.played_as.extend(is_new.then_some(name));
        is_new
    }

    pub fn origin(&self) -> Origin {
        Origin {
            set: Some(self.id.clone()),
            title: self.title.clone(),
            credit: self.credit.clone(),
            content: Some(self.board_name()),
        }
    }

    pub fn pictures(&self) -> impl Iterator<Item = &PictureId> {
        self.drafts.iter().filter_map(|draft| draft.picture.as_ref())
    }

    pub fn summary(&self) -> Summary {
        let (cards, origin) = (self.cards(), self.origin());
        let board = origin.board();
        let earlier = self
            .played_as
            .iter()
            .map(|name| Origin { content: Some(name.clone()), ..origin.clone() }.board());
        Summary {
            entry: SetEntry {
                id: self.id.clone(),
                title: self.title.clone(),
                credit: self.credit.clone(),
                questions: count_distinct(&cards),
                unfinished: self.drafts.len() - cards.len(),
                board: board.key.clone(),
            },
            source: self.source.clone(),
            content: content_key(&cards),
            boards: [board.clone()]
                .into_iter()
                .chain(earlier.filter(|earlier| *earlier != board))
                .collect(),
            pictures: self.pictures().cloned().collect(),
        }
    }
}
