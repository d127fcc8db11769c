//! Toy's screen.

use api::{
    clock,
    toy::{Move, Spec, View},
};
use icondata_lu::LuMenu;
use leptos::prelude::*;

use crate::{
    backend::{play, start},
    screen::{Game, Live, screen},
    widgets::{Button, GameHeader, OutcomePanel, PauseCover, StartCard},
};

pub const GAME: Game = Game {
    tagline: || "Count to three".to_owned(),
    screen: || screen(opening, table),
    help: || "Press the button.".into_any(),
};

fn opening() -> AnyView {
    view! {
        <StartCard title="Toy" lead="">
            <Button label="Start" on_press=|| start(Spec { goal: 3 }) />
        </StartCard>
    }
    .into_any()
}

fn table(live: Live<View>) -> AnyView {
    let (clock, over) = (Some(clock as fn(u32) -> String), live.over());
    view! {
        <GameHeader game=live.game detail="" clock restart=("Menu".to_owned(), LuMenu) />
        <PauseCover paused=live.paused()>
            <Button label=live.part(|view| view.count.to_string()) on_press=|| play(Move) />
        </PauseCover>
        {move || over.get().then(|| view! { <OutcomePanel game=live.game /> })}
    }
    .into_any()
}
