//! What the host can always reach: the way in, the options, the reports and the end.

use api::{
    commands::CloseRoom,
    room::{Address, Direction, Settings},
};
use icondata_lu::{
    LuClipboardList, LuDoorClosed, LuLock, LuMaximize, LuQrCode, LuSlidersHorizontal,
};
use leptos::prelude::*;

use super::{
    Room, direct,
    invitation::{Invitation, spaced},
    order,
    register::RegisterButton,
    shows_lobby,
};
use crate::{
    backend::toggle_full_screen,
    state::{of_window, select},
    widgets::{Button, Checkbox, Dialog, Icon, Select},
    words::{rich, t},
};

#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    Invitation,
    Options,
    Reports,
    Closing,
}

#[component]
pub fn Toolbar(room: Room) -> impl IntoView {
    let sheet = RwSignal::new(None);
    let close = move || sheet.set(None);
    let button = move |opens: Sheet, look, label: String, icon: icondata_core::Icon, test| {
        let open = move || sheet.set(Some(opens));
        view! { <Button look label icon test on_press=open /> }
    };
    let is_locked = room.part(|view| view.settings.locked);
    // The lobby shows it large.
    let way_in = room.part(|view| {
        let is_shown = shows_lobby(&view.stage);
        (!is_shown)
            .then(|| format!("{} · {}", view.invitation.address, spaced(&view.invitation.code)))
    });
    let dialog = move |open: Sheet| {
        let (title, look, content) = match open {
            Sheet::Invitation => {
                (t!(room_invite), "wide", view! { <Invitation room /> }.into_any())
            }
            Sheet::Options => {
                let full_screen = move || {
                    toggle_full_screen();
                    close();
                };
                let shortcuts = view! {
                    <div class="menu">
                        {button(Sheet::Invitation, "", t!(room_invite), LuQrCode, "room-invite")}
                        <RegisterButton room />
                        {button(
                            Sheet::Reports,
                            "",
                            t!(room_reports),
                            LuClipboardList,
                            "room-reports",
                        )}
                        <Button label=t!(jigsaw_full_screen) icon=LuMaximize on_press=full_screen />
                    </div>
                };
                (t!(room_options), "prose", (shortcuts, options(room)).into_any())
            }
            Sheet::Reports => (t!(room_reports), "", room.reports.list()),
            Sheet::Closing => (t!(room_close), "", closing(close)),
        };
        view! {
            <Dialog title look test="room-dialog" on_close=close>
                {content}
            </Dialog>
        }
    };
    view! {
        <header class="room-bar">
            <h1>{t!(room_title)}</h1>
            <p class="grow" dir="ltr" translate="no">
                {way_in}
            </p>
            <Show when=move || is_locked.get()>
                <span class="tag" data-testid="locked">
                    <Icon icon=LuLock />
                    {t!(room_locked)}
                </span>
            </Show>
            <div class="row">
                {button(
                    Sheet::Options,
                    "compact",
                    t!(room_options),
                    LuSlidersHorizontal,
                    "room-options",
                )} {button(Sheet::Closing, "compact", t!(room_close), LuDoorClosed, "room-close")}
            </div>
        </header>
        {move || sheet.get().map(|open| untrack(|| dialog(open)))}
    }
}

fn options(room: Room) -> AnyView {
    // Its own copy, so that a second change does not wait for the first to come back.
    let settings = RwSignal::new(room.view.get().settings);
    let switch = move |label: String, test, flag: fn(&mut Settings) -> &mut bool| {
        let toggle = move |on| {
            settings.update(|settings| *flag(settings) = on);
            direct(Direction::Set(settings.get()));
        };
        let checked = Signal::derive(move || *flag(&mut settings.get()));
        view! { <Checkbox label test checked on_toggle=toggle /> }
    };
    let addresses = room.part(|view| view.invitation.addresses.clone());
    let title = |Address { host, network, .. }| match network.is_empty() {
        true => host,
        false => t!(room_address_on, address = host, network = network),
    };
    let shown = Signal::derive(move || {
        let chosen = settings.get().address;
        addresses.get().into_iter().position(|address| Some(address.host) == chosen).unwrap_or(0)
    });
    let choose = move |index: usize| {
        let host = addresses.read().get(index).map(|address| address.host.clone());
        settings.update(|settings| settings.address = host);
        direct(Direction::Set(settings.get()));
    };
    let has_server = select(|view| of_window(view).server.is_some());
    view! {
        {switch(t!(show_calm), "calm-room", |settings| &mut settings.calm)}
        {switch(t!(room_lock), "lock-room", |settings| &mut settings.locked)}
        <div>
            {switch(t!(room_use_made_up_names), "made-up-names", |all| &mut all.made_up_names)}
            <p class="hint">{t!(room_made_up_note)}</p>
        </div>
        <Show when=move || {
            has_server.get()
        }>{switch(t!(room_share_results), "share-results", |all| &mut all.shares_results)}</Show>
        <div translate="no">
            <Select
                label=t!(room_address)
                test="shown-address"
                options=Signal::derive(move || addresses.get().into_iter().map(title).collect())
                value=shown
                on_choose=choose
            />
        </div>
        <p class="hint">{rich!(show_keys)}</p>
    }
    .into_any()
}

fn closing(keep: impl Fn() + 'static) -> AnyView {
    view! {
        <p>{t!(room_close_cost)}</p>
        <div class="actions">
            <Button
                look="danger"
                label=t!(room_close)
                test="confirm-close"
                on_press=|| order(CloseRoom {})
            />
            <Button look="primary" label=t!(room_keep_open) test="keep-open" on_press=keep />
        </div>
    }
    .into_any()
}
