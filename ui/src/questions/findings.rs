//! What the preview says of a whole file: what it must ask, what can be played, and what is unused.

use api::{
    commands::RemapImport,
    import::{KeyChoice, KeyDoubt, Layout, Preview, Skipped, Unused},
};
use leptos::prelude::*;

use crate::{
    backend::send,
    words::{t, word},
};

/// So many of the questions that need mending are named at the top. The list has them all.
const NAMED: usize = 5;

pub fn key_question(doubt: KeyDoubt, layout: Memo<Layout>) -> impl IntoView {
    let choice = move |KeyChoice { name, title, marks }: KeyChoice| {
        let key = Some(name.clone());
        let is_chosen = {
            let key = key.clone();
            move || layout.read().key == key
        };
        let mark = |(question, answer): (String, String)| {
            view! {
                <span class="key-mark" dir="auto" translate="no">
                    <span>{question}</span>
                    <strong>{if answer.is_empty() { "–".to_owned() } else { answer }}</strong>
                </span>
            }
        };
        view! {
            <label data-testid=format!("key-{name}")>
                <input
                    type="radio"
                    name="key"
                    prop:checked=is_chosen
                    on:change=move |_| send(RemapImport {
                        layout: Layout {
                            key: key.clone(),
                            ..layout.get()
                        },
                    })
                />
                <b>{word(&title)}</b>
                {marks.into_iter().map(mark).collect_view()}
            </label>
        }
    };
    view! {
        <fieldset class="key-question" data-testid="key-question">
            <legend>{word(&doubt.cause)} " " {t!(import_key_ask)}</legend>
            <div>{doubt.choices.into_iter().map(choice).collect_view()}</div>
        </fieldset>
    }
}

pub fn findings(preview: Preview) -> impl IntoView {
    let Preview {
        usable, distinct, faulty, left_out, skipped, concerns, earlier, key_doubt, ..
    } = preview;
    // The question above says it all.
    let is_asking = key_doubt.is_some_and(|doubt| !doubt.is_settled);
    let remarks = [
        (distinct < usable).then(|| t!(millionaire_distinct, count = distinct)),
        (usable == 0 && !is_asking).then(|| t!(millionaire_none_usable)),
        (left_out > 0 && !is_asking).then(|| t!(questions_to_mend, count = left_out)),
        (faulty > left_out).then(|| t!(import_kept_unfinished, count = faulty - left_out)),
    ];
    let remarks: String = remarks.into_iter().flatten().map(|text| format!(" {text}")).collect();
    let again = earlier.map(|earlier| t!(questions_imported_before, title = earlier.title));
    let banner = |text: String| {
        view! {
            <p class="banner" data-testid="doubt">
                {text}
            </p>
        }
    };
    let skipped_row = |Skipped { place, why }: Skipped| {
        view! { <li>{t!(questions_fault_at, source = word(&place), why = why)}</li> }
    };
    let named = (faulty > 0 && !is_asking).then(|| {
        view! {
            <ul class="hint" aria-label=t!(millionaire_skipped_rows) data-testid="skipped">
                {skipped.into_iter().take(NAMED).map(skipped_row).collect_view()}
            </ul>
        }
    });
    view! {
        {concerns.iter().map(word).chain(again).map(banner).collect_view()}
        <p role="status" data-testid="usable">
            <strong>{t!(millionaire_usable, count = usable)}</strong>
            {remarks}
        </p>
        {named}
    }
}

pub fn unused((listed, more): (Vec<Unused>, usize)) -> Option<impl IntoView> {
    let count = listed.len() + more;
    let part = |Unused { what, text }: Unused| {
        view! {
            <li>
                <b>{word(&what)}</b>
                " "
                <span dir="auto" translate="no">
                    {text}
                </span>
            </li>
        }
    };
    (count > 0).then(|| {
        view! {
            <details>
                <summary data-testid="unused">{t!(import_unused, count = count)}</summary>
                <ul class="hint unused" data-testid="unused-parts">
                    {listed.into_iter().map(part).collect_view()}
                    {(more > 0).then(|| view! { <li>{t!(import_unused_more, count = more)}</li> })}
                </ul>
            </details>
        }
    })
}
