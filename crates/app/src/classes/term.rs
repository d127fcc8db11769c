//! A class over all its reports.

use std::{
    collections::{BTreeMap, HashMap},
    iter,
    sync::Arc,
};

use api::{
    Language, Message, Missing, PupilId, ReportId, Worded,
    classes::{
        Attendance, Category, Class, DATES_ON_A_PAGE, Enrolled, Identity, PupilTerm, Sitting, Term,
        TermRow,
    },
    message,
    questions::{Mark, QuestionId},
    room::{Pupil, Report, ReportEntry, ReportKind, ReportedQuestion, Score},
};

use super::report_view;

const PLOTTED: usize = 20;
const WEAKEST: usize = 5;
/// A pupil is slipping if their last three results have fallen by so many points, against the class,
/// from the ten before. So a hard test marks nobody.
const SLIP: i64 = 15;
const RECENT: usize = 3;
const EARLIER: usize = 10;

/// What a term needs of a report, which is little enough to keep in memory.
pub(crate) struct Outline {
    pub entry: ReportEntry,
    roll: Vec<PupilId>,
    /// Each one's id and category, where they are known.
    questions: Vec<Option<(QuestionId, String)>>,
    pupils: HashMap<PupilId, (Score, Vec<Mark>)>,
    unsettled: usize,
}

pub(crate) struct ClassTerm {
    class: Class,
    /// The oldest first, each with the class's average.
    reports: Vec<(Arc<Outline>, Option<u32>)>,
    /// Of each report, as in [`Sitting`].
    kinds: HashMap<ReportId, Message>,
}

impl Outline {
    pub(super) fn of(report: &Report) -> Self {
        let known = |asked: &ReportedQuestion| {
            asked.source.as_ref().map(|source| (source.id, source.category.clone()))
        };
        let firsts = || report.pupils.iter().filter(|pupil| pupil.earlier == 0);
        let row = |pupil: &Pupil| {
            Some((pupil.identity.pupil()?, (report.score(pupil), pupil.marks.clone())))
        };
        Self {
            entry: report.entry.clone(),
            roll: report.roll.clone(),
            questions: report.questions.iter().map(known).collect(),
            pupils: firsts().filter_map(row).collect(),
            unsettled: firsts().filter(|pupil| pupil.identity == Identity::Unsettled).count(),
        }
    }

    pub(super) fn mentions(&self, is_it: impl Fn(&PupilId) -> bool) -> bool {
        self.roll.iter().chain(self.pupils.keys()).any(is_it)
    }

    fn attendance(&self, pupil: PupilId) -> Attendance {
        match self.pupils.get(&pupil) {
            Some((score, _)) => Attendance::Took(*score),
            None if !self.roll.contains(&pupil) => Attendance::NotListed,
            None if self.entry.kind == Some(ReportKind::Homework) => Attendance::NotHandedIn,
            None => Attendance::Absent,
        }
    }

    /// For each known question, the credit that these pupils earned and how many were asked it.
    fn tallies<'a>(
        &'a self,
        pupils: &[Enrolled],
    ) -> impl Iterator<Item = (&'a (QuestionId, String), Tally)> {
        let rows: Vec<_> =
            pupils.iter().filter_map(|pupil| Some(&self.pupils.get(&pupil.id)?.1)).collect();
        self.questions.iter().enumerate().filter_map(move |(index, question)| {
            let marks = rows.iter().map(|marks| marks[index]).filter(|mark| mark.is_graded());
            Some((question.as_ref()?, marks.map(Mark::percent).collect()))
        })
    }
}

/// Percentages, for their mean.
#[derive(Clone, Copy, Default)]
struct Tally {
    sum: u64,
    count: u64,
}

impl Tally {
    fn add(&mut self, more: Self) {
        *self = Self { sum: self.sum + more.sum, count: self.count + more.count };
    }

    fn mean(self) -> Option<u32> {
        Some((self.sum + self.count / 2).checked_div(self.count)? as u32)
    }
}

impl FromIterator<u32> for Tally {
    fn from_iter<I: IntoIterator<Item = u32>>(percents: I) -> Self {
        let mut tally = Self::default();
        percents.into_iter().for_each(|percent| tally.add(Self { sum: percent.into(), count: 1 }));
        tally
    }
}

impl ClassTerm {
    pub fn new(class: Class, all: Vec<Arc<Outline>>) -> Self {
        let with_average = |outline: Arc<Outline>| {
            let percents =
                class.pupils.iter().filter_map(|pupil| outline.attendance(pupil.id).percent());
            let average = Tally::from_iter(percents).mean();
            (outline, average)
        };
        let own = all.into_iter().filter(|outline| outline.entry.class == Some(class.id));
        let reports: Vec<_> = own.map(with_average).collect();
        let kinds = kinds(reports.iter().map(|report| &report.0.entry));
        Self { class, reports, kinds }
    }

    pub fn name(&self) -> &str {
        &self.class.name
    }

    /// The first has the latest reports.
    pub fn page(self, page: usize) -> Term {
        let shown = self.reports.rchunks(DATES_ON_A_PAGE).nth(page).unwrap_or_default();
        Term {
            sittings: shown.iter().map(|report| self.sitting(report)).collect(),
            reports: self.reports.len(),
            rows: self.class.pupils.iter().map(|pupil| self.row(pupil.id, shown)).collect(),
            categories: self.weakest(&self.class.pupils),
            class: self.class,
        }
    }

    pub fn of_pupil(&self, id: PupilId) -> Result<PupilTerm, Missing> {
        let pupil = self.class.pupil(id).ok_or(Missing::Pupil)?;
        let theirs: Vec<_> = self
            .reports
            .iter()
            .filter(|report| report.0.attendance(id) != Attendance::NotListed)
            .cloned()
            .collect();
        Ok(PupilTerm {
            class: self.class.name.clone(),
            pupil: pupil.clone(),
            sittings: theirs.iter().map(|report| self.sitting(report)).collect(),
            row: self.row(id, &theirs),
            categories: self.weakest(std::slice::from_ref(pupil)),
        })
    }

    /// A row for each pupil, and a column of percentages for each report.
    pub fn csv(&self, language: Language) -> Vec<u8> {
        let columns = [message!(room_report_name), message!(term_average), message!(term_absences)];
        let dates = self.reports.iter().map(|report| {
            let Sitting { entry, kind, .. } = self.sitting(report);
            message!(term_column, report = report_view::label(&entry, language), kind = kind)
        });
        let headings = columns.into_iter().chain(dates).map(|column| column.in_language(language));
        let number =
            |percent: Option<u32>| percent.map(|percent| percent.to_string()).unwrap_or_default();
        let row = |pupil: &Enrolled| {
            let TermRow { attendance, average, absences, .. } = self.row(pupil.id, &self.reports);
            let cell = |was: Attendance| match was {
                Attendance::Absent => message!(term_absent).in_language(language),
                Attendance::NotHandedIn => message!(term_not_handed_in).in_language(language),
                _ => number(was.percent()),
            };
            [pupil.name.clone(), number(average), absences.to_string()]
                .into_iter()
                .chain(attendance.into_iter().map(cell))
                .collect()
        };
        records::export::csv_of_rows(
            iter::once(headings.collect::<Vec<_>>()).chain(self.class.pupils.iter().map(row)),
        )
    }

    /// Each question that somebody missed when it was last asked, the worst first, with that report.
    pub fn most_missed(&self) -> Vec<(ReportId, QuestionId)> {
        let mut latest = HashMap::new();
        for (outline, _) in &self.reports {
            for ((question, _), tally) in
                outline.tallies(&self.class.pupils).filter(|(_, tally)| tally.count > 0)
            {
                latest.insert(*question, (tally, &outline.entry));
            }
        }
        let mut missed: Vec<_> =
            latest.into_iter().filter(|(_, (tally, _))| tally.sum < tally.count * 100).collect();
        missed
            .sort_by_key(|(question, (tally, entry))| (tally.mean(), -entry.played_at, question.0));
        missed.into_iter().map(|(question, (_, entry))| (entry.id, question)).collect()
    }

    fn sitting(&self, (outline, average): &(Arc<Outline>, Option<u32>)) -> Sitting {
        let (entry, kind) = (outline.entry.clone(), self.kinds[&outline.entry.id].clone());
        Sitting { entry, kind, average: *average, unsettled: outline.unsettled }
    }

    fn row(&self, pupil: PupilId, shown: &[(Arc<Outline>, Option<u32>)]) -> TermRow {
        let all =
            || self.reports.iter().map(|(outline, average)| (outline.attendance(pupil), *average));
        let results: Vec<_> =
            all().filter_map(|(was, average)| was.percent().zip(average)).collect();
        let percents = || results.iter().map(|&(own, _)| own);
        let leads: Vec<_> =
            results.iter().map(|&(own, average)| i64::from(own) - i64::from(average)).collect();
        TermRow {
            attendance: shown.iter().map(|report| report.0.attendance(pupil)).collect(),
            average: Tally::from_iter(percents()).mean(),
            absences: all().filter(|(was, _)| *was == Attendance::Absent).count(),
            trend: percents().skip(results.len().saturating_sub(PLOTTED)).collect(),
            is_slipping: is_slipping(&leads),
        }
    }

    fn weakest(&self, pupils: &[Enrolled]) -> Vec<Category> {
        let mut categories = BTreeMap::<&str, Tally>::new();
        for ((_, category), tally) in
            self.reports.iter().flat_map(|report| report.0.tallies(pupils))
        {
            categories.entry(category.trim()).or_default().add(tally);
        }
        let category = |(name, tally): (&str, Tally)| {
            Some(Category { name: name.to_owned(), percent: tally.mean()? })
        };
        let mut weakest: Vec<_> = categories.into_iter().filter_map(category).collect();
        weakest.retain(|category| !category.name.is_empty() && category.percent < 100);
        weakest.sort_by_key(|category| category.percent);
        weakest.truncate(WEAKEST);
        weakest
    }
}

/// Those that nothing else would tell apart are numbered, in the order given.
fn kinds<'a>(entries: impl Iterator<Item = &'a ReportEntry>) -> HashMap<ReportId, Message> {
    let mut alike = HashMap::<_, Vec<ReportId>>::new();
    for entry in entries {
        let likeness = (report_view::date(entry), &entry.title, entry.kind);
        alike.entry(likeness).or_default().push(entry.id);
    }
    let mut kinds = HashMap::new();
    for ((_, _, kind), ids) in alike {
        let kind = kind.map_or_else(|| message!(room_report), |kind| kind.message());
        for (index, &id) in ids.iter().enumerate() {
            let numbered = || message!(term_numbered, kind = kind.clone(), number = index + 1);
            kinds.insert(id, if ids.len() > 1 { numbered() } else { kind.clone() });
        }
    }
    kinds
}

/// `leads` are a pupil's results less the class's, the oldest first. It takes four to tell.
fn is_slipping(leads: &[i64]) -> bool {
    let (earlier, recent) = leads.split_at(leads.len() - RECENT.min(leads.len() / 2));
    let earlier = &earlier[earlier.len().saturating_sub(EARLIER)..];
    let mean = |leads: &[i64]| leads.iter().sum::<i64>() / leads.len() as i64;
    recent.len() > 1 && mean(earlier) - mean(recent) >= SLIP
}

#[test]
fn slipping_is_a_lasting_fall_against_the_class() {
    assert!(is_slipping(&[10, 10, -10, -10]) && is_slipping(&[0, 0, 0, 0, -10, -20, -30]));
    for steady in [&[][..], &[30, 0, -30], &[-40; 9], &[0, 0, 0, 0, 0, -40], &[-20, -20, 10, 10]] {
        assert!(!is_slipping(steady), "{steady:?}");
    }
}
