//! How the outbox is doing, and what the server would not take.

use api::{
    Delivery, Held, ServerError, SyncStatus,
    commands::{DismissHeld, GetHeld, ResendHeld, ShareEarlier, SyncNow},
};
use icondata_lu::{LuCircleAlert, LuCloud, LuCloudOff, LuCloudUpload, LuKeyRound, LuRefreshCw};
use leptos::prelude::*;

use crate::{
    backend::{Scope, launch, query},
    state::{Panel, of_window, open, select},
    widgets::{Button, ConfirmButton, Icon},
    words::{t, word},
};

pub fn sync_summary(status: &SyncStatus) -> (icondata_core::Icon, String) {
    let SyncStatus { waiting, held, unshared, tried, problem } = status;
    match problem {
        Some(ServerError::Unreachable) if *waiting > 0 => {
            (LuCloudOff, t!(frame_sync_offline_waiting, count = *waiting))
        }
        Some(ServerError::Unreachable) => (LuCloudOff, t!(frame_sync_offline)),
        Some(_) => (LuCircleAlert, t!(frame_sync_problem)),
        None if *waiting > 0 => (LuCloudUpload, t!(frame_sync_waiting, count = *waiting)),
        None if *held > 0 => (LuCircleAlert, t!(frame_sync_held, count = *held)),
        None if *unshared > 0 => (LuCloudUpload, t!(frame_sync_unshared, count = *unshared)),
        None if !tried => (LuCloud, t!(frame_sync_connecting)),
        None => (LuCloud, t!(frame_sync_done)),
    }
}

#[component]
pub fn Outbox() -> impl IntoView {
    let scope = Scope::new();
    let busy = RwSignal::new(false);
    let status = select(|view| of_window(view).sync.clone());
    let unshared = select(|view| of_window(view).sync.unshared);
    let sync = move || {
        busy.set(true);
        // A failure shows in the status, like that of any other round.
        scope.call(SyncNow {}, move |_| busy.set(false));
    };
    let hint = |problem: ServerError| view! { <p class="hint">{word(&problem)}</p> };
    view! {
        <div class="row between">
            <p class="row" data-testid="outbox">
                <Icon icon=Signal::derive(move || status.with(sync_summary).0) />
                <strong>{move || status.with(sync_summary).1}</strong>
            </p>
            <Button
                label=t!(frame_sync_now)
                icon=LuRefreshCw
                test="sync-now"
                disabled=busy
                on_press=sync
            />
        </div>
        {move || status.get().problem.map(hint)}
        <Show when=move || { unshared.get() > 0 }>
            <div class="note">
                <p>{move || t!(frame_outbox_earlier, count = unshared.get())}</p>
                <div class="actions">
                    <Button
                        label=t!(frame_outbox_keep)
                        on_press=|| launch(ShareEarlier { share: false })
                    />
                    <Button
                        look="primary"
                        label=t!(frame_outbox_upload)
                        test="share-earlier"
                        on_press=|| launch(ShareEarlier { share: true })
                    />
                </div>
            </div>
        </Show>
    }
}

#[component]
pub fn HeldBack() -> impl IntoView {
    let changes = select(|view| (of_window(view).sync.held, of_window(view).rankings));
    let held = query(move || (changes.get().0 > 0).then_some(GetHeld {}));
    let rows = Memo::new(move |_| held.get().and_then(Result::ok).unwrap_or_default());
    let needs_login =
        move || rows.with(|rows| rows.iter().any(|held| held.delivery == Delivery::NeedsLogin));
    view! {
        <Show when=move || !rows.with(Vec::is_empty)>
            <ul class="held" aria-label=t!(frame_outbox_held) data-testid="held">
                {move || rows.get().into_iter().map(held_row).collect_view()}
            </ul>
        </Show>
        <Show when=needs_login>
            <Button
                label=t!(frame_register_or_log_in)
                icon=LuKeyRound
                on_press=|| open(Panel::Account)
            />
        </Show>
    }
}

fn held_row(Held { id, subject, text, delivery, .. }: Held) -> impl IntoView {
    let id = StoredValue::new(id);
    let resend = move || launch(ResendHeld { id: id.get_value() });
    let dismiss = move || launch(DismissHeld { id: id.get_value() });
    let way_out = if text.is_some() {
        let label = t!(frame_outbox_delete_message);
        view! { <ConfirmButton label test="dismiss-held" on_confirm=dismiss /> }.into_any()
    } else {
        let label = t!(frame_outbox_keep_result);
        view! { <Button label test="dismiss-held" on_press=dismiss /> }.into_any()
    };
    let quote = |text| {
        view! {
            <blockquote dir="auto" translate="no">
                {text}
            </blockquote>
        }
    };
    view! {
        <li class="note">
            <strong>{word(&subject)}</strong>
            {text.map(quote)}
            <p class="hint">{word(&delivery)}</p>
            <div class="actions">
                {way_out}
                <Button label=t!(frame_outbox_resend) test="resend-held" on_press=resend />
            </div>
        </li>
    }
}
