//! Choosing a young player by their avatar, and giving a player one.

use api::{Name, commands::SetAvatar, rabbit::Character};
use leptos::prelude::*;

use crate::{
    backend::send,
    state::{of_window, peek, select},
    widgets::{Button, Dialog, portrait},
    words::{shown_name, t, word},
};

#[component]
pub fn Avatars(#[prop(into)] on_pick: UnsyncCallback<(Name,)>) -> impl IntoView {
    let young = select(|view| of_window(view).young.clone());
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

#[component]
pub fn AvatarChoices(name: Name, #[prop(into)] on_close: UnsyncCallback<()>) -> impl IntoView {
    let title = t!(widgets_detail, title = t!(young_label), progress = &name);
    let chosen = peek(|view| Some(of_window(view).young.iter().find(|young| young.0 == name)?.1));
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
