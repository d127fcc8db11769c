//! Pupils by questions.

use api::{
    ReportId,
    questions::{Mark, Question},
    room::{GuestId, Pupil, Report, ReportEntry, ReportedQuestion},
};
use serde::{Deserialize, Serialize};

use super::Roster;
use crate::asking::Attempt;

/// What names a report before there is one.
#[derive(Debug, Serialize, Deserialize)]
pub struct Heading {
    pub id: ReportId,
    pub title: String,
    pub played_at: i64,
}

impl Heading {
    /// `attempt` is asked by a question's step, and gives none where it was not put to that guest.
    pub fn report<'a>(
        &self,
        questions: impl Iterator<Item = &'a Question>,
        roster: &dyn Roster,
        attempt: impl Fn(GuestId, usize) -> Option<Attempt>,
    ) -> Report {
        let (guests, all) = (roster.guests(), questions.collect::<Vec<_>>());
        let reported = |(step, question): (usize, &&Question)| {
            let marks: Vec<_> = guests
                .iter()
                .filter_map(|&guest| attempt(guest, step))
                .map(|attempt| attempt.mark)
                .collect();
            ReportedQuestion {
                number: step + 1,
                question: typeset::written(&question.text, question.markup),
                answer: typeset::written(&question.kind.answer(), question.markup),
                is_poll: !question.kind.is_graded(),
                right: marks.iter().filter(|&&mark| mark == Mark::Right).count(),
                asked: marks.len(),
            }
        };
        let mut questions: Vec<_> =
            all.iter().enumerate().map(reported).filter(|question| question.asked > 0).collect();
        questions
            .sort_by(|a, b| (a.is_poll, a.right * b.asked).cmp(&(b.is_poll, b.right * a.asked)));
        let pupil = |&guest: &GuestId| {
            let cell = |step: usize| match attempt(guest, step) {
                Some(Attempt { mark, response }) => {
                    (mark, response.map(|response| all[step].kind.spell(&response)))
                }
                None => (Mark::NotAsked, None),
            };
            let (marks, responses) = questions.iter().map(|asked| cell(asked.number - 1)).unzip();
            Some(Pupil { name: roster.name(guest)?.clone(), marks, responses })
        };
        let mut pupils: Vec<_> = guests.iter().filter_map(pupil).collect();
        pupils.sort_by_cached_key(|pupil| pupil.name.as_str().to_lowercase());
        let entry = ReportEntry {
            id: self.id,
            title: self.title.clone(),
            played_at: self.played_at,
            pupils: pupils.len(),
        };
        Report { entry, questions, pupils }
    }
}
