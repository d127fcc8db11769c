//! What a game supplies. The [`Session`](crate::Session) does the rest.

use api::{
    Cell, Detail, DetailKind, Error, MenuEntry, Message, Mosaic, PictureId, Printout, Ranking,
    Refusal, Summary,
};
use serde_json::Value;

use crate::{Habits, Image, Mask, Materials, Rng, Viewer};

/// A game's set-up, moves and view, in its own types.
pub trait Game: Rules + Sized {
    type Spec;
    type Move;
    type View;

    fn deal(
        spec: &Self::Spec,
        materials: &dyn Materials,
        rng: &mut Rng,
    ) -> Result<Deal<Self>, Error>;

    /// Those that can be played in now.
    fn rankings(materials: &dyn Materials) -> Vec<Ranking>;

    /// Those that a ranking has replaced, whose results belong to a player's history in it.
    fn earlier(_ranking: &Ranking, _materials: &dyn Materials) -> Vec<Ranking> {
        Vec::new()
    }

    /// Whether a young player may start this.
    fn suits_the_young(_spec: &Self::Spec) -> bool {
        true
    }

    /// Applies a move, or refuses it and changes nothing.
    fn play(&mut self, action: Self::Move, context: &mut Context) -> Result<(), Refusal>;

    fn view(&self, viewer: Viewer, elapsed_ms: u64) -> Self::View;

    /// A guest's move in the game's own numbers. `None` if it names a piece that there is not.
    fn unmask(&self, action: Self::Move, _mask: &Mask) -> Option<Self::Move> {
        Some(action)
    }

    /// Whether a move only changes what the player is looking at.
    fn is_a_look(_action: &Self::Move) -> bool {
        false
    }

    /// Deals what [`Rules::to_send`] gave on another computer. Nothing in it is trusted.
    fn receive(_sent: &Value, _materials: &dyn Materials) -> Option<Deal<Self>> {
        None
    }

    /// For a game that [takes puzzles](api::Takes::Puzzles).
    fn read(_file: &[u8]) -> Result<Brought<Self::Spec>, Error> {
        Err(Error::NoFilesHere)
    }

    /// The ready-made puzzles of its start screen.
    fn menu(_materials: &dyn Materials) -> Vec<MenuEntry> {
        Vec::new()
    }

    fn printout(
        _spec: &Self::Spec,
        _materials: &dyn Materials,
        _rng: &mut Rng,
    ) -> Result<Printout, Error> {
        Err(Refusal::NotInThisGame.into())
    }
}

/// What can be asked of a game without knowing which it is.
pub trait Rules {
    fn is_over(&self) -> bool;

    /// Whether a state that came from a file is one that the rules could have reached.
    fn is_sound(&self) -> bool;

    fn summary(&self) -> Summary;

    fn mosaic(&self) -> Option<Mosaic> {
        None
    }

    /// What rivals compare besides their times.
    fn tally(&self, _elapsed_ms: u64) -> Option<api::Tally> {
        None
    }

    /// Whether time counts towards the player's result just now.
    fn clock_runs(&self) -> bool {
        !self.is_over()
    }

    /// Lets time pass, for games in which something then happens by itself.
    fn tick(&mut self, _ms: u32, _context: &mut Context) {}

    /// How soon that will be. No tick reaches past it, so two ticks equal one of their sum.
    fn next_change_ms(&self) -> Option<u32> {
        None
    }

    /// The most time that may pass between two views, where a stalled computer would skip
    /// something.
    fn longest_tick_ms(&self) -> u32 {
        u32::MAX
    }

    /// The player went elsewhere. Returns whether that pauses the game.
    fn leave(&mut self, _context: &mut Context) -> bool {
        self.clock_runs()
    }

    /// Whether time goes on passing while the player is elsewhere.
    fn runs_unattended(&self) -> bool {
        false
    }

    /// The game was loaded from its save, or put on the shelf.
    fn reopen(&mut self, _context: &mut Context) {}

    /// The run is being deleted.
    fn retire(&mut self, _context: &mut Context) {}

    /// Every guest of a race gets a copy of the game as this leaves it.
    fn enter_race(&mut self, _rng: &mut Rng) {}

    /// Fits a fresh deal to a young player. Returns whether that has made it easier.
    fn ease(&mut self) -> bool {
        false
    }

    /// Fits a fresh deal to a screen that is taller than it is wide.
    fn fit_upright(&mut self) {}

    /// Adds what this run shows of its player.
    fn note(&self, _habits: &mut Habits) {}

    /// Puts it back as it was before the first move, if it can be passed on.
    fn restart(&mut self) {}

    /// Whether [`Self::to_send`] would give anything. It is asked at every move, so it must be cheap.
    fn can_be_sent(&self) -> bool {
        false
    }

    /// Its deal as JSON with the game's slug under `game`, if it can be passed on. A sent puzzle's
    /// ranking is named by these bytes.
    fn to_send(&self) -> Option<String> {
        None
    }

    /// Whether a room could take it over.
    fn can_be_shared(&self) -> bool {
        false
    }

    /// Whether a room has played it together.
    fn was_shared(&self) -> bool {
        false
    }

    fn detail(&self, _kind: DetailKind) -> Option<Detail> {
        None
    }

    /// The one without which the game cannot be played.
    fn picture(&self) -> Option<&PictureId> {
        None
    }

    /// The same, as large as a gift needs it.
    fn picture_to_give(&self) -> Option<Image> {
        self.picture().cloned().map(Image::Stored)
    }

    /// Those on screen now. They are all that a guest can fetch.
    fn shown_pictures(&self) -> Vec<&PictureId> {
        self.picture().into_iter().collect()
    }

    /// All that must be kept for it.
    fn pictures(&self) -> Vec<&PictureId> {
        self.picture().into_iter().collect()
    }

    /// The piece that the viewer knows by this number.
    fn piece(&self, _number: Cell, _viewer: Viewer) -> Option<Image> {
        None
    }

    /// Answers what follows the run in the path of a picture that the game draws itself.
    fn drawn(&self, _path: &[&str]) -> Option<Image> {
        None
    }
}

/// A game that is ready to begin.
pub struct Deal<G> {
    pub game: G,
    pub ranking: Option<Ranking>,
    /// It is too easy to count, as with a blank picture.
    pub is_plain: bool,
    /// The start screen should offer this set-up again.
    pub is_remembered: bool,
}

/// The puzzles of a file or a text.
pub struct Brought<S> {
    pub puzzles: Vec<S>,
    /// What was not understood.
    pub remark: Option<Message>,
}

/// What the session lends to the rules for one move or tick.
pub struct Context<'a> {
    pub rng: &'a mut Rng,
    pub elapsed_ms: u64,
    /// Set by the rules when the player takes help. It holds for the rest of the run.
    pub aided: bool,
    pub(crate) ranking: &'a mut Option<Ranking>,
    /// `None` for a goal that was reached in no ranking.
    pub(crate) scores: Vec<Option<Score>>,
}

/// A result that a move has just earned.
#[derive(Debug, Clone, PartialEq)]
pub struct Score {
    pub ranking: Ranking,
    pub value: u32,
    pub aided: bool,
}

impl<G> Deal<G> {
    pub fn unranked(game: G) -> Self {
        Self { game, ranking: None, is_plain: false, is_remembered: false }
    }

    pub fn ranked(game: G, ranking: impl Into<Ranking>) -> Self {
        Self { ranking: Some(ranking.into()), ..Self::unranked(game) }
    }

    pub fn remembered(self) -> Self {
        Self { is_remembered: true, ..self }
    }

    pub(crate) fn map<H>(self, change: impl FnOnce(G) -> H) -> Deal<H> {
        let Self { game, ranking, is_plain, is_remembered } = self;
        Deal { game: change(game), ranking, is_plain, is_remembered }
    }
}

impl Context<'_> {
    pub fn score(&mut self, value: u32) {
        let aided = self.aided;
        self.scores.push(self.ranking.clone().map(|ranking| Score { ranking, value, aided }));
    }

    /// Scores the time on the clock. Only whole seconds count, as only they are shown.
    pub fn score_time(&mut self) {
        self.score(seconds(self.elapsed_ms));
    }

    /// Later scores go to this ranking, if the run is ranked at all.
    pub fn move_to(&mut self, ranking: impl Into<Ranking>) {
        *self.ranking = self.ranking.as_ref().map(|_| ranking.into());
    }
}

pub fn seconds(ms: u64) -> u32 {
    (ms / 1000).try_into().unwrap_or(u32::MAX)
}
