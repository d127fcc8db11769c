//! The list of classes.

use api::{
    classes::ClassEntry,
    commands::{ListClasses, NewClass},
};
use icondata_lu::LuPlus;
use leptos::prelude::*;
use leptos_router::hooks::use_navigate;

use super::{CLASSES, names::Names};
use crate::{
    backend::{Scope, query},
    widgets::{Button, Dialog, Field, RouteLink, empty, focus},
    words::{sort_by_text, t, word},
};

pub fn list() -> AnyView {
    let (classes, names) = (query(|| Some(ListClasses {})), Names::new());
    let row = |ClassEntry { id, name, pupils }| {
        view! {
            <li>
                <RouteLink to=format!("{CLASSES}/{id}") class="run" test="open-class">
                    <span class="run-facts">
                        <strong translate="no">{name}</strong>
                        <small>{t!(classes_pupils, count = pupils)}</small>
                    </span>
                </RouteLink>
            </li>
        }
    };
    let rows = move || {
        let mut classes = classes.get()?.unwrap_or_default();
        sort_by_text(&mut classes, |class| &class.name);
        if classes.is_empty() {
            return Some(empty(t!(classes_none)));
        }
        let rows = classes.into_iter().map(row).collect_view();
        Some(view! { <ul class="list reports">{rows}</ul> }.into_any())
    };
    view! {
        <section class="card wide" data-testid="classes">
            <header class="row between">
                <h1>{t!(classes_title)}</h1>
                <Button
                    look="primary"
                    label=t!(classes_new)
                    icon=LuPlus
                    test="new-class"
                    on_press=move || names.is_asked.set(true)
                />
            </header>
            <p class="muted">{t!(classes_lead)}</p>
            {rows}
        </section>
        <Show when=move || names.is_asked.get()>{untrack(|| new_class(names))}</Show>
    }
    .into_any()
}

fn new_class(names: Names) -> AnyView {
    let (name, problem) = (RwSignal::new(String::new()), RwSignal::new(None));
    let (scope, navigate, is_busy) = (Scope::new(), use_navigate(), RwSignal::new(false));
    let (fields, found) = names.fields();
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let navigate = navigate.clone();
        is_busy.set(true);
        scope.call(NewClass { name: name.get(), pupils: found.get() }, move |made| {
            is_busy.set(false);
            match made {
                Ok(id) => navigate(&format!("{CLASSES}/{id}"), Default::default()),
                Err(error) => problem.set(Some(word(&error))),
            }
        });
    };
    request_animation_frame(|| focus("dialog [data-testid=class-name]"));
    let is_unready = Signal::derive(move || is_busy.get() || found.read().is_empty());
    view! {
        <Dialog
            title=t!(classes_new)
            look="prose"
            test="class-dialog"
            on_close=move || names.is_asked.set(false)
        >
            <form class="stack" on:submit=submit>
                <Field label=t!(classes_name) value=name problem test="class-name" />
                {fields}
                <Button
                    look="primary"
                    label=t!(classes_create)
                    test="save-class"
                    disabled=is_unready
                />
            </form>
        </Dialog>
    }
    .into_any()
}
