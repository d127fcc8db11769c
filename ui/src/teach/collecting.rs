//! Takes in the codes that pupils have sent.

use api::{Told, Tone, commands::CollectHomework, page::Collected};
use icondata_lu::{LuClipboardCheck, LuInbox};
use leptos::prelude::*;

use crate::{
    backend::Scope,
    reports::Reports,
    widgets::{Button, Dialog, Field, focus},
    words::{t, word},
};

pub fn button(reports: Reports) -> AnyView {
    let is_open = RwSignal::new(false);
    view! {
        <Button
            label=t!(homework_collect)
            icon=LuInbox
            test="collect-homework"
            on_press=move || is_open.set(true)
        />
        <Show when=move || is_open.get()>{untrack(|| dialog(reports, is_open))}</Show>
    }
    .into_any()
}

fn dialog(reports: Reports, is_open: RwSignal<bool>) -> AnyView {
    let (scope, text) = (Scope::new(), RwSignal::new(String::new()));
    let (problem, collected) = (RwSignal::new(None), RwSignal::new(Collected::default()));
    request_animation_frame(|| focus("dialog [data-testid=codes]"));
    let mark = move || {
        scope.call(CollectHomework { text: text.get() }, move |result| {
            problem.set(result.as_ref().err().map(word));
            collected.set(result.unwrap_or_default());
        })
    };
    let line = |Told { tone, message, .. }: Told| {
        view! {
            <p class="note collected" class:warning=tone == Tone::Warning data-testid="collected">
                {word(&message)}
            </p>
        }
    };
    let way_on = move || {
        let id = *collected.read().reports.first()?;
        let open = move || {
            is_open.set(false);
            reports.open(id);
        };
        Some(view! { <Button label=t!(room_report) test="open-report" on_press=open /> })
    };
    view! {
        <Dialog
            title=t!(homework_collect)
            test="collect-dialog"
            on_close=move || is_open.set(false)
        >
            <Field
                label=t!(homework_codes)
                kind="lines"
                value=text
                hint=t!(homework_codes_hint)
                problem
                test="codes"
            />
            <div class="stack" role="status">
                {move || collected.get().told.into_iter().map(line).collect_view()}
            </div>
            <div class="actions">
                {way_on}
                <Button
                    look="primary"
                    label=t!(homework_mark)
                    icon=LuClipboardCheck
                    test="mark-homework"
                    once=true
                    on_press=mark
                />
            </div>
        </Dialog>
    }
    .into_any()
}
