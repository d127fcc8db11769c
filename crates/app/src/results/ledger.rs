//! The results database, and what is known of it, so that a view never waits for it.

use std::{
    collections::{HashMap, HashSet},
    path::PathBuf,
    sync::{Arc, Mutex},
    time::Duration,
};

use api::{Delivery, Error, Feedback, ResultId, ServerError, SyncStatus, message};
use records::{GameResult, Local};
use tokio::sync::{Notify, OnceCell};
use uuid::Uuid;

use store::documents::damaged;

use crate::{lock, news::News, run::Player};

/// The most that damage to the database can cost.
const BACKUP_AGE: Duration = Duration::from_secs(600);

pub(crate) struct Ledger {
    path: PathBuf,
    news: Arc<News>,
    database: OnceCell<Local>,
    known: Mutex<Known>,
    /// One reading or recording at a time, or an older one could overwrite a newer.
    turn: tokio::sync::Mutex<()>,
    /// Held for a round with the server, and while the server is changed.
    pub syncing: tokio::sync::Mutex<()>,
    /// Held from asking for a token until a player has its account.
    pub logging_in: tokio::sync::Mutex<()>,
    pub wake_recorder: Notify,
    pub wake_sync: Notify,
}

#[derive(Default)]
struct Known {
    /// Results that may not be in the database yet, and whether each may go to a server.
    unrecorded: Vec<(GameResult, bool)>,
    /// The results that each seat shows.
    watched: HashMap<Uuid, Vec<ResultId>>,
    /// Each one's delivery, and whether it was a personal best.
    standings: HashMap<ResultId, (Delivery, bool)>,
    ended_logins: HashSet<Uuid>,
    feedback: Option<Uuid>,
    status: Status,
}

#[derive(Clone, Default)]
pub(crate) struct Status {
    pub sync: SyncStatus,
    pub feedback: Option<Delivery>,
    /// Why results cannot be recorded.
    pub problem: Option<Error>,
    /// Rises when a ranking may have changed.
    pub revision: u32,
}

impl Ledger {
    pub fn new(path: PathBuf, news: Arc<News>) -> Self {
        Self {
            path,
            news,
            database: OnceCell::new(),
            known: Mutex::default(),
            turn: tokio::sync::Mutex::new(()),
            syncing: tokio::sync::Mutex::new(()),
            logging_in: tokio::sync::Mutex::new(()),
            wake_recorder: Notify::new(),
            wake_sync: Notify::new(),
        }
    }

    /// Opened on first need.
    pub async fn database(&self) -> Result<&Local, Error> {
        let open = async || {
            let (local, aside) = Local::open(&self.path).await?;
            let what = message!(file_results);
            let outcome = if local.is_restored() {
                message!(file_results_restored)
            } else {
                message!(file_results_lost)
            };
            match aside {
                Some(aside) => self.news.warn(damaged(what, &aside, outcome)),
                None if local.is_restored() => {
                    self.news.warn(message!(file_missing, what = what, outcome = outcome))
                }
                None => {}
            }
            Ok(local)
        };
        Box::pin(self.database.get_or_try_init(open)).await
    }

    /// Leaves the database as one whole file, with its copy.
    pub async fn close(&self) {
        let _turn = self.turn.lock().await;
        if let Some(database) = self.database.get() {
            back_up(database, Duration::ZERO).await;
            database.close().await;
        }
    }

    /// A guest's new secret must not wait for the next result to be copied.
    pub async fn keep_backup_fresh(&self) {
        let _turn = self.turn.lock().await;
        if let Some(database) = self.database.get().filter(|database| database.has_new_secret()) {
            back_up(database, Duration::ZERO).await;
        }
    }

    /// Hands results over to be recorded. Doing so twice is harmless.
    pub fn offer(&self, results: Vec<GameResult>, may_be_sent: bool) {
        if !results.is_empty() {
            lock(&self.known)
                .unrecorded
                .extend(results.into_iter().map(|result| (result, may_be_sent)));
            self.wake_recorder.notify_one();
        }
    }

    /// For a result that was offered.
    pub fn is_recorded(&self, result: &GameResult) -> bool {
        lock(&self.known).unrecorded.iter().all(|(waiting, _)| waiting.id != result.id)
    }

    pub fn watch(&self, seat: Uuid, results: Vec<ResultId>) {
        if lock(&self.known).watched.insert(seat, results.clone()).unwrap_or_default() != results {
            self.wake_recorder.notify_one();
        }
    }

    pub fn unwatch(&self, seat: Uuid) {
        lock(&self.known).watched.remove(&seat);
    }

    pub fn standing(&self, result: ResultId) -> (Delivery, bool) {
        lock(&self.known).standings.get(&result).cloned().unwrap_or((Delivery::Unsaved, false))
    }

    pub fn has_ended(&self, account: Uuid) -> bool {
        lock(&self.known).ended_logins.contains(&account)
    }

    pub fn status(&self) -> Status {
        lock(&self.known).status.clone()
    }

    pub async fn queue_feedback(&self, feedback: Feedback) -> Result<(), Error> {
        let _turn = self.turn.lock().await;
        let id = self.database().await?.queue_feedback(feedback).await?;
        let mut known = lock(&self.known);
        known.feedback = Some(id);
        known.status.feedback = Some(Delivery::Waiting);
        Ok(())
    }

    pub fn set_problem(&self, problem: Option<Error>) {
        lock(&self.known).status.problem = problem;
    }

    /// How the last round with the server ended; `None` before the first with this server.
    pub fn set_round(&self, outcome: Option<Result<(), ServerError>>) {
        let status = &mut lock(&self.known).status;
        status.sync.tried = outcome.is_some();
        status.revision += u32::from(outcome == Some(Ok(())));
        status.sync.problem = outcome.and_then(Result::err);
    }

    /// Records what was offered, and makes every player's results theirs as they are now called.
    pub async fn record(
        &self,
        has_server: bool,
        players: impl FnOnce() -> Vec<Player>,
    ) -> Result<(), Error> {
        let database = self.database().await?;
        let _turn = self.turn.lock().await;
        let offered = lock(&self.known).unrecorded.clone();
        let those = |may_be_sent| {
            let offers = offered.iter().filter(|offer| offer.1 == may_be_sent);
            offers.map(|offer| offer.0.clone()).collect::<Vec<_>>()
        };
        database.record(&those(true), has_server).await?;
        database.record_privately(&those(false)).await?;
        let mut changed = !offered.is_empty();
        for player in players() {
            changed |= database.follow(player.id, &player.name, player.account.as_ref()).await?;
        }
        lock(&self.known).unrecorded.drain(..offered.len());
        if changed {
            lock(&self.known).status.revision += 1;
            self.wake_sync.notify_one();
            back_up(database, BACKUP_AGE).await;
        }
        Ok(())
    }

    /// Reads from the database what views show of it.
    pub async fn refresh(&self, players: impl FnOnce() -> Vec<Player>) -> Result<(), Error> {
        let database = self.database().await?;
        let _turn = self.turn.lock().await;
        let (watched, feedback) = {
            let known = lock(&self.known);
            (known.watched.values().flatten().copied().collect::<Vec<_>>(), known.feedback)
        };
        let mut standings = HashMap::new();
        for id in watched {
            standings.insert(id, database.standing(id).await?);
        }
        let mut ended_logins = HashSet::new();
        for account in players().into_iter().filter_map(|player| player.account) {
            if !database.is_logged_in(&account).await? {
                ended_logins.insert(account.id);
                if !self.has_ended(account.id) {
                    self.news.warn(message!(notice_login_ended, name = &account.name));
                }
            }
        }
        let feedback = match feedback {
            Some(id) => Some(database.feedback_delivery(id).await?),
            None => None,
        };
        let counts = database.sync_status().await?;

        let mut known = lock(&self.known);
        known.standings = standings;
        known.ended_logins = ended_logins;
        known.status.feedback = feedback;
        let SyncStatus { tried, problem, .. } = std::mem::take(&mut known.status.sync);
        known.status.sync = SyncStatus { tried, problem, ..counts };
        Ok(())
    }
}

async fn back_up(database: &Local, age: Duration) {
    if let Err(error) = database.back_up(age).await {
        log::warn!("copying the results database: {error}");
    }
}
