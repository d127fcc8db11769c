//! The top bar, and the menu that holds what is seldom needed.

use api::{GameKind, Theme};
use icondata_lu::*;
use leptos::prelude::*;
use leptos_router::hooks::use_navigate;

use super::outbox::sync_summary;
use crate::{
    backend::change_preferences,
    questions, room,
    state::{Panel, close_panel, is_young, of_window, open, select},
    venue::is_window,
    widgets::{Button, Exit, Icon, SoundButton, portrait},
    words::{shown_name, t},
};

/// With `is_free`, the player chooses their own game.
#[component]
pub fn Bar(
    is_free: Memo<bool>,
    screen: Memo<Option<GameKind>>,
    at_room: Memo<bool>,
) -> impl IntoView {
    let rest = match is_window() {
        true if is_young() => young_tools(),
        true => window_tools(at_room),
        false => browser_tools(screen),
    };
    view! {
        <nav class="bar" aria-label=t!(frame_app)>
            <Show when=move || {
                is_free.get()
            }>
                {panel_button(
                    Panel::Games,
                    "compact brand",
                    t!(frame_games),
                    LuLayoutGrid,
                    "games",
                )}
            </Show>
            {rest}
        </nav>
    }
}

fn panel_button(
    panel: Panel,
    look: &'static str,
    label: String,
    icon: icondata_core::Icon,
    test: &'static str,
) -> AnyView {
    view! { <Button look test label icon on_press=move || open(panel.clone()) /> }.into_any()
}

fn help_button() -> AnyView {
    panel_button(Panel::Help, "quiet icon-only", t!(frame_help), LuCircleHelp, "help")
}

fn language_button(look: &'static str) -> AnyView {
    panel_button(Panel::Language, look, t!(language_label), LuLanguages, "language")
}

fn young_tools() -> AnyView {
    let avatar = select(|view| view.avatar().map(portrait));
    view! {
        <span class="spacer"></span>
        <SoundButton look="quiet icon-only" />
        <button
            type="button"
            class="avatar small"
            data-testid="players"
            on:click=|_| open(Panel::Players)
        >
            <img src=avatar alt=t!(frame_players) />
        </button>
    }
    .into_any()
}

pub fn browser_tools(screen: Memo<Option<GameKind>>) -> AnyView {
    view! {
        <span class="spacer"></span>
        {move || screen.get().map(|_| help_button())}
        {language_button("quiet icon-only")}
        <SoundButton look="quiet icon-only" />
        <ThemeButton look="quiet icon-only" />
    }
    .into_any()
}

/// A room has two controls of its own, which stand in for Play together and Help.
fn window_tools(at_room: Memo<bool>) -> AnyView {
    let player = select(|view| {
        view.player.as_ref().map_or_else(|| t!(frame_players), |player| shown_name(&player.name))
    });
    let named = select(|view| view.player.is_some());
    let is_open = select(|view| view.room().is_some());
    let is_hosting = Memo::new(move |_| at_room.get() && is_open.get());
    let together = move || match is_open.get() {
        _ if is_hosting.get() => None,
        true => Some(route_button(
            room::ROUTE,
            "quiet roomy calling",
            t!(room_is_open),
            LuUsersRound,
            "together",
        )),
        false => {
            Some(route_button(room::ROUTE, "quiet roomy", t!(room_title), LuUsersRound, "together"))
        }
    };
    view! {
        {together}
        {route_button(questions::ROUTE, "quiet roomy", t!(teach_title), LuGraduationCap, "teach")}
        <span class="spacer"></span>
        <span class="when-wide">
            <SyncStatus />
        </span>
        <Button
            look="quiet compact player"
            test="players"
            label=player
            verbatim=named
            tip=t!(frame_players_tip)
            icon=LuUserRound
            on_press=|| open(Panel::Players)
        />
        {move || (!is_hosting.get()).then(help_button)}
        <span class="when-wide">
            <SoundButton look="quiet icon-only" />
        </span>
        {panel_button(Panel::More, "quiet compact", t!(frame_more), LuMenu, "more")}
    }
    .into_any()
}

fn route_button(
    route: &'static str,
    look: &'static str,
    label: String,
    icon: icondata_core::Icon,
    test: &'static str,
) -> AnyView {
    let navigate = use_navigate();
    let exit = Exit::new(move |()| {
        close_panel();
        navigate(route, Default::default());
    });
    view! {
        <Button look test tip=label.clone() label icon on_press=move || exit.take(()) />
        {exit.warning(t!(countdown_goes_on))}
    }
    .into_any()
}

#[component]
pub fn More() -> impl IntoView {
    view! {
        <div class="menu">
            {panel_button(Panel::Rankings, "", t!(frame_rankings), LuTrophy, "rankings")}
            {panel_button(Panel::Photos, "", t!(photos_title), LuImages, "photos")}
            {language_button("")} <ThemeButton look="" />
            {panel_button(Panel::Settings, "", t!(frame_settings), LuSettings, "settings")}
            <span class="when-narrow">
                <SoundButton />
            </span>
            {panel_button(
                Panel::Feedback(String::new()),
                "",
                t!(frame_feedback),
                LuMessageSquare,
                "feedback",
            )} {panel_button(Panel::About, "", t!(frame_about), LuInfo, "about")}
        </div>
        <span class="when-narrow">
            <SyncStatus />
        </span>
    }
}

#[component]
fn SyncStatus() -> impl IntoView {
    let status =
        select(|view| of_window(view).server.as_ref().map(|_| of_window(view).sync.clone()));
    move || {
        let (icon, label) = sync_summary(&status.get()?);
        Some(view! {
            <p class="sync" title=t!(frame_shared_ranking) data-testid="sync-status">
                <Icon icon />
                {label}
            </p>
        })
    }
}

#[component]
fn ThemeButton(look: &'static str) -> impl IntoView {
    let theme = select(|view| view.preferences.theme);
    let facts = move || match theme.get() {
        Theme::System => (t!(frame_theme_is_system), LuMonitor, Theme::Light),
        Theme::Light => (t!(frame_theme_is_light), LuSun, Theme::Dark),
        Theme::Dark => (t!(frame_theme_is_dark), LuMoon, Theme::System),
    };
    view! {
        <Button
            look
            test="theme"
            label=Signal::derive(move || facts().0)
            icon=Signal::derive(move || facts().1)
            on_press=move || {
                let next = facts().2;
                change_preferences(move |preferences| preferences.theme = next)
            }
        />
    }
}
