//! A class's page: its pupils by dates, who is slipping, and what is weak.

use api::{
    ClassId, PupilId,
    classes::{ClassEdit, DATES_ON_A_PAGE, Enrolled, Sitting, Term, TermRow},
    commands::{DeleteFromClass, Document, EditClass, GetTerm, SetFromMisses},
};
use icondata_lu::{
    LuChevronLeft, LuChevronRight, LuDownload, LuPencil, LuSparkles, LuTrash2, LuUserRoundPlus,
};
use leptos::prelude::*;
use leptos_router::hooks::use_navigate;

use super::{
    CLASSES,
    names::Names,
    pupil::{self, Renaming, attendance, categories, footnote, percent, trend},
};
use crate::{
    backend::{Scope, export, query},
    questions,
    reports::{self, Reports, may_be_projected},
    state::{self, fail},
    widgets::{Button, Deleting, Dialog, Problem, empty},
    words::{day, listed, sort_by_text, t, word},
};

#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    Rename,
    Delete,
    Pupil(PupilId),
}

#[derive(Clone, Copy)]
struct Page {
    id: ClassId,
    reports: Reports,
    names: Names,
    /// Counted back from the latest reports.
    dates: RwSignal<usize>,
    sheet: RwSignal<Option<Sheet>>,
}

pub fn page(id: ClassId) -> AnyView {
    let (dates, sheet) = (RwSignal::new(0), RwSignal::new(None));
    let page = Page { id, reports: Reports::new(), names: Names::new(), dates, sheet };
    let is_shown = RwSignal::new(!may_be_projected());
    let reply = query(move || {
        page.reports.changed.track();
        is_shown.get().then(|| GetTerm { id, page: dates.get() })
    });
    let term = Memo::new(move |_| reply.get().and_then(Result::ok));
    let name = Memo::new(move |_| term.read().as_ref().map(|term| term.class.name.clone()));
    let last_class = state::page().last_class;
    Effect::new(move || {
        if name.read().is_some() {
            last_class.set(Some(id));
        }
    });
    let problem = move || reply.get().and_then(Result::err).map(|error| empty(word(&error)));
    let (scope, navigate) = (Scope::new(), use_navigate());
    let dialog = move |open: Sheet| {
        let (close, name, navigate) =
            (move || sheet.set(None), name.get().unwrap_or_default(), navigate.clone());
        match open {
            Sheet::Pupil(pupil) => pupil::dialog(id, pupil, page.reports.changed, close),
            Sheet::Rename => view! {
                <Dialog title=t!(classes_rename) test="rename-dialog" on_close=close>
                    <Renaming
                        id
                        label=t!(classes_name)
                        name
                        edit=ClassEdit::Rename
                        on_done=move || {
                            page.reports.changed.notify();
                            close()
                        }
                    />
                </Dialog>
            }
            .into_any(),
            Sheet::Delete => {
                let delete = move || {
                    let navigate = navigate.clone();
                    last_class.set(None);
                    scope.call(DeleteFromClass { id, pupil: None }, move |result| {
                        result.map_or_else(fail, |()| navigate(CLASSES, Default::default()))
                    })
                };
                let cost = t!(classes_delete_cost, name = name);
                view! { <Deleting title=t!(classes_delete) cost on_delete=delete on_close=close /> }
                    .into_any()
            }
        }
    };
    view! {
        <section class="card broad term" data-testid="term">
            <Show when=move || !is_shown.get()>
                <p>{t!(classes_warning)}</p>
                <div class="row">
                    <Button
                        look="primary"
                        label=t!(classes_show)
                        test="show-class"
                        on_press=move || is_shown.set(true)
                    />
                </div>
            </Show>
            {move || name.get().map(|name| header(page, name))}
            {move || term.get().map(|term| (overview(page, &term), table(page, term)))}
            {problem}
        </section>
        {move || sheet.get().map(|open| untrack(|| dialog(open)))}
        <Show when=move || page.names.is_asked.get()>{untrack(|| add_pupils(page))}</Show>
        {page.reports.dialog()}
    }
    .into_any()
}

fn header(page: Page, name: String) -> AnyView {
    view! {
        <header class="row">
            <h1 class="grow" translate="no">
                <bdi>{name}</bdi>
            </h1>
            <Button
                look="compact"
                label=t!(classes_add)
                icon=LuUserRoundPlus
                test="add-pupils"
                on_press=move || page.names.is_asked.set(true)
            />
            <Button
                look="quiet icon-only"
                label=t!(classes_rename)
                icon=LuPencil
                test="rename-class"
                on_press=move || page.sheet.set(Some(Sheet::Rename))
            />
            <Button
                look="quiet icon-only"
                label=t!(classes_delete)
                icon=LuTrash2
                test="delete-class"
                on_press=move || page.sheet.set(Some(Sheet::Delete))
            />
        </header>
    }
    .into_any()
}

fn add_pupils(Page { id, reports, names, .. }: Page) -> AnyView {
    let (scope, problem, (fields, found)) = (Scope::new(), RwSignal::new(None), names.fields());
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        scope.call(
            EditClass { id, edit: ClassEdit::Add(found.get()) },
            move |result| match result {
                Ok(()) => {
                    reports.changed.notify();
                    names.text.set(String::new());
                    names.is_asked.set(false);
                }
                Err(error) => problem.set(Some(word(&error))),
            },
        );
    };
    view! {
        <Dialog
            title=t!(classes_add)
            look="prose"
            test="class-dialog"
            on_close=move || names.is_asked.set(false)
        >
            <form class="stack" on:submit=submit>
                {fields}
                <Problem text=problem />
                <Button
                    look="primary"
                    label=t!(classes_add)
                    test="save-class"
                    disabled=Signal::derive(move || found.read().is_empty())
                />
            </form>
        </Dialog>
    }
    .into_any()
}

fn overview(Page { id, .. }: Page, term: &Term) -> AnyView {
    if term.reports == 0 {
        return empty(t!(term_empty));
    }
    let slipping = term.class.pupils.iter().zip(&term.rows).filter(|(_, row)| row.is_slipping);
    let slipping: Vec<_> = slipping.map(|(pupil, _)| pupil.name.clone()).collect();
    let note = (!slipping.is_empty()).then(|| t!(term_slipping_note));
    let slipping = if slipping.is_empty() { t!(term_nobody_slipping) } else { listed(slipping) };
    let (scope, navigate) = (Scope::new(), use_navigate());
    let make_set = move || {
        let navigate = navigate.clone();
        scope.call(SetFromMisses { id }, move |set| {
            set.map_or_else(fail, |set| navigate(&questions::route_of(&set), Default::default()))
        })
    };
    view! {
        <div class="columns">
            <div class="note">
                <h2>{t!(term_slipping_title)}</h2>
                <p translate="no" data-testid="slipping">
                    {slipping}
                </p>
                <p class="hint">{note}</p>
            </div>
            {categories(term.categories.clone())}
        </div>
        <div class="row">
            <Button
                look="primary"
                label=t!(term_make_set)
                icon=LuSparkles
                test="set-from-misses"
                once=true
                on_press=make_set
            />
            <Button
                label=t!(term_export)
                icon=LuDownload
                test="export-term"
                on_press=move || export(Document::Term(id), t!(term_saved))
            />
        </div>
    }
    .into_any()
}

fn table(page: Page, Term { class, sittings, reports, rows, .. }: Term) -> AnyView {
    let mut rows: Vec<_> = class.pupils.into_iter().zip(rows).collect();
    sort_by_text(&mut rows, |row| &row.0.name);
    let has_marks = reports > 0;
    let star = footnote(rows.iter().flat_map(|row| &row.1.attendance));
    let date = |Sitting { entry, kind, unsettled, .. }: &Sitting| {
        let id = entry.id;
        let tag = (*unsettled > 0).then(
            || view! { <span class="tag warning">{t!(term_unsettled, count = *unsettled)}</span> },
        );
        view! {
            <th scope="col" class="number">
                <button
                    type="button"
                    class="date"
                    translate="no"
                    title=reports::title(entry)
                    data-testid="sitting"
                    on:click=move |_| page.reports.open(id)
                >
                    <b>{day(entry.played_at)}</b>
                    <span>{reports::title(entry)}</span>
                    <small>{word(kind)}</small>
                </button>
                {tag}
            </th>
        }
    };
    let row = |(Enrolled { id, name, .. }, row): (Enrolled, TermRow)| {
        let tag =
            row.is_slipping.then(|| view! { <span class="tag warning">{t!(term_slipping)}</span> });
        let whole_term = has_marks.then(|| {
            view! {
                <td>{trend(&row.trend)}</td>
                <td class="number">
                    <b>{percent(row.average)}</b>
                </td>
            }
        });
        view! {
            <tr data-testid="term-row">
                <th scope="row">
                    <button
                        type="button"
                        class="pupil"
                        data-testid="pupil"
                        on:click=move |_| page.sheet.set(Some(Sheet::Pupil(id)))
                    >
                        <bdi translate="no">{name}</bdi>
                        {tag}
                    </button>
                </th>
                {whole_term}
                {row.attendance.into_iter().map(attendance).collect_view()}
            </tr>
        }
    };
    let averages = sittings
        .iter()
        .map(|sitting| view! { <td class="number">{percent(sitting.average)}</td> })
        .collect_view();
    let foot = has_marks.then(|| {
        view! {
            <tfoot>
                <tr>
                    <th scope="row" colspan="3">
                        {t!(term_class_average)}
                    </th>
                    {averages}
                </tr>
            </tfoot>
        }
    });
    let whole_term = has_marks.then(|| {
        view! {
            <th scope="col">{t!(term_trend)}</th>
            <th scope="col" class="number">
                {t!(term_average)}
            </th>
        }
    });
    let at = page.dates.get_untracked();
    let paging = (reports > DATES_ON_A_PAGE).then(|| {
        let is_first = (at + 1) * DATES_ON_A_PAGE >= reports;
        view! {
            <Button
                look="mirrored"
                label=t!(term_earlier)
                icon=LuChevronLeft
                test="earlier"
                disabled=is_first
                on_press=move || page.dates.set(at + 1)
            />
            <Button
                look="mirrored"
                label=t!(term_later)
                icon=LuChevronRight
                test="later"
                disabled=at == 0
                on_press=move || page.dates.set(at.saturating_sub(1))
            />
        }
    });
    view! {
        <div class="report-marks" tabindex="0" role="group" aria-label=t!(room_report_pupils)>
            <table class="table">
                <thead>
                    <tr>
                        <th scope="col">{t!(room_report_pupils)}</th>
                        {whole_term}
                        {sittings.iter().map(date).collect_view()}
                    </tr>
                </thead>
                <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
                {foot}
            </table>
        </div>
        <div class="row">
            <p class="hint grow">{star}</p>
            {paging}
        </div>
    }
    .into_any()
}
