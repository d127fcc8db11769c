use api::{AppView, OfGame, millionaire};
use icondata_lu::LuTimer;
use leptos::prelude::*;

use super::{Button, Dialog, Icon};
use crate::{
    state::{close_panel, peek, select},
    words::t,
};

/// The countdown of the game on screen, if one is running that leaving would not stop.
fn countdown(view: &AppView) -> Option<u32> {
    millionaire::View::of(&view.game.as_ref()?.position)?.seconds_left
}

/// For whatever covers such a game.
#[component]
pub fn CountdownWarning() -> impl IntoView {
    let seconds = select(countdown);
    let text = move || seconds.get().map(|left| t!(widgets_countdown_running, seconds = left));
    view! {
        <Show when=move || seconds.get().is_some()>
            <p class="banner" data-testid="countdown-warning">
                <Icon icon=LuTimer />
                {text}
            </p>
        </Show>
    }
}

/// A way out of the game on screen, to a `T`, which asks first while a countdown runs.
pub struct Exit<T: 'static> {
    go: UnsyncCallback<(T,)>,
    unconfirmed: RwSignal<Option<T>>,
}

impl<T> Clone for Exit<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Exit<T> {}

impl<T: Clone + Send + Sync> Exit<T> {
    pub fn new(go: impl Fn(T) + 'static) -> Self {
        Self { go: go.into(), unconfirmed: RwSignal::new(None) }
    }

    pub fn take(self, to: T) {
        if peek(countdown).is_some() { self.unconfirmed.set(Some(to)) } else { self.go.run((to,)) }
    }

    /// The question, while there is one. `cost` says what leaving does to the game.
    pub fn warning(self, cost: String) -> impl IntoView {
        let cost = StoredValue::new(cost);
        let is_running = select(|view| countdown(view).is_some());
        let stay = move || {
            self.unconfirmed.set(None);
            close_panel();
        };
        let ask = move |to: T| {
            let leave = move || {
                self.unconfirmed.set(None);
                self.go.run((to.clone(),));
            };
            let close = move || self.unconfirmed.set(None);
            let cost = cost.get_value();
            view! { <LeaveQuestion cost on_leave=leave on_stay=stay on_close=close /> }
        };
        move || self.unconfirmed.get().filter(|_| is_running.get()).map(ask)
    }
}

#[component]
pub fn LeaveQuestion(
    cost: String,
    #[prop(into)] on_leave: UnsyncCallback<()>,
    #[prop(into)] on_stay: UnsyncCallback<()>,
    #[prop(into)] on_close: UnsyncCallback<()>,
) -> impl IntoView {
    view! {
        <Dialog title=t!(widgets_leave_title) test="leave-warning" on_close>
            <p>{cost}</p>
            <div class="actions">
                <Button label=t!(widgets_leave) test="leave" on_press=on_leave />
                <Button look="primary" label=t!(widgets_stay) test="stay" on_press=on_stay />
            </div>
        </Dialog>
    }
}
