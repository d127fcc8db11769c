//! Choosing a young player by their avatar, and the sum that keeps them from the rest.

use api::{
    Name,
    commands::{SetAvatar, SwitchPlayer},
    rabbit::Character,
};
use icondata_lu::LuLock;
use leptos::prelude::*;

use super::players::Players;
use crate::{
    backend::send,
    state::{close_panel, peek, select},
    widgets::{Button, Dialog, Field, focus, portrait},
    words::{plain_digits, shown_name, t, word},
};

#[component]
pub fn Avatars(#[prop(into)] on_pick: UnsyncCallback<(Name,)>) -> impl IntoView {
    let young = select(|view| view.young.clone());
    let tile = move |(name, avatar): (Name, Character)| {
        let shown = shown_name(&name);
        let pick = move |_| on_pick.run((name.clone(),));
        view! {
            <button type="button" class="avatar" data-testid="young-player" on:click=pick>
                <img src=portrait(avatar) alt="" />
                <bdi translate="no">{shown}</bdi>
            </button>
        }
    };
    view! {
        <Show when=move || !young.read().is_empty()>
            <div class="avatars">{young.get().into_iter().map(tile).collect_view()}</div>
        </Show>
    }
}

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

#[component]
pub fn AvatarChoices(name: Name, #[prop(into)] on_close: UnsyncCallback<()>) -> impl IntoView {
    let title = t!(widgets_detail, title = t!(young_label), progress = &name);
    let chosen = peek(|view| Some(view.young.iter().find(|young| young.0 == name)?.1));
    let name = StoredValue::new(name);
    let choose = move |avatar| {
        send(SetAvatar { name: name.get_value(), avatar });
        on_close.run(());
    };
    let tile = move |avatar: Character| {
        view! {
            <button
                type="button"
                class="avatar"
                data-testid="avatar"
                aria-pressed=(chosen == Some(avatar)).to_string()
                on:click=move |_| choose(Some(avatar))
            >
                <img src=portrait(avatar) alt=word(&avatar) />
            </button>
        }
    };
    view! {
        <Dialog title test="avatar-dialog" on_close>
            <p class="muted">{t!(young_note)}</p>
            <div class="avatars">{Character::ALL.map(tile).collect_view()}</div>
            <Button label=t!(young_none) test="no-avatar" on_press=move || choose(None) />
        </Dialog>
    }
}
