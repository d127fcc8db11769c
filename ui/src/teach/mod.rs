//! The Teach screen: question sets, classes and reports.

mod classes;
mod collecting;
mod names;
mod pupil;
mod term;

use api::ClassId;
use leptos::prelude::*;
use leptos_router::hooks::use_location;

use crate::{questions, reports::Reports, widgets::RouteLink, words::t};

const CLASSES: &str = "/classes";
const REPORTS: &str = "/reports";

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Sets,
    Classes(Option<ClassId>),
    Reports,
}

/// The part, and whether the path leads further into it.
fn part_at(path: &str) -> Option<(Part, bool)> {
    let within = |route: &str| {
        path.strip_prefix(route)
            .filter(|rest| rest.is_empty() || rest.starts_with('/'))
            .map(|rest| rest.trim_matches('/'))
    };
    let sets = within(questions::ROUTE).map(|rest| (Part::Sets, !rest.is_empty()));
    let classes =
        || within(CLASSES).map(|rest| (Part::Classes(rest.parse().ok().map(ClassId)), false));
    sets.or_else(classes).or_else(|| within(REPORTS).map(|_| (Part::Reports, false)))
}

pub fn has_route(path: &str) -> bool {
    part_at(path).is_some()
}

pub fn screen() -> AnyView {
    let path = use_location().pathname;
    let at = Memo::new(move |_| part_at(&path.read()));
    let part = Memo::new(move |_| at.get().map(|at| at.0));
    let tabs = move || {
        let (part, _) = at.get().filter(|(_, is_deeper)| !is_deeper)?;
        let tab = |to: &'static str, label: String, test, is_current: bool| {
            let class = if is_current { "tab current" } else { "tab" };
            view! {
                <RouteLink to class test attr:aria-current=is_current.then_some("page")>
                    {label}
                </RouteLink>
            }
        };
        Some(view! {
            <nav class="tabs" aria-label=t!(teach_title)>
                {tab(questions::ROUTE, t!(teach_sets), "teach-sets", part == Part::Sets)}
                {tab(CLASSES, t!(classes_title), "teach-classes", matches!(part, Part::Classes(_)))}
                {tab(REPORTS, t!(room_reports), "teach-reports", part == Part::Reports)}
            </nav>
        })
    };
    let content = move || {
        let part = part.get()?;
        Some(untrack(|| match part {
            Part::Sets => questions::screen(),
            Part::Classes(None) => classes::list(),
            Part::Classes(Some(class)) => term::page(class),
            Part::Reports => reports(),
        }))
    };
    (tabs, content).into_any()
}

fn reports() -> AnyView {
    let reports = Reports::new();
    view! {
        <section class="card wide" data-testid="reports">
            <div class="row between">
                <h1>{t!(room_reports)}</h1>
                {collecting::button(reports)}
            </div>
            {reports.list()}
        </section>
        {reports.dialog()}
    }
    .into_any()
}
