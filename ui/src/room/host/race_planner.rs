//! Choosing a race: the game, its level and its picture.

use api::{
    GameKind, Grid, PictureId,
    jigsaw::PRESETS,
    puzzle, rabbit,
    room::{MOST_PIECES, Plan, Race},
    sudoku,
};
use leptos::prelude::*;

use crate::{
    state::{peek, select},
    widgets::{Checkbox, PhotoArea, PictureShelf, Select},
    words::{t, word},
};

const GAMES: [GameKind; 5] =
    [GameKind::Puzzle, GameKind::Jigsaw, GameKind::Fragments, GameKind::Sudoku, GameKind::Rabbit];

#[derive(Clone, Copy)]
pub struct RaceDraft {
    race: RwSignal<Race>,
    consent: Consent,
}

impl RaceDraft {
    pub fn new() -> Self {
        Self { race: RwSignal::new(Race::Puzzle(puzzle::Level::Medium)), consent: Consent::new() }
    }

    pub fn plan(self) -> Plan {
        let picture = Consent::chosen_picture();
        Plan::Race { race: self.race.get(), shows_photo: self.consent.covers(&picture), picture }
    }
}

/// The easiest first.
fn races(game: GameKind) -> Vec<Race> {
    match game {
        GameKind::Jigsaw => {
            let sizes = PRESETS.into_iter().filter(|&pieces| pieces <= MOST_PIECES);
            sizes.map(|pieces| Race::Jigsaw { pieces }).collect()
        }
        GameKind::Fragments => {
            (3..=Grid::MAX_SIDE).map(Grid::nearest).map(Race::Fragments).collect()
        }
        GameKind::Sudoku => sudoku::Level::ALL.map(Race::Sudoku).into(),
        GameKind::Rabbit => {
            let finite =
                rabbit::Level::ALL.into_iter().filter(|&level| level != rabbit::Level::Endless);
            finite.map(Race::Rabbit).collect()
        }
        GameKind::Puzzle | GameKind::Millionaire => puzzle::Level::ALL.map(Race::Puzzle).into(),
    }
}

fn level_of(race: Race) -> String {
    match race {
        Race::Puzzle(level) => {
            let pieces = t!(puzzle_pieces, count = level.grid().count());
            t!(widgets_detail, title = word(&level), progress = pieces)
        }
        Race::Fragments(grid) => t!(fragments_squares, count = grid.count()),
        Race::Jigsaw { pieces } => t!(room_about_pieces, count = pieces),
        Race::Sudoku(level) => word(&level),
        Race::Rabbit(level) => word(&level),
    }
}

#[component]
pub fn RacePlanner(draft: RaceDraft) -> impl IntoView {
    let RaceDraft { race, consent } = draft;
    let game = Memo::new(move |_| race.get().game());
    let needs_picture = Memo::new(move |_| race.get().needs_picture());
    let level = move || races(game.get()).into_iter().position(|other| other == race.get());
    view! {
        <div class="race-choices">
            <Select
                label=t!(room_race_game)
                test="race-game"
                options=GAMES.map(|game| word(&game)).to_vec()
                value=Signal::derive(move || {
                    GAMES.iter().position(|&kind| kind == game.get()).unwrap_or(0)
                })
                on_choose=move |index: usize| race.set(races(GAMES[index % GAMES.len()])[0])
            />
            <Select
                label=t!(room_race_level)
                test="race-level"
                options=Signal::derive(move || {
                    races(game.get()).into_iter().map(level_of).collect()
                })
                value=Signal::derive(move || level().unwrap_or(0))
                on_choose=move |index: usize| {
                    race.set(*races(game.get()).get(index).unwrap_or(&race.get()))
                }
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
