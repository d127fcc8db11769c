//! What surrounds every game: the bar, the routes, and the panels that open over a game.

mod about;
mod account;
mod appearance;
mod avatars;
mod bar;
mod deferred;
mod desktop;
mod feedback;
mod guard;
mod history;
pub mod language;
mod outbox;
mod photos;

mod players;
mod progress;
mod quitting;
mod rankings;
mod server;
mod settings;
mod switcher;

use api::{
    GameKind, Worded,
    commands::{AnswerDrop, Attend},
    room::GuestStage,
};
use icondata_lu::{LuCircleAlert, LuHouse};
use leptos::prelude::*;
use leptos_router::{
    components::Router,
    hooks::{use_location, use_navigate},
};
use players::WhoIsPlaying;

use crate::{
    backend::{launch, send, toggle_full_screen},
    games, questions, room,
    sound::{self, Cue},
    state::{Link, Panel, close_panel, is_young, of_window, page, player_name, select, withdraw},
    teach,
    venue::{is_guest, is_window},
    widgets::{
        Announcements, CountdownWarning, Dialog, FullShelf, Icon, LeaveQuestion, Paper, RouteLink,
        on_change, on_key, spare_compositions,
    },
    words::{t, word},
    young,
};

#[component]
pub fn Frame() -> impl IntoView {
    appearance::follow_preferences();
    crate::pictures::watch();
    if is_window() {
        desktop::forward_pastes();
        desktop::keep_browser_menu_away();
    }
    spare_compositions();
    let (language, is_young) = (language::follow(), select(|view| view.avatar().is_some()));
    // Keyed, so that everything is built anew.
    let dress = move || [(language.get().tag(), is_young.get())];
    view! {
        <Router>
            <For each=dress key=|dress| *dress children=|_| Routed() />
        </Router>
        <Paper />
    }
}

/// A gift or homework has no routes, no players and no room.
pub fn for_a_page() -> AnyView {
    appearance::follow_preferences();
    crate::pictures::watch();
    spare_compositions();
    let (language, game) = (language::follow(), select(|view| view.screen));
    appearance::follow_game(game);
    let has_help =
        select(|view| view.page().filter(|page| page.questions.is_none()).and(view.screen));
    let open_panel = move || {
        let (title, look, content) = match page().panel.get()? {
            Panel::Help => help(game.get()?),
            _ => (t!(language_label), "", untrack(language::LanguageChoices).into_any()),
        };
        Some(view! {
            <Dialog title look test="panel" on_close=close_panel>
                {content}
            </Dialog>
        })
    };
    let all = move |_| {
        view! {
            <nav class="bar" aria-label=t!(frame_app)>
                {bar::browser_tools(has_help)}
            </nav>
            <main>{crate::page::screen()}</main>
            {open_panel}
            <Show when=|| page().dialogs.with(Vec::is_empty)>
                <Announcements />
            </Show>
        }
    };
    view! { <For each=move || [language.get().tag()] key=|tag| *tag children=all /> }.into_any()
}

fn help(kind: GameKind) -> (String, &'static str, AnyView) {
    (t!(frame_help_title, game = kind.message()), "prose", games::help(kind))
}

#[component]
fn Routed() -> impl IntoView {
    let path = use_location().pathname;
    let stage = room::guest_stage();
    let is_let_in = Memo::new(move |_| stage.with(Option::is_some));
    Effect::new(move || {
        if is_let_in.get() {
            deferred::fetch_games();
        }
    });
    // On every screen, as full screen outlasts the one that asked for it. Browsers have their own.
    on_key(|event| (is_window() && event.key() == "F11").then(toggle_full_screen).is_some());
    let is_free = Memo::new(move |_| is_window() || stage.get() == Some(GuestStage::FreePlay));
    let screen = Memo::new(move |_| {
        let is_here = |game: &GameKind| {
            game.route().trim_end_matches('/') == path.read().trim_end_matches('/')
        };
        let routed = GameKind::ALL.into_iter().find(is_here);
        match stage.get() {
            Some(GuestStage::Playing(game)) => Some(game),
            Some(GuestStage::FreePlay) => routed.or(Some(GameKind::HOME)),
            _ if is_young() => routed.filter(young::can_play).or(Some(GameKind::HOME)),
            _ => routed.filter(|_| is_window()),
        }
    });
    let at_questions = Memo::new(move |_| is_window() && teach::has_route(&path.read()));
    let at_room = Memo::new(move |_| path.read().trim_end_matches('/') == room::ROUTE);
    let covered = Memo::new(|_| page().panel.with(Option::is_some));
    let hidden = desktop::is_hidden();
    Effect::new(move || {
        // Again after a lost link, as the host may have been started again.
        if is_free.get() && page().link.get() == Link::Open {
            send(Attend { screen: screen.get(), covered: covered.get() || hidden.get() });
        }
    });
    on_change(is_free, |_, &is_free| page().panel.set(is_free.then_some(Panel::Games)));
    appearance::follow_game(screen);
    on_change(covered, |_, &open| sound::play(if open { Cue::Open } else { Cue::Close }));

    let arriving = select(|view| of_window(view).arrivals.is_some());
    on_change(arriving, |_, &is_arriving| {
        if is_arriving && !is_young() {
            crate::state::open(Panel::Photos);
        }
    });

    let summons = select(|view| view.summons);
    let navigate = use_navigate();
    on_change(summons, move |_, summons| {
        if let Some(game) = summons {
            close_panel();
            navigate(&game.route(), Default::default());
        }
    });
    let save_problem = select(|view| {
        view.save_trouble.as_ref().or(of_window(view).results_trouble.as_ref()).map(word)
    });
    let lost = || (page().link.get() == Link::Lost).then(|| t!(room_reconnecting));
    let warning = |test: &'static str, text: String| {
        view! {
            <p class="banner" role="alert" data-testid=test>
                <Icon icon=LuCircleAlert />
                {text}
            </p>
        }
    };
    // One player's unsent message is not for the next to read.
    on_change(select(|view| view.player.as_ref().map(|player| player.name.clone())), |_, _| {
        page().feedback.set_value(None);
    });
    let form = select(|view| {
        (
            view.player.as_ref().map(|player| player.name.clone()),
            view.game.is_some() && view.choosing,
        )
    });
    on_change(form, |_, _| page().typed_name.set(player_name()));
    on_change(select(|view| view.player.as_ref()?.ended_login.clone()), |ended, _| {
        ended.iter().for_each(|name| withdraw(&api::message!(notice_login_ended, name = name)));
    });
    let is_at_home =
        select(|view| is_window() && view.screen == Some(GameKind::HOME) && view.choosing);
    let nameless = select(|view| view.player.is_none());
    let sent_puzzle_waits = select(|view| of_window(view).sent_puzzle_waits);
    let has_questions = select(|view| is_window() && of_window(view).quiz_import.is_some());
    let content = move || match screen.get() {
        None if is_guest() => untrack(|| room::guest_screen(stage)),
        None if !is_window() || at_room.get() => untrack(deferred::host_screen),
        None if is_window() && at_questions.get() => untrack(deferred::teach_screen),
        None => not_found(),
        Some(kind) if is_window() && sent_puzzle_waits.get() => {
            view! { <WhoIsPlaying kind /> }.into_any()
        }
        // Custom Puzzle's Start Modal has its own name field.
        Some(kind) if is_window() && kind != GameKind::HOME && nameless.get() => {
            view! { <WhoIsPlaying kind /> }.into_any()
        }
        Some(kind) => untrack(|| deferred::game_screen(kind)),
    };
    view! {
        <bar::Bar is_free screen at_room />
        {move || save_problem.get().map(|text| warning("save-problem", text))}
        {move || lost().map(|text| warning("reconnecting", text))}
        <main>
            <Show when=move || is_at_home.get() && screen.get() == Some(GameKind::HOME)>
                <switcher::OtherGames />
            </Show>
            {content}
        </main>
        {move || {
            page().panel.get().map(|open| untrack(|| panel(open, screen.get(), at_questions.get())))
        }}
        {move || has_questions.get().then(|| untrack(deferred::import_preview))}
        <FullShelf />
        {is_window().then(|| (WaitingFile(), quitting::LeftRoom(), quitting::Quitting()))}
        <Show when=|| page().dialogs.with(Vec::is_empty)>
            <Announcements />
        </Show>
    }
}

/// A file was dropped during a timed question.
#[component]
fn WaitingFile() -> impl IntoView {
    let waits = select(|view| of_window(view).file_waits);
    let open = || launch(AnswerDrop { open: true });
    let stay = || send(AnswerDrop { open: false });
    view! {
        <Show when=move || waits.get()>
            <LeaveQuestion cost=t!(countdown_goes_on) on_leave=open on_stay=stay on_close=stay />
        </Show>
    }
}

fn panel(panel: Panel, screen: Option<GameKind>, at_questions: bool) -> impl IntoView {
    let kind = screen.unwrap_or(if at_questions { GameKind::Millionaire } else { GameKind::HOME });
    let (title, look, content) = match panel {
        Panel::Games => (t!(frame_choose_game), "wide", switcher::Switcher().into_any()),
        Panel::Help if is_window() && at_questions => {
            (t!(questions_help_title), "prose", questions::help())
        }
        Panel::Help => help(kind),
        Panel::Language => (t!(language_label), "", language::LanguageChoices().into_any()),
        _ if !is_window() => return None,
        Panel::Players if is_young() => (t!(frame_players), "", guard::Guarded().into_any()),
        _ if is_young() => return None,
        Panel::Photos => (t!(photos_title), "broad photos", deferred::photos()),
        Panel::Progress => (t!(progress_title), "wide", progress::Progress().into_any()),
        Panel::More => (t!(frame_more), "", bar::More().into_any()),
        Panel::Players => (t!(frame_players), "", players::Players().into_any()),
        Panel::Account => (t!(frame_account), "", account::AccountForm().into_any()),
        Panel::Rankings => (t!(frame_rankings), "wide", rankings::rankings(kind)),
        Panel::Settings => (t!(frame_settings), "", settings::Settings().into_any()),
        Panel::Feedback(text) => (t!(frame_feedback), "", feedback::form(text)),
        Panel::About => (t!(frame_about_title), "prose", about::About().into_any()),
    };
    Some(view! {
        <Dialog title look test="panel" on_close=close_panel>
            <CountdownWarning />
            {content}
        </Dialog>
    })
}

fn not_found() -> AnyView {
    view! {
        <section class="card start narrow centred" data-testid="not-found">
            <img class="dialog-art" src="/art/lost.svg" alt="" />
            <h1>{t!(frame_not_found_title)}</h1>
            <p class="muted">{t!(frame_not_found)}</p>
            <RouteLink class="button primary" to="/" test="home">
                <Icon icon=LuHouse />
                {t!(frame_home)}
            </RouteLink>
        </section>
    }
    .into_any()
}
