use api::{Board, Move, PictureId, Refusal, Table};

use crate::Rng;

/// What a game supplies. The [`Session`](crate::Session) does the rest.
pub trait Rules {
    /// Applies a move, or refuses it and changes nothing.
    fn play(&mut self, action: Move, context: &mut Context) -> Result<(), Refusal>;

    fn view(&self, elapsed_ms: u64) -> Table;

    fn is_over(&self) -> bool;

    /// Whether a state that came from a file is one that the rules could have reached.
    fn is_sound(&self) -> bool;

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

    /// The board that finishing would score on, for games that have a daily puzzle or can be sent.
    fn board(&self) -> Option<&Board> {
        None
    }

    /// The day of this daily puzzle has passed.
    fn expire(&mut self) {}

    /// The one without which the game cannot be played.
    fn picture(&self) -> Option<&PictureId> {
        None
    }

    /// All that must be kept for it.
    fn pictures(&self) -> Vec<&PictureId> {
        self.picture().into_iter().collect()
    }
}

/// What the session lends to the rules for one move or tick.
pub struct Context<'a> {
    pub rng: &'a mut Rng,
    pub elapsed_ms: u64,
    /// Set by the rules when the player takes help. It holds for the rest of the run.
    pub aided: bool,
    pub(crate) scores: Vec<Score>,
}

/// A result that a move has just earned.
#[derive(Debug, Clone, PartialEq)]
pub struct Score {
    pub board: Board,
    pub value: u32,
    pub aided: bool,
}

impl Context<'_> {
    pub fn score(&mut self, board: Board, value: u32) {
        self.scores.push(Score { board, value, aided: self.aided });
    }

    /// Scores the time on the clock. Only whole seconds count, as only they are shown.
    pub fn score_time(&mut self, board: Board) {
        self.score(board, seconds(self.elapsed_ms));
    }
}

pub fn seconds(ms: u64) -> u32 {
    (ms / 1000).try_into().unwrap_or(u32::MAX)
}
