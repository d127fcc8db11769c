//! The family album: which photos every player of this computer has.

use api::{PictureId, commands::SharePicture};
use icondata_lu::{LuPlus, LuX};
use leptos::prelude::*;

use crate::{
    backend::send,
    state::{picture_url, select},
    widgets::Button,
    words::t,
};

#[component]
pub fn Album() -> impl IntoView {
    let album = select(|view| view.draft.album.clone());
    let own = select(|view| {
        let recent = view.draft.recent.iter();
        recent.filter(|picture| !view.draft.album.contains(picture)).cloned().collect::<Vec<_>>()
    });
    let empty = || view! { <p class="empty">{t!(album_empty)}</p> };
    view! {
        <p class="muted">{t!(album_note)}</p>
        <Show when=move || !album.read().is_empty() fallback=empty>
            {photos(album, true)}
        </Show>
        <Show when=move || !own.read().is_empty()>
            <h3>{t!(album_own)}</h3>
            {photos(own, false)}
        </Show>
    }
}

fn photos(pictures: Memo<Vec<PictureId>>, are_shared: bool) -> impl IntoView {
    let photo = move |(number, picture): (u32, PictureId)| {
        let (label, icon, test) = match are_shared {
            true => (t!(album_take_out, number = number), LuX, "take-out"),
            false => (t!(album_share, number = number), LuPlus, "share"),
        };
        let source = picture_url(picture.thumbnail_path());
        let toggle = move || send(SharePicture { picture: picture.clone(), shared: !are_shared });
        let share = (!are_shared).then(|| toggle.clone());
        view! {
            <li>
                <img src=source alt="" on:click=move |_| share.iter().for_each(|share| share()) />
                <span class="corner">
                    <Button look="icon-only" label icon test once=true on_press=toggle />
                </span>
            </li>
        }
    };
    let tiles = move || (1..).zip(pictures.get()).map(photo).collect_view();
    view! { <ul class="tiles album">{tiles}</ul> }
}
