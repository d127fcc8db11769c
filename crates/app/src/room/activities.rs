//! Turns a host's plan into an activity.

use api::{
    Error,
    millionaire::QuizError,
    room::{MOST_QUESTIONS, Plan, Questions, Source},
};
use games::{Rng, lesson, live::LiveQuiz};
use rand::SeedableRng;

use super::{
    QuizFile,
    dealt::{Deal, Dealt},
    reports::Heading,
    state::Activity,
    tabletop::Tabletop,
};
use crate::Seat;

/// `seat` is the host's, and `file` the room's.
pub(super) fn prepare(plan: Plan, seat: &Seat, file: Option<QuizFile>) -> Result<Activity, Error> {
    let mut rng = Rng::from_os_rng();
    let deal = match plan {
        Plan::FreePlay => return Ok(Activity::FreePlay),
        Plan::Jigsaw { jigsaw, shows_photo } => {
            let (jigsaw, seconds) = seat.jigsaw_to_share(jigsaw, shows_photo, &mut rng)?;
            return Ok(Activity::Tabletop(Box::new(Tabletop::new(jigsaw, seconds))));
        }
        Plan::Quiz(questions, scoring) => {
            let QuizFile { origin, cards } = gather(&questions, seat, file, &mut rng)?;
            let quiz = LiveQuiz::new(cards, questions.options.seconds, scoring, &mut rng);
            return Ok(Activity::Quiz(Heading::new(origin.title), quiz.ok_or(Error::Gone)?));
        }
        Plan::Lesson(wanted) => {
            let questions = gather(&wanted, seat, file, &mut rng)?;
            let heading = Heading::new(questions.origin.title.clone());
            Deal::Lesson { heading, questions, seconds: wanted.options.seconds }
        }
        Plan::Race { race, picture, shows_photo } => {
            Deal::Race(seat.deal_race(race, picture, shows_photo, &mut rng)?)
        }
    };
    Ok(Activity::Dealt(Box::new(Dealt::new(deal, rng))))
}

fn gather(
    Questions { source, options }: &Questions,
    seat: &Seat,
    file: Option<QuizFile>,
    rng: &mut Rng,
) -> Result<QuizFile, Error> {
    let (origin, cards) = match source {
        Source::BuiltIn => {
            let (mut origin, cards) = seat.questions(None, seat.language())?;
            origin.title = api::message!(board_built_in_questions).in_language(seat.language());
            (origin, cards)
        }
        Source::Set(id) => seat.questions(Some(id), seat.language())?,
        Source::File => file.map(|file| (file.origin, file.cards.into())).ok_or(Error::Gone)?,
    };
    let mut cards = lesson::choose(&cards, *options, rng);
    cards.truncate(MOST_QUESTIONS);
    cards.first().ok_or(QuizError::NoQuestions)?;
    Ok(QuizFile { origin, cards })
}
