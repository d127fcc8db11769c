//! A guest's own name and character.

use api::{Avatar, Worded, commands::ChooseCharacter};
use leptos::prelude::*;

use crate::{
    backend::send,
    state::select,
    widgets::{Button, portrait},
    words::{shown_name, t, word},
};

/// The guest's name, and their team.
pub fn who() -> Memo<String> {
    select(|view| {
        let name = view.player.as_ref().map(|player| shown_name(&player.name)).unwrap_or_default();
        match view.guest().and_then(|guest| guest.profile.team) {
            Some(team) => t!(room_in_team, name = name, team = team.message()),
            None => name,
        }
    })
}

fn character() -> Memo<Option<Avatar>> {
    select(|view| Some(view.guest()?.profile.character))
}

pub fn own_portrait() -> impl IntoView {
    let character = character();
    move || {
        let own = character.get()?;
        let (source, alt) = (portrait(own), word(&own));
        Some(view! { <img class="character" src=source alt=alt data-testid="own-character" /> })
    }
}

pub fn character_choice() -> AnyView {
    let (own, is_open) = (character(), RwSignal::new(false));
    let tile = move |character: Avatar| {
        let choose = move |_| {
            send(ChooseCharacter { character });
            is_open.set(false);
        };
        view! {
            <button
                type="button"
                class="avatar"
                data-testid="character"
                aria-pressed=move || (own.get() == Some(character)).to_string()
                on:click=choose
            >
                <img src=portrait(character) alt=word(&character) />
            </button>
        }
    };
    view! {
        <Button
            label=t!(show_character)
            test="change-character"
            pressed=is_open
            on_press=move || is_open.set(!is_open.get())
        />
        <Show when=move || is_open.get()>
            <div class="avatars">{Avatar::ALL.map(tile).collect_view()}</div>
        </Show>
    }
    .into_any()
}
