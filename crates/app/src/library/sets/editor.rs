//! Changes to a set, each of which can be taken back.

use std::time::{Duration, Instant};

use api::{
    Error, Missing, PictureId, Refusal,
    questions::{Draft, Edit, MOST_QUESTIONS, QuestionId, QuizError},
};

use super::set::{QuestionSet, tidy_title};

const REMEMBERED: usize = 200;
/// Typing with no longer pause than this is one step.
const PAUSE: Duration = Duration::from_secs(2);
/// Far beyond what can be asked, so that a long paste can be cut down and is not refused.
const LONGEST_DRAFT: usize = 100_000;

#[derive(Clone)]
pub(crate) enum Step {
    Rename(String),
    Change(usize, Draft),
    Insert(usize, Draft),
    Remove(usize),
    Move { from: usize, to: usize },
    ReplaceAll(Vec<Draft>),
}

/// What takes each change back, and what makes it again.
#[derive(Default)]
pub(super) struct History {
    undo: Vec<Step>,
    redo: Vec<Step>,
    /// The question, or with `None` the title, that was typed in last, and when.
    typing: Option<(Option<usize>, Instant)>,
    pub epoch: u32,
}

pub(crate) enum Request {
    Typed(Edit),
    /// Something that the page has not shown yet.
    Step(Step),
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Changes nothing unless `save` succeeds. Returns the index of the question concerned.
    pub fn edit(
        &mut self,
        set: &mut QuestionSet,
        request: Request,
        save: impl FnOnce(&mut QuestionSet) -> Result<(), Error>,
    ) -> Result<Option<usize>, Error> {
        let (step, typed_in) = match &request {
            Request::Step(step) => (step.clone(), None),
            Request::Typed(edit) => match edit.clone() {
                Edit::Undo => (self.undo.last().ok_or(Refusal::NothingToUndo)?.clone(), None),
                Edit::Redo => (self.redo.last().ok_or(Refusal::NothingToUndo)?.clone(), None),
                Edit::Rename(title) => (Step::Rename(title), Some(None)),
                Edit::Change(index, draft) => (Step::Change(index, draft), Some(Some(index))),
                Edit::Insert(index, draft) => {
                    (Step::Insert(index, Draft { id: QuestionId(rand::random()), ..draft }), None)
                }
                Edit::Remove(index) => (Step::Remove(index), None),
                Edit::Move { from, to } => (Step::Move { from, to }, None),
            },
        };
        let index = step.index();
        let back = step.take(set)?;
        if let Err(error) = save(set) {
            back.take(set)?;
            return Err(error);
        }
        let goes_on =
            self.typing.is_some_and(|(place, at)| Some(place) == typed_in && at.elapsed() < PAUSE);
        match request {
            Request::Typed(Edit::Undo) => self.redo.extend(self.undo.pop().map(|_| back)),
            Request::Typed(Edit::Redo) => self.undo.extend(self.redo.pop().map(|_| back)),
            _ if goes_on => {}
            _ => {
                self.redo.clear();
                self.undo.push(back);
                self.undo.drain(..self.undo.len().saturating_sub(REMEMBERED));
            }
        }
        self.typing = typed_in.map(|place| (place, Instant::now()));
        self.epoch += u32::from(typed_in.is_none());
        Ok(index)
    }

    /// Those that an undo or a redo would bring back.
    pub fn pictures(&self) -> impl Iterator<Item = &PictureId> {
        let drafts = self.undo.iter().chain(&self.redo).flat_map(|step| match step {
            Step::Change(_, draft) | Step::Insert(_, draft) => std::slice::from_ref(draft),
            Step::ReplaceAll(drafts) => drafts,
            Step::Rename(_) | Step::Remove(_) | Step::Move { .. } => &[],
        });
        drafts.filter_map(|draft| draft.picture.as_ref())
    }
}

/// Refuses what no page would send.
pub(crate) fn checked(draft: Draft) -> Result<Draft, Error> {
    let texts =
        [&draft.question, &draft.explanation, &draft.category].into_iter().chain(&draft.answers);
    if texts.map(|text| text.len() + 1).sum::<usize>() > LONGEST_DRAFT {
        return Err(QuizError::QuestionTooLong.into());
    }
    Ok(Draft { difficulty: draft.difficulty.map(|tier| tier.clamp(1, 5)), ..draft })
}

impl Step {
    fn index(&self) -> Option<usize> {
        match *self {
            Self::Change(index, _) | Self::Insert(index, _) | Self::Move { to: index, .. } => {
                Some(index)
            }
            Self::Rename(_) | Self::Remove(_) | Self::ReplaceAll(_) => None,
        }
    }

    /// Returns the step that takes it back.
    fn take(self, set: &mut QuestionSet) -> Result<Self, Error> {
        let drafts = &mut set.drafts;
        let count = drafts.len();
        Ok(match self {
            Self::Rename(title) => {
                Self::Rename(std::mem::replace(&mut set.title, tidy_title(&title)))
            }
            Self::ReplaceAll(all) => Self::ReplaceAll(std::mem::replace(drafts, all)),
            Self::Change(index, draft) if index < count => {
                let draft = Draft { id: drafts[index].id, ..checked(draft)? };
                Self::Change(index, std::mem::replace(&mut drafts[index], draft))
            }
            Self::Insert(..) if count >= MOST_QUESTIONS => return Err(QuizError::SetFull.into()),
            Self::Insert(index, draft) if index <= count => {
                drafts.insert(index, checked(draft)?);
                Self::Remove(index)
            }
            Self::Remove(index) if index < count => Self::Insert(index, drafts.remove(index)),
            Self::Move { from, to } if from.max(to) < count => {
                let draft = drafts.remove(from);
                drafts.insert(to, draft);
                Self::Move { from: to, to: from }
            }
            _ => return Err(Missing::Question.into()),
        })
    }
}
