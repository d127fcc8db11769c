//! Reports: their list, and one of them in a dialog. Both the room and the Teach screen show them.

mod filing;
mod tables;

use api::{
    ReportId,
    commands::{DeleteRoomReport, Document, ListClasses, RoomReport, RoomReportCsv, RoomReports},
    room::{ReportEntry, ReportView},
};
pub use filing::{ClassChoice, WhoIs};
use icondata_lu::{LuDownload, LuPrinter};
use leptos::prelude::*;

use crate::{
    backend::{Scope, export, query, send_then},
    state::{fail, peek, select},
    venue::is_window,
    widgets::{Button, ConfirmButton, Dialog, Printer, download, empty},
    words::{date_time, t, word},
};

/// So many more are listed at a press.
const PAGE: usize = 50;

/// The report that is open, if any, and word of every change to one.
#[derive(Clone, Copy)]
pub struct Reports {
    open: RwSignal<Option<ReportId>>,
    pub changed: Trigger,
    /// The projector may be on.
    asks_first: bool,
}

impl Reports {
    pub fn new() -> Self {
        Self { open: RwSignal::new(None), changed: Trigger::new(), asks_first: may_be_projected() }
    }

    /// For the screen that the projector shows.
    pub fn projected() -> Self {
        Self { asks_first: true, ..Self::new() }
    }

    pub fn open(self, id: ReportId) {
        self.open.set(Some(id));
    }

    pub fn dialog(self) -> impl IntoView {
        move || self.open.get().map(|id| untrack(|| dialog(self, id)))
    }

    pub fn list(self) -> AnyView {
        let (scope, shown) = (Scope::new(), RwSignal::new(PAGE));
        // Homework is filed by a drop, too.
        let library = select(|view| view.library);
        let entries = query(move || {
            self.changed.track();
            library.with(|_| ());
            Some(RoomReports {})
        });
        let classes = query(|| Some(ListClasses {}));
        let row = move |entry: ReportEntry| {
            let (id, classes) = (entry.id, classes.get().and_then(Result::ok).unwrap_or_default());
            let class = classes
                .into_iter()
                .find(|class| Some(class.id) == entry.class)
                .map(|class| class.name);
            let delete = move || {
                scope.call(DeleteRoomReport { id }, move |result| {
                    result.map_or_else(fail, |()| self.changed.notify())
                })
            };
            view! {
                <li>
                    <button
                        type="button"
                        class="run"
                        data-testid="report"
                        on:click=move |_| self.open(id)
                    >
                        <span class="run-facts">
                            <strong translate="no">{title(&entry)}</strong>
                            <small>{facts(&entry, class)}</small>
                        </span>
                    </button>
                    <ConfirmButton
                        label=t!(room_report_delete)
                        test="delete-report"
                        on_confirm=delete
                    />
                </li>
            }
        };
        let list = move |entries: Vec<ReportEntry>| {
            let more = move || *shown.write() += PAGE;
            let more = (entries.len() > shown.get())
                .then(|| view! { <Button label=t!(term_earlier) on_press=more /> });
            view! {
                <ul class="list reports">
                    {entries.into_iter().take(shown.get()).map(row).collect_view()}
                </ul>
                {more}
            }
            .into_any()
        };
        let content = move || {
            entries.get().map(|entries| match entries {
                Ok(entries) if entries.is_empty() => empty(t!(room_no_reports)),
                Ok(entries) => list(entries),
                Err(error) => empty(word(&error)),
            })
        };
        content.into_any()
    }
}

pub fn title(entry: &ReportEntry) -> String {
    if entry.title.is_empty() { t!(board_built_in_questions) } else { entry.title.clone() }
}

fn facts(entry: &ReportEntry, class: Option<String>) -> AnyView {
    let class = class.map(|class| {
        view! {
            <bdi translate="no">{class}</bdi>
            " · "
        }
    });
    let kind = entry.kind.map(|kind| word(&kind) + " · ");
    (class, kind, t!(room_report_facts, date = date_time(entry.played_at), count = entry.pupils))
        .into_any()
}

/// While a room is open, the projector may be on.
pub fn may_be_projected() -> bool {
    peek(|view| view.room().is_some())
}

fn dialog(reports: Reports, id: ReportId) -> AnyView {
    let is_shown = RwSignal::new(!reports.asks_first);
    let reply = query(move || {
        reports.changed.track();
        is_shown.get().then_some(RoomReport { id })
    });
    let printer = Printer::new();
    let print = move || {
        let sheet =
            |view| view! { <section class="flowing">{tables::of(view, true)}</section> }.into_any();
        printer.print(RoomReport { id }, sheet);
    };
    let kept = Memo::new(move |_| {
        reply.get().and_then(Result::ok).filter(|view: &ReportView| !view.is_under_way)
    });
    let content = move || match reply.get() {
        None => (!is_shown.get()).then(|| view! { <p>{t!(room_report_warning)}</p> }).into_any(),
        Some(Ok(view)) if !view.report.questions.is_empty() => tables::of(view, false),
        Some(Ok(_)) => empty(t!(room_report_empty)),
        Some(Err(error)) => empty(word(&error)),
    };
    view! {
        <Dialog
            title=t!(room_report)
            look="broad"
            test="report-dialog"
            on_close=move || reports.open.set(None)
        >
            <div class="row">
                <Show when=move || !is_shown.get()>
                    <Button
                        look="primary"
                        label=t!(room_report_show)
                        test="show-report"
                        on_press=move || is_shown.set(true)
                    />
                </Show>
                <Button
                    label=t!(room_report_export)
                    icon=LuDownload
                    test="export-report"
                    on_press=move || save(id)
                />
                <Button
                    label=t!(paper_print)
                    icon=LuPrinter
                    test="print"
                    once=true
                    on_press=print
                />
            </div>
            <Show when=move || {
                kept.read().is_some()
            }>{untrack(|| filing::form(reports, id, kept))}</Show>
            {content}
        </Dialog>
    }
    .into_any()
}

fn save(id: ReportId) {
    if is_window() {
        return export(Document::RoomReport(id), t!(room_report_saved));
    }
    send_then(RoomReportCsv { id }, |file| {
        file.map_or_else(fail, |(name, csv)| download(&name, &csv))
    });
}
