//! Fragments.

mod board;
mod display;
mod menu;

use api::{
    clock,
    fragments::{Move, Points, View},
    packs::Rating,
};
use icondata_lu::{LuGhost, LuMenu, LuSearchX, LuShuffle};
use leptos::prelude::*;

use crate::{
    backend::{open_start_screen, play},
    pictures::picture_url,
    screen::{Game, Live, screen},
    sound::{self, Cue},
    state::{is_mystery, is_young},
    widgets::{Button, Dialog, GameHeader, OutcomePanel, PauseCover, finale},
    words::{rich, t, word},
};

pub const GAME: Game =
    Game { tagline: || t!(fragments_tagline), screen: || screen(menu::menu, table), help };

fn table(live: Live<View>) -> AnyView {
    let View { title, grid, rating, .. } = live.position.get_untracked();
    let jumbled = live.part(|view| view.jumbled);
    let ghost = live.part(|view| view.ghost);
    let paused = live.paused();
    let has_one_jumble = live.game.with_untracked(|game| game.unranked || !game.rivals.is_empty());
    let has_points = has_points(live);
    let chosen = RwSignal::new(None);
    let asking = RwSignal::new(false);
    let jumble_now = move || {
        asking.set(false);
        chosen.set(None);
        sound::play(Cue::Shuffle);
        play(Move::Jumble);
    };
    let jumble = move || if jumbled.get() { asking.set(true) } else { jumble_now() };
    let keep = move || asking.set(false);
    let jumble_label = Signal::derive(move || {
        if jumbled.get() { t!(fragments_jumble_again) } else { t!(fragments_jumble) }
    });
    let detail =
        t!(fragments_detail, title = word(&title), count = grid.count(), rating = word(&rating));
    view! {
        <GameHeader
            game=live.game
            detail
            clock=(!has_points).then_some(clock as fn(u32) -> String)
            can_pause=jumbled
            restart=(t!(fragments_menu), LuMenu)
        />
        <div class="beside">
            <PauseCover paused>
                <board::Board live chosen />
            </PauseCover>
            <aside class="stack">
                {has_points.then(|| view! { <display::Status live /> })} <div class="play-buttons">
                    <div class="slide" class:out=move || has_one_jumble || paused.get()>
                        <Button
                            look="primary"
                            test="jumble"
                            icon=LuShuffle
                            on_press=jumble
                            label=jumble_label
                        />
                    </div>
                    <div
                        class="slide"
                        class:out=move || paused.get() || !jumbled.get() || is_mystery()
                    >
                        <Button
                            label=t!(fragments_ghost)
                            tip=t!(fragments_ghost_tip)
                            test="ghost"
                            icon=LuGhost
                            pressed=ghost
                            on_press=|| play(Move::ToggleGhost)
                        />
                    </div>
                    <div class="slide mark-wrong" class:out=move || paused.get() || !jumbled.get()>
                        <MarkButton live />
                    </div>
                </div>
            </aside>
        </div>
        <Show when=move || asking.get()>
            <Dialog title=t!(fragments_jumble_title) test="jumble-warning" on_close=keep>
                <p>{t!(fragments_jumble_cost)}</p>
                <div class="actions">
                    <Button
                        label=t!(fragments_jumble_again)
                        test="confirm-jumble"
                        on_press=jumble_now
                    />
                    <Button
                        look="primary"
                        label=t!(fragments_keep_playing)
                        test="keep-playing"
                        on_press=keep
                    />
                </div>
            </Dialog>
        </Show>
        {finale(live.over(), Cue::Win, move || finish(live).into_any())}
    }
    .into_any()
}

/// Without them it has no limits either.
fn has_points(live: Live<View>) -> bool {
    !is_young() && live.game.with_untracked(|game| !game.unranked)
}

/// The first use asks, because it makes the result aided.
#[component]
fn MarkButton(live: Live<View>) -> impl IntoView {
    let marking = live.part(|view| view.wrong.is_some());
    let asking = RwSignal::new(false);
    let toggle = move || {
        asking.set(false);
        play(Move::ToggleMarks);
    };
    let press = move || {
        if is_young() || live.game.with(|game| game.aided) { toggle() } else { asking.set(true) }
    };
    let keep = move || asking.set(false);
    view! {
        <Button
            look="compact"
            label=t!(fragments_mark)
            test="mark"
            icon=LuSearchX
            pressed=marking
            on_press=press
        />
        <Show when=move || asking.get()>
            <Dialog title=t!(fragments_mark_title) test="mark-warning" on_close=keep>
                <p>{t!(fragments_mark_tip)}</p>
                <div class="actions">
                    <Button label=t!(fragments_keep_playing) test="keep-playing" on_press=keep />
                    <Button
                        look="primary"
                        label=t!(fragments_mark)
                        test="confirm-mark"
                        on_press=toggle
                    />
                </div>
            </Dialog>
        </Show>
    }
}

fn finish(live: Live<View>) -> impl IntoView {
    let View { picture, points, moves, limits, .. } = live.position.get_untracked();
    let seconds = live.game.with_untracked(|game| game.seconds);
    let verdict = if seconds > limits.seconds {
        t!(fragments_over_time, limit = clock(limits.seconds))
    } else if moves > limits.moves {
        t!(fragments_over_moves, count = moves, limit = limits.moves)
    } else {
        t!(fragments_scored, count = points.total())
    };
    view! {
        <Dialog
            title=t!(fragments_solved)
            look="verdict with-photo"
            test="result-modal"
            art=picture_url(picture.whole_path())
            on_close=open_start_screen
        >
            <Show when=move || has_points(live)>
                <p data-testid="verdict">{verdict.clone()}</p>
                <dl class="figures" data-testid="breakdown">
                    <div>
                        <dt>{t!(fragments_for_finishing)}</dt>
                        <dd>{points.finishing}</dd>
                    </div>
                    <div>
                        <dt>{t!(fragments_for_moves, count = moves)}</dt>
                        <dd>{points.moves}</dd>
                    </div>
                    <div>
                        <dt>{t!(fragments_for_time, time = clock(seconds))}</dt>
                        <dd>{points.speed}</dd>
                    </div>
                </dl>
            </Show>
            <OutcomePanel game=live.game />
            <Button
                look="primary"
                label=t!(fragments_choose_another)
                icon=LuMenu
                test="again"
                on_press=open_start_screen
            />
        </Dialog>
    }
}

fn help() -> AnyView {
    let Points { finishing, moves, speed } = Points::BEST;
    let limits = |rating: Rating| {
        let move_limit = t!(fragments_help_allowance, count = rating.allowance());
        let time_limit = t!(fragments_help_seconds, count = rating.seconds_per_square());
        view! {
            <tr>
                <td>{word(&rating)}</td>
                <td>{move_limit}</td>
                <td>{time_limit}</td>
            </tr>
        }
    };
    view! {
        <p>{rich!(fragments_help_goal)}</p>
        <h3>{t!(fragments_help_points)}</h3>
        <ul>
            <li>{t!(fragments_help_finishing, points = finishing)}</li>
            <li>{t!(fragments_help_moves, points = moves)}</li>
            <li>{t!(fragments_help_speed, points = speed)}</li>
        </ul>
        <p>{t!(fragments_help_limits)}</p>
        <table class="table">
            <thead>
                <tr>
                    <th scope="col">{t!(fragments_help_rating)}</th>
                    <th scope="col">{t!(fragments_help_move_limit)}</th>
                    <th scope="col">{t!(fragments_help_time_limit)}</th>
                </tr>
            </thead>
            <tbody>{Rating::ALL.map(limits).collect_view()}</tbody>
        </table>
    }
    .into_any()
}
