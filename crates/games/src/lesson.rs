//! A lesson: every question is asked, and then the missed ones once more.

use api::{
    Error, PictureId, Printout, Ranking, Refusal, Summary, Worded,
    lesson::{Move, Spec, View},
    message,
    questions::{Mark, Origin, Question, QuizError, Selection, Worksheet},
};
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use crate::{
    Context, Deal, Game, Habits, Materials, Rng, Rules, Viewer,
    asking::{ALONE, Asking, Attempt, select},
};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Lesson {
    origin: Origin,
    selection: Selection,
    questions: Vec<Question>,
    /// One for each question that has been closed: first `questions`, and then the missed ones.
    attempts: Vec<Attempt>,
    /// Counts in the same way.
    step: usize,
    asking: Asking,
    ms_left: u32,
    is_done: bool,
    is_practice: bool,
    /// When it was dealt, as in [`Day`](crate::Day).
    day: u32,
}

impl Lesson {
    /// Asks `questions` in their order.
    pub fn new(
        origin: Origin,
        selection: Selection,
        questions: Vec<Question>,
        rng: &mut Rng,
    ) -> Result<Self, QuizError> {
        let asking = Asking::new(questions.first().ok_or(QuizError::NoQuestions)?.clone(), rng);
        Ok(Self {
            origin,
            selection,
            questions,
            attempts: Vec::new(),
            step: 0,
            asking,
            ms_left: whole_ms(selection),
            is_done: false,
            is_practice: false,
            day: 0,
        })
    }

    /// Without the review.
    pub fn first_attempts(&self) -> &[Attempt] {
        &self.attempts[..self.attempts.len().min(self.questions.len())]
    }

    /// The question on screen gains or loses the difference.
    pub(crate) fn set_seconds(&mut self, seconds: Option<u16>) {
        let spent = whole_ms(self.selection).saturating_sub(self.ms_left);
        self.selection.seconds = seconds;
        self.ms_left = whole_ms(self.selection).saturating_sub(spent);
    }

    fn missed(&self) -> impl Iterator<Item = &Question> {
        let attempts = self.questions.iter().zip(self.first_attempts());
        attempts.filter(|(_, attempt)| attempt.mark.is_missed()).map(|(question, _)| question)
    }

    /// The step within the review, once that has begun.
    fn review(&self) -> Option<usize> {
        self.step.checked_sub(self.questions.len())
    }

    /// Which question of how many, in the lesson or in its review.
    fn progress(&self) -> (usize, usize) {
        self.review()
            .map_or((self.step, self.questions.len()), |step| (step, self.missed().count()))
    }

    fn is_open(&self) -> bool {
        self.attempts.len() == self.step
    }

    fn is_counting_down(&self) -> bool {
        self.is_open() && self.selection.seconds.is_some()
    }

    fn close(&mut self) {
        self.attempts.push(self.asking.attempt(ALONE));
    }

    fn next(&mut self, rng: &mut Rng) {
        let next = self.questions.iter().chain(self.missed()).nth(self.step + 1).cloned();
        let Some(question) = next else { return self.is_done = true };
        self.step += 1;
        self.asking = Asking::new(question, rng);
        self.ms_left = whole_ms(self.selection);
    }
}

fn whole_ms(selection: Selection) -> u32 {
    u32::from(selection.seconds.unwrap_or(0)) * 1000
}

fn count_right(attempts: &[Attempt]) -> usize {
    attempts.iter().filter(|attempt| attempt.mark == Mark::Right).count()
}

impl Game for Lesson {
    type Spec = Spec;
    type Move = Move;
    type View = View;

    fn suits_the_young(_: &Spec) -> bool {
        false
    }

    fn deal(spec: &Spec, materials: &dyn Materials, rng: &mut Rng) -> Result<Deal<Self>, Error> {
        let (origin, mut all) = materials.questions(spec.set.as_ref())?;
        let (day, is_practice) = (materials.today().number, spec.is_practice);
        if is_practice {
            all.to_mut()
                .retain(|question| materials.habits().questions_missed.is_due(question.id, day));
            all.first().ok_or(QuizError::NothingToPractise)?;
        }
        let lesson = Self::new(origin, spec.selection, select(&all, spec.selection, rng), rng)?;
        Ok(Deal::unranked(Self { is_practice, day, ..lesson }).remembered())
    }

    fn rankings(_: &dyn Materials) -> Vec<Ranking> {
        Vec::new()
    }

    fn play(&mut self, action: Move, context: &mut Context) -> Result<(), Refusal> {
        match (action, self.is_open()) {
            (Move::Answer(response), true) => {
                self.asking.respond(ALONE, &response)?;
                self.close();
            }
            (Move::Next, false) => self.next(context.rng),
            _ => return Err(Refusal::WrongStage),
        }
        Ok(())
    }

    fn view(&self, viewer: Viewer, _elapsed_ms: u64) -> View {
        let ((step, round), right_at_first) = (self.progress(), count_right(self.first_attempts()));
        View {
            spec: Spec {
                set: self.origin.set.clone(),
                selection: self.selection,
                is_practice: self.is_practice,
            },
            credit: self.origin.credit.clone(),
            shown: self.asking.shown(viewer),
            reveal: (!self.is_open() && !self.is_done).then(|| self.asking.reveal(Some(ALONE))),
            seconds_left: self.is_counting_down().then(|| self.ms_left.div_ceil(1000)),
            is_review: self.review().is_some(),
            step,
            round,
            total: self.questions.iter().filter(|question| question.kind.is_graded()).count(),
            credit_at_first: self
                .first_attempts()
                .iter()
                .map(|attempt| attempt.mark.percent())
                .sum(),
            right_at_first,
            right_in_review: count_right(&self.attempts) - right_at_first,
        }
    }

    fn printout(spec: &Spec, materials: &dyn Materials, _: &mut Rng) -> Result<Printout, Error> {
        let (origin, all) = materials.questions(spec.set.as_ref())?;
        all.first().ok_or(QuizError::NoQuestions)?;
        let print = |question: &Question| {
            // By its own id, so that no edit elsewhere changes a key that has been printed.
            let asking = Asking::new(question.clone(), &mut Rng::seed_from_u64(question.id.0));
            (asking.shown(Viewer::Owner), asking.reveal(None))
        };
        let questions: Vec<_> = all.iter().take(Worksheet::MOST_QUESTIONS).map(print).collect();
        let version =
            api::fingerprint_text(&serde_json::to_vec(&questions).map_err(Error::internal)?)[..4]
                .to_uppercase();
        Ok(Printout::Worksheet(Worksheet {
            version,
            title: origin.title,
            left_out: all.len() - questions.len(),
            questions,
        }))
    }
}

impl Rules for Lesson {
    fn is_over(&self) -> bool {
        self.is_done
    }

    fn is_sound(&self) -> bool {
        let (step, round) = self.progress();
        step < round
            && matches!(self.attempts.len().checked_sub(self.step), Some(0 | 1))
            && self.questions.iter().all(|question| question.kind.is_sound())
            && self.asking.is_sound()
    }

    fn summary(&self) -> Summary {
        let title = message!(shelf_quiz, mode = message!(mode_lesson), set = self.origin.message());
        let (step, round) = self.progress();
        Summary::new(
            title,
            message!(shelf_question, step = step + 1, steps = round),
            self.step,
            self.questions.len() + self.missed().count(),
        )
    }

    fn tick(&mut self, ms: u32, _context: &mut Context) {
        if self.is_counting_down() {
            self.ms_left = self.ms_left.saturating_sub(ms);
            if self.ms_left == 0 {
                self.close();
            }
        }
    }

    fn next_change_ms(&self) -> Option<u32> {
        self.is_counting_down().then_some(self.ms_left)
    }

    /// Without a clock there is nothing to stop.
    fn leave(&mut self, _context: &mut Context) -> bool {
        self.is_counting_down()
    }

    fn note(&self, habits: &mut Habits) {
        for (question, attempt) in self.questions.iter().zip(self.first_attempts()) {
            habits.questions_missed.note(question.id, attempt.mark, self.day);
        }
    }

    fn shown_pictures(&self) -> Vec<&PictureId> {
        self.asking.question().pictures().collect()
    }

    fn pictures(&self) -> Vec<&PictureId> {
        self.questions.iter().flat_map(Question::pictures).collect()
    }
}
