use api::{GameKind, Worded, commands::ContinueGame};
use icondata_lu::{LuPlay, LuSquarePen};
use leptos::prelude::*;
use leptos_router::hooks::use_navigate;

use crate::{
    backend::send,
    games::game,
    questions,
    state::{close_panel, peek, select},
    widgets::{Button, Exit, Icon},
    words::{t, word},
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
        let tagline = (game(kind).tagline)();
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
    view! {
        <ul class="tiles games">{GameKind::ALL.map(tile).collect_view()}</ul>
        <div class="row">
            <Button
                label=t!(questions_open)
                icon=LuSquarePen
                test="go-questions"
                on_press=move || exit.take(Destination::Route(questions::ROUTE.to_owned()))
            />
        </div>
        {exit.warning(t!(countdown_goes_on))}
    }
}
