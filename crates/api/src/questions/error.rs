use serde::{Deserialize, Serialize};
use words::{Message, Worded, message};

use super::MOST_QUESTIONS;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum QuizError {
    Empty,
    TooLarge,
    Unreadable(Message),
    NoQuestions,
    /// Where no preview can ask.
    KeyNeeded(Box<super::KeyDoubt>),
    ServiceDown,
    RateLimited,
    Exhausted,
    ServiceRefused(u32),
    /// Its pictures would make a file that cannot be imported. The limit is in megabytes.
    TooManyPictures(u32),
    SetFull,
    QuestionTooLong,
    /// The set has only polls, and the ladder asks none.
    OnlyPolls,
    NothingToPractise,
}

impl Worded for QuizError {
    fn message(&self) -> Message {
        match self {
            Self::Empty => message!(error_quiz_empty),
            Self::TooLarge => message!(error_quiz_too_large),
            Self::Unreadable(cause) => {
                message!(error_quiz_unreadable, cause = cause.clone())
            }
            Self::NoQuestions => message!(error_quiz_no_questions),
            Self::KeyNeeded(doubt) => doubt.cause.clone(),
            Self::ServiceDown => message!(error_quiz_service_down),
            Self::RateLimited => message!(error_quiz_rate_limited),
            Self::Exhausted => message!(error_quiz_exhausted),
            Self::ServiceRefused(code) => message!(error_quiz_service_refused, code = *code),
            Self::TooManyPictures(limit) => message!(error_quiz_too_many_pictures, limit = *limit),
            Self::QuestionTooLong => message!(error_quiz_question_too_long),
            Self::OnlyPolls => message!(error_quiz_only_polls),
            Self::NothingToPractise => message!(error_quiz_nothing_to_practise),
            Self::SetFull => message!(error_quiz_set_full, most = MOST_QUESTIONS),
        }
    }
}
