//! One pupil's page, on screen and on paper, and the parts that their class's page shares.

use api::{
    ClassId, PupilId,
    classes::{Attendance, Category, ClassEdit, Needs, PupilTerm, Sitting},
    commands::{DeleteFromClass, EditClass, GetPupilTerm},
};
use icondata_lu::{LuPrinter, LuTrash2};
use leptos::prelude::*;

use crate::{
    backend::{Scope, query},
    reports,
    state::fail,
    widgets::{Button, Checkbox, Deleting, Dialog, Field, Printer, plot},
    words::{day, t, word},
};

pub fn percent(percent: Option<u32>) -> Option<String> {
    percent.map(|percent| t!(frame_zoom_percent, percent = percent))
}

pub fn attendance(was: Attendance) -> AnyView {
    match was {
        Attendance::NotListed => view! { <td></td> }.into_any(),
        Attendance::Absent => view! { <td class="number muted">{t!(term_absent)}</td> }.into_any(),
        Attendance::NotHandedIn => {
            view! { <td class="number muted">{t!(term_not_handed_in)}</td> }.into_any()
        }
        Attendance::Took(score) => {
            let star = score.is_partial.then(|| {
                view! {
                    <span role="img" aria-label=t!(term_partial)>
                        "*"
                    </span>
                }
            });
            view! { <td class="number">{percent(score.percent())} {star}</td> }.into_any()
        }
    }
}

/// Explains the star, if one of these has it.
pub fn footnote<'a>(all: impl IntoIterator<Item = &'a Attendance>) -> Option<String> {
    let is_partial = |was: &Attendance| matches!(was, Attendance::Took(score) if score.is_partial);
    all.into_iter().any(is_partial).then(|| format!("* {}", t!(term_partial)))
}

pub fn trend(percents: &[u32]) -> Option<AnyView> {
    let label = t!(term_plot, first = *percents.first()?, last = *percents.last()?);
    Some(plot(&Vec::from_iter(percents.iter().map(|&percent| f64::from(percent) / 100.0)), label))
}

pub fn categories(weakest: Vec<Category>) -> AnyView {
    let row = |Category { name, percent: share }| {
        view! {
            <li data-testid="category">
                <bdi translate="no">{name}</bdi>
                <span class="meter" aria-hidden="true">
                    <i style:width=format!("{share}%")></i>
                </span>
                <span>{percent(Some(share))}</span>
            </li>
        }
    };
    let rows = match weakest.is_empty() {
        true => view! { <p class="hint">{t!(term_no_categories)}</p> }.into_any(),
        false => view! { <ul class="topics">{weakest.into_iter().map(row).collect_view()}</ul> }
            .into_any(),
    };
    view! {
        <div class="note">
            <h2>{t!(term_weakest)}</h2>
            {rows}
        </div>
    }
    .into_any()
}

/// Of a class or of one of its pupils.
#[component]
pub fn Renaming(
    id: ClassId,
    label: String,
    name: String,
    edit: impl Fn(String) -> ClassEdit + 'static,
    #[prop(into)] on_done: UnsyncCallback<()>,
) -> impl IntoView {
    let (scope, value, problem) = (Scope::new(), RwSignal::new(name), RwSignal::new(None));
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        scope.call(EditClass { id, edit: edit(value.get()) }, move |result| {
            problem.set(result.as_ref().err().map(word));
            result.into_iter().for_each(|()| on_done.run(()));
        });
    };
    view! {
        <form class="inline-form" on:submit=submit>
            <Field label value problem test="new-name" />
            <Button label=t!(classes_rename) test="save-name" />
        </form>
    }
}

pub fn dialog(
    id: ClassId,
    pupil: PupilId,
    changed: Trigger,
    close: impl Fn() + Copy + Send + Sync + 'static,
) -> AnyView {
    let reply = query(move || {
        changed.track();
        Some(GetPupilTerm { id, pupil })
    });
    let term = Memo::new(move |_| reply.get().and_then(Result::ok));
    let (scope, printer, is_deleting) = (Scope::new(), Printer::new(), RwSignal::new(false));
    let print = move || {
        printer.print(GetPupilTerm { id, pupil }, |term| {
            view! { <section class="flowing pupil-sheet">{sheet(term, true)}</section> }.into_any()
        })
    };
    let delete = move || {
        scope.call(DeleteFromClass { id, pupil: Some(pupil) }, move |result| {
            result.map_or_else(fail, |()| close());
            changed.notify();
        })
    };
    let settings = move || {
        let own = term.get_untracked()?.pupil;
        let needs = RwSignal::new(own.needs);
        let switch = move |label: String, test, flag: fn(&mut Needs) -> &mut bool| {
            let toggle = move |on| {
                needs.update(|needs| *flag(needs) = on);
                scope.call(
                    EditClass { id, edit: ClassEdit::SetNeeds(pupil, needs.get()) },
                    |result| result.unwrap_or_else(fail),
                );
            };
            view! {
                <Checkbox
                    label
                    test
                    checked=Signal::derive(move || *flag(&mut needs.get()))
                    on_toggle=toggle
                />
            }
        };
        Some(view! {
            <div class="columns">
                <div>
                    {switch(t!(room_extra_time), "extra-time", |needs| &mut needs.extra_time)}
                    {switch(t!(classes_read_aloud), "reads-aloud", |needs| &mut needs.read_aloud)}
                </div>
                <Renaming
                    id
                    label=t!(room_guest_name)
                    name=own.name
                    edit=move |name| ClassEdit::RenamePupil(pupil, name)
                    on_done=move || changed.notify()
                />
            </div>
        })
    };
    let has_come = Memo::new(move |_| term.read().is_some());
    let cost = move || {
        t!(
            classes_delete_pupil_cost,
            name = term.get_untracked().map(|term| term.pupil.name).unwrap_or_default()
        )
    };
    view! {
        <Dialog title=t!(term_trend) look="wide" test="pupil-dialog" on_close=close>
            {move || term.get().map(|term| sheet(term, false))}
            {move || has_come.get().then(settings)}
            <div class="row between">
                <Button
                    look="quiet"
                    label=t!(classes_delete_pupil)
                    icon=LuTrash2
                    test="delete-pupil"
                    on_press=move || is_deleting.set(true)
                />
                <Button
                    look="primary"
                    label=t!(paper_print)
                    icon=LuPrinter
                    test="print"
                    once=true
                    on_press=print
                />
            </div>
            <Show when=move || is_deleting.get()>
                <Deleting
                    title=t!(classes_delete_pupil)
                    cost=cost()
                    on_delete=delete
                    on_close=move || is_deleting.set(false)
                />
            </Show>
        </Dialog>
    }
    .into_any()
}

fn sheet(
    PupilTerm { class, pupil, sittings, row, categories: weakest }: PupilTerm,
    on_paper: bool,
) -> AnyView {
    let line = |(Sitting { entry, kind, average, .. }, was)| {
        view! {
            <tr data-testid="pupil-row">
                <td translate="no">{day(entry.played_at)}</td>
                <td class="name">
                    <bdi translate="no">{reports::title(&entry)}</bdi>
                    " "
                    <small class="muted">{word(&kind)}</small>
                </td>
                {attendance(was)}
                <td class="number muted">{percent(average)}</td>
            </tr>
        }
    };
    let star = footnote(&row.attendance).map(|note| view! { <p class="hint">{note}</p> });
    let marks = (!sittings.is_empty()).then(|| {
        view! {
            <dl class="figures">
                <div>
                    <dt>{t!(term_average)}</dt>
                    <dd data-testid="average">{row.average}</dd>
                </div>
                <div>
                    <dt>{t!(term_absences)}</dt>
                    <dd>{row.absences}</dd>
                </div>
                <div>
                    <dt>{t!(term_trend)}</dt>
                    <dd>{trend(&row.trend)}</dd>
                </div>
            </dl>
            {(!on_paper || !weakest.is_empty()).then(|| categories(weakest))}
            <table class="table sittings">
                <thead>
                    <tr>
                        <th scope="col">{t!(term_date)}</th>
                        <th scope="col">{t!(room_report)}</th>
                        <th scope="col" class="number">
                            {t!(term_result)}
                        </th>
                        <th scope="col" class="number">
                            {t!(term_class_average)}
                        </th>
                    </tr>
                </thead>
                <tbody>{sittings.into_iter().zip(row.attendance).map(line).collect_view()}</tbody>
            </table>
            {star}
        }
    });
    view! {
        <h3 translate="no">
            <bdi>{pupil.name}</bdi>
            " · "
            <bdi>{class}</bdi>
        </h3>
        {marks}
    }
    .into_any()
}
