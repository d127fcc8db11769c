//! Makes reports of live quizzes and lessons, and keeps them on the host's computer.

use std::{fs, io, iter, path::PathBuf};

use api::{
    Error, Language, message,
    questions::Card,
    room::{GuestId, Mark, Pupil, Report, ReportEntry, ReportedQuestion},
};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::state::{Activity, State};
use crate::{
    device::Device,
    store::{
        documents::{self, Document},
        files_in,
    },
};

/// What names a report before there is one.
#[derive(Serialize, Deserialize)]
pub(super) struct Heading {
    pub id: Uuid,
    pub title: String,
    played_at: i64,
}

impl Heading {
    pub fn new(title: String) -> Self {
        Self { id: Uuid::new_v4(), title, played_at: records::now_ms() }
    }
}

impl Document for Report {
    fn is_sound(&self) -> bool {
        self.pupils.iter().all(|pupil| pupil.marks.len() == self.questions.len())
    }
}

impl State {
    /// Of the activity as it stands, if that has questions.
    pub fn report(&self) -> Option<Report> {
        Some(match &self.activity {
            Activity::Quiz(heading, quiz) => {
                self.tabulate(heading, quiz.cards(), |guest, step| quiz.mark(guest, step))
            }
            Activity::Dealt(dealt) => {
                let (heading, cards) = dealt.lesson()?;
                self.tabulate(heading, cards.iter(), |guest, step| dealt.mark(guest, step))
            }
            Activity::Lobby | Activity::FreePlay | Activity::Tabletop(_) => return None,
        })
    }

    fn tabulate<'a>(
        &self,
        heading: &Heading,
        cards: impl Iterator<Item = &'a Card>,
        mark: impl Fn(GuestId, usize) -> Mark,
    ) -> Report {
        let question = |(step, card): (usize, &Card)| {
            let marks = self.members.keys().map(|&guest| mark(guest, step));
            ReportedQuestion {
                number: step + 1,
                question: card.question.clone(),
                answer: card.answer.clone(),
                right: marks.clone().filter(|&mark| mark == Mark::Right).count(),
                asked: marks.filter(|&mark| mark != Mark::NotAsked).count(),
            }
        };
        let mut questions: Vec<_> =
            cards.enumerate().map(question).filter(|question| question.asked > 0).collect();
        questions.sort_by(|a, b| (a.right * b.asked).cmp(&(b.right * a.asked)));
        let marks = |guest| questions.iter().map(|asked| mark(guest, asked.number - 1)).collect();
        let pupils = self.members.iter();
        let mut pupils: Vec<_> = pupils
            .map(|(&guest, member)| Pupil { name: member.name.clone(), marks: marks(guest) })
            .collect();
        pupils.sort_by_cached_key(|pupil| pupil.name.as_str().to_lowercase());
        let Heading { id, title, played_at } = heading;
        let entry = ReportEntry {
            id: id.to_string(),
            title: title.clone(),
            played_at: *played_at,
            pupils: pupils.len(),
        };
        Report { entry, questions, pupils }
    }
}

fn path(device: &Device, id: &str) -> Option<PathBuf> {
    Some(device.config.folder.reports().join(format!("{}.json", id.parse::<Uuid>().ok()?)))
}

/// One that is there already stays as it is, and an empty one is not worth keeping.
pub(super) fn keep(device: &Device, report: &Report) -> io::Result<()> {
    let new = path(device, &report.entry.id).filter(|path| !path.exists());
    new.filter(|_| !report.questions.is_empty())
        .map_or(Ok(()), |path| documents::write(&path, report))
}

pub(super) fn find(device: &Device, id: &str) -> Option<Report> {
    let path = path(device, id)?;
    device.bulletin.read(&path, message!(file_report), message!(file_lost)).ok()
}

pub(super) fn list(device: &Device) -> Vec<ReportEntry> {
    let entry = |path: PathBuf| Some(find(device, path.file_stem()?.to_str()?)?.entry);
    let files = files_in(&device.config.folder.reports(), "json");
    let mut entries: Vec<_> = files.into_iter().filter_map(entry).collect();
    entries.sort_by_key(|entry| -entry.played_at);
    entries
}

pub(super) fn delete(device: &Device, id: &str) -> Result<(), Error> {
    Ok(fs::remove_file(path(device, id).filter(|path| path.exists()).ok_or(Error::Gone)?)?)
}

/// A row for each pupil. A right answer is 1 and a missed one 0, so that columns add up.
pub(super) fn csv(Report { questions, pupils, .. }: &Report, language: Language) -> Vec<u8> {
    let columns =
        [message!(room_report_name), message!(room_report_right), message!(room_report_asked)];
    let heading = |asked: &ReportedQuestion| {
        format!("{}. {}", asked.number, asked.question.replace('\n', " "))
    };
    let headings = columns
        .map(|column| column.in_language(language))
        .into_iter()
        .chain(questions.iter().map(heading));
    let row = |pupil: &Pupil| {
        let cell = |mark: &Mark| match mark {
            Mark::Right => "1",
            Mark::Wrong | Mark::Unanswered => "0",
            Mark::NotAsked => "",
        };
        let totals = [pupil.name.to_string(), pupil.right().to_string(), pupil.asked().to_string()];
        totals.into_iter().chain(pupil.marks.iter().map(cell).map(str::to_owned)).collect()
    };
    records::export::csv_of_rows(
        iter::once(headings.collect::<Vec<_>>()).chain(pupils.iter().map(row)),
    )
}
