use icondata_lu::LuArrowLeft;
use leptos::prelude::*;

use super::{Button, Shelf, Sizes, gift, on_key};
use crate::{
    backend::close_start_screen,
    state::{peek, select},
    venue::is_window,
    words::t,
};

/// A game's start screen. The frame stays within reach, and a game that waits behind it can be
/// returned to.
#[component]
pub fn StartCard(
    #[prop(into)] title: String,
    #[prop(into)] lead: String,
    #[prop(optional, into)] back: Option<String>,
    #[prop(optional)] look: &'static str,
    #[prop(optional)] art: Option<&'static str>,
    /// Somebody other than the current player is about to start.
    #[prop(optional, into)]
    for_another: Signal<bool>,
    /// For a game that can be given away.
    #[prop(optional, into)]
    gifts: Option<UnsyncCallback<(), Sizes>>,
    children: Children,
) -> impl IntoView {
    let back = back.unwrap_or_else(|| t!(widgets_back_to_game));
    let waiting = select(|view| view.game.is_some());
    let gift = move || {
        gifts.filter(|_| is_window() && !for_another.get()).map(|it| untrack(|| gift::button(it)))
    };
    on_key(move |event| {
        (event.key() == "Escape" && peek(|view| view.game.is_some()))
            .then(close_start_screen)
            .is_some()
    });
    view! {
        <section
            class=format!("card start {look}")
            role="dialog"
            aria-labelledby="start-title"
            data-testid="start-modal"
        >
            <header>
                {art.map(|art| view! { <img class="start-art" src=art alt="" /> })} <div>
                    <h1 id="start-title">{title}</h1>
                    <p class="muted">{lead}</p>
                </div> {gift} <Show when=move || waiting.get()>
                    <Button
                        label=back.clone()
                        icon=LuArrowLeft
                        test="back"
                        on_press=close_start_screen
                    />
                </Show>
            </header>
            <Show when=move || !for_another.get()>
                <Shelf />
            </Show>
            {children()}
        </section>
    }
}
