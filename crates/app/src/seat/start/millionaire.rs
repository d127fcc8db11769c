use std::borrow::Cow;

use api::{
    Error, Language,
    commands::{QuestionSets, StartLesson, StartMillionaire},
    millionaire::{FEWEST_RANKED, Mode, QuizError, SetEntry},
    questions::Card,
};
use games::{
    lesson::Lesson,
    millionaire::{Millionaire, Origin},
};

use crate::{Seat, blocking, device::question_sets::count_distinct};

impl Seat {
    /// Those of a set, or else the built-in ones. A guest who could play a set would learn its key.
    pub(crate) fn questions(
        &self,
        set: Option<&str>,
        language: Language,
    ) -> Result<(Origin, Cow<'static, [Card]>), Error> {
        let Some(id) = set else {
            return Ok((Origin::built_in(), quiz::built_in_for(language).into()));
        };
        let set = self
            .device()
            .question_sets
            .find(id)?
            .filter(|_| !self.is_guest())
            .ok_or(Error::Gone)?;
        Ok((set.origin(), set.cards().into()))
    }

    pub async fn question_sets(&self, _: QuestionSets) -> Result<Vec<SetEntry>, Error> {
        if self.is_guest() {
            return Ok(Vec::new());
        }
        let seat = self.clone();
        blocking(move || {
            Ok(seat.device().question_sets.all().into_iter().map(|set| set.entry).collect())
        })
        .await
    }

    pub async fn start_millionaire(
        &self,
        StartMillionaire { mode, set }: StartMillionaire,
    ) -> Result<(), Error> {
        if mode == Mode::Lesson {
            let options = self.state().occupant()?.memory.get().lesson_options;
            return self.start_lesson(StartLesson { set, options }).await;
        }
        self.change_slowly(move |seat, state| {
            let (origin, cards) = seat.questions(set.as_deref(), seat.language_at(state))?;
            let can_score = mode == Mode::Ranked && count_distinct(&cards) >= FEWEST_RANKED;
            if let Some(id) = set.as_ref().filter(|_| can_score) {
                // A full disk must not stop the game.
                seat.device().question_sets.note_playing(id).ok();
            }
            let occupant = state.occupant()?;
            occupant.learn();
            occupant.memory.edit(|memory| {
                memory.quiz_mode = Some(mode);
                memory.quiz_set = set;
            });
            let seen = occupant.memory.get().questions_seen.clone();
            let mode = if mode == Mode::Ranked && !can_score { Mode::Practice } else { mode };
            seat.begin(state, false, |rng| {
                Ok(Millionaire::of_cards(&seen, mode, origin, &cards, rng)
                    .ok_or(QuizError::NoQuestions)?)
            })
        })
        .await
    }

    pub async fn start_lesson(
        &self,
        StartLesson { set, options }: StartLesson,
    ) -> Result<(), Error> {
        self.change_slowly(move |seat, state| {
            let (origin, cards) = seat.questions(set.as_deref(), seat.language_at(state))?;
            seat.begin(state, false, |rng| {
                Ok(Lesson::new(origin, options, &cards, rng).ok_or(QuizError::NoQuestions)?)
            })?;
            state.occupant()?.memory.edit(|memory| {
                memory.quiz_mode = Some(Mode::Lesson);
                memory.quiz_set = set;
                memory.lesson_options = options;
            });
            Ok(())
        })
        .await
    }
}
