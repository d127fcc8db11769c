use api::{Told, Tone};
use icondata_lu::{LuCircleAlert, LuCircleCheck, LuX};
use leptos::prelude::*;

use super::{Button, Icon};
use crate::{
    state::{Panel, close_toast, open, page, tidy_memo},
    venue::is_window,
    words::{t, word},
};

/// The toasts, and the live region that tells a screen reader about moves.
#[component]
pub fn Announcements() -> impl IntoView {
    let toasts = tidy_memo(|_| page().toasts.get());
    let spoken = tidy_memo(|_| page().spoken.get());
    view! {
        <div class="toasts" role="status">
            <For each=move || toasts.get() key=|toast| toast.0 children=toast />
        </div>
        <p class="unseen" aria-live="polite" data-testid="spoken">
            {spoken}
        </p>
    }
}

fn toast((id, told): (u32, Told)) -> impl IntoView {
    let (tone, icon) = match told.tone {
        Tone::Done | Tone::Withdrawn => ("good", LuCircleCheck),
        Tone::Hint | Tone::Warning => ("warning", LuCircleAlert),
        Tone::Failed => ("bad", LuCircleAlert),
    };
    let text = word(&told.message);
    let report = told.report.filter(|_| is_window());
    let offer = move |detail: String| {
        let write = move || {
            close_toast(id);
            let heading = t!(widgets_report_heading, version = env!("CARGO_PKG_VERSION"));
            open(Panel::Feedback(format!("{heading}\n\n{detail}")));
        };
        view! { <Button label=t!(widgets_write_report) on_press=write /> }
    };
    view! {
        <div class=format!("toast {tone}") data-testid="toast">
            <Icon icon />
            <p>{text}</p>
            {report.map(offer)}
            <Button
                look="quiet icon-only"
                label=t!(widgets_dismiss)
                icon=LuX
                on_press=move || close_toast(id)
            />
        </div>
    }
}
