//! All of one player's runs: one of each game on the table, and the rest on the shelf.

use std::{collections::BTreeSet, path::PathBuf, sync::Arc};

use api::{DiskFault, GameKind, Message, Move, Refusal};
use games::{Event, Run, Step};
use records::GameResult;
use uuid::Uuid;

use super::{KeptRun, Player, files::RunFiles};
use crate::store::Store;

pub(crate) struct Shelf {
    player: Player,
    folder: PathBuf,
    store: Arc<Store>,
    /// Ended runs stay until the database has their results.
    runs: Vec<KeptRun>,
    /// At most one run of each game. It may be over, and still showing its result.
    on_table: BTreeSet<Uuid>,
    /// Results that have not been handed on.
    earned: Vec<GameResult>,
}

impl Shelf {
    /// With what the player should know about their saves.
    pub fn load(player: Player, folder: PathBuf, store: Arc<Store>) -> (Self, Vec<Message>) {
        let opened = RunFiles::all_in(&folder, Some(player.id))
            .into_iter()
            .map(|files| KeptRun::open(files, &folder, player.id, &store));
        let (runs, warnings): (Vec<_>, Vec<_>) = opened.unzip();
        let mut runs: Vec<_> = runs.into_iter().flatten().collect();
        runs.sort_by_key(KeptRun::played_at);
        let earned = runs.iter().flat_map(KeptRun::all_results).cloned().collect();
        let open = runs.iter().filter(|kept| !kept.run().is_shelved() && !kept.run().is_ended());
        let open: Vec<_> = open.map(|kept| (kept.game(), kept.id())).collect();
        let mut shelf = Self { player, folder, store, runs, on_table: BTreeSet::new(), earned };
        for (game, id) in open {
            shelf.clear_table(game);
            shelf.on_table.insert(id);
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

    pub fn tables(&self) -> impl Iterator<Item = &KeptRun> {
        self.runs.iter().filter(|kept| self.on_table.contains(&kept.id()))
    }

    pub fn table(&self, game: GameKind) -> Option<&KeptRun> {
        self.tables().find(|kept| kept.game() == game)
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

    /// Puts a new run on the table.
    pub fn begin(&mut self, run: Run) {
        self.clear_table(run.session().game().kind());
        self.on_table.insert(run.session().id());
        self.runs.push(KeptRun::begin(run, &self.folder, self.player.id, &self.store));
    }

    /// The table stays as it is.
    pub fn add_shelved(&mut self, mut run: Run) {
        run.apply(Event::Shelve).ok();
        self.runs.push(KeptRun::begin(run, &self.folder, self.player.id, &self.store));
    }

    /// Puts a run from the shelf on the table, and resumes it.
    pub fn take_up(&mut self, id: Uuid, game: GameKind) {
        if !self.on_table.contains(&id) {
            self.clear_table(game);
            self.on_table.insert(id);
        }
        self.apply(id, Event::Continue);
    }

    /// Shelves the game's run if the player would miss it, and otherwise lets it go.
    pub fn clear_table(&mut self, game: GameKind) {
        let Some(kept) = self.table(game) else { return };
        let id = kept.id();
        if kept.run().is_worth_keeping() {
            self.apply(id, Event::Shelve);
            self.on_table.remove(&id);
        } else {
            self.retire(id);
        }
    }

    pub fn retire(&mut self, id: Uuid) {
        self.apply(id, Event::Retire);
        self.on_table.remove(&id);
    }

    pub fn play(&mut self, id: Uuid, number: u32, action: Move) -> Result<(), Refusal> {
        self.change(id, |run| run.play(number, action))
    }

    /// Nothing happens to a run that has ended.
    pub fn apply(&mut self, id: Uuid, event: Event) {
        self.change(id, |run| (!run.is_ended()).then(|| run.apply(event)).transpose()).ok();
    }

    pub fn tick(&mut self, id: Uuid, ms: u32, attended: bool) {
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
            if !self.on_table.contains(&id) && !self.runs.iter().any(is_wanted) {
                self.retire(id);
            }
        }
    }

    pub fn take_earned(&mut self) -> Vec<GameResult> {
        std::mem::take(&mut self.earned)
    }

    /// Deletes the runs that have ended and left the table, once all their results are recorded.
    pub fn sweep(&mut self, is_recorded: impl Fn(&GameResult) -> bool) {
        let is_safe = |result: &GameResult| !self.earned.contains(result) && is_recorded(result);
        let is_done = |kept: &mut KeptRun| {
            kept.run().is_ended()
                && !self.on_table.contains(&kept.id())
                && kept.all_results().all(is_safe)
        };
        self.runs.extract_if(.., is_done).for_each(KeptRun::delete);
    }

    pub fn fault(&self) -> Option<DiskFault> {
        self.runs.iter().find_map(KeptRun::fault)
    }

    /// Tries again what the disk refused.
    pub fn retry(&mut self) {
        for kept in self.runs.iter_mut().filter(|kept| kept.fault().is_some()) {
            kept.write(true, &self.store);
        }
    }

    pub fn write_whole(&mut self) {
        for kept in &mut self.runs {
            kept.write_whole(&self.store);
        }
    }

    fn change(
        &mut self,
        id: Uuid,
        change: impl FnOnce(&mut Run) -> Result<Option<Step>, Refusal>,
    ) -> Result<(), Refusal> {
        let kept = self.runs.iter_mut().find(|kept| kept.id() == id).ok_or(Refusal::NotNow)?;
        self.earned.extend(kept.change(&self.player, &self.store, change)?);
        Ok(())
    }
}
