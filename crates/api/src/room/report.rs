//! Pupils by questions, after a live quiz, a lesson or homework.

use serde::{Deserialize, Serialize};

use crate::{
    ClassId, PupilId, ReportId,
    classes::{Class, Identity},
    questions::{Mark, Question, Written},
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub entry: ReportEntry,
    /// The hardest first. Void ones, and those that nobody reached, are left out.
    pub questions: Vec<ReportedQuestion>,
    pub pupils: Vec<Pupil>,
    /// How many marked questions each pupil was to work through at their own pace.
    pub planned: usize,
    /// Who was in its class at the time.
    pub roll: Vec<PupilId>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReportEntry {
    pub id: ReportId,
    /// Empty for the built-in questions.
    pub title: String,
    /// Milliseconds since 1970.
    pub played_at: i64,
    pub pupils: usize,
    /// `None` where it is not known.
    pub kind: Option<ReportKind>,
    pub class: Option<ClassId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ReportKind {
    Quiz,
    Lesson,
    Homework,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReportedQuestion {
    /// In the order of asking, from 1.
    pub number: usize,
    pub question: Written,
    pub answer: Written,
    /// A poll, which is in no total.
    pub is_poll: bool,
    pub right: usize,
    pub asked: usize,
    /// As it was asked, so that it can be asked again.
    pub source: Option<Question>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pupil {
    /// As they typed it.
    pub name: String,
    pub identity: Identity,
    /// In a live quiz.
    pub points: Option<u32>,
    /// How often they had handed this homework in before. Only the first counts.
    pub earlier: usize,
    /// When they finished this homework, in seconds since 1970 by their own clock.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub handed_in: Option<u64>,
    /// One for each of the report's questions.
    pub marks: Vec<Mark>,
    /// What they gave to each, in the question's own words, where that is known.
    pub responses: Vec<Option<String>>,
}

/// How one pupil did in one report.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// In hundredths of a question, as some earn a part.
    pub credit: u32,
    pub out_of: usize,
    /// They joined a live quiz late, or did not finish a lesson.
    pub is_partial: bool,
}

/// A report as it is shown. A pupil of its class has their name from the list.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReportView {
    pub report: Report,
    /// Its activity has not ended.
    pub is_under_way: bool,
    pub class: Option<Class>,
    /// Of the report's pupils, as they typed them.
    pub typed_names: Vec<String>,
    pub absent: Vec<String>,
    /// For each question, the commonest wrong answers. For a poll, all that was said.
    pub mistakes: Vec<Vec<Mistake>>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub given: Written,
    pub who: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReportEdit {
    Rename(String),
    Attach(Option<ClassId>),
    /// Says who the pupil at this index is.
    Identify(usize, Identity),
}

impl Report {
    /// A latecomer answers only for what they were asked. A lesson is all there to be done.
    pub fn score(&self, pupil: &Pupil) -> Score {
        let asked = pupil.asked();
        let out_of = if asked == 0 { 0 } else { asked.max(self.planned) };
        let is_partial = asked < self.planned || pupil.marks.contains(&Mark::NotAsked);
        Score { credit: pupil.credit(), out_of, is_partial }
    }

    /// Brings the totals up to date, and puts the hardest questions first.
    pub fn recount(&mut self) {
        for (index, question) in self.questions.iter_mut().enumerate() {
            let firsts = self.pupils.iter().filter(|pupil| pupil.earlier == 0);
            let marks = firsts.map(|pupil| pupil.marks[index]);
            question.right = marks.clone().filter(|&mark| mark == Mark::Right).count();
            question.asked = marks.filter(|&mark| mark != Mark::NotAsked).count();
        }
        let all = &self.questions;
        let mut order: Vec<_> = (0..all.len()).filter(|&index| all[index].asked > 0).collect();
        order.sort_by(|&one, &other| {
            let (a, b) = (&all[one], &all[other]);
            (a.is_poll, a.right * b.asked, a.number).cmp(&(b.is_poll, b.right * a.asked, b.number))
        });
        self.questions = picked(&self.questions, &order);
        for pupil in &mut self.pupils {
            (pupil.marks, pupil.responses) =
                (picked(&pupil.marks, &order), picked(&pupil.responses, &order));
        }
        self.entry.pupils = self.pupils.iter().filter(|pupil| pupil.earlier == 0).count();
    }
}

fn picked<T: Clone>(items: &[T], order: &[usize]) -> Vec<T> {
    order.iter().map(|&index| items[index].clone()).collect()
}

impl Pupil {
    /// In hundredths of a question, as some earn a part.
    pub fn credit(&self) -> u32 {
        self.marks.iter().map(|mark| mark.percent()).sum()
    }

    pub fn asked(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_graded()).count()
    }
}

impl Score {
    pub fn percent(self) -> Option<u32> {
        let out_of = self.out_of as u32;
        (self.credit + out_of / 2).checked_div(out_of)
    }
}

crate::worded! { ReportKind: Quiz => room_quiz, Lesson => room_lesson, Homework => homework_title, }
