use api::commands::{Link, OpenLink};
use icondata_lu::{LuExternalLink, LuTrash2, LuVolume2, LuVolumeX};
use leptos::prelude::*;
use leptos_router::hooks::use_navigate;

use super::is_repeat;
use crate::{
    backend::{change_preferences, send},
    state::select,
    venue::is_window,
    words::t,
};

#[component]
pub fn Icon(#[prop(into)] icon: Signal<icondata_core::Icon>) -> impl IntoView {
    view! {
        <svg
            class="icon"
            viewBox="0 0 24 24"
            aria-hidden="true"
            inner_html=move || icon.get().data
        ></svg>
    }
}

#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    /// Left out for the button that submits its form.
    #[prop(optional, into)]
    on_press: Option<UnsyncCallback<()>>,
    #[prop(optional, into)] icon: Option<Signal<icondata_core::Icon>>,
    /// `primary`, `quiet`, `icon-only` (the label becomes the tooltip), or `compact` (so only in a
    /// narrow window).
    #[prop(optional)]
    look: &'static str,
    #[prop(optional, into)] tip: Option<Signal<String>>,
    #[prop(optional, into)] disabled: Signal<bool>,
    /// Makes it a toggle.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    /// The label is a user's own text.
    #[prop(optional, into)]
    verbatim: Signal<bool>,
    /// Something else slides under the pointer once it is pressed.
    #[prop(optional)]
    once: bool,
    #[prop(optional)] test: Option<&'static str>,
) -> impl IntoView {
    let tip = tip.or((look.contains("icon-only") || look.contains("compact")).then_some(label));
    let press = move |event| {
        if let Some(on_press) = on_press.filter(|_| !(once && is_repeat(&event))) {
            on_press.run(());
        }
    };
    view! {
        <button
            type=if on_press.is_some() { "button" } else { "submit" }
            class=format!("button {look}")
            title=move || tip.map(|tip| tip.get())
            disabled=disabled
            aria-pressed=move || pressed.map(|pressed| pressed.get().to_string())
            data-testid=test
            on:click=press
        >
            {icon.map(|icon| view! { <Icon icon /> })}
            <span class="label" translate=move || verbatim.get().then_some("no")>
                {label}
            </span>
        </button>
    }
}

/// Removes something only on a second press.
#[component]
pub fn ConfirmButton(
    label: String,
    #[prop(into)] on_confirm: UnsyncCallback<()>,
    #[prop(default = "remove")] test: &'static str,
) -> impl IntoView {
    let asking = RwSignal::new(false);
    let title = label.clone();
    let press = move |event| {
        if asking.get() && !is_repeat(&event) { on_confirm.run(()) } else { asking.set(true) }
    };
    let text = move || if asking.get() { t!(widgets_really_remove) } else { label.clone() };
    view! {
        <button
            type="button"
            class="button quiet"
            class:danger=asking
            class:icon-only=move || !asking.get()
            title=title
            data-testid=test
            on:blur=move |_| {
                asking.try_set(false);
            }
            on:click=press
        >
            <Icon icon=LuTrash2 />
            <span class="label">{text}</span>
        </button>
    }
}

/// Leads to another screen. A plain link would change the screen and leave the address behind, as
/// the router finishes those only for its own `Routes`.
#[component]
pub fn RouteLink(
    #[prop(into)] to: String,
    class: &'static str,
    test: &'static str,
    children: Children,
) -> impl IntoView {
    let (navigate, route) = (use_navigate(), to.clone());
    let follow = move |event: web_sys::MouseEvent| {
        event.prevent_default();
        navigate(&route, Default::default());
    };
    view! {
        <a class=class href=to data-testid=test on:click=follow>
            {children()}
        </a>
    }
}

/// Opens a page in the system browser. A room may have no internet, so guests get none.
#[component]
pub fn LinkButton(link: Link, #[prop(into)] label: String) -> impl IntoView {
    is_window().then(|| view! {
        <button type="button" role="link" class="link" on:click=move |_| send(OpenLink { link })>
            {label}
            <Icon icon=LuExternalLink />
        </button>
    })
}

#[component]
pub fn SoundButton(#[prop(optional)] look: &'static str) -> impl IntoView {
    let on = select(|view| view.preferences.sound);
    view! {
        <Button
            look
            test="sound"
            label=Signal::derive(move || {
                if on.get() { t!(widgets_mute) } else { t!(widgets_unmute) }
            })
            icon=Signal::derive(move || if on.get() { LuVolume2 } else { LuVolumeX })
            on_press=|| change_preferences(|preferences| preferences.sound = !preferences.sound)
        />
    }
}
