//! A set or a previewed file as the page holds it: one page of it, and the edits on their way.

use std::{cell::Cell, rc::Rc};

use api::{
    Error,
    commands::{EditQuestions, QuestionPage},
    questions::{Edit, Editing, Filter, Page},
};
use leptos::prelude::*;

use crate::{
    backend::Scope,
    state::{fail, select},
};

const RETRY_MS: u64 = 2000;

#[derive(Clone, Copy)]
pub struct OpenSet {
    editing: StoredValue<Editing>,
    scope: Scope,
    pub filter: RwSignal<Filter>,
    /// `None` until the first has arrived.
    pub page: RwSignal<Option<Result<Page, Error>>>,
    pub saving: RwSignal<Saving>,
    /// From the first edit on, answered or not.
    pub is_edited: StoredValue<bool>,
    /// The control that had the focus in a form that is being made anew, by its test id.
    pub refocused: StoredValue<Option<&'static str>>,
    /// The index of the question that was deleted last, and the epoch that began then.
    pub deleted: RwSignal<Option<(usize, u32)>>,
    is_asking: StoredValue<bool>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Saving {
    Untouched,
    Done,
    Failed,
}

/// One field's edits. Of those that wait for their turn, only the latest is sent.
#[derive(Clone)]
pub struct Typing {
    set: OpenSet,
    epoch: u32,
    waiting: Rc<Cell<Option<Edit>>>,
    sent: Rc<Cell<u32>>,
}

impl OpenSet {
    pub fn new(editing: Editing) -> Self {
        let open = Self {
            editing: StoredValue::new(editing),
            scope: Scope::new(),
            filter: RwSignal::default(),
            page: RwSignal::new(None),
            saving: RwSignal::new(Saving::Untouched),
            is_edited: StoredValue::new(false),
            refocused: StoredValue::new(None),
            deleted: RwSignal::new(None),
            is_asking: StoredValue::new(false),
        };
        let changes = select(|view| view.library);
        Effect::new(move || {
            open.filter.track();
            changes.with(|_| open.ask());
        });
        open
    }

    /// In turn with the edits, so that a form never opens on an older text than was typed.
    fn ask(self) {
        if self.is_asking.try_update_value(|asking| std::mem::replace(asking, true)) == Some(false)
        {
            let request = move || {
                self.is_asking.try_set_value(false);
                Some(QuestionPage {
                    editing: self.editing.try_get_value()?,
                    filter: self.filter.try_get_untracked()?,
                })
            };
            self.scope.send(request, move |page| {
                if !self.is_asking.get_value() {
                    self.page.set(Some(page));
                }
            });
        }
    }

    pub fn part<P: Default + PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&Page) -> P + Send + Sync + 'static,
    ) -> Memo<P> {
        Memo::new(move |_| {
            self.page.track();
            self.peek(&part)
        })
    }

    fn peek<P: Default>(self, part: impl Fn(&Page) -> P) -> P {
        self.page.with_untracked(|page| page.iter().flatten().next().map(part).unwrap_or_default())
    }

    pub fn is_set(self) -> bool {
        self.editing.with_value(|editing| *editing != Editing::Import)
    }

    pub fn open(self, open: Option<usize>) {
        let page = self.peek(|page| page.page);
        self.filter.update(|filter| (filter.open, filter.page) = (open, page));
    }

    /// For all but typing. The question that it concerns is opened.
    pub fn edit(self, edit: Edit) {
        self.is_edited.set_value(true);
        let command = EditQuestions {
            editing: self.editing.get_value(),
            epoch: self.peek(|page| page.epoch),
            edit,
        };
        self.deleted.set(if let Edit::Remove(index) = command.edit {
            Some((index, command.epoch + 1))
        } else {
            None
        });
        self.scope.send(
            move || Some(command),
            move |result| {
                if let Some(index) = self.note(result) {
                    self.open(index);
                }
            },
        );
    }

    pub fn typing(self) -> Typing {
        Typing {
            set: self,
            epoch: self.peek(|page| page.epoch),
            waiting: Rc::default(),
            sent: Rc::default(),
        }
    }

    fn note<T>(self, result: Result<T, Error>) -> Option<T> {
        match &result {
            Ok(_) => self.saving.set(Saving::Done),
            // A second click, on what the first has already changed.
            Err(Error::Gone(_)) => {}
            Err(error) => {
                self.saving.set(Saving::Failed);
                fail(error.clone());
            }
        }
        result.ok()
    }
}

impl Typing {
    /// What the disk refuses is sent again, until it is saved or something newer is typed.
    pub fn send(&self, edit: Edit) {
        let Self { set: open, epoch, waiting, sent } = self.clone();
        let (editing, typing) = (open.editing.get_value(), self.clone());
        open.is_edited.set_value(true);
        if waiting.replace(Some(edit)).is_some() {
            return;
        }
        sent.set(sent.get() + 1);
        let (number, taken) = (sent.get(), Rc::new(Cell::new(None)));
        let kept = taken.clone();
        let command = move || {
            let edit = waiting.take()?;
            kept.set(Some(edit.clone()));
            Some(EditQuestions { editing, epoch, edit })
        };
        open.scope.send(command, move |result| {
            if let (Err(Error::Disk(_)), Some(edit)) = (&result, taken.take()) {
                open.scope.after(RETRY_MS, move || {
                    if sent.get() == number {
                        typing.send(edit);
                    }
                });
            }
            open.note(result);
        });
    }
}
