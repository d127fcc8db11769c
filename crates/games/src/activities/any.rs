//! Any of the activities, and how a host's plan becomes one.

use std::ops::{Deref, DerefMut};

use api::{
    Error, Missing, ReportId, RunId,
    questions::QuizError,
    room::{MOST_QUESTIONS, Plan, Questions, Round, SharedTable, Source},
};
use rand::Rng as _;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{
    Activity,
    lesson::ClassLesson,
    quiz::{LiveQuiz, QuestionFile},
    race::Race,
    report::Heading,
    together::Together,
    waiting::Waiting,
};
use crate::{Materials, Rng, Session, asking::select};

macro_rules! declare {
    ($($name:ident($type:ty)),*) => {
        #[derive(Debug, Serialize, Deserialize)]
        pub enum AnyActivity { $($name(Box<$type>)),* }

        impl Deref for AnyActivity {
            type Target = dyn Activity;

            fn deref(&self) -> &Self::Target {
                match self { $(Self::$name(activity) => &**activity),* }
            }
        }

        impl DerefMut for AnyActivity {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self { $(Self::$name(activity) => &mut **activity),* }
            }
        }
    };
}

declare!(Waiting(Waiting), Quiz(LiveQuiz), Lesson(ClassLesson), Race(Race), Together(Together));

/// What the host's computer has gathered for a plan.
pub struct Preparation<'a> {
    pub materials: &'a dyn Materials,
    pub file: Option<QuestionFile>,
    /// The run that [`Plan::shelved`] names.
    pub shelved: Option<Session>,
    pub round: Round,
    /// Milliseconds since 1970.
    pub now: i64,
}

impl Default for AnyActivity {
    fn default() -> Self {
        Self::Waiting(Waiting::Lobby.into())
    }
}

impl AnyActivity {
    pub fn begin(plan: Plan, preparation: Preparation, mut rng: Rng) -> Result<Self, Error> {
        let Preparation { materials, file, shelved, round, now } = preparation;
        let id = Uuid::from_u128(rng.random());
        let gather = |Questions { source, selection }: &Questions, rng: &mut Rng| {
            let (origin, all) = match source {
                Source::BuiltIn => materials.questions(None)?,
                Source::Set(set) => materials.questions(Some(set))?,
                Source::File => {
                    file.map(|file| (file.origin, file.questions.into())).ok_or(Missing::File)?
                }
            };
            let mut questions = select(&all, *selection, rng);
            questions.truncate(MOST_QUESTIONS);
            questions.first().ok_or(QuizError::NoQuestions)?;
            Ok::<_, Error>((
                Heading { id: ReportId(id), title: origin.title.clone(), played_at: now },
                QuestionFile { origin, questions },
            ))
        };
        Ok(match plan {
            Plan::FreePlay => Self::Waiting(Waiting::FreePlay.into()),
            Plan::Quiz(wanted, scoring) => {
                let (heading, file) = gather(&wanted, &mut rng)?;
                Self::Quiz(
                    LiveQuiz::new(
                        heading,
                        round,
                        file,
                        wanted.selection.seconds,
                        scoring,
                        &mut rng,
                    )
                    .into(),
                )
            }
            Plan::Lesson(wanted) => {
                let (heading, QuestionFile { origin, questions }) = gather(&wanted, &mut rng)?;
                Self::Lesson(
                    ClassLesson::new(heading, origin, questions, wanted.selection.seconds, rng)?
                        .into(),
                )
            }
            Plan::Race { spec, entrants, .. } => {
                Self::Race(Race::new(RunId(id), &spec, entrants, materials, &mut rng)?.into())
            }
            Plan::Together { table: SharedTable::New { spec, .. }, .. } => {
                Self::Together(Together::new(RunId(id), &spec, materials, &mut rng)?.into())
            }
            Plan::Together { table: SharedTable::Shelved(_), .. } => Self::Together(
                shelved
                    .and_then(|session| Together::going_on(RunId(id), &session))
                    .ok_or(Missing::Run)?
                    .into(),
            ),
        })
    }
}
