//! Pupils by questions.

use api::{
    ReportId,
    classes::Identity,
    questions::{Mark, Question, Response},
    room::{GuestId, Pupil, Report, ReportEntry, ReportKind, ReportedQuestion},
};
use serde::{Deserialize, Serialize};

use super::Roster;
use crate::asking::{Attempt, text_or_letter};

/// What names a report before there is one.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Heading {
    pub id: ReportId,
    pub title: String,
    pub played_at: i64,
}

/// Somebody who took part.
pub struct Sitter {
    pub name: String,
    pub identity: Identity,
    pub points: Option<u32>,
    /// As in [`Pupil`].
    pub handed_in: Option<u64>,
    /// By the question's step. `None` where it was not put to them.
    pub attempts: Vec<Option<Attempt>>,
}

impl Sitter {
    pub(super) fn of(
        guest: GuestId,
        roster: &dyn Roster,
        attempts: Vec<Option<Attempt>>,
    ) -> Option<Self> {
        let (name, identity) = (roster.name(guest)?.to_string(), roster.identity(guest));
        Some(Self { name, identity, points: None, handed_in: None, attempts })
    }
}

impl Heading {
    pub fn report(
        &self,
        kind: ReportKind,
        questions: &[&Question],
        sitters: impl IntoIterator<Item = Sitter>,
    ) -> Report {
        let reported = |(number, question): (usize, &&Question)| ReportedQuestion {
            number,
            question: typeset::written(&question.text, question.markup),
            answer: typeset::written(&answer_to(question), question.markup),
            is_poll: !question.kind.is_graded(),
            right: 0,
            asked: 0,
            source: Some((*question).clone()),
        };
        let pupil = |Sitter { name, identity, points, handed_in, attempts }| {
            let cell = |(step, question): (usize, &&Question)| match attempts.get(step) {
                Some(Some(Attempt { mark, response })) => {
                    (*mark, response.as_ref().map(|response| spell(question, response)))
                }
                _ => (Mark::NotAsked, None),
            };
            let (marks, responses) = questions.iter().enumerate().map(cell).unzip();
            Pupil { name, identity, points, earlier: 0, handed_in, marks, responses }
        };
        let mut pupils: Vec<_> = sitters.into_iter().map(pupil).collect();
        pupils.sort_by_cached_key(|pupil| pupil.name.to_lowercase());
        let Self { id, title, played_at } = self.clone();
        let graded = questions.iter().filter(|question| question.kind.is_graded()).count();
        let mut report = Report {
            entry: ReportEntry { id, title, played_at, pupils: 0, kind: Some(kind), class: None },
            questions: (1..).zip(questions).map(reported).collect(),
            pupils,
            planned: if kind == ReportKind::Quiz { 0 } else { graded },
            roll: Vec::new(),
        };
        report.recount();
        report
    }
}

/// The letter of a picture is that in the editor.
fn spell(question: &Question, response: &Response) -> String {
    text_or_letter(question.kind.spell(response), Some(response))
}

fn answer_to(question: &Question) -> String {
    text_or_letter(question.kind.answer(), question.kind.key().as_ref())
}
