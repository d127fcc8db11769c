//! Changes to a set, each of which can be taken back.

use std::time::{Duration, Instant};

use api::{
    Error, Missing, PictureId, Refusal,
    questions::{Draft, Edit, MOST_QUESTIONS, QuestionId, QuizError, Span},
};
use serde::{Deserialize, Serialize};

use super::set::{QuestionSet, tidy_title};

const REMEMBERED: usize = 200;
/// Typing with no longer pause than this is one step.
const PAUSE: Duration = Duration::from_secs(2);
/// Far beyond what can be asked, so that a long paste can be cut down and is not refused.
const LONGEST_DRAFT: usize = 100_000;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Step {
    Rename(String),
    Language(Option<String>),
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
    /// For a question, or else one of its answers. Typing goes on meanwhile.
    Picture(QuestionId, Option<usize>, PictureId),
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
        save: impl FnOnce(&mut QuestionSet, &Step) -> Result<(), Error>,
    ) -> Result<Option<usize>, Error> {
        let (step, typed_in) = match &request {
            Request::Step(step) => (step.clone(), None),
            Request::Picture(id, answer, picture) => {
                let index =
                    set.drafts.iter().position(|draft| draft.id == *id).ok_or(Missing::Question)?;
                let mut draft = set.drafts[index].clone();
                draft.set_picture(*answer, Some(picture.clone()));
                (Step::Change(index, draft), None)
            }
            Request::Typed(edit) => match edit.clone() {
                Edit::Undo => (self.undo.last().ok_or(Refusal::NothingToUndo)?.clone(), None),
                Edit::Redo => (self.redo.last().ok_or(Refusal::NothingToUndo)?.clone(), None),
                Edit::Rename(title) => (Step::Rename(title), Some(None)),
                Edit::Language(tag) => (Step::Language(tag.map(|tag| tidy_title(&tag))), None),
                edit @ (Edit::Change(index, _)
                | Edit::RemoveAnswer(index, _)
                | Edit::RemovePicture(index, _)) => {
                    let typed_in = matches!(edit, Edit::Change(..)).then_some(Some(index));
                    (
                        Step::Change(
                            index,
                            edited(set.drafts.get(index).ok_or(Missing::Question)?, edit)?,
                        ),
                        typed_in,
                    )
                }
                Edit::Insert(index, draft) => {
                    (Step::Insert(index, Draft { id: QuestionId(rand::random()), ..draft }), None)
                }
                Edit::Remove(index) => (Step::Remove(index), None),
                Edit::Move { from, to } => (Step::Move { from, to }, None),
            },
        };
        let index = step.index();
        let back = step.clone().take(set)?;
        if let Err(error) = save(set, &step) {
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
        self.epoch += u32::from(typed_in.is_none() && !matches!(request, Request::Picture(..)));
        Ok(index)
    }

    /// Those that an undo or a redo would bring back.
    pub fn pictures(&self) -> impl Iterator<Item = &PictureId> {
        let drafts = self.undo.iter().chain(&self.redo).flat_map(|step| match step {
            Step::Change(_, draft) | Step::Insert(_, draft) => std::slice::from_ref(draft),
            Step::ReplaceAll(drafts) => drafts,
            Step::Rename(_) | Step::Language(_) | Step::Remove(_) | Step::Move { .. } => &[],
        });
        drafts.flat_map(Draft::pictures)
    }
}

/// What an edit of one question makes of it.
pub(crate) fn edited(old: &Draft, edit: Edit) -> Result<Draft, Error> {
    let mut draft = old.clone();
    match edit {
        Edit::RemoveAnswer(_, answer) => draft.remove_answer(answer),
        Edit::RemovePicture(_, answer) => draft.set_picture(answer, None),
        Edit::Change(_, new) => {
            let new = checked(new)?;
            // Signs that were stored as plain text stay so until somebody types a formula beside them.
            let markup = old.markup || formulas(&new) > formulas(old);
            draft = Draft {
                markup,
                picture: draft.picture,
                answer_pictures: draft.answer_pictures,
                ..new
            };
        }
        _ => return Err(Missing::Question.into()),
    }
    Ok(draft)
}

/// Pieces of code count too.
fn formulas(draft: &Draft) -> usize {
    draft
        .texts()
        .flat_map(|text| typeset::written(text, true).spans)
        .filter(|span| !matches!(span, Span::Text(_)))
        .count()
}

/// Refuses what no page would send.
fn checked(draft: Draft) -> Result<Draft, Error> {
    let texts = draft.texts().chain([&draft.unit, &draft.tolerance]);
    if texts.map(|text| text.len() + 1).sum::<usize>()
        + draft.ticked.len()
        + draft.answer_pictures.len()
        > LONGEST_DRAFT
    {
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
            Self::Rename(_) | Self::Language(_) | Self::Remove(_) | Self::ReplaceAll(_) => None,
        }
    }

    /// Returns the step that takes it back.
    pub(super) fn take(self, set: &mut QuestionSet) -> Result<Self, Error> {
        let faults = |step: &Self| match step {
            Self::Change(_, draft) | Self::Insert(_, draft) => usize::from(draft.fault().is_some()),
            _ => 0,
        };
        let added = faults(&self);
        let back = self.make(set)?;
        if let Some(count) = set.faulty.take().filter(|_| !matches!(back, Self::ReplaceAll(_))) {
            set.faulty = (count + added - faults(&back)).into();
        }
        Ok(back)
    }

    fn make(self, set: &mut QuestionSet) -> Result<Self, Error> {
        let drafts = &mut set.drafts;
        let count = drafts.len();
        Ok(match self {
            Self::Rename(title) => {
                Self::Rename(std::mem::replace(&mut set.title, tidy_title(&title)))
            }
            Self::Language(tag) => Self::Language(std::mem::replace(&mut set.language, tag)),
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
