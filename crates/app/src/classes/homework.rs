//! Homework as it was set, so that no later edit changes its marking, and the filing of its codes.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    path::PathBuf,
    sync::{Arc, Mutex},
};

use api::{
    ClassId, Error, Message, ReportId, Told, Tone,
    classes::Identity,
    message,
    page::Collected,
    questions::Question,
    room::{Pupil, Report, ReportKind},
};
use games::{
    activities::{Heading, Sitter},
    asking::Attempt,
};
use page::{
    Homework,
    code::{self, Damaged, HandIn},
};
use serde::{Deserialize, Serialize};
use store::documents::{self, Document};
use uuid::Uuid;

use super::{Classes, Reports, matching::file_under};
use crate::{lock, news::News};

/// In one report, later attempts included.
const MOST_HANDED_IN: usize = 2000;
/// In one message.
const MOST_NAMED: usize = 20;

/// It names no pupil: what they hand in is in the report alone.
#[derive(Serialize, Deserialize)]
struct Assignment {
    homework: Homework,
    class: Option<ClassId>,
    report: ReportId,
    /// Milliseconds since 1970.
    set_at: i64,
}

impl Document for Assignment {
    const VERSION: u64 = 1;

    fn is_sound(&self) -> bool {
        self.homework.is_sound()
    }
}

pub(crate) struct Assignments {
    folder: PathBuf,
    news: Arc<News>,
    /// Held while one is set or collected.
    turn: Mutex<()>,
}

/// Those who are named at the end, by what became of their codes.
#[derive(Default)]
struct Remarks {
    repeated: Vec<String>,
    unknown: Vec<String>,
    damaged: Vec<String>,
}

impl Assignments {
    pub fn new(folder: PathBuf, news: Arc<News>) -> Self {
        Self { folder, news, turn: Mutex::default() }
    }

    fn path(&self, tag: u32) -> PathBuf {
        self.folder.join(format!("{tag:08x}.json"))
    }

    fn find(&self, tag: u32) -> Option<Assignment> {
        self.news
            .read(&self.path(tag), message!(file_homework), message!(file_homework_remedy))
            .ok()
    }

    /// One that is known already stays as it is, even if it cannot be read now.
    pub fn keep(&self, homework: Homework, class: Option<ClassId>) -> Result<(), Error> {
        let (_turn, tag) = (lock(&self.turn), homework.tag);
        if self.find(tag).is_none() && !self.path(tag).exists() {
            let (report, set_at) = (ReportId(Uuid::new_v4()), store::now_ms());
            documents::write(&self.path(tag), &Assignment { homework, class, report, set_at })?;
        }
        Ok(())
    }

    pub fn collect(
        &self,
        text: &str,
        reports: &Reports,
        classes: &Classes,
    ) -> Result<Collected, Error> {
        let (_turn, mut remarks) = (lock(&self.turn), Remarks::default());
        let mut by_tag = BTreeMap::<_, Vec<_>>::new();
        for found in code::find_in(text) {
            match found {
                Ok(done) => by_tag.entry(done.tag).or_default().push(done),
                Err(Damaged(start)) => remarks.damaged.push(start + "…"),
            }
        }
        let mut collected = Collected::default();
        let mut tell = |tone, message| collected.told.push(Told { tone, message, report: None });
        for (tag, handed_in) in by_tag {
            let Some(mut set) = self.find(tag) else {
                remarks.unknown.extend(handed_in.iter().map(|done| done.name.to_string()));
                continue;
            };
            if reports.is_deleted(set.report) {
                set.report = ReportId(Uuid::new_v4());
                documents::write(&self.path(tag), &set)?;
            }
            let earlier = reports.find_to_extend(set.report)?;
            let sitters = set.mark(handed_in, earlier.as_ref(), &mut remarks)?;
            if !sitters.is_empty() {
                let times: HashSet<_> = sitters.iter().map(key_of).collect();
                let report = set.file(sitters, earlier, classes);
                let is_new = |pupil: &Pupil| times.contains(&(pupil.name.clone(), pupil.handed_in));
                // A pupil's first attempt may be collected after their second.
                let pairs = report.pupils.windows(2).filter(|pair| pair.iter().any(is_new));
                let again = pairs.map(|pair| &pair[1]).filter(|pupil| pupil.earlier > 0);
                let (again, title) = (again.map(|pupil| pupil.name.clone()), &report.entry.title);
                tell(Tone::Done, message!(homework_filed, count = times.len(), title = title));
                if let Some(names) = listed(again.collect()) {
                    tell(Tone::Warning, message!(homework_again, names = names));
                }
                reports.add(report);
                reports.flush()?;
            }
            collected.reports.extend(reports.find(set.report).map(|report| report.entry.id));
        }
        let Remarks { repeated, unknown, damaged } = remarks;
        if let Some(names) = listed(repeated) {
            tell(Tone::Hint, message!(homework_repeated, names = names));
        }
        if let Some(names) = listed(unknown) {
            tell(Tone::Warning, message!(homework_unknown, names = names));
        }
        if let Some(codes) = listed(damaged) {
            tell(Tone::Warning, message!(homework_damaged, codes = codes));
        }
        if collected.told.is_empty() {
            return Err(Error::Page(message!(homework_no_codes)));
        }
        Ok(collected)
    }
}

impl Assignment {
    /// Those that are new, and fit the questions.
    fn mark(
        &self,
        handed_in: Vec<HandIn>,
        earlier: Option<&Report>,
        remarks: &mut Remarks,
    ) -> Result<Vec<Sitter>, Error> {
        let filed = earlier.iter().flat_map(|report| &report.pupils);
        let mut seen: HashSet<_> =
            filed.map(|pupil| (pupil.name.clone(), pupil.handed_in)).collect();
        let (questions, mut sitters) = (&self.homework.questions, Vec::new());
        for HandIn { name, finished_at, responses, .. } in handed_in {
            let is_whole = responses.len() == questions.len();
            let attempt = |(question, response): (&Question, _)| {
                let mark =
                    question.kind.takes(&response).then(|| question.kind.grade(&response))?;
                Some(Attempt { mark, response: Some(response) })
            };
            let sitter = Sitter {
                name: name.to_string(),
                identity: Identity::Unsettled,
                points: None,
                handed_in: Some(finished_at),
                attempts: questions.iter().zip(responses).map(attempt).collect(),
            };
            if !is_whole || sitter.attempts.contains(&None) {
                remarks.damaged.push(sitter.name);
            } else if seen.insert(key_of(&sitter)) {
                sitters.push(sitter);
            } else {
                remarks.repeated.push(sitter.name);
            }
        }
        if seen.len() > MOST_HANDED_IN {
            return Err(Error::Page(message!(homework_too_many, count = MOST_HANDED_IN)));
        }
        Ok(sitters)
    }

    fn file(&self, sitters: Vec<Sitter>, earlier: Option<Report>, classes: &Classes) -> Report {
        let Homework { origin, questions, .. } = &self.homework;
        let heading =
            Heading { id: self.report, title: origin.title.clone(), played_at: self.set_at };
        let mut new = heading.report(ReportKind::Homework, &Vec::from_iter(questions), sitters);
        new.entry.class = self.class;
        let mut report = match earlier {
            Some(earlier) => joined(earlier, new),
            None => new,
        };
        match report.entry.class.and_then(|class| classes.find(class).ok()) {
            Some(class) => file_under(&mut report, &class),
            None => report.entry.class = None,
        }
        number_attempts(&mut report);
        report
    }
}

fn key_of(sitter: &Sitter) -> (String, Option<u64>) {
    (sitter.name.clone(), sitter.handed_in)
}

/// Each has the questions in an order of its own, and the teacher may have said who is who.
fn joined(mut earlier: Report, new: Report) -> Report {
    let columns: HashMap<_, _> = new.questions.iter().map(|it| it.number).zip(0..).collect();
    let order: Vec<usize> =
        earlier.questions.iter().filter_map(|it| columns.get(&it.number).copied()).collect();
    for pupil in new.pupils {
        let namesake = earlier.pupils.iter().find(|other| other.name == pupil.name);
        earlier.pupils.push(Pupil {
            identity: namesake.map_or(pupil.identity, |namesake| namesake.identity),
            marks: order.iter().map(|&column| pupil.marks[column]).collect(),
            responses: order.iter().map(|&column| pupil.responses[column].clone()).collect(),
            ..pupil
        });
    }
    earlier
}

/// Puts each pupil's attempts together, in the order in which they were finished.
pub(crate) fn number_attempts(report: &mut Report) {
    report.pupils.sort_by_key(|pupil| pupil.handed_in);
    let mut seen = HashMap::new();
    let mut first_names = Vec::new();
    for pupil in &mut report.pupils {
        let name = pupil.name.to_lowercase();
        let who = pupil.identity.pupil().ok_or_else(|| name.clone());
        let (count, first_name) = seen.entry(who).or_insert((0, name));
        pupil.earlier = *count;
        *count += 1;
        first_names.push(first_name.clone());
    }
    let mut rows: Vec<_> = first_names.into_iter().zip(report.pupils.drain(..)).collect();
    rows.sort_by(|one, other| one.0.cmp(&other.0));
    report.pupils.extend(rows.into_iter().map(|row| row.1));
    report.recount();
}

fn listed(mut names: Vec<String>) -> Option<Vec<Message>> {
    names.sort();
    names.dedup();
    if names.len() > MOST_NAMED {
        names.splice(MOST_NAMED.., ["…".to_owned()]);
    }
    (!names.is_empty()).then(|| names.into_iter().map(Message::text).collect())
}
