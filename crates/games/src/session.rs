use api::{GameView, Move, Refusal, Rival};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{Context, Game, Rng, Rules, Score, rules::seconds};

/// What every game has: its clock, pause, aids and results.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Session {
    id: Uuid,
    game: Game,
    elapsed_ms: u64,
    paused: bool,
    aided: bool,
    /// How many results the run has yielded.
    results: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    dealt_by_room: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    unranked: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rivals: Vec<Rival>,
    #[serde(skip)]
    earned: Vec<(Uuid, Score)>,
    #[serde(skip)]
    last_move: u32,
}

impl Session {
    pub fn new(id: Uuid, game: impl Into<Game>, aided: bool) -> Self {
        Self {
            id,
            game: game.into(),
            elapsed_ms: 0,
            paused: false,
            aided,
            results: 0,
            dealt_by_room: false,
            unranked: false,
            rivals: Vec::new(),
            earned: Vec::new(),
            last_move: 0,
        }
    }

    /// For a race or a lesson in a room.
    pub fn in_room(id: Uuid, game: Game) -> Self {
        Self { dealt_by_room: true, ..Self::new(id, game, false).unranked() }
    }

    /// Its results go on no board.
    pub fn unranked(self) -> Self {
        Self { unranked: true, ..self }
    }

    /// For a game that has been played elsewhere for so long.
    pub fn after(self, elapsed_ms: u64) -> Self {
        Self { elapsed_ms, ..self }
    }

    /// With those who played this deal before.
    pub fn against(self, rivals: Vec<Rival>) -> Self {
        Self { rivals, ..self }
    }

    pub fn rivals(&self) -> &[Rival] {
        &self.rivals
    }

    pub fn is_dealt_by_room(&self) -> bool {
        self.dealt_by_room
    }

    /// Whether it is over, or has reached a goal after which it would go on.
    pub fn has_finished(&self) -> bool {
        self.is_over() || self.results > 0
    }

    pub fn id(&self) -> Uuid {
        self.id
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn seconds(&self) -> u32 {
        seconds(self.elapsed_ms)
    }

    pub fn is_aided(&self) -> bool {
        self.aided
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn is_over(&self) -> bool {
        self.game.rules().is_over()
    }

    /// Like [`Self::play`], but ignores a move whose number has been seen: it was sent twice.
    pub fn play_numbered(
        &mut self,
        number: u32,
        action: Move,
        rng: &mut Rng,
    ) -> Result<(), Refusal> {
        if self.take_number(number) { self.play(action, rng) } else { Ok(()) }
    }

    /// Returns whether a move of this number is new.
    pub(crate) fn take_number(&mut self, number: u32) -> bool {
        let is_new = number > self.last_move;
        self.last_move = self.last_move.max(number);
        is_new
    }

    pub fn play(&mut self, action: Move, rng: &mut Rng) -> Result<(), Refusal> {
        match action {
            Move::Resume => self.paused = false,
            Move::Pause => self.leave(rng),
            _ if self.paused => return Err(Refusal::Paused),
            _ if self.is_over() => return Err(Refusal::Over),
            action => self.with_rules(rng, |rules, context| rules.play(action, context))?,
        }
        Ok(())
    }

    /// Lets time pass. `attended` says whether the game is in front of the player.
    pub fn tick(&mut self, ms: u32, attended: bool, rng: &mut Rng) {
        self.pass(ms.min(self.game.rules().longest_tick_ms()), attended, rng);
    }

    /// Returns whether the clock reached a new second, or the game moved on by itself.
    pub(crate) fn pass(&mut self, mut ms: u32, attended: bool, rng: &mut Rng) -> bool {
        let before = self.seconds();
        let mut moved_on = false;
        while ms > 0 && self.is_live(attended) {
            let change = self.game.rules().next_change_ms().map(|due| due.max(1));
            let part = change.map_or(ms, |due| due.min(ms));
            if self.game.rules().clock_runs() {
                self.elapsed_ms = self.elapsed_ms.saturating_add(part.into());
            }
            self.with_rules(rng, |rules, context| rules.tick(part, context));
            moved_on |= change == Some(part);
            ms -= part;
        }
        moved_on || self.seconds() != before
    }

    /// Whether ticks can change anything.
    pub fn is_live(&self, attended: bool) -> bool {
        !self.paused && !self.is_over() && (attended || self.game.rules().runs_unattended())
    }

    pub fn leave(&mut self, rng: &mut Rng) {
        self.paused |= self.with_rules(rng, |rules, context| rules.leave(context));
    }

    /// Like leaving, but the start screen stops the clock without a pause.
    pub fn wait(&mut self, rng: &mut Rng) {
        self.with_rules(rng, |rules, context| rules.leave(context));
    }

    pub fn retire(&mut self, rng: &mut Rng) {
        self.with_rules(rng, |rules, context| rules.retire(context));
    }

    pub fn reopen(&mut self, rng: &mut Rng) {
        self.with_rules(rng, |rules, context| rules.reopen(context));
    }

    pub(crate) fn expire(&mut self) {
        self.game.rules_mut().expire();
    }

    /// The computer slept. To a countdown that nothing else stops, that is the same as closing the
    /// app.
    pub fn wake(&mut self, rng: &mut Rng) {
        if self.game.rules().runs_unattended() {
            self.reopen(rng);
        }
    }

    /// The results earned since the last call. They must be saved together with the session.
    pub fn take_earned(&mut self) -> Vec<(Uuid, Score)> {
        std::mem::take(&mut self.earned)
    }

    pub fn view(&self) -> GameView {
        GameView {
            run: self.id.to_string(),
            moves: self.last_move,
            seconds: self.seconds(),
            paused: self.paused,
            over: self.is_over(),
            aided: self.aided,
            table: self.game.rules().view(self.elapsed_ms),
            outcome: None,
            unranked: self.unranked,
            rivals: self.rivals.clone(),
            can_be_passed_on: self.is_over() && self.game.can_be_passed_on(),
        }
    }

    fn with_rules<T>(
        &mut self,
        rng: &mut Rng,
        act: impl FnOnce(&mut dyn Rules, &mut Context) -> T,
    ) -> T {
        let mut context =
            Context { rng, elapsed_ms: self.elapsed_ms, aided: self.aided, scores: Vec::new() };
        let reply = act(self.game.rules_mut(), &mut context);
        self.elapsed_ms = context.elapsed_ms;
        self.aided |= context.aided;
        for score in context.scores {
            self.results = self.results.wrapping_add(1);
            if self.unranked {
                continue;
            }
            // Derived from the run, so that a replay cannot yield a second result, and so that the
            // milestones of one game are known by their ids.
            self.earned
                .push((Uuid::from_u128(self.id.as_u128() ^ u128::from(self.results)), score));
        }
        reply
    }
}
