//! The only way to the backend: typed commands out, views in.

use std::{cell::RefCell, collections::VecDeque, pin::Pin, rc::Rc, time::Duration};

use api::{
    AppView, Error, Message, Move, Preferences, Refusal, RunId, Spec, Worded,
    commands::{
        Answer, Choose, Command, DismissNotice, Document, Export, Play, Refresh, SetPreferences,
        Start, ToggleFullScreen,
    },
};

use leptos::prelude::*;

use wasm_bindgen_futures::spawn_local;

pub use crate::transport::{join, try_again};
use crate::{
    state, transport,
    venue::{self, is_window},
    words::word,
};

const PREFERENCES: &str = "preferences";

fn accept(mut view: AppView) {
    if !is_window() {
        view.preferences = own_preferences();
    }
    state::accept(view).into_iter().for_each(|id| send(DismissNotice { id }));
}

/// A browser keeps its own. A room full of phones is silent until each is asked not to be.
fn own_preferences() -> Preferences {
    let kept = venue::recall(PREFERENCES).and_then(|json| serde_json::from_str(&json).ok());
    kept.unwrap_or(Preferences { sound: !venue::is_guest(), ..Preferences::default() })
}

/// Ends when there is something to show.
pub async fn connect() {
    transport::listen(|view| view.map_or_else(state::fail, accept)).await;
    if is_window() {
        call(Refresh {}).await.unwrap_or_else(state::fail);
    } else {
        state::amend(|view| view.preferences = own_preferences());
    }
}

pub async fn call<C: Command>(command: C) -> Result<C::Reply, Error> {
    let reply =
        exchange(C::NAME, serde_json::to_string(&command).map_err(Error::internal)?).await?;
    serde_json::from_value(reply).map_err(Error::internal)
}

/// The part of [`call`] that is the same for every command, kept apart so that it is compiled once.
async fn exchange(name: &'static str, request: String) -> Result<serde_json::Value, Error> {
    thread_local!(static FAILED: RefCell<Vec<(&'static str, Message)>> = RefCell::default());
    let Answer { result, view } = transport::exchange(name, &request).await?;
    // What was said of the last attempt goes with the next.
    FAILED.with_borrow_mut(|failed| {
        failed
            .extract_if(.., |failure| failure.0 == name)
            .for_each(|failure| state::withdraw(&failure.1));
        let failure = result.as_ref().err().filter(|error| !matches!(error, Error::Internal(_)));
        failed.extend(failure.map(|error| (name, error.message())));
    });
    accept(view);
    result
}

type Job = Pin<Box<dyn Future<Output = ()>>>;

thread_local! {
    /// `None` while nothing is running.
    static QUEUE: RefCell<Option<VecDeque<Job>>> = const { RefCell::new(None) };
}

/// Commands can finish out of order, so those whose order matters wait for one another.
fn enqueue(job: Job) {
    let idle = QUEUE.with_borrow(Option::is_none);
    QUEUE.with_borrow_mut(|queue| queue.get_or_insert_default().push_back(job));
    if idle {
        spawn_local(async {
            while let Some(job) = QUEUE.with_borrow_mut(|queue| queue.as_mut()?.pop_front()) {
                job.await;
            }
            QUEUE.set(None);
        });
    }
}

/// Sends a quick command in its turn. A failure becomes a toast.
pub fn send<C: Command>(command: C) {
    send_then(command, |result| result.map(drop).unwrap_or_else(state::fail));
}

pub fn send_then<C: Command>(command: C, then: fn(Result<C::Reply, Error>)) {
    enqueue(Box::pin(async move { then(call(command).await) }));
}

/// Sends a command that may take long, without holding up any other.
pub fn launch<C: Command>(command: C) {
    spawn_local(async { call(command).await.map(drop).unwrap_or_else(state::fail) });
}

/// Asks where to save a document, and confirms with `saved` once it is written.
pub fn export(document: Document, saved: String) {
    spawn_local(async move {
        match call(Export { document }).await {
            Ok(true) => state::done(saved),
            Ok(false) => {}
            Err(error) => state::fail(error),
        }
    });
}

/// One that is under way is taken up, and needs no room.
pub fn start_daily(start: impl Fn() + 'static) {
    if state::peek(|view| view.shelf.iter().any(|entry| entry.is_daily)) {
        start()
    } else {
        when_there_is_room(Rc::new(start))
    }
}

/// Starts a game, after asking which unfinished run to drop if the shelf is full.
pub fn start(spec: impl Into<Spec>) {
    let command = Start { spec: spec.into() };
    when_there_is_room(Rc::new(move || send(command.clone())));
}

pub fn when_there_is_room(start: Rc<dyn Fn()>) {
    // A young player cannot be asked, and so keeps them all.
    let is_full = state::peek(|view| view.shelf_is_full) && !state::is_young();
    if is_full {
        open_start_screen();
    } else {
        start();
    }
    state::page().waiting_start.set(is_full.then_some(start));
}

/// An iPhone gives none to a page.
pub fn has_full_screen() -> bool {
    is_window() || document().fullscreen_enabled()
}

pub fn toggle_full_screen() {
    if is_window() {
        send_then(ToggleFullScreen {}, |is_full| {
            is_full.map_or_else(state::fail, |is_full| state::page().is_full_screen.set(is_full))
        });
    } else if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    } else if let Some(root) = document().document_element() {
        root.request_fullscreen().ok();
    }
}

pub fn open_start_screen() {
    send(Choose { choosing: true });
}

/// Returns to the game that waits behind it.
pub fn close_start_screen() {
    send(Choose { choosing: false });
}

pub fn change_preferences(edit: impl FnOnce(&mut Preferences) + 'static) {
    let edited = || {
        let mut preferences = state::peek(|view| view.preferences);
        edit(&mut preferences);
        preferences
    };
    if is_window() {
        // Edited in its turn, or it would undo a change that is still on its way.
        return enqueue(Box::pin(async {
            call(SetPreferences { preferences: edited() }).await.unwrap_or_else(state::fail)
        }));
    }
    let preferences = edited();
    venue::remember(PREFERENCES, &serde_json::to_string(&preferences).unwrap_or_default());
    state::amend(|view| view.preferences = preferences);
}

pub fn play(action: impl Into<Move>) {
    enqueue(Box::pin(play_in_turn(action.into(), current_run())));
}

fn current_run() -> Option<RunId> {
    state::peek(|view| Some(view.game.as_ref()?.run))
}

async fn play_in_turn(action: Move, run: Option<RunId>) {
    let Some(run) = run else { return };
    let number = state::peek(|view| view.game.as_ref().map_or(0, |game| game.moves)) + 1;
    match call(Play { run, number, action }).await {
        Err(Error::Refused(refusal @ (Refusal::Given | Refusal::Held))) => {
            state::say(word(&refusal))
        }
        // The screen already shows why: the game is paused, over or busy.
        Ok(()) | Err(Error::Refused(_)) => {}
        Err(error) => state::fail(error),
    }
}

/// Work that ends with its component. Timers and replies outlive a component, and reading its
/// signals would panic.
#[derive(Clone, Copy)]
pub struct Scope(StoredValue<()>);

impl Scope {
    pub fn new() -> Self {
        Self(StoredValue::new(()))
    }

    fn is_alive(self) -> bool {
        self.0.try_get_value().is_some()
    }

    pub fn call<C: Command>(
        self,
        command: C,
        then: impl FnOnce(Result<C::Reply, Error>) + 'static,
    ) {
        spawn_local(async move {
            let result = call(command).await;
            // Only a toast offers to write a report.
            if let Err(error @ Error::Internal(_)) = &result {
                state::fail(error.clone());
            }
            self.is_alive().then(|| then(result));
        });
    }

    /// Sends the command that `make` gives when its turn has come, even if the component has gone.
    pub fn send<C: Command>(
        self,
        make: impl FnOnce() -> Option<C> + 'static,
        then: impl FnOnce(Result<C::Reply, Error>) + 'static,
    ) {
        enqueue(Box::pin(async move {
            let Some(command) = make() else { return };
            match call(command).await {
                result if self.is_alive() => then(result),
                Err(error) if !matches!(error, Error::Gone(_)) => state::fail(error),
                _ => {}
            }
        }));
    }

    /// Plays a move, and goes on once its view is in.
    pub fn play(self, action: impl Into<Move>, then: impl FnOnce() + 'static) {
        let played = play_in_turn(action.into(), current_run());
        enqueue(Box::pin(async move {
            played.await;
            self.is_alive().then(then);
        }));
    }

    pub fn after(self, ms: u64, then: impl FnOnce() + 'static) {
        set_timeout(
            move || {
                if self.is_alive() {
                    then()
                }
            },
            Duration::from_millis(ms),
        );
    }
}

/// The reply to the command that `request` makes, asked again whenever the signals it reads change.
///
/// `None` until the first reply, and while `request` gives `None`.
pub fn query<C>(
    request: impl Fn() -> Option<C> + 'static,
) -> RwSignal<Option<Result<C::Reply, Error>>>
where
    C: Command<Reply: Send + Sync>,
{
    let (scope, reply, latest) = (Scope::new(), RwSignal::new(None), StoredValue::new(0));
    Effect::new(move || {
        let number = latest.get_value() + 1;
        latest.set_value(number);
        match request() {
            Some(command) => scope.call(command, move |result| {
                if latest.get_value() == number {
                    reply.set(Some(result));
                }
            }),
            None => reply.set(None),
        }
    });
    reply
}
