//! Choosing a race: the game, its level and its picture.

use api::{
    Frame, GameKind, PictureId, Spec,
    room::{Entrants, GuestId, Plan},
};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::Room;

use crate::{
    state::{peek, select},
    widgets::{Checkbox, PhotoArea, PictureShelf, Select},
    words::{shown_name, t, word},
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
    has_host: RwSignal<bool>,
    easier_level: RwSignal<usize>,
    easier_for: RwSignal<Vec<GuestId>>,
}

#[derive(Serialize, Deserialize)]
pub struct KeptRace {
    race: Spec,
    has_host: bool,
    easier_level: usize,
    easier_for: Vec<GuestId>,
}

impl RaceDraft {
    pub fn new() -> Self {
        Self {
            race: RwSignal::new(race_of(GameKind::HOME, 1)),
            consent: Consent::new(),
            has_host: RwSignal::default(),
            easier_level: RwSignal::default(),
            easier_for: RwSignal::default(),
        }
    }

    pub fn kept(self) -> KeptRace {
        KeptRace {
            race: self.race.get(),
            has_host: self.has_host.get(),
            easier_level: self.easier_level.get(),
            easier_for: self.easier_for.get(),
        }
    }

    pub fn restore(self, kept: KeptRace) {
        self.race.set(kept.race);
        self.has_host.set(kept.has_host);
        self.easier_level.set(kept.easier_level);
        self.easier_for.set(kept.easier_for);
    }

    fn level(self) -> usize {
        let race = self.race.get();
        race.game().races().iter().position(|(_, spec)| *spec == race).unwrap_or(0)
    }

    /// `None` in a race at the easiest.
    fn easier_level(self) -> Option<usize> {
        Some(self.easier_level.get().min(self.level().checked_sub(1)?))
    }

    pub fn plan(self) -> Plan {
        let (spec, guests) = (self.race.get(), self.easier_for.get());
        let picture = chosen_picture(false).filter(|_| spec.game().takes().is_a_photo());
        let easier = self.easier_level().filter(|_| !guests.is_empty());
        let easier = easier.map(|level| (race_of(spec.game(), level), guests));
        let entrants = Entrants { has_host: self.has_host.get(), easier };
        Plan::Race { spec, shows_photo: self.consent.covers(&picture), picture, entrants }
    }
}

#[component]
fn Easier(room: Room, draft: RaceDraft) -> impl IntoView {
    let RaceDraft { race, easier_level, easier_for, .. } = draft;
    let guests = room.part(|view| {
        view.guests.iter().map(|row| (row.id, shown_name(&row.name))).collect::<Vec<_>>()
    });
    let labels = move || {
        let races = race.get().game().races();
        races.iter().take(draft.level()).map(|(label, _)| word(label)).collect()
    };
    let guest = move |(id, label): (GuestId, String)| {
        let toggle = move |is_on: bool| {
            easier_for.update(|chosen| {
                chosen.retain(|other| *other != id);
                chosen.extend(is_on.then_some(id));
            });
        };
        let checked = Signal::derive(move || easier_for.read().contains(&id));
        view! { <Checkbox label test="easier-for" checked on_toggle=toggle /> }
    };
    view! {
        <Show when=move || draft.easier_level().is_some() && !guests.read().is_empty()>
            <details open=!easier_for.get_untracked().is_empty()>
                <summary data-testid="easier">{t!(room_race_easier)}</summary>
                <Select
                    label=t!(room_race_easier_level)
                    test="easier-level"
                    options=Signal::derive(labels)
                    value=Signal::derive(move || draft.easier_level().unwrap_or(0))
                    on_choose=move |index: usize| easier_level.set(index)
                />
                <div class="row" translate="no">
                    <For each=move || guests.get() key=Clone::clone children=guest />
                </div>
            </details>
        </Show>
    }
}

#[component]
pub fn RacePlanner(room: Room, draft: RaceDraft) -> impl IntoView {
    let RaceDraft { race, consent, has_host, .. } = draft;
    let game = Memo::new(move |_| race.get().game());
    let needs_picture = Memo::new(move |_| game.get().takes().is_a_photo());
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
                value=Signal::derive(move || draft.level())
                on_choose=move |index: usize| race.set(race_of(game.get(), index))
            />
        </div>
        <div>
            <Checkbox
                label=t!(room_race_host)
                test="host-races"
                checked=has_host
                on_toggle=move |on| has_host.set(on)
            />
            <Easier room draft />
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

/// Of the photo in the image area: its square, or the `whole` of it.
pub fn chosen_picture(whole: bool) -> Option<PictureId> {
    peek(|view| shown_picture(view, whole))
}

fn shown_picture(view: &api::AppView, whole: bool) -> Option<PictureId> {
    let photo = view.draft.photo.as_ref()?;
    Some(if whole { photo.upright().0 } else { photo.picture.clone() })
}

/// Somebody who has chosen a part of a photo may not want the rest seen.
pub fn is_reframed(view: &api::AppView) -> bool {
    view.draft.photo.as_ref().is_some_and(|photo| photo.frame != Frame::CENTRED)
}

#[component]
pub fn PictureChoice(
    consent: Consent,
    /// Whether guests get all of the photo, for an activity that can use that.
    #[prop(optional)]
    whole: Option<Memo<bool>>,
) -> impl IntoView {
    let is_whole = move || whole.is_some_and(|whole| whole.get());
    let area = move || view! { <PhotoArea missing=false any_format=true whole=is_whole() /> };
    view! {
        <div class="race-picture">
            <div class="stack">{area}</div>
            {consent.ask(select(move |view| shown_picture(view, is_whole())))}
        </div>
        <PictureShelf wide=whole.is_some() is_projected=true />
    }
}
