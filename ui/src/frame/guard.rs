//! The sum that keeps a young player from the list of players.

use api::commands::SwitchPlayer;
use icondata_lu::LuLock;
use leptos::prelude::*;

use super::{avatars::Avatars, players::Players};
use crate::{
    backend::send,
    state::close_panel,
    widgets::{Button, Field, focus},
    words::{plain_digits, t},
};

/// The Players panel of a young player.
#[component]
pub fn Guarded() -> impl IntoView {
    let (is_asking, is_grown_up) = (RwSignal::new(false), RwSignal::new(false));
    let switch = |name| {
        send(SwitchPlayer { name });
        close_panel();
    };
    let ask = move || {
        view! {
            <Button
                look="quiet"
                label=t!(young_grown_ups)
                icon=LuLock
                test="grown-ups"
                on_press=move || is_asking.set(true)
            />
        }
    };
    view! {
        <Show when=move || !is_grown_up.get() fallback=Players>
            <Avatars on_pick=switch />
            <Show when=move || is_asking.get() fallback=ask>
                <Sum is_grown_up />
            </Show>
        </Show>
    }
}

#[component]
fn Sum(is_grown_up: RwSignal<bool>) -> impl IntoView {
    let [first, second] = [(); 2].map(|()| 6 + (js_sys::Math::random() * 4.0) as u32);
    let (value, problem) = (RwSignal::new(String::new()), RwSignal::new(None));
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        if plain_digits(&value.get()).parse() == Ok(first * second) {
            is_grown_up.set(true);
        } else {
            problem.set(Some(t!(young_wrong)));
        }
    };
    request_animation_frame(|| focus("[data-testid=sum]"));
    let label = t!(young_sum, first = first, second = second);
    view! {
        <form class="inline-form" on:submit=submit>
            <Field label kind="digits" value problem test="sum" />
            <Button look="primary" label=t!(frame_continue) test="check-sum" />
        </form>
    }
}
