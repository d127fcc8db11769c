use api::{
    Cell, clock,
    rabbit::{Character, Level, Move, Pace, Stage, View},
};
use icondata_lu::{LuHouse, LuInfo, LuPlay, LuShuffle};
use leptos::prelude::*;

use super::{RABBIT, dialogs::dialog, enter, patron, portrait};
use crate::{
    backend::{Scope, open_start_screen, play},
    screen::Live,
    sound::{self, Cue},
    state::{Panel, open, say},
    widgets::{Button, Select, SoundButton, finale, on_change, on_key, shortcut},
    words::{t, word},
};

const FLASH_MS: u64 = 220;
const PACES: [Pace; 3] = [Pace::Slow, Pace::Normal, Pace::Fast];

pub fn table(live: Live<View>) -> AnyView {
    let scope = Scope::new();
    let stage = live.part(|view| view.stage.clone());
    let cards = live.part(|view| view.cards.clone());
    let running = Memo::new(move |_| matches!(stage.get(), Stage::Running { .. }));
    let repeating = Memo::new(move |_| stage.get() == Stage::Repeating);
    on_change(stage, move |_, stage| match stage {
        Stage::Running { on: Some(card) } => {
            sound::play(Cue::Card(card.0));
            let character = cards.with(|cards| word(&cards[card.index()]));
            say(t!(rabbit_say_card, number = card.0 + 1, character = character));
        }
        Stage::Repeating => say(t!(rabbit_say_your_turn)),
        _ => {}
    });

    let flashing = RwSignal::new(None);
    // No path visits a card twice running, so a second press is a slip.
    let last = StoredValue::new(None);
    on_change(repeating, move |_, _| last.set_value(None));
    let click = move |card: Cell| {
        let is_there = card.index() < cards.with_untracked(Vec::len);
        if repeating.get_untracked() && is_there && last.get_value() != Some(card) {
            last.set_value(Some(card));
            sound::play(Cue::Card(card.0));
            play(Move::Click(card));
            flashing.set(Some(card));
            scope.after(FLASH_MS, move || {
                flashing.update(|flashing| *flashing = flashing.filter(|&lit| lit != card))
            });
        }
    };
    on_key(move |event| match shortcut(event).as_str() {
        _ if event.repeat() || event.ctrl_key() || event.meta_key() => false,
        "p" => {
            play(Move::Play);
            true
        }
        key => key
            .parse::<u8>()
            .ok()
            .and_then(|number| number.checked_sub(1))
            .map(|index| click(Cell(index)))
            .is_some(),
    });
    let card = move |(card, character): (Cell, Character)| {
        let visited = move || stage.get() == Stage::Running { on: Some(card) };
        view! {
            <button
                type="button"
                class="rabbit-card"
                class:visited=visited
                class:flashing=move || flashing.get() == Some(card)
                data-testid="card"
                data-cell=card.0
                aria-disabled=move || (!repeating.get()).to_string()
                on:click=move |_| click(card)
            >
                <span class="number">{card.0 + 1}</span>
                <img src=portrait(character) alt=word(&character) draggable="false" />
                <img class="visitor" src=RABBIT alt="" draggable="false" />
            </button>
        }
    };
    let reset = || {
        sound::play(Cue::Shuffle);
        play(Move::Reset);
    };
    let prompt = move || match stage.get() {
        Stage::Running { .. } => t!(rabbit_prompt_watch),
        Stage::Repeating => t!(rabbit_prompt_follow),
        _ => t!(rabbit_prompt_ready),
    };
    let is_won = live.part(|view| matches!(view.stage, Stage::LevelUp | Stage::FinalWin));
    let left = live.part(|view| view.clicks_left);
    let paces = vec![t!(rabbit_pace_slow), t!(rabbit_pace_normal), t!(rabbit_pace_fast)];
    view! {
        <Header live />
        <div class="rabbit-tools">
            <Button
                look="primary"
                label=t!(rabbit_play)
                icon=LuPlay
                test="play"
                disabled=Signal::derive(move || running.get() || repeating.get())
                on_press=|| play(Move::Play)
            />
            <Button
                look="compact"
                label=t!(rabbit_reset)
                icon=LuShuffle
                test="reset"
                disabled=running
                on_press=reset
            />
            <Button
                look="compact"
                label=t!(rabbit_info)
                icon=LuInfo
                test="info"
                on_press=|| open(Panel::Help)
            />
            <SoundButton look="compact" />
            <p class="countdown">{move || clicks_left(left.get())}</p>
        </div>
        <div class="stage">
            <div
                class="rabbit-cards"
                dir="ltr"
                class:listening=repeating
                data-count=move || cards.with(Vec::len)
            >
                {move || (0..).map(Cell).zip(cards.get()).map(card).collect_view()}
            </div>
        </div>
        <div class="rabbit-foot">
            <p class="muted" data-testid="prompt">
                {prompt}
            </p>
            <fieldset disabled=running>
                <Select
                    label=t!(rabbit_pace)
                    test="pace"
                    options=paces
                    value=live.part(|view| view.pace as usize)
                    on_choose=|index: usize| play(Move::SetPace(PACES[index % PACES.len()]))
                />
            </fieldset>
        </div>
        {move || stage.with(|stage| untrack(|| (!is_won.get()).then(|| dialog(live, stage))))}
        {finale(is_won, Cue::Fanfare, move || dialog(live, &stage.get()).into_any())}
    }
    .into_any()
}

/// The sentence, with its number set apart wherever the language puts it.
fn clicks_left(count: usize) -> impl IntoView {
    let number = count.to_string();
    let sentence = t!(rabbit_clicks_left, count = count);
    let (before, after) = sentence.split_once(number.as_str()).unwrap_or(("", sentence.as_str()));
    let (before, after) = (before.to_owned(), after.to_owned());
    view! {
        {before}
        <strong data-testid="clicks-left">{number}</strong>
        {after}
    }
}

#[component]
fn Header(live: Live<View>) -> impl IntoView {
    let current = live.part(|view| view.level);
    let switch = move |level: Level| {
        let label = if level == Level::Endless {
            t!(rabbit_endless)
        } else {
            t!(rabbit_level_cards, level = word(&level), count = level.cards())
        };
        let slug = level.slug();
        view! {
            <button
                type="button"
                class=format!("medallion {slug}")
                data-testid=format!("switch-{slug}")
                title=label.clone()
                aria-pressed=move || (current.get() == level).to_string()
                on:click=move |_| {
                    if current.get() != level {
                        enter(level)
                    }
                }
            >
                <img src=portrait(patron(level)) alt=label.clone() />
            </button>
        }
    };
    let seconds = Memo::new(move |_| live.game.with(|game| game.seconds));
    let caught = live.part(|view| t!(rabbit_caught, count = view.caught));
    view! {
        <header class="rabbit-header">
            <div class="row" role="group" aria-label=t!(rabbit_level)>
                <Button
                    look="quiet icon-only"
                    label=t!(rabbit_opening_screen)
                    icon=LuHouse
                    test="restart"
                    on_press=open_start_screen
                />
                {Level::ALL.map(switch).collect_view()}
            </div>
            <div class="caught">
                <img src=RABBIT alt="" />
                <h1 data-testid="caught">{caught}</h1>
                <p
                    class="muted"
                    role="timer"
                    aria-label=t!(rabbit_time)
                    data-testid="clock"
                    hidden=crate::state::is_young()
                >
                    {move || clock(seconds.get())}
                </p>
            </div>
        </header>
    }
}
