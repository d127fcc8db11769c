//! Answers a page's commands, as the app answers the window's.

use api::{
    AppView, Audience, Choices, Error, Name, PlayerView, Refusal, RunId,
    commands::{Answer, Choose, Command, GetDetail, Play},
    page::{BeginPage, PageView, Stage},
    questions::Selection,
};
use games::{AnyGame, Deal, Event, Image, Rng, Run, Session, Viewer, lesson::Lesson};
use rand::SeedableRng;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Content, Holds, Homework, code::HandIn};

pub struct Backend {
    content: Content,
    progress: Progress,
    shows_cover: bool,
    views: u32,
    is_unsaved: bool,
}

/// What the browser keeps between visits, if it can.
#[derive(Serialize, Deserialize)]
struct Progress {
    run: Run,
    name: Option<Name>,
    is_begun: bool,
    /// In seconds since 1970.
    finished_at: Option<u64>,
}

impl Backend {
    /// `kept` is what [`Self::take_unsaved`] gave on an earlier visit.
    pub fn open(content: Content, kept: Option<&str>) -> Result<Self, Error> {
        let kept = kept.and_then(|json| serde_json::from_str::<Progress>(json).ok());
        let progress = match kept.filter(|kept| kept.run.session().rules().is_sound()) {
            Some(kept) => kept,
            None => Progress {
                run: fresh_run(&content.holds, 0)?,
                name: None,
                is_begun: false,
                finished_at: None,
            },
        };
        Ok(Self { content, shows_cover: !progress.is_begun, progress, views: 0, is_unsaved: false })
    }

    /// `now_ms` is the time since 1970.
    pub fn answer(&mut self, name: &str, request: &str, now_ms: u64) -> Answer<Value> {
        let result = self.dispatch(name, request, now_ms);
        if self.session().is_over() {
            self.progress.finished_at.get_or_insert(now_ms / 1000);
        }
        Answer { result, view: self.view() }
    }

    fn dispatch(&mut self, name: &str, request: &str, now_ms: u64) -> Result<Value, Error> {
        match name {
            BeginPage::NAME => {
                let BeginPage { name, is_upright } = read(request)?;
                let run = fresh_run(&self.content.holds, now_ms)?;
                let run = if is_upright { run.upright() } else { run };
                self.progress = Progress { run, name, is_begun: true, finished_at: None };
                (self.shows_cover, self.is_unsaved) = (false, true);
            }
            Choose::NAME => {
                self.shows_cover = read::<Choose>(request)?.choosing || !self.progress.is_begun;
                if self.shows_cover {
                    self.progress.run.apply(Event::Wait)?;
                }
            }
            Play::NAME => {
                let Play { number, action, .. } = read(request)?;
                self.is_unsaved |= self.progress.run.play(number, action)?.is_some();
            }
            GetDetail::NAME => {
                let detail = self.session().rules().detail(read::<GetDetail>(request)?.kind);
                return serde_json::to_value(detail.ok_or(Refusal::WrongStage)?)
                    .map_err(Error::internal);
            }
            // The others ask for nothing that the view does not have.
            _ => {}
        }
        Ok(Value::Null)
    }

    /// Returns whether there is something new to see.
    pub fn tick(&mut self, ms: u32) -> bool {
        let has_changed = self.progress.run.tick(ms, !self.shows_cover).is_some();
        self.is_unsaved |= has_changed;
        has_changed
    }

    /// The progress, if it has changed since the last call.
    pub fn take_unsaved(&mut self) -> Option<String> {
        std::mem::take(&mut self.is_unsaved).then(|| serde_json::to_string(&self.progress).ok())?
    }

    pub fn content(&self) -> &Content {
        &self.content
    }

    pub fn gift_picture(&self) -> Option<Vec<u8>> {
        self.content.jpeg(self.session().rules().picture()?)
    }

    fn session(&self) -> &Session {
        self.progress.run.session()
    }

    fn is_mystery(&self) -> bool {
        matches!(&self.content.holds, Holds::Gift { card, .. } if card.is_mystery)
            && !self.session().is_over()
    }

    /// A mystery shows its pieces alone.
    pub fn image(&self, path: &str) -> Option<Image> {
        let is_a_piece = |image: &Image| matches!(image, Image::Piece { .. } | Image::Sheet { .. });
        let image = self.session().image(path, Viewer::Owner);
        image.filter(|image| is_a_piece(image) || !self.is_mystery())
    }

    pub fn view(&mut self) -> AppView {
        self.views += 1;
        let (session, is_mystery) = (self.session(), self.is_mystery());
        let (heading, questions) = match &self.content.holds {
            Holds::Gift { card, .. } => (card.greeting.clone(), None),
            Holds::Homework(set) => (set.origin.title.clone(), Some(set.questions.len())),
        };
        let (game, stage) = (session.game().kind(), self.stage());
        let picture = session.rules().picture().filter(|_| !is_mystery).cloned();
        let player = |name| PlayerView {
            name,
            account: None,
            account_is_local: false,
            ended_login: None,
            choices: Choices::default(),
        };
        let page = PageView { game, heading, questions, is_mystery, picture, stage };
        AppView {
            number: self.views,
            player: self.progress.name.clone().map(player),
            screen: Some(game),
            game: (page.stage == Stage::Playing).then(|| session.view(Viewer::Owner)),
            audience: Audience::Page(Box::new(page)),
            ..AppView::default()
        }
    }

    fn stage(&self) -> Stage {
        let session = self.session();
        match &self.content.holds {
            _ if self.shows_cover => Stage::Cover { is_begun: self.progress.is_begun },
            _ if !session.is_over() => Stage::Playing,
            Holds::Gift { card, .. } => {
                Stage::Unwrapped { message: card.message.clone(), seconds: session.seconds() }
            }
            Holds::Homework(set) => self.hand_in(set).unwrap_or(Stage::Cover { is_begun: false }),
        }
    }

    fn hand_in(&self, Homework { tag, .. }: &Homework) -> Option<Stage> {
        let AnyGame::Lesson(lesson) = self.session().game() else { return None };
        let attempts = lesson.first_attempts();
        let done = HandIn {
            tag: *tag,
            finished_at: self.progress.finished_at?,
            name: self.progress.name.clone()?,
            responses: attempts.iter().filter_map(|attempt| attempt.response.clone()).collect(),
        };
        Some(Stage::HandIn {
            credit: attempts.iter().map(|attempt| attempt.mark.percent()).sum(),
            out_of: attempts.iter().filter(|attempt| attempt.mark.is_graded()).count(),
            code: done.code(),
        })
    }
}

/// Each pupil has the answers in an order of their own.
fn fresh_run(holds: &Holds, seed: u64) -> Result<Run, Error> {
    match holds {
        Holds::Gift { run, .. } => read(run),
        Holds::Homework(Homework { origin, questions, .. }) => {
            let mut rng = Rng::seed_from_u64(seed);
            let (selection, questions) = (Selection::default(), questions.clone());
            let lesson = Lesson::new(origin.clone(), selection, questions, &mut rng)?;

            Ok(Run::new(Session::new(RunId::default(), Deal::unranked(lesson)), rng))
        }
    }
}

fn read<T: serde::de::DeserializeOwned>(json: &str) -> Result<T, Error> {
    serde_json::from_str(json).map_err(Error::internal)
}
