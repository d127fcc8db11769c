use api::{
    Error,
    commands::{QuestionSets, StartMillionaire},
    millionaire::{FEWEST_RANKED, Mode, QuizError, SetEntry},
};
use games::millionaire::{Millionaire, Origin};

use crate::{Seat, blocking, device::QuestionSet};

impl Seat {
    pub async fn question_sets(&self, _: QuestionSets) -> Result<Vec<SetEntry>, Error> {
        let entry = |QuestionSet { id, title, credit, questions }| SetEntry {
            id,
            title,
            credit,
            questions: QuestionSet::count_distinct(&questions),
        };
        let seat = self.clone();
        blocking(move || Ok(seat.device().question_sets.all().into_iter().map(entry).collect()))
            .await
    }

    pub async fn start_millionaire(
        &self,
        StartMillionaire { mode, set: id }: StartMillionaire,
    ) -> Result<(), Error> {
        self.change_slowly(move |seat, state| {
            let find = |id: &String| seat.device().question_sets.find(id)?.ok_or(Error::Gone);
            let set = id.as_ref().map(find).transpose()?;
            let (origin, questions) = match &set {
                Some(set) => (set.origin(), &set.questions[..]),
                None => (Origin::built_in(), quiz::built_in()),
            };
            let occupant = state.occupant()?;
            occupant.learn();
            occupant.memory.edit(|memory| {
                memory.quiz_mode = Some(mode);
                memory.quiz_set = id;
            });
            let seen = occupant.memory.get().questions_seen.clone();
            let cannot_score = QuestionSet::count_distinct(questions) < FEWEST_RANKED;
            let mode = if mode == Mode::Ranked && cannot_score { Mode::Practice } else { mode };
            seat.begin(state, false, |rng| {
                Ok(Millionaire::avoiding(&seen, mode, origin, questions, rng)
                    .ok_or(QuizError::NoQuestions)?)
            })
        })
        .await
    }
}
