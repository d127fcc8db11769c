//! The preview of a teacher's file: what was read, which column is which, and what was skipped.

use api::{
    commands::{FinishImport, RemapImport},
    millionaire::{LADDER, Layout, Preview, Role, Skipped},
};
use leptos::prelude::*;

use crate::{
    backend::send,
    state::select,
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
    let preview = select(|view| view.quiz_import.clone());
    // A change of columns must not rebuild the dialog under the teacher's hand.
    let file = Memo::new(move |_| preview.get().map(|preview| (preview.title, preview.columns)));
    let layout = Memo::new(move |_| preview.get().and_then(|preview| preview.layout));
    let unusable = Memo::new(move |_| preview.get().is_none_or(|preview| preview.usable == 0));
    move || {
        let (title, columns) = file.get()?;
        let title = RwSignal::new(title);
        let cancel = || send(FinishImport { title: None });
        Some(view! {
            <Dialog
                title=t!(millionaire_import_title)
                look="wide"
                test="import-preview"
                on_close=cancel
            >
                <CountdownWarning />
                <Field label=t!(millionaire_set_name) value=title test="set-title" />
                {(!columns.is_empty()).then(|| column_roles(columns, layout))}
                {move || preview.get().map(findings)}
                <div class="actions">
                    <Button label=t!(millionaire_cancel) on_press=cancel />
                    <Button
                        look="primary"
                        label=t!(millionaire_keep_set)
                        test="keep-set"
                        disabled=unusable
                        on_press=move || send(FinishImport {
                            title: Some(title.get()),
                        })
                    />
                </div>
            </Dialog>
        })
    }
}

fn column_roles(columns: Vec<(String, String)>, layout: Memo<Option<Layout>>) -> impl IntoView {
    let change = move |edit: &dyn Fn(&mut Layout)| {
        if let Some(mut layout) = layout.get() {
            edit(&mut layout);
            send(RemapImport { layout });
        }
    };
    let column = move |(index, (heading, first)): (usize, (String, String))| {
        let role = move || layout.get().and_then(|layout| layout.roles.get(index).copied());
        let choose = move |chosen: usize| {
            change(&|layout| layout.roles[index] = ROLES[chosen % ROLES.len()])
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
        <h3>{t!(millionaire_columns)}</h3>
        <div class="column-roles">{filled.map(column).collect_view()}</div>
        <Checkbox
            label=t!(millionaire_from_zero)
            test="from-zero"
            checked=Signal::derive(move || layout.get().is_some_and(|layout| layout.from_zero))
            on_toggle=move |on| change(&|layout| layout.from_zero = on)
        />
    }
}

fn findings(preview: Preview) -> impl IntoView {
    let Preview { usable, distinct, sample, skipped, concerns, .. } = preview;
    let playable = t!(millionaire_usable, count = usable);
    let repeats = (distinct < usable).then(|| t!(millionaire_distinct, count = distinct));
    let ladder = match distinct {
        0 => Some(t!(millionaire_none_usable)),
        _ if distinct < LADDER.len() => Some(t!(millionaire_short_ladder, count = distinct)),
        _ => None,
    };
    let remarks = repeats
        .into_iter()
        .chain(ladder)
        .map(|text| {
            view! {
                " "
                {text}
            }
        })
        .collect_view();
    let banner = |text: String| view! { <p class="banner">{text}</p> };
    let banners = concerns.iter().map(word).map(banner).collect_view();
    let row = |(question, answer): (String, String)| {
        view! {
            <tr>
                <td dir="auto" translate="no">
                    {question}
                </td>
                <td dir="auto" translate="no">
                    {answer}
                </td>
            </tr>
        }
    };
    let sample_table = (!sample.is_empty()).then(|| {
        view! {
            <table class="table">
                <thead>
                    <tr>
                        <th scope="col">{t!(millionaire_sample_questions)}</th>
                        <th scope="col">{t!(millionaire_sample_answer)}</th>
                    </tr>
                </thead>
                <tbody>{sample.into_iter().map(row).collect_view()}</tbody>
            </table>
        }
    });
    let skipped_row = |Skipped { row, why, .. }: Skipped| {
        view! { <li>{t!(millionaire_skipped_row, row = row, why = why)}</li> }
    };
    let skipped_list = (!skipped.is_empty()).then(|| {
        let heading = t!(millionaire_skipped, count = skipped.len());
        view! {
            <h3>{heading}</h3>
            <ul
                class="scrolling muted"
                tabindex="0"
                aria-label=t!(millionaire_skipped_rows)
                data-testid="skipped"
            >
                {skipped.into_iter().map(skipped_row).collect_view()}
            </ul>
        }
    });
    view! {
        {banners}
        <p role="status" data-testid="usable">
            <strong>{playable}</strong>
            {remarks}
        </p>
        {sample_table}
        {skipped_list}
    }
}
