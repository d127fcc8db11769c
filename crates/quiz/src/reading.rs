//! What was found in a file.

use std::collections::BTreeSet;

use api::{
    Message,
    import::{KeyDoubt, Layout, Place, Skipped},
    message,
    questions::{Credit, Draft, KindName, Question},
};

use crate::blocks::{Extras, Leftovers};

#[derive(Debug, Clone, Default)]
pub struct Reading {
    /// Every question of the file, whether or not it can be asked.
    pub entries: Vec<Entry>,
    pub(crate) unused: Leftovers,
    /// The names of pictures that their questions' kind cannot show.
    pub(crate) unshown_pictures: BTreeSet<String>,
    pub key_doubt: Option<KeyDoubt>,
    /// How the file was understood.
    pub layout: Layout,
    /// Spreadsheets only: each column's heading and first value.
    pub columns: Vec<(String, String)>,
    pub concerns: Vec<Message>,
    /// Whose questions they are, where the form tells.
    pub credit: Credit,
    /// For a file that this app exported. Its unfinished questions belong to the set too.
    pub exported: Option<Exported>,
}

/// What an exported file says of the whole set, in its first row.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Exported {
    pub credit: Credit,
    /// Empty, unless the set has kept a ranking that does not follow from its questions alone.
    pub ranking: String,
    /// A tag such as `pt-BR`, or empty.
    pub language: String,
}

/// A question as a file gives it.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Entry {
    pub place: Place,
    pub draft: Draft,
    /// What is wrong, where the draft alone does not show it.
    pub trouble: Option<Message>,
    /// The name of its picture, for [`Document::picture`](crate::Document::picture).
    pub picture: Option<String>,
    /// The same, by the index of each answer.
    pub answer_pictures: Vec<Option<String>>,
}

impl Entry {
    pub(crate) fn new(place: Place, draft: Draft) -> Self {
        Self { place, draft, ..Self::default() }
    }

    /// `right` has the index of each answer that is right.
    pub(crate) fn keyed(mut self, right: &[usize]) -> Self {
        self.set_key(right);
        self
    }

    pub(crate) fn set_key(&mut self, right: &[usize]) {
        if right.len() > 1 || self.draft.kind == KindName::Multi {
            (self.draft.kind, self.draft.ticked) = (KindName::Multi, right.to_vec());
        } else {
            self.draft.right = right.first().copied();
        }
    }

    pub(crate) fn troubled(mut self, trouble: Message) -> Self {
        self.flag(trouble);
        self
    }

    pub fn flag(&mut self, trouble: Message) {
        self.trouble.get_or_insert(trouble);
    }

    /// Takes what stands among the question's text, or among that of an answer.
    pub(crate) fn take(&mut self, answer: Option<usize>, extras: &Extras) {
        for (_, name) in &extras.pictures {
            let slot = match answer {
                None => &mut self.picture,
                Some(index) => {
                    self.answer_pictures.resize(self.answer_pictures.len().max(index + 1), None);
                    &mut self.answer_pictures[index]
                }
            };
            if slot.get_or_insert_with(|| name.clone()) != name {
                self.flag(message!(import_lost_second_picture));
            }
        }
        if let Some(loss) = extras.loss {
            self.flag(loss.trouble());
        }
    }

    pub fn picture_names(&self) -> impl Iterator<Item = &String> {
        self.picture.iter().chain(self.answer_pictures.iter().flatten())
    }

    /// Why it cannot be asked.
    pub fn fault(&self) -> Option<Message> {
        self.trouble.clone().or_else(|| self.draft.fault())
    }

    pub fn finished(&self) -> Option<Question> {
        self.trouble.is_none().then(|| self.draft.finished())?
    }

    pub fn skipped_for(&self, why: Message) -> Skipped {
        Skipped { place: self.place.clone(), why }
    }

    /// An exported file keeps its texts as they are, and says itself where formulas may be.
    fn tidy(&mut self, is_exported: bool) {
        let Draft { question, answers, prompts, explanation, category, .. } = &mut self.draft;
        for text in
            [question, explanation, category].into_iter().chain(answers.iter_mut()).chain(prompts)
        {
            tidy(text, is_exported);
        }
        while answers.len() > self.answer_pictures.len()
            && answers.pop_if(|last| last.is_empty()).is_some()
        {}
        let has_signs = |text: &String| {
            text.contains(['$', '`']) || text.contains("\\(") || text.contains("\\[")
        };
        if !is_exported {
            let markup = self.draft.texts().any(has_signs);
            self.draft.markup = markup;
        }
    }
}

impl Reading {
    pub(crate) fn of(entries: Vec<Entry>) -> Self {
        Self { entries, ..Self::default() }
    }

    /// Those that can be asked.
    pub fn questions(&self) -> Vec<Question> {
        self.entries.iter().filter_map(Entry::finished).collect()
    }

    /// All others, with their reasons.
    pub fn skipped(&self) -> impl Iterator<Item = Skipped> {
        self.entries.iter().filter_map(|entry| Some(entry.skipped_for(entry.fault()?)))
    }

    pub fn unused(&self) -> &[api::import::Unused] {
        &self.unused.0
    }

    /// What must be answered before the file can be played whole.
    pub fn open_doubt(&self) -> Option<&KeyDoubt> {
        self.key_doubt.as_ref().filter(|doubt| !doubt.is_settled)
    }

    /// All that a preview would say besides the skipped questions.
    pub fn console_notes(&self) -> impl Iterator<Item = Message> {
        let unused = self.unused().iter().map(|unused| {
            message!(
                console_unused,
                what = unused.what.clone(),
                text = unused.text.replace('\n', " ")
            )
        });
        unused
            .chain(self.concerns.iter().map(|doubt| message!(console_doubt, doubt = doubt.clone())))
    }

    pub(crate) fn playable(&self) -> usize {
        self.entries.iter().filter(|entry| entry.fault().is_none()).count()
    }

    /// Adds another part of the same file.
    pub(crate) fn extend(&mut self, other: Self) {
        self.entries.extend(other.entries);
        self.unused.extend(&other.unused);
        self.unshown_pictures.extend(other.unshown_pictures);
        if self.open_doubt().is_none() {
            self.key_doubt = other.key_doubt.or(self.key_doubt.take());
        }
    }

    pub(crate) fn tidied(mut self) -> Self {
        self.entries.iter_mut().for_each(|entry| entry.tidy(self.exported.is_some()));
        self
    }
}

/// Line breaks stay, and so does the indenting of a program.
fn tidy(text: &mut String, is_exported: bool) {
    let is_odd = |c: char| c.is_control() && c != '\n' || !is_exported && c == '\u{a0}';
    if text.contains(is_odd) {
        let keeps_tabs = text.contains('\n');
        *text = text
            .replace("\r\n", "\n")
            .replace(['\r', '\u{b}'], "\n")
            .replace(|c| is_odd(c) && !(keeps_tabs && c == '\t'), " ");
    }
    if text.trim().len() < text.len() {
        *text = text.trim().to_owned();
    }
}
