use api::{GameKind, Theme};
use icondata_lu::*;
use leptos::prelude::*;
use leptos_router::hooks::use_navigate;

use super::outbox::sync_summary;
use crate::{
    backend::change_preferences,
    room,
    state::{Panel, close_panel, is_young, of_window, open, select},
    venue::is_window,
    widgets::{Button, Exit, SoundButton, portrait},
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
            <Show when=move || is_free.get()>
                <Button
                    look="compact brand"
                    test="games"
                    label=t!(frame_games)
                    icon=LuLayoutGrid
                    on_press=|| open(Panel::Games)
                />
            </Show>
            {rest}
        </nav>
    }
}

fn help_button() -> impl IntoView {
    view! {
        <Button
            look="quiet icon-only"
            test="help"
            label=t!(frame_help)
            icon=LuCircleHelp
            on_press=|| open(Panel::Help)
        />
    }
}

fn language_button(look: &'static str) -> impl IntoView {
    let label = t!(language_label);
    let on_press = || open(Panel::Language);
    view! { <Button look test="language" label icon=LuLanguages on_press /> }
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

fn browser_tools(screen: Memo<Option<GameKind>>) -> AnyView {
    view! {
        <span class="spacer"></span>
        {move || screen.get().map(|_| help_button())}
        {language_button("quiet icon-only")}
        <SoundButton look="quiet icon-only" />
        <ThemeButton />
    }
    .into_any()
}

fn window_tools(at_room: Memo<bool>) -> AnyView {
    let player = select(|view| {
        view.player.as_ref().map_or_else(|| t!(frame_players), |player| shown_name(&player.name))
    });
    let named = select(|view| view.player.is_some());
    view! {
        <span class="when-wide">
            <Together at_room />
        </span>
        <span class="spacer"></span>
        <span class="when-wide">
            <SyncIndicator />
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
        {help_button()}
        <SoundButton look="quiet icon-only" />
        <ThemeButton />
        <span class="when-wide">{shortcuts("quiet icon-only")}</span>
        <span class="when-narrow">
            <Button
                look="quiet icon-only"
                test="more"
                label=t!(frame_more)
                icon=LuEllipsis
                on_press=|| open(Panel::More)
            />
        </span>
    }
    .into_any()
}

/// Says so while a room is open behind another screen.
#[component]
fn Together(#[prop(optional, into)] at_room: Signal<bool>) -> impl IntoView {
    let is_open = select(|view| view.room().is_some());
    let is_behind = Signal::derive(move || is_open.get() && !at_room.get());
    let label = move || if is_behind.get() { t!(room_is_open) } else { t!(room_title) };
    let navigate = use_navigate();
    let exit = Exit::new(move |()| {
        close_panel();
        navigate(room::ROUTE, Default::default());
    });
    view! {
        <span class="together" class:open=is_behind>
            <Button
                look="quiet"
                test="together"
                label=Signal::derive(label)
                tip=Signal::derive(label)
                icon=LuUsersRound
                on_press=move || exit.take(())
            />
        </span>
        {exit.warning(t!(countdown_goes_on))}
    }
}

/// What a narrow bar has no room for.
#[component]
pub fn More() -> impl IntoView {
    view! {
        <div class="stack">
            <Together />
            {shortcuts("")}
            <SyncIndicator />
        </div>
    }
}

fn shortcuts(look: &'static str) -> impl IntoView {
    view! {
        {language_button(look)}
        <Button
            look
            test="rankings"
            label=t!(frame_rankings)
            icon=LuTrophy
            on_press=|| open(Panel::Rankings)
        />
        <Button
            look
            test="settings"
            label=t!(frame_settings)
            icon=LuSettings
            on_press=|| open(Panel::Settings)
        />
        <Button
            look
            test="feedback"
            label=t!(frame_feedback)
            icon=LuMessageSquare
            on_press=|| open(Panel::Feedback(String::new()))
        />
        <Button
            look
            test="about"
            label=t!(frame_about)
            icon=LuInfo
            on_press=|| open(Panel::About)
        />
    }
}

#[component]
fn SyncIndicator() -> impl IntoView {
    let status =
        select(|view| of_window(view).server.as_ref().map(|_| of_window(view).sync.clone()));
    move || {
        let (icon, label) = sync_summary(&status.get()?);
        Some(view! {
            <Button
                look="quiet sync"
                test="sync-status"
                label
                icon
                tip=t!(frame_shared_ranking)
                on_press=|| open(Panel::Settings)
            />
        })
    }
}

#[component]
fn ThemeButton() -> impl IntoView {
    let theme = select(|view| view.preferences.theme);
    let facts = move || match theme.get() {
        Theme::System => (t!(frame_theme_is_system), LuMonitor, Theme::Light),
        Theme::Light => (t!(frame_theme_is_light), LuSun, Theme::Dark),
        Theme::Dark => (t!(frame_theme_is_dark), LuMoon, Theme::System),
    };
    view! {
        <Button
            look="quiet icon-only"
            test="theme"
            label=Signal::derive(move || facts().0)
            icon=Signal::derive(move || facts().1)
            on_press=move || change_preferences(|preferences| preferences.theme = facts().2)
        />
    }
}
