//! Choosing a race: the game, its level and its picture.

use api::{GameKind, PictureId, Spec, room::Plan};
use leptos::prelude::*;

use crate::{
    state::{peek, select},
    widgets::{Checkbox, PhotoArea, PictureShelf, Select},
    words::{t, word},
};

fn games() -> Vec<GameKind> {
    GameKind::ALL.into_iter().filter(|game| !game.races().is_empty()).collect()
}

/// The one at this level, or else the easiest.
fn race_of(game: GameKind, level: usize) -> Spec {
    let mut races = game.races();
    races.swap_remove(if level < races.len() { level } else { 0 }).1
}

#[derive(Clone, Copy)]
pub struct RaceDraft {
    race: RwSignal<Spec>,
    consent: Consent,
}

impl RaceDraft {
    pub fn new() -> Self {
        Self { race: RwSignal::new(race_of(GameKind::HOME, 1)), consent: Consent::new() }
    }

    pub fn plan(self) -> Plan {
        let spec = self.race.get();
        let picture = Consent::chosen_picture().filter(|_| spec.game().takes().is_a_photo());
        Plan::Race { spec, shows_photo: self.consent.covers(&picture), picture }
    }
}

#[component]
pub fn RacePlanner(draft: RaceDraft) -> impl IntoView {
    let RaceDraft { race, consent } = draft;
    let game = Memo::new(move |_| race.get().game());
    let needs_picture = Memo::new(move |_| game.get().takes().is_a_photo());
    let level = move || game.get().races().iter().position(|(_, spec)| *spec == race.get());
    let titles: Vec<_> = games().iter().map(word).collect();
    let labels = move || game.get().races().iter().map(|(label, _)| word(label)).collect();
    view! {
        <div class="race-choices">
            <Select
                label=t!(room_race_game)
                test="race-game"
                options=titles
                value=Signal::derive(move || {
                    games().iter().position(|&kind| kind == game.get()).unwrap_or(0)
                })
                on_choose=move |index: usize| race.set(race_of(games()[index], 0))
            />
            <Select
                label=t!(room_race_level)
                test="race-level"
                options=Signal::derive(labels)
                value=Signal::derive(move || level().unwrap_or(0))
                on_choose=move |index: usize| race.set(race_of(game.get(), index))
            />
        </div>
        <Show when=move || needs_picture.get()>
            <PictureChoice consent />
        </Show>
    }
}

/// The photo that the host has agreed to show. Another one needs agreeing to again.
#[derive(Clone, Copy)]
pub struct Consent(RwSignal<Option<PictureId>>);

impl Consent {
    pub fn new() -> Self {
        Self(RwSignal::new(None))
    }

    pub fn chosen_picture() -> Option<PictureId> {
        peek(|view| Some(view.draft.photo.as_ref()?.picture.clone()))
    }

    pub fn covers(self, picture: &Option<PictureId>) -> bool {
        self.0.get() == *picture
    }

    /// The gallery needs none.
    pub fn ask(self, picture: Memo<Option<PictureId>>) -> impl IntoView {
        view! {
            <Show when=move || picture.get().is_some_and(|picture| !picture.is_built_in())>
                <Checkbox
                    label=t!(room_show_photo)
                    test="show-photo"
                    checked=Signal::derive(move || self.covers(&picture.get()))
                    on_toggle=move |on| self.0.set(picture.get().filter(|_| on))
                />
            </Show>
        }
    }
}

#[component]
pub fn PictureChoice(consent: Consent) -> impl IntoView {
    view! {
        <div class="race-picture">
            <div class="stack">
                <PhotoArea missing=false any_format=true />
            </div>
            {consent.ask(select(|view| Some(view.draft.photo.as_ref()?.picture.clone())))}
        </div>
        <PictureShelf />
    }
}
