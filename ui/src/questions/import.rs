//! The preview of a teacher's file: what was read, which column is which, and what needs mending.

use api::{
    SetId,
    commands::{CancelImport, KeepImport, RemapImport, SwapImport},
    import::{KeyDoubt, Layout, Role, WordList},
    questions::{Editing, KindName},
};
use leptos::prelude::*;

use super::{
    findings::{findings, key_question, unused},
    list::List,
    open_set::OpenSet,
};
use crate::{
    backend::{send, send_then},
    state::{fail, of_window, page, select},
    widgets::{Button, Checkbox, CountdownWarning, Dialog, Field, Select},
    words::{t, word},
};

const ROLES: [Role; 7] = [
    Role::Ignored,
    Role::Question,
    Role::Answer,
    Role::Right,
    Role::Difficulty,
    Role::Category,
    Role::Explanation,
];

fn role_title(role: Role) -> String {
    match role {
        Role::Ignored => t!(millionaire_role_ignored),
        Role::Question => t!(millionaire_role_question),
        Role::Answer => t!(millionaire_role_answer),
        Role::Right => t!(millionaire_role_right),

        Role::Difficulty => t!(millionaire_role_difficulty),
        Role::Category => t!(millionaire_role_category),
        Role::Explanation => t!(millionaire_role_explanation),
    }
}

#[component]
pub fn ImportPreview() -> impl IntoView {
    let preview = select(|view| of_window(view).quiz_import.clone());
    // A change of columns must not rebuild the dialog under the teacher's hand.
    let file = Memo::new(move |_| preview.get().map(|preview| (preview.title, preview.columns)));
    let layout =
        Memo::new(move |_| preview.get().map(|preview| preview.layout).unwrap_or_default());
    // Nor must an answer rebuild the question that it answers.
    let doubt =
        Memo::new(move |_| Some(KeyDoubt { is_settled: false, ..preview.get()?.key_doubt? }));
    let left_over =
        Memo::new(move |_| preview.get().map(|preview| (preview.unused, preview.more_unused)));
    let waiting = Memo::new(move |_| preview.get()?.waiting);
    let dialog = move |(title, columns): (String, Vec<_>)| {
        let (title, set) = (RwSignal::new(title), OpenSet::new(Editing::Import));
        let is_asking = RwSignal::new(false);
        let first = StoredValue::new(layout.get());
        let cancel = move || {
            let is_corrected = set.is_edited.get_value() || layout.get() != first.get_value();
            if is_corrected { is_asking.set(true) } else { discard() }
        };
        let has_doubts =
            preview.get().is_some_and(|preview| preview.usable == 0 && preview.key_doubt.is_none());
        let roles = (!columns.is_empty()).then(|| column_roles(columns, layout, has_doubts));
        view! {
            <Dialog
                title=t!(millionaire_import_title)
                look="wide import"
                test="import-preview"
                on_close=cancel
            >
                <CountdownWarning />
                <div class="stack import-body">
                    <Field label=t!(millionaire_set_name) value=title test="set-title" />
                    {move || doubt.get().map(|doubt| key_question(doubt, layout))}
                    {move || preview.get().map(findings)}
                    {move || left_over.get().and_then(unused)}
                    {roles}
                    {word_list(layout)}
                    <List set />
                </div>
                <div class="actions">
                    <Button label=t!(millionaire_cancel) on_press=cancel />
                    <Keep title />
                </div>
            </Dialog>
            <Show when=move || {
                is_asking.get()
            }>
                {really_discard(
                    t!(questions_discard_title),
                    move |discards| if discards { discard() } else { is_asking.set(false) },
                )}
            </Show>
            {move || {
                waiting
                    .get()
                    .map(|title| really_discard(
                        t!(import_open_other, title = title),
                        |open| send(SwapImport { open }),
                    ))
            }}
        }
        .into_any()
    };
    move || file.get().map(|file| untrack(|| dialog(file)))
}

fn discard() {
    send(CancelImport {});
}

fn really_discard(
    title: String,
    answer: impl Fn(bool) + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let (discard, go_on) = (move || answer(true), move || answer(false));
    view! {
        <Dialog title test="discard-dialog" on_close=go_on>
            <p>{t!(questions_discard_note)}</p>
            <div class="actions">
                <Button label=t!(questions_discard) test="discard" on_press=discard />
                <Button look="primary" label=t!(questions_go_on) test="go-on" on_press=go_on />
            </div>
        </Dialog>
    }
}

#[component]
fn Keep(title: RwSignal<String>) -> impl IntoView {
    let unusable = select(|view| {
        of_window(view).quiz_import.as_ref().is_none_or(|preview| preview.usable == 0)
    });
    let earlier =
        select(|view| Some(of_window(view).quiz_import.as_ref()?.earlier.as_ref()?.id.clone()));
    let button = move |look, label: String, test, replacing: Option<SetId>| {
        let keep = move || {
            let command = KeepImport { title: title.get(), replacing: replacing.clone() };
            send_then(command, |kept| {
                kept.map_or_else(fail, |set| page().last_set.set_value(Some(set)))
            });
        };
        view! { <Button look label test once=true disabled=unusable on_press=keep /> }
    };
    move || match earlier.get() {
        None => button("primary", t!(millionaire_keep_set), "keep-set", None).into_any(),
        replacing => (
            button("", t!(questions_replace), "replace-set", replacing),
            button("primary", t!(questions_keep_both), "keep-set", None),
        )
            .into_any(),
    }
}

fn word_list(layout: Memo<Layout>) -> Option<impl IntoView> {
    const KINDS: [KindName; 3] = [KindName::Text, KindName::Choice, KindName::Match];
    let first = layout.get_untracked().words?;
    let list = Memo::new(move |_| layout.read().words.unwrap_or(first));
    let ask =
        |words| send(RemapImport { layout: Layout { words: Some(words), ..Layout::default() } });
    let place =
        Signal::derive(move || KINDS.iter().position(|&kind| kind == list.get().kind).unwrap_or(0));
    Some(view! {
        <div class="lesson-options">
            <Select
                label=t!(import_words_as)
                test="words-as"
                options=Vec::from(KINDS.map(|kind| word(&kind)))
                value=place
                on_choose=move |place: usize| ask(WordList {
                    kind: KINDS[place % KINDS.len()],
                    ..list.get()
                })
            />
            <Checkbox
                label=t!(import_words_reversed)
                test="words-reversed"
                checked=Signal::derive(move || list.get().is_reversed)
                on_toggle=move |is_reversed| ask(WordList {
                    is_reversed,
                    ..list.get()
                })
            />
        </div>
    })
}

fn column_roles(
    columns: Vec<(String, String)>,
    layout: Memo<Layout>,
    has_doubts: bool,
) -> impl IntoView {
    let column = move |(index, (heading, first)): (usize, (String, String))| {
        let role = move || layout.read().roles.get(index).copied();
        let choose = move |chosen: usize| {
            send(RemapImport { layout: layout.get().with(index, ROLES[chosen % ROLES.len()]) })
        };
        let label =
            if heading.is_empty() { t!(millionaire_column, number = index + 1) } else { heading };
        let value = Signal::derive(move || {
            ROLES.iter().position(|&known| Some(known) == role()).unwrap_or(0)
        });
        view! {
            <div>
                <Select
                    label
                    test="column-role"
                    on_choose=choose
                    options=Vec::from(ROLES.map(role_title))
                    value
                />
                <p class="hint" dir="auto" translate="no">
                    {first}
                </p>
            </div>
        }
    };
    let filled = columns
        .into_iter()
        .enumerate()
        .filter(|(_, (heading, first))| !heading.is_empty() || !first.is_empty());
    view! {
        <details open=has_doubts>
            <summary data-testid="columns">{t!(millionaire_columns)}</summary>
            <div class="column-roles">{filled.map(column).collect_view()}</div>
        </details>
    }
}
