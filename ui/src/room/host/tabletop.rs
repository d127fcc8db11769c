//! A shared jigsaw on the host's screen: choosing one, and how it stands.

use api::{
    ShelfEntry,
    jigsaw::{MOST_SHARED, Options, PRESETS, Spec},
    room::{Direction, HostStage, Phase, Plan, SharedTable},
};
use icondata_lu::LuArchive;
use leptos::prelude::*;

use super::{
    BackToLobby, Room, direct,
    field::PauseButton,
    race_planner::{Consent, PictureChoice},
};
use crate::{
    pictures::picture_url,
    room::lasting,
    widgets::{Button, Select, builders},
    words::{t, word},
};

#[derive(Clone, Copy)]
pub struct JigsawDraft {
    pieces: RwSignal<u32>,
    shelved: RwSignal<Option<ShelfEntry>>,
    consent: Consent,
}

impl JigsawDraft {
    pub fn new() -> Self {
        Self { pieces: RwSignal::new(100), shelved: RwSignal::new(None), consent: Consent::new() }
    }

    pub fn plan(self) -> Plan {
        let (table, picture) = match self.shelved.get() {
            Some(entry) => (SharedTable::Shelved(entry.run), entry.picture),
            None => {
                let picture = Consent::chosen_picture();
                let spec =
                    Spec::Photo(Options { pieces: self.pieces.get(), turning: false }).into();
                (SharedTable::New { spec, picture: picture.clone() }, picture)
            }
        };
        Plan::Together { table, shows_photo: self.consent.covers(&picture) }
    }
}

#[component]
pub fn JigsawPlanner(room: Room, draft: JigsawDraft) -> impl IntoView {
    let JigsawDraft { pieces, shelved, consent } = draft;
    let shelf = room.part(|view| view.shelved.clone());
    // The latest evening's is the likeliest, and an earlier choice may have left the shelf.
    Effect::new(move || shelved.set(shelf.read().first().cloned()));
    let sizes = || PRESETS.into_iter().filter(|&count| count <= MOST_SHARED);
    let options = Signal::derive(move || {
        let begun = shelf.get().into_iter().map(|entry| entry.summary);
        let begun = begun.map(|run| t!(widgets_detail, title = run.title, progress = run.progress));
        begun.chain(sizes().map(|count| t!(room_about_pieces, count = count))).collect()
    });
    let value = Signal::derive(move || {
        let begun = shelf.read().iter().position(|entry| Some(entry) == shelved.read().as_ref());
        let size = sizes().position(|count| count == pieces.get()).unwrap_or(0);
        begun.unwrap_or(shelf.read().len() + size)
    });
    let choose = move |index: usize| {
        shelved.set(shelf.read().get(index).cloned());
        if let Some(count) = index.checked_sub(shelf.read().len()).and_then(|at| sizes().nth(at)) {
            pieces.set(count);
        }
    };
    let picture = Memo::new(move |_| shelved.get().and_then(|entry| entry.picture));
    let source = move || picture.get().map(|picture| picture_url(picture.thumbnail_path()));
    let fresh = move || view! { <PictureChoice consent /> };
    view! {
        <Select label=t!(room_jigsaw_which) test="shared-jigsaw" options value on_choose=choose />
        <Show when=move || picture.with(Option::is_some) fallback=fresh>
            <img class="shared-picture" src=source alt="" />
            {consent.ask(picture)}
        </Show>
    }
}

pub fn tabletop(room: Room) -> Option<AnyView> {
    let tabletop = lasting(move || match &room.view.read().stage {
        HostStage::Tabletop(tabletop) => Some(tabletop.clone()),
        _ => None,
    })?;
    let source = picture_url(tabletop.get().picture.overview_path());
    let summary = Memo::new(move |_| tabletop.get().summary);
    let phase = Memo::new(move |_| tabletop.read().phase);
    let rows = Memo::new(move |_| tabletop.get().builders);
    let heading = move || match phase.get() {
        Phase::Ended => t!(jigsaw_solved),
        _ => t!(
            widgets_detail,
            title = summary.get().title,
            progress = word(&summary.get().progress)
        ),
    };
    let running = move || {
        view! {
            <Button
                label=t!(room_jigsaw_shelve)
                icon=LuArchive
                test="room-finish"
                once=true
                on_press=|| direct(Direction::Finish)
            />
            <PauseButton is_paused=Memo::new(move |_| phase.get() == Phase::Paused) />
        }
    };
    let screen = view! {
        <section class="card broad results" data-testid="tabletop">
            <h2>{heading}</h2>
            <span class="meter" aria-hidden="true">
                <i style:width=move || format!("{}%", summary.get().percent.unwrap_or(0))></i>
            </span>
            <div class="columns">
                <img class="shared-picture" src=source alt=t!(jigsaw_box) />
                <div>{move || (!rows.read().is_empty()).then(|| builders(rows.get()))}</div>
            </div>
            <div class="actions">
                <Show when=move || phase.get() == Phase::Ended fallback=running>
                    <BackToLobby />
                </Show>
            </div>
        </section>
    };
    Some(screen.into_any())
}
