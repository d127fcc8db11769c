//! A set's questions, a page at a time. One of them may be open for editing.

use api::questions::{Filter, KindName, Listed};
use icondata_lu::{LuChevronDown, LuChevronLeft, LuChevronRight, LuCircleAlert};
use leptos::prelude::*;

use super::{form::Form, open_set::OpenSet};
use crate::{
    pictures::picture_url,
    widgets::{Button, Checkbox, Icon, written},
    words::{t, word},
};

#[component]
pub fn List(set: OpenSet) -> impl IntoView {
    let rows =
        set.part(|page| page.rows.iter().map(|row| (page.epoch, row.index)).collect::<Vec<_>>());
    let (total, faulty) = (set.part(|page| page.total), set.part(|page| page.faulty));
    let faulty_only = Memo::new(move |_| set.filter.read().faulty_only);
    let narrow = move |change: &dyn Fn(&mut Filter)| {
        set.filter.update(|filter| {
            change(filter);
            filter.page = 0;
            filter.open = None;
        });
    };
    view! {
        <Show when=move || { total.get() > 0 }>
            <div class="question-filter">
                <div class="field">
                    <input
                        type="search"
                        dir="auto"
                        placeholder=t!(questions_search)
                        aria-label=t!(questions_search)
                        data-testid="question-search"
                        on:input=move |event| narrow(
                            &|filter| filter.search = event_target_value(&event),
                        )
                    />
                </div>
                <Show when=move || { faulty.get() > 0 || faulty_only.get() }>
                    <Checkbox
                        label=t!(questions_faulty_only)
                        test="faulty-only"
                        checked=faulty_only
                        on_toggle=move |on| narrow(&|filter| filter.faulty_only = on)
                    />
                </Show>
            </div>
            <Show when=move || rows.read().is_empty()>
                <p class="empty" role="status">
                    {t!(questions_none_found)}
                </p>
            </Show>
            <ol class="question-list">
                <For
                    each=move || rows.get()
                    key=|row| *row
                    children=move |(_, index)| row(set, index)
                />
            </ol>
            <Pages set />
        </Show>
    }
}

fn row(set: OpenSet, index: usize) -> impl IntoView {
    let listed = set.part(move |page| page.rows.iter().find(|row| row.index == index).cloned());
    let is_open = set.part(move |page| page.open == Some(index));
    let is_faulty = move || listed.read().as_ref().is_some_and(|row| row.fault.is_some());
    let heading = move || {
        let Listed { source, draft, fault, typeset, .. } = listed.get()?;
        let as_written = |text: &str| {
            typeset
                .iter()
                .find(|written| written.text == text)
                .map_or_else(|| text.to_owned().into_any(), written)
        };
        let kind = (draft.kind != KindName::Choice)
            .then(|| view! { <span class="kind-name">{word(&draft.kind)}</span> });
        let answer = draft.finished().map(|question| as_written(&question.kind.answer()));
        let detail = match fault {
            Some(why) => view! {
                <small class="problem" data-testid="fault">
                    <Icon icon=LuCircleAlert />
                    {match source {
                        Some(source) => t!(questions_fault_at, source = source, why = why),
                        None => t!(questions_fault, why = why),
                    }}
                </small>
            }
            .into_any(),
            None => view! {
                <small class="muted" dir="auto" translate="no">
                    {answer}
                </small>
            }
            .into_any(),
        };
        Some(view! {
            <span class="question-number">{index + 1}</span>
            <span class="question-line">
                <span dir="auto" translate="no">
                    {as_written(&draft.question)}
                </span>
                {detail}
            </span>
            {kind}
            {draft
                .pictures()
                .next()
                .map(|id| {
                    view! { <img class="thumbnail" alt="" src=picture_url(id.whole_path()) /> }
                })}
        })
    };
    let form =
        move || is_open.get().then(|| untrack(|| view! { <Form set index listed /> }.into_any()));
    view! {
        <li class:faulty=is_faulty>
            <button
                type="button"
                aria-expanded=move || is_open.get().to_string()
                data-testid="question-row"
                on:click=move |_| set.open((!is_open.get()).then_some(index))
            >
                {heading}
                <Icon icon=LuChevronDown />
            </button>
            {form}
        </li>
    }
}

#[component]
fn Pages(set: OpenSet) -> impl IntoView {
    let (page, pages) = (set.part(|page| page.page), set.part(|page| page.pages));
    let go = move |page: usize| {
        set.filter.update(|filter| (filter.page, filter.open) = (page, None));
        if let Ok(Some(top)) = document().query_selector(".question-filter") {
            top.scroll_into_view();
        }
    };
    let jump =
        move |event| go(event_target_value(&event).parse::<usize>().unwrap_or(1).saturating_sub(1));
    view! {
        <Show when=move || { pages.get() > 1 }>
            <nav class="row pages" aria-label=t!(questions_pages)>
                <Button
                    look="icon-only"
                    label=t!(questions_page_before)
                    icon=LuChevronLeft
                    test="page-before"
                    disabled=Signal::derive(move || page.get() == 0)
                    on_press=move || go(page.get().saturating_sub(1))
                />
                <div class="field">
                    <input
                        type="number"
                        min="1"
                        max=pages
                        aria-label=t!(questions_page)
                        prop:value=move || page.get() + 1
                        on:change=jump
                    />
                </div>
                <span class="muted">{move || t!(questions_of_pages, count = pages.get())}</span>
                <Button
                    look="icon-only"
                    label=t!(questions_page_after)
                    icon=LuChevronRight
                    test="page-after"
                    disabled=Signal::derive(move || page.get() + 1 >= pages.get())
                    on_press=move || go(page.get() + 1)
                />
            </nav>
        </Show>
    }
}
