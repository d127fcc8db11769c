//! A shared jigsaw on the host's screen: choosing one, and the table with its builders.

use api::{
    RunId, ShelfEntry,
    jigsaw::{MOST_SHARED, Options, PRESETS, Spec},
    room::{Direction, HostStage, Phase, Plan, SharedTable},
};
use icondata_lu::LuArchive;
use leptos::prelude::*;

use super::{
    BackToLobby, Room, direct,
    field::PauseButton,
    race_planner::{Consent, PictureChoice, chosen_picture, is_reframed},
};
use crate::{
    pictures::picture_url,
    room::lasting,
    state::{peek, select},
    widgets::{Button, Checkbox, Select, builders, on_change},
    words::{t, word},
};

#[derive(Clone, Copy)]
pub struct JigsawDraft {
    pub options: RwSignal<Options>,
    shelved: RwSignal<Option<ShelfEntry>>,
    /// Of a photo that has been reframed. Any other goes whole.
    wants_whole: RwSignal<bool>,
    consent: Consent,
}

impl JigsawDraft {
    pub fn new() -> Self {
        Self {
            options: RwSignal::new(Options { pieces: 100, turning: false }),
            shelved: RwSignal::new(None),
            wants_whole: RwSignal::new(false),
            consent: Consent::new(),
        }
    }

    pub fn plan(self) -> Plan {
        let (table, picture) = match self.shelved.get() {
            Some(entry) => (SharedTable::Shelved(entry.run), entry.picture),
            None => {
                let picture = chosen_picture(self.wants_whole.get() || !peek(is_reframed));
                let spec = Spec::Photo(self.options.get()).into();
                (SharedTable::New { spec, picture: picture.clone() }, picture)
            }
        };
        Plan::Together { table, shows_photo: self.consent.covers(&picture) }
    }
}

#[component]
pub fn JigsawPlanner(room: Room, draft: JigsawDraft) -> impl IntoView {
    let JigsawDraft { options, shelved, consent, .. } = draft;
    let shelf = room.part(|view| [&view.shelved[..], &view.begun_alone].concat());
    // The latest evening's is the likeliest, and an earlier choice may have left the shelf.
    let likeliest = room.part(|view| view.shelved.first().cloned());
    Effect::new(move || shelf.with(|_| shelved.set(likeliest.get())));
    let sizes = || PRESETS.into_iter().filter(|&count| count <= MOST_SHARED);
    let titles = Signal::derive(move || {
        let begun = shelf.get().into_iter().map(|entry| entry.summary);
        let begun = begun.map(|run| t!(widgets_detail, title = run.title, progress = run.progress));
        begun.chain(sizes().map(|count| t!(room_about_pieces, count = count))).collect()
    });
    let value = Signal::derive(move || {
        let begun = shelf.read().iter().position(|entry| Some(entry) == shelved.read().as_ref());
        let size = sizes().position(|count| count == options.get().pieces).unwrap_or(0);
        begun.unwrap_or(shelf.read().len() + size)
    });
    let choose = move |index: usize| {
        shelved.set(shelf.read().get(index).cloned());
        if let Some(count) = index.checked_sub(shelf.read().len()).and_then(|at| sizes().nth(at)) {
            options.write().pieces = count;
        }
    };
    let picture = Memo::new(move |_| shelved.get().and_then(|entry| entry.picture));
    let source = move || picture.get().map(|picture| picture_url(picture.overview_path()));
    let was_alone = room.part(move |view| {
        let is_among = |run: RunId| view.begun_alone.iter().any(|entry| entry.run == run);
        shelved.get().is_some_and(|entry| is_among(entry.run))
    });
    view! {
        <Select
            label=t!(room_jigsaw_which)
            test="shared-jigsaw"
            options=titles
            value
            on_choose=choose
        />
        <Show when=move || picture.with(Option::is_some) fallback=move || fresh(draft)>
            <img class="shared-picture" src=source alt="" />
            {consent.ask(picture)}
            <Show when=move || was_alone.get()>
                <p class="hint">{t!(room_jigsaw_unranked)}</p>
            </Show>
        </Show>
    }
}

fn fresh(JigsawDraft { options, wants_whole, consent, .. }: JigsawDraft) -> impl IntoView {
    let is_reframed = select(is_reframed);
    let whole = Memo::new(move |_| wants_whole.get() || !is_reframed.get());
    let photo = select(|view| Some(view.draft.photo.as_ref()?.picture.clone()));
    on_change(photo, move |_, _| wants_whole.set(false));
    view! {
        <div>
            <Checkbox
                label=t!(jigsaw_turning)
                test="turning"
                checked=Signal::derive(move || options.get().turning)
                on_toggle=move |on| options.write().turning = on
            />
            <Show when=move || is_reframed.get()>
                <Checkbox
                    label=t!(room_whole_photo)
                    test="whole-photo"
                    checked=wants_whole
                    on_toggle=move |on| wants_whole.set(on)
                />
            </Show>
        </div>
        <PictureChoice consent whole />
    }
}

pub fn tabletop(room: Room) -> Option<AnyView> {
    let tabletop = lasting(move || match &room.view.read().stage {
        HostStage::Tabletop(tabletop) => Some(tabletop.clone()),
        _ => None,
    })?;
    let source = picture_url(tabletop.get().picture.overview_path());
    let percent = Memo::new(move |_| tabletop.read().summary.percent.unwrap_or(0));
    let progress = Memo::new(move |_| tabletop.read().summary.progress.clone());
    let phase = Memo::new(move |_| tabletop.read().phase);
    let rows = Memo::new(move |_| tabletop.get().builders);
    let heading = move || match phase.get() {
        Phase::Ended => t!(jigsaw_solved),
        Phase::Paused => t!(widgets_paused),
        _ => word(&progress.get()),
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
        <div class="with-own-game">
            {room.own_game()} <section class="card results" data-testid="tabletop">
                <h2>{heading}</h2>
                <span class="meter" aria-hidden="true">
                    <i style:width=move || format!("{}%", percent.get())></i>
                </span>
                <img class="shared-picture" src=source alt=t!(jigsaw_box) />
                <div class="standings" tabindex="0">
                    {move || (!rows.read().is_empty()).then(|| builders(rows.get()))}
                </div>
                <div class="actions">
                    <Show when=move || phase.get() == Phase::Ended fallback=running>
                        <BackToLobby />
                    </Show>
                </div>
            </section>
        </div>
    };
    Some(screen.into_any())
}
