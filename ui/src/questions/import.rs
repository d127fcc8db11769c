//! The preview of a teacher's file: what was read, which column is which, and what needs mending.

use api::{
    SetId,
    commands::{CancelImport, KeepImport, RemapImport},
    import::{Layout, Preview, Role, Skipped, WordList},
    questions::{Editing, KindName},
};
use leptos::prelude::*;

use super::{
    list::List,
    open_set::{OpenSet, Saving},
};
use crate::{
    backend::{Scope, send},
    state::{fail, of_window, select},
    widgets::{Button, Checkbox, CountdownWarning, Dialog, Field, Select},
    words::{t, word},
};

/// So many of the rows that need mending are named at the top. The list has them all.
const NAMED: usize = 5;

const ROLES: [Role; 9] = [
    Role::Ignored,
    Role::Question,
    Role::Answer,
    Role::Right,
    Role::RightPlace,
    Role::RightText,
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
        Role::RightPlace => t!(millionaire_role_right_place),
        Role::RightText => t!(millionaire_role_right_text),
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
    let layout = Memo::new(move |_| preview.get().and_then(|preview| preview.layout));
    let dialog = move |(title, columns): (String, Vec<_>)| {
        let (title, set) = (RwSignal::new(title), OpenSet::new(Editing::Import));
        let is_asking = RwSignal::new(false);
        let cancel = move || match set.saving.get() {
            Saving::Untouched => discard(),
            Saving::Done | Saving::Failed => is_asking.set(true),
        };
        let has_doubts = preview
            .get()
            .is_some_and(|preview| !preview.concerns.is_empty() || preview.usable == 0);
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
                    {move || preview.get().map(findings)}
                    {roles}
                    {word_list(layout)}
                    <List set />
                </div>
                <div class="actions">
                    <Button label=t!(millionaire_cancel) on_press=cancel />
                    <Keep title />
                </div>
            </Dialog>
            <Show when=move || is_asking.get()>
                <ReallyDiscard is_asking />
            </Show>
        }
        .into_any()
    };
    move || file.get().map(|file| untrack(|| dialog(file)))
}

fn discard() {
    send(CancelImport {});
}

#[component]
fn ReallyDiscard(is_asking: RwSignal<bool>) -> impl IntoView {
    let go_on = move || is_asking.set(false);
    view! {
        <Dialog title=t!(questions_discard_title) test="discard-dialog" on_close=go_on>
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
    let scope = Scope::new();
    let button = move |look, label: String, test, replacing: Option<SetId>| {
        let keep = move || {
            let command = KeepImport { title: title.get(), replacing: replacing.clone() };
            scope.send(move || Some(command), |kept| kept.map(drop).unwrap_or_else(fail));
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

fn word_list(layout: Memo<Option<Layout>>) -> Option<impl IntoView> {
    const KINDS: [KindName; 3] = [KindName::Text, KindName::Choice, KindName::Match];
    let first = layout.get_untracked()?.words?;
    let list = Memo::new(move |_| layout.get().and_then(|layout| layout.words).unwrap_or(first));
    let ask = |words| {
        send(RemapImport {
            layout: Layout { roles: Vec::new(), from_zero: false, words: Some(words) },
        })
    };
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
    layout: Memo<Option<Layout>>,
    has_doubts: bool,
) -> impl IntoView {
    let change = move |edit: &dyn Fn(&mut Layout)| {
        if let Some(mut layout) = layout.get() {
            edit(&mut layout);
            send(RemapImport { layout });
        }
    };
    let column = move |(index, (heading, first)): (usize, (String, String))| {
        let role = move || layout.get().and_then(|layout| layout.roles.get(index).copied());
        let choose = move |chosen: usize| {
            change(&|layout| assign(&mut layout.roles, index, ROLES[chosen % ROLES.len()]))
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
            <Checkbox
                label=t!(millionaire_from_zero)
                test="from-zero"
                checked=Signal::derive(move || layout.get().is_some_and(|layout| layout.from_zero))
                on_toggle=move |on| change(&|layout| layout.from_zero = on)
            />
        </details>
    }
}

/// Only answers can have several columns, so any other role leaves the one that had it.
fn assign(roles: &mut Vec<Role>, column: usize, role: Role) {
    let kind =
        |role| if matches!(role, Role::RightPlace | Role::RightText) { Role::Right } else { role };
    for other in
        roles.iter_mut().filter(|other| role != Role::Answer && kind(**other) == kind(role))
    {
        *other = Role::Ignored;
    }
    roles.resize(roles.len().max(column + 1), Role::Ignored);
    roles[column] = role;
}

fn findings(preview: Preview) -> impl IntoView {
    let Preview { usable, distinct, faulty, skipped, concerns, earlier, .. } = preview;
    let repeats = (distinct < usable).then(|| t!(millionaire_distinct, count = distinct));
    let none = (usable == 0).then(|| t!(millionaire_none_usable));
    let mending = (faulty > 0).then(|| t!(questions_to_mend, count = faulty));
    let remarks: String =
        [repeats, none, mending].into_iter().flatten().map(|text| format!(" {text}")).collect();
    let again = earlier.map(|earlier| t!(questions_imported_before, title = earlier.title));
    let banner = |text: String| {
        view! {
            <p class="banner" data-testid="doubt">
                {text}
            </p>
        }
    };
    let skipped_row = |Skipped { row, sheet, why, .. }: Skipped| {
        let source = if sheet.is_empty() {
            t!(import_row, row = row)
        } else {
            t!(import_sheet_row, sheet = sheet, row = row)
        };
        view! { <li>{t!(questions_fault_at, source = source, why = why)}</li> }
    };
    let named = (faulty > 0).then(|| {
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
