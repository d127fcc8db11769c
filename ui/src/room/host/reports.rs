//! The reports of live quizzes and lessons.

use api::{
    ReportId,
    commands::{DeleteRoomReport, Document, RoomReport, RoomReportCsv, RoomReports},
    questions::Mark,
    room::{Pupil, Report, ReportEntry, ReportedQuestion},
};
use icondata_lu::{LuClipboardList, LuDownload, LuPrinter};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::Room;
use crate::{
    backend::{Scope, export, query, send_then},
    state::fail,
    venue::is_window,
    widgets::{Button, ConfirmButton, Dialog, Printer, credit, written},
    words::{date_time, shown_name, sort_by_text, t, word},
};

/// Beyond this many marks the page would be slow, and the CSV has them all.
const MOST_MARKS: usize = 6000;
const COLUMNS_ON_PAPER: usize = 20;

#[component]
pub fn ReportButton(room: Room, id: ReportId) -> impl IntoView {
    view! {
        <Button
            label=t!(room_report)
            icon=LuClipboardList
            test="room-report"
            on_press=move || room.report.set(Some(id))
        />
    }
}

/// A click sets `report`.
#[component]
pub fn List(report: RwSignal<Option<ReportId>>) -> impl IntoView {
    let (scope, deleted) = (Scope::new(), Trigger::new());
    let entries = query(move || {
        deleted.track();
        Some(RoomReports {})
    });
    let row = move |ReportEntry { id, title, played_at, pupils }| {
        let delete = move || {
            scope.call(DeleteRoomReport { id }, move |result| {
                result.map_or_else(fail, |()| deleted.notify())
            })
        };
        view! {
            <li>
                <button
                    type="button"
                    class="run"
                    data-testid="report"
                    on:click=move |_| report.set(Some(id))
                >
                    <span class="run-facts">
                        <strong translate="no">{titled(title)}</strong>
                        <small>
                            {t!(room_report_facts, date = date_time(played_at), count = pupils)}
                        </small>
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
    let empty = |text: String| view! { <p class="empty">{text}</p> }.into_any();
    move || {
        entries.get().map(|entries| match entries {
            Ok(entries) if entries.is_empty() => empty(t!(room_no_reports)),
            Ok(entries) => {
                let rows = entries.into_iter().map(row).collect_view();
                view! { <ul class="list reports">{rows}</ul> }.into_any()
            }
            Err(error) => empty(word(&error)),
        })
    }
}

/// It asks before it shows anything, as the projector may be on.
pub fn dialog(report: RwSignal<Option<ReportId>>) -> impl IntoView {
    let open = move |id: ReportId| {
        let is_shown = RwSignal::new(false);
        let reply = query(move || is_shown.get().then_some(RoomReport { id }));
        let printer = Printer::new();
        let print = move || {
            let sheet = |report| {
                view! { <section class="flowing">{tables(report, true)}</section> }.into_any()
            };
            printer.print(RoomReport { id }, sheet);
        };
        let content = move || match reply.get() {
            None => view! { <p>{t!(room_report_warning)}</p> }.into_any(),
            Some(Ok(report)) if !report.questions.is_empty() => tables(report, false),
            Some(Ok(_)) => view! { <p class="empty">{t!(room_report_empty)}</p> }.into_any(),
            Some(Err(error)) => view! { <p class="empty">{word(&error)}</p> }.into_any(),
        };
        view! {
            <Dialog
                title=t!(room_report)
                look="wide"
                test="report-dialog"
                on_close=move || report.set(None)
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
                {content}
            </Dialog>
        }
    };
    move || report.get().map(|id| untrack(|| open(id)))
}

fn titled(title: String) -> String {
    if title.is_empty() { t!(board_built_in_questions) } else { title }
}

fn save(id: ReportId) {
    if is_window() {
        return export(Document::RoomReport(id), t!(room_report_saved));
    }
    send_then(RoomReportCsv { id }, |csv| {
        csv.map_or_else(fail, |csv| download(&csv).unwrap_or_default())
    });
}

fn download(csv: &str) -> Option<()> {
    let link = document().create_element("a").ok()?;
    let address = format!("data:text/csv;charset=utf-8,{}", js_sys::encode_uri_component(csv));
    link.set_attribute("href", &address).ok()?;
    link.set_attribute("download", "report.csv").ok()?;
    link.dyn_ref().map(HtmlElement::click)
}

fn tables(Report { entry, questions, mut pupils }: Report, on_paper: bool) -> AnyView {
    sort_by_text(&mut pupils, |pupil| pupil.name.as_str());
    let numbers: Vec<_> = questions.iter().map(|question| question.number).collect();
    // Paper does not scroll, so it has several tables.
    let (width, count) = match on_paper {
        true => (COLUMNS_ON_PAPER, usize::MAX),
        false => ((MOST_MARKS / pupils.len().max(1)).max(1), 1),
    };
    let parts = (0..).step_by(width).zip(numbers.chunks(width)).take(count);
    let marks = parts.map(|(first, numbers)| marks(&pupils, first, numbers)).collect_view();
    let question =
        |(index, ReportedQuestion { number, question, answer, is_poll, right, asked })| {
            let answer =
                if is_poll { opinions(&pupils, index).into_any() } else { written(&answer) };
            let share = (!is_poll).then(|| t!(room_report_share, right = right, count = asked));
            view! {
                <tr data-testid="report-question">
                    <td>{number}</td>
                    <td translate="no">
                        <bdi class="written">{written(&question)}</bdi>
                        <small class="muted" dir="auto">
                            {answer}
                        </small>
                    </td>
                    <td class="number">{share}</td>
                </tr>
            }
        };
    view! {
        <h3 translate="no">{titled(entry.title)}</h3>
        <p class="muted">
            {t!(room_report_facts, date = date_time(entry.played_at), count = entry.pupils)}
        </p>
        <table class="table report-questions">
            <caption>{t!(room_report_hardest)}</caption>
            <thead>
                <tr>
                    <th scope="col">{t!(room_report_number)}</th>
                    <th scope="col">{t!(room_report_question)}</th>
                    <th scope="col" class="number">
                        {t!(room_report_right)}
                    </th>
                </tr>
            </thead>
            <tbody>{questions.into_iter().enumerate().map(question).collect_view()}</tbody>
        </table>
        {marks}
    }
    .into_any()
}

/// What was said to a poll, the commonest first.
fn opinions(pupils: &[Pupil], question: usize) -> String {
    let mut said: Vec<_> =
        pupils.iter().filter_map(|pupil| pupil.responses.get(question)?.as_ref()).collect();
    said.sort();
    let mut groups: Vec<_> = said.chunk_by(|one, other| one == other).collect();
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    groups
        .iter()
        .map(|group| format!("{} × {}", group.len(), group[0]))
        .collect::<Vec<_>>()
        .join(" · ")
}

/// Pupils by the questions of these numbers, which begin at the report's `first`.
fn marks(pupils: &[Pupil], first: usize, numbers: &[usize]) -> AnyView {
    let headings =
        numbers.iter().map(|&number| view! { <th scope="col">{number}</th> }).collect_view();
    let mark = |(mark, response): (&Mark, &Option<String>)| {
        let (sign, look, meaning) = match mark {
            Mark::Right => ("✓", "right", t!(room_mark_right)),
            Mark::Part(percent) => ("◐", "", t!(millionaire_percent, percent = *percent)),
            Mark::Ungraded => ("·", "", t!(kind_poll)),
            Mark::Wrong => ("✗", "wrong", t!(room_mark_wrong)),
            Mark::Unanswered => ("–", "wrong", t!(room_mark_unanswered)),
            Mark::NotAsked => ("", "", t!(room_mark_not_asked)),
        };
        view! {
            <td class=look aria-label=meaning title=response.clone() translate="no">
                {sign}
            </td>
        }
    };
    let pupil = |pupil: &Pupil| {
        let cells = pupil.marks.iter().zip(&pupil.responses).skip(first).take(numbers.len());
        view! {
            <tr data-testid="report-pupil">
                <th scope="row">
                    <bdi translate="no">{shown_name(&pupil.name)}</bdi>
                </th>
                <td class="number">
                    {t!(room_report_share, right = credit(pupil.credit()), count = pupil.asked())}
                </td>
                {cells.map(mark).collect_view()}
            </tr>
        }
    };
    view! {
        <div class="report-marks" tabindex="0" role="group" aria-label=t!(room_report_pupils)>
            <table class="table">
                <thead>
                    <tr>
                        <th scope="col">{t!(room_report_pupils)}</th>
                        <th scope="col" class="number">
                            {t!(room_report_right)}
                        </th>
                        {headings}
                    </tr>
                </thead>
                <tbody>{pupils.iter().map(pupil).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}
