use api::{GameView, Move};
use icondata_lu::{LuHouse, LuPause, LuPlay};
use leptos::prelude::*;

use super::{Button, Icon};
use crate::{
    backend::{open_start_screen, play},
    state::{is_young, peek, select},
    venue::is_page,
    words::{shown_name, t, word},
};

/// The player, what is being played, the clock, and the buttons to pause and to start again.
#[component]
pub fn GameHeader(
    game: Memo<GameView>,
    #[prop(into)] detail: Signal<String>,
    /// How to write the clock; without it there is none.
    #[prop(optional_no_strip)]
    clock: Option<fn(u32) -> String>,
    #[prop(default = true.into(), into)] can_pause: Signal<bool>,
    /// The label and icon of the button that opens the start screen.
    restart: (String, icondata_core::Icon),
) -> impl IntoView {
    let name = select(|view| {
        let greeting = || Some(view.page()?.heading.clone()).filter(|text| !text.trim().is_empty());
        let name = view.player.as_ref().map(|player| shown_name(&player.name));
        name.or_else(greeting).or_else(|| view.screen.as_ref().map(word))
    });
    let restart = if is_page() { (t!(page_front), LuHouse) } else { restart };
    let paused = Memo::new(move |_| game.with(|game| game.paused));
    let seconds = Memo::new(move |_| game.with(|game| game.seconds));
    let aided = Memo::new(move |_| game.with(|game| game.aided));
    let aided_note =
        move || (aided.get() && !is_young()).then(|| format!(" · {}", t!(widgets_aided)));
    let timer = move |show: fn(u32) -> String| {
        view! {
            <p class="clock" role="timer" aria-label=t!(widgets_time) data-testid="clock">
                {move || show(seconds.get())}
            </p>
        }
    };
    let controls = move || {
        view! {
            <div class="row">
                <div class="slide" class:out=move || !can_pause.get()>
                    <Button
                        look="compact"
                        test="pause"
                        label=Signal::derive(move || {
                            if paused.get() { t!(widgets_resume) } else { t!(widgets_pause) }
                        })
                        icon=Signal::derive(move || if paused.get() { LuPlay } else { LuPause })
                        on_press=move || play(if paused.get() { Move::Resume } else { Move::Pause })
                    />
                </div>
                <Button
                    look="compact"
                    test="restart"
                    label=restart.0
                    icon=restart.1
                    disabled=paused
                    on_press=open_start_screen
                />
            </div>
        }
    };
    view! {
        <header class="game-header">
            <div class="who">
                <h1 data-testid="player" dir="auto" translate="no">
                    {name}
                </h1>
                <p class="muted" data-testid="detail">
                    {detail}
                    {aided_note}
                </p>
            </div>
            {clock.filter(|_| !is_young()).map(timer)}
            {peek(|view| !view.is_dealt_by_room).then(controls)}
        </header>
    }
}

/// Shows the board, or in a pause something in its stead: a paused board is not in the page at all.
#[component]
pub fn PauseCover(paused: Memo<bool>, children: ChildrenFn) -> impl IntoView {
    let cover = || {
        view! {
            <div class="pause-cover" data-testid="paused">
                <Icon icon=LuPause />
                <h2>{t!(widgets_paused)}</h2>
                <p class="muted">{t!(widgets_paused_note)}</p>
                <Button
                    look="primary"
                    label=t!(widgets_carry_on)
                    icon=LuPlay
                    on_press=|| play(Move::Resume)
                />
            </div>
        }
    };
    view! {
        <Show when=move || !paused.get() fallback=cover>
            {children()}
        </Show>
    }
}
