//! Naming a report, and saying which class it is of and who is who.

use api::{
    ClassId, ReportId,
    classes::{Class, Identity},
    commands::{EditReport, ListClasses},
    room::{ReportEdit, ReportView},
};
use leptos::prelude::*;

use super::{Reports, title};
use crate::{
    backend::{Scope, query},
    widgets::{Button, Field, Select},
    words::{sort_by_text, t, word},
};

/// It is not there on a computer that has no classes.
#[component]
pub fn ClassChoice(
    #[prop(into)] class: Signal<Option<ClassId>>,
    #[prop(into)] on_choose: UnsyncCallback<(Option<ClassId>,)>,
) -> impl IntoView {
    let reply = query(|| Some(ListClasses {}));
    let classes = Memo::new(move |_| {
        let mut classes = reply.get().and_then(Result::ok).unwrap_or_default();
        sort_by_text(&mut classes, |class| &class.name);
        classes
    });
    let options = Signal::derive(move || {
        [t!(report_no_class)]
            .into_iter()
            .chain(classes.get().into_iter().map(|class| class.name))
            .collect()
    });
    let value = Signal::derive(move || {
        classes.read().iter().position(|entry| Some(entry.id) == class.get()).map_or(0, |at| at + 1)
    });
    let choose = move |index: usize| {
        on_choose.run((index.checked_sub(1).and_then(|at| Some(classes.read().get(at)?.id)),))
    };
    view! {
        <Show when=move || !classes.read().is_empty()>
            <div class="grow" translate="no">
                <Select label=t!(report_class) test="class" options value on_choose=choose />
            </div>
        </Show>
    }
}

#[component]
pub fn WhoIs(
    name: String,
    class: Class,
    #[prop(into)] identity: Signal<Identity>,
    #[prop(into)] on_choose: UnsyncCallback<(Identity,)>,
) -> impl IntoView {
    let mut pupils = class.pupils;
    sort_by_text(&mut pupils, |pupil| &pupil.name);
    let others =
        [(Identity::Unsettled, t!(report_unsettled)), (Identity::Visitor, t!(report_visitor))];
    let pupils = pupils.into_iter().map(|pupil| (Identity::Pupil(pupil.id), pupil.name));
    let (all, options): (Vec<_>, Vec<_>) = others.into_iter().chain(pupils).unzip();
    let all = StoredValue::new(all);
    let value = Signal::derive(move || {
        all.read_value().iter().position(|&one| one == identity.get()).unwrap_or(0)
    });
    let choose = move |index: usize| on_choose.run((all.get_value()[index],));
    view! {
        <div translate="no">
            <Select
                label=t!(report_who_is, name = name)
                test="who-is"
                options
                value
                on_choose=choose
            />
        </div>
    }
}

pub fn form(reports: Reports, id: ReportId, view: Memo<Option<ReportView>>) -> AnyView {
    let (scope, problem) = (Scope::new(), RwSignal::new(None));
    let edit = move |edit| {
        scope.call(EditReport { id, edit }, move |result| {
            problem.set(result.as_ref().err().map(word));
            reports.changed.notify();
        })
    };
    let name = RwSignal::new(view.get().map(|view| title(&view.report.entry)).unwrap_or_default());
    let rename = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        edit(ReportEdit::Rename(name.get()));
    };
    let class = Memo::new(move |_| view.read().as_ref()?.class.clone());
    let who_is_who = move || {
        let ReportView { report, class, typed_names, .. } = view.get()?;
        let (class, mut rows) = (class?, Vec::from_iter(report.pupils.into_iter().enumerate()));
        rows.sort_by_key(|(_, pupil)| pupil.identity != Identity::Unsettled);
        let row = |(index, pupil): (usize, api::room::Pupil)| {
            let choose = move |identity| edit(ReportEdit::Identify(index, identity));
            let name = match pupil.earlier {
                0 => typed_names[index].clone(),
                earlier => format!("{} ({})", typed_names[index], earlier + 1),
            };
            let identity = pupil.identity;
            view! { <WhoIs name class=class.clone() identity on_choose=choose /> }
        };
        Some(view! { <div class="columns">{rows.into_iter().map(row).collect_view()}</div> })
    };
    let unsettled = Memo::new(move |_| {
        let view = view.get().filter(|view| view.class.is_some())?;
        Some(
            view.report.pupils.iter().filter(|pupil| pupil.identity == Identity::Unsettled).count(),
        )
        .filter(|&count| count > 0)
    });
    let is_open = RwSignal::new(false);
    view! {
        <details on:toggle=move |_| is_open.set(true)>
            <summary data-testid="file-report">
                {t!(report_file)} " "
                {move || {
                    unsettled
                        .get()
                        .map(|count| {
                            view! {
                                <span class="tag warning">{t!(term_unsettled, count = count)}</span>
                            }
                        })
                }}
            </summary>
            <Show when=move || is_open.get()>
                <div class="stack">
                    <div class="columns">
                        <form class="inline-form" on:submit=rename>
                            <Field label=t!(report_name) value=name problem test="report-name" />
                            <Button label=t!(room_rename) test="rename-report" />
                        </form>
                        <ClassChoice
                            class=Signal::derive(move || class.get().map(|class| class.id))
                            on_choose=move |class| edit(ReportEdit::Attach(class))
                        />
                    </div>
                    {who_is_who}
                </div>
            </Show>
        </details>
    }
    .into_any()
}
