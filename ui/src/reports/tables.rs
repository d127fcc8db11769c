//! A report's questions with their wrong answers, and its pupils by those questions.

use api::{
    questions::Mark,
    room::{Mistake, Pupil, Report, ReportKind, ReportView, ReportedQuestion},
};
use leptos::prelude::*;

use super::{facts, title};
use crate::{
    widgets::{credit, written},
    words::{listed, number, sort_by_text, t},
};

/// Beyond this many marks the page would be slow, and the CSV has them all.
const MOST_MARKS: usize = 6000;
const COLUMNS_ON_PAPER: usize = 20;

pub fn of(
    ReportView { mut report, class, absent, mistakes, .. }: ReportView,
    on_paper: bool,
) -> AnyView {
    sort_by_text(&mut report.pupils, |pupil| &pupil.name);
    // In the order of asking.
    let mut columns: Vec<_> = (0..report.questions.len()).collect();
    columns.sort_by_key(|&index| report.questions[index].number);
    // Paper does not scroll, so it has several tables.
    let (width, count) = match on_paper {
        true => (COLUMNS_ON_PAPER, usize::MAX),
        false => ((MOST_MARKS / report.pupils.len().max(1)).max(1), 1),
    };
    let marks =
        columns.chunks(width).take(count).map(|columns| marks(&report, columns)).collect_view();
    let absent = (!absent.is_empty()).then(|| match report.entry.kind {
        Some(ReportKind::Homework) => t!(report_not_handed_in, names = listed(absent)),
        _ => t!(report_absent, names = listed(absent)),
    });
    let absent = absent.map(|text| {
        view! {
            <p class="note" translate="no" data-testid="absent">
                {text}
            </p>
        }
    });
    let legend = legend(&report);
    view! {
        <header>
            <h3 translate="no">{title(&report.entry)}</h3>
            <p class="muted" data-testid="report-facts">
                {facts(&report.entry, class.map(|class| class.name))}
            </p>
        </header>
        {absent}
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
            <tbody>{report.questions.into_iter().zip(mistakes).map(question).collect_view()}</tbody>
        </table>
        {marks}
        {legend}
    }
    .into_any()
}

fn question((asked, mistakes): (ReportedQuestion, Vec<Mistake>)) -> AnyView {
    let ReportedQuestion { number, question, answer, is_poll, right, asked, .. } = asked;
    let mistake = |Mistake { given, who }| {
        view! {
            <li class:wrong=!is_poll data-testid="mistake">
                <b>
                    {if is_poll { "" } else { "✗ " }} <bdi>{written(&given)}</bdi> " × "
                    {who.len()}
                </b>
                " "
                <span class="muted">{listed(who)}</span>
            </li>
        }
    };
    let answer = (!is_poll).then(|| {
        view! {
            <li class="right">
                <b>"✓ " <bdi>{written(&answer)}</bdi></b>
            </li>
        }
    });
    let share = (!is_poll).then(|| t!(room_report_share, right = right, count = asked));
    view! {
        <tr data-testid="report-question">
            <td>{number}</td>
            <td translate="no">
                <bdi class="written">{written(&question)}</bdi>
                <ul class="given">{answer} {mistakes.into_iter().map(mistake).collect_view()}</ul>
            </td>
            <td class="number">{share}</td>
        </tr>
    }
    .into_any()
}

/// Its sign, its look and its meaning.
fn sign(mark: Mark, kind: Option<ReportKind>) -> (&'static str, &'static str, String) {
    match (mark, kind) {
        (Mark::Right, _) => ("✓", "right", t!(room_mark_right)),
        (Mark::Part(_), _) => ("◐", "", t!(report_mark_part)),
        (Mark::Ungraded, _) => ("•", "", t!(kind_poll)),
        (Mark::Wrong, _) => ("✗", "wrong", t!(room_mark_wrong)),
        (Mark::Unanswered, _) => ("–", "wrong", t!(room_mark_unanswered)),
        (Mark::NotAsked, Some(ReportKind::Quiz)) => ("»", "muted", t!(report_mark_late)),
        (Mark::NotAsked, Some(_)) => ("…", "muted", t!(report_mark_not_reached)),
        (Mark::NotAsked, None) => ("…", "muted", t!(room_mark_not_asked)),
    }
}

fn legend(report: &Report) -> AnyView {
    let all = [
        Mark::Right,
        Mark::Part(50),
        Mark::Wrong,
        Mark::Unanswered,
        Mark::NotAsked,
        Mark::Ungraded,
    ];
    let marks = || report.pupils.iter().flat_map(|pupil| &pupil.marks).map(std::mem::discriminant);
    let used =
        all.into_iter().filter(|mark| marks().any(|used| used == std::mem::discriminant(mark)));
    let entry = |(sign, look, meaning)| {
        view! {
            <li>
                <b class=look>{sign}</b>
                " "
                {meaning}
            </li>
        }
    };
    let entries = used.map(|mark| entry(sign(mark, report.entry.kind))).collect_view();
    view! {
        <ul class="legend" aria-label=t!(report_legend) data-testid="legend">
            {entries}
        </ul>
    }
    .into_any()
}

/// Pupils by the questions at these indexes.
fn marks(report: &Report, columns: &[usize]) -> AnyView {
    let heading = |&index: &usize| view! { <th scope="col">{report.questions[index].number}</th> };
    let has_points = report
        .pupils
        .iter()
        .any(|pupil| pupil.points.is_some_and(|points| points != pupil.credit() / 100));
    let row = |pupil: &Pupil| {
        let cell = |&index: &usize| {
            let (sign, look, meaning) = sign(pupil.marks[index], report.entry.kind);
            view! {
                <td
                    class=look
                    aria-label=meaning
                    title=pupil.responses[index].clone()
                    translate="no"
                >
                    {sign}
                </td>
            }
        };
        let name = match pupil.earlier {
            0 => pupil.name.clone(),
            earlier => t!(report_attempt, name = &pupil.name, number = earlier + 1),
        };
        let (score, points) =
            (report.score(pupil), pupil.points.map(|points| number(points.into())));
        view! {
            <tr data-testid="report-pupil">
                <th scope="row">
                    <bdi translate="no">{name}</bdi>
                </th>
                <td class="number">
                    {t!(room_report_share, right = credit(score.credit), count = score.out_of)}
                </td>
                {has_points.then(|| view! { <td class="number">{points}</td> })}
                {columns.iter().map(cell).collect_view()}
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
                        {has_points
                            .then(|| {
                                view! {
                                    <th scope="col" class="number">
                                        {t!(room_points_heading)}
                                    </th>
                                }
                            })}
                        {columns.iter().map(heading).collect_view()}
                    </tr>
                </thead>
                <tbody>{report.pupils.iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}
