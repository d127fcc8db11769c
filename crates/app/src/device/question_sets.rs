//! The question sets that are kept on this computer.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use api::{Error, english, message};
use games::millionaire::Origin;
use quiz::Question;
use serde::{Deserialize, Serialize};

use super::bulletin::Bulletin;
use crate::store::{
    documents::{self, Document, Unusable},
    files_in,
};

#[derive(Serialize, Deserialize)]
pub(crate) struct QuestionSet {
    pub id: String,
    pub title: String,
    pub credit: String,
    pub questions: Vec<Question>,
}

impl Document for QuestionSet {}

impl QuestionSet {
    pub fn origin(&self) -> Origin {
        Origin {
            set: Some(self.id.clone()),
            title: self.title.clone(),
            credit: self.credit.clone(),
        }
    }

    /// A question that a set repeats is asked only once.
    pub fn count_distinct(questions: &[Question]) -> usize {
        questions.iter().map(Question::key).collect::<HashSet<_>>().len()
    }
}

pub(crate) struct QuestionSets {
    folder: PathBuf,
    bulletin: Arc<Bulletin>,
}

impl QuestionSets {
    pub(super) fn new(folder: PathBuf, bulletin: Arc<Bulletin>) -> Self {
        Self { folder, bulletin }
    }

    fn path(&self, id: &str) -> Result<PathBuf, Error> {
        let plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        plain.then(|| self.folder.join(format!("{id}.json"))).ok_or(Error::Gone)
    }

    fn read(&self, path: &Path) -> Result<QuestionSet, Unusable> {
        self.bulletin.read(path, message!(file_question_set), message!(file_question_set_remedy))
    }

    /// `None` if there is none, or it was damaged and is now set aside.
    pub fn find(&self, id: &str) -> Result<Option<QuestionSet>, Error> {
        match self.read(&self.path(id)?) {
            Ok(set) => Ok(Some(set)),
            Err(Unusable::Missing | Unusable::Damaged) => Ok(None),
            Err(Unusable::Newer) => Err(Error::storage(english!(released_set_newer))),
            Err(Unusable::Unreadable) => Err(Error::storage(english!(released_set_unreadable))),
        }
    }

    /// Those that can be played, by title. The others are reported.
    pub fn all(&self) -> Vec<QuestionSet> {
        let files = files_in(&self.folder, "json");
        let mut sets: Vec<_> = files.iter().filter_map(|path| self.read(path).ok()).collect();
        sets.sort_by(|a, b| a.title.cmp(&b.title));
        sets
    }

    pub fn keep(&self, set: &QuestionSet) -> Result<(), Error> {
        documents::write(&self.path(&set.id)?, set)?;
        self.bulletin.library_changed();
        Ok(())
    }

    pub fn remove(&self, id: &str) -> Result<(), Error> {
        let path = self.path(id)?;
        if path.exists() {
            fs::remove_file(path)?;
        }
        self.bulletin.library_changed();
        Ok(())
    }
}
