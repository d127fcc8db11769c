use api::{Preferences, Theme};
use leptos::prelude::*;

use super::server::ServerSettings;
use crate::{
    backend::change_preferences,
    state::{of_window, peek, select},
    widgets::{AlwaysConvert, Checkbox, Choices},
    words::t,
};

#[component]
pub fn Settings() -> impl IntoView {
    let themes = vec![
        (Theme::System, "system".to_owned(), t!(frame_theme_system)),
        (Theme::Light, "light".to_owned(), t!(frame_theme_light)),
        (Theme::Dark, "dark".to_owned(), t!(frame_theme_dark)),
    ];
    let zoom = |zoom: u16| (zoom, format!("{zoom}%"), t!(frame_zoom_percent, percent = zoom));
    let zooms = Vec::from(Preferences::ZOOMS.map(zoom));
    let needs_attention = peek(|view| {
        let window = of_window(view);
        window.unreached_server.is_some()
            || (window.server.is_some() && window.sync.held + window.sync.unshared > 0)
    });
    view! {
        <Choices
            label=t!(frame_theme)
            test="theme"
            options=themes
            value=select(|view| Some(view.preferences.theme))
            on_choose=|theme: Theme| change_preferences(move |preferences| {
                preferences.theme = theme;
            })
        />
        <Choices
            label=t!(frame_zoom)
            test="zoom"
            options=zooms
            value=select(|view| Some(view.preferences.zoom_percent))
            on_choose=|zoom: u16| change_preferences(move |preferences| {
                preferences.zoom_percent = zoom;
            })
        />
        <Checkbox
            label=t!(frame_sounds)
            test="sounds"
            checked=select(|view| view.preferences.sound)
            on_toggle=|on| change_preferences(move |preferences| preferences.sound = on)
        />
        <AlwaysConvert />
        <details open=needs_attention>
            <summary data-testid="server-settings">{t!(frame_shared_ranking)}</summary>
            <div class="stack">
                <ServerSettings />
            </div>
        </details>
    }
}
