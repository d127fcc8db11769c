//! One set, as its file holds it.

use std::sync::OnceLock;

use api::{
    PictureId, SetId,
    questions::{ContentKey, Credit, Draft, Origin, Question, SetEntry},
};
use quiz::content_key;
use serde::{Deserialize, Serialize};
use store::documents::Document;

const LONGEST_TITLE: usize = 60;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct QuestionSet {
    pub id: SetId,
    pub title: String,
    pub credit: Credit,
    pub drafts: Vec<Draft>,
    pinned: Option<Pinned>,
    /// What named the rankings that it has been played in.
    played_as: Vec<ContentKey>,
    /// The name of the file that it came from.
    pub source: String,
    /// A tag such as `pt-BR`.
    pub language: Option<String>,
    /// Differs each time that the whole is written.
    pub(super) edition: u32,
    /// How many drafts have a fault, once they are counted. Each edit keeps it true.
    #[serde(skip)]
    pub(super) faulty: OnceLock<usize>,
}

/// The key that a set is played under for as long as its questions have that `content`.
#[derive(Clone, Serialize, Deserialize)]
struct Pinned {
    key: ContentKey,
    content: ContentKey,
}

/// What is needed of a set without its questions.
#[derive(Clone)]
pub(crate) struct Summary {
    pub entry: SetEntry,
    pub source: String,
    pub content: ContentKey,
    /// What it is played as now, and then what it was played as before.
    pub origins: Vec<Origin>,
    pub pictures: Vec<PictureId>,
}

impl Document for QuestionSet {
    const VERSION: u64 = 3;
}

pub(crate) fn tidy_title(text: &str) -> String {
    text.trim().chars().filter(|c| !c.is_control()).take(LONGEST_TITLE).collect()
}

impl QuestionSet {
    pub fn new(id: SetId, title: &str, credit: Credit, mut drafts: Vec<Draft>) -> Self {
        Draft::assign_ids(&mut drafts);
        Self {
            id,
            title: tidy_title(title),
            credit,
            drafts,
            pinned: None,
            played_as: Vec::new(),
            source: String::new(),
            language: None,
            edition: 0,
            faulty: OnceLock::new(),
        }
    }

    /// Those that can be asked.
    pub fn questions(&self) -> Vec<Question> {
        let spoken = |question| Question { language: self.language.clone(), ..question };
        self.drafts.iter().filter_map(Draft::finished).map(spoken).collect()
    }

    pub(super) fn faulty(&self) -> usize {
        *self
            .faulty
            .get_or_init(|| self.drafts.iter().filter(|draft| draft.fault().is_some()).count())
    }

    /// Its present questions play under this key.
    pub fn pin(&mut self, key: ContentKey) {
        self.pinned = Some(Pinned { key, content: content_key(&self.questions()) });
    }

    /// `None` once its questions have changed.
    pub fn pinned_key(&self) -> Option<&ContentKey> {
        self.pinned
            .as_ref()
            .filter(|pinned| pinned.content == content_key(&self.questions()))
            .map(|pinned| &pinned.key)
    }

    /// Returns whether it is the first time with these questions.
    pub(super) fn note_playing(&mut self, key: &ContentKey) -> bool {
        let is_new = !self.played_as.contains(key);
        self.played_as.extend(is_new.then(|| key.clone()));
        is_new
    }

    /// `content` is the key of its questions.
    fn origin_with(&self, content: &ContentKey) -> Origin {
        let pinned = self.pinned.as_ref().filter(|pinned| pinned.content == *content);
        Origin {
            set: Some(self.id.clone()),
            title: self.title.clone(),
            credit: self.credit.clone(),
            content: pinned.map_or(content, |pinned| &pinned.key).clone(),
        }
    }

    pub fn to_play(&self) -> (Origin, Vec<Question>) {
        let questions = self.questions();
        (self.origin_with(&content_key(&questions)), questions)
    }

    pub fn pictures(&self) -> impl Iterator<Item = &PictureId> {
        self.drafts.iter().flat_map(Draft::pictures)
    }

    pub fn summary(&self) -> Summary {
        let questions = self.questions();
        let content = content_key(&questions);
        let now = self.origin_with(&content);
        // Numbered, or two rankings would have one name.
        let version = |(number, key): (usize, &ContentKey)| Origin {
            content: key.clone(),
            title: format!("{} · {number}", self.title),
            ..now.clone()
        };
        let earlier =
            (1..).zip(&self.played_as).filter(|(_, key)| **key != now.content).map(version);
        let played =
            self.played_as.iter().find(|key| **key == now.content).or(self.played_as.last());
        Summary {
            entry: SetEntry {
                id: self.id.clone(),
                title: self.title.clone(),
                credit: self.credit.clone(),
                questions: Question::distinct(&questions).len(),
                unfinished: self.drafts.len() - questions.len(),
                content: now.content.clone(),
                last_played: played.unwrap_or(&now.content).clone(),
            },
            source: self.source.clone(),
            content,
            origins: [now.clone()].into_iter().chain(earlier).collect(),
            pictures: self.pictures().cloned().collect(),
        }
    }
}
