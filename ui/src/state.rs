//! The latest view, and the little that belongs to the page alone: toasts, the open panel, the
//! spoken line.

use std::{rc::Rc, sync::LazyLock, time::Duration};

use api::{AppView, Error, Feedback, Message, OfGame, Spec, Told, Tone, WindowView};
use leptos::{
    prelude::*,
    reactive::graph::{AnySubscriber, Subscriber, ToAnySubscriber},
};

use crate::venue::is_window;

const TOAST_TIME: Duration = Duration::from_secs(6);
const MOST_TOASTS: usize = 4;

/// What the frame opens over a game.
#[derive(Clone, PartialEq)]
pub enum Panel {
    Games,
    More,
    Help,
    Players,
    Photos,
    Progress,
    Language,
    Account,
    Rankings,
    Settings,
    /// With the text that the message starts from.
    Feedback(String),
    About,
}

/// How a browser's page stands with its room. The window's is always open.
#[derive(Clone, Default, PartialEq)]
pub enum Link {
    #[default]
    Open,
    Joining,
    /// It is being mended.
    Lost,
    /// Mending it has been given up, until the guest asks.
    GivenUp,
    Refused(Error),
}

#[derive(Clone, Copy)]
pub struct Page {
    view: RwSignal<AppView>,
    pub link: RwSignal<Link>,
    /// A live quiz is on screen, and has Millionaire's colours.
    pub shows_quiz: RwSignal<bool>,
    pub is_full_screen: RwSignal<bool>,
    /// For the quiz's menu to offer, when it next opens.
    pub set_to_play: RwSignal<Option<api::SetId>>,
    /// The set last kept, opened or chosen for a room, which a room's planner starts with.
    pub last_set: StoredValue<Option<api::SetId>>,
    /// The class last looked at or chosen, which is offered for a room and for homework.
    pub last_class: RwSignal<Option<api::ClassId>>,
    pub panel: RwSignal<Option<Panel>>,
    pub toasts: RwSignal<Vec<(u32, Told)>>,
    /// The open modal dialogs, the topmost last.
    pub dialogs: RwSignal<Vec<u32>>,
    pub spoken: RwSignal<String>,
    /// A start that waits for the player to say which unfinished run to drop.
    pub waiting_start: RwSignal<Option<Rc<dyn Fn()>>, LocalStorage>,
    /// What a print would show.
    pub paper: RwSignal<Option<ViewFn>>,
    /// What was typed into the feedback form, and not sent.
    pub feedback: StoredValue<Option<Feedback>>,
    /// A name that is being typed outlasts a change of language, which builds the page anew.
    pub typed_name: RwSignal<String>,
    last_notice: StoredValue<u32>,
    counter: StoredValue<u32>,
}

thread_local! {
    // First touched before anything is mounted, so no component owns these signals.
    static PAGE: Page = Page {
        view: RwSignal::default(),
        link: RwSignal::default(),
        shows_quiz: RwSignal::default(),
        set_to_play: RwSignal::default(),
        last_set: StoredValue::new(None),
        last_class: RwSignal::default(),
        is_full_screen: RwSignal::default(),
        panel: RwSignal::default(),
        toasts: RwSignal::default(),
        dialogs: RwSignal::default(),
        spoken: RwSignal::default(),
        waiting_start: RwSignal::new_local(None),
        paper: RwSignal::new(None),
        feedback: StoredValue::new(None),
        typed_name: RwSignal::default(),
        last_notice: StoredValue::new(0),
        counter: StoredValue::new(0),
    };
}

pub fn page() -> Page {
    PAGE.with(|page| *page)
}

/// A part of the view, as a signal that fires only when that part changes.
pub fn select<T: PartialEq + Send + Sync + 'static>(
    part: impl Fn(&AppView) -> T + Send + Sync + 'static,
) -> Memo<T> {
    let view = page().view;
    tidy_memo(move |_| view.with(&part))
}

/// For reading a signal that outlives the component. Leptos leaves a plain memo or effect among the
/// signal's subscribers for good, where it takes memory and slows every change.
pub fn tidy_memo<T: PartialEq + Send + Sync + 'static>(
    compute: impl Fn(Option<&T>) -> T + Send + Sync + 'static,
) -> Memo<T> {
    let memo: ArcMemo<T> = ArcMemo::new(compute);
    unsubscribe_on_cleanup(memo.to_any_subscriber());
    Memo::from(memo)
}

fn unsubscribe_on_cleanup(subscriber: AnySubscriber) {
    on_cleanup(move || subscriber.clear_sources(&subscriber));
}

/// Reads the view without subscribing to it.
pub fn peek<T>(read: impl FnOnce(&AppView) -> T) -> T {
    page().view.with_untracked(read)
}

/// What the window alone is told. A browser has no players, no server and no files.
pub fn of_window(view: &AppView) -> &WindowView {
    static NOTHING: LazyLock<WindowView> = LazyLock::new(WindowView::default);
    view.window().unwrap_or(&NOTHING)
}

/// How the current player last set a game up.
pub fn last_choice<S: OfGame<Spec> + Clone>(view: &AppView) -> Option<S> {
    view.player.as_ref()?.choices.last().cloned()
}

/// For what a browser's page knows better than its host.
pub fn amend(change: impl FnOnce(&mut AppView)) {
    page().view.update(change);
}

/// A gift whose picture is kept for the finish.
pub fn is_mystery() -> bool {
    peek(|view| view.page().is_some_and(|page| page.is_mystery))
}

/// The frame is built anew when this changes, so it need not be watched.
pub fn is_young() -> bool {
    is_window() && peek(|view| view.avatar().is_some())
}

/// Shows a view, unless a newer one is showing. Returns the ids of the notices that it turned into
/// toasts.
pub fn accept(mut view: AppView) -> Vec<u32> {
    if peek(|old| old.epoch != view.epoch || old.picture_origin != view.picture_origin) {
        // The backend was started again, or this is another seat. Either counts from the beginning.
        page().last_notice.set_value(0);
    } else if view.number <= peek(|current| current.number) {
        return Vec::new();
    }
    peek(|old| view.game.as_mut()?.inherit(old.game.as_ref()?));
    let mut shown = Vec::new();
    for (id, told) in view.told.iter().filter(|(id, _)| *id > page().last_notice.get_value()) {
        page().last_notice.set_value(*id);
        toast(told.clone());
        shown.push(*id);
    }
    page().view.set(view);
    shown
}

pub fn unique_id() -> u32 {
    page().counter.update_value(|counter| *counter += 1);
    page().counter.get_value()
}

/// Good news and hints go away by themselves; the rest stays until it is closed.
pub fn toast(told: Told) {
    if told.tone == Tone::Withdrawn {
        return withdraw(&told.message);
    }
    let id = unique_id();
    if matches!(told.tone, Tone::Done | Tone::Hint) {
        set_timeout(move || close_toast(id), TOAST_TIME);
    }
    page().toasts.update(|toasts| {
        toasts.retain(|(_, shown)| *shown != told);
        toasts.push((id, told));
        toasts.drain(..toasts.len().saturating_sub(MOST_TOASTS));
    });
}

/// For a message that is no longer true.
pub fn withdraw(message: &Message) {
    page().toasts.update(|toasts| toasts.retain(|(_, shown)| shown.message != *message));
}

pub fn close_toast(id: u32) {
    page().toasts.update(|toasts| toasts.retain(|toast| toast.0 != id));
}

pub fn done(text: String) {
    toast(Told { tone: Tone::Done, message: Message::text(text), report: None });
}

pub fn fail(error: Error) {
    // A room moves on by itself, and the screen shows where to.
    if is_window() || !matches!(error, Error::Refused(_)) {
        toast(Told::from(error));
    }
}

/// Tells a screen reader.
pub fn say(text: impl Into<String>) {
    let text = text.into();
    // A live region stays silent unless its text changes.
    page().spoken.update(|spoken| *spoken = if *spoken == text { text + "\u{a0}" } else { text });
}

/// One that is open already stays as it is.
pub fn open(panel: Panel) {
    if page().panel.with_untracked(|open| open.as_ref() != Some(&panel)) {
        page().panel.set(Some(panel));
    }
}

pub fn close_panel() {
    page().panel.set(None);
}

/// Empty until somebody has given one.
pub fn player_name() -> String {
    peek(|view| Some(view.player.as_ref()?.name.to_string())).unwrap_or_default()
}
