//! One report, for the screen and for a spreadsheet.

use std::{cmp::Reverse, collections::BTreeMap, iter};

use api::{
    Language,
    classes::Class,
    message,
    questions::{Mark, spelling::comparable},
    room::{Mistake, Pupil, Report, ReportEntry, ReportView, ReportedQuestion},
};

const MOST_MISTAKES: usize = 3;
const MOST_OPINIONS: usize = 12;

pub(crate) fn of(mut report: Report, class: Option<Class>) -> ReportView {
    let listed = |id| Some(class.as_ref()?.pupil(id)?.name.clone());
    let typed_names = report.pupils.iter().map(|pupil| pupil.name.clone()).collect();
    for pupil in &mut report.pupils {
        pupil.name = pupil.identity.pupil().and_then(listed).unwrap_or(pupil.name.clone());
    }
    let is_absent = |id: &_| report.pupils.iter().all(|pupil| pupil.identity.pupil() != Some(*id));
    let absent = report.roll.iter().copied().filter(is_absent).filter_map(listed).collect();
    let mistakes = (0..report.questions.len()).map(|index| mistakes(&report, index)).collect();
    report.questions.iter_mut().for_each(|question| question.source = None);
    ReportView { report, is_under_way: false, class, typed_names, absent, mistakes }
}

fn mistakes(report: &Report, index: usize) -> Vec<Mistake> {
    let ReportedQuestion { source, is_poll, .. } = &report.questions[index];
    let has_markup = source.as_ref().is_some_and(|source| source.markup);
    let mut groups = BTreeMap::new();
    for pupil in
        report.pupils.iter().filter(|pupil| pupil.earlier == 0 && pupil.marks[index] != Mark::Right)
    {
        let Some(given) = &pupil.responses[index] else { continue };
        let new = || Mistake { given: typeset::written(given, has_markup), who: Vec::new() };
        groups.entry(comparable(given, false)).or_insert_with(new).who.push(pupil.name.clone());
    }
    let mut groups: Vec<_> = groups.into_values().collect();
    groups.sort_by_key(|group| Reverse(group.who.len()));
    groups.truncate(if *is_poll { MOST_OPINIONS } else { MOST_MISTAKES });
    groups
}

/// Its date and its name.
pub(crate) fn label(entry: &ReportEntry, language: Language) -> String {
    let built_in = || message!(board_built_in_questions).in_language(language);
    let title = if entry.title.is_empty() { built_in() } else { entry.title.clone() };
    format!("{} {title}", date(entry))
}

pub(super) fn date(entry: &ReportEntry) -> String {
    records::local_time(entry.played_at).chars().take(10).collect()
}

/// A row for each pupil. A mark is from 0 to 1, so that columns add up. A poll has what they said.
pub(crate) fn csv(Report { questions, pupils, .. }: &Report, language: Language) -> Vec<u8> {
    let columns =
        [message!(room_report_name), message!(room_report_right), message!(room_report_asked)];
    let heading = |asked: &ReportedQuestion| {
        format!("{}. {}", asked.number, asked.question.text.replace('\n', " "))
    };
    let headings = columns
        .map(|column| column.in_language(language))
        .into_iter()
        .chain(questions.iter().map(heading));
    let row = |pupil: &Pupil| {
        let share = |percent: u32| (f64::from(percent) / 100.0).to_string();
        let cell = |(mark, response): (&Mark, &Option<String>)| match mark {
            Mark::NotAsked => String::new(),
            Mark::Ungraded => response.clone().unwrap_or_default(),
            mark => share(mark.percent()),
        };
        let name = match pupil.earlier {
            0 => pupil.name.clone(),
            earlier => message!(report_attempt, name = &pupil.name, number = earlier + 1)
                .in_language(language),
        };
        let totals = [name, share(pupil.credit()), pupil.asked().to_string()];
        totals.into_iter().chain(pupil.marks.iter().zip(&pupil.responses).map(cell)).collect()
    };
    records::export::csv_of_rows(
        iter::once(headings.collect::<Vec<_>>()).chain(pupils.iter().map(row)),
    )
}
