//! One set, as its file holds it.

use std::collections::HashSet;

use api::{
    Board, PictureId, english,
    millionaire::SetEntry,
    questions::{Card, Draft},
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
    /// What names its board, where that is not `id`.
    #[serde(default)]
    content: Option<String>,
    /// What named the boards that it has been played on.
    #[serde(default)]
    played_as: Vec<String>,
    /// The name of the file that it came from.
    #[serde(default)]
    pub source: String,
}

/// What is needed of a set without its questions.
#[derive(Clone)]
pub(crate) struct Summary {
    pub entry: SetEntry,
    pub source: String,
    /// The one that it is played on now, and then the earlier ones.
    pub boards: Vec<Board>,
    pub pictures: Vec<PictureId>,
}

impl Document for QuestionSet {
    const VERSION: u64 = 2;
}

/// A class that imports one file shares one board. Release 1.0 named its sets the same way.
pub(crate) fn content_key(cards: &[Card]) -> String {
    let keys: Vec<_> = cards.iter().flat_map(|card| card.key().to_le_bytes()).collect();
    hex::encode(picture::fingerprint(&keys))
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
        }
        self
    }

    /// The questions that can be asked.
    pub fn cards(&self) -> Vec<Card> {
        self.drafts.iter().filter_map(Draft::card).collect()
    }

    pub fn follow_content(&mut self) {
        self.content = Some(content_key(&self.cards()));
    }

    /// Returns whether it is the first time with these questions.
    pub(super) fn note_playing(&mut self) -> bool {
        let name = self.content.as_ref().unwrap_or(&self.id);
        let is_new = !self.played_as.contains(name);
        self.played_as.extend(is_new.then(|| name.clone()));
        is_new
    }

    pub fn origin(&self) -> Origin {
        Origin {
            set: Some(self.id.clone()),
            title: self.title.clone(),
            credit: self.credit.clone(),
            content: self.content.clone(),
        }
    }

    pub fn pictures(&self) -> impl Iterator<Item = &PictureId> {
        self.drafts.iter().filter_map(|draft| draft.picture.as_ref())
    }

    pub fn summary(&self) -> Summary {
        let (cards, board) = (self.cards(), self.origin().board());
        let earlier = self
            .played_as
            .iter()
            .map(|name| Origin { content: Some(name.clone()), ..self.origin() }.board());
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
            boards: [board.clone()]
                .into_iter()
                .chain(earlier.filter(|earlier| *earlier != board))
                .collect(),
            pictures: self.pictures().cloned().collect(),
        }
    }
}
