use api::{Cell, Daily, GameView, Move, Ranking, Refusal, ResultId, Rival, RunId, Summary, Worded};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{AnyGame, Context, Deal, Image, Rng, Rules, Score, Viewer, game::seconds};

/// Those who played a deal longest ago are forgotten.
const MOST_RIVALS: usize = 40;

/// What every game has: its clock, pause, aids, ranking and results.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Session {
    id: RunId,
    game: AnyGame,
    ranking: Option<Ranking>,
    daily: Option<Daily>,
    elapsed_ms: u64,
    paused: bool,
    aided: bool,
    /// It was aided from the start, and so is for whoever gets this deal next.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_plain: bool,
    /// How many goals the run has reached.
    results: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rivals: Vec<Rival>,
    #[serde(skip)]
    earned: Vec<(ResultId, Score)>,
    #[serde(skip)]
    last_move: u32,
}

impl Session {
    pub fn new(id: RunId, Deal { game, ranking, is_plain, .. }: Deal<impl Into<AnyGame>>) -> Self {
        let daily = ranking.as_ref().and_then(|ranking| ranking.key.day()).map(|_| Daily::First);
        Self {
            id,
            game: game.into(),
            ranking,
            daily,
            elapsed_ms: 0,
            paused: false,
            aided: is_plain,
            is_plain,
            results: 0,
            rivals: Vec::new(),
            earned: Vec::new(),
            last_move: 0,
        }
    }

    /// For a daily puzzle that its player has tried before.
    pub fn repeated(self) -> Self {
        Self { ranking: None, daily: Some(Daily::Repeat), ..self }
    }

    /// For a young player.
    pub fn eased(mut self) -> Self {
        self.aided |= self.game.rules_mut().ease();
        self
    }

    /// For a game that has been played elsewhere for so long.
    pub(crate) fn after(self, elapsed_ms: u64) -> Self {
        Self { elapsed_ms, ..self }
    }

    /// With those who played this deal before.
    pub fn against(self, rivals: Vec<Rival>) -> Self {
        Self { rivals, ..self }
    }

    /// Once it is over. Nobody may practise a daily puzzle that is still ranked.
    pub fn can_be_passed_on(&self) -> bool {
        self.is_over()
            && matches!(self.daily, None | Some(Daily::Late))
            && self.game.rules().can_be_sent()
    }

    /// Its deal for a file.
    pub fn to_send(&self) -> Option<String> {
        self.can_be_passed_on().then(|| self.game.rules().to_send())?
    }

    /// The same deal, unranked, for whoever plays after `player`.
    pub fn passed_on(&self, id: RunId, player: Rival) -> Option<Self> {
        if !self.can_be_passed_on() {
            return None;
        }
        let mut game = self.game.clone();
        game.rules_mut().restart();
        let earlier = &self.rivals[self.rivals.len().saturating_sub(MOST_RIVALS - 1)..];
        Some(
            Self::new(id, Deal { is_plain: self.is_plain, ..Deal::unranked(game) })
                .against([earlier, &[player]].concat()),
        )
    }

    /// Whether it is over, or has reached a goal after which it would go on.
    pub fn has_finished(&self) -> bool {
        self.is_over() || self.results > 0
    }

    pub fn id(&self) -> RunId {
        self.id
    }

    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    pub(crate) fn game_mut(&mut self) -> &mut AnyGame {
        &mut self.game
    }

    pub fn rules(&self) -> &dyn Rules {
        self.game.rules()
    }

    pub fn ranking(&self) -> Option<&Ranking> {
        self.ranking.as_ref()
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
        self.rules().is_over()
    }

    /// Returns whether a move of this number is new. Otherwise it was sent twice.
    pub(crate) fn take_number(&mut self, number: u32) -> bool {
        let is_new = number > self.last_move;
        self.last_move = self.last_move.max(number);
        is_new
    }

    pub(crate) fn play(&mut self, action: Move, rng: &mut Rng) -> Result<(), Refusal> {
        match action {
            Move::Resume => self.paused = false,
            Move::Pause => self.leave(rng),
            _ if self.paused => return Err(Refusal::Paused),
            _ if self.is_over() => return Err(Refusal::Over),
            action => self.with_game(rng, |game, context| game.play(action, context))?,
        }
        Ok(())
    }

    /// Returns whether the clock reached a new second, or the game moved on by itself. `attended`
    /// says whether the game is in front of the player.
    pub(crate) fn pass(&mut self, mut ms: u32, attended: bool, rng: &mut Rng) -> bool {
        let before = self.seconds();
        let mut moved_on = false;
        while ms > 0 && self.is_live(attended) {
            let change = self.rules().next_change_ms().map(|due| due.max(1));
            let part = change.map_or(ms, |due| due.min(ms));
            if self.rules().clock_runs() {
                self.elapsed_ms = self.elapsed_ms.saturating_add(part.into());
            }
            self.with_game(rng, |game, context| game.rules_mut().tick(part, context));
            moved_on |= change == Some(part);
            ms -= part;
        }
        moved_on || self.seconds() != before
    }

    /// Whether ticks can change anything.
    pub(crate) fn is_live(&self, attended: bool) -> bool {
        !self.paused && !self.is_over() && (attended || self.rules().runs_unattended())
    }

    pub(crate) fn leave(&mut self, rng: &mut Rng) {
        self.paused |= self.wait(rng);
    }

    /// Like leaving, where something else stops the clock. Returns whether leaving would pause.
    pub(crate) fn wait(&mut self, rng: &mut Rng) -> bool {
        self.with_game(rng, |game, context| game.rules_mut().leave(context))
    }

    pub(crate) fn retire(&mut self, rng: &mut Rng) {
        self.with_game(rng, |game, context| game.rules_mut().retire(context));
    }

    pub(crate) fn reopen(&mut self, rng: &mut Rng) {
        self.with_game(rng, |game, context| game.rules_mut().reopen(context));
    }

    /// The day of this daily puzzle has passed.
    pub(crate) fn expire(&mut self) {
        if self.daily == Some(Daily::First) {
            (self.ranking, self.daily) = (None, Some(Daily::Late));
        }
    }

    /// The computer slept. To a countdown that nothing else stops, that is the same as closing the
    /// app.
    pub(crate) fn wake(&mut self, rng: &mut Rng) {
        if self.rules().runs_unattended() {
            self.reopen(rng);
        }
    }

    pub(crate) fn take_earned(&mut self) -> Vec<(ResultId, Score)> {
        std::mem::take(&mut self.earned)
    }

    pub fn tally(&self) -> Option<api::Tally> {
        self.rules().tally(self.elapsed_ms)
    }

    pub fn summary(&self) -> Summary {
        let summary = self.rules().summary();
        let title = self.daily.map_or(summary.title, |daily| daily.message());
        let from = |rival: &Rival| {
            api::message!(passing_from, title = title.clone(), name = rival.name.to_string())
        };
        Summary { title: self.rivals.last().map_or(title.clone(), from), ..summary }
    }

    pub fn view(&self, viewer: Viewer) -> GameView {
        let can_be_passed_on = matches!(viewer, Viewer::Owner) && self.can_be_passed_on();
        GameView {
            run: self.id,
            moves: self.last_move,
            seconds: self.seconds(),
            paused: self.paused,
            over: self.is_over(),
            aided: self.aided,
            position: self.game.view(viewer, self.elapsed_ms),
            outcome: None,
            daily: self.daily,
            unranked: self.ranking.is_none() && self.daily.is_none(),
            rivals: self.rivals.clone(),
            can_be_passed_on,
            passed_photo: self
                .rules()
                .picture()
                .filter(|picture| can_be_passed_on && !picture.is_built_in())
                .cloned(),
            tally: self.tally(),
        }
    }

    /// Answers a picture's path, if it names something that this game shows the viewer.
    pub fn image(&self, path: &str, viewer: Viewer) -> Option<Image> {
        image_of(self.id, self.rules(), path, viewer)
    }

    fn with_game<T>(
        &mut self,
        rng: &mut Rng,
        act: impl FnOnce(&mut AnyGame, &mut Context) -> T,
    ) -> T {
        let Self { elapsed_ms, aided, ref mut ranking, .. } = *self;
        let mut context = Context { rng, elapsed_ms, aided, ranking, scores: Vec::new() };
        let reply = act(&mut self.game, &mut context);
        self.elapsed_ms = context.elapsed_ms;
        self.aided |= context.aided;
        for score in context.scores {
            self.results = self.results.wrapping_add(1);
            // Derived from the run, so that a replay cannot yield a second result, and so that the
            // milestones of one game are known by their ids.
            let id = ResultId(Uuid::from_u128(self.id.0.as_u128() ^ u128::from(self.results)));
            self.earned.extend(score.map(|score| (id, score)));
        }
        reply
    }
}

pub(crate) fn image_of(run: RunId, rules: &dyn Rules, path: &str, viewer: Viewer) -> Option<Image> {
    let parts: Vec<_> = path.strip_prefix('/')?.split('/').collect();
    if let Some(rest) = parts.strip_prefix(&["run", &run.to_string()]) {
        return rules.drawn(rest);
    }
    let (name, rest) = parts.split_first()?;
    let picture = rules
        .shown_pictures()
        .into_iter()
        .find(|picture| viewer.picture(picture).as_str() == *name)?;
    match rest {
        [] => Some(Image::Stored(picture.clone())),
        ["overview"] => Some(Image::Overview(picture.clone())),
        [_side, number] => rules.piece(Cell(number.parse().ok()?), viewer),
        _ => None,
    }
}
