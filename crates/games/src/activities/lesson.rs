//! A lesson for a class: each pupil works through the same questions at their own pace.

use std::collections::BTreeMap;

use api::{
    GameKind, GameView, PictureId, Refusal, RunId, Worded,
    questions::{Mark, Origin, Question, QuizError, Selection},
    room::{EXTRA_TIME, Field, GuestId, GuestStage, HostStage, Phase, Report, ReportKind, Runner},
};
use serde::{Deserialize, Serialize};

use super::{
    Activity, Changed, Request, Roster, Step,
    copies::{Copies, Played},
    report::{Heading, Sitter},
};
use crate::{AnyGame, Deal, Image, Mask, Rng, Session, Viewer, asking::Attempt, lesson::Lesson};

#[derive(Debug, Serialize, Deserialize)]
pub struct ClassLesson {
    heading: Heading,
    origin: Origin,
    questions: Vec<Question>,
    seconds: Option<u16>,
    copies: Copies,
    /// The first attempts of those who have finished.
    handed_in: BTreeMap<GuestId, Vec<Attempt>>,
}

impl ClassLesson {
    pub fn new(
        heading: Heading,
        origin: Origin,
        questions: Vec<Question>,
        seconds: Option<u16>,
        mut rng: Rng,
    ) -> Result<Self, QuizError> {
        let lesson = Lesson::new(
            origin.clone(),
            Selection { seconds, ..Selection::default() },
            questions.clone(),
            &mut rng,
        )?;
        let deal =
            Played { session: Session::new(RunId(heading.id.0), Deal::unranked(lesson)), rng };
        Ok(Self {
            heading,
            origin,
            questions,
            seconds,
            copies: Copies::new(deal, 0),
            handed_in: BTreeMap::new(),
        })
    }

    fn attempts(&self, guest: GuestId) -> &[Attempt] {
        self.handed_in
            .get(&guest)
            .map_or_else(|| first_attempts(self.copies.session(guest)), Vec::as_slice)
    }
}

fn first_attempts(session: &Session) -> &[Attempt] {
    if let AnyGame::Lesson(lesson) = session.game() { lesson.first_attempts() } else { &[] }
}

impl Activity for ClassLesson {
    fn is_under_way(&self) -> bool {
        self.copies.phase() != Phase::Ended
    }

    fn is_sound(&self) -> bool {
        self.copies.is_sound() && self.questions.iter().all(|question| question.kind.is_sound())
    }

    fn enrol(&mut self, guest: GuestId, has_extra_time: bool) {
        let Some(seconds) = self.seconds.filter(|_| !self.handed_in.contains_key(&guest)) else {
            return;
        };
        if let AnyGame::Lesson(lesson) = self.copies.copy_mut(guest).session.game_mut() {
            lesson.set_seconds(Some(seconds.saturating_mul(if has_extra_time {
                EXTRA_TIME
            } else {
                1
            })));
        }
    }

    fn remove(&mut self, guest: GuestId) {
        self.copies.remove(guest);
        self.handed_in.remove(&guest);
    }

    fn request(
        &mut self,
        guest: GuestId,
        request: Request,
        mask: &Mask,
    ) -> Result<Vec<Step>, Refusal> {
        self.copies.request(guest, request, mask)
    }

    fn due(&self, roster: &dyn Roster) -> Vec<Step> {
        self.copies.due(roster)
    }

    fn apply(&mut self, step: &Step) -> Result<Changed, Refusal> {
        self.copies.apply(step, |guest, session| {
            self.handed_in.insert(guest, first_attempts(&session).to_vec());
        })
    }

    fn pass(&mut self, ms: u32) -> Changed {
        let guests = self.copies.pass(ms);
        if guests.is_empty() || self.seconds.is_none() {
            Changed::Nothing
        } else {
            Changed::Some(guests)
        }
    }

    fn host_view(&self, roster: &dyn Roster) -> HostStage {
        let runner = |id| {
            // The review is left out, as it would show who missed how many.
            let percent = (self.attempts(id).len() * 100 / self.questions.len().max(1))
                .min(if self.handed_in.contains_key(&id) { 100 } else { 99 })
                as u8;
            Some(Runner {
                id,
                name: roster.shown_name(id)?.clone(),
                percent,
                finish: None,
                aided: false,
                mosaic: None,
            })
        };
        HostStage::Field(Field {
            game: GameKind::Millionaire,
            title: self.origin.message(),
            phase: self.copies.phase(),
            seconds: 0,
            runners: roster.at_screens().into_iter().filter_map(runner).collect(),
            picture: None,
            report: Some(self.heading.id),
        })
    }

    fn guest_view(&self, guest: GuestId, _: &dyn Roster, _: &Mask) -> GuestStage {
        let attempts = self.attempts(guest);
        self.copies.stage(guest).unwrap_or_else(|| GuestStage::LessonOver {
            right: attempts.iter().filter(|attempt| attempt.mark == Mark::Right).count(),
            asked: attempts.iter().filter(|attempt| attempt.mark.is_graded()).count(),
            left: self.questions.len().saturating_sub(attempts.len()),
        })
    }

    fn game_view(
        &self,
        guest: GuestId,
        _: &dyn Roster,
        mask: &Mask,
        _: Option<u32>,
    ) -> Option<GameView> {
        Some(self.copies.on_screen(guest)?.view(Viewer::Guest(mask)))
    }

    fn image(&self, guest: GuestId, path: &str, mask: &Mask) -> Option<Image> {
        self.copies.on_screen(guest)?.image(path, Viewer::Guest(mask))
    }

    fn pictures(&self) -> Vec<&PictureId> {
        self.copies.deal.session.rules().pictures()
    }

    fn report(&self, roster: &dyn Roster) -> Option<Report> {
        let sitter = |guest| {
            Sitter::of(guest, roster, self.attempts(guest).iter().cloned().map(Some).collect())
        };
        let (questions, guests) = (Vec::from_iter(&self.questions), roster.guests().into_iter());
        Some(self.heading.report(ReportKind::Lesson, &questions, guests.filter_map(sitter)))
    }
}
