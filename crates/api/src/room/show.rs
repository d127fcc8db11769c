//! What a live quiz shows on the projector and on a phone.

use serde::{Deserialize, Serialize};

use super::{GuestId, Round, Team};
use crate::{
    Name, ReportId, SetId, Standing,
    questions::{QuestionId, Response, Reveal, Shown, Tally, Written},
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Asked {
    pub round: Round,
    pub step: usize,
    pub steps: usize,
    pub shown: Shown,
    /// Only its number is to be seen yet, and its clock has not begun.
    pub is_coming: bool,
    /// Those that are left, and those that there were.
    pub seconds: Option<(u32, u32)>,
    pub is_paused: bool,
    /// Its reveal then has no key, which may be what was wrong with it.
    pub is_void: bool,
    pub reveal: Option<Reveal>,
    /// With the reveal, how many gave each answer.
    pub spread: Vec<usize>,
    /// With the reveal, on the host's screen.
    pub responses: Option<Responses>,
}

/// What a class did with a question that is closed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Responses {
    pub right: usize,
    /// The commonest first. Words are `None` until the host shows them.
    pub typed: Option<Vec<Tally>>,
    /// The spellings that the host has accepted since.
    pub accepted: Vec<String>,
    /// Where those could be kept.
    pub home: Option<(SetId, QuestionId)>,
}

/// What the projector shows of the standings. Nobody's low place is in it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scoreboard {
    pub leaders: Vec<Leader>,
    /// Those level with the last leader, for whom there is no row.
    pub more: usize,
    pub teams: Vec<Standing<Team>>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leader {
    pub standing: Standing<Name>,
    /// By the question on screen.
    pub gained: u32,
    /// The row that they had before it. One past the last if they had none.
    pub row_before: usize,
}

/// Somebody for whom the host answers.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ByHand {
    pub id: GuestId,
    pub name: Name,
    pub has_answered: bool,
    /// A team's. One pupil's is not for the projector.
    pub given: Option<Response>,
}

/// How one guest stands.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub gained: u32,
    /// Right answers in a row.
    pub streak: usize,
    /// With a reveal.
    pub place: Option<usize>,
    /// The points that they lack to the place above.
    pub gap: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Podium {
    /// Those in the first three places.
    pub guests: Vec<Standing<Name>>,
    pub teams: Vec<Standing<Team>>,
    /// By everybody together.
    pub right_answers: usize,
    pub report: ReportId,
}

/// A question that a guest did not get right.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Missed {
    pub question: Written,
    pub given: Option<Written>,
    pub answer: Written,
    pub explanation: Written,
}
