//! The editor, and the list of sets.

use serde::{Deserialize, Serialize};
use words::Message;

use super::{Credit, Draft, Written};
use crate::SetId;

pub const PAGE_ROWS: usize = 50;

/// What is being edited.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Editing {
    Set(SetId),
    /// The file that is being previewed.
    Import,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edit {
    Rename(String),
    /// The set's, as a tag such as `pt-BR`.
    Language(Option<String>),
    /// In a set it leaves the pictures as they are, since one may have arrived meanwhile.
    Change(usize, Draft),
    /// Of a question, and then of its answer.
    RemoveAnswer(usize, usize),
    /// The question's own, or else that of an answer.
    RemovePicture(usize, Option<usize>),
    Insert(usize, Draft),
    Remove(usize),
    Move {
        from: usize,
        to: usize,
    },
    Undo,
    Redo,
}

/// Which questions to list.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    pub search: String,
    pub faulty_only: bool,
    /// From 0.
    pub page: usize,
    /// The question that is being edited. It is listed whatever the rest says, on its own page.
    pub open: Option<usize>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page {
    pub title: String,
    pub language: Option<String>,
    pub total: usize,
    pub faulty: usize,
    pub page: usize,
    pub pages: usize,
    pub rows: Vec<Listed>,
    pub open: Option<usize>,
    /// Rises whenever a question changes by other means than typing. An edit names the one that it
    /// was made at, so it cannot reach another question than was meant.
    pub epoch: u32,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listed {
    pub index: usize,
    /// Where a file has it.
    pub source: Option<Message>,
    pub draft: Draft,
    /// Why it cannot be asked.
    pub fault: Option<Message>,
    /// Those of its texts that hold a formula or code.
    pub typeset: Vec<Written>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SetEntry {
    pub id: SetId,
    pub title: String,
    pub credit: Credit,
    /// The different ones that can be asked.
    pub questions: usize,
    pub unfinished: usize,
    /// Names the ranking that it is played in now.
    pub content: super::ContentKey,
    /// The same, unless it has been edited since it was last played.
    pub last_played: super::ContentKey,
}

/// The computer's own sets.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Library {
    pub built_in: usize,
    pub sets: Vec<SetEntry>,
    /// They can be restored for [`Library::DAYS_DELETED`] days.
    pub deleted: Vec<SetEntry>,
}

impl Library {
    pub const DAYS_DELETED: u64 = 30;
}
