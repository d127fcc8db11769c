use api::{
    GameKind, Worded,
    commands::{ContinueGame, FileKind, PickFile},
};
use icondata_lu::{LuMailOpen, LuPlay, LuSquarePen, LuUsersRound};
use leptos::prelude::*;
use leptos_router::hooks::use_navigate;

use crate::{
    backend::{launch, send},
    games::tagline,
    questions, room,
    state::{close_panel, is_young, peek, select},
    venue::is_window,
    widgets::{Button, Exit, Icon},
    words::{t, word},
    young,
};

#[derive(Clone)]
enum Destination {
    Route(String),
    LatestRun(GameKind),
}

#[component]
pub fn Switcher() -> impl IntoView {
    let navigate = use_navigate();
    let go = move |to: Destination| {
        match to {
            // The backend opens the game's screen, once its run is on the table.
            Destination::LatestRun(game) => send(ContinueGame { game }),
            Destination::Route(route) => navigate(&route, Default::default()),
        }
        close_panel();
    };
    let exit = Exit::new(go.clone());
    let go = StoredValue::new_local(go);
    let tile = move |kind: GameKind| {
        let in_progress = select(move |view| view.in_progress.contains(&kind));
        let is_current = peek(|view| view.screen == Some(kind));
        let choose = move |resume| {
            let to = if resume {
                Destination::LatestRun(kind)
            } else {
                Destination::Route(kind.route())
            };
            if is_current { go.with_value(|go| go(to)) } else { exit.take(to) }
        };
        let resume = move || {
            view! {
                <button
                    type="button"
                    class="button primary"
                    data-testid=format!("continue-{}", kind.slug())
                    aria-label=t!(shelf_continue_game, game = kind.message())
                    on:click=move |_| choose(true)
                >
                    <Icon icon=LuPlay />
                    <span class="label">{t!(frame_continue)}</span>
                </button>
            }
        };
        // They tell of photos and sizes that a guest cannot have.
        let tagline = is_window().then(|| tagline(kind));
        let tag = || view! { <span class="tag corner">{t!(frame_in_progress)}</span> };
        view! {
            <li>
                <button
                    type="button"
                    class="tile"
                    data-testid=format!("game-{}", kind.slug())
                    aria-current=is_current.then_some("page")
                    on:click=move |_| choose(false)
                >
                    <img src=format!("/art/games/{}.svg", kind.slug()) alt="" />
                    <strong>{word(&kind)}</strong>
                    <span class="muted">{tagline}</span>
                    {move || in_progress.get().then(tag)}
                </button>
                {move || in_progress.get().then(resume)}
            </li>
        }
    };
    let games = GameKind::ALL.into_iter().filter(|game| !is_young() || young::can_play(game));
    let others = move || {
        let go_to = move |route: &str| exit.take(Destination::Route(route.to_owned()));
        view! {
            <div class="row">
                <Button
                    label=t!(room_title)
                    icon=LuUsersRound
                    test="go-together"
                    on_press=move || go_to(room::ROUTE)
                />
                <Button
                    label=t!(questions_open)
                    icon=LuSquarePen
                    test="go-questions"
                    on_press=move || go_to(questions::ROUTE)
                />
                <Button
                    label=t!(passing_open)
                    icon=LuMailOpen
                    test="open-sent-puzzle"
                    on_press=|| {
                        close_panel();
                        launch(PickFile {
                            kind: FileKind::SentPuzzle,
                        });
                    }
                />
            </div>
        }
        .into_any()
    };
    view! {
        <ul class="tiles games">{games.map(tile).collect_view()}</ul>
        {(is_window() && !is_young()).then(others)}
        {exit.warning(t!(countdown_goes_on))}
    }
}

/// The way to the other games from the opening screen, and back into the ones that are under way.
#[component]
pub fn OtherGames() -> impl IntoView {
    let navigate = StoredValue::new_local(use_navigate());
    let link = move |kind: GameKind| {
        let in_progress = select(move |view| view.in_progress.contains(&kind));
        let go =
            move |_| navigate.with_value(|navigate| navigate(&kind.route(), Default::default()));
        let resume = move || {
            view! {
                <Button
                    look="primary"
                    label=t!(frame_continue)
                    tip=t!(shelf_continue_game, game = kind.message())
                    test="home-continue"
                    on_press=move || send(ContinueGame { game: kind })
                />
            }
        };
        view! {
            <li>
                <button type="button" data-testid=format!("home-{}", kind.slug()) on:click=go>
                    <img loading="lazy" src=format!("/art/games/{}.svg", kind.slug()) alt="" />
                    <strong>{word(&kind)}</strong>
                </button>
                {move || in_progress.get().then(resume)}
            </li>
        }
    };
    let others = GameKind::ALL
        .into_iter()
        .filter(|game| *game != GameKind::HOME && (!is_young() || young::can_play(game)));
    view! {
        <ul class="other-games" aria-label=t!(frame_games)>
            {others.map(link).collect_view()}
        </ul>
    }
}
