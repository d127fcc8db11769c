//! All of one player's runs: one of each game that is open, and the rest on the shelf.

use std::{collections::BTreeSet, path::PathBuf, sync::Arc};

use api::{DiskFault, GameKind, Message, Move, Refusal, RunId};
use games::{Event, Run, Step};
use records::GameResult;
use store::Staging;

use super::{KeptRun, Player, files::RunFiles};

pub(crate) struct Shelf {
    player: Player,
    folder: PathBuf,
    staging: Arc<Staging>,
    /// Ended runs stay until the database has their results.
    runs: Vec<KeptRun>,
    /// At most one run of each game. It may be over, and still showing its result.
    open_ids: BTreeSet<RunId>,
    /// Results that have not been handed on.
    earned: Vec<GameResult>,
}

impl Shelf {
    /// With what the player should know about their saves.
    pub fn load(player: Player, folder: PathBuf, staging: Arc<Staging>) -> (Self, Vec<Message>) {
        let opened = RunFiles::all_in(&folder, Some(player.id))
            .into_iter()
            .map(|files| KeptRun::open(files, &staging));
        let (runs, warnings): (Vec<_>, Vec<_>) = opened.unzip();
        let mut runs: Vec<_> = runs.into_iter().flatten().collect();
        runs.sort_by_key(KeptRun::played_at);
        let earned = runs.iter().flat_map(KeptRun::results).cloned().collect();
        let open = runs.iter().filter(|kept| !kept.run().is_shelved() && !kept.run().is_ended());
        let open: Vec<_> = open.map(|kept| (kept.game(), kept.id())).collect();
        let mut shelf = Self { player, folder, staging, runs, open_ids: BTreeSet::new(), earned };
        for (game, id) in open {
            shelf.put_away(game);
            shelf.open_ids.insert(id);
        }
        (shelf, warnings.into_iter().flatten().collect())
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    /// The player has a new name or account.
    pub fn set_player(&mut self, player: Player) {
        self.player = player;
    }

    pub fn runs(&self) -> &[KeptRun] {
        &self.runs
    }

    pub fn open_runs(&self) -> impl Iterator<Item = &KeptRun> {
        self.runs.iter().filter(|kept| self.open_ids.contains(&kept.id()))
    }

    pub fn open_run(&self, game: GameKind) -> Option<&KeptRun> {
        self.open_runs().find(|kept| kept.game() == game)
    }

    /// The runs that the player would miss, the latest first.
    pub fn unfinished(&self, game: GameKind) -> Vec<&KeptRun> {
        let kept =
            self.runs.iter().filter(|kept| kept.game() == game && kept.run().is_worth_keeping());
        let mut kept: Vec<_> = kept.collect();
        kept.sort_by_key(|kept| kept.played_at());
        kept.reverse();
        kept
    }

    /// Those that were on their finish screens when the player left, and can still be passed on.
    pub fn left_finished(&self, game: GameKind) -> impl Iterator<Item = &KeptRun> {
        self.runs
            .iter()
            .filter(move |kept| kept.game() == game && !self.open_ids.contains(&kept.id()))
            .filter(|kept| kept.run().is_ended() && kept.run().can_be_opened())
    }

    pub fn find(&self, id: RunId) -> Option<&KeptRun> {
        self.runs.iter().find(|kept| kept.id() == id)
    }

    /// Opens a new run.
    pub fn begin(&mut self, run: Run) {
        let game = run.session().game().kind();
        self.put_away(game);
        for id in self.left_finished(game).map(KeptRun::id).collect::<Vec<_>>() {
            self.retire(id);
        }
        self.open_ids.insert(run.session().id());
        self.runs.push(KeptRun::begin(run, &self.folder, self.player.id, &self.staging));
    }

    /// In place of an earlier state of the same run. What is open stays so.
    pub fn add_shelved(&mut self, mut run: Run) {
        self.runs.retain(|kept| kept.id() != run.session().id());
        run.apply(Event::Shelve).ok();
        self.runs.push(KeptRun::begin(run, &self.folder, self.player.id, &self.staging));
    }

    /// Opens a run from the shelf, and resumes it.
    pub fn take_up(&mut self, id: RunId, game: GameKind) {
        if !self.open_ids.contains(&id) {
            self.put_away(game);
            self.open_ids.insert(id);
        }
        self.apply(id, Event::Continue);
    }

    /// Shelves the game's open run if the player would miss it, and otherwise lets it go.
    pub fn put_away(&mut self, game: GameKind) {
        let Some(kept) = self.open_run(game) else { return };
        let id = kept.id();
        if kept.run().is_worth_keeping() {
            self.apply(id, Event::Shelve);
            self.open_ids.remove(&id);
        } else {
            self.retire(id);
        }
    }

    /// A finished run is marked too, or its files would keep its picture until they are swept.
    pub fn retire(&mut self, id: RunId) {
        self.change(id, |run| run.can_be_opened().then(|| run.apply(Event::Retire)).transpose())
            .ok();
        self.open_ids.remove(&id);
    }

    pub fn retire_all(&mut self) {
        self.runs
            .iter()
            .map(KeptRun::id)
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|id| self.retire(id));
    }

    pub fn play(&mut self, id: RunId, number: u32, action: Move) -> Result<(), Refusal> {
        self.change(id, |run| run.play(number, action))
    }

    /// Nothing happens to a run that has ended.
    pub fn apply(&mut self, id: RunId, event: Event) {
        self.change(id, |run| (!run.is_ended()).then(|| run.apply(event)).transpose()).ok();
    }

    pub fn tick(&mut self, id: RunId, ms: u32, attended: bool) {
        self.change(id, |run| Ok(run.tick(ms, attended))).ok();
    }

    /// Daily puzzles of the days before `today` are no longer ranked.
    pub fn expire_dailies(&mut self, today: &str) {
        let late = self
            .runs
            .iter()
            .filter(|kept| !kept.run().is_ended())
            .filter(|kept| kept.run().day().is_some_and(|day| day < today));
        for id in late.map(KeptRun::id).collect::<Vec<_>>() {
            self.apply(id, Event::Expire);
            let is_wanted = |kept: &KeptRun| kept.id() == id && kept.run().is_worth_keeping();
            if !self.open_ids.contains(&id) && !self.runs.iter().any(is_wanted) {
                self.retire(id);
            }
        }
    }

    pub fn take_earned(&mut self) -> Vec<GameResult> {
        std::mem::take(&mut self.earned)
    }

    /// Deletes the runs that the player cannot come back to, once all their results are recorded.
    pub fn sweep(&mut self, is_recorded: impl Fn(&GameResult) -> bool) {
        let is_safe = |result: &GameResult| !self.earned.contains(result) && is_recorded(result);
        let is_done = |kept: &mut KeptRun| {
            !self.open_ids.contains(&kept.id())
                && !kept.run().can_be_opened()
                && kept.results().iter().all(is_safe)
        };
        self.runs.extract_if(.., is_done).for_each(KeptRun::delete);
    }

    pub fn fault(&self) -> Option<DiskFault> {
        self.runs.iter().find_map(KeptRun::fault)
    }

    /// Tries again what the disk refused.
    pub fn retry(&mut self) {
        for kept in self.runs.iter_mut().filter(|kept| kept.fault().is_some()) {
            kept.write(true, &self.staging);
        }
    }

    pub fn write_whole(&mut self) {
        for kept in &mut self.runs {
            kept.write_whole(&self.staging);
        }
    }

    fn change(
        &mut self,
        id: RunId,
        change: impl FnOnce(&mut Run) -> Result<Option<Step>, Refusal>,
    ) -> Result<(), Refusal> {
        let kept = self.runs.iter_mut().find(|kept| kept.id() == id).ok_or(Refusal::OtherGame)?;
        self.earned.extend(kept.change(&self.player, &self.staging, change)?);
        Ok(())
    }
}
